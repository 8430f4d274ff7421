// What a place sounds like: its floor underfoot, its ambience and its echo. The first two go by the
// words in the names of its textures, so a map gets them without asking.
#pragma once
#include "audio/echo.h"
#include "sim/world.h"

#define OWN_AMBIENCE "ambience" // a map with this sound has it everywhere

typedef struct {
    uint8_t footstep, ambience;
} TileSounds;

// A copy of what it needs of a level. Starts zeroed, which is silent.
typedef struct {
    TileSounds *tiles;
    int width, height;
} Surroundings;

// It is left silent if memory runs out.
void surroundings_study(Surroundings *surroundings, const Level *level);
void surroundings_free(Surroundings *surroundings);

// Names under "sounds/", or "" for none.
const char *surroundings_footstep(const Surroundings *surroundings, Point position);
const char *surroundings_ambience(const Surroundings *surroundings, Point position);
void surroundings_list(void (*visit)(void *context, const char *name), void *context);

// By the reach of rays from the player, the ceiling's height, and how much of it is sky.
Room room_around_player(const World *world);
