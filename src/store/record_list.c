#include "store/record_list.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/run_text.h"
#include "store/finished_runs.h"
#include "store/released_maps.h"

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_latest_first(const void *left, const void *right)
{
    return compare(((const RecordEntry *)right)->time, ((const RecordEntry *)left)->time);
}

static RecordEntry entry_of(const Records *records)
{
    const Best *best = &records->bests[CATEGORY_ANY];
    return (RecordEntry){records->course,      best->tics,
                         best->time,           records->played ? records->played : best->time,
                         records->origin,      records->first_level,
                         records->course.goal, records->course.end};
}

bool record_list(RecordList *out, const char *home, Error *error)
{
    *out = (RecordList){0};
    Path folder = records_folder(home);
    Listing names = {0};
    bool done = !path_is_folder(folder.text) || folder_list(&names, folder.text, error);
    out->entries = calloc((size_t)names.count + 1, sizeof *out->entries);
    for (int i = 0; out->entries && i < names.count; i++) {
        Records records;
        if (!text_ends_any_case(names.names[i], ".ikrec"))
            continue;
        done &= records_read(&records, path_join(folder.text, names.names[i]).text, error);
        // A copy, as a sync client makes, would stand for a file that is not this one.
        Path own = records_path(home, &records.course);
        bool is_copy = strcmp(path_name(own.text), names.names[i]) != 0;
        if (records.bests[CATEGORY_ANY].tics && !is_copy)
            out->entries[out->count++] = entry_of(&records);
    }
    listing_free(&names);
    if (!out->entries)
        return error_no_memory(error);
    qsort(out->entries, (size_t)out->count, sizeof *out->entries, compare_latest_first);
    return done;
}

void record_list_free(RecordList *list)
{
    free(list->entries);
    *list = (RecordList){0};
}

static void rebuild_damaged(RecordFolder folder, Error *message)
{
    Listing names;
    Error ignored;
    if (!folder_list(&names, records_folder(folder.home).text, &ignored))
        return;
    for (int i = 0; i < names.count; i++) {
        Course course;
        Records records;
        if (records_name_parse(&course, names.names[i]))
            records_read_or_rebuild(&records, folder.home, &course, folder.set, false, message);
    }
    listing_free(&names);
}

static void trace_old_entry(RecordEntry *entry, FinishedRuns *runs, RecordFolder folder)
{
    Records records;
    Path path;
    Error ignored;
    if (!records_read(&records, records_path(folder.home, &entry->course).text, &ignored) ||
        !finished_runs_find(&path, runs, &entry->course, &records.bests[CATEGORY_ANY]))
        return;
    Playback playback;
    if (playback_load(&playback, path.text, folder.set, &ignored) &&
        finished_run_counts(&playback)) {
        const Scorecard *card = &playback.card;
        entry->origin = playback.game->levels->origin;
        entry->origin.place = released_place(&playback);
        entry->first_level = card->legs[0].course_hash.layout;
        entry->goal = card->leg_count == 1 ? GOAL_LEVEL : GOAL_CAMPAIGN;
        entry->end = course_end_of(&(Course){.goal = entry->goal}, card);
    }
    playback_close(&playback);
}

// A file that has no place takes that of maps with its name and its very first level.
static void find_place(RecordEntry *entry, const RecordList *list)
{
    for (int i = 0; !entry->origin.place && entry->first_level && i < list->count; i++) {
        const RecordEntry *other = &list->entries[i];
        if (other->first_level == entry->first_level &&
            origin_has_name(&entry->origin, &other->origin.name))
            entry->origin.place = other->origin.place;
    }
}

static int compare_courses(const RecordEntry *a, const RecordEntry *b)
{
    const int64_t parts[][2] = {
        {a->origin.place, b->origin.place},
        {a->goal, b->goal},
        {a->course.level_number, b->course.level_number},
        {a->course.difficulty, b->course.difficulty},
        {a->end.level_number, b->end.level_number},
        {a->end.exit, b->end.exit},
    };
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i][0] != parts[i][1])
            return compare(parts[i][0], parts[i][1]);
    int order = strcmp(a->course.modifiers.text, b->course.modifiers.text);
    return order ? order : strcmp(rules_name(a->course.rules), rules_name(b->course.rules));
}

static int compare_versions(const void *left, const void *right)
{
    const RecordEntry *a = left;
    const RecordEntry *b = right;
    int order = compare_courses(a, b);
    if (order == 0) // a file that has taken in the first release's comes before it
        order = course_is_first_releases(&a->course) - course_is_first_releases(&b->course);
    return order ? order : compare(b->played, a->played);
}

static int compare_rows(const void *left, const void *right)
{
    return compare(((const RecordRow *)right)->played, ((const RecordRow *)left)->played);
}

static void make_rows(RecordTable *table)
{
    RecordList *list = &table->list;
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_versions);
    for (const RecordEntry *entry = list->entries; entry != END_OF(list->entries, list->count);
         entry++) {
        if (entry == list->entries || !entry->origin.place ||
            compare_courses(entry - 1, entry) != 0)
            table->rows[table->row_count++] = (RecordRow){entry, .played = entry->played};
        table->rows[table->row_count - 1].version_count++;
    }
    qsort(table->rows, (size_t)table->row_count, sizeof *table->rows, compare_rows);
}

void record_table_open(RecordTable *out, RecordFolder folder, const Identity *identity,
                       Error *message)
{
    *out = (RecordTable){folder, .open_place = identity->origin.place};
    RecordList *list = &out->list;
    if (!record_list(list, folder.home, message)) {
        Error said_already;
        rebuild_damaged(folder, message);
        record_list_free(list);
        record_list(list, folder.home, &said_already);
    }
    out->rows = list->entries ? calloc((size_t)list->count + 1, sizeof *out->rows) : NULL;
    if (!out->rows) {
        error_no_memory(message);
        return;
    }
    FinishedRuns runs = {.home = folder.home};
    for (RecordEntry *entry = list->entries; entry != END_OF(list->entries, list->count); entry++) {
        if (course_is_first_releases(&entry->course))
            trace_old_entry(entry, &runs, folder);
        if (identity_claims(identity, &entry->origin) == CLAIM_SURE)
            entry->origin.place = out->open_place;
    }
    finished_runs_free(&runs);
    for (int i = 0; i < list->count; i++)
        find_place(&list->entries[i], list);
    make_rows(out);
}

void record_table_free(RecordTable *table)
{
    record_list_free(&table->list);
    free(table->rows);
    *table = (RecordTable){0};
}

int32_t record_table_latest_tics(const RecordTable *table, const Course *course, Category category)
{
    RecordEntry wanted = {*course, .origin.place = table->open_place, .goal = course->goal,
                          .end = course->end};
    for (int i = 0; i < table->list.count; i++) {
        const RecordEntry *entry = &table->list.entries[i];
        Records records;
        Error ignored; // it was readable when it was listed
        if (compare_courses(entry, &wanted) == 0 &&
            records_read(&records, records_path(table->folder.home, &entry->course).text,
                         &ignored) &&
            records.bests[category].tics)
            return records.bests[category].tics;
    }
    return 0;
}

static Rules todays_rules(Rules rules)
{
    return strcmp(rules_name(rules), rules_name(RULES_MODERN)) == 0 ? RULES_MODERN : rules;
}

static bool load_from_open_maps(Records *out, RecordFolder folder, const RecordEntry *entry)
{
    Error ignored; // a floor that has gone has no present version
    Setup setup = {todays_rules(entry->course.rules), entry->course.difficulty, .step_tics = 1};
    ModifierSet chosen = 0;
    if (entry->course.modifiers.text[0] &&
        !modifier_set_add(&chosen, entry->course.modifiers.text, &ignored))
        return false;
    Modifiers modifiers = modifiers_of(chosen);
    Game *game =
        game_start_modified(folder.set, entry->course.level_number, setup, &modifiers, &ignored);
    CourseMap *map = game ? malloc(sizeof *map) : NULL;
    if (map) {
        course_map_of(map, game, entry->goal);
        records_load(out, folder, map, entry->end, &ignored);
    }
    bool found = map && out->bests[CATEGORY_ANY].tics;
    free(map);
    game_free(game);
    return found;
}

bool record_table_present(Records *out, const RecordTable *table, const RecordRow *row)
{
    if (row->versions->origin.place == table->open_place)
        return load_from_open_maps(out, table->folder, row->versions);
    Error ignored; // it was readable when it was listed
    for (int i = 0; i < row->version_count; i++) {
        const Course *course = &row->versions[i].course;
        if (course->rules == todays_rules(course->rules))
            return records_read(out, records_path(table->folder.home, course).text, &ignored);
    }
    return false;
}
