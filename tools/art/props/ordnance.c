// What the launchers and the dart thrower put in the air, and the rubble that a blast leaves.
#include "core/random.h"
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"
#include "weapons/ammunition.h"

static void draw_behind(const Take *take, const Ramp *ramp, const Tongue *tongues, int count)
{
    Canvas solid = *take->canvas;
    *take->canvas = canvas_new(solid.width, solid.height);
    fire_draw(take->canvas, ramp, tongues, count);
    canvas_paste(take->canvas, &solid, 0, 0);
    canvas_free(&solid);
}

// Flames that curl out all round a point, and turn by one place as `phase` goes from 0 to 1.
static void make_whirl(Tongue *tongues, int count, Vec centre, float radius, float phase)
{
    for (int i = 0; i < count; i++) {
        float angle = radians(360 * (2 * phase + (float)i) / (float)count);
        Vec outward = vec(sinf(angle), cosf(angle), 0);
        tongues[i] = (Tongue){.root = vec_along(centre, outward, -radius * 0.1F),
                              .tip = vec_along(centre, outward, radius * (i % 2 ? 0.72F : 1)),
                              .half_width = radius * 0.2F,
                              .heat = 0.62F,
                              .sway = radius * 0.14F};
    }
}

// Its fuse glows, so that it can be followed in the dark.
static void animate_grenade(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 25, 20, 30 + 360 * phase);
    piece(m, &prop_green_paint, ellipsoid(vec(0, 0, 0), vec(6.2F, 8, 6.2F)));
    paint(m, &prop_yellow_paint, layer(0, 3));
    piece(m, &surface_brass, upright(-7.5F, -4, 4.6F, 5.8F));
    piece(m, &surface_fire, ball(vec(0, 8, 0), 2.6F));
}

// It homes on the player, so it is always seen nearly head on.
static void animate_dart(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), -38, 116, 0);
    step_into(m, vec(0, 0, 0), 120 * phase, 0, 0);
    piece(m, &surface_brass, upright(-22, 12, 1.8F, 2.6F));
    piece(m, &prop_iron, upright(5, 9, 4, 6.5F));
    piece(m, &prop_cold_glass, upright(9, 28, 5.5F, 0.4F));
    shade(m, 0.6F, layer(0, 30));
    for (int i = 0; i < 3; i++) {
        step_into(m, vec(0, 0, 0), 120, 0, 0);
        piece(m, &prop_life_glow, bar(vec(1, -11, 0), vec(8, -23, 0), 3.2F, 1.2F));
        shade(m, 0.3F, layer(-30, 0));
    }
}

static void halo_behind_dart(const Take *take)
{
    Tongue tongues[10];
    make_whirl(tongues, COUNT_OF(tongues), camera_project(take->camera, vec(0, 0, 0)), 27,
               take->phase);
    draw_behind(take, &ramp_cold_fire, tongues, COUNT_OF(tongues));
}

// It flies away from the viewer.
static void animate_shell_rocket(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, -84, 0);
    piece(m, &prop_red_paint, ellipsoid(vec(0, 14, 0), vec(11, 20, 11)));
    piece(m, &prop_iron, upright(-14, 4, 7, 5));
    for (int i = 0; i < 4; i++) {
        Space outer = step_into(m, vec(0, 0, 0), 34 + 90 * (float)i + 44 * phase, 0, 0);
        piece(m, &surface_steel, bar(vec(4, 0, 0), vec(17, -12, 0), 4, 1.5F));
        m->space = outer;
    }
}

static void draw_exhaust(const Take *take)
{
    Vec nozzle = camera_project(take->camera, vec(0, -1.5F, 0));
    Tongue tongues[12];
    make_whirl(tongues, COUNT_OF(tongues), nozzle, 29 - 6 * take->phase, take->phase);
    draw_behind(take, &ramp_fire, tongues, COUNT_OF(tongues));
    fire_draw_burst(take->canvas, nozzle, 16 + 7 * take->phase, 6, (int)(take->phase * 2));
}

static void sculpt_rubble(Model *m)
{
    Random random = {2};
    piece(m, &prop_rock, ellipsoid(vec(0, 0, 0), vec(46, 9, 20)));
    trim(m, layer(0, 20));
    shade(m, -0.2F, layer(0, 20));
    for (int i = 0; i < 56; i++) {
        float out = sqrtf((float)i / 56),
              size = random_real(&random, 3, 7.5F) * (1.3F - 0.8F * out);
        Vec at = vec_around(137.5F * (float)i, 54 * out, size * 0.6F + 11 * (1 - out * out));
        at.z *= 0.45F;
        float yaw = random_real(&random, 0, 180), roll = random_real(&random, -35, 35);
        Shape stone = box(at, vec(size * 1.25F, size * 0.75F, size), 0.7F);
        piece(m, i % 4 ? &prop_rock : &prop_marble, turned(stone, yaw, roll / 2, roll));
        trim(m, ball(at, size * 1.45F));
        shade(m, random_real(&random, -0.14F, 0.04F), layer(-9, 40));
    }
}

const Prop ordnance_props[] = {
    {"effects/grenade", .animate = animate_grenade, .footing = PROP_FLIES, .frames = 4},
    {"effects/dart", .animate = animate_dart, .overlay = halo_behind_dart, .footing = PROP_FLIES,
     .frames = 4},
    {"effects/shell-rocket", .animate = animate_shell_rocket, .overlay = draw_exhaust,
     .footing = PROP_FLIES, .frames = 2},
    {"effects/rubble", sculpt_rubble, .pitch = 14},
    {0},
};
