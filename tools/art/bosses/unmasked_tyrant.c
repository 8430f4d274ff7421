// The tyrant's last form: an old man, half burnt away by the power that the mask held in. His
// bolts wheel behind him. He dies by turning to ash, and only the crown is left.
#include "bosses/tyrant.h"
#include "figures/tyrant.h"
#include "props/materials.h"

static const Ramp ramp_pallor = {.keys = {0x1C1024, 0x685070, 0xB8A0B0, 0xF8ECE4}};
static const Ramp ramp_violet = {.keys = {0x0A0418, 0x301058, 0x6828A0, 0xC078E0}};
static const Surface sorcery = {&ramp_sorcery, .tone = -0.3F};
static const Surface bright = {&ramp_sorcery, .tone = 0.1F};
static const Surface pallor = {&ramp_pallor, FINISH_LEATHER, .tone = 0.02F};
static const Surface veined = {&ramp_pallor,       FINISH_LEATHER,      .tone = -0.14F,
                               .cracks = &sorcery, .crack_spacing = 11, .crack_width = 0.7F};
static const Surface bursting = {&ramp_pallor, .tone = -0.25F, .cracks = &bright,
                                 .crack_spacing = 7, .crack_width = 1.4F};
static const Surface ash = {
    &ramp_fumes,        .tone = 0.12F,      .grain = 0.15F,     .grain_size = {2, 2, 2},
    .cracks = &sorcery, .crack_spacing = 8, .crack_width = 0.5F};
static const Surface cold_ash = {&ramp_fumes, .tone = 0.12F, .grain = 0.2F,
                                 .grain_size = {1.5F, 1, 1.5F}};
static const Surface robe = {&ramp_violet, FINISH_CLOTH, .tone = -0.08F};
static const Surface hair = {&ramp_linen, FINISH_LEATHER, .tone = 0.14F, .grain = 0.18F,
                             .grain_size = {0.6F, 9, 0.6F}};

static const Build build = {.scale = 1.1F,
                            .legs = 1.02F,
                            .arms = 1.22F,
                            .hip_x = 7,
                            .shoulder = {19, 26, 0},
                            .head = {0, 36.5F, 4},
                            .head_scale = 1.08F,
                            .girth = 10};

typedef struct {
    const Stance *stance;
    const Arms *arms;
    float wheel;   // radius of the ring of bolts; 0 when it is gone
    float gape;    // of his mouth, up to 1
    float crumble; // the height that is left of him, once he is ash
    float lift;    // of the tips of his cloak
} Key;

// clang-format off
#define OUTSTRETCHED OPEN_HANDS(HAND(24, 12, 4, 0, 0), HAND(24, 12, 4, 0, 0))
#define REACHING OPEN_HANDS(HAND(4, 29, 10, 0, 0), HAND(14, -20, 6, 0, 0))
static const Key prowling = {NULL, OPEN_HANDS(HAND(17, -17, 12, 0, 0), HAND(17, -17, 12, 0, 0)), .wheel = 32};
static const Key keys[PICTURE_COUNT] = {
    [PAIN_1] = {&stance_struck_right, OPEN_HANDS(HAND(16, -18, 10, 0, 0), HAND(16, 4, 16, 0, 0)), 30, .gape = 1},
    [PAIN_2] = {&stance_struck_left, OPEN_HANDS(HAND(-8, -10, 14, 0, 0), HAND(16, -18, 8, 0, 0)), 30, .gape = 0.6F},
    [WARN] = {&stance_brace, OPEN_HANDS(HAND(-9, -16, 22, 0, 0), HAND(-5, -16, 22, 0, 0)), 24, .gape = 0.4F, .lift = 44},
    [STRIKE] = {&stance_lunge, OPEN_HANDS(HAND(-6, -2, 30, 0, 0), HAND(22, -10, -6, 0, 0)), 35, .gape = 1},
    [RECOVER] = {&stance_brace, OPEN_HANDS(HAND(-8, -22, 18, 0, 0), HAND(18, -16, 0, 0, 0)), .wheel = 32},
    [WARN_2] = {&stance_squatting, OUTSTRETCHED, 47, .gape = 1},
    [STRIKE_2] = {&stance_stooping, OPEN_HANDS(HAND(22, 0, 20, 0, 0), HAND(22, 0, 20, 0, 0)), .gape = 1},
    [RECOVER_2] = {&stance_brace, OPEN_HANDS(HAND(10, -27, 8, 0, 0), HAND(10, -27, 8, 0, 0)), .wheel = 22},
    [DEATH_1] = {&stance_struck_right, OPEN_HANDS(HAND(-8, -10, 14, 0, 0), HAND(20, 8, 10, 0, 0)), .gape = 1},
    [DEATH_2] = {&stance_rearing, OUTSTRETCHED, .gape = 1, .lift = 28},
    [DEATH_3] = {&stance_arched, OUTSTRETCHED, .gape = 1},
    [DEATH_4] = {&stance_arched, REACHING, .gape = 1, .crumble = 128},
    [DEATH_5] = {&stance_arched, REACHING, .gape = 1, .crumble = 62},
    [DEATH_6] = {&stance_arched, REACHING, .gape = 1, .crumble = 36},
};
// clang-format on

static void sculpt_face(Model *m, const Surface *skin, const Surface *locks, float gape)
{
    part(m, skin, 1.5F);
    add(m, ellipsoid(vec(0, 1.5F, 1), vec(6.4F, 7.4F, 7.2F)));
    add(m, capsule(vec(0, -2, 3), vec(0, -6.5F - 2 * gape, 5), 4.4F, 3));
    add(m, capsule(vec(0, 1.5F, 8), vec(0, -2, 9.8F), 0.6F, 1));
    add(m, ball(vec(4, -1.6F, 5.4F), 1.8F));
    twin(m);
    paint(m, &surface_black, turned(ellipsoid(vec(3.1F, 0.9F, 8), vec(2.5F, 1.7F, 4)), 0, 0, -20));
    twin(m);
    paint(m, &bright, turned(ellipsoid(vec(3.1F, 0.8F, 8), vec(1.5F, 0.75F, 4)), 0, 0, -20));
    twin(m);
    Vec mouth = vec(0, -5 - gape, 8);
    paint(m, &surface_black, ellipsoid(mouth, vec(2.8F, 0.7F + 2 * gape, 4)));
    if (gape > 0)
        paint(m, &bright, ellipsoid(mouth, vec(1.5F, 1.3F * gape, 4)));
    piece(m, locks, capsule(vec(1, 2, 8.4F), vec(6.2F, 4.4F, 6), 0.7F, 0.7F));
    twin(m);
    part(m, locks, 0.5F);
    add_curves(m, vec(1, -3.6F, 8.8F), vec(5, -3.6F, 8.4F), vec(4.6F, -13, 7.5F), 0.8F, 0.5F);
    add(m, capsule(vec(0, -9.5F - 2.5F * gape, 6.5F), vec(0, -21, 10), 2.8F, 0.4F));
    for (int lock = 0; lock < 4; lock++) {
        float back = (float)lock, wild = 3 + 7 * gape;
        part(m, locks, 0.5F);
        add_curves(m, vec(5.8F - back * 1.3F, 3, 1 - 2.2F * back),
                   vec(10 - back * 2, -5, -3 * back),
                   vec(9 + wild - 2.6F * back, -12 - 3 * back + wild, 1 - 4.5F * back), 2.6F, 0.5F);
    }
}

void sculpt_tyrant_face(Model *m, float gape)
{
    sculpt_face(m, &pallor, &hair, gape);
}

static void sculpt_flesh(const Body *body, const Surface *skin)
{
    Model *m = body->scene->model;
    wear_trunk(body, skin, 7.5F);
    add(m, capsule(vec(0, 26, 0), vec(0, 33, 2), 4, 3.2F));
    add(m, box(vec(7, 21.5F, 5), vec(6.4F, 3.6F, 4), 2.4F));
    twin(m);
    for (int rib = 0; rib < 4; rib++) {
        float y = 15 - 2.8F * (float)rib;
        shade(m, -0.25F, bar(vec(2 + (float)rib, y, 8), vec(14, y - 3, 8), 0.6F, 9));
        twin(m);
    }
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        part(m, skin, 2);
        add(m, capsule(vec(0, 0, 0), vec(0, body->upper_arm, 0), 4.6F, 2.6F));
        add(m, ellipsoid(vec(0, 10, 0), vec(4, 6, 4.4F)));
        m->space = limbs->forearm;
        add(m, capsule(vec(0, 4, 0), vec(0, body->forearm - 3, 0), 3.6F, 2));
        piece(m, &tyrant_gilt, upright(11, 16, 3.6F, 3.1F));
    }
    wear_gloves(body, skin, 1.4F);
}

static void wear_rags(const Sitting *sitting, const Body *body, const Surface *cloth)
{
    enum { STRIPS = 15 };
    Model *m = sitting->model;
    for (int i = 0; i < STRIPS; i++) {
        float angle = 360 * ((float)i + 0.5F) / STRIPS,
              flap = sway(sitting->phase + 0.4F * (float)i);
        Vec top = space_point(&body->pelvis, vec_around(angle, 7, 5));
        Vec hem = vec_around(angle, 33 + 3 * flap, 3 + (float)(i * 7 % 4) * 3);
        hem.z = hem.z * 0.8F - 3;
        Vec knee = vec_mix(top, hem, 0.68F);
        m->space = space_scaled(space_between(top, hem, vec_around(angle, 1, 0)), 1);
        float length = vec_length(vec_sub(knee, top));
        piece(m, cloth, squashed(upright(0, length, 4, 7), 0.55F));
        add(m, squashed(upright(length, length / 0.68F, 7, 0.4F), 0.55F));
        if (cloth == &robe)
            paint_band(m, &tyrant_gilt, length - 2, length - 0.6F);
    }
}

// What is left of his cloak streams out like a pair of torn wings.
static void wear_tatters(const Sitting *sitting, const Body *body, float lift)
{
    static const Surface tatter = {&ramp_scarlet, FINISH_CLOTH, .tone = -0.24F};
    Model *m = sitting->model;
    for (int i = 0; i < 12; i++) {
        float fan = (float)(i >> 1), flap = sway(sitting->phase + 0.3F * (float)i);
        Vec root = vec(13 - fan, 27, -8), end = vec(52 - 3.6F * fan - 0.3F * fan * fan,
                                                    12 - 11.5F * fan + 3 * flap + lift, -24 + fan);
        Vec widest = vec_add(vec_mix(root, end, 0.55F), vec(2, 5, 0));
        m->space = i % 2 ? body->chest : space_mirrored(body->chest);
        piece(m, &tatter, squashed(capsule(root, widest, 3, 5.6F), 0.45F));
        add(m, squashed(capsule(widest, end, 5.6F, 0.3F), 0.45F));
        paint(m, &sorcery, ball(end, lift > 30 ? 17 : 6));
        keep_above_floor(m);
    }
}

// As it flies, but without its ring.
static void sculpt_bolt(Model *m, Vec centre, float size, float spin)
{
    Space outer = step_into(m, centre, 0, 0, spin);
    m->space = space_scaled(m->space, size);
    part(m, &prop_silver, 0);
    for (int i = 0; i < 4; i++) {
        Vec out = vec(sway(0.25F * (float)i), sway(0.25F * (float)(i + 1)), 0);
        add(m, squashed(cone(vec(0, 0, 0), vec_scale(out, 8), 2.8F, 0.2F), 0.6F));
    }
    piece(m, &bright, ball(vec(0, 0, 0), 2.4F));
    m->space = outer;
}

static void sculpt_wheel(Sitting *sitting, float radius)
{
    Model *m = sitting->model;
    bool fanned = sitting->picture == WARN_2;
    Vec hub = vec(0, fanned ? 20 : 19, -18);
    piece(m, fanned ? &bright : &sorcery, facing_ring(hub, radius, fanned ? 1.3F : 0.8F));
    for (int i = -4; i <= 4; i++) {
        float turns = (float)i * (fanned ? 0.075F : 0.1F);
        Vec at = vec_along(hub, vec(sway(turns), sway(turns + 0.25F), 0), radius);
        sculpt_bolt(m, at, fanned ? 1 : 0.85F, 90 * sitting->phase + 20 * (float)i);
        if (fanned)
            flare(sitting->flares, FLARE_STAR, &ramp_sorcery, at, at, 12);
    }
}

static void sculpt_living(Sitting *sitting, const Body *body, const Key *key, const Surface *skin)
{
    Model *m = sitting->model;
    sculpt_flesh(body, skin);
    wear_boots(body, &robe, &tyrant_jet, 1.05F);
    wear_rags(sitting, body, &robe);
    wear_tatters(sitting, body, key->lift);
    wear_belt(body, &tyrant_lacquer, 10);
    m->space = body->head;
    sculpt_face(m, skin == &veined ? &pallor : skin, &hair, key->gape);
    m->space = space_moved(space_scaled(m->space, 0.86F), vec(0, 1.4F, 0));
    sculpt_crown(m);
    m->space = body->chest;
    if (key->wheel > 0)
        sculpt_wheel(sitting, key->wheel);
    for (int side = 0; side < SIDES; side++) {
        m->space = space_at(body->sides[side].hand.origin);
        flare_fire(sitting->flares, &ramp_sorcery, vec(0, -1, 0), 4, 17);
    }
}

void sculpt_unmasked_tyrant_rising(Sitting *sitting)
{
    const Stance *stance = stance_rising(sitting->picture);
    Body body = boss_body(sitting, &build, stance, prowling.arms);
    sculpt_living(sitting, &body, &(Key){.wheel = sitting->picture == DEATH_7 ? 30 : 0, .gape = 1},
                  &veined);
}

static void cast_spells(Sitting *sitting, const Body *body)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    m->space = space_at(body->sides[RIGHT].hand.origin);
    if (picture == WARN) {
        sculpt_bolt(m, vec(10, 2, 14), 2, 20);
        piece(m, &bright, facing_ring(vec(10, 2, 12), 17, 1.4F));
    }
    if (picture == STRIKE)
        flare_flash(sitting->flares, &ramp_sorcery, vec(0, 0, 8), 24);
    m->space = space_at(vec(0, 62, 40));
    for (int i = -2; i <= 2 && picture == STRIKE_2; i++)
        flare_flash(sitting->flares, &ramp_sorcery, vec(23 * (float)i, 3 * (float)(i * i) - 12, 0),
                    16);
    m->space = body->chest;
    show_pain(sitting, &ramp_sorcery, vec(0, 16, 14));
    if (picture >= DEATH_1) {
        float age = picture_share(picture, DEATH_1, DEATH_3);
        flare_rays(sitting->flares, &ramp_sorcery, vec(0, 14, -20), 44 + 16 * age);
        flare_flash(sitting->flares, &ramp_sorcery, vec(0, 13, 14), 13 + 12 * age);
    }
    m->space = space_at(vec(0, 0, -20));
    if (picture == DEATH_3)
        flare_fire(sitting->flares, &ramp_sorcery, vec(0, 0, 0), 42, 134);
}

// Whatever stands higher than `height` has blown away.
static void sculpt_ash(Sitting *sitting, const Body *body, float height)
{
    Model *m = sitting->model;
    sculpt_flesh(body, &ash);
    wear_rags(sitting, body, &ash);
    m->space = body->head;
    sculpt_face(m, &ash, &cold_ash, 1);
    m->space = space_turned(space_at(vec(0, height, 0)), 0, 0, 18);
    model_trim(m, layer(-200, 0));
    m->space = space_at(vec(0, lesser(height, 84), 8));
    flare(sitting->flares, FLARE_VAPOUR, &ramp_fumes, vec(-8, -4, 0), vec(34, 22, 0),
          height < 84 ? 17 : 8);
    flare(sitting->flares, FLARE_SPARKS, &ramp_sorcery, vec(0, -6, 0), vec(18, 30, 0), 30);
}

static void sculpt_relics(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    m->space = space_at(vec(0, 0, 0));
    for (int i = -4; i <= 4; i++) {
        float turns = 0.1F * (float)i;
        Placing hung = {{38 * sway(turns), 82 + 36 * sway(turns + 0.25F), -10}, {0, 0, 0}};
        Placing lying = {{12 * (float)i + 4 * sway(0.37F * (float)i), 1 + (float)(i & 3),
                          30 - 11 * (float)(i * i % 5)},
                         {0, 0, 0}};
        Vec at = falling(hung, lying, 0.15F + 0.85F * picture_share(picture, DEATH_1, DEATH_4)).at;
        sculpt_bolt(m, at, 0.8F, 37 * (float)i);
        keep_above_floor(m);
    }
    sitting->scene.look_down = 9 * picture_share(picture, DEATH_3, DEATH_6);
    if (picture < DEATH_4)
        return;
    float heaped = picture_share(picture, DEATH_3, DEATH_7);
    part(m, picture == REMAINS ? &cold_ash : &ash, 6);
    add(m, upright(0, 21 * heaped, 34, 5));
    add(m, ellipsoid(vec(14, 0, 6), vec(30, 6 * heaped, 18)));
    add(m, ellipsoid(vec(-20, 0, 4), vec(22, 5 * heaped, 16)));
    keep_above_floor(m);
    if (picture == DEATH_7)
        flare(sitting->flares, FLARE_VAPOUR, &ramp_fumes, vec(0, 14, -4), vec(22, 50, -4), 16);
    Placing worn = {{0, 80, -6}, {0, -15, 0}}, fallen = {{-2, 12, 13}, {0, 12, -20}};
    enter(m, falling(worn, fallen, picture_share(picture, DEATH_4, DEATH_7)), 1.05F);
    sculpt_crown(m);
}

static void sculpt(Sitting *sitting)
{
    Picture picture = sitting->picture;
    const Key *key = keys[picture].arms ? &keys[picture] : &prowling;
    Body body = boss_body(sitting, &build, key->stance, key->arms);
    if (key->crumble > 0) {
        sculpt_ash(sitting, &body, key->crumble);
    } else if (picture < DEATH_4) {
        sculpt_living(sitting, &body, key, picture < DEATH_1 ? &veined : &bursting);
        cast_spells(sitting, &body);
    }
    if (picture >= DEATH_1)
        sculpt_relics(sitting);
}

const Boss boss_unmasked_tyrant = {.name = "unmasked-tyrant", .sculpt = sculpt, .tiles = 2};
