#include "weapons/weapons.h"

#include "props/fire.h"
#include "sculpt/render.h"
#include "weapons/arms.h"
#include "weapons/hand.h"

enum { FRAME_SIDE = 400, FRAMES = 5 };
static const float units_per_mm = 0.5F;
static const Camera eye = {FRAME_SIDE, FRAME_SIDE, FRAME_SIDE / 2.0F, FRAME_SIDE / 2.0F,
                           .focal_length = 440};

typedef struct {
    float x, y, depth_mm; // of the weapon's origin; x and y are pixels from the top left
    float yaw, pitch;     // degrees left of and above its aim
    float roll;
    float cycle;        // see arms.h
    float flash_radius; // in pixels
    float case_flight;  // how far the spent case has flown, up to 1
} Pose;

typedef struct {
    const char *name;
    void (*sculpt)(Model *m, float cycle);
    float aim_mm; // how far ahead of the eye the weapon's axis meets the crosshair
    float muzzle_mm;
    Vec port; // where spent cases leave
    int flash_jets;
    Pose poses[FRAMES];
} Weapon;

static void hold_knife(Model *m, float cycle)
{
    (void)cycle;
    sculpt_knife(m);
    sculpt_hand(m, &(Grip){.space = space_turned(space_at(vec(0, 0, 27)), 0, -90, 0),
                           .half_width = 13,
                           .half_depth = 14,
                           .wrist = vec(22, -74, 48),
                           .thumb = {{-12, -26, 33}, {-24, -2, 18}, {-29, 2, -9}},
                           .elbow = vec(105, -185, -150)});
}

static void hold_pistol(Model *m, float cycle)
{
    sculpt_pistol(m, cycle);
    Space handle = space_turned(space_at(vec(0, -44, -18)), 0, -14, 0);
    sculpt_hand(m, &(Grip){.space = handle,
                           .half_width = 15,
                           .half_depth = 22,
                           .wrist = vec(18, -36, 66),
                           .thumb = {{-18, -6, 36}, {-31, 3, 3}, {-29, -3, -26}},
                           .elbow = vec(72, -120, -30)});
}

static void hold_machine_gun(Model *m, float cycle)
{
    sculpt_machine_gun(m, cycle);
    Space fore_end = space_between(vec(0, -14, -325), vec(0, -14, -400), vec(-1, -0.3F, 0));
    sculpt_hand(m, &(Grip){.space = space_scaled(space_mirrored(fore_end), 1.15F),
                           .half_width = 23,
                           .half_depth = 21,
                           .wrist = vec(46, -58, 56),
                           .thumb = {{14, -26, 46}, {-8, -4, 44}, {-20, 16, 29}},
                           .elbow = vec(-100, -165, -200)});
}

static void hold_chaingun(Model *m, float cycle)
{
    sculpt_chaingun(m, cycle);
    Space handle = space_turned(space_at(vec(-94, 12, -190)), 0, 52, 90);
    sculpt_hand(m, &(Grip){.space = space_mirrored(handle),
                           .half_width = 15,
                           .half_depth = 15,
                           .wrist = vec(26, -32, 60),
                           .thumb = {{-8, 0, 38}, {-26, 8, 12}, {-26, 0, -14}},
                           .elbow = vec(-105, -185, -130)});
}

static const Weapon weapons[] = {
    {.name = "weapons/knife",
     .sculpt = hold_knife,
     .aim_mm = 685,
     .poses = {{246, 342, 505, .yaw = 2, .pitch = -3, .roll = 38},
               {262, 366, 450, .yaw = -6, .pitch = 8, .roll = 35},
               {276, 264, 570, .yaw = 4, .pitch = 4, .roll = -122},
               {286, 294, 530, .yaw = 6, .pitch = 0, .roll = -125},
               {246, 326, 515, .yaw = 4, .pitch = 0, .roll = 34}}},
    {.name = "weapons/pistol",
     .sculpt = hold_pistol,
     .aim_mm = 800,
     .muzzle_mm = PISTOL_LENGTH_MM,
     .port = {10, 16, -70},
     .flash_jets = 5,
     .poses = {{284, 308, 345, .yaw = 2, .pitch = -4, .roll = 5},
               {276, 297, 350, .yaw = 2, .pitch = -2, .roll = 4},
               {278, 297, 336, .yaw = 2, .roll = 4, .cycle = 0.4F, .flash_radius = 70},
               {282, 298, 326, .yaw = 2, .pitch = 10, .roll = 8, .cycle = 1, .case_flight = 0.5F},
               {282, 301, 338, .yaw = 3, .pitch = 2, .roll = 6, .case_flight = 1}}},
    {.name = "weapons/machine-gun",
     .sculpt = hold_machine_gun,
     .aim_mm = 1200,
     .muzzle_mm = MACHINE_GUN_LENGTH_MM,
     .port = {20, 16, -150},
     .flash_jets = 6,
     .poses = {{325, 390, 400, .pitch = -1.4F, .roll = 14},
               {318, 380, 400, .pitch = -0.8F, .roll = 12},
               {320, 383, 388, .pitch = -0.8F, .roll = 12, .flash_radius = 80,
                .case_flight = 0.35F},
               {325, 390, 374, .pitch = 0.8F, .roll = 14, .cycle = 1, .case_flight = 0.9F},
               {323, 387, 392, .pitch = -0.6F, .roll = 13, .cycle = 0.3F}}},
    {.name = "weapons/chaingun",
     .sculpt = hold_chaingun,
     .aim_mm = 1350,
     .muzzle_mm = CHAINGUN_LENGTH_MM,
     .port = {50, 45, -150},
     .flash_jets = 8,
     .poses = {{240, 490, 350, .pitch = -0.8F, .cycle = 0.5F},
               {238, 478, 350, .cycle = 0.75F},
               {237, 484, 338, .flash_radius = 100, .case_flight = 0.4F},
               {241, 490, 332, .pitch = 0.6F, .cycle = 0.5F, .flash_radius = 84,
                .case_flight = 0.9F},
               {239, 486, 344, .cycle = 0.25F}}},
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

static void throw_case(Model *m, Vec port, float flight)
{
    Vec at = vec_add(port, vec(75 * flight, 130 * flight * (1.3F - flight), 0));
    Vec tumble = vec(cosf(flight * 5), sinf(flight * 5), 0.4F);
    sculpt_spent_case(m, at, vec_along(at, tumble, 20), 5);
}

static void draw_frame(Canvas *strip, const Weapon *weapon, int frame)
{
    const Pose *pose = &weapon->poses[frame];
    Model *m = model_new();
    m->space = placement(weapon, pose);
    weapon->sculpt(m, pose->cycle);
    if (pose->case_flight > 0)
        throw_case(m, weapon->port, pose->case_flight);

    if (pose->flash_radius > 0) {
        Vec blast = vec(0, 0, -weapon->muzzle_mm - 60);
        lamp(m, vec_add(blast, vec(-20, 130, 90)), 0.42F, 600);
        Canvas flash = canvas_new(FRAME_SIDE, FRAME_SIDE);
        fire_draw_burst(&flash, camera_project(&eye, space_point(&m->space, blast)),
                        pose->flash_radius, weapon->flash_jets, frame);
        canvas_paste_frame(strip, &flash, frame);
        canvas_free(&flash);
    }
    Canvas picture = model_render(m, &eye);
    canvas_paste_frame(strip, &picture, frame);
    canvas_free(&picture);
    model_free(m);
}

bool weapons_make(Order *order, Error *error)
{
    for (const Weapon *weapon = weapons; weapon < weapons + COUNT_OF(weapons); weapon++) {
        if (!order_wants(order, weapon->name))
            continue;
        Canvas strip = canvas_new_strip(FRAME_SIDE, FRAMES);
        for (int frame = 0; frame < FRAMES; frame++)
            draw_frame(&strip, weapon, frame);
        if (!order_deliver(order, weapon->name, strip, error))
            return false;
    }
    return true;
}
