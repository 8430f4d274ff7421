#include "landscape.h"

#include "tiled.h"

Point panorama_point(float x, float y)
{
    return (Point){x * TILE / PANORAMA_WIDTH, y * TILE / PANORAMA_WIDTH};
}

static float wrapped_gap(float a, float b)
{
    return (fraction_of((a - b) / PANORAMA_WIDTH + 0.5F) - 0.5F) * PANORAMA_WIDTH;
}

float landscape_banded(float value, int bands, int x, int y)
{
    return floorf(value * bands + ((x + y) % 2 ? 0.38F : 0.62F)) / bands;
}

// Clouds are thinner towards the horizon, and there are none at the very top.
static float cloud_density(const Weather *weather, float x, float y, int horizon)
{
    float down = y / horizon;
    Point at = panorama_point(x, y * (0.7F + 0.5F * down));
    int rows = 6 * weather->cloud_flatness;
    return tiled_rough(at, 6, rows, 3) + 0.11F * tiled_rough(at, 64, 5 * rows, 4) - 0.1F +
           weather->cover - eased(0.25F, 0, down);
}

static Rgba clear_sky(const Weather *weather, int x, int y, int horizon, float glow)
{
    float down = (float)y / horizon;
    down += down * (0.16F * glow + 0.04F * tiled_rough(panorama_point(x, y), 5, 60, 1));
    float along = landscape_banded(within_unit(down * 1.08F), 40, x, y) * (WEATHER_SKY_KEYS - 1);
    int key = min_int((int)along, WEATHER_SKY_KEYS - 2);
    Rgba colour =
        colour_mix(colour_of(weather->sky[key]), colour_of(weather->sky[key + 1]), along - key);
    int id = y * PANORAMA_WIDTH + x;
    if (y > 6 && tiled_chance(id, 2) < weather->stars * eased(0.9F, 0.2F, down))
        return colour_mix(colour, colour_of(0xFFF8F0),
                          0.15F + powf(tiled_chance(id, 3), 4) * 0.85F);
    return colour;
}

static Rgba sky_pixel(const Weather *weather, int x, int y, int horizon, float pixel_width)
{
    Point from_orb = {wrapped_gap(x, weather->orb.x), (y - weather->orb.y) / pixel_width};
    float out = weather->orb_radius > 0 ? point_length(from_orb) / weather->orb_radius : INFINITY;
    float glow = eased(16, 0, out);
    Rgba colour = clear_sky(weather, x, y, horizon, glow), orb = colour_of(weather->orb_colour);
    if (out < 1) {
        bool crater = tiled_rough(from_orb, 12, 12, 6) > 0.1F;
        colour = colour_mix(orb, colour, crater ? weather->craters * 0.6F : 0);
    } else {
        colour = colour_mix(colour, orb,
                            landscape_banded(0.5F * eased(5, 0, out) / sqrtf(out), 16, x, y));
    }

    float density = cloud_density(weather, x, y, horizon);
    if (density < 0)
        return colour;
    float towards_light = cloud_density(weather, x - 3, y + 4 * weather->light_below, horizon);
    float brightness = 0.2F + 0.45F * y / horizon + 1.5F * (density - towards_light) + 0.2F * glow;
    brightness += weather->light_below > 0 ? -0.35F * density : 0.18F;
    Rgba cloud = ramp_colour(&weather->cloud, ramp_step(brightness));
    return colour_mix(colour, cloud, density < 0.06F ? 0.45F : 0.9F);
}

void landscape_sky(Canvas *canvas, const Weather *weather, int horizon, float pixel_width)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_put(canvas, x, y, sky_pixel(weather, x, y, horizon, pixel_width));
}

// The ground `z` pixels in front of the line of peaks: cones, creased into ridges and gullies.
static float ground_height(const Range *range, float x, float z)
{
    float height = -PANORAMA_WIDTH;
    for (int i = 0; i < RANGE_MAX_PEAKS && range->peaks[i].height > 0; i++) {
        float out = point_length((Point){wrapped_gap(x, range->peaks[i].x), z});
        height = fmaxf(height, range->peaks[i].height - range->slope * out);
    }
    Point at = panorama_point(x, z);
    for (int scale = 1; scale <= 16; scale *= 2) {
        float crease = fabsf(tiled_noise(at, 13 * scale, 10 * scale, range->seed + scale));
        height += range->roughness * (0.22F - crease) / powf(scale, 0.95F);
    }
    return height;
}

static Rgba ground_colour(const Weather *weather, const Range *range, int x, int y, float z)
{
    float height = ground_height(range, x, z);
    Point fall = {(ground_height(range, x - 1, z) - ground_height(range, x + 1, z)) / 2,
                  (ground_height(range, x, z - 1) - ground_height(range, x, z + 1)) / 2};
    float steepness = point_length(fall);
    float light = (-0.88F * fall.x + 0.1F * fall.y + 0.35F) / sqrtf(1 + steepness * steepness);
    for (int reach = 3; reach < 70; reach += 1 + reach / 3)
        if (ground_height(range, x - reach, z + reach / 8.0F) > height + reach * 0.4F)
            light = fminf(light, 0.25F * light);
    float brightness = 0.3F + range->tone + (light > 0.2F ? 0.14F + 0.55F * light : 0.3F * light);
    float up = height / range->peaks[0].height;
    // Snow reaches further down in the gullies, and in streaks along the fall of the slope.
    float gully = (ground_height(range, x - 5, z) + ground_height(range, x + 5, z)) / 2 - height;
    bool snow = height + 9 * gully - 13 * (steepness - range->slope) > range->snow_line;
    brightness *= 0.55F + 0.45F * eased(0.1F, 0.8F, up);
    Rgba colour = ramp_colour(snow ? &weather->snow : &weather->rock, ramp_step(brightness));
    float mist = eased(0.6F, 0, up + 0.25F * tiled_rough(panorama_point(x, y), 8, 50, range->seed));
    return colour_mix(colour, colour_of(weather->haze),
                      landscape_banded(within_unit(range->haze + range->mist * mist), 16, x, y));
}

void landscape_range(Canvas *canvas, const Weather *weather, const Range *range)
{
    // Seen from a little above, nearer ground is lower on the picture and hides what is behind it.
    const float look_down = 0.2F;
    int nearest = (int)(2 * (range->peaks[0].height + 20) / range->slope);
    for (int x = 0; x < canvas->width; x++) {
        int y = canvas->height - 1;
        for (int half_pixels = nearest; half_pixels > -40; half_pixels--) {
            float z = half_pixels / 2.0F;
            float top = range->foot + z * look_down - ground_height(range, x, z);
            for (; y >= top; y--)
                canvas_put(canvas, x, y, ground_colour(weather, range, x, y, z));
        }
    }
}

void landscape_fir(Canvas *canvas, const Weather *weather, Point foot, float height, float haze)
{
    float tier = 2.5F + height / 16;
    for (int row = 0; row < height; row++) {
        int y = (int)(foot.y - height) + row, reach = (int)(row * 0.3F) + 2;
        for (int aside = -reach; aside <= reach; aside++) {
            int x = wrap_int((int)foot.x + aside, PANORAMA_WIDTH);
            // Boughs droop, so a tier starts lower the further it is from the trunk.
            float down_bough = fraction_of((row - 0.45F * fabsf((float)aside)) / tier +
                                           0.35F * tiled_chance(x, (int)foot.x));
            if (fabsf((float)aside) > row * (0.13F + 0.15F * down_bough) + 0.4F)
                continue;
            int step = down_bough > 0.35F && down_bough < 0.65F && aside < row / 16;
            canvas_put(
                canvas, x, y,
                colour_mix(ramp_colour(&weather->rock, step), colour_of(weather->haze), haze));
        }
    }
}
