#include "formats/ecwolf/death_actions.h"

#include "formats/ecwolf/names.h"
#include "formats/ecwolf/special_kinds.h"

bool death_actions_add_thing(LevelBuilder *builder, Thing thing, const MapPlan *plan, Error *error)
{
    Script *script = &builder->level.script;
    TileSpec spec = {.thing_count = 1, .things = {thing}};
    for (int i = 0; thing.type == THING_ENEMY && i < plan->entry->action_count; i++) {
        const DeathAction *action = &plan->entry->actions[i];
        const ActorDef *def = actor_def(builder->level.content, thing.kind);
        Trigger clause = {.event = WHEN_KILLED, .action = DO_END};
        Thing named;
        if (spec.name_count > 0 || ecwolf_class(action->class_name, &named) != CLASS_THING ||
            named.type != THING_ENEMY || (named.kind != thing.kind && named.kind != def->becomes))
            continue;
        Special special = special_of(action->special);
        if (special == SPECIAL_NEW_MAP ||
            !special_find_ending(plan, special, 0, &clause.next_level)) {
            lacks_add(plan->lacks, LACK_SPECIAL, "%s on a death", action->special);
            continue;
        }
        if (actor_def(builder->level.content, named.kind)->wins &&
            clause.next_level == plan->links[LINK_VICTORY])
            continue; // as it does anyway
        int known = script->names.count;
        if (!script_add_name(script, action->class_name, &clause.all, error) ||
            (clause.all > known && !spec_add_clause(&spec, script, clause, error)))
            return false;
        spec.names[spec.name_count++] = clause.all;
    }
    if (spec.clause_count == 0)
        return builder_apply(builder, thing.tile, &spec, error);
    TileSpec trigger = {.first_clause = spec.first_clause,
                        .clause_count = 1}; // of the tile, so on any difficulty
    spec.clause_count = 0;
    return builder_apply(builder, thing.tile, &spec, error) &&
           builder_apply(builder, thing.tile, &trigger, error);
}
