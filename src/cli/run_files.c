#include "cli/run_files.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/from_options.h"
#include "core/text/text.h"
#include "platform/data_folder.h"
#include "play/maps.h"
#include "store/tas.h"

enum { MOST_DEPTH = 32 };

typedef struct {
    Listing *out;
    bool every_file;
    FileStatus *folders; // that have been entered, so that no link leads round for ever
    int folder_count;
    Error *error;
} Walk;

static bool add_path(Walk *walk, const char *path)
{
    return listing_add(walk->out, path) || error_no_memory(walk->error);
}

static bool has_entered(const Walk *walk, const FileStatus *status)
{
    for (int i = 0; i < walk->folder_count; i++)
        if (walk->folders[i].device == status->device &&
            walk->folders[i].identity == status->identity)
            return true;
    return false;
}

// A folder that cannot be listed is given as a file, so that it is reported among the rest.
static bool add_folder(Walk *walk, const char *folder, int depth)
{
    FileStatus status;
    Listing names;
    Error ignored;
    if (!file_status(&status, folder) || has_entered(walk, &status))
        return true;
    FileStatus *folders = array_grow(walk->folders, walk->folder_count, sizeof *folders);
    if (!folders)
        return error_no_memory(walk->error);
    walk->folders = folders;
    folders[walk->folder_count++] = status;
    if (depth > MOST_DEPTH || !folder_list(&names, folder, &ignored))
        return add_path(walk, folder);
    bool done = true;
    for (int i = 0; done && i < names.count; i++) {
        Path path = path_join(folder, names.names[i]);
        if (path_is_folder(path.text))
            done = add_folder(walk, path.text, depth + 1);
        else if (walk->every_file || text_ends_any_case(path.text, REPLAY_EXTENSION))
            done = add_path(walk, path.text);
    }
    listing_free(&names);
    return done;
}

bool run_files_list(Listing *out, const Options *options, bool every_file, Error *error)
{
    *out = (Listing){0};
    Walk walk = {out, every_file, .error = error};
    bool done = true;
    for (int i = 0; done && i < options->operand_count; i++) {
        const char *path = options->operands[i];
        done = path_is_folder(path) ? add_folder(&walk, path, 0) : add_path(&walk, path);
    }
    free(walk.folders);
    return done && (out->count > 0 ||
                    error_set(error, "%s: there is no replay in it", options->operands[0]));
}

bool trusted_maps_open(TrustedMaps *out, const Options *options, Error *error)
{
    const char *given = option_text(options, OPTION_MAPS);
    Error ignored; // then no map is a bundled one
    *out = (TrustedMaps){.given = given ? level_set_open(given, error) : NULL};
    out->bundled[PLACE_CAMPAIGN] = level_set_open(data_path(CAMPAIGN_FOLDER).text, &ignored);
    out->bundled[PLACE_RANGE] = level_set_open(data_path(RANGE_FILE).text, &ignored);
    return !given || out->given;
}

void trusted_maps_close(TrustedMaps *maps)
{
    level_set_close(maps->given);
    for (int i = 0; i < COUNT_OF(maps->bundled); i++)
        level_set_close(maps->bundled[i]);
}

bool run_file_read(Buffer *out, const char *path, const char *maps, Error *error)
{
    if (!text_ends_any_case(path, TAS_EXTENSION))
        return file_read(out, path, error);
    *out = (Buffer){0};
    Buffer text = {0};
    Error warning;
    Path campaign = data_path(CAMPAIGN_FOLDER);
    LevelSet *set = level_set_open(maps ? maps : campaign.text, error);
    bool done = set && file_read(&text, path, error) &&
                tas_to_replay(out, buffer_bytes(&text), path, set, &warning, error);
    if (done && warning.text[0])
        fprintf(stderr, "%s\n", warning.text);
    buffer_free(&text);
    level_set_close(set);
    return done;
}

LevelSet *run_file_open_maps(Bytes file, const char *path, const char *maps, const Options *options,
                             Error *error)
{
    Launch launch = options_launch(options);
    LevelSet *set = maps ? level_set_open(maps, error)
                         : maps_open_for_replay(file, path, launch_home(&launch).text,
                                                data_folder().text, error);
    if (!set)
        error_prepend(error, "%s: ", path);
    return set;
}
