// Bought copies of the 1992 games, which the title offers. Only the folders that the shops use are
// looked into, and nothing is written there.
#pragma once
#include "shell/app.h"

enum { MOST_COPIES = 6 };

typedef struct {
    Name title;
    Path maps;
} Copy;

typedef struct {
    Copy list[MOST_COPIES]; // each game once
    int count;
} Copies;

// `folders` are the games' own, as platform/shops.h gives them.
void copies_find(Copies *out, const Listing *folders);

// Lists the one row that offers them, if there are any.
void copies_offer(App *app, const Copies *copies, Menu *menu);
