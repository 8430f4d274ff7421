// Small compressed data that unpacks to a great many zeros. All of it is well formed.
#pragma once
#include "core/bytes.h"

enum { MIB = 1024 * 1024, BOMB_MIBS = 2048 };

void bomb_zlib(Buffer *out, int mibs);
void bomb_gzip(Buffer *out, int mibs);
void bomb_zstd(Buffer *out, int mibs);

// A zip of MAPHEAD.WL6, which is a bomb whose size is listed as `listed_mibs`.
void bomb_zip(Buffer *out, int listed_mibs);

// A grey picture of that size, whose data goes on for `mibs`.
void bomb_png(Buffer *out, int width, int height, int mibs);

void append_base64(Buffer *out, Bytes bytes);
