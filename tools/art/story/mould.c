// The river bursts in at the doors of the Works, and the great mould splits above the cold Founder.
#include "bosses/founder.h"
#include "props/prop.h"
#include "story/buildings.h"
#include "story/illustration.h"

// The left or the right half, leaning outward.
static void sculpt_half(Model *m, float side)
{
    prop_named("items/great-mould")->sculpt(m);
    model_trim(m, box(vec(side * 206, 180, 0), vec(200, 200, 200), 0));
    model_carry(m, space_turned(m->space, 0, 0, side * 8));
}

static void sculpt_left_half(Model *m)
{
    sculpt_half(m, -1);
}

static void sculpt_right_half(Model *m)
{
    sculpt_half(m, 1);
}

static void sculpt_cold_founder(Model *m)
{
    Flares flares = {.model = m};
    Sitting sitting = {REMAINS, .model = m, .flares = &flares,
                       .scene = {.action = ACTION_DEATH, .model = m}};
    boss_molten_founder.sculpt(&sitting);
}

static void sculpt_doorway(Model *m)
{
    static const Ramp ramp_daylight = {.keys = {0x306080, 0x70B0D0, 0xC0E8F0, 0xFFFFFF},
                                       .glows = true};
    static const Surface daylight = {&ramp_daylight, .tone = -0.14F, .grain = 0.3F,
                                     .grain_size = {30, 7, 9}};
    sculpt_archway(m, &building_ashlar, &daylight, 46, 120);
    for (int side = -1; side <= 1; side += 2) {
        Space wall = step_into(m, vec(46.0F * side, 0, 14), 70.0F * side, 0, 5.0F * side);
        piece(m, &founder_verdigris, box(vec(-22.0F * side, 66, 0), vec(22, 66, 3), 1));
        for (int strap = 0; strap < 3; strap++)
            paint(m, &founder_copper, layer(30 + 42.0F * strap, 36 + 42.0F * strap));
        m->space = wall;
    }
}

static void sculpt_hall(Model *m)
{
    static const Surface stone = {&ramp_stone, .tone = -0.16F, .grain = 0.12F,
                                  .grain_size = {5, 3, 5}};
    sculpt_wall(m, &stone);
    for (int i = -2; i <= 2; i++)
        sculpt_chain(m, &prop_iron, vec(70.0F * i, 230, 60), vec(70.0F * i, 150 + 9.0F * i, 60));
}

static const Surface flood = {&ramp_door, .tone = -0.25F, .mirror = 0.6F};

const Illustration story_mould = {
    "story/mould",
    .horizon = 140,
    .ambient = 0x182838,
    .haze = 0x0C1420,
    .haze_from = 700,
    .haze_to = 2000,
    .lights =
        {
            {{400, 120, 600}, 0xFF9040, 0.62F, 460, false},
            {{400, 80, 880}, 0xFF6820, 0.9F, 400, false},
            {{110, 90, 720}, 0x90D0FF, 0.7F, 420, false},
            {{690, 90, 720}, 0x90D0FF, 0.7F, 420, false},
            {{520, 60, 470}, 0xFFC8A0, 1.3F, 290, false},
        },
    .subjects =
        {
            {{397, 212, 0}, 0.66F, .anchor = 36, .sculpt = sculpt_left_half},
            {{403, 212, 0}, 0.66F, .anchor = 36, .sculpt = sculpt_right_half},
            {{610, 228, 0}, 2, {-14, 0, 0}, .sculpt = sculpt_cold_founder},
            {{120, 196, 0}, 0.98F, {18, 0, 0}, .sculpt = sculpt_doorway},
            {{690, 196, 0}, 0.98F, {-18, 0, 0}, .sculpt = sculpt_doorway},
            {{200, 191, 0}, 1.02F, .sculpt = sculpt_hall},
            {{608, 191, 0}, 1.02F, .sculpt = sculpt_hall},
        },
    .floor = {&flood, 72, 0.5F},
    .airs =
        {
            {air_rays, {120, 70, 720}, {300, 300}, 0x80C0E0, .amount = 0.14F},
            {air_rays, {690, 70, 720}, {300, 300}, 0x80C0E0, .amount = 0.14F},
            {air_torrent, {160, 212, 680}, {78, 88}, 0x3078A0, 1.15F, -0.5F},
            {air_torrent, {650, 212, 680}, {78, 88}, 0x3078A0, 1.15F, 0.5F},
            {air_glow, {400, 120, 760}, {90, 200}, 0xFF5010, .amount = 0.5F},
            {air_flames, {400, 212, 720}, {30, 215}, .amount = 1.4F},
            {air_smoke, {285, 216, 640}, {44, 150}, 0xFFF0E8, 0.4F, -1.2F},
            {air_mist, {300, 210, 600}, {330, 20}, 0xD0E0E8, .amount = 0.65F},
            {air_motes, {170, 180, 0}, {130, 60}, 0xE0F8FF, .amount = 1},
            {air_motes, {400, 70, 0}, {130, 140}, 0xFFE080, .amount = 0.7F},
        },
};
