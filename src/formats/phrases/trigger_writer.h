// A level's names and triggers put back into clauses. Each function appends to a phrase, with a
// comma if that is not empty.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

// A level's labels in the order of what has them: tiles first, then things.
typedef struct {
    const Level *level;
    Label *labels;
} HolderIndex;

// False if memory runs out. It is safe to free even then.
bool holder_index_make(HolderIndex *out, const Level *level);
void holder_index_free(HolderIndex *index);
Labels names_of(const HolderIndex *index, bool of_thing, int number);

void phrase_of_names(Buffer *out, const Script *script, Labels names);

// "when used open gate after 2 seconds"
void phrase_of_trigger(Buffer *out, const Script *script, const Trigger *trigger);

// Its parts, with no comma: "all bells used", and " after 2 seconds every time".
void words_of_event(Buffer *out, const Script *script, const Trigger *trigger);
void words_of_ending(Buffer *out, const Trigger *trigger);

// What follows an action's word, after a space.
void words_of_target(Buffer *out, const Script *script, const Trigger *trigger);

// One phrase of the script, and the rectangle that it applies to. With things, they are those of
// its first tile: `things[0]` to `things[thing_count - 1]`.
typedef struct {
    Point low, high;
    const Trigger *triggers;
    int trigger_count;
    Thing things[4];
    int thing_count;
    Labels names;
} ScriptPlace;

// Visits places that together make all the level's triggers, in order, with the things that have
// them; and then the names of tiles. Other things are left to the caller, who must place them
// first. False if memory runs out.
bool script_visit_places(const HolderIndex *index, void (*visit)(void *, const ScriptPlace *),
                         void *context);
