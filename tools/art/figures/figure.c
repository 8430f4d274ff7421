#include "figures/figure.h"

static void queue(Scene *scene, Stamp stamp)
{
    assert(scene->stamp_count < SCENE_MAX_STAMPS);
    stamp.from = space_point(&scene->model->space, stamp.from);
    stamp.to = space_point(&scene->model->space, stamp.to);
    scene->stamps[scene->stamp_count++] = stamp;
}

void scene_glare(Scene *scene, const Ramp *ramp, Vec centre, float radius)
{
    queue(scene, (Stamp){.ramp = ramp, .from = centre, .radius = radius});
    lamp(scene->model, centre, 0.45F, 90);
}

void scene_flash(Scene *scene, Vec centre, float radius)
{
    scene_glare(scene, &ramp_fire, centre, radius);
}

void scene_spray(Scene *scene, const Ramp *ramp, Vec from, Vec to, int drops)
{
    queue(scene, (Stamp){.ramp = ramp, .from = from, .to = to, .drops = drops});
}

void scene_grit(Scene *scene, const Ramp *ramp, float reach)
{
    scene->model->space = space_turned(space_at(vec(0, 0, 0)), scene->swivel, 0, 0);
    for (int side = -1; side <= 1; side += 2) {
        float x = reach * (float)side;
        scene_spray(scene, ramp, vec(x * 0.6F, 4, 0), vec(x * 0.85F, 34, 0), 26);
    }
}

void scene_pool(Scene *scene, const Surface *surface, Vec centre, float radius)
{
    Model *m = scene->model;
    m->space = space_scaled(space_at(vec(centre.x, 0, centre.z)), radius / 20);
    part(m, surface, 1);
    add(m, ellipsoid(vec(0, 0, 0), vec(20, 1.2F, 13)));
    add(m, ellipsoid(vec(-14, 0, 7), vec(11, 1.1F, 7)));
    add(m, ellipsoid(vec(17, 0, 6), vec(12, 1.1F, 6)));
}

void keep_above_floor(Model *model)
{
    Space before = model->space;
    model->space = space_at(vec(0, 0, 0));
    trim(model, box(vec(0, 200, 0), vec(200, 200, 200), 0));
    model->space = before;
}
