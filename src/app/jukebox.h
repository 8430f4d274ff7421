// All that the player hears: the music, the menus' sounds and the level's.
// With no sound device it keeps track of what should be heard, and looks for one.
#pragma once
#include "platform/speaker.h"
#include "store/settings.h"
#include "view/soundscape.h"

typedef struct {
    Speaker *speaker;
    Soundscape soundscape;
    Name music;
    bool device_lost;
    double lost_at;   // or 0, if there has never been a device
    double next_try;  // at finding one
    double steady_at; // a device that fails before then is not replaced at once
} Jukebox;

// It starts zeroed. False if there is no device yet, and the error says why; it can still be used.
bool jukebox_open(Jukebox *jukebox, Error *error);

// The same, for a video: see speaker_open_recorder. Both must be closed even after a failure.
bool jukebox_open_recorder(Jukebox *jukebox, Assets *assets, Error *error);
void jukebox_close(Jukebox *jukebox);

// Falls silent, forgets every sound, and takes them from these assets from now on. NULL for none.
void jukebox_use_assets(Jukebox *jukebox, Assets *assets);
void jukebox_set_volumes(Jukebox *jukebox, const Settings *settings);

// Call once a frame: a sound server that starts sends no event. Returns what to tell the player,
// or NULL.
const char *jukebox_watch_device(Jukebox *jukebox, double now);

// Music that is already playing goes on. An empty name is silence.
void jukebox_play_music(Jukebox *jukebox, const char *name);
void jukebox_play(Jukebox *jukebox, const char *name);

// Changes the music only if the classic data in use has a song of that name.
bool jukebox_try_classic_music(Jukebox *jukebox, const char *name);

void jukebox_start_level(Jukebox *jukebox, const Level *level, int level_number);
void jukebox_step(Jukebox *jukebox, const World *world, const Events *events);
