// The sound of a level in play: its effects, loaded ahead, and started and moved in a mixer.
// It needs no sound device, so it serves a video as well as it does a player.
#pragma once
#include "assets/assets.h"
#include "view/presence.h"
#include "view/sound_cues.h"
#include "view/surroundings.h"

// Turns a WAV or OGG file into a sound whose samples the caller frees.
typedef bool SoundDecoder(Sound *out, Bytes file, Error *error);

typedef struct {
    Name name;
    Sound sound; // empty if there is none of that name
    bool waits;  // for a decoder
    bool is_own; // the map's folder has it
} NamedSound;

// Where a voice comes from. With neither a place nor an actor, it is the player's own.
typedef struct {
    bool placed, carries;
    Point position;
    uint32_t actor; // the id of the presence that it follows, or 0
    float softness; // the share of its loudness that it lacks
} SoundSource;

// Starts zeroed, but for the first two fields.
typedef struct {
    Assets *assets;
    SoundDecoder *decode; // NULL while there is none
    NamedSound *sounds;
    int sound_count;
    size_t bytes;   // of their samples
    WordList texts; // a copy of the level's, in which its triggers name sounds and tunes
    Random random;
    Presences presences, walkers;
    bool no_ambience; // nor footsteps or echo
    Surroundings surroundings;
    Point last_position; // of the player
    float stride;        // tiles since the last footstep
    bool on_left_foot;
    float ambience_seconds; // until it sounds again
    SoundSource sources[MIXER_VOICES];
} Soundscape;

// Sounds stay loaded until it is freed, and no mixer may be playing them then.
void soundscape_load(Soundscape *soundscape, const char *name);
void soundscape_load_level(Soundscape *soundscape, const Level *level);
void soundscape_free(Soundscape *soundscape);

// Those that were asked for while there was no decoder.
void soundscape_load_waiting(Soundscape *soundscape);

// Music is for the caller to play: as a mixer's song if the name opens as one, or else from its
// file.
Name soundscape_level_music(Soundscape *soundscape, const Level *level, int level_number);

// The tune that a trigger has put in its place: empty for silence, or NULL if none has.
const char *soundscape_chosen_music(const Soundscape *soundscape, const World *world);
Adlib *soundscape_open_song(Soundscape *soundscape, const char *name, int rate);

// These play only what has been loaded, and are quick enough to call with the mixer locked.
void soundscape_play(Soundscape *soundscape, Mixer *mixer, const char *name);
void soundscape_step(Soundscape *soundscape, Mixer *mixer, const World *world,
                     const Events *events);
