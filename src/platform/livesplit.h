// A client of LiveSplit's server on this machine, which keeps its game time exactly the run's.
// The server may be absent, slow or come and go. It takes the real time of a split from when it
// hears of it, so one that was not there for a run's start is told nothing until the next.
#pragma once
#include "platform/socket.h"
#include "store/split_plan.h"

// Starts zeroed, which is off.
typedef struct {
    int port;
    Socket socket;
    double retry_at;
    bool running; // the server has been told of a start, and of no end since
    Buffer outbox, inbox;
    int32_t sent_tics;

    OpenSplits open;
    bool asked_count;
    int answers_due;
    Buffer answers;
} LiveSplit;

// Port 0 turns it off, and frees its memory.
void livesplit_aim(LiveSplit *client, int port);

// It also asks which splits are open.
void livesplit_start(LiveSplit *client);

// Passes over `skipped` segments first.
void livesplit_split(LiveSplit *client, int skipped, int32_t tics, bool last);

// Gives up the run, if one is under way. A finished one stays on show until the next start.
void livesplit_reset(LiveSplit *client);

// Once a frame; only this sends. `now` is in seconds.
void livesplit_update(LiveSplit *client, int32_t tics, double now);
