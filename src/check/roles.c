#include "check/roles.h"

typedef bool FormTest(const ActorDef *def);

static bool has_form(const Terrain *terrain, int kind, FormTest *test)
{
    const ActorDef *def = kind == NO_KIND ? NULL : actor_def(terrain->content, kind);
    return def && (test(def) || has_form(terrain, def->becomes, test) ||
                   has_form(terrain, def->possesses, test));
}

static const Thing *find_enemy(const Terrain *terrain, FormTest *test)
{
    const Level *level = terrain->level;
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        if (thing->type == THING_ENEMY && thing_appears(thing, terrain->difficulty) &&
            has_form(terrain, thing->kind, test))
            return thing;
    return NULL;
}

// There may be no room to get round it, and nothing for it to crash into.
static bool is_unbeatable(const ActorDef *def)
{
    return def->shield && !def->shield_lets && !actor_has_cue(def, CUE_DAZE);
}

const Thing *roles_find_unbeatable(const Terrain *terrain)
{
    return find_enemy(terrain, is_unbeatable);
}

static bool breaks_walls(const ActorDef *def)
{
    return actor_has_cue(def, CUE_CHARGE) || actor_has_cue(def, CUE_EXPLODE);
}

const Thing *roles_find_wall_breaker(const Terrain *terrain)
{
    return find_enemy(terrain, breaks_walls);
}

static bool wrecks(const ActorDef *def)
{
    return breaks_walls(def) || actor_has_cue(def, CUE_SNIPE) || actor_has_cue(def, CUE_HIDE) ||
           def->feuds;
}

static bool rouses(const ActorDef *def)
{
    return actor_has_cue(def, CUE_RING) || actor_has_cue(def, CUE_POSSESS);
}

static bool has_something_to_wreck(const Terrain *terrain)
{
    const Level *level = terrain->level;
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        if (thing->type == THING_ITEM &&
            item_def(terrain->content, thing->kind)->crushes_to != NO_KIND)
            return true;
    return terrain->target_count > 0;
}

const Thing *roles_find_opener(const Terrain *terrain)
{
    const Thing *opener = has_something_to_wreck(terrain) ? find_enemy(terrain, wrecks) : NULL;
    return opener || terrain->target_count == 0 ? opener : find_enemy(terrain, rouses);
}

bool roles_have_incendiary(const Content *content)
{
    for (int weapon = 0; weapon < content_count(content, DEF_WEAPON); weapon++) {
        const WeaponDef *def = weapon_def(content, weapon);
        const ProjectileDef *shot =
            weapon_is_launcher(def) ? projectile_def(content, def->projectile) : NULL;
        if (shot && (shot->burns || shot->leaves != NO_KIND || shot->trail != NO_KIND))
            return true;
    }
    return false;
}

bool roles_fit_model(const Content *content, const Thing *enemy)
{
    for (int kind = enemy->kind; kind != NO_KIND; kind = actor_def(content, kind)->becomes) {
        const ActorDef *def = actor_def(content, kind);
        if (def->behaviour > BEHAVIOUR_HUNTER || def->shielded_by != NO_KIND ||
            def->hides_among != NO_KIND || def->possesses != NO_KIND)
            return false;
    }
    return true;
}
