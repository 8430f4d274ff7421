// A client of LiveSplit's server on this machine, which keeps its game time exactly the run's.
// The server may be absent, slow or come and go: one that appears during a run is told it all.
#pragma once
#include "platform/socket.h"

// Starts zeroed, which is off.
typedef struct {
    int port;
    Socket socket;
    double retry_at;
    Buffer run_so_far; // the start and the splits; empty between runs
    Buffer outbox;
    int32_t sent_tics;
} LiveSplit;

// Port 0 turns it off, and frees its memory.
void livesplit_aim(LiveSplit *client, int port);

void livesplit_start(LiveSplit *client);
void livesplit_split(LiveSplit *client, int32_t tics, bool last);

// Gives up the run, if one is under way. A finished one stays on show until the next start.
void livesplit_reset(LiveSplit *client);

// Once a frame; only this sends. `now` is in seconds.
void livesplit_update(LiveSplit *client, int32_t tics, double now);
