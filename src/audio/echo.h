// The sound of a room. Two sets of delay lines, one short and one long, each feed back into
// themselves, and the room's size says how much goes to each and how slowly it dies. No line ever
// changes its length, so walking from room to room makes no click.
#pragma once

enum { ECHO_SETS = 2, ECHO_LINES = 4, ECHO_LONGEST = 4096 };

typedef struct {
    float size;      // from 0, a closet, to 1, a great hall
    float enclosure; // from 0, the open air, to 1
} Room;

typedef struct {
    float samples[ECHO_LONGEST];
    int at;
    float dulled;
} EchoLine;

// Starts zeroed, which is dry.
typedef struct {
    Room room;
    float sends[ECHO_SETS]; // these glide toward what the room asks
    EchoLine lines[ECHO_SETS][ECHO_LINES];
} Echo;

// Adds their echo to pairs of left and right samples.
void echo_add(Echo *echo, float (*block)[2], int frames, int rate);
