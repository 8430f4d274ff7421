#include "formats/phrases/quantities.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/spelling.h"
#include "core/text/text.h"
#include "formats/phrases/thing_words.h"

enum { MAX_SECONDS = 86400, MAX_WIND_TILES_A_SECOND = 20 };

static const double wind_units_per_tile_a_second = TILE_UNITS / 70.0;

static const struct {
    const char *name;
    int seconds;
} time_units[] = {
    {"hours", 3600}, {"hour", 3600}, {"hr", 3600}, {"h", 3600}, {"minutes", 60}, {"minute", 60},
    {"mins", 60},    {"min", 60},    {"m", 60},    {"'", 60},   {"\u2019", 60},  {"seconds", 1},
    {"second", 1},   {"secs", 1},    {"sec", 1},   {"s", 1},    {"\"", 1},       {"\u201D", 1},
};

// Steps over a unit and returns its seconds; or 0.
static int take_unit(const char **at)
{
    *at += strspn(*at, " \t");
    for (int i = 0; i < COUNT_OF(time_units); i++) {
        if (text_starts_any_case(*at, time_units[i].name)) {
            *at += strlen(time_units[i].name);
            *at += strspn(*at, ". \t");
            return time_units[i].seconds;
        }
    }
    return 0;
}

// "90", "1:30", "0:01:30" as a spreadsheet has it, or "1:30 min". Negative if it is none of them.
static double clock_seconds(const char *at)
{
    double seconds = 0;
    int parts = 0;
    for (double part = 0; parts == 0 || *at == ':'; parts++) {
        if (!(at = decimal_parse(at + strspn(at, ": \t"), &part)) || part < 0)
            return -1;
        seconds = seconds * 60 + part;
    }
    if (parts == 2 && take_unit(&at) > 60)
        return -1;
    return *at ? -1 : seconds;
}

// "90 s", "1m30s" or "1 min 30". Negative if it is none of them.
static double worded_seconds(const char *at)
{
    double seconds = 0;
    int last_unit = MAX_SECONDS;
    do {
        double part = 0;
        if (!(at = decimal_parse(at, &part)) || part < 0)
            return -1;
        int unit = take_unit(&at);
        if (unit == 0 && !*at && last_unit < MAX_SECONDS)
            unit = last_unit / 60;
        if (unit == 0 || unit >= last_unit)
            return -1;
        seconds += part * unit;
        last_unit = unit;
    } while (*at);
    return seconds;
}

// Many write 1:30 as 1.30, or as 1.5. So few seconds are no par; more might be either.
static bool check_point(const char *text, double seconds, LevelNotes *notes, Error *error)
{
    const char *point = text + strspn(text, "0123456789");
    if (!*point || !strchr(".,", *point))
        return true;
    size_t digits = strspn(point + 1, "0123456789");
    bool like_clock = digits == 2 && point[1] < '6';
    if (point[1 + digits] || seconds <= 0 || seconds >= (like_clock ? 60 : 10))
        return true;
    long meant =
        like_clock ? 60 * (long)seconds + strtol(point + 1, NULL, 10) : lround(seconds * 60);
    error_format(
        error, "did you mean %ld:%02ld? A time takes a colon; if you meant seconds, write \"%s s\"",
        meant / 60, meant % 60, text);
    if (seconds >= 10)
        notes_warn(notes, NO_TILE, (TextPlace){0}, "%s", error->text);
    return seconds >= 10;
}

bool time_read(int *seconds, Phrase *value, LevelNotes *notes, Error *error)
{
    *seconds = 0;
    if (phrase_take(value, "none"))
        return true;
    Phrase rest = *value;
    Buffer typed = {0};
    phrase_rest(&rest, false, &typed);
    const char *text = typed.failed ? "" : (char *)typed.data;
    double time = fmax(clock_seconds(text), worded_seconds(text));
    bool done =
        time >= 0 && time <= MAX_SECONDS
            ? check_point(text, time, notes, error)
            : error_set(error, "a time must be like 90 or 1:30 and at most a day, not \"%s\"",
                        text);
    if (done) {
        *seconds = (int)lround(time);
        *value = rest;
    }
    buffer_free(&typed);
    return done;
}

static bool read_speed(double *speed, Phrase *value, Error *error)
{
    static const char *const units[] = {"tiles", "tile", "tiles/s", "tiles/sec", "tiles/second",
                                        "a",     "per",  "second",  "sec"};
    if (!phrase_decimal(value, "the wind's speed", speed, error))
        return false;
    while (phrase_take_any(value, units, COUNT_OF(units)))
        continue;
    return true;
}

// "0.5 east", "east 0.5", or "0.5 from the west" as a forecast has it.
static bool read_gust(double *speed, int *direction, Phrase *value, Error *error)
{
    static const char *const toward[] = {"to", "toward", "towards"};
    bool speed_first = decimal_parse(value->word, speed) != NULL;
    if (speed_first && !read_speed(speed, value, error))
        return false;
    if (speed_first && *speed == 0 && value->ended)
        return true;
    bool from = !phrase_take_any(value, toward, COUNT_OF(toward)) && phrase_take(value, "from");
    phrase_take(value, "the");
    if (!direction_read(direction, NO_DIRECTION, value, error))
        return false;
    *direction = from ? (int)direction_opposite((Direction)*direction) : *direction;
    return speed_first || read_speed(speed, value, error);
}

bool wind_read(Point *units_a_tic, Phrase *value, Error *error)
{
    double east = 0;
    double south = 0;
    while (!phrase_take(value, "none") && !value->ended) {
        Phrase start = *value;
        double speed = 0;
        int direction = NO_DIRECTION;
        if (!read_gust(&speed, &direction, value, error))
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
    *units_a_tic = (Point){(int32_t)lround(east * wind_units_per_tile_a_second),
                           (int32_t)lround(south * wind_units_per_tile_a_second)};
    return true;
}

static void write_gust(Buffer *out, int32_t units, const char *direction)
{
    for (int decimals = 1, scale = 10;; decimals++, scale *= 10) {
        long scaled = lround(abs(units) / wind_units_per_tile_a_second * scale);
        if (lround((double)scaled / scale * wind_units_per_tile_a_second) == abs(units)) {
            buffer_print(out, "%ld.%0*ld %s", scaled / scale, decimals, scaled % scale, direction);
            return;
        }
    }
}

void wind_write(Buffer *out, Point units_a_tic)
{
    Point wind = units_a_tic;
    if (wind.x != 0)
        write_gust(out, wind.x, wind.x > 0 ? "east" : "west");
    if (wind.x != 0 && wind.y != 0)
        buffer_print(out, ", ");
    if (wind.y != 0)
        write_gust(out, wind.y, wind.y > 0 ? "south" : "north");
}

// "X,Y" or "(X, Y)"; NULL if it is not.
static const char *read_point(const char *text, Point *out)
{
    int32_t *parts[] = {&out->x, &out->y};
    for (int i = 0; i < 2; i++) {
        text += strspn(text, i == 0 ? " \t(" : " \t,");
        size_t digits = strspn(text, "0123456789");
        if (digits < 1 || digits > 6)
            return NULL;
        *parts[i] = (int32_t)strtol(text, NULL, 10);
        text += digits;
    }
    return text + strspn(text, " \t)");
}

// The length of what stands between a rectangle's corners: "..", a dash or "to".
static size_t range_mark_length(const char *text)
{
    if (text_starts_any_case(text, "to"))
        return 2;
    return strncmp(text, "\u2013", 3) == 0 ? 3 : strspn(text, ".-");
}

bool place_parse(const char *text, Point *first, Point *second)
{
    *first = (Point){0};
    const char *rest = read_point(text, first);
    *second = *first;
    if (rest && range_mark_length(rest) > 0)
        rest = read_point(rest + range_mark_length(rest), second);
    return rest && !*rest;
}

bool height_read(int *height, Phrase *value, Error *error)
{
    static const char *const units[] = {"storeys", "storey", "stories", "story"};
    Phrase after = *value;
    double storeys = 0;
    if (phrase_pauses(value))
        return error_set(error, "a height needs a number of storeys, as in \"height 3\"");
    if (!phrase_decimal(&after, "a height", &storeys, error))
        return false;
    if (!(storeys * STOREY >= HEIGHT_LEAST && storeys * STOREY <= HEIGHT_MOST))
        return error_set(error, "a height must be from %g to %d storeys, not %s",
                         (double)HEIGHT_LEAST / STOREY, HEIGHT_MOST / STOREY, value->word);
    // Rounding never lifts a wall to the eye, as that would change what it stops.
    *height = (int)lround(storeys * STOREY);
    *height -= *height == EYE_LEVEL && storeys * STOREY < EYE_LEVEL;
    *value = after;
    phrase_take_any(value, units, COUNT_OF(units));
    return true;
}
