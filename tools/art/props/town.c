// What stands in the streets and on the quays of the valley's towns.
#include "props/forms.h"
#include "props/prop.h"

static void sculpt_street_lamp(Model *m)
{
    lathe(m, &prop_verdigris,
          (Station[]){{14, 0}, {14, 5}, {9, 9}, {8, 34}, {4.4F, 42}, {3, 132}, {6, 138}, {0, 0}});
    piece(m, &prop_copper, hoop(34, 8, 1.8F));
    add(m, hoop(86, 4, 1.6F));
    piece(m, &prop_verdigris, capsule(vec(0, 122, 0), vec(19, 122, 0), 1.5F, 1.5F));
    twin(m);
    add(m, facing_ring(vec(9, 115, 0), 5.5F, 1.1F));
    twin(m);
    piece(m, &prop_copper, ball(vec(20, 122, 0), 2.6F));
    twin(m);
    piece(m, &prop_lamp_glass, upright(140, 167, 8, 14));
    part(m, &prop_iron, 0);
    for (int i = 0; i < 6; i++)
        add(m, capsule(vec_around(30 + 60 * (float)i, 8.5F, 140),
                       vec_around(30 + 60 * (float)i, 14.5F, 167), 1, 1));
    add(m, hoop(139.5F, 8, 1.8F));
    lathe(m, &prop_verdigris, (Station[]){{18, 166}, {17, 169}, {6, 178}, {4, 183}, {0, 0}});
    piece(m, &prop_copper, ball(vec(0, 185, 0), 3.2F));
    lamp(m, vec(0, 136, 24), 0.3F, 70);
}

static void sculpt_capstan(Model *m)
{
    piece(m, &prop_iron, rounded(upright(0, 6, 27, 25), 1));
    sculpt_studs(m, &surface_steel, 12, (Station){22.5F, 6}, 1.7F);
    piece(m, &prop_staves, fluted(cone(vec(0, 26, 0), vec(0, 6, 0), 12, 19), 8, 2));
    add(m, fluted(upright(26, 44, 12, 15), 8, 1.5F));
    for (int turn = 0; turn < 4; turn++)
        piece(m, &prop_wicker, turned(hoop(20 + 4.4F * (float)turn, 14.4F, 2.3F), 0, 0, 5));
    part(m, &prop_wicker, 0);
    add_curve(m, vec(10, 19, 11), vec(30, 14, 22), vec(34, 2, 24), 2.2F, 2.2F);
    for (int turn = 0; turn < 2; turn++)
        piece(m, &prop_wicker, ring(vec(38, 2 + 4 * (float)turn, 16), 10 - (float)turn, 2.2F));
    piece(m, &prop_red_paint, rounded(upright(43, 55, 20, 20), 2));
    piece(m, &surface_brass, ellipsoid(vec(0, 55, 0), vec(13, 5, 13)));
    for (int i = 0; i < 6; i++) {
        float angle = 20 + 60 * (float)i;
        piece(m, &prop_planks,
              capsule(vec_around(angle, 18, 49), vec_around(angle, 47, 50), 2.8F, 2.1F));
    }
}

static void sculpt_awning(Model *m)
{
    for (int i = -5; i <= 5; i++) {
        float x = 13 * (float)i;
        piece(m, i % 2 ? &prop_linen : &prop_velvet,
              bar(vec(x, 160, -24), vec(x, 128, 36), 6.5F, 1));
        add(m, box(vec(x, 124, 36), vec(6.5F, 4, 1), 0));
        add(m, facing_disc(vec(x, 120, 36), 6.4F, 1));
    }
}

static void sculpt_produce(Model *m, float x, const Surface *fruit, Vec radii)
{
    Space outer = step_into(m, vec(x, 52, 16), 0, 24, 0);
    piece(m, &prop_wicker, box(vec(0, 0, 0), vec(18.5F, 4, 15), 1.5F));
    int across = (int)(17 / radii.x);
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < across - row % 2; i++)
            piece(m, fruit,
                  ellipsoid(vec(radii.x * (float)(2 * i + 1 + row % 2 - across), 6 + 2 * (float)row,
                                9 - 9 * (float)row),
                            radii));
    m->space = outer;
}

static void sculpt_market_stall(Model *m)
{
    piece(m, &prop_staves, box(vec(64, 64, 28), vec(2.6F, 64, 2.6F), 0.8F));
    twin(m);
    piece(m, &prop_staves, box(vec(64, 78, -22), vec(2.6F, 78, 2.6F), 0.8F));
    twin(m);
    for (int i = -4; i <= 4; i++) {
        piece(m, &prop_staves, box(vec(13.6F * (float)i, 23, 4), vec(6.5F, 21, 24), 0.8F));
        shade_all(m, i % 2 ? -0.06F : 0.04F);
    }
    piece(m, &prop_planks, box(vec(0, 44, 4), vec(68, 2.4F, 29), 0.8F));
    sculpt_produce(m, -40, &prop_red_paint, vec(4, 4, 4));
    sculpt_produce(m, 0, &prop_leaf, vec(5.6F, 5.4F, 5.6F));
    sculpt_produce(m, 40, &prop_roast, vec(8, 4.4F, 5));
    for (int i = 0; i < 3; i++) {
        Vec gill = vec(-48 + 12 * (float)i, 94 + 3 * (float)(i % 2), 26);
        piece(m, &prop_wicker, cylinder(gill, vec(gill.x, 128, 26), 0.7F));
        piece(m, &prop_silver, ellipsoid(gill, vec(4, 11, 2.4F)));
        add(m,
            squashed(cone(vec_add(gill, vec(0, 9, 0)), vec_add(gill, vec(0, 16, 0)), 1, 4), 0.5F));
        paint(m, &surface_black, ball(vec_add(gill, vec(0, -6.5F, 2)), 1.1F));
    }
    for (int i = 0; i < 7; i++)
        piece(m, &prop_clay, ball(vec(i % 2 ? 43 : 48, 114 - 4.4F * (float)i, 26), 3.8F));
    sculpt_awning(m);
    lamp(m, vec(0, 70, 200), 0.12F, 1000);
}

const Prop town_props[] = {
    {"items/street-lamp", sculpt_street_lamp, .pitch = 3, .tiles = 1.5F},
    {"items/capstan", sculpt_capstan, .pitch = 13},
    {"items/market-stall", sculpt_market_stall, .yaw = 9, .pitch = 6, .tiles = 1.5F},
    {0},
};
