// Aiming, and when to fire: once the shot would land, and never into a blast that would reach back.
#include <stdlib.h>

#include "bot/internal.h"
#include "sim/ray.h"

enum {
    STAB_UNITS = TILE_UNITS * 3 / 2,
    IN_THE_SIGHTS = 6 * DEGREE,   // for stabs and the formula's guns
    TRUE_WITHIN = TILE_UNITS / 5, // of the aim, for all else
    CLEARANCE = TILE_UNITS / 4,   // beside a projectile's flight
    KEG_KILLS_WITHIN = TILE_UNITS * 3 / 2,
    STEADY_PACE = 20,
    STRAY = 3 * DEGREE,

    STOPS_PROJECTILES = LAYERS_OPAQUE | LAYER_COVER | LAYER_EXPLOSIVES | LAYER_GRATES,
};

bool tile_has_keg(const World *world, Point tile)
{
    const ItemDef *cover = world_cover(world, tile);
    return cover && item_is_fragile(cover);
}

static bool find_keg(Point *out, const World *world, Point at, int32_t within)
{
    for (int y = tile_coordinate(at.y - within);
         y <= tile_coordinate(at.y + within) && world->ballistic; y++)
        for (int x = tile_coordinate(at.x - within); x <= tile_coordinate(at.x + within); x++) {
            *out = centre_of((Point){x, y});
            if (tile_has_keg(world, (Point){x, y}) && !world_cover(world, (Point){x, y})->breaks &&
                length_between(at, *out) <= within && sight_is_clear(world, at, *out))
                return true;
        }
    return false;
}

bool keg_is_near(const World *world, Point at, int32_t within)
{
    Point keg;
    return find_keg(&keg, world, at, within);
}

bool line_of_fire_is_clear(const World *world, const WeaponDef *def, Point from, Point to)
{
    if (!weapon_is_launcher(def))
        return ray_is_clear(world, from, to,
                            LAYERS_OPAQUE | (weapon_is_ballistic(def) ? LAYER_COVER : 0));
    int32_t across = fixed_bearing(from, to) + QUARTER_TURN;
    for (int side = -1; side <= 1; side++)
        if (!ray_is_clear(world, point_along(from, across, side * CLEARANCE), to,
                          STOPS_PROJECTILES))
            return false;
    return true;
}

// Whether firing now, with the aim a little off either way, could set something off too near.
static bool would_backfire(const Bot *bot, int weapon)
{
    const World *world = bot->world;
    Point ahead = point_along(bot_position(bot), world->player.angle, BLAST_RADIUS * 2 / 3);
    if (bot_weapon(bot, weapon)->firing != FIRING_STAB &&
        keg_is_near(world, ahead, BLAST_RADIUS / 2))
        return true;
    for (int side = -1; side <= 1 && bot_weapon_explodes(bot, weapon); side++) {
        Ray ray = ray_from_eye(&world->player, side * STRAY, STOPS_PROJECTILES | LAYER_ENEMIES);
        ray.range = SAFE_FROM_BLAST;
        ray.radius = CLEARANCE;
        if (ray_cast(world, &ray).layer != LAYER_NONE)
            return true;
    }
    return false;
}

static bool is_on_target(const Bot *bot, const WeaponDef *def, Point aim)
{
    Point here = bot_position(bot);
    int32_t angle = bot->world->player.angle;
    Offset offset = offset_along(point_subtract(aim, here), angle);
    if (weapon_is_ballistic(def) || tile_has_keg(bot->world, tile_of(aim)))
        return offset.ahead > 0 && abs(offset.right) < TRUE_WITHIN;
    return abs(turn_between(angle, heading_between(here, aim))) < IN_THE_SIGHTS &&
           (def->firing != FIRING_STAB || offset.ahead < STAB_UNITS);
}

void trigger_fire_at(Bot *bot, int weapon, Point aim, Intent *intent)
{
    bool in_hand = weapon == bot_inventory(bot)->weapon;
    intent->heading = heading_between(bot_position(bot), aim);
    intent->weapons = weapons_key_for(bot, weapon);
    intent->fires =
        in_hand && is_on_target(bot, bot_weapon(bot, weapon), aim) && !would_backfire(bot, weapon);
    if (!bot_weapon_explodes(bot, weapon))
        return;
    if (bot->world->player.stage == STAGE_AT_REST && !bot->memory.hiding &&
        !hazard_at(bot, bot_position(bot)))
        intent->moves = false;
    intent->fires &= !intent->moves && point_length(bot->memory.stride) < STEADY_PACE;
}

// It keeps still between the trigger and the shot, or it could slide behind a corner and fire at
// that.
void trigger_follow_through(const Bot *bot, Intent *intent)
{
    const Player *player = &bot->world->player;
    intent->keeps_still = bot_weapon_explodes(bot, player->inventory.weapon) &&
                          (player->stage == STAGE_RAISE || player->stage == STAGE_STRIKE);
}

void trigger_attack(Bot *bot, const Actor *target, Intent *intent)
{
    const World *world = bot->world;
    int weapon = weapons_choose(bot, target);
    Point here = bot_position(bot), keg;
    bool uses_keg = weapon_is_hitscan(bot_weapon(bot, weapon)) &&
                    find_keg(&keg, world, target->position, KEG_KILLS_WITHIN) &&
                    !keg_is_near(world, here, SAFE_FROM_BLAST) &&
                    line_of_fire_is_clear(world, bot_weapon(bot, weapon), here, keg);
    trigger_fire_at(bot, weapon, uses_keg ? keg : target->position, intent);
}
