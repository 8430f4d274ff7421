#include "check/puppet.h"

#include <stdlib.h>

enum { UNITS_PER_PACE = 150, PATIENCE_TICS = 800 };

void puppet_step(World *world, Command command)
{
    world_step(world, command, NULL);
}

void puppet_face(World *world, int32_t angle)
{
    puppet_step(world, (Command){.turn = angle - world->player.angle});
}

static void stride(World *world, int32_t angle, int pace)
{
    puppet_step(world, (Command){.turn = angle - world->player.angle, .forward = (int8_t)pace});
}

// The shortest strides come in every direction, so two of them add up to any small offset.
static void shuffle(World *world, Point offset)
{
    enum { REACH = UNITS_PER_PACE, SIDE = 2 * REACH + 1 };
    static int32_t angles[SIDE][SIDE]; // of the stride that goes there, plus a full turn
    for (int32_t angle = angles[REACH][SIDE - 2] ? FULL_TURN : 0; angle < FULL_TURN; angle++)
        angles[REACH - REACH * clamp_int(fixed_sin(angle), -65535, 65535) / 65536]
              [REACH + REACH * clamp_int(fixed_cos(angle), -65535, 65535) / 65536] =
                  angle + FULL_TURN;
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            Point rest = {offset.x - x, offset.y - y};
            if (angles[REACH + y][REACH + x] && abs(rest.x) <= REACH && abs(rest.y) <= REACH &&
                angles[REACH + rest.y][REACH + rest.x]) {
                stride(world, angles[REACH + y][REACH + x], 1);
                stride(world, angles[REACH + rest.y][REACH + rest.x], 1);
                return;
            }
        }
    }
}

bool puppet_walk(World *world, Point position)
{
    const Point *at = &world->player.position;
    uint32_t teleport_step = world->script.teleport_step;
    for (int32_t last = INT32_MAX; !world->outcome && !point_equals(*at, position) &&
                                   teleport_step == world->script.teleport_step;) {
        Point way = point_subtract(position, *at);
        int32_t length = point_length(way);
        if (length >= last)
            return false;
        last = length;
        if (length > UNITS_PER_PACE)
            stride(world, fixed_bearing(*at, position),
                   min_int(length / UNITS_PER_PACE, PACE_LIMIT));
        else
            shuffle(world, way);
    }
    return true;
}

void puppet_use(World *world, Point tile)
{
    puppet_face(world, fixed_bearing(centre_of(tile_of(world->player.position)), centre_of(tile)));
    puppet_step(world, (Command){.buttons = BUTTON_USE});
}

void puppet_open(World *world, Point tile)
{
    const Cell *cell = world_cell(world, tile);
    if (cell->structure != STRUCTURE_DOOR)
        return;
    const Door *door = &world_doors(world)[cell->index];
    if (door->state == DOOR_OPEN &&
        door->control == DOOR_FREE) // shut first, so that it then stays open for its whole time
        puppet_use(world, tile);
    if (door->state == DOOR_CLOSED || door->state == DOOR_CLOSING)
        puppet_use(world, tile);
    while (door->state == DOOR_OPENING && !world->outcome)
        puppet_step(world, (Command){0});
}

bool puppet_fire(World *world, int weapon, int32_t angle)
{
    unsigned key = 1U << (weapon_def(world->content, weapon)->slot - 1);
    puppet_face(world, angle);
    // A key steps through the weapons that share its slot.
    for (int i = content_count(world->content, DEF_WEAPON);
         i > 0 && world->player.inventory.weapon != weapon; i--) {
        puppet_step(world, (Command){.weapons = (uint8_t)key});
        puppet_step(world, (Command){0});
    }
    if (world->player.inventory.weapon != weapon)
        return false;
    puppet_step(world, (Command){.buttons = BUTTON_FIRE});
    while (world->player.stage != STAGE_AT_REST && !world->outcome && !world->won)
        puppet_step(world, (Command){0});
    return true;
}

static bool is_unsettled(const World *world)
{
    bool changes = false;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        changes |= actor->sequence == SEQUENCE_DEATH && actor->timer > 0 &&
                   actor_def(world->content, actor->kind)->becomes != NO_KIND;
    }
    return changes || world->projectiles.count || world->pushwall.progress;
}

void puppet_wait(World *world)
{
    for (int i = 0; i < PATIENCE_TICS && is_unsettled(world); i++)
        puppet_step(world, (Command){0});
}

void puppet_wait_for_doors(World *world)
{
    for (int door = 0, tics = 0; door < world->doors.count; door++)
        for (; tics < PATIENCE_TICS && world_doors(world)[door].state != DOOR_CLOSED &&
               world_doors(world)[door].control != DOOR_HELD_OPEN;
             tics++)
            puppet_step(world, (Command){0});
}

void puppet_wait_for_triggers(World *world)
{
    for (int i = 0; i < PATIENCE_TICS && world->script.waiting && !world->outcome; i++)
        puppet_step(world, (Command){0});
}
