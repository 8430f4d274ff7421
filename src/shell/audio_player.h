// All that the player hears: the music, the menus' sounds and the level's.
// With no sound device it keeps track of what should be heard, and looks for one.
#pragma once
#include "game/game.h"
#include "platform/speaker.h"
#include "store/settings.h"
#include "view/soundscape.h"

typedef struct {
    Speaker *speaker;
    Soundscape soundscape;
    Name music;
    Name level_music;      // unless a trigger chooses other
    int32_t music_trigger; // as in ScriptState, when the music was last chosen
    bool device_lost;
    double lost_at;   // or 0, if there has never been a device
    double next_try;  // at finding one
    double steady_at; // a device that fails before then is not replaced at once
} AudioPlayer;

// It starts zeroed. False if there is no device yet, and the error says why; it can still be used.
bool audio_player_open(AudioPlayer *audio, Error *error);

// The same, for a video: see speaker_open_recorder. Both must be closed even after a failure.
bool audio_player_open_recorder(AudioPlayer *audio, Assets *assets, Error *error);
void audio_player_close(AudioPlayer *audio);

// So that their files are read again. The music goes on.
void audio_player_forget_effects(AudioPlayer *audio);

// Falls silent, forgets every sound, and takes them from these assets from now on. NULL for none.
void audio_player_use_assets(AudioPlayer *audio, Assets *assets);
void audio_player_set_volumes(AudioPlayer *audio, const Settings *settings);

// Call once a frame: a sound server that starts sends no event. Returns what to tell the player,
// or NULL.
const char *audio_player_watch_device(AudioPlayer *audio, double now);

// Music that is already playing goes on. An empty name is silence.
void audio_player_play_music(AudioPlayer *audio, const char *name);
void audio_player_play(AudioPlayer *audio, const char *name);

// Changes the music only if the classic data in use has a song of that name.
bool audio_player_try_classic_music(AudioPlayer *audio, const char *name);

// The music is the world's, so it follows a load or a rewind.
void audio_player_start_level(AudioPlayer *audio, const Game *game);
void audio_player_step(AudioPlayer *audio, const World *world, const Events *events);
