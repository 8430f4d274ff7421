// Treasure. It is all gold, and each piece has a jewel colour and an outline of its own.
#include "core/random.h"
#include "props/forms.h"
#include "props/prop.h"

static void sculpt_amulet(Model *m)
{
    Vec centre = vec(0, 15, 0);
    part(m, &prop_gold, 0);
    for (int i = 0; i < 8; i++) {
        Vec ray = vec(sinf(radians(45 * (float)i)), cosf(radians(45 * (float)i)), 0);
        add(m, squashed(cone(vec_along(centre, ray, 7), vec_along(centre, ray, i % 2 ? 15 : 18),
                             4.6F, 0.4F),
                        0.6F));
    }
    piece(m, &prop_gold, facing_ring(vec(0, 15, 2), 8, 2));
    piece(m, &prop_sapphire, ellipsoid(vec(0, 15, 2), vec(6.8F, 6.8F, 5)));
    for (int i = 0; i < 13; i++) {
        float angle = radians(-120 + 20 * (float)i);
        piece(m, &prop_gold, ball(vec(11.5F * sinf(angle), 30 + 11 * cosf(angle), -3), 1.7F));
    }
}

static void sculpt_chalice(Model *m)
{
    lathe(m, &prop_gold, (Station[]){{11, 0}, {10, 2}, {4, 5}, {2.2F, 9}, {2.2F, 21}, {0, 0}});
    piece(m, &prop_gold, ellipsoid(vec(0, 13, 0), vec(4.6F, 3, 4.6F)));
    piece(m, &prop_gold, ellipsoid(vec(0, 35, 0), vec(13, 17, 13)));
    trim(m, layer(0, 38));
    add(m, hoop(38, 12.5F, 1.3F));
    paint(m, &surface_blood, upright(37, 38.4F, 11, 11));
    sculpt_studs(m, &prop_emerald, 7, (Station){11.6F, 30.5F}, 3);
}

static void sculpt_coin(Model *m, Vec at, Random *random)
{
    float yaw = random_real(random, -80, 80), tilt = random_real(random, 0, 45);
    piece(m, &prop_gold, turned(cylinder(at, vec_add(at, vec(0, 1.4F, 0)), 3), yaw, tilt, 0));
}

static void sculpt_chest(Model *m)
{
    piece(m, &prop_planks, box(vec(0, 9, 0), vec(19, 9, 11), 1));
    shade(m, -0.3F, layer(8.5F, 9.5F));
    paint(m, &prop_gold, layer(15.5F, 19));
    paint(m, &prop_gold, box(vec(18, 9, 0), vec(2.5F, 10, 12), 0));
    twin(m);
    piece(m, &prop_gold, box(vec(0, 12, 11), vec(3.5F, 4.5F, 1.3F), 1));
    paint(m, &surface_black, box(vec(0, 11.5F, 12), vec(0.8F, 2, 2), 0));

    Random random = {5};
    piece(m, &prop_gold, ellipsoid(vec(0, 17, 0), vec(17, 7, 9.5F)));
    for (int i = 0; i < 30; i++) {
        float out = sqrtf((float)i / 30);
        Vec at = vec_around(137.5F * (float)i, 8 * out, 25 - 6 * out * out);
        sculpt_coin(m, vec(at.x * 1.8F, at.y, at.z), &random);
    }
    piece(m, &prop_emerald, ball(vec(-8, 24, 6), 2.8F));
    piece(m, &prop_sapphire, ball(vec(7, 24.5F, 5), 2.8F));
    for (int i = 0; i < 4; i++)
        sculpt_coin(m, vec(-20 + 3.5F * (float)(i * i), 1, 16), &random);

    step_into(m, vec(0, 18, -11), 0, -12, 0);
    piece(m, &prop_planks, cylinder(vec(-19, 11, 0), vec(19, 11, 0), 11));
    trim(m, box(vec(0, 11, -6), vec(20, 12, 6), 0));
    paint(m, &prop_gold, box(vec(0, 11, 0), vec(20, 12, 2), 0));
    Shape lining = box(vec(0, 11, 0), vec(16.5F, 8.5F, 1), 0);
    paint(m, &prop_velvet, lining);
    shade(m, -0.26F, lining);
    shade(m, -0.14F, box(vec(0, 5, 0), vec(16.5F, 3, 1), 0));
}

static void sculpt_crown(Model *m)
{
    piece(m, &prop_velvet, ellipsoid(vec(0, 14, 0), vec(15, 14, 15)));
    trim(m, layer(2, 40));
    piece(m, &prop_gold, upright(3, 13, 16.5F, 18));
    carve(m, upright(4, 14, 14.5F, 16));
    piece(m, &prop_linen, hoop(3, 16, 3));
    for (int i = 0; i < 8; i++) {
        float angle = 45 * (float)i;
        paint(m, &surface_black, ball(vec_around(angle + 22, 19, 3), 1.1F));
    }
    for (int i = 0; i < 8; i++) {
        Space outer = step_into(m, vec(0, 0, 0), 45 * (float)i, 0, 0);
        piece(m, &prop_gold, squashed(cone(vec(0, 12, 16.5F), vec(0, 27, 21), 6, 0.8F), 0.35F));
        piece(m, &prop_china, ball(vec(0, 28, 21), 2.2F));
        piece(m, i % 2 ? &prop_sapphire : &prop_ruby,
              ellipsoid(vec(0, 10.5F, 17.5F), vec(2.8F, 3.2F, 2)));
        m->space = outer;
    }
    piece(m, &prop_gold, ball(vec(0, 31, 0), 3.5F));
    add(m, upright(33, 40, 2, 0.5F));
}

// A heart-shaped locket under a bow of red ribbon.
static void sculpt_keepsake(Model *m)
{
    part(m, &prop_gold, 3);
    add(m, squashed(capsule(vec(0, 3, 0), vec(7, 19, 0), 2, 9), 0.5F));
    twin(m);
    piece(m, &prop_sapphire, squashed(capsule(vec(0, 8, 3.4F), vec(6, 19, 3.4F), 1, 5.4F), 0.4F));
    twin(m);
    piece(m, &prop_gold, facing_ring(vec(0, 29, 0), 3.4F, 1.2F));
    for (int side = 0; side < 2; side++) {
        part(m, &prop_red_paint, 0);
        add_curve(m, vec(0, 35, 0), vec(14, 36, -3), vec(21, 24, -3), 1.6F, 2.4F);
        piece(m, &prop_red_paint, squashed(capsule(vec(0, 35, 1), vec(11, 42, 1), 1.4F, 6), 0.5F));
        shade(m, -0.4F, capsule(vec(4, 37.5F, 3), vec(11, 41.5F, 3), 1, 2.6F));
        m->space = space_mirrored(m->space);
    }
    piece(m, &prop_red_paint, ball(vec(0, 35, 3), 3));
}

const Prop treasure_props[] = {
    {"items/amulet", sculpt_amulet, .pitch = 0, .is_pickup = true},
    {"items/chalice", sculpt_chalice, .pitch = 16, .is_pickup = true},
    {"items/chest", sculpt_chest, .yaw = -22, .pitch = 18, .is_pickup = true},
    {"items/crown", sculpt_crown, .pitch = 14, .is_pickup = true},
    {"items/keepsake", sculpt_keepsake, .zoom = 0.85F, .is_pickup = true},
    {0},
};
