// The pool of projectiles, and their flight. Each tic's move is swept by a ray, so nothing is
// passed through at any speed.
#include "sim/sim.h"

enum {
    GRAVITY = 110, // units a tic, each tic
    RESTS_BELOW = 3 * GRAVITY,
    HEAD_HEIGHT = TILE_UNITS * 9 / 10,
    LAUNCH_HEIGHT = TILE_UNITS * 42 / 100,
    HOMING_TICS = 48, // to turn a radian, when the target is square to its side

    // Percentages of speed that are kept.
    REBOUND = 50,
    AFTER_SKIP = 62,
    AFTER_WALL = 55,
    ROLLING = 90,

    KEPT_FOR_PLAYER = PROJECTILE_POOL / 4,
};

Projectile *projectile_create(Sim *sim, ProjectileKind kind, Point position, Point toward,
                              bool hostile)
{
    const ProjectileDef *def = &projectile_defs[kind];
    Section *pool = &sim->world->projectiles;
    if (pool->count >= pool->capacity - (hostile ? KEPT_FOR_PLAYER : 0))
        return NULL;
    Projectile *projectile = &sim->projectiles[pool->count++];
    *projectile = (Projectile){
        .kind = (uint8_t)kind,
        .hostile = hostile,
        .position = position,
        .position_before = position,
        .velocity = point_with_length(toward, def->speed),
        .height = LAUNCH_HEIGHT,
        .height_before = LAUNCH_HEIGHT,
        .rise = def->loft,
    };
    return projectile;
}

void enemy_fire_projectile(Sim *sim, Actor *enemy)
{
    Projectile *projectile =
        projectile_create(sim, actor_defs[enemy->kind].fires, enemy->position,
                          point_subtract(sim->player->position, enemy->position), true);
    if (!projectile)
        return;
    projectile->sender = enemy->id;
    sim_emit(sim, EVENT_PROJECTILE_FIRED, enemy->position, projectile->kind, 0);
}

static void burst(Sim *sim, Projectile *projectile)
{
    projectile->spent = true;
    if (projectile_defs[projectile->kind].blast)
        blast(sim, projectile);
    else
        sim_emit(sim, EVENT_PROJECTILE_SHATTERS, projectile->position, projectile->kind,
                 projectile->height);
}

static void slow_down(Projectile *projectile, int percent)
{
    projectile->velocity = point_percent(projectile->velocity, percent);
    projectile->drift = point_percent(projectile->drift, percent);
}

// It keeps its speed, so a late sidestep leaves it no room to turn.
static void home_in(const Sim *sim, Projectile *projectile)
{
    const Actor *sender = actor_with_id(sim, projectile->sender);
    if (!projectile->hostile && !(sender && sender->shootable))
        return;
    Point target = projectile->hostile ? sim->player->position : sender->position;
    int32_t speed = point_length(projectile->velocity);
    int32_t pull = speed / (projectile->hostile ? HOMING_TICS : HOMING_TICS / 6);
    Point turned = point_add(projectile->velocity,
                             point_with_length(point_subtract(target, projectile->position), pull));
    projectile->velocity = point_with_length(turned, speed);
}

static void feel_wind(const Sim *sim, Projectile *projectile)
{
    const ProjectileDef *def = &projectile_defs[projectile->kind];
    Point wind = world_wind_at(sim->world, tile_of(projectile->position));
    Point gap =
        point_subtract(projectile->height > def->radius ? wind : (Point){0, 0}, projectile->drift);
    projectile->drift = point_add(projectile->drift, (Point){gap.x / def->mass, gap.y / def->mass});
}

static void fall(Sim *sim, Projectile *projectile)
{
    int32_t radius = projectile_defs[projectile->kind].radius;
    bool roofed = !world_fabric(sim->world, tile_of(projectile->position))->sky;
    projectile->rise -= GRAVITY;
    projectile->height += projectile->rise;
    bool grounded = projectile->height <= radius;
    if (!grounded && !(roofed && projectile->height > TILE_UNITS - radius))
        return;

    int32_t impact = max_int(grounded ? -projectile->rise : projectile->rise, 0);
    bool bounces = impact > RESTS_BELOW;
    projectile->height = grounded ? radius : TILE_UNITS - radius;
    if (impact > 0)
        projectile->rise = bounces ? -projectile->rise * REBOUND / 100 : 0;
    slow_down(projectile, bounces && grounded ? AFTER_SKIP : ROLLING);
    if (bounces)
        sim_emit(sim, EVENT_PROJECTILE_BOUNCES, projectile->position, projectile->kind, impact);
}

static void bounce_off(Sim *sim, Projectile *projectile, Direction face)
{
    projectile->velocity = reflected(projectile->velocity, face);
    projectile->drift = reflected(projectile->drift, face);
    slow_down(projectile, face == NO_DIRECTION ? 0 : AFTER_WALL);
    int32_t speed = point_length(projectile->velocity);
    if (speed > RESTS_BELOW)
        sim_emit(sim, EVENT_PROJECTILE_BOUNCES, projectile->position, projectile->kind, speed);
}

static void strike_body(Sim *sim, const Projectile *projectile, const RayHit *hit)
{
    const ProjectileDef *def = &projectile_defs[projectile->kind];
    if (def->blast)
        return;
    int damage = sim_roll(sim, def->damage);
    if (hit->layer == LAYER_PLAYER)
        player_hurt(sim, damage, point_subtract(projectile->position, projectile->velocity));
    else
        enemy_take_ballistic_hit(sim, &sim->actors[hit->index], damage * RETURNED_DAMAGE_FACTOR);
}

static unsigned layers_met_by(const Projectile *projectile)
{
    unsigned bodies = projectile->hostile ? LAYER_PLAYER : LAYER_ENEMIES;
    unsigned low = bodies | LAYER_COVER | LAYER_KEGS;
    return LAYERS_OPAQUE | LAYER_GRATES | (projectile->height <= HEAD_HEIGHT ? low : 0);
}

static void sweep(Sim *sim, Projectile *projectile)
{
    const ProjectileDef *def = &projectile_defs[projectile->kind];
    Point move = point_add(projectile->velocity, projectile->drift);
    RayHit hit = ray_cast(sim->world, &(Ray){.origin = projectile->position,
                                             .direction = move,
                                             .range = point_length(move) + 1,
                                             .layers = layers_met_by(projectile),
                                             .radius = def->radius});
    if (hit.layer == LAYER_NONE) {
        projectile->position = point_add(projectile->position, move);
        return;
    }
    projectile->position = hit.point;
    if (!world_contains(sim->world, hit.tile)) {
        projectile->spent = true;
    } else if (hit.layer & (LAYER_ENEMIES | LAYER_PLAYER)) {
        strike_body(sim, projectile, &hit);
        burst(sim, projectile);
    } else if (def->loft && hit.layer != LAYER_KEGS) {
        bounce_off(sim, projectile, hit.face);
    } else {
        burst(sim, projectile);
    }
}

static void fly_one_tic(Sim *sim, Projectile *projectile)
{
    const ProjectileDef *def = &projectile_defs[projectile->kind];
    if (projectile->hostile ? def->homes : projectile->sender != 0)
        home_in(sim, projectile);
    if (def->loft)
        fall(sim, projectile);
    if (def->speed) {
        feel_wind(sim, projectile);
        sweep(sim, projectile);
    }
    if (!projectile->spent && ++projectile->age >= def->life_tics)
        burst(sim, projectile);
}

void projectiles_step(Sim *sim)
{
    for (int i = 0; i < sim->world->projectiles.count; i++) { // the count grows as kegs catch
        Projectile *projectile = &sim->projectiles[i];
        projectile->position_before = projectile->position;
        projectile->height_before = projectile->height;
        for (int tic = 0; tic < sim->tics && !projectile->spent; tic++)
            fly_one_tic(sim, projectile);
    }
}

void projectiles_drop_spent(Sim *sim)
{
    Section *pool = &sim->world->projectiles;
    int kept = 0;
    for (int i = 0; i < pool->count; i++)
        if (!sim->projectiles[i].spent)
            sim->projectiles[kept++] = sim->projectiles[i];
    while (pool->count > kept)
        sim->projectiles[--pool->count] = (Projectile){0};
}
