// Makes the lists by which triggers are found, and starts a scripted world.
#include <stdlib.h>
#include <string.h>

#include "sim/script.h"

bool thing_can_have_event(const Content *content, const Thing *thing, TriggerEvent event,
                          int difficulty)
{
    if (event == WHEN_TAKEN)
        return thing->type == THING_ITEM && item_is_pickup(item_def(content, thing->kind));
    if (event == WHEN_KILLED || event == WHEN_HURT)
        return thing->type == THING_ENEMY &&
               actor_def(content, thing->kind)->health[difficulty] > 0;
    return true;
}

static int32_t *group_number(const ScriptPlan *plan, int32_t name, TriggerEvent event)
{
    return &plan->group_numbers[name * WHEN_ALL_COUNT + (int)event];
}

static bool can_have_event(const Level *level, const Label *label, TriggerEvent event,
                           int difficulty)
{
    return label->of_thing ? thing_can_have_event(level->content, &level->things[label->index],
                                                  event, difficulty)
                           : event == WHEN_USED;
}

static bool is_in_play(const Level *level, const Label *label, int difficulty)
{
    return !label->of_thing || thing_appears(&level->things[label->index], difficulty);
}

// The first time round it only counts. The second time each start moves along its list as that is
// filled, and so ends where the next one starts.
static void list(ScriptPlan *plan, int number, int32_t entry)
{
    if (plan->entries)
        plan->entries[plan->starts[number + 1]++] = entry;
    else
        plan->starts[number + 2]++;
}

static void list_triggers(ScriptPlan *plan, const Level *level)
{
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        if (trigger->all)
            list(plan,
                 plan->tiles + plan->things + *group_number(plan, trigger->all, trigger->event) - 1,
                 i);
        for (int y = trigger->low.y; y <= trigger->high.y && trigger_waits_on_tiles(trigger); y++)
            for (int x = trigger->low.x; x <= trigger->high.x; x++)
                list(plan, level_index(level, (Point){x, y}), i);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        for (int own = thing->first_trigger; own < thing->first_trigger + thing->trigger_count;
             own++)
            if (!level->script.triggers[own].all)
                list(plan, plan->tiles + i, own);
    }
}

static void list_labels(ScriptPlan *plan, const Level *level, int difficulty)
{
    int first_name = plan->tiles + plan->things + plan->groups;
    for (int i = 0; i < level->script.label_count; i++) {
        const Label *label = &level->script.labels[i];
        if (first_name + label->name >= plan->lists || !is_in_play(level, label, difficulty))
            continue;
        int own = label->index + (label->of_thing ? plan->tiles : 0);
        list(plan, first_name + label->name, own);
        for (TriggerEvent event = 0; event < WHEN_ALL_COUNT; event++) {
            int32_t group = *group_number(plan, label->name, event);
            if (group && can_have_event(level, label, event, difficulty))
                list(plan, own, LISTED_GROUP + group - 1);
        }
    }
}

static void count_needs(ScriptPlan *plan, const Level *level, int names)
{
    const Script *script = &level->script;
    for (int i = 0; i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        if (trigger->all && !*group_number(plan, trigger->all, trigger->event))
            *group_number(plan, trigger->all, trigger->event) = ++plan->groups;
        if (trigger->action == DO_REMOVE)
            plan->spare_areas = names;
    }
    for (int i = 0; plan->spare_areas && i < script->label_count; i++)
        plan->removable_walls += !script->labels[i].of_thing && script->labels[i].name < names &&
                                 level->tiles[script->labels[i].index].kind != TILE_FLOOR;
    for (int i = 0; i < level->thing_count; i++)
        plan->absent_enemies += level->things[i].absent && level->things[i].type == THING_ENEMY;
    plan->lists = plan->tiles + plan->things + plan->groups + names;
}

bool script_plan(ScriptPlan *out, const Level *level, int difficulty, Error *error)
{
    *out = (ScriptPlan){0};
    if (!level_is_scripted(level))
        return true;
    int names = script_last_used_name(&level->script) + 1;
    out->tiles = level->width * level->height;
    out->things = level->thing_count;
    out->group_numbers = calloc((size_t)names * WHEN_ALL_COUNT, sizeof(int32_t));
    if (!out->group_numbers)
        return error_no_memory(error);
    count_needs(out, level, names);
    out->starts = calloc((size_t)out->lists + 2, sizeof(int32_t));
    if (!out->starts)
        return error_no_memory(error);
    list_triggers(out, level);
    list_labels(out, level, difficulty);
    for (int i = 0; i <= out->lists; i++)
        out->starts[i + 1] += out->starts[i];
    out->entries = calloc((size_t)out->starts[out->lists + 1] + 1, sizeof(int32_t));
    if (!out->entries)
        return error_no_memory(error);
    list_triggers(out, level);
    list_labels(out, level, difficulty);
    return true;
}

void script_plan_free(ScriptPlan *plan)
{
    free(plan->starts);
    free(plan->entries);
    free(plan->group_numbers);
    *plan = (ScriptPlan){0};
}

static void copy_in(Sim *sim, Section section, const void *records, size_t size)
{
    if (section.count > 0)
        memcpy(sim_section(sim, section), records, (size_t)section.count * size);
}

static void start_things(Sim *sim, const Level *level)
{
    World *world = sim->world;
    TriggerState *triggers = sim_section(sim, world->trigger_states);
    for (int i = 0; i < world->triggers.count; i++)
        triggers[i].phase = world_triggers(world)[i].of_things ? TRIGGER_SPENT : TRIGGER_READY;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        bool appears = thing_appears(thing, world->difficulty);
        *sim_thing_state(sim, i) = (ThingState){.presence = appears ? THING_ABSENT : THING_GONE,
                                                .uncounted = thing->uncounted};
        for (int nth = 0; appears && nth < thing->trigger_count; nth++)
            triggers[thing->first_trigger + nth].phase = TRIGGER_READY;
    }
}

// A group whose members are all on other difficulties is complete from the start.
static void start_group(Sim *sim, const Level *level, int number, int32_t name, TriggerEvent event)
{
    GroupState *group = (GroupState *)sim_section(sim, sim->world->group_states) + number;
    Labels labels = script_labels(&level->script, name);
    bool has_members = false;
    group->event = (int32_t)event;
    for (const Label *label = labels.first; label != labels.end; label++) {
        bool is_member = can_have_event(level, label, event, sim->world->difficulty);
        has_members |= is_member;
        group->awaited += is_member && is_in_play(level, label, sim->world->difficulty);
    }
    List own = script_list(sim->world, list_of_group(sim->world, number));
    for (; has_members && group->awaited == 0 && own.first < own.end; own.first++)
        trigger_set_off(sim, *own.first);
}

void script_start(Sim *sim, const Level *level, const ScriptPlan *plan)
{
    World *world = sim->world;
    copy_in(sim, world->triggers, level->script.triggers, sizeof(Trigger));
    copy_in(sim, world->things, level->things, sizeof(Thing));
    copy_in(sim, world->list_starts, plan->starts, sizeof(int32_t));
    copy_in(sim, world->lists, plan->entries, sizeof(int32_t));
    world->script.spare_areas = world->connected.count - plan->spare_areas;
    for (int i = 0; i < plan->tiles; i++) {
        const Tile *tile = &level->tiles[i];
        SwitchForm form = tile->bell ? SWITCH_BELL : SWITCH_LEVER;
        *sim_tile_state(sim, level_point(level, i)) =
            (TileState){.off = tile->off,
                        .harm = tile->harm,
                        .form = tile->kind == TILE_SWITCH ? form : SWITCH_NONE};
    }
    start_things(sim, level);
    for (int32_t name = 1; list_of_name(world, name) < plan->lists; name++)
        for (TriggerEvent event = 0; event < WHEN_ALL_COUNT; event++)
            if (*group_number(plan, name, event))
                start_group(sim, level, *group_number(plan, name, event) - 1, name, event);
    for (int i = 0; i < world->triggers.count; i++)
        if (world_triggers(world)[i].event == WHEN_STARTED)
            trigger_set_off(sim, i);
}
