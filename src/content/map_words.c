#include "content/map_words.h"

#include <stdlib.h>

#include "content/builder.h"

enum { LETTER_COUNT = 0x110000 };

static const DefType placed_types[] = {DEF_ENEMY, DEF_ITEM};

static bool is_unused_by(const Content *content, DefType type, const char *name, Error *error)
{
    return content_find(content, type, name) == NO_KIND ||
           error_set(error, "\"%s\" is a kind of %s already; choose another name", name,
                     def_type_names[type]);
}

static bool is_unreserved(const ContentSource *source, const char *name, Error *error)
{
    return !source->is_reserved || !source->is_reserved(name) ||
           error_set(error, "\"%s\" has a meaning in maps already; choose another name", name);
}

bool map_word_is_free(const Content *content, DefType type, const char *name,
                      const ContentSource *source, Error *error)
{
    // A weapon shares its name with its pickup, but must not make one of an item of ours.
    bool is_free = true;
    if (type == DEF_ENEMY)
        is_free = is_unused_by(content, DEF_ITEM, name, error) &&
                  is_unused_by(content, DEF_WEAPON, name, error);
    else if (type == DEF_ITEM || type == DEF_WEAPON)
        is_free = is_unused_by(content, DEF_ENEMY, name, error) &&
                  is_unused_by(content_base(), DEF_ITEM, name, error);
    else if (type != DEF_LOCK)
        return true;
    return is_free && is_unreserved(source, name, error);
}

static bool check_other_names(const Content *content, const Definition *definition,
                              const ContentSource *source, Error *error)
{
    char name[DEFINITION_NAME_SIZE];
    for (const char *names = definition->other_names; other_name_next(name, &names);)
        if (!is_unreserved(source, name, error) || !is_unused_by(content, DEF_ENEMY, name, error) ||
            !is_unused_by(content, DEF_ITEM, name, error))
            return false;
    return true;
}

typedef struct {
    const int *value; // in the definition that was given the letter
    int line;
} Claim;

typedef struct {
    Content *content;
    Claim *claims; // by letter; NULL until one is given
    Error *error;
} Letters;

static bool claim_letter(Letters *letters, const Entry *entry, const int *letter)
{
    if (!letters->claims && !(letters->claims = calloc(LETTER_COUNT, sizeof *letters->claims)))
        return error_no_memory(letters->error);
    Claim *claim = &letters->claims[*letter];
    if (*letter && claim->value)
        return error_set(letters->error, "this letter was given on line %d already", claim->line);
    *claim = (Claim){letter, entry->line.number};
    return true;
}

static void give_up_letter(const Letters *letters, int *letter)
{
    const int *owner = letters->claims[*letter].value;
    if (owner && owner != letter)
        *letter = 0;
}

static void give_up_letters(const Letters *letters)
{
    for (int i = 0; letters->claims && i < COUNT_OF(placed_types); i++) {
        for (int kind = 0; kind < content_count(letters->content, placed_types[i]); kind++) {
            Definition *definition = content_edit(letters->content, placed_types[i], kind);
            give_up_letter(letters, &definition->letter);
            if (placed_types[i] == DEF_ENEMY)
                give_up_letter(letters, &((ActorDef *)definition)->patrol_letter);
        }
    }
}

static bool check_paragraph(Letters *letters, const Paragraph *paragraph,
                            const ContentSource *source, TextPlace *fault)
{
    const Content *content = letters->content;
    const Definition *definition = content_definition(
        content, paragraph->type, content_find(content, paragraph->type, paragraph->name));
    for (int i = 0; i < paragraph->entry_count; i++) {
        const Entry *entry = &paragraph->entries[i];
        const Key *key = entry->key;
        if ((key->type == VALUE_NAMES &&
             !check_other_names(content, definition, source, letters->error)) ||
            (key->type == VALUE_LETTER &&
             !claim_letter(letters, entry, key_value(key, definition)))) {
            *fault = entry_place(entry, entry->line.value);
            return false;
        }
    }
    return true;
}

bool map_words_settle(Content *content, const Paragraphs *paragraphs, const ContentSource *source,
                      TextPlace *fault, Error *error)
{
    Letters letters = {content, .error = error};
    bool done = true;
    for (int i = 0; done && !source->is_stored && i < paragraphs->count; i++)
        done = check_paragraph(&letters, &paragraphs->list[i], source, fault);
    give_up_letters(&letters);
    free(letters.claims);
    return done && content_index_other_names(content, error);
}
