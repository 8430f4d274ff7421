#include "ui/classic/fizzle.h"

enum { TAPS = 0x12000, ROWS = 256, COLUMNS = 512 };

void fizzle_advance(Fizzle *fizzle, double steps)
{
    for (; fizzle->steps < steps && !fizzle_is_done(fizzle); fizzle->steps++) {
        uint32_t number = fizzle->steps ? fizzle->number : 1;
        fizzle->turned[(number - 1) % ROWS][number / ROWS] = true;
        fizzle->number = number / 2 ^ (number % 2 ? TAPS : 0);
    }
    fizzle->turned[ROWS - 1][0] = fizzle_is_done(fizzle); // which no number names
}

void fizzle_paint(const Fizzle *fizzle, bool uncovers, uint32_t colour, Rect screen, Image area)
{
    int64_t step = ((int64_t)CLASSIC_WIDTH << 32) / max_int(screen.width, 1);
    for (int y = 0; y < area.height; y++) {
        const bool *turned = fizzle->turned[y * CLASSIC_HEIGHT / max_int(screen.height, 1) % ROWS];
        uint32_t *row = image_row(area, y);
        for (int x = 0; x < area.width; x++)
            row[x] = turned[(x * step >> 32) % COLUMNS] != uncovers ? colour : row[x];
    }
}
