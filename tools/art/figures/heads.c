#include "figures/heads.h"

#include "figures/dyes.h"
#include "figures/gear.h"

void paint_eyes(Model *m, const Surface *eyes, Vec left_eye)
{
    paint(m, &surface_black, turned(box(left_eye, vec(2.7F, 1.6F, 5), 0.8F), 0, 0, -17));
    twin(m);
    if (!eyes)
        return;
    paint(m, eyes, turned(box(left_eye, vec(1.4F, 0.7F, 5), 0), 0, 0, -17));
    twin(m);
}

void sculpt_mask(Model *m, const Surface *iron, const Surface *eyes)
{
    part(m, iron, 2);
    add(m, ellipsoid(vec(0, 0.5F, 2.6F), vec(6.9F, 7.5F, 6.6F)));
    add(m, rounded(cone(vec(0, -1, 3.6F), vec(0, -9.5F, 5), 6.2F, 4.2F), 1.5F));
    add(m, capsule(vec(0, 2, 8.6F), vec(0, -1.8F, 9.4F), 0.6F, 1));
    paint_eyes(m, eyes, vec(3.6F, 0.9F, 7));
    for (int slot = -1; slot <= 1; slot++) {
        float x = (float)slot * 2 / m->space.scale;
        etch(m, &surface_black, 0.1F, vec(x, -4.4F, 9.2F), vec(x, -7.6F, 9.2F));
    }
}

void sculpt_helmet(Model *m, const Surface *surface, float neck_radius)
{
    part(m, surface, 1);
    add(m, ellipsoid(vec(0, 3, 0), vec(8.8F, 8.6F, 9.4F)));
    add(m, rounded(cone(vec(0, 3, -0.5F), vec(0, -8, -1), 8.6F, neck_radius), 1));
    carve(m, box(vec(0, -6.4F, 10), vec(6.8F, 10, 8), 1.5F));
    carve(m, box(vec(0, -6.4F, 11), vec(14, 10, 7), 1.5F));
}

void sculpt_bare_face(Model *m)
{
    part(m, &dye_skin, 1.5F);
    add(m, ellipsoid(vec(0, 1, 1), vec(6.6F, 7.8F, 7)));
    add(m, capsule(vec(0, -3, 3), vec(0, -6, 4), 4.6F, 3.4F));
    add(m, capsule(vec(0, 1, 7.6F), vec(0, -1.4F, 8.6F), 0.8F, 1.2F));
    add(m, capsule(vec(0, -4, -1), vec(0, -11, -1), 3.6F, 4));
    paint(m, &surface_wood, ellipsoid(vec(0, 6, -3), vec(10, 7, 9.5F)));
    paint(m, &surface_black, ellipsoid(vec(0, -4.6F, 8), vec(2, 1.7F, 3)));
    paint(m, &surface_black, box(vec(3, 1.4F, 7), vec(1.4F, 0.7F, 3), 0));
    twin(m);
}

void wear_mask(const Body *body, const Surface *iron, const Surface *eyes)
{
    Scene *scene = body->scene;
    if (scene->fall == FALL_BLAST) {
        scene->model->space = body->head;
        sculpt_bare_face(scene->model);
        int first = gear_begin(scene, body->head, &landing_mask);
        sculpt_mask(scene->model, iron, scene->stage < 2 ? eyes : NULL);
        gear_end(scene, first);
        return;
    }
    body->scene->model->space = body->head;
    sculpt_mask(body->scene->model, iron, body->dead ? NULL : eyes);
}

void wear_headgear(const Body *body, void (*sculpt)(const Body *body))
{
    Scene *scene = body->scene;
    int first = gear_begin(scene, body->head, &landing_helmet);
    sculpt(body);
    if (scene->fall == FALL_BLAST) // the hollow where the head was
        piece(scene->model, &surface_black, box(vec(0, -2, 2), vec(6.4F, 5.6F, 1), 1));
    gear_end(scene, first);
}
