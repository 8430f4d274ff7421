#include "figures/rig.h"

#include "figures/falls.h"
#include "figures/gear.h"

static const float guard_hip_x = 6.5F, guard_girth = 9, ankle_height = 5, waist_height = 7;

// How far across the chest a carried rifle is turned in each view, so that it is never end on
// to the viewer and mistaken for being aimed.
static const float port_yaws[VIEWS] = {-65, -4, -14, -30, -60, -4, -14, -38};

static Space turned_by(Space space, Turn turn)
{
    return space_turned(space, turn.yaw, turn.pitch, turn.roll);
}

static Space outward(Space space, int side)
{
    return side == RIGHT ? space_mirrored(space) : space;
}

Vec joint_between(Vec root, Vec end, float first_length, float second_length, Vec bend)
{
    Vec axis = vec_unit(vec_sub(end, root));
    float span = limited(vec_length(vec_sub(end, root)), 1, first_length + second_length);
    float along =
        (first_length * first_length - second_length * second_length) / (2 * span) + span / 2;
    float aside = sqrtf(greater(first_length * first_length - along * along, 0));
    Vec across = vec_unit(vec_along(bend, axis, -vec_dot(bend, axis)));
    return vec_along(vec_along(root, axis, along), across, aside);
}

static Vec within_reach(Vec root, Vec end, float reach)
{
    return vec_mix(root, end, lesser(reach / vec_length(vec_sub(end, root)), 1));
}

// Turns a bend upward until the joint is clear of the floor.
static Vec bend_above_floor(Vec root, Vec end, float first_length, float second_length, Vec bend)
{
    for (int i = 0; i < 24 && joint_between(root, end, first_length, second_length, bend).y < 5;
         i++)
        bend = vec_add(vec_unit(bend), vec(0, 0.15F, 0));
    return bend;
}

// Both bones of a limb share the hinge's axis, so neither flips however far it bends.
static Space bone(const Body *body, int side, Vec from, Vec to, Vec hinge)
{
    Space space = space_between(from, to, vec_cross(hinge, vec_sub(to, from)));
    return space_scaled(outward(space, SIDES - 1 - side), body->build->scale);
}

static Space on_floor_axes(const Body *body, int side, Vec at, Turn turn)
{
    return space_scaled(turned_by(outward(space_at(at), side), turn), body->build->scale);
}

static void place_trunk(Body *body)
{
    const Build *build = body->build;
    const Stance *stance = body->stance;
    Vec hips = stance->pelvis.at;
    hips.y = ankle_height + (hips.y - ankle_height) * build->legs;
    hips.y += (build->girth - guard_girth) * stance->fallen * stance->fallen;

    Space pelvis = turned_by(space_at(vec_scale(hips, build->scale)), stance->pelvis.turn);
    body->pelvis = space_scaled(pelvis, build->scale);

    float hunch = build->hunch * (1 - stance->fallen);
    Space waist = space_moved(body->pelvis, vec(0, waist_height, 0));
    body->chest = space_turned(turned_by(waist, stance->chest), 0, hunch, 0);
    Space neck = space_moved(body->chest, vec_add(build->head, vec(0, -6, 0)));
    neck = turned_by(space_turned(neck, 0, -hunch, 0), stance->head);
    body->head = space_scaled(space_moved(neck, vec(0, 6, 0)), build->head_scale);
}

static void place_leg(Body *body, int side)
{
    const Build *build = body->build;
    const Placing *foot = &body->stance->feet[side];
    Space pelvis = outward(body->pelvis, side);
    Vec hip = space_point(&pelvis, vec(build->hip_x, 0, 0));

    Space floor = on_floor_axes(body, side, vec(0, 0, 0), (Turn){0});
    Vec ankle = space_point(&floor, vec(foot->at.x, foot->at.y, foot->at.z * build->legs));
    ankle = vec_along(ankle, pelvis.right, (build->hip_x - guard_hip_x) * build->scale);
    float thigh = body->thigh * build->scale, shin = body->shin * build->scale;
    ankle = within_reach(hip, ankle, thigh + shin);

    Vec bend = space_direction(&pelvis, vec(0.1F + body->stance->knees_out, 0, 1));
    bend = bend_above_floor(hip, ankle, thigh, shin, bend);
    Vec knee = joint_between(hip, ankle, thigh, shin, bend);
    Vec hinge = vec_cross(vec_sub(ankle, hip), bend);
    Limbs *limbs = &body->sides[side];
    limbs->thigh = bone(body, side, hip, knee, hinge);
    limbs->shin = bone(body, side, knee, ankle, hinge);
    limbs->foot = on_floor_axes(body, side, ankle, foot->turn);
}

// Where the pose asks for a hand to be, whether or not the arm can reach.
static Space wanted_hand(const Body *body, const Arms *arms, int side, Space shoulder)
{
    if (side == LEFT && arms->two_handed)
        return space_mirrored(
            space_moved(body->sides[RIGHT].hand, vec(0, 0, body->build->foregrip)));

    Placing hand = arms->hands[side];
    float swing = arms->swing * body->stance->stride * (side == RIGHT ? -1.0F : 1.0F);
    hand.at = vec_add(hand.at, vec(0, greater(swing, 0) * 0.5F, swing));
    if (arms == &arms_port)
        hand.turn.yaw = port_yaws[body->scene->view];
    Space space = space_moved(shoulder, vec_scale(hand.at, body->build->arms));
    space.origin.y = greater(space.origin.y, 4);
    if (arms->grips[side] == GRIP_AIM)
        return on_floor_axes(body, side, space.origin, hand.turn);
    return turned_by(space, hand.turn);
}

static void place_arm(Body *body, const Arms *arms, int side)
{
    Limbs *limbs = &body->sides[side];
    Space shoulder = space_moved(outward(body->chest, side), body->build->shoulder);
    float upper = body->upper_arm * shoulder.scale, lower = body->forearm * shoulder.scale;
    limbs->grip = arms->grips[side];
    limbs->hand = wanted_hand(body, arms, side, shoulder);
    Vec fist = within_reach(shoulder.origin, limbs->hand.origin, upper + lower);
    limbs->hand.origin = fist;

    Vec bend = space_direction(&shoulder, vec(arms->elbows_out, -0.6F, -0.7F));
    bend = bend_above_floor(shoulder.origin, fist, upper, lower, bend);
    Vec elbow = joint_between(shoulder.origin, fist, upper, lower, bend);
    Vec hinge = vec_cross(bend, vec_sub(fist, shoulder.origin));
    limbs->upper_arm = bone(body, side, shoulder.origin, elbow, hinge);
    limbs->forearm = bone(body, side, elbow, fist, hinge);
    if (limbs->grip == GRIP_LIMP) {
        // The palm is turned to the viewer, so that the fingers show.
        Space flat = space_between(fist, vec_add(fist, limbs->forearm.up), vec(0, 0.4F, 1));
        limbs->hand = space_scaled(space_turned(outward(flat, side), 0, -90, 0), shoulder.scale);
    }

    float raised = 1 + vec_dot(limbs->upper_arm.up, shoulder.up);
    limbs->shoulder = space_turned(shoulder, 0, 0, -20 * raised);
}

static Pose pose_of(const Scene *scene, const Repertoire *moves)
{
    switch (scene->action) {
    case ACTION_WALK:
        return (Pose){.stance = &moves->gait[scene->frame], .arms = moves->carry};
    case ACTION_PAIN:
        if (moves->pain[scene->frame])
            return *moves->pain[scene->frame];
        return scene->frame == 0 ? pose_flinch : pose_wince;
    case ACTION_ATTACK:
        return moves->attack[scene->frame];
    case ACTION_DEATH:
        if (scene->fall != FALL_FRONT)
            return fall_pose(scene);
        return *moves->death[scene->frame];
    default:
        return (Pose){.stance = moves->idle ? moves->idle : &stance_stand, .arms = moves->carry};
    }
}

Body body_pose(Scene *scene, const Build *build, const Repertoire *moves)
{
    Pose pose = pose_of(scene, moves);
    Body body = {.scene = scene,
                 .build = build,
                 .stance = pose.stance,
                 .thigh = THIGH_LENGTH * build->legs,
                 .shin = SHIN_LENGTH * build->legs,
                 .upper_arm = UPPER_ARM_LENGTH * build->arms,
                 .forearm = FOREARM_LENGTH * build->arms,
                 .dead = pose.stance->fallen > 0.5F};
    place_trunk(&body);
    for (int side = 0; side < SIDES; side++) {
        place_leg(&body, side);
        place_arm(&body, pose.arms, side);
        body.sides[side].fires = pose.fires[side];
    }
    if (pose.stance->fallen > 0.5F)
        scene->swivel = build->swivel * pose.stance->fallen;
    // A broad body that is turned away would stand too tall if seen from far above.
    scene->look_down = (13 - build->girth * build->swivel / 40) * pose.stance->fallen;
    fall_place_camera(scene);
    return body;
}

Space body_hat_space(const Body *body, float brim_y)
{
    float fallen = body->stance->fallen;
    if (fallen < 0.2F)
        return space_moved(body->head, vec(0, brim_y, 0));
    float fall = lesser((fallen - 0.2F) / 0.8F, 1);
    Vec at = vec_mix(vec(-24, 106, -6), vec(-27, 2, 38), fall);
    Space space = space_turned(space_at(at), 20 * fall, 0, -45 * sinf(radians(180 * sqrtf(fall))));
    return space_scaled(space, body->head.scale);
}

Space body_gun_space(const Body *body, int side)
{
    if (body->scene->action != ACTION_DEATH)
        return body->sides[side].hand;
    if (body->scene->fall != FALL_FRONT)
        return gear_space(body->scene, body->sides[side].hand, &landing_gun);
    float fall = lesser(body->stance->fallen / 0.5F, 1);
    Vec at = vec_mix(vec(28, 52, 16), vec(16, 3, 28), fall);
    Turn turn = {80 + 15 * fall, 62 * (1 - fall), -60 * fall * fall};
    at.x *= side == RIGHT ? -1.0F : 1.0F;
    return on_floor_axes(body, side, at, turn);
}
