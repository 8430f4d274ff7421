// A sequence as text: its phases, with commas between.
//
//     attack: 1 for 20, 2 for 10 shoot x3, standing for 0.5 seconds
//
// Each is a picture's number, from 1; how long it shows, in tics unless it says seconds; what
// happens as it ends; and how many times it comes. A last phase with no time stays for good.
#pragma once
#include "content/actor_def.h"
#include "core/text/phrase.h"

// On failure the phrase stands on the word at fault.
bool sequence_read(Phase *phases, Sequence sequence, Phrase *phrase, Error *error);

// Makes every phase so many times as long.
bool sequence_multiply(Phase *phases, double factor, Error *error);

void sequence_write(Buffer *out, const Phase *phases, Sequence sequence);
