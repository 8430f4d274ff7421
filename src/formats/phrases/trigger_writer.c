#include "formats/phrases/trigger_writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "level/tile_spec.h"

static int compare_holders(const Label *a, const Label *b)
{
    return a->of_thing != b->of_thing ? a->of_thing - b->of_thing : a->index - b->index;
}

static int compare_by_holder(const void *left, const void *right)
{
    int order = compare_holders(left, right);
    return order ? order : label_compare(left, right);
}

bool holder_index_make(HolderIndex *out, const Level *level)
{
    size_t count = (size_t)level->script.label_count;
    *out = (HolderIndex){level, calloc(count + 1, sizeof(Label))};
    if (out->labels && count > 0) {
        memcpy(out->labels, level->script.labels, count * sizeof(Label));
        qsort(out->labels, count, sizeof(Label), compare_by_holder);
    }
    return out->labels != NULL;
}

void holder_index_free(HolderIndex *index)
{
    free(index->labels);
    *index = (HolderIndex){0};
}

Labels names_of(const HolderIndex *index, bool of_thing, int number)
{
    const Label sought = {.of_thing = of_thing, .index = number};
    const Label *end = END_OF(index->labels, index->level->script.label_count);
    Labels found = {index->labels, end};
    while (found.first < found.end) {
        const Label *middle = found.first + (found.end - found.first) / 2;
        if (compare_holders(middle, &sought) < 0)
            found.first = middle + 1;
        else
            found.end = middle;
    }
    while (found.end < end && compare_holders(found.end, &sought) == 0)
        found.end++;
    return found;
}

// In quotes if it could be taken for any other word of a trigger.
static void add_word(Buffer *out, const char *word, bool is_keyword)
{
    static const char *const keywords[] = {"after", "every", "each", "every-time", "each-time",
                                           "when",  "named", "to",   "none"};
    buffer_u8(out, ' ');
    phrase_write_asset(out, word,
                       is_keyword || strncmp(word, "//", 2) == 0 ||
                           word_find(word, keywords, COUNT_OF(keywords)) >= 0);
}

void phrase_of_names(Buffer *out, const Script *script, Labels names)
{
    for (const Label *label = names.first; label != names.end; label++) {
        buffer_print(out, "%snamed", out->size > 0 ? ", " : "");
        add_word(out, script_name(script, label->name), false);
    }
}

void words_of_event(Buffer *out, const Script *script, const Trigger *trigger)
{
    if (trigger->all) {
        buffer_print(out, "all");
        add_word(out, script_name(script, trigger->all), false);
        buffer_u8(out, ' ');
    }
    if (trigger->stage) {
        buffer_print(out, "stage %d", trigger->stage);
        return;
    }
    buffer_print(out, "%s", trigger_event_names[trigger->event]);
    if (trigger->event == WHEN_HURT)
        buffer_print(out, " below %d%%", trigger->percent);
}

void words_of_target(Buffer *out, const Script *script, const Trigger *trigger)
{
    const char *text = script_text(script, trigger->text);
    if (action_takes_name(trigger->action)) {
        add_word(out, script_name(script, trigger->target), false);
    } else if (trigger->action == DO_SAY) {
        buffer_u8(out, ' ');
        phrase_write_quoted(out, text);
    } else if (*text) {
        add_word(out, text, trigger->action == DO_END && !text[strspn(text, "+-0123456789")]);
    } else if (trigger->action == DO_MUSIC || trigger->next_level == LEVEL_NEXT_NONE) {
        buffer_print(out, " none");
    } else if (trigger->next_level) {
        buffer_print(out, " %d", trigger->next_level);
    }
}

// A hundredth of a second is less than a tic, so two decimals give the same delay back.
void words_of_ending(Buffer *out, const Trigger *trigger)
{
    if (trigger->delay_tics)
        buffer_print(out, " after %g second%s",
                     round(100.0 * trigger->delay_tics / TICS_PER_SECOND) / 100,
                     trigger->delay_tics == TICS_PER_SECOND ? "" : "s");
    if (trigger->every_time && trigger->action != DO_TELEPORT)
        buffer_print(out, " every time");
}

void phrase_of_trigger(Buffer *out, const Script *script, const Trigger *trigger)
{
    buffer_print(out, "%swhen ", out->size > 0 ? ", " : "");
    words_of_event(out, script, trigger);
    buffer_print(out, " %s", trigger_action_name(trigger));
    words_of_target(out, script, trigger);
    words_of_ending(out, trigger);
}

// Things in a rectangle that face different ways were left to work that out.
static void gather_things(ScriptPlace *place, const Level *level, const int *next, int first)
{
    static_assert(COUNT_OF(place->things) == SPEC_MAX_THINGS, "a phrase holds as many");
    for (int i = first, seen = 0; i >= 0; i = next[i], seen++) {
        const Thing *thing = &level->things[i];
        if (point_equals(thing->tile, level->things[first].tile) && seen < SPEC_MAX_THINGS)
            place->things[place->thing_count++] = *thing;
        else if (place->things[seen % place->thing_count].direction != thing->direction)
            place->things[seen % place->thing_count].direction = DIRECTION_UNSTATED;
    }
}

static bool shares_line(const Trigger *first, const Trigger *other)
{
    return !other->of_things && point_equals(first->low, other->low) &&
           point_equals(first->high, other->high) && other - first < PHRASE_MAX_TRIGGERS;
}

// `first` has, by trigger, the first thing whose triggers begin there, and `next` the thing after.
static void visit_triggers(const HolderIndex *index, const int *first, const int *next,
                           void (*visit)(void *, const ScriptPlace *), void *context)
{
    const Level *level = index->level;
    const Script *script = &level->script;
    for (int i = 0; i < script->trigger_count;) {
        const Trigger *trigger = &script->triggers[i];
        ScriptPlace place = {trigger->low, trigger->high, trigger, .trigger_count = 1};
        if (first[i] >= 0) {
            place.trigger_count = level->things[first[i]].trigger_count;
            place.names = names_of(index, true, first[i]);
            gather_things(&place, level, next, first[i]);
        }
        while (first[i] < 0 && i + place.trigger_count < script->trigger_count &&
               shares_line(trigger, trigger + place.trigger_count))
            place.trigger_count++;
        visit(context, &place);
        i += place.trigger_count;
    }
}

// How many labels from this one on have its name, and tiles side by side in one row.
static int run_length(const Level *level, const Label *label, const Label *end)
{
    int length = 1;
    while (label + length < end && label[length].name == label->name && !label[length].of_thing &&
           label[length].index == label->index + length && label[length].index % level->width)
        length++;
    return length;
}

static void visit_named_tiles(const Level *level, void (*visit)(void *, const ScriptPlace *),
                              void *context)
{
    const Label *end = END_OF(level->script.labels, level->script.label_count);
    for (const Label *label = level->script.labels; label < end;) {
        if (label->of_thing) {
            label++;
            continue;
        }
        int width = run_length(level, label, end);
        int rows = 1;
        for (const Label *below = label + width;
             below < end && below->name == label->name && !below->of_thing &&
             below->index == label->index + rows * level->width &&
             run_length(level, below, end) == width;
             below += width)
            rows++;
        Point low = level_point(level, label->index);
        visit(context, &(ScriptPlace){low, point_add(low, (Point){width - 1, rows - 1}),
                                      .names = {label, label + 1}});
        label += rows * width;
    }
}

bool script_visit_places(const HolderIndex *index, void (*visit)(void *, const ScriptPlace *),
                         void *context)
{
    const Level *level = index->level;
    int *first = calloc((size_t)level->script.trigger_count + 1, sizeof *first);
    int *next = calloc((size_t)level->thing_count + 1, sizeof *next);
    bool done = first && next;
    for (int i = 0; done && i < level->script.trigger_count; i++)
        first[i] = -1;
    for (int i = level->thing_count - 1; done && i >= 0; i--) {
        if (level->things[i].trigger_count) {
            next[i] = first[level->things[i].first_trigger];
            first[level->things[i].first_trigger] = i;
        }
    }
    if (done)
        visit_triggers(index, first, next, visit, context);
    if (done && level->script.label_count > 0)
        visit_named_tiles(level, visit, context);
    free(first);
    free(next);
    return done;
}
