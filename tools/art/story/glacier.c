// A line of bells leads over the snow to a palace that the glacier has half swallowed.
#include "bosses/ancient_face.h"
#include "props/materials.h"
#include "story/buildings.h"
#include "story/illustration.h"
#include "surfaces/scenery.h"
#include "surfaces/tiled.h"

enum { HORIZON = 180 };

static const Surface alabaster = {&ramp_mask, .tone = -0.16F, .grain = 0.1F,
                                  .grain_size = {4, 2, 4}};

static const Range peaks = {{{90, 150}, {720, 156}, {230, 96}, {600, 100}, {400, 80}},
                            .slope = 0.85F,
                            .roughness = 38,
                            .foot = HORIZON,
                            .snow_line = 30,
                            .haze = 0.15F,
                            .mist = 0.5F,
                            .seed = 740};

static void paint_night(Canvas *canvas)
{
    landscape_sky(canvas, &weather_aurora, HORIZON, 1);
    Canvas sky = canvas_new(PANORAMA_WIDTH, SKY_HEIGHT);
    canvas_paste(&sky, canvas, 0, 30);
    scenery_aurora(&sky, &weather_aurora);
    canvas_paste(canvas, &sky, 0, -30);
    canvas_free(&sky);
    landscape_range(canvas, &weather_aurora, &peaks);
}

static void sculpt_spire(Model *m, Vec top, float radius)
{
    Space outer = step_into(m, vec(top.x, 0, top.z), 0, 0, 0);
    piece(m, &alabaster, fluted(upright(0, top.y, radius * 1.25F, radius), 8, 1));
    add(m, upright(top.y - 8, top.y, radius, radius + 3));
    for (int storey = 1; storey < 4; storey++)
        paint(m, &ancient_light,
              ellipsoid(vec(0, top.y - 22.0F * storey, radius), vec(1.8F, 6, 5)));
    part(m, &ancient_glass, 5);
    add(m, ellipsoid(vec(0, top.y + radius * 0.6F, 0), vec(radius + 1, radius, radius + 1)));
    add(m, upright(top.y + radius, top.y + 4.4F * radius, radius * 0.55F, 0.2F));
    m->space = outer;
}

static void sculpt_palace(Model *m)
{
    static const struct {
        Vec top;
        float radius;
    } spires[] = {{{0, 140, -30}, 15}, {{42, 112, 0}, 10}, {{76, 92, -14}, 11}, {{112, 62, 10}, 9}};
    for (int i = 0; i < COUNT_OF(spires); i++)
        for (int side = i ? -1 : 1; side <= 1; side += 2)
            sculpt_spire(m, vec(side * spires[i].top.x, spires[i].top.y, spires[i].top.z),
                         spires[i].radius);
    piece(m, &alabaster, box(vec(0, 24, 0), vec(112, 26, 8), 0));
    for (int i = -7; i <= 7; i++)
        paint(m, i % 3 ? &ancient_light : &surface_black,
              ellipsoid(vec(14.0F * i, 34, 8), vec(2, 7, 4)));
    piece(m, &alabaster, box(vec(0, 40, 10), vec(32, 42, 14), 0));
    add(m, turned(box(vec(0, 82, 10), vec(23, 23, 14), 0), 0, 0, 45));
    carve(m, ellipsoid(vec(0, 0, 24), vec(23, 70, 10)));
    paint(m, &ancient_light, ellipsoid(vec(0, 0, 20), vec(17, 60, 20)));
    paint(m, &ancient_light, facing_ring(vec(0, 86, 24), 7, 1.6F));
}

// The glacier's front: blades of ice that lean over the palace, and stand taller away from it.
static void sculpt_seracs(Model *m)
{
    for (int i = 0; i < 170; i++) {
        float side = i % 2 ? -1 : 1, x = 76 + 450 * tiled_chance(i, 1), back = tiled_chance(i, 2);
        float height = (34 + 100 * back) * (0.55F + 0.75F * eased(90, 400, x));
        Vec foot = {side * x, -30, 60 - 150 * back};
        Vec tip = {side * (x - 0.3F * height * tiled_chance(i, 3)), height, foot.z};
        sculpt_crystal(m, &ancient_ice, foot, tip, 10 + 16 * tiled_chance(i, 4));
        shade_all(m, 0.1F - 0.25F * tiled_chance(i, 5));
    }
}

static const Surface snowfield = {&ramp_mask, .tone = 0.05F};

const Illustration story_glacier = {
    "story/glacier",
    HORIZON,
    paint_night,
    .ambient = 0x142858,
    .haze = 0x183C54,
    .haze_from = 1100,
    .haze_to = 6000,
    .lights =
        {
            {{-1500, -700, 800}, 0x88D0F8, 0.55F, 0, true},
            {{450, 175, 1420}, 0x50FFC0, 1.1F, 420, false},
            {{232, 120, 440}, 0xFFA048, 1.7F, 230, true},
            {{350, 172, 780}, 0xFFA048, 1.4F, 130, false},
        },
    .subjects =
        {
            {{450, 200, 0}, 0.95F, .sculpt = sculpt_palace},
            {{450, 200, 0}, 1, .sculpt = sculpt_seracs},
            {{180, 246, 0}, 1, .prop = "items/way-bell"},
            {{334, 220, 0}, 0.42F, .prop = "items/way-bell"},
            {{400, 208, 0}, 0.22F, .prop = "items/way-bell"},
            {{268, 236, 0}, 0.82F, {150, 0, 0}, .person = &person_soldier},
            {{670, 236, 0}, 0.45F, .prop = "items/ice-spire"},
        },
    .floor = {&snowfield, 46, 0.55F},
    .airs =
        {
            {air_glow, {450, 130, 1750}, {260, 170}, 0x40FFB8, .amount = 0.7F},
            {air_mist, {450, 200, 1000}, {520, 16}, 0x78C0D0, .amount = 0.5F},
            {air_glow, {211, 108, 0}, {70, 70}, 0xFFA040, .amount = 0.6F},
            {air_motes, {400, 180, 0}, {700, 400}, 0xD0E8F8, .amount = 0.12F},
        },
};
