#include "formats/classic/code_table.h"

#include <stdlib.h>
#include <string.h>

#include "content/measures.h"
#include "formats/classic/codes.h"
#include "formats/phrases/spec_reader.h"
#include "level/builder.h"

const char *const code_role_names[ROLE_COUNT] = {"wall", "floor", "object"};

static bool read_game(CodeTable *table, Phrase *value, Error *error)
{
    const char *words[CLASSIC_GAME_COUNT];
    for (int game = 0; game < CLASSIC_GAME_COUNT; game++)
        words[game] = classic_profiles[game]->word;
    int game = 0;
    if (!phrase_choice(value, words, CLASSIC_GAME_COUNT, "a game", &game, error))
        return false;
    table->game = classic_profiles[game];
    return true;
}

static bool read_sprites(CodeTable *table, Phrase *value, Error *error)
{
    const char *words[CLASSIC_RELEASE_COUNT + 1] = {[CLASSIC_RELEASE_COUNT] = "none"};
    for (int release = 0; release < CLASSIC_RELEASE_COUNT; release++)
        words[release] = classic_releases[release].word;
    int release = 0;
    if (!phrase_choice(value, words, COUNT_OF(words), "a numbering of sprites", &release, error))
        return false;
    table->states_sprites = true;
    table->sprites = release < CLASSIC_RELEASE_COUNT ? &classic_releases[release] : NULL;
    return true;
}

static bool add_meaning(CodeTable *table, CodeMeaning meaning, int first, int last, Error *error)
{
    if (table->count == CODES_MOST_LINES)
        return error_set(error,
                         "there are more meanings than the limit of %d; give a range, as "
                         "in \"wall 64 to 89\"",
                         CODES_MOST_LINES);
    CodeMeaning *meanings = array_grow(table->meanings, table->count, sizeof *meanings);
    table->meanings = meanings ? meanings : table->meanings;
    if (!table->numbers)
        table->numbers = calloc(PLANE_COUNT, sizeof *table->numbers);
    if (!meanings || !table->numbers)
        return error_no_memory(error);
    meanings[table->count++] = meaning;
    int plane = meaning.role == ROLE_OBJECT ? PLANE_OBJECTS : PLANE_WALLS;
    for (int code = first; code <= last; code++) {
        const CodeMeaning *earlier = code_table_find(table, plane, code);
        if (earlier)
            return error_set(error, "%s %d has a meaning already, on line %d; keep one",
                             code_role_names[earlier->role], code, earlier->line.number);
        table->numbers[plane][code] = (uint16_t)table->count;
    }
    return true;
}

// On failure `words` stands on the one at fault.
static bool read_meaning(CodeTable *table, const Line *line, Phrase *words, Error *error)
{
    static const char *const firsts[] = {"wall", "floor", "object", "game", "sprites"};
    int role = 0;
    int first = 0;
    int last = 0;
    if (!phrase_choice(words, firsts, COUNT_OF(firsts), "a word of [codes]", &role, error))
        return false;
    Phrase start = *words;
    MeasureLimits codes = {MEASURE_COUNT, role == ROLE_OBJECT, UINT16_MAX};
    if (!measure_read_range(&first, &last, words, codes, error))
        return error_prefix(error, "the code: ");
    if (!words->ended)
        return error_set(error, "\"%s\" follows the code; \"=\" goes there", words->word);
    Phrase value = phrase_of(line->value);
    *words = start;
    // A stub's line says nothing until it is filled in.
    return value.ended || strcmp(value.word, "?") == 0 ||
           add_meaning(table, (CodeMeaning){(CodeRole)role, *line}, first, last, error);
}

static bool read_line(CodeTable *table, Line *line, TextPlace *fault, Error *error)
{
    if (line->text[0] == '#' || phrase_of(line->text).ended)
        return true;
    line_divide(line);
    *fault = line_place(line, line->text);
    if (!line->value)
        return error_set(error, "a line of [codes] is like \"object 278 = guard north\"; the "
                                "pack's own keys go above the first heading");
    bool is_game = word_is(line->text, "game");
    bool is_setting = is_game || word_is(line->text, "sprites");
    Phrase words = phrase_of(is_setting ? line->value : line->text);
    bool done = is_setting
                    ? (is_game ? read_game : read_sprites)(table, &words, error) &&
                          (words.ended || error_set(error, "\"%s\" is left over", words.word))
                    : read_meaning(table, line, &words, error);
    *fault = line_place(line, words.start);
    return done;
}

bool code_table_read(CodeTable *out, const char *section, TextPlace *fault, Error *error)
{
    *out = (CodeTable){.text = strdup(section)};
    char *rest = out->text;
    if (!rest)
        return error_no_memory(error);
    for (Line line = {0}; line_next(&line, &rest);)
        if (!read_line(out, &line, fault, error))
            return false;
    return true;
}

void code_table_free(CodeTable *table)
{
    free(table->text);
    free(table->meanings);
    free(table->numbers);
    *table = (CodeTable){0};
}

static bool read_phrase(TileSpec *out, const CodeMeaning *meaning, Level *level, TextPlace *fault,
                        Error *error)
{
    static const char *const nothing[] = {"nothing", "none"};
    Phrase phrase = phrase_of(meaning->line.value);
    Phrase rest = phrase;
    *out = (TileSpec){0};
    bool done = (phrase_take_any(&rest, nothing, COUNT_OF(nothing)) && rest.ended) ||
                spec_read(out, &phrase, level, error);
    *fault = line_place(&meaning->line, phrase.start);
    return done;
}

bool code_table_check(const CodeTable *table, const Content *content, TextPlace *fault,
                      Error *error)
{
    bool done = true;
    for (int i = 0; i < table->count && done; i++) {
        Level level;
        TileSpec spec;
        if (!level_create(&level, 1, 1, error))
            return false;
        level_use_content(&level, content);
        done = read_phrase(&spec, &table->meanings[i], &level, fault, error);
        level_free(&level);
    }
    return done;
}

// What is read in place of a code that has a meaning, before that is laid over it.
static uint16_t plain_code(const CodeMeaning *meaning, uint16_t code)
{
    bool is_floor = !code_is_wall(code) && !code_is_door(code);
    if (meaning->role == ROLE_WALL)
        return is_floor || code == CODE_SWITCH ? 1 : code;
    return meaning->role == ROLE_FLOOR && is_floor ? code : 0;
}

typedef struct {
    LevelBuilder builder;
    const ClassicReading *reading;
    TileSpec **specs; // by meaning, once it has been met
} Overlay;

static const TileSpec *spec_of(Overlay *overlay, const CodeMeaning *meaning, Error *error)
{
    TileSpec **spec = &overlay->specs[meaning - overlay->reading->codes->meanings];
    TextPlace checked_already;
    if (*spec)
        return *spec;
    *spec = malloc(sizeof **spec);
    bool done = *spec
                    ? read_phrase(*spec, meaning, &overlay->builder.level, &checked_already, error)
                    : error_no_memory(error);
    return done ? *spec : NULL;
}

static bool lay_meaning(Overlay *overlay, int index, int plane, int code, Error *error)
{
    const ClassicReading *reading = overlay->reading;
    const CodeMeaning *meaning = code_table_find(reading->codes, plane, code);
    if (!meaning)
        return true;
    Level *level = &overlay->builder.level;
    const TileSpec *spec = spec_of(overlay, meaning, error);
    if (!spec || !builder_apply(&overlay->builder, level_point(level, index), spec, error))
        return false;
    Tile *tile = &level->tiles[index];
    if (tile_is_wall(tile) || tile->kind == TILE_DOOR)
        tile->area = AREA_NONE;
    // A wall or a door keeps the set's own picture of its code, unless the phrase names another.
    if (meaning->role != ROLE_WALL || spec->states & STATES_TEXTURE || code < 1 ||
        code > reading->wall_count || code_is_door(code) || tile->kind == TILE_GRATE)
        return true;
    overlay->builder.stated[index] |= STATES_TEXTURE;
    return level_texture(level, classic_wall_name(reading->profile, code).text, &tile->texture,
                         error);
}

// Takes the level, even if it fails.
static bool lay_meanings(Level *level, const ClassicPlanes *planes, const ClassicReading *reading,
                         Error *error)
{
    Overlay overlay = {.reading = reading,
                       .specs = calloc((size_t)reading->codes->count, sizeof(TileSpec *))};
    bool done = builder_create(&overlay.builder, planes->width, planes->height, error) &&
                (overlay.specs || error_no_memory(error));
    level_free(&overlay.builder.level);
    overlay.builder.level = *level;
    for (int i = 0; done && i < planes->width * planes->height; i++) {
        overlay.builder.stated[i] = STATES_KIND | STATES_TEXTURE | STATES_AXIS | STATES_MATERIAL |
                                    STATES_FLOOR | STATES_CEILING | STATES_AREA;
        done = lay_meaning(&overlay, i, PLANE_WALLS, planes->walls[i], error) &&
               lay_meaning(&overlay, i, PLANE_OBJECTS, planes->objects[i], error);
    }
    done = done && builder_finish(level, &overlay.builder, error);
    builder_free(&overlay.builder);
    for (int i = 0; overlay.specs && i < reading->codes->count; i++)
        free(overlay.specs[i]);
    free(overlay.specs);
    return done;
}

bool code_table_build_level(Level *out, const ClassicPlanes *planes, int number,
                            const ClassicReading *reading, Error *error)
{
    int count = planes->width * planes->height;
    uint16_t *codes = calloc((size_t)count, PLANE_COUNT * sizeof *codes);
    if (!codes)
        return error_no_memory(error);
    ClassicPlanes plain = {planes->width, planes->height, codes, codes + count};
    bool has_meanings = false;
    for (int i = 0; i < count; i++) {
        const CodeMeaning *wall = code_table_find(reading->codes, PLANE_WALLS, planes->walls[i]);
        bool is_meant = code_table_find(reading->codes, PLANE_OBJECTS, planes->objects[i]) != NULL;
        plain.walls[i] = wall ? plain_code(wall, planes->walls[i]) : planes->walls[i];
        plain.objects[i] = is_meant ? 0 : planes->objects[i];
        has_meanings |= wall || is_meant;
    }
    bool done = classic_level_build(out, &plain, number, reading, error) &&
                (!has_meanings || lay_meanings(out, planes, reading, error));
    classic_planes_free(&plain);
    return done;
}
