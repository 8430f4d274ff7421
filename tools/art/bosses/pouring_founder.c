// The founder's second form: on foot, with a great ladle, under a pot that he carries on a yoke.
// As it dies the pot tips over him.
#include "bosses/founder.h"
#include "props/materials.h"

typedef struct {
    const Stance *stance;
    const Arms *arms;
    float tipped;  // degrees that the ladle's bowl leans toward the viewer
    float spilled; // and the pot on his back, toward his left
} Key;

// clang-format off
static const Key carrying = {.arms = ARMS(HAND(8, -22, 14, 22, -42), HAND(12, -24, 8, 0, 0))};
static const Key keys[PICTURE_COUNT] = {
    [PAIN_1] = {&stance_struck_right, ARMS(HAND(4, -24, 14, 10, -30), HAND(14, -6, 14, 0, 0)), .tipped = 20},
    [PAIN_2] = {&stance_struck_left, ARMS(HAND(8, -20, 14, 20, -40), HAND(-4, -16, 22, 0, 0)), .tipped = 20},
    [WARN] = {&stance_squatting, ARMS(HAND(10, -4, 12, 55, -70), HAND(20, 16, 6, 0, 0)), .tipped = 40},
    [STRIKE] = {&stance_brace, ARMS(HAND(-2, -14, 22, -34, -16), HAND(-10, -16, 24, 0, 0)), .tipped = 72},
    [RECOVER] = {&stance_stooping, ARMS(HAND(0, -18, 18, -10, 14), HAND(12, -22, 8, 0, 0)), .tipped = 30},
    [WARN_2] = {&stance_brace, ARMS(HAND(4, -26, 12, 10, 20), HAND(19, 8, 2, 0, 0)), .tipped = 0},
    [STRIKE_2] = {&stance_lunge, ARMS(HAND(8, -24, 4, 16, -10), HAND(-6, 0, 30, 0, 0)), .tipped = 0},
    [RECOVER_2] = {&stance_twist_left, ARMS(HAND(8, -24, 10, 20, -30), HAND(-4, -22, 20, 0, 0)), .tipped = 0},
    [DEATH_1] = {&stance_struck_right, ARMS(HAND(4, -18, 14, 14, -40), HAND(16, 6, 12, 0, 0)), 50, 12},
    [DEATH_2] = {&stance_sagging_left, OPEN_HANDS(HAND(16, -10, 10, 0, 0), HAND(8, 16, 12, 0, 0)), .spilled = 48},
    [DEATH_3] = {&stance_kneeling, OPEN_HANDS(HAND(18, 4, 10, 0, 0), HAND(16, 10, 10, 0, 0)), .spilled = 100},
    [DEATH_4] = {&stance_arched, OPEN_HANDS(HAND(18, 18, 6, 0, 0), HAND(18, 18, 6, 0, 0)), .spilled = 135},
};
// clang-format on

// Its handle runs along z, and its bowl swings so as to stay level.
static void sculpt_ladle(Sitting *sitting, float tipped, const Surface *contents)
{
    Model *m = sitting->model;
    piece(m, &dye_iron, cylinder(vec(0, 0, -16), vec(0, 0, 22), 1.9F));
    piece(m, &founder_copper, ball(vec(0, 0, -16), 3.2F));
    enter(m, (Placing){space_point(&m->space, vec(0, 0, 29)), {0, tipped, 0}}, founder_build.scale);
    piece(m, &founder_copper, ball(vec(0, 3, 0), 13.5F));
    trim(m, layer(-20, 4));
    paint_band(m, &prop_crust, -20, -5);
    piece(m, &prop_iron, hoop(4, 13.2F, 1.4F));
    piece(m, contents, ellipsoid(vec(0, 4, 0), vec(12.2F, 3, 12.2F)));
    if (contents == &prop_molten && tipped < 60)
        flare_fire(sitting->flares, &ramp_fire, vec(0, 5, 0), 9,
                   sitting->picture == WARN ? 24 : 15);
}

// From a point of the current space, straight down to the floor.
static void pour(Sitting *sitting, Vec lip, float width)
{
    Model *m = sitting->model;
    Vec top = space_point(&m->space, lip), foot = vec(top.x, 0, top.z + 4);
    m->space = space_at(vec(0, 0, 0));
    part(m, &prop_molten, 5);
    add(m, fluted(capsule(top, foot, width, width * 0.7F), 5, 1));
    add(m, ellipsoid(foot, vec(20 + width, 4, 12)));
    keep_above_floor(m);
    for (int side = -1; side <= 1; side += 2)
        flare(sitting->flares, FLARE_SPARKS, &ramp_fire, foot,
              vec_add(foot, vec(22 * (float)side, 20, 0)), 16);
    lamp(m, vec_add(foot, vec(0, 20, 10)), 0.35F, 80);
}

static void wear_yoke(Sitting *sitting, const Body *body, float spilled)
{
    Model *m = sitting->model;
    m->space = body->chest;
    piece(m, &founder_verdigris, box(vec(0, 18, -21), vec(15, 15, 8), 4));
    for (int slot = -2; slot <= 2; slot++)
        paint(m, &prop_embers, box(vec(4.4F * (float)slot, 16, -29), vec(1.2F, 7, 3), 0));
    piece(m, &founder_copper, capsule(vec(14, 22, -20), vec(23, 38, -17), 2.6F, 2.6F));
    twin(m);
    add(m, cone(vec(23, 37, -17), vec(23, 52, -17), 2.6F, 3.6F));
    twin(m);
    paint_band(m, &prop_iron, 49, 53);
    step_into(m, vec(0, 44 + spilled / 9, -19 + spilled / 8), 0, 0, spilled);
    m->space = space_scaled(m->space, 0.95F);
    step_into(m, vec(0, -22, 0), 0, 0, 0);
    sculpt_founder_pot(m, &prop_molten);
    if (spilled < 40)
        flare_fire(sitting->flares, &ramp_fire, vec(0, 30, 0), 15, 30);
    else
        pour(sitting, vec(16, 30, 14), 3 + spilled / 20);
}

static void sculpt_on_foot(Sitting *sitting, const Key *key, FounderLook look, bool has_ladle)
{
    Model *m = sitting->model;
    Body body = boss_body(sitting, &founder_build, key->stance, key->arms);
    sculpt_founder(sitting, &body, look);
    wear_yoke(sitting, &body, key->spilled);
    m->space = body.sides[RIGHT].hand;
    if (has_ladle)
        sculpt_ladle(sitting, key->tipped, &prop_molten);
    if (sitting->picture == WARN)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 6, 4), 15);
    if (sitting->picture == STRIKE)
        pour(sitting, vec(0, 5, 11), 6);
    m->space = space_at(body.sides[LEFT].hand.origin);
    if (sitting->picture == WARN_2) {
        piece(m, &founder_hot_crust, ball(vec(0, 10, 2), 11));
        flare_flash(sitting->flares, &ramp_fire, vec(0, 10, -30), 25);
    }
    if (sitting->picture == STRIKE_2)
        flare_flash(sitting->flares, &ramp_fire, vec(0, 2, 8), 19);
    m->space = body.chest;
    if (sitting->picture == WARN)
        flare(sitting->flares, FLARE_AURA, &ramp_fire, vec(0, 14, 0), vec(0, 84, 0), 40);
    show_pain(sitting, &ramp_fire, vec(0, 14, 24));
}

void sculpt_pouring_founder_rising(Sitting *sitting)
{
    const Stance *stance = stance_rising(sitting->picture);
    sculpt_on_foot(sitting, &(Key){stance, .arms = carrying.arms},
                   (FounderLook){.goggles = &glow_venom}, true);
}

static void sculpt_spill(Sitting *sitting)
{
    Model *m = sitting->model;
    sitting->scene.look_down = 6;
    bool cooled = sitting->picture == REMAINS;
    m->space = space_at(vec(0, 0, 0));
    part(m, cooled ? &prop_crust : &prop_molten, 4);
    add(m, ellipsoid(vec(4, 0, 4), vec(42, 4, 24)));
    add(m, ellipsoid(vec(-22, 0, 14), vec(26, 3, 14)));
    keep_above_floor(m);
    for (int i = -1; i <= 1 && !cooled; i++)
        flare_fire(sitting->flares, &ramp_fire, vec(28 * (float)i, 0, -20), 19,
                   122 - 60 * picture_share(sitting->picture, DEATH_5, DEATH_7) -
                       26 * (float)(i * i));
    enter(m, (Placing){{52, 16, -16}, {-48, 80, 0}}, 1);
    sculpt_founder_pot(m, &prop_crust);
}

static void sculpt(Sitting *sitting)
{
    Picture picture = sitting->picture;
    if (picture <= DEATH_4) {
        FounderLook look = {.goggles =
                                picture == WARN || picture == WARN_2 ? &surface_fire : &glow_venom,
                            .clad[LEFT] = picture >= DEATH_3 ? &prop_molten : NULL};
        sculpt_on_foot(sitting, keys[picture].arms ? &keys[picture] : &carrying, look,
                       picture < DEATH_2);
    } else {
        sculpt_spill(sitting);
        if (picture < REMAINS)
            sculpt_molten_founder_rising(sitting);
    }
    sitting->model->space = space_at(vec(0, 0, 0));
    if (picture == DEATH_1)
        sculpt_explosion(sitting, vec(8, 98, 20), 22);
    if (picture >= DEATH_2) {
        enter(sitting->model, (Placing){{-14, 9, 30}, {-86, -4, 0}}, founder_build.scale);
        sculpt_ladle(sitting, 35, &prop_crust);
    }
}

const Boss boss_pouring_founder = {.name = "pouring-founder", .sculpt = sculpt, .tiles = 2};
