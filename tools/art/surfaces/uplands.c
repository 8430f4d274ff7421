// The land on the horizon. It stands tall, as walls hide the lowest part of a sky.
#include "scenery.h"
#include "tiled.h"

enum { FIR_COUNT = 420 };

// clang-format off
static const Range mountains[] = {
    {{{20, 100}, {130, 84}, {235, 78}, {345, 80}, {470, 96}, {560, 88}, {690, 98}, {800, 86}, {915, 94}},
     .slope = 0.6F, .roughness = 26, .foot = SKY_HEIGHT - 16, .snow_line = 55, .haze = 0.45F,
     .mist = 0.5F, .seed = 100},
    {{{600, 122}, {90, 108}, {180, 76}, {420, 100}, {520, 78}, {670, 84}, {770, 70}, {860, 112},
      {975, 72}, {300, 48}},
     .slope = 0.85F, .roughness = 36, .foot = SKY_HEIGHT - 16, .snow_line = 62, .haze = 0.08F,
     .mist = 0.55F, .seed = 200},
    {{{250, 44}, {30, 38}, {140, 28}, {370, 30}, {500, 40}, {630, 26}, {740, 42}, {900, 32}},
     .slope = 0.35F, .roughness = 14, .foot = SKY_HEIGHT - 8, .snow_line = 70, .haze = 0.14F,
     .mist = 0.2F, .tone = -0.12F, .seed = 300},
};

static const Range hills[] = {
    {{{150, 118}, {40, 84}, {275, 92}, {420, 70}, {610, 84}, {730, 116}, {850, 100}, {945, 78}},
     .slope = 0.5F, .roughness = 20, .foot = SKY_HEIGHT - 16, .snow_line = 92, .haze = 0.14F,
     .mist = 0.4F, .tone = 0.06F, .seed = 400},
    {{{330, 52}, {60, 44}, {215, 34}, {450, 30}, {560, 34}, {665, 48}, {800, 34}, {930, 50}},
     .slope = 0.3F, .roughness = 10, .foot = SKY_HEIGHT - 8, .snow_line = 99, .haze = 0.04F,
     .mist = 0.15F, .tone = 0.14F, .seed = 500},
};

static const Range far_summits = {
    {{130, 62}, {60, 44}, {215, 38}, {420, 48}, {560, 66}, {620, 50}, {790, 42}, {900, 58}},
    .slope = 0.8F, .roughness = 24, .foot = SKY_HEIGHT - 14, .snow_line = 30, .haze = 0.12F,
    .mist = 0.6F, .seed = 600};
// clang-format on

void scenery_mountains(Canvas *canvas, const Weather *weather)
{
    for (int i = 0; i < COUNT_OF(mountains); i++)
        landscape_range(canvas, weather, &mountains[i]);
}

void scenery_firs(Canvas *canvas, const Weather *weather)
{
    for (int i = 0; i < FIR_COUNT; i++) {
        Point foot = {PANORAMA_WIDTH * tiled_chance(i, 1), SKY_HEIGHT + 1};
        float grove = tiled_noise((Point){foot.x * TILE / PANORAMA_WIDTH, 0}, 9, 1, 2);
        landscape_fir(canvas, weather, foot, 11 + 12 * tiled_chance(i, 3) + 14 * grove, 0.06F);
    }
}

void scenery_high_hills(Canvas *canvas, const Weather *weather)
{
    landscape_range(canvas, weather, &hills[0]);
}

void scenery_low_hills(Canvas *canvas, const Weather *weather)
{
    landscape_range(canvas, weather, &hills[1]);
}

void scenery_far_snows(Canvas *canvas, const Weather *weather)
{
    Weather snowy = weather_day;
    snowy.haze = weather->haze;
    landscape_range(canvas, &snowy, &mountains[0]);
}

// Each leaves a dark cleft, widens as it drops, and ends in spray.
void scenery_waterfalls(Canvas *canvas, const Weather *weather)
{
    static const Point lips[] = {{168, 158}, {716, 160}, {858, 172}};
    for (int i = 0; i < COUNT_OF(lips); i++) {
        for (int y = (int)lips[i].y; y < SKY_HEIGHT; y++) {
            float drop = y - lips[i].y, half = 1.2F + drop / 22;
            float middle = lips[i].x + 3 * tiled_noise((Point){0, y}, 1, 5, i);
            for (int x = (int)middle - 20; x < middle + 20; x++) {
                float aside = fabsf(x - middle), streak = tiled_noise((Point){x, y}, 90, 9, 3);
                float cleft =
                    half + (4 + 7 * tiled_rough((Point){x, y}, 12, 16, 2)) * eased(-2, 14, drop);
                if (aside < half)
                    canvas_put(canvas, x, y,
                               ramp_colour(&weather->cloud, ramp_step(0.7F + streak)));
                else if (aside < cleft)
                    canvas_put(canvas, x, y,
                               ramp_colour(&weather->snow,
                                           ramp_step((x > middle ? 0.36F : 0.1F) + 0.3F * streak)));
                scenery_tint(canvas, x, y, 0xF0F8F8,
                             0.8F * eased(19, 0, point_length((Point){aside, y - 228})));
            }
        }
    }
}

// Rows of billows, each nearer, larger and lower than the last.
static void draw_cloud_bank(Canvas *canvas, const Weather *weather, int row)
{
    float crest = SKY_HEIGHT - 54 + row * (3 + 0.5F * row), size = 3 + 1.3F * row;
    for (int x = 0; x < canvas->width; x++) {
        float sunward = eased(260, 0, fabsf(x - weather->orb.x));
        for (int y = (int)(crest - 2 * size); y < SKY_HEIGHT; y++) {
            Point at = panorama_point(x, 1.5F * y);
            float billow = fabsf(tiled_noise(at, 30 - 2 * row, 20, row)) +
                           0.45F * fabsf(tiled_noise(at, 90 - 5 * row, 70, row));
            float depth = (y - crest) / size + 1.8F * billow - 0.5F;
            if (depth > 0)
                canvas_put(
                    canvas, x, y,
                    ramp_colour(&weather->cloud, ramp_step(0.84F + 0.2F * sunward - 0.025F * row -
                                                           0.36F * fminf(depth, 1.6F))));
        }
    }
}

void scenery_cloud_sea(Canvas *canvas, const Weather *weather)
{
    for (int row = 0; row < 8; row++) {
        if (row == 5)
            landscape_range(canvas, weather, &far_summits);
        draw_cloud_bank(canvas, weather, row);
    }
}
