// Times reading and checking generated text maps from 64 x 64 to 1024 x 1024, each size in a
// process of its own so that its peak memory is its own. Prints a Markdown table.
#include <stdio.h>
#include <stdlib.h>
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
} Style;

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
    }},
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
    }},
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
    }},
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
        report_free(&report);
        level_free(&level);
    }
    if (done)
        printf("| %s | %d | %d | %s | %s | %.1f | %.0f | %.1f |\n", style->name, side,
               hardest.total[GOAL_SECRETS], verdicts[hardest.finishes],
               verdicts[hardest.all[GOAL_TREASURE]], least_ms, 1e6 * least_ms / side / side,
               peak_megabytes());
    buffer_free(&text);
    return done;
}

int main(void)
{
    puts("| Map | Side | Pushwalls | Exit | All treasure | ms | ns a tile | Peak MB |\n"
         "|---|---|---|---|---|---|---|---|");
    for (int style = 0; style < COUNT_OF(styles); style++) {
        for (int side = 64; side <= LEVEL_MAX_SIDE; side *= 2) {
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
