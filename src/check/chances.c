#include "check/chances.h"

#include <stdlib.h>

#include "check/blast.h"
#include "check/fights.h"
#include "check/sightlines.h"
#include "core/hash.h"

enum {
    BLAST_TILES = BLAST_RADIUS / TILE_UNITS + 1,
    CHAIN_TILES = BLAST_RADIUS / TILE_UNITS,
    PARRY_TILES = 2,
};

// The tiles of the level within a distance of one.
typedef struct {
    Point low, high, at;
} Square;

static Square square_round(const Terrain *terrain, Point centre, int radius)
{
    Point low = {max_int(centre.x - radius, 0), max_int(centre.y - radius, 0)};
    return (Square){low,
                    {min_int(centre.x + radius, terrain->level->width - 1),
                     min_int(centre.y + radius, terrain->level->height - 1)},
                    {low.x - 1, low.y}};
}

static bool square_next(Square *square)
{
    if (++square->at.x > square->high.x)
        square->at = (Point){square->low.x, square->at.y + 1};
    return square->at.y <= square->high.y;
}

// From the nearest point of a tile to a position.
static bool is_within(Point tile, Point position, int32_t distance)
{
    Point gap = point_subtract(position, centre_of(tile));
    gap = (Point){max_int(abs(gap.x) - HALF_TILE, 0), max_int(abs(gap.y) - HALF_TILE, 0)};
    return point_dot(gap, gap) <= (int64_t)distance * distance;
}

static bool is_unlit(const Terrain *terrain, const Walk *walk, int tile)
{
    return ground_is_breakable(&terrain->ground[tile]) &&
           (walk->spots[tile].flags & (SPOT_INTACT | SPOT_LIT)) == SPOT_INTACT;
}

static bool burst_might_reach(const Terrain *terrain, const Walk *walk, Point burst, Point at)
{
    if (!is_unlit(terrain, walk, terrain_index(terrain, at)))
        return false;
    if (terrain->ground[terrain_index(terrain, at)].explosive)
        return is_within(burst, centre_of(at), BLAST_RADIUS) &&
               sightlines_might_join(terrain, walk, burst, at);
    for (Direction face = EAST; face < NO_DIRECTION; face += 2) {
        Point step = direction_steps[face];
        Point middle = point_add(centre_of(at), (Point){step.x * HALF_TILE, step.y * HALF_TILE});
        if (is_within(burst, middle, BLAST_CRACKS_WITHIN) &&
            sightlines_might_join(terrain, walk, burst, tile_toward(at, face)))
            return true;
    }
    return false;
}

// Returns how many tiles it might destroy.
static int list_reached(const Terrain *terrain, const Walk *walk, Point burst, int *tiles)
{
    int count = 0;
    for (Square near = square_round(terrain, burst, BLAST_TILES); square_next(&near);)
        if (burst_might_reach(terrain, walk, burst, near.at))
            tiles[count++] = terrain_index(terrain, near.at);
    return count;
}

enum { MOST_REACHED = (2 * BLAST_TILES + 1) * (2 * BLAST_TILES + 1) };

void chances_burst(Walker *walker, Walk *walk, const Move *move)
{
    int tiles[MOST_REACHED];
    for (int i = list_reached(walker->terrain, walk, tile_of(move->burst), tiles); i-- > 0;) {
        unsigned flags = walk->spots[tiles[i]].flags;
        walk_change(walker, walk, tiles[i],
                    walker->terrain->ground[tiles[i]].explosive ? flags | SPOT_LIT
                                                                : flags & ~SPOT_INTACT);
    }
}

static bool feeds_a_launcher(const Content *content, int ammunition)
{
    for (int weapon = 0; weapon < content_count(content, DEF_WEAPON); weapon++)
        if (weapon_def(content, weapon)->ammunition == ammunition && weapon_blasts(content, weapon))
            return true;
    return false;
}

// All guns are alike here, and all launchers. Where it might matter which is fired, the shot is
// free: pellets may strike many explosives, and a round that a launcher can use is worth more.
static bool load(const Content *content, const Walk *walk, Delivery delivery, Move *move)
{
    const Loadout *loadout = &walk->loadout;
    int loaded = NO_KIND;
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;) {
        const WeaponDef *def = weapon_def(content, weapon);
        if (weapon_delivery(content, weapon) != delivery ||
            !loadout_ever_loaded(content, loadout, weapon))
            continue;
        if (delivery == DELIVERY_LINE &&
            (weapon_rays(def) > 1 || feeds_a_launcher(content, def->ammunition))) {
            move->weapon = (uint8_t)weapon;
            move->cost = (Cost){0};
            return true;
        }
        if (loaded == NO_KIND && loadout->rounds[def->ammunition] > 0)
            loaded = weapon;
    }
    if (loaded != NO_KIND) {
        move->weapon = (uint8_t)loaded;
        move->cost = cost_of_a_round(content, loaded);
    }
    return loaded != NO_KIND;
}

// Each different outcome is offered once, for the first target that it reaches.
static bool list_bursts(Walker *walker, const Walk *walk, Move move, ChanceOffer *offer,
                        void *context)
{
    const Terrain *terrain = walker->terrain;
    Point target = terrain_point(terrain, move.target);
    uint64_t outcomes[MOST_REACHED];
    int outcome_count = 0;
    walker->work += MOST_REACHED / 2;
    for (Square near = square_round(terrain, target, BLAST_TILES); square_next(&near);) {
        if (!(walker->sightlines[terrain_index(terrain, near.at)] & SIGHT_FLIGHT) ||
            !burst_might_reach(terrain, walk, near.at, target))
            continue;
        int tiles[MOST_REACHED] = {0};
        uint64_t outcome = 0;
        for (int i = list_reached(terrain, walk, near.at, tiles); i-- > 0;)
            outcome += hash_mix((uint64_t)tiles[i]);
        walker->work += 4 * MOST_REACHED;
        bool is_new = tiles[0] == move.target;
        for (int i = 0; i < outcome_count; i++)
            is_new &= outcomes[i] != outcome;
        outcomes[outcome_count++] = outcome;
        move.burst = centre_of(near.at);
        if (is_new && offer(context, &move, true))
            return true;
    }
    return false;
}

// An explosive that is kept for later may do more then, unless it leaves nothing near it standing.
static bool does_all_it_can(Walker *walker, Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    bool spares_any = false;
    blast_follow(walker, walk, move);
    for (Square near = square_round(terrain, tile_of(move->burst), CHAIN_TILES);
         square_next(&near);) {
        int tile = terrain_index(terrain, near.at);
        Point gap = point_subtract(near.at, tile_of(move->burst));
        bool in_range = terrain->ground[tile].explosive || abs(gap.x) + abs(gap.y) <= CHAIN_TILES;
        spares_any |= in_range && is_unlit(terrain, walk, tile);
    }
    walk_undo_changes(walker, walk);
    return !spares_any;
}

static void expose_tile(const Walker *walker, const Walk *walk, Point at, Exposure *exposure)
{
    const Terrain *terrain = walker->terrain;
    for (Square near = square_round(terrain, at, BLAST_TILES); square_next(&near);) {
        int tile = terrain_index(terrain, near.at);
        int distance = point_distance(near.at, at);
        bool blown = terrain->ground[tile].explosive && !is_unlit(terrain, walk, tile) &&
                     terrain_explosion(terrain, tile) != NO_KIND;
        bool flown = walker->sightlines[tile] & SIGHT_FLIGHT && !exposure->blasts;
        if (walk->spots[tile].flags & SPOT_SEEN)
            exposure->distance = min_int(exposure->distance, distance);
        // The classic guns hit whoever is beside a tile that can be seen.
        exposure->bullets |= distance <= 1 && walker->sightlines[tile] & SIGHT_BULLET;
        exposure->impacts |= distance <= 1 && walker->sightlines[tile] & SIGHT_FLIGHT;
        if ((blown || flown) && sightlines_might_join(terrain, walk, near.at, at)) {
            exposure->explosions += blown;
            if (blown)
                exposure->strongest = max_int(
                    exposure->strongest,
                    projectile_def(terrain->content, terrain_explosion(terrain, tile))->blast);
            exposure->blasts |= flown;
        }
    }
}

Exposure chances_exposure(Walker *walker, const Walk *walk, int tile, bool roams)
{
    const Terrain *terrain = walker->terrain;
    Exposure exposure = {.distance = PARRY_TILES + 1, .tiles = 1};
    walker->queue[0] = tile;
    walker->visits[tile] = ++walker->visit;
    for (int head = 0; head < exposure.tiles && exposure.distance > 1; head++) {
        expose_tile(walker, walk, terrain_point(terrain, walker->queue[head]), &exposure);
        walker->work += MOST_REACHED;
        for (int side = 0; roams && side < 4; side++) {
            int next = walker->queue[head] + terrain->steps[side];
            if (walker->visits[next] != walker->visit && walk_has_room(walker, walk, next) &&
                !ground_is_locked(&terrain->ground[next], walk->keys)) {
                walker->visits[next] = walker->visit;
                walker->queue[exposure.tiles++] = next;
            }
        }
    }
    return exposure;
}

bool chances_is_exposed(const Exposure *exposure)
{
    return exposure->distance <= 1 || exposure->bullets || exposure->blasts || exposure->impacts ||
           exposure->explosions > 0;
}

// The first blow counts double.
int chances_firepower(const Content *content, const Loadout *loadout, Delivery delivery)
{
    int64_t total = 0;
    int best = 0;
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++) {
        int rounds = loadout_rounds_in_a_fight(loadout, kind) + loadout->fired[kind];
        int weapon = rounds > 0 ? loadout_best(content, loadout, kind, delivery) : NO_KIND;
        int damage = weapon == NO_KIND ? 0 : weapon_most_damage(content, weapon);
        total += (int64_t)rounds * damage;
        best = max_int(best, damage);
    }
    return total > INT32_MAX / 2 ? INT32_MAX / 2 : (int)total + best;
}

static bool ever_throws(const Content *content, int kind)
{
    const ActorDef *def = actor_def(content, kind);
    return def->missile != NO_KIND || def->projectile != NO_KIND ||
           (def->becomes != NO_KIND && ever_throws(content, def->becomes));
}

static int strongest_blow(const Content *content, const Loadout *loadout, const Exposure *exposure)
{
    int most = exposure->strongest;
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;)
        most = max_int(most, weapon_most_damage(content, weapon));
    return most;
}

bool chances_might_kill(const Walker *walker, const Walk *walk, const Thing *enemy,
                        const Exposure *exposure)
{
    const Terrain *terrain = walker->terrain;
    const Content *content = terrain->content;
    const Loadout *loadout = &walk->loadout;
    const ActorDef *def = actor_def(content, enemy->kind);
    bool can_parry = ever_throws(content, enemy->kind) && exposure->bullets &&
                     (terrain->ballistic || loadout_is_ballistic(loadout));
    int64_t damage = (int64_t)(exposure->explosions + enemy_fights(def)) * exposure->strongest;
    damage += exposure->bullets ? chances_firepower(content, loadout, DELIVERY_LINE) : 0;
    damage += exposure->blasts ? chances_firepower(content, loadout, DELIVERY_BLAST) : 0;
    damage += exposure->impacts ? chances_firepower(content, loadout, DELIVERY_IMPACT) : 0;
    // A form that dies of the first blow leaves the next one to be surprised too.
    if (def->becomes != NO_KIND &&
        2 * strongest_blow(content, loadout, exposure) >= def->health[terrain->difficulty])
        damage *= 2;
    return exposure->distance <= (can_parry ? PARRY_TILES : 1) ||
           damage >= thing_hit_points(content, enemy, terrain->difficulty);
}

static bool health_varies(const Content *content, const Thing *enemy)
{
    for (int difficulty = 1; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (thing_hit_points(content, enemy, difficulty) != thing_hit_points(content, enemy, 0))
            return true;
    return false;
}

static bool list_for_enemy(Walker *walker, const Walk *walk, Move move, ChanceOffer *offer,
                           void *context)
{
    const Ground *ground = &walker->terrain->ground[move.target];
    const Thing *enemy = terrain_enemy(walker->terrain, move.target);
    Exposure exposure = chances_exposure(walker, walk, move.target, false);
    // One that stays put may leave in its next form.
    bool can_walk = !thing_stays_put(walker->terrain->level, enemy) ||
                    actor_def(walker->terrain->content, enemy->kind)->becomes != NO_KIND;
    bool roams = can_walk && (chances_is_exposed(&exposure) || enemy->patrols ||
                              enemy_might_hear(walker, move.target));
    move.kind = MOVE_LURE;
    bool is_on_a_track = ground->sentry || (ground->still && walk->spots[move.target].claims > 0);
    if (roams && is_on_a_track && walk->spots[move.target].flags & SPOT_INTACT)
        return offer(context, &move, true);
    if (roams)
        exposure = chances_exposure(walker, walk, move.target, true);
    move.kind = MOVE_REMOVE;
    walker->depends_on_difficulty |=
        (ground->boss || health_varies(walker->terrain->content, enemy)) &&
        chances_is_exposed(&exposure);
    return chances_might_kill(walker, walk, enemy, &exposure) && offer(context, &move, true);
}

bool chances_list(Walker *walker, Walk *walk, int target, ChanceOffer *offer, void *context)
{
    const Terrain *terrain = walker->terrain;
    Move move = {.kind = MOVE_SET_OFF,
                 .target = target,
                 .stand = walk->player,
                 .burst = centre_of(terrain_point(terrain, target))};
    if (!ground_is_breakable(&terrain->ground[target]))
        return list_for_enemy(walker, walk, move, offer, context);
    if (walk->spots[target].flags & SPOT_LIT)
        return offer(context, &move, does_all_it_can(walker, walk, &move));
    move.kind = MOVE_LIGHT;
    if (terrain->ground[target].explosive && walker->sightlines[target] & SIGHT_BULLET &&
        load(terrain->content, walk, DELIVERY_LINE, &move) && offer(context, &move, true))
        return true;
    move.kind = MOVE_BURST;
    return load(terrain->content, walk, DELIVERY_BLAST, &move) &&
           list_bursts(walker, walk, move, offer, context);
}
