// The medals of the bundled floors: three of the bot's times for each course, and where it was
// along the way, to be raced. A set belongs to one course, so a floor or a rule that has changed
// has none until tools/record-runs is run again.
#pragma once
#include "store/ghost.h"

#define MEDALS_FILE "assets/medals.ikmed" // in the game's data folder

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

extern const char *const medal_names[MEDAL_COUNT];
extern const FileKind medals_kind;

typedef struct {
    Course course;
    int32_t tics[MEDAL_COUNT];
    Bytes tables; // in the file
} MedalSet;

// Starts zeroed, which is none.
typedef struct {
    Buffer file;
    MedalSet *sets;
    int count;
} Medals;

// On failure there are none.
bool medals_read(Medals *out, const char *path, Error *error);
void medals_free(Medals *medals);

// Whatever the course's end; the set's own says which exit counts. NULL if it has none.
const MedalSet *medals_find(const Medals *medals, const Course *course);

// The best that a finished run with no aid earns, by being no slower. The set may be NULL.
Medal medal_earned(const MedalSet *set, LevelExit end, int32_t tics);

// For a live run on the same course. It is safe to free after a failure.
bool medal_ghost(Ghost *out, const MedalSet *set, Medal medal, const Leg *live, Error *error);

// Adds a set to a file that began with medals_kind. The ghosts are by Medal, from MEDAL_BRONZE.
void medals_write_set(ChunkWriter *out, const Course *course, const Ghost *ghosts);
