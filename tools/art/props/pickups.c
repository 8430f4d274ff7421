// What the player collects to stay alive: ammunition, guns, food, medicine and keys.
#include "props/forms.h"
#include "props/prop.h"
#include "weapons/ammunition.h"
#include "weapons/arms.h"

// A tin of upright rounds, open at the top and cut low in front.
static void sculpt_rounds(Model *m, int rounds)
{
    float half_width = 4.2F * (float)rounds + 1.5F;
    piece(m, &prop_green_paint, box(vec(0, 7, 0), vec(half_width, 7, 5.5F), 1.2F));
    carve(m, box(vec(0, 10, 0), vec(half_width - 1.5F, 7, 4), 0));
    shade(m, 0.1F, layer(0, 15));
    paint(m, &prop_silver, layer(12, 15));

    paint(m, &prop_gold, box(vec(0, 6, 5), vec(half_width - 4, 1.6F, 2), 0));
    for (int i = 0; i < rounds; i++) {
        float x = 8.4F * ((float)i - (float)(rounds - 1) / 2);
        sculpt_cartridge(m, vec(x, 8, 0), vec(x, 37, 0), 3.7F);
    }
}

static void sculpt_clip(Model *m)
{
    sculpt_rounds(m, 4);
}

static void sculpt_used_clip(Model *m)
{
    sculpt_rounds(m, 3);
}

static void sculpt_empty_clip(Model *m)
{
    piece(m, &prop_iron, turned(box(vec(-3, 2, -3), vec(11, 2, 5), 1), 20, 0, 0));
    carve(m, turned(box(vec(-3, 4, -3), vec(9, 2, 3), 0), 20, 0, 0));
    sculpt_spent_case(m, vec(9, 1.5F, 8), vec(16, 1.5F, 4), 1.5F);
    sculpt_spent_case(m, vec(-16, 1.5F, 6), vec(-9, 1.5F, 10), 1.5F);
}

static void sculpt_loose_machine_gun(Model *m)
{
    step_into(m, vec(-15, 24, 0), -58, 6, 0); // turned to show the face of its drum
    m->space = space_scaled(m->space, 0.18F);
    lamp(m, vec(500, 150, -200), 0.25F, 2000);
    sculpt_machine_gun(m, 0);
}

static void sculpt_loose_chaingun(Model *m)
{
    step_into(m, vec(-38, 22, 0), -70, 8, 0);
    m->space = space_scaled(m->space, 0.16F);
    sculpt_chaingun(m, 0);
    lamp(m, vec(500, 150, -200), 0.5F, 2000); // or its blued steel is lost against stone
}

static void sculpt_drumstick(Model *m, float z)
{
    piece(m, &prop_roast, capsule(vec(1, 9, z), vec(11, 15, z), 5.5F, 2.4F));
    piece(m, &prop_bone, capsule(vec(12, 15.5F, z), vec(17, 20, z), 1.3F, 1.3F));
    add(m, ball(vec(16.5F, 21.5F, z), 1.9F));
    add(m, ball(vec(18.7F, 19.8F, z), 1.9F));
}

static void sculpt_meal(Model *m)
{
    piece(m, &prop_china, upright(0, 3, 17, 24));
    add(m, hoop(3, 23.5F, 1.1F));
    part(m, &prop_roast, 3);
    add(m, ellipsoid(vec(-3, 11, 0), vec(14, 10, 10)));
    add(m, ellipsoid(vec(-7, 14, 0), vec(8, 8, 8)));
    sculpt_drumstick(m, 8.5F);
    sculpt_drumstick(m, -7);
    for (int i = 0; i < 7; i++) {
        Vec at = vec_around(-85 + 27 * (float)i, 17.5F, 5);
        piece(m, i % 2 ? &prop_ruby : &prop_leaf, ellipsoid(at, vec(i % 2 ? 2.6F : 4.5F, 2.6F, 3)));
    }
}

static void sculpt_dog_food(Model *m)
{
    piece(m, &prop_red_paint, upright(0, 10, 18, 14));
    add(m, hoop(10, 13.5F, 1.4F));
    paint(m, &prop_china, layer(3, 5.5F));
    for (int i = 0; i < 16; i++) {
        float out = sqrtf((float)i / 16);
        piece(m, &prop_roast, ball(vec_around(137.5F * (float)i, 11 * out, 16 - 6 * out), 3.2F));
        shade(m, -0.12F, layer(0, 30));
    }
    piece(m, &prop_bone, capsule(vec(3, 15, 3), vec(11, 24, 3), 1.6F, 1.6F));
    add(m, ball(vec(10, 26, 3), 2.3F));
    add(m, ball(vec(13, 23.5F, 3), 2.3F));
}

static void sculpt_first_aid(Model *m)
{
    piece(m, &prop_linen, box(vec(0, 14, 0), vec(20, 14, 7), 3));

    shade(m, -0.4F, box(vec(0, 14, 0), vec(22, 16, 0.5F), 0));
    paint(m, &prop_leaf, facing_disc(vec(0, 14, 7), 10.5F, 2));
    paint(m, &prop_linen, box(vec(0, 14, 7), vec(7.2F, 2.4F, 2), 0));
    paint(m, &prop_linen, box(vec(0, 14, 7), vec(2.4F, 7.2F, 2), 0));
    piece(m, &surface_leather, box(vec(14.5F, 14, 0), vec(1.8F, 14.6F, 7.7F), 1.5F));
    twin(m);
    piece(m, &surface_brass, box(vec(14.5F, 19, 7.5F), vec(2.6F, 2.6F, 1.2F), 0.6F));
    twin(m);
    piece(m, &surface_leather, facing_ring(vec(0, 28, 0), 6.5F, 1.8F));
}

// From the bow, at the origin, downward.
static void add_key_shank(Model *m)
{
    add(m, capsule(vec(0, -10, 0), vec(0, -38, 0), 2.5F, 2.5F));
    add(m, hoop(-14, 2.6F, 1.7F));
    add(m, box(vec(6.5F, -31, 0), vec(5.5F, 5.5F, 1.8F), 0.7F));
    carve(m, box(vec(10.5F, -31, 0), vec(4, 1.6F, 4), 0));
    shade(m, -0.1F, ball(vec(0, 0, 0), 60));
}

static void sculpt_gold_key(Model *m)
{
    step_into(m, vec(-12, 32, 0), 0, -10, -40);
    piece(m, &prop_gold, facing_ring(vec(0, 0, 0), 8.8F, 3));
    add_key_shank(m);
}

static void sculpt_silver_key(Model *m)
{
    step_into(m, vec(12, 32, 0), 0, -10, 22);
    piece(m, &prop_silver, turned(box(vec(0, 0, 0), vec(9.8F, 9.8F, 2.6F), 2), 0, 0, 45));
    carve(m, turned(box(vec(0, 0, 0), vec(4.6F, 4.6F, 6), 0), 0, 0, 45));
    add_key_shank(m);
}

static void sculpt_orb_stand(Model *m)
{
    lathe(m, &prop_gold, (Station[]){{12, 0}, {10, 2}, {3, 5}, {3, 9}, {8, 13}, {0, 0}});
    part(m, &prop_gold, 0);
    for (int i = 0; i < 4; i++) {
        float angle = 45 + 90 * (float)i;
        add_curve(m, vec_around(angle, 5, 11), vec_around(angle, 20, 14), vec_around(angle, 17, 30),
                  2, 1);
    }
}

static void animate_life_orb(Model *m, float phase)
{
    float pulse = sinf(radians(360 * phase));
    piece(m, &prop_life_glow, ball(vec(0, 29, 0), 15));
    shade(m, 0.15F, facing_disc(vec(0, 30, 15), 10.5F + pulse, 15));
    step_into(m, vec(0, 28, 14), 0, 0, 0);
    m->space = space_scaled(m->space, 1 + 0.14F * pulse);
    part(m, &prop_life_glow, 0);
    add(m, capsule(vec(3.2F, 6, 0), vec(0, -1.5F, 0), 4, 1));
    twin(m);
    shade(m, 1, layer(-20, 20));
    for (int i = 0; i < 5; i++) {
        float angle = radians(72 * ((float)i + phase));
        piece(m, &prop_life_glow, ball(vec(20 * sinf(angle), 4 + 20 * cosf(angle), -30), 1.3F));
        shade(m, 0.4F, layer(-40, 40));
    }
}

const Prop pickup_props[] = {
    {"items/clip", sculpt_clip, .yaw = 14, .pitch = 14, .is_pickup = true},
    {"items/used-clip", sculpt_used_clip, .yaw = 14, .pitch = 14, .zoom = 0.85F, .is_pickup = true},
    {"items/empty-clip", sculpt_empty_clip, .pitch = 28},
    {"items/machine-gun", sculpt_loose_machine_gun, .pitch = 10, .is_pickup = true},
    {"items/chaingun", sculpt_loose_chaingun, .pitch = 12, .is_pickup = true},
    {"items/meal", sculpt_meal, .pitch = 22, .is_pickup = true},
    {"items/dog-food", sculpt_dog_food, .pitch = 20, .is_pickup = true},
    {"items/first-aid", sculpt_first_aid, .yaw = 18, .pitch = 14, .is_pickup = true},
    {"items/gold-key", sculpt_gold_key, .zoom = 1.1F, .is_pickup = true},
    {"items/silver-key", sculpt_silver_key, .is_pickup = true},
    {"items/life-orb", sculpt_orb_stand, animate_life_orb, .frames = 4, .pitch = 10},
    {0},
};
