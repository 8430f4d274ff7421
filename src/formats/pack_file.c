#include "formats/pack_file.h"

#include <string.h>

#include "content/reader.h"
#include "core/folder_index.h"
#include "core/text/plain_text.h"
#include "formats/phrases/spec_reader.h"
#include "formats/phrases/synonyms.h"
#include "level/notes.h"

static const struct {
    const char *name;
    size_t offset;
} keys[] = {
    {"title", offsetof(Pack, title)},
    {"author", offsetof(Pack, author)},
    {"version", offsetof(Pack, version)},
};

static int find_key(const char *typed)
{
    const char *meaning = synonym_meaning(&key_synonyms, typed);
    for (int key = 0; key < COUNT_OF(keys); key++)
        if (word_is(meaning, synonym_meaning(&key_synonyms, keys[key].name)))
            return key;
    return -1;
}

static bool is_pack_key(const char *typed)
{
    return find_key(typed) >= 0;
}

static bool refuse_heading(const char *text, Error *error)
{
    Phrase words = phrase_of(text + 1);
    words.word[strcspn(words.word, "]")] = '\0';
    int type = 0;
    return word_choose(&type, words.word, def_type_names, DEF_TYPE_COUNT, "a heading", error);
}

static bool read_line(Pack *pack, Line *line, Error *error)
{
    if (line->text[0] == '[')
        return refuse_heading(line->text, error);
    if (line->text[0] == '#' || phrase_of(line->text).ended)
        return true;
    line_divide(line);
    if (!line->value)
        return error_set(error, "this is no \"key: value\"; if it is a remark, start it with ';'");
    int key = find_key(line->text);
    if (key < 0) {
        Spelling spelling = {.typed = line->text};
        for (int i = 0; i < COUNT_OF(keys); i++)
            spelling_offer(&spelling, keys[i].name);
        return spelling_refuse(&spelling, "a key of a pack", error);
    }
    Buffer text = {0};
    Phrase value = phrase_of(line->value);
    phrase_rest(&value, true, &text);
    bool done = !text.failed || error_no_memory(error);
    if (done)
        *(Name *)((uint8_t *)pack + keys[key].offset) = name_of((const char *)text.data);
    buffer_free(&text);
    return done;
}

static bool read_text(Pack *pack, char *text, TextPlace *fault, Error *error)
{
    ContentSource source = {.is_other_key = is_pack_key, .is_reserved = spec_reserves};
    if (!content_base())
        return error_no_memory(error);
    pack->content = content_read(content_base(), text, source, fault, error);
    for (Line line = {0}; pack->content && line_next(&line, &text);) {
        *fault = line_place(&line, line.text);
        if (!read_line(pack, &line, error))
            return false;
    }
    return pack->content != NULL;
}

bool pack_parse(Pack *out, Bytes bytes, const char *file, Error *error)
{
    Buffer text;
    TextPlace fault = {0};
    *out = (Pack){.file = path_of(file)};
    bool done =
        plain_text_decode(&text, bytes, error) && read_text(out, (char *)text.data, &fault, error);
    buffer_free(&text);
    if (!done)
        pack_free(out);
    return done || notes_fail(NULL, file, fault, error);
}

bool pack_read(Pack *out, const char *folder, Error *error)
{
    Path file;
    FolderIndex *index = folder_index_open();
    bool found =
        index && folder_index_find(&file, index, folder, PACK_FILE_NAME) && path_is_file(file.text);
    bool has_memory = index && content_base();
    folder_index_close(index);
    *out = (Pack){.content = content_base()};
    if (!found)
        return has_memory || error_no_memory(error);
    Buffer bytes;
    if (!file_read(&bytes, file.text, error))
        return false;
    bool done = pack_parse(out, buffer_bytes(&bytes), file.text, error);
    buffer_free(&bytes);
    return done;
}

void pack_free(Pack *pack)
{
    content_release(pack->content);
    pack->content = NULL;
}
