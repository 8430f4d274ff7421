#include "story/air.h"

#include "ramp.h"
#include "story/tint.h"
#include "surfaces/landscape.h"
#include "surfaces/tiled.h"

static Rgba lit(const Air *air, Rgba under, float share)
{
    return tint_brightened(under, vec_scale(tint_of(colour_of(air->colour)), air->amount * share));
}

// Each air has its own.
static float noise(const Air *air, Point pixel, int across, int down)
{
    return tiled_rough(panorama_point(pixel.x, pixel.y), across, down, (int)air->place.x);
}

Rgba air_glow(const Air *air, Rgba under, Point local, Point pixel)
{
    (void)pixel;
    float near = within_unit(1 - point_length(local));
    return lit(air, under, near * near);
}

Rgba air_rays(const Air *air, Rgba under, Point local, Point pixel)
{
    (void)pixel;
    Point round = {TILE * (1 + atan2f(local.y, local.x) / FULL_TURN), 0};
    float out = point_length(local);
    float ray = eased(-0.1F, 0.35F, tiled_noise(round, 31, 1, (int)air->place.x));
    return lit(air, under, ray * eased(0, 0.12F, out) * eased(1, 0, out));
}

Rgba air_glint(const Air *air, Rgba under, Point local, Point pixel)
{
    (void)pixel;
    return lit(air, under, 3 * within_unit(1 - sqrtf(fabsf(local.x)) - sqrtf(fabsf(local.y))));
}

// Sparks, ash or snow: at most one in each cell of a grid. `amount` is the share that have one.
Rgba air_motes(const Air *air, Rgba under, Point local, Point pixel)
{
    enum { CELL = 9 };
    int x = (int)pixel.x, y = (int)pixel.y, id = y / CELL * PANORAMA_WIDTH + x / CELL;
    if (tiled_chance(id, (int)air->place.x) >= air->amount * (1 - point_length(local)))
        return under;
    Point middle = {1 + 6 * tiled_chance(id, 1), 1 + 6 * tiled_chance(id, 2)};
    float out = point_length(point_minus((Point){x % CELL, y % CELL}, middle));
    bool inside = out < 0.55F + 0.7F * tiled_chance(id, 3);
    return colour_mix(under, colour_of(air->colour),
                      inside ? 0.5F + 0.5F * tiled_chance(id, 4) : 0);
}

Rgba air_mist(const Air *air, Rgba under, Point local, Point pixel)
{
    float density = eased(1, 0.1F, point_length(local)) * (0.8F + noise(air, pixel, 9, 40));
    return colour_mix(under, colour_of(air->colour), within_unit(air->amount * density));
}

// It spreads and thins as it climbs. Its colour is that of its lit side.
Rgba air_smoke(const Air *air, Rgba under, Point local, Point pixel)
{
    if (local.y < 0)
        return under;
    int puffs = (int)(1100 / air->size.x) + 8;
    float puff = noise(air, pixel, puffs, puffs);
    float density =
        1 - fabsf(local.x) / (0.14F + 0.86F * local.y) + puff - 1.6F * eased(0.6F, 1.1F, local.y);
    if (density < 0)
        return under;
    float relief = puff - noise(air, (Point){pixel.x - 2, pixel.y + 3}, puffs, puffs);
    float light = floorf(5 * within_unit(0.8F - 0.6F * local.y + 1.3F * relief)) / 5;
    Rgba smoke = colour_mix(colour_of(0x181420), colour_of(air->colour), 0.2F + 0.8F * light);
    under = colour_mix(under, smoke, air->amount * (density < 0.2F ? 0.5F : 1));
    under.a = ALPHA_OPAQUE;
    return under;
}

// `amount` is the heat at their root. With no colour they are ordinary fire.
Rgba air_flames(const Air *air, Rgba under, Point local, Point pixel)
{
    if (local.y < 0 || fabsf(local.x) > 1.2F)
        return under;
    int tongues = (int)(1500 / air->size.x) + 22;
    pixel.x += 7 * noise(air, pixel, 20, 36);
    float heat = 1 - local.x * local.x - local.y +
                 (0.35F + local.y) * noise(air, pixel, tongues, tongues / 3);
    heat -= 2 * eased(0.85F, 1.4F, local.y);
    if (heat < 0.1F)
        return under;
    const Ramp own = {{air->colour, air->colour, 0xC0FFF0, 0xFFFFFF}, .glows = true};
    return ramp_colour(air->colour ? &own : &ramp_fire, ramp_step(air->amount * (heat - 0.1F)));
}

// A sheet of water that lands at its place, and is narrowest where it spills.
Rgba air_torrent(const Air *air, Rgba under, Point local, Point pixel)
{
    float across = local.x / (1 - 0.45F * local.y);
    float streak = noise(air, (Point){40 * across, pixel.y}, 130, 14);
    if (local.y < 0.1F * streak || local.y > 1 + 0.1F * streak || fabsf(across) > 1 + 0.4F * streak)
        return under;
    const Ramp water = {.keys = {0x0C2438, air->colour, 0xB0E0F0, 0xFFFFFF}};
    float foam = eased(0.4F, 0, local.y) + eased(0.8F, 1, local.y);
    return ramp_colour(&water, ramp_step(air->amount * (0.42F + 0.8F * streak + 0.35F * foam)));
}

Rgba air_over(const Air *air, Rgba under, int x, int y)
{
    Point local = {(x - air->place.x) / air->size.x, (air->place.y - y) / air->size.y};
    local.x -= air->lean * local.y * fabsf(local.y);
    if (fabsf(local.x) > 2 || fabsf(local.y) > 2)
        return under;
    return air->kind(air, under, local, (Point){x, y});
}
