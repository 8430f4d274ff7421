// Writes a video through the ffmpeg that is installed: the whole sound track first, then the
// frames. It is always H.264 with AAC or, in a .webm, VP9 with Opus or VP8 with Vorbis: what
// browsers play.
#pragma once
#include "assets/image.h"
#include "core/staged_file.h"
#include "platform/subprocess.h"

enum { VIDEO_FRAMES_PER_SECOND = 60, VIDEO_SAMPLE_RATE = 44100 };

typedef struct {
    Path program;
    const char *codecs, *container; // as options of ffmpeg
    bool plays_in_browsers;         // some do not open a .mov or a .mkv, whatever it holds
    Process ffmpeg;
    StagedFile file, sound;
} Encoder;

// The name's ending chooses the format. It fails if there is no ffmpeg that can write that.
// Close the encoder even after a failure.
bool encoder_open(Encoder *out, const char *path, Error *error);

bool encoder_add_sound(Encoder *encoder, const int16_t *stereo, int pairs, Error *error);

// All have the size of the first, whose sides must be even.
bool encoder_add_frame(Encoder *encoder, Image frame, Error *error);

// The file gets its name only if `keep` and all went well, so an earlier one is never spoilt.
bool encoder_close(Encoder *encoder, bool keep, Error *error);
