// The few operations on a vector of pixels that differ between processors. The kernel is written
// once in terms of these and of C's own operators, and is compiled once for each kind:
// LANES_AVX2, LANES_SSE2, or neither, which leaves the vector instructions to the compiler.
#pragma once
#include <string.h>

#include "render/frame.h"

#if defined(LANES_AVX2) || defined(LANES_SSE2)
#include <immintrin.h>
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline)) // so that a hot loop has every register

#ifdef LANES_AVX2
enum { LANES = 8 };
#define LANE_NUMBERS ((Pixels){0, 1, 2, 3, 4, 5, 6, 7})
#else
enum { LANES = 4 };
#define LANE_NUMBERS ((Pixels){0, 1, 2, 3})
#endif

typedef uint32_t Pixels __attribute__((vector_size(4 * LANES)));
typedef int32_t Mask __attribute__((vector_size(4 * LANES)));
typedef uint16_t Words __attribute__((vector_size(4 * LANES)));

// For each four pixels, the gains of the first two and of the last two.
typedef struct {
    Words low, high;
} Gains;

ALWAYS_INLINE Pixels load(const void *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

ALWAYS_INLINE void store(void *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

ALWAYS_INLINE Pixels splat(uint32_t value)
{
    return (Pixels){0} + value;
}

#ifdef LANES_AVX2
#include "render/lanes_avx2.h"
#else
#include "render/lanes_narrow.h"
#endif

ALWAYS_INLINE bool any(Mask mask)
{
    return lane_bits(mask) != 0;
}

ALWAYS_INLINE Mask clamp_lanes(Mask values, int32_t most)
{
    values &= values > 0;
    return (Mask)choose(values > most, splat((uint32_t)most), (Pixels)values);
}
