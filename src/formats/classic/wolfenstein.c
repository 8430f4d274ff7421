// Wolfenstein 3D. The base's definitions are its enemies and items.
#include "formats/classic/profile.h"

enum { FLOORS = 10, BOSS_FLOOR = 8, SECRET_FLOOR = 9 }; // the last two count from 0

static const struct {
    int par_seconds[FLOORS];
    int floor_after_secret; // counted from 1
    uint8_t ceilings[FLOORS];
} episodes[] = {
    {{90, 120, 120, 210, 180, 180, 150, 150}, 2, {29, 29, 29, 29, 29, 29, 29, 29, 29, 191}},
    {{90, 210, 180, 120, 240, 360, 60, 180}, 2, {78, 78, 78, 29, 141, 78, 29, 45, 29, 141}},
    {{90, 90, 150, 150, 210, 150, 120, 360}, 8, {29, 29, 29, 29, 29, 45, 221, 29, 29, 152}},
    {{120, 120, 90, 60, 270, 210, 120, 270}, 4, {29, 157, 45, 221, 221, 157, 45, 77, 29, 221}},
    {{150, 90, 150, 150, 240, 180, 270, 210}, 6, {125, 29, 45, 45, 221, 215, 29, 29, 29, 45}},
    {{390, 240, 270, 360, 300, 330, 330, 510}, 4, {29, 29, 29, 29, 221, 221, 125, 221, 221, 221}},
};

static const uint8_t songs[][FLOORS] = {
    {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},     {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},
    {6, 20, 22, 21, 6, 20, 22, 21, 19, 26}, {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},
    {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},     {6, 20, 22, 21, 6, 20, 22, 21, 19, 15},
};

// These codes show the pages of the doors, and do not open.
static const ClassicWall walls[] = {
    {"door", THEME_STEEL},
    {"door-frame", THEME_STEEL},
    {"door-lift", THEME_STEEL},
    {"door-gold", THEME_STEEL},
    {.name = NULL},
};

static const ClassicThing things[] = {
    {71, THING_ITEM, "empty-clip", NULL},
    {160, THING_ENEMY, "pyromancer", "Fake Hitler"},
    {178, THING_ENEMY, "juggernaut", "Adolf Hitler"},
    {CLASSIC_NONE, THING_ENEMY, "tyrant", "Adolf Hitler"},
    {179, THING_ENEMY, "general", "General Fettgesicht"},
    {196, THING_ENEMY, "surgeon", "Dr. Schabbs"},
    {197, THING_ENEMY, "huntress", "Gretel Grosse"},
    {214, THING_ENEMY, "warden", "Hans Grosse"},
    {215, THING_ENEMY, "bombardier", "Otto Giftmacher"},
    {224, THING_ENEMY, "red-wraith", NULL},
    {225, THING_ENEMY, "orange-wraith", NULL},
    {226, THING_ENEMY, "pink-wraith", NULL},
    {227, THING_ENEMY, "blue-wraith", NULL},
    {.name = NULL},
};

// By the numbers of release 1.4.
// clang-format off
static const ClassicStrip strips[] = {
    {"actors/red-wraith/walk", {{288, 289}}},
    {"actors/pink-wraith/walk", {{290, 291}}},
    {"actors/orange-wraith/walk", {{292, 293}}},
    {"actors/blue-wraith/walk", {{294, 295}}},
    {"actors/warden/walk", {{296, 299}}},
    {"actors/warden/attack", {{300, 302}}},
    {"actors/warden/death", {{304, 306}, {303, 303}}},
    {"actors/surgeon/walk", {{307, 310}}},
    {"actors/surgeon/attack", {{311, 312}}},
    {"actors/surgeon/death", {{313, 316}}},
    {"actors/pyromancer/walk", {{321, 324}}},
    {"actors/pyromancer/attack", {{325, 325}}},
    {"actors/pyromancer/death", {{328, 333}}},
    {"actors/juggernaut/walk", {{334, 337}}},
    {"actors/juggernaut/attack", {{338, 340}}},
    {"actors/juggernaut/death", {{342, 344}, {341, 341}}},
    {"actors/tyrant/walk", {{345, 348}}},
    {"actors/tyrant/attack", {{349, 351}}},
    {"actors/tyrant/death", {{353, 359}, {352, 352}}},
    {"actors/bombardier/walk", {{360, 363}}},
    {"actors/bombardier/attack", {{364, 365}}},
    {"actors/bombardier/death", {{366, 369}}},
    {"actors/huntress/walk", {{385, 388}}},
    {"actors/huntress/attack", {{389, 391}}},
    {"actors/huntress/death", {{393, 395}, {392, 392}}},
    {"actors/general/walk", {{396, 399}}},
    {"actors/general/attack", {{400, 403}}},
    {"actors/general/death", {{404, 407}}},
    {"effects/victory-run", {{408, 415}}},
    {"effects/replay-caption", {{1, 1}}},
    {"effects/needle", {{317, 320}}},
    {"effects/fireball", {{326, 327}}},
    {"effects/rocket", {{370, 377}}},
    {"effects/smoke", {{378, 381}}},
    {"effects/explosion", {{382, 384}}},
    {.name = NULL},
};
// clang-format on

static const ClassicSound sounds[] = {
    {"sounds/victory", 72, 32},
    {"sounds/pushwall", 46, 15},
    {"sounds/switch", 40, 30},
    {"sounds/pickup-chaingun", 38, CLASSIC_NONE},
    {"sounds/pickup-gore", 61, 22},
    {"sounds/guard-attack", 58, 21},
    {"sounds/guard-death", 29, 12},
    {"sounds/guard-death-2", 22, 13},
    {"sounds/officer-alert", 66, 27},
    {"sounds/officer-attack", 58, 21},
    {"sounds/officer-death", 67, 28},
    {"sounds/trooper-attack", 60, 11},
    {"sounds/trooper-death", 56, 20},
    {"sounds/mutant-attack", 58, 21},
    {"sounds/mutant-death", 52, 17},
    {"sounds/dog-attack", 68, 29},
    {"sounds/dog-death", 10, 16},
    {"sounds/warden-alert", 55, 8},
    {"sounds/warden-attack", 59, 10},
    {"sounds/warden-death", 50, 9},
    {"sounds/huntress-alert", 82, 43},
    {"sounds/huntress-attack", 58, 21},
    {"sounds/huntress-death", 83, 44},
    {"sounds/surgeon-alert", 64, 25},
    {"sounds/surgeon-death", 63, 24},
    {"sounds/pyromancer-alert", 62, 23},
    {"sounds/pyromancer-death", 65, 26},
    {"sounds/juggernaut-alert", 53, 18},
    {"sounds/juggernaut-attack", 59, 10},
    {"sounds/juggernaut-step", 70, 31},
    {"sounds/juggernaut-death", 57, 33},
    {"sounds/tyrant-attack", 59, 10},
    {"sounds/tyrant-death", 54, 19},
    {"sounds/bombardier-alert", 80, 37},
    {"sounds/bombardier-death", 79, 36},
    {"sounds/general-alert", 81, 38},
    {"sounds/general-death", 84, 45},
    {"sounds/needle", 8, CLASSIC_NONE},
    {"sounds/fireball", 69, CLASSIC_NONE},
    {"sounds/rocket", 85, CLASSIC_NONE},
    {"sounds/explosion", 86, CLASSIC_NONE},
    {.name = NULL},
};

static ClassicLevel level_of(int number, bool registered)
{
    int episode = (number - 1) / FLOORS % COUNT_OF(episodes);
    int floor = (number - 1) % FLOORS;
    int first_number = number - floor;
    int after_secret = first_number + episodes[episode].floor_after_secret - 1;
    return (ClassicLevel){
        .episode = (number - 1) / FLOORS + 1,
        .floor = floor + 1,
        .progression = {.par_seconds = episodes[episode].par_seconds[floor],
                        .next = floor == SECRET_FLOOR ? after_secret : LEVEL_NEXT_IN_ORDER,
                        .secret_next =
                            floor == SECRET_FLOOR ? after_secret : first_number + SECRET_FLOOR,
                        .flat_bonus = floor >= BOSS_FLOOR,
                        .rare_cries = registered && floor == SECRET_FLOOR},
        .ceiling = episodes[episode].ceilings[floor],
        .song = songs[episode][floor],
        .has_boss = floor == BOSS_FLOOR,
    };
}

const ClassicProfile classic_wolfenstein = {
    .game = CLASSIC_WOLFENSTEIN,
    .title = "Wolfenstein 3D",
    .word = "wolfenstein",
    .extensions = (const char *const[]){".WL1", ".WL3", ".WL6", NULL},
    .content = content_base,
    .walls = walls,
    .things = things,
    .strips = strips,
    .sounds = sounds,
    .colours = (const ClassicColour[]){{.index = 0}},
    .level = level_of,
    .summary_floors = BOSS_FLOOR,
    .episode_length = FLOORS,
    .song_count = 27,
    .victory_song = 24,
    .scores_song = 23,
};
