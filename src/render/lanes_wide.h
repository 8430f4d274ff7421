// What eight and sixteen lanes do alike. Included by lanes.h.
#pragma once

// The band's first four rows of some columns of wall, and its last four.
ALWAYS_INLINE Eights wall_block_read(const WallBlock *block, bool above)
{
    Fours left = transpose_fours(read_column(block, above, 0), read_column(block, above, 1),
                                 read_column(block, above, 2), read_column(block, above, 3));
    Fours right = transpose_fours(read_column(block, above, 4), read_column(block, above, 5),
                                  read_column(block, above, 6), read_column(block, above, 7));
    return (Eights){
        {join_halves(left.first, right.first, false), join_halves(left.second, right.second, false),
         join_halves(left.third, right.third, false),
         join_halves(left.fourth, right.fourth, false)},
        {join_halves(left.first, right.first, true), join_halves(left.second, right.second, true),
         join_halves(left.third, right.third, true), join_halves(left.fourth, right.fourth, true)}};
}

// A vector of a flat's texels lies within a square of LANES / 2, whose corner is the least of its
// points on each axis. One load reads two rows of that square.
enum { FLAT_MOST_LOADS = LANES / 4 };

// What is the same for a whole row.
typedef struct {
    Pixels corners_u, corners_v; // of so many vectors as there are lanes, less the first point
    Words spread;                // each lane's point, less the corner
    Words step;
    uint32_t masks, pitches; // for u and v, side by side
    int loads;               // 1, 2 or 4
} FlatStride;

// Of each vector in a chunk, where its corner is in the texture.
typedef struct {
    uint32_t offsets[(1 << FLAT_MOST_CHUNK_LOG2) / LANES + LANES];
} FlatCorners;

// Steps along a chunk of a row.
typedef struct {
    const uint32_t *offset;
    Words fractions; // the corner's low bits, u and v side by side in every lane
    Words spread, step;
    ptrdiff_t pitch;
} FlatWalk;

ALWAYS_INLINE Words pair_words(Pixels u, Pixels v)
{
    return (Words)((u & 0xFFFF) | v << 16);
}

ALWAYS_INLINE FlatStride flat_stride(const FlatRow *row)
{
    uint32_t u = (uint32_t)row->step_u;
    uint32_t v = (uint32_t)row->step_v;
    uint32_t back_u = (uint32_t)min_int((LANES - 1) * row->step_u, 0);
    uint32_t back_v = (uint32_t)min_int((LANES - 1) * row->step_v, 0);
    int rise = (LANES - 1) * max_int(row->step_v, -row->step_v);
    return (FlatStride){
        back_u + LANES * u * LANE_NUMBERS,
        back_v + LANES * v * LANE_NUMBERS,
        pair_words(u * LANE_NUMBERS - back_u, v * LANE_NUMBERS - back_v),
        pair_words(splat(LANES * u), splat(LANES * v)),
        .masks = ((1U << row->level) - 1) * 0x10001,
        .pitches = (uint32_t)flat_pitch(row->level) << 16 | 1,
        .loads = rise <= 1 << FLAT_FRACTION   ? 1
                 : rise <= 3 << FLAT_FRACTION ? 2
                                              : 4,
    };
}

ALWAYS_INLINE void find_corners(uint32_t *out, const FlatStride *stride, Pixels u, Pixels v)
{
    Pixels texels = (Pixels)pair_words(u >> FLAT_FRACTION, v >> FLAT_FRACTION) & stride->masks;
    store(out, sum_of_products((Words)texels, splat(stride->pitches)));
}

// The walk keeps its corners in `room`.
ALWAYS_INLINE FlatWalk flat_walk(FlatCorners *room, const FlatStride *stride, const FlatRow *row,
                                 FlatPoint from, int columns)
{
    Pixels u = from.u + stride->corners_u;
    Pixels v = from.v + stride->corners_v;
    find_corners(room->offsets, stride, u, v);
    if (LANES * LANES < 1 << FLAT_MOST_CHUNK_LOG2 && columns > LANES * LANES)
        find_corners(room->offsets + LANES, stride, u + (uint32_t)(LANES * LANES * row->step_u),
                     v + (uint32_t)(LANES * LANES * row->step_v));
    return (FlatWalk){room->offsets, (Words)splat(((Pixels)pair_words(u, v))[0]), stride->spread,
                      stride->step, stride->pitches >> 16};
}

ALWAYS_INLINE Pixels flat_walk_read(const FlatWalk *walk, const uint32_t *texture, int loads)
{
    const uint32_t *texels = texture + *walk->offset;
    const ptrdiff_t pitch = walk->pitch;
    Words places = ((walk->fractions & ((1 << FLAT_FRACTION) - 1)) + walk->spread) >> FLAT_FRACTION;
    Pixels order = sum_of_products(places, splat(LANES / 2 << 16 | 1));
    if (loads == 1)
        return permute(load_rows(texels, pitch), order);
    Pixels upper =
        permute_two(load_rows(texels, pitch), load_rows(texels + 2 * pitch, pitch), order);
    if (loads == 2 || FLAT_MOST_LOADS == 2)
        return upper;
    Pixels lower = permute_two(load_rows(texels + 4 * pitch, pitch),
                               load_rows(texels + 6 * pitch, pitch), order);
    return choose((Mask)(order << 26), lower, upper);
}

ALWAYS_INLINE void flat_walk_on(FlatWalk *walk)
{
    walk->offset++;
    walk->fractions += walk->step;
}
