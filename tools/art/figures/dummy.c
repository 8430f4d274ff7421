// The dummy: a sack of straw on a post, with a bucket for a head and a bullseye on its chest.
#include "figures/dyes.h"
#include "figures/figure.h"
#include "props/forms.h"
#include "props/materials.h"

enum { BREAK_Y = 26 }; // where the post snaps

static const Ramp ramp_sacking = {.keys = {0x20140E, 0x6C5030, 0xB89460, 0xF0DCA8}};
static const Surface sacking = {&ramp_sacking, .tone = 0.02F, .grain = 0.1F,
                                .grain_size = {1, 1, 1}};
static const Surface straw = {&ramp_brass, .tone = 0.24F, .grain = 0.2F, .grain_size = {1, 1, 1}};

// Of all that is above the break.
typedef struct {
    Vec shift;
    float yaw, pitch, roll;
    Vec bucket; // where it has flown to, if it has left the head
    float bucket_roll;
    int chaff;
} Lurch;

static const Lurch lurches[ACTION_COUNT][4] = {
    [ACTION_PAIN] = {{.yaw = 34, .pitch = -20, .roll = 15, .chaff = 16},
                     {.yaw = -30, .pitch = -16, .roll = -15, .chaff = 12}},
    [ACTION_DEATH] = {{{2, 3, 0}, 20, -16, -14, {-12, 106, 0}, 25, 30},
                      {{14, 0, 0}, 12, -14, -42, {-8, 92, 6}, 80, 22},
                      {{28, -8, 0}, 0, -24, -72, {16, 44, 18}, 160, 12},
                      {{34, -16, 4}, 56, 0, -90, {40, 9, 24}, 260, 0}},
};

static void sculpt_tuft(Model *m, Vec root, Vec direction, float spread)
{
    Space tuft = space_between(root, vec_add(root, direction), vec(0, 0, 1)), outer = m->space;
    m->space = space_within(&outer, &tuft);
    for (int i = 0; i < 11; i++) {
        float out = spread * sqrtf((float)i / 11), length = vec_length(direction);
        Vec tip = vec_around(137.5F * (float)i, out, length * (0.7F + 0.15F * (float)(i % 3)));
        piece(m, &straw, capsule(vec(tip.x * 0.4F, 0, tip.z * 0.4F), tip, 2, 0.7F));
    }
    m->space = outer;
}

static void sculpt_stand(Model *m)
{
    piece(m, &prop_planks, turned(box(vec(0, 2.5F, 0), vec(21, 2.5F, 3.5F), 0.6F), 35, 0, 0));
    piece(m, &prop_planks, turned(box(vec(0, 2.5F, 0), vec(21, 2.5F, 3.5F), 0.6F), -55, 0, 0));
    piece(m, &prop_staves, upright(0, BREAK_Y, 3.8F, 3.6F));
    add(m, cone(vec(1.5F, BREAK_Y, 0), vec(2, BREAK_Y + 6, 0), 2, 0.3F));
    piece(m, &prop_iron, upright(5, 11, 5, 4.6F));
}

static void sculpt_bullseye(Model *m, Vec middle)
{
    piece(m, &dye_linen, rounded(facing_disc(middle, 16.5F, 1.6F), 1));
    shade(m, 0.1F, ball(middle, 20));
    paint(m, &dye_scarlet, facing_disc(middle, 13.5F, 3));
    paint(m, &dye_linen, facing_disc(middle, 9.5F, 3));
    paint(m, &dye_scarlet, facing_disc(middle, 5.5F, 3));
}

static void sculpt_sack(Model *m, bool fallen)
{
    float droop = fallen ? 22 : 0;
    piece(m, &prop_staves, upright(BREAK_Y, 50, 3.6F, 3.6F));
    sculpt_tuft(m, vec(0, 44, 0), vec(0, -15, 0), 16);
    part(m, &sacking, 5);
    add(m, ellipsoid(vec(0, 64, 0), vec(17, 20, 11)));
    add(m, upright(42, 50, 10, 9));
    add(m, capsule(vec(10, 76, 0), vec(29 - droop / 2, 75 - droop, 0), 6.5F, 4.5F));
    twin(m);
    add(m, ellipsoid(vec(0, 93, 0), vec(8, 9, 8)));
    for (int i = 0; i < 6; i++)
        etch(m, &surface_black, 0.2F, vec(-2, 54 + 4 * (float)i, -10),
             vec(2, 55 + 4 * (float)i, -10));
    piece(m, &surface_leather, hoop(46, 10.5F, 1.6F));
    piece(m, &surface_leather, hoop(85, 7.5F, 1.5F));
    for (int side = 0; side < 2; side++) {
        m->space = space_mirrored(m->space);
        sculpt_tuft(m, vec(31 - droop / 2, 75 - droop * 1.1F, 0),
                    vec(12 - droop / 2, -2 - droop / 2, 0), 8);
    }
    sculpt_bullseye(m, vec(0, 64, 11.5F));
}

static void sculpt_bucket(Model *m)
{
    piece(m, &surface_steel, upright(-7, 9, 10.4F, 8));
    carve(m, upright(-9, 6, 9.2F, 7));
    paint(m, &surface_black, turned(box(vec(4, 1.5F, 9), vec(2.6F, 1.3F, 4), 0), 0, 0, -17));
    twin(m);
    paint(m, &surface_black, box(vec(0, -4, 9), vec(4, 0.7F, 4), 0));
    piece(m, &dye_iron, hoop(-7, 10.4F, 1.1F));
    add(m, hoop(8.5F, 8, 0.9F));
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    const Lurch *lurch = &lurches[scene->action][scene->frame];
    bool dying = scene->action == ACTION_DEATH;
    sculpt_stand(m);

    Space floor = step_into(m, vec_add(vec(0, BREAK_Y, 0), lurch->shift), 0, 0, lurch->roll);
    step_into(m, vec(0, 0, 0), lurch->yaw, lurch->pitch, 0);
    m->space = space_moved(m->space, vec(0, -BREAK_Y, 0));
    sculpt_sack(m, dying && scene->frame >= 2);
    for (int side = -1; side <= 1 && lurch->chaff > 0; side += 2)
        scene_spray(scene, straw.ramp, vec(0, 66, 12), vec(30 * (float)side, 86, 12), lurch->chaff);

    if (dying) {
        m->space = floor;
        step_into(m, lurch->bucket, 20, 0, lurch->bucket_roll);
    } else {
        step_into(m, vec(0, 97, 0), 0, 0, 7);
    }
    sculpt_bucket(m);
    scene->look_down = dying ? 4 * (float)scene->frame : 0;
}

const Figure figure_dummy = {.name = "dummy",
                             .sculpt = sculpt,
                             .frames = {[ACTION_STAND] = 1, [ACTION_PAIN] = 2, [ACTION_DEATH] = 4}};
