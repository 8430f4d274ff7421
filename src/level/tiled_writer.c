#include "level/tiled_writer.h"

#include <stdlib.h>
#include <string.h>

#include "level/map_keys.h"
#include "level/tiled_markup.h"
#include "level/wording.h"

// From the bottom. Hidden layers count like any other.
static const struct {
    const char *name;
    unsigned tells;
    bool visible, always;
} tile_layers[] = {
    {"floor", TELLS_FLOOR, true, false},   {"walls", TELLS_STRUCTURE, true, true},
    {"markers", TELLS_MARKER, true, true}, {"ceiling", TELLS_CEILING, false, false},
    {"areas", TELLS_AREA, false, false},
};

typedef struct {
    Markup markup;
    TiledForm form;
    Wording wording;
    int *grids[COUNT_OF(tile_layers)]; // NULL for a layer that is left out
    int object_count;
} Writer;

// XML wraps properties in an element, and JSON does not.
static void write_property(Markup *markup, const char *name, const char *type, const char *value)
{
    if (!markup->as_json && strcmp(markup->open[markup->depth].element, "properties") != 0)
        markup_open(markup, "properties", NULL);
    markup_open(markup, "property", "properties");
    markup_text(markup, "name", name);
    markup_text(markup, "type", type);
    markup_text(markup, "value", value);
    markup_close(markup);
}

static void end_properties(Markup *markup)
{
    if (!markup->as_json)
        markup_close(markup);
}

static void write_kind(Markup *markup, const char *json_type)
{
    if (markup->as_json)
        markup_text(markup, "type", json_type);
}

static void write_tileset_body(Markup *markup, TiledForm form)
{
    Point size = palette_sheet_size(form.palette);
    markup_text(markup, "name", "ironkeep");
    markup_int(markup, "tilewidth", PALETTE_TILE_PIXELS);
    markup_int(markup, "tileheight", PALETTE_TILE_PIXELS);
    markup_int(markup, "tilecount", size.x * size.y);
    markup_int(markup, "columns", size.x);
    write_property(markup, "icons", "string", "yes");
    end_properties(markup);
    if (!markup->as_json)
        markup_open(markup, "image", NULL);
    markup_text(markup, markup->as_json ? "image" : "source", form.sheet);
    markup_int(markup, markup->as_json ? "imagewidth" : "width", size.x * PALETTE_TILE_PIXELS);
    markup_int(markup, markup->as_json ? "imageheight" : "height", size.y * PALETTE_TILE_PIXELS);
    if (!markup->as_json)
        markup_close(markup);
    for (int id = 0; id < form.palette->count; id++) {
        markup_open(markup, "tile", "tiles");
        markup_int(markup, "id", id);
        markup_text(markup, "type", form.palette->phrases[id]);
        if (strcmp(form.palette->phrases[id], "placard") == 0) { // so that Tiled offers the field
            write_property(markup, "text", "string", "");
            end_properties(markup);
        }
        markup_close(markup);
    }
}

bool tiled_tileset_write(Buffer *out, TiledForm form, Error *error)
{
    Markup markup = {.out = out, .as_json = form.as_json};
    markup_open(&markup, "tileset", NULL);
    write_kind(&markup, "tileset");
    markup_text(&markup, "version", "1.8");
    write_tileset_body(&markup, form);
    markup_close(&markup);
    return !out->failed || error_no_memory(error);
}

// The palette's tile shows the kind and the way it faces; the object's own class tells the rest.
static void write_object(Writer *writer, Point tile, const Buffer *icon, const Buffer *phrase,
                         const char *text)
{
    Markup *markup = &writer->markup;
    int id = icon->failed || phrase->failed
                 ? -1
                 : phrase_table_add(writer->form.palette, (char *)icon->data);
    markup->out->failed |= id < 0;
    if (id < 0)
        return;
    markup_open(markup, "object", "objects");
    markup_int(markup, "id", ++writer->object_count);
    if (strcmp((char *)icon->data, (char *)phrase->data) != 0)
        markup_text(markup, "type", (char *)phrase->data);
    markup_int(markup, "gid", id + 1);
    markup_int(markup, "x", tile.x * PALETTE_TILE_PIXELS);
    markup_int(markup, "y", (tile.y + 1) * PALETTE_TILE_PIXELS);
    markup_int(markup, "width", PALETTE_TILE_PIXELS);
    markup_int(markup, "height", PALETTE_TILE_PIXELS);
    markup_switch(markup, "visible", true);
    if (text) {
        write_property(markup, "text", "string", text);
        end_properties(markup);
    }
    markup_close(markup);
}

static void write_objects(Writer *writer)
{
    const Level *level = writer->wording.level;
    Buffer icon = {0};
    Buffer phrase = {0};
    if (level->has_start) {
        buffer_print(&icon, "start %s", direction_names[level->start_direction]);
        write_object(writer, level->start, &icon, &icon, NULL);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        Thing plain = thing_as_usual(thing->type, thing->kind);
        if (plain.direction == DIRECTION_UNSTATED) {
            plain.direction = thing->direction;
            plain.patrols = thing->patrols;
        }
        icon.size = phrase.size = 0;
        wording_thing(&icon, &plain);
        wording_thing(&phrase, thing);
        write_object(writer, thing->tile, &icon, &phrase, NULL);
    }
    for (int i = 0; i < level->light_count; i++) {
        icon.size = phrase.size = 0;
        buffer_print(&icon, "light");
        wording_light(&phrase, &level->lights[i]);
        write_object(writer, level->lights[i].tile, &icon, &phrase, NULL);
    }
    icon.size = 0;
    buffer_print(&icon, "placard");
    for (int i = 0; i < level->placard_count; i++)
        write_object(writer, level->placards[i].tile, &icon, &icon, level->placards[i].text);
    buffer_free(&icon);
    buffer_free(&phrase);
}

// The tileset comes first in the file, so the palette must be whole before anything is written.
static bool fill_palette(Writer *writer, Error *error)
{
    for (int i = 0; i < COUNT_OF(tile_layers); i++) {
        if (!tile_layers[i].always && !(writer->wording.needed & tile_layers[i].tells))
            continue;
        writer->grids[i] =
            wording_grid(&writer->wording, tile_layers[i].tells, writer->form.palette);
        if (!writer->grids[i])
            return error_no_memory(error);
    }
    Buffer unused = {0};
    Writer rehearsal = *writer;
    rehearsal.markup.out = &unused;
    write_objects(&rehearsal);
    buffer_free(&unused);
    return writer->form.palette->count <= PALETTE_MAX_TILES ||
           error_set(error,
                     "the level needs more kinds of tile than the limit of %d for Tiled; "
                     "a text map has no such limit",
                     PALETTE_MAX_TILES);
}

static void write_keys(Writer *writer)
{
    const Level *level = writer->wording.level;
    write_property(&writer->markup, "name", "string", level->name.text);
    for (int key = 0; key < map_key_count(); key++) {
        Buffer value = {0};
        map_key_write(&value, level, &writer->wording.usual, key);
        if (value.size > 0 && key != map_key_find("name"))
            write_property(&writer->markup, map_key_name(key), "string", (char *)value.data);
        writer->markup.out->failed |= value.failed;
        buffer_free(&value);
    }
    end_properties(&writer->markup);
}

static void open_layer(Markup *markup, const char *element, int id, const char *name, bool visible)
{
    markup_open(markup, element, "layers");
    write_kind(markup, strcmp(element, "layer") == 0 ? "tilelayer" : element);
    markup_int(markup, "id", id);
    markup_text(markup, "name", name);
    markup_int(markup, "opacity", 1);
    markup_switch(markup, "visible", visible);
}

static void write_layers(Writer *writer)
{
    Markup *markup = &writer->markup;
    const Level *level = writer->wording.level;
    for (int i = 0; i < COUNT_OF(tile_layers); i++) {
        if (!writer->grids[i])
            continue;
        open_layer(markup, "layer", i + 1, tile_layers[i].name, tile_layers[i].visible);
        markup_int(markup, "width", level->width);
        markup_int(markup, "height", level->height);
        markup_cells(markup, writer->grids[i], level->width, level->height);
        markup_close(markup);
    }
    open_layer(markup, "objectgroup", COUNT_OF(tile_layers) + 1, "things", true);
    write_objects(writer);
    markup_close(markup);
}

static void write_map(Writer *writer)
{
    Markup *markup = &writer->markup;
    const Level *level = writer->wording.level;
    markup_open(markup, "map", NULL);
    write_kind(markup, "map");
    markup_text(markup, "version", "1.8");
    markup_text(markup, "orientation", "orthogonal");
    markup_text(markup, "renderorder", "right-down");
    markup_int(markup, "width", level->width);
    markup_int(markup, "height", level->height);
    markup_int(markup, "tilewidth", PALETTE_TILE_PIXELS);
    markup_int(markup, "tileheight", PALETTE_TILE_PIXELS);
    markup_switch(markup, "infinite", false);
    markup_text(markup, "backgroundcolor", "#20242c");
    markup_int(markup, "nextlayerid", COUNT_OF(tile_layers) + 2);
    markup_int(markup, "nextobjectid",
               level->thing_count + level->light_count + level->placard_count + 2);
    write_keys(writer);
    markup_open(markup, "tileset", "tilesets");
    markup_int(markup, "firstgid", 1);
    if (writer->form.tileset)
        markup_text(markup, "source", writer->form.tileset);
    else
        write_tileset_body(markup, writer->form);
    markup_close(markup);
    write_layers(writer);
    markup_close(markup);
}

bool tiled_map_write(Buffer *out, const Level *level, TiledForm form, Error *error)
{
    Writer writer = {.markup = {.out = out, .as_json = form.as_json}, .form = form};
    bool done = wording_prepare(&writer.wording, level, error);
    writer.wording.names_all_art = true;
    done = done && fill_palette(&writer, error);
    if (done)
        write_map(&writer);
    for (int i = 0; i < COUNT_OF(tile_layers); i++)
        free(writer.grids[i]);
    return done && (!out->failed || error_no_memory(error));
}
