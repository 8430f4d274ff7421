// Flat drawing onto an image. Colours are 0xAARRGGBB and are blended by their alpha.
// Everything is clipped, so any position is safe.
#pragma once
#include "assets/image.h"

typedef struct {
    int x, y, width, height;
} Rect;

// A negative amount makes it larger.
static inline Rect rect_inset(Rect rect, int amount)
{
    return (Rect){rect.x + amount, rect.y + amount, rect.width - 2 * amount,
                  rect.height - 2 * amount};
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline uint32_t with_alpha(uint32_t colour, int alpha)
{
    return (uint32_t)clamp_int(alpha, 0, 255) << 24 | (colour & 0xFFFFFF);
}

void paint_rect(Image target, Rect rect, uint32_t colour);

// Makes it half as bright, in under half the time of a blend.
void paint_halve(Image target);

// The outline lies inside the rectangle.
void paint_frame(Image target, Rect rect, int thickness, uint32_t colour);

// A convex figure, with its corners in order. Two that share an edge neither overlap nor part.
typedef struct {
    float x, y;
} Vertex;

void paint_quad(Image target, const Vertex corners[4], uint32_t colour);

// With smooth edges and round ends; so a line of no length is a disc.
void paint_line(Image target, float x0, float y0, float x1, float y1, float thickness,
                uint32_t colour);

// Stretches the picture over the rectangle with square pixels, multiplied by `tint`.
void paint_image(Image target, Rect rect, Image picture, uint32_t tint);

// Fills the whole target with an opaque picture. It is cut at the right first, but its middle
// shows.
void paint_backdrop(Image target, Image picture);
