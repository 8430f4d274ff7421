// Files that each pass one limit, or try to get round one, and what the game must say of them.
#pragma once
#include "core/bytes.h"

typedef struct {
    const char *file; // named for its fault
    void (*make)(Buffer *out, int amount);
    int amount;
    const char *command; // the words after "ironkeep", with % for the file
    const char *answer;
    bool only_warns; // the game can do without the file
    bool huge;       // it is as large as a file may be, and slow to make
} Excess;

extern const Excess excesses[];
extern const int excess_count;

// Makes the small, sound files that the commands use beside those. All go in the current folder.
void excesses_prepare(void);
