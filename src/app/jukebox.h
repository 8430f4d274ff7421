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
} Jukebox;

// Falls silent, forgets every sound, and takes them from these assets from now on. NULL for none.
void jukebox_use_assets(Jukebox *jukebox, Assets *assets);
void jukebox_set_volumes(Jukebox *jukebox, const Settings *settings);

// Music that is already playing goes on. An empty name is silence.
void jukebox_play_music(Jukebox *jukebox, const char *name);
void jukebox_play(Jukebox *jukebox, const char *name);

void jukebox_start_level(Jukebox *jukebox, const Level *level, int level_number);
void jukebox_step(Jukebox *jukebox, const Player *listener, const Events *events);
