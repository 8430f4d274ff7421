// Opening cracked walls: by shooting a keg that stands against one, or else with an explosive, and
// always from a safe distance.
#include "bot/internal.h"
#include "sim/flight.h"

enum {
    NEAREST_TILES = SAFE_FROM_BLAST / TILE_UNITS + 1,
    KEG_TILES = 8,       // from further, it is hard to hit
    BREAKABLE_TILES = 2, // so that no door shuts in between
    WALL_TILES = 12,
    BURST_WITHIN = BLAST_CRACKS_WITHIN - HALF_TILE, // of the aim, which leaves room for error
};

// One that is lobbed can fall short, or bounce back out of reach of the wall.
static bool would_burst_at(const World *world, const WeaponDef *def, Point stand, Point aim)
{
    Projectile shot = projectile_at_launch(world->content, def->projectile, stand,
                                           point_subtract(aim, stand), false);
    projectile_fly_to_burst(world, &shot);
    return length_between(shot.position, aim) < BURST_WITHIN &&
           length_between(shot.position, stand) >= SAFE_FROM_BLAST;
}

static bool is_good_stand(const World *world, const WeaponDef *def, Point stand, Point aim)
{
    return line_of_fire_is_clear(world, def, stand, aim) &&
           !keg_is_near(world, stand, SAFE_FROM_BLAST) &&
           (!weapon_is_launcher(def) || would_burst_at(world, def, stand, aim));
}

static void offer_stands(Choice *choice, int weapon, int farthest, Point subject, Point aim)
{
    const Bot *bot = choice->bot;
    const ItemDef *cover = world_cover(bot->world, subject);
    bool is_harmless = cover && cover->breaks;
    int nearest = is_harmless ? 1 : NEAREST_TILES;
    farthest = is_harmless ? min_int(farthest, BREAKABLE_TILES) : farthest;
    Point centre = tile_of(aim);
    for (int y = centre.y - farthest; y <= centre.y + farthest; y++)
        for (int x = centre.x - farthest; x <= centre.x + farthest; x++) {
            Point tile = {x, y}, stand = centre_of(tile);
            if (router_cost(&bot->router, tile) >= choice->cost)
                continue;
            int tiles = length_between(stand, aim) / TILE_UNITS;
            if (tiles >= nearest && tiles < farthest &&
                is_good_stand(bot->world, bot_weapon(bot, weapon), stand, aim))
                task_offer(choice, (Task){TASK_SHOOT, tile, subject, aim, weapon, false});
        }
}

static void offer_keg(Choice *choice, Point tile)
{
    const Bot *bot = choice->bot;
    for (int weapon = 0; weapon < bot_weapon_count(bot); weapon++)
        if (weapons_can_choose(bot, weapon) && weapon_is_hitscan(bot_weapon(bot, weapon)))
            offer_stands(choice, weapon, min_int(bot->ratings[weapon].farthest, KEG_TILES), tile,
                         centre_of(tile));
}

static void offer_face(Choice *choice, Point wall, Point face)
{
    const Bot *bot = choice->bot;
    for (int weapon = 0; weapon < bot_weapon_count(bot); weapon++)
        if (weapons_can_choose(bot, weapon) && bot_weapon_explodes(bot, weapon))
            offer_stands(choice, weapon, WALL_TILES, wall, face);
}

static void offer_wall(Choice *choice, Point wall)
{
    const World *world = choice->bot->world;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point before = tile_toward(wall, side);
        Point face = point_along(centre_of(wall), (int32_t)side * 45 * DEGREE, TILE_UNITS * 3 / 4);
        if (keg_is_near(world, centre_of(before), 0))
            offer_keg(choice, before);
        else if (router_cost(&choice->bot->router, before) != UNREACHABLE)
            offer_face(choice, wall, face);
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

static void find_fragile(Choice *choice, bool explosives_too)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->items.count; i++) {
        const Item *item = &world_items(world)[i];
        Point tile = {item->x, item->y};
        if (item->present && tile_has_keg(world, tile) &&
            (explosives_too || world_cover(world, tile)->breaks))
            offer_keg(choice, tile);
    }
}

void find_kegs(Choice *choice)
{
    find_fragile(choice, true);
}

void find_breakables(Choice *choice)
{
    find_fragile(choice, false);
}

void find_target(Choice *choice, Point tile)
{
    if (tile_has_keg(choice->bot->world, tile))
        offer_keg(choice, tile);
    else
        offer_wall(choice, tile);
}
