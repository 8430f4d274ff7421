#include "content/measures.h"

#include <inttypes.h>
#include <string.h>

#include "content/definition.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

// A typed 1 is `times / per` as held.
typedef struct {
    Measure measure;
    const char *names[5]; // the first is the one written
    int times, per;
} Unit;

static const Unit units[] = {
    {MEASURE_COUNT, {""}, 1, 1},
    {MEASURE_LENGTH, {"tiles", "tile"}, TILE_UNITS, 1},
    {MEASURE_SPEED,
     {"tiles a second", "tile a second", "tiles per second", "tile per second", "tiles/s"},
     TILE_UNITS,
     TICS_PER_SECOND},
    {MEASURE_TIME, {"tics", "tic", "ticks", "tick"}, 1, 1},
    {MEASURE_TIME, {"seconds", "second", "secs", "sec", "s"}, TICS_PER_SECOND, 1},
    {MEASURE_ANGLE, {"degrees", "degree", "deg", "\u00B0"}, DEGREE, 1},
    {MEASURE_HUNDREDTHS, {""}, 100, 1},
};

static Measure family_of(Measure measure)
{
    return measure == MEASURE_TIME_IN_TICS ? MEASURE_TIME : measure;
}

static const Unit *first_unit(Measure measure)
{
    const Unit *unit = units;
    while (unit->measure != family_of(measure))
        unit++;
    return unit;
}

static double held_value(double typed, const Unit *unit)
{
    // A decimal is seldom exact, and must not fall just short of the whole number that it means.
    return typed * unit->times / unit->per + 1e-7;
}

// Steps over the number that the word starts with, so that "0.5s" leaves "s".
static bool take_number(double *out, Phrase *phrase)
{
    const char *end = phrase->quoted ? NULL : decimal_parse(phrase->word, out);
    if (end)
        *phrase = phrase_of(phrase->start + (end - phrase->word));
    return end != NULL;
}

// NULL if there is none.
static const Unit *take_unit(Phrase *phrase, Measure measure)
{
    for (const Unit *unit = units; unit < units + COUNT_OF(units); unit++)
        if (unit->measure == family_of(measure) && unit->names[0][0] &&
            phrase_take_name(phrase, unit->names, COUNT_OF(unit->names)) >= 0)
            return unit;
    return NULL;
}

static bool refuse_size(MeasureLimits limits, Error *error)
{
    Buffer range = {0};
    measure_write_number(&range, limits.low, limits.measure);
    buffer_print(&range, " to ");
    measure_write(&range, limits.high, family_of(limits.measure));
    error_format(error, "it must be from %s", range.failed ? "less" : (const char *)range.data);
    buffer_free(&range);
    return false;
}

static bool convert(int *out, double typed, const Unit *unit, MeasureLimits limits, Error *error)
{
    if (!unit && limits.measure == MEASURE_TIME && typed != 0)
        return error_set(error, "is that %g tics or %g seconds? Say which; a second is %d tics",
                         typed, typed, TICS_PER_SECOND);
    unit = unit ? unit : first_unit(limits.measure);
    double held = held_value(typed, unit);
    if (!(held >= limits.low && held < limits.high + 1.0))
        return refuse_size(limits, error);
    *out = (int)held;
    if (*out == 0 && typed != 0 && unit->times > 1)
        return error_set(error, "%g is so little that it would count as nothing", typed);
    if (unit->times == 1 && typed != *out)
        return error_set(error, "%g must be a whole number%s", typed,
                         unit->measure == MEASURE_TIME ? " of tics, or say \"seconds\"" : "");
    return true;
}

static bool may_be_thousands(const char *word, char separator)
{
    const char *mark = word + strspn(word, "0123456789");
    return word[0] != '0' && *mark == separator && strspn(mark + 1, "0123456789") == 3;
}

// "1,200" may be 1200 or 1.2, by where one lives.
static bool is_ambiguous(const char *word)
{
    return may_be_thousands(word, ',');
}

static bool read_number(double *out, Phrase *phrase, Error *error)
{
    if (is_ambiguous(phrase->word))
        return error_set(error,
                         "\"%s\" could be thousands or a decimal; leave the comma out, or "
                         "use a point",
                         phrase->word);
    if (take_number(out, phrase))
        return true;
    return phrase->ended ? error_set(error, "a number is missing here")
                         : error_set(error, "\"%s\" is not a number", phrase->word);
}

bool measure_read(int *out, Phrase *phrase, MeasureLimits limits, Error *error)
{
    Phrase after = *phrase;
    double typed = 0;
    if (!read_number(&typed, &after, error))
        return false;
    const Unit *unit = take_unit(&after, limits.measure);
    // Nobody gives a whole number three decimals.
    if ((unit ? unit : first_unit(limits.measure))->times == 1 &&
        may_be_thousands(phrase->word, '.'))
        return error_set(error, "\"%s\" must be a whole number; for thousands, leave the point out",
                         phrase->word);
    if (!convert(out, typed, unit, limits, error))
        return false;
    *phrase = after;
    return true;
}

static bool take_range_mark(Phrase *phrase)
{
    static const char *const marks[] = {"..", "-", "\u2013"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (!phrase->quoted && text_starts_any_case(phrase->word, marks[i])) {
            *phrase = phrase_of(phrase->start + strlen(marks[i]));
            return true;
        }
    }
    return phrase_take(phrase, "to");
}

bool measure_read_range(int *low, int *high, Phrase *phrase, MeasureLimits limits, Error *error)
{
    Phrase after = *phrase;
    double least = 0;
    if (!read_number(&least, &after, error))
        return false;
    if (after.start[-1] == '.' && after.word[0] == '.') // "6..13", whose first point was taken
        after = phrase_of(after.start - 1);
    const Unit *low_unit = take_unit(&after, limits.measure);
    const Unit *high_unit = low_unit;
    double most = least;
    if (take_range_mark(&after)) {
        if (!read_number(&most, &after, error))
            return false;
        high_unit = take_unit(&after, limits.measure);
    }
    if (!convert(low, least, low_unit ? low_unit : high_unit, limits, error) ||
        !convert(high, most, high_unit ? high_unit : low_unit, limits, error))
        return false;
    if (*high < *low)
        return error_set(error, "the lower number comes first");
    *phrase = after;
    return true;
}

bool factor_take(double *out, Phrase *phrase)
{
    static const char *const marks[] = {"x", "*", "\u00D7"};
    for (int i = 0; i < COUNT_OF(marks) && !phrase->quoted; i++) {
        if (!text_starts_any_case(phrase->word, marks[i]))
            continue;
        Phrase after = phrase_of(phrase->start + strlen(marks[i]));
        if (!is_ambiguous(after.word) && take_number(out, &after)) {
            *phrase = after;
            return true;
        }
    }
    const char *end = phrase->quoted ? NULL : decimal_parse(phrase->word, &(double){0});
    bool is_percent = end && strcmp(end, "%") == 0;
    if (!end || is_ambiguous(phrase->word) ||
        !(is_percent || word_find(end, marks, COUNT_OF(marks)) >= 0))
        return false;
    decimal_parse(phrase->word, out);
    *out /= is_percent ? 100 : 1;
    phrase_advance(phrase);
    return true;
}

bool measure_multiply(int *value, double factor, MeasureLimits limits, Error *error)
{
    double product = *value * factor + 0.5;
    if (!(product >= limits.low && product < limits.high + 1.0)) {
        refuse_size(limits, error);
        return error_prefix(error, "once multiplied, ");
    }
    *value = (int)product;
    return true;
}

void measure_write_number(Buffer *out, int value, Measure measure)
{
    const Unit *unit = first_unit(measure);
    int64_t scale = 1;
    for (int decimals = 0;; decimals++, scale *= 10) {
        int64_t digits = (value * scale * unit->per + unit->times - 1) / unit->times;
        if ((int)held_value((double)digits / (double)scale, unit) != value)
            continue;
        buffer_print(out, "%" PRId64, digits / scale);
        if (decimals > 0)
            buffer_print(out, ".%0*" PRId64, decimals, digits % scale);
        return;
    }
}

void measure_write(Buffer *out, int value, Measure measure)
{
    const char *unit = measure == MEASURE_TIME_IN_TICS ? "" : first_unit(measure)->names[0];
    measure_write_number(out, value, measure);
    buffer_print(out, "%s%s", unit[0] ? " " : "", unit);
}
