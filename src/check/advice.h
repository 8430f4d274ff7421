// What to tell a mapper to add, by the names that the level's content has for it. Where it has no
// such item, these say what kind of thing is wanted.
#pragma once
#include "check/loadout.h"
#include "check/terrain.h"

typedef struct {
    char text[2 * DEFINITION_NAME_SIZE + 16];
} Words;

Words advice_plural(const char *name);

// The item's name or, for NO_KIND, the other words.
Words advice_name(const Content *content, int item, const char *otherwise);

// The first item that is only rounds of that ammunition, or NO_KIND.
int advice_pickup(const Content *content, int ammunition);

// What would let the player shoot an explosive: "a" and the gun's pickup, or "a gun".
Words advice_shot(const Content *content, const Loadout *loadout);

// "gap between" and what stands round a hemmed tile.
Words advice_gap(const Terrain *terrain, int tile);

// What would let a search that was cut short finish.
const char *advice_shorter_search(const Terrain *terrain);

// Each of these names one item, or two with "or" between.
Words advice_key(const Content *content, int lock);
Words advice_explosive(const Content *content);
Words advice_launchers(const Content *content);
Words advice_launcher_rounds(const Content *content);
Words advice_healing(const Content *content);
