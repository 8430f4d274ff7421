// Lays the wiring on the terrain: which tiles are scripted, which floors can be waded, and what is
// too odd to follow.
#include <stdlib.h>

#include "check/script/race.h"

static void note_oddity(Terrain *terrain, int tile, const char *text)
{
    if (!terrain->wiring->oddity) {
        terrain->wiring->oddity = text;
        terrain->wiring->odd_tile = terrain_point(terrain, tile);
    }
}

static bool is_near_a_marker(const Terrain *terrain, int tile)
{
    Point at = terrain_point(terrain, tile);
    for (int far = -PUSHWALL_MOST_TILES; far <= PUSHWALL_MOST_TILES; far++) {
        const Point pair[] = {{at.x + far, at.y}, {at.x, at.y + far}};
        for (int i = 0; i < COUNT_OF(pair); i++)
            if (level_contains(terrain->level, pair[i]) &&
                terrain->ground[terrain_index(terrain, pair[i])].marked)
                return true;
    }
    return false;
}

static unsigned site_by_triggers(const Terrain *terrain, int tile)
{
    const Wiring *wiring = terrain->wiring;
    unsigned site = 0;
    for (List own = wiring_of_tile(terrain, tile); own.first < own.end; own.first++) {
        if (*own.first >= LISTED_GROUP)
            site |= wiring->groups[*own.first - LISTED_GROUP].matters ? SITE_USABLE : 0;
        else if (wiring->bearings[*own.first] & TRIGGER_MATTERS)
            site |= wiring->triggers[*own.first].event == WHEN_USED ? SITE_USABLE : SITE_PLATE;
        if (*own.first < LISTED_GROUP && wiring->triggers[*own.first].action == DO_TELEPORT)
            site |= SITE_DEPARTURE;
    }
    return site;
}

static bool has_fixed_furniture(const Terrain *terrain, Point at)
{
    for (const Thing *thing = NULL; (thing = terrain_thing(terrain, at, thing));)
        if (thing_blocks(terrain->content, thing) && !thing_role(terrain, thing))
            return true;
    return false;
}

static void lay_tile(Terrain *terrain, Point at)
{
    const Tile *tile = level_tile(terrain->level, at);
    int index = terrain_index(terrain, at);
    Ground *ground = &terrain->ground[index];
    unsigned site = terrain->wiring->sites[index] | site_by_triggers(terrain, index);
    if (tile->barred || (tile->kind == TILE_DOOR && site & SITE_USABLE))
        site |= SITE_DOOR;
    if (tile->harm && (!tile->off || site & SITE_SWITCHED))
        site |= SITE_HARM;
    if (site & SITE_DOOR)
        ground->lock = LOCK_NONE; // the deeds see to it, as a trigger opens any lock
    if (site & SITE_REMOVABLE && ground->solid && !ground->is_floor) {
        site |= SITE_WALL;
        ground->solid = ground->stops_walls = false;
    }
    if (site & SITE_REMOVABLE && tile_is_exit(tile))
        note_oddity(terrain, index, "a trigger removes the exit");
    if (site & SITE_REMOVABLE && !ground->is_floor && has_fixed_furniture(terrain, at))
        note_oddity(terrain, index, "a trigger removes the wall round the furniture");
    if (site & SITE_ARRIVAL && (ground->solid || tile->kind == TILE_DOOR))
        note_oddity(terrain, index, "a teleport leads to the tile that is not free");
    terrain->wiring->sites[index] = (uint16_t)site;
    terrain->wiring->has_harm |= site & SITE_HARM;
    ground->scripted = site != 0;
}

// The search has all of an enemy's stages begin together, as its first form falls.
static void check_stages(Terrain *terrain, const Thing *thing, int tile)
{
    int forms = 0;
    int last = 0;
    bool cuts_off = false;
    for (int kind = thing->kind; kind != NO_KIND; kind = actor_def(terrain->content, kind)->becomes)
        forms++;
    for (int i = 0; i < thing->trigger_count; i++) {
        const Trigger *trigger = &terrain->level->script.triggers[thing->first_trigger + i];
        last = max_int(last, trigger->stage);
        cuts_off |=
            trigger->stage && (trigger->action == DO_CLOSE || trigger->action == DO_TELEPORT);
    }
    if (last > forms)
        note_oddity(terrain, tile,
                    "a trigger waits for a stage that is never reached by the enemy");
    else if (last > 2 && cuts_off)
        note_oddity(terrain, tile,
                    "a door is closed or the player moved between the stages of the enemy");
}

static void lay_thing(Terrain *terrain, const Thing *thing)
{
    Wiring *wiring = terrain->wiring;
    unsigned role = thing_role(terrain, thing);
    int tile = terrain_index(terrain, thing->tile);
    const Ground *ground = &terrain->ground[tile];
    bool comes_or_goes = thing->absent || role & ROLE_REMOVABLE;
    if (thing->absent &&
        (ground->solid || level_tile(terrain->level, thing->tile)->kind == TILE_DOOR))
        note_oddity(terrain, tile, "a thing is spawned on the tile that is not free");
    if (comes_or_goes && thing->type == THING_ENEMY && ground->stops_walls &&
        is_near_a_marker(terrain, tile))
        note_oddity(terrain, tile, "a body that comes or goes may stop a pushwall");
    if (role & ROLE_USABLE && thing_explodes(terrain->content, thing))
        note_oddity(terrain, tile, "a trigger waits for the use of the explosive");
    for (const Thing *other = NULL;
         role & ROLE_TARGET && (other = terrain_thing(terrain, thing->tile, other));)
        if (other != thing && (other->type == THING_ENEMY || thing_blocks(terrain->content, other)))
            note_oddity(terrain, tile, "two things that take up room share the tile");
    if (thing->type == THING_ENEMY)
        check_stages(terrain, thing, tile);
    if (wiring_is_quarry(terrain, thing))
        wiring->quarry[wiring->quarry_count++] = thing_number(terrain, thing);
}

static void weigh_name(Terrain *terrain, int32_t name)
{
    NameFacts *facts = &terrain->wiring->names[name];
    for (List list = wiring_of_name(terrain->wiring, name); list.first < list.end; list.first++) {
        Named named = wiring_named(terrain, *list.first);
        bool on_a_track = is_near_a_marker(terrain, named.tile);
        if (named.thing < 0) {
            facts->removal_costs |=
                site_at(terrain, named.tile) & SITE_REMOVABLE &&
                (on_a_track || site_at(terrain, named.tile) & (SITE_USABLE | SITE_ARRIVAL));
            continue;
        }
        const Thing *thing = &terrain->level->things[named.thing];
        unsigned role = thing_role(terrain, thing);
        bool is_pickup = thing_can_have_event(terrain->content, thing, WHEN_TAKEN, 0);
        facts->spawn_hinders |=
            thing->absent && (role & (ROLE_TARGET | ROLE_FURNITURE | ROLE_PERILOUS) || on_a_track ||
                              (is_pickup && role & (ROLE_SETS_OFF | ROLE_MEMBER)));
        facts->removal_costs |= is_pickup || on_a_track ||
                                thing_can_be_shot(terrain->content, thing) ||
                                role & (ROLE_TARGET | ROLE_SETS_OFF | ROLE_MEMBER);
    }
}

// In and out again, at a run, must take less than half of a new game's health.
static bool is_fordable(const Terrain *terrain, int tile, int depth)
{
    int harm = level_tile(terrain->level, terrain_point(terrain, tile))->harm;
    return 2 * harm * (1 + 2 * depth * SURE_TICS_PER_TILE / HARM_TICS) <
           inventory_of_new_game(terrain->content).health;
}

static bool find_fords(Terrain *terrain)
{
    uint16_t *sites = terrain->wiring->sites;
    int *queue = malloc((size_t)terrain->size * sizeof *queue);
    int count = 0;
    for (int i = 0; queue && i < terrain->size; i++)
        if (!terrain->ground[i].solid && !(sites[i] & SITE_HARM))
            queue[count++] = i;
    for (int head = 0, depth = 1, depth_end = count; head < count; head++) {
        if (head == depth_end) {
            depth++;
            depth_end = count;
        }
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + terrain->steps[side];
            if ((sites[next] & (SITE_HARM | SITE_MILD)) == SITE_HARM &&
                !terrain->ground[next].solid && is_fordable(terrain, next, depth)) {
                sites[next] |= SITE_MILD;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return queue != NULL;
}

bool wiring_lay(Terrain *terrain, Error *error)
{
    Wiring *wiring = terrain->wiring;
    const Level *level = terrain->level;
    for (int i = 0; i < level->width * level->height; i++)
        lay_tile(terrain, level_point(level, i));
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        if (thing_role(terrain, thing) & ROLE_SCRIPTED)
            lay_thing(terrain, thing);
    for (int i = 0; i < wiring->trigger_count; i++) {
        TriggerAction action = wiring->triggers[i].action;
        if (!(wiring->bearings[i] & TRIGGER_MATTERS))
            continue;
        wiring->has_perils |= action_is_perilous(action) && action != DO_REMOVE;
        wiring->teleports_from_afar |=
            action == DO_TELEPORT &&
            (!trigger_waits_on_tiles(&wiring->triggers[i]) || wiring->triggers[i].delay_tics);
        terrain->endings |= (action == DO_END) << ENDING_EXIT;
    }
    for (int name = 1; name < wiring->name_count; name++)
        weigh_name(terrain, name);
    for (int i = 0; i < wiring->trigger_count; i++) {
        const Trigger *trigger = &wiring->triggers[i];
        wiring->has_perils |=
            (trigger->action == DO_SPAWN && wiring->names[trigger->target].spawn_hinders) ||
            (trigger->action == DO_REMOVE && wiring->names[trigger->target].removal_costs);
    }
    return !wiring->has_harm || find_fords(terrain) || error_no_memory(error);
}
