// How the player stands on each floor and episode of the maps in use: their best, and its medal.
#pragma once
#include "play/host.h"
#include "store/medals.h"
#include "store/record_folder.h"

// The first level of an ordinary game is that floor's course too, so its time counts for a medal.
typedef struct {
    Course course; // with only what tells it apart
    int32_t tics[CATEGORY_COUNT];
} Opening;

typedef struct {
    RecordFolder folder;
    Rules rules;
    Modifiers modifiers;
    Medals medals;
    Opening *openings;
    int opening_count;
    Game *game;     // which holds the levels that have been read
    CourseMap *map; // these two are of the course that was last looked up
    Records *records;
} Standings;

typedef struct {
    bool can_be_played;
    Name name;
    int32_t tics[CATEGORY_COUNT]; // 0 where there is no best
    const MedalSet *medals;       // NULL if the course has none
    Medal medal;
} Standing;

// It is safe to close after a failure.
bool standings_open(Standings *out, const Host *host, const LevelSet *set, Rules rules,
                    ModifierSet modifiers, Error *error);
void standings_close(Standings *standings);

// Of the course's usual end; or, if only another has been run, of that.
Standing standings_look_up(Standings *standings, int level_number, RunGoal goal, int difficulty);
