// Music for SDL to read, with the end of its loop filled in: see assets/loop_tags.h.
#pragma once
#include <SDL.h>

// Takes the file, and returns it or a source that stands for it and closes it. NULL gives NULL.
SDL_RWops *looped_source_over(SDL_RWops *file);
