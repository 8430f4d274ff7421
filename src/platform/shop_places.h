// Between shops.c and the part of the search that each system does its own way.
#pragma once
#include "platform/shops.h"

extern const char *const steam_ids[], *const gog_ids[]; // each ends in NULL

// Calls those below for every place that this system may use.
void shop_search_system(Listing *found);

void shop_add_game(Listing *found, const char *folder);
void shop_add_games_in(Listing *found, const char *parent); // by their usual names
void shop_add_steam(Listing *found, const char *root);
