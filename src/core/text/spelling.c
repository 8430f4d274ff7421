#include "core/text/spelling.h"

#include <string.h>

#include "core/bytes.h"
#include "core/hash.h"

enum { LONGEST_WORD = 96, MOST_WORDS_LISTED = 12 };

// The next character that counts, in lower case.
static char next_letter(const char **cursor)
{
    static const char en_dash[] = "\u2013";
    for (;; ++*cursor) {
        if (**cursor == en_dash[0] && strncmp(*cursor, en_dash, strlen(en_dash)) == 0)
            *cursor += strlen(en_dash) - 1;
        else if (**cursor != '-' && **cursor != '_' && **cursor != ' ')
            break;
    }
    char c = **cursor;
    *cursor += c != '\0';
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

bool word_is(const char *typed, const char *word)
{
    for (;;) {
        char letter = next_letter(&typed);
        if (letter != next_letter(&word))
            return false;
        if (letter == '\0')
            return true;
    }
}

uint32_t word_hash(const char *typed)
{
    uint64_t hash = 0;
    for (char letter; (letter = next_letter(&typed));)
        hash = hash * 257 + (uint8_t)letter;
    return (uint32_t)hash_mix(hash);
}

int word_find(const char *typed, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (words[i] && word_is(typed, words[i]))
            return i;
    return -1;
}

static int letters_of(char out[LONGEST_WORD], const char *word)
{
    int length = 0;
    while (length < LONGEST_WORD && (out[length] = next_letter(&word)))
        length++;
    return length;
}

// Letters added, dropped, changed, or swapped with a neighbour.
static int edit_distance(const char *typed, const char *word)
{
    char a[LONGEST_WORD];
    char b[LONGEST_WORD];
    int a_length = letters_of(a, typed);
    int b_length = letters_of(b, word);
    uint8_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int least = i + j;
            if (i > 0 && j > 0)
                least = min_int(min_int(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = min_int(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = (uint8_t)least;
        }
    }
    return edits[a_length][b_length];
}

void spelling_offer(Spelling *spelling, const char *word)
{
    int edits = edit_distance(spelling->typed, word);
    if (!spelling->nearest || edits < spelling->edits) {
        spelling->nearest = word;
        spelling->edits = edits;
    }
}

void spelling_offer_all(Spelling *spelling, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (words[i])
            spelling_offer(spelling, words[i]);
}

bool spelling_is_slip(const Spelling *spelling)
{
    return spelling->nearest && spelling->edits <= 1 + (strlen(spelling->typed) >= 6);
}

bool spelling_refuse(const Spelling *spelling, const char *what, Error *error)
{
    if (spelling_is_slip(spelling))
        return error_set(error, "\"%s\" is not %s; did you mean \"%s\"?", spelling->typed, what,
                         spelling->nearest);
    return error_set(error, "\"%s\" is not %s; the nearest is \"%s\"", spelling->typed, what,
                     spelling->nearest ? spelling->nearest : "");
}

bool word_choose(int *out, const char *typed, const char *const *words, int count, const char *what,
                 Error *error)
{
    *out = word_find(typed, words, count);
    if (*out >= 0)
        return true;
    Spelling spelling = {.typed = typed};
    spelling_offer_all(&spelling, words, count);
    if (spelling_is_slip(&spelling) || count > MOST_WORDS_LISTED) {
        spelling_refuse(&spelling, what, error);
        return false;
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        if (words[i])
            buffer_print(&list, "%s\"%s\"", list.size ? ", " : "", words[i]);
    error_format(error, "\"%s\" is not %s; use one of: %s", typed, what,
                 list.data ? (const char *)list.data : "");
    buffer_free(&list);
    return false;
}
