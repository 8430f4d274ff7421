// Scripted enemies that cannot be walked up to, such as a target behind bars.
#include "check/chances.h"
#include "check/fights.h"
#include "check/script/deeds.h"
#include "check/script/frontier.h"
#include "check/sightlines.h"

typedef struct {
    Walker *walker;
    Walk *walk;
    bool hasty;
} Sniper;

static bool is_at_hand(const Terrain *terrain, const Walk *walk, int tile)
{
    for (int side = 0; side < 4; side++)
        if (walk->spots[tile + terrain->steps[side]].flags & SPOT_IN_REACH &&
            !terrain->ground[tile + terrain->steps[side]].victory)
            return !terrain->ground[tile].solid && !(walk->spots[tile].flags & SPOT_WALL) &&
                   !progress_fills(terrain, walk, tile);
    return false;
}

static bool is_in_sight(const Walker *walker, int tile)
{
    unsigned lines = 0;
    for (Direction toward = EAST; toward <= NO_DIRECTION; toward++)
        lines |= walker->sightlines[terrain_toward(walker->terrain, tile, toward)];
    return lines & (SIGHT_BULLET | SIGHT_FLIGHT);
}

// Most are shut away in rooms that nothing gets into, and each such room is gone over once.
static bool is_shut_away(Walker *walker, const Walk *walk, int from)
{
    const Terrain *terrain = walker->terrain;
    bool has_launcher = loadout_delivers(terrain->content, &walk->loadout, DELIVERY_BLAST);
    int count = 1;
    if (walker->marks[from] == walker->mark)
        return true;
    walker->queue[0] = from;
    walker->visits[from] = ++walker->visit;
    for (int head = 0; head < count; head++, walker->work += 2) {
        int tile = walker->queue[head];
        if (is_in_sight(walker, tile) || terrain->ground[tile].near_explosive)
            return false;
        for (int side = 0; side < 4; side++) {
            int next = tile + terrain->steps[side];
            if (has_launcher && !walk_has_room(walker, walk, next) &&
                !sightlines_end_at(terrain, walk, terrain_point(terrain, next)))
                return false; // a blast may get through what a grenade cannot
            if (walker->visits[next] != walker->visit && walk_has_room(walker, walk, next) &&
                !ground_is_locked(&terrain->ground[next], walk->keys)) {
                walker->visits[next] = walker->visit;
                walker->queue[count++] = next;
            }
        }
    }
    for (int i = 0; i < count; i++)
        walker->marks[walker->queue[i]] = walker->mark;
    return true;
}

static bool consider(void *context, const Move *move)
{
    Sniper *sniper = context;
    bool is_free = weapon_stabs(sniper->walker->terrain->content, move->weapon);
    if (move->weight > frontier_appetite(sniper->walker) || !(is_free || sniper->hasty)) {
        if (!sniper->hasty)
            deed_offer_choices(sniper->walker, sniper->walk, move);
        return false;
    }
    move_make(sniper->walker, sniper->walk, move);
    walk_flood_on(sniper->walker, sniper->walk, move->target);
    return true;
}

// Any harm at all may be enough for a wound.
static bool might_be_struck(Walker *walker, const Walk *walk, const Thing *enemy, int tile)
{
    const Terrain *terrain = walker->terrain;
    bool roams = !thing_stays_put(terrain->level, enemy) ||
                 actor_def(terrain->content, enemy->kind)->becomes != NO_KIND;
    if (is_shut_away(walker, walk, tile))
        return false;
    Exposure exposure = chances_exposure(walker, walk, tile, roams);
    if (enemy_next_mark(terrain, walk, thing_number(terrain, enemy), INT32_MAX))
        return chances_is_exposed(&exposure);
    walker->depends_on_difficulty |= exposure.distance > 1 && chances_is_exposed(&exposure);
    return chances_might_kill(walker, walk, enemy, &exposure);
}

static bool try_enemy(Sniper *sniper, const Thing *enemy, int tile)
{
    Walker *walker = sniper->walker;
    const Terrain *terrain = walker->terrain;
    Move move = {.target = tile, .stand = sniper->walk->player};
    if (walker->terms.generous
            ? !might_be_struck(walker, sniper->walk, enemy, tile)
            : !is_in_sight(walker, tile) || enemy != terrain_enemy(terrain, tile) ||
                  !fight_find(walker, sniper->walk, tile, &move))
        return false;
    move.kind = MOVE_DEED;
    move.thing = thing_number(terrain, enemy);
    move.is_remote = true;
    return deeds_list_blows(walker, sniper->walk, move, consider, sniper);
}

bool afar_try(Walker *walker, Walk *walk, bool hasty)
{
    const Terrain *terrain = walker->terrain;
    Sniper sniper = {walker, walk, hasty};
    bool surveyed = false;
    bool made_any = false;
    for (int i = 0; i < terrain->wiring->quarry_count && !walk_has_ended(walk);
         i++, walker->work++) {
        const Thing *enemy = &terrain->level->things[terrain->wiring->quarry[i]];
        int tile = terrain_index(terrain, enemy->tile);
        if (!progress_has(terrain, walk, enemy) || is_at_hand(terrain, walk, tile))
            continue;
        if ((walker->gave_up |= walker->work > walker->terms.effort))
            break;
        if (!surveyed) {
            sightlines_survey(walker, walk);
            walker->mark++;
        }
        surveyed = true;
        made_any |= try_enemy(&sniper, enemy, tile);
    }
    return made_any;
}
