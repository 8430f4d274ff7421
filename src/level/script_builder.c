#include "level/script_builder.h"

#include <stdlib.h>
#include <string.h>

static bool add_trigger(Script *script, Trigger trigger, Error *error)
{
    if (script->trigger_count == SCRIPT_MAX_TRIGGERS)
        return error_set(error, "the level has more triggers than the limit of %d",
                         SCRIPT_MAX_TRIGGERS);
    Trigger *triggers = array_grow(script->triggers, script->trigger_count, sizeof *triggers);
    if (!triggers)
        return error_no_memory(error);
    script->triggers = triggers;
    triggers[script->trigger_count++] = trigger;
    return true;
}

static bool apply_names(Level *level, Point at, const TileSpec *spec, Error *error)
{
    bool done = true;
    for (int i = 0; done && i < spec->name_count; i++) {
        if (spec->thing_count == 0 || spec_builds(spec))
            done = script_add_label(&level->script,
                                    (Label){spec->names[i], false, level_index(level, at)}, error);
        for (int back = spec->thing_count; done && back > 0; back--)
            done = script_add_label(
                &level->script, (Label){spec->names[i], true, level->thing_count - back}, error);
    }
    return done;
}

// In a phrase with a door or wall as well, the things get only what cannot happen to that.
static bool is_of_things(const TileSpec *spec, const Trigger *clause)
{
    bool needs_thing = !clause->all && (clause->event == WHEN_TAKEN ||
                                        clause->event == WHEN_KILLED || clause->event == WHEN_HURT);
    return spec->thing_count > 0 && (needs_thing || !spec_builds(spec));
}

// Those of the things come last, so that they follow one another.
static bool add_triggers(Script *script, Point at, const TileSpec *spec, Error *error)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < spec->clause_count; i++) {
            Trigger trigger = script->clauses[spec->first_clause + i];
            trigger.low = trigger.high = at;
            trigger.of_things = is_of_things(spec, &trigger);
            if (trigger.of_things == pass && !add_trigger(script, trigger, error))
                return false;
        }
    }
    return true;
}

bool script_apply(LevelBuilder *builder, Point at, const TileSpec *spec, Error *error)
{
    Level *level = &builder->level;
    Script *script = &level->script;
    int first = builder->in_rectangle ? builder->rectangle_triggers : script->trigger_count;
    if (!apply_names(level, at, spec, error) ||
        (first == script->trigger_count && !add_triggers(script, at, spec, error)))
        return false;
    int of_things = 0;
    for (int i = first; i < script->trigger_count; i++) {
        Trigger *trigger = &script->triggers[i];
        trigger->low = (Point){min_int(trigger->low.x, at.x), min_int(trigger->low.y, at.y)};
        trigger->high = (Point){max_int(trigger->high.x, at.x), max_int(trigger->high.y, at.y)};
        of_things += trigger->of_things;
    }
    for (int i = level->thing_count - spec->thing_count; of_things && i < level->thing_count; i++) {
        level->things[i].first_trigger = (uint16_t)(script->trigger_count - of_things);
        level->things[i].trigger_count = (uint8_t)of_things;
    }
    return true;
}

// Sorts the records by their keys, and those with equal keys as they were.
typedef struct {
    uint64_t key;
    int index;
} Rank;

static int compare_ranks(const void *left, const void *right)
{
    const Rank *a = left;
    const Rank *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->index - b->index;
}

// Returns where each record has gone, for the caller to free; NULL if memory ran out.
static int *sort_records(const Level *level, void *records, int count, size_t size,
                         uint64_t (*key_of)(const Level *level, int index))
{
    Rank *ranks = calloc((size_t)count + 1, sizeof *ranks);
    char *copy = calloc((size_t)count + 1, size);
    int *moved = ranks && copy ? calloc((size_t)count + 1, sizeof *moved) : NULL;
    if (moved && count > 0) {
        for (int i = 0; i < count; i++)
            ranks[i] = (Rank){key_of(level, i), i};
        qsort(ranks, (size_t)count, sizeof *ranks, compare_ranks);
        memcpy(copy, records, (size_t)count * size);
        for (int i = 0; i < count; i++) {
            memcpy((char *)records + i * size, copy + ranks[i].index * size, size);
            moved[ranks[i].index] = i;
        }
    }
    free(ranks);
    free(copy);
    return moved;
}

static uint64_t key_of_trigger(const Level *level, int index)
{
    return (uint64_t)level->script.triggers[index].place.line;
}

static uint64_t key_of_thing(const Level *level, int index)
{
    const Thing *thing = &level->things[index];
    return (uint64_t)level_index(level, thing->tile) << 32 |
           (thing->trigger_count ? thing->first_trigger + 1U : 0);
}

static bool sort_triggers_and_things(Level *level)
{
    Script *script = &level->script;
    int *moved = sort_records(level, script->triggers, script->trigger_count, sizeof(Trigger),
                              key_of_trigger);
    if (!moved)
        return false;
    for (int i = 0; i < level->thing_count; i++)
        if (level->things[i].trigger_count)
            level->things[i].first_trigger = (uint16_t)moved[level->things[i].first_trigger];
    free(moved);
    moved = sort_records(level, level->things, level->thing_count, sizeof(Thing), key_of_thing);
    if (!moved)
        return false;
    for (int i = 0; i < script->label_count; i++)
        if (script->labels[i].of_thing)
            script->labels[i].index = moved[script->labels[i].index];
    free(moved);
    return true;
}

// Gives a word its number in a new list.
static bool renumber(int32_t *number, const WordList *from, WordList *to, WordMatch match)
{
    return !*number || (*number = word_list_add(to, from->words[*number - 1], match));
}

// Words that no tile came to use, as in an idle line of the legend, are dropped.
static bool renumber_words(Script *script)
{
    WordList names = script->names;
    WordList texts = script->texts;
    script->names = script->texts = (WordList){0};
    bool done = true;
    for (int i = 0; done && i < script->trigger_count; i++) {
        Trigger *trigger = &script->triggers[i];
        done = renumber(&trigger->all, &names, &script->names, MATCH_AS_TYPED) &&
               renumber(&trigger->target, &names, &script->names, MATCH_AS_TYPED) &&
               renumber(&trigger->text, &texts, &script->texts, MATCH_EXACTLY);
    }
    for (int i = 0; done && i < script->label_count; i++)
        done = renumber(&script->labels[i].name, &names, &script->names, MATCH_AS_TYPED);
    word_list_free(&names);
    word_list_free(&texts);
    return done;
}

static void sort_labels(Script *script)
{
    if (script->label_count == 0)
        return;
    qsort(script->labels, (size_t)script->label_count, sizeof(Label), label_compare);
    int kept = 1;
    for (int i = 1; i < script->label_count; i++)
        if (label_compare(&script->labels[i], &script->labels[kept - 1]) != 0)
            script->labels[kept++] = script->labels[i];
    script->label_count = kept;
}

static bool finish_tile(LevelBuilder *builder, int index, Error *error)
{
    Level *level = &builder->level;
    Tile *tile = &level->tiles[index];
    if (tile->barred && tile->kind != TILE_DOOR) {
        tile->barred = false;
        notes_warn(builder->notes, level_point(level, index), (TextPlace){0},
                   "only a door can be barred; write \"door barred\"");
    }
    return !tile->harm || builder->stated[index] & STATES_FLOOR ||
           level_texture(level, HARMFUL_FLOOR, &tile->floor, error);
}

bool script_finish(LevelBuilder *builder, Error *error)
{
    Level *level = &builder->level;
    Script *script = &level->script;
    free(script->clauses);
    script->clauses = NULL;
    script->clause_count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        if (!finish_tile(builder, i, error))
            return false;
    if (script->trigger_count + script->label_count == 0) {
        script_free(script);
        return true;
    }
    if (!sort_triggers_and_things(level) || !renumber_words(script))
        return error_no_memory(error);
    sort_labels(script);
    return level_script_fits(level, error);
}
