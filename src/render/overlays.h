// Projects sprites, panels and particles onto the screen, as the frame's overlays.
#pragma once
#include "render/frame.h"

enum {
    OVERLAYS_MAX =
        1 << 18,       // every thing of the largest level, with its shadow; mostly never touched
    PANEL_LAYERS = 16, // screens' worth of columns
};

// Pictures that the renderer makes for itself.
typedef struct {
    SpriteTexture shadow; // the blue of each texel is how much light it takes away
    SpriteTexture dot;
} Stencils;

bool stencils_create(Stencils *out);
void stencils_free(Stencils *stencils);

void overlays_add_sprite(Frame *frame, const Stencils *stencils, const Sprite *sprite);
void overlays_add_ghost(Frame *frame, const Sprite *sprite, float opacity);
void overlays_add_particle(Frame *frame, const Stencils *stencils, const Particle *particle);
void overlays_add_panel(Frame *frame, const Panel *panel);
void overlays_add_weapon(Frame *frame, const SpriteTexture *texture, Vec2 offset);

// Nearest first, so that if the columns run out it is the furthest that are lost. Must come before
// any other overlay.
void overlays_add_grates(Frame *frame, const int *tiles, int count);

// Fills in the frame's order, which has room for twice OVERLAYS_MAX.
void overlays_sort(Frame *frame);
