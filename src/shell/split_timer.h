// Keeps LiveSplit in step with the speedrun in play: its start, each split, and a reset once the
// run can set no record. It only reads the game.
#pragma once
#include "platform/livesplit.h"
#include "play/play.h"

// Starts zeroed, which is off.
typedef struct {
    LiveSplit client;
    bool is_following; // the step that is being played
    Records expected;  // as the run began, before its exit was known
    SplitPlan plan;
} SplitTimer;

// On either side of every play_step.
void split_timer_before_step(SplitTimer *timer, const Play *play);
void split_timer_after_step(SplitTimer *timer, const Play *play);

// Gives up the run that LiveSplit is timing, if there is one.
void split_timer_reset(SplitTimer *timer);

// Once a frame. It connects as the settings say, and only this sends. `now` is in seconds.
void split_timer_update(SplitTimer *timer, const Play *play, double now);
void split_timer_close(SplitTimer *timer);
