#include "check/walk.h"

#include <stdlib.h>
#include <string.h>

#include "check/mockup.h"
#include "check/push.h"
#include "check/script/deeds.h"
#include "check/script/frontier.h"
#include "check/script/race.h"
#include "core/hash.h"

// A still enemy keeps the player a whole tile off, which leaves only the far edge of the next.
enum { CLEAR_OF_TARGET = TILE_UNITS / 16 };

static size_t area_bytes(const Terrain *terrain)
{
    return ((size_t)level_last_area(terrain->level) + 1) * sizeof(int);
}

static bool make_room_for_script(Walker *walker)
{
    const Terrain *terrain = walker->terrain;
    walker->marks = calloc((size_t)terrain->size, sizeof *walker->marks);
    walker->legs = calloc((size_t)terrain->size, sizeof *walker->legs);
    walker->firing = calloc((size_t)terrain->wiring->trigger_count + 1, sizeof *walker->firing);
    walker->relaxed.spots = malloc(terrain->walk_size);
    return walker->marks && walker->legs && walker->firing && walker->relaxed.spots;
}

bool walker_create(Walker *out, const Terrain *terrain, Terms terms)
{
    size_t size = (size_t)terrain->size;
    size_t targets = (size_t)terrain->target_count;
    size_t doors = 1;
    size_t movable = 1 + targets;
    for (int i = 0; i < terrain->size; i++) {
        doors += terrain->ground[i].lock != 0;
        movable += terrain->ground[i].marked;
    }
    size_t heard = terrain->has_bystanders || terrain->has_boss ? area_bytes(terrain) : 0;
    *out = (Walker){.terrain = terrain,
                    .terms = terms,
                    .queue = calloc(size, sizeof *out->queue),
                    .locked = calloc(4 * doors, sizeof *out->locked),
                    .pushes = calloc(4 * movable + 4, sizeof *out->pushes),
                    .changes = calloc(3 * targets + 1, sizeof *out->changes),
                    .visits = calloc(size, sizeof *out->visits),
                    .heard_from = heard ? calloc(heard, 1) : NULL,
                    .heard_size = heard,
                    .sightlines = calloc(size, 1)};
    return out->queue && out->locked && out->pushes && out->changes && out->visits &&
           (out->heard_from || !heard) && out->sightlines &&
           (!terrain->wiring || make_room_for_script(out));
}

void walker_free(Walker *walker)
{
    free(walker->queue);
    free(walker->locked);
    free(walker->pushes);
    free(walker->moves);
    free(walker->changes);
    free(walker->log);
    free(walker->visits);
    free(walker->heard_from);
    free(walker->sightlines);
    free(walker->fronts);
    free(walker->marks);
    free(walker->legs);
    free(walker->firing);
    free(walker->relaxed.spots);
    mockup_free(walker->mockup);
}

bool walk_set_out(Walk *out, const Walker *walker)
{
    const Terrain *terrain = walker->terrain;
    *out = (Walk){.spots = calloc(terrain->walk_size, 1),
                  .player = terrain->start,
                  .keys = terrain->start_keys,
                  .loadout = walker->terms.start};
    for (int i = 0; out->spots && i < terrain->size; i++) {
        if (terrain->ground[i].marked) {
            out->spots[i].flags = SPOT_MARKED | (terrain->ground[i].has_wall ? SPOT_WALL : 0);
            marker_count_claims(terrain, out, i, 1);
        }
    }
    for (int i = 0; out->spots && i < terrain->target_count; i++)
        if (ground_has_obstacle(&terrain->ground[terrain->targets[i]]))
            out->spots[terrain->targets[i]].flags |= SPOT_INTACT;
    if (out->spots && terrain->wiring)
        progress_set_out(terrain, out);
    return out->spots != NULL;
}

bool walk_start(Walk *out, Walker *walker)
{
    if (walker->terms.from)
        return walk_copy(out, walker->terms.from, walker->terrain);
    if (walk_set_out(out, walker) && walker->terrain->wiring)
        progress_begin(walker, out);
    return out->spots != NULL;
}

bool walk_copy(Walk *out, const Walk *walk, const Terrain *terrain)
{
    size_t size = terrain->walk_size;
    *out = *walk;
    out->spots = malloc(size);
    return out->spots && memcpy(out->spots, walk->spots, size);
}

// Sums a term for each flag, so that the same changes in any order give the same history.
void walk_remember(Walk *walk, int tile, unsigned before, unsigned after)
{
    for (unsigned changed = before ^ after; changed; changed &= changed - 1) {
        unsigned flag = changed & -changed;
        uint64_t term = hash_mix((uint64_t)tile << 8 | flag);
        walk->history += after & flag ? term : -term;
    }
}

static void set_flags(Walk *walk, int tile, unsigned flags)
{
    walk_remember(walk, tile, walk->spots[tile].flags, flags);
    walk->spots[tile].flags = (uint8_t)flags;
}

void walk_change(Walker *walker, Walk *walk, int tile, unsigned flags)
{
    if (flags == walk->spots[tile].flags)
        return;
    // An enemy may be hurt by one blast and killed by the next, but is listed once.
    bool listed = false;
    for (int i = 0; walk->spots[tile].flags & SPOT_HURT && i < walker->change_count; i++)
        listed |= walker->changes[i].tile == tile;
    if (!listed)
        walker->changes[walker->change_count++] = (Change){tile, walk->spots[tile].flags};
    set_flags(walk, tile, flags);
}

void walk_undo_changes(Walker *walker, Walk *walk)
{
    for (; walker->change_count > 0; walker->change_count--) {
        Change change = walker->changes[walker->change_count - 1];
        set_flags(walk, change.tile, change.flags);
    }
}

void walk_take(const Walker *walker, Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    walk->keys |= terrain_keys(terrain, tile, walker->terms.generous);
    if (!terrain->ground[tile].supplies)
        return;
    Point at = terrain_point(terrain, tile);
    for (const Thing *thing = NULL; (thing = terrain_thing(terrain, at, thing));)
        if (!thing_role(terrain, thing))
            loadout_take_from(terrain->content, &walk->loadout, thing, walker->terms.generous);
}

bool walk_has_taken(const Terrain *terrain, const Walk *walk, const Thing *item)
{
    return thing_role(terrain, item) ? progress_of_thing(terrain, walk, item) & THING_FINISHED
                                     : walk_has_seen(terrain, walk, item->tile);
}

uint64_t walk_key(const Walker *walker, const Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    uint64_t key = walk->history + hash_mix((uint64_t)walker->first_in_reach << 40 |
                                            walk->is_lost << 9 | walk->is_over << 8 | walk->earned);
    if (terrain->target_count > 0)
        key += hash_bytes((Bytes){(const uint8_t *)&walk->loadout, sizeof walk->loadout});
    if (walk_is_racing(walker, walk))
        key += hash_bytes((Bytes){(const uint8_t *)progress_of(terrain, walk).timers,
                                  (size_t)walk->timer_count * sizeof(Timer)});
    return key;
}

void walk_note_loadout(Walker *walker, const Walk *walk)
{
    Loadout held = walk->loadout;
    loadout_leave(walker->terrain->content, &held);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        Loadout *left = &walker->left[ending];
        if (walk->endings >> ending & 1 && walker->terms.generous)
            loadout_raise(left, &held);
        else if (walk->endings >> ending & 1 &&
                 loadout_is_better(walker->terrain->content, &held, left))
            *left = held;
    }
}

// The way to lean, on each axis, that leads away from every still enemy round the tile. False if
// there are some and no such way.
static bool find_lean(const Terrain *terrain, const Walk *walk, int tile, Point *lean)
{
    int count = 0;
    Point sum = {0, 0};
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++) {
        int next = terrain_toward(terrain, tile, toward);
        if (terrain->ground[next].still && walk->spots[next].flags & SPOT_INTACT) {
            sum = point_subtract(sum, direction_steps[toward]);
            count++;
        }
    }
    *lean = count ? (Point){sum.x / count, sum.y / count} : sum;
    return count == 0 || lean->x || lean->y;
}

Point walk_standpoint(const Terrain *terrain, const Walk *walk, int tile)
{
    Point lean;
    find_lean(terrain, walk, tile, &lean);
    return point_add(centre_of(terrain_point(terrain, tile)),
                     (Point){lean.x * CLEAR_OF_TARGET, lean.y * CLEAR_OF_TARGET});
}

static bool is_hemmed_in(const Walker *walker, const Walk *walk, int tile)
{
    Point lean;
    return walker->terrain->ground[tile].hemmed && !walker->terms.generous &&
           !find_lean(walker->terrain, walk, tile, &lean);
}

// A sentry does not bar the way, as it is fought when it is met.
bool walk_has_room(const Walker *walker, const Walk *walk, int tile)
{
    const Ground *ground = &walker->terrain->ground[tile];
    uint8_t flags = walk->spots[tile].flags;
    return !ground->solid && !(flags & SPOT_WALL) && (!(flags & SPOT_INTACT) || ground->sentry) &&
           !is_hemmed_in(walker, walk, tile) &&
           !(ground->scripted && progress_bars(walker, walk, tile));
}

static void arrive(Walker *walker, Walk *walk, int tile, int *count)
{
    const Terrain *terrain = walker->terrain;
    const Ground *ground = &terrain->ground[tile];
    Spot *spot = &walk->spots[tile];
    if (!(spot->flags & SPOT_SEEN) &&
        (ground->supplies || ground_is_worth_a_visit(terrain, ground))) {
        walk_take(walker, walk, tile);
        tally_ground(walk->found, ground);
        walker->met_a_doubt |= ground->unsure;
        set_flags(walk, tile, spot->flags & ~(SPOT_INTACT | SPOT_HURT));
        if (ground_is_worth_a_visit(terrain, ground))
            walk_remember(walk, tile, 0, SPOT_SEEN);
    }
    spot->flags |= SPOT_SEEN | SPOT_IN_REACH;
    walk->endings |= ground->victory ? ground_sure_ending(ground) : ground->wins;
    walker->first_in_reach = min_int(walker->first_in_reach, tile);
    walker->queue[(*count)++] = tile;
    if (walker->heard_from) {
        int32_t area = level_tile(terrain->level, terrain_point(terrain, tile))->area;
        if (area >= 0 && !walker->heard_from[area] && !ground->victory)
            walker->heard_from[area] = tile;
    }
}

static bool borders_reach(Walker *walker, const Walk *walk, int tile)
{
    for (int side = 0; side < 4; side++) {
        int next = tile + walker->terrain->steps[side];
        if (walk->spots[next].flags & SPOT_IN_REACH && !walker->terrain->ground[next].victory &&
            !is_hemmed_in(walker, walk, next) &&
            (!walker->terrain->wiring ||
             passage_between(walker, walk, next, tile, NULL) == PASSAGE_FREE))
            return true;
    }
    return false;
}

static void unlock_doors(Walker *walker, Walk *walk, int *count)
{
    int waiting = 0;
    for (int i = 0; i < walker->locked_count; i++) {
        int door = walker->locked[i];
        if (ground_is_locked(&walker->terrain->ground[door], walk->keys))
            walker->locked[waiting++] = door;
        else if (!(walk->spots[door].flags & SPOT_IN_REACH) && walk_has_room(walker, walk, door) &&
                 borders_reach(walker, walk, door))
            arrive(walker, walk, door, count);
    }
    walker->locked_count = waiting;
}

static void look_round(Walker *walker, Walk *walk, int tile, int *count)
{
    const Terrain *terrain = walker->terrain;
    bool stuck = is_hemmed_in(walker, walk, tile); // as only the start can be
    bool is_scripted = terrain->wiring;
    for (int side = 0; side < 4; side++) {
        int next = tile + terrain->steps[side];
        const Ground *ground = &terrain->ground[next];
        uint8_t flags = walk->spots[next].flags;
        bool is_free = !is_scripted || !(ground->scripted || terrain->ground[tile].scripted) ||
                       frontier_lets_by(walker, walk, tile, side);
        if (flags & SPOT_IN_REACH || ground->solid)
            continue;
        if ((flags & SPOT_INTACT && !ground->sentry) || (flags & SPOT_WALL && flags & SPOT_MARKED))
            walker->pushes[walker->push_count++] = (Push){next, side};
        else if (ground_is_locked(ground, walk->keys))
            walker->locked[walker->locked_count++] = next;
        else if (is_free && !(flags & SPOT_WALL) && !stuck && !is_hemmed_in(walker, walk, next))
            arrive(walker, walk, next, count);
    }
}

// From the tile, if it is not 0, and through the doors that new keys open.
static void flood(Walker *walker, Walk *walk, int from)
{
    int count = 0;
    if (from)
        arrive(walker, walk, from, &count);
    if (walk_is_racing(walker, walk))
        return;
    for (int head = 0; head < count || walk->keys != walker->keys_tried;) {
        if (head < count && !walker->terrain->ground[walker->queue[head++]].victory)
            look_round(walker, walk, walker->queue[head - 1], &count);
        if (walk->keys != walker->keys_tried) {
            walker->keys_tried = walk->keys;
            unlock_doors(walker, walk, &count);
        }
    }
    walker->work += count;
    walker->reach_count += count;
}

void walk_flood(Walker *walker, Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    walker->reach_is_stale = false;
    walker->locked_count = walker->push_count = walker->front_count = 0;
    walker->first_in_reach = terrain->size;
    walk->endings = walk->is_lost ? 0 : walk->earned;
    if (walk_has_ended(walk))
        return;
    for (int i = 0; i < terrain->size; i++)
        walk->spots[i].flags &= (uint8_t)~SPOT_IN_REACH;
    if (walker->heard_from)
        memset(walker->heard_from, 0, walker->heard_size);
    walker->work += terrain->size / 2;
    walker->keys_tried = walk->keys;
    flood(walker, walk, walk->player);
}

void walk_flood_from(Walker *walker, Walk *walk, int tile)
{
    flood(walker, walk, tile);
}

static void flood_if_open(Walker *walker, Walk *walk, int tile)
{
    if (walker->terrain->wiring)
        frontier_revisit(walker, walk, tile);
    if (!(walk->spots[tile].flags & SPOT_IN_REACH) && walk_has_room(walker, walk, tile) &&
        !ground_is_locked(&walker->terrain->ground[tile], walk->keys) &&
        borders_reach(walker, walk, tile))
        flood(walker, walk, tile);
}

void walk_flood_on(Walker *walker, Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    if (walker->reach_is_stale) {
        walk_flood(walker, walk);
        return;
    }
    flood_if_open(walker, walk, tile);
    for (int i = 0; i < walker->change_count; i++) {
        int changed = walker->changes[i].tile;
        flood_if_open(walker, walk, changed);
        for (Direction toward = EAST; terrain->ground[changed].still && toward < NO_DIRECTION;
             toward++)
            flood_if_open(walker, walk, terrain_toward(terrain, changed, toward));
    }
    for (int side = 0; terrain->ground[terrain->start].hemmed && side < 4; side++)
        flood_if_open(walker, walk, terrain->start + terrain->steps[side]);
    flood(walker, walk, 0);
}
