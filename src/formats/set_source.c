#include "formats/set_source.h"

#include "core/folder_index.h"
#include "core/text/text.h"
#include "formats/classic/zip_file.h"
#include "formats/map_file.h"
#include "formats/pack_file.h"
#include "formats/zipped_pack.h"

static bool open_classic(SetSource *source, Error *error)
{
    source->kind = SET_CLASSIC;
    source->classic = classic_set_open(source->path.text, error);
    return source->classic != NULL;
}

// It has no folder, as no picture or sound beside such maps is meant for them.
static bool open_ecwolf(SetSource *source, Error *error)
{
    source->kind = SET_ECWOLF;
    source->folder = path_of("");
    source->ecwolf = ecwolf_set_open(source->path.text, error);
    return source->ecwolf != NULL;
}

static bool holds_classic_maps(const char *folder)
{
    ClassicFiles files;
    Error ignored;
    return classic_files_find(&files, folder, &ignored) &&
           classic_files_have(&files, CLASSIC_GAMEMAPS) &&
           !map_file_has_ending(files.paths[CLASSIC_GAMEMAPS].text);
}

static bool zip_has_classic_files(const char *zip)
{
    Listing listing;
    Error ignored;
    bool found = zip_file_list(&listing, zip, &ignored) && classic_files_among(&listing);
    listing_free(&listing);
    return found;
}

static bool open_folder(SetSource *source, Error *error)
{
    const char *folder = source->path.text;
    Listing listing;
    if (!folder_list(&listing, folder, error))
        return false;
    bool has_classic_files = classic_files_among(&listing);
    if (!campaign_gather(&source->campaign, folder, &listing, error))
        return false;
    if (has_classic_files && (source->campaign.maps.count == 0 || holds_classic_maps(folder)))
        return open_classic(source, error);
    source->kind = SET_CAMPAIGN;
    return campaign_check(&source->campaign, error);
}

// One with classic maps is classic data, as a folder would be.
static bool open_zip(SetSource *source, Error *error)
{
    const char *path = source->path.text;
    Listing listing;
    if (holds_classic_maps(path))
        return open_classic(source, error);
    source->zip = tree_open(path, error);
    if (!source->zip || !zipped_pack_folder(&source->folder, path, error) ||
        !tree_list(&listing, source->folder.text, error) ||
        !campaign_gather(&source->campaign, source->folder.text, &listing, error))
        return false;
    if (source->campaign.maps.count == 0 && zip_has_classic_files(path))
        return open_classic(source, error); // which says what they lack
    source->kind = SET_CAMPAIGN;
    source->is_confined = true;
    return campaign_check(&source->campaign, error);
}

static bool find_in_any_case(Path *out, const char *path)
{
    FolderIndex *index = folder_index_open();
    bool found = index && folder_index_find(out, index, path_folder(path).text, path_name(path));
    folder_index_close(index);
    return found && (path_is_file(out->text) || path_is_folder(out->text));
}

static bool open_path(SetSource *source, Error *error)
{
    const char *path = source->path.text;
    source->folder = path_is_folder(path) ? source->path : path_folder(path);
    if (ecwolf_files_present(path))
        return open_ecwolf(source, error);
    if (path_is_folder(path))
        return open_folder(source, error);
    if (!map_file_has_ending(path) && tree_is_zip(path))
        return open_zip(source, error);
    if (text_ends_any_case(path, PACK_EXTENSION) && path_is_file(path))
        return error_set(error, "%s: this is no zip, as a pack must be; was it fetched whole?",
                         path);
    if (text_equals_any_case(path_name(path), PACK_FILE_NAME) && path_is_file(path)) {
        source->path = source->folder;
        return open_folder(source, error);
    }
    if (!map_file_has_ending(path) && classic_files_present(path))
        return open_classic(source, error);
    if (!path_is_file(path)) {
        Path found;
        Buffer unread;
        if (!find_in_any_case(&found, path))
            return file_read(&unread, path, error); // which says why not
        source->path = found;
        return open_path(source, error);
    }
    return true;
}

bool set_source_open(SetSource *out, const char *path, Error *error)
{
    *out = (SetSource){.path = path_of(path)};
    return open_path(out, error);
}

void set_source_close(SetSource *source)
{
    classic_set_close(source->classic);
    ecwolf_set_close(source->ecwolf);
    campaign_free(&source->campaign);
    tree_close(source->zip);
}
