// What is said to LiveSplit's server, and what is made of its answers: lines of text, each ending
// in CR LF. It knows no socket. Commands gather in the outbox, and the owner of the connection
// empties that and fills the inbox. No name is ever sent, so no map's text can become a command.
#pragma once
#include "store/split_plan.h"

// Starts zeroed, and lasts as long as one connection.
typedef struct {
    Buffer outbox, inbox;
    bool running; // the server has been told of a start, and of no end since
    int32_t sent_tics;

    OpenSplits open;
    bool asked_count;
    int answers_due;
    Buffer answers;
} LiveSplitProtocol;

// It also asks which splits are open.
void livesplit_write_start(LiveSplitProtocol *protocol);

// Passes over `skipped` segments first.
void livesplit_write_split(LiveSplitProtocol *protocol, int skipped, int32_t tics, bool last);

// Gives up the run, if one is under way. A finished one stays on show until the next start.
void livesplit_write_reset(LiveSplitProtocol *protocol);

// Only if all else has been sent, so a server that is behind misses only the ticking of the clock.
void livesplit_write_tick(LiveSplitProtocol *protocol, int32_t tics);

// Takes the whole lines out of the inbox.
void livesplit_read_answers(LiveSplitProtocol *protocol);

// Takes that many bytes out of the outbox.
void livesplit_note_sent(LiveSplitProtocol *protocol, size_t size);

// Whether the server has stopped reading, or says far more than it was asked.
bool livesplit_is_flooded(const LiveSplitProtocol *protocol);
void livesplit_protocol_free(LiveSplitProtocol *protocol);
