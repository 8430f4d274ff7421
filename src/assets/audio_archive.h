// AUDIOHED and AUDIOT, the classic files of music and AdLib effects, by their numbers.
// Both kinds come out as a score: the list of writes to a sound chip that audio/adlib.h plays.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

typedef struct {
    Bytes head, body; // must outlive this
    int effect_count, song_count;
} AudioArchive;

// Checks that every chunk lies in the body. An error is about the head: it says where that is
// wrong.
bool audio_archive_read(AudioArchive *out, Bytes head, Bytes body, Error *error);

// The caller frees the score, which is empty if the files lack that number. A damaged chunk is an
// error that leaves the others usable. A song lasts at least a second, and an effect at most ten.
bool audio_archive_song(Buffer *score, const AudioArchive *archive, int song, Error *error);
bool audio_archive_effect(Buffer *score, const AudioArchive *archive, int effect, Error *error);
