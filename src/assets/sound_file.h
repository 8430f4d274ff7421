// Sound files, judged by their headers. An effect is decoded whole, and at the device's rate, so a
// small file can stand for gigabytes.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

// For an effect. It refuses what is neither WAV nor Ogg Vorbis, or may be too long.
bool sound_file_check(Bytes file, Error *error);

// How long an effect that passes says that it plays.
double sound_file_seconds(Bytes file);

// Whether a file that starts so is of a kind that can be streamed.
bool music_file_check(Bytes start, Error *error);
