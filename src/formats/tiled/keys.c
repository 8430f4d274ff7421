#include "formats/tiled/keys.h"

#include "formats/phrases/map_keys.h"
#include "formats/tiled/definitions.h"

typedef struct {
    TiledReading *reading;
    uint64_t stated; // a bit for each key, so that the default of the map's class gives way
    bool in_defaults;
} Keys;

static const char *folder_of_key(int key)
{
    static const char *const folders[][2] = {{"music", "music"},
                                             {"sky", "skies"},
                                             {"wall", "textures"},
                                             {"floor", "textures"},
                                             {"ceiling", "textures"}};
    for (int i = 0; i < COUNT_OF(folders); i++)
        if (key == map_key_find(folders[i][0]))
            return folders[i][1];
    return NULL;
}

static bool write_value(Buffer *out, TiledReading *reading, int key, const Property *property)
{
    const char *text = property_text(property);
    Name name;
    if (map_key_is_text(key)) {
        phrase_write_quoted(out, text);
    } else if (property->kind != PROPERTY_FILE) {
        buffer_print(out, "%s", text);
    } else if (!folder_of_key(key)) {
        phrase_write_quoted(out, path_name(text));
    } else {
        if (!reading_link_file(&name, reading, property, folder_of_key(key)))
            return false;
        phrase_write_quoted(out, name.text);
    }
    return !out->failed || error_no_memory(reading->error);
}

static void warn_of_key(TiledReading *reading, const Property *property, int key)
{
    Spelling spelling = {.typed = property->name};
    map_key_offer_names(&spelling);
    Error why = {"it is none of the keys, such as \"name\" and \"music\""};
    if (key >= 0)
        error_format(&why, "it cannot be a list or an object");
    else if (spelling_is_slip(&spelling))
        error_format(&why, "did you mean \"%s\"?", spelling.nearest);
    notes_warn(reading->builder.notes, NO_TILE, reading_place_of(reading, property),
               "the map's property \"%s\" is ignored; %s", property->name, why.text);
}

static void read_key(void *context, const Property *property)
{
    Keys *keys = context;
    TiledReading *reading = keys->reading;
    int key = map_key_find(property->name);
    bool is_set = *property_text(property);
    if (key < 0 || property->kind > PROPERTY_FILE) {
        if (is_set && (keys->in_defaults || !word_is(property->name, TILED_DEFINITIONS)))
            warn_of_key(reading, property, key);
        return;
    }
    bool was_stated = keys->stated >> key & 1;
    keys->stated |= UINT64_C(1) << key;
    if (was_stated || (!is_set && (keys->in_defaults || !map_key_is_text(key))))
        return;
    Buffer text = {0};
    bool done = write_value(&text, reading, key, property);
    Phrase value = phrase_of(done ? (char *)text.data : "");
    if (!done || !map_key_read(&reading->builder, key, &value, reading->error)) {
        error_prepend(reading->error, "the map's property \"%s\": ", property->name);
        reading_note_mistake(reading, reading_place_of(reading, property));
    }
    buffer_free(&text);
}

void tiled_keys_read(TiledReading *reading)
{
    assert(map_key_count() <= 64);
    const TiledMap *map = reading->map;
    Keys keys = {.reading = reading};
    PropertyWalk walk = {reading->project, &reading->properties_read, read_key, &keys};
    properties_walk(&walk, node_first(map->root, "properties"), map->file.text);
    keys.in_defaults = true;
    properties_walk_defaults(&walk, node_text(map->root, "class"));
}
