// Opening cracked walls: by shooting a keg that stands against one, or else with an explosive, and
// always from a safe distance.
#include "bot/mind.h"

typedef struct {
    Weapon weapon;
    int nearest, farthest; // in tiles
} Charge;

// Anything nearer than its whole roll, and a grenade bounces back out of reach of the wall.
static const Charge for_a_keg[] = {
    {WEAPON_PISTOL, 4, 8}, {WEAPON_RIFLE, 4, 8}, {WEAPON_SHOTGUN, 4, 6}};
static const Charge for_a_wall[] = {{WEAPON_ROCKET_LAUNCHER, 4, 9},
                                    {WEAPON_GRENADE_LAUNCHER, 8, 11}};

static void offer_stands(Choice *choice, Charge charge, Point subject, Point aim)
{
    const World *world = choice->bot->world;
    Point centre = tile_of(aim);
    if (!inventory_can_choose(&world->player.inventory, charge.weapon))
        return;
    for (int y = centre.y - charge.farthest; y <= centre.y + charge.farthest; y++)
        for (int x = centre.x - charge.farthest; x <= centre.x + charge.farthest; x++) {
            Point tile = {x, y}, stand = centre_of(tile);
            if (route_cost(&choice->bot->route, tile) >= choice->cost)
                continue;
            int tiles = length_between(stand, aim) / TILE_UNITS;
            if (tiles >= charge.nearest && tiles < charge.farthest &&
                line_of_fire_is_clear(world, charge.weapon, stand, aim) &&
                !keg_is_near(world, stand, SAFE_FROM_BLAST))
                errand_offer(choice,
                             (Errand){ERRAND_SHOOT, tile, subject, aim, charge.weapon, false});
        }
}

static void offer_keg(Choice *choice, Point tile)
{
    for (int i = 0; i < COUNT_OF(for_a_keg); i++)
        offer_stands(choice, for_a_keg[i], tile, centre_of(tile));
}

static void offer_wall(Choice *choice, Point wall)
{
    const World *world = choice->bot->world;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point before = tile_toward(wall, side);
        Point face = point_along(centre_of(wall), (int32_t)side * 45 * DEGREE, TILE_UNITS * 3 / 4);
        if (keg_is_near(world, centre_of(before), 0))
            offer_keg(choice, before);
        else if (route_cost(&choice->bot->route, before) != UNREACHABLE)
            for (int i = 0; i < COUNT_OF(for_a_wall); i++)
                offer_stands(choice, for_a_wall[i], wall, face);
    }
}

void find_cracked_walls(Choice *choice)
{
    const World *world = choice->bot->world;
    for (int y = 1; y < world->height - 1; y++)
        for (int x = 1; x < world->width - 1; x++)
            if (world_cell(world, (Point){x, y})->structure == STRUCTURE_CRACKED_WALL)
                offer_wall(choice, (Point){x, y});
}

void find_kegs(Choice *choice)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->items.count; i++) {
        const Item *item = &world_items(world)[i];
        if (item->present && item_defs[item->kind].explodes)
            offer_keg(choice, (Point){item->x, item->y});
    }
}
