// Which game a set of classic data belongs to. What its files hold decides; their extension counts
// only where that does not.
#pragma once
#include "formats/classic/census.h"
#include "formats/classic/files.h"
#include "formats/classic/profile.h"

// What decided, from the surest down.
typedef enum {
    EVIDENCE_STATED,  // in [codes]
    EVIDENCE_SPRITES, // how many VSWAP has
    EVIDENCE_AUDIO,   // how many chunks AUDIOT has
    EVIDENCE_CODES,   // the maps use some of one game's own, and none of the other's
    EVIDENCE_EFFECTS, // where AUDIOT's effects ended before a changed engine added to them
    EVIDENCE_EXTENSION,
    EVIDENCE_GUESS, // the maps use more of one game's codes than of the other's
    EVIDENCE_NONE,  // they use only what the games share, and are taken for Wolfenstein's
} ClassicEvidence;

typedef struct {
    const ClassicProfile *profile;
    ClassicEvidence evidence;
    const ClassicRelease *release; // that numbers VSWAP's sprites and sounds; NULL if not known
    int wall_count, sprite_count;  // in VSWAP; both 0 without one
} ClassicIdentity;

// A file that is missing or damaged is no evidence. The census may be NULL, as for a folder that is
// wanted only for its art.
ClassicIdentity classic_identify(const ClassicFiles *files, const ClassicCensus *census);

// The game whose files have that extension, or NULL.
const ClassicProfile *classic_profile_of_extension(const char *extension);
