// The search, with all its short cuts, against one that tries every single step. Only keys and
// pushwalls are here; test_play.c has what is shot at.
#include "levels.h"

#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "core/random.h"

enum { WIDTH = 8, HEIGHT = 6, TILES = WIDTH * HEIGHT, STATE_SLOTS = 1 << 20 };

// Its own reading of the characters, so that it shares nothing with the checker.
//   s: a pushwall's marker on bare floor.
typedef struct {
    char tiles[HEIGHT][WIDTH + 1];
    bool classic;
} Grid;

// A bit for each tile.
typedef struct {
    uint64_t walls, markers, taken;
    int64_t player; // plus 1, so that an empty slot is all zeros
} State;

typedef struct {
    bool too_large; // for brute force, which then has no answer
    bool finishes;
    int most[GOAL_COUNT];
} Answer;

typedef struct {
    const Grid *grid;
    State *slots;
    int *queue;
    int count;
} Brute;

static char character_at(const Grid *grid, int x, int y)
{
    return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT ? '#' : grid->tiles[y][x];
}

static uint64_t tiles_of(const Grid *grid, const char *characters)
{
    uint64_t mask = 0;
    for (int i = 0; i < TILES; i++)
        mask |= (uint64_t)(strchr(characters, grid->tiles[i / WIDTH][i % WIDTH]) != NULL) << i;
    return mask;
}

static void visit(Brute *brute, State state)
{
    uint64_t hash =
        (state.walls * 31 + state.markers * 17 + state.taken * 7 + (uint64_t)state.player) *
        0x9E3779B97F4A7C15U;
    for (int slot = (int)(hash >> 44);; slot = (slot + 1) % STATE_SLOTS) {
        if (memcmp(&brute->slots[slot], &state, sizeof state) == 0)
            return;
        if (brute->slots[slot].player == 0) {
            brute->slots[slot] = state;
            brute->queue[brute->count++] = slot;
            return;
        }
    }
}

static uint64_t bit_at(int x, int y)
{
    return (uint64_t)1 << (y * WIDTH + x);
}

static bool stops_wall(const Grid *grid, State state, int x, int y)
{
    return strchr("#XO|DLQ", character_at(grid, x, y)) || state.walls & bit_at(x, y);
}

// Returns whether the step is onto, or at, something that ends the level.
static bool try_step(Brute *brute, State state, Point step)
{
    const Grid *grid = brute->grid;
    int x = (int)(state.player - 1) % WIDTH + step.x;
    int y = (int)(state.player - 1) / WIDTH + step.y;
    char there = character_at(grid, x, y);
    if (there == 'V' && !(state.walls & bit_at(x, y)))
        return true;
    if (strchr("#XO|", there))
        return there == 'X' && (!grid->classic || step.y == 0);
    uint64_t bit = bit_at(x, y);
    if (state.walls & bit) {
        int slide = 0;
        while (slide < 2 &&
               !stops_wall(grid, state, x + (slide + 1) * step.x, y + (slide + 1) * step.y))
            slide++;
        if (state.markers & bit && slide > 0) {
            state.markers ^= bit;
            state.walls ^= bit | bit_at(x + slide * step.x, y + slide * step.y);
            visit(brute, state);
        }
        return false;
    }
    if ((there == 'L' && !(state.taken & tiles_of(grid, "k"))) ||
        (there == 'Q' && !(state.taken & tiles_of(grid, "q"))))
        return false;
    state.player = y * WIDTH + x + 1;
    state.taken |= strchr("kq$", there) ? bit : 0;
    visit(brute, state);
    return false;
}

static Answer brute_force(const Grid *grid)
{
    static State slots[STATE_SLOTS];
    static int queue[STATE_SLOTS];
    Brute brute = {grid, slots, queue, 0};
    uint64_t markers = tiles_of(grid, "Ss");
    uint64_t treasure = tiles_of(grid, "$");
    visit(&brute,
          (State){tiles_of(grid, "S"), markers, 0, __builtin_ctzll(tiles_of(grid, ">")) + 1});
    Answer answer = {0};
    for (int head = 0; head < brute.count && !answer.too_large; head++) {
        State state = slots[queue[head]];
        bool wins = false;
        for (Direction side = EAST; side < NO_DIRECTION; side += 2)
            wins |= try_step(&brute, state, direction_steps[side]);
        const uint64_t found[GOAL_COUNT] = {0, markers ^ state.markers, state.taken & treasure};
        answer.finishes |= wins;
        answer.too_large = brute.count > STATE_SLOTS * 7 / 8;
        for (int goal = 0; wins && goal < GOAL_COUNT; goal++)
            answer.most[goal] = max_int(answer.most[goal], __builtin_popcountll(found[goal]));
    }
    for (int i = 0; i < brute.count; i++)
        slots[queue[i]] = (State){0};
    return answer;
}

static void scatter(Grid *grid, Random *random, const char *characters, int count)
{
    for (int i = 0; i < count; i++)
        grid->tiles[random_between(random, 0, HEIGHT - 1)][random_between(random, 0, WIDTH - 1)] =
            characters[random_between(random, 0, (int)strlen(characters) - 1)];
}

static Grid random_grid(Random *random)
{
    Grid grid = {.classic = random_one_in(random, 4)};
    for (int y = 0; y < HEIGHT; y++)
        memset(grid.tiles[y], '.', WIDTH);
    scatter(&grid, random, "######O|", random_between(random, 10, 26));
    if (!grid.classic) // where a door beside a switch would matter; other tests have that
        scatter(&grid, random, "DLQ", random_between(random, 0, 4));
    scatter(&grid, random, "kq$$", random_between(random, 1, 4));
    scatter(&grid, random, "SSSSSs", random_between(random, 1, 7));
    scatter(&grid, random, "XXV", 1);
    scatter(&grid, random, ">", 1);
    return grid;
}

static Findings search_text(const char *text, Rules rules, int64_t effort)
{
    Level level = level_from_text(text);
    Terrain terrain;
    Findings findings;
    Carry carry = carry_of_new_game(content_base());
    Error error;
    require_ok(terrain_make(&terrain, &level, 0, rules, &error) &&
                   verdict_reach(&findings, &terrain, &carry, effort, &error),
               error);
    terrain_free(&terrain);
    level_free(&level);
    return findings;
}

// With too little effort the search may fall short, but must never be wrong. Returns whether it did
// all that brute force does. That knows no tricks with pushwalls, so it sets no limit.
static bool assert_agrees(const Grid *grid, Answer answer, int64_t effort)
{
    Buffer text = {0};
    buffer_print(&text, "s = pushable\n");
    for (int y = 0; y < HEIGHT; y++)
        buffer_print(&text, "%s\n", grid->tiles[y]);
    Findings findings =
        search_text((char *)text.data, grid->classic ? RULES_CLASSIC : RULES_MODERN, effort);
    bool agrees = findings.finishes != (answer.finishes ? VERDICT_NO : VERDICT_YES);
    bool knew = (findings.finishes == VERDICT_YES) == answer.finishes;
    for (int goal = 0; findings.finishes == VERDICT_YES && goal < GOAL_COUNT; goal++) {
        int found = findings.sure.best[goal].found[goal];
        agrees &= found <= answer.most[goal] && answer.most[goal] <= findings.limit.most[goal];
        knew &= found == answer.most[goal];
    }
    if (!agrees || (!knew && effort > 0))
        fail_msg("the searches disagree on\n%s", (char *)text.data);
    findings_free(&findings);
    buffer_free(&text);
    return knew;
}

TEST(the_search_agrees_with_brute_force)
{
    const char *asked = getenv("IRONKEEP_SEARCH_MAPS");
    int maps = asked ? (int)strtol(asked, NULL, 10) : 1000;
    int finishable = 0;
    int needed_search = 0;
    int too_large = 0;
    for (int seed = 0; seed < maps; seed++) {
        Random random = {(uint64_t)seed};
        Grid grid = random_grid(&random);
        Answer answer = brute_force(&grid);
        too_large += answer.too_large;
        if (answer.too_large)
            continue;
        assert_agrees(&grid, answer, INT32_MAX);
        needed_search += !assert_agrees(&grid, answer, 0);
        finishable += answer.finishes;
    }
    print_message("%d maps: %d can be finished, %d needed branching, %d were too large\n", maps,
                  finishable, needed_search, too_large);
    assert_true(too_large <= maps / 1000);
    assert_in_range(finishable, maps / 5, maps * 4 / 5);
    assert_true(needed_search > maps / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_search_agrees_with_brute_force)};
    return RUN_TESTS(tests);
}
