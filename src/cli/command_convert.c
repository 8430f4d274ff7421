#include <stdio.h>
#include <string.h>

#include "assets/collage.h"
#include "cli/commands.h"
#include "cli/convert.h"
#include "cli/from_options.h"
#include "core/output.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "formats/text/comments.h"
#include "formats/text/writer.h"
#include "plan/tile_sheet.h"
#include "platform/data_folder.h"
#include "play/map_messages.h"
#include "view/own_files.h"

typedef struct {
    const Level *level;
    const LevelNotes *notes;
    Assets *assets;
    Path folder;   // of the new map
    bool stays;    // that is the old one's too
    bool is_trial; // it only looks for files that are in the way
    Error *error;
} Move;

bool convert_place_file(const char *path, Bytes content, bool is_trial, Error *error)
{
    Buffer old = {0};
    if (!path_is_file(path))
        return is_trial ||
               (folder_make(path_folder(path).text, error) && file_write(path, content, error));
    bool done = file_read(&old, path, error) &&
                ((old.size == content.size && memcmp(old.data, content.data, old.size) == 0) ||
                 error_set(error,
                           "%s: the map needs another file of this name; move this one away, or "
                           "convert into another folder",
                           path));
    buffer_free(&old);
    return done;
}

static bool place_file(const Move *move, const char *relative, const Buffer *content)
{
    return convert_place_file(path_join(move->folder.text, relative).text, buffer_bytes(content),
                              move->is_trial, move->error);
}

// A map that stays in its folder finds its files where they are, but for those that Tiled links to.
static bool copy_own_file(const Move *move, const char *relative)
{
    Path from;
    if (!assets_own_file(move->assets, relative, &from) ||
        (move->stays && !assets_tiles_come_from(move->assets, from.text)))
        return true;
    Buffer content = {0};
    bool done = tree_read(&content, from.text, move->error) && place_file(move, relative, &content);
    buffer_free(&content);
    return done;
}

static bool save_cutout(const Move *move, TextureId id)
{
    char relative[sizeof(Path)];
    snprintf(relative, sizeof relative, "textures/%s.png", move->level->textures[id].text);
    Image picture;
    Buffer content = {0};
    bool done = !collage_for_saving(&picture, move->level, id, move->assets) ||
                (image_encode_png(&content, picture, true, move->error) &&
                 place_file(move, relative, &content));
    image_free(&picture);
    buffer_free(&content);
    return done;
}

static bool place_own_files(const Move *move, const Listing *files)
{
    bool done = true;
    for (int id = 0; done && id < move->level->texture_count; id++)
        done = !level_cutout(move->level, (TextureId)id) || save_cutout(move, (TextureId)id);
    for (int i = 0; done && i < files->count; i++)
        done = copy_own_file(move, files->names[i]);
    return done;
}

static bool bring_own_files(const Move *move)
{
    Move trial = *move;
    trial.is_trial = true;
    Listing files;
    bool done = own_files_list(&files, move->assets, move->level, move->error) &&
                place_own_files(&trial, &files) && place_own_files(move, &files);
    listing_free(&files);
    return done;
}

static void warn_of_loss(const Move *move, const char *text)
{
    print_map_message(stderr, move->notes, NO_TILE, (TextPlace){0}, "warning", text);
}

// `source` is empty unless the old map is text too.
static bool write_as_text(Buffer *out, const Move *move, Bytes source)
{
    if (move->level->decoration_count > 0)
        warn_of_loss(move, "its decorations are left out, as a text map has none");
    return text_map_write_noted(out, move->level, move->notes, move->error) &&
           (source.size == 0 || text_comments_carry(out, source, move->error)) &&
           bring_own_files(move);
}

// The tileset is embedded, so the map plays without the picture of its tiles that goes beside it.
static bool write_for_tiled(Buffer *out, const Move *move, Bytes source, const char *path)
{
    if (source.size > 0 && text_comments_exist(source))
        warn_of_loss(move, "its comments are left out, as a Tiled map has none");
    char sheet[sizeof(Path)];
    snprintf(sheet, sizeof sheet, "%s.tiles.png", path_name(path));
    text_make_printable(sheet); // the map is UTF-8, and must be able to name it
    Path sheet_path = path_join(move->folder.text, sheet);
    PhraseTable palette = {0};
    TiledForm form = {.palette = &palette,
                      .sheet = sheet,
                      .as_json = text_ends_any_case(path, ".tmj"),
                      .notes = move->notes};
    Listing textures;
    assets_list(move->assets, "textures", &textures);
    bool done = output_may_replace(sheet_path.text, OUTPUT_PICTURE, false, move->error) &&
                palette_add_kit(&palette, move->level->content, &textures, move->error) &&
                tiled_map_write(out, move->level, form, move->error) && bring_own_files(move) &&
                tile_sheet_write(sheet_path.text, &palette, move->level->content, move->assets,
                                 move->error);
    listing_free(&textures);
    phrase_table_free(&palette);
    return done;
}

bool convert_level(const Level *level, const LevelNotes *notes, Assets *assets, const char *path,
                   Error *error)
{
    Move move = {level, notes, assets, path_folder(path), .error = error};
    move.stays = assets_lie_in(assets, move.folder.text);
    Buffer source = {0};
    Buffer content = {0};
    assets_use_level(assets, level);
    bool done = (!notes->rows || tree_read(&source, notes->file.text, error)) &&
                (text_ends_any_case(path, ".map")
                     ? write_as_text(&content, &move, buffer_bytes(&source))
                     : write_for_tiled(&content, &move, buffer_bytes(&source), path)) &&
                file_write(path, buffer_bytes(&content), error);
    print_asset_warnings(assets);
    buffer_free(&source);
    buffer_free(&content);
    return done;
}

static bool names_a_folder(const char *path)
{
    return text_ends_any_case(path_of(path).text, "/") || path_is_folder(path);
}

// A converted level is played with our art, so that is what its tiles should show.
static Assets *open_assets(const LevelSet *set, Error *error)
{
    return data_open_assets(level_set_classic_files(set) ? NULL : set, error);
}

static Status convert_to_folder(const Options *options, Error *error)
{
    if (option_given(options, OPTION_LEVEL))
        return usage_error(error, "a folder takes the whole set; for one --level, name a file");
    LevelSet *set = options_open_set(options, error);
    Assets *assets = set ? open_assets(set, error) : NULL;
    bool done = assets && convert_set(set, assets, option_text(options, OPTION_OUTPUT),
                                      option_given(options, OPTION_FORCE), error);
    assets_close(assets);
    level_set_close(set);
    return status_of(done);
}

Status command_convert(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    if (is_run_name(options->operands[0]) || is_run_name(path))
        return convert_run(options, error);
    if (path && names_a_folder(path))
        return convert_to_folder(options, error);
    if (!path || !level_set_is_map_name(path))
        return usage_error(error, "convert needs -o and a file that ends in .map, .tmx or .tmj, or "
                                  "a folder such as new/");
    LevelSet *set = options_open_set(options, error);
    if (!set)
        return STATUS_BAD_INPUT;
    int number = option_int(options, OPTION_LEVEL, level_set_after(set, 0));
    Level level = {0};
    LevelNotes notes = {0};
    Assets *assets = open_assets(set, error);
    bool done = assets && level_set_load_noted(&level, &notes, set, number, error);
    print_map_warnings(set, number);
    if (done && !option_given(options, OPTION_LEVEL) && level_set_after(set, number))
        fprintf(stderr, "ironkeep: converting level %d only; --level chooses another\n", number);
    done = done && convert_level(&level, &notes, assets, path, error);
    notes_free(&notes);
    level_free(&level);
    assets_close(assets);
    level_set_close(set);
    return status_of(done);
}
