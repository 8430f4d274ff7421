#include "level/tiled_meaning.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

enum { MAX_TILE_PIXELS = 4096 };

typedef enum {
    FOR_THINGS = 1 << 0,
    FOR_AIMED = 1 << 1,
    FOR_SOLIDS = 1 << 2,
    FOR_GATES = 1 << 3,
    FOR_DOORS = 1 << 4,
    FOR_LIGHTS = 1 << 5,
    FOR_SURFACES = 1 << 6,
    FOR_PLACARDS = 1 << 7,
    FOR_ALL = 1 << 8, // a clause of its own
} Audience;

// A property that suits nothing in the class is ignored, so that a layer can state one for all.
static const struct {
    const char *name;
    unsigned audience;
    const char *when_false; // set for a switch
} property_words[] = {
    {"facing", FOR_AIMED, NULL},
    {"patrol", FOR_THINGS, ""},
    {"deaf", FOR_THINGS, "hearing"},
    {"difficulty", FOR_THINGS, NULL},
    {"texture", FOR_SOLIDS | FOR_SURFACES, NULL},
    {"axis", FOR_GATES, NULL},
    {"lock", FOR_DOORS, NULL},
    {"colour", FOR_LIGHTS, NULL},
    {"color", FOR_LIGHTS, NULL},
    {"radius", FOR_LIGHTS, NULL},
    {"flicker", FOR_LIGHTS, ""},
    {"text", FOR_PLACARDS, NULL},
    {"material", FOR_ALL, NULL},
    {"floor", FOR_ALL, NULL},
    {"ceiling", FOR_ALL, NULL},
    {"area", FOR_ALL, NULL},
    {"pushable", FOR_ALL, ""},
};

typedef struct {
    const TiledMap *map;
    int layer;
    TileRef tile;
    const TiledObject *object;
    const cJSON *properties[COUNT_OF(property_words)]; // the nearest that states each
    Draft *draft;
    Error *error;
} Subject;

static void gather_list(Subject *subject, const cJSON *first, int *work)
{
    for (const cJSON *item = first; item; item = item->next, ++*work) {
        Property property = property_of(item);
        int row = 0;
        while (row < COUNT_OF(property_words) && !word_is(property.name, property_words[row].name))
            row++;
        if (row < COUNT_OF(property_words)) {
            if (!subject->properties[row] && property.value[0])
                subject->properties[row] = item;
            continue;
        }
        Spelling spelling = {.typed = property.name};
        while (row-- > 0)
            spelling_offer(&spelling, property_words[row].name);
        if (spelling_is_slip(&spelling))
            notes_warn(subject->draft->notes, NO_TILE, node_place(item),
                       "the property \"%s\" is ignored; did you mean \"%s\"?", spelling.typed,
                       spelling.nearest);
    }
}

static void gather_properties(Subject *subject, int *work)
{
    const TiledTile *entry = tiled_map_tile_entry(subject->map, subject->tile);
    if (subject->object) {
        gather_list(subject, node_first(subject->object->node, "properties"), work);
        gather_list(subject, node_first(subject->object->base, "properties"), work);
    }
    if (entry) {
        gather_list(subject, node_first(entry->node, "properties"), work);
        gather_list(subject, entry->old_properties ? entry->old_properties->child : NULL, work);
    }
    for (int layer = subject->layer; layer >= 0; layer = subject->map->layers[layer].group)
        gather_list(subject, node_first(subject->map->layers[layer].node, "properties"), work);
}

static const char *class_of(const Subject *subject)
{
    static const char *const start_names[] = {"player", "player-start", "spawn"};
    const TiledObject *object = subject->object;
    const TiledTile *entry = tiled_map_tile_entry(subject->map, subject->tile);
    const char *class = object ? node_class(object->node) : "";
    class = *class || !object ? class : node_class(object->base);
    class = *class || !entry ? class : node_class(entry->node);
    const char *name = object ? node_text(tiled_object_stating(object, "name"), "name") : "";
    const char *word = *class ? class : name;
    if (word_find(word, start_names, COUNT_OF(start_names)) >= 0)
        return "start";
    return *class || stamp_has_noun(name) ? word : "";
}

static bool is_ours(const char *class)
{
    Phrase phrase = phrase_of(class);
    char two_words[2 * sizeof phrase.word];
    Phrase second = phrase;
    phrase_advance(&second);
    snprintf(two_words, sizeof two_words, "%s%s", phrase.word, second.word);
    return stamp_has_noun(phrase.word) || stamp_has_noun(two_words) || stamp_has_noun(class);
}

static unsigned audience_of(const Stamp *stamp, const char *class)
{
    bool solid = stamp->states & STATES_KIND && stamp->tile.kind != TILE_FLOOR;
    unsigned audience = FOR_ALL;
    audience |= stamp->thing_count > 0 ? FOR_THINGS | FOR_AIMED : 0;
    audience |= stamp->has_start || stamp->tile.marker >= MARKER_TURN ? FOR_AIMED : 0;
    audience |= solid ? FOR_SOLIDS : 0;
    audience |= tile_is_gate(&stamp->tile) ? FOR_GATES : 0;
    audience |= stamp->tile.kind == TILE_DOOR ? FOR_DOORS : 0;
    audience |= stamp->has_light ? FOR_LIGHTS : 0;
    audience |= stamp->has_placard ? FOR_PLACARDS : 0;
    return audience | (word_is(class, "floor") || word_is(class, "ceiling") ? FOR_SURFACES : 0);
}

static void add_property_words(Buffer *text, const Subject *subject, unsigned audience)
{
    for (int row = 0; row < COUNT_OF(property_words); row++) {
        const char *name = property_words[row].name;
        const char *when_false = property_words[row].when_false;
        if (!(property_words[row].audience & audience) || !subject->properties[row])
            continue;
        Property property = property_of(subject->properties[row]);
        buffer_print(text, "%s %s ", property_words[row].audience == FOR_ALL ? "," : "",
                     when_false && !property_is_true(&property) ? when_false : name);
        bool is_picture = property.is_file || word_is(name, "texture");
        Name picture = property.is_file ? name_of_file(property.value) : name_of(property.value);
        if (property_words[row].audience == FOR_PLACARDS)
            phrase_write_quoted(text, property.value);
        else if (is_picture && (property.is_file || strchr(picture.text, ' ')))
            phrase_write_quoted(text, picture.text);
        else if (!when_false)
            buffer_print(text, "%s", property.value);
    }
}

static bool parse_text(Stamp *out, const char *text, const Subject *subject)
{
    Phrase phrase = phrase_of(text);
    return stamp_parse(out, &phrase, &subject->draft->level, subject->error);
}

static bool parse_class(Stamp *out, const char *class, const Subject *subject)
{
    // These three need a word that a property or the tile's own picture may bring.
    const char *whole = word_is(class, "ceiling") || word_is(class, "area") ? "floor" : class;
    if (!parse_text(out, word_is(class, "turn") ? "turn east" : whole, subject))
        return false;
    unsigned audience = audience_of(out, class);
    Buffer text = {0};
    buffer_print(&text, "%s", word_is(class, "area") ? "" : class);
    add_property_words(&text, subject, audience);
    bool done = text.failed
                    ? error_no_memory(subject->error)
                    : (word_is((char *)text.data, "ceiling") && subject->tile.source >= 0) ||
                          parse_text(out, (char *)text.data, subject);
    buffer_free(&text);
    return done;
}

// False if the tile has no picture, or one that only stands for its class.
static bool describe_cutout(Cutout *out, const Subject *subject)
{
    if (subject->tile.source < 0)
        return false;
    const TiledSource *source = &subject->map->sources[subject->tile.source];
    const TiledTile *entry = tiled_map_tile_entry(subject->map, subject->tile);
    const cJSON *owner = entry && *node_text(entry->node, "image") ? entry->node : source->node;
    if (!*node_text(owner, "image") || source->has_icons)
        return false;
    bool is_sheet = owner == source->node;
    int least = is_sheet;
    *out = (Cutout){.file = tiled_path(source->file.text, node_text(owner, "image")),
                    .x = clamp_int(node_int(owner, "x", 0), 0, MAX_TILE_PIXELS),
                    .y = clamp_int(node_int(owner, "y", 0), 0, MAX_TILE_PIXELS),
                    .width = clamp_int(node_int(owner, is_sheet ? "tilewidth" : "width", 0), least,
                                       MAX_TILE_PIXELS),
                    .height = clamp_int(node_int(owner, is_sheet ? "tileheight" : "height", 0),
                                        least, MAX_TILE_PIXELS),
                    .sheet_index = is_sheet ? (int)(subject->tile.id & CELL_TILE_NUMBER) : -1,
                    .margin = clamp_int(node_int(owner, "margin", 0), 0, MAX_TILE_PIXELS),
                    .spacing = clamp_int(node_int(owner, "spacing", 0), 0, MAX_TILE_PIXELS)};
    out->has_key = colour_parse(node_text(owner, "transparentcolor"), &out->key);
    return true;
}

// Named after its file, and numbered so that it can be taken for no other picture.
static bool add_cutout(TextureId *out, Cutout *cutout, const Subject *subject)
{
    Level *level = &subject->draft->level;
    char stem[LEVEL_NAME_SIZE - 24];
    Name name;
    text_copy(stem, sizeof stem, name_of_file(cutout->file.text).text);
    snprintf(name.text, sizeof name.text, "%s-%d-%u", stem, subject->tile.source + 1,
             subject->tile.id);
    if (!level_texture(level, name.text, out, subject->error))
        return false;
    if (level_cutout(level, *out))
        return true;
    Cutout *cutouts = array_grow(level->cutouts, level->cutout_count, sizeof *cutouts);
    if (!cutouts)
        return error_no_memory(subject->error);
    cutout->texture = *out;
    level->cutouts = cutouts;
    cutouts[level->cutout_count++] = *cutout;
    return true;
}

// STATES_FLOOR or STATES_CEILING if the layer's name or class says that it paints those; else 0.
// A map's only tile layer holds its walls, whatever it is called.
static uint8_t surface_of_layer(const TiledMap *map, int layer)
{
    for (; layer >= 0 && map->tile_layer_count > 1; layer = map->layers[layer].group) {
        const cJSON *node = map->layers[layer].node;
        const char *name = node_text(node, *node_text(node, "class") ? "class" : "name");
        if (text_starts_any_case(name, "floor") || text_starts_any_case(name, "ground"))
            return STATES_FLOOR;
        if (text_starts_any_case(name, "ceiling") || text_starts_any_case(name, "roof"))
            return STATES_CEILING;
        if (text_starts_any_case(name, "wall"))
            return 0;
    }
    return 0;
}

// On such a layer a floor, a ceiling or a tile with no class serves as either. A wall stays a wall,
// as it looks like one in the editor.
static void move_to_surface(Stamp *stamp, uint8_t surface, bool has_class)
{
    Tile *tile = &stamp->tile;
    bool is_bare_picture = !has_class && stamp->states == (STATES_KIND | STATES_TEXTURE);
    if (is_bare_picture || stamp->states == STATES_FLOOR)
        tile->floor = tile->ceiling = is_bare_picture ? tile->texture : tile->floor;
    else if (stamp->states == STATES_CEILING && tile->ceiling != TEXTURE_SKY)
        tile->floor = tile->ceiling;
    else
        return;
    stamp->states = surface;
}

static bool use_own_picture(Stamp *stamp, const char *class, const Subject *subject)
{
    Tile *tile = &stamp->tile;
    Cutout cutout;
    if (!(stamp->states & STATES_KIND) || stamp->states & STATES_TEXTURE ||
        !describe_cutout(&cutout, subject))
        return true;
    if (tile->kind != TILE_FLOOR) {
        stamp->states |= STATES_TEXTURE;
        return add_cutout(&tile->texture, &cutout, subject);
    }
    bool overhead = word_is(class, "ceiling");
    stamp->states &= (uint8_t)~STATES_KIND;
    stamp->states |= overhead ? STATES_CEILING : STATES_FLOOR;
    return add_cutout(overhead ? &tile->ceiling : &tile->floor, &cutout, subject);
}

static void warn_of_class(const Subject *subject, const char *class)
{
    Phrase phrase = phrase_of(class);
    Spelling spelling = {.typed = phrase.word};
    Error advice;
    stamp_offer_nouns(&spelling);
    spelling_refuse(&spelling, "a kind of tile, enemy or item", &advice);
    const cJSON *node = subject->object ? subject->object->node : NULL;
    notes_warn(subject->draft->notes, NO_TILE, node_place(node), "the class \"%s\" is ignored: %s",
               class, advice.text);
}

bool tiled_meaning(Stamp *out, const TiledMap *map, int layer, TileRef tile,
                   const TiledObject *object, Draft *draft, int *work, Error *error)
{
    Subject subject = {map, layer, tile, object, .draft = draft, .error = error};
    const char *class = class_of(&subject);
    *out = (Stamp){0};
    ++*work;
    bool has_class = is_ours(class);
    if (!has_class) {
        if (*class)
            warn_of_class(&subject, class);
        if (object)
            return true;
        class = "wall";
    }
    gather_properties(&subject, work);
    if (!parse_class(out, class, &subject) || !use_own_picture(out, class, &subject))
        return false;
    if (surface_of_layer(map, layer))
        move_to_surface(out, surface_of_layer(map, layer), has_class);
    return true;
}

static uint8_t turned(int direction, uint32_t flips, int eighths)
{
    if (direction >= NO_DIRECTION)
        return (uint8_t)direction;
    direction = flips & CELL_SWAPS_AXES ? SOUTH - direction : direction;
    direction = flips & CELL_MIRRORS_X ? WEST - direction : direction;
    direction = flips & CELL_MIRRORS_Y ? -direction : direction;
    return (uint8_t)wrap_int(direction - eighths, NO_DIRECTION);
}

void stamp_turn(Stamp *stamp, uint32_t flips, double degrees)
{
    int eighths = (int)lround(fmod(degrees, 360) / 45);
    Tile *tile = &stamp->tile;
    stamp->start_direction = turned(stamp->start_direction, flips, eighths);
    for (int i = 0; i < stamp->thing_count; i++)
        stamp->things[i].direction = turned(stamp->things[i].direction, flips, eighths);
    if (tile->marker >= MARKER_TURN)
        tile->marker = MARKER_TURN + turned(tile->marker - MARKER_TURN, flips, eighths);
    tile->axis ^= turned(EAST, flips, eighths) % 4 == NORTH;
}
