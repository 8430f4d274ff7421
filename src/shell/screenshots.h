// F12. A frame is only copied at once; it is encoded and written in the background, one at a time,
// so that taking pictures never slows the game.
#pragma once
#include "assets/image.h"
#include "core/file.h"
#include "platform/background.h"

enum { SCREENSHOTS_MOST_WAITING = 64 };

typedef struct {
    Image picture;
    int64_t time;
} Screenshot;

// Starts zeroed, and must not move in memory.
typedef struct {
    Path folder;
    Screenshot waiting[SCREENSHOTS_MOST_WAITING]; // the first is being written
    int count;
    Background *writer;
    Path written;
    Error fault;
} Screenshots;

// Fails if too many are still waiting, or the budget for pictures has no room.
bool screenshots_take(Screenshots *shots, const char *folder, Image frame, Error *error);

// Call once a frame. True when one is over: it is at `written`, unless `fault` has text. With
// `wait`, that is so for as long as any is left.
bool screenshots_poll(Screenshots *shots, bool wait);
