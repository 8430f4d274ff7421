// The trade in iron: ore, the anvil, and the masks that come of them.
#include "core/random.h"
#include "figures/wardrobe.h"
#include "props/prop.h"

static const Ramp ramp_rust = {.keys = {0x140A0A, 0x4C2418, 0x8C5030, 0xD09868}};
static const Ramp ramp_amethyst = {.keys = {0x200840, 0x6020B0, 0xB068F0, 0xF8E0FF}};
static const Surface rust = {&ramp_rust, FINISH_LEATHER, .tone = 0.08F, .grain = 0.2F,
                             .grain_size = {3, 6, 3}};
static const Surface amethyst = {&ramp_amethyst, FINISH_ENAMEL, .tone = 0.16F, .unshadowed = true};

static void sculpt_mask_at(Model *m, const Surface *iron, Vec at, Turn turn)
{
    Space outer = step_into(m, at, turn.yaw, turn.pitch, turn.roll);
    sculpt_mask(m, iron, NULL);
    carve(m, box(vec(0, 0, -7), vec(12, 14, 9), 0));
    m->space = outer;
}

static void sculpt_mask_rack(Model *m)
{
    enum { ROWS = 3, PEGS = 4, EMPTY_PEG = 6 };
    piece(m, &prop_staves, box(vec(41, 52, 0), vec(3, 52, 3), 1));
    twin(m);
    piece(m, &prop_planks, box(vec(41, 3, 0), vec(5, 3, 15), 1));
    twin(m);
    piece(m, &prop_planks, box(vec(0, 14, 0), vec(41, 2.5F, 2), 1));
    piece(m, &prop_planks, box(vec(0, 103, 0), vec(47, 3, 5), 1));
    for (int row = 0; row < ROWS; row++) {
        float y = 36 + 25 * (float)row;
        piece(m, &surface_wood, box(vec(0, y + 3, -1), vec(41, 4, 1.5F), 0.5F));
        for (int peg = 0; peg < PEGS; peg++) {
            int place = row * PEGS + peg;
            float x = 19 * (float)peg - 28.5F;
            piece(m, &surface_brass, capsule(vec(x, y + 5, 0), vec(x, y + 9, 6), 1.3F, 1.5F));
            if (place != EMPTY_PEG)
                sculpt_mask_at(m, &surface_mask, vec(x, y, 0),
                               (Turn){0, 0, place % 5 == 3 ? 12 : 0});
        }
    }
}

static void sculpt_mask_heap(Model *m)
{
    static const Surface *const irons[] = {&surface_mask, &surface_steel, &surface_mask, &rust,
                                           &surface_mask};
    Random random = {5};
    piece(m, &prop_iron, upright(0, 24, 38, 3));
    shade_all(m, -0.3F);
    for (int row = 0; row < 4; row++) {
        int count = 6 - row * 5 / 3;
        for (int i = 0; i < count; i++) {
            float x = 15.5F * ((float)i - (float)(count - 1) / 2);
            Vec at = vec(x, 6 + 8.5F * (float)row, 36 - 11 * (float)row - x * x / 70);
            float pitch = random_real(&random, -35, -5), roll = random_real(&random, -55, 55);
            sculpt_mask_at(m, irons[(i + 2 * row) % COUNT_OF(irons)], at,
                           (Turn){x * 0.5F, pitch, roll});
        }
    }
}

static void sculpt_anvil(Model *m)
{
    piece(m, &prop_bark, fluted(cone(vec(0, 25, 0), vec(0, 0, 0), 20, 23), 9, 1.5F));
    paint(m, &prop_maple, upright(24, 26, 18, 18));
    piece(m, &prop_iron, hoop(17, 21, 1.4F));
    part(m, &dye_iron, 2);
    add(m, box(vec(0, 40, 0), vec(19, 15, 9), 1));
    carve(m, facing_disc(vec(18, 38, 0), 9, 20));
    twin(m);
    carve(m, facing_disc(vec(0, 23, 0), 6, 20));
    add(m, box(vec(5, 52, 0), vec(24, 4.5F, 9), 0.8F));
    add(m, cone(vec(-17, 50, 0), vec(-43, 54, 0), 6.4F, 0.6F));
    shade_all(m, 0.1F);
    paint(m, &surface_steel, layer(54.5F, 60));
    piece(m, &surface_leather, cylinder(vec(22, 8, 22), vec(27, 44, 10), 1.8F));
    piece(m, &surface_steel, turned(box(vec(22, 6, 23), vec(9, 5, 5), 1.2F), 10, 0, 6));
    sculpt_mask_at(m, &surface_mask, vec(6, 60, 2), (Turn){-10, -42, 62});
}

static void sculpt_cart_wheel(Model *m, Vec hub)
{
    piece(m, &prop_iron, facing_disc(hub, 10, 1.5F));
    piece(m, &surface_steel, facing_ring(vec_add(hub, vec(0, 0, 2)), 9.5F, 1.8F));
    add(m, ball(vec_add(hub, vec(0, 0, 2)), 3));
    for (int i = 0; i < 3; i++)
        add(m, turned(box(vec_add(hub, vec(0, 0, 2)), vec(9, 0.9F, 1), 0), 0, 0, 60 * (float)i));
}

static void sculpt_ore_cart(Model *m)
{
    Random random = {8};
    piece(m, &rust, box(vec(0, 33, 0), vec(37, 17, 19), 1));
    carve(m, turned(box(vec(43, 30, 0), vec(10, 30, 30), 0), 0, 0, 14));
    twin(m);
    piece(m, &prop_iron, box(vec(0, 50, 0), vec(39, 2.4F, 21), 1));
    add(m, box(vec(0, 16, 0), vec(38, 2.2F, 14), 1));
    for (int side = -1; side <= 1; side += 2) {
        float x = 18 * (float)side;
        piece(m, &prop_iron, box(vec(x, 33, 0), vec(2.8F, 17, 20), 0.5F));
        for (int i = 0; i < 3; i++)
            piece(m, &surface_steel, ball(vec(x, 29 + 7 * (float)i, 20), 1.4F));
        sculpt_cart_wheel(m, vec(x, 11, 21));
        sculpt_cart_wheel(m, vec(x, 11, -21));
    }
    for (int i = 0; i < 22; i++) {
        Vec at = vec_around(137.5F * (float)i, 6.4F * sqrtf((float)i), 61 - 0.45F * (float)i);
        at.z *= 0.5F;
        float tilt = random_real(&random, 0, 90);
        piece(m, &prop_rock, turned(box(at, vec(6, 4.5F, 5), 1), 3 * tilt, tilt, 0));
        shade_all(m, -0.12F);
        if (i % 4 == 0)
            sculpt_prism(m, &amethyst, at, vec_add(at, vec(at.x * 0.45F, 17, 7)), 4.4F);
    }
}

const Prop smithy_props[] = {
    {"items/mask-rack", sculpt_mask_rack, .pitch = 5},
    {"items/mask-heap", sculpt_mask_heap, .pitch = 12},
    {"items/anvil", sculpt_anvil, .yaw = 8, .pitch = 13},
    {"items/ore-cart", sculpt_ore_cart, .yaw = 20, .pitch = 11},
    {0},
};
