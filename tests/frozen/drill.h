// A drill is a few seconds of seeded play in a small room, summed up in one number. The first
// release's numbers are in tests/data/format-1/drills.txt, so nothing here may play differently.
#pragma once
#include "frozen/frozen.h"

typedef struct {
    char room[16];
    Setup setup;
    Point position;
    int32_t angle;
    // Letters: (a)ims at the nearest enemy, (f)ires, asks for the (k)nife, (c)hanges weapons,
    // (w)alks straight, (r)oams, (u)ses, (s)lows time.
    char hands[12];
    int pace; // of the straight walk
    int steps;
    uint32_t digest;
    const char *additions; // lines for the room's map, with '|' between them
} Drill;

// It refers to the line.
Drill drill_parse(const char *line);

Buffer drill_map(const Drill *drill);

// On a set opened from that map.
Game *drill_start(const Drill *drill, const LevelSet *set);

// `watch`, which may be NULL, is called after each step. Returns the digest.
typedef void DrillWatcher(const Game *game, Command command, const Events *events);
uint32_t drill_play(const Drill *drill, Game *game, DrillWatcher *watch);
