// A Tiled map on its way to being a level: what the modules that do that share.
#pragma once
#include "formats/phrases/spec_reader.h"
#include "formats/tiled/painter.h"
#include "formats/tiled/trigger_words.h"
#include "level/builder.h"

typedef struct {
    const TiledMap *map;
    const TiledProject *project;
    const Content *content;
    LevelBuilder builder;
    Painter painter;
    ObjectNames object_names;
    TriggerProperties triggers;        // of the last subject whose words were gathered
    bool has_icons[TILED_MAX_SOURCES]; // the tileset's pictures only stand for its tiles' classes
    uint32_t unused_properties[TILED_MAX_LAYERS]; // bits for those that have suited nothing so far
    int properties_read;                          // and one for each object and kind of tile
    Error mistake;                                // the first word that made no sense
    TextPlace mistake_place;
    Error *error;
    bool names_bestiary; // as in TiledMap
} TiledReading;

// A cell of a tile layer, or an object.
typedef struct {
    int layer;
    TileRef tile;
    const TiledObject *object; // NULL for a cell
    Point at;                  // may lie outside the level
} Subject;

void reading_warn(TiledReading *reading, const Subject *subject, const char *format, ...)
    PRINTF_LIKE(3, 4);

// Takes the reading's error as a warning. Another game's map may use our words in its own way, so
// a mistake stops only a map that turns out to have a start.
void reading_note_mistake(TiledReading *reading, TextPlace place);

// Where the property is, if that is in the map's own file.
TextPlace reading_place_of(const TiledReading *reading, const Property *property);

bool reading_is_out_of_textures(const TiledReading *reading);

const char *reading_layer_name(const TiledReading *reading, int layer);

// The name by which a file property's picture or tune is known among the assets of `folder`, such
// as "textures". The level is linked to the file.
bool reading_link_file(Name *out, TiledReading *reading, const Property *property,
                       const char *folder);
