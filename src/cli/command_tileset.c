#include <stdio.h>

#include "cli/commands.h"
#include "cli/from_options.h"
#include "core/output.h"
#include "core/text/text.h"
#include "formats/bestiary_words.h"
#include "plan/tile_sheet.h"
#include "platform/data_folder.h"
#include "play/map_messages.h"

static void add_own_textures(Listing *textures, const Assets *assets)
{
    Path folder;
    Listing files = assets_list_own(assets, "textures", &folder);
    for (int i = 0; i < files.count; i++)
        if (text_ends_any_case(files.names[i], ".png"))
            listing_add(textures, name_of_file(files.names[i]).text);
}

// Other numbers would change the tiles of every map that uses it, so not even --force gives them.
static bool keep_tiles(PhraseTable *palette, const char *path, bool force, Error *error)
{
    Error why;
    if (palette_keep_tiles(palette, path, force, &why))
        return true;
    return force ? error_set(error,
                             "%s, so its tiles could not keep their numbers; write to another name",
                             why.text)
                 : error_set(error, "%s; --force writes it again without your changes", why.text);
}

static bool write_tileset(const char *path, const Content *own, Assets *assets, bool force,
                          Error *error)
{
    char sheet[sizeof(Path)];
    text_format(sheet, sizeof sheet, "%s.png", path_name(path));
    text_make_printable(sheet);
    Path sheet_path = path_join(path_folder(path).text, sheet);
    PhraseTable palette = {0};
    TiledForm form = {
        .palette = &palette, .sheet = sheet, .as_json = text_ends_any_case(path, ".tsj")};
    Buffer text = {0};
    Listing textures;
    assets_list(assets, "textures", &textures);
    add_own_textures(&textures, assets);
    const Content *content = content_with_bestiary(own, error);
    bool done = content && output_may_replace(sheet_path.text, OUTPUT_PICTURE, false, error) &&
                keep_tiles(&palette, path, force, error) &&
                palette_add_kit(&palette, content, &textures, error) &&
                (palette.count <= PALETTE_MAX_TILES ||
                 error_set(error, "%s: it would have more tiles than the limit of %d", path,
                           PALETTE_MAX_TILES)) &&
                tiled_tileset_write(&text, form, error) &&
                tile_sheet_write(sheet_path.text, &palette, content, assets, error) &&
                file_write(path, buffer_bytes(&text), error);
    content_release(content);
    listing_free(&textures);
    buffer_free(&text);
    phrase_table_free(&palette);
    return done;
}

// No map is read, as a new pack has its definitions before it has any.
static bool write_for_folder(const char *path, const char *folder, bool force, Error *error)
{
    Pack pack;
    if (!pack_read(&pack, folder, NULL, error))
        return false;
    Assets *assets = data_open_assets(NULL, error);
    if (assets)
        assets_use_folder(assets, folder);
    bool done = assets && write_tileset(path, pack.content, assets, force, error);
    if (assets)
        print_asset_warnings(assets);
    assets_close(assets);
    pack_free(&pack);
    return done;
}

Status command_tileset(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    bool force = option_given(options, OPTION_FORCE);
    if (!path || !(text_ends_any_case(path, ".tsx") || text_ends_any_case(path, ".tsj")))
        return usage_error(error, "tileset needs -o and a file that ends in .tsx or .tsj");
    if (path_is_folder(options->operands[0]) && !classic_files_present(options->operands[0]))
        return status_of(write_for_folder(path, options->operands[0], force, error));
    Level level = {0};
    LevelSet *set = options_open_set(options, error);
    Assets *assets = set ? data_open_assets(set, error) : NULL;
    bool is_one_map = set && level_set_is_single_map(set); // whose own definitions count too
    bool done = assets && (!is_one_map || level_set_load(&level, set, 1, error)) &&
                write_tileset(path, is_one_map ? level.content : level_set_pack(set)->content,
                              assets, force, error);
    if (assets)
        print_asset_warnings(assets);
    level_free(&level);
    assets_close(assets);
    level_set_close(set);
    return status_of(done);
}
