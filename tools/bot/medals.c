// Has the bot play every floor of a set on every difficulty, and writes the file of medals from its
// wins without a death: gold is the fastest, silver the middle one and bronze the slowest.
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot_run.h"
#include "game/run_text.h"
#include "store/medals.h"

enum { WINS_WANTED = 16, SEED_COUNT = 256 };

typedef struct {
    BotRun run;
    int32_t tics;
} Win;

static int fastest_first(const void *left, const void *right)
{
    const Win *a = left;
    const Win *b = right;
    return a->tics != b->tics ? a->tics - b->tics : a->run.seed - b->run.seed;
}

// Every fourth is a novice's, so that bronze is within a newcomer's reach.
static bool collect_wins(Win *wins, int *count, const LevelSet *set, BotRun run, Error *error)
{
    for (run.seed = 0; run.seed < SEED_COUNT && *count < WINS_WANTED; run.seed++) {
        BotRunReport report;
        run.manner = run.seed % 4 == 3 ? MANNER_NOVICE : MANNER_DIRECT;
        if (!bot_run_play(&report, NULL, set, run, error))
            return false;
        if (report.finished && report.floors[0].deaths == 0)
            wins[(*count)++] = (Win){run, report.floors[0].tics};
    }
    qsort(wins, (size_t)*count, sizeof *wins, fastest_first);
    return *count > 0 || error_set(error, "the bot never won floor %d on difficulty %d",
                                   run.level_number, run.difficulty);
}

static bool record_ghost(Ghost *out, const LevelSet *set, BotRun run, Error *error)
{
    BotRunReport report;
    Buffer replay;
    bool done = bot_run_play(&report, &replay, set, run, error) &&
                ghost_load(out, buffer_bytes(&replay), set, error);
    buffer_free(&replay);
    return done;
}

static bool add_course(ChunkWriter *out, const LevelSet *set, BotRun run, Error *error)
{
    static CourseMap map;
    Win wins[WINS_WANTED];
    int count = 0;
    Ghost ghosts[MEDAL_COUNT] = {0};
    Game *game =
        game_start(set, run.level_number,
                   (Setup){game_default_rules(set), run.difficulty, .step_tics = 1}, error);
    bool done = game && collect_wins(wins, &count, set, run, error);
    const int places[MEDAL_COUNT] = {[MEDAL_BRONZE] = count - 1, [MEDAL_SILVER] = count / 2};
    for (Medal medal = MEDAL_BRONZE; done && medal < MEDAL_COUNT; medal++)
        done = record_ghost(&ghosts[medal], set, wins[places[medal]].run, error);
    if (done) {
        course_map_of(&map, game, GOAL_LEVEL);
        map.course.end = course_end_of(&map.course, &ghosts[MEDAL_GOLD].card);
        medals_write_set(out, &map.course, ghosts);
        printf("| %d | %d | %s | %s | %s |\n", run.level_number, run.difficulty,
               clock_text(ghosts[MEDAL_GOLD].pose_count).text,
               clock_text(ghosts[MEDAL_SILVER].pose_count).text,
               clock_text(ghosts[MEDAL_BRONZE].pose_count).text);
    }
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        ghost_free(&ghosts[medal]);
    game_free(game);
    return done;
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("Usage: ironkeep-medals MAPS FILE\n", stderr);
        return 2;
    }
    Error error;
    ChunkWriter out = chunks_begin(&medals_kind);
    LevelSet *set = level_set_open(arguments[1], &error);
    bool done = set != NULL;
    printf("| Floor | Difficulty | Gold | Silver | Bronze |\n|---|---|---|---|---|\n");
    for (int number = 0; done && (number = level_set_after(set, number));)
        for (int difficulty = 0; done && difficulty < DIFFICULTY_COUNT; difficulty++)
            done = add_course(&out, set, (BotRun){number, difficulty, .goal = GOAL_LEVEL}, &error);
    done = done && chunks_store(&out, arguments[2], &error);
    buffer_free(&out.bytes);
    level_set_close(set);
    if (!done)
        fprintf(stderr, "ironkeep-medals: %s\n", error.text);
    return !done;
}
