#include "store/history.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/portable.h"
#include "core/text/lines.h"
#include "core/text/text.h"
#include "store/chunks.h"

bool history_add_attempt(History *history, PastAttempt attempt)
{
    PastAttempt *list = array_grow(history->attempts, history->count, sizeof *list);
    if (!list)
        return false;
    attempt.first_split = history->split_count;
    attempt.split_count = 0;
    history->attempts = list;
    list[history->count++] = attempt;
    return true;
}

bool history_add_split(History *history, PastSplit split)
{
    PastSplit *list =
        history->count ? array_grow(history->splits, history->split_count, sizeof *list) : NULL;
    if (!list)
        return false;
    history->splits = list;
    list[history->split_count++] = split;
    history->attempts[history->count - 1].split_count++;
    return true;
}

void history_free(History *history)
{
    free(history->attempts);
    free(history->splits);
    *history = (History){0};
}

static Path history_path(const char *home, const Course *course)
{
    char name[96];
    text_format(name, sizeof name, "history/%016" PRIx64 "-%d-%" PRIx32 ".txt", course->content,
                course->difficulty, course->rules);
    return path_join(home, name);
}

// Each line brings the break before it, so one that was cut short does not run into the next.
bool history_store(const History *history, const char *home, const Course *course, Error *error)
{
    Buffer text = {0};
    for (int i = 0; i < history->count; i++) {
        const PastAttempt *attempt = &history->attempts[i];
        buffer_print(&text, "\n%" PRId64 " %" PRId64 " %d %d", attempt->time, attempt->real_ms,
                     attempt->tics, attempt->finished);
        for (int at = 0; at < attempt->split_count; at++) {
            const PastSplit *split = &history->splits[attempt->first_split + at];
            buffer_print(&text, "  %d %d %d %" PRId64 " %u", split->way.level_number,
                         (int)split->way.exit, split->tics, split->real_ms, split->categories);
        }
        buffer_print(&text, " .");
    }
    Path path = history_path(home, course);
    FileStatus status;
    Path folder = path_folder(path.text);
    bool done = (!text.failed || error_no_memory(error)) && folder_make(folder.text, error);
    FolderLock lock = folder_lock(folder.text);
    done = done && (file_status(&status, path.text)
                        ? file_append(path.text, status.size, buffer_bytes(&text), error)
                        : file_create(path.text, buffer_bytes(&text), error));
    folder_unlock(lock);
    buffer_free(&text);
    return done;
}

static bool take_numbers(int64_t *out, const int64_t *highs, int count, char **at)
{
    for (int i = 0; i < count; i++) {
        const char *start = *at;
        out[i] = strtoll(start, at, 10);
        if (*at == start || out[i] < 0 || out[i] > highs[i])
            return false;
    }
    return true;
}

static bool parse_splits(History *history, char *at)
{
    static const int64_t highs[] = {LEVEL_SET_MAX_LEVELS, OUTCOME_COUNT - 1, REPLAY_MOST_TICS,
                                    MOST_STORED_TIME, UINT16_MAX};
    int64_t n[COUNT_OF(highs)];
    while (strcmp(at, " .") != 0)
        if (!take_numbers(n, highs, COUNT_OF(highs), &at) ||
            !history_add_split(
                history,
                (PastSplit){{(int)n[0], (Outcome)n[1]}, (int32_t)n[2], n[3], (unsigned)n[4]}))
            return false;
    const PastAttempt *attempt = &history->attempts[history->count - 1];
    return !attempt->finished || attempt->split_count > 0;
}

void history_parse(History *history, char *text)
{
    static const int64_t highs[] = {MOST_STORED_TIME, MOST_STORED_TIME, REPLAY_MOST_TICS, 1};
    for (Line line = {0}; line_next(&line, &text);) {
        int64_t n[COUNT_OF(highs)];
        line.text[strcspn(line.text, "\r")] = '\0';
        if (take_numbers(n, highs, COUNT_OF(highs), &line.text) &&
            history_add_attempt(history,
                                (PastAttempt){n[0], n[1], (int32_t)n[2], .finished = n[3]}) &&
            !parse_splits(history, line.text))
            history->split_count = history->attempts[--history->count].first_split;
    }
}

static const PastSplit *last_split(const History *history, const PastAttempt *attempt)
{
    return &history->splits[attempt->first_split + attempt->split_count - 1];
}

bool history_counts(const History *history, const PastAttempt *attempt, Category category)
{
    return attempt->finished && attempt->split_count > 0 &&
           last_split(history, attempt)->categories >> category & 1;
}

static void keep_runs_to(History *history, LevelExit end)
{
    int kept = 0;
    for (int i = 0; i < history->count; i++) {
        const PastAttempt *attempt = &history->attempts[i];
        LevelExit way = attempt->finished ? last_split(history, attempt)->way : end;
        if (way.exit == end.exit && (!end.level_number || way.level_number == end.level_number))
            history->attempts[kept++] = *attempt;
    }
    history->count = kept;
}

static void add_best(History *history, const Records *records, const Best *best)
{
    for (int i = 0; i < history->count; i++)
        if (history->attempts[i].time == best->time && history->attempts[i].tics == best->tics)
            return;
    unsigned categories = 1U << CATEGORY_ANY;
    for (int category = 0; category < CATEGORY_COUNT; category++)
        if (records->bests[category].time == best->time &&
            records->bests[category].tics == best->tics)
            categories |= 1U << category;
    PastAttempt attempt = {best->time, best->real_ms, best->tics, .finished = true};
    if (best->split_count == 0 || !history_add_attempt(history, attempt))
        return;
    for (int i = 0; i < best->split_count; i++)
        history_add_split(history,
                          (PastSplit){split_way(&best->splits[i]), best->splits[i].tics,
                                      i == best->split_count - 1 ? best->real_ms : 0, categories});
    int at = history->count - 1;
    attempt = history->attempts[at];
    for (; at > 0 && history->attempts[at - 1].time > attempt.time; at--)
        history->attempts[at] = history->attempts[at - 1];
    history->attempts[at] = attempt;
}

History history_load(const char *home, const Records *records)
{
    History history = {0};
    Buffer text;
    Error ignored; // with no file, there are only the bests
    if (!course_is_first_releases(&records->course) &&
        file_read(&text, history_path(home, &records->course).text, &ignored)) {
        history_parse(&history, (char *)text.data);
        buffer_free(&text);
    }
    keep_runs_to(&history, records->course.end);
    for (const Best *best = records->bests; best < records->bests + CATEGORY_COUNT; best++)
        if (best->tics)
            add_best(&history, records, best);
    return history;
}
