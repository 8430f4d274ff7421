// The furniture of halls and barracks.
#include "props/forms.h"
#include "props/prop.h"

static void sculpt_pillar(Model *m)
{
    piece(m, &prop_marble, upright(14, 114, 15.5F, 14));
    for (int i = -3; i <= 3; i++) {
        float angle = 26 * (float)i;
        carve(m, capsule(vec_around(angle, 16, 24), vec_around(angle, 14.8F, 104), 2.3F, 2.1F));
    }
    shade(m, -0.2F, layer(48, 49));
    shade(m, -0.2F, layer(80, 81));
    for (int end = 0; end < 2; end++) {
        piece(m, &prop_marble, box(vec(0, 4, 0), vec(22, 4, 22), 1.2F));
        shade(m, 0.08F, layer(0, 9));
        piece(m, &prop_marble, hoop(11, 17, 3.5F));
        piece(m, &surface_brass, hoop(17, 15, 1.6F));
        step_into(m, vec(0, 128, 0), 0, 0, 180);
    }
}

// One side of a suit of plate.
static void sculpt_armour_side(Model *m)
{
    piece(m, &surface_steel, capsule(vec(7, 10, 0), vec(8.5F, 9, 9), 4, 2.5F));
    piece(m, &surface_steel, capsule(vec(7, 13, 0), vec(7, 28, 0), 3.4F, 4.8F));
    piece(m, &surface_steel, capsule(vec(7, 35, 0), vec(6, 52, 0), 4.6F, 6.2F));
    piece(m, &surface_brass, ball(vec(7, 32, 2.5F), 3.8F));
    piece(m, &surface_steel, capsule(vec(16, 79, 0), vec(18, 67, 2), 4, 3.6F));
    piece(m, &surface_brass, ball(vec(18, 66, 2), 4));
    piece(m, &surface_steel, capsule(vec(17, 65, 4), vec(7, 62, 12), 3.2F, 4));
    piece(m, &prop_iron, ball(vec(3, 62, 14), 3.6F));
    for (int i = 0; i < 2; i++) {
        float n = (float)i;
        piece(m, &surface_steel,
              turned(ellipsoid(vec(17 - 2 * n, 78 + 4 * n, 0), vec(6 + 1.5F * n, 4.5F, 7)), 0, 0,
                     25));
    }
}

static void sculpt_armour(Model *m)
{
    piece(m, &prop_rock, box(vec(0, 3, 3), vec(19, 3, 14), 1));
    for (int side = 0; side < 2; side++) {
        sculpt_armour_side(m);
        m->space = space_mirrored(m->space);
    }
    for (int i = 0; i < 3; i++) {
        float n = (float)i;
        piece(m, &surface_steel,
              squashed(upright(47 + 4 * n, 53 + 4 * n, 14.5F - 1.5F * n, 12 - 1.5F * n), 0.72F));
    }
    piece(m, &surface_steel, squashed(capsule(vec(0, 65, 0), vec(0, 75, 0), 9, 12), 0.78F));
    piece(m, &surface_brass, hoop(86, 5, 1.8F));
    piece(m, &surface_steel, capsule(vec(0, 92, 0), vec(0, 97, 0), 7, 7.2F));
    paint(m, &surface_black, box(vec(0, 96, 7), vec(6, 1.1F, 5), 0));
    paint(m, &surface_black, box(vec(0, 92, 7), vec(1, 4, 5), 0));
    part(m, &prop_velvet, 1);
    add_curve(m, vec(0, 104, 0), vec(2, 117, -2), vec(11, 104, -6), 2, 3.5F);

    piece(m, &prop_silver, squashed(cone(vec(0, 54, 15), vec(0, 6, 15), 3, 1.4F), 0.4F));
    piece(m, &surface_brass, capsule(vec(-8, 55, 15), vec(8, 55, 15), 1.5F, 1.5F));
    add(m, ball(vec(0, 67.5F, 15), 2.4F));
}

static void sculpt_tankard(Model *m, Vec at)
{
    Space outer = step_into(m, at, 0, 0, 0);
    piece(m, &surface_steel, upright(0, 9, 4, 3.4F));
    add(m, facing_ring(vec(4, 4.5F, 0), 2.6F, 0.9F));
    paint(m, &surface_black, upright(8.6F, 10, 2.4F, 2.4F));
    m->space = outer;
}

static void sculpt_bottle(Model *m, Vec at)
{
    Space outer = step_into(m, at, 0, 0, 0);
    lathe(m, &prop_green_paint, (Station[]){{3.6F, 0}, {3.6F, 10}, {1.4F, 14}, {1.4F, 19}, {0, 0}});
    paint(m, &prop_bone, layer(3, 8));
    m->space = outer;
}

static void sculpt_turned_leg(Model *m, Vec at, float height)
{
    Space outer = step_into(m, at, 0, 0, 0);
    lathe(m, &prop_staves,
          (Station[]){{2.8F, 0},
                      {1.8F, 4},
                      {3.6F, height * 0.6F},
                      {2, height * 0.72F},
                      {3.2F, height * 0.8F},
                      {3.2F, height},
                      {0, 0}});
    m->space = outer;
}

static void sculpt_table_top(Model *m, float half_length)
{
    for (int i = 0; i < 4; i++)
        sculpt_turned_leg(m, vec((half_length - 6) * (i % 2 ? 1 : -1), 0, i / 2 ? 14 : -14), 36);
    piece(m, &prop_planks, box(vec(0, 33, 0), vec(half_length - 5, 3, 15), 0));
    for (int i = 0; i < 4; i++)
        piece(m, &prop_planks, box(vec(0, 38, 10 * (float)i - 15), vec(half_length, 2, 4.9F), 1));
}

static void sculpt_table(Model *m)
{
    sculpt_table_top(m, 33);
    sculpt_bottle(m, vec(-16, 40, -5));
    sculpt_tankard(m, vec(-4, 40, 7));
    piece(m, &prop_bone, turned(box(vec(17, 40.4F, 3), vec(9, 0.5F, 11), 0), 15, 0, 0));
    paint(m, &prop_velvet, ball(vec(18, 41, 7), 2.5F));
}

static void sculpt_chair(Model *m)
{
    piece(m, &prop_staves, box(vec(9, 30, -9), vec(1.8F, 30, 1.8F), 0.8F));
    twin(m);
    piece(m, &prop_staves, box(vec(9, 11, 9), vec(1.8F, 11, 1.8F), 0.8F));
    twin(m);
    piece(m, &prop_planks, box(vec(0, 21, 0), vec(11, 1.8F, 11), 0.8F));
    add(m, box(vec(0, 55, -9), vec(9, 2.5F, 1.5F), 0.8F));
    piece(m, &prop_velvet, box(vec(0, 24, 1), vec(9.5F, 2, 9.5F), 2));
    add(m, box(vec(0, 42, -8.5F), vec(7.5F, 10, 2), 2));
}

static void sculpt_dining_table(Model *m)
{
    sculpt_table_top(m, 32);
    piece(m, &prop_velvet, box(vec(0, 32, 0), vec(11, 8.6F, 20.6F), 1));
    paint(m, &surface_brass, layer(24, 26.5F));
    sculpt_bottle(m, vec(2, 40.5F, -4));
    sculpt_tankard(m, vec(-15, 40, -8));
    for (int side = 0; side < 2; side++) {
        piece(m, &prop_china, cone(vec(22, 40, 4), vec(22, 41.5F, 4), 5, 7.5F));
        Space outer = step_into(m, vec(42, 0, 0), -62, 0, 0);
        sculpt_chair(m);
        m->space = space_mirrored(outer);
    }
}

static void sculpt_barrel(Model *m)
{
    Shape belly = ellipsoid(vec(0, 29, 0), vec(22, 52, 22));
    piece(m, &prop_staves, belly);
    trim(m, layer(0, 58));
    carve(m, upright(55, 60, 16, 16));
    for (int i = 0; i < 7; i++) {
        float angle = 180 * (float)i / 7 + 8;
        shade(m, -0.3F, turned(box(vec(0, 27, 0), vec(0.55F, 27, 30), 0), angle, 0, 0));
    }
    for (int i = 0; i < 4; i++) {
        static const Station bands[] = {{20, 5}, {22.2F, 19}, {22.2F, 39}, {20, 53}};
        piece(m, &prop_iron, ellipsoid(vec(0, 29, 0), vec(22.9F, 53, 22.9F)));
        trim(m, layer(bands[i].y - 2, bands[i].y + 2));
        carve(m, upright(50, 60, 18, 18));
        sculpt_studs(m, &surface_steel, 11, bands[i], 1.2F);
    }
}

static void sculpt_bed(Model *m)
{
    for (int i = 0; i < 4; i++) {
        float height = i % 2 ? 30 : 44;
        Vec foot = vec(i % 2 ? 46 : -46, 0, i / 2 ? 18 : -18), top = vec(foot.x, height, foot.z);
        piece(m, &prop_staves, bar(foot, top, 2.6F, 2.6F));
        add(m, ball(vec_add(top, vec(0, 2, 0)), 3.2F));
    }
    piece(m, &prop_staves, box(vec(-46, 28, 0), vec(1.4F, 12, 17), 0.5F));
    piece(m, &prop_staves, box(vec(46, 19, 0), vec(1.4F, 8, 17), 0.5F));
    piece(m, &prop_planks, box(vec(0, 12, 0), vec(45, 3.5F, 19), 0.6F));
    piece(m, &prop_straw, box(vec(0, 19, 0), vec(44, 4.5F, 18), 3.5F));
    piece(m, &prop_linen, turned(box(vec(-34, 27, 0), vec(9, 4, 14), 4), 0, 0, 14));
    part(m, &prop_velvet, 2);
    add(m, box(vec(12, 19, 0), vec(30, 6.5F, 20), 4));
    for (int i = 0; i < 5; i++)
        add(m, capsule(vec(12 * (float)i - 10, 22, 17), vec(11 * (float)i - 7, 12, 20), 1, 2));
    paint(m, &prop_linen, box(vec(-16, 19, 0), vec(5, 12, 25), 0));
    paint(m, &prop_wicker, box(vec(33, 19, 0), vec(1.5F, 12, 25), 0));
}

const Prop hall_props[] = {
    {"items/bed", sculpt_bed, .yaw = -18, .pitch = 14},
    {"items/pillar", sculpt_pillar, .pitch = 0},
    {"items/armour", sculpt_armour, .pitch = 8},
    {"items/table", sculpt_table, .yaw = 16, .pitch = 14},
    {"items/dining-table", sculpt_dining_table, .pitch = 14},
    {"items/barrel", sculpt_barrel, .pitch = 12},
    {0},
};
