// The game's music, a piece to a file. song.h explains how a score is written.
#pragma once
#include "song.h"

extern const Song title_song, thaw_song;

// The Mountain, the Drowned Works and the Hollow Court, each with its boss last.
extern const Song march_song, depths_song, forge_song, vespers_song, tyrant_song;
extern const Song river_song, tolls_song, sluice_song, founder_song;
extern const Song glacier_song, court_song, clockwork_song, mask_song;
