// Secret walls, which slide two tiles when pushed, or one if something is in the way.
#include "sim/sim.h"

enum { TICS_PER_TILE = 128, NOTCH = 1024 };

static bool is_in_the_way(const Sim *sim, Point tile)
{
    const Cell *cell = world_cell(sim->world, tile);
    const Actor *actor = actor_in_cell(sim, tile);
    if (!sim_mends(sim, MEND_SWEEP_CORPSES))
        return cell->occupant != OCCUPANT_NONE;
    return cell->structure == STRUCTURE_DOOR ||
           (actor ? actor->sequence != SEQUENCE_DEATH : cell->occupant != OCCUPANT_NONE);
}

// What the dead dropped is swept aside, so that no key is ever walled in.
static void sweep_drops(Sim *sim, Point from, Point to)
{
    for (int i = 0; i < sim->world->items.count; i++) {
        Item *item = &sim->items[i];
        if (item->present && item->dropped && item->x == from.x && item->y == from.y) {
            item->x = (int16_t)to.x;
            item->y = (int16_t)to.y;
        }
    }
}

static void enter(Sim *sim, Point rear)
{
    Pushwall *wall = &sim->world->pushwall;
    Cell *front = sim_cell(sim, tile_toward(rear, wall->direction));
    wall->rear = rear;
    sim_cell(sim, rear)->structure = STRUCTURE_MOVING_WALL;
    front->structure = STRUCTURE_MOVING_WALL;
    front->occupant = OCCUPANT_SOLID;
    sim_material(sim, tile_toward(rear, wall->direction))->material =
        sim_material(sim, rear)->material;
}

void pushwall_push(Sim *sim, Point tile, Direction direction, bool fresh)
{
    Pushwall *wall = &sim->world->pushwall;
    Cell *cell = sim_cell(sim, tile);
    if (wall->progress || cell->structure == STRUCTURE_OPEN)
        return;
    if (is_in_the_way(sim, tile_toward(tile, direction))) {
        if (fresh)
            sim_emit(sim, EVENT_PUSHWALL_BLOCKED, centre_of(tile), 0, 0);
        return;
    }
    *wall = (Pushwall){.progress = 1,
                       .direction = direction,
                       .structure = cell->structure,
                       .texture = cell->index};
    sim->world->found.secrets++;
    cell->marker = MARKER_NONE;
    cell->area = sim_cell(sim, tile_of(sim->player->position))->area;
    enter(sim, tile);
    sim_emit(sim, EVENT_PUSHWALL_MOVES, centre_of(tile), 0, 0);
}

void pushwall_step(Sim *sim)
{
    Pushwall *wall = &sim->world->pushwall;
    if (!wall->progress)
        return;
    int tiles_before = wall->progress / TICS_PER_TILE;
    wall->progress += sim->tics;
    int tiles = wall->progress / TICS_PER_TILE;
    if (tiles == tiles_before)
        return;

    Cell *rear = sim_cell(sim, wall->rear);
    rear->structure = STRUCTURE_OPEN;
    rear->occupant = OCCUPANT_NONE;
    if (!sim->world->script.teleport_step || rear->area == AREA_NONE) // else they may be far away
        rear->area = sim->player->area;

    Point front = tile_toward(wall->rear, wall->direction);
    Point beyond = tile_toward(front, wall->direction);
    if (tiles < PUSHWALL_MOST_TILES && !is_in_the_way(sim, beyond) &&
        !box_contains(tiles_within(sim->player->position, PLAYER_RADIUS), beyond)) {
        enter(sim, front);
        return;
    }
    sim_cell(sim, front)->structure = wall->structure;
    sim_cell(sim, front)->index = wall->texture;
    if (sim_mends(sim, MEND_SWEEP_CORPSES))
        sweep_drops(sim, front, wall->rear);
    *wall = (Pushwall){0};
}

// The player may follow the wall into the part of the rear tile that it has left.
bool pushwall_lets_player_stand(const Sim *sim, Point tile, Point position)
{
    const Pushwall *wall = &sim->world->pushwall;
    if (!wall->progress || !point_equals(tile, wall->rear))
        return false;
    Point step = direction_steps[wall->direction];
    int32_t inside = step.x ? position.x - tile.x * TILE_UNITS : position.y - tile.y * TILE_UNITS;
    if (step.x + step.y > 0)
        return inside + PLAYER_RADIUS < pushwall_shift(wall);
    return inside - PLAYER_RADIUS > TILE_UNITS - NOTCH - pushwall_shift(wall);
}
