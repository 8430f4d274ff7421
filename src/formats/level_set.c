#include "formats/level_set.h"

#include <stdlib.h>
#include <string.h>

#include "formats/classic/episode_names.h"
#include "formats/classic/oddities.h"
#include "formats/links.h"
#include "formats/map_file.h"
#include "formats/set_source.h"

struct LevelSet {
    SetSource source;
    Pack pack;
    LevelNotes notice;
};

bool level_set_is_map_name(const char *name)
{
    return map_file_has_ending(name);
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
    Path folder = set->source.folder;
    Listing listing;
    Campaign beside = {0};
    const Listing *maps = &beside.maps;
    bool done = (!pack->file.text[0] || (folder_list(&listing, folder.text, error) &&
                                         campaign_gather(&beside, folder.text, &listing, error))) &&
                episodes_resolve(pack, &(LevelList){maps, has_file, .context = maps}, notes, error);
    int number = maps->count;
    while (number > 0 && strcmp(maps->names[number - 1], path_name(set->source.path.text)) != 0)
        number--;
    if (done)
        episodes_narrow(pack, number);
    campaign_free(&beside);
    return done;
}

static bool read_pack(Pack *out, const LevelSet *set, LevelNotes *notes, Error *error)
{
    bool is_classic = set->source.kind == SET_CLASSIC;
    LevelList levels = {is_classic ? &(Listing){0} : &set->source.campaign.maps, has_level, set,
                        .usual_length = 0};
    if (set->source.ecwolf ? !ecwolf_set_read_pack(set->source.ecwolf, out, error)
        : is_classic       ? !classic_set_read_pack(set->source.classic, out, notes, error)
                           : !pack_read(out, set->source.folder.text, notes, error))
        return false;
    if (is_classic)
        levels.usual_length = set->source.classic->identity.profile->episode_length;
    if (set->source.kind == SET_SINGLE_MAP ? resolve_for_one_map(out, set, notes, error)
                                           : episodes_resolve(out, &levels, notes, error)) {
        if (is_classic)
            classic_name_episodes(out, set->source.classic);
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
    if (set_source_open(&set->source, path, error) && read_pack(&set->pack, set, notes, error)) {
        set->notice.file = set->source.path;
        if (set->source.classic)
            classic_note_set(&set->notice, set->source.classic);
        if (set->source.ecwolf)
            ecwolf_note_set(&set->notice, set->source.ecwolf);
        return set;
    }
    level_set_close(set);
    return NULL;
}

void level_set_close(LevelSet *set)
{
    if (set) {
        notes_free(&set->notice);
        pack_free(&set->pack);
        set_source_close(&set->source);
    }
    free(set);
}

bool level_set_refresh(LevelSet *set, Error *error)
{
    if (set->source.kind != SET_CLASSIC && !set->source.ecwolf && !set->source.zip) {
        Pack pack;
        if (!read_pack(&pack, set, NULL, error))
            return false;
        pack_free(&set->pack);
        set->pack = pack;
        return true;
    }
    LevelSet *fresh = level_set_open(set->source.path.text, error);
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
    if (set->source.kind == SET_CLASSIC)
        return classic_set_has(set->source.classic, number);
    if (set->source.ecwolf)
        return number >= 1 && number <= set->source.ecwolf->files.map_count;
    return number >= 1 &&
           number <= (set->source.kind == SET_CAMPAIGN ? set->source.campaign.maps.count : 1);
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
    if (set && set->source.ecwolf && level_set_has(set, number))
        return set->source.ecwolf->order.levels[number - 1].floor;
    return set && set->source.classic ? classic_set_level(set->source.classic, number).floor
                                      : number;
}

Path level_set_file(const LevelSet *set, int number)
{
    if (set->source.kind == SET_CLASSIC)
        return set->source.classic->files.paths[CLASSIC_GAMEMAPS];
    if (set->source.kind == SET_ECWOLF)
        return ecwolf_set_file(set->source.ecwolf, number);
    if (set->source.kind == SET_CAMPAIGN && level_set_has(set, number))
        return path_join(set->source.folder.text, set->source.campaign.maps.names[number - 1]);
    return set->source.path;
}

// What a player carries from one level must mean the same in the next.
static bool check_own_definitions(const Level *level, const LevelSet *set, LevelNotes *notes,
                                  Error *error)
{
    static const DefType carried[] = {DEF_WEAPON, DEF_AMMUNITION};
    for (int i = 0; i < COUNT_OF(carried) && set->source.campaign.maps.count > 1; i++) {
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
    notes->is_confined = set->source.is_confined || set->pack.file.text[0];
    // A map that is named by itself is the user's own choice, wherever it leads.
    if (notes->is_confined && set->source.kind == SET_CAMPAIGN && tree_is_file(notes->file.text) &&
        !tree_lies_under(notes->file.text, set->source.folder.text))
        return error_set(error, "%s: this is a link to a file outside the pack; put a copy there",
                         notes->file.text);
    if (!map_file_read(out, notes->file.text, content, notes, error))
        return false;
    bool is_alone = set->source.kind == SET_SINGLE_MAP;
    if (!is_alone)
        campaign_note_strays(&set->source.campaign, number, notes);
    if (is_alone ? links_resolve_alone(out, notes, error)
                 : check_own_definitions(out, set, notes, error) &&
                       links_resolve(out, notes, &set->source.campaign, error))
        return true;
    level_free(out);
    return false;
}

bool level_set_load_noted(Level *out, LevelNotes *notes, const LevelSet *set, int number,
                          Error *error)
{
    if (!notes)
        return level_set_load(out, set, number, error);
    *notes = (LevelNotes){
        .file = level_set_file(set, number),
        .level_number =
            set->source.classic || (set->source.ecwolf && level_set_has(set, 2)) ? number : 0};
    if (!level_set_has(set, number))
        return error_set(error, "%s: there is no level %d", set->source.path.text, number);
    if (set->source.kind == SET_ECWOLF)
        return ecwolf_set_load(out, notes, set->source.ecwolf, number, error);
    const Pack *pack = &set->pack;
    TextPlace checked_already;
    const Content *content = pack_episode_content(
        pack, pack_episode(pack, episode_of_level(pack, number)), &checked_already, error);
    bool done = content &&
                (set->source.kind != SET_CLASSIC
                     ? load_map(out, notes, set, number, content, error)
                     : classic_set_load(out, notes, set->source.classic, number, content, error) ||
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
    return set->source.folder;
}

void level_set_confine(LevelSet *set)
{
    set->source.is_confined = true;
}

const LevelNotes *level_set_notice(const LevelSet *set)
{
    return &set->notice;
}

Name level_set_title(const LevelSet *set, int number, const Level *level)
{
    bool by_place = set && set->source.classic && level_set_has(set, number) &&
                    !pack_episode(&set->pack, 1)->place.line;
    return by_place ? classic_set_level_title(set->source.classic, number) : level->name;
}

const Pack *level_set_pack(const LevelSet *set)
{
    return &set->pack;
}

const char *level_set_path(const LevelSet *set)
{
    return set->source.path.text;
}

bool level_set_is_single_map(const LevelSet *set)
{
    return set->source.kind == SET_SINGLE_MAP;
}

bool level_set_has_map_files(const LevelSet *set)
{
    return set->source.kind == SET_SINGLE_MAP || set->source.kind == SET_CAMPAIGN;
}

const ClassicFiles *level_set_classic_files(const LevelSet *set)
{
    return set->source.classic ? &set->source.classic->files : NULL;
}

const ClassicSet *level_set_classic(const LevelSet *set)
{
    return set->source.classic;
}
