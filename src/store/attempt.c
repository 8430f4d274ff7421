#include "store/attempt.h"

#include <stdlib.h>

#include "core/portable.h"

static RecordFolder folder_of(const Attempt *attempt)
{
    return (RecordFolder){attempt->home.text, attempt->set};
}

static void open_records(Attempt *attempt, const Game *game, RunGoal goal, const CourseMap *known)
{
    if (game->run_tics > 0 && !known) {
        attempt->map.course =
            (Course){.name = game->level.name, .level_number = game->level_number};
        return;
    }
    if (known)
        attempt->map = *known;
    else
        course_map_of(&attempt->map, game, goal);
    records_load_likeliest(&attempt->before, folder_of(attempt), &attempt->map, &attempt->problem);
    attempt->records = attempt->before;
}

Attempt *attempt_start(const Game *game, RunLabel label, const CourseMap *map, const char *home,
                       Error *error)
{
    Attempt *attempt = calloc(1, sizeof *attempt);
    if (!attempt) {
        error_no_memory(error);
        return NULL;
    }
    attempt->home = path_of(home);
    attempt->set = game->set;
    attempt->origin = game->levels->origin;
    attempt->time = label.time < 0 ? 0 : label.time;
    open_records(attempt, game, label.goal, map);
    label.course = &attempt->map.course;
    attempt->file = (ReplayFile){label.course->name, .time = label.time};
    attempt->recording = recorder_start_on(&attempt->recorder, game, label, error) &&
                         scorecard_start(&attempt->card, game, label.goal, error) &&
                         timeline_start(&attempt->timeline, game, TIMELINE_BYTES, error);
    if (attempt->recording)
        return attempt;
    Error ignored;
    attempt_end(attempt, NULL, &ignored);
    return NULL;
}

// The file is made when there is first a step to put in it.
static void write_out(Attempt *attempt)
{
    const Buffer *recording = &attempt->recorder.out.bytes;
    if (recording->failed || attempt->timeline.count == 0 || attempt->promoted)
        return;
    const char *home = attempt->home.text;
    Bytes bytes = buffer_bytes(recording);
    Error error;
    int32_t tics = scorecard_leg(&attempt->card)->end_tics;
    bool keeps = attempt->card.finished && (!attempt->kept_tics || tics < attempt->kept_tics);
    bool written = keeps ? replay_file_finish(&attempt->file, home, tics, bytes, &error)
                         : replay_file_update(&attempt->file, home, bytes, &error);
    if (!written && !attempt->stalled) {
        attempt->problem = error;
        error_prepend(&attempt->problem, "The replay is not being saved. ");
    }
    attempt->stalled = !written;
    attempt->promoted = written && keeps;
    attempt->kept_tics = attempt->promoted ? tics : attempt->kept_tics;
}

static void close_replay(Attempt *attempt, const Game *game)
{
    if (attempt->recording && attempt->timeline.count > 0)
        recorder_close(&attempt->recorder, game);
    attempt->recording = false;
    attempt->stalled &= !attempt->card.finished; // the loss of a finished run is always news
    write_out(attempt);
}

static void add_to_stored(Records *stored, const Attempt *attempt, RecordsStatus status)
{
    const Records *records = &attempt->records;
    records_merge(stored, records);
    if (attempt->origin.place || !stored->origin.place) // a race is on a replay's, which has none
        stored->origin = attempt->origin;
    stored->played = attempt->unstored_attempts > 0 ? attempt->time : stored->played;
    if (status == RECORDS_REBUILT) { // from replays, perhaps with this attempt's among them
        stored->attempts = max_int(stored->attempts, records->attempts);
        stored->finishes = max_int(stored->finishes, records->finishes);
    } else {
        stored->attempts = max_int(stored->attempts + attempt->unstored_attempts, 0);
        stored->finishes += attempt->unstored_finishes;
    }
}

// Another window may have written the file since it was read, so this adds to what it now holds.
static bool store_records(Attempt *attempt)
{
    const Course *course = &attempt->records.course;
    Records *stored = malloc(sizeof *stored);
    if (!stored)
        return error_no_memory(&attempt->problem);
    Error ignored; // writing says why there is no folder
    folder_make(attempt->home.text, &ignored);
    FolderLock lock = folder_lock(attempt->home.text);
    RecordsStatus status =
        records_load(stored, folder_of(attempt), &attempt->map, course->end, &attempt->problem);
    add_to_stored(stored, attempt, status);
    bool written =
        status != RECORDS_UNREADABLE &&
        records_write(stored, records_path(attempt->home.text, course).text, &attempt->problem);
    folder_unlock(lock);
    if (written)
        attempt->unstored_attempts = attempt->unstored_finishes = 0;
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
    bool written = store_records(attempt);
    if (!written) {
        attempt->beaten = 0; // a best that is not kept must not be announced
        error_prepend(&attempt->problem, "%s", excuse);
    }
    attempt->records_changed = !written || attempt->stalled;
}

static void count_attempt(Attempt *attempt, int change)
{
    attempt->records.attempts += change;
    attempt->unstored_attempts += change;
    attempt->counted = change > 0;
    attempt->records_changed = true;
}

// The run has ended by another exit than was expected, so it was an attempt at another course.
static void change_end(Attempt *attempt, LevelExit end)
{
    bool counted = attempt->counted;
    if (counted)
        count_attempt(attempt, -1);
    if (attempt->unstored_attempts < 0)
        store_records(attempt);
    attempt->unstored_attempts = 0;
    records_load(&attempt->before, folder_of(attempt), &attempt->map, end, &attempt->problem);
    attempt->records = attempt->before;
    if (counted)
        count_attempt(attempt, 1);
}

static void note_in_history(Attempt *attempt, RealTime real)
{
    History *history = &attempt->history;
    const Leg *leg = scorecard_leg(&attempt->card);
    if (history->count == 0 && !history_add_attempt(history, (PastAttempt){.time = attempt->time}))
        return;
    history->attempts->tics = leg->end_tics;
    history->attempts->real_ms = real.real_ms;
    if (leg->finished && history_add_split(history, (PastSplit){{leg->level_number, leg->exit},
                                                                leg->end_tics,
                                                                real.real_ms,
                                                                leg->open_categories}))
        history->attempts->finished = attempt->card.finished;
}

static void store_history(Attempt *attempt)
{
    Error error;
    if (attempt->history.count > 0 &&
        !history_store(&attempt->history, attempt->home.text, &attempt->map.course, &error) &&
        !attempt->problem.text[0])
        attempt->problem = error;
    history_free(&attempt->history);
}

static void finish(Attempt *attempt, const Game *game, RealTime real)
{
    LevelExit end = course_end_of(&attempt->map.course, &attempt->card);
    if (attempt->map.end_count > 0 && !level_exits_equal(end, attempt->records.course.end))
        change_end(attempt, end);
    if (attempt->recording)
        recorder_add_course(&attempt->recorder, game->levels, &attempt->map);
    attempt->unclosed_size = attempt->recording ? attempt->recorder.out.bytes.size : 0;
    attempt->unclosed_checksum = attempt->recorder.out.checksum;
    close_replay(attempt, game);
    store_history(attempt);
    if (!attempt->counted || game->aids)
        return;
    attempt->records.finishes++;
    attempt->unstored_finishes++;
    attempt->beaten = records_add_run(&attempt->records, &attempt->card, real, attempt->time, "");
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
        attempt->timeline.mark = -1;
    }
    if (attempt->timeline.count == 0 && game->aids == 0 && attempt->map.end_count > 0)
        count_attempt(attempt, 1);
    if (attempt->timeline.mark > attempt->timeline.position)
        attempt->timeline.mark = -1; // it lay in steps that are now being replaced
    attempt->recorder.progress.real = real;
    bool followed = scorecard_follow(card, game, events, problem) &&
                    timeline_append(&attempt->timeline, game, command, problem);
    attempt->recording =
        attempt->recording && followed && recorder_step(&attempt->recorder, game, command, problem);

    bool is_clean = attempt->counted && game->aids == 0;
    bool counts = is_clean && scorecard_leg(card)->finished;
    if (is_clean)
        note_in_history(attempt, real);
    if (counts && !card->finished)
        records_add_segment(&attempt->records, scorecard_leg(card));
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
    write_records(attempt, "The records were not saved. ");
    store_history(attempt);
    bool done = !attempt->problem.text[0] || error_set(error, "%s", attempt->problem.text);
    recorder_free(&attempt->recorder);
    timeline_free(&attempt->timeline);
    scorecard_free(&attempt->card);
    free(attempt);
    return done;
}

// The finished run's file stays as it is, and the recording goes on in another.
static bool reopen(Attempt *attempt)
{
    close_replay(attempt, NULL);
    write_records(attempt, "The records are not saved yet. ");
    if (attempt->stalled || attempt->records_changed || !attempt->unclosed_size)
        return false;
    Recorder *recorder = &attempt->recorder;
    recorder->out.bytes.size = attempt->unclosed_size;
    recorder->out.checksum = attempt->unclosed_checksum;
    recorder->progress.last = false;
    attempt->file = (ReplayFile){attempt->file.title,
                                 .time = attempt->time + recorder->progress.real.real_ms / 1000};
    attempt->recording = true;
    attempt->promoted = false;
    attempt->beaten = 0;
    return true;
}

// Each level's first step stays, since the moment before it belongs to the level before.
static bool go_to(Attempt *attempt, Game *game, int position)
{
    Timeline *timeline = &attempt->timeline;
    position = max_int(position, attempt->level_position + 1);
    // On the next level, before its first step, the last leg is still the one that has ended.
    bool has_ended = scorecard_leg(&attempt->card)->finished;
    if (position > timeline->position - has_ended || (has_ended && game->state == GAME_PLAYING) ||
        (attempt->card.finished && !reopen(attempt)))
        return false;
    bool done = timeline_seek(timeline, game, position, &attempt->problem);
    if (done && game->state != GAME_PLAYING) // the very step of a death
        done = timeline_seek(timeline, game, position - 1, &attempt->problem);
    game->aids |= AID_REWIND;
    scorecard_go_back(&attempt->card, game);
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
    return attempt->timeline.mark >= 0 && go_to(attempt, game, attempt->timeline.mark);
}

void attempt_set_mark(Attempt *attempt)
{
    attempt->timeline.mark = attempt->timeline.position;
}
