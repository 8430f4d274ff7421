// The weapon for the job: the one that is rated highest at the target's distance. Explosives are
// kept for bosses and crowds, and a weapon of the arsenal that it has yet to try is preferred.
#include "bot/internal.h"

enum {
    PRACTICE_SHOTS = 2,
    TOUGH_HIT_POINTS = 100,
    BOSS_STANCE_TILES = 6,

    // Percentages of a weapon's merit.
    IN_HAND = 25, // so that it is not always changing
    UNTRIED = 150,
    RUNNING_LOW = -25,
};

void weapons_rate(Bot *bot, const Content *content)
{
    for (int weapon = 0; weapon < content_count(content, DEF_WEAPON); weapon++)
        bot->ratings[weapon] = weapon_rate(content, weapon_def(content, weapon));
}

bool weapons_can_choose(const Bot *bot, int weapon)
{
    return inventory_can_choose(bot->world->content, bot_inventory(bot), weapon);
}

bool weapons_have_a_gun(const Bot *bot)
{
    for (int weapon = 0; weapon < bot_weapon_count(bot); weapon++)
        if (weapons_can_choose(bot, weapon) && bot_weapon(bot, weapon)->firing != FIRING_STAB &&
            !bot_weapon_explodes(bot, weapon))
            return true;
    return false;
}

static bool is_untried(const Bot *bot, int weapon, int shots)
{
    return !weapon_is_ranked(weapon) && bot->memory.attacks[weapon] < shots;
}

static bool is_worth_a_blast(const Bot *bot, const Actor *target)
{
    int hit_points = 0;
    for (int i = 0; i < bot->memory.contact_count; i++) {
        const Actor *actor = bot->memory.contacts[i].actor;
        if (actor->shootable && point_distance(actor->position, target->position) < BLAST_RADIUS)
            hit_points += actor->hit_points;
    }
    return hit_points >= TOUGH_HIT_POINTS || !weapons_have_a_gun(bot);
}

static bool suits(const Bot *bot, int weapon, const Actor *target, int32_t distance)
{
    const WeaponRating *rating = &bot->ratings[weapon];
    const WeaponDef *def = bot_weapon(bot, weapon);
    if (distance < rating->nearest * TILE_UNITS || distance > rating->farthest * TILE_UNITS ||
        (bot_weapon_explodes(bot, weapon) && !is_worth_a_blast(bot, target)))
        return false;
    return (actor_is_worth_killing(bot->world, target) || errand_is_to_kill(bot, target) ||
            is_untried(bot, weapon, PRACTICE_SHOTS)) &&
           (!weapon_is_ballistic(def) ||
            line_of_fire_is_clear(bot->world, def, bot_position(bot), target->position));
}

// Only the formula's guns go through their rounds fast enough to matter.
static int thrift(const Bot *bot, int weapon, const Actor *target)
{
    const Content *content = bot->world->content;
    const WeaponDef *def = weapon_def(content, weapon);
    int rounds = inventory_rounds(content, bot_inventory(bot), weapon);
    int most = ammunition_def(content, def->ammunition)->most;
    bool wasteful =
        def->shoots_on_recoil && !actor_is_boss(bot->world, target) && rounds < most / 2;
    bool scarce = def->firing == FIRING_FORMULA && rounds <= most / 5;
    return (2 * wasteful + scarce) * RUNNING_LOW;
}

// 0 if it is of no use.
static int merit_of(const Bot *bot, int weapon, const Actor *target)
{
    int32_t distance = length_between(bot_position(bot), target->position);
    bool in_hand = weapon == bot_inventory(bot)->weapon;
    bool at_hand = weapons_can_choose(bot, weapon) ||
                   (in_hand && bot_weapon(bot, weapon)->firing == FIRING_STAB);
    if (!at_hand || !suits(bot, weapon, target, distance))
        return 0;
    return bot->ratings[weapon].merit[(distance + HALF_TILE) / TILE_UNITS] *
           (100 + in_hand * IN_HAND + is_untried(bot, weapon, 1) * UNTRIED +
            thrift(bot, weapon, target));
}

int weapons_choose(const Bot *bot, const Actor *target)
{
    int best = bot_inventory(bot)->weapon;
    int most = 0;
    for (int weapon = 0; weapon < bot_weapon_count(bot); weapon++) {
        int merit = merit_of(bot, weapon, target);
        best = merit > most ? weapon : best;
        most = max_int(merit, most);
    }
    return best;
}

bool weapons_can_engage(const Bot *bot, const Actor *target)
{
    return merit_of(bot, weapons_choose(bot, target), target) > 0;
}

int32_t weapons_best_range(const Bot *bot, const Actor *target)
{
    const WeaponRating *rating = &bot->ratings[weapons_choose(bot, target)];
    bool keeps_off = actor_is_boss(bot->world, target) && rating->farthest > BOSS_STANCE_TILES;
    return max_int(rating->stance, keeps_off * BOSS_STANCE_TILES) * TILE_UNITS;
}

// Each fresh press steps through the slot's weapons, so the key is let go between two. One pressed
// during an attack would be kept until its end, when another weapon may be wanted.
uint8_t weapons_key_for(const Bot *bot, int weapon)
{
    const Player *player = &bot->world->player;
    int slot = bot_weapon(bot, weapon)->slot;
    bool presses = weapon != player->inventory.weapon && player->stage == STAGE_AT_REST &&
                   player->held_slot != slot;
    return (uint8_t)(presses << (slot - 1));
}
