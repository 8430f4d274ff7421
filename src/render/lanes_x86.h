// Reads eight columns of wall, for both of the wide kinds of lanes. Gathers are slow, so texels are
// loaded in short runs and put in order by shuffles.
#pragma once

ALWAYS_INLINE __m256i load_halves(const void *low, const void *high)
{
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)),
                                   _mm_loadu_si128(high), 1);
}

ALWAYS_INLINE __m256i repeat_pair(const uint32_t *texels)
{
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)texels));
}

// A pair of texels from each of columns 0, 1, 4 and 5.
ALWAYS_INLINE __m256i load_pairs(const uint32_t *const *middles, const int32_t *places)
{
    __m256i low = _mm256_blend_epi32(repeat_pair(middles[0] + places[0]),
                                     repeat_pair(middles[1] + places[1]), 0x0C);
    __m256i high = _mm256_blend_epi32(repeat_pair(middles[4] + places[4]),
                                      repeat_pair(middles[5] + places[5]), 0xC0);
    return _mm256_blend_epi32(low, high, 0xF0);
}

// Four texels from each of columns 0 and 4.
ALWAYS_INLINE __m256i load_fours(const uint32_t *const *middles, const int32_t *places)
{
    return load_halves(middles[0] + places[0], middles[4] + places[4]);
}

// Loads from memory need no shuffle to take a vector apart.
#define KEEP_IN_MEMORY(array) __asm__("" : "+m"(array))
