// What the user asked the generator for: which assets, and the folder that they go in.
// A group of assets goes through its table, draws those that are wanted, and delivers each.
#pragma once
#include "canvas.h"

typedef struct {
    const char *folder;
    char *const *prefixes; // with none, everything is wanted
    int prefix_count;
    int delivered;
    bool with_palette; // saves smaller files, of at most 256 colours
} Order;

// Names are those the game asks for, such as "textures/stone".
bool order_wants(const Order *order, const char *name);

// Saves the picture as FOLDER/NAME.png, and frees it whether or not that works.
bool order_deliver(Order *order, const char *name, Canvas picture, Error *error);
