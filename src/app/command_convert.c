#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "app/map_messages.h"
#include "app/startup.h"
#include "core/text.h"
#include "level/text_writer.h"
#include "plan/tile_sheet.h"

typedef struct {
    const Level *level;
    Assets *assets;
    Path folder; // of the new map
    Error *error;
} Move;

// A file that is already there may serve other maps, so it is never replaced.
static bool place_file(const Move *move, const char *relative, const Buffer *content)
{
    Path path = path_join(move->folder.text, relative);
    Buffer old = {0};
    if (!path_is_file(path.text))
        return folder_make(path_folder(path.text).text, move->error) &&
               file_write(path.text, buffer_bytes(content), move->error);
    bool done = file_read(&old, path.text, move->error) &&
                ((old.size == content->size && memcmp(old.data, content->data, old.size) == 0) ||
                 error_set(move->error,
                           "%s: the map needs another file of this name; move this one away, or "
                           "convert into another folder",
                           path.text));
    buffer_free(&old);
    return done;
}

static bool copy_own_file(const Move *move, const char *folder, const char *name,
                          const char *ending)
{
    char relative[sizeof(Path)];
    snprintf(relative, sizeof relative, "%s/%s%s", folder, name, ending);
    Path from;
    Buffer content = {0};
    bool done =
        !assets_own_file(move->assets, relative, &from) ||
        strcmp(path_folder(from.text).text, move->folder.text) == 0 ||
        (file_read(&content, from.text, move->error) && place_file(move, relative, &content));
    buffer_free(&content);
    return done;
}

static bool save_cutout(const Move *move, const char *name)
{
    char relative[sizeof(Path)];
    snprintf(relative, sizeof relative, "textures/%s.png", name);
    Image picture;
    Buffer content = {0};
    bool done = !assets_picture(move->assets, path_join("textures", name).text, &picture) ||
                (image_encode_png(&content, picture, true, move->error) &&
                 place_file(move, relative, &content));
    image_free(&picture);
    buffer_free(&content);
    return done;
}

// The pictures and music that the level names, if they are the map's own.
static bool bring_own_files(const Move *move)
{
    const Level *level = move->level;
    const Atmosphere *air = &level->atmosphere;
    for (int id = 0; id < level->texture_count; id++) {
        const char *name = level->textures[id].text;
        if (level_cutout(level, (TextureId)id)
                ? !save_cutout(move, name)
                : !copy_own_file(move, "textures", name, ".png") ||
                      !copy_own_file(move, "textures", name, "-thrown.png"))
            return false;
    }
    return copy_own_file(move, "skies", air->sky.text, ".png") &&
           copy_own_file(move, "music", air->music.text, ".ogg") &&
           copy_own_file(move, "music", air->music.text, ".wav");
}

// The tileset is embedded, so the map plays without the picture of its tiles that goes beside it.
static bool write_for_tiled(Buffer *out, const Move *move, const char *path)
{
    char sheet[sizeof(Path)];
    snprintf(sheet, sizeof sheet, "%s.tiles.png", path_name(path));
    PhraseTable palette = {0};
    TiledForm form = {
        .palette = &palette, .sheet = sheet, .as_json = text_ends_any_case(path, ".tmj")};
    Listing textures;
    assets_list(move->assets, "textures", &textures);
    bool done = palette_add_kit(&palette, &textures, move->error) &&
                tiled_map_write(out, move->level, form, move->error) &&
                tile_sheet_write(path_join(move->folder.text, sheet).text, &palette, move->assets,
                                 move->error);
    listing_free(&textures);
    phrase_table_free(&palette);
    return done;
}

static bool write_level(const Level *level, Assets *assets, const char *path, Error *error)
{
    Move move = {level, assets, path_folder(path), error};
    Buffer content = {0};
    assets_use_level(assets, level);
    bool done = text_ends_any_case(path, ".map") ? text_map_write(&content, level, error)
                                                 : write_for_tiled(&content, &move, path);
    done = done && bring_own_files(&move) && file_write(path, buffer_bytes(&content), error);
    print_asset_warnings(assets);
    buffer_free(&content);
    return done;
}

Status command_convert(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    if (!path || !level_set_is_map_name(path))
        return usage_error(error, "convert needs -o and a file that ends in .map, .tmx or .tmj");
    LevelSet *set = startup_open_set(options, error);
    if (!set)
        return STATUS_BAD_INPUT;
    int number = option_int(options, OPTION_LEVEL, level_set_after(set, 0));
    Level level = {0};
    // A converted level is played with our art, so that is what its tiles should show.
    Assets *assets = startup_open_assets(level_set_classic_files(set) ? NULL : set, error);
    bool done = assets && level_set_load(&level, set, number, error);
    print_map_warnings(set, number);
    if (done && !option_given(options, OPTION_LEVEL) && level_set_after(set, number))
        fprintf(stderr, "ironkeep: converting level %d only; --level chooses another\n", number);
    done = done && write_level(&level, assets, path, error);
    level_free(&level);
    assets_close(assets);
    level_set_close(set);
    return status_of(done);
}
