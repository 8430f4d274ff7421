#include "story/mask.h"

#include "figures/wardrobe.h"

static const Surface iron = {&ramp_steel, FINISH_METAL, .tone = 0.1F, .grain = 0.07F,
                             .grain_size = {0.7F, 0.9F, 0.7F}};

// A hole with darkness behind it.
static void pierce(Model *m, Shape hole)
{
    carve(m, hole);
    hole.size = vec_add(hole.size, vec(0.08F, 0.08F, 0.08F));
    paint(m, &surface_black, hole);
}

void sculpt_loose_mask(Model *m)
{
    static const Vec rivets[] = {
        {1.6F, 6.2F, 6.7F}, {4.3F, 5, 6}, {5.9F, -2, 5.9F}, {4.6F, -5.2F, 6.9F}, {3.5F, -8, 7.6F}};
    int etchings = m->etching_count;
    sculpt_mask(m, &iron, NULL);
    m->etching_count = etchings; // its grille is pierced instead
    add(m, capsule(vec(1, 2.3F, 8.2F), vec(5.4F, 3.5F, 5.6F), 0.4F, 0.3F));
    twin(m);
    carve(m, box(vec(0, 0, -6), vec(12, 14, 9), 0));
    for (int side = -1; side <= 1; side += 2)
        pierce(m, turned(box(vec(3.6F * side, 0.9F, 9), vec(2.3F, 1.2F, 3.6F), 0.8F), 0, 0,
                         -17.0F * side));
    for (int slot = -1; slot <= 1; slot++)
        pierce(m, box(vec(1.9F * slot, -6, 10), vec(0.45F, slot ? 1.9F : 2.3F, 2.6F), 0.4F));
    part(m, &surface_brass, 0);
    for (int i = 0; i < COUNT_OF(rivets); i++) {
        add(m, ball(rivets[i], 0.52F));
        twin(m);
    }
}

void sculpt_fist(Model *m, const Surface *glove, const Surface *sleeve)
{
    for (int finger = 0; finger < 4; finger++) {
        float y = 2.3F - 1.55F * finger, reach = 0.25F * (finger - 1) * (finger - 1);
        Vec knuckle = {2.6F, 0.9F * y, 1.7F}, joint = {reach - 0.6F, y, 2.1F};
        piece(m, glove, capsule(knuckle, joint, 0.95F, 0.8F));
        add(m, capsule(joint, vec(reach - 2, y, 0.4F), 0.8F, 0.65F));
    }
    part(m, glove, 1);
    add(m, box(vec(4.6F, 0, 0.6F), vec(2.8F, 2.9F, 1.6F), 1.4F));
    add_curve(m, vec(5.5F, 1.6F, 0), vec(2.6F, 4.4F, 0), vec(0.2F, 4, 0.6F), 1.3F, 0.75F);
    add(m, capsule(vec(6, -0.2F, 0.3F), vec(10, -1.4F, 0.5F), 2, 2));
    piece(m, glove, rounded(cone(vec(9, -1.1F, 0.5F), vec(13, -2.8F, 1), 2.4F, 3.5F), 0.4F));
    piece(m, sleeve, fluted(capsule(vec(14, -3.2F, 1), vec(44, -19, 10), 3, 5.5F), 7, 0.9F));
}
