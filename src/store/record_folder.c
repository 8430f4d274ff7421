#include "store/record_folder.h"

#include <stdlib.h>
#include <string.h>

#include "store/finished_runs.h"

// The first release did not store a segment's exit, which is known where the level has but one.
static void take_old_segments(Best *best, const Best *old, const CourseMap *map,
                              const Scorecard *card)
{
    for (int i = 0; map->course.goal == GOAL_CAMPAIGN && i < card->leg_count; i++) {
        const Leg *leg = &card->legs[i];
        int32_t tics = best_segment_tics(old, (LevelExit){leg->level_number, OUTCOME_NONE});
        if (tics && map->levels[leg->level_number].exits == 1U << leg->exit)
            best_add_segment(best, &(Split){leg->level_number, leg->name, tics, leg->exit});
    }
}

// Each best is played again: that finds its exit, and its categories by today's reckoning.
static void take_old_records(Records *records, const Records *old, FinishedRuns *runs,
                             const LevelSet *set, const CourseMap *map)
{
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        const Best *best = &old->bests[category];
        Path path;
        Playback playback;
        Error ignored;
        if (!finished_runs_find(&path, runs, &old->course, best))
            continue;
        if (playback_load(&playback, path.text, set, &ignored) &&
            playback.card.legs[0].course_hash.layout == records->first_level &&
            finished_run_counts(&playback) && course_admits(map, &playback.card) &&
            level_exits_equal(course_end_of(&map->course, &playback.card), records->course.end)) {
            records_add_replay(records, &playback, path.text);
            if (scorecard_categories(&playback.card) >> category & 1)
                take_old_segments(&records->bests[category], best, map, &playback.card);
            records->attempts += category == CATEGORY_ANY ? old->attempts : 0;
            records->finishes += category == CATEGORY_ANY ? old->finishes : 0;
            records->played = best->time > records->played ? best->time : records->played;
        }
        playback_close(&playback);
    }
}

// A cheap test that spares playing the runs of every other course.
static bool may_be_same_course(const Records *old, const CourseMap *map)
{
    const Course *course = &map->course;
    const Best *best = &old->bests[CATEGORY_ANY];
    return best->split_count > 0 &&
           (strcmp(best->splits[0].name.text, map->levels[course->level_number].name.text) == 0 ||
            strcmp(old->course.name.text, course->name.text) == 0 ||
            old->course.content == map->first_level_hash);
}

static void take_in_first_release(Records *records, RecordFolder folder, const CourseMap *map)
{
    Listing names = {0};
    FinishedRuns runs = {.home = folder.home};
    Error ignored; // the records page says what is wrong with those files
    Records *old = malloc(sizeof *old);
    records->has_old_runs = old != NULL;
    if (old)
        folder_list(&names, records_folder(folder.home).text, &ignored);
    for (int i = 0; i < names.count; i++) {
        Course course;
        if (records_name_parse(&course, names.names[i]) && course_is_first_releases(&course) &&
            course.difficulty == map->course.difficulty && course.rules == map->course.rules &&
            records_read_or_rebuild(old, folder.home, &course, folder.set, false, &ignored) !=
                RECORDS_UNREADABLE &&
            may_be_same_course(old, map))
            take_old_records(records, old, &runs, folder.set, map);
    }
    finished_runs_free(&runs);
    listing_free(&names);
    free(old);
}

static void renumber(Records *records, int level_number)
{
    for (Best *best = records->bests; best < records->bests + CATEGORY_COUNT; best++)
        best->splits[0].level_number = best->segments[0].level_number = level_number;
}

RecordsStatus records_load(Records *out, RecordFolder folder, const CourseMap *map, LevelExit end,
                           Error *message)
{
    Course course = map->course;
    course.end = end;
    RecordsStatus status =
        records_read_or_rebuild(out, folder.home, &course, folder.set, true, message);
    out->course = course;
    out->first_level = map->levels[course.level_number].hash.layout;
    out->first_course = map->first_course;
    if (course.goal == GOAL_LEVEL)
        renumber(out, course.level_number);
    if (!out->has_old_runs && !course.modifiers.text[0])
        take_in_first_release(out, folder, map);
    return status;
}

void records_load_likeliest(Records *out, RecordFolder folder, const CourseMap *map, Error *message)
{
    records_load(out, folder, map, map->ends[0], message);
    Records *other = map->end_count > 1 ? malloc(sizeof *other) : NULL;
    for (int i = 1; other && i < map->end_count; i++) {
        records_load(other, folder, map, map->ends[i], message);
        if (other->played > out->played)
            *out = *other;
    }
    free(other);
}
