// A client of LiveSplit's server on this machine, which keeps its game time exactly the run's.
// The server may be absent, slow or come and go. It takes the real time of a split from when it
// hears of it, so one that was not there for a run's start is told nothing until the next.
#pragma once
#include "platform/socket.h"
#include "store/livesplit_protocol.h"

// Starts zeroed, which is off.
typedef struct {
    int port;
    Socket socket;
    double retry_at;
    LiveSplitProtocol protocol; // splits and resets are written straight to this
} LiveSplit;

// Port 0 turns it off, and frees its memory.
void livesplit_set_port(LiveSplit *client, int port);

// Connects at once if need be, so that the server hears of this run.
void livesplit_start(LiveSplit *client);

// Once a frame; only this sends. `now` is in seconds.
void livesplit_update(LiveSplit *client, int32_t tics, double now);
