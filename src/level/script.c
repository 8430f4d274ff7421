#include "level/script.h"

#include <stdlib.h>

#include "core/bytes.h"

const char *const trigger_event_names[WHEN_COUNT] = {
    [WHEN_USED] = "used",       [WHEN_TAKEN] = "taken", [WHEN_KILLED] = "killed",
    [WHEN_ENTERED] = "entered", [WHEN_HURT] = "hurt",   [WHEN_STARTED] = "started",
};

const char *const trigger_action_names[DO_COUNT] = {
    [DO_OPEN] = "open",       [DO_CLOSE] = "close",       [DO_SPAWN] = "spawn",
    [DO_REMOVE] = "remove",   [DO_WAKE] = "wake",         [DO_TELEPORT] = "teleport",
    [DO_TURN_ON] = "turn-on", [DO_TURN_OFF] = "turn-off", [DO_TOGGLE] = "toggle",
    [DO_SAY] = "say",         [DO_SOUND] = "sound",       [DO_MUSIC] = "music",
    [DO_END] = "end",
};

void script_free(Script *script)
{
    free(script->triggers);
    free(script->labels);
    free(script->clauses);
    word_list_free(&script->names);
    word_list_free(&script->texts);
    *script = (Script){0};
}

bool script_add_name(Script *script, const char *name, int32_t *out, Error *error)
{
    *out = word_list_add(&script->names, name, MATCH_AS_TYPED);
    if (*out > SCRIPT_MAX_NAMES)
        return error_set(error, "the level has more names than the limit of %d", SCRIPT_MAX_NAMES);
    return *out || error_no_memory(error);
}

bool script_add_text(Script *script, const char *text, int32_t *out, Error *error)
{
    *out = word_list_add(&script->texts, text, MATCH_EXACTLY);
    if (*out > SCRIPT_MAX_TRIGGERS)
        return error_set(error, "the level has more triggers than the limit of %d",
                         SCRIPT_MAX_TRIGGERS);
    return *out || error_no_memory(error);
}

bool script_add_label(Script *script, Label label, Error *error)
{
    if (script->label_count == SCRIPT_MAX_LABELS)
        return error_set(error, "the names together cover more tiles than the limit of %d",
                         SCRIPT_MAX_LABELS);
    Label *labels = array_grow(script->labels, script->label_count, sizeof *labels);
    if (!labels)
        return error_no_memory(error);
    script->labels = labels;
    labels[script->label_count++] = label;
    return true;
}

const char *script_name(const Script *script, int32_t name)
{
    return name ? script->names.words[name - 1] : "";
}

const char *script_text(const Script *script, int32_t text)
{
    return text ? script->texts.words[text - 1] : "";
}

static int first_label_from(const Script *script, int32_t name)
{
    int low = 0;
    for (int high = script->label_count; low < high;) {
        int middle = (low + high) / 2;
        if (script->labels[middle].name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Labels script_labels(const Script *script, int32_t name)
{
    if (script->label_count == 0)
        return (Labels){0};
    return (Labels){script->labels + first_label_from(script, name),
                    script->labels + first_label_from(script, name + 1)};
}

int32_t script_last_used_name(const Script *script)
{
    int32_t last = 0;
    for (int i = 0; i < script->trigger_count; i++)
        last = max_int(last, max_int(script->triggers[i].all, script->triggers[i].target));
    return last;
}

int label_compare(const void *left, const void *right)
{
    const Label *a = left;
    const Label *b = right;
    if (a->name != b->name)
        return a->name - b->name;
    return a->of_thing != b->of_thing ? a->of_thing - b->of_thing : a->index - b->index;
}
