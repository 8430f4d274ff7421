// The title picture. The logo goes over its sky, and the menu over the dark slope below the gate.
#include "../surfaces/landscape.h"
#include "../surfaces/tiled.h"
#include "pictures.h"

enum { TITLE_WIDTH = 960, TITLE_HEIGHT = 400, HORIZON = 290, FIRS_EACH_SIDE = 26 };

// clang-format off
static const Range behind[] = {
    {{{760, 135}, {40, 120}, {150, 92}, {260, 72}, {400, 100}, {560, 110}, {660, 104}, {900, 125}},
     .slope = 0.62F, .roughness = 30, .foot = 310, .snow_line = 55, .haze = 0.45F, .mist = 0.5F,
     .seed = 400},
    {{{850, 215}, {60, 190}, {150, 125}, {260, 90}, {740, 130}, {950, 170}, {480, 100}},
     .slope = 0.9F, .roughness = 46, .foot = 360, .snow_line = 105, .haze = 0.16F, .mist = 0.6F,
     .seed = 500},
};

static const Range crag = {
    {{480, 168}, {350, 160}, {385, 160}, {415, 164}, {448, 160}, {515, 162}, {550, 163}, {585, 158},
     {620, 152}, {790, 112}, {930, 165}, {700, 90}},
    .slope = 1.15F, .roughness = 34, .foot = 400, .snow_line = 200, .tone = -0.14F, .seed = 600};
// clang-format on

// Lets the night rise up the picture, and the lit windows bleed into the air round them.
static Rgba graded(const Canvas *scene, int x, int y)
{
    Rgba colour = canvas_get(scene, x, y);
    if (colour.a == ALPHA_GLOW) {
        colour.a = ALPHA_OPAQUE;
        return colour;
    }
    for (int i = 0; i < 9 * 9; i++) {
        int right = i % 9 - 4, down = i / 9 - 4;
        Rgba near = canvas_get(scene, x + right, y + down);
        if (near.a == ALPHA_GLOW)
            colour = colour_mix(colour, near, 0.09F / (1 + right * right + down * down));
    }
    return colour_mix(colour, colour_of(0x100C20), floorf(eased(250, 420, y) * 10) / 16);
}

Canvas ui_title(void)
{
    Weather weather = weather_dusk;
    weather.orb = (Point){248, 216};
    weather.orb_radius = 24;
    Canvas scene = canvas_new(TITLE_WIDTH, TITLE_HEIGHT);
    landscape_sky(&scene, &weather, HORIZON, 1);
    for (int i = 0; i < COUNT_OF(behind); i++)
        landscape_range(&scene, &weather, &behind[i]);
    Canvas fortress = ui_fortress(TITLE_WIDTH, TITLE_HEIGHT, 472, 226);
    canvas_paste(&scene, &fortress, 0, 0);
    canvas_free(&fortress);
    landscape_range(&scene, &weather, &crag);
    for (int i = 0; i < 2 * FIRS_EACH_SIDE; i++) {
        float inward = 1 - (i + tiled_chance(i, 1)) / (2 * FIRS_EACH_SIDE);
        Point foot = {i % 2 ? 330 * inward : TITLE_WIDTH - 330 * inward, TITLE_HEIGHT + 4};
        float height = (175 - 140 * inward) * (0.55F + 0.5F * tiled_chance(i, 2));
        landscape_fir(&scene, &weather, foot, height, 0);
    }

    Canvas title = canvas_new(TITLE_WIDTH, TITLE_HEIGHT);
    for (int y = 0; y < TITLE_HEIGHT; y++)
        for (int x = 0; x < TITLE_WIDTH; x++)
            canvas_put(&title, x, y, graded(&scene, x, y));
    canvas_free(&scene);
    return title;
}
