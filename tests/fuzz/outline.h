// A save, replay or records file with its sizes, checksums and compression replaced by brackets.
// Nearly every change to the file itself is stopped by a checksum; a change to its outline comes
// out as a sound file with other contents, and so reaches the readers behind.
#pragma once
#include "core/random.h"
#include "store/chunks.h"

// Both are for a sound file, of any of those kinds.
ChunkReader outline_open(Bytes file);
void outline_of_file(Buffer *out, Bytes file);

// Of any bytes. Those outside all brackets stay as they are, so damaged frames can be made too.
Buffer file_of_outline(Bytes outline);

// Changes a byte among the values of some column, where a blind change would mostly hit a name.
// False if the bytes have no column, as those of any other target have not.
bool outline_change_a_value(uint8_t *outline, size_t size, Random *random);
