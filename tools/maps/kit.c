// Makes the Tiled kit: a tileset with every wall and thing, its picture, and a starter map.
// Usage: ironkeep-kit ASSETS STARTER.map FOLDER
#include <stdio.h>

#include "content/bestiary.h"
#include "formats/text/reader.h"
#include "plan/tile_sheet.h"

static bool write_starter(TiledForm form, const char *source, const char *path, Error *error)
{
    Buffer text;
    Buffer map = {0};
    Level level = {0};
    bool done = file_read(&text, source, error) &&
                text_map_parse(&level, buffer_bytes(&text), source, NULL, error) &&
                tiled_map_write(&map, &level, form, error) &&
                file_write(path, buffer_bytes(&map), error);
    level_free(&level);
    buffer_free(&text);
    buffer_free(&map);
    return done;
}

static bool make_kit(Assets *assets, const char *starter, const char *folder, Error *error)
{
    PhraseTable palette = {0};
    TiledForm form = {.palette = &palette, .sheet = "ironkeep.png", .tileset = "ironkeep.tsx"};
    Path tileset_path = path_join(folder, form.tileset);
    Buffer tileset = {0};
    Listing textures;
    assets_list(assets, "textures", &textures);
    bool done = (content_bestiary() || error_no_memory(error)) &&
                palette_keep_tiles(&palette, tileset_path.text, false, error) &&
                palette_add_kit(&palette, content_bestiary(), &textures, error) &&
                write_starter(form, starter, path_join(folder, "starter.tmx").text, error) &&
                tiled_tileset_write(&tileset, form, error) &&
                file_write(tileset_path.text, buffer_bytes(&tileset), error) &&
                tile_sheet_write(path_join(folder, form.sheet).text, &palette, content_bestiary(),
                                 assets, error);
    listing_free(&textures);
    buffer_free(&tileset);
    phrase_table_free(&palette);
    return done;
}

int main(int count, char **arguments)
{
    if (count != 4) {
        fputs("usage: ironkeep-kit ASSETS STARTER.map FOLDER\n", stderr);
        return 2;
    }
    Error error;
    Assets *assets = assets_open(arguments[1], NULL, &error);
    bool done = assets && make_kit(assets, arguments[2], arguments[3], &error);
    if (!done)
        fprintf(stderr, "ironkeep-kit: %s\n", error.text);
    assets_close(assets);
    return !done;
}
