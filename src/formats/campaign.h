// A folder of maps: which of its files are levels, in what order, and which look out of place.
#pragma once
#include "level/notes.h"

// Starts zeroed.
typedef struct {
    Path folder;
    Listing maps;     // level 1 first
    Listing unplayed; // files that were probably meant to be maps
} Campaign;

// Takes the folder's listing, even on failure.
bool campaign_gather(Campaign *out, const char *folder, Listing *listing, Error *error);
void campaign_free(Campaign *campaign);

// False if it has no maps, or too many.
bool campaign_check(const Campaign *campaign, Error *error);

// Warns if the level looks like a stray copy of another; and, with level 1, of unplayed files.
void campaign_note_strays(const Campaign *campaign, int number, LevelNotes *notes);

// The length of a file's name without its extension.
size_t stem_length(const char *name);
