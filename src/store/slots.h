// A folder of saved games: what its files are called, and the backup that each one has.
#pragma once
#include "store/save_list.h"

// The folder, within a folder of saves, that holds what each file held before.
#define SLOTS_BACKUPS "earlier"

// Each playthrough has its own file for each of the first three, so none displaces another's.
typedef enum { SLOT_QUICK, SLOT_AUTO, SLOT_LEFT, SLOT_NAMED, SLOT_OTHER } SlotKind;

// Such as "quick-cellar-5be0c1d2a4f07c39.iksave".
Path slot_for_game(const char *folder, SlotKind kind, const Game *game);

// For a named save: one that no file has yet.
Path slot_unused(const char *folder);

// By its file's name.
SlotKind slot_kind(const char *path);

// Backs up what the slot holds, and writes the save.
bool slot_write(const char *path, const Game *game, SaveLabel label, Error *error);

// Whether the player has gone on from the entry: it was written by the game, not by choice, and
// its playthrough has a later save and is no longer the one last played.
bool slot_is_superseded(const SaveList *list, int index);
