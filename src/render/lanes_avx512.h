// Sixteen lanes. Included by lanes.h; lanes_avx2.h describes the operations.
#pragma once
#include "render/lanes_x86.h"

ALWAYS_INLINE Pixels choose(Mask mask, Pixels if_set, Pixels otherwise)
{
    return (Pixels)_mm512_mask_blend_epi32(_mm512_movepi32_mask((__m512i)mask), (__m512i)otherwise,
                                           (__m512i)if_set);
}

ALWAYS_INLINE unsigned lane_bits(Mask mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

ALWAYS_INLINE Words multiply_high(Words a, Words b)
{
    return (Words)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE Pixels sum_of_products(Words a, Pixels b)
{
    return (Pixels)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE Gains gains_spread(Pixels values)
{
    __m512i twice = (__m512i)(values | values << 16);
    return (Gains){(Words)_mm512_unpacklo_epi32(twice, twice),
                   (Words)_mm512_unpackhi_epi32(twice, twice)};
}

ALWAYS_INLINE Pixels gather(const uint32_t *texels, Pixels indices)
{
    return (Pixels)_mm512_i32gather_epi32((__m512i)indices, texels, 4);
}

ALWAYS_INLINE Pixels permute(Pixels values, Pixels indices)
{
    return (Pixels)_mm512_permutexvar_epi32((__m512i)indices, (__m512i)values);
}

ALWAYS_INLINE Pixels permute_two(Pixels first, Pixels second, Pixels indices)
{
    return (Pixels)_mm512_permutex2var_epi32((__m512i)first, (__m512i)indices, (__m512i)second);
}

ALWAYS_INLINE Pixels gather_near(const uint32_t *texels, Pixels indices)
{
    return permute(load(texels), indices);
}

ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    __m512i in = (__m512i)texels;
    __m512i low = _mm512_mulhi_epu16(_mm512_unpacklo_epi8(in, in), (__m512i)gains.low);
    __m512i high = _mm512_mulhi_epu16(_mm512_unpackhi_epi8(in, in), (__m512i)gains.high);
    return (Pixels)_mm512_adds_epu8(_mm512_packus_epi16(low, high), (__m512i)haze);
}

ALWAYS_INLINE Gains gains_load(const Gain *gains)
{
    __m512i first = (__m512i)load(gains);
    __m512i second = (__m512i)load(gains + LANES / 2);
    return (Gains){(Words)_mm512_shuffle_i32x4(first, second, 0x88),
                   (Words)_mm512_shuffle_i32x4(first, second, 0xDD)};
}

ALWAYS_INLINE Fours transpose_fours(Pixels a, Pixels b, Pixels c, Pixels d)
{
    __m512i low_ab = _mm512_unpacklo_epi32((__m512i)a, (__m512i)b);
    __m512i low_cd = _mm512_unpacklo_epi32((__m512i)c, (__m512i)d);
    __m512i high_ab = _mm512_unpackhi_epi32((__m512i)a, (__m512i)b);
    __m512i high_cd = _mm512_unpackhi_epi32((__m512i)c, (__m512i)d);
    return (Fours){(Pixels)_mm512_unpacklo_epi64(low_ab, low_cd),
                   (Pixels)_mm512_unpackhi_epi64(low_ab, low_cd),
                   (Pixels)_mm512_unpacklo_epi64(high_ab, high_cd),
                   (Pixels)_mm512_unpackhi_epi64(high_ab, high_cd)};
}

ALWAYS_INLINE Pixels join(__m256i low, __m256i high)
{
    return (Pixels)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}

ALWAYS_INLINE Pixels load_rows(const uint32_t *texels, ptrdiff_t pitch)
{
    return join(_mm256_loadu_si256((const void *)texels),
                _mm256_loadu_si256((const void *)(texels + pitch)));
}

ALWAYS_INLINE Fours wall_pairs_read(const uint32_t *const *middles, Mask offsets)
{
    int32_t places[LANES];
    store(places, (Pixels)offsets);
    KEEP_IN_MEMORY(places);
    __m512 low = (__m512)join(load_pairs(middles, places), load_pairs(middles + 8, places + 8));
    __m512 high =
        (__m512)join(load_pairs(middles + 2, places + 2), load_pairs(middles + 10, places + 10));
    return (Fours){.first = (Pixels)_mm512_shuffle_ps(low, high, 0x88),
                   .second = (Pixels)_mm512_shuffle_ps(low, high, 0xDD)};
}

ALWAYS_INLINE Pixels load_all_fours(const uint32_t *const *middles, const int32_t *places, int i)
{
    return join(load_fours(middles + i, places + i), load_fours(middles + i + 8, places + i + 8));
}

ALWAYS_INLINE Fours wall_fours_read(const uint32_t *const *middles, Mask offsets)
{
    int32_t places[LANES];
    store(places, (Pixels)offsets);
    KEEP_IN_MEMORY(places);
    return transpose_fours(load_all_fours(middles, places, 0), load_all_fours(middles, places, 1),
                           load_all_fours(middles, places, 2), load_all_fours(middles, places, 3));
}

// Each vector holds a column's eight rows, and those of the column eight further on.
typedef struct {
    const uint32_t *const *middles;
    int32_t firsts[LANES];
    Pixels orders[BAND_ROWS];
} WallBlock;

ALWAYS_INLINE void wall_block_plan(WallBlock *out, const uint32_t *const *middles,
                                   const uint32_t *steps, Mask start)
{
    const Pixels half = LANE_NUMBERS & 8;
    Pixels fractions = ((Pixels)start & ((1U << WALL_FRACTION) - 1)) | half << WALL_FRACTION;
    out->middles = middles;
    store(out->firsts, (Pixels)(start >> WALL_FRACTION));
    KEEP_IN_MEMORY(out->firsts);
#pragma GCC unroll 8
    for (uint32_t i = 0; i < BAND_ROWS; i++)
        out->orders[i] =
            (permute(fractions, half + i) + gather_near(steps, half + i) * (LANE_NUMBERS & 7)) >>
            WALL_FRACTION;
}

ALWAYS_INLINE __m256i load_eight(const WallBlock *block, bool above, int i)
{
    const uint32_t *middle = block->middles[i];
    return _mm256_loadu_si256(
        (const void *)(above ? middle - BAND_ROWS - block->firsts[i] : middle + block->firsts[i]));
}

ALWAYS_INLINE Pixels read_column(const WallBlock *block, bool above, int i)
{
    return permute(join(load_eight(block, above, i), load_eight(block, above, i + 8)),
                   above ? block->orders[i] ^ 7 : block->orders[i]);
}

ALWAYS_INLINE Pixels join_halves(Pixels left, Pixels right, bool high)
{
    const Pixels low = {0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27};
    return permute_two(left, right, high ? low + 4 : low);
}
