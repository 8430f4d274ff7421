// Decides whether a save, a score or a record belongs to a set of maps.
//
// It does if it was made in the same place, however the maps have been edited since. It does too
// if it was made on the same content in a place that is not here, as after a move or on another
// machine. So a copy of a set is a set of its own for as long as the original is there.
//
// The first release stored only a name. Such a file goes to the sets of that name that the first
// release played; or, if they have all gone, to any set of that name.
#pragma once
#include "store/known_maps.h"

typedef struct {
    Origin origin;
    uint32_t present_places[KNOWN_MAPS_MOST]; // of the sets played here that still exist
    int present_count;

    bool played_in_first_release;
    int first_release_namesakes; // other sets of its name that still exist
} Identity;

Identity identity_of(const char *home, const Origin *origin);

typedef enum {
    CLAIM_NONE,
    CLAIM_BY_NAME, // it could as well be a namesake's
    CLAIM_SURE,
} Claim;

Claim identity_claims(const Identity *identity, const Origin *stored);
