// What happened in a step, for sound and effects. No rule ever reads an event.
#pragma once
#include "level/direction.h"

typedef enum {
    EVENT_PLAYER_ATTACKS, // subject: the weapon
    EVENT_PLAYER_MISSES,  // subject: the weapon; a shot or stab that hit nobody
    EVENT_RUNS_DRY,       // subject: a weapon of the arsenal
    EVENT_PLAYER_HURT,    // amount: health lost; position: where it came from
    EVENT_PLAYER_DIES,    // position: the killer
    EVENT_PICKUP,         // subject: the item
    EVENT_EXTRA_LIFE,
    EVENT_USE_NOTHING,
    EVENT_DOOR_OPENS,
    EVENT_DOOR_CLOSES,
    EVENT_DOOR_LOCKED, // subject: the lock
    EVENT_PUSHWALL_MOVES,
    EVENT_SWITCH_THROWN,
    EVENT_VICTORY,
    EVENT_ENEMY_ALERTED, // subject, here and below: the actor's kind
    EVENT_ENEMY_ATTACKS, // amount: 1 in its second attack
    EVENT_ENEMY_HIT,     // from `origin`; amount: hit points lost
    EVENT_ENEMY_HURT,    // and it lives, and flinches
    EVENT_ENEMY_CRIES,   // its death cry; amount: a draw to choose among several
    EVENT_MISSILE_LAUNCHED,
    EVENT_MISSILE_LANDS,
    EVENT_BULLET_FLIES,   // a true ray's stretch; subject: the weapon; amount: 1 if from the barrel
    EVENT_BULLET_STRIKES, // a wall, door or cover; subject: Material
    EVENT_RICOCHET,
    EVENT_PROJECTILE_FIRED,    // by an enemy; subject, here and below: the projectile's kind
    EVENT_PROJECTILE_BOUNCES,  // amount: its speed
    EVENT_PROJECTILE_SHATTERS, // amount: its height
    EVENT_BLAST,               // likewise
    EVENT_PARRY,
    EVENT_SHOT_DOWN,
    EVENT_WALL_BREAKS,
    EVENT_ITEM_BREAKS, // subject: the item
    EVENT_TIME_SLOWS,
    EVENT_TIME_RESUMES,
    EVENT_PUSHWALL_BLOCKED,
    EVENT_ENEMY_PANTS, // subject: its kind
    EVENT_LEVER_MOVED,
    EVENT_BELL_RUNG,
    EVENT_DOOR_BARRED, // the player tries it
    EVENT_GATE_OPENS,  // a door, by a trigger
    EVENT_GATE_CLOSES, // its bars fall
    EVENT_SPAWN,
    EVENT_VANISH,
    EVENT_WALL_REMOVED,
    EVENT_TELEPORT,  // from `origin`
    EVENT_TURNED_ON, // position, here and below: the nearest of the tiles
    EVENT_TURNED_OFF,
    EVENT_FLOOR_HURTS,
    EVENT_SAY, // subject, here and below: the trigger
    EVENT_SOUND,
    EVENT_ENEMY_WARNS,   // subject, here and below: its kind; amount: 1 for its second attack
    EVENT_ENEMY_KILLED,  // from `origin`; amount: BlowKind
    EVENT_SHIELD_BLOCKS, // a blow from `origin`
    EVENT_ENEMY_CRASHES, // or is dazed in some other way
    EVENT_ENEMY_SNIPES,  // from `origin` to where the shot ends
    EVENT_ENEMY_RAISES,  // position: the body
    EVENT_ENEMY_LEAPS,   // from `origin`, into a host or out of one
    EVENT_TYPE_COUNT
} EventType;

typedef enum {
    BLOW_STAB,
    BLOW_SHOT,
    BLOW_PELLETS,
    BLOW_PROJECTILE,
    BLOW_BLAST,
    BLOW_FIRE,
    BLOW_TRAMPLE,
    BLOW_PARRIED, // a projectile that was sent back
    BLOW_OWN,     // its own doing
} BlowKind;

typedef struct {
    EventType type;
    Point position;
    int subject;
    int amount;
    Point origin;   // of a bullet
    Direction face; // that it strikes
    uint32_t actor; // the id of the enemy that it tells of, or 0
} Event;

// A step with more than this many loses the last of them, which nobody could hear anyway.
enum { EVENTS_MAX = 256 };

typedef struct {
    Event list[EVENTS_MAX];
    int count;
} Events;
