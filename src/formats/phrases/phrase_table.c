#include "formats/phrases/phrase_table.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "core/bytes.h"

static int *slot_for(const PhraseTable *table, const char *phrase)
{
    for (uLong hash = crc32(0, (const Bytef *)phrase, (uInt)strlen(phrase));; hash++) {
        int *slot = &table->slots[hash & (uLong)(table->slot_count - 1)];
        if (*slot == 0 || strcmp(table->phrases[*slot - 1], phrase) == 0)
            return slot;
    }
}

static bool make_room(PhraseTable *table)
{
    if (2 * table->count < table->slot_count)
        return true;
    int slot_count = max_int(64, 2 * table->slot_count);
    int *slots = calloc((size_t)slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (int i = 0; i < table->count; i++)
        *slot_for(table, table->phrases[i]) = i + 1;
    return true;
}

int phrase_table_add(PhraseTable *table, const char *phrase)
{
    if (!make_room(table))
        return -1;
    int *slot = slot_for(table, phrase);
    if (*slot == 0) {
        char **phrases = array_grow(table->phrases, table->count, sizeof *phrases);
        if (!phrases)
            return -1;
        table->phrases = phrases;
        if (!(phrases[table->count] = strdup(phrase)))
            return -1;
        *slot = ++table->count;
    }
    return *slot - 1;
}

int phrase_table_find(const PhraseTable *table, const char *phrase)
{
    return table->count > 0 ? *slot_for(table, phrase) - 1 : -1;
}

void phrase_table_free(PhraseTable *table)
{
    for (int i = 0; i < table->count; i++)
        free(table->phrases[i]);
    free(table->phrases);
    free(table->slots);
    *table = (PhraseTable){0};
}
