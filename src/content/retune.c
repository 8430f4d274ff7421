#include "content/retune.h"

#include "content/builder.h"
#include "content/values.h"

enum { MOST_FACTOR = 100, MOST_FORMULA_PERCENT = 10000, MOST_PHASE_TICS = 30000 };

// So many ints at a value's start are what a factor multiplies.
static const int number_counts[VALUE_TYPE_COUNT] = {
    [VALUE_NUMBER] = 1, [VALUE_LENGTH] = 1, [VALUE_SPEED] = 1,
    [VALUE_TIME] = 1,   [VALUE_ANGLE] = 1,  [VALUE_HEALTH] = DIFFICULTY_COUNT,
    [VALUE_ROUNDS] = 1, [VALUE_ROLL] = 2,   [VALUE_TIME_ROLL] = 2,
    [VALUE_DAMAGE] = 2,
};

static int scaled(int number, int percent, int low, int high)
{
    int64_t product = ((int64_t)number * percent + 50) / 100;
    return number <= 0 ? number : max_int(product > high ? high : (int)product, max_int(low, 1));
}

static void scale(Definition *definition, const Key *key, int percent)
{
    void *value = (uint8_t *)definition + key->offset;
    int *numbers = value;
    for (int i = 0; i < number_counts[key->type]; i++)
        numbers[i] = scaled(numbers[i], percent, key->low, key->high);
    if (key->type == VALUE_DAMAGE) {
        Damage *damage = value;
        damage->percent = scaled(damage->percent, percent, 1, MOST_FORMULA_PERCENT);
    }
    for (Phase *phase = value; key->type == VALUE_SEQUENCE && phase->tics; phase++)
        phase->tics = (int16_t)scaled(phase->tics, percent, 1, MOST_PHASE_TICS);
}

static bool retune_one(Content *content, Definition *definition, const Key *key, const char *value,
                       Error *error)
{
    Phrase phrase = phrase_of(value);
    double factor = 1;
    if (!factor_take(&factor, &phrase))
        return key->type == VALUE_FLAG || key->type == VALUE_NUMBER
                   ? value_read(definition, key, content, &phrase, error)
                   : error_set(error, "\"%s\" takes a factor, such as x2", key->name);
    if (!phrase.ended || factor < 0.01 || factor > MOST_FACTOR ||
        !(number_counts[key->type] || key->type == VALUE_SEQUENCE))
        return error_set(error, "\"%s\" cannot be multiplied by that", key->name);
    scale(definition, key, (int)(factor * 100 + 0.5));
    return true;
}

bool content_retune(Content *content, const char *subject, const char *value, Error *error)
{
    Phrase phrase = phrase_of(subject);
    int type = 0;
    if (!phrase_choice(&phrase, def_type_names, DEF_TYPE_COUNT, "a type", &type, error))
        return false;
    const Key *key = key_find((DefType)type, phrase.start);
    if (!key || key->is_look)
        return error_set(error, "\"%s\" is not a rule that can be retuned", subject);
    for (int kind = 0; kind < content_count(content, (DefType)type); kind++)
        if (content_has(content, (DefType)type, kind) &&
            !retune_one(content, content_edit(content, (DefType)type, kind), key, value, error))
            return false;
    return true;
}
