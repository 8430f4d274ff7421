#include "frozen/describe.h"

#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "sim/world_fields.h"
#include "store/records.h"
#include "store/save.h"
#include "store/scores.h"

enum { FIRST_EDITION = 1, FIRST_CATEGORY_COUNT = 4, STEPS_PLAYED_ON = 700 };

void open_frozen_replay(Playback *out, const char *relative)
{
    Error error;
    Buffer file = frozen_contents(relative);
    require_ok(playback_open(out, buffer_bytes(&file), frozen_set_for(relative), 0, &error), error);
    buffer_free(&file);
}

// That release counted a level with nothing to find as 0%.
static Summary first_release_summary(const Game *game)
{
    static Game copy;
    copy = *game;
    for (int i = 0; i < COUNT_OF(copy.results); i++)
        copy.results[i].lacks = 0;
    return game_summary(&copy);
}

static void describe_game(Buffer *out, const Game *game)
{
    const Inventory *inventory = &game->world->player.inventory;
    Summary summary = first_release_summary(game);
    buffer_print(out, " level %d tics %d deaths %d health %d score %d", game->level_number,
                 game->run_tics, game->deaths, inventory->health, inventory->score);
    buffer_print(out, " summary %d/%d/%d/%d world %08x", summary.seconds, summary.ratios.kills,
                 summary.ratios.secrets, summary.ratios.treasure,
                 world_hash(game->world, FIRST_EDITION));
}

static void describe_replay(Buffer *out, const char *relative)
{
    Error error;
    Playback playback;
    open_frozen_replay(&playback, relative);
    require_ok(playback_check(&playback, &error) || error_prefix(&error, "%s: ", relative), error);
    const Setup *setup = &playback.game->setup;
    buffer_print(out, " rules %x difficulty %d %s", setup->rules, setup->difficulty,
                 playback.card.finished ? "finished" : "unfinished");
    describe_game(out, playback.game);
    playback_close(&playback);
}

// To the end of the replay that it was saved in or, with none, by some commands of another.
static void play_on(Game *game, const char *save)
{
    Path own;
    snprintf(own.text, sizeof own.text, "%.*s.ikrun", (int)(strrchr(save, '.') - save), save);
    bool has_own = path_is_file(frozen_path(own.text).text);
    Playback playback;
    open_frozen_replay(&playback, has_own ? own.text : "runs/floor1.ikrun");
    int end = has_own ? playback.timeline.count : STEPS_PLAYED_ON;
    for (int i = has_own ? game->run_tics : 0; i < end && frozen_game_goes_on(game); i++)
        game_step(game, playback.timeline.commands[i], NULL);
    playback_close(&playback);
}

static void describe_save(Buffer *out, const char *relative)
{
    Error error;
    SaveInfo info;
    Buffer picture;
    Path path = frozen_path(relative);
    require_ok(save_peek(&info, &picture, path.text, &error), error);
    buffer_print(out, " \"%s\" of \"%s\" at %lld picture %08x", info.name.text,
                 info.level_name.text, (long long)info.time,
                 (unsigned)hash_bytes(buffer_bytes(&picture)));
    buffer_free(&picture);
    Game *game = save_load(path.text, frozen_set_for(relative), &error);
    require_ok(game, error);
    describe_game(out, game);
    play_on(game, relative);
    buffer_print(out, " then");
    describe_game(out, game);
    game_free(game);
}

static void describe_splits(Buffer *out, const char *title, const Split *splits, int count)
{
    buffer_print(out, " %s", title);
    for (int i = 0; i < count; i++)
        buffer_print(out, " %d/%s/%d", splits[i].level_number, splits[i].name.text, splits[i].tics);
}

static void describe_records(Buffer *out, const char *relative)
{
    static Records records;
    Error error;
    require_ok(records_read(&records, frozen_path(relative).text, &error), error);
    const Course *course = &records.course;
    buffer_print(out, " \"%s\" goal %d level %d difficulty %d rules %x finished %d of %d",
                 course->name.text, course->goal, course->level_number, course->difficulty,
                 course->rules, records.finishes, records.attempts);
    for (int category = 0; category < FIRST_CATEGORY_COUNT; category++) {
        const Best *best = &records.bests[category];
        buffer_print(out, "; %d tics %lld ms at %lld \"%s\"", best->tics, (long long)best->real_ms,
                     (long long)best->time, best->replay.text);
        describe_splits(out, "splits", best->splits, best->split_count);
        describe_splits(out, "segments", best->segments, best->segment_count);
    }
}

static void describe_scores(Buffer *out, const char *relative)
{
    static Scores scores;
    Error error;
    require_ok(scores_read(&scores, frozen_path(relative).text, &error), error);
    for (const Score *score = scores.list; score < scores.list + scores.count; score++)
        buffer_print(out, " \"%s\" on \"%s\" %d difficulty %d level %d won %d;", score->player.text,
                     score->maps.name.text, score->points, score->difficulty, score->level_number,
                     score->won);
}

Buffer describe_frozen_file(const char *relative)
{
    static const struct {
        const char *extension;
        void (*describe)(Buffer *out, const char *relative);
    } kinds[] = {{".ikrun", describe_replay},
                 {".iksave", describe_save},
                 {".ikrec", describe_records},
                 {".ikscore", describe_scores}};
    Buffer line = {0};
    buffer_print(&line, "%s:", relative);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(strrchr(relative, '.'), kinds[i].extension) == 0)
            kinds[i].describe(&line, relative);
    return line;
}
