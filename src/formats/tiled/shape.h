// Where a Tiled object lies, and which tiles its shape covers.
#pragma once
#include "formats/tiled/map.h"

typedef struct {
    double x, y;
} Spot;

typedef enum {
    OUTLINE_BOX,
    OUTLINE_ELLIPSE,
    OUTLINE_CAPSULE,
    OUTLINE_POLYGON,
    OUTLINE_LINE
} Outline;

// Spots are in cells, from the corner of the level's tile 0,0.
typedef struct {
    Outline outline;
    Spot centre;    // of a polygon or a line, its first point
    Spot low, high; // what it lies within
    Spot size;      // of its box before it is turned, in pixels
    Spot cell;      // in pixels
    double cosine, sine;
    Spot *points; // of a polygon or a line
    int point_count;
} TiledShape;

// `origin` is the cell that is tile 0,0. It is safe to free even after a failure.
bool tiled_shape_of(TiledShape *out, const TiledMap *map, const TiledObject *object, Point origin,
                    Error *error);
void tiled_shape_free(TiledShape *shape);

// The tile that a spot is in, which is never so far off that sums overflow.
Point spot_tile(Spot spot);

// Gives `visit` each of the level's tiles whose centre the shape covers or, of a line, that it
// passes through. A shape too small to cover any has the tile under its centre. `work` grows by
// the tiles and edges looked at. False if `visit` is, or if `work` passes `most_work`.
typedef struct {
    const Level *level;
    bool (*visit)(void *context, Point tile);
    void *context;
    int64_t work, most_work;
    int visited;
} Coverage;
bool tiled_shape_cover(const TiledShape *shape, Coverage *cover);
