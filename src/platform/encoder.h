// Writes a video through the ffmpeg that is installed. No shell is involved, so any path is safe.
#pragma once
#include <stdio.h>

#include "assets/image.h"
#include "core/staged_file.h"

enum { VIDEO_FRAMES_PER_SECOND = 60, VIDEO_SAMPLE_RATE = 44100 };

typedef struct {
    int process; // 0 if none is running
    FILE *frames;
    StagedFile file;
} Encoder;

// Whether there is an ffmpeg, and the name ends as one of the formats does.
bool encoder_can_write(const char *path, Error *error);

// `sound` is the whole sound track, in 16-bit stereo samples. The sides must be even.
// Close the encoder even after a failure.
bool encoder_open(Encoder *out, const char *path, int width, int height, FILE *sound, Error *error);
bool encoder_add_frame(Encoder *encoder, Image frame, Error *error);

// The file gets its name only if `keep` and all went well, so an earlier one is never spoilt.
bool encoder_close(Encoder *encoder, bool keep, Error *error);
