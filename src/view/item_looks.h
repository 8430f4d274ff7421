// What the full look adds to an item's picture: the light that it gives, and its shadow.
#pragma once
#include "level/direction.h"
#include "render/stage.h"

typedef struct {
    Rgb light;
    float light_radius; // in tiles; 0 for no lamp
    bool flickers;
    bool casts_no_shadow; // it hangs, or lies flat
} ItemLook;

extern const ItemLook item_looks[ITEM_KIND_COUNT];

// The width of its shadow, in tiles.
float item_shadow(ItemKind kind);
