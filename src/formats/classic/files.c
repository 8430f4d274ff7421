#include "formats/classic/files.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/classic/identity.h"
#include "formats/classic/zip_file.h"
#include "formats/pack_file.h"

enum { MAX_SETS_COMPARED = 100 };

// In ClassicFile's order, and then the other names for them.
static const struct {
    const char *stem;
    ClassicFile file;
} known[] = {
    {"MAPHEAD", CLASSIC_MAPHEAD},   {"GAMEMAPS", CLASSIC_GAMEMAPS}, {"VSWAP", CLASSIC_VSWAP},
    {"VGADICT", CLASSIC_VGADICT},   {"VGAHEAD", CLASSIC_VGAHEAD},   {"VGAGRAPH", CLASSIC_VGAGRAPH},
    {"AUDIOHED", CLASSIC_AUDIOHED}, {"AUDIOT", CLASSIC_AUDIOT},     {"GAMEDICT", CLASSIC_GAMEDICT},
    {"MAPTEMP", CLASSIC_GAMEMAPS},
};

// Their files are laid out alike, but their codes mean other things.
static const struct {
    const char *extension, *game;
} other_games[] = {
    {".BS1", "Blake Stone"}, {".BS6", "Blake Stone"},         {".VSI", "Blake Stone"},
    {".CO7", "Corridor 7"},  {".N3D", "Super 3D Noah's Ark"},
};

static const char *other_game(const char *extension)
{
    for (int i = 0; i < COUNT_OF(other_games); i++)
        if (text_equals_any_case(extension, other_games[i].extension))
            return other_games[i].game;
    return NULL;
}

// The extension, perhaps empty, if the file has the stem of the given row; otherwise NULL.
static const char *extension_after(const char *path, int row)
{
    const char *name = path_name(path);
    if (!text_starts_any_case(name, known[row].stem))
        return NULL;
    const char *rest = name + strlen(known[row].stem);
    return *rest == '.' || *rest == '\0' ? rest : NULL;
}

static const char *classic_extension(const char *path)
{
    for (int row = 0; row < COUNT_OF(known); row++)
        if (extension_after(path, row))
            return extension_after(path, row);
    return NULL;
}

static bool lies_beside(const char *name, const char *member)
{
    size_t folder_length = (size_t)(path_name(member) - member);
    return path_name(name) == name + folder_length && strncmp(name, member, folder_length) == 0;
}

static void take(ClassicFiles *files, ClassicFile file, const Listing *listing, int index)
{
    files->paths[file] = path_join(files->folder.text, listing->names[index]);
    files->zip_entries[file] = index;
}

// Spear's mission disks, .SD1 to .SD3, bring only their maps and VSWAP.
static bool is_borrowed(ClassicFile file, const char *extension, const char *by)
{
    return file > CLASSIC_VSWAP && text_equals_any_case(extension, ".SOD") &&
           text_starts_any_case(by, ".SD") && by[3] >= '1' && by[3] <= '3' && !by[4];
}

// Finds the files that share this one's folder and extension.
static void gather(ClassicFiles *files, const Listing *listing, const char *member)
{
    text_copy(files->extension, sizeof files->extension, classic_extension(member));
    for (int file = 0; file < CLASSIC_FILE_COUNT; file++)
        files->paths[file].text[0] = '\0';
    for (int row = 0; row < COUNT_OF(known); row++) {
        for (int i = 0; i < listing->count; i++) {
            const char *name = listing->names[i];
            const char *extension = extension_after(name, row);
            ClassicFile file = known[row].file;
            if (!extension || !lies_beside(name, member))
                continue;
            bool is_own = text_equals_any_case(extension, files->extension);
            if ((is_own || is_borrowed(file, extension, files->extension)) &&
                (!classic_files_have(files, file) || strcmp(name, member) == 0 ||
                 (is_own && file > CLASSIC_VSWAP)))
                take(files, file, listing, i);
        }
    }
    for (int i = 0; i < listing->count; i++)
        if (lies_beside(listing->names[i], member) &&
            (text_equals_any_case(path_name(listing->names[i]), PACK_FILE_NAME) ||
             (text_equals_any_case(path_name(listing->names[i]), PACK_FILE_NAME ".txt") &&
              !classic_files_have(files, CLASSIC_PACK))))
            take(files, CLASSIC_PACK, listing, i);
}

static bool is_playable(const ClassicFiles *files)
{
    return classic_files_have(files, CLASSIC_MAPHEAD) &&
           classic_files_have(files, CLASSIC_GAMEMAPS) && !other_game(files->extension);
}

// Among several sets: one that can be played, then Wolfenstein's, then one with its own pictures,
// then the full game. Where Spear has mission disks, .SD1 is the first and .SOD may be any.
static int preference(const ClassicFiles *files)
{
    const char *extension = files->extension;
    return 32 * is_playable(files) + 16 * classic_files_have(files, CLASSIC_MAPHEAD) +
           8 * (classic_profile_of_extension(extension) != &classic_spear) +
           4 * classic_files_have(files, CLASSIC_VSWAP) +
           2 * (text_equals_any_case(extension, ".WL6") ||
                text_equals_any_case(extension, ".SD1")) +
           (text_starts_any_case(extension, ".WL") || text_equals_any_case(extension, ".SOD"));
}

static const char *choose_member(ClassicFiles *files, const Listing *listing)
{
    const char *best = NULL;
    int best_preference = -1;
    for (int i = 0, compared = 0; i < listing->count && compared < MAX_SETS_COMPARED; i++) {
        const char *name = listing->names[i];
        if (!classic_extension(name) || (best && !extension_after(name, CLASSIC_MAPHEAD)))
            continue;
        compared++;
        gather(files, listing, name);
        files->set_count += is_playable(files) && extension_after(name, CLASSIC_MAPHEAD);
        if (preference(files) > best_preference) {
            best_preference = preference(files);
            best = name;
        }
    }
    return best;
}

// The zip that the path is or leads into, as "sets.zip/MAPHEAD.WL6" does; or an empty path.
static Path zip_along(const char *path)
{
    Path zip = path_of(path);
    while (strchr(zip.text + path_root_length(zip.text), '/') && !path_is_file(zip.text) &&
           !path_is_folder(zip.text))
        zip = path_folder(zip.text);
    return zip_file_is(zip.text) ? zip : path_of("");
}

bool classic_files_find(ClassicFiles *out, const char *path, Error *error)
{
    Path zip = zip_along(path);
    *out = (ClassicFiles){.folder = zip, .zipped = zip.text[0] != '\0'};
    const char *member = path + strlen(zip.text);
    member += *member == '/';
    if (!out->zipped) {
        out->folder = path_is_folder(path) ? path_of(path) : path_folder(path);
        member = path_is_folder(path) ? "" : path_name(path);
    }
    Listing listing;
    if (!(out->zipped ? zip_file_list : folder_list)(&listing, out->folder.text, error))
        return false;
    if (*member == '\0')
        member = choose_member(out, &listing);
    bool found = member && classic_extension(member);
    if (found)
        gather(out, &listing, member);
    listing_free(&listing);
    if (!found)
        return error_set(error, "%s: there is no MAPHEAD or GAMEMAPS file here", path);
    return !other_game(out->extension) ||
           error_set(error, "%s: this is %s data (%s), which is not supported yet", path,
                     other_game(out->extension), out->extension);
}

void classic_files_list_sets(Listing *out, const ClassicFiles *chosen)
{
    ClassicFiles files = *chosen;
    Error ignored;
    if (!(files.zipped ? zip_file_list : folder_list)(out, files.folder.text, &ignored))
        return;
    Listing sets = {.names = calloc(MAX_SETS_COMPARED + 1, sizeof *sets.names)};
    for (int i = 0, seen = 0; sets.names && i < out->count && seen < MAX_SETS_COMPARED; i++) {
        if (!extension_after(out->names[i], CLASSIC_MAPHEAD))
            continue;
        seen++;
        gather(&files, out, out->names[i]);
        char *path = is_playable(&files) ? strdup(files.paths[CLASSIC_MAPHEAD].text) : NULL;
        if (path)
            sets.names[sets.count++] = path;
    }
    listing_free(out);
    *out = sets;
}

bool classic_files_among(const Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        if (classic_extension(listing->names[i]))
            return true;
    return false;
}

bool classic_files_present(const char *path)
{
    if (!path_is_folder(path))
        return zip_along(path).text[0] != '\0' || (classic_extension(path) && path_is_file(path));
    Listing listing;
    Error ignored;
    bool present = folder_list(&listing, path, &ignored) && classic_files_among(&listing);
    listing_free(&listing);
    return present;
}

bool classic_files_have(const ClassicFiles *files, ClassicFile file)
{
    return files->paths[file].text[0] != '\0';
}

bool classic_files_read(Buffer *out, const ClassicFiles *files, ClassicFile file, Error *error)
{
    *out = (Buffer){0};
    if (!classic_files_have(files, file))
        return error_set(error, "%s: %s%s is missing", files->folder.text,
                         file == CLASSIC_PACK ? PACK_FILE_NAME : known[file].stem,
                         file == CLASSIC_PACK ? "" : files->extension);
    if (files->zipped)
        return zip_file_read(out, files->folder.text, files->zip_entries[file], error);
    return file_read(out, files->paths[file].text, error);
}
