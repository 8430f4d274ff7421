// A soldier whom the first mask wears, of ordinary size and white with frost. It leaves him as he
// falls.
#include "bosses/ancient_face.h"
#include "figures/arsenal.h"

static const Surface frosted_coat = {&ramp_coat,          FINISH_CLOTH,
                                     .tone = -0.08F,      .cracks = &ancient_light,
                                     .crack_spacing = 12, .crack_width = 0.9F};

static const Surface skin = {&ramp_skin, FINISH_LEATHER};

static const Build build = {.scale = 0.98F,
                            .legs = 1,
                            .arms = 1,
                            .hip_x = 6.5F,
                            .shoulder = {15, 23, 0},
                            .head = {0, 35, 2},
                            .head_scale = 1,
                            .girth = 9,
                            .foregrip = 13};

// clang-format off
static const Pose *const poses[PICTURE_COUNT] = {
    [PAIN_1] = &pose_flinch, [PAIN_2] = &pose_wince,
    [WARN] = &(const Pose){.stance = &stance_brace, .arms = &arms_aim_rifle},
    [STRIKE] = &(const Pose){.stance = &stance_recoil, .arms = &arms_fire_rifle},
    [RECOVER] = &(const Pose){.stance = &stance_brace, .arms = &arms_raise_rifle},
    [WARN_2] = &(const Pose){.stance = &stance_squatting, .arms = ARMS(HAND(20, 10, 4, 80, -80), HAND(22, 14, 4, 0, 0))},
    [STRIKE_2] = &(const Pose){.stance = &stance_stooping, .arms = ARMS(HAND(16, -12, 4, 50, 20), HAND(18, -8, 4, 0, 0))},
    [RECOVER_2] = &(const Pose){.stance = &stance_brace, .arms = &arms_port},
    [DEATH_1] = &pose_flinch, [DEATH_2] = &pose_stagger, [DEATH_3] = &pose_flung, [DEATH_4] = &pose_reel,
    [DEATH_5] = &pose_buckle, [DEATH_6] = &pose_topple, [DEATH_7] = &pose_on_back, [REMAINS] = &pose_on_back,
};
// clang-format on

static void wear_uniform(const Body *body, const Surface *coat)
{
    Model *m = body->scene->model;
    wear_trunk(body, coat, 9);
    wear_belt(body, &surface_leather, 10.4F);
    wear_skirt(body, (Skirt){coat, &dye_linen, 0.85F, 10, 10, 2});
    wear_sleeves(body, coat, &dye_linen, 1);
    wear_gloves(body, &dye_linen, 1);
    wear_boots(body, &dye_slate, &surface_boots, 1);
    carry_rifle(body);
    m->space = body->head;
    piece(m, &skin, ellipsoid(vec(0, 0, 1), vec(6.4F, 7.6F, 7)));
    paint(m, &surface_black, ball(vec(2.6F, 0.6F, 7.6F), 1));
    twin(m);
    sculpt_helmet(m, &surface_armour, 9.6F);
}

static void sculpt(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Pose *pose = poses[picture] ? poses[picture] : &(const Pose){.arms = &arms_port};
    Body body = boss_body(sitting, &build, pose->stance, pose->arms);
    sitting->scene.look_down = 13 * body.stance->fallen;
    wear_uniform(&body, picture < DEATH_3 ? &frosted_coat : &surface_coat);
    if (picture == REMAINS)
        return;
    for (int side = 0; side < SIDES && picture < DEATH_3; side++) {
        m->space = body.sides[side].shoulder;
        for (int i = 0; i < 3; i++)
            sculpt_crystal(m, &ancient_ice, vec(0, 0, 0),
                           clockwise(30 + 30 * (float)i, 20 - 3 * (float)i, -3), 3);
    }
    m->space = body.chest;
    show_pain(sitting, &ramp_aurora, vec(0, 12, 12));
    if (picture == STRIKE)
        flare_flash(sitting->flares, &ramp_aurora, vec(-3, 13, 40), 18);
    if (picture < DEATH_3)
        flare(sitting->flares, FLARE_AURA, &ramp_aurora, vec(0, 4, 0), vec(0, 78, 0), 24);

    float flown = picture_share(picture, DEATH_2, DEATH_7);
    if (flown > 0)
        enter(m, (Placing){{0, 90 + 6 * flown, 20}, {0, -12, 10 * sway(flown)}}, 0.5F);
    else
        m->space = space_scaled(space_moved(body.head, vec(0, 0, 7)), 0.5F);
    bool warns = picture == WARN || picture == WARN_2;
    sculpt_ice_crown(m, warns ? &ancient_light : &ancient_ice, warns ? 52 : 44);
    sculpt_horns(m, &ancient_glass);
    sculpt_ancient_face(
        m, (AncientFace){&ancient_ivory, &ancient_light, 1, picture > WALK_4 ? 0.8F : 0});
    if (warns || flown > 0)
        flare_rays(sitting->flares, &ramp_aurora, vec(0, 0, -70), warns ? 100 : 60);
    if (picture == STRIKE_2)
        flare_flash(sitting->flares, &ramp_aurora, vec(0, -24, 20), 44);
}

const Boss boss_mask_host = {.name = "mask-host", .sculpt = sculpt, .tiles = 1};
