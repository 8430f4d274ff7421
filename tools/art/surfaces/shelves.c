// What is kept along a wall: books, powder and tools.
#include "finishes.h"
#include "layers.h"
#include "marks.h"
#include "tiled.h"
#include "tints.h"

// A case with `shelves` compartments, which reaches nearly to the edges.
static void draw_case(Relief *relief, const Ramp *wood, int shelves)
{
    const Mark marks[] = {
        {BOX(-62, 2, 62, 130), .ramp = wood, .tone = 0.06F, .level = 2.5F, .rise = 1, .bevel = 1.2F,
         .edged = true, .finish = finish_grain_across},
        {BOX(-56, 9, 56, 3 + 117.0F / shelves), .ramp = &tint_wood_dark, .tone = -0.3F, .level = -3,
         .times = shelves, .step = {0, 117.0F / shelves}},
    };
    DRAW(relief, marks, ON_WALL);
}

// Returns its thickness. `foot` is its lower left corner.
static float draw_book(Relief *relief, Point foot, int id)
{
    static const Ramp *const bindings[] = {&tint_carpet, &tint_marble_green, &ramp_leather,
                                           &tint_lapis,  &tint_marble_red,   &tint_paper};
    // Books come in sets of three.
    const Ramp *binding = bindings[(int)(tiled_chance(id / 3, 4) * COUNT_OF(bindings))];
    float width = 6 + floorf(3 * tiled_chance(id, 2)),
          height = 23 + floorf(8 * tiled_chance(id / 3, 3));
    const Mark marks[] = {
        {BOX(0, -height, width - 0.6F, 0), .ramp = binding,
         .tone = 0.1F * tiled_chance(id, 5) - 0.02F, .level = 0.5F, .dome = 1.5F},
        {BOX(1, 3 - height, width - 1, 4 - height), .ramp = &tint_thread, .tone = 0.2F, .times = 2,
         .step = {0, height - 8}},
        {BOX(2, 7 - height, width - 2, 12 - height), .ramp = &tint_thread, .tone = 0.1F},
    };
    DRAW(relief, marks, .origin = foot);
    return width;
}

void shelve_books(Relief *relief)
{
    draw_case(relief, &ramp_wood, 3);
    for (int shelf = 0; shelf < 3; shelf++) {
        Point foot = {9, 42 + 39 * shelf};
        for (int i = 0; foot.x < 113; i++)
            foot.x += i == 9 - 3 * shelf ? 7 : draw_book(relief, foot, 30 * shelf + i);
    }
}

// Drawn about the middle of its foot.
static const Mark keg[] = {
    {POLYGON(-13, 0, -16.5F, -12, -17.5F, -22, -16.5F, -32, -13, -44, 13, -44, 16.5F, -32, 17.5F,
             -22, 16.5F, -12, 13, 0),
     .ramp = &ramp_wood, .tone = 0.08F, .level = -2, .dome = 6, .edged = true,
     .finish = finish_grain_down},
    {STROKE(3.5F, 0, 0.5F, 4.5F, -22, 0.5F, 3.5F, -44, 0.5F), .tone = -0.2F, .mirror = true},
    {STROKE(9, 0, 0.5F, 12, -22, 0.5F, 9, -44, 0.5F), .tone = -0.2F, .mirror = true},
    {BOX(-18, -9, 18, -5), .ramp = &tint_iron, .tone = 0.1F, .rise = 0.6F, .only = &ramp_wood,
     .times = 2, .step = {0, -30}},
    {POLYGON(0, -31, 9, -22, 0, -13, -9, -22), .ramp = &tint_crimson, .tone = 0.16F},
    {DISC(0, -22, 3), .ramp = &tint_sable, .tone = -0.3F},
};

void shelve_kegs(Relief *relief)
{
    draw_case(relief, &tint_driftwood, 2);
    for (int i = 0; i < 6; i++)
        DRAW(relief, keg, .origin = {27.5F + 36.5F * (i % 3), i < 3 ? 61.5F : 120});
}

#define HAFT .ramp = &tint_sapwood, .level = 3, .dome = 2, .edged = true
#define BLADE .ramp = &tint_steel, .tone = 0.22F, .level = 4, .rise = 1, .bevel = 2, .edged = true

static const Mark tools[] = {
    // A saw for two.
    {POLYGON(-45, 27, -42, 35, -39, 27), BLADE, .times = 15, .step = {6, 0}},
    {POLYGON(-48, 17, 48, 17, 48, 27, 0, 30, -48, 27), BLADE, .finish = finish_brushed},
    {STROKE(49, 9, 2.6F, 49, 30, 2.2F), HAFT, .mirror = true},
    {BOX(-54, 47, 54, 54), .ramp = &tint_wood_dark, .tone = 0.12F, .level = 1.8F, .rise = 1,
     .bevel = 1, .edged = true, .finish = finish_grain_across},
    // An axe and a mallet.
    {STROKE(-33, 46, 2.4F, -32, 84, 2.2F, -35, 112, 2.8F), HAFT},
    {POLYGON(-27, 48, -27, 59, -38, 59, -48, 68, -52, 55, -49, 42, -38, 48), BLADE},
    {STROKE(-8, 56, 2.2F, -8, 98, 2.4F), HAFT},
    {ROUNDED(-19, 46, 3, 61, 2), .ramp = &ramp_wood, .tone = 0.16F, .level = 4, .dome = 2.5F,
     .bevel = 4, .edged = true},
    // A coil of rope.
    {OVAL(32, 78, 19, 28), HAFT, .band = 3.4F},
    {OVAL(32, 75, 15, 25), HAFT, .band = 3.4F},
    {OVAL(32, 72, 11, 22), HAFT, .band = 3.4F},
    {STROKE(34, 104, 1.7F, 37, 118, 1.7F), HAFT},
    {DISC(32, 53, 3.2F), .ramp = &tint_iron, .tone = 0.1F, .level = 5, .dome = 2.4F},
};

void shelve_tools(Relief *relief)
{
    DRAW(relief, tools, ON_WALL);
}
