// The font sheet: the characters of ui/font_sheet.h, in its order.
#include "glyphs.h"
#include "pictures.h"

#include "core/text/text.h"
#include "ui/font_sheet.h"

typedef enum { ABOVE, BELOW, BELOW_RIGHT, BESIDE, BEFORE, WELL_BEFORE } AccentPlace;

// Each of `letters` is the same one of `bases` with the accent added.
typedef struct {
    uint32_t accent;
    AccentPlace place;
    const char *letters, *bases;
} Accenting;

static const Accenting accentings[] = {
    {0x300, ABOVE, "ÀÈÌÒÙàèìòù", "AEIOUaeıou"},
    {0x301, ABOVE, "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeıouyCcLlNnRrSsZz"},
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
    {0x326, BELOW, "ȘșȚț", "SsTt"},
    {0x30C, ABOVE, "ˇ", " "},
    {0x306, ABOVE, "˘ЙйЎў", " ИиУу"},
    {0x307, ABOVE, "˙", " "},
    {0x30A, ABOVE, "˚", " "},
    {0x328, BELOW, "˛", " "},
    {0x30B, ABOVE, "˝", " "},
    {0x300, ABOVE, "ЀѐЍѝ", "EeИи"},
    {0x301, ABOVE, "ЃѓЌќ΄άέήίόύώ", "ГгKĸ αεηιoυω"},
    {0x308, ABOVE, "ЁёЇїΪΫϊϋ", "EeIıIYιυ"},
    {0x315, WELL_BEFORE, "ΆΈΉΊΌΎΏ", "AEHIOYΩ"},
    {0x344, ABOVE, "΅ΐΰ", " ιυ"},
    // These look the same as another character.
    {0, ABOVE, "Đ\u00AD‐‑‒―‚", "Ð---–—,"},
    {0, ABOVE, "АВЕКМНОРСТХЅІЈҮаекорсхѕіјћһ", "ABEKMHOPCTXSIJYaeĸopcxsijħh"},
    {0, ABOVE, "ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμο\u037E\u0387", "ABГEZHIKMNOПPTYФXĸµo;·"},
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
    int x = (spare + (spare > 0)) / 2, y = GLYPH_BASELINE;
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
    case WELL_BEFORE:
        y = GLYPH_CAPITAL_TOP - 1;
        x = accenting->place == BEFORE ? -2 : -3;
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

static void put_glyph(Canvas *sheet, uint32_t character)
{
    Glyph glyph = glyph_of(character);
    int cell = font_cell_of(character);
    for (int y = 0; y < GLYPH_HEIGHT; y++)
        for (int x = 0; x < GLYPH_WIDTH; x++)
            if (glyph.rows[y] >> x & 1)
                canvas_put(sheet, cell % FONT_CELLS_ACROSS * GLYPH_WIDTH + x,
                           cell / FONT_CELLS_ACROSS * GLYPH_HEIGHT + y, colour_of(0xFFFFFF));
}

Canvas ui_font(void)
{
    Canvas sheet =
        canvas_new(FONT_CELLS_ACROSS * GLYPH_WIDTH, FONT_CELLS / FONT_CELLS_ACROSS * GLYPH_HEIGHT);
    for (int i = 0; i < COUNT_OF(font_ranges); i++)
        for (uint32_t code = font_ranges[i].first; code <= font_ranges[i].last; code++)
            put_glyph(&sheet, code);
    return sheet;
}
