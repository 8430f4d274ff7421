// The file of each floor's bests, as its outline. One that loads must take another finish.
#include "formats/level_set.h"
#include "fuzz/exercise.h"
#include "fuzz/outline.h"
#include "store/progress.h"

static void enter_finish(const char *home, int tics)
{
    static LevelSet *set;
    Error error;
    unsigned beaten = 0;
    require_ok(set || (set = level_set_open(source_path("tests/data/trial").text, &error)), error);
    Game *game = game_start(set, 1, (Setup){RULES_MODERN, .step_tics = 1}, &error);
    require_ok(game, error);
    game->world->clock_tics = tics;
    require_ok(progress_enter(&beaten, home, game, &error), error);
    game_free(game);
}

static bool run_progress(Bytes input)
{
    Buffer file = file_of_outline(input);
    input_file(PROGRESS_FILE, buffer_bytes(&file));
    buffer_free(&file);
    Progress progress;
    Error error;
    if (!progress_read(&progress, input_folder(), &error))
        return refused(&error);
    progress_free(&progress);
    enter_finish(input_folder(), 1);
    require_ok(progress_read(&progress, input_folder(), &error), error);
    require(progress.count > 0);
    progress_free(&progress);
    return true;
}

static void seed_progress(SeedSink *sink)
{
    Path home = scratch_folder();
    Buffer file;
    Buffer input = {0};
    Error error;
    enter_finish(home.text, 700);
    require_ok(file_read(&file, path_join(home.text, PROGRESS_FILE).text, &error), error);
    outline_of_file(&input, buffer_bytes(&file));
    buffer_free(&file);
    sink(&input);
}

const Target progress_target = {"progress", run_progress, seed_progress};
