#include "check/hunt.h"

#include <stdlib.h>

#include "check/chances.h"
#include "check/script/progress.h"
#include "check/shots.h"
#include "check/sightlines.h"
#include "check/supplies.h"

enum { MOST_SIGHT_TESTS = 2000, RANGE_TILES = 21 };

enum {
    NOTE_JOINED = 1,    // an enemy here could walk to the player, as enemies need no keys
    NOTE_SHELTERED = 2, // nothing gets at one that roams from here
    NOTE_EXPOSED = 4,   // something may
};

static void flood_for_enemies(Hunt *hunt)
{
    const Terrain *terrain = hunt->terrain;
    int *queue = hunt->walker.queue;
    int count = 0;
    for (int i = 0; i < terrain->size; i++) {
        if (hunt->walk->spots[i].flags & SPOT_SEEN) {
            hunt->notes[i] = NOTE_JOINED;
            queue[count++] = i;
        }
    }
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + terrain->steps[side];
            if (!hunt->notes[next] && walk_has_room(&hunt->walker, hunt->walk, next)) {
                hunt->notes[next] = NOTE_JOINED;
                queue[count++] = next;
            }
        }
    }
}

// The tile's own area or, where a cracked wall has been, those that the breach joins.
static void make_noise(Hunt *hunt, int index)
{
    const Level *level = hunt->terrain->level;
    Direction first = level->tiles[index].kind == TILE_CRACKED ? EAST : NO_DIRECTION;
    for (Direction side = first; side <= NO_DIRECTION; side += 2) {
        int next = level_neighbour(level, index, side);
        if (next >= 0 && level->tiles[next].area >= 0)
            hunt->heard[level->tiles[next].area] = true;
    }
}

static bool prepare(Hunt *hunt)
{
    const Level *level = hunt->terrain->level;
    hunt->notes = calloc((size_t)hunt->terrain->size, sizeof *hunt->notes);
    hunt->heard = calloc((size_t)level_last_area(level) + 1, sizeof *hunt->heard);
    if (!walker_create(&hunt->walker, hunt->terrain, (Terms){.generous = true}) || !hunt->notes ||
        !hunt->heard)
        return false;
    const Loadout *loadout = &hunt->walk->loadout;
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;)
        hunt->can_make_noise |= !weapon_stabs(level->content, weapon) &&
                                loadout_ever_loaded(level->content, loadout, weapon);
    flood_for_enemies(hunt);
    sightlines_survey(&hunt->walker, hunt->walk);
    for (int i = 0; i < level->width * level->height; i++)
        if (walk_has_seen(hunt->terrain, hunt->walk, level_point(level, i)))
            make_noise(hunt, i);
    return true;
}

typedef struct {
    const Hunt *hunt;
    Point target;
    int distance; // of the last stand tried
} Quarry;

static bool has_clear_shot(void *context, int stand)
{
    Quarry *quarry = context;
    const Terrain *terrain = quarry->hunt->terrain;
    quarry->distance = point_length(point_subtract(centre_of(terrain_point(terrain, stand)),
                                                   centre_of(quarry->target))) /
                       TILE_UNITS;
    return sightlines_join_middles(terrain, quarry->hunt->walk, terrain_point(terrain, stand),
                                   quarry->target);
}

// All who share a room are alike in this, so it is gone over once.
static bool is_exposed_if_roaming(Hunt *hunt, int tile)
{
    if (!(hunt->notes[tile] & (NOTE_SHELTERED | NOTE_EXPOSED))) {
        Exposure exposure = chances_exposure(&hunt->walker, hunt->walk, tile, true);
        for (int i = 0; i < exposure.tiles; i++)
            hunt->notes[hunt->walker.queue[i]] |=
                chances_is_exposed(&exposure) ? NOTE_EXPOSED : NOTE_SHELTERED;
    }
    return hunt->notes[tile] & NOTE_EXPOSED;
}

static Verdict shoot_from_afar(Hunt *hunt, const Thing *enemy, int tile)
{
    const Terrain *terrain = hunt->terrain;
    int needed =
        hunt->damage_needed + thing_hit_points(terrain->content, enemy, terrain->difficulty);
    Quarry quarry = {hunt, enemy->tile, 0};
    if (++hunt->sight_tests > MOST_SIGHT_TESTS)
        return VERDICT_UNKNOWN;
    if (needed <= supplies_likely_damage(terrain->content, &hunt->walk->loadout, 0) &&
        !sightlines_end_at(terrain, hunt->walk, enemy->tile) &&
        shot_search_stands(terrain, hunt->walk, tile, RANGE_TILES, has_clear_shot, &quarry) &&
        needed <= supplies_likely_damage(terrain->content, &hunt->walk->loadout, quarry.distance)) {
        hunt->damage_needed = needed;
        return VERDICT_YES;
    }
    Exposure exposure = chances_exposure(&hunt->walker, hunt->walk, tile, true);
    return chances_might_kill(&hunt->walker, hunt->walk, enemy, &exposure) ? VERDICT_UNKNOWN
                                                                           : VERDICT_NO;
}

static bool might_be_walked_up_to(const Hunt *hunt, int tile)
{
    bool is_near = false;
    for (int side = 0; side < 4; side++)
        is_near |= hunt->walk->spots[tile + hunt->terrain->steps[side]].flags & SPOT_SEEN;
    return is_near;
}

Verdict hunt_can_kill(Hunt *hunt, const Thing *enemy)
{
    const Terrain *terrain = hunt->terrain;
    int tile = terrain_index(terrain, enemy->tile);
    bool is_scripted = thing_role(terrain, enemy);
    if (is_scripted ? progress_of_thing(terrain, hunt->walk, enemy) & THING_FINISHED
                    : hunt->walk->spots[tile].flags & (SPOT_SEEN | SPOT_SLAIN))
        return VERDICT_YES;
    // The search has tried all ways of killing one that a trigger waits on, or that can be walked
    // up to.
    if (is_scripted && wiring_is_quarry(terrain, enemy))
        return VERDICT_NO;
    if (is_scripted && !progress_has(terrain, hunt->walk, enemy))
        return might_be_walked_up_to(hunt, tile) ? VERDICT_NO : VERDICT_UNKNOWN;
    if (hunt->out_of_memory || (!hunt->heard && !prepare(hunt))) {
        hunt->out_of_memory = true;
        return VERDICT_UNKNOWN;
    }
    // With ways that shut, the walk's end does not tell what it could do when it was near.
    if (is_scripted && terrain->wiring->has_perils)
        return is_exposed_if_roaming(hunt, tile) ? VERDICT_UNKNOWN : VERDICT_NO;
    int32_t area = level_tile(terrain->level, enemy->tile)->area;
    bool hears = !enemy->deaf && area >= 0 && hunt->heard[area];
    const ActorDef *def = actor_def(terrain->content, enemy->kind);
    if (hears && def->opens_doors && def->speed > 0 && hunt->notes[tile] & NOTE_JOINED)
        return hunt->can_make_noise ? VERDICT_YES : VERDICT_UNKNOWN;
    Exposure exposure = chances_exposure(&hunt->walker, hunt->walk, tile, false);
    if (chances_is_exposed(&exposure))
        return shoot_from_afar(hunt, enemy, tile);
    return (hears || enemy->patrols || terrain->wiring) && is_exposed_if_roaming(hunt, tile)
               ? VERDICT_UNKNOWN
               : VERDICT_NO;
}

bool hunt_is_hopeless(Hunt *hunt, const Thing *enemy)
{
    const Terrain *terrain = hunt->terrain;
    int tile = terrain_index(terrain, enemy->tile);
    if (!progress_has(terrain, hunt->walk, enemy) || might_be_walked_up_to(hunt, tile))
        return false;
    hunt->out_of_memory |= !hunt->heard && !prepare(hunt);
    return !hunt->out_of_memory && !is_exposed_if_roaming(hunt, tile);
}

void hunt_free(Hunt *hunt)
{
    walker_free(&hunt->walker);
    free(hunt->notes);
    free(hunt->heard);
}
