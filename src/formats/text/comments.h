// Carries a text map's comments into another text of the same level, which the writer has made.
// Each stays with its key, row, legend entry or place. Where the new text has no such line, as when
// a place has become a character of the grid, the comment goes to the end with its old line quoted.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

// `source` is the old file as it was saved. The buffer holds the new text, which is replaced.
bool text_comments_carry(Buffer *map, Bytes source, Error *error);

bool text_comments_exist(Bytes source);
