// All that can be found out about a stranger's replay by playing it: whether it is in sync, and
// which course it is a run of. Nothing here goes by the course or the hashes that the file claims.
#pragma once
#include "store/playback.h"

// Maps that are known to be what they say. Any may be NULL.
typedef struct {
    LevelSet *given;                    // by the user, and needed for classic data
    LevelSet *bundled[PLACE_RANGE + 1]; // by place
} TrustedMaps;

// How much of a finished run's course is known.
typedef enum {
    PROOF_ROUTE,   // only the levels that it played, so it can meet only runs of the same route
    PROOF_WHOLE,   // every level, from its own file or from trusted maps that it followed
    PROOF_EARLIER, // it followed an earlier release's bundled maps, which have changed since
} CourseProof;

typedef struct {
    Playback playback; // has no game if the file could not be opened
    bool in_sync;
    bool needs_maps; // that is why it could not
    Error fault;
    uint32_t place; // PLACE_UNKNOWN unless its maps are bundled with this release or an earlier one
    uint64_t course; // with its end and its modifiers, but not the difficulty or the rules
    CourseProof proof;
} Verification;

// Close the playback afterwards, whatever was found.
void verification_run(Verification *out, Bytes file, const TrustedMaps *maps);

static inline bool verification_is_finished(const Verification *found)
{
    return found->in_sync && found->playback.card.finished;
}

// The rest are for a replay that has a game.

// The game's own controls never go past PACE_RUN, though the 1992 game's could.
int replay_top_pace(const Playback *playback);

bool replay_is_of_one_level(const Playback *playback);

typedef struct {
    char text[4 * sizeof(Name)];
} CourseText;

// Which maps, and from where to where.
CourseText verification_course_text(const Verification *found);

// What a referee should know of a run that is in sync, though it may be honest: a line for each.
void verification_warn(Buffer *out, const Verification *found);
