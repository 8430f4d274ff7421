#include "ui/crosshair.h"

enum { SIDE = 11 };

// The point of aim is the middle character.
// clang-format off
static const char shapes[][SIDE][SIDE + 1] = {
    [CROSSHAIR_CROSS] = {
        "     #     ",
        "     #     ",
        "     #     ",
        "           ",
        "           ",
        "###     ###",
        "           ",
        "           ",
        "     #     ",
        "     #     ",
        "     #     "},
    [CROSSHAIR_DOT] = {[4] =
        "     #     ",
        "    ###    ",
        "     #     "},
    [CROSSHAIR_RING] = {
        "    ###    ",
        "  ##   ##  ",
        " #       # ",
        " #       # ",
        "#         #",
        "#    #    #",
        "#         #",
        " #       # ",
        " #       # ",
        "  ##   ##  ",
        "    ###    "},
    [CROSSHAIR_CHEVRON] = {[5] =
        "     #     ",
        "    # #    ",
        "   #   #   ",
        "  #     #  ",
        " #       # "},
};
// clang-format on

void crosshair_draw(Crosshair style, Point middle, int scale, Image target)
{
    for (int pass = 0; style != CROSSHAIR_NONE && pass < 2; pass++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            Rect dot = {middle.x + (i % SIDE - SIDE / 2) * scale - scale / 2,
                        middle.y + (i / SIDE - SIDE / 2) * scale - scale / 2, scale, scale};
            if (shapes[style][i / SIDE][i % SIDE] == '#')
                paint_rect(target, pass ? dot : rect_inset(dot, -(scale + 1) / 2),
                           pass ? 0xDCFFFFFF : 0x50000000);
        }
    }
}
