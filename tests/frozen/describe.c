#include "frozen/describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "sim/world_fields.h"
#include "store/progress.h"
#include "store/records.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/verification.h"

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
    Summary summary = frozen_format == 1 ? first_release_summary(game) : game_summary(game);
    buffer_print(out, " level %d tics %d deaths %d health %d score %d", game->level_number,
                 game->run_tics, game->deaths, inventory->health, inventory->score);
    buffer_print(out, " summary %d/%d/%d/%d world %08x", summary.seconds, summary.ratios.kills,
                 summary.ratios.secrets, summary.ratios.treasure,
                 world_hash(game->world, FIRST_EDITION));
}

static const TrustedMaps *bundled_maps(void)
{
    static const char *const paths[] = {
        [PLACE_CAMPAIGN] = "maps/campaign", [PLACE_RANGE] = "maps/range.map"};
    static TrustedMaps maps;
    Error error;
    for (int place = PLACE_CAMPAIGN; place <= PLACE_RANGE; place++)
        if (!maps.bundled[place])
            require_ok(maps.bundled[place] = level_set_open(source_path(paths[place]).text, &error),
                       error);
    return &maps;
}

// A place that turns to 0 means that a bundled map has changed: see store/released_maps.h.
static void describe_standing(Buffer *out, const Verification *found)
{
    const Playback *playback = &found->playback;
    buffer_print(out, " place %u aids %x categories %x by \"%s\" in %s with \"%s\"", found->place,
                 playback->game->aids, scorecard_categories(&playback->card),
                 playback->replay.start.runner.text, playback->replay.start.version.text,
                 playback->game->levels->modifiers.names.text);
}

static void describe_replay(Buffer *out, const char *relative)
{
    Verification found;
    Buffer file = frozen_contents(relative);
    TrustedMaps maps =
        frozen_format > 1 ? *bundled_maps() : (TrustedMaps){.given = frozen_set_for(relative)};
    verification_run(&found, buffer_bytes(&file), &maps);
    require_ok(found.in_sync || error_prefix(&found.fault, "%s: ", relative), found.fault);
    const Setup *setup = &found.playback.game->setup;
    buffer_print(out, " rules %x difficulty %d %s", setup->rules, setup->difficulty,
                 found.playback.card.finished ? "finished" : "unfinished");
    describe_game(out, found.playback.game);
    if (frozen_format > 1)
        describe_standing(out, &found);
    playback_close(&found.playback);
    buffer_free(&file);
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

static void describe_progress(Buffer *out, const char *relative)
{
    Progress progress;
    Error error;
    require_ok(progress_read(&progress, path_folder(frozen_path(relative).text).text, &error),
               error);
    for (int i = 0; i < progress.count; i++) {
        LevelBest best = progress.list[i];
        buffer_print(out, " %016" PRIx64 " %d tics %d/%d %d/%d;", best.level, best.tics, best.kills,
                     best.all_kills, best.secrets, best.all_secrets);
    }
    progress_free(&progress);
}

// By the keys of its levels' bests, which change if they are read to play differently.
static void describe_pack(Buffer *out, const char *relative)
{
    Error error;
    LevelSet *set = level_set_open(frozen_path(relative).text, &error);
    require_ok(set, error);
    for (int number = 0; (number = level_set_after(set, number));) {
        Level level;
        require_ok(level_set_load(&level, set, number, &error), error);
        buffer_print(out, " \"%s\" %016" PRIx64 ";", level.name.text, progress_key(&level, 1));
        level_free(&level);
    }
    level_set_close(set);
}

Buffer describe_frozen_file(const char *relative)
{
    static const struct {
        const char *extension;
        void (*describe)(Buffer *out, const char *relative);
    } kinds[] = {{".ikrun", describe_replay},    {".iksave", describe_save},
                 {".ikrec", describe_records},   {".ikscore", describe_scores},
                 {".ikprog", describe_progress}, {".ikpack", describe_pack}};
    Buffer line = {0};
    buffer_print(&line, "%s:", relative);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(strrchr(relative, '.'), kinds[i].extension) == 0)
            kinds[i].describe(&line, relative);
    return line;
}
