// Compressed bytes as our files hold them: the size, then a zlib stream.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

void buffer_deflate(Buffer *out, Bytes content);

// Refuses to make more than `most` bytes. On failure there is nothing to free.
bool bytes_inflate(Buffer *out, Bytes packed, size_t most, Error *error);
