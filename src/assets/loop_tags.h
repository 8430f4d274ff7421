// SDL2_mixer repeats a part of an Ogg Vorbis file only if the tags say where that part ends. A file
// with LOOPSTART alone should loop from there to its end, so it is given the missing tag as it is
// read.
#pragma once
#include "core/bytes.h"

enum {
    OGG_LONGEST_PAGE = 27 + 255 + 255 * 255,
    LOOP_TAGS_START_BYTES = 2 * OGG_LONGEST_PAGE,
    LOOP_TAGS_GROWTH = 256,
};

// By the file's first LOOP_TAGS_START_BYTES. False if the tags fill a whole page, as cover art can.
bool loop_tags_lack_end(Bytes start);

// For a file that lacks one: appends a copy of `start` that has LOOPEND, and is LOOP_TAGS_GROWTH
// bytes longer. `end` is the file's last OGG_LONGEST_PAGE bytes. False on failure.
bool loop_tags_add_end(Buffer *out, Bytes start, Bytes end);
