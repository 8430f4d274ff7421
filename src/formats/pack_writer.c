#include "formats/pack_writer.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "content/writer.h"
#include "core/staged_file.h"
#include "core/text/phrase.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "core/zip_index.h"

enum {
    DEEPEST_FOLDER = 16,
    DOS_NOON = 12 << 11,
    DOS_DATE = (2000 - 1980) << 9 | 1 << 5 | 1,
    PLAIN_FILE_MODE = 0100644,
    DEFLATE_LEVEL = 9,
};

static bool ends_in_any(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_any_case(name, *endings))
        endings++;
    return *endings != NULL;
}

static bool is_left_out(const char *name)
{
    static const char *const endings[] = {"~",       ".bak", ".tiled-session", ".ikpack", ".zip",
                                          ".iksave", NULL};
    return zip_name_is_litter(name) || ends_in_any(name, endings);
}

static bool check_name(const char *path, Error *error)
{
    Path printable = path_of(path_name(path));
    text_make_printable(printable.text);
    return (strcmp(printable.text, path_name(path)) == 0 && !strpbrk(printable.text, "\\:")) ||
           error_set(error, "%s/%s: other systems cannot have a file of this name; rename it",
                     path_folder(path).text, printable.text);
}

typedef struct {
    Listing *files;
    const char *top;
    int64_t bytes;
    int visited; // links between folders could make them endless
    Error *error;
} Gathering;

static bool gather(Gathering *in, const char *relative, int depth)
{
    Path path = path_join(in->top, relative);
    FileStatus status = {0};
    if (depth > 0 && !check_name(path.text, in->error))
        return false;
    if (depth > 0 && !(tree_status(&status, path.text) && tree_lies_under(path.text, in->top)))
        return error_set(in->error,
                         "%s: this is a link to nothing within the pack; put a copy there",
                         path.text);
    in->bytes += status.is_file ? status.size : 0;
    if (status.is_file && !listing_add(in->files, relative))
        return error_no_memory(in->error);
    if (!zip_check_limits(max_int(in->files->count, ++in->visited / 5), in->bytes, 0, in->error))
        return error_prefix(in->error, "%s: ", in->top);
    if (depth > 0 && !status.is_folder)
        return true;
    if (depth > DEEPEST_FOLDER)
        return error_set(in->error, "%s: folders lie deeper than the limit of %d", path.text,
                         DEEPEST_FOLDER);
    Listing listing;
    bool done = tree_list(&listing, path.text, in->error);
    for (int i = 0; done && i < listing.count; i++)
        done = is_left_out(listing.names[i]) ||
               gather(in, path_join(relative, listing.names[i]).text, depth + 1);
    listing_free(&listing);
    return done;
}

static int compare_bytes(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

bool pack_list_files(Listing *out, const char *folder, Error *error)
{
    *out = (Listing){0};
    if (!gather(&(Gathering){out, folder, .error = error}, "", 0))
        return false;
    if (out->count > 1)
        qsort(out->names, (size_t)out->count, sizeof *out->names, compare_bytes);
    return true;
}

// What is compressed already is stored as it is, which also lets music seek at no cost.
static bool add_file(zip_t *zip, const char *folder, const char *name, int64_t *bytes)
{
    static const char *const dense[] = {".png", ".ogg", ".opus", ".mp3", ".flac", NULL};
    Path path = path_join(folder, name);
    Path stored;
    FileStatus status = {0};
    file_status(&status, path.text);
    *bytes += status.size;
    zip_name_tidy(&stored, name);
    zip_source_t *source = zip_source_file(zip, path.text, 0, 0);
    zip_int64_t added = source ? zip_file_add(zip, stored.text, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    bool is_dense = ends_in_any(name, dense);
    return zip_set_file_compression(zip, index, is_dense ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    is_dense ? 0 : DEFLATE_LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, DOS_NOON, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)PLAIN_FILE_MODE << 16) == 0;
}

static bool build_zip(zip_source_t *memory, const char *folder, const Listing *files, Error *error)
{
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip)
        return error_no_memory(error);
    zip_source_keep(memory);
    int64_t bytes = 0;
    int added = 0;
    while (added < files->count && add_file(zip, folder, files->names[added], &bytes))
        added++;
    if (added < files->count || zip_close(zip) != 0) {
        error_format(error, "%s cannot be packed: %s",
                     added < files->count ? files->names[added] : "it", zip_strerror(zip));
        zip_discard(zip);
        return false;
    }
    zip_stat_t status;
    return zip_source_stat(memory, &status) == 0
               ? zip_check_limits(added, bytes, (int64_t)status.size, error)
               : error_no_memory(error);
}

static bool store_zip(const char *path, zip_source_t *memory, Error *error)
{
    StagedFile file;
    bool done = staged_file_open(&file, path, error) &&
                (zip_source_open(memory) == 0 || error_no_memory(error));
    for (zip_int64_t count = 1; done && count > 0;) {
        uint8_t piece[65536];
        count = zip_source_read(memory, piece, sizeof piece);
        done = count >= 0 ? staged_file_add(&file, (Bytes){piece, (size_t)count}, error)
                          : error_no_memory(error);
    }
    done = done && staged_file_commit(&file, error);
    staged_file_discard(&file);
    return done;
}

bool pack_write_zip(const char *path, const char *folder, const Listing *files, Error *error)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    if (!memory)
        return error_no_memory(error);
    bool done = (build_zip(memory, folder, files, error) || error_prefix(error, "%s: ", folder)) &&
                store_zip(path, memory, error);
    zip_source_free(memory);
    return done;
}

static void write_text(Buffer *out, const char *key, const char *text)
{
    if (!text[0])
        return;
    buffer_print(out, "%s: ", key);
    phrase_write_quoted(out, text);
    buffer_u8(out, '\n');
}

static void write_pistol_starts(Buffer *out, PackSwitch choice)
{
    if (choice != SWITCH_UNSAID)
        buffer_print(out, "pistol-start: %s\n", choice == SWITCH_ON ? "yes" : "no");
}

static void write_episode(Buffer *out, const LevelSet *set, const Episode *episode)
{
    buffer_print(out, "\n[episode]\n");
    write_text(out, "name", episode->name.text);
    write_text(out, "description", episode->description);
    write_text(out, "picture", episode->picture.text);
    buffer_print(out, "first-level: %d\n", level_set_rank(set, episode->first));
    write_pistol_starts(out, episode->pistol_starts);
    const char *kit = episode->kit.size ? (const char *)episode->kit.data : "";
    while ((kit = strchr(kit, '\n'))) {
        kit += strspn(kit, "\n ");
        buffer_print(out, "%.*s\n", (int)strcspn(kit, "\n"), kit);
    }
}

static void write_page(Buffer *out, const LevelSet *set, const StoryPage *page)
{
    static const char *const words[] = {[PAGE_OPENING] = "opening",
                                        [PAGE_BEFORE] = "before",
                                        [PAGE_AFTER] = "after",
                                        [PAGE_ENDING] = "ending"};
    bool of_level = page->time == PAGE_BEFORE || page->time == PAGE_AFTER;
    if (page->time == PAGE_CREDITS)
        buffer_print(out, "\n[credits]\n");
    else
        buffer_print(out, "\n[%s %d]\n", words[page->time],
                     of_level ? level_set_rank(set, page->number) : page->number);
    write_text(out, "title", page->title.text);
    write_text(out, "picture", page->picture.text);
    write_text(out, "music", page->music.text);
    for (const char *at = page->words.size ? (const char *)page->words.data : ""; *at;) {
        int length = (int)strcspn(at, "\n");
        size_t breaks = strspn(at + length, "\n");
        buffer_print(out, "text: %.*s%s\n", length, at, breaks == 1 ? "\\" : breaks ? "\n" : "");
        at += (size_t)length + breaks;
    }
}

void pack_write_text(Buffer *out, const LevelSet *set)
{
    const Pack *pack = level_set_pack(set);
    write_text(out, "title",
               pack->title.text[0] ? pack->title.text
                                   : name_of_file(path_resolved(level_set_path(set)).text).text);
    write_text(out, "author", pack->author.text);
    write_text(out, "version", pack->version.text);
    write_text(out, "description", pack->description);
    write_text(out, "picture", pack->picture.text);
    write_text(out, "music", pack->music.text);
    write_pistol_starts(out, pack->pistol_starts);
    for (int i = 0; i < pack->secret_count; i++)
        buffer_print(out, "secret-levels: %d\n", level_set_rank(set, pack->secrets[i].number));
    for (int i = 0; i < pack->episode_count; i++)
        write_episode(out, set, &pack->episodes[i]);
    for (int i = 0; i < pack->page_count; i++)
        write_page(out, set, &pack->pages[i]);
    buffer_u8(out, '\n');
    content_write(out, pack->content);
}
