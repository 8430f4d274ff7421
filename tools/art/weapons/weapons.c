#include "weapons/weapons.h"

#include "props/fire.h"
#include "sculpt/render.h"
#include "weapons/ammunition.h"
#include "weapons/weapon.h"

enum { FRAME_SIDE = 400 };
static const float units_per_mm = 0.5F;
static const Camera eye = {FRAME_SIDE, FRAME_SIDE, FRAME_SIDE / 2.0F, FRAME_SIDE / 2.0F,
                           .focal_length = 440};

static const Weapon *const weapons[] = {
    &weapon_knife,   &weapon_pistol, &weapon_machine_gun,      &weapon_chaingun,
    &weapon_shotgun, &weapon_rifle,  &weapon_grenade_launcher, &weapon_rocket_launcher,
};

static Space placement(const Weapon *weapon, const Pose *pose)
{
    float mm_per_pixel = pose->depth_mm / eye.focal_length, ahead = weapon->aim_mm - pose->depth_mm;
    Vec at = vec((pose->x - eye.centre_x) * mm_per_pixel, (eye.centre_y - pose->y) * mm_per_pixel,
                 -pose->depth_mm);
    float yaw = atan2f(at.x, ahead) / radians(1);
    float pitch = atan2f(-at.y, hypotf(at.x, ahead)) / radians(1);
    Space space = space_scaled(space_at(vec_scale(at, units_per_mm)), units_per_mm);
    return space_turned(space, yaw + pose->yaw, pitch + pose->pitch, pose->roll);
}

static void throw_case(Model *m, const Weapon *weapon, float flight)
{
    Vec at = vec_add(weapon->port, vec(75 * flight, 130 * flight * (1.3F - flight), 0));
    Vec tumble = vec(cosf(flight * 5), sinf(flight * 5), 0.4F);
    float size = weapon->case_size > 0 ? weapon->case_size : 1;
    SculptRound *sculpt = weapon->spent ? weapon->spent : sculpt_spent_case;
    sculpt(m, at, vec_along(at, tumble, 20 * size), 5 * size);
}

static void draw_flash(Canvas *strip, const Weapon *weapon, Vec centre, int frame)
{
    float radius = weapon->poses[frame].flash_radius, squash = 1;
    Canvas flash = canvas_new(FRAME_SIDE, FRAME_SIDE);
    fire_draw_burst(&flash, centre, radius, weapon->flash_jets, frame);
    float middle = centre.y;
    if (weapon->flash_top > 0) {
        squash = 0.4F;
        middle = weapon->flash_top + 0.8F * radius * squash;
    }
    for (int y = 0; y < FRAME_SIDE; y++) {
        int row = (int)floorf(centre.y + ((float)y + 0.5F - middle) / squash);
        for (int x = 0; x < FRAME_SIDE; x++)
            canvas_put(strip, frame * FRAME_SIDE + x, y, canvas_get(&flash, x, row));
    }
    canvas_free(&flash);
}

static void draw_frame(Canvas *strip, const Weapon *weapon, int frame)
{
    const Pose *pose = &weapon->poses[frame];
    Model *m = model_new();
    m->space = placement(weapon, pose);
    weapon->sculpt(m, pose);
    if (pose->case_flight > 0)
        throw_case(m, weapon, pose->case_flight);

    if (pose->flash_radius > 0) {
        Vec blast = vec(0, 0, -weapon->muzzle_mm - 60);
        lamp(m, vec_add(blast, vec(-20, 130, 90)), 0.42F, 600);
        draw_flash(strip, weapon, camera_project(&eye, space_point(&m->space, blast)), frame);
    }
    Canvas picture = model_render(m, &eye);
    canvas_paste_frame(strip, &picture, frame);
    canvas_free(&picture);
    model_free(m);
}

static int count_poses(const Weapon *weapon)
{
    int count = 0;
    while (count < WEAPON_MAX_POSES && weapon->poses[count].depth_mm > 0)
        count++;
    return count;
}

bool weapons_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        const Weapon *weapon = weapons[i];
        if (!order_wants(order, weapon->name))
            continue;
        int frames = count_poses(weapon);
        Canvas strip = canvas_new_strip(FRAME_SIDE, frames);
        for (int frame = 0; frame < frames; frame++)
            draw_frame(&strip, weapon, frame);
        if (!order_deliver(order, weapon->name, strip, error))
            return false;
    }
    return true;
}
