#include "sim/enemy_defs.h"

static_assert((int)ENEMY_KIND_COUNT <= (int)MISSILE_NEEDLE, "enemy and missile kinds overlap");

// clang-format off
#define PHASES(...) ((const Phase[]){__VA_ARGS__, {0}})
#define HOLD(length, frame) {.tics = (length), .picture = (frame)}
#define ACT(length, frame) {.tics = (length), .picture = (frame), .acts = true}
#define THEN(length, frame, what) {.tics = (length), .picture = (frame), .cue = (what)}
#define SHOT(length, frame) THEN(length, frame, CUE_SHOOT)
#define CRY(length, frame) THEN(length, frame, CUE_CRY)
#define LAUNCH(length, frame) THEN(length, frame, CUE_LAUNCH)
#define GAIT(first, pause, second) \
    {ACT(first, 0), HOLD(pause, 0), ACT(second, 1), ACT(first, 2), HOLD(pause, 2), ACT(second, 3), {0}}

static const Phase stand[] = {ACT(ENDLESS, 0), {0}};
static const Phase patrol[] = GAIT(20, 5, 15);
static const Phase chase[] = GAIT(10, 3, 8);
static const Phase plod[] = GAIT(10, 6, 8);
static const Phase sprint[] = GAIT(6, 4, 2);
static const Phase drift[] = {ACT(10, 0), ACT(10, 1), {0}};
static const Phase pain[] = {HOLD(10, 0), {0}};

static const Phase fall[] = {CRY(15, 0), HOLD(15, 1), HOLD(15, 2), HOLD(ENDLESS, 3), {0}};
static const Phase six_shots[] = {
    HOLD(30, 0), SHOT(10, 1), SHOT(10, 2), SHOT(10, 1), SHOT(10, 2), SHOT(10, 1), SHOT(10, 2),
    HOLD(10, 0), {0}};
static const Phase five_shots[] = {
    HOLD(30, 0), SHOT(10, 1), SHOT(10, 2), SHOT(10, 1), SHOT(10, 2), SHOT(10, 1), {0}};
static const Phase throw[] = {HOLD(30, 0), LAUNCH(10, 1), {0}};

// The long pause leaves time for last words.
#define LAST_WORDS(delay) CRY(delay, PICTURE_STANDING), HOLD(140, PICTURE_STANDING)
#define FALL_AND_WIN HOLD(10, 0), HOLD(10, 1), HOLD(10, 2), THEN(20, 3, CUE_WIN), HOLD(ENDLESS, 3)

#define WALKER(gait) [SEQUENCE_STAND] = stand, [SEQUENCE_PATROL] = patrol, [SEQUENCE_CHASE] = (gait)
#define SOLDIER .common = true, .style = STYLE_GUNMAN, .opens_doors = true, .patrol_speed = 512, \
    .drop = ITEM_USED_CLIP
#define BOSS .patrol_speed = 512, .reaction_tics = {.base = 1}
#define WRAITH {.style = STYLE_WRAITH, .speed = 1500, .sequences = {[SEQUENCE_CHASE] = drift}}

const ActorDef actor_defs[ACTOR_KIND_LIMIT] = {
    [ENEMY_GUARD] = {
        SOLDIER, .hit_points = {25, 25, 25, 25}, .speed = 1536, .points = 100,
        .reaction_tics = {.base = 1, .per = 4}, .draws_cry = true,
        .sequences = {WALKER(chase), [SEQUENCE_PAIN] = pain, [SEQUENCE_DEATH] = fall,
            [SEQUENCE_ATTACK] = PHASES(HOLD(20, 0), SHOT(20, 1), HOLD(20, 2))}},
    [ENEMY_OFFICER] = {
        SOLDIER, .hit_points = {50, 50, 50, 50}, .speed = 2560, .points = 400,
        .reaction_tics = {.base = 2},
        .sequences = {WALKER(chase), [SEQUENCE_PAIN] = pain,
            [SEQUENCE_ATTACK] = PHASES(HOLD(6, 0), SHOT(20, 1), HOLD(10, 2)),
            [SEQUENCE_DEATH] = PHASES(CRY(11, 0), HOLD(11, 1), HOLD(11, 2), HOLD(11, 3),
                                      HOLD(ENDLESS, 4))}},
    [ENEMY_TROOPER] = {
        SOLDIER, .hit_points = {100, 100, 100, 100}, .speed = 2048, .points = 500,
        .reaction_tics = {.base = 1, .per = 6}, .marksman = true, .drops_its_gun = true,
        .sequences = {WALKER(chase), [SEQUENCE_PAIN] = pain, [SEQUENCE_DEATH] = fall,
            [SEQUENCE_ATTACK] = PHASES(HOLD(20, 0), SHOT(20, 1), HOLD(10, 2), SHOT(10, 1),
                                       HOLD(10, 2), SHOT(10, 1), HOLD(10, 2), SHOT(10, 1),
                                       HOLD(10, 2))}},
    [ENEMY_MUTANT] = {
        SOLDIER, .hit_points = {45, 55, 55, 65}, .speed = 1536, .points = 700,
        .reaction_tics = {.base = 1, .per = 6},
        .sequences = {WALKER(chase), [SEQUENCE_PAIN] = pain,
            [SEQUENCE_ATTACK] = PHASES(SHOT(6, 0), HOLD(20, 1), SHOT(10, 2), HOLD(20, 3)),
            [SEQUENCE_DEATH] = PHASES(CRY(7, 0), HOLD(7, 1), HOLD(7, 2), HOLD(7, 3),
                                      HOLD(ENDLESS, 4))}},
    [ENEMY_DOG] = {
        .common = true, .style = STYLE_HOUND, .hit_points = {1, 1, 1, 1}, .patrol_speed = 1500,
        .speed = 3000, .points = 200, .reaction_tics = {.base = 1, .per = 8},
        .sequences = {WALKER(chase), [SEQUENCE_DEATH] = fall,
            [SEQUENCE_ATTACK] = PHASES(HOLD(10, 0), THEN(10, 1, CUE_BITE), HOLD(10, 2), HOLD(10, 0),
                                       HOLD(10, PICTURE_STANDING))}},

    [ENEMY_RED_WRAITH] = WRAITH,
    [ENEMY_ORANGE_WRAITH] = WRAITH,
    [ENEMY_PINK_WRAITH] = WRAITH,
    [ENEMY_BLUE_WRAITH] = WRAITH,

    [ENEMY_WARDEN] = {
        BOSS, .style = STYLE_GUNMAN, .hit_points = {850, 950, 1050, 1200}, .speed = 1536,
        .points = 5000, .opens_doors = true, .marksman = true, .drop = ITEM_GOLD_KEY,
        .sequences = {WALKER(chase), [SEQUENCE_ATTACK] = six_shots, [SEQUENCE_DEATH] = fall}},
    [ENEMY_HUNTRESS] = {
        BOSS, .style = STYLE_GUNMAN, .hit_points = {850, 950, 1050, 1200}, .speed = 1536,
        .points = 5000, .opens_doors = true, .drop = ITEM_GOLD_KEY,
        .sequences = {WALKER(chase), [SEQUENCE_ATTACK] = six_shots, [SEQUENCE_DEATH] = fall}},
    [ENEMY_SURGEON] = {
        BOSS, .style = STYLE_THROWER, .hit_points = {850, 950, 1550, 2400}, .speed = 1536,
        .points = 5000, .opens_doors = true, .launches = MISSILE_NEEDLE,
        .sequences = {WALKER(chase), [SEQUENCE_ATTACK] = throw,
            [SEQUENCE_DEATH] = PHASES(LAST_WORDS(10), FALL_AND_WIN)}},
    [ENEMY_BOMBARDIER] = {
        BOSS, .style = STYLE_THROWER, .hit_points = {850, 950, 1050, 1200}, .speed = 1536,
        .points = 5000, .opens_doors = true, .launches = MISSILE_ROCKET,
        .sequences = {WALKER(chase), [SEQUENCE_ATTACK] = throw,
            [SEQUENCE_DEATH] = PHASES(LAST_WORDS(1), FALL_AND_WIN)}},
    [ENEMY_GENERAL] = {
        BOSS, .style = STYLE_THROWER, .hit_points = {850, 950, 1050, 1200}, .speed = 1536,
        .points = 5000, .opens_doors = true, .launches = MISSILE_ROCKET,
        .sequences = {WALKER(chase), [SEQUENCE_DEATH] = PHASES(LAST_WORDS(1), FALL_AND_WIN),
            [SEQUENCE_ATTACK] = PHASES(HOLD(30, 0), LAUNCH(10, 1), SHOT(10, 2), SHOT(10, 3),
                                       SHOT(10, 2), SHOT(10, 3))}},
    [ENEMY_PYROMANCER] = {
        BOSS, .style = STYLE_FLAMER, .hit_points = {200, 300, 400, 500}, .speed = 1536,
        .points = 2000, .launches = MISSILE_FIREBALL,
        .sequences = {WALKER(chase),
            [SEQUENCE_ATTACK] = PHASES(LAUNCH(8, 0), LAUNCH(8, 0), LAUNCH(8, 0), LAUNCH(8, 0),
                                       LAUNCH(8, 0), LAUNCH(8, 0), LAUNCH(8, 0), LAUNCH(8, 0),
                                       HOLD(8, 0)),
            [SEQUENCE_DEATH] = PHASES(CRY(10, 0), HOLD(10, 1), HOLD(10, 2), HOLD(10, 3),
                                      HOLD(10, 4), HOLD(ENDLESS, 5))}},
    [ENEMY_JUGGERNAUT] = {
        BOSS, .style = STYLE_GUNMAN, .hit_points = {800, 950, 1050, 1200}, .speed = 1536,
        .points = 5000, .opens_doors = true, .releases = ENEMY_TYRANT,
        .sequences = {WALKER(plod), [SEQUENCE_ATTACK] = five_shots,
            [SEQUENCE_DEATH] = PHASES(CRY(10, 0), HOLD(10, 1), THEN(10, 2, CUE_RELEASE),
                                      HOLD(ENDLESS, 3))}},
    [ENEMY_TYRANT] = {
        BOSS, .style = STYLE_GUNMAN, .hit_points = {500, 700, 800, 900}, .speed = 2560,
        .points = 5000, .opens_doors = true,
        .sequences = {WALKER(sprint), [SEQUENCE_ATTACK] = five_shots,
            [SEQUENCE_DEATH] = PHASES(LAST_WORDS(1), HOLD(10, 0), HOLD(10, 1), HOLD(10, 2),
                                      HOLD(10, 3), HOLD(10, 4), HOLD(10, 5), HOLD(10, 6),
                                      THEN(20, 7, CUE_WIN), HOLD(ENDLESS, 7))}},

    [ENEMY_DEAD_GUARD] = {.sequences = {[SEQUENCE_DEATH] = PHASES(HOLD(ENDLESS, 3))}},

    [ENEMY_DART_THROWER] = {
        .common = true, .style = STYLE_THROWER, .opens_doors = true, .patrol_speed = 512,
        .hit_points = {50, 60, 60, 70}, .speed = 1280, .points = 600, .fires = PROJECTILE_DART,
        .reaction_tics = {.base = 8, .per = 8}, .drop = ITEM_USED_CLIP, .ballistic = true,
        .sequences = {WALKER(chase), [SEQUENCE_PAIN] = pain, [SEQUENCE_DEATH] = fall,
            [SEQUENCE_ATTACK] = PHASES(HOLD(28, 0), THEN(6, 1, CUE_FIRE), HOLD(50, 2))}},
    [ENEMY_DUMMY] = {
        .common = true, .hit_points = {400, 400, 400, 400}, .ballistic = true,
        .sequences = {[SEQUENCE_STAND] = PHASES(HOLD(ENDLESS, 0)), [SEQUENCE_PAIN] = pain,
            [SEQUENCE_DEATH] = fall}},

    [MISSILE_NEEDLE] = {
        .speed = 8192, .damage = {.base = 20, .per = 8}, .fires = PROJECTILE_NEEDLE,
        .sequences = {[SEQUENCE_FLIGHT] = PHASES(ACT(6, 0), ACT(6, 1), ACT(6, 2), ACT(6, 3))}},
    [MISSILE_ROCKET] = {
        .speed = 8192, .damage = {.base = 30, .per = 8}, .bursts_into = MISSILE_EXPLOSION,
        .fires = PROJECTILE_ROCKET,
        .sequences = {[SEQUENCE_FLIGHT] = PHASES({.tics = 3, .cue = CUE_SMOKE, .acts = true})}},
    [MISSILE_FIREBALL] = {
        .speed = 4608, .damage = {.per = 8}, .fires = PROJECTILE_FIREBALL,
        .sequences = {[SEQUENCE_FLIGHT] = PHASES(THEN(6, 0, CUE_LURCH), THEN(6, 1, CUE_LURCH))}},
    [MISSILE_SMOKE] = {
        .sequences = {[SEQUENCE_FADE] = PHASES(HOLD(6, 0), HOLD(3, 1), HOLD(3, 2), HOLD(3, 3))}},
    [MISSILE_EXPLOSION] = {
        .sequences = {[SEQUENCE_FADE] = PHASES(HOLD(6, 0), HOLD(6, 1), HOLD(6, 2))}},
};
// clang-format on
