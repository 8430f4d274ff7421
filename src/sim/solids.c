#include "sim/solids.h"

static Box inset(Box box, Layer layer, Point by)
{
    return (Box){layer, point_add(box.low, by), point_subtract(box.high, by), box.material};
}

// Across the middle of the tile, less what has slid away to the south or east.
static Box slab(Box tile, Layer layer, Axis axis, int32_t opening)
{
    const int32_t margin = HALF_TILE - DOOR_THICKNESS / 2;
    bool east_west = axis == AXIS_EAST_WEST;
    Box box = inset(tile, layer, east_west ? (Point){margin, 0} : (Point){0, margin});
    box.low = point_add(box.low, east_west ? (Point){0, opening} : (Point){opening, 0});
    return box;
}

static Box part_of_moving_wall(const World *world, Box tile)
{
    const Pushwall *wall = &world->pushwall;
    Point step = direction_steps[wall->direction];
    int32_t shift = pushwall_shift(wall);
    Point low = {wall->rear.x * TILE_UNITS + step.x * shift,
                 wall->rear.y * TILE_UNITS + step.y * shift};
    Box box = {LAYER_WALLS,
               {max_int(low.x, tile.low.x), max_int(low.y, tile.low.y)},
               {min_int(low.x + TILE_UNITS, tile.high.x), min_int(low.y + TILE_UNITS, tile.high.y)},
               tile.material};
    return box.low.x < box.high.x && box.low.y < box.high.y ? box : (Box){0};
}

static Box standing_on_floor(const TileMaterial *made_of, const ItemDef *cover, Box tile)
{
    if (made_of->grate)
        return slab(tile, LAYER_GRATES, made_of->axis, 0);
    if (!cover)
        return (Box){0};
    int32_t margin = HALF_TILE - cover->cover / 2;
    tile.material = cover->material;
    return inset(tile, item_is_fragile(cover) ? LAYER_EXPLOSIVES : LAYER_COVER,
                 (Point){margin, margin});
}

static Box whole_tile(const World *world, Point tile)
{
    Point low = {tile.x * TILE_UNITS, tile.y * TILE_UNITS};
    return (Box){LAYER_WALLS,
                 low,
                 {low.x + TILE_UNITS, low.y + TILE_UNITS},
                 world_material(world, tile)->material};
}

Box solid_in_tile(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    const TileMaterial *made_of = world_material(world, tile);
    Box whole = whole_tile(world, tile);
    if (cell->structure == STRUCTURE_OPEN)
        return standing_on_floor(made_of, world_cover(world, tile), whole);
    if (cell->structure == STRUCTURE_MOVING_WALL)
        return part_of_moving_wall(world, whole);
    if (cell->structure != STRUCTURE_DOOR)
        return whole;
    const Door *door = &world_doors(world)[cell->index];
    return door->opening == DOOR_FULLY_OPEN ? (Box){0}
                                            : slab(whole, LAYER_DOORS, door->axis, door->opening);
}

static int32_t units_of(int height)
{
    return height == HEIGHT_OPEN_SKY ? INT32_MAX : height * TILE_UNITS / STOREY;
}

// The top of the wall that fills a tile from the floor up, or 0. One that slid there is a storey.
static int32_t wall_top(const World *world, Point tile)
{
    const TileMaterial *made_of = world_material(world, tile);
    Structure structure = world_cell(world, tile)->structure;
    if (structure == STRUCTURE_OPEN || structure == STRUCTURE_DOOR ||
        structure == STRUCTURE_MOVING_WALL)
        return made_of->low_wall ? units_of(made_of->top) : 0;
    return units_of(made_of->top ? made_of->top : STOREY);
}

Box solid_at_height(const World *world, Point tile, int32_t height)
{
    const TileMaterial *made_of = world_material(world, tile);
    if (!made_of->ceiling)
        return solid_in_tile(world, tile);
    int32_t top = wall_top(world, tile);
    if (height <= top || height >= units_of(made_of->ceiling) ||
        (height >= TILE_UNITS && height <= units_of(made_of->top)))
        return whole_tile(world, tile);
    return top > 0 || height >= TILE_UNITS ? (Box){0} : solid_in_tile(world, tile);
}

Headroom headroom_at(const World *world, Point tile, int32_t height)
{
    const TileMaterial *made_of = world_material(world, tile);
    if (!made_of->ceiling)
        return (Headroom){0, made_of->sky ? INT32_MAX : TILE_UNITS};
    Headroom room = {wall_top(world, tile), units_of(made_of->ceiling)};
    bool has_lintel = made_of->top > STOREY;
    if (height <= room.floor) // a wall has slid over it
        room.floor = 0;
    if (has_lintel && height > units_of(made_of->top))
        room.floor = units_of(made_of->top);
    else if (has_lintel)
        room.ceiling = TILE_UNITS;
    return room;
}

Layer actor_layer(const Content *content, const Actor *actor)
{
    if (actor->shootable)
        return LAYER_ENEMIES;
    if (actor_def(content, actor->kind)->behaviour == BEHAVIOUR_DRIFTER)
        return LAYER_DRIFTERS;
    return actor->sequence == SEQUENCE_FLIGHT && !actor->removed ? LAYER_MISSILES : LAYER_NONE;
}

int32_t actor_radius(const Content *content, const Actor *actor)
{
    const ActorDef *def = actor_def(content, actor->kind);
    return actor_is_missile(def) ? INCOMING_RADIUS : def->radius;
}
