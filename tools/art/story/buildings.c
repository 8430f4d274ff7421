#include "story/buildings.h"

#include "props/forms.h"
#include "props/materials.h"

static const Ramp ramp_ashlar = {.keys = {0x181824, 0x605850, 0xBCA880, 0xFFF0C8}};
static const Ramp ramp_lamplight = {.keys = {0xA03808, 0xF08820, 0xFFC850, 0xFFF4C0},
                                    .glows = true};

const Surface building_ashlar = {&ramp_ashlar, .grain = 0.16F, .grain_size = {6, 2.4F, 6}};
const Surface building_tiles = {&ramp_brick, .grain = 0.16F, .grain_size = {3, 1.5F, 3}};
const Surface building_lamplight = {&ramp_lamplight, .tone = -0.2F};

void sculpt_house(Model *m)
{
    Shape gable = turned(box(vec(0, 40, 0), vec(42, 19, 19), 0), 0, 45, 0);
    piece(m, &prop_linen, box(vec(0, 20, 0), vec(42, 20, 25), 0));
    add(m, gable);
    paint(m, &surface_wood, layer(19, 22));
    paint(m, &surface_wood, layer(38, 41));
    paint(m, &surface_wood, box(vec(0, 30, 0), vec(50, 40, 1.2F), 0));
    for (int bay = -2; bay <= 2; bay++) {
        paint(m, &surface_wood, box(vec(20.0F * bay, 20, 24), vec(2.2F, 20, 2.4F), 0));
        paint(m, bay % 2 ? &building_lamplight : &surface_black,
              box(vec(20.0F * bay + 10, 29, 24), vec(3, 4, 3), 0));
    }
    gable.size = vec(46, 22, 22);
    piece(m, &building_tiles, gable);
    carve(m, turned(box(vec(0, 38, 0), vec(50, 20, 20), 0), 0, 45, 0));
    trim(m, layer(37, 90));
    piece(m, &building_ashlar, box(vec(24, 64, 4), vec(4, 14, 4), 0));
}

void sculpt_belfry(Model *m)
{
    piece(m, &building_ashlar, box(vec(0, 70, 0), vec(18, 70, 18), 0));
    add(m, box(vec(0, 96, 0), vec(21, 2.5F, 21), 0));
    add(m, box(vec(0, 139, 0), vec(22, 3, 22), 0));
    for (int way = 0; way < 2; way++) {
        Space outer = step_into(m, vec(0, 0, 0), 90.0F * way, 0, 0);
        carve(m, box(vec(0, 116, 0), vec(12, 17, 40), 9));
        paint(m, &surface_black, box(vec(0, 68, 0), vec(2.4F, 9, 40), 2));
        m->space = outer;
    }
    piece(m, &prop_verdigris, upright(141, 154, 27, 14));
    add(m, upright(154, 192, 14, 0.3F));
    Space outer = step_into(m, vec(0, 130, 8), 0, 0, 24);
    part(m, &prop_gold, 2);
    add(m, capsule(vec(0, -7, 0), vec(0, -13, 0), 4.5F, 5.4F));
    add(m, upright(-21, -15, 9.4F, 5.4F));
    m->space = outer;
}

void sculpt_wall(Model *m, const Surface *surface)
{
    sculpt_masonry(m, surface, vec(0, 0, 0), vec(200, 10, 12), 15);
    piece(m, &surface_black, box(vec(0, 150, -4), vec(199, 149, 6), 0));
}

void sculpt_archway(Model *m, const Surface *stone, const Surface *opening, float radius,
                    float pier)
{
    float block = radius * 0.16F;
    piece(m, opening, facing_disc(vec(0, pier, 0), radius, 2));
    add(m, box(vec(0, pier / 2, 0), vec(radius, pier / 2, 2), 0));
    for (int wedge = -5; wedge <= 5; wedge++) {
        Space outer = step_into(m, vec(0, pier, 0), 0, 0, 17.0F * wedge);
        piece(m, stone,
              box(vec(0, radius + block, 4), vec(block, block * (wedge ? 1.4F : 1.8F), 12), 2));
        m->space = outer;
    }
    for (int side = -1; side <= 1; side += 2)
        sculpt_masonry(m, stone, vec(side * (radius + block), 0, 4),
                       vec(1.4F * block, pier / 12, 12), 6);
}
