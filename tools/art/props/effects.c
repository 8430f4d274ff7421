// Projectiles, smoke and blasts, centred in their frames.
#include "core/random.h"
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

static void draw_fireball(const Take *take)
{
    enum { TONGUES = 14 };
    Vec centre = camera_project(take->camera, vec(0, 0, 0));
    Tongue tongues[TONGUES];
    for (int i = 0; i < TONGUES; i++) {
        float angle = radians(360 * ((float)i + take->phase) / TONGUES);
        Vec outward = vec(sinf(angle), cosf(angle), 0);
        float reach = 24 - 6 * outward.y + 3 * sinf((float)i * 2.4F + take->phase * 6);
        Vec tip = vec_add(vec_along(centre, outward, reach), vec(0, -4, 0));
        tongues[i] = (Tongue){vec_along(centre, outward, -4), tip, 8.5F, 0.62F, 4,
                              0.3F * (float)i + take->phase};
    }
    fire_draw(take->canvas, &ramp_fire, tongues, TONGUES);
}

typedef struct {
    int puffs;
    float inner, outer; // distances from the middle
    float size, tone;
} Cloud;

static void sculpt_cloud(Model *m, const Surface *surface, Cloud cloud)
{
    Random random = {11};
    part(m, surface, cloud.size * 0.22F);
    for (int i = 0; i < cloud.puffs; i++) {
        float share = sqrtf((float)i / (float)cloud.puffs);
        float out = cloud.inner + (cloud.outer - cloud.inner) * share;
        Vec at = vec(out * sinf(2.4F * (float)i), out * cosf(2.4F * (float)i),
                     (1 - share) * cloud.outer * 0.7F);
        add(m, ball(at, cloud.size * random_real(&random, 0.7F, 1.2F) * (1.2F - 0.4F * share)));
    }
    shade(m, cloud.tone, layer(-99, 99));
}

static void animate_smoke(Model *m, float phase)
{
    static const Cloud stages[] = {{7, 0, 6, 5, 0.16F},
                                   {14, 0, 11, 6, 0.12F},
                                   {20, 7, 15, 4.6F, 0.12F},
                                   {13, 14, 18, 2.6F, 0.05F}};
    sculpt_cloud(m, &prop_smoke, stages[(int)(phase * 4)]);
}

static void animate_explosion(Model *m, float phase)
{
    static const Cloud fire[] = {
        {10, 0, 15, 9, 0.15F}, {26, 0, 35, 12, -0.22F}, {30, 0, 34, 8, -0.52F}};
    static const Cloud smoke[] = {{0}, {22, 36, 42, 9, -0.3F}, {40, 16, 46, 10, -0.3F}};
    static const Surface flame = {&ramp_fire, .grain = 0.16F, .grain_size = {4, 4, 4}};
    int stage = (int)(phase * 3 + 0.5F);
    sculpt_cloud(m, &flame, fire[stage]);
    shade(m, 0.16F, facing_disc(vec(0, 0, 0), 28, 99));
    shade(m, 0.2F, facing_disc(vec(0, 0, 0), 16, 99));
    if (smoke[stage].puffs > 0) {
        step_into(m, vec(0, 1, stage == 1 ? -28 : -8), 0, 0, 20);
        sculpt_cloud(m, &prop_smoke, smoke[stage]);
    }
}

static void draw_blast_sparks(const Take *take)
{
    Vec centre = camera_project(take->camera, vec(0, 0, 0));
    if (take->phase == 0) {
        fire_draw_burst(take->canvas, centre, 48, 9, 3);
        return;
    }
    for (int i = 0; i < 6; i++) {
        Vec outward = vec(sinf((float)i * 1.05F), cosf((float)i * 1.05F), 0);
        stamp_spray(take->canvas, &ramp_fire, vec_along(centre, outward, 30),
                    vec_along(centre, outward, 53), 3, i + (int)(take->phase * 30));
    }
}

const Prop effect_props[] = {
    {"effects/needle", .animate = animate_needle, .footing = PROP_FLIES, .frames = 4},
    {"effects/rocket", sculpt_rocket, .overlay = glare_behind_rocket, .footing = PROP_FLIES,
     .frames = 8, .spin = -360, .zoom = 1.15F},
    {"effects/fireball", .overlay = draw_fireball, .footing = PROP_FLIES, .frames = 2},
    {"effects/smoke", .animate = animate_smoke, .footing = PROP_FLIES, .frames = 4},
    {"effects/explosion", .animate = animate_explosion, .overlay = draw_blast_sparks,
     .footing = PROP_FLIES, .frames = 3},
    {0},
};
