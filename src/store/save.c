#include "store/save.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/game_fields.h"
#include "sim/world_fields.h"
#include "store/level_chunks.h"

enum { ORDERS_A_SECOND = 1000, MOST_INFO_BYTES = 2048 };

static const FileKind save_kind = {{'I', 'K', 'S', 'A', 'V', 'E', '\r', '\n'}, 2, "save"};

static const Field info_fields[] = {
    TEXT_FIELD(SaveInfo, name.text),
    RANGE_FIELD(SaveInfo, time, 0, MOST_STORED_TIME),
    RANGE_FIELD(SaveInfo, order, 0, SAVE_MOST_ORDER),
    ANY_64_BITS_FIELD(SaveInfo, playthrough),
    ORIGIN_FIELDS(SaveInfo),
    TEXT_FIELD(SaveInfo, level_name.text),
    RANGE_FIELD(SaveInfo, level_number, 1, LEVEL_SET_MAX_LEVELS),
    ANY_64_BITS_FIELD(SaveInfo, level_hash),
    RANGE_FIELD(SaveInfo, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(SaveInfo, health, 0, MOST_STORED_COUNT),
    RANGE_FIELD(SaveInfo, lives, 0, MOST_STORED_COUNT),
    RANGE_FIELD(SaveInfo, run_tics, 0, MOST_STORED_COUNT),
};
static const Layout info_layout = LAYOUT("save", SaveInfo, info_fields);

static int64_t storable_time(int64_t time)
{
    return time < 0 || time > MOST_STORED_TIME ? 0 : time;
}

int64_t save_order_at(int64_t time)
{
    return storable_time(time) * ORDERS_A_SECOND;
}

static void write_info(ChunkWriter *out, const Game *game, SaveLabel label)
{
    SaveInfo info = {
        .name = name_of(label.name),
        .time = storable_time(label.time),
        .order = label.order,
        .playthrough = game->levels->playthrough,
        .origin = game->levels->origin,
        .level_name = game->level.name,
        .level_number = game->level_number,
        .level_hash = game->levels->slots[game->level_number].hash,
        .difficulty = game->setup.difficulty,
        .health = game->world->player.inventory.health,
        .lives = game->world->player.inventory.lives,
        .run_tics = game->run_tics,
    };
    Buffer content = {0};
    table_write(&content, &info_layout, &info, 1);
    chunk_write_buffer(out, "INFO", &content);
}

bool save_write(const char *path, const Game *game, SaveLabel label, Error *error)
{
    LevelStore *levels = game->levels;
    Buffer state = {0};
    if (!level_store_hold(levels, game->level_number, &game->level, error) ||
        !game_pack(&state, game, error)) {
        buffer_free(&state);
        return error_prefix(error, "%s: cannot be written: ", path);
    }
    level_store_hold_all(levels, game->level_number);

    ChunkWriter out = chunks_begin(&save_kind);
    write_info(&out, game, label);
    chunk_write(&out, "shot", label.picture);
    level_store_write_list(&out, levels);
    for (int number = 0; (number = level_store_after(levels, number));)
        if (levels->slots[number].held)
            level_store_write_level(&out, levels, number);
    Buffer packed = {0};
    buffer_deflate(&packed, buffer_bytes(&state));
    chunk_write_buffer(&out, "GAME", &packed);
    buffer_free(&state);
    return chunks_store(&out, path, error);
}

typedef struct {
    SaveInfo info;
    Bytes picture, state;
    LevelStore *levels; // NULL to pass over the levels
} Contents;

// The first release kept a set's place only in the names of its automatic saves.
static uint32_t place_in_name(const char *path)
{
    const char *name = path_name(path);
    const char *tag = strrchr(name, '-');
    if (tag && strspn(tag + 1, "0123456789abcdef") == 8 && strcmp(tag + 9, SAVE_EXTENSION) == 0)
        return (uint32_t)strtoul(tag + 1, NULL, 16);
    bool is_bundled =
        tag == strchr(name, '-') && text_ends_any_case(name, "-campaign" SAVE_EXTENSION);
    return is_bundled ? PLACE_CAMPAIGN : PLACE_UNKNOWN;
}

static bool read_info(SaveInfo *info, ChunkReader *in, Bytes file, const char *path, Error *error)
{
    Chunk chunk;
    *info = (SaveInfo){0};
    if (!chunks_open(in, file, &save_kind, error) || !chunk_read(&chunk, in, error) ||
        !record_read(info, chunk.content, &info_layout, error))
        return false;
    if (!info->order)
        info->order = save_order_at(info->time);
    if (!info->origin.content && !info->origin.place)
        info->origin.place = place_in_name(path);
    return true;
}

static bool read_contents(Contents *contents, Bytes file, const char *path, Error *error)
{
    ChunkReader in;
    Chunk chunk = {0};
    if (!read_info(&contents->info, &in, file, path, error))
        return false;
    if (contents->levels) {
        contents->levels->origin.place = contents->info.origin.place;
        contents->levels->playthrough = contents->info.playthrough;
    }
    while (!chunk_is(&chunk, "GAME")) {
        if (!chunk_read(&chunk, &in, error))
            return false;
        if (chunk_is(&chunk, "shot"))
            contents->picture = chunk.content;
        else if (chunk_is(&chunk, "GAME"))
            contents->state = chunk.content;
        else if (chunk_is_for_level_store(&chunk)
                     ? contents->levels && !level_store_read_chunk(contents->levels, &chunk, error)
                     : !chunk_skip(&chunk, error))
            return false;
    }
    return !chunks_remain(&in) || error_set(error, "the file is damaged: it goes on past its end");
}

bool save_peek(SaveInfo *out, Buffer *picture, const char *path, Error *error)
{
    Buffer file;
    Contents contents = {0};
    bool done = file_read(&file, path, error) &&
                (read_contents(&contents, buffer_bytes(&file), path, error) ||
                 error_prefix(error, "%s: ", path));
    *out = contents.info;
    if (picture) {
        *picture = (Buffer){0};
        if (done)
            buffer_append(picture, contents.picture.data, contents.picture.size);
    }
    buffer_free(&file);
    return done;
}

bool save_peek_start(SaveInfo *out, const char *path, Error *error)
{
    Buffer start;
    ChunkReader in;
    bool done = file_read_start(&start, path, MOST_INFO_BYTES, error) &&
                (read_info(out, &in, buffer_bytes(&start), path, error) ||
                 error_prefix(error, "%s: ", path));
    buffer_free(&start);
    return done;
}

Game *save_load(const char *path, const LevelSet *set, Error *error)
{
    Buffer file;
    if (!file_read(&file, path, error))
        return NULL;
    Contents contents = {.levels = level_store_create(set)};
    Buffer state = {0};
    Game *game = NULL;
    if ((contents.levels || error_no_memory(error)) &&
        read_contents(&contents, buffer_bytes(&file), path, error) &&
        bytes_inflate(&state, contents.state, FILE_MAX_BYTES, error))
        game = game_unpack(contents.levels, buffer_bytes(&state), error);
    if (game) {
        game->aids |= AID_SAVES;
    } else {
        level_store_free(contents.levels);
        error_prepend(error, "%s: ", path);
    }
    buffer_free(&state);
    buffer_free(&file);
    return game;
}
