// The bestiary, from assets/bestiary.txt: kinds of ours that the frozen base lacks. Content gets a
// copy of only those that are asked for, so a map that names none is stored as it always was, and
// one that names some carries them like definitions of its own.
#pragma once
#include "content/usage.h"

// The base with all of them. NULL only if memory runs out the first time.
const Content *content_bestiary(void);

// Whether the content has neither that kind of the bestiary nor anything else by its name.
bool bestiary_can_add(const Content *content, DefType type, int kind);

// A copy of `under` with the bestiary's `wanted` kinds, and all that they refer to, for the caller
// to release. Whatever `under` has by one of those names stays. NULL on failure.
const Content *bestiary_add(const Content *under, const Usage *wanted, Error *error);

// `under` with assets/boss-attacks.txt laid over it, likewise.
const Content *bestiary_add_boss_attacks(const Content *under, Error *error);
