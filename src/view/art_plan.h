// Fitting a level's pictures into the budget before any is decoded: the largest are halved until
// all fit.
#pragma once
#include "view/art_needs.h"

enum { ART_LEAST_SIDE = 16 };

typedef struct {
    int most_side; // of a frame; see art_plan_side
    int flat_size_log2;
    size_t bytes;                              // of all of them, with what the art holds already
    size_t new_bytes;                          // of those that nothing is using yet
    size_t decoding_bytes, new_decoding_bytes; // the most that any one takes to read
} ArtPlan;

// The finest that fits: alone, or beside all that is in use now. The needs must be measured.
// `warning` is empty unless something has to be made smaller. It fails if nothing fits.
bool art_plan(ArtPlan *out, const ArtNeeds *needs, const Art *art, bool alone, Error *warning,
              Error *error);

// Whether a plan made alone can be loaded now, and still leave room for a replay over it.
bool art_plan_is_roomy(const ArtPlan *plan);

int art_plan_side(const ArtPlan *plan, const ArtNeed *need);
uint64_t art_plan_key(const ArtPlan *plan, const ArtNeed *need);

// What the need will hold, if made from a picture of that size.
size_t art_plan_cost(const ArtPlan *plan, const ArtNeed *need, Image picture);
