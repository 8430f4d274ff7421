// The brass of the orrery, and the heavens that it copies.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Mark plate_screws[] = {
    {DISC(26, -26, 2.2F), .tone = 0.08F, .dome = 1.6F, .spin = 4},
    {BOX(-22, -27, 22, -26), .tone = -0.16F, .spin = 4},
};

static const Mark engraved_dial[] = {
    {DISC(0, 0, 22), .tone = -0.2F, .band = 1.2F},
    {DISC(0, 0, 16), .tone = -0.2F, .band = 1.2F},
    {BOX(-0.5F, -21, 0.5F, -16), .tone = -0.2F, .spin = 12},
    {POLYGON(0, -14, 3, -3, 0, 0, -3, -3), .tone = 0.04F, .rise = 1.2F, .spin = 4},
};

static const Mark engraved_orbits[] = {
    {OVAL(0, 0, 23, 11), .tone = -0.18F, .band = 0.9F, .spin = 3},
    {DISC(0, 0, 5), .tone = 0.05F, .dome = 1.6F},
};

void wall_brass(Relief *relief)
{
    for (int i = 0; i < 4; i++) {
        Point middle = {i & 1 ? 96 : 32, i & 2 ? 96 : 32};
        DRAW(relief, plate_screws, .origin = middle);
        if (i % 3)
            DRAW(relief, engraved_orbits, .origin = middle);
        else
            DRAW(relief, engraved_dial, .origin = middle);
    }
}

static const Mark gear_case[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_bronze, .tone = -0.26F, .level = -4,
     .finish = finish_brushed},
};

static const Mark gear_frame[] = {
    {BOX(-64, -64, 64, 64), .ramp = &tint_old_brass, .tone = 0.07F, .level = 3.5F, .rise = 1.3F,
     .bevel = 1.5F, .band = 7},
    {DISC(60, 60, 2.2F), .dome = 1.6F, .times = 4, .step = {-30, 0}, .spin = 4},
};

// Every cog moves on by three teeth in a loop, which brings its spokes round too.
void flow_gears(Relief *relief)
{
    static const struct {
        const Ramp *metal;
        int teeth;
        Point at;
        float start, way; // in teeth
    } cogs[] = {
        {&tint_copper, 15, {20, 108}, 0.1F, -1},
        {&ramp_brass, 21, {48, 51}, 0, 1},
        {&tint_steel, 12, {101, 29}, 0.3F, -1},
        {&tint_old_brass, 15, {94, 93}, 0.4F, -1},
    };
    DRAW(relief, gear_case, ON_MIDDLE);
    for (int i = 0; i < COUNT_OF(cogs); i++)
        emblem_cog(
            relief, cogs[i].metal, cogs[i].teeth,
            (Placing){cogs[i].at,
                      .turns = (cogs[i].start + 3 * cogs[i].way * relief->phase) / cogs[i].teeth});
    DRAW(relief, gear_frame, ON_MIDDLE);
}

static const Mark meridians[] = {
    {BOX(-70, -70, 70, 70), .ramp = &tint_bronze, .tone = -0.2F},
    {BOX(-63.3F, -63.3F, 63.3F, 63.3F), .ramp = &tint_old_brass, .tone = -0.07F, .rise = 0.7F,
     .bevel = 1.5F, .finish = finish_brushed},
    {DISC(64, 64, 64), .ramp = &tint_old_brass, .tone = 0.07F, .band = 9, .edged = true,
     .finish = finish_brushed, .spin = 4},
    {DISC(64, 64, 22), .ramp = &tint_bronze, .tone = 0.04F, .edged = true, .spin = 4},
    {DISC(64, 64, 38), .tone = -0.14F, .band = 1.4F, .spin = 4},
    {POLYGON(0, -17, 4, -4, 0, 0, -4, -4), .ramp = &tint_old_brass, .tone = 0.1F, .rise = 0.8F,
     .spin = 4},
};

void floor_brass(Relief *relief)
{
    DRAW(relief, meridians, ON_MIDDLE);
}

static void paint_heavens(Spot *spot, Point at)
{
    *spot = (Spot){&tint_lapis, spot->height, 0.1F * tiled_rough(at, 4, 4, 3) - 0.2F};
}

static const Mark star[] = {
    {POLYGON(0, -6, 1.5F, -1.5F, 0, 0, -1.5F, -1.5F), .ramp = &tint_lamp_amber, .tone = 0.3F,
     .spin = 4},
};

// Stars joined by lines, in the order given.
static void draw_constellation(Relief *relief, const Point *stars, int count)
{
    for (int i = 1; i < count; i++) {
        const Mark line = {
            STROKE(stars[i - 1].x, stars[i - 1].y, 0.55F, stars[i].x, stars[i].y, 0.55F),
            .ramp = &tint_lapis, .tone = 0.25F};
        mark_draw(relief, &line, (Placing){0});
    }
    for (int i = 0; i < count; i++)
        DRAW(relief, star, .origin = {stars[i].x + 0.5F, stars[i].y + 0.5F},
             .scale = 0.7F + 0.5F * tiled_chance(i, count));
}

static const Mark faint_star = {DISC(0, 0, 0.8F), .ramp = &tint_lamp_ice, .tone = 0.25F,
                                .only = &tint_lapis};

void ceiling_stars(Relief *relief)
{
    static const Point plough[] = {{12, 30}, {30, 16}, {48, 24}, {56, 46}, {78, 40}};
    static const Point crown[] = {{62, 104}, {80, 84}, {100, 96}, {116, 72}};
    relief_finish(relief, paint_heavens);
    mark_scatter(relief, &faint_star, 40, 7);
    draw_constellation(relief, plough, COUNT_OF(plough));
    draw_constellation(relief, crown, COUNT_OF(crown));
    DRAW(relief, star, .origin = {24.5F, 90.5F}, .scale = 1.4F);
}

static const Mark planisphere[] = {
    {DISC(0, 0, 57), .ramp = &ramp_brass, .tone = 0.04F, .level = 1.5F, .rise = 1.6F, .bevel = 1.6F,
     .edged = true},
    {BOX(-0.6F, -55, 0.6F, -50), .tone = -0.3F, .spin = 36},
    {DISC(0, 0, 48), .ramp = &tint_lapis, .level = 1.5F, .finish = paint_heavens},
    {DISC(0, 0, 33), .tone = 0.16F, .band = 1},
    {DISC(0, 0, 16), .tone = 0.16F, .band = 1},
    {BOX(-0.5F, -48, 0.5F, -16), .tone = 0.16F, .spin = 8},
    {DISC(5, 7, 37), .ramp = &tint_thread, .tone = 0.1F, .band = 1.4F},
};

void orrery_chart(Relief *relief)
{
    static const Point hunter[] = {{34, 56}, {46, 34}, {62, 44}, {80, 30}, {92, 50}};
    static const Point hound[] = {{42, 86}, {60, 76}, {72, 96}, {94, 78}};
    DRAW(relief, planisphere, ON_MIDDLE);
    mark_scatter(relief, &faint_star, 40, 9);
    draw_constellation(relief, hunter, COUNT_OF(hunter));
    draw_constellation(relief, hound, COUNT_OF(hound));
}
