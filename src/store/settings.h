// The player's settings. Each is a whole number and a row of one table, from which both the file
// and its row in the options follow. None of them ever reaches the simulation.
#pragma once
#include "core/file.h"
#include "core/text/name.h"
#include "store/actions.h"

typedef enum {
    SECTION_DISPLAY,
    SECTION_SOUND,
    SECTION_MOUSE,
    SECTION_GAMEPAD,
    SECTION_INTERFACE,
    SECTION_SPEEDRUN,
    SECTION_GAME,
    SECTION_COUNT
} SettingSection;

// Those of a section stay together.
typedef enum {
    SETTING_FULLSCREEN,
    SETTING_WINDOW_WIDTH,
    SETTING_WINDOW_HEIGHT,
    SETTING_VSYNC,
    SETTING_FRAME_LIMIT,
    SETTING_BRIGHTNESS,
    SETTING_LOOK,
    SETTING_TALL_ART,
    SETTING_FOV,
    SETTING_WINDOW_SCALE,
    SETTING_FULLSCREEN_SCALE,
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_CAPTIONS,
    SETTING_AMBIENCE,
    SETTING_MOUSE_SENSITIVITY,
    SETTING_MOUSE_WALKS,
    SETTING_KEY_TURN_SPEED,
    SETTING_ALWAYS_RUN,
    SETTING_PAD_TURN_SPEED,
    SETTING_PAD_CURVE,
    SETTING_LEFT_DEAD_ZONE,
    SETTING_RIGHT_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_HUD,
    SETTING_HUD_SIZE,
    SETTING_FLASHES,
    SETTING_SHAKE,
    SETTING_BOB,
    SETTING_CROSSHAIR,
    SETTING_AIM_MARKER,
    SETTING_HIT_MARKER,
    SETTING_CORNER_MAP,
    SETTING_MAP_STYLE,
    SETTING_MAP_TURNS,
    SETTING_MAP_COUNTERS,
    SETTING_CLOCK,
    SETTING_COMPARE_WITH,
    SETTING_GHOST,
    SETTING_LIVESPLIT,
    SETTING_LIVESPLIT_PORT,
    SETTING_DIFFICULTY,
    SETTING_COUNT
} Setting;

typedef struct {
    SettingSection section;
    const char *key;
    const char *label; // without one, it is only in the file
    const char *help;
    int initial;
    const char *const *choices; // names for 0 and up, ending in NULL; or else it is a number:
    int low, high;
    int step;            // in the menu
    const int *stops;    // or the values that the menu offers, rising to `high`
    bool hundredths;     // 150 is written 1.5
    const char *unit;    // in the menu
    const char *if_zero; // a name for 0, which is then allowed even below `low`
    bool as_switch;      // it also takes what a switch does: off is 0, and on its initial value
} SettingDef;

extern const char *const section_names[SECTION_COUNT];
extern const SettingDef setting_defs[SETTING_COUNT];
extern const char *const switch_names[];

enum { SETTINGS_MAX_INPUTS = 576 };

typedef struct {
    int values[SETTING_COUNT];
    ActionSet bindings[SETTINGS_MAX_INPUTS];
    Path saves_folder; // as typed; empty for the usual one
    Name runner;       // for replays; empty until the player gives one

    // As last read or written. What differs from these is what this copy of the game has changed.
    int stored_values[SETTING_COUNT];
    ActionSet stored_bindings[SETTINGS_MAX_INPUTS];
    Name stored_runner;
} Settings;

typedef struct {
    char text[32];
} SettingText;

// As the file has it. Parsing takes any letter case, and on failure says what is allowed.
SettingText setting_text(Setting setting, int value);
bool setting_parse(Setting setting, const char *text, int *out, Error *error);

// The menu offers values at positions from 0 to the last.
int setting_last_position(Setting setting);
int setting_value_at(Setting setting, int position);
int setting_position_of(Setting setting, int value);
