#include "content/values.h"

#include "content/sequences.h"
#include "core/text/plain_text.h"

static void write_numbers(Buffer *out, const int *numbers, int count, Measure measure)
{
    for (int i = 0; i < count; i++) {
        buffer_print(out, "%s", i ? " " : "");
        measure_write_number(out, numbers[i], measure);
    }
}

static void write_roll(Buffer *out, const Roll *roll, Measure measure)
{
    if (roll->low != roll->high)
        buffer_print(out, "%d to ", roll->low);
    measure_write(out, roll->high, measure);
}

static void write_damage(Buffer *out, const Damage *damage)
{
    if (!damage->percent) {
        write_roll(out, &damage->roll, MEASURE_COUNT);
        return;
    }
    buffer_print(out, damage->percent == 100 ? "formula" : "formula x");
    if (damage->percent != 100)
        measure_write_number(out, damage->percent, MEASURE_HUNDREDTHS);
}

static void write_rounds(Buffer *out, Rounds rounds, const Content *content)
{
    buffer_print(out, "%d %s", rounds.count,
                 content_name(content, DEF_AMMUNITION, rounds.ammunition));
}

// The weapon in hand is the last named.
static void write_kit(Buffer *out, const Kit *kit, const Content *content)
{
    const char *comma = "";
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++) {
        if (kit->rounds[kind]) {
            buffer_print(out, "%s", comma);
            write_rounds(out, (Rounds){kit->rounds[kind], kind}, content);
            comma = ", ";
        }
    }
    for (int i = 1; i <= MOST_WEAPONS; i++) {
        int weapon = (kit->in_hand + i) % MOST_WEAPONS;
        if (kit->weapons >> weapon & 1) {
            buffer_print(out, "%s%s", comma, content_name(content, DEF_WEAPON, weapon));
            comma = ", ";
        }
    }
}

static void write_names(Buffer *out, const char *names)
{
    for (; *names; names++)
        buffer_print(out, "%s%c", *names == ' ' ? "," : "", *names);
}

static void write_letter(Buffer *out, int letter)
{
    Buffer text = {0};
    plain_text_append(&text, (uint32_t)letter);
    out->failed |= text.failed;
    if (!text.failed)
        phrase_write_quoted(out, (const char *)text.data);
    buffer_free(&text);
}

static void write_recolour(Buffer *out, const Recolour *recolour)
{
    for (int i = 0; i < recolour->count; i++)
        buffer_print(out, "%s#%06X to #%06X", i ? ", " : "", (unsigned)recolour->from[i],
                     (unsigned)recolour->to[i]);
}

static void write_set_value(Buffer *out, const void *value, const Key *key, const Content *content)
{
    const int *number = value;
    switch (key->type) {
    case VALUE_HEALTH:
    case VALUE_GLOW:
        write_numbers(out, number, (int)(key->size / sizeof *number), value_measure(key->type));
        break;
    case VALUE_ROLL:
    case VALUE_TIME_ROLL:
        write_roll(out, value, value_measure(key->type));
        break;
    case VALUE_DAMAGE:
        write_damage(out, value);
        break;
    case VALUE_CHOICE:
        buffer_print(out, "%s", key->words[*number]);
        break;
    case VALUE_KIND:
        buffer_print(out, "%s", content_name(content, key->of, *number));
        break;
    case VALUE_ROUNDS:
        write_rounds(out, *(const Rounds *)value, content);
        break;
    case VALUE_KIT:
        write_kit(out, value, content);
        break;
    case VALUE_SEQUENCE:
        sequence_write(out, value, key->sequence);
        break;
    case VALUE_ASSET:
    case VALUE_TEXT:
        phrase_write_quoted(out, value);
        break;
    case VALUE_NAMES:
        write_names(out, value);
        break;
    case VALUE_LETTER:
        write_letter(out, *number);
        break;
    case VALUE_COLOUR:
        buffer_print(out, "#%06X", (unsigned)*number);
        break;
    case VALUE_RECOLOUR:
        write_recolour(out, value);
        break;
    default:
        measure_write(out, *number, value_measure(key->type));
    }
}

static bool is_none(const void *definition, const Key *key)
{
    DefType type = ((const Definition *)definition)->type;
    const uint8_t *bytes = key_value(key, definition);
    if (!key_may_be_none(key, type))
        return false;
    if (key->type == VALUE_KIND)
        return !key_differs(key, definition, type_specs[type].blank);
    for (size_t i = 0; i < key->size; i++)
        if (bytes[i])
            return false;
    return true;
}

void value_write(Buffer *out, const void *definition, const Key *key, const Content *content)
{
    if (key->type == VALUE_FLAG)
        buffer_print(out, "%s", *(const bool *)key_value(key, definition) ? "yes" : "no");
    else if (is_none(definition, key))
        buffer_print(out, "none");
    else
        write_set_value(out, key_value(key, definition), key, content);
}
