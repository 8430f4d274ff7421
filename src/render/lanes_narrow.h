// Four lanes, for SSE2 and for any other processor. Neither can count on a permute, so texels are
// fetched one by one. Included by lanes.h; lanes_avx2.h describes the operations.
#pragma once

ALWAYS_INLINE Pixels choose(Mask mask, Pixels if_set, Pixels otherwise)
{
    return otherwise ^ ((otherwise ^ if_set) & (Pixels)(mask >> 31));
}

ALWAYS_INLINE Pixels gather(const uint32_t *texels, Pixels indices)
{
    return (Pixels){texels[indices[0]], texels[indices[1]], texels[indices[2]], texels[indices[3]]};
}

ALWAYS_INLINE Pixels gather_near(const uint32_t *texels, Pixels indices)
{
    return gather(texels, indices);
}

ALWAYS_INLINE Gains gains_load(const Gain *gains)
{
    return (Gains){(Words)load(gains), (Words)load(gains + 2)};
}

ALWAYS_INLINE Gains gains_spread(Pixels values)
{
    Pixels twice = values | values << 16;
    return (Gains){(Words)(Pixels){twice[0], twice[0], twice[1], twice[1]},
                   (Words)(Pixels){twice[2], twice[2], twice[3], twice[3]}};
}

#ifdef LANES_SSE2

ALWAYS_INLINE unsigned lane_bits(Mask mask)
{
    return (unsigned)_mm_movemask_ps((__m128)mask);
}

ALWAYS_INLINE Words multiply_high(Words a, Words b)
{
    return (Words)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    __m128i in = (__m128i)texels;
    __m128i low = _mm_mulhi_epu16(_mm_unpacklo_epi8(in, in), (__m128i)gains.low);
    __m128i high = _mm_mulhi_epu16(_mm_unpackhi_epi8(in, in), (__m128i)gains.high);
    return (Pixels)_mm_adds_epu8(_mm_packus_epi16(low, high), (__m128i)haze);
}

#else

ALWAYS_INLINE unsigned lane_bits(Mask mask)
{
    Mask bits = mask >> 31 & (Mask){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

ALWAYS_INLINE Words multiply_high(Words a, Words b)
{
    for (int i = 0; i < 2 * LANES; i++)
        a[i] = (uint16_t)((uint32_t)a[i] * b[i] >> 16);
    return a;
}

// A plain loop over the bytes, in the shape that compilers turn into NEON and the like.
ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "blue must be a pixel's first byte");
    uint8_t bytes[4 * LANES];
    uint8_t added[4 * LANES];
    uint16_t factors[4 * LANES];
    store(bytes, texels);
    store(added, haze);
    memcpy(factors, &gains, sizeof factors);
#pragma GCC unroll 1
    for (int i = 0; i < 4 * LANES; i++) {
        uint16_t sum =
            (uint16_t)(((uint32_t)(uint16_t)(bytes[i] * 257) * factors[i] >> 16) + added[i]);
        bytes[i] = (uint8_t)(sum < 255 ? sum : 255);
    }
    return load(bytes);
}

#endif

typedef struct {
    const uint32_t *const *middles;
    const uint32_t *steps;
    Mask start;
} WallBlock;

ALWAYS_INLINE void wall_block_plan(WallBlock *out, const uint32_t *const *middles,
                                   const uint32_t *steps, Mask start)
{
    *out = (WallBlock){middles, steps, start};
}

ALWAYS_INLINE Pixels read_texels(const uint32_t *const *middles, Mask offsets)
{
    return (Pixels){middles[0][offsets[0]], middles[1][offsets[1]], middles[2][offsets[2]],
                    middles[3][offsets[3]]};
}

ALWAYS_INLINE Pixels read_row(const WallBlock *block, bool above, int row)
{
    Mask texels = (block->start + (Mask)load(block->steps) * row) >> WALL_FRACTION;
    return read_texels(block->middles, above ? ~texels : texels);
}

ALWAYS_INLINE Fours read_four_rows(const WallBlock *block, bool above, int row)
{
    return (Fours){read_row(block, above, row), read_row(block, above, row + 1),
                   read_row(block, above, row + 2), read_row(block, above, row + 3)};
}

ALWAYS_INLINE Eights wall_block_read(const WallBlock *block, bool above)
{
    return (Eights){read_four_rows(block, above, 0), read_four_rows(block, above, 4)};
}

ALWAYS_INLINE Fours wall_fours_read(const uint32_t *const *middles, Mask offsets)
{
    return (Fours){read_texels(middles, offsets), read_texels(middles, offsets + 1),
                   read_texels(middles, offsets + 2), read_texels(middles, offsets + 3)};
}

ALWAYS_INLINE Fours wall_pairs_read(const uint32_t *const *middles, Mask offsets)
{
    return (Fours){.first = read_texels(middles, offsets),
                   .second = read_texels(middles, offsets + 1)};
}

enum { FLAT_MOST_LOADS = 1 };

// None are kept.
typedef struct {
    int unused;
} FlatCorners;

typedef struct {
    Pixels u, v;
    uint32_t step_u, step_v;
    int level;
} FlatWalk;

typedef struct {
    Pixels spread_u, spread_v;
    int loads; // makes no difference here
} FlatStride;

ALWAYS_INLINE FlatStride flat_stride(const FlatRow *row)
{
    return (FlatStride){(uint32_t)row->step_u * LANE_NUMBERS, (uint32_t)row->step_v * LANE_NUMBERS,
                        1};
}

ALWAYS_INLINE FlatWalk flat_walk(FlatCorners *room, const FlatStride *stride, const FlatRow *row,
                                 FlatPoint from, int columns)
{
    (void)room;
    (void)columns;
    return (FlatWalk){from.u + stride->spread_u, from.v + stride->spread_v,
                      (uint32_t)(LANES * row->step_u), (uint32_t)(LANES * row->step_v), row->level};
}

ALWAYS_INLINE Pixels flat_walk_read(const FlatWalk *walk, const uint32_t *texture, int loads)
{
    (void)loads;
    uint32_t mask = (1U << walk->level) - 1;
    Pixels u = walk->u >> FLAT_FRACTION & mask;
    Pixels v = walk->v >> FLAT_FRACTION & mask;
    return gather(texture, (v << walk->level) + v * FLAT_BLOCK + u);
}

ALWAYS_INLINE void flat_walk_on(FlatWalk *walk)
{
    walk->u += walk->step_u;
    walk->v += walk->step_v;
}
