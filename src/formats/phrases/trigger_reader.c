#include "formats/phrases/trigger_reader.h"

#include <math.h>
#include <string.h>

#include "content/item_def.h"
#include "content/soundness.h"
#include "core/text/text.h"
#include "formats/level_set.h"
#include "formats/phrases/synonyms.h"

typedef struct {
    TileSpec *spec;
    Phrase *phrase;
    const char *opening; // of the clause
    const char *origin;
    Script *script;
    Error *error;
} Clause;

static bool is_number(const Phrase *phrase)
{
    double ignored;
    return !phrase->quoted && decimal_parse(phrase->word, &ignored);
}

static bool stands_on_delay(const Phrase *phrase)
{
    Phrase ahead = *phrase;
    return phrase_take(&ahead, "after") && !phrase_pauses(&ahead);
}

static bool take_every_time(Phrase *phrase)
{
    static const char *const words[] = {"every-time", "each-time"};
    return phrase_take_name(phrase, words, COUNT_OF(words)) >= 0;
}

// Whether the action's own words are over.
static bool action_has_ended(const Phrase *phrase)
{
    Phrase ahead = *phrase;
    return phrase_pauses(phrase) || stands_on_delay(phrase) || take_every_time(&ahead) ||
           trigger_clause_begins(phrase);
}

static bool read_name(Clause *in, int32_t *out, const char *example)
{
    Phrase *phrase = in->phrase;
    if (action_has_ended(phrase) || word_is(phrase->word, ""))
        return error_set(in->error, "a name is missing here, as in \"%s\"", example);
    if (strlen(phrase->word) >= NAME_SIZE)
        return error_set(in->error, "the name is longer than the limit of %d bytes", NAME_SIZE - 1);
    if (!script_add_name(in->script, name_of(phrase->word).text, out, in->error))
        return false;
    phrase_advance(phrase);
    return true;
}

static bool read_word_of(Clause *in, const char *const *words, int count, const Synonyms *synonyms,
                         const char *what, uint8_t *out)
{
    Phrase ahead = *in->phrase;
    const char *meaning = synonym_take(synonyms, &ahead);
    int choice = meaning ? word_find(meaning, words, count) : -1;
    if (choice >= 0)
        *in->phrase = ahead;
    else if (!phrase_choice(in->phrase, words, count, what, &choice, in->error))
        return false;
    *out = (uint8_t)choice;
    return true;
}

static bool read_share(Clause *in, Trigger *trigger)
{
    static const char *const belows[] = {"below", "under"};
    static const char *const signs[] = {"%", "percent"};
    Phrase *phrase = in->phrase;
    int percent = 0;
    if (!phrase_choice(phrase, belows, COUNT_OF(belows), "the word after \"hurt\"", &percent,
                       in->error))
        return false;
    if (text_ends_any_case(phrase->word, "%"))
        phrase->word[strlen(phrase->word) - 1] = '\0';
    if (!phrase_int(phrase, "the percentage of its health", 1, 100, &percent, in->error))
        return false;
    phrase_take_any(phrase, signs, COUNT_OF(signs));
    trigger->percent = (uint8_t)percent;
    return true;
}

// To the checker it is the last wound of the first form.
static bool read_stage(Clause *in, Trigger *trigger)
{
    int stage = 0;
    if (!phrase_int(in->phrase, "the stage", 2, MOST_FORMS, &stage, in->error))
        return false;
    trigger->event = WHEN_HURT;
    trigger->percent = 1;
    trigger->stage = (uint8_t)stage;
    return true;
}

static bool read_event(Clause *in, Trigger *trigger)
{
    static const char *const verbs[] = {"are", "is"};
    if (phrase_take(in->phrase, "all")) {
        if (!read_name(in, &trigger->all, "when all bells used"))
            return false;
        phrase_take_any(in->phrase, verbs, COUNT_OF(verbs));
        return read_word_of(in, trigger_event_names, WHEN_ALL_COUNT, &event_synonyms,
                            "an event that can follow \"all\" and a name", &trigger->event);
    }
    if (phrase_take(in->phrase, "stage"))
        return read_stage(in, trigger);
    Spelling all = {.typed = in->phrase->word};
    spelling_offer(&all, "all");
    if (spelling_is_slip(&all))
        return spelling_refuse(&all, "an event", in->error);
    return read_word_of(in, trigger_event_names, WHEN_COUNT, &event_synonyms, "an event",
                        &trigger->event) &&
           (trigger->event != WHEN_HURT || read_share(in, trigger));
}

// A map's name is left as text, for whoever knows the map's folder.
static bool read_next_level(Clause *in, Trigger *trigger)
{
    Phrase *phrase = in->phrase;
    if (action_has_ended(phrase))
        return true;
    if (phrase_take(phrase, "none")) {
        trigger->next_level = LEVEL_NEXT_NONE;
        return true;
    }
    if (!phrase->quoted && !phrase->word[strspn(phrase->word, "+-0123456789")] &&
        !strchr(phrase->word + 1, '-'))
        return phrase_int(phrase, "a level", 1, LEVEL_SET_MAX_LEVELS, &trigger->next_level,
                          in->error);
    if (!*phrase->word || strlen(phrase->word) >= SCRIPT_TEXT_SIZE)
        return error_set(in->error, "a map's name must have 1 to %d bytes", SCRIPT_TEXT_SIZE - 1);
    text_make_printable(phrase->word);
    if (!script_add_text(in->script, phrase->word, &trigger->text, in->error))
        return false;
    phrase_advance(phrase);
    return true;
}

static bool read_target(Clause *in, Trigger *trigger)
{
    char text[SCRIPT_TEXT_SIZE];
    Name asset;
    switch (trigger->action) {
    case DO_END:
        return read_next_level(in, trigger);
    case DO_SAY:
        if (in->phrase->quoted && !*in->phrase->word)
            return error_set(in->error, "there is nothing to say between the quotation marks");
        return phrase_sentence(in->phrase, text, sizeof text, in->error) &&
               script_add_text(in->script, text, &trigger->text, in->error);
    case DO_SOUND:
    case DO_MUSIC:
        if (action_has_ended(in->phrase))
            return error_set(in->error, "a name is missing here, as in \"%s\"",
                             trigger->action == DO_SOUND ? "sound bell" : "music depths");
        return (trigger->action == DO_MUSIC && phrase_take(in->phrase, "none")) ||
               (phrase_asset(in->phrase, &asset, in->error) &&
                script_add_text(in->script, asset.text, &trigger->text, in->error));
    default:
        text_format(text, sizeof text, "%s gate", trigger_action_name(trigger));
        return read_name(in, &trigger->target, text);
    }
}

// The unit may touch the number, as in "2s".
static bool read_delay(Clause *in, Trigger *trigger)
{
    static const char *const units[] = {"seconds", "second", "secs", "sec", "s", "tics", "tic"};
    enum { FIRST_OF_TICS = 5 };
    Phrase *phrase = in->phrase;
    const Phrase number = *phrase;
    double amount = 0;
    const char *rest = decimal_parse(number.word, &amount);
    int unit = 0;
    if (!rest)
        return error_set(in->error, "a time such as \"2 seconds\" is missing here");
    if (!*rest)
        phrase_advance(phrase);
    if (*rest ? !word_choose(&unit, rest, units, COUNT_OF(units), "a unit of time", in->error)
              : !phrase_choice(phrase, units, COUNT_OF(units), "a unit of time", &unit, in->error))
        return false;
    double tics = round(amount * (unit < FIRST_OF_TICS ? TICS_PER_SECOND : 1));
    if (!(amount >= 0 && tics <= MOST_DELAY_TICS)) {
        *phrase = number;
        return error_set(in->error, "a delay must be from 0 to %d seconds",
                         MOST_DELAY_TICS / TICS_PER_SECOND);
    }
    if (*rest)
        phrase_advance(phrase);
    trigger->delay_tics = (int32_t)tics;
    return true;
}

static bool refuse_ending(Clause *in, const Trigger *trigger)
{
    static const char *const endings[] = {"after", "every", "every-time", "when"};
    const char *word = in->phrase->word;
    Spelling spelling = {.typed = word};
    spelling_offer_all(&spelling, endings, COUNT_OF(endings));
    if (word_is(word, "every"))
        return error_set(in->error, "\"every\" must be followed by \"time\"");
    if (spelling_is_slip(&spelling))
        return spelling_refuse(&spelling, "a word that ends a trigger", in->error);
    if (word_is(word, "and") || word_is(word, "then") ||
        word_find(word, trigger_action_names, DO_COUNT) >= 0)
        return error_set(in->error, "a trigger has one action; for another, type a comma and "
                                    "\"when\" with the event again");
    if (trigger->action == DO_SAY)
        return error_set(in->error, "the text has ended before this; type \\\" for a quotation "
                                    "mark inside it");
    return error_set(in->error,
                     "\"%s\" is one word too many: a name has no spaces, as in \"north-gate\", and "
                     "only \"after 2 seconds\" or \"every time\" can follow it",
                     word);
}

// A comma before either is passed over.
static bool read_endings(Clause *in, Trigger *trigger)
{
    for (bool has_delay = false;;) {
        Phrase ahead = *in->phrase;
        phrase_take(&ahead, ",");
        if (take_every_time(&ahead)) {
            trigger->every_time = true;
            *in->phrase = ahead;
        } else if (phrase_take(&ahead, "after")) {
            if (has_delay)
                return error_set(in->error, "a trigger has one delay");
            has_delay = true;
            *in->phrase = ahead;
            if (!read_delay(in, trigger))
                return false;
        } else {
            return action_has_ended(in->phrase) || refuse_ending(in, trigger);
        }
    }
}

static bool add_clause(Clause *in, Trigger trigger)
{
    enum { MOST_CLAUSES = 4 * SCRIPT_MAX_TRIGGERS }; // some are read twice, or never placed
    Script *script = in->script;
    if (script->clause_count == MOST_CLAUSES)
        return error_set(in->error, "the level has more triggers than the limit of %d",
                         SCRIPT_MAX_TRIGGERS);
    return spec_add_clause(in->spec, script, trigger, in->error);
}

static bool read_when(Clause *in)
{
    if (in->spec->clause_count == PHRASE_MAX_TRIGGERS)
        return error_set(in->error, "a line can hold at most %d triggers", PHRASE_MAX_TRIGGERS);
    Trigger trigger = {.place.column = (int)(in->opening - in->origin)};
    if (!read_event(in, &trigger))
        return false;
    phrase_take(in->phrase, ",");
    phrase_take(in->phrase, "then");
    trigger.stuns = phrase_take(in->phrase, "stun");
    trigger.action = DO_WAKE;
    if (!trigger.stuns && !read_word_of(in, trigger_action_names, DO_COUNT, &action_synonyms,
                                        "an action", &trigger.action))
        return false;
    trigger.every_time = trigger.action == DO_TELEPORT;
    Phrase ahead = *in->phrase;
    if (trigger.action == DO_TELEPORT && phrase_take(&ahead, "to") && !action_has_ended(&ahead))
        *in->phrase = ahead;
    return read_target(in, &trigger) && read_endings(in, &trigger) && add_clause(in, trigger);
}

static bool read_named(Clause *in)
{
    TileSpec *spec = in->spec;
    if (spec->name_count == PHRASE_MAX_NAMES)
        return error_set(in->error, "a line can hold at most %d names", PHRASE_MAX_NAMES);
    if (!read_name(in, &spec->names[spec->name_count++], "named gate"))
        return false;
    return phrase_pauses(in->phrase) || trigger_words_have(in->phrase->word) ||
           error_set(in->error,
                     "a name has no spaces, as in \"north-gate\"; or is a comma missing before "
                     "\"%s\"?",
                     in->phrase->word);
}

// As a clause of its own, either word is for all the things before it.
static bool mark_things(Clause *in, const char *word, bool absent)
{
    TileSpec *spec = in->spec;
    for (Thing *thing = spec->things; thing < spec->things + spec->thing_count; thing++)
        *(absent ? &thing->absent : &thing->uncounted) = true;
    if (spec->thing_count > 0)
        return true;
    in->phrase->start = in->opening;
    return error_set(in->error, "\"%s\" must follow an enemy or item in the same phrase", word);
}

static bool read_absent(Clause *in)
{
    return mark_things(in, "absent", true);
}

static bool read_uncounted(Clause *in)
{
    return mark_things(in, "uncounted", false);
}

static bool read_barred(Clause *in)
{
    in->spec->states |= STATES_BARRED;
    in->spec->tile.barred = true;
    return true;
}

static bool read_hurts(Clause *in)
{
    int harm = USUAL_HARM;
    if (is_number(in->phrase) &&
        !phrase_int(in->phrase, "the health that it takes", 0, MAX_HEALTH, &harm, in->error))
        return false;
    in->spec->states |= STATES_HARM;
    in->spec->tile.harm = (uint8_t)harm;
    return true;
}

static bool read_off(Clause *in)
{
    in->spec->states |= STATES_OFF;
    in->spec->tile.off = true;
    return true;
}

static const struct {
    const char *word;
    bool (*read)(Clause *);
} clauses[] = {
    {"when", read_when},     {"named", read_named},
    {"absent", read_absent}, {"uncounted", read_uncounted},
    {"barred", read_barred}, {"hurts", read_hurts},
    {"off", read_off},
};

static int clause_of(const char *word)
{
    for (int i = 0; i < COUNT_OF(clauses); i++)
        if (word_is(word, clauses[i].word))
            return i;
    return -1;
}

bool trigger_words_have(const char *word)
{
    return clause_of(word) >= 0;
}

void trigger_words_offer(Spelling *spelling)
{
    for (int i = 0; i < COUNT_OF(clauses); i++)
        spelling_offer(spelling, clauses[i].word);
}

bool trigger_clause_begins(const Phrase *phrase)
{
    if (phrase->quoted || !(word_is(phrase->word, "when") || word_is(phrase->word, "named")))
        return false;
    Phrase ahead = *phrase;
    phrase_advance(&ahead);
    return !phrase_pauses(&ahead);
}

bool trigger_clause_read(TileSpec *spec, Phrase *phrase, const char *origin, Script *script,
                         Error *error)
{
    Clause in = {spec, phrase, phrase->start, origin, script, error};
    int clause = clause_of(phrase->word);
    phrase_advance(phrase);
    return clauses[clause].read(&in);
}
