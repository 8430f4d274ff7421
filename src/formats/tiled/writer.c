#include "formats/tiled/writer.h"

#include <stdlib.h>
#include <string.h>

#include "content/writer.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/phrase_writer.h"
#include "formats/tiled/definitions.h"
#include "formats/tiled/markup.h"
#include "formats/tiled/trigger_words.h"

// From the bottom. Hidden layers count too.
static const struct {
    const char *name;
    unsigned tells;
    bool visible, always;
} tile_layers[] = {
    {"floor", TELLS_FLOOR, true, false},   {"walls", TELLS_STRUCTURE, true, true},
    {"markers", TELLS_MARKER, true, true}, {"ceiling", TELLS_CEILING, false, false},
    {"areas", TELLS_AREA, false, false},   {"heights", TELLS_HEIGHT, false, false},
    {"faces", TELLS_PARTS, false, false},  {"harm", TELLS_HARM, true, false},
};

typedef struct {
    TiledForm form;
    PhraseWriter writer;
    int object_count;
    Element things;      // the layer
    int *object_of_name; // the id of the one object that has it, as its first name; else 0 or -1
} Writer;

static void write_property(Element owner, const char *name, const char *value)
{
    Element property = markup_add(owner, "properties");
    markup_text(property, "name", name);
    markup_text(property, "type", "string");
    markup_text(property, "value", value);
}

static void write_tileset_body(Element tileset, TiledForm form)
{
    Point size = palette_sheet_size(form.palette);
    markup_text(tileset, "name", "ironkeep");
    markup_number(tileset, "tilewidth", PALETTE_TILE_PIXELS);
    markup_number(tileset, "tileheight", PALETTE_TILE_PIXELS);
    markup_number(tileset, "tilecount", size.x * size.y);
    markup_number(tileset, "columns", size.x);
    write_property(tileset, "icons", "yes");
    markup_text(tileset, "image", form.sheet);
    markup_number(tileset, "imagewidth", size.x * PALETTE_TILE_PIXELS);
    markup_number(tileset, "imageheight", size.y * PALETTE_TILE_PIXELS);
    for (int id = 0; id < form.palette->count; id++) {
        Element tile = markup_add(tileset, "tiles");
        markup_number(tile, "id", id);
        markup_text(tile, "type", form.palette->phrases[id]);
        if (strcmp(form.palette->phrases[id], "placard") == 0) // so that Tiled offers the field
            write_property(tile, "text", "");
        if (strcmp(form.palette->phrases[id], TRIGGER_CLASS) == 0)
            write_property(tile, "when", "");
    }
}

bool tiled_tileset_write(Buffer *out, TiledForm form, Error *error)
{
    Element tileset = markup_root(out, "tileset");
    markup_text(tileset, "version", "1.8");
    write_tileset_body(tileset, form);
    markup_finish(tileset, form.as_json);
    return !out->failed || error_no_memory(error);
}

static void write_square(Element object, double x, double y, double side)
{
    markup_number(object, "x", x * PALETTE_TILE_PIXELS);
    markup_number(object, "y", y * PALETTE_TILE_PIXELS);
    markup_number(object, "width", side * PALETTE_TILE_PIXELS);
    markup_number(object, "height", side * PALETTE_TILE_PIXELS);
    markup_switch(object, "visible", true);
}

// The palette's tile shows the kind and the way it faces; the object's own class tells the rest.
static Element write_object(Writer *writer, Element layer, Point tile, const Buffer *icon,
                            const Buffer *phrase)
{
    Element object = markup_add(layer, "objects");
    int id = icon->failed || phrase->failed
                 ? -1
                 : phrase_table_add(writer->form.palette, (char *)icon->data);
    layer.out->failed |= id < 0;
    markup_number(object, "id", ++writer->object_count);
    if (id >= 0 && strcmp((char *)icon->data, (char *)phrase->data) != 0)
        markup_text(object, "type", (char *)phrase->data);
    markup_number(object, "gid", id + 1);
    write_square(object, tile.x, tile.y + 1, 1);
    return object;
}

static void write_decoration(Writer *writer, Element layer, const Decoration *decoration)
{
    Element object = markup_add(layer, "objects");
    double side = (double)decoration->size / TILE_UNITS;
    markup_number(object, "id", ++writer->object_count);
    markup_text(object, "type", "decoration");
    write_square(object, (double)decoration->position.x / TILE_UNITS - side / 2,
                 (double)decoration->position.y / TILE_UNITS - side / 2, side);
    write_property(object, "texture", writer->writer.level->textures[decoration->texture].text);
}

static void count_object(Writer *writer, Labels names)
{
    writer->object_count++;
    for (const Label *label = names.first; label != names.end; label++) {
        int *object = &writer->object_of_name[label->name];
        *object = *object == 0 && label == names.first ? writer->object_count : -1;
    }
}

static void count_place(void *writer, const ScriptPlace *place)
{
    count_object(writer, place->names);
}

// Goes through the objects as they will be written, so that a reference can come before its object.
static bool number_objects(Writer *writer)
{
    const Level *level = writer->writer.level;
    writer->object_of_name = calloc((size_t)level->script.names.count + 1, sizeof(int));
    if (!writer->object_of_name)
        return false;
    writer->object_count = level->has_start;
    for (int i = 0; i < level->thing_count; i++)
        if (!level->things[i].trigger_count)
            count_object(writer, names_of(&writer->writer.names, true, i));
    bool done = script_visit_places(&writer->writer.names, count_place, writer);
    writer->object_count = 0;
    return done;
}

static void write_names(const Writer *writer, Element object, Labels names)
{
    const Script *script = &writer->writer.level->script;
    Buffer list = {0};
    for (const Label *label = names.first; label != names.end; label++) {
        buffer_print(&list, "%s", list.size > 0 ? ", " : "");
        phrase_write_asset(&list, script_name(script, label->name), false);
        if (writer->object_of_name[label->name] > 0)
            markup_text(object, "name", script_name(script, label->name));
    }
    if (list.size > 0)
        write_property(object, "named", (char *)list.data);
    object.out->failed |= list.failed;
    buffer_free(&list);
}

// A target that is one object is a reference, which Tiled draws as an arrow.
static void write_trigger(const Writer *writer, Element object, const Trigger *trigger, int number)
{
    const Script *script = &writer->writer.level->script;
    int target = writer->object_of_name[trigger->target];
    Buffer name = {0};
    Buffer value = {0};
    Buffer *words = target > 0 ? &name : &value;
    buffer_print(&name, number ? "when %d" : "when", number);
    buffer_print(words, "%s", target > 0 ? " " : "");
    words_of_event(words, script, trigger);
    buffer_print(words, " %s", trigger_action_name(trigger));
    if (target <= 0)
        words_of_target(words, script, trigger);
    words_of_ending(words, trigger);
    if (name.failed || value.failed) {
        object.out->failed = true;
    } else if (target > 0) {
        Element property = markup_add(object, "properties");
        markup_text(property, "name", (char *)name.data);
        markup_text(property, "type", "object");
        markup_number(property, "value", target);
    } else {
        write_property(object, (char *)name.data, (char *)value.data);
    }
    buffer_free(&name);
    buffer_free(&value);
}

static Element write_rectangle(Writer *writer, const ScriptPlace *place, const Buffer *phrase)
{
    Element object = markup_add(writer->things, "objects");
    markup_number(object, "id", ++writer->object_count);
    markup_text(object, "type", phrase->failed ? "" : (char *)phrase->data);
    markup_number(object, "x", place->low.x * PALETTE_TILE_PIXELS);
    markup_number(object, "y", place->low.y * PALETTE_TILE_PIXELS);
    markup_number(object, "width", (place->high.x - place->low.x + 1) * PALETTE_TILE_PIXELS);
    markup_number(object, "height", (place->high.y - place->low.y + 1) * PALETTE_TILE_PIXELS);
    markup_switch(object, "visible", true);
    if (place->thing_count > 0)
        write_property(object, "fill", "yes");
    return object;
}

static void icon_of_thing(Buffer *out, const Content *content, const Thing *thing)
{
    Thing plain = default_thing(content, thing->type, thing->kind);
    if (plain.direction == DIRECTION_UNSTATED) {
        plain.direction = thing->direction;
        plain.patrols = thing->patrols;
    }
    phrase_of_thing(out, content, &plain);
}

static void write_place(void *context, const ScriptPlace *place)
{
    Writer *writer = context;
    const Content *content = writer->writer.level->content;
    Buffer icon = {0};
    Buffer phrase = {0};
    for (int i = 0; i < place->thing_count; i++)
        phrase_of_thing(&phrase, content, &place->things[i]);
    if (place->thing_count > 0) {
        icon_of_thing(&icon, content, &place->things[0]);
    } else {
        buffer_print(&icon, TRIGGER_CLASS);
        buffer_print(&phrase, TRIGGER_CLASS);
    }
    Element object = point_equals(place->low, place->high)
                         ? write_object(writer, writer->things, place->low, &icon, &phrase)
                         : write_rectangle(writer, place, &phrase);
    write_names(writer, object, place->names);
    for (int i = 0; i < place->trigger_count; i++)
        write_trigger(writer, object, &place->triggers[i], place->trigger_count > 1 ? i + 1 : 0);
    object.out->failed |= phrase.failed;
    buffer_free(&icon);
    buffer_free(&phrase);
}

static void write_objects(Writer *writer, Element layer)
{
    const Level *level = writer->writer.level;
    Buffer icon = {0};
    Buffer phrase = {0};
    if (level->has_start) {
        buffer_print(&icon, "start %s", direction_names[level->start_direction]);
        write_object(writer, layer, level->start, &icon, &icon);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->trigger_count)
            continue;
        icon.size = phrase.size = 0;
        icon_of_thing(&icon, level->content, thing);
        phrase_of_thing(&phrase, level->content, thing);
        write_names(writer, write_object(writer, layer, thing->tile, &icon, &phrase),
                    names_of(&writer->writer.names, true, i));
    }
    writer->things = layer;
    layer.out->failed |= !script_visit_places(&writer->writer.names, write_place, writer);
    for (int i = 0; i < level->light_count; i++) {
        icon.size = phrase.size = 0;
        buffer_print(&icon, "light");
        phrase_of_light(&phrase, &level->lights[i]);
        write_object(writer, layer, level->lights[i].tile, &icon, &phrase);
    }
    icon.size = 0;
    buffer_print(&icon, "placard");
    for (int i = 0; i < level->placard_count; i++)
        write_property(write_object(writer, layer, level->placards[i].tile, &icon, &icon), "text",
                       level->placards[i].text);
    for (int i = 0; i < level->decoration_count; i++)
        write_decoration(writer, layer, &level->decorations[i]);
    buffer_free(&icon);
    buffer_free(&phrase);
}

static void write_keys(const Writer *writer, Element map)
{
    const Level *level = writer->writer.level;
    write_property(map, "name", level->name.text);
    for (int key = 0; key < map_key_count(); key++) {
        const char *typed = notes_key_text(writer->form.notes, key);
        Buffer value = {0};
        if (typed)
            buffer_print(&value, "%s", typed);
        else
            map_key_write(&value, level, &writer->writer.defaults, key);
        if (value.size > 0 && key != map_key_find("name"))
            write_property(map, map_key_name(key), (char *)value.data);
        map.out->failed |= value.failed;
        buffer_free(&value);
    }
}

// All that differs from the base, a pack's included, so that the map stands alone.
static void write_definitions(const Content *content, Element map)
{
    Buffer text = {0};
    content_write(&text, content);
    if (text.size > 0) {
        Element property = markup_add(map, "properties");
        markup_text(property, "name", TILED_DEFINITIONS);
        markup_text(property, "type", "string");
        markup_lines(property, "value", (const char *)text.data);
    }
    map.out->failed |= text.failed;
    buffer_free(&text);
}

static Element add_layer(Element map, const char *type, int id, const char *name, bool visible)
{
    Element layer = markup_add(map, "layers");
    markup_text(layer, "type", type);
    markup_number(layer, "id", id);
    markup_text(layer, "name", name);
    markup_number(layer, "opacity", 1);
    markup_switch(layer, "visible", visible);
    return layer;
}

static void write_layers(Writer *writer, Element map)
{
    const Level *level = writer->writer.level;
    for (int i = 0; i < COUNT_OF(tile_layers); i++) {
        if (!tile_layers[i].always && !(writer->writer.needed & tile_layers[i].tells))
            continue;
        Element layer =
            add_layer(map, "tilelayer", i + 1, tile_layers[i].name, tile_layers[i].visible);
        int *grid = phrases_of_grid(&writer->writer, tile_layers[i].tells, writer->form.palette);
        markup_number(layer, "width", level->width);
        markup_number(layer, "height", level->height);
        if (grid)
            markup_cells(layer, grid, level->width, level->height);
        map.out->failed |= !grid;
        free(grid);
    }
    write_objects(writer, add_layer(map, "objectgroup", COUNT_OF(tile_layers) + 1, "things", true));
}

static void write_map(Writer *writer, Element map)
{
    const Level *level = writer->writer.level;
    markup_text(map, "version", "1.8");
    markup_text(map, "orientation", "orthogonal");
    markup_text(map, "renderorder", "right-down");
    markup_number(map, "width", level->width);
    markup_number(map, "height", level->height);
    markup_number(map, "tilewidth", PALETTE_TILE_PIXELS);
    markup_number(map, "tileheight", PALETTE_TILE_PIXELS);
    markup_switch(map, "infinite", false);
    markup_text(map, "backgroundcolor", "#20242c");
    markup_number(map, "nextlayerid", COUNT_OF(tile_layers) + 2);
    write_keys(writer, map);
    write_definitions(level->content, map);
    Element tileset = markup_add(map, "tilesets"); // filled in last, when the palette is whole
    write_layers(writer, map);
    markup_number(map, "nextobjectid", writer->object_count + 1);
    markup_number(tileset, "firstgid", 1);
    if (writer->form.tileset)
        markup_text(tileset, "source", writer->form.tileset);
    else
        write_tileset_body(tileset, writer->form);
}

bool tiled_map_write(Buffer *out, const Level *level, TiledForm form, Error *error)
{
    Writer writer = {.form = form};
    if (!phrase_writer_prepare(&writer.writer, level, error))
        return false;
    writer.writer.names_all_art = true;
    Element map = markup_root(out, "map");
    if (number_objects(&writer))
        write_map(&writer, map);
    else
        out->failed = true;
    free(writer.object_of_name);
    markup_finish(map, form.as_json);
    phrase_writer_free(&writer.writer);
    if (form.palette->count > PALETTE_MAX_TILES)
        return error_set(error,
                         "the level needs more kinds of tile than the limit of %d for Tiled; "
                         "a text map has no such limit",
                         PALETTE_MAX_TILES);
    return !out->failed || error_no_memory(error);
}
