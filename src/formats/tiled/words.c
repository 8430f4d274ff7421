#include "formats/tiled/words.h"

#include <string.h>

#include "formats/tiled/class.h"
#include "formats/tiled/sources.h"

typedef enum { AS_WORDS, AS_NUMBER, AS_SWITCH, AS_PICTURE, AS_SENTENCE } Form;

static const struct {
    const char *name, *other_name;
    unsigned audience;
    Form form;
    const char *suits;      // for a warning
    const char *when_false; // of a switch
    bool is_for_each;       // what a layer's does not suit is warned of too
} words[] = {
    {"facing", NULL, FOR_AIMED, AS_WORDS, .suits = "enemies, turns and the start"},
    {"patrol", NULL, FOR_THINGS, AS_SWITCH, "enemies", .when_false = ""},
    {"deaf", "ambush", FOR_THINGS, AS_SWITCH, "enemies", .when_false = "hearing"},
    {"difficulty", NULL, FOR_THINGS, AS_NUMBER, "enemies and items", .is_for_each = true},
    {"absent", NULL, FOR_THINGS, AS_SWITCH, "enemies and items", .when_false = ""},
    {"uncounted", NULL, FOR_THINGS, AS_SWITCH, "enemies and items", .when_false = ""},
    {"texture", NULL, FOR_SOLIDS | FOR_SURFACES, AS_PICTURE,
     .suits = "walls, doors, floors and the like"},
    {"axis", NULL, FOR_GATES, AS_WORDS, .suits = "doors and grates"},
    {"lock", NULL, FOR_DOORS, AS_WORDS, .suits = "doors"},
    {"barred", NULL, FOR_DOORS, AS_SWITCH, "doors", .when_false = ""},
    {"colour", "color", FOR_LIGHTS, AS_WORDS, .suits = "lights"},
    {"radius", NULL, FOR_LIGHTS, AS_NUMBER, .suits = "lights"},
    {"flicker", NULL, FOR_LIGHTS, AS_SWITCH, "lights", .when_false = ""},
    {"text", NULL, FOR_PLACARDS, AS_SENTENCE, .suits = "placards"},
    {"material", NULL, FOR_ALL, AS_WORDS, .suits = "tiles"},
    {"floor", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"ceiling", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"height", NULL, FOR_ALL, AS_WORDS, .suits = "tiles"},
    {"east-face", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"north-face", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"west-face", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"south-face", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"upper", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"top", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"outside", NULL, FOR_ALL, AS_PICTURE, .suits = "tiles"},
    {"area", NULL, FOR_ALL, AS_WORDS, .suits = "tiles"},
    {"hurts", NULL, FOR_ALL, AS_WORDS, .suits = "tiles"},
    {"off", NULL, FOR_ALL, AS_SWITCH, "tiles", .when_false = ""},
    {"pushable", NULL, FOR_ALL, AS_SWITCH, "tiles", .when_false = ""},
};

// What other games call them. They are too loose to be applied, but good for advice.
static const char *const hints[][2] = {
    {"key", "lock"},     {"locked", "lock"},      {"direction", "facing"}, {"dir", "facing"},
    {"angle", "facing"}, {"skill", "difficulty"}, {"message", "text"},     {"secret", "pushable"},
};

static_assert(COUNT_OF(words) <= 32, "each has a bit");

typedef struct {
    TiledReading *reading;
    const Subject *subject; // NULL for a layer or a tileset on its own
    bool in_shared;         // the properties being walked are those of its layers or tileset
    bool in_defaults;
    uint32_t stated, emptied, shared; // bits by row
    Property found[COUNT_OF(words)];  // the nearest that states each
    Property icons;                   // of a tileset
} Gathering;

static int row_of(const Property *property)
{
    for (int row = 0; row < COUNT_OF(words); row++)
        if (word_is(property->name, words[row].name) ||
            (words[row].other_name && word_is(property->name, words[row].other_name)))
            return row;
    return -1;
}

static void warn_of_unusable(const Gathering *gathering, const Property *property, int row)
{
    Spelling spelling = {.typed = property->name};
    for (int i = 0; i < COUNT_OF(words); i++)
        spelling_offer(&spelling, words[i].name);
    spelling_offer(&spelling, "named");
    spelling_offer(&spelling, "when");
    const char *meant = spelling_is_slip(&spelling) ? spelling.nearest : NULL;
    for (int i = 0; i < COUNT_OF(hints); i++)
        meant = word_is(property->name, hints[i][0]) ? hints[i][1] : meant;
    Error warning;
    if (row < 0 && meant)
        error_format(&warning, "did you mean \"%s\"?", meant);
    else
        error_format(&warning, row < 0 ? "it means nothing to this game"
                                       : "it cannot be a list or an object");
    error_prepend(&warning, "the property \"%s\" is ignored; ", property->name);
    TiledReading *reading = gathering->reading;
    if (gathering->subject)
        reading_warn(reading, gathering->subject, "%s", warning.text);
    else
        notes_warn(reading->builder.notes, NO_TILE, reading_place_of(reading, property), "%s",
                   warning.text);
}

// As in Tiled, a property that is there but empty hides the default of a class.
static void gather(void *context, const Property *property)
{
    Gathering *gathering = context;
    if (trigger_properties_add(&gathering->reading->triggers, property))
        return;
    int row = row_of(property);
    bool is_set = *property_text(property);
    if (row < 0 || property->kind > PROPERTY_FILE) {
        if (is_set && !gathering->in_shared)
            warn_of_unusable(gathering, property, row);
        return;
    }
    uint32_t bit = 1U << row;
    gathering->emptied |= is_set || gathering->in_defaults ? 0 : bit;
    if (!is_set || (gathering->stated | (gathering->in_defaults ? gathering->emptied : 0)) & bit)
        return;
    gathering->stated |= bit;
    gathering->shared |= gathering->in_shared ? bit : 0;
    gathering->found[row] = *property;
}

static PropertyWalk walk_for(Gathering *gathering)
{
    return (PropertyWalk){gathering->reading->project, &gathering->reading->properties_read, gather,
                          gathering};
}

static void walk_shared(const PropertyWalk *walk, const cJSON *node, const char *file,
                        bool defaults)
{
    if (defaults)
        properties_walk_defaults(walk, node_text(node, "class"));
    else
        properties_walk(walk, node_first(node, "properties"), file);
}

// The subject's layers from the inside out, and then its tileset.
static void gather_shared(Gathering *gathering)
{
    const TiledMap *map = gathering->reading->map;
    PropertyWalk walk = walk_for(gathering);
    gathering->in_shared = true;
    for (int layer = gathering->subject->layer; layer >= 0; layer = map->layers[layer].group)
        walk_shared(&walk, map->layers[layer].node, map->file.text, gathering->in_defaults);
    int source = gathering->subject->tile.source;
    if (source >= 0)
        walk_shared(&walk, map->sources[source].node, map->sources[source].file.text,
                    gathering->in_defaults);
    gathering->in_shared = false;
}

static void gather_all(Gathering *gathering)
{
    const TiledMap *map = gathering->reading->map;
    const Subject *subject = gathering->subject;
    const TiledObject *object = subject->object;
    const TiledTile *entry = tiled_map_tile_entry(map, subject->tile);
    PropertyWalk walk = walk_for(gathering);
    TriggerProperties *triggers = &gathering->reading->triggers;
    triggers->count = 0;
    triggers->overflows = triggers->fills = false;
    if (object) {
        const cJSON *text = node_child(tiled_object_stating(object, "text"), "text");
        properties_walk(&walk, node_first(object->node, "properties"), map->file.text);
        if (*node_text(text, "text"))
            gather(gathering, &(Property){.name = "text",
                                          .file = map->file.text,
                                          .text = node_text(text, "text")});
        if (object->base)
            properties_walk(&walk, node_first(object->base, "properties"),
                            map->sources[object->base_source].file.text);
    }
    if (entry) {
        const char *file = map->sources[subject->tile.source].file.text;
        properties_walk(&walk, node_first(entry->node, "properties"), file);
        properties_walk(&walk, entry->old_properties ? entry->old_properties->child : NULL, file);
    }
    gather_shared(gathering);
    gathering->in_defaults = true;
    properties_walk_defaults(&walk, tiled_class_stated(map, subject));
    gather_shared(gathering);
}

static bool add_word(Buffer *text, TiledReading *reading, int row, const Property *property)
{
    Form form = words[row].form;
    const char *value = property_text(property);
    bool is_off = form == AS_SWITCH && !property_is_true(property);
    buffer_print(text, "%s %s ", words[row].audience == FOR_ALL ? "," : "",
                 is_off ? words[row].when_false : words[row].name);
    if (form == AS_PICTURE && property->kind == PROPERTY_FILE) {
        Name name;
        if (!reading_link_file(&name, reading, property, "textures"))
            return false;
        phrase_write_quoted(text, name.text);
    } else if (form == AS_SENTENCE || (form == AS_PICTURE && strpbrk(value, " ,;:="))) {
        phrase_write_quoted(text, value);
    } else if (form != AS_SWITCH) {
        bool by_position = form == AS_NUMBER && property->positions[0] && *value > '9' &&
                           !word_is(value, "all") && !word_is(value, "none");
        buffer_print(text, "%s", by_position ? property->positions : value);
    }
    return true;
}

bool tiled_words_add(Buffer *text, TiledReading *reading, const Subject *subject, const char *class,
                     unsigned audience)
{
    Gathering gathering = {.reading = reading, .subject = subject};
    gather_all(&gathering);
    uint32_t heeded = 0;
    for (int row = 0; row < COUNT_OF(words); row++) {
        const Property *property = &gathering.found[row];
        bool suits = words[row].audience & audience;
        heeded |= suits || words[row].is_for_each ? 1U << row : 0;
        if (!(gathering.stated >> row & 1))
            continue;
        if (suits && !add_word(text, reading, row, property))
            return false;
        if (!suits && (!(gathering.shared >> row & 1) || words[row].is_for_each))
            reading_warn(reading, subject,
                         "the property \"%s\" is ignored for \"%s\"; it is only for %s",
                         property->name, class, words[row].suits);
    }
    for (int layer = subject->layer; layer >= 0; layer = reading->map->layers[layer].group)
        reading->unused_properties[layer] &= ~heeded;
    return trigger_words_add(text, &reading->triggers, &reading->object_names, reading->error) &&
           (!text->failed || error_no_memory(reading->error));
}

static void note_trigger(void *found, const Property *property)
{
    trigger_properties_add(found, property);
}

bool tiled_words_have_trigger(TiledReading *reading, const TiledObject *object)
{
    PropertyWalk walk = {reading->project, &reading->properties_read, note_trigger,
                         &reading->triggers};
    reading->triggers.count = 0;
    properties_walk(&walk, node_first(object->node, "properties"), "");
    properties_walk(&walk, node_first(object->base, "properties"), "");
    return reading->triggers.count > 0;
}

static void gather_of_tileset(void *context, const Property *property)
{
    Gathering *gathering = context;
    if (!word_is(property->name, "icons"))
        gather(context, property);
    else if (!gathering->icons.name)
        gathering->icons = *property;
}

void tiled_words_begin(TiledReading *reading)
{
    const TiledMap *map = reading->map;
    for (int i = 0; i < map->layer_count; i++) {
        Gathering gathering = {.reading = reading};
        PropertyWalk walk = walk_for(&gathering);
        walk_shared(&walk, map->layers[i].node, map->file.text, false);
        reading->unused_properties[i] = gathering.stated;
        walk_shared(&walk, map->layers[i].node, map->file.text, true);
    }
    for (int i = 0; i < map->source_count; i++) {
        Gathering gathering = {.reading = reading};
        PropertyWalk walk = walk_for(&gathering);
        walk.visit = gather_of_tileset;
        walk_shared(&walk, map->sources[i].node, map->sources[i].file.text, false);
        walk_shared(&walk, map->sources[i].node, map->sources[i].file.text, true);
        reading->has_icons[i] = property_is_true(&gathering.icons);
    }
}

// A tileset serves many maps, so a property of one that this map has no use for is no loss.
void tiled_words_end(TiledReading *reading)
{
    for (int i = 0; i < reading->map->layer_count; i++) {
        const cJSON *node = reading->map->layers[i].node;
        for (int row = 0; row < COUNT_OF(words); row++)
            if (reading->unused_properties[i] >> row & 1)
                notes_warn(reading->builder.notes, NO_TILE, node_place(node),
                           "the property \"%s\" of layer \"%s\" suits nothing on it; it is for %s",
                           words[row].name, node_text(node, "name"), words[row].suits);
    }
}
