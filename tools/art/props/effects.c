// The bosses' needle and rocket, centred in their frames.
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

const Prop effect_props[] = {
    {"effects/needle", .animate = animate_needle, .footing = PROP_FLIES, .frames = 4},
    {"effects/rocket", sculpt_rocket, .overlay = glare_behind_rocket, .footing = PROP_FLIES,
     .frames = 8, .spin = -360, .zoom = 1.15F},
    {0},
};
