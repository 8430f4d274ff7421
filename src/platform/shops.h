// Where Steam and GOG have put a bought copy of the 1992 games.
#pragma once
#include "core/file.h"

// Each game's folder that exists, once, with links followed. The data lies in it or below it, and
// may be missing. Free it with listing_free.
void shop_folders(Listing *out);

// Calls `visit` with each value of that key in one of Steam's text files, at any depth. With a NULL
// key, those whose key is a number. Whatever else the text holds is passed over.
typedef void ShopVisit(Listing *found, const char *value);
void shop_read_values(const char *text, const char *key, ShopVisit *visit, Listing *found);
