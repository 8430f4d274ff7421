#include "tiled.h"

#include "core/random.h"

float tiled_chance(int id, int seed)
{
    Random random = {(uint64_t)(uint32_t)seed << 32 | (uint32_t)id};
    return random_real(&random, 0, 1);
}

static int lattice_id(int column, int row, int across, int down)
{
    return wrap_int(row, down) * across + wrap_int(column, across);
}

// Both parts are from -1 to 1.
static Point lattice_vector(int id, int seed)
{
    Random random = {(uint64_t)(uint32_t)seed << 32 | (uint32_t)id};
    uint32_t bits = random_next(&random);
    return (Point){(float)(bits >> 16) / 32768 - 1, (float)(bits & 0xFFFF) / 32768 - 1};
}

float tiled_noise(Point at, int across, int down, int seed)
{
    float x = at.x * across / TILE + 0.37F, y = at.y * down / TILE + 0.61F;
    int column = (int)floorf(x), row = (int)floorf(y);
    Point in = {x - column, y - row};
    float corners[2][2];
    for (int j = 0; j < 2; j++) {
        for (int i = 0; i < 2; i++) {
            Point slope = lattice_vector(lattice_id(column + i, row + j, across, down), seed);
            corners[j][i] = point_dot(slope, (Point){in.x - i, in.y - j});
        }
    }
    float right = eased(0, 1, in.x);
    return 1.5F * between(between(corners[0][0], corners[0][1], right),
                          between(corners[1][0], corners[1][1], right), eased(0, 1, in.y));
}

float tiled_rough(Point at, int across, int down, int seed)
{
    float sum = 0;
    for (int scale = 1; scale <= 8; scale *= 2)
        sum += tiled_noise(at, across * scale, down * scale, seed + scale * 7919) / scale;
    return sum;
}

Point tiled_warp(Point at, int features, float reach, int seed)
{
    return (Point){at.x + reach * tiled_rough(at, features, features, seed),
                   at.y + reach * tiled_rough(at, features, features, seed + 101)};
}

// Odd rows are shifted half a cell, so that cells are nearer hexagons than squares.
static Piece cell_at(Point at, int column, int row, int across, int down, int seed)
{
    int id = lattice_id(column, row, across, down);
    Point jitter = lattice_vector(id, seed);
    float shift = down % 2 == 0 && wrap_int(row, 2) ? 0.75F : 0.25F;
    Point middle = {(column + shift + 0.36F * jitter.x) * TILE / across,
                    (row + 0.5F + 0.36F * jitter.y) * TILE / down};
    return (Piece){.id = id, .offset = point_minus(at, middle)};
}

static float rounded_least(float a, float b, float corner)
{
    float overlap = corner > 0 ? within_unit(1 - fabsf(a - b) / corner) : 0;
    return (a < b ? a : b) - overlap * overlap * corner / 4;
}

Piece tiled_cell(Point at, int across, int down, float corner, int seed)
{
    int column = (int)floorf(at.x * across / TILE), row = (int)floorf(at.y * down / TILE);
    // Measuring in cells rather than pixels lets cells be wider than they are tall.
    float squash = (float)(down * down) / (float)(across * across);
    Piece near[9];
    float squares[9];
    int nearest = 0;
    for (int i = 0; i < 9; i++) {
        near[i] = cell_at(at, column + i % 3 - 1, row + i / 3 - 1, across, down, seed);
        Point offset = near[i].offset;
        squares[i] = offset.x * offset.x + offset.y * offset.y * squash;
        if (squares[i] < squares[nearest])
            nearest = i;
    }
    Piece cell = near[nearest];
    cell.inset = TILE;
    for (int i = 0; i < 9; i++) {
        if (i == nearest)
            continue;
        Point apart = point_minus(near[i].offset, cell.offset);
        float steepness = 2 * point_length((Point){apart.x, apart.y * squash});
        cell.inset = rounded_least(cell.inset, (squares[i] - squares[nearest]) / steepness, corner);
    }
    return cell;
}

float tiled_rising(Point at, float phase, float period, int across, int down)
{
    return tiled_rough((Point){at.x, (at.y / period + phase) * TILE}, across, down, 33);
}

float tiled_hairline(Point at, int cells, int seed)
{
    return eased(0.9F, 0.2F,
                 tiled_cell(tiled_warp(at, 12, 1.5F, seed), cells, cells, 0, seed).inset);
}

float piece_facet(Piece facet, float lean)
{
    Point slope = {tiled_chance(facet.id, 1) - 0.5F, tiled_chance(facet.id, 2) - 0.5F};
    return fminf(lean * point_dot(slope, facet.offset) + 4, 0.9F * facet.inset);
}
