#include "formats/phrases/phrase_writer.h"

#include <stdlib.h>
#include <string.h>

#include "formats/phrases/spec_reader.h"
#include "level/areas.h"

static TextureId commonest(const int *counts, int texture_count)
{
    int best = 0;
    for (int id = 1; id <= texture_count; id++)
        best = counts[id] > counts[best] ? id : best;
    return best == texture_count ? TEXTURE_SKY : (TextureId)best;
}

static void choose_defaults(PhraseWriter *writer)
{
    const Level *level = writer->level;
    int count = level->width * level->height;
    int walls[LEVEL_MAX_TEXTURES + 1] = {0};
    int floors[LEVEL_MAX_TEXTURES + 1] = {0};
    int ceilings[LEVEL_MAX_TEXTURES + 1] = {0}; // the sky is counted after the last texture
    for (const Tile *tile = level->tiles; tile < level->tiles + count; tile++) {
        walls[tile->texture] += tile->kind == TILE_WALL;
        floors[tile->floor]++;
        writer->needed |= tile->raised ? TELLS_HEIGHT : 0;
        writer->needed |=
            (tile->harm ? TELLS_HARM | TELLS_FLOOR : 0) | (tile->off ? TELLS_HARM : 0);
        for (TilePart part = 0; part < PART_COUNT; part++)
            writer->needed |= tile->parts[part] ? TELLS_PARTS : 0;
        ceilings[min_int(tile->ceiling, level->texture_count)]++;
    }
    Tile *defaults = &writer->defaults;
    defaults->texture = commonest(walls, level->texture_count);
    defaults->floor = commonest(floors, level->texture_count);
    defaults->ceiling = commonest(ceilings, level->texture_count);
    writer->needed |= floors[defaults->floor] < count ? TELLS_FLOOR : 0;
    writer->needed |=
        ceilings[min_int(defaults->ceiling, level->texture_count)] < count ? TELLS_CEILING : 0;
}

bool phrase_writer_prepare(PhraseWriter *out, const Level *level, Error *error)
{
    *out = (PhraseWriter){.level = level};
    choose_defaults(out);
    int count = level->width * level->height;
    Level guessed = *level;
    guessed.tiles = malloc((size_t)count * sizeof(Tile));
    if (!guessed.tiles)
        return error_no_memory(error);
    memcpy(guessed.tiles, level->tiles, (size_t)count * sizeof(Tile));
    bool done = areas_work_out(&guessed, NULL, error);
    for (int i = 0; i < count; i++)
        out->needed |= guessed.tiles[i].area != level->tiles[i].area ? TELLS_AREA : 0;
    free(guessed.tiles);
    return done && (holder_index_make(&out->names, level) || error_no_memory(error));
}

void phrase_writer_free(PhraseWriter *writer)
{
    holder_index_free(&writer->names);
}

static void start_clause(Buffer *out, const char *noun)
{
    buffer_print(out, "%s%s", out->size > 0 ? ", " : "", noun);
}

static void add_picture(Buffer *out, const Level *level, TextureId id)
{
    const char *name = level->textures[id].text;
    buffer_u8(out, ' ');
    phrase_write_asset(out, name, spec_has_keyword(level->content, name));
}

static bool picture_is_assumed(const PhraseWriter *writer, int index)
{
    const Level *level = writer->level;
    const Tile *tile = &level->tiles[index];
    Name assumed = default_texture_name(level->content, tile);
    if (assumed.text[0])
        return strcmp(assumed.text, level->textures[tile->texture].text) == 0;
    bool blends_in = false;
    for (Direction side = EAST; blends_in_by_default(tile) && side < NO_DIRECTION; side += 2) {
        int next = level_neighbour(level, index, side);
        if (next < 0 || level->tiles[next].kind != TILE_WALL)
            continue;
        if (level->tiles[next].texture != tile->texture)
            return false;
        blends_in |= level->tiles[next].marker != MARKER_PUSHWALL;
    }
    return blends_in || (!writer->names_all_art && tile->texture == writer->defaults.texture);
}

static void tell_structure(Buffer *out, const PhraseWriter *writer, int index)
{
    const Level *level = writer->level;
    const Tile *tile = &level->tiles[index];
    bool pushes = tile->marker == MARKER_PUSHWALL;
    if (tile->kind != TILE_FLOOR)
        start_clause(out,
                     pushes && tile->kind == TILE_WALL ? "pushwall" : tile_kind_names[tile->kind]);
    if (tile->kind == TILE_DOOR && tile->lock != LOCK_NONE)
        buffer_print(out, " %s", content_name(level->content, DEF_LOCK, tile->lock));
    if (tile->barred || tile->bell)
        buffer_print(out, tile->barred ? " barred" : " bell");
    if (tile->kind == TILE_DOOR && strcmp(level->textures[tile->texture].text, "door-lift") == 0)
        buffer_print(out, " lift");
    else if (tile->kind != TILE_FLOOR && !picture_is_assumed(writer, index))
        add_picture(out, level, tile->texture);
    if (tile_is_gate(tile) && tile->axis != default_axis(level, level_point(level, index)))
        buffer_print(out, " %s", axis_names[tile->axis]);
    if (tile->material != default_material(level, tile)) {
        start_clause(out, "material ");
        buffer_print(out, "%s", material_names[tile->material]);
    }
    if (pushes && tile->kind != TILE_WALL)
        start_clause(out, "pushable");
}

static void tell_marker(Buffer *out, const Tile *tile)
{
    if (tile->marker == MARKER_VICTORY) {
        start_clause(out, "victory");
    } else if (tile->marker >= MARKER_TURN) {
        start_clause(out, "turn ");
        buffer_print(out, "%s", direction_names[tile->marker - MARKER_TURN]);
    }
}

static void tell_area(Buffer *out, const Tile *tile)
{
    if (tile->area >= 0) {
        start_clause(out, "area ");
        buffer_print(out, tile->area == AREA_SECRET_LIFT ? "secret-lift" : "%d", tile->area);
    } else if (tile->area == AREA_BORROWED || tile->kind == TILE_FLOOR || tile_is_fence(tile)) {
        start_clause(out, tile->area == AREA_BORROWED ? "area borrowed" : "area none");
    }
}

static void tell_surfaces(Buffer *out, const Level *level, const Tile *tile, unsigned tells)
{
    if (tells & TELLS_FLOOR) {
        start_clause(out, "floor");
        add_picture(out, level, tile->floor);
    }
    if (tells & TELLS_CEILING) {
        start_clause(out, tile->ceiling == TEXTURE_SKY ? "sky" : "ceiling");
        if (tile->ceiling != TEXTURE_SKY)
            add_picture(out, level, tile->ceiling);
    }
}

static void tell_parts(Buffer *out, const Level *level, const Tile *tile)
{
    for (TilePart part = 0; part < PART_COUNT; part++) {
        if (tile->parts[part]) {
            start_clause(out, part_names[part]);
            add_picture(out, level, (TextureId)(tile->parts[part] - 1));
        }
    }
}

static void tell_harm(Buffer *out, const Tile *tile)
{
    if (tile->harm)
        start_clause(out, "hurts");
    if (tile->harm && tile->harm != USUAL_HARM)
        buffer_print(out, " %d", tile->harm);
    if (tile->off)
        start_clause(out, "off");
}

static void tell_difficulties(Buffer *out, int mask)
{
    buffer_print(out, " difficulty %s", mask ? "" : "none");
    for (int low = 0; low < DIFFICULTY_COUNT; low++) {
        if (!(mask >> low & 1))
            continue;
        if (low < DIFFICULTY_COUNT - 1 && mask >> low == EVERY_DIFFICULTY >> low) {
            buffer_print(out, "%d+", low);
            return;
        }
        buffer_print(out, mask >> (low + 1) ? "%d," : "%d", low);
    }
}

void phrase_of_thing(Buffer *out, const Content *content, const Thing *thing)
{
    Thing defaults = default_thing(content, thing->type, thing->kind);
    start_clause(out, content_name(content, thing_def_type(thing), thing->kind));
    if (thing->direction != defaults.direction)
        buffer_print(out, " %s%s", thing->direction == NO_DIRECTION ? "facing " : "",
                     direction_names[thing->direction]);
    if (thing->patrols)
        buffer_print(out, " patrol");
    if (thing->deaf != defaults.deaf)
        buffer_print(out, thing->deaf ? " deaf" : " hearing");
    if (thing->difficulties != defaults.difficulties)
        tell_difficulties(out, thing->difficulties);
    buffer_print(out, "%s%s", thing->absent ? " absent" : "", thing->uncounted ? " uncounted" : "");
}

void phrase_of_named_thing(Buffer *out, const PhraseWriter *writer, int thing)
{
    const Level *level = writer->level;
    phrase_of_thing(out, level->content, &level->things[thing]);
    phrase_of_names(out, &level->script, names_of(&writer->names, true, thing));
}

void phrase_of_light(Buffer *out, const Light *light)
{
    buffer_print(out, "light #%06X radius %d%s", light->colour, light->radius_tiles,
                 light->flickers ? " flicker" : "");
}

void phrase_of_placard(Buffer *out, const Placard *placard)
{
    buffer_print(out, "placard ");
    phrase_write_quoted(out, placard->text);
}

static void tell_tile(Buffer *out, const PhraseWriter *writer, int index, unsigned tells)
{
    const Level *level = writer->level;
    const Tile *tile = &level->tiles[index];
    if (tells & TELLS_STRUCTURE)
        tell_structure(out, writer, index);
    if (tells & TELLS_MARKER)
        tell_marker(out, tile);
    if (tells & TELLS_CONTENTS && level->has_start && level_index(level, level->start) == index) {
        start_clause(out, "start ");
        buffer_print(out, "%s", direction_names[level->start_direction]);
    }
    if (tells & TELLS_AREA)
        tell_area(out, tile);
    tell_surfaces(out, level, tile, tells);
    if (tells & TELLS_HEIGHT) {
        start_clause(out, "height");
        buffer_print(out, " %g", (double)(STOREY + tile->raised) / STOREY);
    }
    if (tells & TELLS_PARTS)
        tell_parts(out, level, tile);
    if (tells & TELLS_HARM)
        tell_harm(out, tile);
}

static bool is_plain(const Level *level, int index)
{
    const Tile *tile = &level->tiles[index];
    return tile->kind <= TILE_WALL && tile->marker == MARKER_NONE &&
           level_index(level, level->start) != index;
}

// Most tiles are like the one before, and then so is their phrase.
static bool repeats_last(const Level *level, int index)
{
    const Tile *a = &level->tiles[index];
    const Tile *b = a - 1;
    return is_plain(level, index) && is_plain(level, index - 1) && a->kind == b->kind &&
           a->material == b->material && a->texture == b->texture && a->floor == b->floor &&
           a->ceiling == b->ceiling && a->area == b->area && a->raised == b->raised &&
           a->harm == b->harm && a->off == b->off &&
           memcmp(a->parts, b->parts, sizeof a->parts) == 0;
}

// A name in the phrase of a door or wall would be given to that too.
bool thing_fits_grid(const PhraseWriter *writer, int thing)
{
    const Level *level = writer->level;
    const Thing *own = &level->things[thing];
    Labels names = names_of(&writer->names, true, thing);
    return !own->trigger_count && (thing == 0 || !point_equals(own->tile, own[-1].tile)) &&
           (names.first == names.end || level_tile(level, own->tile)->kind == TILE_FLOOR);
}

int *phrases_of_grid(const PhraseWriter *writer, unsigned tells, PhraseTable *table)
{
    const Level *level = writer->level;
    int count = level->width * level->height;
    int *numbers = calloc((size_t)count, sizeof *numbers);
    Buffer phrase = {0};
    for (int i = 0, thing = 0, last_occupied = -1; numbers && i < count && !phrase.failed; i++) {
        int first_thing = thing;
        while (thing < level->thing_count && level_index(level, level->things[thing].tile) == i) {
            last_occupied = i;
            thing++;
        }
        if (i > 0 && last_occupied < i - 1 && repeats_last(level, i)) {
            numbers[i] = numbers[i - 1];
            continue;
        }
        phrase.size = 0;
        tell_tile(&phrase, writer, i, tells);
        if (tells & TELLS_CONTENTS && last_occupied == i && thing_fits_grid(writer, first_thing))
            phrase_of_named_thing(&phrase, writer, first_thing);
        numbers[i] = phrase.size > 0 ? phrase_table_add(table, (char *)phrase.data) : -1;
        phrase.failed |= phrase.size > 0 && numbers[i] < 0;
    }
    if (phrase.failed) {
        free(numbers);
        numbers = NULL;
    }
    buffer_free(&phrase);
    return numbers;
}
