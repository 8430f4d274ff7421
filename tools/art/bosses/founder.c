#include "bosses/founder.h"

#include "props/materials.h"

static const Ramp ramp_copper = {.keys = {0x200808, 0x742C14, 0xD07038, 0xFFE0B8}};
static const Ramp ramp_verdigris = {.keys = {0x041214, 0x104C48, 0x309884, 0xC8F8E0}};
static const Ramp ramp_sooty_skin = {.keys = {0x241014, 0x805040, 0xD0A07C, 0xFFE8C8}};
static const Ramp ramp_hide = {.keys = {0x100406, 0x3C1014, 0x702824, 0xB86850}};

const Surface founder_copper = {&ramp_copper, FINISH_METAL, .tone = -0.02F};
const Surface founder_verdigris = {&ramp_verdigris, FINISH_METAL, .tone = -0.04F, .grain = 0.13F,
                                   .grain_size = {2, 9, 2}};
const Surface founder_hot_crust = {&ramp_boots,           FINISH_CLOTH,
                                   .tone = -0.1F,         .cracks = &prop_molten,
                                   .crack_spacing = 8.5F, .crack_width = 1.15F};
static const Surface beard = {&ramp_boots, FINISH_LEATHER, .tone = -0.08F, .grain = 0.22F,
                              .grain_size = {0.6F, 6, 0.6F}};
static const Surface hide = {&ramp_hide, FINISH_LEATHER, .tone = 0.04F, .grain = 0.07F,
                             .grain_size = {3, 4, 3}};
static const Surface skin = {&ramp_sooty_skin, .gloss = 0.35F, .sharpness = 16,
                             .tone = -0.04F,   .grain = 0.08F, .grain_size = {3, 5, 3}};

const Build founder_build = {.scale = 1.14F,
                             .legs = 0.84F,
                             .arms = 1.12F,
                             .hip_x = 10.5F,
                             .shoulder = {23, 28, 0},
                             .head = {0, 39, 8},
                             .head_scale = 1.2F,
                             .girth = 17};

void sculpt_founder_mask(Model *m, const Surface *goggles)
{
    part(m, &founder_copper, 1);
    add(m, ellipsoid(vec(0, 2, 0.5F), vec(8, 8.6F, 8.6F)));
    add(m, box(vec(0, 8, 0), vec(0.8F, 3.6F, 7), 0.8F));
    paint(m, &founder_verdigris, layer(4.4F, 6));
    piece(m, &dye_iron, rounded(cone(vec(0, -3.4F, 6), vec(0, -4.4F, 11), 3.6F, 2.8F), 0.6F));
    for (int slot = -1; slot <= 1; slot++)
        paint(m, &surface_black, box(vec(1.3F * (float)slot, -4.4F, 11), vec(0.35F, 1.8F, 1), 0));
    piece(m, &dye_gunmetal, facing_disc(vec(3.8F, 1.4F, 8), 3.3F, 1.8F));
    twin(m);
    paint(m, &surface_black, facing_disc(vec(3.8F, 1.4F, 10), 2.7F, 1));
    twin(m);
    paint(m, goggles, facing_disc(vec(3.8F, 1.3F, 10), 2.1F, 1));
    twin(m);
    piece(m, &founder_copper, bar(vec(0, 1.9F, 10.4F), vec(8, 5, 9.6F), 1.5F, 1.2F));
    twin(m);
    piece(m, &surface_brass, cylinder(vec(-9.6F, 0, 0), vec(9.6F, 0, 0), 2.6F));
    part(m, &surface_steel, 0);
    add_curves(m, vec(9, 0, 1), vec(17, 0, 4), vec(14.5F, 12, 5), 2.2F, 0.3F);
}

void sculpt_founder_pot(Model *m, const Surface *contents)
{
    piece(m, &prop_iron, rounded(upright(0, 24, 13, 19), 6));
    add(m, upright(16, 30, 17.5F, 20));
    carve(m, upright(24, 34, 16.5F, 18));
    piece(m, &founder_copper, hoop(29.5F, 19.4F, 1.8F));
    add(m, hoop(15, 16.8F, 1.3F));
    sculpt_studs(m, &founder_copper, 12, (Station){18.6F, 22}, 1);
    piece(m, contents, ellipsoid(vec(0, 28, 0), vec(17.5F, 4.5F, 17.5F)));
}

static void sculpt_head(Sitting *sitting, const Body *body, FounderLook look)
{
    Model *m = sitting->model;
    m->space = body->head;
    sculpt_founder_mask(m, look.goggles);
    for (int side = 0; side < SIDES; side++) {
        m->space = side == LEFT ? body->head : space_mirrored(body->head);
        part(m, &beard, 2);
        add(m, ellipsoid(vec(4.4F, -6, 5), vec(5, 5.4F, 5)));
        add_curve(m, vec(3.6F, -8, 7), vec(4, -15, 12), vec(7, -23, 13), 4, 0.8F);
        paint(m, &prop_embers, ball(vec(7, -23, 13), look.clad[side] ? 11 : 5));
        piece(m, &surface_brass, turned(ring(vec(4.7F, -16.5F, 11.6F), 2.2F, 0.9F), 0, -20, -12));
        if (!look.clad[side])
            continue;
        part(m, look.clad[side], 2);
        add(m, ellipsoid(vec(4, 6, 0), vec(6, 6, 8)));
        add(m, capsule(vec(8, 3, 3), vec(8.6F, -6, 4), 2.4F, 1.4F));
    }
}

static void sculpt_trunk(const Body *body, FounderLook look)
{
    Model *m = body->scene->model;
    wear_trunk(body, &skin, 17);
    add(m, ellipsoid(vec(0, 5, 5), vec(20, 16, 17)));
    add(m, ellipsoid(vec(0, 29, -3), vec(14, 8, 10)));
    paint(m, &hide, box(vec(0, 4, 16), vec(14, 21, 14), 3));
    paint(m, &hide, layer(-20, 7));
    paint(m, &hide, bar(vec(11, 20, 0), vec(14, 40, 0), 2, 30));
    twin(m);
    paint(m, &founder_verdigris, layer(-3, 3));
    for (int side = 0; side < SIDES; side++)
        if (look.clad[side])
            paint(m, look.clad[side],
                  ellipsoid(vec(side == LEFT ? 19 : -19, 18, 0), vec(24, 34, 40)));
    piece(m, &founder_copper, facing_ring(vec(0, 0, 21.5F), 5, 1.6F));
    for (int tooth = 0; tooth < 4; tooth++)
        add(m, turned(box(vec(0, 0, 21.5F), vec(8, 1.2F, 1), 0), 0, 0, 45 * (float)tooth));
}

static void sculpt_arm(const Body *body, const Limbs *limbs, const Surface *clad)
{
    Model *m = body->scene->model;
    m->space = limbs->upper_arm;
    part(m, clad ? clad : &skin, 2);
    add(m, capsule(vec(0, 1, 0), vec(0, body->upper_arm, 0), 8.4F, 5.4F));
    add(m, ellipsoid(vec(0, 10, 0), vec(7.6F, 7, 8.2F)));
    m->space = limbs->forearm;
    add(m, capsule(vec(0, 3, 0), vec(0, body->forearm - 4, 0), 6.8F, 4.6F));
    piece(m, clad ? &prop_molten : &dye_gunmetal,
          rounded(upright(7, body->forearm - 3, 8, 5.4F), 1));
    if (!clad)
        paint_band(m, &founder_copper, 6, 9);
    m->space = space_turned(limbs->shoulder, 0, 0, 22);
    if (clad) {
        part(m, clad, 3);
        add(m, ellipsoid(vec(0, 2, 0), vec(11, 9, 10.5F)));
        for (int i = -1; i <= 1; i++)
            add(m, cone(vec(5 * (float)i, 6, 0), vec(8 * (float)i, 21 - 3 * (float)i, 2 * (float)i),
                        4, 0.4F));
        return;
    }
    piece(m, &surface_steel, cone(vec(1, 8, 0), vec(2, 18, 0), 3, 0.3F));
    piece(m, &founder_verdigris, ellipsoid(vec(0, 1, 0), vec(11.5F, 9, 11)));
    trim(m, layer(0, 12));
    paint_band(m, &founder_copper, -1, 2.4F);
    sculpt_studs(m, &founder_copper, 10, (Station){10.2F, 4.4F}, 0.9F);
}

void sculpt_founder(Sitting *sitting, const Body *body, FounderLook look)
{
    Model *m = sitting->model;
    sculpt_head(sitting, body, look);
    sculpt_trunk(body, look);
    for (int side = 0; side < SIDES; side++)
        sculpt_arm(body, &body->sides[side], look.clad[side]);
    wear_gloves(body, look.clad[LEFT] ? &founder_hot_crust : &dye_gunmetal, 1.7F);
    if (look.legless)
        return;
    wear_plated_legs(body, (Armour){&founder_verdigris, &founder_copper, &hide, 1.6F});
    for (int side = 0; side < SIDES; side++) {
        if (!look.clad[side])
            continue;
        const Limbs *limbs = &body->sides[side];
        m->space = limbs->thigh;
        part(m, look.clad[side], 2);
        add(m, capsule(vec(1, 0, 0), vec(0, body->thigh, 0), 11.6F, 9.6F));
        m->space = limbs->shin;
        add(m, capsule(vec(0, 0, 0), vec(0, body->shin - 6, 0), 9.6F, 9));
        m->space = limbs->foot;
        add(m, ellipsoid(vec(0, -2, 6), vec(10.5F, 9, 16)));
        trim(m, layer(-5, 90));
    }
    if (look.clad[LEFT])
        return;
    m->space = body->pelvis;
    piece(m, &hide, rounded(bar(vec(0, 2, 19), vec(0, -22, 20), 13, 1.2F), 1));
    paint(m, &founder_copper, layer(-23, -20));
    shade(m, -0.15F, box(vec(0, -9, 20), vec(7, 5, 4), 1));
    keep_above_floor(m);
}
