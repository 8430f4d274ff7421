// pack.txt, which makes a folder of maps a pack: what it is called, its episodes and story, and the
// definitions that all its levels share. docs/pack-format.md is the reference.
//
// It is read with no knowledge of the maps. formats/episodes.h then turns the levels that it names
// into numbers.
#pragma once
#include "level/notes.h"

#define PACK_FILE_NAME "pack.txt"

enum {
    PACK_MOST_EPISODES = 100,
    PACK_MOST_PAGES = 4096,
    PAGE_MOST_BYTES = 20000,
    PACK_DESCRIPTION_SIZE = 400,
};

// A level, an episode, a picture or a tune as it was typed, and where. Empty if it was not.
typedef struct {
    char text[256];
    TextPlace place;
} Mention;

typedef enum { SWITCH_UNSAID, SWITCH_ON, SWITCH_OFF } PackSwitch;

// A game of its own: it starts afresh at its first level, and ends at its last.
typedef struct {
    Name name;
    char description[PACK_DESCRIPTION_SIZE];
    Mention first_level, picture;
    PackSwitch pistol_starts;
    Buffer kit; // a [player] paragraph, on the lines that its keys have in the file; or empty
    TextPlace place;
    int first, last;
} Episode;

typedef enum { PAGE_OPENING, PAGE_BEFORE, PAGE_AFTER, PAGE_ENDING, PAGE_CREDITS } PageTime;

typedef struct {
    PageTime time;
    Mention subject; // the level, or for an opening or an ending the episode
    int number;      // of that; an episode's starts as that of the one above it in the file
    Name title;
    Mention picture, music;
    Buffer words; // printable, but for '\n' between lines that stay apart
    TextPlace place;
} StoryPage;

typedef struct {
    Mention level;
    int number;
} SecretLevel;

typedef struct {
    Path file;                   // empty if the folder has none
    Name title, author, version; // each may be empty
    char description[PACK_DESCRIPTION_SIZE];
    Mention picture, music; // of its title screen
    PackSwitch pistol_starts;
    const Content *content; // the base, if it defines nothing
    Episode *episodes;      // in the order of their levels
    int episode_count;
    StoryPage *pages; // in the file's order
    int page_count;
    SecretLevel *secrets;
    int secret_count;
    Buffer codes; // the lines under [codes], each on its line of the file; for classic data
} Pack;

// A folder with no such file is a pack with nothing to say. Errors name the file, line and column,
// which go in the notes too, if there are any. On failure there is nothing to free.
bool pack_read(Pack *out, const char *folder, LevelNotes *notes, Error *error);
bool pack_parse(Pack *out, Bytes bytes, const char *file, LevelNotes *notes, Error *error);

// The same over other definitions than the base's.
bool pack_parse_over(Pack *out, const Content *under, Bytes bytes, const char *file,
                     LevelNotes *notes, Error *error);
void pack_free(Pack *pack);

// The pack's content with the episode's kit, for the caller to release. NULL on failure.
const Content *pack_episode_content(const Pack *pack, const Episode *episode, TextPlace *fault,
                                    Error *error);

// Puts the file and the place before the error, notes the fault, and returns false.
bool pack_fail(const Pack *pack, TextPlace place, LevelNotes *notes, Error *error);
