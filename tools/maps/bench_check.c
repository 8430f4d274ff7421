// Times reading and checking generated text maps from 64 x 64 to 1024 x 1024, each size in a
// process of its own so that its peak memory is its own. Prints a Markdown table.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "check/check.h"
#include "formats/text/reader.h"

enum { BLOCK = 16, RUNS = 5 };

typedef struct {
    const char *name;
    const char *block[BLOCK]; // repeated over the map, with the start first and the exit last
    void (*add_script)(Buffer *text, Point corner, int number); // to each block; or NULL
} Style;

// About four triggers to a block, of one of five kinds, which have nothing to do with any other's.
static void add_choices(Buffer *text, Point corner, int number)
{
    int x = corner.x;
    int y = corner.y;
    const char *barred = number % 5 == 0 ? "" : " barred";
    buffer_print(text, "%d,%d = door%s, named gate-%d\n", x + 7, y + 4, barred, number);
    buffer_print(text, "%d,%d = guard, absent, named foes-%d\n", x + 9, y + 9, number);
    buffer_print(text, "%d,%d = when entered spawn foes-%d\n", x + 7, y + 6, number);
    if (number % 5 < 2)
        buffer_print(text, "0,0 = when all foes-%d killed open gate-%d\n", number, number);
    if (number % 5 == 0) // an arena
        buffer_print(text, "%d,%d = when entered close gate-%d\n", x + 7, y + 6, number);
    if (number % 5 == 1 || number % 5 == 2) // a vault, by teleport
        buffer_print(text,
                     "%d,%d = named out-%d, when entered teleport in-%d\n%d,%d = named in-%d, when "
                     "entered teleport out-%d\n",
                     x + 2, y + 13, number, number, x + 5, y + 9, number, number);
    if (number % 5 == 2)
        buffer_print(text, "%d,%d = switch, when used open gate-%d\n", x + 9, y + 4, number);
    if (number % 5 == 3) // a timed gate
        buffer_print(text,
                     "%d,%d = switch, when used open gate-%d every time, when used close gate-%d "
                     "after 4 seconds every time\n%d,%d = when entered open gate-%d every time\n",
                     x + 4, y + 4, number, number, x + 6, y + 9, number);
    if (number % 5 == 4) // bells
        buffer_print(
            text,
            "%d,%d..%d,%d = switch, named bells-%d\n0,0 = when all bells-%d used open gate-%d\n",
            x + 4, y + 8, x + 4, y + 10, number, number, number);
}

// Nearly sixteen to a block: each of a row of gates is opened by the switch before it.
static void add_chain(Buffer *text, Point corner, int number)
{
    for (int i = 0; i < 4; i++) {
        int x = corner.x + 3 + 3 * i;
        buffer_print(
            text,
            "%d,%d = door barred, named gate-%d-%d\n%d,%d = chest, absent, named prize-%d-%d\n", x,
            corner.y + 5, number, i, x + 1, corner.y + 5, number, i);
        buffer_print(text,
                     "%d,%d = switch, when used open gate-%d-%d, when used spawn prize-%d-%d, when "
                     "used remove wall-%d-%d",
                     x - 1, corner.y + 4, number, i, number, i, number, i);
        buffer_print(text, "%s\n%d,%d = named wall-%d-%d\n",
                     i < 3 || number % 4 ? ", when used say \"Clank.\"" : "", x - 1, corner.y + 6,
                     number, i);
    }
}

// clang-format off
static const Style styles[] = {
    {"rooms", {
        "########D#######",
        "#.............##",
        "#.6..p...2..k.##",
        "#....O........##",
        "#.8......4..a.##",
        "#.............##",
        "####S#####D#####",
        "####.$####.#####",
        "####.#####.#####",
        "##########.#####",
        "L...............",
        "#.........G....#",
        "#...+....H......",
        "#...............",
        "#...............",
        "#..............#",
    }, NULL},
    // The way on is through cracked walls, by a keg and then by a launcher.
    {"mine", {
        "########Z#######",
        "#.......n.......",
        "#...N...n..#####",
        "#..........Z.$.#",
        "#..g.......#####",
        "#....K..........",
        "#..##Z##........",
        "#..#.$.#..##S###",
        "#..#####..##.$##",
        "#.........##.###",
        "#.........######",
        "Z...............",
        "#...............",
        "#...............",
        "#...............",
        "#.......K.......",
    }, NULL},
    // Every pushwall can meet its neighbours, and the chest is lost whichever way they go.
    {"tangle", {
        "................",
        ".S.S.S.S.S.S.S..",
        "................",
        ".S.S.S.S.S.S.S..",
        "................",
        ".S.S.S.S.S.S.S..",
        "................",
        "................",
        "......#######...",
        "......S.S..$#...",
        "......#######...",
        "................",
        "................",
        "................",
        "................",
        "................",
    }, NULL},
    {"choices", {
        "................",
        "................",
        "................",
        "................",
        "....###.####....",
        "....###.####....",
        "....###.####....",
        "....#......#....",
        "....#..$...#....",
        "....#......#....",
        "....#.+..a.#....",
        "....########....",
        "................",
        "..........g.....",
        "................",
        "................",
    }, add_choices},
    {"chain", {
        "................",
        "................",
        "................",
        "................",
        "..#############.",
        "..............#.",
        "..#############.",
        "................",
        "................",
        "................",
        "................",
        "................",
        "................",
        "................",
        "................",
        "................",
    }, add_chain},
};
// clang-format on

static char character_at(const Style *style, int side, int x, int y)
{
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
        return x == side - 1 && y == side - 2 ? 'X' : '#';
    return x == 2 && y == 1 ? '>' : style->block[y % BLOCK][x % BLOCK];
}

static Buffer generate(const Style *style, int side)
{
    Buffer text = {0};
    buffer_print(&text, "G = guard difficulty 2+\nH = trooper difficulty 3\n");
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            buffer_u8(&text, (uint8_t)character_at(style, side, x, y));
        buffer_u8(&text, '\n');
    }
    for (int i = 0, across = side / BLOCK; style->add_script && i < across * across; i++)
        style->add_script(&text, (Point){i % across * BLOCK, i / across * BLOCK}, i);
    return text;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static bool measure(const Style *style, int side, Error *error)
{
    static const char *const verdicts[] = {"no", "yes", "not known"};
    Buffer text = generate(style, side);
    Prospects hardest = {0};
    int triggers = 0;
    double least_ms = 0;
    bool done = true;
    for (int run = 0; run < RUNS && done; run++) {
        Level level = {0};
        Report report = {0};
        clock_t start = clock();
        done = text_map_parse(&level, buffer_bytes(&text), style->name, NULL, error) &&
               check_level(&report, &level, RULES_MODERN, error);
        double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        least_ms = run == 0 || ms < least_ms ? ms : least_ms;
        hardest = report.prospects[DIFFICULTY_COUNT - 1];
        triggers = level.script.trigger_count;
        report_free(&report);
        level_free(&level);
    }
    if (done)
        printf("| %s | %d | %d | %d | %s | %s | %.1f | %.0f | %.1f |\n", style->name, side,
               hardest.total[GOAL_SECRETS], triggers, verdicts[hardest.finishes],
               verdicts[hardest.all[GOAL_TREASURE]], least_ms, 1e6 * least_ms / side / side,
               peak_megabytes());
    buffer_free(&text);
    return done;
}

// Its arguments, if any, are the one kind of map to time, and the largest side.
int main(int count, char **arguments)
{
    puts("| Map | Side | Pushwalls | Triggers | Exit | All treasure | ms | ns a tile | Peak MB |\n"
         "|---|---|---|---|---|---|---|---|---|");
    for (int style = 0; style < COUNT_OF(styles); style++) {
        if (count > 1 && strcmp(arguments[1], styles[style].name) != 0)
            continue;
        for (int side = 64; side <= (count > 2 ? strtol(arguments[2], NULL, 10) : LEVEL_MAX_SIDE);
             side *= 2) {
            int status = 1;
            fflush(stdout);
            pid_t child = fork();
            if (child == 0) {
                Error error;
                bool done = measure(&styles[style], side, &error);
                if (!done)
                    fprintf(stderr, "bench-check: %s\n", error.text);
                return !done;
            }
            if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
                return 1;
        }
    }
    return 0;
}
