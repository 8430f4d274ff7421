#include "store/record_repair.h"

#include <string.h>

#include "game/level_hashes.h"
#include "store/damaged_file.h"
#include "store/finished_runs.h"

typedef struct {
    Records *records;
    const LevelSet *set;
    bool lacks_maps; // a run that may be of the course could not be judged
} Rebuild;

// The first release's replays do not name their course. It hashed one level, or the whole set.
static Course first_release_course(const Game *game, RunGoal goal, bool *lacks_maps)
{
    LevelStore *levels = game->levels;
    Course course = {level_hash(&game->level), game->level.name,       GOAL_LEVEL,
                     game->level_number,       game->setup.difficulty, .rules = game->setup.rules};
    if (goal == GOAL_LEVEL || level_store_after(levels, level_store_after(levels, 0)) == 0)
        return course;
    level_store_hold_all(levels, game->level_number);
    for (int number = 0; (number = level_store_after(levels, number));) {
        course.content = hash_mix(course.content + (uint64_t)number) ^ levels->slots[number].hash;
        *lacks_maps |= !levels->slots[number].held;
    }
    course.goal = GOAL_CAMPAIGN;
    course.name = levels->origin.name;
    return course;
}

static void add_if_of_course(Rebuild *rebuild, Playback *playback, const char *path)
{
    Records *records = rebuild->records;
    bool is_old = course_is_first_releases(&records->course);
    Course course =
        is_old ? first_release_course(playback->game, playback->card.goal, &rebuild->lacks_maps)
               : playback->replay.course;
    if (course.content != records->course.content || !finished_run_counts(playback))
        return;
    if (!is_old)
        course.end = course_end_of(&course, &playback->card);
    if (!level_exits_equal(course.end, records->course.end))
        return;
    if (records->finishes == 0) {
        records->course = course;
        records->origin = playback->game->levels->origin;
        records->first_level = playback->card.legs[0].course_hash.layout;
    }
    records_add_replay(records, playback, path);
    records->attempts = ++records->finishes;
    if (playback->replay.start.time > records->played)
        records->played = playback->replay.start.time;
}

static void consider(Rebuild *rebuild, const RunHead *head)
{
    const Course *course = &rebuild->records->course;
    bool may_be = course_is_first_releases(course) ? !head->names_course
                                                   : head->course_content == course->content;
    if (!may_be || head->is_attempt || head->difficulty != course->difficulty ||
        head->rules != course->rules)
        return;
    Playback playback;
    Error ignored;
    if (playback_load(&playback, head->path, rebuild->set, &ignored))
        add_if_of_course(rebuild, &playback, head->path);
    else
        rebuild->lacks_maps |= playback.replay.levels && playback.replay.levels->origin.classic;
    playback_close(&playback);
}

static RecordsStatus rebuild_file(Records *out, const char *home, const LevelSet *set, bool in_play,
                                  Bytes damaged, Error *message)
{
    Path path = records_path(home, &out->course);
    Rebuild rebuild = {out, set, .lacks_maps = false};
    FinishedRuns runs = {.home = home};
    finished_runs_list(&runs);
    for (int i = 0; i < runs.count; i++)
        consider(&rebuild, &runs.heads[i]);
    finished_runs_free(&runs);
    if (out->finishes == 0 && rebuild.lacks_maps && !in_play) {
        error_format(message, "%s is damaged. It will be rebuilt when its maps are open.",
                     path.text);
        return RECORDS_UNREADABLE;
    }
    if (damaged_file_copy_aside(path.text, damaged, message) &&
        (out->finishes ? records_write(out, path.text, message) : file_remove(path.text, message)))
        error_format(message, "%s was damaged. It is set aside, and rebuilt from %d replay%s.",
                     path.text, out->finishes, out->finishes == 1 ? "" : "s");
    else
        error_prepend(message, "Damaged records could not be replaced. ");
    return RECORDS_REBUILT;
}

RecordsStatus records_read_or_rebuild(Records *out, const char *home, const Course *course,
                                      const LevelSet *set, bool in_play, Error *message)
{
    Path path = records_path(home, course);
    bool exists = path_is_file(path.text);
    Error fault;
    if (exists && records_read(out, path.text, &fault))
        return RECORDS_READ;
    memset(out, 0, sizeof *out);
    out->course = *course;
    if (!exists)
        return RECORDS_READ;
    *message = fault;
    Buffer file;
    RecordsStatus status = RECORDS_UNREADABLE;
    if (file_read(&file, path.text, &fault) && records_are_damaged(buffer_bytes(&file)))
        status = rebuild_file(out, home, set, in_play, buffer_bytes(&file), message);
    buffer_free(&file);
    return status;
}
