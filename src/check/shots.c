#include "check/shots.h"

#include "check/blast.h"
#include "check/mockup.h"
#include "check/script/wiring.h"
#include "check/sightlines.h"
#include "core/hash.h"
#include "sim/combat.h"

enum {
    RANGE_TILES = 21,
    THROW_TILES = 11, // nothing that is thrown is followed farther
    DRIFT_TILES = 4,  // how far aside a projectile is followed in a wind
    MOST_AIMED_STANDS = 24,
    MOST_BANK_STANDS = 4,
    BANK_ANGLES = 24,
    TOUCHING = TILE_UNITS / 64,
    FLIGHT_WORK = 2000,
    USUAL_FLIGHT_TICS = 120, // a door that the player has just opened stays so for this long
};

typedef struct {
    Walker *walker;
    Walk *walk;
    Move trial, best;
    bool found;
    int stands_left;
} Marksman;

static bool shoot_alike(const WeaponDef *one, const WeaponDef *other)
{
    return one->firing == other->firing && one->ammunition == other->ammunition &&
           one->projectile == other->projectile && one->shoots_on_recoil == other->shoots_on_recoil;
}

// A second round from the same pull of the trigger is not followed, so such weapons never suit.
bool shot_suits(const Terrain *terrain, const Loadout *loadout, int target, int weapon)
{
    const WeaponDef *def = weapon_def(terrain->content, weapon);
    bool is_exact = def->firing == FIRING_FORMULA || def->firing == FIRING_BULLET;
    for (int other = 0; other < weapon; other++)
        if (loadout_owns(loadout, other) && shoot_alike(def, weapon_def(terrain->content, other)))
            return false;
    return !def->shoots_on_recoil &&
           (weapon_blasts(terrain->content, weapon) ||
            (terrain->ground[target].explosive && is_exact && !terrain->has_loose_explosives));
}

static bool is_thrown(const Content *content, int weapon)
{
    return weapon_blasts(content, weapon) &&
           projectile_def(content, weapon_def(content, weapon)->projectile)->loft;
}

// The exact heading from one position to another.
static int32_t shot_aim(Point from, Point to)
{
    Point way = point_subtract(to, from);
    int32_t angle = fixed_bearing(from, to); // at most a degree short
    if (way.x == 0 || way.y == 0)
        return wrap_int((angle + QUARTER_TURN / 2) / QUARTER_TURN * QUARTER_TURN, FULL_TURN);
    for (int32_t step = DEGREE / 2; step > 0; step /= 2)
        angle += point_cross(way, point_toward(angle + step, TILE_UNITS)) >= 0 ? step : 0;
    return angle;
}

// The last tile that something rolling that way could touch.
static Point end_of_lane(const Terrain *terrain, int from, int step)
{
    for (int far = 0; far < THROW_TILES && !terrain_is_plain_wall(terrain, from); far++)
        from += step;
    return terrain_point(terrain, from);
}

static Scene scene_of_flight(const Terrain *terrain, const Move *move)
{
    Point stand = terrain_point(terrain, move->stand);
    Point target = terrain_point(terrain, move->target);
    Point wind = terrain->level->atmosphere.wind;
    bool drifts = weapon_blasts(terrain->content, move->weapon) && (wind.x || wind.y);
    bool straight = move->angle % QUARTER_TURN == 0 && !drifts;
    // A classic gun takes whoever is near its line for the target.
    int margin = terrain->has_bystanders ? 1 + point_distance(stand, target) / 6 : !straight;
    if (!is_thrown(terrain->content, move->weapon))
        return scene_around(stand, target, drifts ? DRIFT_TILES : margin);
    if (!straight)
        return scene_around(stand, stand, THROW_TILES);
    int step = terrain->steps[move->angle / QUARTER_TURN];
    return scene_around(end_of_lane(terrain, move->stand, step),
                        end_of_lane(terrain, move->stand, -step), 0);
}

// The same lane turns up again and again, in a search and on a map, so flights are remembered.
static bool fly(Walker *walker, const Walk *walk, Move *move)
{
    Scene scene = scene_of_flight(walker->terrain, move);
    scene.door = move->door;
    Mockup *mockup = mockup_set(walker, walk, scene);
    if (!mockup)
        return false;
    Point from = point_subtract(move->position, mockup->corner);
    uint64_t key = hash_mix(mockup->shape + ((uint64_t)from.x << 32 | (uint32_t)from.y));
    key = hash_mix(key + ((uint64_t)move->angle << 8 | move->weapon)) | 1;
    Flight *flight = &mockup->flights[(key >> 1) % (uint64_t)COUNT_OF(mockup->flights)];
    if (flight->key != key) {
        Event blast = {0};
        model_place_player(mockup->model, from, move->angle);
        int tics = model_fire(mockup->model, move->weapon, &blast);
        *flight = (Flight){key, tics, blast.position};
        walker->work +=
            is_thrown(walker->terrain->content, move->weapon) ? FLIGHT_WORK : FLIGHT_WORK / 10;
        walker->work += tics / USUAL_FLIGHT_TICS * FLIGHT_WORK;
    }
    move->burst = point_add(flight->position, mockup->corner);
    return flight->tics > 0 && (!move->door || flight->tics <= USUAL_FLIGHT_TICS);
}

// The player opens it, and backs straight off to the stand before it shuts.
static bool can_open_door(const Terrain *terrain, const Walk *walk, const Move *move)
{
    int gap = move->stand - move->door;
    int step = (gap < 0 ? -1 : 1) * (gap % terrain->stride ? 1 : terrain->stride);
    for (int tile = move->door; tile != move->stand; tile += step)
        if (!(walk->spots[tile].flags & SPOT_IN_REACH) || terrain->ground[tile].victory ||
            site_at(terrain, tile) & (SITE_PLATE | SITE_ARRIVAL | SITE_USABLE))
            return false;
    return true;
}

// One that a blast has hurt may be dead by now, and then the round would fly on.
static bool bursts_on_the_hurt(const Terrain *terrain, const Walk *walk, const Move *move)
{
    const Content *content = terrain->content;
    if (!terrain->has_bystanders || !weapon_blasts(content, move->weapon))
        return false;
    int32_t radius = projectile_def(content, weapon_def(content, move->weapon)->projectile)->radius;
    for (Direction way = EAST; way <= NO_DIRECTION; way++) {
        Point at = tile_toward(tile_of(move->burst), way);
        int tile = terrain_index(terrain, at);
        if (level_contains(terrain->level, at) && walk->spots[tile].flags & SPOT_HURT &&
            point_length(point_subtract(centre_of(at), move->burst)) <=
                radius + actor_def(content, terrain_enemy(terrain, tile)->kind)->radius + TOUCHING)
            return true;
    }
    return false;
}

bool shot_works(Walker *walker, Walk *walk, Move *move)
{
    const Terrain *terrain = walker->terrain;
    move->position = walk_standpoint(terrain, walk, move->stand);
    if (!(walk->spots[move->target].flags & SPOT_INTACT) ||
        loadout_shots(terrain->content, &walk->loadout, move->weapon) == 0 ||
        (move->door && !can_open_door(terrain, walk, move)) || !fly(walker, walk, move) ||
        bursts_on_the_hurt(terrain, walk, move))
        return false;
    if (!terrain->ground[move->target].fused &&
        point_distance(tile_of(move->burst), terrain_point(terrain, move->target)) >
            BLAST_RADIUS / TILE_UNITS + 1)
        return false;
    move->harm = (int16_t)blast_follow(walker, walk, move);
    bool destroys = !(walk->spots[move->target].flags & SPOT_INTACT) && move->harm < HARM_UNKNOWN;
    move->clears_a_track = false;
    for (int i = 0; i < walker->change_count; i++) {
        int tile = walker->changes[i].tile;
        move->clears_a_track |= walk->spots[tile].claims > 0;
        // What it does to a scripted enemy on the side is not followed.
        destroys &=
            !(site_at(terrain, tile) & SITE_THINGS) || ground_is_breakable(&terrain->ground[tile]);
    }
    walk_undo_changes(walker, walk);
    move->cost = cost_of_a_round(terrain->content, move->weapon);
    move->cost.health = (int16_t)combat_damage_to_player(move->harm, terrain->difficulty, false);
    bool survives = loadout_can_pay(&walk->loadout, &move->cost);
    walker->depends_on_difficulty |= destroys && !survives;
    return destroys && survives;
}

// These return whether a harmless shot has been found, so that no more need be tried.
static bool try_angle(Marksman *marksman, int stand, int32_t angle)
{
    Move move = marksman->trial;
    move.stand = stand;
    move.angle = wrap_int(angle, FULL_TURN);
    if (shot_works(marksman->walker, marksman->walk, &move) &&
        (!marksman->found || move.harm < marksman->best.harm)) {
        marksman->best = move;
        marksman->found = true;
    }
    return marksman->found && marksman->best.harm == 0;
}

static int32_t aim_from(const Marksman *marksman, int stand)
{
    const Terrain *terrain = marksman->walker->terrain;
    return shot_aim(walk_standpoint(terrain, marksman->walk, stand),
                    centre_of(terrain_point(terrain, marksman->trial.target)));
}

static bool is_door(const Terrain *terrain, int tile)
{
    return !terrain->ground[tile].solid && !terrain->ground[tile].is_floor &&
           level_tile(terrain->level, terrain_point(terrain, tile))->kind == TILE_DOOR;
}

static bool is_stand(const Terrain *terrain, const Walk *walk, int tile)
{
    return walk->spots[tile].flags & SPOT_IN_REACH && !terrain->ground[tile].victory;
}

// Along the target's row or column, through one open door at most, from the far end first.
static bool try_lane(Marksman *marksman, int step)
{
    const Terrain *terrain = marksman->walker->terrain;
    int target = marksman->trial.target;
    int length = 0;
    int door = 0;
    for (int tile = target + step; length < THROW_TILES; tile += step, length++) {
        if (terrain_is_plain_wall(terrain, tile) || (door && is_door(terrain, tile)) ||
            marksman->walk->spots[tile].flags & SPOT_WALL ||
            (terrain->ground[tile].cracked && marksman->walk->spots[tile].flags & SPOT_INTACT))
            break;
        door = is_door(terrain, tile) ? length + 1 : door;
    }
    // What flies straight is as good from just outside the blast, which makes a shorter route.
    int first = is_thrown(terrain->content, marksman->trial.weapon) ? length : min_int(length, 4);
    bool done = false;
    for (int i = 0; i < length && !done; i++) {
        int far = i < first ? first - i : i + 1;
        int stand = target + far * step;
        marksman->trial.door = door && far >= door ? target + door * step : 0;
        done = is_stand(terrain, marksman->walk, stand) &&
               try_angle(marksman, stand, aim_from(marksman, stand));
    }
    marksman->trial.door = 0;
    return done;
}

static bool try_aimed(void *context, int stand)
{
    Marksman *marksman = context;
    const Terrain *terrain = marksman->walker->terrain;
    Point from = terrain_point(terrain, stand);
    Point to = terrain_point(terrain, marksman->trial.target);
    marksman->walker->work += point_distance(from, to);
    if (!sightlines_join_middles(terrain, marksman->walk, from, to))
        return false;
    return try_angle(marksman, stand, aim_from(marksman, stand)) || --marksman->stands_left == 0;
}

// At whatever else is about: a blast need only come near, and an explosive may show only a corner.
static bool try_banked(void *context, int stand)
{
    Marksman *marksman = context;
    const Terrain *terrain = marksman->walker->terrain;
    int32_t aim = aim_from(marksman, stand);
    int distance = point_distance(terrain_point(terrain, stand),
                                  terrain_point(terrain, marksman->trial.target));
    int32_t step = weapon_blasts(terrain->content, marksman->trial.weapon)
                       ? FULL_TURN / BANK_ANGLES
                       : 3 * DEGREE / (2 * distance);
    for (int i = 1; i < BANK_ANGLES; i++)
        if (try_angle(marksman, stand, aim + (i % 2 ? i + 1 : -i) / 2 * step))
            return true;
    return --marksman->stands_left == 0;
}

bool shot_search_stands(const Terrain *terrain, const Walk *walk, int target, int radius,
                        bool (*visit)(void *context, int stand), void *context)
{
    Point centre = terrain_point(terrain, target);
    for (int ring = 1; ring <= radius; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                Point at = point_add(centre, (Point){x, y});
                int tile = terrain_index(terrain, at);
                if (level_contains(terrain->level, at) && is_stand(terrain, walk, tile) &&
                    !is_door(terrain, tile) && visit(context, tile))
                    return true;
            }
        }
    }
    return false;
}

bool shot_find(Walker *walker, Walk *walk, int target, int weapon, bool thorough, Move *out)
{
    const Terrain *terrain = walker->terrain;
    Marksman marksman = {
        walker, walk, .trial = {.kind = MOVE_SHOOT, .weapon = (uint8_t)weapon, .target = target}};
    int range = is_thrown(terrain->content, weapon) ? THROW_TILES : RANGE_TILES;
    bool done = false;
    for (int side = 0; side < 4 && !done; side++)
        done = try_lane(&marksman, terrain->steps[side]);
    if (!done && walker->work < walker->terms.effort) {
        walker->work += (int64_t)range * range;
        marksman.stands_left = MOST_AIMED_STANDS;
        shot_search_stands(terrain, walk, target, range, try_aimed, &marksman);
        marksman.stands_left = MOST_BANK_STANDS;
        if (!marksman.found && thorough)
            shot_search_stands(terrain, walk, target, range, try_banked, &marksman);
    }
    *out = marksman.best;
    return marksman.found;
}
