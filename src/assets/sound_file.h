// A sound effect is decoded whole, and at the device's rate, so a small file can stand for
// gigabytes.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

// Goes by the headers alone. It refuses what is neither WAV nor Ogg Vorbis, or may be too long.
bool sound_file_check(Bytes file, Error *error);
