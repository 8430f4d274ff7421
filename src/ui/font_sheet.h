// Which characters the font has, and where each lies in ui/font.png. Its generator reads this too.
#pragma once
#include "core/base.h"

enum { FONT_CELLS_ACROSS = 16, FONT_LATIN_CELLS = 352, FONT_CELLS = 576 };

// Cells follow this order. A map may bring a sheet of its own, so no cell may move.
// clang-format off
static const struct {
    uint32_t first, last;
} font_ranges[] = {
    {0x0020, 0x017F}, // Latin, to the end of Extended-A
    {0x0218, 0x021B}, // Romanian
    {0x02C7, 0x02C7}, {0x02D8, 0x02DB}, {0x02DD, 0x02DD}, // accents alone, as on dead keys
    {0x037E, 0x037E}, {0x0384, 0x038A}, {0x038C, 0x038C}, // Greek
    {0x038E, 0x03A1}, {0x03A3, 0x03CE},
    {0x0400, 0x045F}, {0x0490, 0x0491}, // Cyrillic of the Slavic languages
    {0x0492, 0x0493}, {0x049A, 0x049B}, {0x04A2, 0x04A3}, {0x04AE, 0x04B1}, // Kazakh and Mongolian
    {0x04BA, 0x04BB}, {0x04D8, 0x04D9}, {0x04E8, 0x04E9},
    {0x2010, 0x2015}, {0x2018, 0x201A}, {0x201C, 0x201E}, // dashes and quotation marks
    {0x2022, 0x2022}, {0x2026, 0x2026}, {0x20AC, 0x20AC}, {0x2116, 0x2116}, // • … € №
};
// clang-format on

// -1 if the font lacks the character.
static inline int font_cell_of(uint32_t character)
{
    uint32_t cell = 0;
    for (int i = 0; i < COUNT_OF(font_ranges); i++) {
        if (character >= font_ranges[i].first && character <= font_ranges[i].last)
            return (int)(cell + character - font_ranges[i].first);
        cell += font_ranges[i].last - font_ranges[i].first + 1;
    }
    return -1;
}
