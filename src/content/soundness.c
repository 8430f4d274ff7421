#include "content/soundness.h"

#include "content/keys.h"

typedef struct {
    const Content *content;
    Unsoundness *found;
    Error *error;
} Check;

// Each of these returns `holds`, and if it is false says why.
static bool require(const Check *check, bool holds, const char *key, const char *why)
{
    Unsoundness *found = check->found;
    if (holds)
        return true;
    found->key = key;
    return error_set(check->error, "%s \"%s\": %s", def_type_names[found->type],
                     content_name(check->content, found->type, found->kind), why);
}

static bool require_of(const Check *check, DefType type, int kind, bool holds, const char *key,
                       const char *why)
{
    if (!holds) {
        check->found->other_type = type;
        check->found->other_kind = kind;
    }
    return require(check, holds, key, why);
}

static bool require_sequence(const Check *check, const ActorDef *def, Sequence sequence)
{
    const Key *key = type_specs[DEF_ENEMY].keys;
    while (key->type != VALUE_SEQUENCE || key->sequence != sequence)
        key++;
    if (actor_has_sequence(def, sequence))
        return true;
    check->found->key = key->name;
    return error_set(check->error,
                     "enemy \"%s\" needs a \"%s\" sequence; the easy way is to start from one of "
                     "ours, with \"like\"",
                     def->head.name, key->name);
}

// A bit for each sequence that play can put it in.
static unsigned needed_sequences(const ActorDef *def)
{
    enum { STAND = 1 << SEQUENCE_STAND, CHASE = 1 << SEQUENCE_CHASE, DEATH = 1 << SEQUENCE_DEATH };
    if (def->behaviour == BEHAVIOUR_DRIFTER)
        return CHASE;
    if (def->behaviour == BEHAVIOUR_HAUNTER && def->patrol_speed == 0)
        return STAND | CHASE | DEATH;
    if (enemy_fights(def))
        return STAND | 1 << SEQUENCE_PATROL | CHASE | DEATH;
    return enemy_is_target(def) ? STAND | DEATH : DEATH;
}

static bool check_health(const Check *check, const ActorDef *def)
{
    int alive = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        alive += def->health[difficulty] > 0;
    if (def->behaviour == BEHAVIOUR_DRIFTER)
        return require(check, alive == 0, "health",
                       "a drifter cannot be hurt, so it has no health");
    return require(check, alive == DIFFICULTY_COUNT || (alive == 0 && !enemy_fights(def)), "health",
                   "its health must be above 0 on every difficulty");
}

static bool check_attacks(const Check *check, const ActorDef *def)
{
    const ActorDef *missile =
        def->missile == NO_KIND ? NULL : actor_def(check->content, def->missile);
    return require(
               check, missile || !actor_has_cue(def, CUE_LAUNCH), "missile",
               "a phase says \"launch\", so it needs a \"missile\", or else another \"attack\"") &&
           require(check, def->projectile != NO_KIND || !actor_has_cue(def, CUE_FIRE), "projectile",
                   "a phase says \"fire\", so it needs a \"projectile\", or else another "
                   "\"attack\"; a gun's phase says \"shoot\"") &&
           require_of(check, DEF_MISSILE, def->missile,
                      !missile ||
                          (missile->speed > 0 && actor_has_sequence(missile, SEQUENCE_FLIGHT)),
                      "missile", "its missile needs a speed and a \"flight\" sequence");
}

static bool check_drop(const Check *check, int item, const char *key)
{
    if (item == NO_KIND)
        return true;
    const ItemDef *def = item_def(check->content, item);
    return require_of(check, DEF_ITEM, item, !def->blocks && !def->cover, key,
                      "it cannot drop an item that blocks the way");
}

static bool check_forms(const Check *check, const ActorDef *def)
{
    for (int forms = 1; def->becomes != NO_KIND; forms++) {
        int kind = def->becomes;
        def = actor_def(check->content, kind);
        if (!require_of(check, DEF_ENEMY, kind, enemy_fights(def) && def->health[0] > 0, "becomes",
                        "it can only become an enemy that fights and can be killed") ||
            !require_of(check, DEF_ENEMY, kind, forms < MOST_FORMS, "becomes",
                        "\"becomes\" goes round in a circle, or through more than 8 forms"))
            return false;
    }
    return true;
}

static bool check_death(const Check *check, const ActorDef *def)
{
    bool can_end = def->health[0] > 0 && def->sequences[SEQUENCE_DEATH][0].tics > 0;
    int first = def->drops_first;
    return require(check, !def->wins || can_end, "wins",
                   "to win by its death, it needs health and a death that takes time") &&
           require(check, def->becomes == NO_KIND || (can_end && enemy_fights(def)), "becomes",
                   "to become another, it must fight, and have a death that takes time") &&
           check_forms(check, def) && check_drop(check, def->drops, "drops") &&
           check_drop(check, first, "drops-first") &&
           require_of(check, DEF_ITEM, first,
                      first == NO_KIND || item_def(check->content, first)->gives != NO_KIND,
                      "drops-first", "\"drops-first\" must be an item that gives a weapon");
}

static bool check_return(const Check *check, const ActorDef *def)
{
    if (!actor_has_cue(def, CUE_RETURN))
        return true;
    return require(check, enemy_fights(def) && def->speed > 0, "death",
                   "to \"return\", it must be an enemy that fights and moves") &&
           require(check, !def->wins && def->becomes == NO_KIND, "death",
                   "its death never ends if it can \"return\", so it can neither win nor become "
                   "another");
}

static bool check_roles(const Check *check, const ActorDef *def)
{
    const Content *content = check->content;
    const ActorDef *host = def->possesses == NO_KIND ? NULL : actor_def(content, def->possesses);
    return (!actor_has_cue(def, CUE_CHARGE) ||
            (require_sequence(check, def, SEQUENCE_CHARGE) &&
             require(check, def->charge_speed > 0 && def->speed > 0, "charge-speed",
                     "to \"charge\", it needs a \"charge-speed\" and a \"speed\""))) &&
           (!actor_has_cue(def, CUE_DAZE) || require_sequence(check, def, SEQUENCE_DAZED)) &&
           require(check, def->earshot || !actor_has_cue(def, CUE_RING), "earshot",
                   "a phase says \"ring\", so it needs an \"earshot\"") &&
           require(check, def->health[0] || !actor_has_cue(def, CUE_PERISH), "health",
                   "a phase says \"perish\", so it needs \"health\"") &&
           require_of(
               check, DEF_PROJECTILE, def->projectile,
               !actor_has_cue(def, CUE_EXPLODE) ||
                   (def->projectile != NO_KIND && projectile_def(content, def->projectile)->blast),
               "projectile",
               "a phase says \"explode\", so it needs a \"projectile\" with a \"blast\"") &&
           require_of(check, DEF_ITEM, def->hides_among,
                      !actor_has_cue(def, CUE_HIDE) ||
                          (def->hides_among != NO_KIND && def->speed == 0 &&
                           def->patrol_speed == 0 && item_def(content, def->hides_among)->blocks),
                      "hides-among",
                      "to \"hide\", it needs no speed, and \"hides-among\" an item that blocks") &&
           require_of(
               check, DEF_ENEMY, def->possesses,
               !actor_has_cue(def, CUE_POSSESS) ||
                   (host && enemy_is_plain(host) && host->missile == NO_KIND),
               "possesses",
               "to \"possess\", it needs \"possesses\": one of the rank and file, that moves, "
               "launches no missile, and neither wins, returns, possesses nor becomes another");
}

static bool check_fire(const Check *check, int kind, const char *key)
{
    const ProjectileDef *fire = kind == NO_KIND ? NULL : projectile_def(check->content, kind);
    return require_of(check, DEF_PROJECTILE, kind,
                      !fire || (fire->burns && !fire->speed && !fire->blast), key,
                      "what it leaves must be a fire: one that \"burns\", with no speed or blast");
}

static bool check_projectile(const Check *check, const void *definition)
{
    const ProjectileDef *def = definition;
    return check_fire(check, def->leaves, "leaves") && check_fire(check, def->trail, "trail");
}

static bool check_enemy(const Check *check, const void *definition)
{
    const ActorDef *def = definition;
    if (!check_health(check, def))
        return false;
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        if (needed_sequences(def) >> sequence & 1 && !require_sequence(check, def, sequence))
            return false;
    return check_attacks(check, def) && check_death(check, def) && check_return(check, def) &&
           check_roles(check, def);
}

static bool check_fades(const Check *check, int missile, const char *key)
{
    return require_of(check, DEF_MISSILE, missile,
                      missile == NO_KIND ||
                          actor_has_sequence(actor_def(check->content, missile), SEQUENCE_FADE),
                      key, "what it leaves behind needs a \"fade\" sequence");
}

static bool check_missile(const Check *check, const void *definition)
{
    const ActorDef *def = definition;
    return require(check, def->trail != NO_KIND || !actor_has_cue(def, CUE_TRAIL), "flight",
                   "a phase says \"trail\", so it needs a \"trail\", or else another \"flight\"") &&
           check_fades(check, def->trail, "trail") &&
           check_fades(check, def->bursts_into, "bursts-into");
}

static bool check_item(const Check *check, const void *definition)
{
    const ItemDef *def = definition;
    bool has_blast = item_explodes(def) && projectile_def(check->content, def->explodes)->blast;
    return check_drop(check, def->crushes_to, "crushes-to") &&
           require(check, !def->blocks || !item_is_pickup(def), "blocks",
                   "an item that blocks the way could never be picked up; say \"blocks: no\"") &&
           require(check, def->blocks || !def->cover, "cover", "cover must block the way too") &&
           require(check, !def->breaks || (def->cover && !item_explodes(def)), "breaks",
                   "what breaks needs \"cover\", and cannot explode too; say \"explodes: none\"") &&
           require(check, def->breaks || def->drops == NO_KIND, "drops",
                   "only what breaks drops") &&
           check_drop(check, def->drops, "drops") &&
           require_of(check, DEF_PROJECTILE, def->explodes, !item_explodes(def) || has_blast,
                      "explodes", "what it explodes as needs a \"blast\"");
}

static bool check_weapon(const Check *check, const void *definition)
{
    const WeaponDef *def = definition;
    bool is_ray = def->firing == FIRING_PELLETS || def->firing == FIRING_BULLET;
    return require(check, check->found->kind != LAST_RESORT || def->firing == FIRING_STAB, "firing",
                   "it comes to hand when all else is empty, so it must stab") &&
           require(check, !weapon_is_launcher(def) || def->projectile != NO_KIND, "projectile",
                   "it needs a \"projectile\" to launch, or else another \"firing\"") &&
           require(check, !is_ray || !def->damage.percent, "damage",
                   "pellets and bullets need a damage of their own; say \"damage: 6 to 13\"");
}

static bool check_player(const Check *check, const void *definition)
{
    const PlayerDef *def = definition;
    return require_of(check, DEF_ENEMY, def->ghost,
                      actor_has_sequence(actor_def(check->content, def->ghost), SEQUENCE_CHASE),
                      "ghost",
                      "its \"ghost\" must be an enemy that walks; name another under [player]");
}

int looks_depth(const Content *content, const Definition *definition)
{
    int depth = 0;
    for (; definition->looks_like != NO_KIND && depth <= MOST_LOOKS_LIKE; depth++)
        definition = content_definition(content, definition->type, definition->looks_like);
    return depth;
}

static bool check_looks(const Check *check, const Definition *definition)
{
    return require(check, looks_depth(check->content, definition) <= MOST_LOOKS_LIKE, "looks-like",
                   "what it looks like goes round in a circle, or through more than 32 others");
}

bool content_is_sound(const Content *content, Unsoundness *found, Error *error)
{
    static bool (*const checks[DEF_TYPE_COUNT])(const Check *, const void *) = {
        [DEF_ENEMY] = check_enemy,   [DEF_MISSILE] = check_missile,
        [DEF_ITEM] = check_item,     [DEF_WEAPON] = check_weapon,
        [DEF_PLAYER] = check_player, [DEF_PROJECTILE] = check_projectile,
    };
    Check check = {content, found, error};
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        for (int kind = 0; kind < content_count(content, type); kind++) {
            if (!content_has(content, type, kind))
                continue;
            const Definition *definition = content_definition(content, type, kind);
            *found = (Unsoundness){type, kind, .other_kind = NO_KIND};
            if (!check_looks(&check, definition) ||
                (checks[type] && !checks[type](&check, definition)))
                return false;
        }
    }
    return true;
}
