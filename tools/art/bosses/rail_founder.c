// The founder's first form: in an armoured car, behind a shield and two rivet guns. Thrown off
// the rails, it drops its shield and shows the tank that cools him.
#include "bosses/founder.h"
#include "props/materials.h"

static const Surface coolant = {&ramp_cold_fire, .tone = 0.05F};
static const Surface split_shield = {&ramp_armour,        FINISH_METAL,
                                     .tone = 0.1F,        .cracks = &prop_molten,
                                     .crack_spacing = 15, .crack_width = 1.2F};

typedef struct {
    const Arms *arms;
    float roll;    // of the car, in degrees
    float raised;  // its guns, from -1 drooping to 1 high above the shield
    float dropped; // degrees that the shield has fallen forward
} Key;

// clang-format off
#define SLUMPED OPEN_HANDS(HAND(14, -24, 12, 0, 0), HAND(14, -24, 12, 0, 0))
#define FLAILING OPEN_HANDS(HAND(16, 14, 8, 0, 0), HAND(20, 4, 8, 0, 0))
static const Key keys[PICTURE_COUNT] = {
    [WALK_1] = {.roll = 1.2F}, [WALK_3] = {.roll = -1.2F},
    [PAIN_1] = {FLAILING, .roll = -3}, [PAIN_2] = {SLUMPED, .roll = 3},
    [WARN] = {BOTH_ARMS(12, 8, 12, 0, 0), .raised = 1},
    [STRIKE] = {BOTH_ARMS(12, -2, 16, 0, 0), .raised = 0.75F},
    [RECOVER] = {.raised = 0.3F},
    [DAZED_1] = {FLAILING, -7, -0.6F, 55}, [DAZED_2] = {SLUMPED, -5, -1, 92}, [DAZED_3] = {SLUMPED, -4, -1, 88},
    [DEATH_1] = {FLAILING, 4, 0.4F, 10}, [DEATH_2] = {FLAILING, -6, -0.5F, 30}, [DEATH_3] = {FLAILING, 7, -1, 80},
};
// clang-format on

// On the x axis.
static void sculpt_wheel(Model *m, float turned_by)
{
    step_into(m, vec(0, 0, 0), 90, 0, turned_by);
    piece(m, &surface_steel, facing_disc(vec(0, 0, 0), 13, 3));
    carve(m, facing_disc(vec(0, 0, 0), 10.4F, 5));
    part(m, &prop_red_paint, 0);
    for (int spoke = 0; spoke < 3; spoke++)
        add(m, turned(box(vec(0, 0, 0), vec(11, 1.3F, 1.6F), 0), 0, 0, 60 * (float)spoke));
    piece(m, &surface_brass, facing_disc(vec(0, 0, 0), 3.4F, 4));
}

static void sculpt_chassis(Sitting *sitting, Space car)
{
    Model *m = sitting->model;
    m->space = car;
    piece(m, &prop_iron, box(vec(0, 21, -2), vec(28, 9, 38), 2));
    piece(m, &founder_verdigris, box(vec(0, 36, -6), vec(33, 10, 35), 4));
    paint_band(m, &founder_copper, 42.5F, 47);
    paint_band(m, &founder_copper, 25, 29);
    for (int i = -2; i <= 2; i++)
        paint(m, &prop_embers, box(vec(0, 36, -6 + 9 * (float)i), vec(40, 3, 1.6F), 0));
    for (int i = -4; i <= 4; i++) {
        float x = (float)i;
        piece(m, &dye_iron,
              capsule(vec(5.5F * x, 23, 38 - fabsf(x)), vec(7 * x, 3, 55 - 3.6F * fabsf(x)), 2.6F,
                      1.2F));
    }
    for (int i = 0; i < 4; i++) {
        Vec hub = vec(i % 2 ? 33 : -33, 13, i / 2 ? 21 : -25);
        m->space = space_moved(car, hub);
        sculpt_wheel(m, 60 * sitting->phase);
        m->space = car;
        if (picture_is_walk(sitting->picture))
            flare(sitting->flares, FLARE_SPARKS, &ramp_fire, vec(hub.x, 1, hub.z),
                  vec(hub.x * 1.35F, 10, hub.z - 12), 7);
    }
}

// It stands on the current space's origin, and curves back at the sides.
static void sculpt_shield(Model *m, const Surface *plate, const Surface *lamp_glass)
{
    piece(m, plate, hollowed(cylinder(vec(0, -9, -52), vec(0, 70, -52), 56), 4));
    trim(m, box(vec(0, 26, 0), vec(40, 26, 20), 3));
    carve(m, box(vec(0, 54, 0), vec(17, 9, 20), 4));
    for (int seam = 0; seam < 2; seam++) {
        paint(m, &founder_copper, box(vec(seam ? 39 : 20, 26, 0), vec(2, 30, 30), 0));
        twin(m);
    }
    paint_band(m, &founder_copper, -1, 4);
    for (int i = 0; i < 6; i++) {
        piece(m, &surface_brass, ball(vec(20, 8 + 8 * (float)i, 2.4F), 1.3F));
        twin(m);
    }
    piece(m, &dye_iron, cone(vec(30, 50, -4), vec(31, 61, -4), 3.4F, 0.3F));
    twin(m);
    part(m, &founder_copper, 0);
    add(m, facing_disc(vec(0, 24, 6), 13, 2));
    for (int tooth = 0; tooth < 6; tooth++)
        add(m, turned(box(vec(0, 24, 6), vec(16.5F, 2.2F, 1.6F), 0), 0, 0, 30 * (float)tooth));
    piece(m, lamp_glass, ellipsoid(vec(0, 24, 7), vec(9, 9, 4)));
    piece(m, &prop_iron, box(vec(0, 24, 11), vec(0.9F, 9.5F, 0.8F), 0));
    add(m, box(vec(4.6F, 24, 10.5F), vec(0.9F, 8, 0.8F), 0));
    twin(m);
}

static void sculpt_gun(Sitting *sitting, float raised)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    Vec elbow = vec(46, 52, -4),
        mount = vec(48 - 2 * fabsf(raised), 64 + raised * (raised > 0 ? 40 : 16), 8);
    piece(m, &surface_steel, capsule(vec(30, 40, -6), elbow, 3.4F, 3.4F));
    add(m, capsule(elbow, mount, 3, 2.4F));
    step_into(m, mount, 0, raised < 0 ? -40 * raised : 0, 0);
    piece(m, &founder_copper, rounded(cylinder(vec(0, 0, -12), vec(0, 0, 8), 9.5F), 2));
    paint(m, &founder_verdigris, box(vec(0, 0, -3), vec(12, 12, 4), 0));
    bool hot = picture == WARN || picture == STRIKE;
    for (int i = 0; i < 3; i++) {
        Vec bore = vec(4.6F * sway((float)i / 3), 4.6F * sway((float)i / 3 + 0.25F), 14);
        piece(m, hot ? &prop_molten : &prop_iron, facing_disc(bore, 3.7F, 8));
        paint(m, hot ? &surface_fire : &surface_black,
              facing_disc(vec_add(bore, vec(0, 0, 8)), 2.3F, 1));
    }
    if (hot)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 0, picture == WARN ? -30 : 24), 17);
    if (picture == RECOVER)
        flare(sitting->flares, FLARE_VAPOUR, &ramp_steam, vec(0, 2, 22), vec(2, 28, 22), 8);
}

static void sculpt_driver(Sitting *sitting, const Key *key, Space car)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    bool dazed = picture >= DAZED_1 && picture <= DAZED_3;
    const Stance *stance = picture % 2 ? &stance_sagging_right : &stance_sagging_left;
    Body body = boss_body(sitting, &founder_build, dazed ? stance : &stance_planted,
                          key->arms ? key->arms : BOTH_ARMS(4, -14, 16, 0, 0));
    boss_body_move(&body, space_scaled(space_moved(car, vec(0, dazed ? 19 : 10, -2)), 0.9F));
    sculpt_founder(sitting, &body,
                   (FounderLook){dazed ? &surface_black : &glow_venom, .legless = true});
    m->space = body.chest;
    show_pain(sitting, &ramp_fire, vec(0, 28, 22));
    if (key->dropped < 45)
        return;
    piece(m, &coolant, ball(vec(0, 6, 24), 9));
    piece(m, &surface_brass, facing_ring(vec(0, 6, 26), 10, 1.5F));
    flare_rays(sitting->flares, &ramp_cold_fire, vec(0, 6, 36), 21);
    if (dazed)
        show_daze(sitting, vec(0, 56, 8), 18);
}

static void sculpt_whole(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    const Key *key = &keys[picture];
    Space car =
        space_turned(space_at(vec(-key->roll, 0.6F * fabsf(key->roll), 0)), 0, 0, key->roll);
    sculpt_chassis(sitting, car);
    sculpt_driver(sitting, key, car);
    m->space = space_turned(space_moved(car, vec(0, 25, 36)), 0, key->dropped, 0);
    sculpt_shield(m, picture >= DEATH_1 ? &split_shield : &founder_verdigris,
                  picture == WARN ? &surface_fire : &prop_embers);
    if (picture == WARN)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 24, 14), 18);
    m->space = space_scaled(space_moved(car, vec(0, 46, -33)), 1.05F);
    sculpt_founder_pot(m, &prop_molten);
    flare_fire(sitting->flares, &ramp_fire, vec(0, 29, 0), 17, 42);
    for (int side = 0; side < SIDES; side++) {
        m->space = side ? car : space_mirrored(car);
        piece(m, &prop_iron, cylinder(vec(26, 44, -30), vec(26, 102, -30), 4));
        add(m, cone(vec(26, 100, -30), vec(26, 110, -30), 4, 7.5F));
        paint_band(m, &founder_copper, 106, 111);
        paint_band(m, &founder_copper, 92, 95);
        flare(sitting->flares, FLARE_VAPOUR, key->dropped > 0 ? &ramp_steam : &ramp_fumes,
              vec(26, 110, -30), vec(30, 116, -40), 7);
        sculpt_gun(sitting, key->raised);
    }
    m->space = car;
    if (picture == DEATH_1 || picture == DEATH_3)
        sculpt_explosion(sitting, vec(-26, 46, 50), 22);
    if (picture == DEATH_2 || picture == DEATH_3)
        sculpt_explosion(sitting, vec(24, 70, 50), 26);
}

static void sculpt_wreck(Sitting *sitting)
{
    Model *m = sitting->model;
    Picture picture = sitting->picture;
    float age = 0.3F + 0.7F * picture_share(picture, DEATH_4, DEATH_7);
    enter(m,
          falling((Placing){{0, 50, 30}, {0, 0, 0}}, (Placing){{-21, 3, -14}, {10, -50, -6}}, age),
          0.85F);
    sculpt_shield(m, &founder_verdigris, &surface_black);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        enter(m,
              falling((Placing){{33 * x, 96 + 10 * x, 20}, {0, 0, 0}},
                      (Placing){{44 * x, 12, 24}, {70, 0, 20 * x}}, age),
              1);
        sculpt_wheel(m, 40 * age);
    }
    enter(m,
          falling((Placing){{0, 80, -30}, {0, 0, 0}}, (Placing){{42, 15, -14}, {-40, 70, 0}}, age),
          0.9F);
    sculpt_founder_pot(m, &prop_crust);
    sculpt_heap(m, &prop_iron, 38, 12);
    sculpt_shards(m, &founder_copper, vec(0, 66, 10), 56, age, 18);
    if (picture > DEATH_4 && picture < REMAINS)
        sculpt_pouring_founder_rising(sitting);
    m->space = space_at(vec(0, 0, 0));
    if (picture == DEATH_4)
        sculpt_explosion(sitting, vec(0, 60, 40), 44);
    for (int side = -1; side <= 1 && picture < REMAINS; side += 2)
        flare(sitting->flares, FLARE_VAPOUR, &ramp_steam, vec(20 * (float)side, 10, -30),
              vec(34 * (float)side, 50 + 44 * age, -30), 22);
}

static void sculpt(Sitting *sitting)
{
    if (sitting->picture < DEATH_4)
        sculpt_whole(sitting);
    else
        sculpt_wreck(sitting);
}

const Boss boss_rail_founder = {.name = "rail-founder", .sculpt = sculpt, .tiles = 2};
