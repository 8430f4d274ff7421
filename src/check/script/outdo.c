// Whether a way of playing has come round to where it was, no worse off: out of an arena whose door
// is open again, or back from a vault. The search then goes on from there alone, which is what
// keeps triggers that have nothing to do with each other from multiplying it.
#include <string.h>

#include "check/script/deeds.h"

static bool tile_is_as_good(const Terrain *terrain, const Walk *walk, int tile, unsigned now,
                            unsigned before)
{
    static const int openness[] = {[DOOR_BARRED] = 0, [DOOR_FREE] = 1, [DOOR_HELD_OPEN] = 2};
    bool was_of_use = site_at(terrain, tile) & SITE_USABLE || walk->spots[tile].claims > 0;
    return openness[now & TILE_CONTROL] >= openness[before & TILE_CONTROL] &&
           !(before & ~now & TILE_OFF) && !(now & ~before & TILE_REMOVED && was_of_use);
}

static bool thing_is_as_good(const Terrain *terrain, const Walk *walk, const Thing *thing,
                             unsigned now)
{
    unsigned role = thing_role(terrain, thing);
    bool on_a_track = walk->spots[terrain_index(terrain, thing->tile)].claims > 0;
    bool is_pickup = thing_can_have_event(terrain->content, thing, WHEN_TAKEN, 0);
    if ((now & THING_PRESENCE) == THING_GONE && role & ROLE_USABLE)
        return false;
    if (now & THING_FINISHED)
        return !(role & ROLE_TARGET && on_a_track);
    if ((now & THING_PRESENCE) == THING_GONE)
        return !is_pickup && !on_a_track && !thing_can_be_shot(terrain->content, thing) &&
               !(role & ROLE_TARGET);
    return !(role & (ROLE_TARGET | ROLE_FURNITURE)) && !on_a_track &&
           !(is_pickup && role & (ROLE_SETS_OFF | ROLE_MEMBER));
}

// What it did must have been worth doing, and must last.
static bool is_well_spent(const Walker *walker, const Walk *walk, const Trigger *trigger)
{
    const Terrain *terrain = walker->terrain;
    if (trigger->action == DO_CLOSE || trigger->action == DO_TURN_ON ||
        (walker->terms.generous && trigger->action > DO_TURN_ON))
        return true;
    return !trigger_is_opposed(terrain, walk, trigger) &&
           !trigger_would_change(terrain, walk, trigger);
}

bool walk_outdoes(Walker *walker, const Walk *later, const Walk *earlier)
{
    const Terrain *terrain = walker->terrain;
    const Wiring *wiring = terrain->wiring;
    if (later->choices != earlier->choices || later->timer_count || earlier->timer_count ||
        walk_has_ended(later) || !(later->spots[earlier->player].flags & SPOT_IN_REACH))
        return false;
    Progress now = progress_of(terrain, later);
    Progress before = progress_of(terrain, earlier);
    walker->work += terrain->size / 16 + wiring->trigger_count + wiring->plan.things;
    for (int i = 0; i < wiring->trigger_count; i++)
        if (now.triggers[i] != before.triggers[i] &&
            !is_well_spent(walker, later, &wiring->triggers[i]))
            return false;
    for (int i = 0; i < wiring->plan.things; i++)
        if (now.things[i] != before.things[i] &&
            !thing_is_as_good(terrain, later, &terrain->level->things[i], now.things[i]))
            return false;
    for (int i = 0; i < wiring->plan.groups; i++)
        if (now.awaited[i] != before.awaited[i] && now.awaited[i] > 0 &&
            !wiring->groups[i].is_plain && group_weight(walker, later, i) == WEIGHT_RISKY)
            return false;
    for (int i = 0; i < terrain->size; i++)
        if (now.tiles[i] != before.tiles[i] &&
            !tile_is_as_good(terrain, later, i, now.tiles[i], before.tiles[i]))
            return false;
    return true;
}

bool walk_has_only_lost(Walker *walker, const Walk *later, const Walk *earlier)
{
    const Terrain *terrain = walker->terrain;
    if (later->choices != earlier->choices || later->timer_count || earlier->timer_count ||
        walk_has_ended(later) || later->earned != earlier->earned ||
        !(earlier->spots[later->player].flags & SPOT_IN_REACH))
        return false;
    Progress now = progress_of(terrain, later);
    Progress before = progress_of(terrain, earlier);
    size_t size = terrain->walk_size - terrain->wiring->layout.things; // with wounds and triggers
    if (memcmp(now.things, before.things, size) != 0)
        return false;
    walker->work += terrain->size / 8;
    for (int i = 0; i < terrain->size; i++) {
        unsigned flags = later->spots[i].flags;
        unsigned changed = now.tiles[i] ^ before.tiles[i];
        if ((flags ^ earlier->spots[i].flags) & (flags | ~(SPOT_IN_REACH | SPOT_SEEN)) ||
            changed & ~(TILE_CONTROL | TILE_OFF | TILE_TRIED) ||
            (changed && !tile_is_as_good(terrain, earlier, i, before.tiles[i], now.tiles[i])))
            return false;
    }
    return true;
}
