// The sections of pack.txt that are no definitions: episodes, and the pages of the story.
#pragma once
#include "formats/pack_file.h"

// Reads them into the pack and blanks their lines in `text`, which leaves the definitions and the
// pack's own keys. It refuses a heading that is of neither sort.
bool pack_sections_take(Pack *pack, char *text, TextPlace *fault, Error *error);
