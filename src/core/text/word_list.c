#include "core/text/word_list.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/text/spelling.h"

static int *slot_for(const WordList *list, const char *word, WordMatch match)
{
    bool exactly = match == MATCH_EXACTLY;
    for (uint64_t hash = exactly ? hash_bytes(bytes_of_text(word)) : word_hash(word);; hash++) {
        int *slot = &list->slots[hash & (uint64_t)(list->slot_count - 1)];
        if (*slot == 0 || (exactly ? strcmp(word, list->words[*slot - 1]) == 0
                                   : word_is(word, list->words[*slot - 1])))
            return slot;
    }
}

static bool make_room(WordList *list, WordMatch match)
{
    if (2 * list->count < list->slot_count)
        return true;
    int slot_count = max_int(64, 2 * list->slot_count);
    int *slots = calloc((size_t)slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(list->slots);
    list->slots = slots;
    list->slot_count = slot_count;
    for (int i = 0; i < list->count; i++)
        *slot_for(list, list->words[i], match) = i + 1;
    return true;
}

int word_list_add(WordList *list, const char *word, WordMatch match)
{
    if (!make_room(list, match))
        return 0;
    int *slot = slot_for(list, word, match);
    if (*slot == 0) {
        char **words = array_grow(list->words, list->count, sizeof *words);
        if (!words)
            return 0;
        list->words = words;
        if (!(words[list->count] = strdup(word)))
            return 0;
        *slot = ++list->count;
    }
    return *slot;
}

int word_list_find(const WordList *list, const char *word, WordMatch match)
{
    return list->count > 0 ? *slot_for(list, word, match) : 0;
}

void word_list_free(WordList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->words[i]);
    free(list->words);
    free(list->slots);
    *list = (WordList){0};
}
