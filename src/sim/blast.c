// Blasts, and what they do: to bodies, explosives, cracked walls and what is in the air.
// Walls and the shut part of a door stop them.
#include "sim/script.h"
#include "sim/solids.h"

enum {
    PLAYER_SHARE = 40, // percent
    SHOVE = 240000,    // at the centre, in units a tic for a mass of 1
    MOST_CRACKED = 25, // the tiles within reach
};

// What is left of `full` at a body, which is measured to its near side.
static int share_at(const World *world, Point centre, Point position, int32_t radius, int full)
{
    if (point_distance(centre, position) > BLAST_RADIUS + radius)
        return 0;
    int32_t distance = max_int(point_length(point_subtract(position, centre)) - radius, 0);
    if (distance >= BLAST_RADIUS || !ray_is_clear(world, centre, position, LAYERS_OPAQUE))
        return 0;
    return (int)((int64_t)full * (BLAST_RADIUS - distance) / BLAST_RADIUS);
}

static bool catches_explosive(const World *world, Point centre, Point tile)
{
    return share_at(world, centre, centre_of(tile), 0, TILE_UNITS) > 0;
}

void explosive_ignite(Sim *sim, Point tile)
{
    const ItemDef *cover = world_cover(sim->world, tile);
    if (cover->breaks)
        sim_emit(sim, EVENT_ITEM_BREAKS, centre_of(tile), sim_material(sim, tile)->cover, 0);
    else if (!projectile_create(sim, cover->explodes, centre_of(tile), (Point){0, 0}, false))
        return;
    bool still_blocked = false;
    for (Item *item = sim->items, *end = item + sim->world->items.count; item < end; item++) {
        if (item->present && point_equals((Point){item->x, item->y}, tile)) {
            const ItemDef *def = item_def(sim->content, item->kind);
            item->present = !item_is_fragile(def);
            still_blocked |= item->present && def->blocks;
            if (!item->present && item->thing)
                script_note_item_gone(sim, item, false);
            if (def->drops != NO_KIND)
                item_drop(sim, def->drops, tile);
        }
    }
    sim_material(sim, tile)->covered = false;
    if (!still_blocked && sim_cell(sim, tile)->occupant == OCCUPANT_SOLID)
        sim_cell(sim, tile)->occupant = OCCUPANT_NONE;
}

static void hurt_bodies(Sim *sim, Point centre, int full, uint32_t by)
{
    for (Actor *actor = sim->actors, *end = actor + sim->world->actors.count; actor < end;
         actor++) {
        unsigned layer = actor_layer(sim->content, actor) & (LAYER_ENEMIES | LAYER_MISSILES);
        int damage = layer ? share_at(sim->world, centre, actor->position,
                                      actor_radius(sim->content, actor), full)
                           : 0;
        if (damage > 0 && layer == LAYER_ENEMIES)
            enemy_take_hit(sim, actor, damage, (Blow){BLOW_BLAST, centre, by});
        else if (damage > 0)
            actor_remove(sim, actor);
    }
    player_hurt(sim,
                share_at(sim->world, centre, sim->player->position, PLAYER_RADIUS, full) *
                    PLAYER_SHARE / 100,
                centre);
}

static int32_t kick_given(const World *world, Point centre, const Projectile *projectile)
{
    return share_at(world, centre, projectile->position, 0, SHOVE) /
           projectile_def(world->content, projectile->kind)->mass;
}

// The enemy's are destroyed, and those with loft are thrown up and away.
static void toss_projectiles(Sim *sim, Point centre)
{
    for (Projectile *projectile = sim->projectiles,
                    *end = projectile + sim->world->projectiles.count;
         projectile < end; projectile++) {
        const ProjectileDef *def = projectile_def(sim->content, projectile->kind);
        int32_t kick = kick_given(sim->world, centre, projectile);
        projectile->spent |= kick > 0 && projectile->hostile && !def->unstoppable;
        if (kick > 0 && def->loft) {
            Point away = point_with_length(point_subtract(projectile->position, centre), kick);
            projectile->velocity = point_add(projectile->velocity, away);
            projectile->rise = kick / 2;
        }
    }
}

static bool is_cracked_and_exposed(const Sim *sim, Point centre, Point tile)
{
    const World *world = sim->world;
    if (world_cell(world, tile)->structure != STRUCTURE_CRACKED_WALL || tile.x == 0 ||
        tile.y == 0 || tile.x == world->width - 1 || tile.y == world->height - 1)
        return false;
    for (Direction face = EAST; face < NO_DIRECTION; face += 2) {
        Point step = direction_steps[face];
        Point before = point_add(centre_of(tile),
                                 (Point){step.x * (HALF_TILE + 16), step.y * (HALF_TILE + 16)});
        if (point_length(point_subtract(before, centre)) <= BLAST_CRACKS_WITHIN &&
            ray_is_clear(world, centre, before, LAYERS_OPAQUE))
            return true;
    }
    return false;
}

// The gap takes one neighbour's area, and joins the rest to it for good.
void wall_make_gap(Sim *sim, Point tile, int32_t spare_area)
{
    Cell *cell = sim_cell(sim, tile);
    bool had_area = cell->area != AREA_NONE;
    cell->structure = STRUCTURE_OPEN;
    cell->occupant = cell->occupant == OCCUPANT_SOLID ? OCCUPANT_NONE : cell->occupant;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        const Cell *neighbour = world_cell(sim->world, tile_toward(tile, side));
        if (neighbour->structure != STRUCTURE_OPEN)
            continue;
        cell->area = cell->area == AREA_NONE ? neighbour->area : cell->area;
        if (neighbour->area != cell->area)
            areas_link(sim, cell->area, neighbour->area, 1);
    }
    cell->area = cell->area == AREA_NONE ? spare_area : cell->area;
    if (!had_area)
        doors_link_to_gap(sim, tile);
}

void wall_break(Sim *sim, Point tile)
{
    wall_make_gap(sim, tile, sim->player->area);
    areas_reconnect(sim);
    sim_emit(sim, EVENT_WALL_BREAKS, centre_of(tile), 0, 0);
}

// Walls break only once all have been looked at, so one blast goes one wall deep.
static void wreck_tiles(Sim *sim, Point centre)
{
    Point cracked[MOST_CRACKED];
    int cracked_count = 0;
    TileBox box = tiles_within(centre, BLAST_RADIUS);
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int x = box.low.x; x <= box.high.x; x++) {
            Point tile = {x, y};
            if (solid_in_tile(sim->world, tile).layer == LAYER_EXPLOSIVES &&
                catches_explosive(sim->world, centre, tile))
                explosive_ignite(sim, tile);
            if (cracked_count < MOST_CRACKED && is_cracked_and_exposed(sim, centre, tile))
                cracked[cracked_count++] = tile;
        }
    }
    for (int i = 0; i < cracked_count; i++)
        wall_break(sim, cracked[i]);
}

// Blasts are level, so one on top of a wall bursts over the nearest side that is open.
static Point off_wall(const World *world, Point position, Box wall)
{
    const Point sides[] = {{wall.high.x, position.y},
                           {position.x, wall.low.y - 1},
                           {wall.low.x - 1, position.y},
                           {position.x, wall.high.y}};
    Point nearest = position;
    int32_t least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int32_t distance = point_distance(sides[i], position);
        if (distance < least && world_cell(world, tile_of(sides[i]))->structure == STRUCTURE_OPEN) {
            nearest = sides[i];
            least = distance;
        }
    }
    return nearest;
}

// A door that has shut on it would smother it, so it bursts on the nearer side.
static Point centre_of_blast(const World *world, const Projectile *source)
{
    Point position = source->position;
    Box box = solid_in_tile(world, tile_of(position));
    if (box.layer == LAYER_WALLS && source->height > 0 &&
        !solid_at_height(world, tile_of(position), source->height).layer)
        return off_wall(world, position, box);
    if (box.layer != LAYER_DOORS || !box_holds(box, position))
        return position;
    Point middle = centre_of(tile_of(position));
    if (world_doors(world)[world_cell(world, tile_of(position))->index].axis == AXIS_EAST_WEST)
        return (Point){position.x < middle.x ? box.low.x - 1 : box.high.x, position.y};
    return (Point){position.x, position.y < middle.y ? box.low.y - 1 : box.high.y};
}

bool blast_would_reach(const World *world, const Projectile *source, const RayHit *target)
{
    Point centre = centre_of_blast(world, source);
    if (target->layer == LAYER_EXPLOSIVES)
        return catches_explosive(world, centre, target->tile);
    if (target->layer == LAYER_PROJECTILES)
        return kick_given(world, centre, &world_projectiles(world)[target->index]) > 0;
    const Actor *actor = &world_actors(world)[target->index];
    return share_at(world, centre, actor->position, actor_radius(world->content, actor),
                    projectile_def(world->content, source->kind)->blast) > 0;
}

void blast(Sim *sim, const Projectile *source)
{
    Point centre = centre_of_blast(sim->world, source);
    sim->noise = true;
    sim_emit(sim, EVENT_BLAST, centre, source->kind, source->height);
    hurt_bodies(sim, centre, projectile_def(sim->content, source->kind)->blast,
                source->hostile ? source->sender : 0);
    toss_projectiles(sim, centre);
    wreck_tiles(sim, centre);
}
