#include "formats/text/writer.h"

#include <stdlib.h>
#include <string.h>

#include "content/writer.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/phrase_writer.h"
#include "formats/text/legend.h"

// With more phrases than this, things get a layer of their own so that letters can be reused.
enum { MOST_PHRASES_IN_ONE_GRID = 40 };

// Those that would mislead in any meaning but their built-in one are left out.
static const char spare_characters[] =
    "ABCFGHIJKMNOPRTUWZabcdefghijklmnopqrstuwxyz0123456789%&$*+!?~(){}_";

typedef struct {
    PhraseTable table;
    int *numbers;
    uint32_t *characters; // for each phrase; 0 until it is chosen
    bool taken[128];
    Name builtins[128];
} Grid;

static bool claim(Grid *grid, int number, int character)
{
    if (grid->characters[number] || grid->taken[character])
        return false;
    grid->characters[number] = (uint32_t)character;
    grid->taken[character] = true;
    return true;
}

// Pass 0 matches whole phrases, and pass 1 their first words, so that "guard west" is still 'g'.
static void claim_builtin(Grid *grid, int number, int pass)
{
    const char *phrase = grid->table.phrases[number];
    for (int character = 127; character > ' '; character--) {
        const char *builtin = grid->builtins[character].text;
        if (builtin[0] && strncmp(phrase, builtin, strlen(builtin)) == 0 &&
            phrase[strlen(builtin)] == (pass == 0 ? '\0' : ' '))
            claim(grid, number, character);
    }
}

// A letter that recalls the phrase: capitals for walls, so that rooms stand out.
static void claim_initial(Grid *grid, int number)
{
    const char *phrase = grid->table.phrases[number];
    bool is_wall = text_starts_any_case(phrase, "wall ");
    if (text_starts_any_case(phrase, "height ") && !strchr(phrase, '.'))
        claim(grid, number, phrase[strlen(phrase) - 1]);
    if (text_starts_any_case(phrase, "area ") || text_starts_any_case(phrase, "height "))
        return;
    for (const char *at = phrase + (is_wall ? 5 : 0); *at; at++) {
        int letter = is_wall ? *at & ~0x20 : *at;
        if (*at >= 'a' && *at <= 'z' && strchr(spare_characters, letter))
            claim(grid, number, letter);
    }
}

static void choose_characters(Grid *grid)
{
    int count = grid->table.count;
    for (int pass = 0; pass < 2; pass++)
        for (int number = 0; number < count; number++)
            claim_builtin(grid, number, pass);
    for (int number = 0; number < count; number++)
        claim_initial(grid, number);
    const char *spare = spare_characters;
    uint32_t beyond = 0xC0; // accented Latin letters, and then Unicode's endless upper planes
    for (int number = 0; number < count; number++) {
        while (*spare && !grid->characters[number] && !claim(grid, number, *spare))
            spare++;
        if (!grid->characters[number]) {
            grid->characters[number] = beyond;
            beyond = beyond == 0x24F ? 0x10000 : beyond + 1;
        }
    }
}

static void grid_free(Grid *grid)
{
    phrase_table_free(&grid->table);
    free(grid->numbers);
    free(grid->characters);
}

static bool grid_make(Grid *out, const PhraseWriter *writer, unsigned tells)
{
    *out = (Grid){.taken = {['.'] = true, ['#'] = !(tells & TELLS_STRUCTURE)}};
    out->numbers = phrases_of_grid(writer, tells, &out->table);
    out->characters = calloc((size_t)out->table.count + 1, sizeof *out->characters);
    if (!out->numbers || !out->characters)
        return false;
    if (tells & (TELLS_FLOOR | TELLS_CEILING)) // no tile is blank, so the dot is free
        out->characters[0] = '.';
    for (int character = 0; character < COUNT_OF(out->builtins); character++)
        out->builtins[character] = legend_builtin(writer->level->content, (uint32_t)character);
    choose_characters(out);
    return true;
}

static void write_legend(Buffer *out, const Grid *grid)
{
    for (int number = 0; number < grid->table.count; number++) {
        plain_text_append(out, grid->characters[number]);
        buffer_print(out, " = %s\n", grid->table.phrases[number]);
    }
}

static void write_rows(Buffer *out, const Grid *grid, const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        uint32_t guide = tile_is_wall(&level->tiles[i]) ? '#' : '.';
        plain_text_append(out, grid->numbers[i] >= 0 ? grid->characters[grid->numbers[i]] : guide);
        if ((i + 1) % level->width == 0)
            buffer_u8(out, '\n');
    }
}

// Returns what is left for a layer to tell.
static unsigned write_map(Buffer *out, const PhraseWriter *writer)
{
    unsigned left = 0;
    Grid grid;
    bool made = grid_make(&grid, writer, TELLS_STRUCTURE | TELLS_MARKER | TELLS_CONTENTS);
    if (made && grid.table.count > MOST_PHRASES_IN_ONE_GRID) {
        grid_free(&grid);
        made = grid_make(&grid, writer, TELLS_STRUCTURE);
        left = TELLS_MARKER | TELLS_CONTENTS;
    }
    if (made) {
        buffer_print(out, "\n[legend]\n");
        write_legend(out, &grid);
        buffer_print(out, "\n[map]\n");
        write_rows(out, &grid, writer->level);
    }
    out->failed |= !made;
    grid_free(&grid);
    return left;
}

static void write_layer(Buffer *out, const PhraseWriter *writer, const char *name, unsigned tells)
{
    if (tells == 0)
        return;
    Grid grid;
    out->failed |= !grid_make(&grid, writer, tells);
    if (!out->failed && grid.table.count > 0) {
        buffer_print(out, "\n[layer %s]\n", name);
        write_legend(out, &grid);
        write_rows(out, &grid, writer->level);
    }
    grid_free(&grid);
}

static void write_keys(Buffer *out, const PhraseWriter *writer, const LevelNotes *notes)
{
    for (int key = 0; key < map_key_count(); key++) {
        Buffer value = {0};
        const char *typed = notes_key_text(notes, key);
        if (typed)
            map_key_write_text(&value, key, typed);
        else
            map_key_write(&value, writer->level, &writer->defaults, key);
        if (value.size > 0)
            buffer_print(out, "%s: %s\n", map_key_name(key), (char *)value.data);
        out->failed |= value.failed;
        buffer_free(&value);
    }
}

// All that differs from the base, a pack's included, so that the map stands alone.
static void write_definitions(Buffer *out, const Content *content)
{
    Buffer text = {0};
    content_write(&text, content);
    if (text.size > 0) // less its last blank line
        buffer_print(out, "\n%.*s", (int)text.size - 1, (const char *)text.data);
    out->failed |= text.failed;
    buffer_free(&text);
}

typedef struct {
    const Level *level;
    Buffer lines, phrase;
} Places;

static void add_place(Places *places, Point low, Point high)
{
    Buffer *lines = &places->lines;
    buffer_print(lines, "%s%d,%d", lines->size > 0 ? "" : "\n[places]\n", low.x, low.y);
    if (!point_equals(low, high))
        buffer_print(lines, "..%d,%d", high.x, high.y);
    if (!places->phrase.failed)
        buffer_print(lines, " = %s\n", (char *)places->phrase.data);
    lines->failed |= places->phrase.failed;
    places->phrase.size = 0;
}

static void add_script_place(void *context, const ScriptPlace *place)
{
    Places *places = context;
    const Level *level = places->level;
    for (int i = 0; i < place->thing_count; i++)
        phrase_of_thing(&places->phrase, level->content, &place->things[i]);
    phrase_of_names(&places->phrase, &level->script, place->names);
    for (int i = 0; i < place->trigger_count; i++)
        phrase_of_trigger(&places->phrase, &level->script, &place->triggers[i]);
    add_place(places, place->low, place->high);
}

// Lights, placards, triggers, the names of tiles, and any thing that the grid could not hold.
static void write_places(Buffer *out, const PhraseWriter *writer)
{
    const Level *level = writer->level;
    Places places = {.level = level};
    for (int i = 0; i < level->thing_count; i++) {
        if (!thing_fits_grid(writer, i) && !level->things[i].trigger_count) {
            phrase_of_named_thing(&places.phrase, writer, i);
            add_place(&places, level->things[i].tile, level->things[i].tile);
        }
    }
    for (int i = 0; i < level->light_count; i++) {
        phrase_of_light(&places.phrase, &level->lights[i]);
        add_place(&places, level->lights[i].tile, level->lights[i].tile);
    }
    for (int i = 0; i < level->placard_count; i++) {
        phrase_of_placard(&places.phrase, &level->placards[i]);
        add_place(&places, level->placards[i].tile, level->placards[i].tile);
    }
    out->failed |= !script_visit_places(&writer->names, add_script_place, &places);
    if (places.lines.size > 0)
        buffer_append(out, places.lines.data, places.lines.size);
    out->failed |= places.lines.failed;
    buffer_free(&places.lines);
    buffer_free(&places.phrase);
}

bool text_map_write_noted(Buffer *out, const Level *level, const LevelNotes *notes, Error *error)
{
    PhraseWriter writer;
    if (!phrase_writer_prepare(&writer, level, error))
        return false;
    write_keys(out, &writer, notes);
    if (!notes || !notes->pack_has_definitions)
        write_definitions(out, level->content);
    write_layer(out, &writer, "things", write_map(out, &writer));
    write_layer(out, &writer, "surfaces", writer.needed & (TELLS_FLOOR | TELLS_CEILING));
    write_layer(out, &writer, "heights", writer.needed & TELLS_HEIGHT);
    write_layer(out, &writer, "faces", writer.needed & TELLS_PARTS);
    write_layer(out, &writer, "areas", writer.needed & TELLS_AREA);
    write_layer(out, &writer, "harm", writer.needed & TELLS_HARM);
    write_places(out, &writer);
    phrase_writer_free(&writer);
    return !out->failed || error_no_memory(error);
}

bool text_map_write(Buffer *out, const Level *level, Error *error)
{
    return text_map_write_noted(out, level, NULL, error);
}
