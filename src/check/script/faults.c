// Triggers and names that do nothing, and things that never come.
#include "check/script/faults.h"

#include <stdlib.h>

#include "check/check.h"
#include "check/script/telling.h"
#include "core/text/spelling.h"

enum { MOST_SPELLINGS = 8 }; // as no more than that are listed

static void place_at(Problem *problem, const Trigger *trigger)
{
    if (problem)
        problem->place = trigger->place;
}

static bool is_given(const Script *script, int32_t name)
{
    Labels labels = script_labels(script, name);
    return labels.first != labels.end;
}

static void report_unknown(Report *report, const Level *level, const Trigger *trigger, int32_t name,
                           bool spells)
{
    const Script *script = &level->script;
    Spelling spelling = {.typed = script_name(script, name)};
    for (int i = 0; spells && i < script->label_count; i++)
        if (i == 0 || script->labels[i].name != script->labels[i - 1].name)
            spelling_offer(&spelling, script_name(script, script->labels[i].name));
    const char *const guess[] = {spelling.nearest ? " (the nearest name is \"" : "",
                                 spelling.nearest ? spelling.nearest : "",
                                 spelling.nearest ? "\")" : ""};
    place_at(report_warn(report, trigger->low,
                         "nothing is named \"%s\"%s%s%s, so \"%s\" does nothing; mend the name, or "
                         "add \"named %s\" to what it means",
                         spelling.typed, guess[0], guess[1], guess[2],
                         tell_trigger(level, trigger).text, spelling.typed),
             trigger);
}

enum { HAS_EVENT = 1 << DO_COUNT }; // shifted by the event

// A bit for each action that can do something to it, and each event that it can have.
static unsigned what_suits(const Level *level, const Label *label)
{
    unsigned suits = 1 << DO_TURN_ON | 1 << DO_TURN_OFF | 1 << DO_TOGGLE | 1 << DO_TELEPORT |
                     HAS_EVENT << WHEN_USED;
    if (!label->of_thing) {
        TileKind kind = level->tiles[label->index].kind;
        return suits | (kind == TILE_DOOR ? 1 << DO_OPEN | 1 << DO_CLOSE : 0) |
               (kind != TILE_FLOOR ? 1 << DO_REMOVE : 0);
    }
    const Thing *thing = &level->things[label->index];
    for (TriggerEvent event = 0; event < WHEN_ALL_COUNT; event++)
        suits |= thing_can_have_event(level->content, thing, event, 0) ? HAS_EVENT << event : 0;
    return suits | 1 << DO_REMOVE | thing->absent << DO_SPAWN |
           (thing->type == THING_ENEMY) << DO_WAKE;
}

static void check_target(Report *report, const Level *level, const Trigger *trigger, unsigned suits)
{
    static const char *const needs[DO_COUNT] = {[DO_OPEN] = "a door",
                                                [DO_CLOSE] = "a door",
                                                [DO_SPAWN] = "absent",
                                                [DO_REMOVE] = "a wall or a thing",
                                                [DO_WAKE] = "an enemy"};
    const char *name = script_name(&level->script, trigger->target);
    Labels labels = script_labels(&level->script, trigger->target);
    Point first = label_tile(level, labels.first);
    if (!(suits >> trigger->action & 1))
        place_at(
            report_warn(report, trigger->low,
                        "\"%s\" does nothing, as nothing named \"%s\" is %s; change the action, "
                        "or name something else",
                        tell_trigger(level, trigger).text, name, needs[trigger->action]),
            trigger);
    else if (trigger->action == DO_TELEPORT &&
             !point_equals(first, label_tile(level, labels.end - 1)))
        place_at(report_warn(report, trigger->low,
                             "more than one tile is named \"%s\", and this teleport leads only to "
                             "%d,%d; give the name to one tile",
                             name, first.x, first.y),
                 trigger);
}

void report_idle_trigger(Report *report, const Level *level, const Trigger *trigger,
                         const char *why)
{
    place_at(report_warn(report, trigger->low, "\"%s\" can never fire, as %s",
                         tell_trigger(level, trigger).text, why),
             trigger);
}

static const char *const unfit[WHEN_COUNT] = {
    [WHEN_TAKEN] = "it waits on nothing that can be picked up; name the item in the same phrase",
    [WHEN_KILLED] = "it waits on nothing that can be killed; name the enemy in the same phrase",
    [WHEN_HURT] = "it waits on nothing that can be hurt; name the enemy in the same phrase"};

// Sets `fits` for each trigger whose event can happen to what it waits on.
static void find_fitting(uint8_t *fits, const Level *level, const unsigned *suits)
{
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        fits[i] = trigger->all ? (suits[trigger->all] & HAS_EVENT << trigger->event) != 0
                               : !unfit[trigger->event];
    }
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        for (int i = thing->first_trigger; i < thing->first_trigger + thing->trigger_count; i++)
            fits[i] |=
                !level->script.triggers[i].all &&
                thing_can_have_event(level->content, thing, level->script.triggers[i].event, 0);
}

static void check_names(Report *report, const Level *level, const unsigned *suits,
                        const uint8_t *fits)
{
    const Script *script = &level->script;
    int unknown = 0;
    for (int i = 0; i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        if (trigger->all && !is_given(script, trigger->all))
            report_unknown(report, level, trigger, trigger->all, unknown++ < MOST_SPELLINGS);
        else if (!fits[i])
            report_idle_trigger(report, level, trigger, unfit[trigger->event]);
        if (!action_takes_name(trigger->action))
            continue;
        if (is_given(script, trigger->target))
            check_target(report, level, trigger, suits[trigger->target]);
        else
            report_unknown(report, level, trigger, trigger->target, unknown++ < MOST_SPELLINGS);
    }
}

void report_unspawned(Report *report, const Level *level, const Thing *thing, const char *why)
{
    report_warn(report, thing->tile, "this absent %s is never spawned, as %s",
                thing_name(level->content, thing), why);
}

// Sets `is_spawned` for each thing that some trigger would spawn.
static void find_spawned(uint8_t *is_spawned, const Level *level, unsigned *spawns)
{
    const Script *script = &level->script;
    for (int i = 0; i < script->trigger_count; i++)
        if (script->triggers[i].action == DO_SPAWN)
            spawns[script->triggers[i].target] = true;
    for (const Label *label = script->labels; label != END_OF(script->labels, script->label_count);
         label++)
        if (label->of_thing && spawns[label->name])
            is_spawned[label->index] = true;
}

void reading_free(Reading *reading)
{
    free(reading->suits);
    free(reading->fits);
    free(reading->is_spawned);
}

bool reading_create(Reading *out, const Level *level)
{
    const Script *script = &level->script;
    size_t names = (size_t)script->names.count + 1;
    *out =
        (Reading){calloc(2 * names, sizeof(unsigned)), calloc((size_t)script->trigger_count + 1, 1),
                  calloc((size_t)level->thing_count + 1, 1)};
    if (!out->suits || !out->fits || !out->is_spawned)
        return false;
    for (int i = 0; i < script->label_count; i++)
        out->suits[script->labels[i].name] |= what_suits(level, &script->labels[i]);
    find_fitting(out->fits, level, out->suits);
    find_spawned(out->is_spawned, level, out->suits + names);
    return true;
}

void check_script(Report *report, const Level *level)
{
    Reading reading;
    bool is_read = reading_create(&reading, level);
    report->out_of_memory |= !is_read;
    if (is_read)
        check_names(report, level, reading.suits, reading.fits);
    for (int i = 0; is_read && i < level->thing_count; i++)
        if (level->things[i].absent && !reading.is_spawned[i])
            report_unspawned(report, level, &level->things[i],
                             "no trigger spawns it; give it a name, and add one");
    reading_free(&reading);
}
