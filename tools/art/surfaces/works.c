// The foundry's copper, rails and running metal, and the glacier's ice and black glass.
#include "finishes.h"
#include "layers.h"
#include "marks.h"
#include "tiled.h"
#include "tints.h"

static const Ramp verdigris = {.keys = {0x0C1414, 0x243C34, 0x40705C, 0x88B8A0}};
static const Ramp molten = {.keys = {0x701004, 0xE84C04, 0xFFB020, 0xFFFAC8}, .glows = true};

const Masonry bond_copper = {.across = 2,
                             .down = 3,
                             .stagger = 0.5F,
                             .ramps = {&tint_copper},
                             .mortar = &tint_bronze,
                             .mortar_tone = -0.2F,
                             .joint = 1,
                             .corner = 1,
                             .bevel = 2,
                             .rise = 1.4F,
                             .tilt = 0.02F,
                             .tone = 0.08F,
                             .tone_spread = 0.06F,
                             .finish = finish_forged,
                             .seed = 3};

static void weather_copper(Spot *spot, Point at)
{
    float below_seam = fraction_of(at.y * 3 / TILE);
    spot->tone += 0.16F * wave(below_seam * 0.8F + 0.1F) + 0.1F * tiled_rough(at, 6, 2, 9) - 0.04F;
    spot->height += 0.5F * eased(0, 5, tiled_cell(at, 14, 14, 2, 6).inset); // hammer marks
    if (tiled_rough(at, 14, 3, 4) + 0.7F * tiled_noise(at, 3, 3, 5) > 0.16F + 0.5F * below_seam)
        spot->ramp = &verdigris;
}

void wall_copper(Relief *relief)
{
    relief_finish(relief, weather_copper);
    const Mark rivets = {DISC(4, 5.5F, 1.9F), .ramp = &tint_copper, .tone = 0.18F,
                         .dome = 1.5F,        .times = 16,          .step = {8, 0}};
    for (int row = 0; row < 3; row++)
        mark_draw(relief, &rivets, (Placing){.origin = {0, TILE / 3.0F * row}});
}

static void knap_glass(Spot *spot, Point at)
{
    Piece facet = tiled_cell(at, 4, 2, 0, 7);
    Point from_blow = {facet.offset.x + 14, facet.offset.y + 26};
    float ripple = 0.12F * wave(point_length(from_blow) / 9);
    *spot = (Spot){&tint_glass, piece_facet(facet, 0.3F) + ripple,
                   0.2F * tiled_chance(facet.id, 3) - 0.1F - 0.003F * facet.offset.y};
    if (fabsf(facet.offset.x + 0.5F * facet.offset.y + 6) < 2.2F)
        spot->tone += 0.2F;
    if (facet.inset < 0.55F && tiled_noise(at, 3, 3, 8) > 0.08F)
        *spot = (Spot){&tint_lamp_teal, 0, tiled_noise(at, 3, 3, 8) - 0.35F};
}

void wall_black_glass(Relief *relief)
{
    relief_finish(relief, knap_glass);
}

static void freeze_wall(Spot *spot, Point at)
{
    Piece facet = tiled_cell(tiled_warp(at, 5, 2, 1), 5, 2, 1, 11);
    *spot = (Spot){&tint_ice, 0.6F * piece_facet(facet, 0.3F) + 0.8F * tiled_noise(at, 18, 2, 2),
                   0.08F + 0.2F * tiled_rough(at, 5, 3, 3) + 0.14F * eased(6, 0, facet.inset)};
    spot->tone += 0.25F * tiled_hairline(at, 5, 4) * eased(-0.1F, 0.2F, tiled_noise(at, 4, 4, 5));
}

void wall_ice(Relief *relief)
{
    relief_finish(relief, freeze_wall);
}

static void freeze_floor(Spot *spot, Point at)
{
    float frost = eased(0.1F, 0.4F, tiled_rough(at, 4, 4, 6));
    *spot = (Spot){&tint_ice, 0, 0.14F * tiled_rough(at, 3, 3, 1) + 0.14F * frost};
    spot->tone +=
        0.26F * tiled_hairline(at, 3, 2) - 0.1F * tiled_hairline((Point){at.x + 2, at.y + 3}, 3, 2);
    spot->tone += 0.13F * tiled_hairline(at, 7, 3) * eased(0, 0.2F, tiled_noise(at, 4, 4, 4));
}

void floor_ice(Relief *relief)
{
    relief_finish(relief, freeze_floor);
}

static const Mark crossing[] = {
    {BOX(-44, 44, 44, 54), .ramp = &tint_wood_worn, .level = 0.8F, .rise = 0.8F, .bevel = 1,
     .edged = true, .spin = 4},
    {BOX(-38, -38, 38, 38), .ramp = &tint_slate, .tone = 0.04F, .level = 0.8F, .rise = 0.6F,
     .bevel = 1, .edged = true, .finish = finish_brushed},
    {BOX(22, -80, 34, 80), .ramp = &tint_rust, .tone = -0.1F, .level = 1.5F, .spin = 4},
    {DISC(21, 49, 2), .ramp = &tint_iron, .dome = 1.3F, .times = 2, .step = {14, 0}, .spin = 4,
     .mirror = true},
    {BOX(25, -80, 31, 80), .ramp = &tint_steel, .tone = 0.28F, .level = 2.6F, .spin = 4},
};

static const Mark track[] = {
    {BOX(-57, -48, -39, 48), .ramp = &tint_wood_worn, .level = 0.8F, .rise = 0.8F, .bevel = 1,
     .edged = true, .finish = finish_cast, .times = 4, .step = {32, 0}},
    {BOX(-80, 22, 80, 34), .ramp = &tint_rust, .tone = -0.1F, .level = 1.8F, .spin = 2},
    {DISC(-48, 37, 2.2F), .ramp = &tint_iron, .dome = 1.3F, .times = 4, .step = {32, 0}, .spin = 2},
    {BOX(-80, 25, 80, 31), .ramp = &tint_steel, .tone = 0.28F, .level = 2.6F, .spin = 2},
};

void floor_rails(Relief *relief)
{
    floor_dirt(relief);
    DRAW(relief, track, ON_MIDDLE);
}

void floor_rails_north(Relief *relief)
{
    floor_dirt(relief);
    DRAW(relief, track, ON_MIDDLE, .turns = 0.25F);
}

void floor_rails_crossing(Relief *relief)
{
    floor_dirt(relief);
    DRAW(relief, crossing, ON_MIDDLE);
}

// The dry bed that metal will run in. It is cracked as the running metal's crust is.
static void cool_channel(Spot *spot, Point at)
{
    Piece plate = tiled_cell(tiled_warp(at, 8, 3, 1), 4, 4, 3, 2);
    *spot = (Spot){&tint_iron, fminf(plate.inset, 2) * 0.5F + 0.4F * tiled_rough(at, 16, 16, 3),
                   0.08F * tiled_chance(plate.id, 4) - 0.04F};
    if (plate.inset < 1.6F)
        *spot = (Spot){&tint_embers, 0, 0.3F * tiled_noise(at, 5, 5, 5) - 0.22F};
}

void floor_channel(Relief *relief)
{
    relief_finish(relief, cool_channel);
}

void flow_molten(Relief *relief)
{
    for (int i = 0; i < relief_count(relief); i++) {
        Point at = relief_point_of(relief, i);
        float beat = relief->phase + 1.5F * tiled_noise(at, 2, 2, 6);
        Point swayed = {at.x + 2 * wave(beat), at.y + 2 * wave(beat + 0.25F)};
        Piece plate = tiled_cell(tiled_warp(swayed, 8, 3, 1), 4, 4, 3, 2);
        float cooled = plate.inset * (0.03F + 0.06F * tiled_chance(plate.id, 4));
        float tone = 0.36F - cooled + 0.16F * tiled_rough(swayed, 12, 12, 3) + 0.05F * wave(beat);
        relief->spots[i] = (Spot){&molten, 0, tone};
    }
}
