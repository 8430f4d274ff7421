#include "bosses/ancient_face.h"

const Ramp ramp_aurora = {.keys = {0x045C58, 0x10C890, 0x80FFC8, 0xFFFFFF}, .glows = true};
const Ramp ramp_high_aurora = {.keys = {0x301070, 0x6040D8, 0x60A8F8, 0xB8FFF0}, .glows = true};
static const Ramp ramp_ivory = {.keys = {0x141828, 0x607088, 0xC8CCC4, 0xFFFCE8}};
static const Ramp ramp_ice = {.keys = {0x0C2050, 0x2868B0, 0x78C8EC, 0xF4FFFF}};
static const Ramp ramp_glass = {.keys = {0x030208, 0x100C20, 0x302858, 0xB8B8F8}};

const Surface ancient_light = {&ramp_aurora, .tone = -0.05F};
const Surface ancient_ivory = {&ramp_ivory,    .gloss = 0.25F, .sharpness = 18,
                               .tone = -0.04F, .grain = 0.06F, .grain_size = {2, 6, 2}};
static const Surface hairline = {&ramp_ivory, .tone = -0.3F};
const Surface ancient_crazed_ivory = {
    &ramp_ivory,         .gloss = 0.25F,      .sharpness = 18,
    .tone = -0.04F,      .grain = 0.06F,      .grain_size = {2, 6, 2},
    .cracks = &hairline, .crack_spacing = 11, .crack_width = 0.3F};
const Surface ancient_split_ivory = {&ramp_ivory,         FINISH_LEATHER,
                                     .tone = -0.2F,       .cracks = &ancient_light,
                                     .crack_spacing = 13, .crack_width = 0.9F};
const Surface ancient_ice = {&ramp_ice,    .gloss = 0.4F,  .sharpness = 10,
                             .tone = 0.1F, .facets = 1.4F, .unshadowed = true};
const Surface ancient_gold = {&ramp_brass, FINISH_METAL, .tone = -0.08F};
const Surface ancient_glass = {&ramp_glass, .gloss = 0.45F, .sharpness = 22, .mirror = 0.2F,
                               .facets = 2.6F};
const Surface ancient_split_glass = {
    &ramp_glass,        .gloss = 0.45F,           .sharpness = 22,
    .facets = 2.6F,     .cracks = &ancient_light, .crack_spacing = 13,
    .crack_width = 0.7F};

Vec clockwise(float degrees, float reach, float z)
{
    return vec(reach * sinf(radians(degrees)), reach * cosf(radians(degrees)), z);
}

// A diadem that dips between the brows, and the tracks of black tears.
static void inlay(Model *m, const Surface *light)
{
    paint(m, &ancient_gold, turned(box(vec(0, 42, 8), vec(19, 19, 20), 0), 0, 0, 45));
    paint(m, &ancient_glass, turned(box(vec(0, 44.6F, 8), vec(19, 19, 20), 0), 0, 0, 45));
    paint(m, &ancient_gold, turned(box(vec(0, 26, 10), vec(3.6F, 3.6F, 9), 0), 0, 0, 45));
    paint(m, light, ellipsoid(vec(0, 26, 10), vec(1.8F, 3.2F, 9)));
    for (int tear = 0; tear < 2; tear++) {
        float x = 10.5F + 4.2F * (float)tear;
        paint(m, &surface_black,
              squashed(cone(vec(x, 6, 10), vec(x + 0.5F, -17 + 12 * (float)tear, 10), 1.5F, 0.2F),
                       9));
        twin(m);
    }
}

// Each is the lower part of an oval, cut off by a scowling brow.
static void paint_eye(Model *m, AncientFace face, const Surface *light)
{
    Space outer = step_into(m, vec(10.2F, 7, 12), 0, 0, -24);
    float open = 4.4F + 1.6F * face.stare;
    paint(m, &surface_black, ellipsoid(vec(0, 1, 0), vec(8, open + 1, 12)));
    if (face.stare > -0.85F)
        paint(m, light,
              ellipsoid(vec(-0.5F, 1, 0),
                        vec(3.2F + 1.8F * greater(face.stare, 0), open - 1.4F, 12)));
    paint(m, &surface_black, box(vec(0, 1.8F, 0), vec(7.6F, 0.8F, 12), 0));
    paint(m, face.surface, box(vec(0, 6, 0), vec(8.2F, 3.6F, 12), 0));
    m->space = outer;
}

// The bars of every iron mask's grille were first these teeth.
static void paint_mouth(Model *m, AncientFace face, const Surface *light)
{
    float top = -12, bottom = -20 - 10 * face.gape, middle = (top + bottom) / 2;
    Shape maw = squashed(rounded(cone(vec(0, top, 12), vec(0, bottom, 12), 9.4F, 6.4F), 1.6F), 2);
    paint(m, &surface_black, maw);
    if (face.gape > 0.2F)
        paint(m, light, ellipsoid(vec(0, middle, 12), vec(5.6F, 6 * face.gape, 12)));
    for (int tooth = 0; tooth < 3; tooth++) {
        float x = 1.5F + 3 * (float)tooth, length = tooth == 2 ? 8 : 6.4F;
        paint(m, face.surface,
              squashed(cone(vec(x, top + 0.5F, 12), vec(x - 0.3F, top - length, 12), 1.25F, 0.3F),
                       12));
        twin(m);
        x = 2.7F * (float)tooth;
        paint(m, face.surface,
              squashed(cone(vec(x, bottom - 0.5F, 12), vec(x, bottom + 3.6F, 12), 1.1F, 0.1F), 12));
        twin(m);
    }
}

void sculpt_ancient_face(Model *m, AncientFace face)
{
    const Surface *light = face.light ? face.light : &surface_black;
    Space whole = m->space;
    part(m, face.surface, 2.5F);
    add(m, squashed(rounded(cone(vec(0, -3, 0), vec(0, 29, 0), 18.5F, 22), 5), 0.62F));
    add(m, squashed(rounded(cone(vec(0, 0, 1), vec(0, -28 - 9 * face.gape, 3), 17, 9), 3), 0.66F));
    add(m, cone(vec(0, -24 - 9 * face.gape, 5), vec(0, -34 - 7 * face.gape, 8), 5, 1));
    add(m, capsule(vec(20, 3, 3), vec(9, -4, 10), 3.4F, 2.4F));
    twin(m);
    add(m, capsule(vec(2, 8, 13), vec(21, 17, 5), 2.4F, 2.2F));
    twin(m);
    add(m, capsule(vec(0, 9, 12), vec(0, -7, 16.5F), 1.2F, 1.9F));
    carve(m, ellipsoid(vec(0, 0, -10), vec(17, 27, 12)));
    paint(m, &ancient_glass, ellipsoid(vec(0, 0, -10), vec(17.6F, 27.6F, 12.6F)));
    shade(m, 0.13F, box(vec(0, -24, 14), vec(24, 26, 12), 0)); // the jaw leans away from the light
    inlay(m, light);
    for (int side = 0; side < SIDES; side++) {
        m->space = side ? whole : space_mirrored(whole);
        paint_eye(m, face, light);
    }
    paint_mouth(m, face, light);
}

void sculpt_horns(Model *m, const Surface *surface)
{
    part(m, surface, 1);
    add_curves(m, vec(16, 22, 2), vec(40, 24, 4), vec(31, 49, 6), 6, 0.4F);
    paint(m, &ancient_gold, hollowed(ball(vec(16, 22, 2), 10), 2));
    twin(m);
}

void sculpt_crystal(Model *m, const Surface *surface, Vec from, Vec to, float radius)
{
    Vec widest = vec_mix(from, to, 0.55F);
    piece(m, surface, squashed(cone(from, widest, radius * 0.45F, radius), 0.7F));
    add(m, squashed(cone(widest, to, radius, 0.1F), 0.7F));
}

void sculpt_ice_crown(Model *m, const Surface *surface, float reach)
{
    for (int i = -5; i <= 5; i++) {
        float angle = 17 * (float)i, length = (i % 2 ? 0.8F : 1) * (reach - 0.6F * fabsf((float)i));
        sculpt_crystal(m, surface, vec_add(clockwise(angle, 16, -3), vec(0, 6, 0)),
                       vec_add(clockwise(angle, length, i % 2 ? -12 : -5), vec(0, 6, 0)), 3.6F);
    }
}
