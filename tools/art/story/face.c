// The first mask opens its eyes in a cave of ice, and a soldier stands very small before it.
#include "bosses/ancient_face.h"
#include "props/materials.h"
#include "story/illustration.h"
#include "surfaces/tiled.h"

static void sculpt_first_face(Model *m)
{
    sculpt_ancient_face(m, (AncientFace){&ancient_crazed_ivory, &ancient_light, .stare = 0.7F});
    sculpt_horns(m, &ancient_glass);
}

// Rings of crystals that all point at the face.
static void sculpt_cave(Model *m)
{
    for (int i = 0; i < 190; i++) {
        float angle = 137.5F * i, out = 105 + 1.9F * i, z = 1.25F * i - 150;
        Vec root = clockwise(angle, out + 120, z - 20),
            tip = clockwise(angle + 16 * tiled_chance(i, 1) - 8, out - 30 * tiled_chance(i, 2), z);
        root.y *= 0.72F;
        tip.y *= 0.72F;
        sculpt_crystal(m, &ancient_ice, root, tip, 11 + 14 * tiled_chance(i, 3));
        shade_all(m, -0.18F - 0.22F * tiled_chance(i, 4));
    }
}

static void sculpt_ledge(Model *m)
{
    for (int i = 0; i < 22; i++) {
        float depth = 10 + 3.0F * i;
        piece(m, &prop_broken_rock,
              turned(box(vec(-13.0F * i, -depth - 0.5F * i, 2.0F * i), vec(17, depth, 20), 2),
                     40.0F * i, 0, 8 * tiled_chance(i, 1) - 4));
        shade_all(m, -0.3F);
    }
}

const Illustration story_face = {
    "story/face",
    .horizon = 170,
    .ambient = 0x101C40,
    .haze = 0x081830,
    .haze_from = 800,
    .haze_to = 1700,
    .lights =
        {
            {{250, 380, 720}, 0x60FFD0, 1, 640, true},
            {{760, -120, 700}, 0xE0E0FF, 1.15F, 800, true},
            {{440, 110, 1010}, 0x40FFC0, 1.1F, 520, false},
            {{520, 30, 620}, 0xF0F0E0, 0.75F, 400, false},
            {{330, 130, 560}, 0x80FFD8, 1.5F, 170, false},
        },
    .subjects =
        {
            {{440, 124, 860}, 3.5F, {-8, 6, 0}, .sculpt = sculpt_first_face},
            {{440, 116, 880}, 1, .sculpt = sculpt_cave},
            {{262, 200, 520}, 1, .sculpt = sculpt_ledge},
            {{258, 201, 520}, 0.6F, {140, 0, 0}, .person = &person_soldier},
        },
    .airs =
        {
            {air_rays, {440, 110, 930}, {420, 330}, 0x30E0B0, .amount = 0.5F},
            {air_mist, {240, 180, 600}, {210, 80}, 0x58D0C0, .amount = 0.7F},
            {air_glow, {398, 104, 0}, {44, 24}, 0x30FFA8, .amount = 1},
            {air_glow, {469, 104, 0}, {44, 24}, 0x30FFA8, .amount = 1},
            {air_motes, {440, 130, 0}, {400, 240}, 0xB0FFE8, .amount = 0.14F},
        },
};
