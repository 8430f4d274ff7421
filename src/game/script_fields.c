#include "game/script_fields.h"

#include <stdlib.h>
#include <string.h>

#include "core/fields.h"
#include "core/text/text.h"
#include "formats/level_set.h"

#include "content/soundness.h"

enum { LAST_TILE = LEVEL_MAX_SIDE - 1 };

static const Field trigger_fields[] = {
    RANGE_FIELD(Trigger, low.x, 0, LAST_TILE),
    RANGE_FIELD(Trigger, low.y, 0, LAST_TILE),
    RANGE_FIELD(Trigger, high.x, 0, LAST_TILE),
    RANGE_FIELD(Trigger, high.y, 0, LAST_TILE),
    FLAG_FIELD(Trigger, of_things),
    RANGE_FIELD(Trigger, event, 0, WHEN_COUNT - 1),
    RANGE_FIELD(Trigger, percent, 0, 100),
    RANGE_FIELD(Trigger, action, 0, DO_COUNT - 1),
    RANGE_FIELD(Trigger, stage, 0, MOST_FORMS),
    FLAG_FIELD(Trigger, stuns),
    FLAG_FIELD(Trigger, every_time),
    RANGE_FIELD(Trigger, all, 0, SCRIPT_MAX_NAMES),
    RANGE_FIELD(Trigger, target, 0, SCRIPT_MAX_NAMES),
    COSMETIC_FIELD(Trigger, text, 0, SCRIPT_MAX_TRIGGERS),
    RANGE_FIELD(Trigger, next_level, LEVEL_NEXT_NONE, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Trigger, delay_tics, 0, MOST_DELAY_TICS),
};

static const Field label_fields[] = {
    RANGE_FIELD(Label, name, 1, SCRIPT_MAX_NAMES),
    FLAG_FIELD(Label, of_thing),
    RANGE_FIELD(Label, index, 0, LEVEL_MAX_SIDE *LEVEL_MAX_SIDE - 1),
};

static const Layout trigger_layout = LAYOUT("trigger", Trigger, trigger_fields);
static const Layout label_layout = LAYOUT("label", Label, label_fields);

// One to a line.
static void write_words(Buffer *out, const char *name, const WordList *list)
{
    Buffer text = {0};
    for (int i = 0; i < list->count; i++)
        buffer_print(&text, "%s\n", list->words[i]);
    tables_write_text(out, name, buffer_bytes(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

void script_pack(Buffer *out, const Script *script)
{
    table_write(out, &trigger_layout, script->triggers, script->trigger_count);
    table_write(out, &label_layout, script->labels, script->label_count);
    write_words(out, "names", &script->names);
    write_words(out, "texts", &script->texts);
}

static bool read_words(Script *script, Bytes text, size_t size,
                       bool (*add)(Script *, const char *, int32_t *, Error *), Error *error)
{
    for (size_t at = 0, count = 1; at < text.size; count++) {
        const uint8_t *end = memchr(text.data + at, '\n', text.size - at);
        size_t length = end ? (size_t)(end - text.data) - at : size;
        char word[SCRIPT_TEXT_SIZE] = "";
        int32_t number = 0;
        if (length >= size)
            return error_set(error, "a trigger's name or text is too long, or cut short");
        memcpy(word, text.data + at, length);
        text_make_printable(word);
        if (!add(script, word, &number, error))
            return false;
        if ((size_t)number != count)
            return error_set(error, "a trigger's name or text is given twice");
        at += length + 1;
    }
    return true;
}

static bool trigger_is_sound(const Level *level, const Trigger *trigger)
{
    const Script *script = &level->script;
    return level_contains(level, trigger->high) && trigger->low.x <= trigger->high.x &&
           trigger->low.y <= trigger->high.y && trigger->text <= script->texts.count &&
           max_int(trigger->all, trigger->target) <= script->names.count &&
           (!trigger->all || trigger->event < WHEN_ALL_COUNT) &&
           action_takes_name(trigger->action) == (trigger->target != 0);
}

static bool check_references(const Level *level, Error *error)
{
    const Script *script = &level->script;
    for (int i = 0; i < script->trigger_count; i++)
        if (!trigger_is_sound(level, &script->triggers[i]))
            return error_set(error, "trigger %d is outside the level, or its words are amiss", i);
    for (int i = 0; i < script->label_count; i++) {
        const Label *label = &script->labels[i];
        if (label->name > script->names.count || (i > 0 && label_compare(label - 1, label) >= 0) ||
            label->index >= (label->of_thing ? level->thing_count : level->width * level->height))
            return error_set(error, "label %d is out of order, or names nothing", i);
    }
    for (int i = 0; i < level->thing_count; i++)
        if (level->things[i].first_trigger + level->things[i].trigger_count > script->trigger_count)
            return error_set(error, "thing %d: there is no such trigger", i);
    return level_script_fits(level, error);
}

bool script_unpack(Level *level, Bytes tables, Error *error)
{
    Script *script = &level->script;
    script->triggers =
        table_read_new(&script->trigger_count, tables, &trigger_layout, SCRIPT_MAX_TRIGGERS, error);
    if (!script->triggers)
        return false;
    script->labels =
        table_read_new(&script->label_count, tables, &label_layout, SCRIPT_MAX_LABELS, error);
    return script->labels &&
           read_words(script, tables_find_text(tables, "names"), NAME_SIZE, script_add_name,
                      error) &&
           read_words(script, tables_find_text(tables, "texts"), SCRIPT_TEXT_SIZE, script_add_text,
                      error) &&
           check_references(level, error);
}

void script_write_rule_fields(Buffer *out, const Script *script)
{
    Labels last = script_labels(script, script_last_used_name(script));
    table_write_rule_fields(out, &trigger_layout, script->triggers, script->trigger_count);
    table_write_rule_fields(out, &label_layout, script->labels,
                            last.end ? (int)(last.end - script->labels) : 0);
}

// A name stands for what has it, and a trigger of things for those things.
static void hash_holders(uint64_t *by_name, uint64_t *by_trigger, const Level *level,
                         int difficulty, uint64_t (*hash_thing)(const Content *, Thing))
{
    const Script *script = &level->script;
    for (int i = 0; i < script->label_count; i++) {
        const Label *label = &script->labels[i];
        if (!label->of_thing)
            by_name[label->name] += hash_mix((uint64_t)label->index + 1);
        else if (thing_appears(&level->things[label->index], difficulty))
            by_name[label->name] += hash_thing(level->content, level->things[label->index]) | 1;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        uint64_t own = thing->trigger_count ? hash_thing(level->content, *thing) | 1 : 0;
        for (int nth = 0; nth < thing->trigger_count && thing_appears(thing, difficulty); nth++)
            by_trigger[thing->first_trigger + nth] += own;
    }
}

uint64_t script_course_hash(const Level *level, int difficulty,
                            uint64_t (*hash_thing)(const Content *, Thing))
{
    const Script *script = &level->script;
    size_t names = (size_t)script->names.count + 1;
    uint64_t *by_name = calloc(names + (size_t)script->trigger_count, sizeof *by_name);
    if (!by_name)
        return 0;
    uint64_t *by_trigger = by_name + names;
    hash_holders(by_name, by_trigger, level, difficulty, hash_thing);
    uint64_t hash = 0;
    for (int i = 0; i < script->trigger_count; i++) {
        Trigger row = script->triggers[i];
        if (action_is_cosmetic(row.action) || (row.of_things && !by_trigger[i]))
            continue;
        hash =
            hash_mix(hash_mix(hash + by_name[row.all] + 1) + by_name[row.target]) + by_trigger[i];
        row.all = row.all != 0;
        row.target = row.next_level = 0;
        hash = hash_mix(hash) + table_hash(&trigger_layout, &row, 1, INT32_MAX);
    }
    free(by_name);
    return hash;
}
