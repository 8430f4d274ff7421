#include "content/needs.h"

// clang-format off
#define TEST(name, type, condition) \
    static bool name(const void *definition) { const type *def = definition; return condition; }

TEST(is_solid, ActorDef, def->behaviour != BEHAVIOUR_DRIFTER)
TEST(moves, ActorDef, enemy_fights(def))
TEST(watches, ActorDef, enemy_fights(def) && is_solid(def))
TEST(is_mortal, ActorDef, def->health[0] > 0 || watches(def))
TEST(shoots, ActorDef, actor_has_cue(def, CUE_SHOOT))
TEST(strikes, ActorDef, enemy_strikes(def))
TEST(launches, ActorDef, actor_has_cue(def, CUE_LAUNCH))
TEST(fires, ActorDef, actor_has_cue(def, CUE_FIRE) || actor_has_cue(def, CUE_EXPLODE))
TEST(cries, ActorDef, actor_has_cue(def, CUE_CRY))
TEST(draws_a_cry, ActorDef, def->two_cries)
TEST(repeats, ActorDef, actor_has_cue(def, CUE_AGAIN))
TEST(tires, ActorDef, def->volley > 0 || actor_has_cue(def, CUE_CHARGE))
TEST(wins, ActorDef, def->wins)
TEST(attacks, ActorDef, actor_has_sequence(def, SEQUENCE_ATTACK))
TEST(has_second, ActorDef, actor_has_sequence(def, SEQUENCE_SECOND_ATTACK))
TEST(second_fires, ActorDef, phases_have_cue(def->sequences[SEQUENCE_SECOND_ATTACK], CUE_FIRE))
TEST(hunts, ActorDef, def->behaviour == BEHAVIOUR_HUNTER || def->behaviour == BEHAVIOUR_RUNNER)
TEST(has_shield, ActorDef, def->shield > 0)
TEST(flinches, ActorDef, actor_has_sequence(def, SEQUENCE_PAIN))
TEST(charges, ActorDef, actor_has_cue(def, CUE_CHARGE))
TEST(rings, ActorDef, actor_has_cue(def, CUE_RING))
TEST(hides, ActorDef, actor_has_cue(def, CUE_HIDE))
TEST(possesses, ActorDef, actor_has_cue(def, CUE_POSSESS))
TEST(aims, ActorDef, actor_has_cue(def, CUE_AIM))
TEST(idles, ActorDef, def->idle_sound[0])

static const Need enemy_needs[] = {
    {{"health", "death"}, is_solid, "a drifter cannot be hurt; give it another \"behaviour\""},
    {{"speed", "opens-doors", "chase"}, moves,
     "it stands still; say \"behaviour: gunman\", or make it \"like\" an enemy that fights"},
    {{"patrol-speed", "reaction", "patrol", "attack", "becomes"}, watches,
     "that is for an enemy that looks out for the player; give it another \"behaviour\""},
    {{"turn-rate", "shield", "dazed", "moves-unseen", "feuds"}, watches,
     "that is for an enemy that looks out for the player; give it another \"behaviour\""},
    {{"second-attack", "reach", "pause", "warns"}, attacks, "it has no \"attack\""},
    {{"second-reach"}, has_second, "it has no \"second-attack\""},
    {{"second-projectile"}, second_fires, "it has no \"second-attack\" that says \"fire\""},
    {{"keeps-off"}, hunts, "say \"behaviour: hunter\""},
    {{"shield-lets", "shielded-by"}, has_shield, "it has no shield; say \"shield: 70 degrees\""},
    {{"charge", "charge-speed", "crash-damage"}, charges,
     "its attack has no phase such as \"2 for 10 charge\""},
    {{"earshot"}, rings, "its attack has no phase such as \"2 for 10 ring\""},
    {{"possesses"}, possesses, "its attack has no phase such as \"2 for 10 possess\""},
    {{"shows-aim"}, aims, "its attack has no phase such as \"1 for 50 aim\""},
    {{"stand", "pain", "points", "drops", "drops-first", "wins", "wounds"}, is_mortal,
     "that is for an enemy that can be killed, and this has no \"health\""},
    {{"flinches-at"}, flinches, "it has no \"pain\""},
    {{"hides-among"}, hides, "its attack has no phase such as \"3 for 10 hide\""},
    {{"marksman", "maul"}, shoots, "its attack has no phase such as \"2 for 10 shoot\""},
    {{"damage"}, strikes, "its attack has no phase such as \"2 for 10 shoot\" or \"2 for 10 bite\""},
    {{"missile"}, launches, "its attack has no phase such as \"2 for 10 launch\""},
    {{"projectile"}, fires, "its attack has no phase such as \"2 for 10 fire\""},
    {{"two-cries"}, cries, "its death has no phase such as \"1 for 15 cry\""},
    {{"cries"}, draws_a_cry, "chance has no say in its cry; say \"two-cries: yes\""},
    {{"volley"}, repeats, "its attack has no phase such as \"1 for 10 again\""},
    {{"tired"}, tires, "it comes after a whole volley; say \"volley: 3\""},
    {{"sudden-victory"}, wins, "its death wins nothing; say \"wins: yes\""},
    {{"idle-every", "idle-within"}, idles, "it has no \"idle-sound\""},
    {.keys = {NULL}},
};

TEST(flies, ActorDef, actor_has_sequence(def, SEQUENCE_FLIGHT))
TEST(trails, ActorDef, actor_has_cue(def, CUE_TRAIL))

static const Need missile_needs[] = {
    {{"speed", "damage", "bursts-into", "returns-as"}, flies,
     "it does not fly; give it a \"flight\" such as \"1 for 6\""},
    {{"trail"}, trails, "its flight has no phase such as \"1 for 3 trail\""},
    {.keys = {NULL}},
};

TEST(travels, ProjectileDef, def->speed > 0)
TEST(falls, ProjectileDef, def->loft > 0)
TEST(has_no_blast, ProjectileDef, !def->blast)

static const Need projectile_needs[] = {
    {{"loft", "homes", "trail"}, travels, "it has no \"speed\""},
    {{"shatters"}, falls, "with no \"loft\" it never bounces anyway"},
    {{"damage"}, has_no_blast, "its damage is its \"blast\"; change that, or say \"blast: none\""},
    {.keys = {NULL}},
};

TEST(blocks, ItemDef, def->blocks)
TEST(is_cover, ItemDef, def->cover > 0)
TEST(only_heals, ItemDef, item_only_heals(def))
TEST(breaks, ItemDef, def->breaks)
TEST(is_heard, ItemDef, item_is_pickup(def) || def->breaks)
TEST(is_lamp, ItemDef, item_is_lamp(def))

static const Need item_needs[] = {
    {{"crushes-to"}, blocks, "no charge can run into it; say \"blocks: yes\""},
    {{"cover"}, blocks, "cover must block the way too; say \"blocks: yes\""},
    {{"material", "explodes", "breaks"}, is_cover,
     "no shot can strike it; say \"blocks: yes\" and \"cover: 0.5 tiles\""},
    {{"drops"}, breaks, "an item leaves another as it breaks; say \"breaks: yes\""},
    {{"only-below"}, only_heals, "that is for an item that \"heals\" and gives nothing else"},
    {{"sound"}, is_heard, "it is heard as the item is taken, and this gives nothing to take"},
    {{"light-radius", "flickers"}, is_lamp, "it gives no light; say \"light: orange\""},
    {.keys = {NULL}},
};

TEST(sprays, WeaponDef, def->firing == FIRING_PELLETS)
TEST(casts_rays, WeaponDef, def->firing == FIRING_PELLETS || def->firing == FIRING_BULLET)
TEST(is_launcher, WeaponDef, weapon_is_launcher(def))
TEST(hits_directly, WeaponDef, !weapon_is_launcher(def))

static const Need weapon_needs[] = {
    {{"pellets", "range"}, sprays, "say \"firing: pellets\""},
    {{"spread"}, casts_rays, "say \"firing: pellets\" or \"firing: bullet\""},
    {{"projectile"}, is_launcher, "say \"firing: projectile\""},
    {{"damage"}, hits_directly, "the damage is done by its \"projectile\""},
    {.keys = {NULL}},
};

const Need *const key_needs[DEF_TYPE_COUNT] = {
    [DEF_ENEMY] = enemy_needs, [DEF_MISSILE] = missile_needs, [DEF_PROJECTILE] = projectile_needs,
    [DEF_ITEM] = item_needs, [DEF_WEAPON] = weapon_needs,
};
// clang-format on
