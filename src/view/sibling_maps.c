#include "view/sibling_maps.h"

#include <string.h>

#include "content/keys.h"
#include "content/paragraphs.h"
#include "core/text/phrase.h"
#include "core/text/plain_text.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "formats/text/reader.h"

static void add_words(Listing *words, const Paragraphs *paragraphs, const Content *content)
{
    for (int i = 0; i < paragraphs->count; i++) {
        const Paragraph *paragraph = &paragraphs->list[i];
        if (content_find(content, paragraph->type, paragraph->name) == NO_KIND)
            names_add(words, paragraph->name);
        for (int line = 0; line < paragraph->entry_count; line++) {
            const Entry *entry = &paragraph->entries[line];
            Phrase value = phrase_of(entry->line.value);
            Name file = name_of_file(value.word);
            if (entry->key->type == VALUE_ASSET && file.text[0])
                names_add(words, file.text);
        }
    }
}

// Triggers are found by their word, so that one search serves every format. Between that and the
// name, a Tiled map may have the words of its own syntax.
static void add_sounds(Listing *words, const char *text)
{
    static const char *const syntax[] = {"quot", "type", "string", "value"};
    static const char marks[] = " \t\r\n\"\\&;:,=<>{}";
    bool follows = false;
    for (const char *at = text + strspn(text, marks); *at; at += strspn(at, marks)) {
        size_t length = strcspn(at, marks);
        char word[NAME_SIZE] = "";
        memcpy(word, at, length < sizeof word ? length : 0);
        at += length;
        if (word_find(word, syntax, COUNT_OF(syntax)) >= 0)
            continue;
        if (follows && word[0])
            names_add(words, name_of_file(word).text);
        follows = word_is(word, "sound");
    }
}

// A map that cannot be read has its own error when it is checked.
static void read_map(Listing *words, const char *path, const Content *content)
{
    Buffer file = {0};
    Buffer text = {0};
    Paragraphs paragraphs = {0};
    TextPlace fault;
    Error ignored;
    bool is_read = tree_read(&file, path, &ignored) &&
                   plain_text_decode(&text, buffer_bytes(&file), &ignored) && text.data;
    if (is_read)
        add_sounds(words, (char *)text.data);
    if (is_read && text_ends_any_case(path, ".map") &&
        paragraphs_take(&paragraphs, (char *)text.data, &text_map_source, &fault, &ignored))
        add_words(words, &paragraphs, content);
    paragraphs_free(&paragraphs);
    buffer_free(&text);
    buffer_free(&file);
}

bool sibling_maps_use(SiblingMaps *maps, const Assets *assets, const Content *content,
                      const char *name)
{
    Path folder;
    Listing files = maps->is_read ? (Listing){0} : assets_list_own(assets, "", &folder);
    maps->is_read = true;
    for (int i = 0; i < files.count; i++)
        if (level_set_is_map_name(files.names[i]))
            read_map(&maps->words, path_join(folder.text, files.names[i]).text, content);
    for (int i = 0; i < maps->words.count; i++)
        for (const char *at = name; *at; at += strcspn(at, "-"), at += *at == '-')
            if (text_starts_any_case(at, maps->words.names[i]) &&
                strchr("-", at[strlen(maps->words.names[i])]))
                return true;
    return false;
}

void sibling_maps_free(SiblingMaps *maps)
{
    listing_free(&maps->words);
}
