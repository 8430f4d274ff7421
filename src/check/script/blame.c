#include "check/script/blame.h"

#include <stdlib.h>
#include <string.h>

#include "check/script/telling.h"
#include "core/text/text.h"

enum { MOST_SPAWNS = 8 }; // of spawns that wait for spawns

static Opener opener_of(const Terrain *terrain, const Walk *walk, Named sought, unsigned actions,
                        int links);

static bool is_named(const Terrain *terrain, int32_t name, Named sought)
{
    const Level *level = terrain->level;
    Labels labels = script_labels(&level->script, name);
    Label label = {name, sought.thing >= 0,
                   sought.thing >= 0 ? sought.thing
                                     : level_index(level, terrain_point(terrain, sought.tile))};
    return labels.first != labels.end &&
           bsearch(&label, labels.first, (size_t)(labels.end - labels.first), sizeof label,
                   label_compare);
}

static bool has_had(const Terrain *terrain, const Walk *walk, Named named, TriggerEvent event)
{
    if (named.thing < 0)
        return event != WHEN_USED ||
               progress_at(terrain, walk, named.tile) & (TILE_USED | TILE_REMOVED);
    const Thing *thing = &terrain->level->things[named.thing];
    unsigned state = progress_of_thing(terrain, walk, thing);
    return !thing_can_have_event(terrain->content, thing, event, terrain->difficulty) ||
           (state & THING_PRESENCE) == THING_GONE ||
           state & (event == WHEN_USED ? THING_USED : THING_FINISHED);
}

// The first tile or thing that the trigger still waits on; with no tile if there is none.
static Named awaited_by(const Terrain *terrain, const Walk *walk, const Trigger *trigger)
{
    const Level *level = terrain->level;
    int number = (int)(trigger - level->script.triggers);
    for (List list = wiring_of_name(terrain->wiring, trigger->all); list.first < list.end;
         list.first++)
        if (!has_had(terrain, walk, wiring_named(terrain, *list.first), trigger->event))
            return wiring_named(terrain, *list.first);
    if (trigger->all || progress_of(terrain, walk).triggers[number] != TRIGGER_READY)
        return (Named){0, -1};
    int tile = terrain_index(terrain, trigger->low);
    for (const Thing *thing = NULL;
         !trigger_waits_on_tiles(trigger) && (thing = wiring_thing(terrain, tile, thing));)
        if (number >= thing->first_trigger && number < thing->first_trigger + thing->trigger_count)
            return (Named){tile, thing_number(terrain, thing)};
    return (Named){tile, -1};
}

static Opener follow(const Terrain *terrain, const Walk *walk, const Trigger *trigger, int links)
{
    Named awaited = awaited_by(terrain, walk, trigger);
    if (awaited.thing < 0)
        return (Opener){trigger, awaited.tile,
                        awaited.tile ? tell_what_is_at(terrain, awaited.tile) : NULL, false};
    const Thing *thing = &terrain->level->things[awaited.thing];
    Opener opener = {trigger, awaited.tile, thing_name(terrain->content, thing),
                     (progress_of_thing(terrain, walk, thing) & THING_PRESENCE) == THING_ABSENT};
    if (!opener.is_absent || links == MOST_SPAWNS)
        return opener;
    Opener spawner = opener_of(terrain, walk, awaited, 1 << DO_SPAWN, links + 1);
    return spawner.tile ? spawner : opener;
}

// Of several, it is the first that still waits for something.
static Opener opener_of(const Terrain *terrain, const Walk *walk, Named sought, unsigned actions,
                        int links)
{
    const Wiring *wiring = terrain->wiring;
    Opener opener = {0};
    for (int i = 0, tried = 0; i < wiring->trigger_count && !opener.tile && tried < MOST_SPAWNS;
         i++) {
        const Trigger *trigger = &wiring->triggers[i];
        if (wiring->bearings[i] & TRIGGER_MATTERS && actions >> trigger->action & 1 &&
            (trigger->action == DO_END || is_named(terrain, trigger->target, sought))) {
            opener = follow(terrain, walk, trigger, links);
            tried += links > 0 ? MOST_SPAWNS : 1;
        }
    }
    return opener;
}

Opener opener_find(const Terrain *terrain, const Walk *walk, int obstacle)
{
    Named sought = {obstacle, -1};
    if (!terrain->wiring)
        return (Opener){0};
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, obstacle, thing));)
        if (thing_role(terrain, thing) & ROLE_FURNITURE && progress_has(terrain, walk, thing))
            sought.thing = thing_number(terrain, thing);
    return opener_of(terrain, walk, sought, 1 << DO_OPEN | 1 << DO_REMOVE, 0);
}

Opener opener_of_thing(const Terrain *terrain, const Walk *walk, const Thing *thing)
{
    Named sought = {terrain_index(terrain, thing->tile), thing_number(terrain, thing)};
    return opener_of(terrain, walk, sought, 1 << DO_SPAWN, 0);
}

Opener opener_of_ending(const Terrain *terrain, const Walk *walk, unsigned endings)
{
    const Wiring *wiring = terrain->wiring;
    for (int i = 0; i < wiring->quarry_count && endings >> ENDING_VICTORY & 1; i++) {
        const Thing *boss = &terrain->level->things[wiring->quarry[i]];
        if (!thing_wins_by_dying(terrain->content, boss))
            continue;
        bool is_absent = (progress_of_thing(terrain, walk, boss) & THING_PRESENCE) == THING_ABSENT;
        Opener spawner = is_absent ? opener_of_thing(terrain, walk, boss) : (Opener){0};
        return spawner.tile ? spawner
                            : (Opener){NULL, terrain_index(terrain, boss->tile),
                                       thing_name(terrain->content, boss), is_absent};
    }
    return opener_of(terrain, walk, (Named){0, -1}, endings >> ENDING_EXIT & 1 ? 1 << DO_END : 0,
                     0);
}

bool obstacle_is_scripted(const Terrain *terrain, const Walk *walk, int tile)
{
    if (!terrain->wiring)
        return level_tile(terrain->level, terrain_point(terrain, tile))->barred;
    return (progress_at(terrain, walk, tile) & TILE_CONTROL) == DOOR_BARRED ||
           progress_fills(terrain, walk, tile);
}

int teleport_from(const Terrain *terrain, int tile)
{
    const Wiring *wiring = terrain->wiring;
    for (Direction side = EAST; wiring && side <= NO_DIRECTION; side += 2) {
        int next = terrain_toward(terrain, tile, side);
        if (!(site_at(terrain, next) & SITE_DEPARTURE))
            continue;
        for (List own = wiring_of_tile(terrain, next); own.first < own.end; own.first++)
            if (*own.first < LISTED_GROUP && wiring->triggers[*own.first].action == DO_TELEPORT &&
                wiring->bearings[*own.first] & TRIGGER_MATTERS)
                return wiring_arrival(terrain, &wiring->triggers[*own.first]);
    }
    return 0;
}

static Telling tell_gate(const Terrain *terrain, Impasse impasse)
{
    Telling told = {"it"};
    const Trigger *trigger = impasse.opener.trigger;
    bool has_name = trigger && (trigger->action == DO_OPEN || trigger->action == DO_REMOVE);
    Point at = terrain_point(terrain, impasse.tile);
    if (impasse.tile && level_tile(terrain->level, at)->barred)
        text_copy(told.text, sizeof told.text, "this barred door");
    else if (impasse.tile)
        text_format(told.text, sizeof told.text, "this %s", tell_what_is_at(terrain, impasse.tile));
    if (has_name && impasse.tile)
        text_format(told.text + strlen(told.text), sizeof told.text - strlen(told.text),
                    ", \"%s\",", script_name(&terrain->level->script, trigger->target));
    return told;
}

void opener_report(Report *report, Severity severity, const Terrain *terrain, const Walk *walk,
                   Impasse impasse)
{
    Opener opener = impasse.opener;
    Point source = terrain_point(terrain, opener.tile);
    Point at = impasse.tile ? terrain_point(terrain, impasse.tile) : source;
    Telling gate = tell_gate(terrain, impasse);
    const Trigger *closer =
        terrain->wiring && impasse.tile
            ? opener_of(terrain, walk, (Named){impasse.tile, -1}, 1 << DO_CLOSE, MOST_SPAWNS)
                  .trigger
            : NULL;
    const char *why = "which no way of playing gets to along with the rest; add a way back";
    if (opener.is_absent)
        why = "which is absent, and never spawned; add a trigger that spawns it";
    else if (impasse.obstacle == 0)
        why = "which is walled off; open a way to it";
    else if (impasse.obstacle == impasse.tile)
        why = "which lies behind it; move that to the start's side";
    if (closer && (!opener.tile || impasse.obstacle < 0))
        report_add(report, severity, at,
                   "%s cannot be reached: %s is shut by the trigger at %d,%d before the player can "
                   "pass; %s",
                   impasse.goal, gate.text, closer->low.x, closer->low.y,
                   closer->delay_tics ? "allow more time" : "open it again afterwards");
    else if (!opener.tile)
        report_add(report, severity, at,
                   "%s cannot be reached: %s waits for a trigger, and %s; add one that names it",
                   impasse.goal, gate.text, opener.trigger ? "none is left" : "has none");
    else
        report_add(report, severity, at, "%s cannot be reached: %s waits for the %s at %d,%d, %s",
                   impasse.goal, gate.text, opener.what, source.x, source.y, why);
}
