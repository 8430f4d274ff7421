// Colours as vectors, for arithmetic: x, y and z are red, green and blue, from 0 to 1.
#pragma once
#include "canvas.h"
#include "sculpt/vec.h"

static inline Vec tint_of(Rgba colour)
{
    return vec_scale(vec(colour.r, colour.g, colour.b), 1 / 255.0F);
}

static inline uint8_t tint_channel(float share)
{
    return (uint8_t)lroundf(limited(share, 0, 1) * 255);
}

static inline Rgba tint_colour(Vec tint)
{
    return (Rgba){tint_channel(tint.x), tint_channel(tint.y), tint_channel(tint.z), ALPHA_OPAQUE};
}

// Adds light, which does less the brighter the colour already is. Keeps the alpha.
static inline Rgba tint_brightened(Rgba colour, Vec light)
{
    Vec tint = tint_of(colour);
    Rgba sum = tint_colour(
        vec_add(tint, vec(light.x * (1 - tint.x), light.y * (1 - tint.y), light.z * (1 - tint.z))));
    sum.a = colour.a;
    return sum;
}
