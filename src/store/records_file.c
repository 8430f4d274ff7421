// Records on disk: one file for each course, and the list of them all.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "sim/world_fields.h"
#include "store/records.h"

static const FileKind records_kind = {{'I', 'K', 'R', 'E', 'C', 0, '\r', '\n'}, 1, "records file"};

static const Field course_fields[] = {
    ANY_64_BITS_FIELD(Course, content),
    TEXT_FIELD(Course, name.text),
    RANGE_FIELD(Course, goal, 0, GOAL_LEVEL),
    RANGE_FIELD(Course, level_number, 1, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Course, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(Course, rules, 0, UINT32_MAX),
};

static const Field records_fields[] = {
    RANGE_FIELD(Records, attempts, 0, MOST_STORED_COUNT),
    RANGE_FIELD(Records, finishes, 0, MOST_STORED_COUNT),
};

static const Field best_fields[] = {
    RANGE_FIELD(Best, tics, 0, REPLAY_MOST_TICS),
    RANGE_FIELD(Best, real_ms, 0, (int64_t)1 << 40),
    RANGE_FIELD(Best, time, 0, (int64_t)1 << 40),
    TEXT_FIELD(Best, replay.text),
};

static const Field split_fields[] = {
    RANGE_FIELD(Split, level_number, 1, LEVEL_SET_MAX_LEVELS),
    TEXT_FIELD(Split, name.text),
    RANGE_FIELD(Split, tics, 1, REPLAY_MOST_TICS),
};

static const Layout course_layout = LAYOUT("course", Course, course_fields);
static const Layout records_layout = LAYOUT("records", Records, records_fields);
static const Layout best_layout = LAYOUT("best", Best, best_fields);
static const Layout split_layout = LAYOUT("split", Split, split_fields);
static const Layout segment_layout = LAYOUT("segment", Split, split_fields);

Path records_path(const char *home, const Course *course)
{
    char name[96];
    snprintf(name, sizeof name, "records/%016" PRIx64 "-%d-%" PRIx32 ".ikrec", course->content,
             course->difficulty, course->rules);
    return path_join(home, name);
}

static bool read_splits(Split *out, int *count, Bytes tables, const Layout *layout, Error *error)
{
    Table table;
    if (!table_find(&table, tables, layout, RECORDS_MOST_SPLITS, error))
        return false;
    *count = table.count;
    return table_read(table, out, error);
}

// A HEAD chunk, then a BEST for each category in order.
static bool read_chunks(Records *out, Bytes file, Error *error)
{
    ChunkReader in;
    Chunk chunk;
    if (!chunks_open(&in, file, &records_kind, error) || !chunk_read(&chunk, &in, error) ||
        !record_read(&out->course, chunk.content, &course_layout, error) ||
        !record_read(out, chunk.content, &records_layout, error))
        return false;
    for (Best *best = out->bests; best < out->bests + CATEGORY_COUNT && chunks_remain(&in); best++)
        if (!chunk_read(&chunk, &in, error) ||
            !record_read(best, chunk.content, &best_layout, error) ||
            !read_splits(best->splits, &best->split_count, chunk.content, &split_layout, error) ||
            !read_splits(best->segments, &best->segment_count, chunk.content, &segment_layout,
                         error))
            return false;
    return !chunks_remain(&in) || error_set(error, "it has categories from a later release");
}

bool records_read(Records *out, const char *path, Error *error)
{
    memset(out, 0, sizeof *out);
    Buffer file;
    bool done = file_read(&file, path, error) &&
                (read_chunks(out, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path));
    buffer_free(&file);
    if (!done)
        memset(out, 0, sizeof *out);
    return done;
}

bool records_write(const Records *records, const char *path, Error *error)
{
    ChunkWriter out = chunks_begin(&records_kind);
    Buffer content = {0};
    table_write(&content, &course_layout, &records->course, 1);
    table_write(&content, &records_layout, records, 1);
    chunk_write_buffer(&out, "HEAD", &content);
    for (const Best *best = records->bests; best < records->bests + CATEGORY_COUNT; best++) {
        table_write(&content, &best_layout, best, 1);
        table_write(&content, &split_layout, best->splits, best->split_count);
        table_write(&content, &segment_layout, best->segments, best->segment_count);
        chunk_write_buffer(&out, "BEST", &content);
    }
    return chunks_store(&out, path, error);
}

static int compare_latest_first(const void *left, const void *right)
{
    const RecordEntry *a = left;
    const RecordEntry *b = right;
    return (a->time < b->time) - (a->time > b->time);
}

bool record_list(RecordList *out, const char *home, Error *error)
{
    *out = (RecordList){0};
    Path folder = path_join(home, "records");
    Listing names = {0};
    bool done = !path_is_folder(folder.text) || folder_list(&names, folder.text, error);
    out->entries = calloc((size_t)names.count + 1, sizeof *out->entries);
    for (int i = 0; out->entries && i < names.count; i++) {
        Records records;
        const Best *best = &records.bests[CATEGORY_ANY];
        if (!text_ends_any_case(names.names[i], ".ikrec"))
            continue;
        done &= records_read(&records, path_join(folder.text, names.names[i]).text, error);
        if (best->tics)
            out->entries[out->count++] = (RecordEntry){records.course, best->tics, best->time};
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
