#include <math.h>

#include "core/text/spelling.h"
#include "store/tas.h"

typedef enum {
    WORD_FORWARD,
    WORD_BACK,
    WORD_RIGHT,
    WORD_LEFT,
    WORD_TURN,
    WORD_FIRE, // the buttons are in the order of their bits
    WORD_USE,
    WORD_SLOW,
    WORD_BUTTON,
    WORD_WEAPON,
    WORD_WAIT,
    WORD_COUNT
} Word;

enum { NAMED_BUTTONS = WORD_BUTTON - WORD_FIRE, BITS = 8 };

static const char *const words[WORD_COUNT] = {"forward", "back", "right",  "left",   "turn", "fire",
                                              "use",     "slow", "button", "weapon", "wait"};

static void write_word(Buffer *out, size_t start, Word word)
{
    buffer_print(out, "%s%s", out->size > start ? ", " : "", words[word]);
}

static void write_pace(Buffer *out, size_t start, Word positive, int pace)
{
    if (pace)
        write_word(out, start, positive + (pace < 0));
    if (pace && pace != PACE_RUN && pace != -PACE_RUN)
        buffer_print(out, " %d", pace < 0 ? -pace : pace);
}

// With as few decimals as give the same 256ths back. Three always do.
static void write_turn(Buffer *out, int32_t turn)
{
    double units = fabs((double)turn);
    int decimals = 0;
    for (double scale = 1; round(round(units / DEGREE * scale) / scale * DEGREE) != units;) {
        scale *= 10;
        decimals++;
    }
    buffer_print(out, " %s %.*f", words[turn > 0 ? WORD_LEFT : WORD_RIGHT], decimals,
                 units / DEGREE);
}

void tas_write_command(Buffer *out, Command command)
{
    size_t start = out->size;
    write_pace(out, start, WORD_FORWARD, command.forward);
    write_pace(out, start, WORD_RIGHT, command.sideways);
    if (command.turn) {
        write_word(out, start, WORD_TURN);
        write_turn(out, command.turn);
    }
    for (int bit = 0; bit < BITS; bit++) {
        if (command.buttons >> bit & 1)
            write_word(out, start, WORD_FIRE + min_int(bit, NAMED_BUTTONS));
        if (command.buttons >> bit & 1 && bit >= NAMED_BUTTONS)
            buffer_print(out, " %d", bit + 1);
    }
    for (int bit = 0; bit < BITS; bit++) {
        if (command.weapons >> bit & 1) {
            write_word(out, start, WORD_WEAPON);
            buffer_print(out, " %d", bit + 1);
        }
    }
    if (out->size == start)
        write_word(out, start, WORD_WAIT);
}

static bool read_pace(int8_t *out, bool is_negative, Phrase *phrase, Error *error)
{
    int pace = PACE_RUN;
    if (decimal_parse(phrase->word, &(double){0}) &&
        !phrase_int(phrase, "a pace", 0, INT8_MAX + is_negative, &pace, error))
        return false;
    *out = (int8_t)(is_negative ? -pace : pace);
    return true;
}

static bool read_turn(int32_t *out, Phrase *phrase, Error *error)
{
    bool is_right = phrase_take(phrase, words[WORD_RIGHT]);
    double degrees = 0;
    if (!is_right && !phrase_take(phrase, words[WORD_LEFT]))
        return error_set(error, "say which way, as in \"turn left 1.5\"");
    Phrase at = *phrase;
    if (!phrase_decimal(phrase, "a turn in degrees", &degrees, error))
        return false;
    double units = round(degrees * DEGREE) * (is_right ? -1 : 1);
    if (!(units >= INT32_MIN && units <= INT32_MAX)) {
        *phrase = at;
        return error_set(error, "that is too far to turn");
    }
    *out = (int32_t)units;
    return true;
}

static bool read_bit(uint8_t *bits, const char *what, int least, Phrase *phrase, Error *error)
{
    int number = 0;
    if (!phrase_int(phrase, what, least, BITS, &number, error))
        return false;
    *bits |= (uint8_t)(1U << (number - 1));
    return true;
}

static bool read_word(Command *out, Word word, Phrase *phrase, Error *error)
{
    if (word <= WORD_LEFT)
        return read_pace(word < WORD_RIGHT ? &out->forward : &out->sideways,
                         word == WORD_BACK || word == WORD_LEFT, phrase, error);
    if (word == WORD_TURN)
        return read_turn(&out->turn, phrase, error);
    if (word == WORD_BUTTON)
        return read_bit(&out->buttons, "a button", NAMED_BUTTONS + 1, phrase, error);
    if (word == WORD_WEAPON)
        return read_bit(&out->weapons, "a weapon's key", 1, phrase, error);
    if (word != WORD_WAIT)
        out->buttons |= (uint8_t)(1U << (word - WORD_FIRE));
    return true;
}

bool tas_read_command(Command *out, Phrase *phrase, Error *error)
{
    static const char *const axes[] = {"walks", "steps sideways", "turns"};
    bool moved[COUNT_OF(axes)] = {false};
    *out = (Command){0};
    for (phrase_take(phrase, ","); !phrase->ended; phrase_take(phrase, ",")) {
        int word = 0;
        if (!word_choose(&word, phrase->word, words, WORD_COUNT, "an input", error))
            return false;
        if (word <= WORD_TURN && moved[word / 2])
            return error_set(error, "this line already says how it %s", axes[word / 2]);
        if (word <= WORD_TURN)
            moved[word / 2] = true;
        phrase_advance(phrase);
        if (!read_word(out, (Word)word, phrase, error))
            return false;
    }
    return true;
}
