// The few operations on a vector of pixels that differ between processors. The kernel is written
// once in terms of these and of C's own operators, and is compiled once for each kind:
// LANES_AVX512, LANES_AVX2, LANES_SSE2, or none, which leaves the vector instructions to the
// compiler.
#pragma once
#include <string.h>

#include "render/frame.h"

#if defined(LANES_AVX512) || defined(LANES_AVX2) || defined(LANES_SSE2)
#include <immintrin.h>
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline)) // so that a hot loop has every register

// RUN_NUMBERS says of each word which four pixels it is for.
#define EIGHT(n) n, n, n, n, n, n, n, n
#if defined(LANES_AVX512)
enum { LANES = 16 };
#define LANE_NUMBERS ((Pixels){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
#define RUN_NUMBERS ((Words){EIGHT(0), EIGHT(1), EIGHT(2), EIGHT(3)})
#elif defined(LANES_AVX2)
enum { LANES = 8 };
#define LANE_NUMBERS ((Pixels){0, 1, 2, 3, 4, 5, 6, 7})
#define RUN_NUMBERS ((Words){EIGHT(0), EIGHT(1)})
#else
enum { LANES = 4 };
#define LANE_NUMBERS ((Pixels){0, 1, 2, 3})
#define RUN_NUMBERS ((Words){EIGHT(0)})
#endif

typedef uint32_t Pixels __attribute__((vector_size(4 * LANES)));
typedef int32_t Mask __attribute__((vector_size(4 * LANES)));
typedef uint16_t Words __attribute__((vector_size(4 * LANES)));

// For each four pixels, the gains of the first two and of the last two.
typedef struct {
    Words low, high;
} Gains;

// Not arrays, which the compiler would keep in memory.
typedef struct {
    Pixels first, second, third, fourth;
} Fours;

typedef struct {
    Fours near, far;
} Eights;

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

// Four words, over and over.
ALWAYS_INLINE Words words_repeat(const void *four)
{
    typedef uint64_t Quads __attribute__((vector_size(4 * LANES)));
    uint64_t bits;
    memcpy(&bits, four, sizeof bits);
    return (Words)((Quads){0} + bits);
}

#if defined(LANES_AVX512)
#include "render/lanes_avx512.h"
#include "render/lanes_wide.h"
#elif defined(LANES_AVX2)
#include "render/lanes_avx2.h"
#include "render/lanes_wide.h"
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
