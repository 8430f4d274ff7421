// The kitchen and the storerooms.
#include "props/forms.h"
#include "props/prop.h"

static void sculpt_drum(Model *m)
{
    piece(m, &prop_green_paint, upright(0, 56, 19, 19));
    carve(m, upright(54, 60, 17.5F, 17.5F));
    // A drop of water, so that nobody takes it for a powder keg.
    paint(m, &prop_linen, facing_disc(vec(0, 26, 19), 4, 4));
    paint(m, &prop_linen, cone(vec(0, 27, 19), vec(0, 35, 19), 3.8F, 0.2F));
    for (int i = 0; i < 5; i++) {
        float angle = -70 + 33 * (float)i, drip = 5 + (float)(i * 7 % 5) * 2.5F;
        paint(m, &prop_staves,
              capsule(vec_around(angle, 19, 55), vec_around(angle, 19, 54 - drip), 2.2F, 0.6F));
    }
    for (int i = 0; i < 4; i++)
        piece(m, i % 3 ? &prop_green_paint : &surface_steel, hoop(1 + 18 * (float)i, 19, 1.4F));
    piece(m, &surface_steel, cylinder(vec(8, 54, 3), vec(8, 57, 3), 3));
}

static void sculpt_crate_side(Model *m)
{
    for (int i = 0; i < 5; i++) {
        piece(m, &prop_planks, box(vec(0, 5 + 9 * (float)i, 20), vec(21, 4.3F, 1), 0.6F));
        shade(m, i % 2 ? 0.02F : 0.12F, layer(0, 50));
    }
    piece(m, &prop_planks, bar(vec(-18, 5, 21.5F), vec(18, 41, 21.5F), 3, 1));
    shade(m, 0.18F, layer(0, 50));
    piece(m, &prop_planks, box(vec(0, 23, 21.5F), vec(23, 23, 1.6F), 0.5F));
    carve(m, box(vec(0, 23, 21), vec(17.5F, 17.5F, 5), 0));
    shade(m, 0.18F, layer(0, 50));
    for (int i = 0; i < 4; i++) {
        Vec corner = vec(i % 2 ? 20 : -20, i / 2 ? 43 : 3, 22.5F);
        piece(m, &prop_iron, box(corner, vec(3.6F, 3.6F, 1), 0.5F));
        piece(m, &surface_steel, ball(vec_add(corner, vec(0, 0, 0.8F)), 1.2F));
    }
}

static void sculpt_crate(Model *m)
{
    piece(m, &surface_black, box(vec(0, 22, 0), vec(19, 21, 19), 0));
    for (int i = 0; i < 5; i++)
        piece(m, &prop_planks, box(vec(0, 45, 9 * (float)i - 18), vec(22, 1, 4.2F), 0.5F));
    sculpt_crate_side(m);
    step_into(m, vec(0, 0, 0), -90, 0, 0);
    sculpt_crate_side(m);
}

// Pale, roped and marked with cartridges, so that it is not taken for the crate that never breaks.
static void sculpt_supply_crate(Model *m)
{
    for (int i = 0; i < 4; i++) {
        piece(m, &prop_planks, box(vec(0, 7.5F + 10 * (float)i, 0), vec(25, 4.8F, 17), 0.8F));
        shade_all(m, i % 2 ? 0.24F : 0.32F);
    }
    piece(m, &prop_green_paint, box(vec(22, 21, 0), vec(4, 21, 18.5F), 0.8F));
    twin(m);
    piece(m, &prop_green_paint, box(vec(0, 23, 17), vec(14, 13, 1.2F), 0.5F));
    shade_all(m, -0.22F);
    for (int i = -1; i <= 1; i++) {
        float x = 8 * (float)i;
        piece(m, &prop_gold, cylinder(vec(x, 13, 18), vec(x, 26, 18), 2.8F));
        piece(m, &prop_copper, cone(vec(x, 26, 18), vec(x, 34, 18), 2.6F, 0.6F));
    }
    piece(m, &prop_wicker, turned(ring(vec(-27, 24, 0), 7, 1.4F), 0, 0, 80));
    piece(m, &prop_straw, ellipsoid(vec(-3, 42, 3), vec(21, 5, 15)));
    for (int i = 0; i < 6; i++) {
        float x = 5 * (float)i - 20;
        add(m, capsule(vec(x, 44, 14), vec(x + 3 * sinf(x), 38, 20), 1.3F, 0.7F));
    }
    step_into(m, vec(2, 48, -2), 6, -6, 9);
    for (int i = -1; i <= 1; i++) {
        piece(m, &prop_planks, box(vec(0, 0, 12 * (float)i), vec(26, 1.6F, 5.6F), 0.5F));
        shade_all(m, 0.2F);
    }
}

static void sculpt_sack(Model *m, Vec foot, float roll, float tone)
{
    Space outer = step_into(m, foot, 0, 0, roll);
    part(m, &prop_burlap, 5);
    add(m, box(vec(0, 15, 0), vec(14, 15, 11), 9));
    add(m, ellipsoid(vec(0, 9, 0), vec(16, 9, 13)));
    add(m, fluted(cone(vec(0, 22, 0), vec(0, 37, 0), 11, 2.5F), 8, 1.2F));
    paint(m, &prop_velvet, box(vec(4, 12, 0), vec(1.6F, 14, 30), 0));
    paint(m, &prop_velvet, box(vec(8, 12, 0), vec(0.7F, 14, 30), 0));
    shade_all(m, tone);
    piece(m, &prop_burlap, fluted(cone(vec(0, 35, 0), vec(1, 44, 0), 2.5F, 7), 7, 1.6F));
    piece(m, &surface_leather, hoop(36.5F, 3.6F, 1.3F));
    m->space = outer;
}

static void sculpt_sacks(Model *m)
{
    sculpt_sack(m, vec(-2, 24, -14), 4, 0.02F);
    sculpt_sack(m, vec(-21, 0, 0), -6, -0.04F);
    sculpt_sack(m, vec(21, 0, -2), 9, -0.1F);
    sculpt_sack(m, vec(-14, 12, 22), 92, 0.04F);
    piece(m, &prop_straw, cone(vec(31, 0, 27), vec(31, 8, 27), 13, 2));
}

static void sculpt_basket(Model *m)
{
    piece(m, &prop_wicker, upright(0, 26, 12, 17));
    shade(m, -0.3F, layer(0, 30));
    for (int row = 0; row < 7; row++) {
        for (int i = -3; i <= 3; i++) {
            float angle = 28 * ((float)i + (row % 2 ? 0.25F : -0.25F)), y = 2 + 3.5F * (float)row;
            Shape strand = ellipsoid(vec_around(angle, 12 + y * 0.2F, y), vec(4, 1.8F, 1.6F));
            piece(m, &prop_wicker, turned(strand, angle, 0, 0));
        }
    }
    piece(m, &prop_wicker, hoop(27, 17.5F, 2));
    add(m, facing_ring(vec(19, 26, 0), 4, 1.2F));
    twin(m);
    piece(m, &prop_linen, turned(box(vec(5, 23, 17.5F), vec(6, 7, 2), 2), 15, 12, 8));
    add(m, ellipsoid(vec(0, 27, 0), vec(16, 4.5F, 17)));
    shade(m, -0.16F, layer(0, 40));
}

static void sculpt_urn(Model *m)
{
    part(m, &prop_clay, 4);
    add(m, ellipsoid(vec(0, 33, 0), vec(18, 16, 18)));
    add(m, upright(3, 27, 7, 15));
    add(m, upright(46, 58, 6.5F, 8));
    paint(m, &surface_boots, layer(28, 39));
    for (int i = -3; i <= 3; i++) {
        float angle = 28 * (float)i;
        paint(m, &prop_bone,
              turned(box(vec_around(angle, 18, 33.5F), vec(2.4F, 2.4F, 3), 0), angle, 0, 45));
    }
    paint(m, &surface_boots, layer(22, 24));
    paint(m, &surface_boots, layer(43, 44.5F));
    piece(m, &prop_clay, hoop(59, 9, 2));
    add(m, hoop(2, 8.5F, 2.2F));
    piece(m, &surface_black, upright(58, 60, 8, 8));
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        part(m, &prop_clay, 0);
        add_curve(m, vec(8 * x, 54, 0), vec(25 * x, 60, 0), vec(16 * x, 41, 0), 1.7F, 1.7F);
    }
}

static void sculpt_basin(Model *m)
{
    lathe(m, &prop_marble, (Station[]){{14, 0}, {13, 4}, {7, 8}, {5.5F, 22}, {8, 33}, {0, 0}});
    piece(m, &prop_marble, ellipsoid(vec(0, 46, 0), vec(23, 15, 20)));
    trim(m, layer(0, 45));
    add(m, squashed(hoop(45, 22, 2.2F), 0.87F));
    piece(m, &prop_water, squashed(upright(44, 45.5F, 20, 20), 0.87F));
    part(m, &prop_copper, 0);
    add(m, cylinder(vec(-14, 45, -13), vec(-14, 60, -13), 2.2F));
    add_curve(m, vec(-14, 60, -13), vec(-10, 73, -10), vec(-3, 60, -4), 2, 1.8F);
    add(m, capsule(vec(-20, 55, -11), vec(-14, 53, -13), 1.8F, 1));
    piece(m, &prop_water, capsule(vec(-3, 55, -4), vec(-3, 52, -4), 0.5F, 1.2F));
    piece(m, &prop_linen, turned(box(vec(13, 38, 17), vec(5, 10, 2.2F), 2), 32, 8, 0));
    paint(m, &prop_velvet, layer(31, 33));
}

static void sculpt_rail(Model *m)
{
    sculpt_chain(m, &surface_steel, vec(-30, 0, 0), vec(-30, -12, 0));
    sculpt_chain(m, &surface_steel, vec(30, 0, 0), vec(30, -12, 0));
    piece(m, &prop_planks, box(vec(0, -13, 0), vec(42, 2.4F, 2), 1));
}

// Moves to the foot of a new hook on the rail, and returns the space to go back to.
static Space hang_from_hook(Model *m, float x)
{
    piece(m, &surface_steel, capsule(vec(x, -13, 2.4F), vec(x, -19, 2.4F), 1, 0.8F));
    return step_into(m, vec(x, -19, 2), 0, 0, 0);
}

static void sculpt_utensils(Model *m)
{
    sculpt_rail(m);
    Space rail = hang_from_hook(m, -33);
    piece(m, &prop_copper, upright(-26, 0, 1.1F, 1.4F));
    add(m, ellipsoid(vec(0, -29, 2), vec(5.5F, 5, 4)));
    carve(m, ball(vec(0, -28, 6), 4.6F));
    m->space = rail;
    hang_from_hook(m, -19);
    piece(m, &prop_walnut, upright(-11, 0, 1.7F, 2));
    piece(m, &prop_silver, box(vec(3.5F, -20, 0), vec(5.5F, 9.5F, 0.7F), 0.5F));
    shade(m, -0.25F, box(vec(1, -20, 0), vec(5.5F, 11, 2), 0));
    carve(m, facing_disc(vec(1, -26, 0), 1.4F, 2));
    m->space = rail;
    hang_from_hook(m, 0);
    piece(m, &surface_steel, upright(-24, 0, 1, 1.3F));
    add(m, capsule(vec(0, -22, 0), vec(3, -26, 0), 1, 1));
    twin(m);
    add(m, capsule(vec(3, -26, 0), vec(3, -36, 0), 1, 0.6F));
    twin(m);
    m->space = rail;
    hang_from_hook(m, 16);
    for (int i = 0; i < 6; i++)
        piece(m, &prop_bone,
              capsule(vec(0, -4.5F * (float)i, 0),
                      vec(i % 2 ? 2.5F : -2.5F, -4 - 4.5F * (float)i, 1), 0.7F, 3.2F));
    m->space = rail;
    hang_from_hook(m, 32);
    piece(m, &prop_staves, upright(-20, 0, 1.2F, 1.5F));
    add(m, ellipsoid(vec(0, -24, 0), vec(4, 6.5F, 1.6F)));
}

static void sculpt_pan(Model *m, const Surface *metal, float radius, float handle)
{
    Vec centre = vec(0, -handle - radius, 0);
    piece(m, &prop_iron, upright(-handle - 1, 0, 1.3F, 1.8F));
    piece(m, metal, rounded(facing_disc(centre, radius, 3), 1));
    carve(m, ellipsoid(vec_add(centre, vec(0, 0, 3)), vec(radius - 1.6F, radius - 1.6F, 4.5F)));
}

static void sculpt_pot(Model *m, const Surface *metal)
{
    piece(m, &prop_iron, facing_ring(vec(0, 14, 0), 9.5F, 0.9F));
    piece(m, metal, ellipsoid(vec(0, 7, 0), vec(11.5F, 9, 11.5F)));
    trim(m, layer(0, 13));
    add(m, hoop(13, 9, 1.3F));
}

static void sculpt_pots(Model *m)
{
    sculpt_rail(m);
    Space rail = hang_from_hook(m, -29);
    sculpt_pan(m, &prop_copper, 12, 13);
    m->space = rail;
    hang_from_hook(m, 28);
    sculpt_pan(m, &surface_steel, 9.5F, 10);
    m->space = rail;
    hang_from_hook(m, 1);
    step_into(m, vec(0, -23, 0), 0, 0, 0);
    sculpt_pot(m, &prop_copper);
}

static void sculpt_stove(Model *m)
{
    for (int i = 0; i < 4; i++) {
        float x = i % 2 ? 1 : -1, z = i / 2 ? 11 : -11;
        piece(m, &prop_iron, capsule(vec(20 * x, 12, z), vec(24 * x, 2, z), 3.5F, 2));
    }
    piece(m, &prop_iron, box(vec(0, 29, 0), vec(25, 19, 15), 3));
    shade(m, 0.08F, layer(0, 50));
    piece(m, &surface_steel, box(vec(0, 48, 0), vec(28, 2, 17.5F), 1));
    piece(m, &surface_brass, box(vec(0, 31, 15), vec(17, 11.5F, 1.5F), 1.4F));
    paint(m, &prop_embers, box(vec(0, 31, 16), vec(14.5F, 9, 2), 0));
    shade(m, -0.3F, box(vec(0, 37, 16), vec(14.5F, 3, 2), 0));
    for (int i = -2; i <= 2; i++)
        piece(m, &prop_iron,
              cylinder(vec(5.2F * (float)i, 22, 17), vec(5.2F * (float)i, 40, 17), 1));
    piece(m, &surface_brass, capsule(vec(-5, 15, 16), vec(5, 15, 16), 1.3F, 1.3F));
    piece(m, &prop_iron, cylinder(vec(12, 49, -6), vec(12, 130, -6), 6.5F));
    for (int i = 0; i < 3; i++)
        piece(m, &surface_steel, ring(vec(12, 53 + 30 * (float)i, -6), 6.5F, 1.4F));
    step_into(m, vec(-12, 50, 3), 0, 0, 0);
    sculpt_pot(m, &prop_copper);
}

const Prop store_props[] = {
    {"items/drum", sculpt_drum, .pitch = 12},
    {"items/crate", sculpt_crate, .yaw = 24, .pitch = 12},
    {"items/basket", sculpt_basket, .pitch = 16},
    {"items/urn", sculpt_urn, .pitch = 10},
    {"items/basin", sculpt_basin, .pitch = 14},
    {"items/utensils", sculpt_utensils, .footing = PROP_HANGS},
    {"items/pots", sculpt_pots, .footing = PROP_HANGS, .pitch = -5},
    {"items/stove", sculpt_stove, .yaw = 16, .pitch = 9},
    {"items/supply-crate", sculpt_supply_crate, .yaw = 20, .pitch = 13},
    {"items/sacks", sculpt_sacks, .pitch = 10},
    {0},
};
