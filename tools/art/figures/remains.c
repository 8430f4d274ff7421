#include "figures/remains.h"

#include "core/random.h"
#include "figures/dyes.h"
#include "figures/flame.h"
#include "figures/gear.h"

enum { STAGE_LANDED = 3 };

static const Ramp ramp_ash = {.keys = {0x08060A, 0x201C20, 0x4C4648, 0x989088}};
static const Surface ash = {&ramp_ash, .tone = -0.06F, .grain = 0.3F, .grain_size = {2, 2, 2}};
static const Surface soot = {&ramp_ash, .tone = -0.42F, .grain = 0.15F, .grain_size = {3, 3, 3}};
static const Surface cinder = {&ramp_fire, .tone = -0.5F, .grain = 0.4F, .grain_size = {2, 2, 2}};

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

static void burn(Scene *scene, Space chest)
{
    static const float reaches[STAGE_LANDED] = {6, 11, 21};
    static const Vec spots[] = {{0, 10, 8}, {-9, 1, 7}, {8, 17, 4}};
    Model *m = scene->model;
    m->space = chest;
    for (int i = 0, count = m->part_count; i < count; i++) {
        if (scene->spared[i])
            continue;
        if (scene->stage < STAGE_LANDED) {
            reopen(m, i);
            for (int spot = 0; spot < COUNT_OF(spots); spot++)
                paint(m, &cinder, ball(spots[spot], reaches[scene->stage] + 1.6F));
            for (int spot = 0; spot < COUNT_OF(spots); spot++)
                paint(m, &ash, ball(spots[spot], reaches[scene->stage]));
        }
        m->parts[i].stroke_count = 0;
        m->parts[i].bounds.radius = 0;
    }
    if (scene->stage == 0)
        scene_flash(scene, spots[0], 19);
    else if (scene->stage < STAGE_LANDED)
        scene_spray(scene, &ramp_fire, spots[0], vec(6, 16, 40), 22);
}

static void sculpt_scraps(Scene *scene, Space chest, Remains remains)
{
    static const Landing landings[] = {
        {{{-44, 2, 0}, {20, -60, 20}}, 50, 80},   {{{47, 2, 22}, {-30, -70, 0}}, 16, -70},
        {{{16, 3, 24}, {-15, -50, -30}}, 60, 60}, {{{-30, 3, -18}, {0, -40, 50}}, 70, -90},
        {{{-5, 10, 6}, {10, -45, 70}}, 30, 40},   {{{24, 3, -14}, {0, -50, -60}}, 4, 100},
    };
    Model *m = scene->model;
    for (int i = 0; scene->stage > 0 && i < COUNT_OF(landings); i++) {
        m->space = gear_space(scene, chest, &landings[i]);
        if (i % 2 == 0) {
            piece(m, remains.plate, hollowed(ellipsoid(vec(0, 0, -3), vec(8, 7, 6)), 1.6F));
            trim(m, turned(box(vec(0, 0, 4), vec(7, 5.5F, 6), 0), 0, 0, 20));
        } else {
            piece(m, remains.cloth,
                  squashed(fluted(cone(vec(0, -6, 0), vec(0, 7, 0), 2, 7), 7, 1.2F), 0.4F));
        }
        carve(m, turned(box(vec(3, 7, 0), vec(3, 3, 9), 0), 0, 0, 45));
        paint(m, &soot, ball(vec(4, 6, 0), 4.4F));
        keep_above_floor(m);
    }
}

static void sculpt_boot(Scene *scene, Space chest, const Surface *leather)
{
    static const Landing landing = {{{13, 4, 6}, {62, -6, 8}}, .arc = 10, .spin = 120};
    Model *m = scene->model;
    m->space = gear_space(scene, chest, &landing);
    part(m, leather, 1.5F);
    add(m, cone(vec(0, -3, 0), vec(0, 15, 0), 3.6F, 5.4F));
    add(m, capsule(vec(0, -0.5F, 0), vec(0, -1, 8), 3.8F, 3.2F));
    carve(m, cone(vec(0, 8, 0), vec(0, 16, 0), 3, 4.2F));
    paint(m, &soot, ball(vec(0, 13, 0), 4.4F));
}

static void sculpt_heap(Scene *scene, const Surface *cloth)
{
    Model *m = scene->model;
    Random random = {7};
    scene_pool(scene, &soot, vec(0, 0, 4), 33);
    m->space = space_at(vec(0, 0, 0));
    part(m, &ash, 4);
    add(m, ellipsoid(vec(-3, 0, 0), vec(20, 10, 14)));
    add(m, ellipsoid(vec(16, 0, 2), vec(15, 5, 10)));
    add(m, ellipsoid(vec(-24, 0, -2), vec(12, 4, 9)));
    paint(m, cloth, turned(ellipsoid(vec(-17, 4, 6), vec(10, 5, 7)), 20, 0, 0));
    for (int i = 0; i < 12; i++) {
        float x = random_real(&random, -26, 26), z = random_real(&random, 0, 13);
        paint(m, &cinder, cylinder(vec(x, 0, z), vec(x, 14, z), 0.8F + 0.4F * (float)(i % 3)));
    }
    keep_above_floor(m);
}

void raise_dust(Scene *scene, const Surface *dust, float reach)
{
    Model *m = scene->model;
    m->space = space_turned(space_at(vec(0, 0, 0)), scene->swivel, 0, 0);
    for (int side = 0; side < SIDES; side++) {
        m->space = space_mirrored(m->space);
        part(m, dust, 1);
        for (int puff = 0; puff < 4; puff++) {
            float along = (float)puff / 3, rise = (float)((puff + side) % 2);
            add(m, ball(vec(reach * (0.55F + 0.45F * along), 4 + 7 * along + 4 * rise, -14),
                        7 - 3 * along));
        }
    }
}

void leave_remains(Scene *scene, Space chest, Remains remains)
{
    if (scene->fall != FALL_BLAST)
        return;
    burn(scene, chest);
    sculpt_scraps(scene, chest, remains);
    if (scene->stage < STAGE_LANDED)
        return;
    if (remains.boot)
        sculpt_boot(scene, chest, remains.boot);
    sculpt_heap(scene, remains.cloth);
    if (scene->stage == STAGE_LANDED) {
        scene_spray(scene, &ramp_fire, vec(0, 6, 0), vec(0, 56, 0), 30);
        sculpt_flame(scene->model, &surface_fire, vec(-2, 9, 0), 10, 32, 0.2F);
        raise_dust(scene, &dye_smoke, 44);
    }
}
