// The bosses' needle and rocket, and the fires that triggers light, centred in their frames.
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

static void animate_needle(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, 0, 25 + 360 * phase);
    piece(m, &prop_venom, upright(-9, 8, 4.2F, 4.2F));
    piece(m, &surface_brass, upright(8, 12, 4.8F, 3));
    add(m, upright(-11.5F, -9, 6.5F, 5));
    piece(m, &prop_silver, upright(12, 26, 1.3F, 0.6F));
    add(m, upright(-19, -11, 1.3F, 1.3F));
    add(m, upright(-21, -19, 4.5F, 4.5F));
}

// It flies along z, toward the viewer.
static void sculpt_rocket(Model *m)
{
    step_into(m, vec(0, 0, 0), 0, 90, 0);
    piece(m, &surface_steel, upright(-15, 8, 6, 6.5F));
    paint(m, &surface_brass, layer(3, 6));
    piece(m, &prop_red_paint, ellipsoid(vec(0, 8, 0), vec(7.2F, 15, 7.2F)));
    trim(m, layer(7, 30));
    paint(m, &surface_brass, layer(21, 30));
    piece(m, &prop_iron, upright(-19, -15, 6, 4));
    for (int i = 0; i < 4; i++) {
        Space outer = step_into(m, vec(0, 0, 0), 45 + 90 * (float)i, 0, 0);
        piece(m, &prop_red_paint, bar(vec(4, -7, 0), vec(13, -18, 0), 3.6F, 1));
        m->space = outer;
    }
    piece(m, &surface_fire, capsule(vec(0, -25, 0), vec(0, -46, 0), 6, 0.8F));
    shade(m, 0.2F, ball(vec(0, -22, 0), 10));
    shade(m, 0.25F, upright(-50, -20, 2.5F, 2.5F));
}

// Seen from the front the exhaust would be hidden, so a glare surrounds it.
static void glare_behind_rocket(const Take *take)
{
    if (cosf(radians(take->camera->yaw)) < 0.9F)
        return;
    Canvas rocket = *take->canvas;
    *take->canvas = canvas_new(rocket.width, rocket.height);
    fire_draw_burst(take->canvas, camera_project(take->camera, vec(0, 0, 0)), 30, 8, 1);
    canvas_paste(take->canvas, &rocket, 0, 0);
    canvas_free(&rocket);
}

// A few low jets, which leave the floor to be seen.
static void draw_floor_flames(const Take *take)
{
    static const struct {
        float x, half_width, height;
    } jets[] = {{-40, 13, 30}, {38, 14, 34}, {-4, 19, 46}};
    Vec floor = camera_project(take->camera, vec(0, -60, 0));
    for (int i = 0; i < COUNT_OF(jets); i++)
        fire_draw_blaze(take->canvas, vec(floor.x + jets[i].x, floor.y, 0), jets[i].half_width,
                        jets[i].height, take->phase + 0.37F * (float)i);
}

// A column of cold fire, which hides what comes or goes and then tears upward into wisps.
static void draw_cold_column(const Take *take)
{
    enum { TONGUES = 9 };
    Tongue tongues[TONGUES];
    Vec floor = camera_project(take->camera, vec(0, -60, 0));
    float age = take->phase;
    for (int i = 0; i < TONGUES; i++) {
        float side = 2 * (float)i / (TONGUES - 1) - 1, lag = fmodf((float)i * 0.618F, 1);
        float tall = 120 * (1 - 0.4F * side * side) * fminf(0.8F + age, 1);
        float risen = tall * fminf(age * age * (0.9F + 0.7F * lag), 0.88F);
        float x = floor.x + side * (24 + 16 * age);
        tongues[i] = (Tongue){vec(x, floor.y - risen, 0),
                              vec(x + 6 * side, floor.y - tall, 0),
                              (11 - 3 * fabsf(side)) * (1 - 0.85F * age),
                              0.72F - 0.14F * fabsf(side),
                              4,
                              lag + age};
    }
    fire_draw(take->canvas, &ramp_cold_fire, tongues, TONGUES);
}

const Prop effect_props[] = {
    {"effects/flames", .overlay = draw_floor_flames, .footing = PROP_FLIES, .frames = 8},
    {"effects/spawn", .overlay = draw_cold_column, .footing = PROP_FLIES, .frames = 8},
    {"effects/needle", .animate = animate_needle, .footing = PROP_FLIES, .frames = 4},
    {"effects/rocket", sculpt_rocket, .overlay = glare_behind_rocket, .footing = PROP_FLIES,
     .frames = 8, .spin = -360, .zoom = 1.15F},
    {0},
};
