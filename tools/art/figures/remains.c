#include "figures/remains.h"

#include "core/random.h"
#include "figures/dyes.h"
#include "figures/flame.h"
#include "figures/gear.h"

enum { STAGE_LANDING = 3, STAGE_ASH };

static const Ramp ramp_ash = {.keys = {0x08060A, 0x201C20, 0x4C4648, 0x989088}};
static const Surface ash = {&ramp_ash, .tone = -0.06F, .grain = 0.3F, .grain_size = {2, 2, 2}};
static const Surface soot = {&ramp_ash, .tone = -0.42F, .grain = 0.15F, .grain_size = {3, 3, 3}};
static const Surface cinder = {&ramp_fire, .tone = -0.42F, .grain = 0.4F, .grain_size = {2, 2, 2}};

// Only the latest part can be painted, so this makes a copy of one the latest.
static void reopen(Model *m, int index)
{
    Part old = m->parts[index];
    assert(m->stroke_count + old.stroke_count <= MODEL_MAX_STROKES);
    part(m, old.surface, 0);
    Part *copy = &m->parts[m->part_count - 1];
    *copy = old;
    copy->first_stroke = m->stroke_count;
    for (int i = 0; i < old.stroke_count; i++)
        m->strokes[m->stroke_count++] = m->strokes[old.first_stroke + i];
}

// The char spreads from a few spots on the chest, behind a glowing edge.
static void scorch(Model *m, int stage)
{
    static const float reaches[STAGE_ASH] = {6, 9, 16, 32};
    static const Vec spots[] = {{0, 10, 8}, {-9, 1, 7}, {8, 17, 4}};
    for (int spot = 0; spot < COUNT_OF(spots); spot++)
        paint(m, &cinder, ball(spots[spot], reaches[stage] + 1.8F));
    for (int spot = 0; spot < COUNT_OF(spots); spot++)
        paint(m, &ash, ball(spots[spot], reaches[stage]));
    if (stage >= 2)
        paint(m, &cinder, hollowed(ball(spots[0], reaches[stage] * 0.55F), 1.8F));
}

static void burn(Scene *scene, Space chest)
{
    Model *m = scene->model;
    m->space = chest;
    for (int i = 0, count = m->part_count; i < count; i++) {
        if (scene->spared[i])
            continue;
        if (scene->stage < STAGE_ASH) {
            reopen(m, i);
            scorch(m, scene->stage);
            keep_above_floor(m);
        }
        m->parts[i].stroke_count = 0;
        m->parts[i].bounds.radius = 0;
    }
    if (scene->stage == 0)
        scene_flash(scene, vec(0, 10, 8), 19);
    else if (scene->stage < STAGE_ASH)
        scene_spray(scene, &ramp_fire, vec(0, 10, 8), vec(6, 16, 48), 26);
}

static void sculpt_blaze(Scene *scene)
{
    Model *m = scene->model;
    scene_pool(scene, &soot, vec(0, 0, 4), 30);
    m->space = space_at(vec(0, 0, -14));
    sculpt_flame(m, &surface_fire, vec(-8, 14, 0), 11, 40, 0.2F);
    sculpt_flame(m, &glow_ember, vec(-29, 10, 0), 7, 24, 0.6F);
    sculpt_flame(m, &glow_ember, vec(14, 10, 0), 8, 30, 0.9F);
}

static void sculpt_scraps(Scene *scene, Space chest, Remains remains)
{
    static const Landing landings[] = {
        {{{-50, 2, 22}, {20, -60, 20}}, 66, 80},
        {{{52, 1, 22}, {-30, -80, 70}}, 62, -70},
        {{{24, 2, 24}, {-15, -60, -30}}, 84, 60},
        {{{-24, 1, -20}, {0, -75, 60}}, 92, -90},
    };
    Model *m = scene->model;
    for (int i = 0; scene->stage > 0 && i < COUNT_OF(landings); i++) {
        m->space = space_scaled(gear_space(scene, chest, &landings[i]), 0.9F);
        if (i % 2 == 0) {
            piece(m, remains.plate, hollowed(ellipsoid(vec(0, 0, -3), vec(8, 7, 6)), 1.6F));
            trim(m, turned(box(vec(0, 0, 4), vec(7, 5.5F, 6), 0), 0, 0, 20));
        } else {
            piece(m, remains.cloth,
                  squashed(fluted(cone(vec(0, -6, 0), vec(0, 7, 0), 2, 7), 7, 1.2F), 0.4F));
        }
        carve(m, turned(box(vec(3, 7, 0), vec(3, 3, 9), 0), 0, 0, 45));
        paint(m, &cinder, ball(vec(4, 6, 0), 4.4F));
    }
}

static void sculpt_boot(Scene *scene, Space chest, const Surface *leather)
{
    static const Landing landing = {{{-41, 5, -8}, {-78, 0, -6}}, .peak = 50, .spin = 120};
    Model *m = scene->model;
    m->space = gear_space(scene, chest, &landing);
    part(m, leather, 1.5F);
    add(m, cone(vec(0, -3, 0), vec(0, 15, 0), 3.6F, 5.4F));
    add(m, capsule(vec(0, -0.5F, 0), vec(0, -1, 8), 3.8F, 3.2F));
    carve(m, cone(vec(0, 8, 0), vec(0, 16, 0), 3, 4.2F));
    paint(m, &soot, ball(vec(0, 13, 0), 4.4F));
}

// Its coals glow, which tells it from a body even across a dark hall.
static void sculpt_heap(Scene *scene)
{
    Model *m = scene->model;
    Random random = {7};
    scene_pool(scene, &soot, vec(0, 0, 8), 30);
    m->space = space_at(vec(-3, 0, 6));
    piece(m, &cinder, ellipsoid(vec(0, 0, 0), vec(21, 13, 12)));
    keep_above_floor(m);
    for (int i = 0; i < 20; i++) {
        float out = sqrtf(((float)i + 0.5F) / 20), size = random_real(&random, 2.6F, 4);
        Vec at = vec_around(137.5F * (float)i, out, 0);
        at = vec(at.x * 22, 1 + 13 * sqrtf(1 - out * out) * (1 - 0.3F * out), at.z * 13);
        float tilt = random_real(&random, 0, 90);
        piece(m, &ash, turned(box(at, vec(size * 1.2F, size * 0.7F, size), 1), 3 * tilt, tilt, 0));
    }
}

void leave_remains(Scene *scene, Space chest, Remains remains)
{
    if (scene->fall != FALL_BLAST)
        return;
    burn(scene, chest);
    sculpt_scraps(scene, chest, remains);
    if (scene->stage == STAGE_LANDING)
        sculpt_blaze(scene);
    if (scene->stage < STAGE_ASH)
        return;
    if (remains.boot)
        sculpt_boot(scene, chest, remains.boot);
    sculpt_heap(scene);
}
