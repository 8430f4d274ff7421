// Flames, drawn flat. Places are pixels of the canvas, and z is ignored.
#pragma once
#include "ramp.h"
#include "sculpt/vec.h"

// A teardrop of heat, hottest near its root. Where tongues overlap their heat adds up.
typedef struct {
    Vec root, tip;
    float half_width;
    float heat;  // 1 reaches the top of the ramp
    float sway;  // how far it snakes from side to side, in pixels
    float phase; // of the snaking, in turns
} Tongue;

void fire_draw(Canvas *canvas, const Ramp *ramp, const Tongue *tongues, int count);

// Both of these loop as `phase` goes from 0 to 1.
void fire_draw_candle(Canvas *canvas, const Ramp *ramp, Vec wick, float height, float phase);
void fire_draw_blaze(Canvas *canvas, Vec base, float half_width, float height, float phase);

// A blaze of another colour.
void fire_draw_blaze_of(Canvas *canvas, const Ramp *ramp, Vec base, float half_width, float height,
                        float phase);

// Ragged jets thrown out all round a white heart.
void fire_draw_burst(Canvas *canvas, Vec centre, float radius, int jets, int seed);

// A puff of steam, smoke or gas. It is a chequer of holes toward its edge, and all through as
// `density` falls from 1 to 0.
void fire_draw_vapour(Canvas *canvas, const Ramp *ramp, Vec centre, float radius, float density);
