// How a pack divides its levels into episodes, and where its pages and secret levels fall.
// Episodes count from 1, and every open set has at least one.
//
// Nothing that changes play stays here: episode_shape_level puts it in the level, which is what
// saves and replays carry.
#pragma once
#include "formats/pack_file.h"

// The levels that a pack's words can mean.
typedef struct {
    const Listing *files; // by number from 1; empty for classic data, which has only numbers
    bool (*has)(const void *context, int number);
    const void *context;
    int usual_length; // of an episode, where the pack names none; 0 if all are one
} LevelList;

// Turns every name into a number. On failure the pack still needs freeing.
bool episodes_resolve(Pack *pack, const LevelList *levels, LevelNotes *notes, Error *error);

// Keeps only what concerns one level, which becomes level 1; with 0, nothing.
void episodes_narrow(Pack *pack, int number);

// Ends the game at the episode's last level, and marks a pistol start.
void episode_shape_level(Level *level, const Pack *pack, int number, LevelNotes *notes);

// The episode that a level is part of.
int episode_of_level(const Pack *pack, int number);

static inline const Episode *pack_episode(const Pack *pack, int episode)
{
    return &pack->episodes[episode - 1];
}

bool pack_level_is_secret(const Pack *pack, int number);

// The index of the first page from `from` on with that time and number, or -1. Credits have 0.
int pack_find_page(const Pack *pack, PageTime time, int number, int from);
