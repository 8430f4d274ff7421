#include "check/traits.h"

#include "sim/enemy_defs.h"
#include "sim/item_defs.h"

bool weapon_launches(Weapon weapon)
{
    const WeaponDef *def = &weapon_defs[weapon];
    return def->firing == FIRING_PROJECTILE && projectile_defs[def->projectile].blast > 0;
}

bool thing_can_be_killed(const Thing *thing)
{
    return thing->type == THING_ENEMY && actor_defs[thing->kind].style != STYLE_NONE &&
           actor_defs[thing->kind].style != STYLE_WRAITH;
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

bool thing_is_launcher(const Thing *thing)
{
    return thing->type == THING_ITEM && weapon_launches(item_defs[thing->kind].weapon);
}

bool thing_explodes(const Thing *thing)
{
    return thing->type == THING_ITEM && item_defs[thing->kind].explodes;
}

Lock thing_key(const Thing *thing)
{
    return item_defs[thing->type == THING_ITEM ? thing->kind : actor_defs[thing->kind].drop].key;
}

const char *thing_name(const Thing *thing)
{
    return (thing->type == THING_ITEM ? item_names : enemy_names)[thing->kind];
}
