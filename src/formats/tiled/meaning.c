#include "formats/tiled/meaning.h"

#include <math.h>

#include "core/text/text.h"
#include "formats/tiled/class.h"
#include "formats/tiled/sources.h"
#include "formats/tiled/words.h"

static unsigned audience_of(const TileSpec *spec, const char *class)
{
    bool solid = spec->states & STATES_KIND && spec->tile.kind != TILE_FLOOR;
    unsigned audience = FOR_ALL;
    audience |= spec->thing_count > 0 ? FOR_THINGS | FOR_AIMED : 0;
    audience |= spec->has_start || spec->tile.marker >= MARKER_TURN ? FOR_AIMED : 0;
    audience |= solid ? FOR_SOLIDS : 0;
    audience |= tile_is_gate(&spec->tile) ? FOR_GATES : 0;
    audience |= spec->tile.kind == TILE_DOOR ? FOR_DOORS : 0;
    audience |= spec->has_light ? FOR_LIGHTS : 0;
    audience |= spec->has_placard ? FOR_PLACARDS : 0;
    return audience | (word_is(class, "floor") || word_is(class, "ceiling") ? FOR_SURFACES : 0);
}

static bool parse_text(TileSpec *out, const char *text, TiledReading *reading)
{
    Phrase phrase = phrase_of(text);
    return spec_read(out, &phrase, &reading->builder.level, reading->error);
}

static bool parse_class(TileSpec *out, const char *class, TiledReading *reading,
                        const Subject *subject)
{
    // These need a word that a property or the tile's own picture may bring.
    bool is_property = tiled_class_is_property(class);
    const char *whole = word_is(class, "ceiling") || is_property ? "floor" : class;
    if (!parse_text(out, word_is(class, "turn") ? "turn east" : whole, reading))
        return false;
    Buffer text = {0};
    buffer_print(&text, "%s", word_is(class, TRIGGER_CLASS) ? "," : (is_property ? "" : class));
    bool done = tiled_words_add(&text, reading, subject, class, audience_of(out, class)) &&
                ((word_is((char *)text.data, "ceiling") && subject->tile.source >= 0) ||
                 parse_text(out, (char *)text.data, reading));
    for (int i = 0; done && i < out->clause_count; i++)
        reading->builder.level.script.clauses[out->first_clause + i].place =
            subject->object ? node_place(subject->object->node) : (TextPlace){0};
    buffer_free(&text);
    return done;
}

static bool has_own_picture(const TiledReading *reading, TileRef tile)
{
    return tile.source >= 0 && !reading->has_icons[tile.source] &&
           *node_text(tiled_map_picture_owner(reading->map, tile), "image");
}

// STATES_FLOOR or STATES_CEILING if the layer's class or name says that it paints those; else 0.
// A map's only tile layer holds its walls, whatever it is called.
static States surface_of_layer(const TiledMap *map, int layer)
{
    static const struct {
        const char *start;
        States surface;
    } uses[] = {{"floor", STATES_FLOOR},
                {"ground", STATES_FLOOR},
                {"ceiling", STATES_CEILING},
                {"roof", STATES_CEILING},
                {"wall", 0}};
    static const char *const keys[] = {"class", "name"};
    for (; layer >= 0 && map->tile_layer_count > 1; layer = map->layers[layer].group)
        for (int key = 0; key < COUNT_OF(keys); key++)
            for (int i = 0; i < COUNT_OF(uses); i++)
                if (text_starts_any_case(node_text(map->layers[layer].node, keys[key]),
                                         uses[i].start))
                    return uses[i].surface;
    return 0;
}

// On such a layer a floor, a ceiling or a tile with no class serves as either. A wall stays a wall,
// as it looks like one in the editor.
static void move_to_surface(TileSpec *spec, States surface, bool has_class)
{
    Tile *tile = &spec->tile;
    bool is_bare_picture = !has_class && spec->states == (STATES_KIND | STATES_TEXTURE);
    if (is_bare_picture || spec->states == STATES_FLOOR)
        tile->floor = tile->ceiling = is_bare_picture ? tile->texture : tile->floor;
    else if (spec->states == STATES_CEILING && tile->ceiling != TEXTURE_SKY)
        tile->floor = tile->ceiling;
    else
        return;
    spec->states = surface;
}

static bool use_own_picture(Meaning *meaning, const char *class, TiledReading *reading, TileRef own)
{
    TileSpec *spec = &meaning->spec;
    Tile *tile = &spec->tile;
    if (!(spec->states & STATES_KIND) || spec->states & STATES_TEXTURE ||
        !has_own_picture(reading, own))
        return true;
    meaning->shows_own_picture = true;
    if (tile->kind != TILE_FLOOR) {
        spec->states |= STATES_TEXTURE;
        return painter_add_tile(&tile->texture, &reading->painter, own, reading->error);
    }
    bool overhead = word_is(class, "ceiling");
    spec->states &= (States)~STATES_KIND;
    spec->states |= overhead ? STATES_CEILING : STATES_FLOOR;
    return painter_add_tile(overhead ? &tile->ceiling : &tile->floor, &reading->painter, own,
                            reading->error);
}

// Its `texture` property is read as a wall's would be.
static bool mean_decoration(Meaning *out, TiledReading *reading, const Subject *subject)
{
    Buffer text = {0};
    buffer_print(&text, "wall");
    bool done = tiled_words_add(&text, reading, subject, "decoration", FOR_SOLIDS) &&
                parse_text(&out->spec, (char *)text.data, reading) &&
                use_own_picture(out, "wall", reading, subject->tile);
    buffer_free(&text);
    out->is_decoration = true;
    return done && (out->spec.states & STATES_TEXTURE ||
                    error_set(reading->error,
                              "a decoration needs a tile of your own, or a \"texture\" property"));
}

bool tiled_meaning(Meaning *out, TiledReading *reading, const Subject *subject)
{
    Name room;
    const char *class = tiled_class_phrase(reading, subject, &room);
    *out = (Meaning){.has_class = *class != '\0'};
    reading->properties_read++;
    if (subject->object &&
        (*class ? word_is(class, "decoration") : has_own_picture(reading, subject->tile)))
        return mean_decoration(out, reading, subject);
    if (subject->object && !*class) {
        out->is_unknown = !tiled_words_have_trigger(reading, subject->object);
        return out->is_unknown || parse_class(&out->spec, TRIGGER_CLASS, reading, subject);
    }
    class = *class ? class : "wall";
    if (!parse_class(&out->spec, class, reading, subject) ||
        !use_own_picture(out, class, reading, subject->tile))
        return false;
    out->fills = reading->triggers.fills;
    States surface = surface_of_layer(reading->map, subject->layer);
    if (surface)
        move_to_surface(&out->spec, surface, out->has_class);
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

void spec_turn(TileSpec *spec, uint32_t flips, double degrees)
{
    int eighths = (int)lround(fmod(degrees, 360) / 45);
    Tile *tile = &spec->tile;
    spec->start_direction = turned(spec->start_direction, flips, eighths);
    for (int i = 0; i < spec->thing_count; i++)
        spec->things[i].direction = turned(spec->things[i].direction, flips, eighths);
    if (tile->marker >= MARKER_TURN)
        tile->marker = MARKER_TURN + turned(tile->marker - MARKER_TURN, flips, eighths);
    tile->axis ^= turned(EAST, flips, eighths) % 4 == NORTH;
}
