// How the court keeps its dead.
#include "bosses/ancient_face.h"
#include "core/random.h"
#include "figures/wardrobe.h"
#include "props/dungeon.h"
#include "props/prop.h"

static const Ramp ramp_alabaster = {.keys = {0x181C34, 0x5C6890, 0xB4C0D8, 0xFCFCFF}};
static const Ramp ramp_obsidian = {.keys = {0x06040E, 0x1C1838, 0x484078, 0xC0B8F0}};
static const Surface alabaster = {&ramp_alabaster, FINISH_LEATHER, .tone = 0.12F, .grain = 0.06F,
                                  .grain_size = {4, 6, 4}};
static const Surface obsidian = {&ramp_obsidian, FINISH_ENAMEL, .tone = 0.04F, .grain = 0.08F,
                                 .grain_size = {5, 30, 5}};

// A crowned figure on his back, with his hands together and his masked face turned to the viewer.
static void sculpt_sleeper(Model *m)
{
    piece(m, &surface_coat, box(vec(-36, 3, 0), vec(10, 3.5F, 13), 3));
    part(m, &alabaster, 3);
    add(m, capsule(vec(-18, 5, 0), vec(2, 4, 0), 10, 8));
    add(m, fluted(cone(vec(0, 3, 0), vec(37, 3, 0), 8, 8), 9, 1.3F));
    trim(m, layer(0, 30));
    piece(m, &alabaster, capsule(vec(40, 3, 4), vec(43, 14, 4), 4, 2.4F));
    piece(m, &alabaster, capsule(vec(-21, 6, 10), vec(-6, 5, 12), 4, 3.4F));
    add(m, capsule(vec(-6, 5, 12), vec(-10, 16, 4), 3.4F, 2.6F));
    add(m, capsule(vec(-10, 16, 3), vec(-13, 23, 1), 2.6F, 1.4F));
    step_into(m, vec(-34, 13, 0), -14, -14, -62);
    piece(m, &alabaster, ball(vec(0, 0, -1), 7.6F));
    piece(m, &prop_gold, upright(5, 8, 8, 8.4F));
    for (int i = 0; i < 8; i++)
        add(m, cone(vec_around(45 * (float)i, 7, 7), vec_around(45 * (float)i, 9, 14), 2.2F, 0.4F));
    sculpt_mask(m, &surface_mask, NULL);
}

static void sculpt_sarcophagus(Model *m)
{
    piece(m, &obsidian, box(vec(0, 3.5F, 0), vec(53, 3.5F, 23), 1));
    piece(m, &alabaster, box(vec(0, 23, 0), vec(48, 17, 19), 1));
    for (int i = -2; i <= 2; i++) {
        Vec foot = vec(18.4F * (float)i, 15, 19), head = vec(foot.x, 28, 19);
        carve(m, squashed(capsule(foot, head, 6.4F, 6.4F), 0.4F));
        paint(m, &surface_coat, squashed(capsule(foot, head, 6.6F, 6.6F), 0.6F));
        paint(m, &prop_gold, turned(box(vec(foot.x, 22, 17), vec(2.4F, 2.4F, 3), 0), 0, 0, 45));
    }
    piece(m, &prop_gold, box(vec(0, 39, 0), vec(49.5F, 1.2F, 20.5F), 0.5F));
    piece(m, &obsidian, box(vec(0, 43, 0), vec(52, 3, 22), 1.5F));
    step_into(m, vec(0, 46, 0), 0, 0, 0);
    sculpt_sleeper(m);
}

// The moon in one of its phases. `shadow` is how far aside the dark of it has slid.
static void paint_moon(Model *m, float y, float shadow)
{
    paint(m, &glow_frost, facing_disc(vec(0, y, 25), 10, 12));
    paint(m, &obsidian, facing_disc(vec(shadow, y, 25), 8.4F, 12));
    paint(m, &glow_frost, turned(box(vec(0, y + 15, 25), vec(1.4F, 1.4F, 12), 0), 0, 0, 45));
}

// Cuts the latest part on four sides, along faces that lean inward from `reach` at that height.
static void taper(Model *m, float y, float reach, float lean)
{
    for (int face = 0; face < 4; face++) {
        Space outer =
            step_into(m, vec_around(90 * (float)face, reach, y), 90 * (float)face, -lean, 0);
        carve(m, box(vec(0, 0, 50), vec(200, 400, 50), 0));
        m->space = outer;
    }
}

static void sculpt_obelisk(Model *m)
{
    static const float moons[] = {0, 4, 9, 19, -9, -4};
    piece(m, &alabaster, box(vec(0, 6, 0), vec(44, 6, 44), 1.5F));
    piece(m, &alabaster, box(vec(0, 30, 0), vec(35, 18, 35), 1.5F));
    paint(m, &surface_coat, box(vec(0, 29, 0), vec(28, 10, 60), 0));
    for (int i = -1; i <= 1; i++)
        sculpt_skull_at(m, vec(18 * (float)i, 30, 34), -10, 0, 0);
    piece(m, &prop_silver, box(vec(0, 50, 0), vec(38, 3.5F, 38), 1.5F));
    piece(m, &obsidian, box(vec(0, 214, 0), vec(30, 164, 30), 0));
    taper(m, 52, 30, 2.1F);
    taper(m, 378, 0, 25);
    paint(m, &prop_silver, layer(336, 380));
    paint(m, &prop_silver, layer(326, 329));
    paint(m, &prop_silver, layer(246, 249));
    for (int i = 0; i < COUNT_OF(moons); i++)
        paint_moon(m, 74 + 30 * (float)i, moons[i]);
    m->space = space_scaled(space_moved(m->space, vec(0, 288, 19)), 0.85F);
    sculpt_ancient_face(m, (AncientFace){.surface = &ancient_ivory, .light = &glow_frost});
}

static void sculpt_skull_pile(Model *m)
{
    Random random = {14};
    piece(m, &surface_black, upright(0, 60, 32, 2));
    for (int row = 0; row < 6; row++) {
        int count = row < 5 ? 7 - row - row / 3 : 1;
        for (int i = 0; i < count; i++) {
            float angle = (26 + 5 * (float)row) * ((float)i - (float)(count - 1) / 2);
            float yaw = angle * 0.5F + random_real(&random, -18, 18),
                  roll = random_real(&random, -18, 18);
            sculpt_skull_at(m, vec_around(angle, 34 - 6.2F * (float)row, 8 + 11.6F * (float)row),
                            yaw, -4, roll);
            shade_all(m, random_real(&random, -0.16F, 0.02F));
        }
    }
    sculpt_bone(m, vec(-47, 2, 24), vec(-24, 1, 42));
    sculpt_bone(m, vec(20, 1, 44), vec(46, 3, 28));
    sculpt_bone(m, vec(18, 30, 4), vec(37, 46, 6));
    sculpt_bone(m, vec(-22, 20, 4), vec(-42, 34, 6));
}

const Prop tomb_props[] = {
    {"items/sarcophagus", sculpt_sarcophagus, .yaw = 14, .pitch = 11},
    {"items/obelisk", sculpt_obelisk, .yaw = 16, .pitch = 2, .tiles = 3},
    {"items/skull-pile", sculpt_skull_pile, .pitch = 8},
    {0},
};
