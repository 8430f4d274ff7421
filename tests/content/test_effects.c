// Every key that is a rule changes play, and in the way that its name says.
#include <string.h>

#include "content/keys.h"
#include "core/text/text.h"
#include "formats/levels.h"
#include "sim/arena.h"
#include "support/kinds.h"

// What a scene is measured by.
enum {
    SCORE,
    HEALTH,
    LIVES,
    ROUNDS,
    KEYS,
    IN_HAND,
    SLOW_TICS,
    TREASURE,
    SECRETS,
    WON,
    PLAYER_X,
    ENEMY_X,
    ACTORS_MADE,
    ACTOR_TICS,
    GRIN_TICS,
    MOOD_TICS,
    ENDED,
    PROJECTILE_TICS,
    LAST_DRIFT,
    EVENT_COUNTS,
    EVENT_SUMS = EVENT_COUNTS + EVENT_TYPE_COUNT,
    MEASURE_COUNT = EVENT_SUMS + EVENT_TYPE_COUNT
};
#define COUNT(event) (EVENT_COUNTS + EVENT_##event)
#define SUM(event) (EVENT_SUMS + EVENT_##event)

typedef enum { WAIT, WALK, TAP, HOLD, WALK_AND_TAP, PRESS_3 } Act;
typedef enum { LESS = -1, MORE = 1 } Change;

typedef struct {
    const char *heading, *line; // the line is the difference
    const char *map;
    Act act;
    int measure;
    Change change;
} Scene;

#define KIT(list) "[player]\nstarts-with: " list "\n"
#define HALL(thing) "#>.......#\n7,0 = " thing "\n"
#define NEAR(thing) "#>.......#\n2,0 = " thing "\n"
#define ROOTED(enemy) "[enemy " enemy "]\nspeed: 0\n"
#define YARD(thing) "#.......#\n#>......#\n#.......#\n5,1 = " thing "\n"

// clang-format off
static const Scene scenes[] = {
    {"enemy guard", "behaviour: weaver", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy guard", "boss: yes", HALL("guard east") KIT("rifle, 1 cartridges") "[weapon rifle]\ndamage: 5\n", TAP, SUM(ENEMY_HIT), LESS},
    {"enemy guard", "health: 300", HALL("guard"), TAP, SUM(ENEMY_HIT), MORE},
    {"enemy guard", "speed: 0", HALL("guard"), WAIT, ENEMY_X, MORE},
    {"enemy guard", "patrol-speed: none", HALL("guard west patrol") "4,0 = door\n", WAIT, COUNT(DOOR_OPENS), LESS},
    {"enemy dummy", "radius: 0.5", HALL("dummy") KIT("shotgun, 3 shells"), TAP, SUM(ENEMY_HIT), MORE},
    {"enemy guard", "reaction: 8 seconds", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy guard", "damage: x3", HALL("guard"), WAIT, SUM(PLAYER_HURT), MORE},
    {"enemy dog", "damage: 90", HALL("dog"), WAIT, SUM(PLAYER_HURT), MORE},
    {"enemy red-wraith", "damage: none", HALL("red-wraith"), WAIT, SUM(PLAYER_HURT), LESS},
    {"enemy guard", "marksman: yes\nspeed: 0", "#>.g#\n", WAIT, SUM(PLAYER_HURT), MORE},
    {"enemy guard", "opens-doors: no", HALL("guard west patrol") "5,0 = door\n", WAIT, COUNT(DOOR_OPENS), LESS},
    {"enemy guard", "missile: needle", HALL("guard"), WAIT, COUNT(MISSILE_LAUNCHED), MORE},
    {"enemy guard", "projectile: dart", HALL("guard"), WAIT, COUNT(PROJECTILE_FIRED), MORE},
    {"enemy guard", "points: 150", NEAR("guard"), TAP, SCORE, MORE},
    {"enemy dummy", "points: 150\nhealth: 1", NEAR("dummy"), TAP, SCORE, MORE},
    {"enemy guard", "drops: gold-key", NEAR("guard"), WALK_AND_TAP, KEYS, MORE},
    {"enemy dummy", "drops: gold-key\nhealth: 1", NEAR("dummy"), WALK_AND_TAP, KEYS, MORE},
    {"enemy guard", "drops-first: life-giver", NEAR("guard") "[item life-giver]\ngives: rifle\nlives: 1\n", WALK_AND_TAP, LIVES, MORE},
    {"enemy guard", "becomes: dog", NEAR("guard"), TAP, ACTORS_MADE, MORE},
    {"enemy guard", "wins: yes", NEAR("guard"), TAP, WON, MORE},
    {"enemy guard", "two-cries: no", NEAR("guard"), TAP, SUM(ENEMY_CRIES), LESS},
    {"enemy guard", "stand: 1 rest", HALL("guard"), WAIT, COUNT(ENEMY_ALERTED), LESS},
    {"enemy guard", "patrol: 1 for 9 rest", HALL("guard west patrol"), WAIT, ENEMY_X, MORE},
    {"enemy guard", "chase: 1 for 9 rest", HALL("guard"), WAIT, ENEMY_X, MORE},
    {"enemy dummy", "pain: none", NEAR("dummy"), TAP, COUNT(ENEMY_HURT), LESS},
    {"enemy guard", "attack: 1 for 5 shoot x9", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), MORE},
    {"enemy guard", "death: 1 for 5 cry x2", NEAR("guard"), TAP, COUNT(ENEMY_CRIES), MORE},
    {"enemy guard", "maul: 50", NEAR("guard"), WAIT, SUM(PLAYER_HURT), MORE},
    {"enemy guard", "volley: 1\nattack: 1 for 5 shoot, 2 for 5 again\nchase: 1 for 1, 2 for 200 rest", NEAR("guard"), WAIT, COUNT(ENEMY_ATTACKS), MORE},
    {"enemy guard", "tired: 1 for 9 pant\nvolley: 1\nattack: 1 for 5 shoot, 2 for 5 again", NEAR("guard"), WAIT, COUNT(ENEMY_PANTS), MORE},
    {"enemy guard", "sudden-victory: yes\nwins: yes", NEAR("guard"), TAP, WON, LESS},
    {"enemy guard", "death: 1 for 5, 2 for 5 return", "#>.g#\n" KIT("pistol, 99 bullets"), TAP, COUNT(ENEMY_HIT), MORE},
    {"enemy guard", "behaviour: haunter", HALL("guard"), WAIT, COUNT(PLAYER_HURT), MORE},
    {"enemy surgeon", "attack: 1 for 9 launch 30 degrees left", HALL("surgeon"), WAIT, COUNT(MISSILE_LANDS), MORE},
    {"enemy surgeon", "attack: 1 for 9 shoot and launch", HALL("surgeon"), WAIT, COUNT(ENEMY_ATTACKS), MORE},

#define OURS(enemy) "like: " enemy
#define PILLARED(thing) HALL(thing) "4,0 = great-pillar\n"
    {"enemy guard", "reach: 2\nspeed: 0", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy guard", "pause: 9 seconds", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy guard", "second-attack: 1 for 5 shoot x9", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), MORE},
    {"enemy guard", "second-reach: 2\nsecond-attack: 1 for 5 shoot x9\nspeed: 0", HALL("guard"), WAIT, SUM(ENEMY_ATTACKS), LESS},
    {"enemy x", "second-projectile: rocket\nsecond-attack: 1 for 9 fire\n" OURS("dart-thrower"), HALL("x"), WAIT, COUNT(BLAST), MORE},
    {"enemy guard", "keeps-off: 6\nbehaviour: hunter\npause: 9 seconds", HALL("guard"), WAIT, ENEMY_X, MORE},
    {"enemy x", "turn-rate: 1\n" OURS("shieldman"), NEAR("x east"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy guard", "shield: 70", NEAR("guard west"), TAP, SUM(ENEMY_HIT), LESS},
    {"enemy guard", "shield-lets: 50\nshield: 70", NEAR("guard west"), TAP, SUM(ENEMY_HIT), MORE},
    {"enemy guard", "shielded-by: urn\nshield: 180", NEAR("guard"), TAP, SUM(ENEMY_HIT), MORE},
    {"enemy dummy", "flinches-at: 399", NEAR("dummy"), TAP, COUNT(ENEMY_HURT), LESS},
    {"enemy x", "charge-speed: 0.1\n" OURS("ram"), HALL("x west"), WAIT, COUNT(PLAYER_HURT), LESS},
    {"enemy x", "charge: 1 for 5 rest\n" OURS("ram"), HALL("x west"), WAIT, COUNT(PLAYER_HURT), LESS},
    {"enemy x", "crash-damage: 9\n" OURS("ram"), PILLARED("x west"), WAIT, SUM(ENEMY_HIT), MORE},
    {"enemy x", "dazed: none\n" OURS("ram"), PILLARED("x west"), WAIT, COUNT(ENEMY_CRASHES), LESS},
    {"enemy x", "earshot: 1\nspeed: 0\nbehaviour: hunter\n" OURS("bellman"), "#>.x...#g#\nx = x west\n", WAIT, COUNT(ENEMY_ALERTED), LESS},
    {"enemy x", "hides-among: urn\npause: 20 seconds\n" OURS("mask-idol"), HALL("x") "3,0 = urn\n", WAIT, ENEMY_X, LESS},
    {"enemy x", "possesses: dog\n" OURS("flying-mask"), HALL("x") "8,0 = guard\n", WAIT, COUNT(PROJECTILE_FIRED), LESS},
    {"enemy guard", "moves-unseen: yes", HALL("guard"), WAIT, COUNT(ENEMY_ATTACKS), LESS},
    {"enemy dart-thrower", "feuds: yes\nspeed: 0", HALL("dart-thrower") "4,0 = dummy\n", WAIT, COUNT(ENEMY_HIT), MORE},
    {"projectile grenade", "shatters: yes", HALL("floor") KIT("grenade-launcher, 1 grenades"), TAP, COUNT(PROJECTILE_BOUNCES), LESS},
    {"projectile dart", "unstoppable: yes", HALL("dart-thrower") KIT("pistol, 99 bullets") "[enemy dart-thrower]\nhealth: 9999\npain: none\n", TAP, COUNT(SHOT_DOWN), LESS},
    {"projectile embers", "burns: 20\n" OURS("embers"), HALL("lobber"), WAIT, SUM(PLAYER_HURT), MORE},
    {"projectile dart", "leaves: embers", HALL("dart-thrower"), WAIT, COUNT(PLAYER_HURT), MORE},
    {"projectile dart", "trail: embers", HALL("dart-thrower"), WAIT, PROJECTILE_TICS, MORE},
    {"item urn", "crushes-to: rubble", HALL("ram west") "4,0 = urn\n", WAIT, COUNT(ITEM_BREAKS), MORE},
    {"item urn", "alarm: yes", "#>...............#\n4,0 = bellman west\n16,0 = urn\n", WAIT, ENEMY_X, MORE},

    {"missile needle", "speed: 0.1", HALL("surgeon") ROOTED("surgeon"), WAIT, COUNT(PLAYER_HURT), LESS},
    {"missile needle", "damage: 99", HALL("surgeon"), WAIT, SUM(PLAYER_HURT), MORE},
    {"missile rocket", "trail: explosion", HALL("bombardier"), WAIT, ACTOR_TICS, MORE},
    {"missile needle", "bursts-into: explosion", HALL("surgeon") ROOTED("surgeon") "4,0 = grate\n", WAIT, ACTOR_TICS, MORE},
    {"missile needle", "returns-as: none", HALL("surgeon") ROOTED("surgeon") KIT("rifle, knife") "[weapon knife]\ndelay: 2 tics\nrecovery: 2 tics\n", TAP, COUNT(PARRY), LESS},
    {"missile needle", "flight: 1 for 6 rest", HALL("surgeon") ROOTED("surgeon"), WAIT, COUNT(PLAYER_HURT), LESS},
    {"missile smoke", "fade: x9", HALL("bombardier"), WAIT, ACTOR_TICS, MORE},

#define LAUNCHER KIT("rocket-launcher, 1 rockets")
    {"projectile rocket", "speed: x0.5", HALL("dummy") LAUNCHER, TAP, PROJECTILE_TICS, MORE},
    {"projectile rocket", "loft: 1", HALL("floor") LAUNCHER, TAP, COUNT(PROJECTILE_BOUNCES), MORE},
    {"projectile rocket", "radius: 0.25\nspeed: 2", HALL("dummy") LAUNCHER, TAP, PROJECTILE_TICS, LESS},
    {"projectile rocket", "mass: 10", "wind: east 3\n" HALL("floor") LAUNCHER, TAP, LAST_DRIFT, MORE},
    {"projectile rocket", "life: 3 tics", HALL("floor") LAUNCHER, TAP, SUM(PLAYER_HURT), MORE},
    {"projectile dart", "homes: no", "wind: north 0.5\n" YARD("dart-thrower") ROOTED("dart-thrower"), WAIT, COUNT(PLAYER_HURT), LESS},
    {"projectile dart", "damage: 99", HALL("dart-thrower"), WAIT, SUM(PLAYER_HURT), MORE},
    {"projectile rocket", "blast: 90", HALL("dummy") LAUNCHER, TAP, SUM(ENEMY_HIT), LESS},

#define SHOTGUN KIT("shotgun, 2 shells")
    {"item puddle", "blocks: yes", HALL("puddle"), WALK, PLAYER_X, LESS},
    {"item urn", "cover: 0.9", HALL("dummy") "3,0 = urn\n" SHOTGUN, TAP, SUM(ENEMY_HIT), LESS},
    {"item crate", "material: steel", HALL("crate") KIT("rifle, 1 cartridges"), TAP, COUNT(RICOCHET), MORE},
    {"item crate", "explodes: keg", HALL("crate"), TAP, COUNT(BLAST), MORE},
    {"item crate", "breaks: yes", HALL("crate"), TAP, COUNT(ITEM_BREAKS), MORE},
    {"item barrel", "drops: chest\nbreaks: yes", NEAR("barrel"), WALK_AND_TAP, SCORE, MORE},
    {"item meal", "heals: 30", HALL("meal") "[player]\nhealth: 50\n", WALK, HEALTH, MORE},
    {"item meal", "only-below: 50", HALL("meal") "[player]\nhealth: 50\n", WALK, HEALTH, LESS},
    {"item clip", "gives: chaingun", HALL("clip"), WALK, IN_HAND, MORE},
    {"item clip", "ammunition: x2", HALL("clip"), WALK, ROUNDS, MORE},
    {"item puddle", "unlocks: gold", HALL("puddle"), WALK, KEYS, MORE},
    {"item puddle", "treasure: yes", HALL("puddle"), WALK, TREASURE, MORE},
    {"item puddle", "secret: yes", HALL("puddle"), WALK, SECRETS, MORE},
    {"item puddle", "points: 5", HALL("puddle"), WALK, SCORE, MORE},
    {"item puddle", "lives: 2", HALL("puddle"), WALK, LIVES, MORE},
    {"item puddle", "slows-time: yes", HALL("puddle"), WALK, SLOW_TICS, MORE},
    {"item puddle", "jumps: yes", HALL("puddle"), WALK, ENDED, MORE},
    {"item hourglass", "unlocks: gold", HALL("hourglass") "3,0 = hourglass\n", WALK, COUNT(PICKUP), MORE},

#define LOADED KIT("pistol, 99 bullets")
    {"weapon knife", "slot: 3", HALL("floor"), PRESS_3, IN_HAND, LESS},
    {"weapon pistol", "firing: stab", HALL("dummy"), TAP, SUM(ENEMY_HIT), LESS},
    {"weapon pistol", "ammunition: shells", HALL("dummy"), TAP, ROUNDS, MORE},
    {"weapon pistol", "delay: 13 tics", HALL("floor") LOADED, TAP, COUNT(PLAYER_ATTACKS), LESS},
    {"weapon pistol", "recovery: 1 second", HALL("floor") LOADED, TAP, COUNT(PLAYER_ATTACKS), LESS},
    {"weapon pistol", "automatic: yes", HALL("floor"), HOLD, COUNT(PLAYER_ATTACKS), MORE},
    {"weapon knife", "automatic: yes", HALL("floor") KIT("none"), HOLD, COUNT(PLAYER_ATTACKS), MORE},
    {"weapon pistol", "repeats: yes", HALL("floor"), HOLD, COUNT(PLAYER_ATTACKS), MORE},
    {"weapon pistol", "shoots-on-recoil: yes", HALL("floor"), HOLD, COUNT(PLAYER_ATTACKS), MORE},
    {"weapon pistol", "damage: x2", HALL("dummy"), TAP, SUM(ENEMY_HIT), MORE},
    {"weapon rocket-launcher", "damage: x2", HALL("dummy") LAUNCHER, TAP, SUM(ENEMY_HIT), MORE},
    {"weapon shotgun", "pellets: 1", NEAR("dummy") SHOTGUN, HOLD, SUM(ENEMY_HIT), LESS},
    {"weapon shotgun", "spread: none", HALL("dummy") SHOTGUN, HOLD, SUM(ENEMY_HIT), MORE},
    {"weapon shotgun", "range: 2 tiles", HALL("dummy") SHOTGUN, HOLD, SUM(ENEMY_HIT), LESS},
    {"weapon pistol", "projectile: rocket", HALL("dummy"), HOLD, COUNT(BLAST), MORE},
    {"weapon rifle", "fallback: 5", HALL("floor") KIT("pistol, rifle, shotgun, 99 bullets, 40 cartridges, 1 shells"), TAP, IN_HAND, LESS},
    {"weapon rifle", "delights: yes", HALL("rifle"), WALK, GRIN_TICS, MORE},

    {"ammunition bullets", "most: 10", HALL("clip"), WALK, ROUNDS, LESS},
    {"player", "health: 50", HALL("meal"), WALK, HEALTH, LESS},
    {"player", "winces-above: 1", NEAR("guard"), WAIT, MOOD_TICS, MORE},
    {"player", "bored-after: 1 second", HALL("floor"), WAIT, MOOD_TICS, MORE},
    {"player", "fixed-lives: yes", HALL("puddle") "[item puddle]\npoints: 50000\n", WALK, LIVES, LESS},
    {"player", "spared: 50", NEAR("guard"), WAIT, SUM(PLAYER_HURT), LESS},
    {"player", "lives: none", HALL("floor"), WAIT, LIVES, LESS},
    {"player", "starts-with: chaingun, 9 bullets", HALL("floor"), WAIT, IN_HAND, MORE},
};
// clang-format on

static Command command_of(Act act, int step)
{
    bool taps = (act == TAP || act == WALK_AND_TAP) && step % 2 == 0;
    return (Command){.forward = act == WALK || act == WALK_AND_TAP ? PACE_WALK : 0,
                     .buttons = taps || act == HOLD ? BUTTON_FIRE : 0,
                     .weapons = act == PRESS_3 ? 1 << 2 : 0};
}

static void note_step(int *measures, World *world, const Events *events)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        measures[EVENT_COUNTS + event->type]++;
        measures[EVENT_SUMS + event->type] += event->amount;
        if (event->type == EVENT_PLAYER_HURT) { // so that the scene goes on
            world->player.inventory.health = MAX_HEALTH;
            world->outcome = OUTCOME_NONE;
        }
    }
    measures[ACTOR_TICS] += world->actors.count;
    measures[GRIN_TICS] += world->player.face_pause > 0;
    measures[MOOD_TICS] += world->player.face_mood != MOOD_USUAL;
    measures[PROJECTILE_TICS] += world->projectiles.count;
    if (world->projectiles.count > 0)
        measures[LAST_DRIFT] = world_projectiles(world)->drift.x;
}

static World *world_with_definitions(const char *map)
{
    Error error;
    Level level = level_from_text(map);
    World *world = world_create(&level, (Setup){RULES_MODERN, 2, .step_tics = 1},
                                inventory_of_new_game(level.content), &error);
    require_ok(world, error);
    level_free(&level);
    return world;
}

static int measure(const Scene *scene, const char *line)
{
    char map[512];
    int measures[MEASURE_COUNT] = {0};
    text_format(map, sizeof map, "%s[%s]\n%s\n", scene->map, scene->heading, line);
    World *world = world_with_definitions(map);
    for (int step = 0; step < 10 * TICS_PER_SECOND; step++) {
        Events events;
        world_step(world, command_of(scene->act, step), &events);
        note_step(measures, world, &events);
    }
    const Inventory *inventory = &world->player.inventory;
    measures[SCORE] = inventory->score;
    measures[HEALTH] = inventory->health;
    measures[LIVES] = inventory->lives;
    measures[ROUNDS] = inventory->rounds[RANKED_AMMUNITION];
    measures[KEYS] = inventory->keys;
    measures[IN_HAND] = inventory->weapon;
    measures[SLOW_TICS] = inventory->slow_tics;
    measures[TREASURE] = world->found.treasure;
    measures[SECRETS] = world->found.secrets;
    measures[ENDED] = world->outcome;
    measures[WON] = world->won;
    measures[PLAYER_X] = world->player.position.x;
    measures[ENEMY_X] = world->actors.count ? world_actors(world)->position.x : 0;
    measures[ACTORS_MADE] = (int)world->last_actor_id;
    world_free(world);
    return measures[scene->measure];
}

// Only the first of its lines is left out of the scene that it is compared with.
TEST(each_key_changes_play_as_it_says)
{
    int failures = 0;
    for (const Scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++) {
        int with = measure(scene, scene->line);
        int without = measure(scene, scene->line + strcspn(scene->line, "\n"));
        if ((with - without) * scene->change > 0)
            continue;
        print_error("[%s] %s: %d with it, and %d without\n", scene->heading, scene->line, with,
                    without);
        failures++;
    }
    assert_int_equal(failures, 0);
}

static bool has_scene(DefType type, const Key *key)
{
    for (const Scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++)
        if (text_starts_any_case(scene->heading, def_type_names[type]) &&
            text_starts_any_case(scene->line, key->name) && scene->line[strlen(key->name)] == ':')
            return true;
    return false;
}

TEST(every_rule_has_a_scene)
{
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++)
        for (int i = 0; i < type_specs[type].key_count; i++)
            if (!type_specs[type].keys[i].is_look && !has_scene(type, &type_specs[type].keys[i]))
                fail_msg("%s: %s", def_type_names[type], type_specs[type].keys[i].name);
}

#define MAGNUM "[weapon magnum]\nlike: pistol\ndamage: x2\n"

TEST(twice_the_damage_is_twice_the_same_draw)
{
    World *plain = world_with_definitions(NEAR("dummy") MAGNUM KIT("magnum, pistol, 8 bullets"));
    World *twice = world_with_definitions(NEAR("dummy") MAGNUM KIT("pistol, magnum, 8 bullets"));
    fire(plain);
    fire(twice);
    assert_true(hit_points_lost(plain, 0) > 0);
    assert_int_equal(hit_points_lost(twice, 0), 2 * hit_points_lost(plain, 0));
    world_free(plain);
    world_free(twice);
}

TEST(a_slot_s_key_steps_once_through_its_weapons_for_each_press)
{
    const Command press = {.weapons = 1 << 1};
    World *world = world_with_definitions(NEAR("magnum") MAGNUM);
    const uint8_t *in_hand = &world->player.inventory.weapon;
    int magnum = content_find(world->content, DEF_WEAPON, "magnum");
    play(world, RUN, 20);
    assert_int_equal(*in_hand, magnum);
    for (int presses = 1; presses <= 4; presses++) {
        play(world, press, presses);
        play(world, (Command){.weapons = press.weapons, .buttons = BUTTON_FIRE}, 3);
        play(world, IDLE, 30);
        assert_int_equal(*in_hand, presses % 2 ? WEAPON("pistol") : magnum);
    }
    world_free(world);
}

TEST(a_gun_that_ran_out_of_bullets_comes_back_with_more)
{
    World *world = world_with_definitions(HALL("clip") MAGNUM KIT("pistol, magnum, 1 bullets"));
    fire(world);
    assert_int_equal(world->player.inventory.weapon, WEAPON("knife"));
    play(world, RUN, 70);
    assert_int_equal(world->player.inventory.weapon,
                     content_find(world->content, DEF_WEAPON, "magnum"));
    world_free(world);
}

TEST(the_blade_can_be_chosen_from_a_gun_that_uses_no_bullets)
{
    World *world = world_with_definitions(
        HALL("meal") "[weapon pistol]\nammunition: shells\n" KIT("pistol, 5 shells"));
    play(world, (Command){.weapons = 1}, 1);
    assert_int_equal(world->player.inventory.weapon, WEAPON("knife"));
    world_free(world);
}

TEST(an_enemy_with_no_speed_keeps_its_tile_and_still_attacks)
{
    World *world =
        world_with_definitions(NEAR("dog west patrol") ROOTED("dog") "patrol-speed: 0\n");
    assert_true(play_counting(world, IDLE, 200, EVENT_ENEMY_ATTACKS) > 0);
    assert_true(point_equals(world_actors(world)->goal, (Point){2, 0}));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_changes_play_as_it_says),
        cmocka_unit_test(every_rule_has_a_scene),
        cmocka_unit_test(twice_the_damage_is_twice_the_same_draw),
        cmocka_unit_test(a_slot_s_key_steps_once_through_its_weapons_for_each_press),
        cmocka_unit_test(a_gun_that_ran_out_of_bullets_comes_back_with_more),
        cmocka_unit_test(the_blade_can_be_chosen_from_a_gun_that_uses_no_bullets),
        cmocka_unit_test(an_enemy_with_no_speed_keeps_its_tile_and_still_attacks),
    };
    return RUN_TESTS(tests);
}
