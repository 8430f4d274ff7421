// The font sheet: U+0020 to U+017F in rows of 16 cells.
#include "glyphs.h"
#include "pictures.h"

#include "core/text.h"

enum { FIRST_CHARACTER = 0x20, LAST_CHARACTER = 0x17F, CELLS_ACROSS = 16 };

typedef enum { ABOVE, BELOW, BELOW_RIGHT, BESIDE, BEFORE } AccentPlace;

// Each of `letters` is the same one of `bases` with the accent added.
typedef struct {
    uint32_t accent;
    AccentPlace place;
    const char *letters, *bases;
} Accenting;

static const Accenting accentings[] = {
    {0x300, ABOVE, "ÀÈÌÒÙàèìòù", "AEIOUaeıou"},
    {0x301, ABOVE, "´ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", " AEIOUYaeıouyCcLlNnRrSsZz"},
    {0x302, ABOVE, "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeıouCcGgHhJȷSsWwYy"},
    {0x303, ABOVE, "ÃÑÕãñõĨĩŨũ", "ANOanoIıUu"},
    {0x304, ABOVE, "¯ĀāĒēĪīŌōŪū", " AaEeIıOoUu"},
    {0x306, ABOVE, "ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIıOoUu"},
    {0x307, ABOVE, "ĊċĖėĠġİŻż", "CcEeGgIZz"},
    {0x308, ABOVE, "¨ÄËÏÖÜäëïöüÿŸ", " AEIOUaeıouyY"},
    {0x30A, ABOVE, "ÅåŮů", "AaUu"},
    {0x30B, ABOVE, "ŐőŰű", "OoUu"},
    {0x30C, ABOVE, "ČčĎĚěŇňŘřŠšŤŽž", "CcDEeNnRrSsTZz"},
    {0x312, ABOVE, "ģ", "g"},
    {0x315, BESIDE, "ďĽľť", "dLlt"},
    {0x315, BEFORE, "ŉ", "n"},
    {0x326, BELOW, "ĢĶķĻļŅņŖŗ", "GKkLlNnRr"},
    {0x327, BELOW, "¸ÇçŞşŢţ", " CcSsTt"},
    {0x328, BELOW_RIGHT, "ĄąĘęĮįŲų", "AaEeIiUu"},
    {0, ABOVE, "Đ\u00AD", "Ð-"}, // these look the same as another character
};

static void add_glyph(Glyph *sum, const Glyph *part, int x, int y)
{
    for (int row = 0; row + y < GLYPH_HEIGHT; row++)
        sum->rows[row + y] |= part->rows[row] << x;
}

static int top_of(const Glyph *glyph)
{
    for (int y = 0; y < GLYPH_HEIGHT; y++)
        if (glyph->rows[y])
            return y;
    return GLYPH_HEIGHT / 2;
}

static Glyph accented(Glyph base, const Accenting *accenting)
{
    Glyph accent = glyph_drawn(accenting->accent), sum = {0};
    int spare = glyph_width(&base) - glyph_width(&accent);
    int x = (spare + 1) / 2, y = GLYPH_BASELINE;
    switch (accenting->place) {
    case ABOVE:
        y = max_int(top_of(&base) - (accent.rows[2] ? 4 : 3), 0);
        break;
    case BELOW:
        break;
    case BELOW_RIGHT:
        x = spare;
        break;
    case BESIDE:
        y = GLYPH_CAPITAL_TOP - 1;
        x = 1 + glyph_width(&(Glyph){{base.rows[y + 1], base.rows[y + 2]}});
        break;
    case BEFORE:
        y = GLYPH_CAPITAL_TOP - 1;
        x = -2;
        break;
    }
    add_glyph(&sum, &base, max_int(-x, 0), 0);
    add_glyph(&sum, &accent, max_int(x, 0), y);
    return sum;
}

static Glyph glyph_of(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(accentings); i++) {
        const char *letters = accentings[i].letters, *bases = accentings[i].bases;
        while (*letters) {
            uint32_t base = text_next(&bases);
            if (text_next(&letters) == character)
                return accented(glyph_drawn(base), &accentings[i]);
        }
    }
    return glyph_drawn(character);
}

Canvas ui_font(void)
{
    int count = LAST_CHARACTER - FIRST_CHARACTER + 1;
    Canvas sheet = canvas_new(CELLS_ACROSS * GLYPH_WIDTH, count / CELLS_ACROSS * GLYPH_HEIGHT);
    for (int cell = 0; cell < count; cell++) {
        Glyph glyph = glyph_of((uint32_t)(FIRST_CHARACTER + cell));
        for (int y = 0; y < GLYPH_HEIGHT; y++)
            for (int x = 0; x < GLYPH_WIDTH; x++)
                if (glyph.rows[y] >> x & 1)
                    canvas_put(&sheet, cell % CELLS_ACROSS * GLYPH_WIDTH + x,
                               cell / CELLS_ACROSS * GLYPH_HEIGHT + y, colour_of(0xFFFFFF));
    }
    return sheet;
}
