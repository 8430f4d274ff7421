#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "sim/script.h"

void world_free(World *world)
{
    if (world)
        content_release(world->content);
    free(world);
}

size_t world_size(const World *world)
{
    return world->actors.offset + (size_t)world->actors.count * sizeof(Actor);
}

World *world_clone(const World *world)
{
    World *clone = malloc(world_block_size(world));
    if (!clone)
        return NULL;
    clone->content = content_hold(world->content);
    world_copy(clone, world);
    size_t offset = open_ground_offset(world);
    memcpy((uint8_t *)clone + offset, (const uint8_t *)world + offset,
           world_scratch_offset(world) - offset);
    return clone;
}

void world_copy(World *to, const World *from)
{
    const Content *own = to->content;
    memcpy(to, from, world_size(from));
    to->content = own;
}

bool world_place_player(World *world, Point position, int32_t angle, Error *error)
{
    Point tile = tile_of(position);
    const Cell *cell = world_cell(world, tile);
    if (!world_contains(world, tile))
        return error_set(error, "it is outside the level's %d x %d tiles", world->width,
                         world->height);
    if (cell->structure != STRUCTURE_OPEN && cell->structure != STRUCTURE_DOOR)
        return error_set(error, "tile %d,%d is a wall", tile.x, tile.y);

    Sim sim = sim_open(world, NULL);
    world->player.position = position;
    world->player.angle = wrap_int(angle, FULL_TURN);
    world->player.area = cell->area;
    areas_reconnect(&sim);
    return true;
}

// The connected areas stay those of the level's own start, as in 1992.
void world_arrive(World *world, const Player *before)
{
    Player *player = &world->player;
    TileBox box = tiles_within(before->position, PLAYER_RADIUS);
    for (Point tile = box.low; tile.y <= box.high.y; tile.y++)
        for (tile.x = box.low.x; tile.x <= box.high.x; tile.x++)
            if (occupant_is_barrier(world_cell(world, tile)->occupant))
                return;
    player->position = before->position;
    player->angle = before->angle;
    player->area = world_cell(world, tile_of(before->position))->area;
    player->inventory.keys = before->inventory.keys;
    inventory_fit(world->content, &player->inventory);
}

void world_step(World *world, Command command, Events *events)
{
    if (events)
        events->count = 0;
    if (world->outcome != OUTCOME_NONE)
        return;
    Sim sim = sim_open(world, events);
    world->step++;
    BulletTime *time = &world->bullet_time;
    bullet_time_follow_button(&sim, command.buttons & BUTTON_SLOW);
    bool moves = bullet_time_lets_world_move(&sim);
    sim.noise = time->noise;
    if (moves) {
        doors_step(&sim);
        pushwall_step(&sim);
    }
    player_step(&sim, command);
    if (moves) {
        projectiles_step(&sim);
        actors_step(&sim);
    }
    if (world_is_scripted(world))
        script_step(&sim, moves);
    time->noise = sim.noise && !moves;
    projectiles_drop_spent(&sim);
    actors_drop_removed(&sim);
    sight_pass(&sim);
    face_count_idle_time(&sim);
    world->clock_tics += world->step_tics;
}
