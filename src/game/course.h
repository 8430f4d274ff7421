// A course is what a record is a record of: all that can change a run's time, and the exit that
// ends it. That is the levels which can be reached from its first, the ways between them, the
// difficulty, the rules and any modifiers. Other levels of the set are no part of it, nor are
// names, looks or par.
#pragma once
#include "core/fields.h"
#include "game/level_hashes.h"
#include "game/scorecard.h"

// A level, and the way out of it.
typedef struct {
    int level_number;
    Outcome exit;
} LevelExit;

typedef struct {
    uint64_t content; // a hash of the levels
    Name name;
    RunGoal goal; // a campaign that ends with its first level is GOAL_LEVEL
    int level_number;
    int difficulty;
    Rules rules;
    LevelExit end;  // for GOAL_LEVEL, of level 0; all zero in the first release's records
    Name modifiers; // their names; what they do is in `content`
} Course;

extern const Layout course_layout;

enum { COURSE_MOST_ENDS = 8 };

// "exit", "secret-exit" or "victory"; NULL for an outcome that is no way out.
extern const char *const exit_names[OUTCOME_COUNT];

typedef struct {
    bool reached;
    bool ballistic; // something that meets wind and materials is in it, or can be carried in
    unsigned exits; // bit o: it can end with Outcome o
    int next[OUTCOME_COUNT]; // the level that each exit leads to, or 0
    // The same for triggers that name a level: bit n is set if one leads to level n, or with n = 0,
    // ends the campaign.
    uint8_t triggered[LEVEL_SET_MAX_LEVELS / 8 + 1];
    uint64_t triggered_hash; // of which leads where; 0 if there are none
    CourseHash hash;
    uint64_t arsenal; // as in a Leg
    Name name;
} CourseLevel;

// All that is known of a course before it is run, which is all but its end.
typedef struct {
    Course course;
    LevelExit ends[COURSE_MOST_ENDS]; // the nearest of those that it has; at least one
    int end_count;
    int16_t led_to[LEVEL_SET_MAX_LEVELS + 1]; // by Trigger.next_level: the level that is played
    bool is_partial;                          // one of its levels could not be read
    uint64_t first_course;     // the content of the first level alone; 0 if it can be come back to
    uint64_t first_level_hash; // by level_hash
    CourseLevel levels[LEVEL_SET_MAX_LEVELS + 1]; // by number
} CourseMap;

// For a game at its start. It reads each level of the course, and has the level store hold it, so
// that an edit during the run cannot change it.
void course_map_of(CourseMap *out, const Game *game, RunGoal goal);

// All that one level gives to a course's identity. It is a sum in which an absent part adds
// nothing, so a new part can join here and leave the courses that lack it as they are.
uint64_t course_level_hash(CourseHash parts, bool ballistic);

// Where a finished run ended.
LevelExit course_end_of(const Course *course, const Scorecard *card);

// Whether a finished run, which may have been made on other maps, went through these very levels
// from the first to an end.
bool course_admits(const CourseMap *map, const Scorecard *card);

// Where a run goes on to from a level that it leaves by the usual exit; 0 if it ends there.
int course_usual_next(const CourseLevel *level);

// The exit that a runner takes who knows of no secret one.
Outcome course_usual_exit(const CourseLevel *level);

static inline bool level_exits_equal(LevelExit a, LevelExit b)
{
    return a.level_number == b.level_number && a.exit == b.exit;
}
