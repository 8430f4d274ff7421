#include "formats/text/reader.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/bestiary_words.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/quantities.h"
#include "formats/text/legend.h"
#include "formats/text/phrase_doubts.h"
#include "formats/text/row_shape.h"
#include "formats/text/stray_lines.h"

typedef struct {
    int indent, width, height;
    const Line *widest, *last;
} Extent;

typedef struct {
    const Content *content;
    TextLines lines;
    Extent extent;   // of the map's own grid
    uint32_t *cells; // its characters; 0 before and after each row's
    Legend legend;
    LevelBuilder builder;
    LevelNotes *notes;
    TextPlace fault;
    int placed_tiles;
    Error *error;
} Parser;

static bool fail_at(Parser *parser, const Line *line, const char *at)
{
    parser->fault = line_place(line, at);
    return false;
}

static bool is_line(const Line *line, LineKind kind, int layer)
{
    return line->kind == kind && line->layer == layer;
}

static Extent measure(const TextLines *lines, int layer)
{
    Extent extent = {.indent = INT32_MAX};
    int end = 0;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->lines[i];
        if (!is_line(line, LINE_ROW, layer))
            continue;
        int length = row_length(line->text);
        if (line->indent + length > end) {
            end = line->indent + length;
            extent.widest = line;
        }
        extent.indent = min_int(extent.indent, line->indent);
        extent.last = line;
        extent.height++;
    }
    extent.width = extent.height > 0 ? end - extent.indent : 0;
    return extent;
}

// Gives the textures named since the last call the place of this line's value.
static void note_textures(Parser *parser, const Line *line)
{
    LevelNotes *notes = parser->notes;
    while (notes && notes->texture_count < parser->builder.level.texture_count) {
        TextPlace *places = array_grow(notes->textures, notes->texture_count, sizeof *places);
        if (!places)
            return;
        notes->textures = places;
        const char *name = parser->builder.level.textures[notes->texture_count].text;
        const char *at = line ? strstr(line->value, name) : NULL;
        places[notes->texture_count++] =
            line ? line_place(line, at ? at : line->value) : (TextPlace){0};
    }
}

static bool read_value(Parser *parser, const Line *line, int key)
{
    Phrase value = phrase_of(line->value);
    int earlier_warnings = parser->notes ? parser->notes->warning_count : 0;
    if (!map_key_read(&parser->builder, key, &value, parser->error))
        return fail_at(parser, line, value.start);
    if (!map_key_is_text(key) && map_key_find("par") != key) // which may end in a mark for seconds
        phrase_note_doubts(line, parser->notes);
    KeyText *entry = notes_key(parser->notes, key);
    if (entry)
        entry->place = line_place(line, line->value);
    for (int i = earlier_warnings; parser->notes && i < parser->notes->warning_count; i++)
        parser->notes->warnings[i].place = line_place(line, line->value);
    note_textures(parser, line);
    return true;
}

static bool refuse_key(Parser *parser, const Line *line)
{
    Spelling spelling = {.typed = line->text};
    map_key_offer_names(&spelling);
    if (spelling_is_slip(&spelling))
        spelling_refuse(&spelling, "a key", parser->error);
    else if (spec_has_noun(parser->content, phrase_of(line->value).word) ||
             row_length(line->value) == 1)
        error_format(parser->error,
                     "\"%s\" is not a key, and a legend entry has one bare character on its left, "
                     "as in \"w = wall wood\"",
                     line->text);
    else
        error_format(parser->error,
                     "\"%s\" is not a key; the nearest is \"%s\". If the line is a remark, start "
                     "it with ';'",
                     line->text, spelling.nearest);
    return fail_at(parser, line, line->text);
}

static bool read_key(Parser *parser, const Line *line, int *key_lines)
{
    int key = map_key_find(line->text);
    if (key < 0)
        return refuse_key(parser, line);
    if (key_lines[key] && !map_key_is_about(key))
        notes_warn(parser->notes, NO_TILE, line_place(line, line->text),
                   "\"%s\" was already given on line %d; remove one of them", map_key_name(key),
                   key_lines[key]);
    key_lines[key] = line->number;
    if (parser->notes && key == map_key_find("sky"))
        parser->notes->sky = line_place(line, line->value);
    if (parser->notes && key == map_key_find("music"))
        parser->notes->music = line_place(line, line->value);
    return read_value(parser, line, key);
}

static bool read_keys(Parser *parser)
{
    int *key_lines = calloc((size_t)map_key_count(), sizeof *key_lines);
    bool done = key_lines || error_no_memory(parser->error);
    for (int i = 0; done && i < parser->lines.count; i++) {
        const Line *line = &parser->lines.lines[i];
        if (line->kind == LINE_KEY)
            done = read_key(parser, line, key_lines);
        else if (line->kind == LINE_TITLE)
            done = read_value(parser, line, map_key_find("name"));
    }
    free(key_lines);
    return done;
}

static bool read_spec(Parser *parser, const Line *line, TileSpec *out)
{
    note_textures(parser, NULL);
    Phrase phrase = phrase_of(line->value);
    const char *origin = phrase.start;
    if (!spec_read(out, &phrase, &parser->builder.level, parser->error))
        return fail_at(parser, line, phrase.start);
    for (int i = 0; i < out->clause_count; i++) {
        TextPlace *place = &parser->builder.level.script.clauses[out->first_clause + i].place;
        *place = line_place(line, origin + place->column);
    }
    phrase_note_doubts(line, parser->notes);
    note_textures(parser, line);
    return true;
}

static bool read_legend(Parser *parser, int layer)
{
    for (int i = 0; i < parser->lines.count; i++) {
        const Line *line = &parser->lines.lines[i];
        if (!is_line(line, LINE_LEGEND, layer))
            continue;
        const char *cursor = line->text;
        LegendEntry entry = {.character = text_next(&cursor), .line = line->number, .layer = layer};
        const LegendEntry *earlier = legend_find(&parser->legend, entry.character);
        if (earlier && earlier->line && earlier->layer == layer) {
            error_format(parser->error,
                         "'%s' was already defined on line %d; use another character", line->text,
                         earlier->line);
            return fail_at(parser, line, line->text);
        }
        if (!read_spec(parser, line, &entry.spec) ||
            !legend_add(&parser->legend, entry, parser->error))
            return false;
    }
    return true;
}

static bool refuse_character(Parser *parser, const char *at, int length)
{
    uint32_t other_case = (uint8_t)*at ^ 0x20U;
    bool is_letter = (other_case | 0x20) >= 'a' && (other_case | 0x20) <= 'z';
    if (*at == '\t')
        return error_set(parser->error, "a grid cannot hold a tab; type '.' for each floor tile, "
                                        "with nothing between the tiles");
    if (strncmp(at, "\u2013", 3) == 0 || strncmp(at, "\u2014", 3) == 0)
        return error_set(parser->error, "a word processor has made one dash of several; type each "
                                        "'-' again in a plain text editor");
    if (is_letter && (legend_builtin(parser->content, other_case).text[0] ||
                      legend_find(&parser->legend, other_case)))
        return error_set(parser->error,
                         "'%c' is not in the legend; did you mean '%c'? If not, add a line such as "
                         "\"%c = wall brick\"",
                         *at, (char)other_case, *at);
    return error_set(parser->error,
                     "'%.*s' is not in the legend; add a line such as \"%.*s = wall brick\", or "
                     "start a comment with ';'",
                     length, at, length, at);
}

// Built-in characters are parsed when first used, so that the level names no picture in vain.
static bool learn_builtin(Parser *parser, uint32_t character)
{
    if (legend_find(&parser->legend, character))
        return true;
    Name builtin = legend_builtin(parser->content, character);
    if (!builtin.text[0])
        return true;
    LegendEntry entry = {.character = character};
    Phrase phrase = phrase_of(builtin.text);
    return spec_read(&entry.spec, &phrase, &parser->builder.level, parser->error) &&
           legend_add(&parser->legend, entry, parser->error);
}

// A layer is easiest to line up when it is typed over a copy of the map.
static bool is_guide(const Parser *parser, const LegendEntry *entry, Point at)
{
    return entry->layer == 0 &&
           (entry->character == '.' || entry->character == '#' ||
            entry->character == parser->cells[level_index(&parser->builder.level, at)]);
}

static bool read_row(Parser *parser, const Line *row, Point at)
{
    const Level *level = &parser->builder.level;
    for (const char *cursor = row->text; *cursor; at.x++) {
        const char *start = cursor;
        uint32_t character = text_next(&cursor);
        if (!level_contains(level, at)) {
            error_format(parser->error, "this layer reaches outside the map's %d x %d tiles",
                         level->width, level->height);
            return fail_at(parser, row, start);
        }
        if (row->layer == 0)
            parser->cells[level_index(level, at)] = character;
        if (character == ' ')
            continue;
        if (!learn_builtin(parser, character))
            return false;
        const LegendEntry *entry = legend_find(&parser->legend, character);
        bool done = entry ? (row->layer > 0 && is_guide(parser, entry, at)) ||
                                builder_apply(&parser->builder, at, &entry->spec, parser->error)
                          : refuse_character(parser, start, (int)(cursor - start));
        if (!done)
            return fail_at(parser, row, start);
    }
    return true;
}

static bool read_grid(Parser *parser, int layer)
{
    Extent extent = measure(&parser->lines, layer);
    // A layer that is narrower than the map may owe its indent to spaces that stand for nothing.
    if (extent.width < parser->extent.width)
        extent.indent = min_int(extent.indent, parser->extent.indent);
    if (extent.height > 0 && extent.height < parser->extent.height)
        notes_warn(parser->notes, NO_TILE, line_place(extent.last, extent.last->text),
                   "this layer has %d rows and the map has %d; blank lines do not count, so type "
                   "a '.' in each empty row",
                   extent.height, parser->extent.height);
    for (int i = 0, y = 0; i < parser->lines.count; i++) {
        const Line *row = &parser->lines.lines[i];
        if (is_line(row, LINE_ROW, layer) &&
            !read_row(parser, row, (Point){row->indent - extent.indent, y++}))
            return false;
    }
    return true;
}

// A gap is floor where the grid lies on all four sides of it, and solid elsewhere.
static void fill_gaps(Parser *parser)
{
    Level *level = &parser->builder.level;
    for (int i = 0; i < level->width * level->height; i++)
        if (parser->cells[i] == 0)
            level->tiles[i].kind = TILE_WALL;
    for (int x = 0; x < level->width; x++) {
        for (int y = 0; y < level->height && parser->cells[y * level->width + x] <= ' '; y++)
            level_tile(level, (Point){x, y})->kind = TILE_WALL;
        for (int y = level->height - 1; y >= 0 && parser->cells[y * level->width + x] <= ' '; y--)
            level_tile(level, (Point){x, y})->kind = TILE_WALL;
    }
}

static bool read_corners(Parser *parser, const char *text, Point *low, Point *high)
{
    const Level *level = &parser->builder.level;
    Point first;
    Point second;
    if (!place_parse(text, &first, &second))
        return error_set(parser->error, "\"%s\" is not a place such as 3,4 or 3,4..9,8", text);
    if (!level_contains(level, first) || !level_contains(level, second))
        return error_set(parser->error, "%s lies outside the map, which runs from 0,0 to %d,%d",
                         text, level->width - 1, level->height - 1);
    *low = (Point){min_int(first.x, second.x), min_int(first.y, second.y)};
    *high = (Point){max_int(first.x, second.x), max_int(first.y, second.y)};
    parser->placed_tiles += (high->x - low->x + 1) * (high->y - low->y + 1);
    return parser->placed_tiles <= BUILDER_MAX_COVERED_TILES ||
           error_set(parser->error, "the places cover more tiles than the limit of %d",
                     BUILDER_MAX_COVERED_TILES);
}

static bool read_place(Parser *parser, const Line *line)
{
    Point low;
    Point high;
    TileSpec spec;
    if (!read_corners(parser, line->text, &low, &high))
        return fail_at(parser, line, line->text);
    if (!read_spec(parser, line, &spec))
        return false;
    builder_begin_rectangle(&parser->builder);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            if (!builder_apply(&parser->builder, (Point){x, y}, &spec, parser->error))
                return fail_at(parser, line, line->text);
    builder_end_rectangle(&parser->builder);
    return true;
}

static void note_rows(Parser *parser)
{
    LevelNotes *notes = parser->notes;
    if (!notes || !(notes->rows = calloc((size_t)parser->extent.height, sizeof *notes->rows)))
        return;
    for (int i = 0; i < parser->lines.count; i++) {
        const Line *row = &parser->lines.lines[i];
        if (is_line(row, LINE_ROW, 0)) {
            TextPlace place = line_place(row, row->text);
            place.column -= row->indent - parser->extent.indent;
            notes->rows[notes->row_count++] = place;
        }
    }
}

static bool create_builder(Parser *parser, const char *file)
{
    Extent extent = parser->extent = measure(&parser->lines, 0);
    if (!extent.widest || !extent.last || extent.width < 1 || extent.height < 1) {
        parser->fault = (TextPlace){1, 1};
        return error_set(parser->error, "there is no grid; the smallest map is the line #>X");
    }
    if (!builder_create(&parser->builder, extent.width, extent.height, parser->error)) {
        const Line *line = extent.width > LEVEL_MAX_SIDE ? extent.widest : extent.last;
        return fail_at(parser, line, line->text);
    }
    level_use_content(&parser->builder.level, parser->content);
    parser->builder.notes = parser->notes;
    parser->builder.level.name = name_of_file(file);
    note_rows(parser);
    note_textures(parser, NULL);
    parser->cells = calloc((size_t)extent.width * (size_t)extent.height, sizeof *parser->cells);
    return parser->cells || error_no_memory(parser->error);
}

static bool read_all(Parser *parser)
{
    if (!read_keys(parser) || !read_legend(parser, 0) || !read_grid(parser, 0))
        return false;
    fill_gaps(parser);
    for (int layer = 1; layer < parser->lines.layer_count; layer++) {
        if (!read_legend(parser, layer) || !read_grid(parser, layer))
            return false;
        legend_leave_layer(&parser->legend, layer);
    }
    for (int i = 0; i < parser->lines.count; i++)
        if (parser->lines.lines[i].kind == LINE_PLACE &&
            !read_place(parser, &parser->lines.lines[i]))
            return false;
    return true;
}

static bool is_map_key(const char *key)
{
    return map_key_find(key) >= 0;
}

const ContentSource text_map_source = {.is_other_key = is_map_key, .is_reserved = spec_reserves};

static bool read_definitions(Parser *parser, const Content *under, const Usage *wanted, char *text)
{
    parser->content =
        under ? content_read(under, text, text_map_source, &parser->fault, parser->error) : NULL;
    parser->content = content_with_wanted(parser->content, wanted, parser->error);
    return under ? parser->content != NULL : error_no_memory(parser->error);
}

static bool read_map(Level *out, const MapSource *source, const Usage *wanted, Error *error)
{
    const char *file = source->file;
    LevelNotes *notes = source->notes;
    Parser parser = {.notes = notes, .error = error};
    Buffer text;
    bool done = plain_text_decode(&text, source->bytes, error) &&
                read_definitions(&parser, source->under, wanted, (char *)text.data) &&
                text_lines_split(&parser.lines, (char *)text.data, &parser.fault, error) &&
                stray_lines_sort_out(&parser.lines, parser.content, notes, &parser.fault, error) &&
                create_builder(&parser, file) && read_all(&parser) &&
                builder_finish(out, &parser.builder, error);
    content_release(parser.content);
    free(parser.cells);
    legend_free(&parser.legend);
    builder_free(&parser.builder);
    text_lines_free(&parser.lines);
    buffer_free(&text);
    if (!done)
        notes_fail(notes, file, parser.fault, error);
    return done;
}

bool text_map_read(Level *out, Bytes bytes, const char *file, const Content *under,
                   LevelNotes *notes, Error *error)
{
    return read_with_bestiary(out, read_map, &(MapSource){bytes, file, under, notes}, error);
}

bool text_map_parse(Level *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error)
{
    return text_map_read(out, bytes, file, content_base(), notes, error);
}
