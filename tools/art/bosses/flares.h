// Fire, light, sparks and vapour round a model. They are placed in the model's current space while
// it is sculpted, and drawn flat afterwards: behind it if they begin behind its middle, else over
// it.
#pragma once
#include "sculpt/render.h"

enum { FLARES_MAX = 64 };

typedef enum {
    FLARE_FLAME,
    FLARE_AURA, // a flame that is behind the model from every side
    FLARE_RAY,
    FLARE_RAYS, // all round `from`
    FLARE_STAR,
    FLARE_FIREBALL,
    FLARE_SPARKS,
    FLARE_VAPOUR,
} FlareKind;

typedef struct {
    FlareKind kind;
    const Ramp *ramp;
    Vec from, to;
    float size; // half its width, or its radius; for sparks, how many
} Flare;

typedef struct {
    Model *model;
    float phase;
    Flare all[FLARES_MAX];
    int count;
} Flares;

extern const Ramp ramp_steam, ramp_fumes;

void flare(Flares *flares, FlareKind kind, const Ramp *ramp, Vec from, Vec to, float size);

// A flame that rises straight up, however the space is turned.
void flare_fire(Flares *flares, const Ramp *ramp, Vec base, float half_width, float height);

// A star that also lights the model.
void flare_flash(Flares *flares, const Ramp *ramp, Vec centre, float radius);

void flare_rays(Flares *flares, const Ramp *ramp, Vec centre, float reach);

// Draws those behind the model, or those over it. Each is shortened to stay on the canvas.
void flares_draw(Canvas *canvas, const Flares *flares, const Camera *camera, float magnification,
                 bool behind);
