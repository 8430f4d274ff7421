#include "level/map_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "level/level_set.h"

enum { FORMAT_VERSION = 1, MAX_PAR_SECONDS = 86400, MAX_WIND_TILES_A_SECOND = 20 };

static const double wind_units_per_tile_a_second = TILE_UNITS / 70.0;

typedef enum {
    KEY_FORMAT,
    KEY_TITLE,
    KEY_TIME,
    KEY_LEVEL,
    KEY_ASSET,
    KEY_TEXTURE,
    KEY_COLOUR,
    KEY_TILES,
    KEY_WIND,
    KEY_SWITCH,
} KeyType;

static const struct {
    const char *name, *other_name;
    KeyType type;
    size_t offset; // in a Draft
} keys[] = {
    {"format", NULL, KEY_FORMAT, 0},
    {"name", "title", KEY_TITLE, offsetof(Draft, level.name)},
    {"par", NULL, KEY_TIME, offsetof(Draft, level.progression.par_seconds)},
    {"next", NULL, KEY_LEVEL, offsetof(Draft, level.progression.next)},
    {"secret-next", NULL, KEY_LEVEL, offsetof(Draft, level.progression.secret_next)},
    {"flat-bonus", NULL, KEY_SWITCH, offsetof(Draft, level.progression.flat_bonus)},
    {"rare-cries", NULL, KEY_SWITCH, offsetof(Draft, level.progression.rare_cries)},
    {"music", NULL, KEY_ASSET, offsetof(Draft, level.atmosphere.music)},
    {"sky", NULL, KEY_ASSET, offsetof(Draft, level.atmosphere.sky)},
    {"wall", "walls", KEY_TEXTURE, offsetof(Draft, usual.texture)},
    {"floor", "floors", KEY_TEXTURE, offsetof(Draft, usual.floor)},
    {"ceiling", "ceilings", KEY_TEXTURE, offsetof(Draft, usual.ceiling)},
    {"ambient", NULL, KEY_COLOUR, offsetof(Draft, level.atmosphere.ambient)},
    {"daylight", NULL, KEY_COLOUR, offsetof(Draft, level.atmosphere.daylight)},
    {"fog", NULL, KEY_COLOUR, offsetof(Draft, level.atmosphere.fog)},
    {"fog-distance", NULL, KEY_TILES, offsetof(Draft, level.atmosphere.fog_tiles)},
    {"flat-floor", NULL, KEY_COLOUR, offsetof(Draft, level.atmosphere.flat_floor)},
    {"flat-ceiling", NULL, KEY_COLOUR, offsetof(Draft, level.atmosphere.flat_ceiling)},
    {"wind", NULL, KEY_WIND, offsetof(Draft, level.atmosphere.wind)},
};

int map_key_count(void)
{
    return COUNT_OF(keys);
}

const char *map_key_name(int key)
{
    return keys[key].name;
}

int map_key_find(const char *name)
{
    for (int key = 0; key < COUNT_OF(keys); key++)
        if (word_is(name, keys[key].name) ||
            (keys[key].other_name && word_is(name, keys[key].other_name)))
            return key;
    return -1;
}

void map_key_offer_names(Spelling *spelling)
{
    for (int key = 0; key < COUNT_OF(keys); key++)
        spelling_offer(spelling, keys[key].name);
}

// One quoted word, or else the rest of the line up to a comment.
static bool read_title(Name *out, Phrase *value, Error *error)
{
    Phrase ahead = *value;
    phrase_advance(&ahead);
    char text[sizeof value->word];
    text_copy(text, sizeof text, value->quoted && ahead.ended ? value->word : value->start);
    if (!value->quoted || !ahead.ended) {
        const char *comment = value->ended ? text : strstr(text, " ;");
        size_t length = comment ? (size_t)(comment - text) : strlen(text);
        while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
            length--;
        text[length] = '\0';
    }
    if (strlen(text) >= LEVEL_NAME_SIZE)
        return error_set(error, "the name is longer than the limit of %d bytes",
                         LEVEL_NAME_SIZE - 1);
    text_make_printable(text);
    *out = name_of(text);
    *value = phrase_of("");
    return true;
}

// "90" or "1:30" or "0:01:30", as a spreadsheet has it.
static bool read_time(int *out, Phrase *value, Error *error)
{
    double seconds = 0;
    if (phrase_take(value, "none")) {
        *out = 0;
        return true;
    }
    for (bool more = true; more;) {
        Phrase start = *value;
        double part = 0;
        more = *value->next == ':';
        if (!phrase_decimal(value, "", &part, error) || part < 0 ||
            (seconds = seconds * 60 + part) > MAX_PAR_SECONDS) {
            *value = start;
            return error_set(error, "a time must be like 90 or 1:30 and at most a day, not \"%s\"",
                             value->word);
        }
    }
    *out = (int)lround(seconds);
    return true;
}

static bool read_level_number(int *out, Phrase *value, Error *error)
{
    static const char *const words[] = {"in-order", "none"};
    static_assert(LEVEL_NEXT_IN_ORDER == 0 && LEVEL_NEXT_NONE == -1, "as in words");
    if (value->word[0] < 'A')
        return phrase_int(value, "a level", 1, LEVEL_SET_MAX_LEVELS, out, error);
    if (!phrase_choice(value, words, COUNT_OF(words), "a level's number", out, error))
        return false;
    *out = -*out;
    return true;
}

// Speeds in tiles a second, each with the direction that it blows toward.
static bool read_wind(Point *out, Phrase *value, Error *error)
{
    double east = 0;
    double south = 0;
    while (!phrase_take(value, "none") && !value->ended) {
        Phrase start = *value;
        double speed = 0;
        int direction = NO_DIRECTION;
        if (!phrase_decimal(value, "the wind's speed", &speed, error))
            return false;
        if ((speed != 0 || !value->ended) &&
            !phrase_choice(value, direction_names, NO_DIRECTION, "a direction", &direction, error))
            return false;
        speed *= direction % 2 ? sqrt(0.5) : 1;
        east += speed * direction_steps[direction].x;
        south += speed * direction_steps[direction].y;
        if (fmax(fabs(east), fabs(south)) > MAX_WIND_TILES_A_SECOND) {
            *value = start;
            return error_set(error, "the wind is above the limit of %d tiles a second",
                             MAX_WIND_TILES_A_SECOND);
        }
        phrase_take(value, ",");
    }
    *out = (Point){(int32_t)lround(east * wind_units_per_tile_a_second),
                   (int32_t)lround(south * wind_units_per_tile_a_second)};
    return true;
}

static bool read_switch(bool *out, Phrase *value, Error *error)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    int choice = 0;
    if (!phrase_choice(value, words, COUNT_OF(words), "yes or no", &choice, error))
        return false;
    *out = choice % 2 == 0;
    return true;
}

static bool read_value(Draft *draft, int key, Phrase *value, Error *error)
{
    void *field = (char *)draft + keys[key].offset;
    Name name = {{0}};
    int version = 0;
    switch (keys[key].type) {
    case KEY_FORMAT:
        return phrase_int(value, "the format", 1, FORMAT_VERSION, &version, error) ||
               error_prefix(error, "this map may need a newer Ironkeep: ");
    case KEY_TITLE:
        return read_title(field, value, error);
    case KEY_TIME:
        return read_time(field, value, error);
    case KEY_LEVEL:
        return read_level_number(field, value, error);
    case KEY_ASSET:
        *(Name *)field = name;
        return phrase_take(value, "none") || phrase_asset(value, field, error);
    case KEY_TEXTURE:
        if (field == &draft->usual.ceiling && phrase_take(value, "sky")) {
            draft->usual.ceiling = TEXTURE_SKY;
            return true;
        }
        return phrase_asset(value, &name, error) &&
               level_texture(&draft->level, name.text, field, error);
    case KEY_COLOUR:
        return phrase_colour(value, field, error);
    case KEY_TILES:
        *(int *)field = 0;
        return phrase_take(value, "none") ||
               phrase_int(value, "the distance in tiles", 0, LEVEL_MAX_SIDE, field, error);
    case KEY_WIND:
        return read_wind(field, value, error);
    default:
        return read_switch(field, value, error);
    }
}

bool map_key_read(Draft *draft, int key, Phrase *value, Error *error)
{
    if (!read_value(draft, key, value, error))
        return false;
    return value->ended || error_set(error, "\"%s\" is left over after the value of \"%s\"",
                                     value->word, keys[key].name);
}

// With the fewest decimals that give the same wind back.
static void write_wind_part(Buffer *out, int32_t units, const char *direction)
{
    for (int decimals = 1, scale = 10;; decimals++, scale *= 10) {
        long scaled = lround(abs(units) / wind_units_per_tile_a_second * scale);
        if (lround((double)scaled / scale * wind_units_per_tile_a_second) == abs(units)) {
            buffer_print(out, "%ld.%0*ld %s", scaled / scale, decimals, scaled % scale, direction);
            return;
        }
    }
}

static void write_wind(Buffer *out, Point wind)
{
    if (wind.x != 0)
        write_wind_part(out, wind.x, wind.x > 0 ? "east" : "west");
    if (wind.x != 0 && wind.y != 0)
        buffer_print(out, ", ");
    if (wind.y != 0)
        write_wind_part(out, wind.y, wind.y > 0 ? "south" : "north");
}

static void write_title(Buffer *out, const char *title)
{
    bool plain = title[0] && !strchr(" =:#/", title[0]) && !text_ends_any_case(title, " ");
    for (const char *at = title; *at; at++)
        plain &= !strchr("\";", *at);
    if (plain)
        buffer_print(out, "%s", title);
    else
        phrase_write_quoted(out, title);
}

static void write_value(Buffer *out, const Draft *draft, int key)
{
    const void *field = (const char *)draft + keys[key].offset;
    const char *text = field;
    const int *number = field;
    const TextureId *texture = field;
    switch (keys[key].type) {
    case KEY_FORMAT:
        return;
    case KEY_TITLE:
        write_title(out, text);
        return;
    case KEY_TIME:
        buffer_print(out, "%d:%02d", *number / 60, *number % 60);
        return;
    case KEY_LEVEL:
    case KEY_TILES:
        buffer_print(out, *number < 0 ? "none" : "%d", *number);
        return;
    case KEY_ASSET:
        phrase_write_asset(out, *text ? text : "none", word_is(text, "none"));
        return;
    case KEY_TEXTURE:
        text = *texture == TEXTURE_SKY ? "sky" : draft->level.textures[*texture].text;
        phrase_write_asset(out, text, *texture != TEXTURE_SKY && word_is(text, "sky"));
        return;
    case KEY_COLOUR:
        buffer_print(out, "#%06X", *(const Colour *)field);
        return;
    case KEY_WIND:
        write_wind(out, *(const Point *)field);
        return;
    default:
        buffer_print(out, *(const bool *)field ? "yes" : "no");
    }
}

void map_key_write(Buffer *out, const Level *level, const Tile *usual, int key)
{
    Draft blank;
    Error ignored;
    Buffer value = {0};
    Buffer unstated = {0};
    out->failed |= !draft_create(&blank, 1, 1, &ignored);
    write_value(&value, &(Draft){.level = *level, .usual = *usual}, key);
    if (!out->failed && keys[key].type != KEY_TITLE) // a map with no name takes its file's
        write_value(&unstated, &blank, key);
    out->failed |= value.failed || unstated.failed;
    if (value.size > 0 &&
        (value.size != unstated.size || memcmp(value.data, unstated.data, value.size) != 0))
        buffer_append(out, value.data, value.size);
    buffer_free(&value);
    buffer_free(&unstated);
    draft_free(&blank);
}
