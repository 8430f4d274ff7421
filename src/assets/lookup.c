// From an asset's name to its file.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sources.h"
#include "core/text/text.h"
#include "core/tree.h"

static Path with_extension(const char *name, const char *extension)
{
    Path relative;
    snprintf(relative.text, sizeof relative.text, "%s%s", name, extension);
    return relative;
}

static bool find_under(const Assets *assets, const Path *folder, const char *relative, Path *out)
{
    return folder->text[0] &&
           folder_index_find_inside(out, assets->folders, folder->text, relative);
}

static bool find_beside_map(const Assets *assets, const char *relative, Path *out)
{
    const char *slash = strchr(relative, '/');
    return slash && find_under(assets, &assets->own, slash + 1, out);
}

bool assets_lie_in(const Assets *assets, const char *folder)
{
    return paths_lead_alike(assets->own.text, folder);
}

// A mapper may leave a file beside the map, with no folder for its kind. That never replaces one of
// ours, as a picture of "cave.map" is apt to be called "cave.png".
bool assets_own_file(const Assets *assets, const char *relative, Path *out)
{
    for (int i = 0; i < assets->level.link_count; i++) {
        const LinkedFile *link = &assets->level.links[i];
        if (text_equals_any_case(link->name.text, relative) && tree_is_file(link->file.text)) {
            *out = link->file;
            return true;
        }
    }
    Path ours;
    return find_under(assets, &assets->own, relative, out) ||
           (find_beside_map(assets, relative, out) &&
            !find_under(assets, &assets->bundled, relative, &ours));
}

bool assets_own_name(const Assets *assets, const char *name, Path *out)
{
    Path file;
    for (const char *const *extension = asset_kind_of(name)->extensions; *extension; extension++) {
        *out = with_extension(name, *extension);
        if (assets_own_file(assets, out->text, &file))
            return true;
    }
    return false;
}

bool assets_tiles_come_from(const Assets *assets, const char *path)
{
    const LevelSources *level = &assets->level;
    for (int i = 0; i < level->cutout_count; i++)
        if (text_equals_any_case(path_name(level->cutouts[i].file.text), path_name(path)))
            return true;
    for (int i = 0; i < level->link_count; i++)
        if (text_equals_any_case(path_name(level->links[i].file.text), path_name(path)))
            return true;
    return false;
}

// A picture that is no row of squares is more likely a screenshot or a plan.
static void warn_if_beside_map(Assets *assets, const char *relative)
{
    Path path;
    PictureInfo picture;
    Error ignored;
    if (find_beside_map(assets, relative, &path) && !assets_tiles_come_from(assets, path.text) &&
        (!picture_file_measure(&picture, path.text, &ignored) ||
         picture.width % picture.height == 0))
        assets_warn(assets, "%s: it is not used; to replace the game's own, move it to %s",
                    path.text, relative);
}

void assets_warn_if_misplaced(Assets *assets, const char *name)
{
    Path relative;
    if (assets_own_name(assets, name, &relative))
        return;
    for (const char *const *extension = asset_kind_of(name)->extensions; *extension; extension++)
        warn_if_beside_map(assets, with_extension(name, *extension).text);
}

bool sources_find(Assets *assets, Source source, const char *name, Path *out)
{
    Path relative;
    if (source == FROM_MAP) {
        assets_warn_if_misplaced(assets, name);
        return assets_own_name(assets, name, &relative) &&
               assets_own_file(assets, relative.text, out);
    }
    for (const char *const *extension = asset_kind_of(name)->extensions; *extension; extension++)
        if (find_under(assets, &assets->bundled, with_extension(name, *extension).text, out))
            return true;
    return false;
}

bool assets_explain_missing(Assets *assets, const char *name)
{
    const AssetKind *kind = asset_kind_of(name);
    bool found = false;
    for (const char *const *extension = media_extensions; *extension; extension++) {
        Path path;
        if (!assets_own_file(assets, with_extension(name, *extension).text, &path))
            continue;
        found = true; // if its format is right, its own fault has been named
        if (!extension_among(path.text, kind->extensions))
            assets_warn_of_format(assets, path.text, kind);
    }
    return found;
}

void assets_warn_of_format(Assets *assets, const char *path, const AssetKind *kind)
{
    assets_warn(assets, "%s: it is not used, as %s; save it as %s%s", path, kind->wanted,
                name_of_file(path).text, kind->extensions[0]);
}

static Listing list_under(const Assets *assets, const Path *root, const char *folder, Path *path)
{
    *path = *root;
    Path parts = path_of(folder);
    char *rest = NULL;
    for (char *part = strtok_r(parts.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        Path parent = *path;
        if (!parent.text[0] || !folder_index_find(path, assets->folders, parent.text, part))
            return (Listing){0};
    }
    return path->text[0] ? folder_index_list(assets->folders, path->text) : (Listing){0};
}

Listing assets_list_own(const Assets *assets, const char *folder, Path *path)
{
    return list_under(assets, &assets->own, folder, path);
}

bool names_add(Listing *listing, const char *name)
{
    return listing_add(listing, name);
}

void assets_list(const Assets *assets, const char *folder, Listing *out)
{
    Path path;
    Listing files = list_under(assets, &assets->bundled, folder, &path);
    *out = (Listing){0};
    for (int i = 0; i < files.count; i++)
        if (!names_add(out, name_of_file(files.names[i]).text))
            return;
}

void assets_want_stand_ins(Assets *assets)
{
    assets->wants_stand_ins = true;
}

bool assets_take_stand_in(Assets *assets)
{
    assets->has_stand_ins |= assets->wants_stand_ins;
    if (assets->wants_stand_ins)
        assets_warn(assets, "some of these maps' pictures are not here, so ours stand in; --maps "
                            "says where they are");
    return assets->wants_stand_ins;
}

bool assets_have_stand_ins(const Assets *assets)
{
    return assets->has_stand_ins;
}
