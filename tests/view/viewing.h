// A level with our own art, or a folder's, ready to be played and drawn.
#pragma once
#include "game/game.h"
#include "view/soundscape.h"
#include "view/view.h"

typedef struct {
    LevelSet *set;
    Assets *assets;
    Game *game;
    View *view;
    Renderer *renderer;
    Image frame;
} Viewing;

Viewing viewing_open(const char *path, int level, Look look, int width, int height);
void viewing_close(Viewing *viewing);

// These return the frame.
Image viewing_draw(Viewing *viewing, ViewOptions options);
Image viewing_draw_from(Viewing *viewing, double x, double y, double degrees, ViewOptions options);

void viewing_step(Viewing *viewing, Command command);

// The level's sounds, each as a moment's silence, with the ambience turned off.
Soundscape soundscape_of(Assets *assets, const Level *level);

// The same from our own set. The caller closes its assets.
Soundscape bundled_soundscape(const Level *level);

static inline int channel_of(uint32_t pixel, int channel)
{
    return (int)(pixel >> (16 - 8 * channel) & 0xFF);
}
