// Where a level's exits lead. A map gives `next`, `secret-next` and a trigger's `end` as a level's
// number or as a file's name. A reader leaves a name as text, and here it becomes a number.
#pragma once
#include "formats/campaign.h"

// False if a name fits no one map. Warns of a number that is in the name of some other file than
// the one that it leads to.
bool links_resolve(Level *level, LevelNotes *notes, const Campaign *campaign, Error *error);

// For a map that is played on its own, whose links to others end the game.
bool links_resolve_alone(Level *level, LevelNotes *notes, Error *error);

// The number of the one map that has that name, with or without its ending.
bool links_find_level(int *out, const Listing *maps, const char *typed, Error *error);
