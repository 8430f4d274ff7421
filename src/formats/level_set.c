#include "formats/level_set.h"

#include <stdlib.h>
#include <string.h>

#include "core/folder_index.h"
#include "core/text/text.h"
#include "formats/classic/episode_names.h"
#include "formats/classic/oddities.h"
#include "formats/classic/zip_file.h"
#include "formats/ecwolf/set.h"
#include "formats/links.h"
#include "formats/map_file.h"
#include "formats/zipped_pack.h"

typedef enum { SET_SINGLE_MAP, SET_CAMPAIGN, SET_CLASSIC, SET_ECWOLF } SetKind;

struct LevelSet {
    Path path;
    Path folder; // of its maps, which may be in a zip
    Tree *zip;
    bool is_confined;
    SetKind kind;
    Pack pack;
    Campaign campaign;
    ClassicSet *classic;
    EcwolfSet *ecwolf;
    LevelNotes notice;
};

static bool open_classic(LevelSet *set, Error *error)
{
    set->kind = SET_CLASSIC;
    set->classic = classic_set_open(set->path.text, error);
    return set->classic != NULL;
}

// It has no folder, as no picture or sound beside such maps is meant for them.
static bool open_ecwolf(LevelSet *set, Error *error)
{
    set->kind = SET_ECWOLF;
    set->folder = path_of("");
    set->ecwolf = ecwolf_set_open(set->path.text, error);
    return set->ecwolf != NULL;
}

bool level_set_is_map_name(const char *name)
{
    return map_file_has_ending(name);
}

static bool holds_classic_maps(const char *folder)
{
    ClassicFiles files;
    Error ignored;
    return classic_files_find(&files, folder, &ignored) &&
           classic_files_have(&files, CLASSIC_GAMEMAPS) &&
           !level_set_is_map_name(files.paths[CLASSIC_GAMEMAPS].text);
}

static bool zip_has_classic_files(const char *zip)
{
    Listing listing;
    Error ignored;
    bool found = zip_file_list(&listing, zip, &ignored) && classic_files_among(&listing);
    listing_free(&listing);
    return found;
}

static bool open_folder(LevelSet *set, Error *error)
{
    const char *folder = set->path.text;
    Listing listing;
    if (!folder_list(&listing, folder, error))
        return false;
    bool has_classic_files = classic_files_among(&listing);
    if (!campaign_gather(&set->campaign, folder, &listing, error))
        return false;
    if (has_classic_files && (set->campaign.maps.count == 0 || holds_classic_maps(folder)))
        return open_classic(set, error);
    set->kind = SET_CAMPAIGN;
    return campaign_check(&set->campaign, error);
}

// One with classic maps is classic data, as a folder would be.
static bool open_zip(LevelSet *set, Error *error)
{
    const char *path = set->path.text;
    Listing listing;
    if (holds_classic_maps(path))
        return open_classic(set, error);
    set->zip = tree_open(path, error);
    if (!set->zip || !zipped_pack_folder(&set->folder, path, error) ||
        !tree_list(&listing, set->folder.text, error) ||
        !campaign_gather(&set->campaign, set->folder.text, &listing, error))
        return false;
    if (set->campaign.maps.count == 0 && zip_has_classic_files(path))
        return open_classic(set, error); // which says what they lack
    set->kind = SET_CAMPAIGN;
    set->is_confined = true;
    return campaign_check(&set->campaign, error);
}

static bool find_in_any_case(Path *out, const char *path)
{
    FolderIndex *index = folder_index_open();
    bool found = index && folder_index_find(out, index, path_folder(path).text, path_name(path));
    folder_index_close(index);
    return found && (path_is_file(out->text) || path_is_folder(out->text));
}

static bool open_path(LevelSet *set, Error *error)
{
    const char *path = set->path.text;
    set->folder = path_is_folder(path) ? set->path : path_folder(path);
    if (ecwolf_files_present(path))
        return open_ecwolf(set, error);
    if (path_is_folder(path))
        return open_folder(set, error);
    if (!level_set_is_map_name(path) && tree_is_zip(path))
        return open_zip(set, error);
    if (text_ends_any_case(path, PACK_EXTENSION) && path_is_file(path))
        return error_set(error, "%s: this is no zip, as a pack must be; was it fetched whole?",
                         path);
    if (text_equals_any_case(path_name(path), PACK_FILE_NAME) && path_is_file(path)) {
        set->path = set->folder;
        return open_folder(set, error);
    }
    if (!level_set_is_map_name(path) && classic_files_present(path))
        return open_classic(set, error);
    if (!path_is_file(path)) {
        Path found;
        Buffer unread;
        if (!find_in_any_case(&found, path))
            return file_read(&unread, path, error); // which says why not
        set->path = found;
        return open_path(set, error);
    }
    return true;
}

static bool has_level(const void *set, int number)
{
    return level_set_has(set, number);
}

static bool has_file(const void *maps, int number)
{
    return number >= 1 && number <= ((const Listing *)maps)->count;
}

// The pack speaks of all the maps in the folder, though only one is to be played.
static bool resolve_for_one_map(Pack *pack, const LevelSet *set, LevelNotes *notes, Error *error)
{
    Path folder = set->folder;
    Listing listing;
    Campaign beside = {0};
    const Listing *maps = &beside.maps;
    bool done = (!pack->file.text[0] || (folder_list(&listing, folder.text, error) &&
                                         campaign_gather(&beside, folder.text, &listing, error))) &&
                episodes_resolve(pack, &(LevelList){maps, has_file, .context = maps}, notes, error);
    int number = maps->count;
    while (number > 0 && strcmp(maps->names[number - 1], path_name(set->path.text)) != 0)
        number--;
    if (done)
        episodes_narrow(pack, number);
    campaign_free(&beside);
    return done;
}

static bool read_pack(Pack *out, const LevelSet *set, LevelNotes *notes, Error *error)
{
    bool is_classic = set->kind == SET_CLASSIC;
    LevelList levels = {is_classic ? &(Listing){0} : &set->campaign.maps, has_level, set,
                        .usual_length = 0};
    if (set->ecwolf  ? !ecwolf_set_read_pack(set->ecwolf, out, error)
        : is_classic ? !classic_set_read_pack(set->classic, out, notes, error)
                     : !pack_read(out, set->folder.text, notes, error))
        return false;
    if (is_classic)
        levels.usual_length = set->classic->identity.profile->episode_length;
    if (set->kind == SET_SINGLE_MAP ? resolve_for_one_map(out, set, notes, error)
                                    : episodes_resolve(out, &levels, notes, error)) {
        if (is_classic)
            classic_name_episodes(out, set->classic);
        return true;
    }
    pack_free(out);
    return false;
}

LevelSet *level_set_open(const char *path, Error *error)
{
    return level_set_open_noted(path, NULL, error);
}

LevelSet *level_set_open_noted(const char *path, LevelNotes *notes, Error *error)
{
    LevelSet *set = calloc(1, sizeof *set);
    if (!set) {
        error_no_memory(error);
        return NULL;
    }
    set->path = path_of(path);
    if (open_path(set, error) && read_pack(&set->pack, set, notes, error)) {
        set->notice.file = set->path;
        if (set->classic)
            classic_note_set(&set->notice, set->classic);
        if (set->ecwolf)
            ecwolf_note_set(&set->notice, set->ecwolf);
        return set;
    }
    level_set_close(set);
    return NULL;
}

void level_set_close(LevelSet *set)
{
    if (set) {
        classic_set_close(set->classic);
        ecwolf_set_close(set->ecwolf);
        notes_free(&set->notice);
        campaign_free(&set->campaign);
        pack_free(&set->pack);
        tree_close(set->zip);
    }
    free(set);
}

bool level_set_refresh(LevelSet *set, Error *error)
{
    if (set->kind != SET_CLASSIC && !set->ecwolf && !set->zip) {
        Pack pack;
        if (!read_pack(&pack, set, NULL, error))
            return false;
        pack_free(&set->pack);
        set->pack = pack;
        return true;
    }
    LevelSet *fresh = level_set_open(set->path.text, error);
    if (!fresh)
        return false;
    LevelSet stale = *set;
    *set = *fresh;
    *fresh = stale;
    level_set_close(fresh);
    return true;
}

bool level_set_has(const LevelSet *set, int number)
{
    if (set->kind == SET_CLASSIC)
        return classic_set_has(set->classic, number);
    if (set->ecwolf)
        return number >= 1 && number <= set->ecwolf->files.map_count;
    return number >= 1 && number <= (set->kind == SET_CAMPAIGN ? set->campaign.maps.count : 1);
}

int level_set_after(const LevelSet *set, int number)
{
    while (++number <= LEVEL_SET_MAX_LEVELS)
        if (level_set_has(set, number))
            return number;
    return 0;
}

int level_set_rank(const LevelSet *set, int number)
{
    int rank = 1;
    while (--number > 0)
        rank += level_set_has(set, number);
    return rank;
}

int level_set_start(const LevelSet *set)
{
    return pack_episode(&set->pack, 1)->first;
}

int level_set_floor(const LevelSet *set, int number)
{
    if (set && set->ecwolf && level_set_has(set, number))
        return set->ecwolf->order.levels[number - 1].floor;
    return set && set->classic ? classic_set_level(set->classic, number).floor : number;
}

Path level_set_file(const LevelSet *set, int number)
{
    if (set->kind == SET_CLASSIC)
        return set->classic->files.paths[CLASSIC_GAMEMAPS];
    if (set->kind == SET_ECWOLF)
        return ecwolf_set_file(set->ecwolf, number);
    if (set->kind == SET_CAMPAIGN && level_set_has(set, number))
        return path_join(set->folder.text, set->campaign.maps.names[number - 1]);
    return set->path;
}

// What a player carries from one level must mean the same in the next.
static bool check_own_definitions(const Level *level, const LevelSet *set, LevelNotes *notes,
                                  Error *error)
{
    static const DefType carried[] = {DEF_WEAPON, DEF_AMMUNITION};
    for (int i = 0; i < COUNT_OF(carried) && set->campaign.maps.count > 1; i++) {
        int shared = content_count(set->pack.content, carried[i]);
        if (content_count(level->content, carried[i]) > shared) {
            error_format(
                error,
                "[%s %s] can be carried to other levels, so its place is in a " PACK_FILE_NAME
                " beside the maps",
                def_type_names[carried[i]], content_name(level->content, carried[i], shared));
            return notes_fail(notes, notes->file.text, (TextPlace){0}, error);
        }
    }
    return true;
}

// The notes carry links by name from the reader to the campaign, so there must be some.
static bool load_map(Level *out, LevelNotes *notes, const LevelSet *set, int number,
                     const Content *content, Error *error)
{
    notes->is_confined = set->is_confined || set->pack.file.text[0];
    // A map that is named by itself is the user's own choice, wherever it leads.
    if (notes->is_confined && set->kind == SET_CAMPAIGN && tree_is_file(notes->file.text) &&
        !tree_lies_under(notes->file.text, set->folder.text))
        return error_set(error, "%s: this is a link to a file outside the pack; put a copy there",
                         notes->file.text);
    if (!map_file_read(out, notes->file.text, content, notes, error))
        return false;
    bool is_alone = set->kind == SET_SINGLE_MAP;
    if (!is_alone)
        campaign_note_strays(&set->campaign, number, notes);
    if (is_alone ? links_resolve_alone(out, notes, error)
                 : check_own_definitions(out, set, notes, error) &&
                       links_resolve(out, notes, &set->campaign, error))
        return true;
    level_free(out);
    return false;
}

bool level_set_load_noted(Level *out, LevelNotes *notes, const LevelSet *set, int number,
                          Error *error)
{
    if (!notes)
        return level_set_load(out, set, number, error);
    *notes = (LevelNotes){.file = level_set_file(set, number),
                          .level_number =
                              set->classic || (set->ecwolf && level_set_has(set, 2)) ? number : 0};
    if (!level_set_has(set, number))
        return error_set(error, "%s: there is no level %d", set->path.text, number);
    if (set->kind == SET_ECWOLF)
        return ecwolf_set_load(out, notes, set->ecwolf, number, error);
    const Pack *pack = &set->pack;
    TextPlace checked_already;
    const Content *content = pack_episode_content(
        pack, pack_episode(pack, episode_of_level(pack, number)), &checked_already, error);
    bool done =
        content && (set->kind != SET_CLASSIC
                        ? load_map(out, notes, set, number, content, error)
                        : classic_set_load(out, notes, set->classic, number, content, error) ||
                              error_prefix(error, "%s: level %d: ", notes->file.text, number));
    content_release(content);
    if (done)
        episode_shape_level(out, pack, number, notes);
    return done;
}

bool level_set_load(Level *out, const LevelSet *set, int number, Error *error)
{
    LevelNotes notes;
    bool done = level_set_load_noted(out, &notes, set, number, error);
    notes_free(&notes);
    return done;
}

Path level_set_folder(const LevelSet *set)
{
    return set->folder;
}

void level_set_confine(LevelSet *set)
{
    set->is_confined = true;
}

const LevelNotes *level_set_notice(const LevelSet *set)
{
    return &set->notice;
}

Name level_set_title(const LevelSet *set, int number, const Level *level)
{
    bool by_place = set && set->classic && level_set_has(set, number) &&
                    !pack_episode(&set->pack, 1)->place.line;
    return by_place ? classic_set_level_title(set->classic, number) : level->name;
}

const Pack *level_set_pack(const LevelSet *set)
{
    return &set->pack;
}

const char *level_set_path(const LevelSet *set)
{
    return set->path.text;
}

bool level_set_is_single_map(const LevelSet *set)
{
    return set->kind == SET_SINGLE_MAP;
}

bool level_set_has_map_files(const LevelSet *set)
{
    return set->kind == SET_SINGLE_MAP || set->kind == SET_CAMPAIGN;
}

const ClassicFiles *level_set_classic_files(const LevelSet *set)
{
    return set->classic ? &set->classic->files : NULL;
}

const ClassicSet *level_set_classic(const LevelSet *set)
{
    return set->classic;
}
