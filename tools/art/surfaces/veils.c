// What hangs in the air: rain, snow and the northern lights. Each fades out before the top row.
#include "scenery.h"
#include "tiled.h"

void scenery_tint(Canvas *canvas, int x, int y, uint32_t colour, float amount)
{
    x = wrap_int(x, PANORAMA_WIDTH);
    canvas_put(canvas, x, y,
               colour_mix(canvas_get(canvas, x, y), colour_of(colour),
                          landscape_banded(within_unit(amount), 16, x, y)));
}

void scenery_rain(Canvas *canvas, const Weather *weather)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Point slant = panorama_point(x + 0.25F * y, y);
            float squall = eased(-0.25F, 0.4F, tiled_noise(slant, 7, 1, 4)) * eased(40, 130, y);
            scenery_tint(canvas, x, y, weather->cloud.keys[3],
                         squall * (0.2F + 0.16F * tiled_noise(slant, 60, 3, 5) +
                                   0.2F * tiled_noise(slant, 420, 24, 6)));
        }
    }
}

void scenery_driven_snow(Canvas *canvas, const Weather *weather)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Point blown = panorama_point(x, y - 0.25F * x);
            blown.y *= 4; // so that the slant comes round to a whole tile
            float gust = tiled_rough(blown, 5, 7, 2), fade = eased(0, 50, y);
            scenery_tint(canvas, x, y, weather->haze,
                         fade * (0.6F + 0.35F * gust + 0.4F * eased(170, 250, y)));
            scenery_tint(canvas, x, y, 0xFFFFFF,
                         fade * 0.4F *
                             eased(0.3F, 0.7F, tiled_noise(blown, 90, 110, 3) + 0.5F * gust));
        }
    }
}

// Three curtains, each sharp and green at its hem and fading upwards through violet.
void scenery_aurora(Canvas *canvas, const Weather *weather)
{
    (void)weather;
    for (int curtain = 0; curtain < 3; curtain++) {
        for (int x = 0; x < canvas->width; x++) {
            Point along = panorama_point(x, 0);
            float hem = 142 - 28 * curtain +
                        26 * wave((curtain + 2.0F) * x / PANORAMA_WIDTH + 0.3F * curtain) +
                        17 * tiled_noise(along, 14, 1, curtain);
            float rays = tiled_rough(along, 70, 1, curtain + 4);
            float strength =
                eased(-0.45F, 0.3F, tiled_noise(along, 5, 1, curtain + 8)) * (0.85F + 0.4F * rays);
            for (int y = 0; y < hem + 8; y++) {
                float up = (hem - y) / (50 + 30 * rays),
                      light = strength * eased(0, 30, y) * eased(-0.1F, 0.04F, up);
                scenery_tint(canvas, x, y, 0x9048D0,
                             0.42F * light * eased(0.1F, 0.6F, up) * eased(1.5F, 0.6F, up));
                scenery_tint(canvas, x, y, 0x38E8A0, 0.8F * light * eased(0.85F, -0.1F, up));
                scenery_tint(canvas, x, y, 0xD0FFE0, 0.55F * light * eased(0.2F, 0, up));
            }
        }
    }
}
