// Windows. What is seen through them glows, as daylight owes nothing to the room's lamps.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "openings.h"
#include "tiled.h"
#include "tints.h"

static const Ramp evening = {.keys = {0x403870, 0xA05C8C, 0xF09868, 0xFFECB0}, .glows = true};
static const Ramp far_peaks = {.keys = {0x1C1C38, 0x484878, 0x9890B8, 0xFFE4DC}, .glows = true};
static const Ramp midnight = {.keys = {0x060814, 0x101C38, 0x243454, 0x405874}, .glows = true};
static const Ramp moonlit = {.keys = {0x04060C, 0x182440, 0x4C6084, 0xB0C4DC}, .glows = true};
static const Ramp noon = {.keys = {0x4C7CB0, 0x6C9CC8, 0xA0C8E0, 0xE0ECE8}, .glows = true};
static const Ramp sunlit = {.keys = {0x1C2C2C, 0x586480, 0xB0C0D8, 0xFFFFFC}, .glows = true};

static void paint_view(Spot *spot, Point at)
{
    spot->tone = (at.y - 46) / 56 + 0.16F * tiled_rough(at, 3, 20, 4);
    // Each peak is its x, its y and its tone, farthest first.
    static const float peaks[][3] = {
        {86, 58, 0.05F}, {34, 62, 0.05F}, {55, 49, 0}, {78, 72, -0.2F}};
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        float aside = at.x - peaks[i][0], below = at.y - peaks[i][1];
        if (below < 0.95F * fabsf(aside) + 4 * tiled_rough((Point){at.x, 0}, 14, 1, i))
            continue;
        float gully = tiled_rough(at, 22, 12, i);
        bool lit = aside < below * (0.15F + gully), snow = below < 15 + 16 * gully;
        spot->ramp = &far_peaks;
        spot->tone = peaks[i][2] + (lit ? 0 : -0.2F) + (snow ? 0.2F + 0.2F * lit : 0);
    }
    if (at.y >
        86 + 7 * fabsf(fraction_of(at.x / 5) - 0.5F) + 7 * tiled_noise((Point){at.x, 0}, 9, 1, 2))
        spot->tone = -0.5F;
}

static const Mark glazing_bars[] = {
    {BOX(-1.5F, 18, 1.5F, 98), .ramp = &tint_iron, .level = -1, .dome = 1.4F},
    {BOX(-32, 41, 32, 44), .ramp = &tint_iron, .level = -1, .dome = 1.4F},
    {DISC(0, 42.5F, 3), .ramp = &tint_iron, .tone = 0.1F, .level = 0.1F, .dome = 2},
    {STROKE(-30, 98, 2.5F, -18, 98, 1.6F, 10, 99, 1, 29, 98, 2.5F), .ramp = &tint_snow, .level = 3,
     .dome = 1.4F, .ragged = 1},
};

static void draw_window(Relief *relief, const Ramp *sky, const Ramp *peaks)
{
    arch_draw(relief, &(Arch){32, 50, 98, &tint_stone_warm, sky, paint_view});
    relief_swap(relief, &far_peaks, peaks);
    DRAW(relief, glazing_bars, ON_WALL);
}

void window_on_dusk(Relief *relief)
{
    draw_window(relief, &evening, &far_peaks);
}

void window_on_night(Relief *relief)
{
    draw_window(relief, &midnight, &moonlit);
    const Mark star = {DISC(0, 0, 0.7F), .ramp = &tint_lamp_white, .tone = 0.1F, .only = &midnight};
    for (int i = 0; i < 26; i++) {
        Point at = {34.5F + floorf(60 * tiled_chance(i, 1)),
                    20.5F + floorf(38 * tiled_chance(i, 2))};
        mark_draw(relief, &star, (Placing){.origin = at});
    }
}

void window_on_day(Relief *relief)
{
    draw_window(relief, &noon, &sunlit);
}

static void light_aurora(Spot *spot, Point at)
{
    static const Ramp aurora = {.keys = {0x0C1838, 0x185860, 0x38C890, 0xD0FFE0}, .glows = true};
    float up = 54 + 9 * wave(at.x / 70) - at.y, rays = tiled_noise(at, 40, 1, 2);
    float light = eased(-4, 1, up) * eased(30 + 16 * rays, -4, up);
    if (spot->ramp == &midnight && light > 0.1F)
        *spot = (Spot){&aurora, spot->height, light - 0.55F};
}

void window_on_aurora(Relief *relief)
{
    window_on_night(relief);
    relief_finish(relief, light_aurora);
    relief_swap(relief, &tint_stone_warm, &tint_alabaster);
    relief_swap(relief, &tint_iron, &tint_steel);
}

// Rays of coloured panes spread from behind the mask, inside a border.
static void paint_glass(Spot *spot, Point at)
{
    Point from_sun = {at.x - 64, at.y - 54};
    float out = point_length(from_sun), ray = (atan2f(from_sun.y, from_sun.x) / FULL_TURN + 1) * 16;
    float from_axis = at.y < 48 ? point_length((Point){at.x - 64, at.y - 48}) : fabsf(at.x - 64);
    float inset = fminf(33 - from_axis, 114 - at.y), lead;
    int pane;
    if (inset < 6) {
        float along = inset < 33 - from_axis ? at.x / 9 : ray * 2;
        pane = (int)along;
        spot->ramp = pane % 2 ? &tint_lamp_green : &tint_lamp_teal;
        lead = fminf(6 - inset, 7 * fraction_of(along));
    } else if (at.y > 88 + 0.45F * fabsf(fabsf(at.x - 64) - 13)) {
        Piece rock = tiled_cell(at, 11, 12, 0, 3);
        pane = rock.id;
        spot->ramp = &tint_lamp_violet;
        lead = fminf(2 * rock.inset, at.y - 88 - 0.45F * fabsf(fabsf(at.x - 64) - 13));
    } else {
        pane = (int)ray + 40 * (int)(out / 13);
        spot->ramp = (int)ray % 2 ? &tint_lamp_amber : &tint_lamp_red;
        lead = fminf(fraction_of(ray) * out * FULL_TURN / 16, 13 * fraction_of(out / 13));
    }
    spot->tone = 0.3F * tiled_chance(pane, 1) - 0.15F + 0.14F * tiled_noise(at, 24, 14, 2);
    if (lead < 1.1F)
        *spot = (Spot){&tint_iron, -4.5F, -0.2F};
}

void window_stained(Relief *relief)
{
    arch_draw(relief, &(Arch){33, 48, 114, &tint_stone_warm, &tint_iron, paint_glass});
    const Mark halo = {DISC(0, 0, 22), .ramp = &tint_lamp_teal, .tone = -0.25F, .edged = true};
    Placing middle = {.origin = {64, 54}, .scale = 0.85F};
    mark_draw(relief, &halo, (Placing){.origin = middle.origin});
    emblem_mask(relief, &tint_lamp_white, 0, middle);
}
