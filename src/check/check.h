// Checking a level: the parts, and the whole.
#pragma once
#include "assets/assets.h"
#include "check/campaign.h"
#include "check/report.h"

// All that the level alone decides. The report needs report_finish afterwards.
bool check_level(Report *report, const Level *level, Rules rules, Error *error);

// The same, but what a pistol start cannot finish is tried with what the campaign's earlier levels
// give. `campaign` may be NULL.
bool check_level_of(Report *report, const Level *level, Rules rules, Campaign *campaign, int number,
                    Error *error);

// Loads a level of the set and checks everything, its reader's warnings included; `assets` may be
// NULL. If the level cannot be read, that is the report's error and the level has no tiles.
// All three results need freeing.
typedef struct {
    Level level;
    LevelNotes notes;
    Report report;
    Error unreadable; // why the level has no tiles
} CheckedLevel;
bool check_set_level(CheckedLevel *out, const LevelSet *set, int number, Rules rules,
                     Assets *assets, Error *error);

// The same for each level of a set in turn, with the problems of the links between them.
bool check_next_level(CheckedLevel *out, Campaign *campaign, int number, Assets *assets,
                      Error *error);
void checked_level_free(CheckedLevel *checked);

// The rest are check_level's parts, one to a file.

// Doors, borders, floor codes and things in walls. Only tiles that `walk` has seen count as played.
void check_layout(Report *report, const Terrain *terrain, const Walk *walk);
void check_patrols(Report *report, const Terrain *terrain);

// Says what keeps a walk that went as far as it could from those endings.
void explain_dead_end(Report *report, Severity severity, const Terrain *terrain, const Walk *walk,
                      unsigned endings);

// Says why the verdict is not known, as a warning and in the prospects.
void explain_doubt(Report *report, Prospects *prospects, const Terrain *terrain,
                   const Findings *findings);

// Kills, secrets, treasure, ammunition and health, for a level that can be finished.
void check_goals(Report *report, Prospects *prospects, const Terrain *terrain,
                 const Findings *findings);

// script/faults.c: what the text of a script tells, on any difficulty.
void check_script(Report *report, const Level *level);

// script/idle.c and script/traps.c: for a scripted level that can be finished.
void check_idle_triggers(Report *report, const Terrain *terrain, const Findings *findings);
bool check_traps(Report *report, const Terrain *terrain, const Findings *findings,
                 const Loadout *start, Error *error);

void check_cracked_walls(Report *report, const Terrain *terrain, const Findings *findings);

// A level's links must be noted before they are checked.
void links_note(Campaign *campaign, int number, const Level *level, const Report *report);
bool check_links(Report *report, Campaign *campaign, int number, Error *error);

void check_art(Report *report, const Level *level, const LevelNotes *notes, Assets *assets);
