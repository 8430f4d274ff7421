// The music and AdLib effects of a set of classic data, by the names that the rest of the game
// uses.
#pragma once
#include "assets/audio_archive.h"
#include "formats/classic/files.h"
#include "formats/classic/profile.h"

// Zeroed, it has nothing.
typedef struct {
    Buffer head, body;
    Path body_path;
    AudioArchive archive;
    const ClassicProfile *profile;
} ClassicAudio;

// A set needs both files or neither. Free it even after a failure.
bool classic_audio_open(ClassicAudio *out, const ClassicFiles *files, const ClassicProfile *profile,
                        Error *error);
void classic_audio_free(ClassicAudio *audio);

// The name under "music/" of the song that goes with a level's number, or that has its own.
Name classic_audio_song_name(int song);
Name classic_audio_level_music(const ClassicAudio *audio, int level_number);

// Its number for a sound such as "sounds/knife", or CLASSIC_NONE.
int classic_audio_effect(const ClassicAudio *audio, const char *name);

// As audio_archive_song and audio_archive_effect, but errors name the file.
bool classic_audio_score(Buffer *score, const ClassicAudio *audio, const char *name, Error *error);
