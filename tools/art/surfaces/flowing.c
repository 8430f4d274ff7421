// Fire and water. Their noise slides by one whole period in a loop, so the loop has no jump.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "openings.h"
#include "tiled.h"
#include "tints.h"

static void burn(Spot *spot, float heat)
{
    spot->ramp = &ramp_fire;
    spot->tone = heat - 0.5F;
}

static const Arch hearth = {36, 62, 108, &tint_slate, &tint_embers, NULL};

static const Mark fire_guard[] = {
    {STROKE(-28, 84, 0.5F, -28, 90, 2, -28, 106, 2), .ramp = &tint_iron, .tone = -0.05F,
     .level = 0.1F, .dome = 1.8F, .times = 6, .step = {11.2F, 0}},
    {BOX(-37, 96, 37, 100), .ramp = &tint_iron, .level = 1.5F, .dome = 1.2F},
    {BOX(-30, 118, 30, 127), .ramp = &tint_iron, .level = 1, .rise = 1, .bevel = 1, .edged = true},
    {BOX(-25, 121, -20, 125), .ramp = &tint_embers, .tone = 0.2F, .times = 6, .step = {9, 0}},
};

// Fills an opening of embers, the size of the furnace's, with flames over coals.
static void kindle(Relief *relief)
{
    for (int i = 0; i < relief_count(relief); i++) {
        Spot *spot = &relief->spots[i];
        if (spot->ramp != &tint_embers)
            continue;
        Point at = relief_point_of(relief, i);
        float aside = (at.x - 64) / hearth.radius, up = (hearth.sill - at.y) / 62;
        float heat = 1 - up - 0.42F * aside * aside +
                     (0.25F + 0.4F * up) * tiled_rising(at, relief->phase, 64, 13, 2);
        spot->tone = -0.28F + 0.5F * heat;
        if (heat > 0.1F)
            burn(spot, heat);
        Piece coal = tiled_cell(at, 15, 20, 2, 4);
        if (at.y - coal.offset.y > 99 + 4 * aside * aside) {
            float flicker = 0.08F * wave(relief->phase + tiled_chance(coal.id, 1));
            *spot = (Spot){&tint_embers, -4, 0.42F - 0.36F * coal.inset + flicker};
        }
    }
}

void flow_furnace(Relief *relief)
{
    arch_draw(relief, &hearth);
    kindle(relief);
    DRAW(relief, fire_guard, ON_WALL);
}

#define DRESSED                                                                                    \
    .ramp = &tint_stone_warm, .tone = 0.12F, .dome = 1.8F, .bevel = 2, .ragged = 0.5F,             \
    .edged = true, .finish = finish_worn

static const Mark chimneypiece[] = {
    {BOX(-37, 48, 37, 116), .ramp = &tint_embers, .level = -5},
    {BOX(36, 51, 53, 67), DRESSED, .level = 3, .times = 4, .step = {0, 16.3F}, .mirror = true},
    {BOX(-53, 33, -32.2F, 51), DRESSED, .level = 3, .times = 5, .step = {21.3F, 0}},
    {BOX(-57, 115, 57, 130), DRESSED, .level = 4},
    {BOX(-58, 26, 58, 34), .ramp = &tint_wood_pale, .tone = 0.1F, .level = 6, .dome = 2, .bevel = 2,
     .edged = true, .finish = finish_grain_across},
    {DISC(0, 15, 11), .ramp = &tint_steel, .tone = 0.14F, .level = 3, .dome = 1.5F, .bevel = 3,
     .edged = true},
    {DISC(0, 15, 7), .tone = -0.1F, .rise = -1, .bevel = 1.5F},
    {STROKE(42, 24, 3, 42, 20, 1.5F), .ramp = &ramp_brass, .level = 4, .dome = 1.5F,
     .mirror = true},
    {STROKE(42, 19, 1.7F, 42, 11, 1.7F), .ramp = &tint_bone, .tone = 0.2F, .level = 4, .dome = 1.2F,
     .mirror = true},
    {STROKE(42, 7, 1.7F, 42, 3, 0.4F), .ramp = &ramp_fire, .tone = 0.2F, .mirror = true},
};

static const Mark firewood[] = {
    {STROKE(-24, 110, 4.5F, 14, 98, 4), .ramp = &tint_wood_dark, .tone = -0.05F, .level = -3,
     .dome = 3, .edged = true, .finish = finish_grain_across, .mirror = true},
    {STROKE(29, 114, 2.2F, 27, 96, 1.8F), .ramp = &tint_iron, .level = 1, .dome = 1.8F,
     .mirror = true},
    {DISC(27, 94, 3.4F), .ramp = &ramp_brass, .level = 1.5F, .dome = 2.5F, .mirror = true},
};

void flow_hearth(Relief *relief)
{
    DRAW(relief, chimneypiece, ON_WALL);
    kindle(relief);
    DRAW(relief, firewood, ON_WALL);
}

static const Mark sconce[] = {
    {POLYGON(0, 66, 9, 74, 9, 94, 0, 106, -9, 94, -9, 74), .ramp = &tint_iron, .tone = 0.05F,
     .level = 1.5F, .rise = 1.5F, .bevel = 1.5F, .edged = true, .finish = finish_forged},
    {DISC(0, 100, 1.6F), .ramp = &ramp_brass, .dome = 1.4F},
    {STROKE(0, 58, 4.4F, 0, 93, 2.2F), .ramp = &ramp_wood, .tone = 0.12F, .level = 4, .dome = 3,
     .edged = true, .finish = finish_grain_down},
    {ROUNDED(-6, 78, 6, 83, 1), .ramp = &ramp_brass, .level = 6, .dome = 1.6F, .edged = true},
    {POLYGON(-9, 52, 9, 52, 5, 65, -5, 65), .ramp = &tint_embers, .tone = 0.1F, .level = 6},
    {STROKE(12, 49, 0.8F, 9, 55, 1.4F, 5, 65, 1.4F), .ramp = &tint_iron, .level = 7, .dome = 1.3F,
     .mirror = true},
    {STROKE(3.5F, 51, 0.8F, 2, 65, 1.2F), .ramp = &tint_iron, .level = 7, .dome = 1.2F,
     .mirror = true},
    {STROKE(-6, 65, 1.7F, 6, 65, 1.7F), .ramp = &tint_iron, .tone = 0.1F, .level = 7.5F,
     .dome = 1.5F},
    {STROKE(-9, 57, 1.1F, 9, 57, 1.1F), .ramp = &tint_iron, .level = 7.5F, .dome = 1},
};

static const Ramp firelit[] = {
    {.keys = {0x161014, 0x524A4C, 0x988A7C, 0xE4D8C0}},
    {.keys = {0x1C120E, 0x624E40, 0xAA8E6C, 0xF0DAB0}},
    {.keys = {0x24140A, 0x745234, 0xBC945C, 0xF8DCA0}},
};

void flow_torch(Relief *relief)
{
    for (int i = 0; i < relief_count(relief); i++) {
        Spot *spot = &relief->spots[i];
        Point at = relief_point_of(relief, i);
        // The stone warms where it faces the flame, and soot gathers above.
        float light =
            eased(62 + 2 * wave(2 * relief->phase), 0, point_length((Point){at.x - 64, at.y - 44}));
        int warmth = (int)(4.2F * light + 0.25F * spot->height + 0.7F * tiled_noise(at, 48, 48, 1));
        if (warmth > 0)
            spot->ramp = &firelit[min_int(warmth, COUNT_OF(firelit)) - 1];
        spot->tone += 0.1F * light - 0.3F * eased(18, 2, fabsf(at.x - 64)) * eased(36, 10, at.y);

        float up = (56 - at.y) / 42, lick = tiled_rising(at, relief->phase, 48, 18, 2);
        float aside = (at.x - 64 - 3 * up * wave(relief->phase + up)) / 12;
        float heat = 1.05F - up - aside * aside * (1 + 1.5F * up) + (0.15F + 0.55F * up) * lick;
        if (up > 0 && up < 1.3F && heat > 0.1F && fabsf(aside) < 1)
            burn(spot, heat);
    }
    DRAW(relief, sconce, ON_WALL);
}

static const Mark culvert[] = {
    {POLYGON(-20, 50, 20, 50, 29, 128, -29, 128), .tone = -0.12F, .ragged = 5},
    {STROKE(15, 58, 5, 18, 84, 2, 17, 100, 0.5F), .ramp = &tint_moss, .tone = -0.05F, .ragged = 4,
     .finish = finish_fired, .mirror = true},
    {DISC(0, 40, 27), .ramp = &tint_rust, .level = 1.5F, .dome = 2.5F, .bevel = 3, .edged = true,
     .finish = finish_forged},
    {DISC(0, 40, 19.5F), .ramp = &tint_sable, .tone = -0.35F, .level = -3},
};

static const Mark culvert_grille[] = {
    {DISC(0, -23, 1.8F), .ramp = &tint_steel, .dome = 1.5F, .spin = 7},
    {BOX(-1.3F, -20, 1.3F, 12), .ramp = &tint_steel, .tone = -0.08F, .level = 1, .dome = 1.3F},
    {BOX(8.2F, -18, 10.8F, 12), .ramp = &tint_steel, .tone = -0.08F, .level = 1, .dome = 1.3F,
     .mirror = true},
};

void flow_drain(Relief *relief)
{
    DRAW(relief, culvert, ON_WALL);
    DRAW(relief, culvert_grille, .origin = {64, 40});
    for (int i = 0; i < relief_count(relief); i++) {
        Point at = relief_point_of(relief, i);
        float streak = tiled_rising(at, -relief->phase, 64, 36, 2);
        float churn = tiled_rising(at, relief->phase, 16, 24, 3), aside = fabsf(at.x - 64);
        float half_width = 10 + 6 * eased(64, 50, at.y) + 2 * streak;
        bool falling = at.y > 51 && aside < half_width;
        bool spray = at.y > 116 + aside * aside / 60 + 12 * churn && aside < 30;
        float lip = 0.2F * eased(5, 0, fabsf(at.y - 58));
        if (spray)
            relief->spots[i] = (Spot){&tint_lamp_teal, 2, 0.25F + 0.5F * churn};
        else if (falling)
            relief->spots[i] = (Spot){&tint_lamp_teal, 2, -0.12F + 0.5F * streak + lip};
    }
}

static const Mark vent_grille[] = {
    {BOX(-47, -60, -39, 60), .ramp = &tint_iron, .tone = 0.08F, .level = 0.5F, .dome = 2.5F,
     .finish = finish_forged, .times = 6, .step = {17.2F, 0}},
    {BOX(-60, -4, 60, 4), .ramp = &tint_iron, .tone = 0.08F, .level = 2, .rise = 1.2F,
     .bevel = 1.5F, .finish = finish_forged},
    {BOX(-64, -64, 64, 64), .ramp = &tint_iron, .tone = 0.1F, .level = 2, .rise = 1.5F,
     .bevel = 1.5F, .band = 11, .finish = finish_forged},
    {DISC(58, 58, 2.6F), .ramp = &tint_steel, .dome = 2, .spin = 4},
    {DISC(58, 0, 2.6F), .ramp = &tint_steel, .dome = 2, .spin = 4},
};

// Live coals under a grille.
void flow_vents(Relief *relief)
{
    for (int i = 0; i < relief_count(relief); i++) {
        Piece coal = tiled_cell(relief_point_of(relief, i), 11, 11, 2, 4);
        float flicker = 0.1F * wave(relief->phase + tiled_chance(coal.id, 1));
        relief->spots[i] = (Spot){&tint_embers, -4, 0.42F - 0.14F * coal.inset + flicker};
    }
    DRAW(relief, vent_grille, ON_MIDDLE);
}

static const Mark portal_well[] = {
    {DISC(0, 0, 60), .ramp = &tint_slate, .tone = 0.05F, .level = 1.5F, .rise = 1.5F, .bevel = 2,
     .edged = true, .finish = finish_worn},
    {POLYGON(0, -57, 3.5F, -52, 0, -47, -3.5F, -52), .ramp = &tint_lamp_teal, .tone = 0.15F,
     .spin = 12},
    {DISC(0, 0, 45), .ramp = &ramp_brass, .level = 3, .dome = 1.5F, .band = 3.5F, .edged = true},
    {DISC(0, 0, 41.5F), .ramp = &tint_lamp_violet, .level = -1},
};

// A whirl of three arms, so a third of a turn closes its loop.
void flow_portal(Relief *relief)
{
    DRAW(relief, portal_well, ON_MIDDLE);
    for (int i = 0; i < relief_count(relief); i++) {
        Spot *spot = &relief->spots[i];
        Point at = point_minus(relief_point_of(relief, i), (Point){64, 64});
        float out = point_length(at) / 42;
        float arm = wave(3 * atan2f(at.y, at.x) / FULL_TURN + 1.8F * out + relief->phase);
        if (spot->ramp == &tint_lamp_violet)
            *spot =
                (Spot){&tint_lamp_teal, -1, 0.45F - 0.7F * out + 0.26F * arm * eased(0, 0.4F, out)};
    }
}
