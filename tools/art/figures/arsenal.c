#include "figures/arsenal.h"

#include "figures/dyes.h"

static float swell(const Body *body, int side)
{
    return body->sides[side].grip == GRIP_AIM ? 2 : 1;
}

static void fire(const Body *body, int side, Vec muzzle, float radius)
{
    if (body->sides[side].fires)
        scene_flash(body->scene, muzzle, radius);
}

void sculpt_muzzle(Model *m, const Surface *surface, Vec centre, float radius)
{
    piece(m, surface,
          rounded(cylinder(vec_add(centre, vec(0, 0, -4)), centre, radius), radius * 0.35F));
    paint(m, &surface_black,
          capsule(centre, vec_add(centre, vec(0, 0, -1)), radius * 0.55F, radius * 0.55F));
}

void sculpt_barrels(Model *m, float length, float radius, float spin)
{
    for (int i = 0; i < 6; i++) {
        float angle = radians(spin + 60 * (float)i);
        Vec root = vec(cosf(angle) * radius * 0.62F, sinf(angle) * radius * 0.62F, 0);
        Vec tip = vec(root.x, root.y, length);
        piece(m, &surface_steel, cylinder(root, tip, radius * 0.3F));
        shade(m, 0.25F, ball(tip, radius * 0.5F));
        paint(m, &surface_black, ball(tip, radius * 0.17F));
    }
    piece(m, &surface_brass,
          rounded(cylinder(vec(0, 0, length - 6), vec(0, 0, length - 3), radius * 1.05F), 0.8F));
    paint(m, &surface_black, ball(vec(0, 0, length - 3), radius * 0.8F));
}

void sculpt_rocket(Model *m, Vec base, float radius)
{
    piece(m, &dye_scarlet, ellipsoid(base, vec(radius, radius * 2.6F, radius)));
    paint(m, &dye_linen, ball(vec_add(base, vec(0, radius * 2.8F, 0)), radius * 0.6F));
    paint(m, &surface_steel, ball(vec_add(base, vec(0, -radius * 2, 0)), radius * 2.5F));
}

void carry_rifle(const Body *body)
{
    Model *m = body->scene->model;
    float wide = swell(body, RIGHT);
    m->space = body_gun_space(body, RIGHT);
    part(m, &surface_leather, 1.5F);
    add(m, rounded(bar(vec(0, 2.5F, -1), vec(0, -0.5F, -13), 1.8F, 2.2F), 1));
    add(m, box(vec(0, -1.2F, -11.5F), vec(1.8F, 3.6F, 3), 1.2F));
    add(m, capsule(vec(0, 2.6F, 0), vec(0, 3, 22), 2.2F, 1.9F * wide));
    part(m, &dye_iron, 0.5F);
    add(m, cylinder(vec(0, 5, 0), vec(0, 5, 11), 2.1F));
    add(m, cone(vec(0, 5, 10), vec(0, 5, 32), 1.5F, 1.3F * wide));
    add(m, box(vec(0, 6 + wide * 1.6F, 30), vec(0.7F, 1.5F, 1), 0));
    piece(m, &dye_gunmetal, box(vec(0, -1.5F, 7.5F), vec(1.4F, 4, 2.2F), 0.6F));
    piece(m, &surface_brass, cylinder(vec(0, 3.9F, 19), vec(0, 3.9F, 21), 2 + wide));
    sculpt_muzzle(m, &surface_steel, vec(0, 5, 35), 2.1F * wide);
    fire(body, RIGHT, vec(0, 4, 37), 17);
}

void carry_machine_gun(const Body *body)
{
    Model *m = body->scene->model;
    float wide = 0.4F + 0.6F * swell(body, RIGHT);
    m->space = body_gun_space(body, RIGHT);
    piece(m, &surface_wood, rounded(bar(vec(0, 3, -3), vec(0, 1, -14), 2, 3.2F), 1.2F));
    piece(m, &dye_gunmetal, box(vec(0, 4.5F, 4), vec(3, 3.8F, 9), 1.2F));
    piece(m, &surface_steel, rounded(cone(vec(0, 5, 12), vec(0, 5, 31), 3.4F, 3.4F * wide), 1));
    for (int hole = 0; hole < 4; hole++)
        paint(m, &surface_black,
              ellipsoid(vec(0, 5.4F, 15.5F + 4 * (float)hole), vec(9, 1.3F, 1.1F)));
    piece(m, &dye_gunmetal, rounded(cylinder(vec(0, -3.5F, 5), vec(0, -3.5F, 10.5F), 6), 1.2F));
    paint(m, &surface_brass, cylinder(vec(0, -3.5F, 4), vec(0, -3.5F, 12), 2.2F));
    piece(m, &dye_gunmetal, box(vec(0, 6 + 3.4F * wide, 29), vec(0.7F, 1.8F, 1), 0));
    sculpt_muzzle(m, &surface_steel, vec(0, 5, 36), 2.7F * wide);
    fire(body, RIGHT, vec(0, 4, 38), 20);
}

void carry_pistol(const Body *body, int side, const Surface *metal, float size)
{
    Model *m = body->scene->model;
    float wide = 0.3F + 0.7F * swell(body, side);
    m->space = space_scaled(body_gun_space(body, side), size);
    piece(m, &surface_wood, rounded(bar(vec(0, 3, 0.5F), vec(0, -4.5F, -1.5F), 1.4F, 1.9F), 1));
    part(m, metal, 0.5F);
    add(m, box(vec(0, 4.4F, 2.5F), vec(1.7F, 2, 5), 0.8F));
    add(m, cone(vec(0, 5, 6), vec(0, 5, 16), 1.4F, 1.3F * wide));
    add(m, box(vec(0, 5.8F + wide * 1.5F, 15), vec(0.5F, 1, 1), 0));
    piece(m, &surface_brass, rounded(cylinder(vec(0, 4, 3), vec(0, 4, 7), 2.6F), 0.7F));
    sculpt_muzzle(m, metal, vec(0, 5, 18), 1.2F * wide * wide + 0.3F);
    fire(body, side, vec(0, 5, 20), 7 + 8 * size);
}

void carry_chaingun(const Body *body, int side, const Surface *casing, float size)
{
    Model *m = body->scene->model;
    m->space = space_scaled(body->sides[side].hand, size);
    piece(m, casing, rounded(cylinder(vec(0, 0, -8), vec(0, 0, 6), 7.4F), 2.5F));
    paint(m, &surface_brass, cylinder(vec(0, 0, 3), vec(0, 0, 4.6F), 9));
    piece(m, &dye_gunmetal, box(vec(0, 7.5F, -1), vec(2, 2, 5), 1));
    float length = body->scene->action == ACTION_DEATH ? 15 : 24;
    sculpt_barrels(m, length, 5.2F + swell(body, side) * 0.9F, 30 * (float)body->scene->frame);
    fire(body, side, vec(0, 0, 26), 22);
}

void carry_rocket_tube(const Body *body)
{
    Model *m = body->scene->model;
    const Limbs *arm = &body->sides[RIGHT];
    float mouth = arm->grip == GRIP_AIM ? 10.5F : 8.5F;
    m->space =
        arm->grip == GRIP_LIMP ? body_gun_space(body, RIGHT) : space_moved(arm->hand, vec(1, 6, 0));
    m->space.origin.y = greater(m->space.origin.y, 9);
    piece(m, &dye_iron, cylinder(vec(0, 0, -20), vec(0, 0, 18), 6.2F));
    paint(m, &surface_brass, cylinder(vec(0, 0, 4), vec(0, 0, 7), 8));
    piece(m, &surface_brass, rounded(cone(vec(0, 0, 13), vec(0, 0, 22), 6.4F, mouth), 1));
    carve(m, ball(vec(0, 0, 23), mouth - 2));
    paint(m, &surface_black, ball(vec(0, 0, 23), mouth - 1.7F));
    if (arm->fires) {
        scene_flash(body->scene, vec(0, 0, 24), 27);
        return;
    }
    m->space = space_turned(m->space, 0, 90, 0);
    sculpt_rocket(m, vec(0, 17, 0), 4.4F);
}
