// Actors: enemies, and the 1992 game's missiles with their smoke and explosions.
// An actor is always in one phase of one sequence, and sim/actors.c is the clock that moves it on.
#pragma once
#include "content/definition.h"

typedef enum {
    SEQUENCE_STAND,  // watches
    SEQUENCE_PATROL, // watches and follows its route; repeats
    SEQUENCE_CHASE,  // repeats
    SEQUENCE_PAIN,   // then chases
    SEQUENCE_ATTACK, // then chases
    SEQUENCE_DEATH,
    SEQUENCE_FLIGHT, // repeats
    SEQUENCE_FADE,   // then the actor is removed
    SEQUENCE_TIRED,  // after a whole volley; then chases
    SEQUENCE_SECOND_ATTACK,
    SEQUENCE_CHARGE, // a straight rush; then tired
    SEQUENCE_DAZED,  // with its shield down; then chases
    SEQUENCE_COUNT
} Sequence;

// What happens as a phase ends.
typedef enum {
    CUE_NONE,
    CUE_SHOOT,
    CUE_BITE,
    CUE_LAUNCH, // its missile
    CUE_FIRE,   // its projectile
    CUE_CRY,
    CUE_TRAIL,
    CUE_LURCH, // a slow missile's only movement under the classic rules
    CUE_PANT,
    CUE_AGAIN,  // by chance the phase before comes again, or the attack ends
    CUE_RETURN, // from the dead; this phase repeats until there is room
    CUE_AIM,    // the rest of the attack goes where its target is now
    CUE_STRIKE, // a blow that lands on whoever is still in reach
    CUE_SNIPE,  // a true ray
    CUE_CHARGE,
    CUE_RING,    // wakes all within earshot
    CUE_RAISE,   // a body
    CUE_PERISH,  // it dies
    CUE_EXPLODE, // as its projectile would
    CUE_HIDE,    // changes places with a decoy
    CUE_POSSESS, // leaps into a host
    CUE_DAZE,    // it is spent, and its shield drops
    CUE_COUNT
} Cue;

enum { ENDLESS = -1, PICTURE_STANDING = UINT8_MAX, MOST_PHASES = 31, MOST_SHOTS = 48 };

typedef struct {
    int16_t tics;    // or ENDLESS; 0 ends the list
    uint8_t picture; // a frame of the sequence's own strip, or PICTURE_STANDING
    uint8_t cue;     // Cue
    bool acts;       // the sequence's behaviour runs once a turn
    uint8_t also;    // a second Cue, after the first
    int8_t aside;    // degrees to the left of the player that it throws
    uint8_t shots;   // in a fan of projectiles; 0 for a single one
    int16_t over;    // the degrees that the fan covers
    bool has_gap;    // in the fan, placed by chance
    uint8_t unused;  // so that there is no padding, and definitions compare as bytes
} Phase;

typedef Phase Phases[MOST_PHASES + 1];

// How it chases.
typedef enum {
    BEHAVIOUR_STILL,      // a target, or with no health, scenery
    BEHAVIOUR_GUNMAN,     // closes in, and attacks more often the nearer it is
    BEHAVIOUR_SKIRMISHER, // attacks at a steady rate, and backs away when near
    BEHAVIOUR_WEAVER,     // attacks seldom, and zigzags even out of sight
    BEHAVIOUR_CHARGER,    // attacks once within reach
    BEHAVIOUR_DRIFTER,    // cannot be hurt, and hurts by its touch
    BEHAVIOUR_HAUNTER,    // hurts by its touch too, but waits to notice the player, and can be shot
    BEHAVIOUR_HUNTER,     // takes the shortest way, keeps its distance, and attacks when it can
    BEHAVIOUR_RUNNER,     // goes for help first, and then hunts
    BEHAVIOUR_RIDER,      // keeps to a patrol's route, and attacks from it
    BEHAVIOUR_COUNT
} Behaviour;

typedef enum { WOUNDS_BLOOD, WOUNDS_SPARKS, WOUNDS_STRAW, WOUNDS_COUNT } Wounds;

typedef struct {
    Definition head;
    Behaviour behaviour;
    int health[DIFFICULTY_COUNT];
    int speed, patrol_speed;
    int radius; // as rays and blasts meet it
    Roll reaction_tics;
    Damage damage;
    int maul;   // more damage with each shot, to a player on a tile next to its own
    int volley; // the times round an attack that tire it; 0 for no limit
    int points;
    bool boss;
    bool opens_doors;
    bool marksman;       // shoots as if from two thirds of the distance
    bool two_cries;      // a draw chooses its death cry
    bool wins;           // as its death ends
    bool sudden_victory; // which then outranks a death earlier in that step, but not a later one
    int becomes;         // the enemy that steps out then
    int drops;
    int drops_first; // an item in place of that, for a player who lacks the weapon that it gives
    int missile;
    int projectile; // or, for a missile, what it becomes when it is sent back
    int bursts_into, trail;

    // Roles. With none of these set, it plays as in 1992.
    int reach, second_reach; // of its two attacks; 0 for no limit
    int second_projectile;
    Roll pause_tics; // of chasing, between attacks
    int keeps_off;
    int turn_rate;   // in a second; 0 turns at once
    int shield;      // the angle that it covers to either side
    int shield_lets; // the percent of a blow that gets through
    int shielded_by; // an item, with none of which left the shield is down
    int flinches_at; // the damage that adds up to one flinch
    int charge_speed;
    int crash_damage; // to itself, as it crushes an item
    int earshot;
    int hides_among; // an item
    int possesses;   // the enemy that a host becomes
    bool moves_unseen;
    bool feuds; // its shots hurt other enemies, and either turns on the other

    // Looks and sounds.
    int size; // of its pictures
    Wounds wounds;
    int wound_height;
    bool silent; // it raises no alarm
    bool glows, flashes;
    bool warns, shows_aim;
    int cries;                             // how many the draw chooses among, if more than two
    char idle_sound[DEFINITION_NAME_SIZE]; // the end of its name
    int idle_tics;                         // 0 for a footfall, which keeps time with the walk
    int idle_reach;
    int patrol_letter;

    Phases sequences[SEQUENCE_COUNT]; // last, so that the rest lies close together
} ActorDef;

static inline bool actor_has_sequence(const ActorDef *def, Sequence sequence)
{
    return def->sequences[sequence][0].tics != 0;
}

bool actor_has_cue(const ActorDef *def, Cue cue);
bool phases_have_cue(const Phase *phases, Cue cue); // from that one on

static inline bool sequence_is_attack(Sequence sequence)
{
    return sequence == SEQUENCE_ATTACK || sequence == SEQUENCE_SECOND_ATTACK;
}

// It finds its way by search, and attacks by the clock and not by chance.
static inline bool enemy_plans(const ActorDef *def)
{
    return def->behaviour >= BEHAVIOUR_HUNTER;
}

static inline bool enemy_hurts_by_touch(const ActorDef *def)
{
    return def->behaviour == BEHAVIOUR_DRIFTER || def->behaviour == BEHAVIOUR_HAUNTER;
}

// It hurts by a shot, a blow or its touch, and not only by what it throws.
static inline bool enemy_strikes(const ActorDef *def)
{
    return enemy_hurts_by_touch(def) || actor_has_cue(def, CUE_SHOOT) ||
           actor_has_cue(def, CUE_BITE) || actor_has_cue(def, CUE_STRIKE) ||
           actor_has_cue(def, CUE_SNIPE) || actor_has_cue(def, CUE_CHARGE);
}

static inline bool actor_is_missile(const ActorDef *def)
{
    return def->head.type == DEF_MISSILE;
}

// It counts among a level's kills.
static inline bool enemy_fights(const ActorDef *def)
{
    return def->behaviour != BEHAVIOUR_STILL;
}

// Rank and file, as opposed to a boss, a ghost or scenery.
static inline bool enemy_is_common(const ActorDef *def)
{
    return !def->boss && def->health[0] > 0 && !enemy_hurts_by_touch(def);
}

// One of the rank and file on whose death nothing hangs, so that it can be raised or possessed.
static inline bool enemy_is_plain(const ActorDef *def)
{
    return enemy_is_common(def) && def->speed > 0 && !def->wins && def->becomes == NO_KIND &&
           def->possesses == NO_KIND && !actor_has_cue(def, CUE_RETURN);
}

static inline bool enemy_is_target(const ActorDef *def)
{
    return !enemy_fights(def) && def->health[0] > 0;
}

static inline bool enemy_is_scenery(const ActorDef *def)
{
    return !enemy_fights(def) && def->health[0] == 0 && !actor_is_missile(def);
}
