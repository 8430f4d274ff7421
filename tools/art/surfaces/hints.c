// Marks that give a secret away to those who look. Each is drawn on an ordinary wall.
#include "emblems.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp chalk = {.keys = {0x909090, 0xC8C8C4, 0xF0F0EC, 0xFFFFFF}};

static const Mark smudge = {OVAL(0, 64, 48, 44), .tone = -0.19F, .bevel = 14, .ragged = 5};

// Pale lines in a dark outline, which show on any wall.
static void scrawl(Relief *relief, const FlatShape *strokes, int count)
{
    for (int i = 0; i < count; i++)
        mark_draw(relief,
                  &(Mark){strokes[i], .ramp = &chalk, .tone = 0.25F, .ragged = 0.9F, .edged = true},
                  (Placing){ON_WALL});
}

void hint_scratches(Relief *relief)
{
    static const FlatShape arrow[] = {
        STROKE(0, 64, 0.8F, 1, 98, 1.4F),
        STROKE(-12, 85, 0.7F, 1, 100, 1.4F, 13, 84, 0.7F),
    };
    mark_draw(relief, &smudge, (Placing){ON_WALL});
    for (int i = 0; i < 13; i++) {
        int gate = i / 5;
        float x = 29 * gate + 5 * (i % 5) - 37, y = 33 + 3 * tiled_chance(i, 1);
        FlatShape day = STROKE(x, y, 1.1F, x + 1, y + 19, 0.7F);
        FlatShape fifth = STROKE(x - 23, 50, 0.7F, x - 1, 39, 1.1F);
        scrawl(relief, i % 5 == 4 ? &fifth : &day, 1);
    }
    scrawl(relief, arrow, COUNT_OF(arrow));
}

// A doorway and an arrow that goes in at it, on a patch that a sleeve has rubbed dark.
void hint_chalk(Relief *relief)
{
    static const FlatShape strokes[] = {
        STROKE(-1, 82, 1.5F, -1, 54, 1.8F, 4, 44, 1.6F, 13, 40, 1.8F, 22, 44, 1.6F, 27, 54, 1.8F,
               28, 83, 1.4F),
        STROKE(-32, 66, 1.3F, 14, 64, 1.8F),
        STROKE(7, 56, 1.3F, 17, 64, 1.8F, 7, 73, 1.3F),
    };

    mark_draw(relief, &smudge, (Placing){ON_WALL});
    scrawl(relief, strokes, COUNT_OF(strokes));
}

#define SEAM(width)                                                                                \
    STROKE(6, 4, 0.3F * (width), -3, 24, 0.7F * (width), 5, 42, (width), -6, 62, (width), 3, 84,   \
           (width), -4, 102, 0.7F * (width), 2, 124, 0.3F * (width))

static const Mark seam[] = {
    {SEAM(16), .tone = 0.2F, .bevel = 14},
    {STROKE(5, 42, 1.2F, 18, 49, 0.9F, 25, 63, 0.4F), .ramp = &tint_lamp_ice, .tone = 0.15F,
     .ragged = 2},
    {STROKE(-6, 62, 1.2F, -17, 73, 0.9F, -27, 75, 0.4F), .ramp = &tint_lamp_ice, .tone = 0.15F,
     .ragged = 2},
    {SEAM(3.2F), .ramp = &tint_lamp_ice, .tone = 0.15F, .ragged = 2, .edged = true},
    {SEAM(1.3F), .ramp = &tint_lamp_ice, .tone = 0.5F, .ragged = 2},
};

void hint_seam(Relief *relief)
{
    DRAW(relief, seam, ON_WALL);
}

void hint_rune(Relief *relief)
{
    const Mark hollow = {DISC(0, 0, 24), .tone = -0.25F, .rise = -1.2F, .bevel = 2};
    mark_draw(relief, &hollow, (Placing){.origin = {64, 56}});
    emblem_rune(relief, RUNE_EYE, &tint_lamp_ice, (Placing){{64, 57}, .scale = 1.3F});
}
