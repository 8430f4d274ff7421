#include "formats/pack_file.h"

#include <stdlib.h>
#include <string.h>

#include "content/reader.h"
#include "core/folder_index.h"
#include "core/text/plain_text.h"
#include "core/tree.h"
#include "formats/pack_keys.h"
#include "formats/pack_sections.h"
#include "formats/phrases/spec_reader.h"

static bool is_pack_key(const char *typed)
{
    return pack_key_find(KEYS_OF_PACK, typed) != NULL;
}

const Content *pack_episode_content(const Pack *pack, const Episode *episode, TextPlace *fault,
                                    Error *error)
{
    if (episode->kit.size == 0)
        return content_hold(pack->content);
    char *text = strdup((const char *)episode->kit.data);
    if (!text) {
        error_no_memory(error);
        return NULL;
    }
    const Content *content = content_read(pack->content, text, (ContentSource){0}, fault, error);
    free(text);
    return content;
}

static bool check_kits(const Pack *pack, TextPlace *fault, Error *error)
{
    for (int i = 0; i < pack->episode_count; i++) {
        const Content *content = pack_episode_content(pack, &pack->episodes[i], fault, error);
        if (!content)
            return false;
        content_release(content);
    }
    return true;
}

static bool read_text(Pack *pack, const Content *under, char *text, TextPlace *fault, Error *error)
{
    ContentSource source = {.is_other_key = is_pack_key, .is_reserved = spec_reserves};
    if (!under)
        return error_no_memory(error);
    if (!pack_sections_take(pack, text, fault, error))
        return false;
    pack->content = content_read(under, text, source, fault, error);
    if (!pack->content)
        return false;
    KeyedRecord keys = {KEYS_OF_PACK, .record = pack};
    for (Line line = {0}; line_next(&line, &text);)
        if (!pack_keys_read(pack, &keys, &line, fault, error))
            return false;
    return check_kits(pack, fault, error);
}

bool pack_fail(const Pack *pack, TextPlace place, LevelNotes *notes, Error *error)
{
    if (notes)
        notes->file = pack->file;
    return notes_fail(notes, pack->file.text, place, error);
}

bool pack_parse(Pack *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error)
{
    return pack_parse_over(out, content_base(), bytes, file, notes, error);
}

bool pack_parse_over(Pack *out, const Content *under, Bytes bytes, const char *file,
                     LevelNotes *notes, Error *error)
{
    Buffer text;
    TextPlace fault = {0};
    *out = (Pack){.file = path_of(file)};
    bool done = plain_text_decode(&text, bytes, error) &&
                read_text(out, under, (char *)text.data, &fault, error);
    buffer_free(&text);
    if (!done) {
        pack_fail(out, fault, notes, error);
        pack_free(out);
    }
    return done;
}

// Notepad adds ".txt" to a name that has it already, where Windows hides the endings.
static bool find_file(Path *out, FolderIndex *index, const char *folder)
{
    return folder_index_find_inside(out, index, folder, PACK_FILE_NAME) ||
           folder_index_find_inside(out, index, folder, PACK_FILE_NAME ".txt");
}

bool pack_read(Pack *out, const char *folder, LevelNotes *notes, Error *error)
{
    Path file;
    FolderIndex *index = folder_index_open();
    bool found = index && find_file(&file, index, folder);
    bool has_memory = index && content_base();
    folder_index_close(index);
    *out = (Pack){.content = content_base()};
    if (!found)
        return has_memory || error_no_memory(error);
    Buffer bytes;
    if (!tree_read(&bytes, file.text, error))
        return false;
    bool done = pack_parse(out, buffer_bytes(&bytes), file.text, notes, error);
    buffer_free(&bytes);
    return done;
}

void pack_free(Pack *pack)
{
    content_release(pack->content);
    for (int i = 0; i < pack->episode_count; i++)
        buffer_free(&pack->episodes[i].kit);
    for (int i = 0; i < pack->page_count; i++)
        buffer_free(&pack->pages[i].words);
    free(pack->episodes);
    free(pack->pages);
    free(pack->secrets);
    buffer_free(&pack->codes);
    *pack = (Pack){0};
}
