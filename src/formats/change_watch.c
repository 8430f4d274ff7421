#include "formats/change_watch.h"

#include <string.h>

#include "core/random.h"
#include "core/text/text.h"
#include "core/tree.h"

enum { MOST_FILES = 4000, DEEPEST_FOLDER = 3 };

static const char *const asset_folders[] = {"textures", "skies", "items",  "actors", "effects",
                                            "weapons",  "ui",    "sounds", "music"};

typedef struct {
    Random hash;
    int files;
} Print;

static void mix(Print *print, int64_t value)
{
    print->hash.state ^= (uint64_t)value;
    uint64_t stirred = random_next(&print->hash);
    print->hash.state += stirred << 32;
}

static void add_path(Print *print, const char *path, int depth)
{
    FileStatus status;
    if (++print->files > MOST_FILES || !file_status(&status, path))
        return;
    if (!status.is_folder) {
        mix(print, status.size);
        mix(print, status.identity);
        mix(print, status.seconds);
        mix(print, status.nanoseconds);
        return;
    }
    Listing listing = {0};
    Error ignored;
    if (depth > 0 && folder_list(&listing, path, &ignored))
        for (int i = 0; i < listing.count; i++)
            add_path(print, path_join(path, listing.names[i]).text, depth - 1);
    listing_free(&listing);
}

// By any run of its words, as "elite" is in "elite-alert".
static bool names_a_new_kind(const Content *content, const char *stem)
{
    for (const char *start = stem; *start; start += strcspn(start, "-"), start += *start == '-') {
        Name words = name_of(start);
        for (char *dash = words.text + strlen(words.text); dash; dash = strrchr(words.text, '-')) {
            *dash = '\0';
            for (DefType type = 0; type < DEF_TYPE_COUNT; type++)
                if (content_find(content, type, words.text) !=
                    content_find(content_base(), type, words.text))
                    return true;
        }
    }
    return false;
}

static bool is_own_asset(const Level *level, const char *file)
{
    Name stem = name_of_file(file);
    bool named = text_equals_any_case(stem.text, level->atmosphere.sky.text) ||
                 text_equals_any_case(stem.text, level->atmosphere.music.text);
    for (int i = 0; i < COUNT_OF(asset_folders); i++)
        named |= text_equals_any_case(file, asset_folders[i]);
    for (int i = 0; i < level->texture_count; i++)
        named |= text_equals_any_case(stem.text, level->textures[i].text);
    named |= word_list_find(&level->script.texts, stem.text, MATCH_EXACTLY) > 0;
    return named ||
           (level->content != content_base() && names_a_new_kind(level->content, stem.text));
}

uint64_t change_watch_mark(const LevelSet *set, const Level *level, const LevelNotes *notes)
{
    Print print = {0};
    add_path(&print, level_set_pack(set)->file.text, 0);
    add_path(&print, path_join(path_folder(notes->file.text).text, PACK_FILE_NAME).text, 0);
    if (tree_is_zipped(notes->file.text))
        add_path(&print, level_set_path(set), 0);
    const ClassicFiles *files = level_set_classic_files(set);
    if (files) {
        add_path(&print, files->folder.text, 0); // which counts if it is a zip
        for (int file = 0; file < CLASSIC_FILE_COUNT; file++)
            add_path(&print, files->paths[file].text, 0);
        return print.hash.state | 1;
    }
    add_path(&print, notes->file.text, 0);
    for (int i = 0; i < notes->other_files.count; i++)
        add_path(&print, notes->other_files.names[i], 0);
    for (int i = 0; i < level->cutout_count; i++)
        add_path(&print, level->cutouts[i].file.text, 0);
    for (int i = 0; i < level->linked_file_count; i++)
        add_path(&print, level->linked_files[i].file.text, 0);

    Path folder = path_folder(notes->file.text);
    Listing listing;
    Error ignored;
    if (folder_list(&listing, folder.text, &ignored))
        for (int i = 0; i < listing.count; i++)
            if (is_own_asset(level, listing.names[i]))
                add_path(&print, path_join(folder.text, listing.names[i]).text, DEEPEST_FOLDER);
    listing_free(&listing);
    return print.hash.state | 1;
}
