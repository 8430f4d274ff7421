#include "store/progress.h"

#include <stdlib.h>

#include "core/portable.h"
#include "game/level_hashes.h"
#include "sim/world_fields.h"
#include "store/damaged_file.h"

enum { MOST_BESTS = 20000 }; // past which the oldest makes room

static const FileKind progress_kind = {
    {'I', 'K', 'P', 'R', 'O', 'G', '\r', '\n'}, 1, "progress file"};

static const Field best_fields[] = {
    ANY_64_BITS_FIELD(LevelBest, level),
    RANGE_FIELD(LevelBest, tics, 0, MOST_STORED_COUNT),
    RANGE_FIELD(LevelBest, kills, 0, MOST_STORED_COUNT),
    RANGE_FIELD(LevelBest, secrets, 0, MOST_STORED_COUNT),
    RANGE_FIELD(LevelBest, all_kills, 0, MOST_STORED_COUNT),
    RANGE_FIELD(LevelBest, all_secrets, 0, MOST_STORED_COUNT),
};
static const Layout best_layout = LAYOUT("levels", LevelBest, best_fields);

static bool parse(Progress *out, Bytes file, Error *error)
{
    ChunkReader in;
    Chunk chunk;
    Table table;
    if (!chunks_open(&in, file, &progress_kind, error) || !chunk_read(&chunk, &in, error) ||
        !table_find(&table, chunk.content, &best_layout, MOST_BESTS, error))
        return false;
    out->list = calloc((size_t)table.count + 1, sizeof *out->list);
    out->count = table.count;
    return out->list ? table_read(table, out->list, error) : error_no_memory(error);
}

bool progress_read(Progress *out, const char *home, Error *error)
{
    Path path = path_join(home, PROGRESS_FILE);
    *out = (Progress){0};
    if (!path_is_file(path.text))
        return true;
    Buffer file;
    bool done = file_read(&file, path.text, error) &&
                (parse(out, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path.text));
    buffer_free(&file);
    if (!done)
        progress_free(out);
    return done;
}

void progress_free(Progress *progress)
{
    free(progress->list);
    *progress = (Progress){0};
}

uint64_t progress_key(const Level *level, int difficulty)
{
    return hash_mix(level_course_hash(level, difficulty).layout + (uint64_t)difficulty);
}

LevelBest progress_find(const Progress *progress, uint64_t key)
{
    for (int i = 0; i < progress->count; i++)
        if (progress->list[i].level == key)
            return progress->list[i];
    return (LevelBest){0};
}

static bool write_with(const Progress *progress, LevelBest best, const char *home, Error *error)
{
    LevelBest *list = calloc((size_t)progress->count + 1, sizeof *list);
    if (!list)
        return error_no_memory(error);
    int count = 0;
    for (int i = 0; i < progress->count; i++)
        if (progress->list[i].level != best.level)
            list[count++] = progress->list[i];
    list[count++] = best;
    int dropped = max_int(count - MOST_BESTS, 0);
    Buffer table = {0};
    ChunkWriter out = chunks_begin(&progress_kind);
    table_write(&table, &best_layout, list + dropped, count - dropped);
    chunk_write_buffer(&out, "BEST", &table);
    free(list);
    return chunks_store(&out, path_join(home, PROGRESS_FILE).text, error);
}

static bool merge(unsigned *beaten, const Progress *progress, LevelBest visit, const char *home,
                  Error *error)
{
    LevelBest old = progress_find(progress, visit.level);
    if (!old.tics)
        return write_with(progress, visit, home, error);
    unsigned better = (visit.tics < old.tics ? BEST_TIME : 0) |
                      (visit.kills > old.kills ? BEST_KILLS : 0) |
                      (visit.secrets > old.secrets ? BEST_SECRETS : 0);
    visit.tics = min_int(visit.tics, old.tics);
    visit.kills = max_int(visit.kills, old.kills);
    visit.secrets = max_int(visit.secrets, old.secrets);
    bool done = !better || write_with(progress, visit, home, error);
    *beaten = done ? better : 0;
    return done;
}

bool progress_enter(unsigned *beaten, const char *home, const Game *game, Error *error)
{
    const World *world = game->world;
    LevelBest visit = {progress_key(&game->level, game->setup.difficulty),
                       world->clock_tics,
                       .kills = min_int(world->found.kills, world->total.kills),
                       .secrets = world->found.secrets,
                       .all_kills = world->total.kills,
                       .all_secrets = world->total.secrets};
    *beaten = 0;
    if (!folder_make(home, error))
        return false;
    Progress progress;
    FolderLock lock = folder_lock(home);
    bool done =
        progress_read(&progress, home, error) && merge(beaten, &progress, visit, home, error);
    folder_unlock(lock);
    progress_free(&progress);
    return done;
}

bool progress_set_aside_if_damaged(const char *home, Error *message)
{
    return damaged_file_set_aside(path_join(home, PROGRESS_FILE).text, &progress_kind, message);
}
