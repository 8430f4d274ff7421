// A level as a Tiled map, which reads back as the same level. Its tileset is a palette: a table of
// phrases, each the class of one tile in a sheet that the caller draws.
#pragma once
#include "core/file.h"
#include "formats/phrases/phrase_table.h"
#include "level/notes.h"

enum { PALETTE_TILE_PIXELS = 64, PALETTE_COLUMNS = 16, PALETTE_MAX_TILES = 4096 };

typedef struct {
    PhraseTable *palette;
    const char *sheet;   // the picture's path, from the file being written
    const char *tileset; // if set, the map refers to this file and does not embed the tileset
    bool as_json;
    const LevelNotes *notes; // for keys such as the author; may be NULL
} TiledForm;

// Adds a tile for every kind of wall, door, thing and marker, and for the textures named.
bool palette_add_kit(PhraseTable *palette, const Content *content, const Listing *textures,
                     Error *error);

// Maps refer to tiles by number, so a tileset that is written again starts with the tiles that it
// had, if it is there. It is refused if it has anything that would not be written again;
// with `drops_edits`, only if its numbers cannot be kept.
bool palette_keep_tiles(PhraseTable *palette, const char *path, bool drops_edits, Error *error);

// In tiles. A palette too long for 16 columns gets 64.
Point palette_sheet_size(const PhraseTable *palette);

// Both append to the buffer. Writing a map adds the phrases that it needs to the palette.
bool tiled_map_write(Buffer *out, const Level *level, TiledForm form, Error *error);
bool tiled_tileset_write(Buffer *out, TiledForm form, Error *error);
