// Triggers that no way of playing sets off, and the things that they would have spawned.
#include <stdlib.h>

#include "check/check.h"
#include "check/hunt.h"
#include "check/script/faults.h"
#include "check/script/progress.h"

// These go by the walker's last hope.
static bool can_be_at(const Walker *walker, Point at)
{
    return level_contains(walker->terrain->level, at) &&
           walker->visits[terrain_index(walker->terrain, at)] == walker->visit;
}

// From outside the trigger's rectangle, if there is one.
static bool can_be_beside(const Walker *walker, Point at, const Trigger *outside)
{
    for (Direction side = EAST; side < NO_DIRECTION; side++)
        if ((side % 2 == 0 || outside) && can_be_at(walker, tile_toward(at, side)) &&
            !(outside && trigger_covers(outside, tile_toward(at, side))))
            return true;
    return false;
}

static bool can_come(const Walker *walker, const Thing *thing)
{
    return (progress_of_thing(walker->terrain, &walker->relaxed, thing) & THING_PRESENCE) ==
           THING_PRESENT;
}

static bool can_happen_to(const Walker *walker, Hunt *hunt, const Thing *thing, TriggerEvent event)
{
    if (!can_come(walker, thing) ||
        !thing_can_have_event(walker->terrain->content, thing, event, 0))
        return false;
    if (thing->type == THING_ENEMY)
        return event == WHEN_USED || !hunt || !hunt_is_hopeless(hunt, thing);
    return event == WHEN_TAKEN ? can_be_at(walker, thing->tile)
                               : can_be_beside(walker, thing->tile, NULL);
}

static bool can_happen_on_tiles(const Walker *walker, const Trigger *trigger)
{
    for (Point at = trigger->low; at.y <= trigger->high.y; at.y++)
        for (at.x = trigger->low.x; at.x <= trigger->high.x; at.x++)
            if (trigger->event == WHEN_USED
                    ? can_be_beside(walker, at, NULL)
                    : can_be_at(walker, at) && can_be_beside(walker, at, trigger))
                return true;
    return false;
}

static bool can_happen_to_all(const Walker *walker, Hunt *hunt, const Trigger *trigger)
{
    const Terrain *terrain = walker->terrain;
    for (List list = wiring_of_name(terrain->wiring, trigger->all); list.first < list.end;
         list.first++) {
        Named named = wiring_named(terrain, *list.first);
        const Thing *thing = named.thing < 0 ? NULL : &terrain->level->things[named.thing];
        if (thing
                ? thing_can_have_event(terrain->content, thing, trigger->event, 0) &&
                      !(thing_role(terrain, thing) & ROLE_REMOVABLE) &&
                      !can_happen_to(walker, hunt, thing, trigger->event)
                : trigger->event == WHEN_USED && !(site_at(terrain, named.tile) & SITE_REMOVABLE) &&
                      !can_be_beside(walker, terrain_point(terrain, named.tile), NULL))
            return false;
    }
    return true;
}

enum { FATE_OUT_OF_PLAY, FATE_NEVER, FATE_MAY_FIRE };

static void find_fates(uint8_t *fates, uint8_t *group_fates, const Walker *walker, Hunt *hunt)
{
    const Terrain *terrain = walker->terrain;
    const Level *level = terrain->level;
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        uint8_t *group =
            &group_fates[trigger->all * WHEN_ALL_COUNT + trigger->event % WHEN_ALL_COUNT];
        if (trigger->all && !*group)
            *group = can_happen_to_all(walker, hunt, trigger) ? FATE_MAY_FIRE : FATE_NEVER;
        if (trigger->all)
            fates[i] = *group;
        else if (trigger_waits_on_tiles(trigger))
            fates[i] = can_happen_on_tiles(walker, trigger) ? FATE_MAY_FIRE : FATE_NEVER;
    }
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++) {
        for (int nth = 0; thing_appears(thing, terrain->difficulty) && nth < thing->trigger_count;
             nth++) {
            const Trigger *trigger = &level->script.triggers[thing->first_trigger + nth];
            uint8_t *fate = &fates[thing->first_trigger + nth];
            if (!trigger->all && !trigger_waits_on_tiles(trigger) &&
                trigger->event != WHEN_STARTED && *fate != FATE_MAY_FIRE)
                *fate =
                    can_happen_to(walker, hunt, thing, trigger->event) ? FATE_MAY_FIRE : FATE_NEVER;
        }
    }
}

static void report_fates(Report *report, const Walker *walker, const Reading *reading,
                         const uint8_t *fates)
{
    const Level *level = walker->terrain->level;
    for (int i = 0; i < level->script.trigger_count; i++)
        if (fates[i] == FATE_NEVER && reading->fits[i])
            report_idle_trigger(
                report, level, &level->script.triggers[i],
                level->script.triggers[i].all
                    ? "one of those that it waits for cannot be reached, or never comes; "
                      "open a way to each"
                    : "what it waits on cannot be reached, or never comes; open a way to it");
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        if (thing_appears(thing, walker->terrain->difficulty) && !can_come(walker, thing) &&
            reading->is_spawned[thing - level->things])
            report_unspawned(report, level, thing,
                             "no trigger that would spawn it can fire; open a way to one");
}

void check_idle_triggers(Report *report, const Terrain *terrain, const Findings *findings)
{
    const Wiring *wiring = terrain->wiring;
    Walker walker;
    Walk walk = {0};
    Reading reading = {0};
    uint8_t *fates = calloc((size_t)wiring->trigger_count + 1, 1);
    uint8_t *group_fates = calloc((size_t)wiring->name_count, WHEN_ALL_COUNT);
    bool done = walker_create(&walker, terrain, (Terms){.generous = true}) && fates &&
                group_fates && walk_start(&walk, &walker) &&
                reading_create(&reading, terrain->level);
    report->out_of_memory |= !done;
    if (done) {
        walk.keys = KEY_LAUNCHER;
        walk_best_hope(&walker, &walk);
        Hunt hunt = {.terrain = terrain, .walk = &findings->sure.best[GOAL_KILLS]};
        find_fates(fates, group_fates, &walker,
                   findings_are_best(findings, GOAL_KILLS) && !wiring->has_perils ? &hunt : NULL);
        report->out_of_memory |= hunt.out_of_memory;
        hunt_free(&hunt);
        report_fates(report, &walker, &reading, fates);
    }
    reading_free(&reading);
    free(fates);
    free(group_fates);
    free(walk.spots);
    walker_free(&walker);
}
