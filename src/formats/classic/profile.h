// A game of the 1992 engine, as tables. They all have the same files, and differ in what the
// numbers in them stand for. identity.h chooses a set's profile; wolfenstein.c and spear.c fill
// them in.
#pragma once
#include "level/level.h"

typedef enum { CLASSIC_WOLFENSTEIN, CLASSIC_SPEAR, CLASSIC_GAME_COUNT } ClassicGame;

// The floor and ceiling that suit a room of such walls.
typedef enum {
    THEME_STONE,
    THEME_DUNGEON,
    THEME_WOOD,
    THEME_STEEL,
    THEME_BRICK,
    THEME_CAVE,
    THEME_CONCRETE,
    THEME_MARBLE,
    THEME_COUNT
} ClassicTheme;

typedef struct {
    const char *name; // of our texture
    ClassicTheme theme;
} ClassicWall;

typedef struct {
    int code;
    ThingClass type;
    const char *name;  // of its definition
    const char *title; // what the game called it, if it is a boss
} ClassicThing;

// What the map files leave out, and the game knew by a level's number.
typedef struct {
    int episode; // from 1; 0 in a game that has none
    int floor;   // as the status bar shows it
    Progression progression;
    uint8_t ceiling; // in the palette
    int song;
    bool has_boss;
} ClassicLevel;

enum { CLASSIC_NONE = -1, CLASSIC_MOST_RUNS = 3 };

// One of our pictures, put together from runs of sprites.
typedef struct {
    const char *name;
    struct {
        int first, last;
    } runs[CLASSIC_MOST_RUNS];
} ClassicStrip;

// Either number may be CLASSIC_NONE. The recording is played if the data has it.
typedef struct {
    const char *name;
    int effect;    // in AUDIOT
    int recording; // in VSWAP
} ClassicSound;

typedef struct {
    uint8_t index;
    uint8_t levels[3]; // red, green and blue, from 0 to 63
} ClassicColour;

// Each list ends with a zeroed row, and has what the game adds to the tables that all share.
typedef struct {
    ClassicGame game;
    const char *title;
    const char *word;                // as [codes] names it
    const char *const *extensions;   // of its files
    const Content *(*content)(void); // NULL only if memory runs out the first time
    const ClassicWall *walls;        // from code 50
    const ClassicThing *things;
    const ClassicStrip *strips;
    const ClassicSound *sounds;
    const ClassicColour *colours; // where its palette differs from Wolfenstein's

    // Any number from 1 has an answer. `registered` is the full game, as opposed to the shareware.
    ClassicLevel (*level)(int number, bool registered);
    int summary_floors; // that the ending's means are over
    int level_count;    // 0 if its order of levels goes on for ever
    int episode_length; // in slots; 0 if it is all one
    int song_count, victory_song, scores_song;
} ClassicProfile;

extern const ClassicProfile classic_wolfenstein, classic_spear;
extern const ClassicProfile *const classic_profiles[CLASSIC_GAME_COUNT];

// Releases of one game number their sprites differently, and are known by how much they hold.
typedef struct {
    const ClassicProfile *profile;
    const char *word; // as [codes] names it
    int sprite_count, effect_count;
    struct {
        int first, last, by;
    } shifts[4]; // from the numbers of Wolfenstein 1.4; it lacks any that are not listed
} ClassicRelease;

enum { CLASSIC_RELEASE_COUNT = 3 };
extern const ClassicRelease classic_releases[CLASSIC_RELEASE_COUNT];

// NULL if none has that many, which means a changed engine.
const ClassicRelease *classic_release_with_sprites(int count);

// By one of our names, such as "actors/guard/walk", in the release's own numbers.
bool classic_strip(const ClassicRelease *release, const char *name, ClassicStrip *out);

// By one of our names, such as "sounds/pistol".
ClassicSound classic_sound(const ClassicProfile *profile, const char *name);

// No data file holds the palette.
Colour classic_colour(const ClassicProfile *profile, uint8_t index);

// What the game called the enemy of that definition, or NULL.
const char *classic_enemy_title(const ClassicProfile *profile, const char *name);
