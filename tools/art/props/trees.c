// What grows wild, on the mountain and by the river.
#include "core/random.h"
#include "props/forms.h"
#include "props/prop.h"

static const Ramp ramp_needles = {.keys = {0x04100E, 0x0E3428, 0x28684C, 0x78B080}};
static const Ramp ramp_sallow = {.keys = {0x0A1C10, 0x306020, 0x78A838, 0xDCF080}};
static const Surface needles = {&ramp_needles, .tone = 0.12F, .grain = 0.3F,
                                .grain_size = {1.3F, 3.5F, 3}};
static const Surface sallow = {&ramp_sallow, .tone = 0.08F, .grain = 0.14F,
                               .grain_size = {2, 4, 2}};

// It droops from the origin along z, under a load of snow.
static void sculpt_bough(Model *m, float reach, Random *random)
{
    Vec tip = vec(0, -0.55F * reach - 6, reach);
    part(m, &needles, 0);
    for (int i = -3; i <= 3; i++) {
        float aside = (float)i;
        Vec root = vec_scale(tip, 0.55F - 0.09F * fabsf(aside));
        Vec end = vec_add(vec_scale(tip, 1 - 0.06F * fabsf(aside)),
                          vec(aside * (2 + reach * 0.075F), random_real(random, -7, 0), 0));
        add(m, capsule(root, end, 3.5F + reach * 0.05F, 0.6F));
    }
    float load = random_real(random, 0.55F, 0.8F), size = 2.5F + reach * 0.06F;
    part(m, &prop_snow, 3);
    for (int i = -1; i <= 1; i++)
        add(m, capsule(vec_add(vec_scale(tip, 0.3F), vec(0, size, 0)),
                       vec_add(vec_scale(tip, i ? load - 0.14F : load),
                               vec(size * 1.5F * (float)i, size * 0.8F, 0)),
                       size * 0.7F, size * 0.75F));
}

static void sculpt_pine(Model *m)
{
    Random random = {3};
    piece(m, &prop_bark, fluted(cone(vec(0, 120, 0), vec(0, 0, 0), 7, 12), 7, 1.4F));
    piece(m, &prop_snow, ellipsoid(vec(0, 0, 0), vec(30, 7, 22)));
    trim(m, layer(0, 20));
    piece(m, &needles, upright(70, 314, 36, 0.5F));
    shade(m, -0.2F, layer(0, 280));
    for (int tier = 0; tier < 9; tier++) {
        float down = (float)tier, y = 302 - 17 * down - 0.9F * down * down;
        int boughs = 4 + tier / 2;
        for (int i = 0; i < boughs; i++) {
            float yaw = 220 * (float)i / (float)(boughs - 1) - 110 + random_real(&random, -14, 14);
            Space outer = step_into(m, vec(0, y + random_real(&random, -4, 4), 0), yaw, 0, 0);
            sculpt_bough(m, (15 + 8.6F * down) * random_real(&random, 0.9F, 1.1F), &random);
            m->space = outer;
        }
    }
}

// A string of leaves that arches out from `top` and then hangs.
static void sculpt_withy(Model *m, Vec top, Vec out, float length)
{
    enum { LEAVES = 14 };
    Vec pull = vec_add(top, vec_add(out, vec(0, 8, 0)));
    Vec end = vec_add(top, vec(out.x * 1.1F + 3, -length, out.z)), last = top;
    part(m, &sallow, 0);
    for (int i = 1; i <= LEAVES; i++) {
        float share = (float)i / LEAVES;
        Vec at = curve_point(top, pull, end, powf(share, 0.75F));
        add(m, capsule(last, vec_add(at, vec(i % 2 ? 2 : -2, -2, 1)), 4 - 2.2F * share, 1));
        last = at;
    }
}

static void sculpt_willow(Model *m)
{
    static const struct {
        Vec top;
        float length;
    } crowns[] = {{{-6, 304, -20}, 130}, {{-58, 274, -24}, 190}, {{56, 280, -24}, 196},
                  {{-102, 222, 0}, 160}, {{100, 228, 0}, 172},   {{-36, 256, 30}, 104},
                  {{34, 244, 36}, 96},   {{-70, 196, 44}, 112},  {{74, 186, 44}, 98}};
    Random random = {11};
    part(m, &prop_bark, 6);
    add_curve(m, vec(2, 6, 0), vec(-16, 60, 0), vec(0, 116, 0), 18, 12);
    for (int root = -2; root <= 2; root++)
        add(m, capsule(vec(0, 20, 0), vec_around(50 * (float)root, 34, 1), 8, 3));
    trim(m, layer(0, 200));
    for (int i = 0; i < COUNT_OF(crowns); i++) {
        Vec top = crowns[i].top;
        part(m, &prop_bark, 0);
        add_curve(m, vec(-2, 100, 0), vec(top.x * 0.3F, top.y - 50, 0),
                  vec_add(top, vec(0, -12, 0)), 8, 2);
        piece(m, &sallow, ellipsoid(vec_add(top, vec(0, -30, 0)), vec(30, 28, 22)));
        shade_all(m, -0.25F);
        for (int withy = -6; withy <= 6; withy++) {
            float length = crowns[i].length * random_real(&random, 0.65F, 1.1F);
            sculpt_withy(m, top, vec_around(16 * (float)withy, random_real(&random, 30, 44), 0),
                         length);
            shade_all(m, random_real(&random, -0.1F, 0.06F));
            shade(m, 0.12F, ball(top, 46));
        }
    }
}

static void sculpt_reeds(Model *m)
{
    Random random = {6};
    for (int i = 0; i < 34; i++) {
        bool flowers = i % 5 == 0;
        float x = 26 * sinf(2.4F * (float)i), z = random_real(&random, -12, 12);
        float tall = flowers ? random_real(&random, 62, 84) : random_real(&random, 28, 66);
        float lean = x * 0.4F + (flowers ? 3 : random_real(&random, -18, 18));
        Vec pull = vec(x + lean * 0.2F, tall * (flowers ? 0.6F : 1), z),
            tip = vec(x + lean, tall, z);
        part(m, i % 7 == 3 ? &prop_dead_leaf : &sallow, 0);
        add_curve(m, vec(x * 0.8F, 0, z), pull, tip, flowers ? 1.1F : 2, 0.7F);
        shade(m, -0.15F, layer(-5, 14));
        if (flowers)
            piece(m, &surface_leather,
                  capsule(vec_mix(tip, pull, 0.45F), vec_mix(tip, pull, 0.16F), 2.4F, 2.4F));
    }
}

const Prop tree_props[] = {
    {"items/pine", sculpt_pine, .pitch = 4, .tiles = 2.5F},
    {"items/willow", sculpt_willow, .pitch = 2, .tiles = 2.5F},
    {"items/reeds", sculpt_reeds, .pitch = 6},
    {0},
};
