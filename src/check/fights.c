#include "check/fights.h"

#include "check/chances.h"
#include "check/mockup.h"
#include "check/roles.h"
#include "check/script/progress.h"
#include "check/shots.h"
#include "check/sightlines.h"
#include "sim/area_layout.h"

enum {
    FIGHT_TILES = 12,
    MOST_FIGHT_STANDS = 3,
    TRIAL_STABS = 8,
    STEP_WORK = 100,
    LARGEST_HIDEOUT_TILES = 500,

    // To stab across a corner: as near as a wall allows on one axis, and as the enemy on the other.
    CORNER_NEAR = HALF_TILE - PLAYER_RADIUS - 256,
    CORNER_CLEAR = 256,
};

typedef struct {
    Walker *walker;
    Walk *walk;
    Move move;
    int stands_left;
    bool found;
} Fighter;

static bool hurt_only_the_foe(const World *model, int enemies)
{
    for (int i = 1; i < enemies; i++) {
        const Actor *actor = &world_actors(model)[i];
        if (actor->hit_points < actor_def(model->content, actor->kind)->health[model->difficulty])
            return false;
    }
    return true;
}

// The blade lasts for ever, so one that wounds will kill. Each gun is used until it is empty.
static bool play_fight(Walker *walker, const Walk *walk, Move *move)
{
    Point at = terrain_point(walker->terrain, move->target);
    Scene scene = scene_around(at, at, FIGHT_TILES);
    scene.foe = move->target;
    const Thing *foe = terrain_enemy(walker->terrain, move->target);
    if (foe && !roles_fit_model(walker->terrain->content, foe))
        return false;
    Mockup *mockup = mockup_set(walker, walk, scene);
    if (!mockup)
        return false;
    World *model = mockup->model;
    int enemies = model->actors.count;
    int32_t health = world_actors(model)->hit_points;
    int steps = 0;
    bool quiet = true;
    model_place_player(model, point_subtract(move->position, mockup->corner), 0);
    if (weapon_stabs(walker->terrain->content, move->weapon))
        quiet = model_fight(model, move->weapon, TRIAL_STABS, &steps) >= 0;
    for (int kind = content_count(walker->terrain->content, DEF_AMMUNITION);
         !weapon_stabs(walker->terrain->content, move->weapon) && kind-- > 0;) {
        int gun = loadout_best(walker->terrain->content, &walk->loadout, kind, DELIVERY_LINE);
        int rounds = min_int(loadout_rounds_in_a_fight(&walk->loadout, kind), INT16_MAX);
        move->cost.rounds[kind] =
            (int16_t)(gun == NO_KIND ? 0 : model_fight(model, gun, rounds, &steps));
        quiet &= move->cost.rounds[kind] >= 0;
    }
    walker->work += (int64_t)steps * STEP_WORK;
    walker->depends_on_difficulty = true;
    return quiet && hurt_only_the_foe(model, enemies) &&
           (weapon_stabs(walker->terrain->content, move->weapon)
                ? world_actors(model)->hit_points < health
                : model_fight_is_won(model));
}

static bool is_clear_of_targets(const Terrain *terrain, const Walk *walk, const Move *move)
{
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++) {
        int tile = terrain_toward(terrain, move->stand, toward);
        if (terrain->ground[tile].still && walk->spots[tile].flags & SPOT_INTACT &&
            point_distance(centre_of(terrain_point(terrain, tile)), move->position) <= TILE_UNITS)
            return false;
    }
    return true;
}

bool fight_works(Walker *walker, Walk *walk, Move *move)
{
    const Terrain *terrain = walker->terrain;
    Point stand = terrain_point(terrain, move->stand);
    Point way = point_subtract(terrain_point(terrain, move->target), stand);
    move->position = walk_standpoint(terrain, walk, move->stand);
    move->cost = (Cost){0};
    if (!terrain->ground[move->target].boss && !terrain->ground[move->target].scripted &&
        !(walk->spots[move->target].flags & SPOT_INTACT))
        return false;
    if (!weapon_stabs(terrain->content, move->weapon))
        return play_fight(walker, walk, move);
    if (way.x == 0 || way.y == 0)
        return terrain->ground[move->target].still;
    move->position =
        point_add(centre_of(stand), (Point){way.x * CORNER_NEAR, -way.y * CORNER_CLEAR});
    return is_clear_of_targets(terrain, walk, move) && play_fight(walker, walk, move);
}

static bool try_stand(void *context, int stand)
{
    Fighter *fighter = context;
    fighter->move.stand = stand;
    return fighter->found = fight_works(fighter->walker, fighter->walk, &fighter->move);
}

static bool try_guns(void *context, int stand)
{
    Fighter *fighter = context;
    const Terrain *terrain = fighter->walker->terrain;
    return sightlines_join_middles(terrain, fighter->walk, terrain_point(terrain, stand),
                                   terrain_point(terrain, fighter->move.target)) &&
           (try_stand(context, stand) || --fighter->stands_left == 0);
}

// The first that has rounds and, if `single`, spends one at a time; or NO_KIND.
static int first_gun(const Content *content, const Loadout *loadout, bool single)
{
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;) {
        const WeaponDef *def = weapon_def(content, weapon);
        if (weapon_delivery(content, weapon) == DELIVERY_LINE &&
            loadout_rounds_in_a_fight(loadout, def->ammunition) > 0 &&
            !(single && def->shoots_on_recoil))
            return weapon;
    }
    return NO_KIND;
}

bool fight_find(Walker *walker, Walk *walk, int target, Move *out)
{
    const Terrain *terrain = walker->terrain;
    Fighter fighter = {walker,
                       walk,
                       {.kind = MOVE_FIGHT, .weapon = LAST_RESORT, .target = target},
                       MOST_FIGHT_STANDS,
                       false};
    for (int side = 0; side < 4 && !fighter.found; side++) {
        int stand = target + terrain->steps[side];
        if (walk->spots[stand].flags & SPOT_IN_REACH && !terrain->ground[stand].victory)
            try_stand(&fighter, stand);
    }
    if (!fighter.found && walker->work < walker->terms.effort) {
        int health =
            thing_hit_points(terrain->content, terrain_enemy(terrain, target), terrain->difficulty);
        int gun = first_gun(terrain->content, &walk->loadout, false);
        walker->depends_on_difficulty = true;
        if (!shot_search_stands(terrain, walk, target, 1, try_stand, &fighter) && gun != NO_KIND &&
            chances_firepower(terrain->content, &walk->loadout, DELIVERY_LINE) >= health) {
            fighter.move.weapon = (uint8_t)gun;
            shot_search_stands(terrain, walk, target, FIGHT_TILES, try_guns, &fighter);
        }
    }
    *out = fighter.move;
    return fighter.found;
}

// Spreads from the tile over those that `passes`, and returns whether it comes to one that `ends`
// it, or goes on too far to tell.
typedef bool TileTest(const Walker *walker, const Walk *walk, int tile);
static bool leads_to(Walker *walker, const Walk *walk, int from, TileTest *passes, TileTest *ends)
{
    int count = 1;
    walker->queue[0] = from;
    walker->visits[from] = ++walker->visit;
    for (int head = 0; head < count; head++, walker->work++) {
        for (int side = 0; side < 4; side++) {
            int next = walker->queue[head] + walker->terrain->steps[side];
            if (walker->visits[next] == walker->visit || !passes(walker, walk, next))
                continue;
            if (ends(walker, walk, next) || count == LARGEST_HIDEOUT_TILES)
                return true;
            walker->visits[next] = walker->visit;
            walker->queue[count++] = next;
        }
    }
    return false;
}

static bool is_free_floor(const Walker *walker, const Walk *walk, int tile)
{
    return !walker->terrain->ground[tile].stops_walls &&
           !(walk->spots[tile].flags & (SPOT_WALL | SPOT_INTACT)) &&
           !progress_fills(walker->terrain, walk, tile);
}

static bool is_off_the_track(const Walker *walker, const Walk *walk, int tile)
{
    (void)walker;
    return walk->spots[tile].claims == 0;
}

static bool is_see_through(const Walker *walker, const Walk *walk, int tile)
{
    return !sightlines_end_at(walker->terrain, walk, terrain_point(walker->terrain, tile));
}

static bool is_seen(const Walker *walker, const Walk *walk, int tile)
{
    (void)walker;
    return walk->spots[tile].flags & SPOT_SEEN;
}

// The tile from which it would surely hear a shot; 0 if there is none, and -1 if that is not known.
static int earshot_of(const Walker *walker, int tile)
{
    const Level *level = walker->terrain->level;
    const Thing *enemy = terrain_enemy(walker->terrain, tile);
    int32_t area = level_tile(level, enemy->tile)->area;
    if (enemy->deaf || thing_stands_on_deaf_tile(level, enemy) ||
        thing_is_still_target(level->content, enemy))
        return 0;
    return area < 0 ? -1 : walker->heard_from[area];
}

bool enemy_might_hear(const Walker *walker, int tile)
{
    return earshot_of(walker, tile) != 0;
}

bool lure_works(Walker *walker, Walk *walk, Move *move)
{
    // One that keeps its distance or its route may stay where it is.
    if (enemy_plans(actor_def(walker->terrain->content,
                              terrain_enemy(walker->terrain, move->target)->kind)))
        return false;
    move->stand = earshot_of(walker, move->target);
    if (move->stand <= 0 || !(walk->spots[move->stand].flags & SPOT_IN_REACH))
        return false;
    move->position = walk_standpoint(walker->terrain, walk, move->stand);
    return loadout_can_pay(&walk->loadout, &move->cost) &&
           leads_to(walker, walk, move->target, is_free_floor, is_off_the_track);
}

bool lure_find(Walker *walker, Walk *walk, int target, Move *out)
{
    int gun = first_gun(walker->terrain->content, &walk->loadout, true);
    if (gun == NO_KIND)
        return false;
    *out = (Move){.kind = MOVE_LURE,
                  .weapon = (uint8_t)gun,
                  .target = target,
                  .cost = cost_of_a_round(walker->terrain->content, gun)};
    return lure_works(walker, walk, out);
}

bool sentry_stays(Walker *walker, const Walk *walk, int tile)
{
    return !leads_to(walker, walk, tile, is_free_floor, is_off_the_track) ||
           (!enemy_might_hear(walker, tile) &&
            !leads_to(walker, walk, tile, is_see_through, is_seen));
}
