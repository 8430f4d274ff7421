#include "check/traits.h"

#include "sim/world.h"

bool weapon_launches(Weapon weapon)
{
    const WeaponDef *def = &weapon_defs[weapon];
    return def->firing == FIRING_PROJECTILE && projectile_defs[def->projectile].blast > 0;
}

bool weapon_stabs(Weapon weapon)
{
    return weapon_defs[weapon].firing == FIRING_STAB;
}

Weapon weapon_blade(void)
{
    Weapon weapon = 0;
    while (weapon + 1 < WEAPON_COUNT && !weapon_stabs(weapon))
        weapon++;
    return weapon;
}

Weapon weapon_sidearm(void)
{
    return inventory_of_new_game().weapon;
}

Weapon weapon_stock(Weapon weapon)
{
    return weapon_is_classic(weapon) ? weapon_sidearm() : weapon;
}

static int rounds_in_clip(const ItemDef *item)
{
    return item_is_ammunition(item) && weapon_is_classic(item->loads) ? item->ammo : 0;
}

int largest_clip(void)
{
    int rounds = 1;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        rounds = max_int(rounds, rounds_in_clip(&item_defs[kind]));
    return rounds;
}

int usual_clip(void)
{
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (rounds_in_clip(&item_defs[kind]))
            return item_defs[kind].ammo;
    return 1;
}

bool thing_can_be_killed(const Thing *thing)
{
    return thing->type == THING_ENEMY && actor_defs[thing->kind].style != STYLE_NONE &&
           actor_defs[thing->kind].style != STYLE_WRAITH;
}

bool thing_is_dummy(const Thing *thing)
{
    return thing->type == THING_ENEMY && actor_defs[thing->kind].style == STYLE_NONE &&
           actor_defs[thing->kind].hit_points[0] > 0;
}

bool thing_can_be_shot(const Thing *thing)
{
    return thing_can_be_killed(thing) || thing_is_dummy(thing);
}

int thing_hit_points(const Thing *enemy, int difficulty)
{
    const ActorDef *def = &actor_defs[enemy->kind];
    return def->hit_points[difficulty] +
           (def->releases ? actor_defs[def->releases].hit_points[difficulty] : 0);
}

static bool death_wins(const ActorDef *def)
{
    for (const Phase *phase = def->sequences[SEQUENCE_DEATH]; phase && phase->tics; phase++)
        if (phase->cue == CUE_WIN ||
            (phase->cue == CUE_RELEASE && death_wins(&actor_defs[def->releases])))
            return true;
    return false;
}

bool thing_wins_by_dying(const Thing *thing)
{
    return thing->type == THING_ENEMY && death_wins(&actor_defs[thing->kind]);
}

bool thing_blocks(const Thing *thing)
{
    return thing->type == THING_ITEM && item_defs[thing->kind].blocks;
}

bool thing_explodes(const Thing *thing)
{
    return thing->type == THING_ITEM && item_defs[thing->kind].explodes;
}

const ItemDef *thing_gift(const Thing *thing)
{
    return &item_defs[thing->type == THING_ITEM ? thing->kind : actor_defs[thing->kind].drop];
}

Lock thing_key(const Thing *thing)
{
    return thing_gift(thing)->key;
}

const char *thing_name(const Thing *thing)
{
    return (thing->type == THING_ITEM ? item_names : enemy_names)[thing->kind];
}
