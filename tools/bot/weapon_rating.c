#include "bot/weapon_rating.h"

#include "bot/geometry.h"
#include "sim/combat.h"
#include "sim/odds.h"

enum {
    WHOLE = 100, // shares are percentages, and damage is in hundredths of a point
    BODY_RADIUS = TILE_UNITS * 3 / 10,
    AIMED_SHARE = 125,  // what an aimed bullet makes of its damage
    EASY_AIM_TILES = 6, // any nearer, a target crosses the sights too fast for a single bullet
    CHARGE_TILES = 3,   // that it will run to stab
    BLAST_TILES = 5,    // that it keeps from its own explosions
    LAUNCHER_TILES = 8, // that it will shoot, however slow the flight
    NEAREST_STANCE = 4, // in tiles: any nearer, enemies' shots do twice the damage
    FARTHEST_STANCE = 8,
};

// Over every draw, as the rules have it.
static int mean_damage(Damage damage, bool stabs)
{
    int sum = 0;
    for (int draw = 0; draw < ODDS_DRAWS; draw++)
        sum += damage_result(damage, stabs ? combat_stab_damage(draw) : 0, draw);
    return (int)((int64_t)sum * WHOLE / ODDS_DRAWS);
}

// Pellets thin out evenly from the middle of the spread to its edges.
static int pellets_landing(const WeaponDef *def, int tiles)
{
    int32_t body = heading_between((Point){0, 0}, (Point){tiles * TILE_UNITS, -BODY_RADIUS});
    if (def->range && tiles * TILE_UNITS > def->range)
        return 0;
    int beside = body < def->spread ? (def->spread - body) * WHOLE / def->spread : 0;
    return WHOLE - beside * beside / WHOLE;
}

// A target has moved on from a shot that takes more than a second to arrive.
static bool arrives_in_time(const ProjectileDef *shot, int tiles)
{
    int64_t length = (int64_t)tiles * TILE_UNITS;
    return length <= (int64_t)shot->speed * shot->life_tics &&
           (length <= (int64_t)shot->speed * TICS_PER_SECOND || tiles <= LAUNCHER_TILES);
}

typedef struct {
    int landing; // the share of its shots, or pellets
    int damage;  // of a shot, misses included
} Blow;

static Blow blow_at(const Content *content, const WeaponDef *def, int tiles)
{
    if (def->firing == FIRING_FORMULA) {
        Odds odds =
            odds_of((Shot){.shooter = SHOOTER_PLAYER, .distance = tiles, .damage = &def->damage});
        return (Blow){odds.hits * WHOLE / ODDS_DRAWS,
                      (int)((int64_t)odds.total_damage * WHOLE / ODDS_DRAWS / ODDS_DRAWS)};
    }
    if (def->firing == FIRING_PROJECTILE) {
        const ProjectileDef *shot = projectile_def(content, def->projectile);
        return (Blow){arrives_in_time(shot, tiles) * WHOLE,
                      shot->blast ? shot->blast * WHOLE
                                  : mean_damage((Damage){.roll = shot->damage}, false)};
    }
    int64_t damage = mean_damage(def->damage, def->firing == FIRING_STAB);
    if (def->firing == FIRING_STAB)
        return (Blow){(tiles <= CHARGE_TILES) * WHOLE, (int)damage};
    if (def->firing == FIRING_PELLETS) {
        int landing = pellets_landing(def, tiles);
        return (Blow){landing, (int)(damage * def->pellets * landing / WHOLE)};
    }
    int ease = clamp_int(tiles, EASY_AIM_TILES / 3, EASY_AIM_TILES);
    return (Blow){WHOLE, (int)(damage * AIMED_SHARE / WHOLE * ease / EASY_AIM_TILES)};
}

// The square root of its shots a second, in hundredths.
static int root_of_rate(const WeaponDef *def)
{
    int cycle = def->delay_tics + def->recovery_tics;
    int tics = max_int(weapon_is_for_holding(def) ? cycle / 2 : cycle + 1, 1);
    int squared = (1 + def->shoots_on_recoil) * TICS_PER_SECOND * WHOLE * WHOLE / tics;
    int root = 0;
    while ((root + 1) * (root + 1) <= squared)
        root++;
    return root;
}

// Merit is the geometric mean of the damage of one shot and of one second: the first ends a fight
// before it starts and spares rounds, and the second wins a long one. A weapon reaches as far as
// about half its shots land.
WeaponRating weapon_rate(const Content *content, const WeaponDef *def)
{
    WeaponRating rating = {.nearest = weapon_is_explosive(content, def) ? BLAST_TILES : 0};
    int64_t rate = root_of_rate(def);
    for (int tiles = 1; tiles <= RATED_TILES; tiles++) {
        Blow blow = blow_at(content, def, tiles);
        if (blow.landing < WHOLE / 2 && tiles > 1)
            break;
        rating.merit[tiles] = max_int((int)(blow.damage * rate / WHOLE / WHOLE), blow.damage > 0);
        rating.farthest = tiles;
    }
    rating.merit[0] = rating.merit[1];
    int closest = max_int(rating.nearest + 1, min_int(NEAREST_STANCE, rating.farthest));
    rating.stance = def->firing == FIRING_STAB
                        ? 1
                        : clamp_int(rating.farthest * 2 / 5, closest, FARTHEST_STANCE);
    return rating;
}
