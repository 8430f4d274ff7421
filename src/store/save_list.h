// The saves in a folder, in the order in which they were written.
#pragma once
#include "store/save.h"

typedef struct {
    char *path;
    bool damaged; // then `info` has only a name, and loading it says what is wrong
    SaveInfo info;
} SaveEntry;

// Starts zeroed.
typedef struct {
    SaveEntry *entries; // the newest first
    int count;
} SaveList;

typedef enum {
    SAVES_QUICKLY,   // reads only the start of each file, so may miss damage
    SAVES_CAREFULLY, // checks all of each
} SaveListing;

// Adds a folder's saves to the list. A folder that is not there has none.
bool save_list_add(SaveList *list, const char *folder, SaveListing how, Error *error);

// The order that puts a save made at that time, in seconds since 1970, ahead of all these.
int64_t save_list_next_order(const SaveList *list, int64_t time);

void save_list_drop(SaveList *list, int index);
void save_list_free(SaveList *list);
