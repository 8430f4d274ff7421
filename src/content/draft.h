// A definition whose paragraph is being read, and what that paragraph means beyond what it says.
//
// People start from `like` and state only what they want to be different. So what follows from a
// key is filled in, and what it leaves with no purpose is cleared. A key that was typed to no
// purpose is refused, with what to type instead.
#pragma once
#include "content/paragraphs.h"

typedef struct {
    Content *content;
    const Paragraph *paragraph;
    int kind;
    TextPlace *fault;
    Error *error;
} Draft;

// Gives a kind every value of another but its words in maps. With `borrows`, also its pictures and
// sounds.
void definition_copy(Content *content, DefType type, int kind, int model, bool borrows);

// Reads the value of each entry but `like`.
bool draft_read(const Draft *draft);

// After that, for text that people typed. Projectiles and missiles must be finished first.
bool draft_complete(const Draft *draft);
