#include "formats/tiled/unshown.h"

#include <math.h>
#include <string.h>

#include "formats/tiled/sources.h"

void tiled_warn_of_moved_files(TiledReading *reading)
{
    for (int i = 0; i < reading->map->source_count; i++) {
        const TiledSource *source = &reading->map->sources[i];
        if (source->lost_path)
            notes_warn(reading->builder.notes, NO_TILE, (TextPlace){0},
                       "\"%s\" is not there, so %s is used; open the map in Tiled to locate it",
                       source->lost_path, source->file.text);
    }
}

void tiled_warn_of_layer(TiledReading *reading, int index)
{
    const TiledMap *map = reading->map;
    const TiledLayer *layer = &map->layers[index];
    const cJSON *node = layer->node;
    const char *mode = node_text(node, "mode");
    const struct {
        bool applies;
        const char *text;
    } losses[] = {
        {strcmp(node_text(node, "type"), "imagelayer") == 0,
         "an image layer is left out; paint with tiles, or name a picture in the map's \"sky\" "
         "property"},
        {node_number(node, "parallaxx", 1) != 1 || node_number(node, "parallaxy", 1) != 1,
         "its parallax is ignored"},
        {*mode && strcmp(mode, "normal") != 0, "its blend mode is ignored"},
        {layer->has_cells &&
             (fmod(layer->x, map->tile_width) != 0 || fmod(layer->y, map->tile_height) != 0),
         "its offset is rounded to whole cells"},
    };
    for (int i = 0; i < COUNT_OF(losses); i++)
        if (losses[i].applies)
            reading_warn(reading, &(Subject){.layer = index, .at = NO_TILE}, "layer \"%s\": %s",
                         node_text(node, "name"), losses[i].text);
}

void tiled_warn_of_tile(TiledReading *reading, const Subject *subject, const Meaning *meaning)
{
    if (subject->tile.source < 0)
        return;
    const TiledMap *map = reading->map;
    const cJSON *tileset = map->sources[subject->tile.source].node;
    const cJSON *owner = tiled_map_picture_owner(map, subject->tile);
    const cJSON *shift = subject->object ? NULL : node_child(tileset, "tileoffset");
    const TiledTile *entry = tiled_map_tile_entry(map, subject->tile);
    const cJSON *tile = entry ? entry->node : NULL;
    Point size = tiled_map_tile_size(map, subject->tile);
    bool is_fitted = subject->object || strcmp(node_text(tileset, "tilerendersize"), "grid") == 0;
    const struct {
        bool applies;
        const char *text;
    } losses[] = {
        {node_first(node_child(tile, "objectgroup"), "objects") != NULL,
         "collision shapes are ignored; a wall fills its cell, and a floor or a decoration stops "
         "nobody"},
        {node_first(tile, "animation") && !meaning->shows_own_picture,
         "an animation is ignored where the game does not show the tile's own picture"},
        {node_number(shift, "x", 0) != 0 || node_number(shift, "y", 0) != 0,
         "the drawing offset is ignored on tile layers; each tile fills the cell that it was "
         "painted in"},
        {meaning->shows_own_picture && !is_fitted &&
             (size.x > map->tile_width || size.y > map->tile_height),
         "tiles larger than the map's cells are squeezed into the cell that they were painted in"},
        {!meaning->has_class && !*node_text(owner, "image"),
         "a tile has no picture file; a picture that is embedded in the tileset cannot be read"},
    };
    for (int i = 0; i < COUNT_OF(losses); i++)
        if (losses[i].applies)
            reading_warn(reading, subject, "tileset \"%s\": %s", node_text(tileset, "name"),
                         losses[i].text);
}
