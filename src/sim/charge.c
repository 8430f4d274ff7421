// A charge: a straight rush at any angle, off the grid that walkers keep to. It ends on the player,
// on an enemy that survives it, on anything solid, or when its sequence runs out.
#include "sim/script.h"

enum { HORNS = TILE_UNITS * 45 / 100 }; // how far ahead it meets things

void enemy_start_charge(Sim *sim, Actor *actor)
{
    actor->heading = fixed_bearing(actor->position, enemy_aim(sim->world, actor));
    enemy_announce_attack(sim, actor);
    enemy_put(sim, actor, actor->position);
    actor_start(sim->content, actor, SEQUENCE_CHARGE);
}

static void pull_up(Sim *sim, Actor *actor)
{
    bool tires = actor_has_sequence(actor_def(sim->content, actor->kind), SEQUENCE_TIRED);
    actor_start(sim->content, actor, tires ? SEQUENCE_TIRED : SEQUENCE_CHASE);
}

void item_crush(Sim *sim, Item *item)
{
    Point tile = {item->x, item->y};
    int remains = item_def(sim->content, item->kind)->crushes_to;
    sim_emit(sim, EVENT_ITEM_BREAKS, centre_of(tile), item->kind, 0);
    item->present = false;
    if (item->thing)
        script_note_item_gone(sim, item, false);
    item_lift(sim, item);
    if (remains != NO_KIND)
        item_drop(sim, remains, tile);
}

static bool crushes_item(Sim *sim, Point tile)
{
    for (Item *item = sim->items; item < sim->items + sim->world->items.count; item++) {
        if (item->present && point_equals((Point){item->x, item->y}, tile) &&
            item_def(sim->content, item->kind)->crushes_to != NO_KIND) {
            item_crush(sim, item);
            return true;
        }
    }
    return false;
}

// An enemy that waits for a door takes the door's place in its cell.
static bool is_solid(const Sim *sim, Point tile)
{
    const Cell *cell = world_cell(sim->world, tile);
    if (cell->structure == STRUCTURE_DOOR)
        return sim->doors[cell->index].state != DOOR_OPEN;
    return cell->structure != STRUCTURE_OPEN || occupant_is_barrier(cell->occupant);
}

// Returns whether it goes on through.
static bool run_into(Sim *sim, Actor *actor, Point tile)
{
    const World *world = sim->world;
    const ItemDef *cover = world_cover(world, tile);
    bool is_inside =
        tile.x > 0 && tile.y > 0 && tile.x < world->width - 1 && tile.y < world->height - 1;
    if (is_inside && world_cell(world, tile)->structure == STRUCTURE_CRACKED_WALL) {
        wall_break(sim, tile);
        return true;
    }
    int damage = actor_def(sim->content, actor->kind)->crash_damage;
    pull_up(sim, actor);
    enemy_daze(sim, actor);
    sim->noise = true;
    if (cover && item_is_fragile(cover))
        explosive_ignite(sim, tile);
    else if (crushes_item(sim, tile) && damage)
        enemy_take_hit(sim, actor, damage, (Blow){BLOW_OWN, centre_of(tile), actor->id});
    return false;
}

static bool clears(Sim *sim, Actor *actor, Point tile)
{
    if (point_equals(tile, actor->goal))
        return true;
    if (is_solid(sim, tile))
        return run_into(sim, actor, tile);
    Actor *other = actor_in_cell(sim, tile);
    if (!other || !other->shootable || other == actor)
        return true;
    enemy_hurt_target(sim, actor, other, BLOW_TRAMPLE);
    if (other->shootable)
        pull_up(sim, actor);
    return !other->shootable;
}

static bool rush(Sim *sim, Actor *actor, int32_t units)
{
    Point next = point_add(actor->position, point_toward(actor->heading, units));
    Point ahead = tile_of(point_add(next, point_toward(actor->heading, HORNS)));
    Point from = actor->goal;
    // Between two tiles that meet at a corner there is no way through.
    bool is_pinched =
        is_solid(sim, (Point){ahead.x, from.y}) && is_solid(sim, (Point){from.x, ahead.y});
    if (!clears(sim, actor, is_pinched ? (Point){ahead.x, from.y} : ahead) ||
        !clears(sim, actor, tile_of(next)))
        return false;
    if (point_distance(next, sim->player->position) <= TILE_UNITS &&
        ray_is_clear(sim->world, actor->position, sim->player->position, LAYERS_OPAQUE)) {
        if (angle_off(actor->heading, actor->position, sim->player->position) < QUARTER_TURN)
            enemy_hurt_target(sim, actor, NULL, BLOW_TRAMPLE);
        pull_up(sim, actor);
        return false;
    }
    enemy_put(sim, actor, next);
    return true;
}

void enemy_charge(Sim *sim, Actor *actor)
{
    int32_t speed = actor_def(sim->content, actor->kind)->charge_speed;
    for (int tic = 0; tic < sim->tics && rush(sim, actor, speed); tic++)
        continue;
}
