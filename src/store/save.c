#include "store/save.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/game_fields.h"
#include "sim/world_fields.h"
#include "store/shelf_chunks.h"

static const FileKind save_kind = {{'I', 'K', 'S', 'A', 'V', 'E', '\r', '\n'}, 1, "save"};

static const Field info_fields[] = {
    TEXT_FIELD(SaveInfo, name.text),
    RANGE_FIELD(SaveInfo, time, 0, (int64_t)1 << 40),
    TEXT_FIELD(SaveInfo, origin.name.text),
    FLAG_FIELD(SaveInfo, origin.classic),
    TEXT_FIELD(SaveInfo, level_name.text),
    RANGE_FIELD(SaveInfo, level_number, 1, LEVEL_SET_MAX_LEVELS),
    ANY_64_BITS_FIELD(SaveInfo, level_hash),
    RANGE_FIELD(SaveInfo, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(SaveInfo, health, 0, MOST_STORED_COUNT),
    RANGE_FIELD(SaveInfo, lives, 0, MOST_STORED_COUNT),
    RANGE_FIELD(SaveInfo, run_tics, 0, MOST_STORED_COUNT),
};
static const Layout info_layout = LAYOUT("save", SaveInfo, info_fields);

static void write_info(ChunkWriter *out, const Game *game, const char *name, int64_t time)
{
    SaveInfo info = {
        .name = name_of(name),
        .time = time < 0 ? 0 : time,
        .origin = game->shelf->origin,
        .level_name = game->level.name,
        .level_number = game->level_number,
        .level_hash = game->shelf->slots[game->level_number].hash,
        .difficulty = game->setup.difficulty,
        .health = game->world->player.inventory.health,
        .lives = game->world->player.inventory.lives,
        .run_tics = game->run_tics,
    };
    Buffer content = {0};
    table_write(&content, &info_layout, &info, 1);
    chunk_write_buffer(out, "INFO", &content);
}

bool save_write(const char *path, const Game *game, const char *name, int64_t time, Bytes picture,
                Error *error)
{
    Shelf *shelf = game->shelf;
    Buffer state = {0};
    if (!shelf_hold(shelf, game->level_number, &game->level, error) ||
        !game_pack(&state, game, error)) {
        buffer_free(&state);
        return error_prefix(error, "%s: cannot be written: ", path);
    }
    shelf_stock(shelf, game->level_number);

    ChunkWriter out = chunks_begin(&save_kind);
    write_info(&out, game, name, time);
    chunk_write(&out, "shot", picture);
    shelf_write_list(&out, shelf);
    for (int number = 0; (number = shelf_after(shelf, number));)
        if (shelf->slots[number].held)
            shelf_write_level(&out, shelf, number);
    Buffer packed = {0};
    buffer_deflate(&packed, buffer_bytes(&state));
    chunk_write_buffer(&out, "GAME", &packed);
    buffer_free(&state);
    return chunks_store(&out, path, error);
}

typedef struct {
    SaveInfo info;
    Bytes picture, state;
    Shelf *shelf; // NULL to pass over the levels
} Contents;

static bool read_contents(Contents *contents, Bytes file, Error *error)
{
    ChunkReader in;
    Chunk chunk = {0};
    if (!chunks_open(&in, file, &save_kind, error) || !chunk_read(&chunk, &in, error) ||
        !record_read(&contents->info, chunk.content, &info_layout, error))
        return false;
    while (!chunk_is(&chunk, "GAME")) {
        if (!chunk_read(&chunk, &in, error))
            return false;
        if (chunk_is(&chunk, "shot"))
            contents->picture = chunk.content;
        else if (chunk_is(&chunk, "GAME"))
            contents->state = chunk.content;
        else if (chunk_is_for_shelf(&chunk)
                     ? contents->shelf && !shelf_read_chunk(contents->shelf, &chunk, error)
                     : !chunk_skip(&chunk, error))
            return false;
    }
    return !chunks_remain(&in) || error_set(error, "the file is damaged: it goes on past its end");
}

bool save_peek(SaveInfo *out, Buffer *picture, const char *path, Error *error)
{
    Buffer file;
    Contents contents = {0};
    bool done =
        file_read(&file, path, error) &&
        (read_contents(&contents, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path));
    *out = contents.info;
    if (picture) {
        *picture = (Buffer){0};
        if (done)
            buffer_append(picture, contents.picture.data, contents.picture.size);
    }
    buffer_free(&file);
    return done;
}

Game *save_load(const char *path, const LevelSet *set, Error *error)
{
    Buffer file;
    if (!file_read(&file, path, error))
        return NULL;
    Contents contents = {.shelf = shelf_create(set)};
    Buffer state = {0};
    Game *game = NULL;
    if ((contents.shelf || error_no_memory(error)) &&
        read_contents(&contents, buffer_bytes(&file), error) &&
        bytes_inflate(&state, contents.state, FILE_MAX_BYTES, error))
        game = game_unpack(contents.shelf, buffer_bytes(&state), error);
    if (game) {
        game->aids |= AID_SAVES;
    } else {
        shelf_free(contents.shelf);
        error_prepend(error, "%s: ", path);
    }
    buffer_free(&state);
    buffer_free(&file);
    return game;
}

static int compare_newest_first(const void *left, const void *right)
{
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    if (a->info.time != b->info.time)
        return a->info.time > b->info.time ? -1 : 1;
    return strcmp(a->file.text, b->file.text);
}

bool save_list(SaveList *out, const char *folder, Error *error)
{
    *out = (SaveList){0};
    Listing names = {0};
    if (path_is_folder(folder) && !folder_list(&names, folder, error))
        return false;
    out->entries = calloc((size_t)names.count + 1, sizeof *out->entries);
    for (int i = 0; out->entries && i < names.count; i++) {
        if (!text_ends_any_case(names.names[i], SAVE_EXTENSION))
            continue;
        SaveEntry *entry = &out->entries[out->count++];
        Error ignored;
        entry->file = name_of(names.names[i]);
        entry->damaged =
            !save_peek(&entry->info, NULL, path_join(folder, names.names[i]).text, &ignored);
        if (entry->damaged)
            entry->info = (SaveInfo){.name = name_of_file(names.names[i])};
    }
    listing_free(&names);
    if (!out->entries)
        return error_no_memory(error);
    qsort(out->entries, (size_t)out->count, sizeof *out->entries, compare_newest_first);
    return true;
}

void save_list_free(SaveList *list)
{
    free(list->entries);
    *list = (SaveList){0};
}
