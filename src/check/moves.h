// What a player can do besides walking. A new kind of move needs a name here, a row in moves.c, and
// a place in settle.c that offers it.
#pragma once
#include "check/walk.h"

typedef enum {
    MOVE_PUSH,  // the wall at `target` slides
    MOVE_SHOOT, // one round, which sets off a blast
    MOVE_FIGHT, // the enemy at `target` is attacked until it is dead
    MOVE_LURE,  // one shot, which draws the sentry at `target` off its tile

    // On a scripted level.
    MOVE_DEED, // see script/deeds.h
    MOVE_RUN,  // and for these two, script/race.h
    MOVE_WAIT,

    // Only generous walks make these.
    MOVE_LIGHT,   // a bullet somehow strikes the explosive
    MOVE_BURST,   // a projectile bursts somewhere in the tile
    MOVE_SET_OFF, // a lit explosive goes off
    MOVE_REMOVE,  // an enemy is somehow killed or drawn away
    MOVE_KIND_COUNT
} MoveKind;

struct Move {
    uint8_t kind;        // MoveKind
    uint8_t weapon;      // of a shot; a fight's is the blade unless it costs rounds
    uint8_t side;        // of a push
    uint8_t slide;       // of a push, in tiles
    bool is_tricky;      // a push that relies on stopping the wall short, or on outrunning it
    bool clears_a_track; // a shot that changes what might have stopped a pushwall
    int16_t harm;        // of a shot, before the difficulty softens it
    int target;
    int stand; // the tile that the player is on afterwards, and for all but a tricky push before
    int door;  // one that must stand open, or 0; all others near by must be shut
    Point position;
    int32_t angle;
    Point burst; // where a shot's first blast is
    Cost cost;

    // Of a deed. Its `door` is one that the player is in as it is barred.
    uint8_t event;  // TriggerEvent
    uint8_t weight; // Weight
    bool is_remote; // it is a fight from afar
    bool is_beyond; // a run that passes a gate
    int thing;      // that is wounded or killed; or the trigger that a sure walk waits for
    int trigger;    // the first risky one that it sets off, from 1
    int tics;       // that it takes, in a race

    int before; // in the log: the place of the move before it
};

static inline bool move_is_scripted(const Move *move)
{
    return move->kind >= MOVE_DEED && move->kind <= MOVE_WAIT;
}

// The walk's reach must be worked out again afterwards.
void move_make(Walker *walker, Walk *walk, const Move *move);

// Whether a sure move that some walk made works for this one too. Its cost and effect are renewed.
bool move_works(Walker *walker, Walk *walk, Move *move);

// Adds it to the walker's moves.
void move_offer(Walker *walker, const Move *move);

// Those that the walk has made, first to last, if the walker keeps them. The caller frees them.
// NULL if memory ran out.
Move *moves_made(const Walker *walker, const Walk *walk, int *count);
