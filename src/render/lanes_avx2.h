// Eight lanes. Included by lanes.h, which says what it is for.
#pragma once
#include "render/lanes_x86.h"

// Goes by the top bit of each lane.
ALWAYS_INLINE Pixels choose(Mask mask, Pixels if_set, Pixels otherwise)
{
    __asm__("" : "+x"(mask)); // or the compiler spreads that bit over the lane first
    return (Pixels)_mm256_blendv_ps((__m256)otherwise, (__m256)if_set, (__m256)mask);
}

// The top bit of each lane.
ALWAYS_INLINE unsigned lane_bits(Mask mask)
{
    return (unsigned)_mm256_movemask_ps((__m256)mask);
}

ALWAYS_INLINE Words multiply_high(Words a, Words b)
{
    return (Words)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

// Of each lane's two words.
ALWAYS_INLINE Pixels sum_of_products(Words a, Pixels b)
{
    return (Pixels)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

// Each lane's low 16 bits, on every channel of its pixel.
ALWAYS_INLINE Gains gains_spread(Pixels values)
{
    __m256i twice = (__m256i)(values | values << 16);
    return (Gains){(Words)_mm256_unpacklo_epi32(twice, twice),
                   (Words)_mm256_unpackhi_epi32(twice, twice)};
}

ALWAYS_INLINE Pixels gather(const uint32_t *texels, Pixels indices)
{
    return (Pixels)_mm256_i32gather_epi32((const int *)texels, (__m256i)indices, 4);
}

ALWAYS_INLINE Pixels permute(Pixels values, Pixels indices)
{
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)values, (__m256i)indices);
}

// An index's next bit chooses between the two.
ALWAYS_INLINE Pixels permute_two(Pixels first, Pixels second, Pixels indices)
{
    return choose((Mask)(indices << 28), permute(second, indices), permute(first, indices));
}

// A gather whose indices are below LANES.
ALWAYS_INLINE Pixels gather_near(const uint32_t *texels, Pixels indices)
{
    return permute(load(texels), indices);
}

// Half a vector from each of two rows.
ALWAYS_INLINE Pixels load_rows(const uint32_t *texels, ptrdiff_t pitch)
{
    return (Pixels)load_halves(texels, texels + pitch);
}

ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    __m256i in = (__m256i)texels;
    __m256i low = _mm256_mulhi_epu16(_mm256_unpacklo_epi8(in, in), (__m256i)gains.low);
    __m256i high = _mm256_mulhi_epu16(_mm256_unpackhi_epi8(in, in), (__m256i)gains.high);
    return (Pixels)_mm256_adds_epu8(_mm256_packus_epi16(low, high), (__m256i)haze);
}

ALWAYS_INLINE Gains gains_load(const Gain *gains)
{
    return (Gains){(Words)load_halves(gains, gains + 4), (Words)load_halves(gains + 2, gains + 6)};
}

// Each four lanes of four vectors, turned from rows into columns.
ALWAYS_INLINE Fours transpose_fours(Pixels a, Pixels b, Pixels c, Pixels d)
{
    __m256i low_ab = _mm256_unpacklo_epi32((__m256i)a, (__m256i)b);
    __m256i low_cd = _mm256_unpacklo_epi32((__m256i)c, (__m256i)d);
    __m256i high_ab = _mm256_unpackhi_epi32((__m256i)a, (__m256i)b);
    __m256i high_cd = _mm256_unpackhi_epi32((__m256i)c, (__m256i)d);
    return (Fours){(Pixels)_mm256_unpacklo_epi64(low_ab, low_cd),
                   (Pixels)_mm256_unpackhi_epi64(low_ab, low_cd),
                   (Pixels)_mm256_unpacklo_epi64(high_ab, high_cd),
                   (Pixels)_mm256_unpackhi_epi64(high_ab, high_cd)};
}

// Of each column, the texel at its offset and the next. The other two are left empty.
ALWAYS_INLINE Fours wall_pairs_read(const uint32_t *const *middles, Mask offsets)
{
    int32_t places[LANES];
    store(places, (Pixels)offsets);
    KEEP_IN_MEMORY(places);
    __m256 low = (__m256)load_pairs(middles, places);
    __m256 high = (__m256)load_pairs(middles + 2, places + 2);
    return (Fours){.first = (Pixels)_mm256_shuffle_ps(low, high, 0x88),
                   .second = (Pixels)_mm256_shuffle_ps(low, high, 0xDD)};
}

// The same for four texels.
ALWAYS_INLINE Fours wall_fours_read(const uint32_t *const *middles, Mask offsets)
{
    int32_t places[LANES];
    store(places, (Pixels)offsets);
    KEEP_IN_MEMORY(places);
    return transpose_fours(
        (Pixels)load_fours(middles, places), (Pixels)load_fours(middles + 1, places + 1),
        (Pixels)load_fours(middles + 2, places + 2), (Pixels)load_fours(middles + 3, places + 3));
}

// Which texels a band shows of some wall columns, on either side of the horizon.
typedef struct {
    const uint32_t *const *middles;
    int32_t firsts[LANES];
    Pixels orders[LANES];
} WallBlock;

ALWAYS_INLINE void wall_block_plan(WallBlock *out, const uint32_t *const *middles,
                                   const uint32_t *steps, Mask start)
{
    uint32_t fractions[LANES];
    out->middles = middles;
    store(out->firsts, (Pixels)(start >> WALL_FRACTION));
    store(fractions, (Pixels)start & ((1U << WALL_FRACTION) - 1));
    KEEP_IN_MEMORY(fractions);
    KEEP_IN_MEMORY(out->firsts);
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++)
        out->orders[i] = (fractions[i] + steps[i] * LANE_NUMBERS) >> WALL_FRACTION;
}

// A column's eight rows lie within eight texels: one load and one permute.
ALWAYS_INLINE Pixels read_column(const WallBlock *block, bool above, int i)
{
    return above ? gather_near(block->middles[i] - LANES - block->firsts[i], ~block->orders[i])
                 : gather_near(block->middles[i] + block->firsts[i], block->orders[i]);
}

ALWAYS_INLINE Pixels join_halves(Pixels left, Pixels right, bool high)
{
    return (Pixels)(high ? _mm256_permute2x128_si256((__m256i)left, (__m256i)right, 0x31)
                         : _mm256_inserti128_si256((__m256i)left,
                                                   _mm256_castsi256_si128((__m256i)right), 1));
}
