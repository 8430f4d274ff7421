#include "content/keys.h"

#include <string.h>

#include "core/text/spelling.h"

// The limits keep every number of a world in range, and let no move pass through a wall.
enum {
    MOST_HEALTH = 30000,
    MOST_DAMAGE = 10000,
    MOST_POINTS = 1000000,
    MOST_TICS = 30000,
    MOST_THROWS = 100,
    MOST_CRIES = 16,
    MOST_ACTOR_SPEED = TILE_UNITS / 4,
    LEAST_SIZE = TILE_UNITS / 8,
    MOST_SIZE = 4 * TILE_UNITS,
    FIRST_MISSILE = 64, // as in the first release's files
};

static const char *const behaviours[BEHAVIOUR_COUNT] = {
    "still",   "gunman",  "skirmisher", "weaver", "charger",
    "drifter", "haunter", "hunter",     "runner", "rider"};
static const char *const wounds[WOUNDS_COUNT] = {"blood", "sparks", "straw"};
static const char *const firings[FIRING_COUNT] = {"stab", "formula", "pellets", "bullet",
                                                  "projectile"};
static const char *const animations[ANIMATION_COUNT] = {"stages", "reload"};

// clang-format off
#define AT(member) offsetof(OWNER, member), sizeof(((OWNER *)0)->member)
#define FLAG .type = VALUE_FLAG
#define FROM(value, least, most) .type = VALUE_##value, .low = (least), .high = (most)
#define CHOICE(list) .type = VALUE_CHOICE, .words = (list), .high = COUNT_OF(list) - 1
#define KIND(which) .type = VALUE_KIND, .of = (which)
#define LOOK .is_look = true
#define SEQUENCE(name, which) {name, AT(sequences[which]), VALUE_SEQUENCE, .sequence = (which)}
#define LOOKS(type) \
    {"looks-like", AT(head.looks_like), KIND(type), LOOK, .is_own = true}, \
    {"built-in-art", AT(head.built_in_art), FLAG, LOOK, .is_own = true}, \
    {"recolour", AT(head.recolour), VALUE_RECOLOUR, LOOK}
#define MAP_WORDS \
    {"also-called", AT(head.other_names), VALUE_NAMES, LOOK, .is_own = true}, \
    {"letter", AT(head.letter), VALUE_LETTER, LOOK, .is_own = true}

#define OWNER ActorDef
static const Key enemy_keys[] = {
    {"behaviour", AT(behaviour), CHOICE(behaviours)},
    {"boss", AT(boss), FLAG},
    {"health", AT(health), FROM(HEALTH, 0, MOST_HEALTH)},
    {"speed", AT(speed), FROM(SPEED, 0, MOST_ACTOR_SPEED)},
    {"patrol-speed", AT(patrol_speed), FROM(SPEED, 0, MOST_ACTOR_SPEED)},
    {"radius", AT(radius), FROM(LENGTH, TILE_UNITS / 16, HALF_TILE)},
    {"reaction", AT(reaction_tics), FROM(TIME_ROLL, 1, MOST_TICS)},
    {"damage", AT(damage), FROM(DAMAGE, 0, MOST_DAMAGE)},
    {"maul", AT(maul), FROM(NUMBER, 0, MOST_DAMAGE)},
    {"volley", AT(volley), FROM(NUMBER, 0, MOST_THROWS)},
    {"marksman", AT(marksman), FLAG},
    {"opens-doors", AT(opens_doors), FLAG},
    {"missile", AT(missile), KIND(DEF_MISSILE)},
    {"projectile", AT(projectile), KIND(DEF_PROJECTILE)},
    {"points", AT(points), FROM(NUMBER, 0, MOST_POINTS)},
    {"drops", AT(drops), KIND(DEF_ITEM)},
    {"drops-first", AT(drops_first), KIND(DEF_ITEM)},
    {"becomes", AT(becomes), KIND(DEF_ENEMY)},
    {"wins", AT(wins), FLAG},
    {"sudden-victory", AT(sudden_victory), FLAG},
    {"two-cries", AT(two_cries), FLAG},
    {"reach", AT(reach), FROM(LENGTH, 0, 64 * TILE_UNITS)},
    {"second-reach", AT(second_reach), FROM(LENGTH, 0, 64 * TILE_UNITS)},
    {"second-projectile", AT(second_projectile), KIND(DEF_PROJECTILE)},
    {"pause", AT(pause_tics), FROM(TIME_ROLL, 0, MOST_TICS)},
    {"keeps-off", AT(keeps_off), FROM(LENGTH, 0, 64 * TILE_UNITS)},
    {"turn-rate", AT(turn_rate), FROM(ANGLE, 0, 2 * FULL_TURN)},
    {"shield", AT(shield), FROM(ANGLE, 0, HALF_TURN)},
    {"shield-lets", AT(shield_lets), FROM(NUMBER, 0, 100)},
    {"shielded-by", AT(shielded_by), KIND(DEF_ITEM)},
    {"flinches-at", AT(flinches_at), FROM(NUMBER, 0, MOST_HEALTH)},
    {"charge-speed", AT(charge_speed), FROM(SPEED, 0, MOST_ACTOR_SPEED)},
    {"crash-damage", AT(crash_damage), FROM(NUMBER, 0, MOST_DAMAGE)},
    {"earshot", AT(earshot), FROM(LENGTH, 0, 64 * TILE_UNITS)},
    {"hides-among", AT(hides_among), KIND(DEF_ITEM)},
    {"possesses", AT(possesses), KIND(DEF_ENEMY)},
    {"moves-unseen", AT(moves_unseen), FLAG},
    {"feuds", AT(feuds), FLAG},
    SEQUENCE("stand", SEQUENCE_STAND),
    SEQUENCE("patrol", SEQUENCE_PATROL),
    SEQUENCE("chase", SEQUENCE_CHASE),
    SEQUENCE("pain", SEQUENCE_PAIN),
    SEQUENCE("attack", SEQUENCE_ATTACK),
    SEQUENCE("second-attack", SEQUENCE_SECOND_ATTACK),
    SEQUENCE("charge", SEQUENCE_CHARGE),
    SEQUENCE("dazed", SEQUENCE_DAZED),
    SEQUENCE("tired", SEQUENCE_TIRED),
    SEQUENCE("death", SEQUENCE_DEATH),
    LOOKS(DEF_ENEMY),
    {"size", AT(size), FROM(LENGTH, LEAST_SIZE, MOST_SIZE), LOOK},
    {"wounds", AT(wounds), CHOICE(wounds), LOOK},
    {"wound-height", AT(wound_height), FROM(LENGTH, 0, TILE_UNITS), LOOK},
    {"silent", AT(silent), FLAG, LOOK},
    {"glows", AT(glows), FLAG, LOOK},
    {"warns", AT(warns), FLAG, LOOK},
    {"shows-aim", AT(shows_aim), FLAG, LOOK},
    {"cries", AT(cries), FROM(NUMBER, 0, MOST_CRIES), LOOK},
    {"idle-sound", AT(idle_sound), VALUE_ASSET, LOOK},
    {"idle-every", AT(idle_tics), FROM(TIME, 0, MOST_TICS), LOOK},
    {"idle-within", AT(idle_reach), FROM(LENGTH, TILE_UNITS, 48 * TILE_UNITS), LOOK},
    MAP_WORDS,
    {"patrol-letter", AT(patrol_letter), VALUE_LETTER, LOOK, .is_own = true},
};

static const Key missile_keys[] = {
    {"speed", AT(speed), FROM(SPEED, 0, MOST_ACTOR_SPEED)},
    {"damage", AT(damage.roll), FROM(ROLL, 0, MOST_DAMAGE)},
    {"trail", AT(trail), KIND(DEF_MISSILE)},
    {"bursts-into", AT(bursts_into), KIND(DEF_MISSILE)},
    {"returns-as", AT(projectile), KIND(DEF_PROJECTILE)},
    SEQUENCE("flight", SEQUENCE_FLIGHT),
    SEQUENCE("fade", SEQUENCE_FADE),
    LOOKS(DEF_MISSILE),
    {"size", AT(size), FROM(LENGTH, LEAST_SIZE, MOST_SIZE), LOOK},
    {"glows", AT(glows), FLAG, LOOK},
    {"flashes", AT(flashes), FLAG, LOOK},
};
#undef OWNER

#define OWNER ProjectileDef
static const Key projectile_keys[] = {
    {"speed", AT(speed), FROM(SPEED, 0, HALF_TILE)},
    {"loft", AT(loft), FROM(SPEED, 0, TILE_UNITS / 8)},
    {"radius", AT(radius), FROM(LENGTH, 0, TILE_UNITS / 4)},
    {"mass", AT(mass), FROM(NUMBER, 10, 10000)},
    {"life", AT(life_tics), FROM(TIME, 1, MOST_TICS)},
    {"homes", AT(homes), FLAG},
    {"damage", AT(damage), FROM(ROLL, 0, MOST_DAMAGE)},
    {"blast", AT(blast), FROM(NUMBER, 0, MOST_DAMAGE)},
    {"shatters", AT(shatters), FLAG},
    {"unstoppable", AT(unstoppable), FLAG},
    {"burns", AT(burns), FROM(NUMBER, 0, MOST_DAMAGE)},
    {"leaves", AT(leaves), KIND(DEF_PROJECTILE)},
    {"trail", AT(trail), KIND(DEF_PROJECTILE)},
    LOOKS(DEF_PROJECTILE),
    {"size", AT(size), FROM(LENGTH, 0, MOST_SIZE), LOOK},
    {"picture", AT(picture), VALUE_ASSET, LOOK},
    {"sound", AT(sound), VALUE_ASSET, LOOK},
    {"glows", AT(glows), FLAG, LOOK},
    {"smokes", AT(smokes), FLAG, LOOK},
};
#undef OWNER

#define OWNER ItemDef
static const Key item_keys[] = {
    {"blocks", AT(blocks), FLAG},
    {"cover", AT(cover), FROM(LENGTH, 0, TILE_UNITS)},
    {"material", AT(material), CHOICE(material_names)},
    {"explodes", AT(explodes), KIND(DEF_PROJECTILE)},
    {"breaks", AT(breaks), FLAG},
    {"drops", AT(drops), KIND(DEF_ITEM)},
    {"crushes-to", AT(crushes_to), KIND(DEF_ITEM)},
    {"alarm", AT(alarm), FLAG},
    {"heals", AT(heals), FROM(NUMBER, 0, MAX_HEALTH)},
    {"only-below", AT(only_below), FROM(NUMBER, 0, MAX_HEALTH)},
    {"gives", AT(gives), KIND(DEF_WEAPON)},
    {"ammunition", AT(rounds), FROM(ROUNDS, 1, MOST_ROUNDS)},
    {"unlocks", AT(unlocks), KIND(DEF_LOCK)},
    {"treasure", AT(treasure), FLAG},
    {"secret", AT(secret), FLAG},
    {"points", AT(points), FROM(NUMBER, 0, MOST_POINTS)},
    {"lives", AT(lives), FROM(NUMBER, 0, MAX_LIVES)},
    {"slows-time", AT(slows_time), FLAG},
    {"jumps", AT(jumps), FLAG},
    LOOKS(DEF_ITEM),
    {"size", AT(size), FROM(LENGTH, LEAST_SIZE, MOST_SIZE), LOOK},
    {"light", AT(light), FROM(GLOW, 0, 200), LOOK},
    {"light-radius", AT(light_radius), FROM(LENGTH, TILE_UNITS, 12 * TILE_UNITS), LOOK},
    {"flickers", AT(flickers), FLAG, LOOK},
    {"shadow", AT(shadow), FLAG, LOOK},
    {"hangs", AT(hangs), FLAG, LOOK},
    {"sound", AT(sound), VALUE_ASSET, LOOK},
    MAP_WORDS,
};
#undef OWNER

#define OWNER WeaponDef
static const Key weapon_keys[] = {
    {"slot", AT(slot), FROM(NUMBER, 1, WEAPON_SLOTS)},
    {"firing", AT(firing), CHOICE(firings)},
    {"ammunition", AT(ammunition), KIND(DEF_AMMUNITION)},
    {"delay", AT(delay_tics), FROM(TIME, 2, MOST_TICS)},
    {"recovery", AT(recovery_tics), FROM(TIME, 2, MOST_TICS)},
    {"automatic", AT(automatic), FLAG},
    {"repeats", AT(repeats), FLAG},
    {"shoots-on-recoil", AT(shoots_on_recoil), FLAG},
    {"damage", AT(damage), FROM(DAMAGE, 0, MOST_DAMAGE)},
    {"pellets", AT(pellets), FROM(NUMBER, 1, MOST_PELLETS)},
    {"spread", AT(spread), FROM(ANGLE, 0, 20 * DEGREE)},
    {"range", AT(range), FROM(LENGTH, 0, 64 * TILE_UNITS)},
    {"projectile", AT(projectile), KIND(DEF_PROJECTILE)},
    {"fallback", AT(fallback), FROM(NUMBER, 0, 1000)},
    {"delights", AT(delights), FLAG},
    LOOKS(DEF_WEAPON),
    {"animation", AT(animation), CHOICE(animations), LOOK},
};
#undef OWNER

#define OWNER AmmunitionDef
static const Key ammunition_keys[] = {
    {"most", AT(most), FROM(NUMBER, 1, MOST_ROUNDS)},
    LOOKS(DEF_AMMUNITION),
    {"icon", AT(icon), VALUE_ASSET, LOOK},
};
#undef OWNER

#define OWNER LockDef
static const Key lock_keys[] = {
    LOOKS(DEF_LOCK),
    {"colour", AT(colour), VALUE_COLOUR, LOOK},
    {"message", AT(message), VALUE_TEXT, LOOK, .is_own = true},
};
#undef OWNER

#define OWNER PlayerDef
static const Key player_keys[] = {
    {"health", AT(health), FROM(NUMBER, 1, MAX_HEALTH)},
    {"lives", AT(lives), FROM(NUMBER, 0, MAX_LIVES)},
    {"fixed-lives", AT(fixed_lives), FLAG},
    {"spared", AT(spared), FROM(NUMBER, 0, 90)},
    {"starts-with", AT(kit), FROM(KIT, 1, MOST_ROUNDS)},
    {"winces-above", AT(winces_above), FROM(NUMBER, 0, MAX_HEALTH)},
    {"bored-after", AT(bored_tics), FROM(TIME, 0, MOST_TICS)},
    {"ghost", AT(ghost), KIND(DEF_ENEMY), LOOK},
};
#undef OWNER

#define HEAD(which) .head = {.type = (which), .looks_like = NO_KIND}
#define BLANK_ACTOR \
    .damage.percent = 100, .becomes = NO_KIND, .drops = NO_KIND, .drops_first = NO_KIND, \
    .missile = NO_KIND, .projectile = NO_KIND, .bursts_into = NO_KIND, .trail = NO_KIND, \
    .second_projectile = NO_KIND, .shielded_by = NO_KIND, .hides_among = NO_KIND, \
    .possesses = NO_KIND, .size = TILE_UNITS

static const ActorDef blank_enemy = {
    HEAD(DEF_ENEMY), BLANK_ACTOR, .radius = TILE_UNITS * 28 / 100, .reaction_tics = {1, 1},
    .wound_height = TILE_UNITS * 52 / 100, .idle_reach = 8 * TILE_UNITS};
static const ActorDef blank_missile = {HEAD(DEF_MISSILE), BLANK_ACTOR};
static const ProjectileDef blank_projectile = {
    HEAD(DEF_PROJECTILE), .mass = 20, .life_tics = 6 * TICS_PER_SECOND, .leaves = NO_KIND,
    .trail = NO_KIND};
static const ItemDef blank_item = {
    HEAD(DEF_ITEM), .explodes = NO_KIND, .drops = NO_KIND, .gives = NO_KIND, .size = TILE_UNITS,
    .crushes_to = NO_KIND, .light_radius = 5 * TILE_UNITS, .shadow = true};
static const WeaponDef blank_weapon = {
    HEAD(DEF_WEAPON), .slot = 2, .firing = FIRING_FORMULA, .ammunition = RANKED_AMMUNITION,
    .delay_tics = 12, .recovery_tics = 12, .pellets = 1, .damage.percent = 100,
    .projectile = NO_KIND};
static const AmmunitionDef blank_ammunition = {HEAD(DEF_AMMUNITION), .most = 99};
static const LockDef blank_lock = {HEAD(DEF_LOCK), .colour = 0xC060FF};
static const PlayerDef blank_player = {HEAD(DEF_PLAYER), .health = MAX_HEALTH};

#define SPEC(blank, keys) sizeof(blank), &(blank), keys, COUNT_OF(keys)

const TypeSpec type_specs[DEF_TYPE_COUNT] = {
    [DEF_ENEMY] = {SPEC(blank_enemy, enemy_keys), .first_kind = 0},
    [DEF_MISSILE] = {SPEC(blank_missile, missile_keys), .first_kind = FIRST_MISSILE},
    [DEF_PROJECTILE] = {SPEC(blank_projectile, projectile_keys), .first_kind = 0},
    [DEF_ITEM] = {SPEC(blank_item, item_keys), .first_kind = 0},
    [DEF_WEAPON] = {SPEC(blank_weapon, weapon_keys), .most = MOST_WEAPONS},
    [DEF_AMMUNITION] = {SPEC(blank_ammunition, ammunition_keys), .most = MOST_AMMUNITIONS},
    [DEF_LOCK] = {SPEC(blank_lock, lock_keys), .first_kind = LOCK_NONE + 1, .most = MOST_LOCKS},
    [DEF_PLAYER] = {SPEC(blank_player, player_keys), .most = 1},
};
// clang-format on

const Key *key_find(DefType type, const char *name)
{
    static const char *const spellings[][2] = {
        {"behavior", "behaviour"}, {"color", "colour"},      {"recolor", "recolour"},
        {"ammo", "ammunition"},    {"hit-points", "health"}, {"drop", "drops"},
        {"hp", "health"},          {"score", "points"},      {"max", "most"},
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        name = word_is(name, spellings[i][0]) ? spellings[i][1] : name;
    const TypeSpec *spec = &type_specs[type];
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++)
        if (word_is(name, key->name))
            return key;
    return NULL;
}

bool key_takes_list(const Key *key)
{
    return key->type == VALUE_SEQUENCE || key->type == VALUE_KIT || key->type == VALUE_NAMES ||
           key->type == VALUE_RECOLOUR;
}

bool key_may_be_none(const Key *key, DefType type)
{
    if (key->type == VALUE_KIND)
        return key->of == DEF_LOCK ||
               *(const int *)key_value(key, type_specs[type].blank) == NO_KIND;
    return key->type == VALUE_ROUNDS || key->type == VALUE_KIT ||
           (key->low == 0 && key->type != VALUE_CHOICE && key->type != VALUE_COLOUR);
}

bool key_differs(const Key *key, const void *definition, const void *other)
{
    return memcmp(key_value(key, definition), key_value(key, other), key->size) != 0;
}
