#include "store/finished_runs.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "store/replay_file.h"

static void add_file(FinishedRuns *runs, const char *path, bool is_attempt)
{
    Replay head;
    Error ignored; // the lists of replays show it as unreadable
    RunHead *heads = replay_peek(&head, path, &ignored)
                         ? array_grow(runs->heads, runs->count, sizeof *heads)
                         : NULL;
    if (!heads)
        return;
    runs->heads = heads;
    heads[runs->count] = (RunHead){strdup(path),
                                   head.start.time,
                                   head.setup.difficulty,
                                   head.setup.rules,
                                   head.course.level_number > 0,
                                   head.course.content,
                                   is_attempt};
    runs->count += heads[runs->count].path != NULL;
}

static void add_folder(FinishedRuns *runs, const Path *folder, bool with_subfolders)
{
    Listing names;
    Error ignored; // with no folder there are no runs
    if (!folder_list(&names, folder->text, &ignored))
        return;
    bool is_attempts = strcmp(folder->text, attempts_folder(runs->home).text) == 0;
    for (int i = 0; i < names.count; i++) {
        Path path = path_join(folder->text, names.names[i]);
        if (text_ends_any_case(names.names[i], REPLAY_EXTENSION))
            add_file(runs, path.text, is_attempts);
        else if (with_subfolders)
            add_folder(runs, &path, false);
    }
    listing_free(&names);
}

void finished_runs_list(FinishedRuns *runs)
{
    Path folder = replays_folder(runs->home);
    if (!runs->listed)
        add_folder(runs, &folder, true);
    runs->listed = true;
}

void finished_runs_free(FinishedRuns *runs)
{
    for (int i = 0; i < runs->count; i++)
        free(runs->heads[i].path);
    free(runs->heads);
    *runs = (FinishedRuns){.home = runs->home};
}

static bool is_replay_of(const char *path, const Course *course, const Best *best)
{
    Replay replay;
    Error ignored;
    bool same = replay_load(&replay, path, NULL, &ignored) && replay.start.time == best->time &&
                replay.setup.difficulty == course->difficulty &&
                replay.setup.rules == course->rules && replay.claim.last &&
                replay.claim.tics == best->tics && replay.claim.aids == 0;
    replay_free(&replay);
    return same;
}

bool finished_runs_find(Path *out, FinishedRuns *runs, const Course *course, const Best *best)
{
    *out = path_join(replays_folder(runs->home).text, path_name(best->replay.text));
    if (best->tics && is_replay_of(out->text, course, best))
        return true;
    if (best->tics)
        finished_runs_list(runs);
    for (int i = 0; best->tics && i < runs->count; i++) {
        if (runs->heads[i].time == best->time && is_replay_of(runs->heads[i].path, course, best)) {
            *out = path_of(runs->heads[i].path);
            return true;
        }
    }
    *out = path_of("");
    return false;
}

bool best_find_replay(Path *out, const char *home, const Course *course, const Best *best)
{
    FinishedRuns runs = {.home = home};
    bool found = finished_runs_find(out, &runs, course, best);
    finished_runs_free(&runs);
    return found;
}

bool finished_run_counts(Playback *playback)
{
    Error ignored;
    return playback->game->aids == 0 && playback->game->setup.step_tics == 1 &&
           playback_check(playback, &ignored) && playback->card.finished;
}

void records_add_replay(Records *records, const Playback *playback, const char *path)
{
    const Replay *replay = &playback->replay;
    records_add_run(records, &playback->card, replay->claim.real, replay->start.time,
                    path_name(path));
}
