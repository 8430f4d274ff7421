#include "store/scores.h"

#include <string.h>

#include "core/fields.h"
#include "core/portable.h"
#include "formats/level_set.h"
#include "store/damaged_file.h"

static const FileKind scores_kind = {
    {'I', 'K', 'B', 'E', 'S', 'T', '\r', '\n'}, 2, "high score table"};

static const Field score_fields[] = {
    TEXT_FIELD(Score, player.text),
    {"maps.text", offsetof(Score, maps.name.text), sizeof(Name), .is_text = true},
    FLAG_FIELD(Score, maps.classic),
    RANGE_FIELD(Score, maps.place, 0, UINT32_MAX),
    ANY_64_BITS_FIELD(Score, maps.content),
    RANGE_FIELD(Score, points, 0, INT32_MAX),
    RANGE_FIELD(Score, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(Score, level_number, 0, LEVEL_SET_MAX_LEVELS),
    FLAG_FIELD(Score, won),
};
static const Layout score_layout = LAYOUT("scores", Score, score_fields);

static bool parse(Scores *out, Bytes file, Error *error)
{
    ChunkReader in;
    Chunk chunk;
    Table table;
    if (!chunks_open(&in, file, &scores_kind, error) || !chunk_read(&chunk, &in, error) ||
        !table_find(&table, chunk.content, &score_layout, SCORES_MAX, error) ||
        !table_read(table, out->list, error))
        return false;
    out->count = table.count;
    return true;
}

bool scores_read(Scores *out, const char *path, Error *error)
{
    memset(out, 0, sizeof *out);
    if (!path_is_file(path))
        return true;
    Buffer file;
    bool done = file_read(&file, path, error) &&
                (parse(out, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path));
    buffer_free(&file);
    return done;
}

bool scores_write(const Scores *scores, const char *path, Error *error)
{
    Buffer table = {0};
    ChunkWriter out = chunks_begin(&scores_kind);
    table_write(&table, &score_layout, scores->list, scores->count);
    chunk_write_buffer(&out, "BEST", &table);
    return chunks_store(&out, path, error);
}

ScoreTable score_table_of(const Identity *maps, const Pack *pack, int episode)
{
    ScoreTable table = {.maps = *maps, .may_span_episodes = !pack};
    if (pack && episode > 1)
        table.after_level = pack_episode(pack, episode)->first - 1;
    if (pack && episode < pack->episode_count)
        table.before_level = pack_episode(pack, episode + 1)->first;
    return table;
}

Claim score_table_claims(const ScoreTable *table, const Score *score)
{
    bool is_within = (!table->after_level || score->level_number > table->after_level) &&
                     (!table->before_level || score->level_number < table->before_level);
    return is_within ? identity_claims(&table->maps, &score->maps) : CLAIM_NONE;
}

int scores_place(const Scores *scores, const ScoreTable *table, int32_t points)
{
    int place = 1;
    for (int i = 0; i < scores->count; i++)
        place += score_table_claims(table, &scores->list[i]) && scores->list[i].points >= points;
    return points > 0 && place <= SCORES_PER_SET ? place : 0;
}

// Only a score that is surely of this table is pushed off it.
bool scores_add(Scores *scores, const ScoreTable *table, const Score *score)
{
    if (!scores_place(scores, table, score->points))
        return true;
    int kept = 0;
    for (int i = 0, ahead = 0; i < scores->count; i++)
        if (table->may_span_episodes || score_table_claims(table, &scores->list[i]) != CLAIM_SURE ||
            ++ahead < SCORES_PER_SET)
            scores->list[kept++] = scores->list[i];
    if (kept == SCORES_MAX)
        return false;
    scores->count = kept + 1;
    for (; kept > 0 && scores->list[kept - 1].points < score->points; kept--)
        scores->list[kept] = scores->list[kept - 1];
    scores->list[kept] = *score;
    return true;
}

bool scores_enter(Scores *out, int *place, const ScoreTable *table, const Score *score,
                  const char *path, Error *error)
{
    Path folder = path_folder(path);
    folder_make(folder.text, error); // or else writing says why not
    FolderLock lock = folder_lock(folder.text);
    bool readable = scores_read(out, path, error);
    *place = scores_place(out, table, score->points);
    bool has_room = scores_add(out, table, score) ||
                    error_set(error, "%s: it has reached the limit of %d scores", path, SCORES_MAX);
    bool done = readable && has_room && (!*place || scores_write(out, path, error));
    folder_unlock(lock);
    return done;
}

static bool is_same_score(const Score *a, const Score *b)
{
    return a->points == b->points && a->level_number == b->level_number &&
           a->difficulty == b->difficulty && a->maps.content == b->maps.content &&
           strcmp(a->player.text, b->player.text) == 0;
}

bool scores_sign(Scores *out, const Score *score, Name player, const char *path, Error *error)
{
    FolderLock lock = folder_lock(path_folder(path).text);
    bool done = scores_read(out, path, error);
    int at = out->count - 1; // of equals, the latest comes last
    while (at >= 0 && !is_same_score(&out->list[at], score))
        at--;
    if (at >= 0) {
        out->list[at].player = player;
        done = scores_write(out, path, error);
    }
    folder_unlock(lock);
    return done;
}

bool scores_set_aside_if_damaged(const char *path, Error *message)
{
    return damaged_file_set_aside(path, &scores_kind, message);
}
