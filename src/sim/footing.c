#include "sim/footing.h"

#include "sim/sim.h"

// What stands in the tile and does not walk away, or NULL.
static const char *fixture_in(const World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure == STRUCTURE_DOOR)
        return world_doors(world)[cell->index].state == DOOR_OPEN ? NULL : "shut door";
    if (cell->structure != STRUCTURE_OPEN)
        return "wall";
    if (world_material(world, tile)->grate)
        return "grate";
    if (world_material(world, tile)->low_wall)
        return "low wall";
    for (const Item *item = world_items(world), *end = item + world->items.count; item < end;
         item++)
        if (item->present && item_def(world->content, item->kind)->blocks &&
            point_equals((Point){item->x, item->y}, tile))
            return content_name(world->content, DEF_ITEM, item->kind);
    return NULL;
}

static const char *enemy_in(const World *world, Point tile)
{
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++)
        if (actor->shootable && point_equals(tile_of(actor->position), tile))
            return content_name(world->content, DEF_ENEMY, actor->kind);
    return NULL;
}

bool footing_check(const World *world, Point position, Error *error)
{
    Point tile = tile_of(position);
    if (!world_contains(world, tile))
        return error_set(error, "it is outside the level's %d x %d tiles", world->width,
                         world->height);
    const char *fixture = fixture_in(world, tile);
    if (fixture && (world_cell(world, tile)->structure != STRUCTURE_OPEN ||
                    world_material(world, tile)->grate || world_material(world, tile)->low_wall))
        return error_set(error, "tile %d,%d is a %s", tile.x, tile.y, fixture);
    const char *thing = fixture ? fixture : enemy_in(world, tile);
    return !thing || error_set(error, "tile %d,%d is taken by the %s", tile.x, tile.y, thing);
}

static bool body_is_clear(const World *world, Point position)
{
    TileBox box = tiles_within(position, PLAYER_RADIUS);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            if (occupant_is_barrier(world_cell(world, (Point){x, y})->occupant))
                return false;
    return true;
}

Point footing_clear_of_walls(const World *world, Point position)
{
    const int32_t slack = HALF_TILE - PLAYER_RADIUS;
    Point middle = centre_of(tile_of(position));
    Point inside = {clamp_int(position.x, middle.x - slack, middle.x + slack - 1),
                    clamp_int(position.y, middle.y - slack, middle.y + slack - 1)};
    Point moved[2] = {{inside.x, position.y}, {position.x, inside.y}};
    bool y_is_less = point_distance(moved[1], position) < point_distance(moved[0], position);
    const Point tries[] = {position, moved[y_is_less], moved[!y_is_less]};
    for (int i = 0; i < COUNT_OF(tries); i++)
        if (body_is_clear(world, tries[i]))
            return tries[i];
    return inside;
}
