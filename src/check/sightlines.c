#include "check/sightlines.h"

#include "check/script/progress.h"

#include <stdlib.h>

enum { SIGHT_PIERCING = 0x10, SIGHT_STOPPED = 0x80 };

static bool is_floor_plan_wall(const Level *level, Point at)
{
    return !level_contains(level, at) || tile_is_opaque(level_tile(level, at));
}

// Whether nothing gets round the ends of a door or grate: each is in a plain wall, or goes on in
// a row of grates with floor on both sides.
static bool is_framed(const Terrain *terrain, int index, const Tile *gate)
{
    const Level *level = terrain->level;
    Direction end = gate->axis == AXIS_EAST_WEST ? NORTH : EAST;
    for (int i = 0; i < 2; i++, end = direction_opposite(end)) {
        int flank = terrain_toward(terrain, index, end);
        if (terrain_is_plain_wall(terrain, flank))
            continue;
        Point at = terrain_point(terrain, flank);
        Point across = point_transposed(direction_steps[end]);
        const Tile *next = level_tile(level, at);
        if (gate->kind != TILE_GRATE || next->kind != TILE_GRATE || next->axis != gate->axis ||
            is_floor_plan_wall(level, point_add(at, across)) ||
            is_floor_plan_wall(level, point_subtract(at, across)))
            return false;
    }
    return true;
}

// A wall that has been pushed stops nothing, as the shot could have come before or while it slid.
bool sightlines_are_stopped(const Terrain *terrain, const Walk *walk, int index, const Tile *tile)
{
    const Ground *ground = &terrain->ground[index];
    uint8_t flags = walk->spots[index].flags;
    unsigned state = progress_at(terrain, walk, index);
    if (flags & SPOT_SEEN || state & (TILE_REMOVED | TILE_WAS_OPEN) ||
        (state & TILE_CONTROL) == DOOR_HELD_OPEN)
        return false;
    if (tile->kind == TILE_DOOR)
        return is_framed(terrain, index, tile);
    if (ground->cracked || ground->has_wall)
        return flags & (ground->cracked ? SPOT_INTACT : SPOT_MARKED);
    return tile_is_opaque(tile);
}

bool sightlines_end_at(const Terrain *terrain, const Walk *walk, Point at)
{
    return !level_contains(terrain->level, at) ||
           sightlines_are_stopped(terrain, walk, terrain_index(terrain, at),
                                  level_tile(terrain->level, at));
}

// A straight line crosses tiles side to side, and never turns back on either axis.
static void sweep_quadrant(Walker *walker, int quadrant)
{
    const Terrain *terrain = walker->terrain;
    uint8_t *lines = walker->sightlines;
    uint8_t bit = (uint8_t)(1 << quadrant);
    int across = quadrant & 1 ? -1 : 1;
    int down = quadrant & 2 ? -terrain->stride : terrain->stride;
    Point first = {across > 0 ? 0 : terrain->level->width - 1,
                   down > 0 ? 0 : terrain->level->height - 1};
    for (int y = 0, row = terrain_index(terrain, first); y < terrain->level->height;
         y++, row += down)
        for (int x = 0, tile = row; x < terrain->level->width; x++, tile += across)
            if (!(lines[tile] & SIGHT_STOPPED))
                lines[tile] |= (lines[tile - across] | lines[tile - down]) & bit;
}

// Whether there is air over a wall, door or grate. Blasts can toss a grenade to any height.
static bool can_be_flown_over(const Terrain *terrain, Point at)
{
    if (!terrain->heights || !level_contains(terrain->level, at))
        return false;
    TileHeights heights = terrain->heights[level_index(terrain->level, at)];
    return heights.top < heights.ceiling;
}

// A piercing bullet goes through doors, wood and the corners of stone, and glances off steel.
static bool lets_in(const Walker *walker, int tile, uint8_t bit)
{
    const Terrain *terrain = walker->terrain;
    if (!(walker->sightlines[tile] & SIGHT_STOPPED))
        return true;
    Point at = terrain_point(terrain, tile);
    if (bit == SIGHT_FLIGHT)
        return can_be_flown_over(terrain, at);
    if (bit != SIGHT_PIERCING || !level_contains(terrain->level, at))
        return false;
    const Tile *wall = level_tile(terrain->level, at);
    return wall->kind == TILE_DOOR || wall->material == MATERIAL_WOOD;
}

static bool stops_flight(const Terrain *terrain, int tile)
{
    if (!terrain->ground[tile].solid || terrain->ground[tile].is_floor)
        return false;
    const Tile *gate = level_tile(terrain->level, terrain_point(terrain, tile));
    return gate->kind == TILE_GRATE && is_framed(terrain, tile, gate) &&
           !can_be_flown_over(terrain, terrain_point(terrain, tile));
}

static void spread(Walker *walker, const Walk *walk, uint8_t bit)
{
    const Terrain *terrain = walker->terrain;
    int count = 0;
    for (int i = 0; i < terrain->size; i++) {
        if (walk->spots[i].flags & SPOT_SEEN) {
            walker->sightlines[i] |= bit;
            walker->queue[count++] = i;
        }
    }
    for (int head = 0; head < count; head++) {
        if (bit == SIGHT_FLIGHT && stops_flight(terrain, walker->queue[head]))
            continue;
        for (Direction way = EAST; way < NO_DIRECTION; way += bit == SIGHT_PIERCING ? 1 : 2) {
            int next = terrain_toward(terrain, walker->queue[head], way);
            if (!(walker->sightlines[next] & bit) && lets_in(walker, next, bit)) {
                walker->sightlines[next] |= bit;
                walker->queue[count++] = next;
            }
        }
    }
    walker->work += count;
}

static bool has_piercing_gun(const Content *content, const Loadout *loadout)
{
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;)
        if (weapon_def(content, weapon)->firing == FIRING_BULLET)
            return true;
    return false;
}

void sightlines_survey(Walker *walker, const Walk *walk)
{
    const Terrain *terrain = walker->terrain;
    for (Point at = {0, -1}; at.y <= terrain->level->height; at.y++) {
        for (at.x = -1; at.x <= terrain->level->width; at.x++) {
            int tile = terrain_index(terrain, at);
            walker->sightlines[tile] = walk->spots[tile].flags & SPOT_SEEN    ? SIGHT_PIERCING - 1
                                       : sightlines_end_at(terrain, walk, at) ? SIGHT_STOPPED
                                                                              : 0;
        }
    }
    for (int quadrant = 0; quadrant < 4; quadrant++)
        sweep_quadrant(walker, quadrant);
    if (has_piercing_gun(terrain->content, &walk->loadout))
        spread(walker, walk, SIGHT_PIERCING);
    if (loadout_delivers(terrain->content, &walk->loadout, DELIVERY_BLAST) ||
        loadout_delivers(terrain->content, &walk->loadout, DELIVERY_IMPACT))
        spread(walker, walk, SIGHT_FLIGHT);
    walker->work += terrain->size;
}

static Point step_toward(Point from, Point to)
{
    return (Point){clamp_int(to.x - from.x, -1, 1), clamp_int(to.y - from.y, -1, 1)};
}

bool sightlines_might_join(const Terrain *terrain, const Walk *walk, Point from, Point to)
{
    if (sightlines_end_at(terrain, walk, from))
        return false;
    Point step = step_toward(from, to);
    return point_equals(from, to) ||
           (step.x && sightlines_might_join(terrain, walk, (Point){from.x + step.x, from.y}, to)) ||
           (step.y && sightlines_might_join(terrain, walk, (Point){from.x, from.y + step.y}, to));
}

bool sightlines_join_middles(const Terrain *terrain, const Walk *walk, Point from, Point to)
{
    Point span = {abs(to.x - from.x), abs(to.y - from.y)};
    Point step = step_toward(from, to);
    for (Point done = {0, 0}; !point_equals(done, span);) {
        if ((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x)
            done.x++;
        else
            done.y++;
        Point at = {from.x + done.x * step.x, from.y + done.y * step.y};
        if (!point_equals(done, span) && sightlines_end_at(terrain, walk, at))
            return false;
    }
    return true;
}
