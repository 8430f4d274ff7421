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

#ifdef LANES_SSE2

ALWAYS_INLINE bool any(Mask mask)
{
    return _mm_movemask_ps((__m128)mask) != 0;
}

ALWAYS_INLINE Words words_ramp(Ints4 first, Ints4 step)
{
    (void)step;
    return (Words)_mm_packs_epi32((__m128i)first, (__m128i)first);
}

ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    __m128i in = (__m128i)texels;
    __m128i low = _mm_mulhi_epu16(_mm_unpacklo_epi8(in, in), (__m128i)gains.low);
    __m128i high = _mm_mulhi_epu16(_mm_unpackhi_epi8(in, in), (__m128i)gains.high);
    return (Pixels)_mm_adds_epu8(_mm_packus_epi16(low, high), (__m128i)haze);
}

#else

ALWAYS_INLINE bool any(Mask mask)
{
    return (mask[0] | mask[1] | mask[2] | mask[3]) < 0;
}

ALWAYS_INLINE Words words_ramp(Ints4 first, Ints4 step)
{
    (void)step;
    Words words;
    for (int i = 0; i < 2 * LANES; i++)
        words[i] = (uint16_t)first[i % 4];
    return words;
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
    Pixels start;
} WallBlock;

ALWAYS_INLINE void wall_block_plan(WallBlock *out, const Columns *columns, int x, Pixels start)
{
    *out = (WallBlock){columns->texels + x, columns->steps + x, start};
}

ALWAYS_INLINE void wall_block_read(const WallBlock *block, bool above, Pixels rows[BAND_ROWS])
{
    const uint32_t *const *middles = block->middles;
    Pixels place = block->start;
#pragma GCC unroll 8
    for (int row = 0; row < BAND_ROWS; row++, place += load(block->steps)) {
        Mask out = (Mask)(above ? ~(place >> WALL_FRACTION) : place >> WALL_FRACTION);
        rows[row] = (Pixels){middles[0][out[0]], middles[1][out[1]], middles[2][out[2]],
                             middles[3][out[3]]};
    }
}

ALWAYS_INLINE void wall_pairs_read(const uint32_t *const *middles, Mask offsets, Pixels out[2])
{
    for (int i = 0; i < 2; i++)
        out[i] = (Pixels){middles[0][offsets[0] + i], middles[1][offsets[1] + i],
                          middles[2][offsets[2] + i], middles[3][offsets[3] + i]};
}

typedef FlatPoint FlatWalk;

typedef struct {
    bool tall; // makes no difference here
} FlatStride;

ALWAYS_INLINE FlatStride flat_stride(const FloorRow *row)
{
    (void)row;
    return (FlatStride){false};
}

ALWAYS_INLINE FlatWalk flat_walk(const FlatStride *stride, FlatPoint from)
{
    (void)stride;
    return from;
}

ALWAYS_INLINE void flat_walk_read(FlatWalk *walk, const FlatStride *stride, const FloorRow *row,
                                  const uint32_t *const textures[2], Pixels out[2])
{
    (void)stride;
    uint32_t mask = (1U << row->level) - 1;
    Pixels u = (walk->u + (uint32_t)row->step_u * LANE_NUMBERS) >> FLAT_FRACTION & mask;
    Pixels v = (walk->v + (uint32_t)row->step_v * LANE_NUMBERS) >> FLAT_FRACTION & mask;
    Pixels offsets = (v << row->level) + v * FLAT_BLOCK + u;
    out[0] = gather(textures[0], offsets);
    out[1] = gather(textures[1], offsets);
    *walk = flat_step(row, *walk, LANES);
}
