// How a projectile moves: gravity, wind and bounces. Each tic's move is swept by a ray, so nothing
// is passed through at any speed. The world is only read, so a flight can also be foreseen.
#include "sim/sim.h"
#include "sim/solids.h"

enum {
    GRAVITY = 110, // units a tic, each tic
    RESTS_BELOW = 3 * GRAVITY,
    HEAD_HEIGHT = TILE_UNITS * 9 / 10,
    LAUNCH_HEIGHT = TILE_UNITS * 42 / 100,
    MOST_HEIGHT = 64 * TILE_UNITS, // however many blasts toss it

    // Percentages of speed.
    THROWN_AT_A_RUN = 140,
    REBOUND = 50,
    AFTER_SKIP = 62,
    AFTER_WALL = 55,
    ROLLING = 90,
};

Projectile projectile_at_launch(const Content *content, int kind, Point position, Point toward,
                                bool hostile)
{
    const ProjectileDef *def = projectile_def(content, kind);
    return (Projectile){
        .kind = (uint16_t)kind,
        .hostile = hostile,
        .position = position,
        .position_before = position,
        .velocity = point_with_length(toward, def->speed),
        .height = LAUNCH_HEIGHT,
        .height_before = LAUNCH_HEIGHT,
        .rise = def->loft,
    };
}

Projectile projectile_of_player(const Content *content, const Player *player)
{
    Projectile shot =
        projectile_at_launch(content, weapon_def(content, player->inventory.weapon)->projectile,
                             player->position, point_toward(player->angle, TILE_UNITS), false);
    shot.is_own = !projectile_def(content, shot.kind)->blast;
    if (shot.rise && player->charging) { // or the player would run into it
        shot.velocity = point_percent(shot.velocity, THROWN_AT_A_RUN);
        shot.rise = shot.rise * THROWN_AT_A_RUN / 100;
    }
    return shot;
}

static void slow_down(Projectile *projectile, int percent)
{
    projectile->velocity = point_percent(projectile->velocity, percent);
    projectile->drift = point_percent(projectile->drift, percent);
}

static void tell_of_bounce(Events *events, const Projectile *projectile, int32_t speed)
{
    events_add(events, (Event){EVENT_PROJECTILE_BOUNCES, projectile->position, projectile->kind,
                               .amount = speed});
}

static void feel_wind(const World *world, Projectile *projectile)
{
    const ProjectileDef *def = projectile_def(world->content, projectile->kind);
    Point wind = world_wind_at(world, tile_of(projectile->position));
    Point gap =
        point_subtract(projectile->height > def->radius ? wind : (Point){0, 0}, projectile->drift);
    projectile->drift = point_add(projectile->drift, (Point){gap.x / def->mass, gap.y / def->mass});
}

static void fall(const World *world, Projectile *projectile, Events *events)
{
    int32_t radius = projectile_def(world->content, projectile->kind)->radius;
    Headroom room = headroom_at(world, tile_of(projectile->position), projectile->height);
    int32_t lowest = room.floor + radius;
    int32_t highest = room.ceiling - radius;
    projectile->rise -= GRAVITY;
    projectile->height = min_int(projectile->height + projectile->rise, MOST_HEIGHT);
    bool grounded = projectile->height <= lowest;
    if (!grounded && projectile->height <= highest)
        return;

    int32_t impact = max_int(grounded ? -projectile->rise : projectile->rise, 0);
    bool bounces = impact > RESTS_BELOW;
    projectile->height = grounded ? lowest : highest;
    if (lowest > highest && room.floor > 0) // squeezed between a wall and the ceiling
        projectile->height = (room.floor + room.ceiling) / 2;
    if (impact > 0)
        projectile->rise = bounces ? -projectile->rise * REBOUND / 100 : 0;
    slow_down(projectile, bounces && grounded ? AFTER_SKIP : ROLLING);
    if (bounces)
        tell_of_bounce(events, projectile, impact);
}

static void bounce_off(Projectile *projectile, Direction face, Events *events)
{
    projectile->velocity = reflected(projectile->velocity, face);
    projectile->drift = reflected(projectile->drift, face);
    slow_down(projectile, face == NO_DIRECTION ? 0 : AFTER_WALL);
    int32_t speed = point_length(projectile->velocity);
    if (speed > RESTS_BELOW)
        tell_of_bounce(events, projectile, speed);
}

void projectile_lob(const Content *content, Projectile *projectile, int32_t distance)
{
    const ProjectileDef *def = projectile_def(content, projectile->kind);
    int tics = 1;
    for (int32_t height = projectile->height, rise = projectile->rise;
         (height += rise -= GRAVITY) > def->radius;)
        tics++;
    projectile->velocity =
        point_with_length(projectile->velocity, min_int(distance / tics, def->speed));
}

static unsigned layers_met_by(const Projectile *projectile)
{
    unsigned bodies = projectile->hostile ? LAYER_PLAYER : LAYER_ENEMIES;
    bodies |= projectile->wild ? LAYER_ENEMIES : 0;
    unsigned low = bodies | LAYER_COVER | LAYER_EXPLOSIVES;
    return LAYERS_OPAQUE | LAYER_GRATES | (projectile->height <= HEAD_HEIGHT ? low : 0);
}

// What flies level passes a wall as sight does: if it is below the eye.
static int32_t flying_height(const Projectile *projectile, const ProjectileDef *def)
{
    return def->loft ? max_int(projectile->height, 1) : HALF_TILE;
}

static bool has_landed(const World *world, const Projectile *projectile, const ProjectileDef *def)
{
    Headroom room = headroom_at(world, tile_of(projectile->position), projectile->height);
    return projectile->height <= room.floor + def->radius;
}

// For one tic. Returns what it bursts on, if anything. One that leaves the level is spent.
RayHit projectile_move(const World *world, Projectile *projectile, Events *events)
{
    const ProjectileDef *def = projectile_def(world->content, projectile->kind);
    const RayHit flies_on = {.layer = LAYER_NONE};
    if (def->loft)
        fall(world, projectile, def->shatters ? NULL : events);
    if (def->shatters && has_landed(world, projectile, def))
        return (RayHit){LAYER_WALLS, projectile->position, .tile = tile_of(projectile->position),
                        .face = NO_DIRECTION};
    if (!def->speed)
        return flies_on;
    feel_wind(world, projectile);
    Point move = point_add(projectile->velocity, projectile->drift);
    const Actor *sender = projectile->wild ? world_actor(world, projectile->sender) : NULL;
    int passed = sender ? (int)(sender - world_actors(world)) : 0;
    RayHit hit = ray_cast(world, &(Ray){.origin = projectile->position,
                                        .direction = move,
                                        .range = point_length(move) + 1,
                                        .layers = layers_met_by(projectile),
                                        .radius = def->radius,
                                        .height = flying_height(projectile, def),
                                        .passed = &passed,
                                        .passed_count = sender != NULL});
    projectile->position = hit.layer ? hit.point : point_add(projectile->position, move);
    if (hit.layer == LAYER_NONE)
        return flies_on;
    if (!world_contains(world, hit.tile))
        projectile->spent = true;
    else if (def->loft && !def->shatters &&
             !(hit.layer & (LAYER_ENEMIES | LAYER_PLAYER | LAYER_EXPLOSIVES)))
        bounce_off(projectile, hit.face, events);
    else
        return hit;
    return flies_on;
}

RayHit projectile_fly_to_burst(const World *world, Projectile *projectile)
{
    RayHit hit = {.layer = LAYER_NONE};
    for (int left = projectile_def(world->content, projectile->kind)->life_tics;
         left > 0 && !projectile->spent && !hit.layer; left--)
        hit = projectile_move(world, projectile, NULL);
    return hit;
}
