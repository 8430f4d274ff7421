// What weapon_target foresees, against real attacks with every weapon under both rule sets.
#include "support/support.h"

#include <string.h>

#include "sim/arena.h"
#include "sim/sim.h"
#include "support/kinds.h"

enum { GAMES = 160, LOOKS = 12 };

typedef struct {
    bool target, anything;
} Struck;

static bool is_of_target(const World *before, const World *after, const RayHit *target)
{
    if (target->layer == LAYER_EXPLOSIVES)
        return !world_cover(after, target->tile);
    if (target->layer == LAYER_PROJECTILES) {
        const Projectile *projectile = &world_projectiles(after)[target->index];
        return projectile->spent || !projectile->hostile;
    }
    const Actor *actor = &world_actors(after)[target->index];
    return actor->removed || actor->hit_points < world_actors(before)[target->index].hit_points;
}

// Flies the player's shot until it has burst. Those that were in the air before it are held still.
static void fly_shot(Sim *sim, int held)
{
    for (int i = 0; i < held; i++)
        sim->projectiles[i] = (Projectile){.position = sim->projectiles[i].position,
                                           .kind = sim->projectiles[i].kind,
                                           .hostile = sim->projectiles[i].hostile};
    Projectile before[PROJECTILE_POOL];
    memcpy(before, sim->projectiles, (size_t)held * sizeof *before);
    while (sim->world->projectiles.count > held && !sim->projectiles[held].spent) {
        memcpy(sim->projectiles, before, (size_t)held * sizeof *before);
        projectiles_step(sim);
    }
}

// The weapon strikes, with the dice at this place, and nothing else moves.
static Struck attack(World *trial, const World *world, int cursor, const RayHit *target)
{
    Events events = {.count = 0};
    world_copy(trial, world);
    trial->random_cursor = (uint8_t)cursor;
    Sim sim = sim_open(trial, &events);
    weapon_start_attack(&sim);
    while (events.count == 0 && trial->player.stage != STAGE_AT_REST)
        weapon_advance_attack(&sim, false);
    if (weapon_is_launcher(weapon_in_hand(&sim)))
        fly_shot(&sim, world->projectiles.count);

    Struck struck = {.target = target->layer && is_of_target(world, trial, target),
                     .anything = trial->projectiles.count > world->projectiles.count};
    for (int i = 0; i < events.count; i++) {
        EventType type = events.list[i].type;
        struck.anything |=
            type == EVENT_ENEMY_HIT || type == EVENT_SHOT_DOWN || type == EVENT_PARRY;
    }
    return struck;
}

// Tries the dice until the target is harmed; or, if there is none, until anything is.
static bool can_strike(World *trial, const World *world, const RayHit *target, int tries)
{
    for (int cursor = 0; cursor < tries; cursor++) {
        Struck struck = attack(trial, world, cursor, target);
        if (target->layer ? struck.target : struck.anything)
            return true;
    }
    return false;
}

typedef struct {
    int red[MOST_WEAPONS], pale_on_a_body[MOST_WEAPONS];
} Seen;

static void check_weapon(World *trial, World *world, int weapon, Seen *seen)
{
    world->player.inventory.weapon = world->player.inventory.chosen_weapon = (uint8_t)weapon;
    RayHit target = weapon_target(world, world->player.angle);
    Ray ray = ray_from_eye(&world->player, 0, LAYERS_STOPPING_BULLETS);
    RayHit under = ray_cast(world, &ray);
    bool on_a_body = under.layer == LAYER_ENEMIES;
    if (target.layer) {
        require(can_strike(trial, world, &target, 256));
        seen->red[weapon]++;
    } else if (weapon_is_ranked(weapon)) {
        require(!can_strike(trial, world, &target, on_a_body ? 256 : 4));
    } else if (on_a_body) {
        bool launches = weapon_is_launcher(weapon_def(world->content, weapon));
        require(!can_strike(trial, world, &under, launches ? 1 : 256));
    }
    seen->pale_on_a_body[weapon] += on_a_body && !target.layer;

    // Under the modern rules only distance saves an enemy that the crosshair is on from a gun.
    if (on_a_body && world->rules == RULES_MODERN && weapon == WEAPON("pistol") &&
        under.distance < 20 * TILE_UNITS)
        require(target.layer && (target.layer != LAYER_ENEMIES || target.index == under.index));
}

// Toward somebody or something, more or less.
static void look_around(World *world, Random *random)
{
    Point at = world->player.position;
    if (world->projectiles.count > 0 && random_one_in(random, 3))
        at = world_projectiles(world)[0].position;
    else if (world->actors.count > 0)
        at = world_actors(world)[random_between(random, 0, world->actors.count - 1)].position;
    int32_t angle = fixed_bearing(world->player.position, at);
    world_step(world,
               (Command){.turn = angle - world->player.angle +
                                 random_between(random, -6 * DEGREE, 6 * DEGREE),
                         .forward = random_one_in(random, 4) ? PACE_RUN : 0},
               NULL);
}

TEST(a_target_can_be_hit_and_without_one_nothing_can)
{
    Seen seen = {0};
    for (int game = 0; game < GAMES; game++) {
        Wander wander = {.random = {(uint64_t)game}};
        bool ballistic = game % 8 >= 2;
        Level level = (ballistic ? random_ballistic_level : random_level)(&wander.random, 30);
        World *world = world_of_level(
            &level, (Setup){game % 2 ? RULES_MODERN : RULES_CLASSIC, 3, 1, .god_mode = true});
        World *trial = world_clone(world);
        require(trial);
        for (int look = 0; look < LOOKS && world->outcome == OUTCOME_NONE; look++) {
            for (int step = 0; step < 40; step++)
                world_step(world, wander_command(&wander, world), NULL);
            look_around(world, &wander.random);
            arm_fully(world);
            world->ballistic = ballistic;
            for (int weapon = 0; weapon < content_count(content_base(), DEF_WEAPON); weapon++)
                if (ballistic || weapon_is_ranked(weapon))
                    check_weapon(trial, world, weapon, &seen);
            world->player.inventory.weapon = world->player.inventory.chosen_weapon =
                WEAPON("pistol");
        }
        world_free(trial);
        world_free(world);
        level_free(&level);
    }
    for (int weapon = 0; weapon < content_count(content_base(), DEF_WEAPON);
         weapon++) // or the games were too dull
        assert_true(seen.red[weapon] > 30);
    assert_true(seen.pale_on_a_body[WEAPON("knife")] > 0 &&
                seen.pale_on_a_body[WEAPON("pistol")] > 0 &&
                seen.pale_on_a_body[WEAPON("grenade-launcher")] > 0);
}

static bool has_target(World *world, int weapon)
{
    play(world, (Command){.weapons = (uint8_t)(1U << weapon)}, 1);
    assert_int_equal(world->player.inventory.weapon, weapon);
    return weapon_target(world, world->player.angle).layer != LAYER_NONE;
}

TEST(each_weapon_has_a_target_only_within_its_reach)
{
    static const struct {
        const char *weapon;
        int tiles;
    } reaches[] = {
        {"knife", 1},    {"pistol", 21}, {"machine-gun", 21},      {"chaingun", 21},
        {"shotgun", 15}, {"rifle", 30},  {"grenade-launcher", 12}, {"rocket-launcher", 30}};
    World *world = armed_world(">.............................U\n", WEAPON("pistol"));
    for (int tiles = 1; tiles <= 30; tiles++) {
        stand_at(world, 30.5 - tiles, 0.5, 0);
        for (int i = 0; i < COUNT_OF(reaches); i++)
            assert_int_equal(has_target(world, WEAPON(reaches[i].weapon)),
                             tiles <= reaches[i].tiles);
    }
    world_free(world);
}

TEST(a_grate_stops_a_rocket_but_no_bullet)
{
    World *world = armed_world("########\n>.|....U\n########\n", WEAPON("pistol"));
    assert_true(has_target(world, WEAPON("rifle")));
    assert_false(has_target(world, WEAPON("rocket-launcher")));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_can_be_hit_and_without_one_nothing_can),
        cmocka_unit_test(each_weapon_has_a_target_only_within_its_reach),
        cmocka_unit_test(a_grate_stops_a_rocket_but_no_bullet),
    };
    return RUN_TESTS(tests);
}
