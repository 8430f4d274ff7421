// Everything that lights a room.
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

enum { CHANDELIER_CANDLES = 7, CANDELABRA_CANDLES = 3 };

static void sculpt_brazier(Model *m)
{
    for (int i = 0; i < 3; i++) {
        float angle = 60 + 120 * (float)i;
        part(m, &prop_iron, 0);
        add_curve(m, vec_around(angle, 13, 44), vec_around(angle, -7, 24), vec_around(angle, 18, 3),
                  2.2F, 2.4F);
        piece(m, &surface_brass, ellipsoid(vec_around(angle, 19, 2.5F), vec(4, 3, 4)));
    }
    piece(m, &surface_brass, hoop(25, 5.5F, 2.2F));
    piece(m, &prop_iron, ellipsoid(vec(0, 55, 0), vec(22, 15, 22)));
    trim(m, layer(0, 53));
    piece(m, &surface_brass, hoop(53, 21.5F, 1.8F));
    sculpt_studs(m, &surface_brass, 12, (Station){19.5F, 47.5F}, 1.4F);
    piece(m, &prop_embers, ellipsoid(vec(0, 53, 0), vec(19, 4, 19)));
    for (int i = 0; i < 8; i++) {
        float angle = 22.5F + 45 * (float)i;
        piece(m, &prop_iron,
              cone(vec_around(angle, 22, 53), vec_around(angle, 26, 63), 2.2F, 0.6F));
    }
    lamp(m, vec(0, 72, 0), 0.6F, 60);
}

static void light_brazier(const Take *take)
{
    fire_draw_blaze(take->canvas, camera_project(take->camera, vec(0, 52, 0)), 19, 60, take->phase);
}

static void sculpt_candle(Model *m, Vec wick)
{
    piece(m, &prop_wax, cylinder(vec_add(wick, vec(0, -10, 0)), wick, 1.8F));
    add(m, ball(vec_add(wick, vec(1.3F, -3, 1)), 1.1F));
    piece(m, &surface_brass,
          cone(vec_add(wick, vec(0, -12.5F, 0)), vec_add(wick, vec(0, -10, 0)), 1.8F, 4.2F));
}

static void light_candles(const Take *take, Vec (*wick_of)(int which), int count)
{
    for (int i = 0; i < count; i++)
        fire_draw_candle(take->canvas, &ramp_fire, camera_project(take->camera, wick_of(i)), 10,
                         take->phase + 0.37F * (float)i);
}

static Vec chandelier_wick(int which)
{
    return vec_around(7 + 360 * (float)which / CHANDELIER_CANDLES, 31, -19);
}

static void sculpt_chandelier(Model *m)
{
    piece(m, &surface_brass, upright(-3, 0, 3, 7));
    sculpt_chain(m, &prop_iron, vec(0, -2, 0), vec(0, -14, 0));
    lathe(
        m, &surface_brass,
        (Station[]){
            {0.5F, -44}, {3, -40}, {7, -35}, {2, -30}, {2, -24}, {4.5F, -20}, {1.5F, -13}, {0, 0}});
    piece(m, &prop_iron, hoop(-33, 30.5F, 1.7F));
    for (int i = 0; i < CHANDELIER_CANDLES; i++) {
        Vec wick = chandelier_wick(i);
        part(m, &surface_brass, 0);
        add_curve(m, vec(0, -32, 0), vec(wick.x * 0.7F, -45, wick.z * 0.7F),
                  vec(wick.x, -32, wick.z), 1.2F, 1.2F);
        sculpt_candle(m, wick);
    }
    lamp(m, vec(0, -50, 45), 0.3F, 120);
}

static void light_chandelier(const Take *take)
{
    light_candles(take, chandelier_wick, CHANDELIER_CANDLES);
}

static Vec candelabra_wick(int which)
{
    float side = (float)which - 1;
    return vec(15 * side, 86 - 8 * fabsf(side), 0);
}

static void sculpt_candelabra(Model *m)
{
    lathe(m, &prop_iron, (Station[]){{13, 0}, {12, 2}, {4, 7}, {2, 14}, {1.8F, 72}, {0, 0}});
    for (int i = 0; i < 3; i++)
        piece(m, &surface_brass, ellipsoid(vec(0, 13 + 18 * (float)i, 0), vec(4, 2.6F, 4)));
    for (int i = 0; i < CANDELABRA_CANDLES; i++) {
        Vec wick = candelabra_wick(i);
        part(m, &prop_iron, 0);
        add_curve(m, vec(0, 63, 0), vec(wick.x * 1.1F, 46, 0), vec(wick.x, wick.y - 12, 0), 1.5F,
                  1.5F);
        sculpt_candle(m, wick);
    }
}

static void light_candelabra(const Take *take)
{
    light_candles(take, candelabra_wick, CANDELABRA_CANDLES);
}

static void sculpt_ceiling_lamp(Model *m)
{
    piece(m, &surface_brass, upright(-3, 0, 3, 6));
    add(m, upright(-10, 0, 1.3F, 1.3F));
    add(m, upright(-12, -8, 5, 3));
    piece(m, &prop_green_paint, ellipsoid(vec(0, -23, 0), vec(19, 12, 19)));
    trim(m, layer(-22, 0));
    paint(m, &prop_lamp_glass, upright(-23, -21.5F, 17.5F, 17.5F));
    shade(m, 0.3F, upright(-23, -21.5F, 17.5F, 17.5F));
    piece(m, &surface_brass, hoop(-22, 19, 1.3F));
    piece(m, &prop_lamp_glass, ball(vec(0, -23, 0), 8.5F));
    lamp(m, vec(0, -15, 40), 0.2F, 100);
}

static void sculpt_floor_lamp(Model *m)
{
    lathe(
        m, &surface_brass,
        (Station[]){{13, 0}, {12, 3}, {5, 6}, {2.5F, 12}, {1.8F, 16}, {1.8F, 64}, {6, 70}, {0, 0}});
    piece(m, &prop_walnut, capsule(vec(0, 22, 0), vec(0, 48, 0), 3.4F, 2.4F));
    piece(m, &surface_brass, hoop(18, 2.5F, 1.8F));
    add(m, hoop(52, 2.2F, 1.6F));
    piece(m, &prop_lamp_glass, ellipsoid(vec(0, 81, 0), vec(12, 13, 12)));
    for (int i = 0; i < 4; i++) {
        float angle = 45 + 90 * (float)i;
        part(m, &prop_iron, 0);
        add_curve(m, vec_around(angle, 5, 69), vec_around(angle, 21, 81), vec_around(angle, 5, 94),
                  0.8F, 0.8F);
    }
    lathe(m, &prop_iron, (Station[]){{10, 91}, {3, 96}, {0.6F, 102}, {0, 0}});
}

static void sculpt_lantern(Model *m)
{
    sculpt_chain(m, &prop_iron, vec(0, 0, 0), vec(0, -12, 0));
    lathe(m, &prop_iron, (Station[]){{12, -19}, {5, -14}, {2, -10}, {0, 0}});
    piece(m, &prop_cold_glass, upright(-37, -19, 7, 9.5F));
    shade(m, -0.2F, layer(-40, 0));
    for (int i = 0; i < 4; i++) {
        float angle = 45 + 90 * (float)i;
        piece(m, &prop_iron,
              cylinder(vec_around(angle, 8, -37), vec_around(angle, 10.5F, -19), 1.1F));
    }
    lathe(m, &prop_iron, (Station[]){{0.5F, -44}, {3, -40}, {9, -38.5F}, {9, -36.5F}, {0, 0}});
    lamp(m, vec(0, -28, 30), 0.3F, 70);
}

static void light_lantern(const Take *take)
{
    fire_draw_candle(take->canvas, &ramp_cold_fire, camera_project(take->camera, vec(0, -35, 8)),
                     14, take->phase);
}

const Prop light_props[] = {
    {"items/brazier", sculpt_brazier, .overlay = light_brazier, .frames = 8, .pitch = 12},
    {"items/chandelier", sculpt_chandelier, .overlay = light_chandelier, .footing = PROP_HANGS,
     .frames = 4, .pitch = -9},
    {"items/candelabra", sculpt_candelabra, .overlay = light_candelabra, .frames = 4, .pitch = 10},
    {"items/ceiling-lamp", sculpt_ceiling_lamp, .footing = PROP_HANGS, .pitch = -12},
    {"items/floor-lamp", sculpt_floor_lamp, .pitch = 10},
    {"items/lantern", sculpt_lantern, .overlay = light_lantern, .footing = PROP_HANGS, .frames = 4,
     .pitch = -8},
    {0},
};
