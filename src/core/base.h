// The few helpers that every module needs.
#pragma once
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Just past the last of a list that may be NULL while it is empty: C has no NULL + 0.
#define END_OF(list, count) ((count) ? (list) + (count) : (list))

#if defined(__MINGW32__) && !defined(__clang__) // where plain "printf" means the one without %zu
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

typedef uint32_t Colour; // 0xRRGGBB

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

// The remainder that is never negative.
static inline int wrap_int(int value, int period)
{
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}
