// What one ray shows on one side of the horizon, as a list of pieces from the horizon outward.
// It starts as one open piece. Whatever the ray meets covers the part of its rows that is still
// open, so nearer things hide further ones and no row is in two pieces.
#pragma once
#include "render/frame.h"

enum { AXIS_X, AXIS_Y, AXIS_NONE, PIECES_MAX = 128 };

// A piece of an upright plane, with all lengths measured from the eye.
typedef struct {
    int id;       // equal for rays that meet the same face
    int axis;     // of its normal
    float plane;  // where it crosses that axis
    float origin; // where its texture starts, along the other axis
    float sense;  // 1 if the texture runs the way that axis does, and otherwise -1
    int surface;
    WallEnds ends;
} Face;

// A level line on a face. It is straight on the screen too: a ray shows it `scale` times the ray's
// direction along `axis` from the horizon, in rows. Along AXIS_NONE every direction is 1.
typedef struct {
    int axis;
    float scale;
} Edge;

typedef enum {
    PIECE_OPEN,
    PIECE_GROUND, // the first storey of the first wall that has one
    PIECE_WALL,
    PIECE_FLAT,
} PieceKind;

// Where a wall's light comes from.
typedef enum { AIR_INDOORS, AIR_OUTDOORS, AIR_OVER_ROOF } WallAir;

typedef struct {
    PieceKind kind;
    Face face;  // of a flat, the one at its far end
    int height; // of a flat
    WallAir air;
    Edge edge; // the outer one; it begins where the piece before it ends
    float end; // that edge's rows on this ray
} Piece;

typedef struct {
    int count;
    Piece list[PIECES_MAX];
} Pieces;

void pieces_start(Pieces *pieces);

// Gives `what` the open rows between two edges. Once the list is full, nothing more is covered.
void pieces_cover(Pieces *pieces, const float direction[3], Edge from, Edge to, const Piece *what);

// The first row that can still be covered, or INFINITY.
float pieces_first_open(const Pieces *pieces);

// Equal for two rays whose pieces show the same things between the same edges.
uint64_t pieces_hash(const Pieces *pieces, uint64_t hash);

static inline uint64_t hash_in(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}
