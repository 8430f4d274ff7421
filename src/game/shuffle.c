#include "game/shuffle.h"

#include "core/hash.h"

static bool is_supply(const Content *content, int kind)
{
    const ItemDef *def = item_def(content, kind);
    return item_only_heals(def) ||
           (item_is_ammunition(def) && def->rounds.ammunition == RANKED_AMMUNITION);
}

static bool is_rank_and_file(const Content *content, int kind)
{
    const ActorDef *def = actor_def(content, kind);
    bool first_is_ranked =
        def->drops_first == NO_KIND || weapon_is_ranked(item_def(content, def->drops_first)->gives);
    return enemy_fights(def) && enemy_is_common(def) && def->speed > 0 && !def->wins &&
           def->becomes == NO_KIND && first_is_ranked &&
           (def->drops == NO_KIND || is_supply(content, def->drops));
}

typedef bool TakesPart(const Content *content, int kind);

static bool is_in_pool(const Level *level, const Thing *thing, ThingClass type,
                       TakesPart *takes_part, int difficulty)
{
    return thing->type == type && !thing->trigger_count && thing_appears(thing, difficulty) &&
           takes_part(level->content, thing->kind);
}

// Fisher and Yates's way, from the first place on.
static void shuffle_kinds(Level *level, ThingClass type, TakesPart *takes_part, Shuffle shuffle)
{
    uint16_t pool[LEVEL_MAX_THINGS];
    bool is_named[LEVEL_MAX_THINGS] = {false};
    unsigned count = 0;
    int32_t last_used = script_last_used_name(&level->script);
    for (int i = 0; i < level->script.label_count; i++)
        if (level->script.labels[i].of_thing && level->script.labels[i].name <= last_used)
            is_named[level->script.labels[i].index] = true;
    for (int i = 0; i < level->thing_count; i++) {
        Thing *thing = &level->things[i];
        if (is_named[i] || !is_in_pool(level, thing, type, takes_part, shuffle.difficulty))
            continue;
        pool[count++] = (uint16_t)i;
        uint64_t draw = hash_mix(hash_mix((uint64_t)shuffle.seed * 2 + type + 1) + count);
        Thing *other = &level->things[pool[draw % count]];
        uint16_t kind = thing->kind;
        thing->kind = other->kind;
        other->kind = kind;
    }
}

void shuffle_enemies(Level *level, Shuffle shuffle)
{
    shuffle_kinds(level, THING_ENEMY, is_rank_and_file, shuffle);
}

void shuffle_supplies(Level *level, Shuffle shuffle)
{
    shuffle_kinds(level, THING_ITEM, is_supply, shuffle);
}
