// Records on disk: one file for each course.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "sim/world_fields.h"
#include "store/damaged_file.h"
#include "store/records.h"

static const FileKind records_kind = {{'I', 'K', 'R', 'E', 'C', 0, '\r', '\n'}, 2, "records file"};

static const Field records_fields[] = {
    ORIGIN_FIELDS(Records),
    ANY_64_BITS_FIELD(Records, first_level),
    ANY_64_BITS_FIELD(Records, first_course),
    RANGE_FIELD(Records, played, 0, MOST_STORED_TIME),
    FLAG_FIELD(Records, has_old_runs),
    RANGE_FIELD(Records, attempts, 0, MOST_STORED_COUNT),
    RANGE_FIELD(Records, finishes, 0, MOST_STORED_COUNT),
};

static const Field best_fields[] = {
    RANGE_FIELD(Best, tics, 0, REPLAY_MOST_TICS),
    RANGE_FIELD(Best, real_ms, 0, MOST_STORED_TIME),
    RANGE_FIELD(Best, paused_ms, 0, MOST_STORED_TIME),
    RANGE_FIELD(Best, pauses, 0, INT32_MAX),
    RANGE_FIELD(Best, time, 0, MOST_STORED_TIME),
    TEXT_FIELD(Best, replay.text),
};

static const Field split_fields[] = {
    RANGE_FIELD(Split, level_number, 1, LEVEL_SET_MAX_LEVELS),
    TEXT_FIELD(Split, name.text),
    RANGE_FIELD(Split, tics, 1, REPLAY_MOST_TICS),
    RANGE_FIELD(Split, exit, 0, OUTCOME_COUNT - 1),
};

static const Layout records_layout = LAYOUT("records", Records, records_fields);
static const Layout best_layout = LAYOUT("best", Best, best_fields);
static const Layout split_layout = LAYOUT("split", Split, split_fields);
static const Layout segment_layout = LAYOUT("segment", Split, split_fields);

Path records_folder(const char *home)
{
    return path_join(home, "records");
}

static Name file_name(const Course *course)
{
    char end[32] = "";
    if (!course_is_first_releases(course))
        text_format(end, sizeof end, "-%x-%x", course->end.level_number, course->end.exit);
    Name name;
    text_format(name.text, sizeof name.text, "%016" PRIx64 "-%d-%" PRIx32 "%s.ikrec",
                course->content, course->difficulty, course->rules, end);
    return name;
}

Path records_path(const char *home, const Course *course)
{
    return path_join(records_folder(home).text, file_name(course).text);
}

bool records_name_parse(Course *out, const char *name)
{
    uint64_t parts[5] = {0};
    const char *at = name;
    for (int i = 0; i < COUNT_OF(parts) && (i == 0 || *at++ == '-'); i++) {
        char *rest = NULL;
        parts[i] = strtoull(at, &rest, 16);
        at = rest;
    }
    *out = (Course){
        .content = parts[0],
        .level_number = 1,
        .difficulty = (int)(parts[1] % DIFFICULTY_COUNT),
        .rules = (Rules)parts[2],
        .end = {(int)(parts[3] % (LEVEL_SET_MAX_LEVELS + 1)), (Outcome)(parts[4] % OUTCOME_COUNT)}};
    return strcmp(file_name(out).text, name) == 0;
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
    for (Best *best = out->bests; best < out->bests + CATEGORY_COUNT; best++)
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

bool records_are_damaged(Bytes file)
{
    return file_is_damaged(file, &records_kind, 1 + CATEGORY_COUNT);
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
