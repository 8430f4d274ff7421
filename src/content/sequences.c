#include "content/sequences.h"

#include <stdlib.h>
#include <string.h>

#include "content/measures.h"
#include "core/text/spelling.h"

enum { MOST_PICTURES = 32, MOST_PHASE_TICS = 30000, MOST_ASIDE_DEGREES = 90 };

static const MeasureLimits phase_time = {MEASURE_TIME_IN_TICS, 1, MOST_PHASE_TICS};

// "rest" stands where a phase would otherwise move or watch.
static const char *const cue_words[CUE_COUNT] = {
    [CUE_NONE] = "rest",       [CUE_SHOOT] = "shoot",   [CUE_BITE] = "bite",
    [CUE_LAUNCH] = "launch",   [CUE_FIRE] = "fire",     [CUE_CRY] = "cry",
    [CUE_TRAIL] = "trail",     [CUE_LURCH] = "lurch",   [CUE_PANT] = "pant",
    [CUE_AGAIN] = "again",     [CUE_RETURN] = "return", [CUE_AIM] = "aim",
    [CUE_STRIKE] = "strike",   [CUE_SNIPE] = "snipe",   [CUE_CHARGE] = "charge",
    [CUE_RING] = "ring",       [CUE_RAISE] = "raise",   [CUE_PERISH] = "perish",
    [CUE_EXPLODE] = "explode", [CUE_HIDE] = "hide",     [CUE_POSSESS] = "possess",
    [CUE_DAZE] = "daze",
};

enum {
    RESTS = 1 << CUE_NONE,
    ATTACKS = 1 << CUE_SHOOT | 1 << CUE_BITE | 1 << CUE_LAUNCH | 1 << CUE_FIRE | 1 << CUE_STRIKE |
              1 << CUE_SNIPE,
    DEEDS = ATTACKS | 1 << CUE_AGAIN | 1 << CUE_AIM | 1 << CUE_CHARGE | 1 << CUE_RING |
            1 << CUE_RAISE | 1 << CUE_PERISH | 1 << CUE_HIDE | 1 << CUE_POSSESS | 1 << CUE_DAZE,
};

static const struct {
    unsigned cues; // that it may have; with RESTS, its phases act unless they say so
    bool may_stay; // its last phase may have no time
} sequence_forms[SEQUENCE_COUNT] = {
    [SEQUENCE_STAND] = {.cues = RESTS, .may_stay = true},
    [SEQUENCE_PATROL] = {.cues = RESTS},
    [SEQUENCE_CHASE] = {.cues = RESTS | ATTACKS},
    [SEQUENCE_PAIN] = {.cues = ATTACKS | 1 << CUE_HIDE},
    [SEQUENCE_ATTACK] = {.cues = DEEDS},
    [SEQUENCE_SECOND_ATTACK] = {.cues = DEEDS},
    [SEQUENCE_CHARGE] = {.cues = RESTS},
    [SEQUENCE_TIRED] = {.cues = 1 << CUE_PANT},
    [SEQUENCE_DEATH] = {.cues = ATTACKS | 1 << CUE_CRY | 1 << CUE_RETURN | 1 << CUE_EXPLODE,
                        .may_stay = true},
    [SEQUENCE_FLIGHT] = {.cues = RESTS | 1 << CUE_TRAIL | 1 << CUE_LURCH},
};

static bool acts_by_default(Sequence sequence, Cue cue)
{
    return sequence_forms[sequence].cues & RESTS && cue != CUE_LURCH;
}

static bool read_picture(Phase *phase, Phrase *phrase, Error *error)
{
    int picture = 0;
    if (phrase_take(phrase, "standing")) {
        phase->picture = PICTURE_STANDING;
        return true;
    }
    phrase_take(phrase, "picture");
    if (!phrase_int(phrase, "a phase starts with a picture, as in \"2 for 10 shoot\", which", 1,
                    MOST_PICTURES, &picture, error))
        return false;
    phase->picture = (uint8_t)(picture - 1);
    return true;
}

static bool read_cue(Phase *phase, Sequence sequence, Phrase *phrase, Error *error)
{
    const char *words[CUE_COUNT] = {NULL};
    for (Cue cue = 0; cue < CUE_COUNT; cue++)
        words[cue] = sequence_forms[sequence].cues >> cue & 1 ? cue_words[cue] : NULL;
    int cue = word_find(phrase->word, words, CUE_COUNT);
    if (cue < 0 && word_find(phrase->word, cue_words, CUE_COUNT) >= 0)
        return error_set(error, "this sequence cannot have \"%s\"", phrase->word);
    if (cue < 0 && phrase->word[0] >= '0' && phrase->word[0] <= '9')
        return error_set(error, "\"for\" or a comma is missing before \"%s\"", phrase->word);
    if (cue < 0)
        return word_choose(&cue, phrase->word, cue_words, CUE_COUNT, "what a phase does", error);
    if (cue != CUE_NONE && phase->tics == ENDLESS)
        return error_set(error,
                         "\"%s\" comes as a phase ends, so this one needs a time, as in "
                         "\"for 10\"",
                         phrase->word);
    phase->cue = (uint8_t)cue;
    phase->acts = cue != CUE_NONE && acts_by_default(sequence, cue);
    phrase_advance(phrase);
    return true;
}

// "shoot and launch"
static bool read_second_cue(Phase *phase, Phrase *phrase, Error *error)
{
    if (!phrase_take(phrase, "and"))
        return true;
    int cue = word_find(phrase->word, cue_words, CUE_COUNT);
    if (cue < 0 || !(ATTACKS >> cue & ATTACKS >> phase->cue & 1))
        return error_set(error, "\"and\" joins two of shoot, bite, strike, snipe, launch and fire");
    phase->also = (uint8_t)cue;
    phrase_advance(phrase);
    return true;
}

static bool phase_has(const Phase *phase, Cue cue)
{
    return phase->cue == cue || phase->also == cue;
}

// "fire 12 over 90 degrees with a gap"
static bool read_fan(Phase *phase, Phrase *phrase, Error *error)
{
    Phrase rest = *phrase;
    phrase_advance(&rest);
    if (!phase_has(phase, CUE_FIRE) || !phrase_take(&rest, "over"))
        return true;
    int shots = 0;
    int degrees = 0;
    if (!phrase_int(phrase, "the number of shots", 2, MOST_SHOTS, &shots, error))
        return false;
    *phrase = rest;
    if (!phrase_int(phrase, "the angle", 1, 360, &degrees, error))
        return false;
    if (!phrase_take(phrase, "degrees") && !phrase_take(phrase, "degree"))
        return error_set(error, "\"degrees\" is missing, as in \"fire 5 over 60 degrees\"");
    phase->shots = (uint8_t)shots;
    phase->over = (int16_t)degrees;
    phase->has_gap = phrase_take(phrase, "with");
    return !phase->has_gap || (phrase_take(phrase, "a") && phrase_take(phrase, "gap")) ||
           error_set(error, "a fan can be \"with a gap\"");
}

// "launch 4 degrees left"
static bool read_aim(Phase *phase, Phrase *phrase, Error *error)
{
    static const char *const sides[] = {"left", "right"};
    Phrase unit = *phrase;
    phrase_advance(&unit);
    if (!(phase_has(phase, CUE_LAUNCH) || phase_has(phase, CUE_FIRE)) ||
        !(phrase_take(&unit, "degrees") || phrase_take(&unit, "degree")))
        return true;
    int degrees = 0;
    int side = 0;
    if (!phrase_int(phrase, "the angle", 0, MOST_ASIDE_DEGREES, &degrees, error))
        return false;
    *phrase = unit;
    if (!phrase_choice(phrase, sides, COUNT_OF(sides), "left or right", &side, error))
        return false;
    phase->aside = (int8_t)(side ? -degrees : degrees);
    return true;
}

static bool read_phase(Phase *phase, double *times, Sequence sequence, Phrase *phrase, Error *error)
{
    int tics = ENDLESS;
    *phase = (Phase){.acts = acts_by_default(sequence, CUE_NONE)};
    *times = 1;
    if (!read_picture(phase, phrase, error))
        return false;
    if (phrase_take(phrase, "for") && !measure_read(&tics, phrase, phase_time, error))
        return false;
    phase->tics = (int16_t)tics;
    phrase_take(phrase, "then");
    if (!phrase_pauses(phrase) && !factor_take(times, phrase)) {
        if (!read_cue(phase, sequence, phrase, error) || !read_second_cue(phase, phrase, error) ||
            !read_fan(phase, phrase, error) || !read_aim(phase, phrase, error))
            return false;
        factor_take(times, phrase);
    }
    if (*times < 1 || *times > MOST_PHASES || *times != (int)*times)
        return error_set(error, "a phase comes a whole number of times, from 1 to %d", MOST_PHASES);
    return phrase_pauses(phrase) ||
           error_set(error, "a comma is missing before \"%s\"", phrase->word);
}

bool sequence_read(Phase *phases, Sequence sequence, Phrase *phrase, Error *error)
{
    memset(phases, 0, sizeof(Phases));
    int count = 0;
    do {
        Phrase start = *phrase;
        Phase phase;
        double times = 1;
        if (!read_phase(&phase, &times, sequence, phrase, error))
            return false;
        bool is_last = phrase->ended && times == 1;
        if (phase.tics == ENDLESS && !(is_last && sequence_forms[sequence].may_stay)) {
            *phrase = start;
            return error_set(error, "this phase needs a time, as in \"1 for 10\"");
        }
        if (count + (int)times > MOST_PHASES) {
            *phrase = start;
            return error_set(error, "a sequence has at most %d phases", MOST_PHASES);
        }
        for (int i = 0; i < (int)times; i++)
            phases[count++] = phase;
    } while (phrase_take(phrase, ",") && !phrase->ended);
    if (sequence != SEQUENCE_DEATH || phases[count - 1].tics == ENDLESS)
        return true;
    if (count == MOST_PHASES)
        return error_set(error, "a sequence has at most %d phases", MOST_PHASES);
    phases[count] = (Phase){ENDLESS, .picture = phases[count - 1].picture}; // the dead stay so
    return true;
}

bool sequence_multiply(Phase *phases, double factor, Error *error)
{
    for (Phase *phase = phases; phase->tics > 0; phase++) {
        int tics = phase->tics;
        if (tics * factor < 1 && factor > 0)
            tics = 1;
        else if (!measure_multiply(&tics, factor, phase_time, error))
            return false;
        phase->tics = (int16_t)tics;
    }
    return true;
}

void sequence_write(Buffer *out, const Phase *phases, Sequence sequence)
{
    for (const Phase *phase = phases; phase->tics; phase++) {
        buffer_print(out, "%s", phase > phases ? ", " : "");
        if (phase->picture == PICTURE_STANDING)
            buffer_print(out, "standing");
        else
            buffer_print(out, "%d", phase->picture + 1);
        if (phase->tics != ENDLESS)
            buffer_print(out, " for %d", phase->tics);
        if (phase->cue != CUE_NONE || phase->acts != acts_by_default(sequence, CUE_NONE))
            buffer_print(out, " %s", cue_words[phase->cue]);
        if (phase->also != CUE_NONE)
            buffer_print(out, " and %s", cue_words[phase->also]);
        if (phase->shots)
            buffer_print(out, " %d over %d degrees%s", phase->shots, phase->over,
                         phase->has_gap ? " with a gap" : "");
        if (phase->aside)
            buffer_print(out, " %d degrees %s", abs(phase->aside),
                         phase->aside > 0 ? "left" : "right");
    }
}
