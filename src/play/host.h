// All that a game in play needs from the program round it. The window's shell fills one in, and so
// can a test, which is why nothing in this folder knows a screen or a device.
#pragma once
#include "assets/image.h"
#include "store/settings.h"

typedef struct {
    const char *home; // the player's folder, which may not exist yet, or be writable
    const char *data; // the game's own, with "maps" and "assets" in it
    const Settings *settings;

    void *context;
    void (*show_message)(void *context, const char *text, bool is_fault);
    void (*draw_game)(void *context, Image target); // for a save's picture; may be NULL
} Host;

// Messages for the player: news, and something gone wrong that does not stop the game.
static inline void host_tell(const Host *host, const char *text)
{
    host->show_message(host->context, text, false);
}

static inline void host_report(const Host *host, const char *text)
{
    host->show_message(host->context, text, true);
}
