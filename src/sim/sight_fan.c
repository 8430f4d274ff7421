// Marks the tiles that a fan of 304 rays enters, without walking the rays one by one.
//
// A ray's direction is linear in its number, so every test that a ray can meet (which side of a
// corner, a door's slab, a pushwall's block) holds for one unbroken run of rays. Runs therefore
// travel together as beams: a beam splits at a corner, and neighbours that enter the same tile
// merge again. The cost is one visit for each tile seen, and the marks are exactly the rays'.
// Far out, where a beam is down to a few rays, it is quicker to walk each by itself.
#include "sim/sim.h"

enum { RAY_COUNT = 304, RAY_FORWARD = 416, AXIS_X = 0, AXIS_Y = 1 };
enum { FAR_TILES = 48, FEW_RAYS = 6 };

// Rays first to last; empty if first > last.
typedef struct {
    int first, last;
} Rays;

// A quantity that is base + slope * k for ray k.
typedef struct {
    int64_t base, slope;
} Linear;

typedef struct {
    int tile[2];
    Rays rays;
} Beam;

// The beams that have crossed the same number of tile boundaries, from left to right.
typedef struct {
    Beam beams[RAY_COUNT];
    int count;
} Front;

// The rays that run the same way along both axes.
typedef struct {
    Sim *sim;
    int64_t eye[2];
    int sign[2];
    Linear run[2]; // the size of the direction on each axis, never negative
    TileBox marked;
} Quadrant;

static inline Linear combine(int64_t a, Linear first, int64_t b, Linear second, int64_t constant)
{
    return (Linear){a * first.base + b * second.base + constant,
                    a * first.slope + b * second.slope};
}

static inline int64_t value_for(Linear quantity, int ray)
{
    return quantity.base + quantity.slope * ray;
}

// Those of the rays for which the quantity is not negative.
static inline Rays where(Rays rays, Linear quantity)
{
    int64_t at_first = value_for(quantity, rays.first);
    int64_t at_last = value_for(quantity, rays.last);
    if (rays.first > rays.last || (at_first >= 0 && at_last >= 0))
        return rays;
    if (at_first >= 0)
        return (Rays){rays.first, rays.first + (int)(at_first / -quantity.slope)};
    if (at_last >= 0)
        return (Rays){rays.last - (int)(at_last / quantity.slope), rays.last};
    return (Rays){rays.last + 1, rays.last};
}

// From the eye to a coordinate, counted positive the way the rays run.
static inline int64_t reach(const Quadrant *quadrant, int axis, int64_t coordinate)
{
    return (coordinate - quadrant->eye[axis]) * quadrant->sign[axis];
}

// The rays that meet the slab of a door, having entered its tile along `axis`.
static Rays meeting_slab(const Quadrant *quadrant, Beam beam, int axis, int32_t opening)
{
    int across = 1 - axis;
    int64_t depth =
        reach(quadrant, axis, beam.tile[axis] * TILE_UNITS + HALF_TILE) * quadrant->sign[across];
    int64_t corner = (int64_t)beam.tile[across] * TILE_UNITS - quadrant->eye[across];
    Linear along = quadrant->run[axis];
    Linear aside = quadrant->run[across];
    Rays past_edge = where(beam.rays, combine(depth, aside, -(corner + opening), along, 0));
    return where(past_edge, combine(-depth, aside, corner + TILE_UNITS, along, -1));
}

// The rays that touch the part of the moving wall that lies in the beam's tile.
static Rays meeting_block(const Quadrant *quadrant, Beam beam)
{
    const Pushwall *wall = &quadrant->sim->world->pushwall;
    Point step = direction_steps[wall->direction];
    const int32_t block[2] = {wall->rear.x * TILE_UNITS + step.x * pushwall_shift(wall),
                              wall->rear.y * TILE_UNITS + step.y * pushwall_shift(wall)};
    int64_t near[2];
    int64_t far[2];
    for (int axis = 0; axis < 2; axis++) {
        int32_t corner = beam.tile[axis] * TILE_UNITS;
        int64_t low = reach(quadrant, axis, max_int(block[axis], corner));
        int64_t high = reach(quadrant, axis, min_int(block[axis], corner) + TILE_UNITS);
        near[axis] = low < high ? low : high;
        far[axis] = low < high ? high : low;
    }
    if (far[AXIS_X] < 0 || far[AXIS_Y] < 0)
        return (Rays){beam.rays.last + 1, beam.rays.last};
    const Linear *run = quadrant->run;
    Rays rays = where(beam.rays, combine(far[AXIS_Y], run[AXIS_X], -near[AXIS_X], run[AXIS_Y], 0));
    return where(rays, combine(far[AXIS_X], run[AXIS_Y], -near[AXIS_Y], run[AXIS_X], 0));
}

// Adds rays in a tile to the right of the front, and says whether there were any.
static inline bool extend(Front *front, const int tile[2], Rays rays)
{
    if (rays.first > rays.last)
        return false;
    Beam *last = &front->beams[max_int(front->count - 1, 0)];
    if (front->count > 0 && last->tile[AXIS_X] == tile[AXIS_X] && last->rays.last + 1 == rays.first)
        last->rays.last = rays.last;
    else
        front->beams[front->count++] = (Beam){{tile[AXIS_X], tile[AXIS_Y]}, rays};
    return true;
}

static bool extend_around(Front *front, Beam beam, Rays stopped)
{
    if (stopped.first > stopped.last)
        return extend(front, beam.tile, beam.rays);
    bool left = extend(front, beam.tile, (Rays){beam.rays.first, stopped.first - 1});
    bool right = extend(front, beam.tile, (Rays){stopped.last + 1, beam.rays.last});
    return left || right;
}

static inline void grow_box(TileBox *box, Point tile)
{
    box->low = (Point){min_int(box->low.x, tile.x), min_int(box->low.y, tile.y)};
    box->high = (Point){max_int(box->high.x, tile.x), max_int(box->high.y, tile.y)};
}

// Moves the beam one tile along the axis.
static inline void cross(Quadrant *quadrant, Front *front, Beam beam, int axis)
{
    Sim *sim = quadrant->sim;
    beam.tile[axis] += quadrant->sign[axis];
    Point tile = {beam.tile[AXIS_X], beam.tile[AXIS_Y]};
    if (beam.rays.first > beam.rays.last || !world_contains(sim->world, tile))
        return;

    Cell *cell = sim_cell(sim, tile);
    bool entered = false;
    if (cell->structure == STRUCTURE_OPEN)
        entered = extend(front, beam.tile, beam.rays);
    else if (cell->structure == STRUCTURE_DOOR)
        entered = extend_around(
            front, beam, meeting_slab(quadrant, beam, axis, sim->doors[cell->index].opening));
    else if (cell->structure == STRUCTURE_MOVING_WALL)
        entered = extend_around(front, beam, meeting_block(quadrant, beam));
    if (!entered)
        return;

    cell->seen_step = sim->world->step;
    grow_box(&quadrant->marked, tile);
}

// Not negative for a ray that leaves the beam's tile for the next column, and not the next row.
static inline Linear column_comes_first(const Quadrant *quadrant, Beam beam)
{
    int64_t gap[2];
    for (int axis = 0; axis < 2; axis++)
        gap[axis] =
            reach(quadrant, axis, (beam.tile[axis] + (quadrant->sign[axis] > 0)) * TILE_UNITS);
    return combine(gap[AXIS_Y], quadrant->run[AXIS_X], -gap[AXIS_X], quadrant->run[AXIS_Y], -1);
}

// Takes one of the beam's rays across open tiles, and returns it in the last of them.
static Beam walk_open_tiles(Quadrant *quadrant, Beam beam, int ray)
{
    const World *world = quadrant->sim->world;
    const int width = world->width;
    const int height = world->height;
    const uint32_t step = world->step;
    const Point sign = {quadrant->sign[AXIS_X], quadrant->sign[AXIS_Y]};
    const int64_t per_column = -TILE_UNITS * value_for(quadrant->run[AXIS_Y], ray);
    const int64_t per_row = TILE_UNITS * value_for(quadrant->run[AXIS_X], ray);
    Cell *cells = quadrant->sim->cells;
    int64_t lead = value_for(column_comes_first(quadrant, beam), ray);
    Point tile = {beam.tile[AXIS_X], beam.tile[AXIS_Y]};
    for (;;) {
        int64_t by_row = lead >> 63; // all bits or none: a branch here could not be predicted
        Point next = {tile.x + (sign.x & ~(int)by_row), tile.y + (sign.y & (int)by_row)};
        if ((unsigned)next.x >= (unsigned)width || (unsigned)next.y >= (unsigned)height ||
            cells[next.y * width + next.x].structure != STRUCTURE_OPEN)
            break;
        cells[next.y * width + next.x].seen_step = step;
        lead += per_column + ((per_row - per_column) & by_row);
        tile = next;
    }
    grow_box(&quadrant->marked, tile);
    return (Beam){{tile.x, tile.y}, {ray, ray}};
}

// Splits a beam at the far corner of its tile.
static inline void leave_tile(Quadrant *quadrant, Front *next, Beam beam)
{
    Beam by_column = beam;
    Beam by_row = beam;
    by_column.rays = where(beam.rays, column_comes_first(quadrant, beam));
    if (by_column.rays.first == beam.rays.first) {
        by_row.rays.first = by_column.rays.last + 1;
        cross(quadrant, next, by_column, AXIS_X);
        cross(quadrant, next, by_row, AXIS_Y);
    } else {
        by_row.rays.last = by_column.rays.first - 1;
        cross(quadrant, next, by_row, AXIS_Y);
        cross(quadrant, next, by_column, AXIS_X);
    }
}

static void walk_rays(Quadrant *quadrant, Beam beam)
{
    Front alone;
    for (int ray = beam.rays.first; ray <= beam.rays.last; ray++) {
        alone.beams[0] = beam;
        do {
            Beam stopped = walk_open_tiles(quadrant, alone.beams[0], ray);
            alone.count = 0;
            cross(quadrant, &alone, stopped,
                  value_for(column_comes_first(quadrant, stopped), ray) >= 0 ? AXIS_X : AXIS_Y);
        } while (alone.count > 0);
    }
}

// Follows them to their ends, and takes them out of the front.
static void walk_thin_beams(Quadrant *quadrant, Front *front)
{
    int kept = 0;
    for (int i = 0; i < front->count; i++) {
        Beam beam = front->beams[i];
        if (beam.rays.last - beam.rays.first < FEW_RAYS)
            walk_rays(quadrant, beam);
        else
            front->beams[kept++] = beam;
    }
    front->count = kept;
}

static void sweep(Quadrant *quadrant, Point start, Rays rays)
{
    Front fronts[2];
    Front *front = &fronts[0];
    Front *next = &fronts[1];
    Beam beam = {{start.x, start.y}, rays};
    bool in_moving_wall =
        world_cell(quadrant->sim->world, start)->structure == STRUCTURE_MOVING_WALL;
    front->count = 0;
    extend_around(front, beam, in_moving_wall ? meeting_block(quadrant, beam) : (Rays){1, 0});

    for (int tiles = 0; front->count > 0; tiles++) {
        if (tiles >= FAR_TILES)
            walk_thin_beams(quadrant, front);
        next->count = 0;
        for (int i = 0; i < front->count; i++)
            leave_tile(quadrant, next, front->beams[i]);
        Front *done = front;
        front = next;
        next = done;
    }
}

TileBox sight_mark_tiles(Sim *sim, Point eye, int32_t sine, int32_t cosine)
{
    Point home = tile_of(sim->player->position);
    sim_cell(sim, home)->seen_step = sim->world->step;

    const Linear directions[2] = {
        {(int64_t)RAY_FORWARD * cosine - (int64_t)(RAY_COUNT - 1) * sine, 2 * sine},
        {(int64_t)-RAY_FORWARD * sine - (int64_t)(RAY_COUNT - 1) * cosine, 2 * cosine},
    };
    Quadrant quadrant = {.sim = sim, .eye = {eye.x, eye.y}, .marked = {home, home}};
    for (int signs = 0; signs < 4; signs++) {
        Rays rays = {0, RAY_COUNT - 1};
        for (int axis = 0; axis < 2; axis++) {
            int negative = signs >> axis & 1;
            quadrant.sign[axis] = negative ? -1 : 1;
            quadrant.run[axis] =
                combine(quadrant.sign[axis], directions[axis], 0, directions[axis], 0);
            rays =
                where(rays, (Linear){quadrant.run[axis].base - negative, quadrant.run[axis].slope});
        }
        if (rays.first <= rays.last)
            sweep(&quadrant, tile_of(eye), rays);
    }
    return quadrant.marked;
}
