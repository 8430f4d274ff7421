// The checker as the bot's guide on a scripted level. It gives the next move of a way to finish
// from the world as it is, and says where not to tread meanwhile. The way is kept for as long as it
// works.
#pragma once
#include "check/moves.h"
#include "level/notes.h"
#include "sim/world.h"

typedef struct Guide Guide;

// A thorough one finds all that it can. The level must outlast it. NULL if memory runs out.
Guide *guide_create(const Level *level, const World *world, bool is_thorough);
void guide_free(Guide *guide);

// Drops its way, as when the world has been rewound.
void guide_forget(Guide *guide);

// Looks at the world, and finds a new way if need be. If memory runs out it has none.
void guide_update(Guide *guide, const World *world);

// For each step, with the tile that was used in the last, or NO_TILE. Returns whether a move is
// done.
bool guide_observe(Guide *guide, const World *world, Point used);

// NULL if only the walk to the exit is left, or if no way is known.
const Move *guide_next(const Guide *guide);
Point guide_point(const Guide *guide, int tile); // of a move
bool guide_is_racing(const Guide *guide);

// Whether the way takes for granted some safe trigger whose delay is still running.
bool guide_is_awaiting(const Guide *guide);

// Whether to step there, or to push the wall there, would be a choice.
bool guide_shuns(const Guide *guide, Point tile);

// Where such a tile teleports to, if there is a way back; else NO_TILE.
Point guide_short_cut(const Guide *guide, Point tile);

// Whether killing it is a choice, and not the next move. `thing` is an Actor.thing.
bool guide_spares(const Guide *guide, int thing);

// resume.c: makes a new walk what it would be had it led to this world.
void walk_resume(Walker *walker, Walk *walk, const World *world);

// That the thing is now, or NULL.
const Actor *actor_of_thing(const World *world, int thing);
