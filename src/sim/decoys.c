// An enemy that hides among items that look like it. It changes places with one, so the same tiles
// stay blocked until it dies, and then they all crumble.
#include "sim/script.h"

enum { DECOYS_WITHIN_TILES = 24 };

static bool is_decoy(const Sim *sim, const Actor *actor, const Item *item)
{
    Point tile = {item->x, item->y};
    return item->present && item->kind == actor_def(sim->content, actor->kind)->hides_among &&
           point_distance(tile, actor->goal) <= DECOYS_WITHIN_TILES;
}

// Only one that the player could shoot at, and is not pressed against.
static bool can_hide_in(const Sim *sim, const Actor *actor, const Item *item)
{
    Point tile = {item->x, item->y};
    return is_decoy(sim, actor, item) &&
           world_cell(sim->world, tile)->structure == STRUCTURE_OPEN &&
           point_distance(centre_of(tile), sim->player->position) > TILE_UNITS &&
           ray_is_clear(sim->world, sim->player->position, centre_of(tile),
                        LAYERS_OPAQUE | LAYER_GRATES);
}

static void count_obstacle(Sim *sim, const Item *item, int change)
{
    if (item->thing) {
        TileState *state = sim_tile_state(sim, (Point){item->x, item->y});
        state->obstacles = (uint16_t)max_int(state->obstacles + change, 0);
    }
}

static void change_places(Sim *sim, Actor *actor, Item *item)
{
    Point left = actor->goal;
    count_obstacle(sim, item, -1);
    item_lift(sim, item);
    enemy_put(sim, actor, centre_of((Point){item->x, item->y}));
    item->x = (int16_t)left.x;
    item->y = (int16_t)left.y;
    item_obstruct(sim, item);
    count_obstacle(sim, item, 1);
}

void enemy_hide(Sim *sim, Actor *actor)
{
    Item *end = sim->items + sim->world->items.count;
    int count = 0;
    for (const Item *item = sim->items; item < end; item++)
        count += can_hide_in(sim, actor, item);
    int chosen = count ? sim_draw(sim) % count : -1;
    for (Item *item = sim->items; item < end && chosen >= 0; item++)
        if (can_hide_in(sim, actor, item) && chosen-- == 0)
            change_places(sim, actor, item);
}

void decoys_crumble(Sim *sim, const Actor *actor)
{
    for (Item *item = sim->items; item < sim->items + sim->world->items.count; item++)
        if (is_decoy(sim, actor, item))
            item_crush(sim, item);
}
