// A level's names and triggers, as data. A trigger is one row: an event, an action and a target.
// A label gives a name to one tile or one thing, and many can share a name. This page says what the
// rows hold; sim/triggers.h says what they do.
#pragma once
#include "content/definition.h"
#include "core/fixed.h"
#include "core/text/place.h"
#include "core/text/word_list.h"

enum {
    SCRIPT_MAX_TRIGGERS = 65000,
    SCRIPT_MAX_NAMES = 2 * SCRIPT_MAX_TRIGGERS,
    SCRIPT_MAX_LABELS = 1 << 21,
    SCRIPT_MAX_COVERED = 1 << 22, // tiles and things, counted once for each trigger that they have
    SCRIPT_MAX_SOUNDS = 1024,     // different ones, with the tunes
    SCRIPT_TEXT_SIZE = 200,
    PHRASE_MAX_TRIGGERS = 64,
    PHRASE_MAX_NAMES = 8,
    MOST_DELAY_TICS = 3600 * TICS_PER_SECOND,
};

// Files store both of these, so new ones go at the end.
typedef enum {
    WHEN_USED, // the first three can be asked of all that have a name
    WHEN_TAKEN,
    WHEN_KILLED,
    WHEN_ENTERED,
    WHEN_HURT,
    WHEN_STARTED,
    WHEN_COUNT,
    WHEN_ALL_COUNT = WHEN_KILLED + 1
} TriggerEvent;

typedef enum {
    DO_OPEN,
    DO_CLOSE,
    DO_SPAWN,
    DO_REMOVE,
    DO_WAKE,
    DO_TELEPORT,
    DO_TURN_ON,
    DO_TURN_OFF,
    DO_TOGGLE,
    DO_SAY, // from here on, the target is no name
    DO_SOUND,
    DO_MUSIC,
    DO_END,
    DO_COUNT
} TriggerAction;

extern const char *const trigger_event_names[WHEN_COUNT];
extern const char *const trigger_action_names[DO_COUNT];

// Names and texts count from 1, so 0 is none.
typedef struct {
    Point low, high; // the corners of its rectangle, which is mostly one tile
    bool of_things;  // it belongs to the things that point to it, and not to those tiles
    uint8_t event;   // TriggerEvent
    uint8_t percent; // of WHEN_HURT: 1 to 100
    uint8_t action;  // TriggerAction
    uint8_t stage;   // of WHEN_HURT: if set, only the blow that brings on that form, from 2
    bool stuns;      // of DO_WAKE: it dazes them too
    bool every_time; // true of every teleport
    int32_t all;     // the name in "when all NAME used", or 0 for an event of its own
    int32_t target;  // a name
    int32_t text;    // what it says, its sound or tune (0 for silence), or the map that it ends to
    int32_t next_level; // of DO_END, as Progression.next; 0 leads where the exit does
    int32_t delay_tics;
    TextPlace place; // where it was typed, if that is known
} Trigger;

// As it is typed.
static inline const char *trigger_action_name(const Trigger *trigger)
{
    return trigger->stuns ? "stun" : trigger_action_names[trigger->action];
}

typedef struct {
    int32_t name;
    bool of_thing;
    int32_t index; // among the level's things, or else its tiles
} Label;

// Starts zeroed.
typedef struct {
    Trigger *triggers; // in the order written
    int trigger_count;
    Label *labels; // by name, then tiles before things, then by index; no two are alike
    int label_count;
    WordList names; // numbered as the triggers first mention them, and then the rest
    WordList texts;

    // While a map is being read: the clauses of its phrases, which the builder makes triggers of.
    Trigger *clauses;
    int clause_count;
} Script;

void script_free(Script *script);

// Each finds the word or adds it. Names are alike in any letter case and with any dashes.
bool script_add_name(Script *script, const char *name, int32_t *out, Error *error);
bool script_add_text(Script *script, const char *text, int32_t *out, Error *error);

// In any order, until the builder finishes.
bool script_add_label(Script *script, Label label, Error *error);

// Empty for 0.
const char *script_name(const Script *script, int32_t name);
const char *script_text(const Script *script, int32_t text);

typedef struct {
    const Label *first, *end;
} Labels;

// All that has the name, on any difficulty. A name that nothing has is no error here.
Labels script_labels(const Script *script, int32_t name);

// The highest name that a trigger mentions. Those above it make no difference to play.
int32_t script_last_used_name(const Script *script);

// The order of Script.labels, for qsort.
int label_compare(const void *left, const void *right);

static inline bool action_takes_name(TriggerAction action)
{
    return action < DO_SAY;
}

// It is seen or heard, and changes nothing.
static inline bool action_is_cosmetic(TriggerAction action)
{
    return action == DO_SAY || action == DO_SOUND || action == DO_MUSIC;
}

static inline bool trigger_covers(const Trigger *trigger, Point tile)
{
    return tile.x >= trigger->low.x && tile.x <= trigger->high.x && tile.y >= trigger->low.y &&
           tile.y <= trigger->high.y;
}

static inline int trigger_area(const Trigger *trigger)
{
    return (trigger->high.x - trigger->low.x + 1) * (trigger->high.y - trigger->low.y + 1);
}

// Whether the player sets it off by stepping into one of its tiles, or by using one.
static inline bool trigger_waits_on_tiles(const Trigger *trigger)
{
    return !trigger->all &&
           (trigger->event == WHEN_ENTERED || (trigger->event == WHEN_USED && !trigger->of_things));
}
