// Writes an MP4 through the ffmpeg that is installed. No shell is involved, so any path is safe.
#pragma once
#include <stdio.h>

#include "assets/image.h"
#include "core/file.h"

enum { VIDEO_FRAMES_PER_SECOND = 60, VIDEO_SAMPLE_RATE = 44100 };

typedef struct {
    int process; // 0 if none is running
    FILE *frames;
    Path path, temporary;
} Encoder;

bool encoder_is_installed(Error *error);

// `sound` is the whole sound track, in 16-bit stereo samples. The sides must be even.
// Close the encoder even after a failure.
bool encoder_open(Encoder *out, const char *path, int width, int height, FILE *sound, Error *error);
bool encoder_add_frame(Encoder *encoder, Image frame, Error *error);

// The file gets its name only if `keep` and all went well, so an earlier one is never spoilt.
bool encoder_close(Encoder *encoder, bool keep, Error *error);
