#include "formats/text/legend.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

// Maps rely on these for ever: add to them, but never change one. Enemies and items have theirs in
// their definitions.
static const char *const builtins[128] = {
    ['.'] = "floor",
    [','] = "sky",
    ['#'] = "wall",
    ['%'] = "wall wood",
    ['H'] = "wall steel",
    ['R'] = "wall brick",
    ['S'] = "pushwall",
    ['Z'] = "cracked",
    ['|'] = "grate",
    ['-'] = "grate",
    ['D'] = "door",
    ['L'] = "door gold",
    ['Q'] = "door silver",
    ['E'] = "door lift",
    ['X'] = "exit",
    ['Y'] = "secret-exit",
    ['V'] = "victory",

    ['>'] = "start east",
    ['^'] = "start north",
    ['<'] = "start west",
    ['v'] = "start south",
    ['@'] = "start",

    ['6'] = "turn east", // as on a number pad
    ['9'] = "turn north-east",
    ['8'] = "turn north",
    ['7'] = "turn north-west",
    ['4'] = "turn west",
    ['1'] = "turn south-west",
    ['2'] = "turn south",
    ['3'] = "turn south-east",
};

static bool find_letter(Name *out, const Content *content, DefType type, int letter)
{
    for (int kind = 0; kind < content_count(content, type); kind++) {
        const Definition *definition = content_definition(content, type, kind);
        bool patrols = type == DEF_ENEMY && actor_def(content, kind)->patrol_letter == letter;
        if (definition->letter == letter || patrols) {
            text_format(out->text, sizeof out->text, "%s%s", definition->name,
                        patrols ? " patrol" : "");
            return true;
        }
    }
    return false;
}

Name legend_builtin(const Content *content, uint32_t character)
{
    Name phrase = {{0}};
    if (character && (find_letter(&phrase, content, DEF_ENEMY, (int)character) ||
                      find_letter(&phrase, content, DEF_ITEM, (int)character)))
        return phrase;
    return character < (uint32_t)COUNT_OF(builtins) && builtins[character]
               ? name_of(builtins[character])
               : phrase;
}

const LegendEntry *legend_find(const Legend *legend, uint32_t character)
{
    int slot = character < legend->slot_count ? legend->slots[character] : 0;
    return slot ? &legend->entries[slot - 1] : NULL;
}

bool legend_add(Legend *legend, LegendEntry entry, Error *error)
{
    if (entry.character >= legend->slot_count) {
        uint32_t count = 2 * entry.character + 128;
        int *slots = realloc(legend->slots, count * sizeof *slots);
        if (!slots)
            return error_no_memory(error);
        memset(slots + legend->slot_count, 0, (count - legend->slot_count) * sizeof *slots);
        legend->slots = slots;
        legend->slot_count = count;
    }
    LegendEntry *entries = array_grow(legend->entries, legend->count, sizeof *entries);
    if (!entries)
        return error_no_memory(error);
    legend->entries = entries;
    entry.hidden = legend->slots[entry.character];
    entries[legend->count++] = entry;
    legend->slots[entry.character] = legend->count;
    return true;
}

void legend_leave_layer(Legend *legend, int layer)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->entries[i].layer == layer)
            legend->slots[legend->entries[i].character] = legend->entries[i].hidden;
}

void legend_free(Legend *legend)
{
    free(legend->entries);
    free(legend->slots);
    *legend = (Legend){0};
}
