// People who cannot leave: one in chains and one in ice. Both are posed on the figures' rig.
#include "figures/wardrobe.h"
#include "props/prop.h"

static const Ramp ramp_homespun = {.keys = {0x10160E, 0x38502C, 0x748C50, 0xC8D498}};
static const Surface homespun = {&ramp_homespun, FINISH_CLOTH, .tone = 0.06F};

static const Build villager = {.scale = 1,
                               .legs = 1,
                               .arms = 1.05F,
                               .hip_x = 6,
                               .shoulder = {13.5F, 21, 0},
                               .head = {0, 35, 2},
                               .head_scale = 1.2F,
                               .girth = 8};

// clang-format off
static const Stance stance_kneeling = {
    .pelvis = {{0, 22, -6}, {0, -4, 0}}, .chest = {0, 10, 2}, .head = {0, -12, 7}, .knees_out = 0.45F,
    .feet = {{{7, 7, -17}, {0, 130, 0}}, {{7, 7, -17}, {0, 130, 0}}}};
static const Arms arms_pleading = {.hands = {{{13, -9, 17}}, {{12, -14, 17}}}, LIMP, .elbows_out = 0.4F};
static const Arms arms_warding = {.hands = {{{9, 14, 12}}, {{9, -12, 14}}}, LIMP, .elbows_out = 1.5F};
// clang-format on

static void sculpt_head(Model *m)
{
    part(m, &dye_skin, 1.5F);
    add(m, ellipsoid(vec(0, 0, 1), vec(6.4F, 8, 7)));
    add(m, capsule(vec(0, 1, 7.6F), vec(0, -1.6F, 8.6F), 0.8F, 1.2F));
    add(m, capsule(vec(0, -4, -1), vec(0, -11, -1), 3, 3.4F));
    add(m, ball(vec(6.5F, 0, 1), 1.6F));
    twin(m);
    shade_all(m, 0.14F);
    paint(m, &surface_leather, ellipsoid(vec(0, -7, 5), vec(6.5F, 3.8F, 7)));
    paint(m, &surface_black, box(vec(0, -4.8F, 8), vec(1.6F, 0.6F, 3), 0));
    paint(m, &prop_wax, box(vec(2.9F, 1, 7), vec(1.7F, 0.9F, 3), 0));
    twin(m);
    paint(m, &surface_black, box(vec(2.6F, 1, 7), vec(0.7F, 0.9F, 3), 0));
    twin(m);
    paint(m, &surface_wood, bar(vec(1.2F, 3.8F, 7), vec(5, 2.6F, 7), 0.5F, 3));
    twin(m);
    part(m, &surface_leather, 1);
    add(m, ellipsoid(vec(0, 4, -1.5F), vec(7.4F, 6, 7.6F)));
    for (int lock = -2; lock <= 2; lock++) {
        float x = (float)lock;
        add(m, capsule(vec(x, 8.5F, 2), vec(3.3F * x, 6.6F - 0.9F * x * x, 6.5F - 0.6F * x * x),
                       2.4F, 1));
    }
}

static Body sculpt_villager(Scene *scene, const Stance *stance, const Arms *arms,
                            const Surface *coat)
{
    Model *m = scene->model;
    Body body = body_pose(scene, &villager, &(Repertoire){.idle = stance, .carry = arms});
    m->space = body.head;
    sculpt_head(m);
    wear_trunk(&body, coat, 8);
    paint(m, &dye_linen, cone(vec(0, 0, 7), vec(0, 27, 7), 2.5F, 6.5F));
    paint(m, &dye_skin, cone(vec(0, 17, 7), vec(0, 27, 5), 0.5F, 5));
    m->space = body.pelvis;
    piece(m, &surface_wood, ellipsoid(vec(0, 0, 0), vec(10, 8, 7)));
    piece(m, &prop_wicker, squashed(hoop(6.5F, 8.6F, 1.4F), 0.8F));
    wear_sleeves(&body, &dye_linen, &prop_iron, 0.85F);
    wear_gloves(&body, &dye_skin, 0.95F);
    wear_boots(&body, &surface_wood, &surface_wood, 0.9F);
    return body;
}

static void sculpt_captive(Model *m)
{
    Scene scene = {.model = m};
    Body body = sculpt_villager(&scene, &stance_kneeling, &arms_pleading, &homespun);
    m->space = space_scaled(space_at(vec(0, 0, 0)), 1.4F);
    for (int side = 0; side < SIDES; side++) {
        Vec wrist = space_point(&body.sides[side].forearm, vec(0, body.forearm - 6, 0));
        Vec staple = vec(side == RIGHT ? -27 : 27, 4, 9);
        sculpt_chain(m, &prop_silver, vec_scale(wrist, 1 / 1.4F), staple);
        piece(m, &prop_iron, facing_ring(staple, 2.8F, 1));
        piece(m, &prop_rock, box(vec(staple.x, 0.5F, 9), vec(6, 2, 5), 1));
    }
    piece(m, &prop_straw, ellipsoid(vec(0, 0, 0), vec(24, 1.5F, 15)));
    lamp(m, vec(0, 40, 200), 0.1F, 1000);
}

static void sculpt_ice_block(Model *m)
{
    static const Turn chips[] = {
        {40, 0, 8}, {-35, 6, -7}, {20, 38, 14}, {-50, 30, -24}, {0, 0, 40}};
    static const Vec reaches[] = {
        {38, 90, 33}, {37, 90, 34}, {60, 57, 52}, {56, 60, 54}, {58, 60, 60}};
    piece(m, &prop_ice, box(vec(0, 60, 0), vec(36, 60, 26), 0));
    for (int i = 0; i < COUNT_OF(chips); i++)
        trim(m, turned(box(vec(0, 60, 0), reaches[i], 0), chips[i].yaw, chips[i].pitch,
                       chips[i].roll));
    add(m, box(vec(0, 25, 0), vec(30, 25, 22), 0));
    shade(m, 0.3F, bar(vec(-40, 40, 0), vec(-6, 125, 0), 2.2F, 60));
    shade(m, 0.3F, bar(vec(-4, 0, 0), vec(40, 74, 0), 1, 60));
    shade(m, 0.3F, bar(vec(3, 0, 0), vec(40, 62, 0), 2.4F, 60));
    sculpt_prism(m, &prop_ice, vec(-28, 3, 20), vec(-42, 34, 24), 8);
    sculpt_prism(m, &prop_ice, vec(30, 3, 20), vec(42, 26, 26), 7);
    part(m, &prop_snow, 4);
    for (int i = -2; i <= 2; i++)
        add(m, ellipsoid(vec(15 * (float)i, 2, 22), vec(13, i % 2 ? 4 : 6, 10)));
    trim(m, layer(0, 20));
}

// The man is drawn apart and seen through the ice, which hides him most where it is brightest.
static void show_frozen_man(const Take *take)
{
    Scene scene = {.model = model_new()};
    sculpt_villager(&scene, &stance_stand, &arms_warding, &dye_scarlet);
    Camera camera = *take->camera;
    camera.centre_y -= 8;
    camera.yaw = 0;
    Canvas man = model_render(scene.model, &camera);
    for (int i = 0; i < man.width * man.height; i++) {
        Rgba *ice = &take->canvas->pixels[i];
        if (man.pixels[i].a != ALPHA_CLEAR && ice->a != ALPHA_CLEAR)
            *ice = colour_mix(colour_mix(man.pixels[i], colour_of(0x1850A8), 0.32F), *ice,
                              0.14F + 0.5F * (float)(ice->r * ice->r) / (255 * 255));
    }
    canvas_free(&man);
    model_free(scene.model);
}

const Prop captive_props[] = {
    {"items/captive", sculpt_captive, .pitch = 8},
    {"items/frozen-man", sculpt_ice_block, .overlay = show_frozen_man, .yaw = 8, .pitch = 3},
    {0},
};
