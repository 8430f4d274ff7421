// Spear of Destiny, its demo and its mission disks. assets/spear.txt has its definitions.
#include <string.h>

#include "content/builder.h"
#include "content/reader.h"
#include "formats/classic/profile.h"

enum { LAST_LEVEL = 21, SPEAR_LEVEL = 18 };

// A level with no par has a boss, or is secret.
static const struct {
    int par_seconds;
    uint8_t ceiling, song;
    int next, secret_next; // 0 for the usual
} levels[LAST_LEVEL] = {
    {90, 111, .song = 4},
    {210, 79, .song = 0},
    {165, 29, .song = 2},
    {210, 222, 22, .secret_next = 19},
    {0, 223, .song = 15},
    {270, 46, .song = 1},
    {195, 127, .song = 5},
    {165, 158, .song = 9},
    {285, 174, .song = 10},
    {0, 127, .song = 15},
    {390, 29, .song = 8},
    {270, 222, 3, .secret_next = 20},
    {165, 223, .song = 12},
    {270, 222, .song = 11},
    {360, 223, .song = 13},
    {0, 222, .song = 15},
    {360, 225, .song = 21},
    {0, 220, .song = 15},
    {0, 46, 18, .next = 5},
    {0, 29, 0, .next = 13},
    {0, 220, 17, .next = LEVEL_NEXT_NONE},
};

// The demo has no pictures for 53, 56 and 58 to 61, so those are like their neighbours.
static const ClassicWall walls[] = {
    {"fieldstone", THEME_DUNGEON},
    {"fieldstone", THEME_DUNGEON},
    {"fieldstone-banner", THEME_DUNGEON},
    {"fieldstone", THEME_DUNGEON},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"rock", THEME_CAVE},
    {"cave", THEME_CAVE},
    {"brick-violet", THEME_BRICK},
    {.name = NULL},
};

static const ClassicThing things[] = {
    {38, THING_ITEM, "bloody-cage", NULL},
    {63, THING_ITEM, "red-lamp", NULL},
    {67, THING_ITEM, "staked-skull", NULL},
    {71, THING_ITEM, "marble-pillar", NULL},
    {72, THING_ITEM, "ammunition-box", NULL},
    {73, THING_ITEM, "truck", NULL},
    {74, THING_ITEM, "spear", NULL},
    {106, THING_ENEMY, "spectre", NULL},
    {107, THING_ENEMY, "angel", "Angel of Death"},
    {125, THING_ENEMY, "sentinel", "Trans Grosse"},
    {142, THING_ENEMY, "abomination", "Ubermutant"},
    {143, THING_ENEMY, "cannoneer", "Barnacle Wilhelm"},
    {161, THING_ENEMY, "death-knight", "Death Knight"},
    {.name = NULL},
};

// clang-format off
static const ClassicStrip strips[] = {
    {"items/bloody-cage", {{17, 17}}},
    {"items/red-lamp", {{42, 42}}},
    {"items/staked-skull", {{46, 46}}},
    {"items/marble-pillar", {{50, 50}}},
    {"items/ammunition-box", {{51, 51}}},
    {"items/truck", {{52, 52}}},
    {"items/spear", {{53, 53}}},
    {"effects/rocket", {{292, 299}}},
    {"effects/smoke", {{300, 303}}},
    {"effects/explosion", {{304, 306}}},
    {"effects/knight-rocket", {{307, 314}}},
    {"effects/knight-smoke", {{315, 318}}},
    {"effects/knight-explosion", {{319, 321}}},
    {"effects/spark", {{322, 325}}},
    {"actors/sentinel/walk", {{326, 329}}},
    {"actors/sentinel/attack", {{330, 332}}},
    {"actors/sentinel/death", {{334, 336}, {333, 333}}},
    {"actors/cannoneer/walk", {{337, 340}}},
    {"actors/cannoneer/attack", {{341, 344}}},
    {"actors/cannoneer/death", {{345, 348}}},
    {"actors/abomination/walk", {{349, 352}}},
    {"actors/abomination/attack", {{353, 356}}},
    {"actors/abomination/death", {{357, 361}}},
    {"actors/death-knight/walk", {{362, 365}}},
    {"actors/death-knight/attack", {{366, 369}}},
    {"actors/death-knight/death", {{370, 376}}},
    {"actors/spectre/walk", {{377, 380}}},
    {"actors/spectre/death", {{381, 384}}},
    {"actors/angel/walk", {{385, 388}}},
    {"actors/angel/attack", {{389, 392}}},
    {"actors/angel/death", {{393, 400}}},
    {.name = NULL},
};

static const ClassicSound sounds[] = {
    {"sounds/pushwall", 46, 13},
    {"sounds/switch", 40, 22},
    {"sounds/pickup-gore", 61, 18},
    {"sounds/pickup-chaingun", 38, 38},
    {"sounds/pickup-ammunition-box", 64, CLASSIC_NONE},
    {"sounds/pickup-spear", 79, 39},
    {"sounds/guard-attack", 58, 17},
    {"sounds/guard-death", 29, 10},
    {"sounds/guard-death-2", 22, 11},
    {"sounds/guard-death-3", 25, 23},
    {"sounds/guard-death-4", 50, 23},
    {"sounds/guard-death-5", 53, 24},
    {"sounds/guard-death-6", 54, 26},
    {"sounds/guard-death-7", 55, 27},
    {"sounds/guard-death-8", 63, 28},
    {"sounds/officer-alert", 66, 19},
    {"sounds/officer-attack", 58, 17},
    {"sounds/officer-death", 67, 20},
    {"sounds/trooper-attack", 60, 9},
    {"sounds/trooper-death", 56, 16},
    {"sounds/mutant-attack", 58, 17},
    {"sounds/mutant-death", 52, 15},
    {"sounds/dog-attack", 68, 21},
    {"sounds/dog-death", 10, 14},
    {"sounds/sentinel-alert", 70, 29},
    {"sounds/sentinel-attack", 58, 17},
    {"sounds/sentinel-death", 71, 30},
    {"sounds/cannoneer-alert", 72, 31},
    {"sounds/cannoneer-attack", 58, 17},
    {"sounds/cannoneer-death", 73, 32},
    {"sounds/abomination-attack", 58, 17},
    {"sounds/abomination-death", 74, 33},
    {"sounds/death-knight-alert", 75, 34},
    {"sounds/death-knight-attack", 58, 17},
    {"sounds/death-knight-death", 76, 35},
    {"sounds/angel-alert", 65, 36},
    {"sounds/angel-pant", 80, CLASSIC_NONE},
    {"sounds/angel-death", 77, 37},
    {"sounds/spectre-alert", 3, CLASSIC_NONE},
    {"sounds/rocket", 8, CLASSIC_NONE},
    {"sounds/knight-rocket", 78, CLASSIC_NONE},
    {"sounds/spark", 69, CLASSIC_NONE},
    {"sounds/explosion", 1, CLASSIC_NONE},
    {.name = NULL},
};
// clang-format on

static const Content *definitions(void)
{
    static const char text[] = {
#include "formats/spear_text.inc"
        0};
    static const Content *content;
    if (!content && content_base()) {
        char copy[sizeof text];
        TextPlace fault;
        Error error;
        memcpy(copy, text, sizeof text);
        content = content_read(content_base(), copy, (ContentSource){0}, &fault, &error);
        content_keep(content);
    }
    return content;
}

static ClassicLevel level_of(int number, bool registered)
{
    (void)registered; // the demo follows the same rules
    int row = (number - 1) % LAST_LEVEL;
    int secret_next = levels[row].secret_next ? levels[row].secret_next : number;
    bool is_secret = levels[row].next > 0;
    return (ClassicLevel){
        .floor = number == LAST_LEVEL ? SPEAR_LEVEL : number,
        .progression = {.par_seconds = levels[row].par_seconds,
                        .next = levels[row].next,
                        .secret_next = number == LAST_LEVEL ? LEVEL_NEXT_NONE : secret_next,
                        .flat_bonus = levels[row].par_seconds == 0,
                        .rare_cries = is_secret,
                        .exit_wins = number == LAST_LEVEL,
                        .jump_next = LAST_LEVEL,
                        .start_key = number == LAST_LEVEL
                                         ? content_find(content_base(), DEF_LOCK, "gold")
                                         : LOCK_NONE},
        .ceiling = levels[row].ceiling,
        .song = levels[row].song,
        .has_boss = levels[row].par_seconds == 0 && !is_secret,
    };
}

const ClassicProfile classic_spear = {
    .game = CLASSIC_SPEAR,
    .title = "Spear of Destiny",
    .word = "spear",
    .extensions = (const char *const[]){".SOD", ".SDM", ".SD1", ".SD2", ".SD3", NULL},
    .content = definitions,
    .walls = walls,
    .things = things,
    .strips = strips,
    .sounds = sounds,
    .colours = (const ClassicColour[]){{166, {0, 14, 0}}, {167, {0, 10, 0}}, {.index = 0}},
    .level = level_of,
    .level_count = LAST_LEVEL,
    .summary_floors = 14,
    .song_count = 24,
    .victory_song = 6,
    .scores_song = 20,
};
