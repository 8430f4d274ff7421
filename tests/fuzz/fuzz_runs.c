// A run as text, which is played and must then verify and be written again; the history of
// attempts; and the medals.
#include "fuzz/exercise.h"
#include "fuzz/outline.h"
#include "store/lss.h"
#include "store/tas_script.h"
#include "ui/run_graphs.h"

enum { MOST_STEPS = 2000 };

static const LevelSet *trial_maps(void)
{
    static LevelSet *set;
    Error error;
    require_ok(set || (set = level_set_open(source_path("tests/data/trial").text, &error)), error);
    return set;
}

static bool run_text(Bytes input)
{
    TasScript script;
    Error error;
    Error warning;
    int steps = 0;
    bool done = tas_script_read(&script, input, "run", &error);
    for (int i = 0; done && i < script.count; i++)
        steps += script.stretches[i].count;
    tas_script_free(&script);
    Buffer replay;
    if (steps > MOST_STEPS)
        return true;
    if (!tas_to_replay(&replay, input, "run", trial_maps(), &warning, &error))
        return refused(&error);
    Playback playback;
    Buffer text = {0};
    require_ok(playback_open(&playback, buffer_bytes(&replay), NULL, 0, &error) &&
                   tas_write(&text, &playback, &error),
               error);
    require(playback.game->aids & AID_TOOL);
    playback_close(&playback);
    buffer_free(&text);
    buffer_free(&replay);
    return true;
}

static void seed_text(SeedSink *sink)
{
    Buffer input = {0};
    Buffer replay;
    Playback playback;
    Error error;
    buffer_print(&input,
                 "level: 1\ngoal: campaign\nrules: modern 10\nmodifiers: shuffle, fast\n"
                 "aids: rewind\nrunner: \"A\"\n[inputs]\n30 forward, left 35, turn right 0.5\n"
                 "9 fire use slow weapon 1 button 4 ; a\n");
    require_ok(tas_to_replay(&replay, buffer_bytes(&input), "seed", trial_maps(), &error, &error),
               error);
    sink(&input);
    require_ok(playback_open(&playback, buffer_bytes(&replay), NULL, 0, &error) &&
                   tas_write(&input, &playback, &error),
               error);
    sink(&input);
    playback_close(&playback);
    buffer_free(&replay);
}

static bool run_history(Bytes input)
{
    static const Records records = {
        .bests[CATEGORY_ANY] = {
            90, .splits = {{1, {"A"}, 40, OUTCOME_EXIT}, {2, {"B"}, 90, OUTCOME_EXIT}},
            .split_count = 2}};
    Buffer text = {0};
    Buffer lss = {0};
    History history = {0};
    buffer_append(&text, input.data, input.size);
    history_parse(&history, (char *)text.data);
    lss_write(&lss, &records, &history, CATEGORY_ANY);
    Image frame = shared_frame();
    history_graph_draw(&history, CATEGORY_ANY, NULL, &shared_hud()->font, 1,
                       (Rect){0, 0, frame.width, frame.height}, frame);
    bool has_any = history.count > 0;
    history_free(&history);
    buffer_free(&lss);
    buffer_free(&text);
    return has_any;
}

static void seed_history(SeedSink *sink)
{
    Buffer input = {0};
    buffer_print(&input, "\n1800000000 900 50 0  1 2 40 700 15 .\n"
                         "1800000060 1500 90 1  1 2 40 600 15  2 2 90 1500 1 .");
    sink(&input);
}

static bool run_medals(Bytes input)
{
    Buffer file = file_of_outline(input);
    Path path = input_file("medals", buffer_bytes(&file));
    buffer_free(&file);
    Medals medals;
    Error error;
    if (!medals_read(&medals, path.text, &error))
        return refused(&error);
    bool done = medals.count > 0;
    for (Medal medal = MEDAL_BRONZE; done && medal < MEDAL_COUNT; medal++) {
        Ghost ghost;
        Leg live = {.end_tics = 9};
        done = medal_ghost(&ghost, medals.sets, medal, &live, &error) || refused(&error);
        if (done)
            ghost_follow(&ghost, &live, (Point){0, 0});
        ghost_free(&ghost);
    }
    medals_free(&medals);
    return done;
}

static void seed_medals(SeedSink *sink)
{
    GhostPose poses[12] = {{{TILE_UNITS, TILE_UNITS}, DEGREE}};
    Ghost ghost = {.poses = poses, .pose_count = COUNT_OF(poses)};
    ChunkWriter out = chunks_begin(&medals_kind);
    Buffer input = {0};
    medals_write_set(&out, &(Course){.level_number = 1}, (Ghost[]){ghost, ghost, ghost, ghost});
    outline_of_file(&input, buffer_bytes(&out.bytes));
    sink(&input);
    buffer_free(&out.bytes);
}

const Target history_target = {"history", run_history, seed_history};
const Target medals_target = {"medals", run_medals, seed_medals};
const Target run_text_target = {"run-text", run_text, seed_text};
