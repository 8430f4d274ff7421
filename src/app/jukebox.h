// All that the player hears: the music, the menus' sounds and the level's.
// With no sound device every call does nothing.
#pragma once
#include "platform/speaker.h"
#include "store/settings.h"
#include "view/soundscape.h"

typedef struct {
    Speaker *speaker;
    Soundscape soundscape;
    Name music;
    bool device_lost;
    double steady_at; // a device that fails before then is not tried again at once
} Jukebox;

// Falls silent, forgets every sound, and takes them from these assets from now on. NULL for none.
void jukebox_use_assets(Jukebox *jukebox, Assets *assets);
void jukebox_set_volumes(Jukebox *jukebox, const Settings *settings);

// Call when the device in use is removed, or any is added. Returns what to tell the player, or
// NULL.
const char *jukebox_follow_devices(Jukebox *jukebox, bool removed, double now);

// Music that is already playing goes on. An empty name is silence.
void jukebox_play_music(Jukebox *jukebox, const char *name);
void jukebox_play(Jukebox *jukebox, const char *name);

// Changes the music only if the classic data in use has a song of that name.
bool jukebox_try_classic_music(Jukebox *jukebox, const char *name);

void jukebox_start_level(Jukebox *jukebox, const Level *level, int level_number);
void jukebox_step(Jukebox *jukebox, const World *world, const Events *events);
