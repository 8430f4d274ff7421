// Random play on random maps, under both rule sets and both sizes of step.
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "game/wander.h"
#include "sim/arena.h"

enum { GAMES = 520, FIRST_SCRIPTED = 400, STEPS = 600, RAYS = 304 };

static World *random_world(Random *random, int game)
{
    bool ballistic = game % 8 >= 4;
    Level level = game >= FIRST_SCRIPTED
                      ? random_scripted_level(random, 12)
                      : (ballistic ? random_ballistic_level : random_level)(random, 20);
    Setup setup = {game % 2 ? RULES_MODERN : RULES_CLASSIC, .step_tics = game % 4 < 2 ? 1 : 4};
    setup.difficulty = random_between(random, 0, DIFFICULTY_COUNT - 1);
    setup.seed = random_between(random, 0, 255);
    setup.god_mode = random_one_in(random, 2);
    World *world = world_of_level(&level, setup);
    if (ballistic && random_one_in(random, 2))
        arm_fully(world);
    level_free(&level);
    return world;
}

// Mostly a wander, and now and then any bits at all.
static Command random_command(Wander *wander, const World *world)
{
    if (!random_one_in(&wander->random, 10))
        return (world->ballistic ? wander_armed : wander_command)(wander, world);
    uint32_t bits[2] = {random_next(&wander->random), 0};
    bits[1] = random_next(&wander->random);
    Command command;
    memcpy(&command, bits, sizeof command);
    return command;
}

static void check_player(const World *world)
{
    const Player *player = &world->player;
    const Inventory *inventory = &player->inventory;
    assert_in_range(player->position.x, PLAYER_RADIUS,
                    world->width * TILE_UNITS - PLAYER_RADIUS - 1);
    assert_in_range(player->position.y, PLAYER_RADIUS,
                    world->height * TILE_UNITS - PLAYER_RADIUS - 1);
    assert_in_range(player->angle, 0, FULL_TURN - 1);
    assert_in_range(player->stage, STAGE_AT_REST, STAGE_LOWER);
    assert_in_range(inventory->health, world->outcome == OUTCOME_NONE, MAX_HEALTH);
    for (int kind = 0; kind < content_count(world->content, DEF_AMMUNITION); kind++)
        assert_in_range(inventory->rounds[kind], 0, ammunition_def(world->content, kind)->most);
    assert_in_range(inventory->slow_tics, 0, MOST_SLOW_TICS);
    assert_in_range(inventory->lives, 3, MAX_LIVES);
    assert_true(inventory_owns(inventory, inventory->weapon));
    assert_in_range(inventory->keys, 0, 3);
    assert_in_range(inventory->score, 0, inventory->next_life_score - 1);
}

static void check_counts(const World *world)
{
    int riders = 0;
    uint32_t last_id = 0;
    for (const Actor *actor = world_actors(world);
         actor < world_actors(world) + world->actors.count; actor++) {
        assert_true(actor->id > last_id && !actor->removed && actor->hit_points >= 0);
        assert_true(world_contains(world, actor->goal));
        assert_true(actor_is_missile(actor_def(world->content, actor->kind)) ||
                    world_contains(world, tile_of(actor->position)));
        riders += actor_def(content_base(), actor->kind)->becomes != NO_KIND;
        last_id = actor->id;
    }
    for (int i = 0; i < world->doors.count; i++)
        assert_in_range(world_doors(world)[i].opening, 0, DOOR_FULLY_OPEN);
    assert_in_range(world->found.kills, 0, world->total.kills + riders);
    assert_in_range(world->found.secrets, 0, world->total.secrets);
    assert_in_range(world->found.treasure, 0, world->total.treasure);
    assert_in_range(world->items.count, 0, world->items.capacity);
    assert_in_range(world->actors.count, 0, world->actors.capacity);
}

TEST(the_player_stays_in_the_map_and_counts_stay_in_range)
{
    // Or out of reach of the base's kinds.
    static const bool is_rare[EVENT_TYPE_COUNT] = {
        [EVENT_EXTRA_LIFE] = true,  [EVENT_VICTORY] = true,     [EVENT_RUNS_DRY] = true,
        [EVENT_ENEMY_PANTS] = true, [EVENT_ITEM_BREAKS] = true,
    };
    int seen[EVENT_TYPE_COUNT] = {0};
    for (int game = 0; game < GAMES; game++) {
        Wander wander = {.random = {(uint64_t)game}};
        World *world = random_world(&wander.random, game);
        for (Events events; world->step < STEPS && world->outcome == OUTCOME_NONE;) {
            world_step(world, random_command(&wander, world), &events);
            check_player(world);
            check_counts(world);
            for (int i = 0; i < events.count; i++)
                seen[events.list[i].type]++;
        }
        world_free(world);
    }
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) // or the games were too dull to prove much
        if (seen[type] == 0 && !is_rare[type] && type < EVENT_ENEMY_WARNS) // test_roles has those
            fail_msg("event %d never happened", type);
}

TEST(a_copied_world_continues_identically)
{
    for (int game = 0; game < GAMES; game++) {
        Wander wander = {.random = {1000 + (uint64_t)game}};
        World *world = random_world(&wander.random, game);
        for (int steps = random_between(&wander.random, 0, STEPS / 2); steps > 0; steps--)
            world_step(world, random_command(&wander, world), NULL);

        World *copy = world_clone(world);
        require(copy);
        for (int step = 0; step < STEPS / 2; step++) {
            Events events;
            Command command = random_command(&wander, world);
            world_step(world, command, NULL);
            world_step(copy, command, &events);
        }
        assert_int_equal(world_size(copy), world_size(world));
        assert_memory_equal(copy, world, world_size(world));
        world_free(copy);
        world_free(world);
    }
}

// One ray of the sight pass, walked by itself.
typedef struct {
    const World *world;
    int64_t eye[2], direction[2];
    int tile[2];
} Ray;

static int64_t floor_divide(int64_t a, int64_t b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static bool meets_slab(const Ray *ray, int axis, int32_t opening)
{
    int64_t middle = ray->tile[axis] * TILE_UNITS + HALF_TILE;
    int64_t across =
        ray->eye[!axis] +
        floor_divide((middle - ray->eye[axis]) * ray->direction[!axis], ray->direction[axis]);
    return across >> 16 == ray->tile[!axis] && (across & 0xFFFF) >= opening;
}

static bool touches_block(const Ray *ray)
{
    const Pushwall *wall = &ray->world->pushwall;
    Point step = direction_steps[wall->direction];
    const int block[2] = {wall->rear.x * TILE_UNITS + step.x * pushwall_shift(wall),
                          wall->rear.y * TILE_UNITS + step.y * pushwall_shift(wall)};
    int64_t near[2];
    int64_t far[2];
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = max_int(block[axis], ray->tile[axis] * TILE_UNITS) - ray->eye[axis];
        int64_t high =
            min_int(block[axis], ray->tile[axis] * TILE_UNITS) + TILE_UNITS - ray->eye[axis];
        near[axis] = ray->direction[axis] < 0 ? -high : low;
        far[axis] = ray->direction[axis] < 0 ? -low : high;
    }
    int64_t run = llabs(ray->direction[0]);
    int64_t rise = llabs(ray->direction[1]);
    return far[0] >= 0 && far[1] >= 0 && near[0] * rise <= far[1] * run &&
           near[1] * run <= far[0] * rise;
}

static void walk_ray(Ray ray, bool *marks)
{
    const World *world = ray.world;
    if (world_cell(world, (Point){ray.tile[0], ray.tile[1]})->structure == STRUCTURE_MOVING_WALL &&
        touches_block(&ray))
        return;
    for (;;) {
        int64_t gaps[2];
        for (int axis = 0; axis < 2; axis++)
            gaps[axis] = llabs((int64_t)(ray.tile[axis] + (ray.direction[axis] >= 0)) * TILE_UNITS -
                               ray.eye[axis]);
        int axis = gaps[0] * llabs(ray.direction[1]) < gaps[1] * llabs(ray.direction[0]) ? 0 : 1;
        ray.tile[axis] += ray.direction[axis] < 0 ? -1 : 1;
        const Cell *cell = world_cell(world, (Point){ray.tile[0], ray.tile[1]});
        bool passes = cell->structure == STRUCTURE_OPEN ||
                      (cell->structure == STRUCTURE_DOOR &&
                       !meets_slab(&ray, axis, world_doors(world)[cell->index].opening)) ||
                      (cell->structure == STRUCTURE_MOVING_WALL && !touches_block(&ray));
        if (!passes)
            return;
        marks[ray.tile[1] * world->width + ray.tile[0]] = true;
    }
}

static void check_marks(const World *world)
{
    bool *marks = calloc((size_t)world->cells.count, sizeof *marks);
    require(marks);
    int64_t sine = fixed_sin(world->player.angle);
    int64_t cosine = fixed_cos(world->player.angle);
    Point home = tile_of(world->player.position);
    Point eye = {world->player.position.x - fixed_scale(FOCAL_LENGTH, (int32_t)cosine),
                 world->player.position.y + fixed_scale(FOCAL_LENGTH, (int32_t)sine)};
    marks[home.y * world->width + home.x] = true;
    for (int side = RAYS - 1; side > -RAYS; side -= 2)
        walk_ray((Ray){world,
                       {eye.x, eye.y},
                       {416 * cosine - side * sine, -416 * sine - side * cosine},
                       {tile_of(eye).x, tile_of(eye).y}},
                 marks);
    for (int i = 0; i < world->cells.count; i++)
        assert_int_equal(
            world_cell(world, (Point){i % world->width, i / world->width})->seen_step ==
                world->step,
            marks[i]);
    free(marks);
}

TEST(the_sight_pass_marks_what_its_304_rays_would)
{
    int with_moving_wall = 0;
    for (int game = 0; game < GAMES / 4; game++) {
        Wander wander = {.random = {2000 + (uint64_t)game}};
        World *world = random_world(&wander.random, game);
        while (world->step < STEPS / 3 && world->outcome == OUTCOME_NONE) {
            world_step(world, random_command(&wander, world), NULL);
            check_marks(world);
            with_moving_wall += world->pushwall.progress > 0;
        }
        world_free(world);
    }
    assert_true(with_moving_wall > 100);
}

TEST(so_it_does_where_they_run_far)
{
    for (int game = 0; game < 40; game++) {
        Wander wander = {.random = {3000 + (uint64_t)game}};
        Level level = random_hall(&wander.random, 250);
        World *world = world_of_level(&level, (Setup){.step_tics = 4});
        for (int i = 0; i < world->doors.count; i++)
            door_of(world, i)->opening = random_between(&wander.random, 0, DOOR_FULLY_OPEN);
        while (world->step < 12 && world->outcome == OUTCOME_NONE) {
            Command command = {.turn = 45 * DEGREE}; // through the corners of tiles, at first
            world_step(world, world->step < 4 ? command : random_command(&wander, world), NULL);
            check_marks(world);
        }
        world_free(world);
        level_free(&level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_stays_in_the_map_and_counts_stay_in_range),
        cmocka_unit_test(a_copied_world_continues_identically),
        cmocka_unit_test(the_sight_pass_marks_what_its_304_rays_would),
        cmocka_unit_test(so_it_does_where_they_run_far),
    };
    return RUN_TESTS(tests);
}
