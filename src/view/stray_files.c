// Finds what a mapper has put among a map's own files that the game will never read.
#include <string.h>

#include "core/hash.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "view/own_files.h"
#include "view/sibling_maps.h"

typedef struct {
    Assets *assets;
    const Content *content;
    Listing pictures; // that the content's kinds may have; empty until they are needed
    SiblingMaps siblings;
} Search;

// Folders that people guess at, and those that the game reads.
static const struct {
    const char *guess, *folders;
} wrong_folders[] = {
    {"texture", "textures/"},
    {"walls", "textures/"},
    {"sky", "skies/"},
    {"item", "items/"},
    {"actor", "actors/"},
    {"enemies", "actors/"},
    {"effect", "effects/"},
    {"weapon", "weapons/"},
    {"sound", "sounds/"},
    {"sfx", "sounds/"},
    {"songs", "music/"},
    {"audio", "sounds/ or music/"},
    {"sprites", "items/, actors/, effects/ or weapons/"},
};

static bool is_media(const Assets *assets, const char *file)
{
    return extension_among(file, media_extensions) && !assets_tiles_come_from(assets, file);
}

// Whether the name is one of those listed, whose folders do not count. If not, it warns, unless
// another map may use it.
static bool check_name(Search *search, const char *path, const char *name, const char *folder,
                       const Listing *known)
{
    Assets *assets = search->assets;
    for (int i = 0; i < known->count; i++)
        if (text_equals_any_case(name, path_name(known->names[i])))
            return true;
    if (sibling_maps_use(&search->siblings, assets, search->content, name))
        return false;
    Spelling spelling = {.typed = name};
    for (int i = 0; i < known->count; i++)
        spelling_offer(&spelling, path_name(known->names[i]));
    if (spelling.nearest)
        assets_warn(assets,
                    "%s: it is not used, as the game has no \"%s\" in %s/; give it the name of the "
                    "one that it replaces, %s \"%s\"",
                    path, name, folder, spelling_is_slip(&spelling) ? "probably" : "such as",
                    spelling.nearest);
    return false;
}

// One in another format is no fault beside the file that was made from it.
static void check_format(Assets *assets, const char *path, const char *folder)
{
    const AssetKind *kind = asset_kind_of(folder);
    const char *extension = extension_among(path, kind->extensions);
    Path used;
    if (!assets_own_name(assets, path_join(folder, name_of_file(path).text).text, &used)) {
        if (extension)
            assets_warn(assets,
                        "%s: it is not used, as it is no file within the map's folder; put "
                        "a copy there",
                        path);
        else
            assets_warn_of_format(assets, path, kind);
    } else if (extension && !text_ends_any_case(used.text, extension)) {
        assets_warn(assets, "%s: it is not used, as %s comes first; remove one of them", path,
                    path_name(used.text));
    }
}

// The files or folders that the game can ask for in a folder.
static Listing known_names(Search *search, const char *folder)
{
    Listing known = {0};
    if (strcmp(folder, "sounds") == 0) {
        own_files_add_sound_names(&known, search->assets, search->content);
        return known;
    }
    assets_list(search->assets, folder, &known);
    if (search->pictures.count == 0)
        own_files_add_picture_names(&search->pictures, search->content);
    size_t length = strlen(folder);
    for (int i = 0; i < search->pictures.count; i++) {
        const char *picture = search->pictures.names[i];
        if (!text_starts_any_case(picture, folder) || picture[length] != '/')
            continue;
        Name name = name_of(picture + length + 1);
        name.text[strcspn(name.text, "/")] = '\0';
        names_add(&known, name.text);
    }
    return known;
}

static void check_folder(Search *search, const char *folder)
{
    Assets *assets = search->assets;
    Path place;
    Listing files = assets_list_own(assets, folder, &place);
    Listing known = files.count > 0 ? known_names(search, folder) : (Listing){0};
    bool holds_folders = strcmp(folder, "actors") == 0;
    for (int i = 0; i < files.count; i++) {
        Path path = path_join(place.text, files.names[i]);
        Name name = name_of_file(path.text);
        if (holds_folders && tree_is_folder(path.text)) {
            if (check_name(search, path.text, name.text, folder, &known))
                check_folder(search, path_join(folder, name.text).text);
        } else if (holds_folders && is_media(assets, path.text)) {
            assets_warn(assets,
                        "%s: it is not used; an enemy's pictures are actors/KIND/stand.png, "
                        "walk.png, pain.png, attack.png and death.png",
                        path.text);
        } else if (tree_is_folder(path.text) && !asset_kind_of(folder)->named_by_maps) {
            assets_warn(assets, "%s: it is not used; move its files up into %s/", path.text,
                        folder);
        } else if (is_media(assets, path.text) &&
                   (asset_kind_of(folder)->named_by_maps ||
                    check_name(search, path.text, name.text, folder, &known))) {
            check_format(assets, path.text, folder);
        }
    }
    listing_free(&known);
}

// One that holds a tile sheet is Tiled's, and its name is the mapper's own affair.
static void check_wrong_folder(Assets *assets, const char *guess, const char *folders)
{
    Path place;
    Listing files = assets_list_own(assets, guess, &place);
    bool holds_media = false;
    for (int i = 0; i < files.count; i++) {
        if (assets_tiles_come_from(assets, files.names[i]))
            return;
        holds_media |= is_media(assets, files.names[i]) ||
                       tree_is_folder(path_join(place.text, files.names[i]).text);
    }
    if (holds_media)
        assets_warn(assets, "%s: the game does not look in this folder; move its files to %s",
                    place.text, folders);
}

void own_files_warn_of_strays(Assets *assets, const Content *content)
{
    if (!assets_first_time(assets, hash_bytes(bytes_of_text(__func__))))
        return;
    Search search = {assets, .content = content};
    for (int i = 0; i < ASSET_KIND_COUNT; i++)
        check_folder(&search, asset_kinds[i].folder);
    listing_free(&search.pictures);
    sibling_maps_free(&search.siblings);
    for (int i = 0; i < COUNT_OF(wrong_folders); i++)
        check_wrong_folder(assets, wrong_folders[i].guess, wrong_folders[i].folders);
}
