// Moss Castle among its firs: by moonlight for the title, and by day for the story.
#include "example/example.h"
#include "sculpt/render.h"
#include "surfaces/landscape.h"
#include "surfaces/tiled.h"

enum { WIDTH = 640, HEIGHT = 360, HORIZON = 230, FIRS = 44 };

static const Ramp ramp_moss = {.keys = {0x08140E, 0x1E4424, 0x56863A, 0xB4D070}};
static const Surface stone = {&ramp_stone, .tone = -0.08F, .grain = 0.3F, .grain_size = {5, 2, 5}};
static const Surface moss = {&ramp_moss, .grain = 0.45F, .grain_size = {2.5F, 2.5F, 2.5F}};

// clang-format off
static const Range hills[] = {
    {{{60, 95}, {190, 70}, {330, 60}, {520, 105}, {640, 80}, {800, 90}, {950, 70}},
     .slope = 0.5F, .roughness = 24, .foot = 250, .snow_line = 70, .haze = 0.5F, .mist = 0.5F, .seed = 70},
    {{{0, 80}, {130, 55}, {610, 85}, {760, 60}, {900, 70}},
     .slope = 0.42F, .roughness = 20, .foot = 290, .snow_line = 300, .haze = 0.25F, .mist = 0.6F, .seed = 80},
};

static const struct {
    float x, z, radius, height;
    float broken; // degrees that its top has fallen away by
} towers[] = {{0, -20, 30, 150, 0}, {-78, 8, 19, 104, 0}, {74, 8, 20, 92, -34}, {-40, -34, 12, 138, 40}};
// clang-format on

static void overgrow(Model *m, Vec foot, Vec reach, int seed)
{
    for (int i = 0; i < 26; i++) {
        float up = tiled_chance(i, seed) * tiled_chance(i, seed + 1);
        Vec at = vec(reach.x * (2 * tiled_chance(i, seed + 2) - 1), reach.y * up, reach.z);
        float size = 3 + 7 * (1 - up) * tiled_chance(i, seed + 3);
        paint(m, &moss, ellipsoid(vec_add(foot, at), vec(size, size * 1.9F, reach.z + 4)));
    }
}

static void sculpt_tower(Model *m, int index)
{
    Vec foot = vec(towers[index].x, 0, towers[index].z);
    float radius = towers[index].radius, height = towers[index].height;
    Vec top = vec_add(foot, vec(0, height, 0));
    piece(m, &stone, cone(foot, top, radius + 2, radius));
    if (towers[index].broken != 0) {
        carve(m, turned(box(vec_add(top, vec(0, 14, 0)), vec(50, 26, 50), 0), 0, 12,
                        towers[index].broken));
    } else {
        add(m, cylinder(vec_add(top, vec(0, -12, 0)), vec_add(top, vec(0, 6, 0)), radius + 4));
        for (int i = -2; i <= 2; i++)
            carve(m, box(vec_add(top, vec(radius * 0.44F * (float)i, 6, 0)),
                         vec(radius / 11, 6, 60), 0));
    }
    overgrow(m, foot, vec(radius, height, radius), 10 * index);
    for (int i = 0; i < 2; i++)
        paint(m, index % 3 == i ? &surface_fire : &surface_black,
              box(vec_add(foot, vec(radius * (0.5F * (float)i - 0.2F),
                                    height * (0.74F - 0.2F * (float)i), radius)),
                  vec(2, 5, 9), 1.5F));
}

static Canvas castle(float centre_x, float foot_y)
{
    Model *m = model_new();
    for (int i = 0; i < COUNT_OF(towers); i++)
        sculpt_tower(m, i);
    piece(m, &stone, box(vec(0, 29, 18), vec(74, 29, 6), 0));
    for (int i = -5; i <= 5; i++)
        carve(m, box(vec(12 * (float)i, 58, 18), vec(3, i == 3 ? 20 : 5, 10), 0));
    overgrow(m, vec(0, 0, 18), vec(70, 70, 6), 90);
    paint(m, &surface_black, capsule(vec(0, 0, 24), vec(0, 24, 24), 12, 12));
    part(m, &moss, 14);
    add(m, ellipsoid(vec(0, -42, 0), vec(170, 46, 90)));
    add(m, ellipsoid(vec(0, -150, 30), vec(560, 124, 90)));
    Canvas picture =
        model_render(m, &(Camera){WIDTH, HEIGHT, centre_x, foot_y, .yaw = 10, .pitch = 3});
    model_free(m);
    return picture;
}

static Canvas scene_of(Weather weather, float castle_x, float foot_y, float gloom)
{
    weather.orb = (Point){castle_x + 130, 62};
    Canvas scene = canvas_new(WIDTH, HEIGHT);
    landscape_sky(&scene, &weather, HORIZON, 1);
    for (int i = 0; i < COUNT_OF(hills); i++)
        landscape_range(&scene, &weather, &hills[i]);
    Canvas ruin = castle(castle_x, foot_y);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        float dark = gloom + 0.6F * eased(foot_y, HEIGHT, (float)i / WIDTH);
        if (ruin.pixels[i].a == ALPHA_OPAQUE)
            ruin.pixels[i] = colour_mix(ruin.pixels[i], colour_of(0x0A1424), within_unit(dark));
    }
    canvas_paste(&scene, &ruin, 0, 0);
    canvas_free(&ruin);
    for (int i = 0; i < FIRS; i++) {
        float x = WIDTH * ((float)(i * 17 % FIRS) + tiled_chance(i, 1)) / FIRS;
        float height = (30 + 0.42F * fabsf(x - castle_x)) * (0.6F + 0.5F * tiled_chance(i, 2));
        landscape_fir(&scene, &weather, (Point){x, 300 + 64 * (float)i / FIRS}, height, 0);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        scene.pixels[i].a = ALPHA_OPAQUE;
    return scene;
}

bool ruin_make(Order *order, Error *error)
{
    return order_deliver(order, "story/night", scene_of(weather_night, 430, 262, 0.3F), error) &&
           order_deliver(order, "story/day", scene_of(weather_day, 320, 186, 0), error);
}
