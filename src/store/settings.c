#include "store/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/scorecard.h"

const char *const section_names[SECTION_COUNT] = {
    [SECTION_DISPLAY] = "display",     [SECTION_SOUND] = "sound",
    [SECTION_MOUSE] = "mouse",         [SECTION_GAMEPAD] = "gamepad",
    [SECTION_INTERFACE] = "interface", [SECTION_SPEEDRUN] = "speedrun",
    [SECTION_GAME] = "game",
};

const char *const switch_names[] = {"off", "on", NULL};
static const char *const look_names[] = {"automatic", "classic", "full", NULL};
static const char *const hud_names[] = {"automatic", "modern", "classic", NULL};
static const char *const size_names[] = {"small", "normal", "large", NULL};
static const char *const crosshair_names[] = {"off", "cross", "dot", "ring", "chevron", NULL};
static const char *const map_names[] = {"see-through", "solid", NULL};
static const char *const difficulty_names[] = {"squire", "soldier", "veteran", "ironclad", NULL};
static const int frame_limits[] = {0, 30, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000};
static const int sensitivities[] = {1,   2,   5,   10,   15,   20,   25,   30,   35,
                                    40,  50,  60,  70,   80,   90,   100,  110,  120,
                                    135, 150, 175, 200,  225,  250,  300,  350,  400,
                                    500, 600, 800, 1000, 1500, 2000, 3000, 5000, 10000};

#define SWITCH(on) .initial = (on), .choices = switch_names
#define PERCENT(at, least, most) .initial = (at), .low = (least), .high = (most), .unit = "%"
#define STRENGTH PERCENT(100, 10, 100), .step = 10, .if_zero = "off", .as_switch = true

// clang-format off
const SettingDef setting_defs[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {SECTION_DISPLAY, "fullscreen", "Fullscreen",
        "Borderless, at the desktop's size. Alt+Enter does the same.", SWITCH(false)},
    [SETTING_WINDOW_WIDTH] = {SECTION_DISPLAY, "window_width",
        .help = "The window's width when it is not fullscreen.",
        .initial = 1280, .low = 640, .high = 16384},
    [SETTING_WINDOW_HEIGHT] = {SECTION_DISPLAY, "window_height",
        .help = "And its height.", .initial = 720, .low = 360, .high = 8192},
    [SETTING_VSYNC] = {SECTION_DISPLAY, "vsync", "Vertical sync",
        "Waits for the display, so the picture never tears.", SWITCH(true)},
    [SETTING_FRAME_LIMIT] = {SECTION_DISPLAY, "frame_limit", "Frame limit",
        "The most frames drawn in a second.",
        .low = 20, .high = 1000, .stops = frame_limits, .if_zero = "none"},
    [SETTING_BRIGHTNESS] = {SECTION_DISPLAY, "brightness", "Brightness",
        "Lifts or deepens the shadows in the view. White stays white.",
        PERCENT(100, 50, 200), .step = 10},
    [SETTING_LOOK] = {SECTION_DISPLAY, "look", "Look",
        "Classic is flat and unlit. Full has floors, light and fog. Automatic suits the art.",
        .choices = look_names},
    [SETTING_TALL_ART] = {SECTION_DISPLAY, "tall_classic_art", "Tall classic art",
        "Draws the 1992 pictures 1.2 times as tall, as a 4:3 monitor did.", SWITCH(true)},
    [SETTING_FOV] = {SECTION_DISPLAY, "field_of_view", "Field of view",
        "From side to side. Automatic shows more on a wider screen.",
        .low = 60, .high = 140, .step = 5, .unit = "°", .if_zero = "automatic"},
    [SETTING_WINDOW_SCALE] = {SECTION_DISPLAY, "window_scale", "Render scale",
        "In a window. Lower is chunkier and faster; menus stay sharp.", PERCENT(100, 25, 100), .step = 5},
    [SETTING_FULLSCREEN_SCALE] = {SECTION_DISPLAY, "fullscreen_scale", "Render scale",
        "In fullscreen. Lower is chunkier and faster; menus stay sharp.", PERCENT(100, 25, 100), .step = 5},

    [SETTING_VOLUME] = {SECTION_SOUND, "volume", "Volume",
        "Of the effects and the music together.", PERCENT(100, 0, 100), .step = 5},
    [SETTING_EFFECTS_VOLUME] = {SECTION_SOUND, "effects", "Effects",
        "Guns, voices, doors and menus.", PERCENT(100, 0, 100), .step = 5},
    [SETTING_MUSIC_VOLUME] = {SECTION_SOUND, "music", "Music",
        "In the levels and at the title.", PERCENT(80, 0, 100), .step = 5},
    [SETTING_CAPTIONS] = {SECTION_SOUND, "captions", "Captions",
        "Names important sounds, and points to where they came from.", SWITCH(false)},
    [SETTING_AMBIENCE] = {SECTION_SOUND, "ambience", NULL,
        "Footsteps, the sounds of a place, and echo.", SWITCH(true)},

    [SETTING_MOUSE_SENSITIVITY] = {SECTION_MOUSE, "sensitivity", "Mouse sensitivity",
        "At 1, a full turn takes 4500 counts of the mouse.",
        .initial = 100, .low = 1, .high = 10000, .stops = sensitivities, .hundredths = true},
    [SETTING_MOUSE_WALKS] = {SECTION_MOUSE, "mouse_walks", "Mouse walks",
        "Pushing the mouse forward and back moves you.", SWITCH(false)},
    [SETTING_KEY_TURN_SPEED] = {SECTION_MOUSE, "key_turn_speed", "Key turn speed",
        "Degrees a second. Walking halves it.",
        .initial = 170, .low = 60, .high = 400, .step = 10, .unit = "°"},
    [SETTING_ALWAYS_RUN] = {SECTION_MOUSE, "always_run", "Always run",
        "Run unless the pace key is held.", SWITCH(true)},

    [SETTING_PAD_TURN_SPEED] = {SECTION_GAMEPAD, "turn_speed", "Turn speed",
        "Degrees a second, with the stick pushed all the way.",
        .initial = 240, .low = 60, .high = 720, .step = 20, .unit = "°"},
    [SETTING_PAD_CURVE] = {SECTION_GAMEPAD, "curve", "Response curve",
        "At 1 turning follows the stick evenly. Higher is finer near the centre.",
        .initial = 200, .low = 100, .high = 400, .step = 25, .hundredths = true},
    [SETTING_LEFT_DEAD_ZONE] = {SECTION_GAMEPAD, "left_dead_zone", "Left dead zone",
        "Raise it if you drift with the stick at rest.", PERCENT(20, 0, 60), .step = 2},
    [SETTING_RIGHT_DEAD_ZONE] = {SECTION_GAMEPAD, "right_dead_zone", "Right dead zone",
        "Raise it if the view drifts with the stick at rest.", PERCENT(16, 0, 60), .step = 2},
    [SETTING_RUMBLE] = {SECTION_GAMEPAD, "rumble", "Rumble",
        "For shots, wounds and blasts.", PERCENT(70, 0, 100), .step = 10},

    [SETTING_HUD] = {SECTION_INTERFACE, "hud", "HUD",
        "Classic is a status bar under the view. Automatic suits the art.", .choices = hud_names},
    [SETTING_HUD_SIZE] = {SECTION_INTERFACE, "hud_size", "HUD size",
        "Of the gauges, the messages and the map's marks.", .initial = 1, .choices = size_names},
    [SETTING_FLASHES] = {SECTION_INTERFACE, "flashes", "Flashes",
        "Tints, flickering flames, and the light of guns and blasts.", STRENGTH},
    [SETTING_SHAKE] = {SECTION_INTERFACE, "shake", "Shake",
        "The view jolts with wounds and blasts.", STRENGTH},
    [SETTING_BOB] = {SECTION_INTERFACE, "bob", "Weapon bob",
        "The weapon sways as you move.", SWITCH(true)},
    [SETTING_CROSSHAIR] = {SECTION_INTERFACE, "crosshair", "Crosshair",
        "Marks the middle of the view.",
        .initial = 1, .choices = crosshair_names, .as_switch = true},
    [SETTING_AIM_MARKER] = {SECTION_INTERFACE, "aim_marker", "Aim marker",
        "Puts a ring on whatever you aim at.", SWITCH(true)},
    [SETTING_HIT_MARKER] = {SECTION_INTERFACE, "hit_marker", "Hit marker",
        "Shows when your shot lands.", SWITCH(true)},
    [SETTING_CORNER_MAP] = {SECTION_INTERFACE, "corner_map", "Corner map",
        "Keeps a small map on the screen.", SWITCH(false)},
    [SETTING_MAP_STYLE] = {SECTION_INTERFACE, "map", "Map",
        "The game goes on while the map is open.", .choices = map_names},
    [SETTING_MAP_TURNS] = {SECTION_INTERFACE, "map_turns", "Map turns",
        "Puts the way that you face at the top, in place of north.", SWITCH(false)},
    [SETTING_MAP_COUNTERS] = {SECTION_INTERFACE, "counters", "Counters",
        "Kills, secrets and treasure, on the map and in the pause menu.", SWITCH(true)},

    [SETTING_CLOCK] = {SECTION_SPEEDRUN, "clock", "Clock in every game",
        "A speedrun always shows it.", SWITCH(false)},
    [SETTING_COMPARE_WITH] = {SECTION_SPEEDRUN, "compare_with", "Compare with",
        "The category whose best gives the splits and the ghost.", .choices = category_names},
    [SETTING_GHOST] = {SECTION_SPEEDRUN, "ghost", "Ghost",
        "Your best run goes round beside you.", SWITCH(true)},
    [SETTING_LIVESPLIT] = {SECTION_SPEEDRUN, "livesplit", "LiveSplit",
        "Sends speedruns to LiveSplit's TCP server on this machine.", SWITCH(false)},
    [SETTING_LIVESPLIT_PORT] = {SECTION_SPEEDRUN, "livesplit_port",
        .help = "That server's port.", .initial = 16834, .low = 1, .high = 65535},

    [SETTING_DIFFICULTY] = {SECTION_GAME, "difficulty",
        .help = "The one that a new game offers first.", .initial = 1, .choices = difficulty_names},
};
// clang-format on

SettingText setting_text(Setting setting, int value)
{
    const SettingDef *def = &setting_defs[setting];
    SettingText out;
    if (def->choices || (def->if_zero && value == 0))
        text_copy(out.text, sizeof out.text, def->choices ? def->choices[value] : def->if_zero);
    else if (def->hundredths)
        snprintf(out.text, sizeof out.text, "%d.%02d", value / 100, value % 100);
    else
        snprintf(out.text, sizeof out.text, "%d", value);
    return out;
}

static bool parse_switch(const char *text, int *out)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (text_equals_any_case(text, words[i])) {
            *out = i % 2;
            return true;
        }
    }
    return text_to_int(text, 0, 1, out);
}

static bool parse_choice(const SettingDef *def, const char *text, int *out, Error *error)
{
    char allowed[128] = "";
    int count = 0;
    for (; def->choices[count]; count++) {
        if (text_equals_any_case(text, def->choices[count])) {
            *out = count;
            return true;
        }
        size_t used = strlen(allowed);
        snprintf(allowed + used, sizeof allowed - used, "%s%s", count ? ", " : "",
                 def->choices[count]);
    }
    return text_to_int(text, 0, count - 1, out) ||
           error_set(error, "it must be one of %s", allowed);
}

// With a decimal point or a decimal comma, and perhaps the unit.
static bool parse_number(const SettingDef *def, const char *text, double *out)
{
    char digits[32] = "";
    size_t length = strspn(text, "+0123456789.,");
    memcpy(digits, text, length < sizeof digits ? length : 0);
    char *comma = strchr(digits, ',');
    if (comma && def->hundredths)
        *comma = '.';
    char *end = NULL;
    *out = strtod(digits, &end) * (def->hundredths ? 100 : 1) + 0.5;
    const char *rest = text + length + strspn(text + length, " ");
    return end != digits && !*end && (!*rest || (def->unit && strcmp(rest, def->unit) == 0));
}

bool setting_parse(Setting setting, const char *text, int *out, Error *error)
{
    const SettingDef *def = &setting_defs[setting];
    if ((def->choices == switch_names || def->as_switch) && parse_switch(text, out)) {
        *out *= def->as_switch ? def->initial : 1;
        return true;
    }
    if (def->choices)
        return parse_choice(def, text, out, error);
    double number = 0;
    bool named = def->if_zero && text_equals_any_case(text, def->if_zero);
    if ((named || parse_number(def, text, &number)) && number < def->high + 1 &&
        (number >= def->low || (def->if_zero && number <= 0.5))) {
        *out = (int)number;
        return true;
    }
    return error_set(error, "it must be from %s to %s%s%s", setting_text(setting, def->low).text,
                     setting_text(setting, def->high).text, def->if_zero ? ", or " : "",
                     def->if_zero ? def->if_zero : "");
}

int setting_value_at(Setting setting, int position)
{
    const SettingDef *def = &setting_defs[setting];
    if (def->choices)
        return position;
    if (def->stops)
        return def->stops[position];
    int steps = position - (def->if_zero != NULL);
    return steps < 0 ? 0 : def->low + steps * max_int(def->step, 1);
}

int setting_position_of(Setting setting, int value)
{
    int position = 0;
    while (setting_value_at(setting, position) < value)
        position++;
    return position;
}

int setting_last_position(Setting setting)
{
    const SettingDef *def = &setting_defs[setting];
    int last = 0;
    while (def->choices && def->choices[last + 1])
        last++;
    return def->choices ? last : setting_position_of(setting, def->high);
}
