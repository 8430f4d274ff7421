// Shots that are true rays: a spray of pellets, or one bullet that can pass through things.
#include "sim/sim.h"
#include "sim/solids.h"

enum {
    MOST_SPREAD_STEPS = 4,

    // A bullet's damage is in proportion to the power that it has left.
    FULL_POWER = 100,
    BODY_TAKES = 25,
    RICOCHET_TAKES = 25,
    SURFACE_TAKES = 10,

    // Percentages: of a body's radius, and of the damage.
    CENTRE_WITHIN = 40,
    EDGE_BEYOND = 75,
    AT_CENTRE = 150,
    AT_EDGE = 50,
    IN_THE_BACK = 150,
};

// The power that a tile's thickness takes. Steel turns a bullet instead.
static const int resistances[MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = 50, [MATERIAL_STONE] = 500, [MATERIAL_STEEL] = 5000};

// Two draws, so that most fall near the middle.
static int32_t scatter(Sim *sim, int32_t most)
{
    int first = sim_draw(sim);
    return (first - sim_draw(sim)) * most / 255;
}

// Shows one stretch of the flight, and does whatever any bullet does to what ends it.
static RayHit fly(Sim *sim, const Ray *ray, bool from_barrel)
{
    RayHit hit = ray_cast(sim->world, ray);
    sim_post(sim, (Event){EVENT_BULLET_FLIES, hit.point, sim->player->inventory.weapon, from_barrel,
                          .origin = ray->origin});
    if (hit.layer & (LAYERS_OPAQUE | LAYER_COVER))
        sim_post(sim, (Event){EVENT_BULLET_STRIKES, hit.point, hit.material, .face = hit.face,
                              .origin = ray->origin});
    shot_set_off(sim, &hit);
    return hit;
}

// An enemy takes all its pellets as one blow, so surprise doubles every one.
void gunfire_pellets(Sim *sim, const WeaponDef *def)
{
    int victims[MOST_PELLETS];
    int damages[MOST_PELLETS] = {0};
    int count = 0;
    for (int pellet = 0; pellet < def->pellets; pellet++) {
        Ray ray = ray_from_eye(sim->player, scatter(sim, def->spread), LAYERS_STOPPING_BULLETS);
        ray.range = def->range;
        RayHit hit = fly(sim, &ray, true);
        if (hit.layer != LAYER_ENEMIES)
            continue;
        int at = 0;
        while (at < count && victims[at] != hit.index)
            at++;
        count = max_int(count, at + 1);
        victims[at] = hit.index;
        damages[at] += sim_roll(sim, def->damage.roll);
    }
    for (int i = 0; i < count; i++)
        enemy_take_hit(sim, &sim->actors[victims[i]], damages[i],
                       blow_of_player(sim, BLOW_PELLETS));
}

// Within 60 degrees. Only the rank and file are ever seen to turn away, and not as they attack.
static bool has_back_turned(const Content *content, const Actor *actor, Point direction)
{
    Point facing = point_with_length(direction_steps[actor->direction], TILE_UNITS);
    return enemy_is_common(actor_def(content, actor->kind)) && actor->sequence <= SEQUENCE_CHASE &&
           2 * point_dot(facing, direction) > (int64_t)TILE_UNITS * point_length(direction);
}

static int placed_damage(const Content *content, const Actor *actor, const Ray *ray,
                         const RayHit *hit, int damage)
{
    int off_centre = hit->miss * 100 / actor_radius(content, actor);
    if (off_centre < CENTRE_WITHIN)
        damage = damage * AT_CENTRE / 100;
    else if (off_centre >= EDGE_BEYOND)
        damage = damage * AT_EDGE / 100;
    return has_back_turned(content, actor, ray->direction) ? damage * IN_THE_BACK / 100 : damage;
}

// Sends the ray on from a box, and returns the power that this takes.
static int cross_box(Sim *sim, Ray *ray, const RayHit *hit)
{
    if (!world_contains(sim->world, hit->tile))
        return FULL_POWER;
    if (hit->material == MATERIAL_STEEL && hit->face != NO_DIRECTION) {
        sim_emit(sim, EVENT_RICOCHET, hit->point, 0, 0);
        ray->origin = hit->point;
        ray->direction = reflected(ray->direction, hit->face);
        return RICOCHET_TAKES;
    }
    int32_t thickness = point_length(point_subtract(hit->exit, hit->point));
    ray_pass_box(ray, hit);
    return SURFACE_TAKES + resistances[hit->material] * thickness / TILE_UNITS;
}

void gunfire_bullet(Sim *sim, const WeaponDef *def)
{
    int held = min_int(sim->player->held_shots, MOST_SPREAD_STEPS);
    sim->player->held_shots = (uint8_t)(held + 1);
    Ray ray = ray_from_eye(sim->player, held ? scatter(sim, held * def->spread) : 0,
                           LAYERS_STOPPING_BULLETS);
    int passed[FULL_POWER / BODY_TAKES];
    ray.passed = passed;
    for (int power = FULL_POWER; power > 0;) {
        RayHit hit = fly(sim, &ray, power == FULL_POWER);
        if (hit.layer == LAYER_NONE || hit.layer == LAYER_EXPLOSIVES)
            return;
        ray.blind = 0;
        if (hit.layer == LAYER_ENEMIES) {
            Actor *actor = &sim->actors[hit.index];
            int damage =
                placed_damage(sim->content, actor, &ray, &hit, sim_roll(sim, def->damage.roll));
            bool is_stopped = enemy_shield_covers(sim->world, actor, ray.origin);
            enemy_take_hit(sim, actor, damage * power / FULL_POWER,
                           (Blow){BLOW_SHOT, ray.origin, 0});
            if (is_stopped)
                return;
            passed[ray.passed_count++] = hit.index;
        }
        if (hit.layer & (LAYER_ENEMIES | LAYERS_INCOMING)) {
            ray.origin = hit.point;
            power -= hit.layer == LAYER_ENEMIES ? BODY_TAKES : SURFACE_TAKES;
        } else {
            power -= cross_box(sim, &ray, &hit);
        }
    }
}
