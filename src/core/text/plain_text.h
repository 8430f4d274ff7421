// A text file as any editor saves it, turned into plain UTF-8 with '\n' ending each line.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

// Reads UTF-8, UTF-16 and UTF-32, marked or not; anything else is taken for Windows-1252. Marks and
// other invisible characters are dropped. On success the buffer holds a C string.
bool plain_text_decode(Buffer *out, Bytes file, Error *error);

void plain_text_append(Buffer *out, uint32_t character);
