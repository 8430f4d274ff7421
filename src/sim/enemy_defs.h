// Every actor's numbers and timing: enemies, and the missiles, smoke and blasts that they make.
// An actor is always in one phase of one sequence. A new enemy is a new row.
#pragma once
#include "level/level.h"
#include "sim/projectile_defs.h"

// Numbered on from the enemy kinds, with room for more of those.
typedef enum {
    MISSILE_NEEDLE = 64,
    MISSILE_ROCKET,
    MISSILE_FIREBALL,
    MISSILE_SMOKE,
    MISSILE_EXPLOSION,
    ACTOR_KIND_LIMIT
} MissileKind;

typedef enum {
    SEQUENCE_STAND,  // watches
    SEQUENCE_PATROL, // watches and follows its route; repeats
    SEQUENCE_CHASE,  // repeats
    SEQUENCE_PAIN,   // then chases
    SEQUENCE_ATTACK, // then chases
    SEQUENCE_DEATH,
    SEQUENCE_FLIGHT, // repeats
    SEQUENCE_FADE,   // then the actor is removed
    SEQUENCE_COUNT
} Sequence;

// What happens as a phase ends.
typedef enum {
    CUE_NONE,
    CUE_SHOOT,
    CUE_BITE,
    CUE_LAUNCH, // ActorDef.launches
    CUE_CRY,
    CUE_RELEASE, // ActorDef.releases steps out of the wreck
    CUE_WIN,
    CUE_SMOKE,
    CUE_LURCH, // a fireball's only movement under the classic rules
    CUE_FIRE,  // ActorDef.fires
    CUE_COUNT
} Cue;

enum { ENDLESS = -1, PICTURE_STANDING = UINT8_MAX };

typedef struct {
    int16_t tics;    // or ENDLESS; 0 ends the list
    uint8_t picture; // a frame of the sequence's own strip, or PICTURE_STANDING
    uint8_t cue;     // Cue
    bool acts;       // the sequence's behaviour runs once a turn
} Phase;

typedef enum {
    STYLE_NONE,
    STYLE_GUNMAN,
    STYLE_THROWER,
    STYLE_FLAMER,
    STYLE_HOUND,
    STYLE_WRAITH
} Style;

typedef struct {
    const Phase *sequences[SEQUENCE_COUNT];
    int hit_points[DIFFICULTY_COUNT];
    int patrol_speed, speed; // units a tic
    Roll reaction_tics;
    Roll damage; // of a missile
    Style style;
    int points;
    bool common; // rank and file, as opposed to a boss, a wraith or scenery
    bool opens_doors;
    bool marksman;      // shoots as if from two thirds of the distance
    bool draws_cry;     // a draw chooses its death cry
    ItemKind drop;      // only a pickup is dropped, so no row need say "nothing"
    bool drops_its_gun; // a machine gun in place of `drop`, for a player who has none
    MissileKind launches;
    ProjectileKind fires; // or, for a missile, what it becomes when it is sent back
    bool ballistic;       // it belongs with the arsenal
    MissileKind bursts_into;
    EnemyKind releases;
} ActorDef;

// Indexed by EnemyKind or MissileKind.
extern const ActorDef actor_defs[ACTOR_KIND_LIMIT];

static inline bool actor_kind_is_missile(int kind)
{
    return kind >= MISSILE_NEEDLE;
}
