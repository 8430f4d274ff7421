// The wraiths: the masks of dead soldiers, afloat on glowing vapour. They differ in colour and
// horns. The spectre is a pale one that can be shot, and then sinks to a wisp.
#include "figures/flame.h"
#include "figures/wardrobe.h"

enum { RED, ORANGE, PINK, BLUE, PALE };

typedef struct {
    Ramp iron, vapour;
    Vec horn[3]; // root, bend and tip
} Wraith;

// clang-format off
static const Wraith wraiths[] = {
    [RED] = {{.keys = {0x1C040C, 0x54202C, 0xB47C84, 0xFFF4E8}},
             {.keys = {0x580418, 0xC81020, 0xFF4838, 0xFFC8A0}, .glows = true},
             {{5, 5, 3}, {12, 6, 3}, {10, 14, 4}}},
    [ORANGE] = {{.keys = {0x1C0C08, 0x543828, 0xB49474, 0xFFFCE8}},
                {.keys = {0x782400, 0xE86800, 0xFFA820, 0xFFF4A0}, .glows = true},
                {{5, 5, 3}, {17, 9, 3}, {11, -4, 6}}},
    [PINK] = {{.keys = {0x18081C, 0x4C2C54, 0xAC88B4, 0xFFF8FF}},
              {.keys = {0x601060, 0xD030A8, 0xFF78D8, 0xFFE0F8}, .glows = true},
              {{3, 6, 4}, {3.5F, 11, 4}, {6, 15, 3}}},
    [BLUE] = {{.keys = {0x060C20, 0x28385C, 0x8098BC, 0xF8FFFF}},
              {.keys = {0x082478, 0x1070E8, 0x40C8FF, 0xD8FCFF}, .glows = true},
              {{5, 4, 3}, {10, 4, 3}, {15, 9, 2}}},
    [PALE] = {{.keys = {0x0C1814, 0x3C5448, 0xA4C0AC, 0xFCFFF8}},
              {.keys = {0x1C4838, 0x58A080, 0xB0E8C8, 0xF8FFF8}, .glows = true},
              {{5, 2, 2}, {9, -2, 2}, {8, -11, 3}}},
};
// clang-format on

// The model points at its surfaces, so they must outlive the function that sculpts it.
#define SURFACES(colour)                                                                           \
    [colour] = {{&wraiths[colour].iron, FINISH_METAL, .tone = -0.08F, .grain = 0.07F,              \
                 .grain_size = {1, 2, 1}},                                                         \
                {.ramp = &wraiths[colour].vapour, .tone = 0.08F},                                  \
                {.ramp = &wraiths[colour].vapour, .tone = 0.15F}}

static const struct {
    Surface iron, vapour, eyes;
} surfaces[] = {SURFACES(RED), SURFACES(ORANGE), SURFACES(PINK), SURFACES(BLUE), SURFACES(PALE)};

static void sculpt_great_mask(Model *m, int colour, float gape)
{
    const Surface *iron = &surfaces[colour].iron, *glow = &surfaces[colour].eyes;
    part(m, iron, 1.2F);
    add(m, ellipsoid(vec(0, 1.5F, 2.6F), vec(7, 7, 6.4F)));
    add(m, rounded(cone(vec(0, -1, 3.4F), vec(0, -10 - gape, 5), 6, 3.4F), 1));
    add(m, capsule(vec(0, 7, 6.4F), vec(0, -1.8F, 9.6F), 0.5F, 0.8F));
    add(m, capsule(vec(0.8F, 2.3F, 9), vec(6.2F, 4.4F, 5.6F), 0.8F, 0.7F));
    twin(m);
    add(m, capsule(vec(3.5F, -1.8F, 7.6F), vec(6.4F, -0.4F, 5), 0.8F, 0.9F));
    twin(m);
    paint(m, &surface_black, turned(ellipsoid(vec(3.4F, 1, 8), vec(2.9F, 1.7F, 4)), 0, 0, -22));
    twin(m);
    paint(m, glow, turned(ellipsoid(vec(3.3F, 1.1F, 8), vec(2.1F, 0.95F, 4)), 0, 0, -22));
    twin(m);
    paint(m, &surface_black, turned(box(vec(3.1F, 2.05F, 8), vec(2.5F, 0.45F, 4), 0), 0, 0, -26));
    twin(m);
    for (int slot = -1; slot <= 1; slot++) {
        Vec middle = vec(2.22F * (float)slot, -6 - gape / 2, 9);
        float reach = 2.6F + gape / 2 - 0.6F * (float)(slot * slot);
        paint(m, &surface_black, box(middle, vec(0.8F, reach + 0.3F, 4), 0.4F));
        paint(m, glow, box(middle, vec(0.4F, reach, 4), 0.3F));
    }
    etch(m, iron, 0.2F, vec(-2.5F, 7.6F, 5.2F), vec(-3.6F, 5.6F, 6.8F));
    etch(m, iron, 0.2F, vec(-3.6F, 5.6F, 6.8F), vec(-2.6F, 4.2F, 8));
    const Vec *horn = wraiths[colour].horn;
    part(m, iron, 0);
    add_curves(m, horn[0], horn[1], horn[2], 1.9F, 0.3F);
    shade(m, -0.1F, ball(vec(0, 0, 0), 30));
}

static void sculpt(Scene *scene)
{
    Model *m = scene->model;
    const Surface *vapour = &surfaces[scene->variant].vapour;
    float phase = (float)scene->frame / WALK_STEPS, bob = sinf(radians(360 * phase));
    float size = scene->action == ACTION_DEATH ? 0.8F - 0.2F * (float)scene->frame : 1;
    Space middle = space_scaled(space_at(vec(0, (76 + 2 * bob) * size, 0)), size);
    scene->luminous = true;

    m->space = space_scaled(middle, 2.7F);
    if (size > 0.3F)
        sculpt_great_mask(m, scene->variant, size < 1 ? 4 : 0.6F + 0.6F * bob);
    for (int tongue = -2; tongue <= 2; tongue++) {
        float out = (float)tongue, own_phase = phase + 0.37F * out;
        m->space =
            space_turned(space_moved(middle, vec(8 * out, 6 - 2 * out * out, -16)), 0, 0, 14 * out);
        sculpt_flame(m, vapour, vec(0, 0, 0), 9.5F, 37, own_phase);
        m->space = space_turned(space_moved(middle, vec(9 * out, -8, -14 - fabsf(out))), 0, 0,
                                180 - 3 * out);
        sculpt_flame(m, vapour, vec(0, 0, 0), 9, 64 - 9 * fabsf(out), own_phase);
    }
}

#define WRAITH(kind, colour)                                                                       \
    {                                                                                              \
        .name = (kind), .sculpt = sculpt, .variant = (colour), .frames = {                         \
            [ACTION_WALK] = WALK_STEPS                                                             \
        }                                                                                          \
    }

const Figure figure_red_wraith = WRAITH("red-wraith", RED);
const Figure figure_orange_wraith = WRAITH("orange-wraith", ORANGE);
const Figure figure_pink_wraith = WRAITH("pink-wraith", PINK);
const Figure figure_blue_wraith = WRAITH("blue-wraith", BLUE);
const Figure figure_spectre = {
    .name = "spectre", .sculpt = sculpt, .variant = PALE, .frames = BOSS_FRAMES(0, 4)};
