#include "render/pieces.h"

#include <math.h>
#include <string.h>

#define BEYOND_ANY_ROW 1e30F

void pieces_start(Pieces *pieces)
{
    pieces->count = 1;
    pieces->list[0] =
        (Piece){PIECE_OPEN, .edge = {AXIS_NONE, BEYOND_ANY_ROW}, .end = BEYOND_ANY_ROW};
}

static bool is_full(const Pieces *pieces)
{
    return pieces->count + 2 > PIECES_MAX;
}

// Cuts a piece in two at an edge.
static void split(Pieces *pieces, int index, Edge edge, float rows)
{
    for (int i = pieces->count++; i > index; i--)
        pieces->list[i] = pieces->list[i - 1];
    pieces->list[index].edge = edge;
    pieces->list[index].end = rows;
}

// A flat that goes on from the piece outside it only makes that one reach further.
static bool extends_next(Pieces *pieces, int index, const Piece *what)
{
    Piece *next = &pieces->list[index + 1];
    if (what->kind != PIECE_FLAT || index + 1 == pieces->count || next->kind != PIECE_FLAT ||
        next->height != what->height)
        return false;
    next->face = what->face;
    memmove(next - 1, next, (size_t)(--pieces->count - index) * sizeof *next);
    return true;
}

void pieces_cover(Pieces *pieces, const float direction[3], Edge from, Edge to, const Piece *what)
{
    const float first = from.scale * direction[from.axis];
    const float last = to.scale * direction[to.axis];
    float start = 0;
    for (int i = 0; first < last && i < pieces->count && start < last && !is_full(pieces);
         start = pieces->list[i++].end) {
        if (pieces->list[i].kind != PIECE_OPEN || pieces->list[i].end <= first)
            continue;
        if (start < first)
            split(pieces, i++, from, first);
        if (last < pieces->list[i].end)
            split(pieces, i, to, last);
        if (extends_next(pieces, i, what))
            continue;
        Piece *piece = &pieces->list[i];
        *piece = (Piece){what->kind, what->face, what->height, what->air, piece->edge, piece->end};
    }
}

float pieces_first_open(const Pieces *pieces)
{
    for (int i = 0; i < pieces->count && !is_full(pieces); i++)
        if (pieces->list[i].kind == PIECE_OPEN)
            return i > 0 ? pieces->list[i - 1].end : 0;
    return INFINITY;
}

uint64_t pieces_hash(const Pieces *pieces, uint64_t hash)
{
    for (const Piece *piece = pieces->list; piece < pieces->list + pieces->count; piece++) {
        uint32_t scale;
        memcpy(&scale, &piece->edge.scale, sizeof scale);
        uint64_t shows = (uint64_t)(piece->kind == PIECE_WALL ? piece->face.id : piece->height);
        hash = hash_in(hash, (uint64_t)scale << 32 | shows << 4 | (uint64_t)piece->edge.axis << 2 |
                                 piece->kind);
    }
    return hash;
}
