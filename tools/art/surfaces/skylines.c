// What has been built on the horizon: the dam and the works.
#include "scenery.h"
#include "tiled.h"

enum { LAMPLIGHT = 0xFFB848 };

// Lit from the left, and narrower at the top by `taper` on each side.
static void draw_tower(Canvas *canvas, const Ramp *ramp, Point top, float half, float taper)
{
    for (int y = (int)top.y; y < SKY_HEIGHT; y++) {
        float reach = half + taper * (y - top.y) / 100 + (y < top.y + 4);
        for (int x = (int)(top.x - reach); x < top.x + reach; x++) {
            float light = 0.26F - 0.26F * (x - top.x) / reach;
            canvas_put(canvas, x, y,
                       ramp_colour(ramp, ramp_step(light) - ((y - (int)top.y) % 22 == 4)));
        }
    }
}

void scenery_dam(Canvas *canvas, const Weather *weather)
{
    enum { MIDDLE = 462, BAY = 26, BAYS = 11, CREST = 166 };
    const int left = MIDDLE - BAY * BAYS / 2;
    for (int x = left; x < left + BAY * BAYS; x++) {
        int in_bay = (x - left) % BAY, bay = (x - left) / BAY;
        for (int y = CREST; y < SKY_HEIGHT; y++) {
            Point from_arch = {1.5F * (in_bay - 15), fminf(y - CREST - 22, 0)};
            bool arch = point_length(from_arch) < 11, spills = arch && bay % 2 && y > CREST + 22;
            float streak = tiled_noise((Point){x, y}, 70, 5, 2);
            float light = (arch ? 0.2F : 0.42F) + 0.1F * streak +
                          (in_bay < 2 || y < CREST + 2 ? 0.2F : 0) - (y % 7 == 0 ? 0.06F : 0);
            canvas_put(
                canvas, x, y,
                ramp_colour(&weather->snow, ramp_step(spills ? 0.9F + 0.6F * streak : light)));
            scenery_tint(canvas, x, y, weather->haze, 0.8F * eased(205, 250, y));
        }
    }
    static const int towers[] = {0, 4, 7, BAYS};
    for (int i = 0; i < COUNT_OF(towers); i++) {
        Point top = {left + BAY * towers[i], CREST - 18};
        draw_tower(canvas, &weather->snow, top, 6, 3);
        for (int pane = 0; pane < 8; pane++)
            canvas_put(canvas, (int)top.x - 1 + pane % 2, CREST - 11 + pane / 2,
                       colour_of(LAMPLIGHT));
    }
}

// It leans with the wind, and spreads and thins as it climbs.
static void draw_plume(Canvas *canvas, const Weather *weather, Point mouth)
{
    for (int y = 0; y < mouth.y; y++) {
        float up = mouth.y - y, middle = mouth.x + 0.1F * up + 0.006F * up * up,
              half = 3 + 0.24F * up;
        for (int x = (int)(middle - 2 * half); x < middle + 2 * half; x++) {
            float puff = tiled_rough(panorama_point(x, y), 56, 44, 3);
            float lit = puff - tiled_rough(panorama_point(x - 1, y + 2), 56, 44, 3);
            float density = 1 - fabsf(x - middle) / half + 0.8F * puff - 1.5F * eased(70, 0, y);
            int at = wrap_int(x, PANORAMA_WIDTH);
            Rgba smoke = ramp_colour(&weather->cloud,
                                     ramp_step(0.14F + 0.6F * lit + 0.45F * eased(26, 0, up)));
            if (density > 0)
                canvas_put(
                    canvas, at, y,
                    colour_mix(canvas_get(canvas, at, y), smoke, density < 0.2F ? 0.5F : 0.92F));
        }
    }
}

// Sheds with saw-toothed roofs and rows of lit windows.
static void draw_sheds(Canvas *canvas, const Weather *weather, int width, int eaves, int step)
{
    for (int x = 0; x < PANORAMA_WIDTH; x++) {
        int shed = x / width, roof = eaves + (int)(24 * tiled_chance(shed, width));
        for (int y = roof - x % 16 / 2; y < SKY_HEIGHT; y++) {
            int down = y - roof;
            bool window = down > 0 && down % 12 > 6 && x % 4 > 1 &&
                          tiled_chance(x / 16 + 64 * (down / 12), width) < 0.3F;
            canvas_put(canvas, x, y, ramp_colour(&weather->rock, step + (x % width < 2)));
            scenery_tint(canvas, x, y, window ? LAMPLIGHT : weather->haze,
                         window ? 0.8F : 0.16F * step * eased(0, 40, down));
        }
    }
}

void scenery_works(Canvas *canvas, const Weather *weather)
{
    static const Point stacks[] = {{70, 128},  {98, 150},  {260, 140}, {372, 112}, {402, 134},
                                   {432, 152}, {628, 144}, {790, 118}, {822, 146}, {945, 156}};
    for (int i = 0; i < COUNT_OF(stacks); i++)
        draw_plume(canvas, weather, stacks[i]);
    draw_sheds(canvas, weather, 64, 186, 2);
    for (int i = 0; i < COUNT_OF(stacks); i++)
        draw_tower(canvas, &weather->rock, stacks[i], 3, 3);
    draw_sheds(canvas, weather, 128, 214, 0);
}
