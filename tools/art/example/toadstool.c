// The toadstool: a spotted cap on a stalk that is mostly mouth. It hops, and has no back to show.
#include "example/example.h"
#include "figures/dyes.h"
#include "figures/figure.h"

static const Ramp ramp_flesh = {.keys = {0x201820, 0x70604C, 0xC8B890, 0xFFF8DC}};
static const Surface flesh = {&ramp_flesh, FINISH_CLOTH, .grain = 0.14F,
                              .grain_size = {1.5F, 9, 1.5F}};
static const Surface cap = {&ramp_scarlet, FINISH_ENAMEL};
static const Surface spot = {&ramp_linen, .tone = 0.25F};
static const Surface tooth = {&ramp_linen, .tone = 0.6F, .prominence = 1, .unshadowed = true};

typedef struct {
    float hop, sway, nod; // pixels, degrees, degrees
    float stalk;          // its height
    float gape;
    float stride;
    int drops;
} Stance;

static const Stance walk[WALK_STEPS] = {{0, -8, 0, 44, 4, 1, 0},
                                        {7, 0, -4, 50, 6, 0, 0},
                                        {0, 8, 0, 44, 4, -1, 0},
                                        {7, 0, -4, 50, 6, 0, 0}};
static const Stance attack[] = {
    {0, 0, 10, 36, 3, 0, 0}, {14, 0, -14, 56, 13, 0, 0}, {3, 5, 4, 46, 2, 0, 0}};
static const Stance death[] = {{6, 14, -16, 50, 10, 1, 22},
                               {0, 20, -4, 34, 7, 0, 14},
                               {0, 14, 8, 18, 3, 0, 6},
                               {0, 8, 10, 6, 0, 0, 0}};

static void sculpt_stalk(Model *m, const Stance *stance)
{
    float mouth = stance->stalk * 0.42F, eyes = stance->stalk * 0.74F;
    part(m, &flesh, 4);
    add(m, capsule(vec(0, 14, 0), vec(0, stance->stalk + 6, 0), 19, 15));
    if (stance->gape == 0)
        return;
    carve(m, ellipsoid(vec(0, mouth, 17), vec(12, stance->gape, 7)));
    paint(m, &surface_black, ellipsoid(vec(0, mouth, 15), vec(12, stance->gape + 0.5F, 8)));
    paint(m, &surface_black, turned(ellipsoid(vec(7, eyes, 15), vec(6, 3.6F, 7)), 0, 0, -22));
    twin(m);
    paint(m, &glow_venom, ellipsoid(vec(6.5F, eyes - 0.4F, 15), vec(2.6F, 2, 7)));
    twin(m);
    part(m, &tooth, 0);
    for (int i = -2; i <= 2; i++) {
        Vec root = vec(4.2F * (float)i, mouth + stance->gape * (1 - 0.07F * (float)(i * i)),
                       17.5F - 0.6F * (float)(i * i));
        add(m, capsule(root, vec_add(root, vec(0, i % 2 ? -3 : -4.6F, 0)), 1.5F, 0.4F));
    }
}

static void sculpt_cap(Model *m)
{
    piece(m, &cap, ellipsoid(vec(0, 0, 0), vec(38, 26, 36)));
    carve(m, box(vec(0, -20, 0), vec(50, 20, 50), 0));
    for (int i = 0; i < 14; i++) {
        float rise = radians(i % 2 ? 16.0F : 46.0F);
        paint(m, &spot,
              ball(vec_around(26 * (float)i, 37 * cosf(rise), 26 * sinf(rise)),
                   4.5F + (float)(i % 3)));
    }
    piece(m, &flesh, fluted(cone(vec(0, -5, 0), vec(0, 0.5F, 0), 16, 34), 28, 1.2F));
}

static void sculpt(Scene *scene)
{
    static const Stance *const stances[ACTION_COUNT] = {
        [ACTION_WALK] = walk, [ACTION_ATTACK] = attack, [ACTION_DEATH] = death};
    const Stance *stance = &stances[scene->action][scene->frame];
    Model *m = scene->model;
    for (int side = -1; side <= 1 && stance->gape > 0; side += 2) {
        float lift = stance->hop + greater(5 * stance->stride * (float)side, 0);
        piece(m, &flesh, ellipsoid(vec(14 * (float)side, 5 + lift, 8), vec(9, 5, 12)));
    }
    Space body = space_turned(space_at(vec(0, stance->hop + 5, 0)), 0, stance->nod, stance->sway);
    m->space = body;
    if (stance->gape > 0)
        sculpt_stalk(m, stance);
    scene_spray(scene, &ramp_venom, vec(0, stance->stalk, 16), vec(-26, stance->stalk + 34, 16),
                stance->drops);
    m->space = space_turned(space_moved(body, vec(0, stance->stalk, 0)), 0, -8, stance->sway / 2);
    sculpt_cap(m);
    m->space = space_at(vec(0, 0, 0));
    scene->look_down = stance->gape > 0 ? 0 : 10;
}

bool toadstool_make(Order *order, Error *error)
{
    static const Figure toadstool = {.name = "toadstool",
                                     .sculpt = sculpt,
                                     .frames = BOSS_FRAMES(COUNT_OF(attack), COUNT_OF(death))};
    return figure_make(order, &toadstool, error);
}
