// A file for SDL to read as it plays, from a folder or from a zip.
#pragma once
#include <SDL.h>

// NULL on failure, and SDL_GetError says why.
SDL_RWops *sound_source_open(const char *path);
