#include "game/level_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/deflate.h"
#include "game/level_fields.h"
#include "game/level_hashes.h"

// The bytes leave room in a file for the level in play and its world.
enum {
    MOST_HELD_TILES = 32 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
    MOST_HELD_BYTES = FILE_MAX_BYTES / 2
};

LevelStore *level_store_create(const LevelSet *set)
{
    LevelStore *levels = calloc(1, sizeof *levels);
    if (levels)
        levels->set = set;
    return levels;
}

LevelStore *level_store_of_set(const LevelSet *set)
{
    LevelStore *levels = level_store_create(set);
    if (!levels)
        return NULL;
    levels->origin = origin_of(set);
    levels->set_is_origin = true;
    for (int number = 0; (number = level_set_after(set, number));)
        levels->slots[number].exists = true;
    return levels;
}

void level_store_match_set(LevelStore *levels)
{
    if (!levels->set)
        return;
    const Origin *stored = &levels->origin;
    Origin found = origin_of(levels->set);
    levels->set_is_origin =
        found.classic == stored->classic &&
        (stored->content ? found.content == stored->content || found.place == stored->place
                         : origin_has_name(stored, &found.name));
}

void level_store_free(LevelStore *levels)
{
    for (int i = 0; levels && i < COUNT_OF(levels->slots); i++)
        buffer_free(&levels->slots[i].packed);
    free(levels);
}

int level_store_after(const LevelStore *levels, int number)
{
    while (++number <= LEVEL_SET_MAX_LEVELS)
        if (number > 0 && levels->slots[number].exists)
            return number;
    return 0;
}

bool level_load_hashed(Level *out, const LevelSet *set, int number, uint64_t hash, Error *error)
{
    uint64_t found = 0;
    if (level_set_load(out, set, number, error)) {
        found = level_hash(out);
        if (found == hash)
            return true;
        level_free(out);
    }
    Error ignored;
    const ClassicSet *classic = level_set_classic(set);
    if (classic && classic_set_load_plainly(out, classic, number, &ignored)) {
        if (level_hash(out) == hash)
            return true;
        level_free(out);
    }
    return found && error_set(error, "level %d of %s has the hash %016" PRIx64 ", not %016" PRIx64,
                              number, level_set_path(set), found, hash);
}

static bool load_classic(Level *out, const LevelStore *levels, int number, Error *error)
{
    if (!levels->set || !level_set_classic_files(levels->set))
        return error_set(error, "the classic data is missing: it needs level %d of \"%s\"", number,
                         levels->origin.name.text);
    return level_load_hashed(out, levels->set, number, levels->slots[number].hash, error) ||
           error_prefix(error,
                        "the classic data is different from \"%s\": ", levels->origin.name.text);
}

static bool load_carried(Level *out, const StoredLevel *slot, Error *error)
{
    Buffer tables;
    bool done = bytes_inflate(&tables, buffer_bytes(&slot->packed), FILE_MAX_BYTES, error) &&
                level_unpack(out, buffer_bytes(&tables), error);
    buffer_free(&tables);
    return done;
}

// Stored levels name their pictures, but only the map knows which files those are cut from.
static void take_picture_files(Level *carried, Level *present)
{
    int kept = 0;
    for (int i = 0; i < present->cutout_count; i++) {
        const char *name = present->textures[present->cutouts[i].texture].text;
        int id = 0;
        while (id < carried->texture_count && strcmp(carried->textures[id].text, name) != 0)
            id++;
        if (id == carried->texture_count)
            continue;
        present->cutouts[kept] = present->cutouts[i];
        present->cutouts[kept++].texture = (TextureId)id;
    }
    carried->cutouts = present->cutouts;
    carried->cutout_count = kept;
    carried->linked_files = present->linked_files;
    carried->linked_file_count = present->linked_file_count;
    present->cutouts = NULL;
    present->linked_files = NULL;
}

static void take_looks(Level *carried, const LevelStore *levels, int number)
{
    Level present;
    Error ignored;
    // Without a place to go by, as in a replay, any set that is offered may be the origin.
    if (!levels->set || (levels->origin.place && !levels->set_is_origin) ||
        level_set_classic_files(levels->set) ||
        !level_set_load(&present, levels->set, number, &ignored))
        return;
    if (level_plays_like(carried, &present)) {
        level_free(carried);
        *carried = present;
    } else {
        take_picture_files(carried, &present);
        level_free(&present);
    }
}

bool level_store_load(Level *out, const LevelStore *levels, int number, Error *error)
{
    if (number < 1 || number > LEVEL_SET_MAX_LEVELS || !levels->slots[number].held) {
        if (levels->set_is_origin)
            return level_set_load(out, levels->set, number, error);
        return error_set(error,
                         "level %d of \"%s\" is not in the file, and those maps are not here",
                         number, levels->origin.name.text);
    }
    if (levels->origin.classic)
        return load_classic(out, levels, number, error);
    if (!load_carried(out, &levels->slots[number], error))
        return error_prefix(error, "level %d is damaged: ", number);
    take_looks(out, levels, number);
    return true;
}

bool level_store_hold(LevelStore *levels, int number, const Level *level, Error *error)
{
    Buffer packed = {0};
    if (!levels->origin.classic) {
        Buffer tables = {0};
        level_pack(&tables, level);
        buffer_deflate(&packed, buffer_bytes(&tables));
        packed.failed |= tables.failed;
        buffer_free(&tables);
    }
    if (packed.failed) {
        buffer_free(&packed);
        return error_no_memory(error);
    }
    buffer_free(&levels->slots[number].packed);
    levels->slots[number] = (StoredLevel){true, true, level_hash(level), packed};
    return true;
}

bool level_store_has_room(const LevelStore *levels)
{
    size_t bytes = 0;
    for (int i = 0; i < COUNT_OF(levels->slots); i++)
        bytes += levels->slots[i].packed.size;
    return bytes < MOST_HELD_BYTES;
}

void level_store_hold_all(LevelStore *levels, int first)
{
    int tiles = 0;
    for (int i = 0; i < LEVEL_SET_MAX_LEVELS && !levels->tried_all && !levels->overfull; i++) {
        int number = (first - 1 + i) % LEVEL_SET_MAX_LEVELS + 1;
        const StoredLevel *slot = &levels->slots[number];
        if (!slot->exists || slot->held)
            continue;
        levels->overfull = tiles >= MOST_HELD_TILES || !level_store_has_room(levels);
        Level level;
        Error ignored; // it is reported if the player gets there
        if (levels->overfull || !level_store_load(&level, levels, number, &ignored))
            continue;
        level_store_hold(levels, number, &level, &ignored);
        tiles += level.width * level.height;
        level_free(&level);
    }
    levels->tried_all = true;
}
