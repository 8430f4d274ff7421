// The heavy weapons on the floor, their ammunition, the hourglass and the powder keg.
#include "props/forms.h"
#include "props/prop.h"
#include "weapons/ammunition.h"
#include "weapons/arms.h"

// A gun is shown side on with its muzzle raised, and lit so that it is not lost against stone.
static void lay_gun(Model *m, float x, float pitch, float scale)
{
    lamp(m, vec(0, 60, 80), 0.14F, 400);
    step_into(m, vec(x, 22, 0), -82, pitch, 0);
    m->space = space_scaled(m->space, scale);
}

static void sculpt_shells(Model *m)
{
    piece(m, &prop_wicker, box(vec(-2, 6, 0), vec(19, 6, 6.5F), 1));
    paint(m, &prop_red_paint, box(vec(-2, 6, 6), vec(15, 2, 2), 0));
    for (int i = 0; i < 4; i++) {
        float x = 9 * (float)i - 15.5F;
        sculpt_shell(m, vec(x, 30, 0), vec(x, 6, 0), 4.1F);
    }
    sculpt_shell(m, vec(25, 4, 9), vec(7, 4, 15), 4);
}

static void sculpt_cartridges(Model *m)
{
    static const Surface enamel = {&ramp_coat, FINISH_ENAMEL, .tone = 0.08F};
    piece(m, &enamel, box(vec(0, 5.5F, 0), vec(18.5F, 5.5F, 5), 1.2F));
    paint(m, &prop_china, facing_ring(vec(0, 5.5F, 5), 3.2F, 0.9F));
    for (int i = -2; i <= 2; i++) {
        Space outer = step_into(m, vec(6.8F * (float)i, 0, 0), 0, 0, 0);
        lathe(m, &prop_gold, (Station[]){{3, 8}, {2.8F, 25}, {1.9F, 28}, {1.9F, 31}, {0, 0}});
        piece(m, &prop_silver, capsule(vec(0, 32, 0), vec(0, 41, 0), 1.9F, 0.5F));
        m->space = outer;
    }
}

// From afar one long gun is much like another, so its ammunition's colour stands under the muzzle.
static void lay_ammunition(Model *m, void (*sculpt)(Model *m))
{
    Space floor = step_into(m, vec(23, 0, 8), 14, 0, 0);
    m->space = space_scaled(m->space, 0.68F);
    sculpt(m);
    m->space = floor;
}

static void sculpt_loose_shotgun(Model *m)
{
    lay_ammunition(m, sculpt_shells);
    lay_gun(m, -19, 16, 0.14F);
    m->space =
        space_turned(space_mirrored(m->space), 0, 0, -24); // shows its shells and both barrels
    sculpt_shotgun(m, 0);
}

static void sculpt_loose_rifle(Model *m)
{
    lay_ammunition(m, sculpt_cartridges);
    lay_gun(m, -29, 16, 0.125F);
    sculpt_rifle(m, 0);
}

static void sculpt_loose_grenade_launcher(Model *m)
{
    lay_gun(m, -14, 12, 0.15F);
    sculpt_grenade_launcher(m, 0);
}

static void sculpt_loose_rocket_launcher(Model *m)
{
    lay_gun(m, -31, 10, 0.13F);
    sculpt_rocket_launcher(m, true);
}

static void sculpt_grenades(Model *m)
{
    piece(m, &prop_yellow_paint, box(vec(0, 7, 0), vec(27, 7, 10), 1.5F));
    for (int i = -2; i <= 2; i++)
        paint(m, &surface_black,
              turned(box(vec(11 * (float)i, 7, 10), vec(2.4F, 9, 2), 0), 0, 0, 35));
    for (int i = -1; i <= 1; i++) {
        float x = 17 * (float)i;
        sculpt_grenade(m, vec(x, 4, 0), vec(x, 35, 0), 7.8F);
    }
}

static void sculpt_rockets(Model *m)
{
    piece(m, &prop_planks, box(vec(0, 2, 0), vec(19, 2, 8), 0.6F));
    for (int side = -1; side <= 1; side += 2) {
        float x = 8.6F * (float)side;
        sculpt_warhead(m, vec(x, 4, 0), vec(x, 50, 0), 7.4F);
    }
    piece(m, &prop_planks, box(vec(0, 15, 0), vec(17, 1.8F, 5), 0.6F));
}

static void sculpt_hourglass_frame(Model *m)
{
    for (int end = 0; end < 2; end++) {
        float y = 46 * (float)end;
        piece(m, &prop_gold, rounded(upright(y, y + 4, 17, 17), 1.5F));
    }
    piece(m, &prop_gold, ball(vec(0, 52, 0), 3));
    piece(m, &prop_gold, cylinder(vec(14.5F, 4, 0), vec(14.5F, 46, 0), 1.4F));
    twin(m);
    add(m, ball(vec(14.5F, 25, 0), 2.6F));
    twin(m);
}

static void animate_hourglass(Model *m, float phase)
{
    static const Ramp ramp_sand = {.keys = {0x087078, 0x20D0C0, 0x98FFE8, 0xFFFFFF}, .glows = true};
    static const Surface sand = {&ramp_sand, .tone = -0.12F};
    static const Surface glass = {&ramp_cold_fire, .tone = -0.72F};
    float pulse = 0.1F * sinf(radians(360 * phase));
    part(m, &glass, 2);
    add(m, capsule(vec(0, 11, 0), vec(0, 24, 0), 10.5F, 1.4F));
    add(m, capsule(vec(0, 39, 0), vec(0, 26, 0), 10.5F, 1.4F));
    trim(m, layer(4, 46));
    paint(m, &sand, layer(26, 37));
    paint(m, &sand, turned(box(vec(0, 0, 0), vec(10.5F, 10.5F, 14), 0), 0, 0, 45));
    for (int i = 0; i < 3; i++)
        paint(m, &sand, box(vec(0, 26 - 4.5F * ((float)i + phase), 0), vec(1, 1.5F, 14), 0));
    shade(m, pulse, layer(0, 50));
    shade(m, 0.6F, capsule(vec(-6, 43, 8), vec(-6, 39, 8), 1.3F, 1.3F));
    for (int i = 0; i < 6; i++) {
        float rise = fmodf(((float)i + 2 * phase) / 6, 1);
        piece(m, &sand,
              ball(vec(i % 2 ? 21 + 3 * rise : -21 - 3 * rise, 6 + 46 * rise, 0), 2 - 1.2F * rise));
    }
}

static void paint_skull(Model *m, float y)
{
    paint(m, &prop_wax, turned(box(vec(0, y - 3, 20), vec(12, 1.2F, 9), 1), 0, 0, 32));
    twin(m);
    paint(m, &prop_wax, facing_disc(vec(0, y + 2, 20), 6.5F, 9));
    paint(m, &prop_wax, box(vec(0, y - 4, 20), vec(3.5F, 3.5F, 9), 0));
    paint(m, &surface_black, facing_disc(vec(2.9F, y + 1, 20), 1.9F, 9));
    twin(m);
    paint(m, &surface_black, box(vec(1.5F, y - 6, 20), vec(0.5F, 1.6F, 9), 0));
    twin(m);
}

static void sculpt_powder_keg(Model *m)
{
    piece(m, &prop_red_paint, ellipsoid(vec(0, 24, 0), vec(23, 37, 23)));
    trim(m, layer(0, 48));
    carve(m, upright(46, 50, 15, 15));
    for (int i = 0; i < 3; i++)
        shade(m, -0.22F,
              turned(box(vec(0, 24, 0), vec(0.5F, 23, 30), 0), 45 + 45 * (float)i, 0, 0));
    paint_skull(m, 24);
    for (int i = 0; i < 2; i++) {
        float y = 6 + 36 * (float)i;
        piece(m, &prop_yellow_paint, ellipsoid(vec(0, 24, 0), vec(24, 38.5F, 24)));
        trim(m, layer(y - 3, y + 3));
        for (int stripe = -3; stripe <= 3; stripe++) {
            float angle = 30 * (float)stripe;
            paint(m, &surface_black,
                  turned(box(vec_around(angle, 21, y), vec(2.2F, 6, 4), 0), angle, 0, 35));
        }
    }
    piece(m, &prop_iron, upright(46, 51, 4.5F, 4));
    part(m, &prop_wax, 0);
    add_curve(m, vec(0, 50, 0), vec(0, 63, 0), vec(11, 60, 0), 1.4F, 1.2F);
}

const Prop armoury_props[] = {
    {"items/shotgun", sculpt_loose_shotgun, .pitch = 10, .is_pickup = true},
    {"items/rifle", sculpt_loose_rifle, .pitch = 10, .is_pickup = true},
    {"items/grenade-launcher", sculpt_loose_grenade_launcher, .pitch = 10, .is_pickup = true},
    {"items/rocket-launcher", sculpt_loose_rocket_launcher, .pitch = 10, .is_pickup = true},
    {"items/shells", sculpt_shells, .yaw = 14, .pitch = 14, .is_pickup = true},
    {"items/cartridges", sculpt_cartridges, .yaw = 14, .pitch = 14, .is_pickup = true},
    {"items/grenades", sculpt_grenades, .yaw = 14, .pitch = 14, .is_pickup = true},
    {"items/rockets", sculpt_rockets, .yaw = 14, .pitch = 14, .is_pickup = true},
    {"items/hourglass", sculpt_hourglass_frame, animate_hourglass, .frames = 8, .pitch = 10},
    {"items/powder-keg", sculpt_powder_keg, .pitch = 12},
    {0},
};
