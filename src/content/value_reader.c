#include "content/values.h"

#include <string.h>

#include "content/names.h"
#include "content/sequences.h"
#include "core/text/text.h"

typedef struct {
    void *value;
    const Key *key;
    const Content *content;
    Phrase *phrase;
    Error *error;
} Reading;

static MeasureLimits limits_of(const Key *key)
{
    return (MeasureLimits){value_measure(key->type), key->low, key->high};
}

static bool read_flag(const Reading *in)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    int choice = word_find(in->phrase->word, words, COUNT_OF(words));
    if (choice < 0)
        return error_set(in->error, "it is \"yes\" or \"no\", not \"%s\"", in->phrase->word);
    *(bool *)in->value = choice % 2 == 0;
    phrase_advance(in->phrase);
    return true;
}

static bool read_measure(const Reading *in)
{
    return measure_read(in->value, in->phrase, limits_of(in->key), in->error);
}

// Numbers with spaces or commas between. Returns how many, or -1.
static int read_numbers(int *numbers, int most, const Reading *in)
{
    int count = 0;
    for (; count < most && !in->phrase->ended; count++) {
        if (!measure_read(&numbers[count], in->phrase, limits_of(in->key), in->error))
            return -1;
        if (!phrase_take(in->phrase, ",") && !in->phrase->quoted && in->phrase->word[0] == '/')
            *in->phrase = phrase_of(in->phrase->start + 1);
    }
    return count;
}

static bool read_health(const Reading *in)
{
    int *health = in->value;
    const char *comma = strchr(in->phrase->word, ',');
    if (comma && strchr(comma + 1, ','))
        return error_set(in->error, "put a space between the numbers, as in \"45 55 55 65\"");
    int count = read_numbers(health, DIFFICULTY_COUNT, in);
    for (int difficulty = 1; count == 1 && difficulty < DIFFICULTY_COUNT; difficulty++)
        health[difficulty] = health[0];
    if (count < 0)
        return false;
    return count == 1 || count == DIFFICULTY_COUNT ||
           error_set(in->error, "give one number, or one for each of the %d difficulties",
                     DIFFICULTY_COUNT);
}

static bool read_roll(const Reading *in)
{
    Roll *roll = in->value;
    return measure_read_range(&roll->low, &roll->high, in->phrase, limits_of(in->key), in->error);
}

static bool multiply_formula(Damage *damage, double factor, Error *error)
{
    damage->percent = (int)(damage->percent * (factor > 100 ? 101 : factor < 0 ? 0 : factor) + 0.5);
    return (damage->percent >= 1 && damage->percent <= 10000) ||
           error_set(error, "it must come to between 0.01 and 100 times the formula");
}

static bool read_damage(const Reading *in)
{
    Damage *damage = in->value;
    double factor = 1;
    *damage = (Damage){.percent = phrase_take(in->phrase, "formula") ? 100 : 0};
    if (damage->percent)
        return !factor_take(&factor, in->phrase) || multiply_formula(damage, factor, in->error);
    return read_roll(in);
}

static bool read_choice(const Reading *in)
{
    return phrase_choice(in->phrase, in->key->words, in->key->high + 1, "one of its words",
                         in->value, in->error);
}

static bool read_kind(const Reading *in)
{
    return kind_read(in->value, in->key->of, in->content, in->phrase, in->error);
}

// With no kind named, it keeps the one that it had.
static bool read_rounds_into(Rounds *rounds, const Reading *in)
{
    return measure_read(&rounds->count, in->phrase, limits_of(in->key), in->error) &&
           (phrase_pauses(in->phrase) ||
            kind_read(&rounds->ammunition, DEF_AMMUNITION, in->content, in->phrase, in->error));
}

static bool read_rounds(const Reading *in)
{
    return read_rounds_into(in->value, in);
}

static bool read_kit(const Reading *in)
{
    Kit *kit = in->value;
    *kit = (Kit){0};
    do {
        Rounds rounds = {0, NO_KIND};
        if (in->phrase->word[0] >= '0' && in->phrase->word[0] <= '9') {
            if (!read_rounds_into(&rounds, in))
                return false;
            if (rounds.ammunition == NO_KIND)
                return error_set(in->error, "say which ammunition the %d are", rounds.count);
            kit->rounds[rounds.ammunition] =
                min_int(kit->rounds[rounds.ammunition] + rounds.count, MOST_ROUNDS);
        } else if (kind_read(&kit->in_hand, DEF_WEAPON, in->content, in->phrase, in->error)) {
            kit->weapons |= (uint64_t)1 << kit->in_hand;
        } else {
            return false;
        }
        phrase_take(in->phrase, ",");
        phrase_take(in->phrase, "and");
    } while (!in->phrase->ended);
    return true;
}

static bool read_sequence(const Reading *in)
{
    return sequence_read(in->value, in->key->sequence, in->phrase, in->error);
}

static bool set_text(const Reading *in, const char *text)
{
    if (strlen(text) >= in->key->size)
        return error_set(in->error, "it is longer than the limit of %zu bytes", in->key->size - 1);
    memset(in->value, 0, in->key->size);
    text_copy(in->value, in->key->size, text);
    text_make_printable(in->value);
    return true;
}

static bool read_asset(const Reading *in)
{
    Name name;
    return phrase_asset(in->phrase, &name, in->error) && set_text(in, name.text);
}

static bool read_text(const Reading *in)
{
    Buffer text = {0};
    Phrase after = *in->phrase;
    phrase_rest(&after, true, &text);
    bool done = text.failed ? error_no_memory(in->error) : set_text(in, (const char *)text.data);
    buffer_free(&text);
    if (done)
        *in->phrase = after;
    return done;
}

static bool read_names(const Reading *in)
{
    char names[DEFINITION_TEXT_SIZE + DEFINITION_NAME_SIZE + 1] = "";
    do {
        Phrase after = *in->phrase;
        while (!phrase_pauses(&after))
            phrase_advance(&after);
        char typed[2 * DEFINITION_NAME_SIZE];
        char name[DEFINITION_NAME_SIZE];
        size_t size = (size_t)(after.start - in->phrase->start) + 1;
        text_copy(typed, size < sizeof typed ? size : sizeof typed, in->phrase->start);
        if (!name_read(name, typed, in->error))
            return false;
        text_format(names + strlen(names), sizeof names - strlen(names), "%s%s",
                    names[0] ? " " : "", name);
        if (!set_text(in, names))
            return false;
        *in->phrase = after;
    } while (phrase_take(in->phrase, ",") && !in->phrase->ended);
    return true;
}

// Not by words, as a letter may be any mark.
static bool read_letter(const Reading *in)
{
    const char *cursor = in->phrase->quoted ? in->phrase->word : in->phrase->start;
    uint32_t letter = text_next(&cursor);
    if (letter <= ' ' || letter == TEXT_REPLACEMENT ||
        (letter < 128 && strchr("=:;[#.", (int)letter)) ||
        (*cursor && *cursor != ' ' && *cursor != '\t'))
        return error_set(in->error, "it must be one character, and none of = : ; [ # .");
    *(int *)in->value = (int)letter;
    *in->phrase = phrase_of(in->phrase->quoted ? in->phrase->next : cursor);
    return true;
}

static bool read_colour(const Reading *in)
{
    return phrase_colour(in->phrase, in->value, in->error);
}

static bool read_glow(const Reading *in)
{
    int parts[3];
    Colour colour = 0;
    double number = 0;
    if (colour_parse(in->phrase->word, &colour) || !decimal_parse(in->phrase->word, &number)) {
        if (!phrase_colour(in->phrase, &colour, in->error))
            return false;
        for (int i = 0; i < COUNT_OF(parts); i++)
            parts[i] = (int)(colour >> (16 - 8 * i) & 0xFF) * 100 / 255;
    } else if (read_numbers(parts, COUNT_OF(parts), in) != COUNT_OF(parts)) {
        return error_set(in->error, "it is a colour, or its red, green and blue from 0 to 2, as in "
                                    "\"1.2 0.8 0.3\"");
    }
    *(Glow *)in->value = (Glow){parts[0], parts[1], parts[2]};
    return true;
}

static bool read_recolour(const Reading *in)
{
    Recolour *recolour = in->value;
    *recolour = (Recolour){0};
    for (; !in->phrase->ended; phrase_take(in->phrase, ",")) {
        if (recolour->count == MOST_RECOLOURS)
            return error_set(in->error, "at most %d colours can be changed", MOST_RECOLOURS);
        if (!phrase_colour(in->phrase, &recolour->from[recolour->count], in->error))
            return false;
        phrase_take(in->phrase, "to");
        if (phrase_pauses(in->phrase))
            return error_set(in->error, "say which colour it becomes, as in \"blue red\"");
        if (!phrase_colour(in->phrase, &recolour->to[recolour->count++], in->error))
            return false;
    }
    return true;
}

static const struct {
    bool (*read)(const Reading *in);
    Measure measure;
    int numbers; // so many ints at its start are what a factor multiplies
} types[VALUE_TYPE_COUNT] = {
    [VALUE_FLAG] = {.read = read_flag},
    [VALUE_NUMBER] = {read_measure, MEASURE_COUNT, 1},
    [VALUE_LENGTH] = {read_measure, MEASURE_LENGTH, 1},
    [VALUE_SPEED] = {read_measure, MEASURE_SPEED, 1},
    [VALUE_TIME] = {read_measure, MEASURE_TIME, 1},
    [VALUE_ANGLE] = {read_measure, MEASURE_ANGLE, 1},
    [VALUE_HEALTH] = {read_health, MEASURE_COUNT, DIFFICULTY_COUNT},
    [VALUE_ROLL] = {read_roll, MEASURE_COUNT, 2},
    [VALUE_TIME_ROLL] = {read_roll, MEASURE_TIME, 2},
    [VALUE_DAMAGE] = {read_damage, MEASURE_COUNT, 2},
    [VALUE_CHOICE] = {.read = read_choice},
    [VALUE_KIND] = {.read = read_kind},
    [VALUE_ROUNDS] = {read_rounds, MEASURE_COUNT, 1},
    [VALUE_KIT] = {.read = read_kit},
    [VALUE_SEQUENCE] = {.read = read_sequence},
    [VALUE_ASSET] = {.read = read_asset},
    [VALUE_TEXT] = {.read = read_text},
    [VALUE_NAMES] = {.read = read_names},
    [VALUE_LETTER] = {.read = read_letter},
    [VALUE_COLOUR] = {.read = read_colour},
    [VALUE_GLOW] = {read_glow, MEASURE_HUNDREDTHS, 3},
    [VALUE_RECOLOUR] = {.read = read_recolour},
};

Measure value_measure(ValueType type)
{
    return types[type].measure;
}

static bool multiply(const Reading *in, double factor)
{
    ValueType type = in->key->type;
    if (type == VALUE_DAMAGE && ((Damage *)in->value)->percent)
        return multiply_formula(in->value, factor, in->error);
    if (type == VALUE_SEQUENCE && ((Phase *)in->value)->tics)
        return sequence_multiply(in->value, factor, in->error);
    int *numbers = in->value;
    bool has_any = false;
    for (int i = 0; i < types[type].numbers; i++)
        has_any |= numbers[i] != 0;
    if (!has_any)
        return error_set(in->error, "it has no value to multiply; give one outright");
    for (int i = 0; i < types[type].numbers; i++)
        if (!measure_multiply(&numbers[i], factor, limits_of(in->key), in->error))
            return false;
    return true;
}

static bool clear(const Reading *in, DefType owner)
{
    const void *blank = type_specs[owner].blank;
    if (key_may_be_none(in->key, owner)) {
        memset(in->value, 0, in->key->size);
        if (in->key->type == VALUE_KIND)
            memcpy(in->value, key_value(in->key, blank), in->key->size);
        return true;
    }
    Buffer example = {0};
    value_write(&example, blank, in->key, content_base());
    error_format(in->error, "it cannot be \"none\"; give a value such as \"%s\"",
                 example.failed ? "" : (const char *)example.data);
    buffer_free(&example);
    return false;
}

static bool read_any(const Reading *in, DefType owner)
{
    ValueType type = in->key->type;
    Phrase after = *in->phrase;
    double factor = 1;
    if (phrase_take(&after, "none") && after.ended) {
        if (!clear(in, owner))
            return false;
        *in->phrase = after;
        return true;
    }
    after = *in->phrase;
    if ((types[type].numbers || type == VALUE_SEQUENCE) && factor_take(&factor, &after)) {
        if (!multiply(in, factor))
            return false;
        *in->phrase = after;
        return true;
    }
    if (in->phrase->ended)
        return error_set(in->error, "its value is missing%s",
                         key_may_be_none(in->key, owner) ? "; \"none\" clears it" : "");
    return types[type].read(in);
}

bool value_read(void *definition, const Key *key, const Content *content, Phrase *phrase,
                Error *error)
{
    Reading in = {(uint8_t *)definition + key->offset, key, content, phrase, error};
    return read_any(&in, ((Definition *)definition)->type) &&
           (phrase->ended || error_set(error, "\"%s\" is more than it takes", phrase->word));
}
