// A level's names and triggers as stored tables, and their part in its hashes. A level with none
// adds nothing to either.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

void script_pack(Buffer *out, const Script *script);

// Once the level has its tiles and things. After a failure the level still needs freeing.
bool script_unpack(Level *level, Bytes tables, Error *error);

// All that a rule can read: not how names are spelt, nor the words, sounds and tunes.
void script_write_rule_fields(Buffer *out, const Script *script);

// The triggers that can change the time that the level takes on one difficulty, but not where they
// lead. `hash_thing` must not depend on a thing's place in the level's list.
uint64_t script_course_hash(const Level *level, int difficulty,
                            uint64_t (*hash_thing)(const Content *, Thing));
