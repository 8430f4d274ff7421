// Content as text again: only how it differs from the base, so the base itself is no text at all.
// That is what a stored level carries, and what a course's identity takes in.
#pragma once
#include "content/usage.h"
#include "core/bytes.h"

// Read over the base, it gives the same content, with the same numbers.
void content_write(Buffer *out, const Content *content);

// Leaves out looks and sounds. Two contents that give the same text play alike.
void content_write_rules(Buffer *out, const Content *content);

// Of the rules of what is used, by name, whatever the order of the definitions or whatever else is
// defined. It is 0 if they are all as in the base.
uint64_t content_hash_used(const Content *content, const Usage *usage);

// Whether the base has a definition of that number.
bool kind_is_in_base(DefType type, int kind);
