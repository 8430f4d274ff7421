// Eight lanes. Gathers are slow, so texels are loaded in short runs and put in order by a permute.
// Included by lanes.h, which says what it is for.
#pragma once

// Goes by the top bit of each lane.
ALWAYS_INLINE Pixels choose(Mask mask, Pixels if_set, Pixels otherwise)
{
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

// The same for indices below GROUP.
ALWAYS_INLINE Pixels gather_near(const uint32_t *texels, Pixels indices)
{
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)load(texels), (__m256i)indices);
}

ALWAYS_INLINE __m256i load_halves(const void *low, const void *high)
{
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)),
                                   _mm_loadu_si128(high), 1);
}

ALWAYS_INLINE Gains gains_load(const Gain *gains)
{
    return (Gains){(Words)load_halves(gains, gains + 4), (Words)load_halves(gains + 2, gains + 6)};
}

// A gain for each four pixels: `first`, and for the next four `step` more.
ALWAYS_INLINE Words words_ramp(Ints4 first, Ints4 step)
{
    __m256i both =
        _mm256_inserti128_si256(_mm256_castsi128_si256((__m128i)first), (__m128i)(first + step), 1);
    return (Words)_mm256_packs_epi32(both, both);
}

ALWAYS_INLINE Pixels multiply_add(Pixels texels, Gains gains, Pixels haze)
{
    __m256i in = (__m256i)texels;
    __m256i low = _mm256_mulhi_epu16(_mm256_unpacklo_epi8(in, in), (__m256i)gains.low);
    __m256i high = _mm256_mulhi_epu16(_mm256_unpackhi_epi8(in, in), (__m256i)gains.high);
    return (Pixels)_mm256_adds_epu8(_mm256_packus_epi16(low, high), (__m256i)haze);
}

ALWAYS_INLINE void transpose(Pixels block[8])
{
    __m256i pairs[8];
    __m256i fours[8];
#pragma GCC unroll 4
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32((__m256i)block[i], (__m256i)block[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi32((__m256i)block[i], (__m256i)block[i + 1]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int from = i / 2 * 4 + i % 2;
        fours[2 * i] = _mm256_unpacklo_epi64(pairs[from], pairs[from + 2]);
        fours[2 * i + 1] = _mm256_unpackhi_epi64(pairs[from], pairs[from + 2]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        block[i] =
            (Pixels)_mm256_inserti128_si256(fours[i], _mm256_castsi256_si128(fours[i + 4]), 1);
        block[i + 4] = (Pixels)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x31);
    }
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
    __asm__("" : "+m"(fractions), "+m"(out->firsts)); // broadcasts from memory need no shuffle
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++)
        out->orders[i] = (fractions[i] + steps[i] * LANE_NUMBERS) >> WALL_FRACTION;
}

// A column's eight rows lie within eight texels: one load and one permute, and then a transpose.
ALWAYS_INLINE void wall_block_read(const WallBlock *block, bool above, Pixels rows[BAND_ROWS])
{
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++)
        rows[i] = above
                      ? gather_near(block->middles[i] - LANES - block->firsts[i], ~block->orders[i])
                      : gather_near(block->middles[i] + block->firsts[i], block->orders[i]);
    transpose(rows);
}

// Of each column, the texel at its offset and the next.
ALWAYS_INLINE void wall_pairs_read(const uint32_t *const *middles, Mask offsets, Pixels out[2])
{
    int32_t places[LANES];
    __m256i pairs[LANES];
    store(places, (Pixels)offsets);
    __asm__("" : "+m"(places));
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++)
        pairs[i] = _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)(middles[i] + places[i])));
    __m256 halves[2]; // columns 0, 1, 4, 5 and 2, 3, 6, 7
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++)
        halves[i] = (__m256)_mm256_blend_epi32(
            _mm256_blend_epi32(pairs[2 * i], pairs[2 * i + 1], 0x0C),
            _mm256_blend_epi32(pairs[2 * i + 4], pairs[2 * i + 5], 0xC0), 0xF0);
    out[0] = (Pixels)_mm256_shuffle_ps(halves[0], halves[1], 0x88);
    out[1] = (Pixels)_mm256_shuffle_ps(halves[0], halves[1], 0xDD);
}

// The same for four texels.
ALWAYS_INLINE void wall_fours_read(const uint32_t *const *middles, Mask offsets, Pixels out[4])
{
    int32_t places[LANES];
    __m256i fours[4];
    store(places, (Pixels)offsets);
    __asm__("" : "+m"(places));
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        fours[i] = load_halves(middles[i] + places[i], middles[i + 4] + places[i + 4]);
    const __m256i pairs[4] = {
        _mm256_unpacklo_epi32(fours[0], fours[1]), _mm256_unpacklo_epi32(fours[2], fours[3]),
        _mm256_unpackhi_epi32(fours[0], fours[1]), _mm256_unpackhi_epi32(fours[2], fours[3])};
#pragma GCC unroll 2
    for (int i = 0; i < 4; i += 2) {
        out[i] = (Pixels)_mm256_unpacklo_epi64(pairs[i], pairs[i + 1]);
        out[i + 1] = (Pixels)_mm256_unpackhi_epi64(pairs[i], pairs[i + 1]);
    }
}

// Steps along a chunk of a flat's row. A group's texels lie within a square of FLAT_BLOCK, whose
// corner is the least of its points on each axis.
typedef struct {
    uint32_t offsets[(1 << FLAT_MOST_CHUNK_LOG2) / LANES]; // of each group's corner
} FlatCorners;

typedef struct {
    const uint32_t *offset;
    Words fractions; // the corner's low bits, u and v side by side in every lane
    Words spread, step;
    ptrdiff_t pitch;
} FlatWalk;

// What is the same for the whole row.
typedef struct {
    Pixels corners_u, corners_v; // of eight groups, less the first point
    Words spread;                // each lane's point, less the corner
    Words step;
    bool tall; // the texels may lie in more than two rows
} FlatStride;

ALWAYS_INLINE Words pair_words(Pixels u, Pixels v)
{
    return (Words)_mm256_blend_epi16((__m256i)u, (__m256i)(v << 16), 0xAA);
}

ALWAYS_INLINE FlatStride flat_stride(const FlatRow *row)
{
    FlatPoint to_corner = {(uint32_t)min_int((LANES - 1) * row->step_u, 0),
                           (uint32_t)min_int((LANES - 1) * row->step_v, 0)};
    return (FlatStride){
        to_corner.u + (uint32_t)(LANES * row->step_u) * LANE_NUMBERS,
        to_corner.v + (uint32_t)(LANES * row->step_v) * LANE_NUMBERS,
        pair_words((uint32_t)row->step_u * LANE_NUMBERS - to_corner.u,
                   (uint32_t)row->step_v * LANE_NUMBERS - to_corner.v),
        pair_words(splat((uint32_t)(LANES * row->step_u)), splat((uint32_t)(LANES * row->step_v))),
        (LANES - 1) * max_int(row->step_v, -row->step_v) > 1 << FLAT_FRACTION,
    };
}

// The walk keeps its corners in `room`.
ALWAYS_INLINE FlatWalk flat_walk(FlatCorners *room, const FlatStride *stride, const FlatRow *row,
                                 FlatPoint from, int columns)
{
    const uint32_t mask = (1U << row->level) - 1;
    const __m256i pitches = _mm256_set1_epi32(flat_pitch(row->level) << 16 | 1);
    Pixels u = from.u + stride->corners_u;
    Pixels v = from.v + stride->corners_v;
    Words fractions =
        (Words)_mm256_broadcastd_epi32(_mm256_castsi256_si128((__m256i)pair_words(u, v)));
#pragma GCC unroll 2
    for (int done = 0; done < 1 << FLAT_MOST_CHUNK_LOG2; done += LANES * LANES) {
        Pixels texels =
            (Pixels)pair_words(u >> FLAT_FRACTION, v >> FLAT_FRACTION) & (mask << 16 | mask);
        store(room->offsets + done / LANES, (Pixels)_mm256_madd_epi16((__m256i)texels, pitches));
        if (columns <= done + LANES * LANES)
            break;
        u += (uint32_t)(LANES * LANES * row->step_u);
        v += (uint32_t)(LANES * LANES * row->step_v);
    }
    return (FlatWalk){room->offsets, fractions, stride->spread, stride->step,
                      flat_pitch(row->level)};
}

ALWAYS_INLINE Pixels read_block(const uint32_t *texels, ptrdiff_t pitch, __m256i order, bool tall)
{
    __m256i upper = _mm256_permutevar8x32_epi32(load_halves(texels, texels + pitch), order);
    if (!tall)
        return (Pixels)upper;
    __m256i lower =
        _mm256_permutevar8x32_epi32(load_halves(texels + 2 * pitch, texels + 3 * pitch), order);
    return choose((Mask)_mm256_slli_epi32(order, 28), (Pixels)lower, (Pixels)upper);
}

ALWAYS_INLINE Pixels flat_walk_read(const FlatWalk *walk, const uint32_t *texture, bool tall)
{
    Words places = ((walk->fractions & ((1 << FLAT_FRACTION) - 1)) + walk->spread) >> FLAT_FRACTION;
    __m256i order = _mm256_madd_epi16((__m256i)places, _mm256_set1_epi32(FLAT_BLOCK << 16 | 1));
    return read_block(texture + *walk->offset, walk->pitch, order, tall);
}

ALWAYS_INLINE void flat_walk_on(FlatWalk *walk)
{
    walk->offset++;
    walk->fractions += walk->step;
}
