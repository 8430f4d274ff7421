// Saving and loading the game in play. Whatever fails, play goes on as it was. A failure to save is
// reported to the host.
//
// A playthrough is a game from its start, through any saves and loads. Going back to another floor
// by an old save branches off a new one, so the progress that was left behind keeps its saves.
#pragma once
#include "play/play.h"
#include "store/slots.h"

enum { SAVE_PICTURE_WIDTH = 384, SAVE_PICTURE_HEIGHT = 216 };

Path saves_folder(const Play *play);

// Adds the player's saves to the list, or their backups.
bool saves_list(SaveList *list, const Play *play, bool backups, SaveListing how, Error *error);

// The file of the game in play for a kind of save.
Path saves_slot(const Play *play, SlotKind kind);

bool saves_write(Play *play, const char *path, const char *name);
void saves_quick_save(Play *play);

// Once a level has started, if it is a new one; and as the player leaves a game. Neither saves a
// speedrun, the range, practice or a mapper's trial. The second is false if progress would be lost;
// of a game that has ended, it keeps the score.
void saves_autosave(Play *play);
bool saves_leave(Play *play);

// The player would leave all the same, so saves_leave need not try again.
void saves_give_up(Play *play);

// Whether it was made on the maps in use.
bool saves_is_of_maps(const Play *play, const SaveInfo *info);

// The newest that is sound: of the playthrough in play, or else of the maps in use, or else, with
// `of_any_maps`, of any. False if there is none.
bool saves_find_newest(const Play *play, bool of_any_maps, Path *out, SaveInfo *info);

// The quick save of the game in play, or else the one that it was loaded from, or else the newest
// of its maps. False if there is none.
bool saves_find_quick(const Play *play, Path *out);

// Loading has two halves, so that the game in play is left only for a save that is known to be
// good. Between them the caller sees to saves_leave, and puts any other maps to use.
typedef struct {
    Game *game;
    LevelSet *other_maps; // NULL if it is on those in use
    Path path;
    SaveInfo info;
    bool leaves_playthrough; // it is not an earlier moment of the game in play
} OpenSave;

// On success the game and the other maps are the caller's.
bool saves_open(OpenSave *out, const Play *play, const char *path, Error *error);

// Takes the game. With `stays_timed` it goes on as the speedrun that was in play, for no record.
void saves_resume(Play *play, const OpenSave *save, bool stays_timed);
