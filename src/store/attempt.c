#include "store/attempt.h"

#include <stdlib.h>

#include "core/portable.h"

enum { REWIND_BYTES = 4 * 1024 * 1024 };

// A file that cannot be read is left alone, for a later release or a backup to mend.
static void open_records(Attempt *attempt, const Game *game, RunGoal goal)
{
    Course course = course_of(game, goal);
    Path path = records_path(attempt->home.text, &course);
    attempt->keeps_records =
        !path_is_file(path.text) || records_read(&attempt->before, path.text, &attempt->problem);
    attempt->before.course = course;
    attempt->records = attempt->before;
    attempt->stored_attempts = attempt->before.attempts;
    attempt->stored_finishes = attempt->before.finishes;
}

Attempt *attempt_start(const Game *game, RunGoal goal, const char *home, int64_t time, Error *error)
{
    Attempt *attempt = calloc(1, sizeof *attempt);
    if (!attempt) {
        error_no_memory(error);
        return NULL;
    }
    attempt->home = path_of(home);
    attempt->time = time;
    attempt->mark = -1;
    attempt->recording = recorder_start(&attempt->recorder, game, goal, time, error) &&
                         scorecard_start(&attempt->card, game, goal, error) &&
                         timeline_start(&attempt->timeline, game, REWIND_BYTES, error);
    if (!attempt->recording) {
        attempt_end(attempt, NULL, error);
        return NULL;
    }
    attempt->before.course.name = game->level.name;
    if (game->run_tics == 0)
        open_records(attempt, game, goal);
    return attempt;
}

// The file is made when there is first a step to put in it.
static bool open_file(Attempt *attempt, Error *error)
{
    if (attempt->file.stream)
        return true;
    attempts_prune(attempt->home.text, ATTEMPTS_MOST_BYTES, ATTEMPTS_MOST_FILES - 1);
    return replay_file_create(&attempt->file, attempt->home.text, attempt->before.course.name.text,
                              attempt->time, error);
}

// A finished run's file moves before its last steps are written, so that none can be pruned.
static bool promote(Attempt *attempt, Error *error)
{
    if (!attempt->card.finished || attempt->promoted)
        return true;
    attempt->promoted = replay_file_promote(&attempt->file, attempt->home.text,
                                            scorecard_leg(&attempt->card)->end_tics, error);
    return attempt->promoted;
}

static void write_out(Attempt *attempt)
{
    Buffer *bytes = &attempt->recorder.out.bytes;
    if (bytes->size == 0 || bytes->failed || attempt->timeline.count == 0)
        return;
    Error error;
    bool written = open_file(attempt, &error) && promote(attempt, &error) &&
                   replay_file_append(&attempt->file, bytes, &error);
    if (!written && !attempt->stalled) {
        attempt->problem = error;
        error_prepend(&attempt->problem, "The replay is not being saved. ");
    }
    attempt->stalled = !written;
}

// The file stays open if there is still something to go in it.
static void close_replay(Attempt *attempt, const Game *game)
{
    if (attempt->recording && attempt->timeline.count > 0)
        recorder_close(&attempt->recorder, game);
    attempt->recording = false;
    attempt->stalled &= !attempt->card.finished; // the loss of a finished run is always news
    write_out(attempt);
    if (!attempt->stalled)
        replay_file_close(&attempt->file, attempt->card.finished, &attempt->problem);
}

// Another window may have written the file since it was read, so this adds to what it now holds.
static bool store_records(Attempt *attempt)
{
    Records *records = &attempt->records;
    Path path = records_path(attempt->home.text, &records->course);
    Records *stored = calloc(1, sizeof *stored);
    if (!stored)
        return error_no_memory(&attempt->problem);
    Error ignored; // writing says why there is no folder
    folder_make(attempt->home.text, &ignored);
    FolderLock lock = folder_lock(attempt->home.text);
    bool readable = !path_is_file(path.text) || records_read(stored, path.text, &attempt->problem);
    if (readable) {
        records_merge(records, stored);
        records->attempts += stored->attempts - attempt->stored_attempts;
        records->finishes += stored->finishes - attempt->stored_finishes;
    }
    bool written = readable && records_write(records, path.text, &attempt->problem);
    folder_unlock(lock);
    if (readable) {
        attempt->stored_attempts = (written ? records : stored)->attempts;
        attempt->stored_finishes = (written ? records : stored)->finishes;
    }
    free(stored);
    return written;
}

// The replay may have found its place only after the run was counted.
static void name_replay(Attempt *attempt)
{
    for (int category = 0; attempt->promoted && category < CATEGORY_COUNT; category++) {
        Best *best = &attempt->records.bests[category];
        if (best->time == attempt->time && !best->replay.text[0] &&
            best->tics == scorecard_leg(&attempt->card)->end_tics)
            best->replay = name_of(path_name(attempt->file.path.text));
    }
}

// `excuse` goes before the cause of a failure.
static void write_records(Attempt *attempt, const char *excuse)
{
    if (!attempt->records_changed)
        return;
    name_replay(attempt);
    bool written = attempt->keeps_records && store_records(attempt);
    if (!written)
        attempt->beaten = 0; // a best that is not kept must not be announced
    if (!written && attempt->keeps_records)
        error_prepend(&attempt->problem, "%s", excuse);
    attempt->records_changed = !written || attempt->stalled;
}

static void finish(Attempt *attempt, const Game *game, RealTime real)
{
    close_replay(attempt, game);
    if (game->aids == 0)
        attempt->beaten =
            records_add_run(&attempt->records, &attempt->card, real.real_ms, attempt->time);
}

void attempt_step(Attempt *attempt, const Game *game, Command command, const Events *events,
                  RealTime real)
{
    Scorecard *card = &attempt->card;
    Error *problem = &attempt->problem;
    if (card->finished)
        return;
    if (scorecard_leg(card)->finished) {
        attempt->level_position = attempt->timeline.position;
        attempt->mark = -1;
    }
    if (attempt->timeline.count == 0 && game->aids == 0) {
        attempt->records.attempts++;
        attempt->records_changed = true;
    }
    if (attempt->mark > attempt->timeline.position)
        attempt->mark = -1; // it lay in steps that are now being replaced
    attempt->recorder.progress.real = real;
    bool followed = scorecard_follow(card, game, events, problem) &&
                    timeline_append(&attempt->timeline, game, command, problem);
    attempt->recording =
        attempt->recording && followed && recorder_step(&attempt->recorder, game, command, problem);

    bool counts = scorecard_leg(card)->finished && game->aids == 0;
    if (counts)
        records_add_segment(&attempt->records, card);
    if (card->finished)
        finish(attempt, game, real);
    else if (!attempt->stalled || attempt->recorder.count == 0)
        write_out(attempt);
    if (counts) {
        attempt->records_changed = true;
        write_records(attempt, "The records are not saved yet; leaving the run will try again. ");
    }
}

void attempt_flush(Attempt *attempt, RealTime real)
{
    attempt->recorder.progress.real = real;
    if (attempt->recording)
        recorder_flush(&attempt->recorder);
    write_out(attempt);
}

bool attempt_end(Attempt *attempt, const Game *game, Error *error)
{
    if (!attempt)
        return true;
    attempt->problem.text[0] = '\0';
    close_replay(attempt, game);
    replay_file_close(&attempt->file, false, &attempt->problem);
    write_records(attempt, "The records were not saved. ");
    bool done = !attempt->problem.text[0] || error_set(error, "%s", attempt->problem.text);
    recorder_free(&attempt->recorder);
    timeline_free(&attempt->timeline);
    scorecard_free(&attempt->card);
    free(attempt);
    return done;
}

// Each level's first step stays, since the moment before it belongs to the level before.
static bool go_to(Attempt *attempt, Game *game, int position)
{
    Timeline *timeline = &attempt->timeline;
    position = max_int(position, attempt->level_position + 1);
    if (scorecard_leg(&attempt->card)->finished || position > timeline->position)
        return false;
    bool done = timeline_seek(timeline, game, position, &attempt->problem);
    if (done && game->state != GAME_PLAYING) // the very step of a death
        done = timeline_seek(timeline, game, position - 1, &attempt->problem);
    game->aids |= AID_REWIND;
    attempt->recording &= done;
    if (attempt->recording)
        recorder_go_back(&attempt->recorder, game, timeline->position);
    return true;
}

bool attempt_rewind(Attempt *attempt, Game *game, int steps)
{
    return go_to(attempt, game, attempt->timeline.position - steps);
}

bool attempt_return_to_mark(Attempt *attempt, Game *game)
{
    return attempt->mark >= 0 && go_to(attempt, game, attempt->mark);
}

void attempt_set_mark(Attempt *attempt)
{
    attempt->mark = attempt->timeline.position;
}
