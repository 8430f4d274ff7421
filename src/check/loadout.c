#include "check/loadout.h"

// A generous count that gets here is too large to keep, and so never goes down.
enum { ENDLESS_ROUNDS = INT16_MAX };

Loadout loadout_of_inventory(const Inventory *inventory)
{
    Loadout loadout = {.owned = weapons_given_with(inventory->best_weapon) | inventory->arsenal
                                                                                 << RANKED_WEAPONS,
                       .health = (int16_t)inventory->health};
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        loadout.rounds[kind] = inventory->rounds[kind];
    return loadout;
}

Loadout loadout_of_new_game(const Content *content)
{
    Inventory start = inventory_of_new_game(content);
    return loadout_of_inventory(&start);
}

Carry carry_of_new_game(const Content *content)
{
    return (Carry){loadout_of_new_game(content), loadout_of_new_game(content)};
}

static void fit(const Content *content, Loadout *loadout)
{
    loadout->owned &= UINT64_MAX >> (MOST_WEAPONS - content_count(content, DEF_WEAPON));
    for (int kind = content_count(content, DEF_AMMUNITION); kind < MOST_AMMUNITIONS; kind++)
        loadout->rounds[kind] = 0;
}

Carry carry_into(const Content *content, Carry brought)
{
    Loadout fresh = loadout_of_new_game(content);
    fit(content, &brought.sure);
    fit(content, &brought.most);
    loadout_leave(content, &brought.sure);
    loadout_raise(&brought.most, &fresh);
    if (!loadout_is_better(content, &brought.sure, &fresh))
        brought.sure = fresh;
    return brought;
}

// Ammunition that there is no room for is left lying, and yields at least one round later.
static void take_rounds(const Content *content, Loadout *loadout, const Gift *gift, bool generous)
{
    int count = gift->rounds.count;
    int16_t *held = &loadout->rounds[gift->rounds.ammunition];
    int most = ammunition_def(content, gift->rounds.ammunition)->most;
    if (generous) {
        *held = (int16_t)min_int(*held + count, ENDLESS_ROUNDS);
    } else if (*held < most) {
        *held = (int16_t)min_int(*held + count, most);
    } else if (gift->waits) {
        *held = (int16_t)min_int(*held + 1, ENDLESS_ROUNDS - 1);
        if (gift->rounds.ammunition == RANKED_AMMUNITION) {
            loadout->spare += min_int(count, most) - 1;
            loadout->largest_pickup = (int16_t)max_int(loadout->largest_pickup, count);
        }
    }
}

void loadout_take_from(const Content *content, Loadout *loadout, const Thing *thing, bool generous)
{
    Gift gifts[MOST_GIFTS];
    int count = thing_gifts(gifts, content, thing, generous);
    for (const Gift *gift = gifts; gift < gifts + count; gift++) {
        loadout->owned |= gift->weapons;
        if (gift->rounds.count)
            take_rounds(content, loadout, gift, generous);
        if (!gift->heals_below || loadout->health < gift->heals_below)
            loadout->health = (int16_t)min_int(loadout->health + gift->heals, MAX_HEALTH);
    }
}

void loadout_leave(const Content *content, Loadout *loadout)
{
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++)
        loadout->rounds[kind] =
            (int16_t)min_int(loadout->rounds[kind], ammunition_def(content, kind)->most);
    loadout->spare = loadout->largest_pickup = 0;
}

int loadout_rounds_in_a_fight(const Loadout *loadout, int ammunition)
{
    return loadout->rounds[ammunition] +
           (ammunition == RANKED_AMMUNITION ? max_int(loadout->spare, 0) : 0);
}

Cost cost_of_a_round(const Content *content, int weapon)
{
    Cost cost = {0};
    cost.rounds[weapon_def(content, weapon)->ammunition] = 1;
    return cost;
}

bool loadout_can_pay(const Loadout *loadout, const Cost *cost)
{
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        if (cost->rounds[kind] > loadout_rounds_in_a_fight(loadout, kind))
            return false;
    return cost->health < loadout->health;
}

void loadout_pay(Loadout *loadout, const Cost *cost)
{
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++) {
        if (cost->rounds[kind] == 0 || loadout->rounds[kind] == ENDLESS_ROUNDS)
            continue;
        int left = loadout->rounds[kind] - cost->rounds[kind];
        if (kind == RANKED_AMMUNITION) // a whole pickup may now be taken for the sake of one round
            loadout->spare += min_int(left, 0) - max_int(loadout->largest_pickup - 1, 0);
        loadout->rounds[kind] = (int16_t)max_int(left, 0);
        loadout->fired[kind] =
            (int16_t)min_int(loadout->fired[kind] + cost->rounds[kind], ENDLESS_ROUNDS);
    }
    loadout->health = (int16_t)(loadout->health - cost->health);
}

int loadout_best(const Content *content, const Loadout *loadout, int ammunition, Delivery delivery)
{
    int best = NO_KIND;
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;)
        if (weapon_def(content, weapon)->ammunition == ammunition &&
            weapon_delivery(content, weapon) == delivery &&
            (best == NO_KIND ||
             weapon_most_damage(content, weapon) > weapon_most_damage(content, best)))
            best = weapon;
    return best;
}

bool loadout_delivers(const Content *content, const Loadout *loadout, Delivery delivery)
{
    for (int weapon = NO_KIND; (weapon = loadout_next(loadout, weapon)) != NO_KIND;)
        if (weapon_delivery(content, weapon) == delivery)
            return true;
    return false;
}

bool loadout_is_ballistic(const Loadout *loadout)
{
    return loadout->owned >> RANKED_WEAPONS;
}

int loadout_blasts(const Content *content, const Loadout *loadout)
{
    int rounds = 0;
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++)
        if (loadout->rounds[kind] &&
            loadout_best(content, loadout, kind, DELIVERY_BLAST) != NO_KIND)
            rounds += loadout->rounds[kind];
    return rounds;
}

bool loadout_is_better(const Content *content, const Loadout *loadout, const Loadout *other)
{
    int all_rounds = 0;
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
        all_rounds += loadout->rounds[kind] - other->rounds[kind];
    const int orders[] = {loadout_blasts(content, loadout) - loadout_blasts(content, other),
                          loadout_delivers(content, loadout, DELIVERY_BLAST) -
                              loadout_delivers(content, other, DELIVERY_BLAST),
                          all_rounds, loadout->health - other->health};
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i] > 0;
    return false;
}

bool loadout_raise(Loadout *loadout, const Loadout *other)
{
    bool rose = other->owned & ~loadout->owned;
    loadout->owned |= other->owned;
    loadout->health = (int16_t)max_int(loadout->health, other->health);
    for (int kind = 0; kind < MOST_AMMUNITIONS; kind++) {
        rose |= other->rounds[kind] > loadout->rounds[kind];
        loadout->rounds[kind] = (int16_t)max_int(loadout->rounds[kind], other->rounds[kind]);
    }
    return rose;
}
