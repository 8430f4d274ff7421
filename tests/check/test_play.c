// The checker's verdicts against the real simulation, on small seeded maps: the route of each yes
// is played to the exit, and random play finishes no map that gets a no.
#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "check/explore.h"
#include "check/follow.h"
#include "check/random_content.h"
#include "check/random_script.h"

enum { WIDTH = 13, HEIGHT = 7, ACTIONS = 100 };

typedef char Grid[HEIGHT][WIDTH + 1];

static char one_of(Random *random, const char *characters)
{
    return characters[random_between(random, 0, (int)strlen(characters) - 1)];
}

static void scatter(Grid grid, Random *random, const char *characters, int count, int last_x)
{
    for (int i = 0; i < count; i++) {
        int y = random_between(random, 1, HEIGHT - 2);
        int x = random_between(random, 1, last_x);
        grid[y][x] = one_of(random, characters);
    }
}

typedef enum { MAPS_PLAIN, MAPS_WITH_DEFINITIONS, MAPS_WITH_HEIGHTS, MAPS_WITH_TRIGGERS } MapKind;

// A hall or a yard, with walls that can be seen over or thrown over.
static void add_heights(Buffer *text, Grid grid, Random *random)
{
    static const char *const heights[] = {"0.25", "0.45", "0.45", "0.6", "0.75", "1", "2"};
    buffer_print(text, "0,0..%d,%d = height 2%s\n", WIDTH - 1, HEIGHT - 1,
                 random_one_in(random, 2) ? ", sky" : "");
    for (int y = 1; y < HEIGHT - 1; y++)
        for (int x = 1; x < WIDTH - 1; x++)
            if (grid[y][x] == '#')
                buffer_print(text, "%d,%d = height %s\n", x, y,
                             heights[random_between(random, 0, COUNT_OF(heights) - 1)]);
}

// The start and the exit are parted by two walls with something in them, so that few maps are a
// stroll. Some have a thick wall, to run the launchers dry, and some a keg to do without them.
static Buffer random_map(Random *random, MapKind kind)
{
    bool defines = kind == MAPS_WITH_DEFINITIONS;
    Grid grid = {{0}};
    bool is_thick = random_one_in(random, 4);
    int first_wall = random_between(random, 4, is_thick ? 6 : 8);
    int second_wall = first_wall + (is_thick ? 4 : random_between(random, 0, 3));
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const char *choice = "#.......";
            if (x % (WIDTH - 1) == 0 || y % (HEIGHT - 1) == 0)
                choice = "#";
            else if (is_thick && x >= first_wall && x <= second_wall)
                choice = "#ZZZ";
            else if (x == first_wall || x == second_wall)
                choice = "######ZZZSSK|";
            grid[y][x] = one_of(random, choice);
        }
    }
    if (random_one_in(random, 2))
        grid[random_between(random, 1, HEIGHT - 2)][first_wall - 1] = 'K';
    scatter(grid, random, "KKKKZZSSUUUO", random_between(random, 1, 7), WIDTH - 2);
    scatter(grid, random, "DDLknja+", random_between(random, 0, 2), WIDTH - 2);
    scatter(grid, random, "NNJJJsr", random_between(random, 0, 2), first_wall);
    if (defines) {
        scatter(grid, random, DEFINED_OBSTACLES, random_between(random, 1, 4), WIDTH - 2);
        scatter(grid, random, DEFINED_PICKUPS, random_between(random, 0, 3), first_wall - 1);
        grid[random_between(random, 1, HEIGHT - 2)][first_wall] =
            one_of(random, DEFINED_DOORS "YV");
    }
    scatter(grid, random, ">", 1, first_wall - 1);
    grid[random_between(random, 1, HEIGHT - 2)][WIDTH - 1] = 'X';
    Buffer text = {0};
    if (defines)
        random_content(&text, random);
    for (int y = 0; y < HEIGHT; y++)
        buffer_print(&text, "%s\n", grid[y]);
    if (kind == MAPS_WITH_HEIGHTS)
        add_heights(&text, grid, random);
    return text;
}

typedef struct {
    int verdicts[3];
    int with_moves; // routes that are more than a walk
    int explored, explored_to_the_end;
    int wrong;
} Counts;

static bool route_plays(World *world, const Level *level, Counts *counts)
{
    Route route;
    Error error;
    Loadout start = loadout_of_new_game(level->content);
    require_ok(route_find(&route, level, world->difficulty, world->rules, &start, &error), error);
    counts->with_moves += route.move_count > 0;
    bool plays = follow_route(world, &route);
    route_free(&route);
    return plays;
}

static void try_seed(int seed, MapKind kind, Counts *counts)
{
    Random random = {(uint64_t)seed};
    Buffer text = kind == MAPS_WITH_TRIGGERS ? random_gated_map(&random, SCRIPT_EVERYTHING)
                                             : random_map(&random, kind);
    Level level = level_from_text((char *)text.data);
    Setup setup = {.rules = seed % 4 ? RULES_MODERN : RULES_CLASSIC,
                   .difficulty = seed / 4 % DIFFICULTY_COUNT,
                   .step_tics = 1};
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, setup.rules, &error), error);
    World *world = world_create(&level, setup, inventory_of_new_game(level.content), &error);
    require_ok(world, error);
    Verdict verdict = report.prospects[setup.difficulty].finishes;
    counts->verdicts[verdict]++;
    // Random play is given some of the others too, to show that it finds a way where there is one.
    if (verdict == VERDICT_YES && seed % 5 == 0) {
        counts->explored++;
        counts->explored_to_the_end += explore_finishes(world, &random, ACTIONS);
    }
    if ((verdict == VERDICT_NO && explore_finishes(world, &random, ACTIONS)) ||
        (verdict == VERDICT_YES && !route_plays(world, &level, counts))) {
        // cmocka would cut a long map short.
        printf("seed %d: play disagrees with %s, and ends at %d,%d with %d health\n%s", seed,
               verdict == VERDICT_YES ? "yes" : "no", tile_of(world->player.position).x,
               tile_of(world->player.position).y, world->player.inventory.health,
               (char *)text.data);
        counts->wrong++;
    }
    world_free(world);
    report_free(&report);
    level_free(&level);
    buffer_free(&text);
}

static void assert_play_agrees(MapKind kind, int most_unknown_percent)
{
    const char *asked = getenv("IRONKEEP_PLAYED_MAPS");
    int maps = asked                        ? (int)strtol(asked, NULL, 10)
               : kind == MAPS_PLAIN         ? 100
               : kind == MAPS_WITH_TRIGGERS ? 30
                                            : 50;
    Counts counts = {0};
    for (int seed = 0; seed < maps; seed++)
        try_seed(seed, kind, &counts);
    print_message("%d maps: %d yes (%d with moves), %d no, %d not known; random play finished %d "
                  "of %d that can be\n",
                  maps, counts.verdicts[VERDICT_YES], counts.with_moves,
                  counts.verdicts[VERDICT_NO], counts.verdicts[VERDICT_UNKNOWN],
                  counts.explored_to_the_end, counts.explored);
    assert_int_equal(counts.wrong, 0);
    assert_true(counts.with_moves > maps / 5 && counts.verdicts[VERDICT_NO] > maps / 5);
    assert_true(counts.verdicts[VERDICT_UNKNOWN] <= maps * most_unknown_percent / 100);
    assert_true(counts.explored_to_the_end >= counts.explored / 2);
}

TEST(play_agrees_with_every_verdict)
{
    assert_play_agrees(MAPS_PLAIN, 12);
}

TEST(play_agrees_whatever_the_map_defines)
{
    assert_play_agrees(MAPS_WITH_DEFINITIONS, 30);
}

TEST(play_agrees_among_low_walls)
{
    assert_play_agrees(MAPS_WITH_HEIGHTS, 30);
}

TEST(play_agrees_on_maps_with_triggers)
{
    assert_play_agrees(MAPS_WITH_TRIGGERS, 20);
}

// With an argument, it runs only the tests whose names match that pattern.
int main(int count, char **arguments)
{
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    const struct CMUnitTest tests[] = {cmocka_unit_test(play_agrees_with_every_verdict),
                                       cmocka_unit_test(play_agrees_whatever_the_map_defines),
                                       cmocka_unit_test(play_agrees_among_low_walls),
                                       cmocka_unit_test(play_agrees_on_maps_with_triggers)};
    return RUN_TESTS(tests);
}
