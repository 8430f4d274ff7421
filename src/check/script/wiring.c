// Works out which triggers matter, and what each name and thing has to do with them.
#include "check/script/wiring.h"

#include <stdlib.h>

void wiring_free(Wiring *wiring)
{
    if (!wiring)
        return;
    script_plan_free(&wiring->plan);
    free(wiring->bearings);
    free(wiring->roles);
    free(wiring->sites);
    free(wiring->names);
    free(wiring->groups);
    free(wiring->quarry);
    free(wiring);
}

const Thing *wiring_thing(const Terrain *terrain, int tile, const Thing *after)
{
    if (!(site_at(terrain, tile) & SITE_THINGS))
        return NULL;
    do
        after = terrain_thing(terrain, terrain_point(terrain, tile), after);
    while (after && !(thing_role(terrain, after) & ROLE_SCRIPTED));
    return after;
}

static const Tile *tile_at(const Terrain *terrain, int tile)
{
    return level_tile(terrain->level, terrain_point(terrain, tile));
}

static int family_of(NameFacts *names, int name)
{
    while (names[name].family != name)
        name = names[name].family = names[names[name].family].family;
    return name;
}

// `actions` has a bit for each that some trigger aims at the name.
static void study_name(Terrain *terrain, int name, unsigned actions, int *first_names)
{
    Wiring *wiring = terrain->wiring;
    NameFacts *facts = &wiring->names[name];
    List list = wiring_of_name(wiring, name);
    bool turns = actions & (1 << DO_TURN_ON | 1 << DO_TURN_OFF | 1 << DO_TOGGLE);
    for (const int32_t *entry = list.first; entry < list.end; entry++) {
        Named named = wiring_named(terrain, *entry);
        const Tile *tile = tile_at(terrain, named.tile);
        bool is_door = named.thing < 0 && tile->kind == TILE_DOOR;
        facts->has_doors |= is_door;
        facts->has_switched_floor |= turns && tile->harm;
        facts->has_absent |= named.thing >= 0 && terrain->level->things[named.thing].absent;
        facts->has_any = true;
        if (is_door && actions & (1 << DO_OPEN | 1 << DO_CLOSE | 1 << DO_REMOVE))
            wiring->sites[named.tile] |= SITE_DOOR;
        if (actions >> DO_REMOVE & 1 && named.thing >= 0)
            wiring->roles[named.thing] |= ROLE_REMOVABLE;
        else if (actions >> DO_REMOVE & 1 && !is_door)
            wiring->sites[named.tile] |= SITE_REMOVABLE;
        if (turns && (tile->harm || entry == list.first))
            wiring->sites[named.tile] |= SITE_SWITCHED;
        if (actions >> DO_TELEPORT & 1 && entry == list.first)
            wiring->sites[named.tile] |= SITE_ARRIVAL;
        if (!first_names[named.tile])
            first_names[named.tile] = name;
        wiring->names[family_of(wiring->names, first_names[named.tile])].family =
            family_of(wiring->names, name);
    }
}

static bool study_names(Terrain *terrain)
{
    Wiring *wiring = terrain->wiring;
    uint16_t *actions = calloc((size_t)wiring->name_count, sizeof *actions);
    int *first_names = calloc((size_t)terrain->size, sizeof *first_names);
    bool done = actions && first_names;
    for (int i = 0; done && i < wiring->trigger_count; i++)
        if (action_takes_name(wiring->triggers[i].action))
            actions[wiring->triggers[i].target] |= 1 << wiring->triggers[i].action;
    for (int name = 0; name < wiring->name_count; name++)
        wiring->names[name].family = name;
    for (int name = 1; done && name < wiring->name_count; name++)
        if (actions[name])
            study_name(terrain, name, actions[name], first_names);
    for (int name = 0; name < wiring->name_count; name++)
        wiring->names[name].family = family_of(wiring->names, name);
    free(actions);
    free(first_names);
    return done;
}

static bool action_matters(const Wiring *wiring, const Trigger *trigger)
{
    const NameFacts *name =
        &wiring->names[action_takes_name(trigger->action) ? trigger->target : 0];
    const bool matters[DO_COUNT] = {[DO_OPEN] = name->has_doors,
                                    [DO_CLOSE] = name->has_doors,
                                    [DO_SPAWN] = name->has_absent,
                                    [DO_REMOVE] = name->has_any,
                                    [DO_TELEPORT] = name->has_any,
                                    [DO_TURN_ON] = name->has_switched_floor,
                                    [DO_TURN_OFF] = name->has_switched_floor,
                                    [DO_TOGGLE] = name->has_switched_floor,
                                    [DO_END] = true};
    return matters[trigger->action];
}

static void study_triggers(Terrain *terrain)
{
    Wiring *wiring = terrain->wiring;
    const Level *level = terrain->level;
    for (int i = 0; i < wiring->trigger_count; i++) {
        const Trigger *trigger = &wiring->triggers[i];
        bool comes_again = trigger->event == WHEN_USED || trigger->event == WHEN_ENTERED;
        wiring->bearings[i] = trigger->every_time && comes_again ? TRIGGER_REPEATS : 0;
        if (!trigger->of_things && action_matters(wiring, trigger))
            wiring->bearings[i] |= TRIGGER_MATTERS;
    }
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++) {
        for (int nth = 0; thing_appears(thing, terrain->difficulty) && nth < thing->trigger_count;
             nth++) {
            uint8_t *bearing = &wiring->bearings[thing->first_trigger + nth];
            const Trigger *trigger = &wiring->triggers[thing->first_trigger + nth];
            if (*bearing & TRIGGER_MATTERS && trigger->every_time && !trigger->all)
                *bearing |= TRIGGER_REPEATS; // as it is shared with another thing
            *bearing |= action_matters(wiring, trigger) ? TRIGGER_MATTERS : 0;
        }
    }
}

static void study_group(Terrain *terrain, GroupFacts *group, int32_t name, TriggerEvent event)
{
    const Level *level = terrain->level;
    const Wiring *wiring = terrain->wiring;
    Labels labels = script_labels(&level->script, name);
    *group = (GroupFacts){.event = event, .is_plain = event == WHEN_KILLED};
    for (const Label *label = labels.first; label != labels.end; label++) {
        const Thing *thing = label->of_thing ? &level->things[label->index] : NULL;
        if (thing ? !thing_can_have_event(level->content, thing, event, terrain->difficulty)
                  : event != WHEN_USED)
            continue;
        group->members += !thing || thing_appears(thing, terrain->difficulty);
        group->is_empty = group->members == 0;
    }
    for (List own = wiring_of_group(wiring, (int)(group - wiring->groups)); own.first < own.end;
         own.first++)
        group->matters |= wiring->bearings[*own.first] & TRIGGER_MATTERS;
}

static unsigned role_by_triggers(const Terrain *terrain, int thing, int *groups)
{
    const Wiring *wiring = terrain->wiring;
    unsigned role = 0;
    for (List own = wiring_of_thing(wiring, thing); own.first < own.end; own.first++) {
        if (*own.first >= LISTED_GROUP) {
            const GroupFacts *group = &wiring->groups[*own.first - LISTED_GROUP];
            *groups += group->matters;
            if (group->matters)
                role |= ROLE_MEMBER | (group->event == WHEN_USED ? ROLE_USABLE : 0);
        } else if (wiring->bearings[*own.first] & TRIGGER_MATTERS) {
            const Trigger *trigger = &wiring->triggers[*own.first];
            role |= ROLE_SETS_OFF | (trigger->event == WHEN_USED ? ROLE_USABLE : 0) |
                    (action_is_perilous(trigger->action) ? ROLE_PERILOUS : 0);
        }
    }
    return role;
}

// Whatever gives a key is scripted, as it may have to be fetched before some way shuts.
static void cast_thing(Terrain *terrain, int number)
{
    Wiring *wiring = terrain->wiring;
    const Content *content = terrain->content;
    const Thing *thing = &terrain->level->things[number];
    int groups = 0;
    unsigned role = wiring->roles[number] | role_by_triggers(terrain, number, &groups);
    bool has_keys = thing_keys(content, thing, true);
    wiring->has_bullet_time |=
        thing->type == THING_ITEM && item_def(content, thing->kind)->slows_time;
    if (groups > 1 || has_keys || role & (ROLE_SETS_OFF | ROLE_REMOVABLE) ||
        thing_wins_by_dying(content, thing) || thing_stays_put(terrain->level, thing))
        for (List own = wiring_of_thing(wiring, number); own.first < own.end; own.first++)
            if (*own.first >= LISTED_GROUP)
                wiring->groups[*own.first - LISTED_GROUP].is_plain = false;
    if (!role && !has_keys && !thing->absent && !thing->uncounted)
        return;
    if (thing_explodes(content, thing) || thing_stays_put(terrain->level, thing))
        role |= ROLE_TARGET;
    else if (thing_blocks(content, thing))
        role |= ROLE_FURNITURE;
    wiring->roles[number] = (uint8_t)(role | ROLE_SCRIPTED);
    wiring->sites[terrain_index(terrain, thing->tile)] |= SITE_THINGS;
}

static size_t reserve(size_t *size, int count, size_t element_size)
{
    size_t offset = (*size + sizeof(int32_t) - 1) / sizeof(int32_t) * sizeof(int32_t);
    *size = offset + (size_t)count * element_size;
    return offset;
}

// After two bytes of spots for each tile comes one of its state.
static void lay_out_progress(Terrain *terrain)
{
    Wiring *wiring = terrain->wiring;
    ProgressLayout *layout = &wiring->layout;
    size_t size = terrain->walk_size + (size_t)terrain->size;
    layout->timers = reserve(&size, wiring->trigger_count, 2 * sizeof(int32_t));
    layout->awaited = reserve(&size, wiring->plan.groups, sizeof(int32_t));
    layout->done = reserve(&size, wiring->plan.groups, sizeof(int32_t));
    layout->live = reserve(&size, wiring->name_count * ACTION_KINDS, sizeof(uint16_t));
    layout->settled = reserve(&size, wiring->name_count, sizeof(uint16_t));
    layout->things = reserve(&size, wiring->plan.things, 1);
    layout->wounds = reserve(&size, wiring->plan.things, 1);
    layout->triggers = reserve(&size, wiring->trigger_count, 1);
    terrain->walk_size = size;
}

static bool allocate(Terrain *terrain)
{
    Wiring *wiring = terrain->wiring;
    wiring->bearings = calloc((size_t)wiring->trigger_count + 1, 1);
    wiring->roles = calloc((size_t)wiring->plan.things + 1, 1);
    wiring->quarry = calloc((size_t)wiring->plan.things + 1, sizeof *wiring->quarry);
    wiring->sites = calloc((size_t)terrain->size, sizeof *wiring->sites);
    wiring->names = calloc((size_t)wiring->name_count, sizeof *wiring->names);
    wiring->groups = calloc((size_t)wiring->plan.groups + 1, sizeof *wiring->groups);
    return wiring->bearings && wiring->roles && wiring->quarry && wiring->sites && wiring->names &&
           wiring->groups;
}

bool wiring_create(Terrain *terrain, Error *error)
{
    const Level *level = terrain->level;
    Wiring *wiring = terrain->wiring = calloc(1, sizeof *wiring);
    if (!wiring)
        return error_no_memory(error);
    wiring->triggers = level->script.triggers;
    wiring->trigger_count = level->script.trigger_count;
    wiring->name_count = script_last_used_name(&level->script) + 1;
    wiring->has_bullet_time = inventory_of_new_game(level->content).slows_time;
    if (!script_plan(&wiring->plan, level, terrain->difficulty, error))
        return false;
    if (!allocate(terrain) || !study_names(terrain))
        return error_no_memory(error);
    study_triggers(terrain);
    for (int i = 0; i < wiring->name_count * WHEN_ALL_COUNT; i++)
        if (wiring->plan.group_numbers[i])
            study_group(terrain, &wiring->groups[wiring->plan.group_numbers[i] - 1],
                        i / WHEN_ALL_COUNT, (TriggerEvent)(i % WHEN_ALL_COUNT));
    for (int i = 0; i < level->thing_count; i++)
        if (thing_appears(&level->things[i], terrain->difficulty))
            cast_thing(terrain, i);
    lay_out_progress(terrain);
    return true;
}
