#include "formats/text/phrase_doubts.h"

#include <string.h>

#include "core/text/phrase.h"
#include "core/text/spelling.h"

// A structure's picture may have any name, so these cannot be given a meaning.
static const struct {
    const char *noun, *word, *meant;
} false_pictures[] = {
    {"door", "locked", "door gold"},   {"door", "secret", "pushwall"},
    {"door", "elevator", "door lift"}, {"wall", "secret", "pushwall"},
    {"exit", "secret", "secret-exit"},
};

static bool is_hex_word(const char *text, size_t length)
{
    return strspn(text, "0123456789abcdefABCDEF") == length && strchr(" \t,;", text[length]);
}

static bool is_slip_for(const char *typed, const char *word)
{
    Spelling spelling = {.typed = typed};
    spelling_offer(&spelling, word);
    return spelling.edits == 1;
}

static void note_word(const Line *line, const Phrase *phrase, const char *before, LevelNotes *notes)
{
    const char *word = phrase->word;
    if (phrase->quoted) {
        if (phrase->unclosed)
            notes_warn(notes, NO_TILE, line_place(line, phrase->start),
                       "this quotation mark is never closed, so the text takes the rest of line %d",
                       line->number);
        return;
    }
    if (word[0] == '#' && is_hex_word(word + 1, 8))
        notes_warn(notes, NO_TILE, line_place(line, phrase->start),
                   "%s is read as #%s, as if its opacity came first; write six digits", word,
                   word + 3);
    if (word_is(before, "door") && is_slip_for(word, "barred"))
        notes_warn(notes, NO_TILE, line_place(line, phrase->start),
                   "\"%s\" is taken for a picture's name; did you mean \"barred\"? If not, put it "
                   "in quotes",
                   word);
    for (int i = 0; i < COUNT_OF(false_pictures); i++)
        if (word_is(word, false_pictures[i].word) && word_is(before, false_pictures[i].noun))
            notes_warn(notes, NO_TILE, line_place(line, phrase->start),
                       "\"%s\" is taken for a picture's name; did you mean \"%s\"? If not, put it "
                       "in quotes",
                       word, false_pictures[i].meant);
}

void phrase_note_doubts(const Line *line, LevelNotes *notes)
{
    Phrase before = phrase_of("");
    Phrase phrase = phrase_of(line->value);
    for (; !phrase.ended; phrase_advance(&phrase)) {
        note_word(line, &phrase, before.word, notes);
        before = phrase;
    }
    if (strncmp(phrase.start, "# ", 2) == 0 && is_hex_word(phrase.start + 2, 6))
        notes_warn(notes, NO_TILE, line_place(line, phrase.start),
                   "\"%.8s\" is a comment; for a colour, take out the space", phrase.start);
}
