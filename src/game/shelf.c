#include "game/shelf.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/deflate.h"
#include "game/level_fields.h"

// The bytes leave room in a file for the level in play and its world.
enum {
    MOST_STOCKED_TILES = 32 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE,
    MOST_STOCKED_BYTES = FILE_MAX_BYTES / 2
};

Shelf *shelf_create(const LevelSet *set)
{
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf)
        shelf->set = set;
    return shelf;
}

Shelf *shelf_of_set(const LevelSet *set)
{
    Shelf *shelf = shelf_create(set);
    if (!shelf)
        return NULL;
    shelf->origin = origin_of(set);
    shelf->set_is_origin = true;
    for (int number = 0; (number = level_set_after(set, number));)
        shelf->slots[number].exists = true;
    return shelf;
}

void shelf_match_set(Shelf *shelf)
{
    if (!shelf->set)
        return;
    const Origin *stored = &shelf->origin;
    Origin found = origin_of(shelf->set);
    shelf->set_is_origin =
        found.classic == stored->classic &&
        (stored->content ? found.content == stored->content || found.place == stored->place
                         : origin_has_name(stored, &found.name));
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; shelf && i < COUNT_OF(shelf->slots); i++)
        buffer_free(&shelf->slots[i].packed);
    free(shelf);
}

int shelf_after(const Shelf *shelf, int number)
{
    while (++number <= LEVEL_SET_MAX_LEVELS)
        if (number > 0 && shelf->slots[number].exists)
            return number;
    return 0;
}

static bool load_classic(Level *out, const Shelf *shelf, int number, Error *error)
{
    uint64_t wanted = shelf->slots[number].hash;
    if (!shelf->set || !level_set_classic_files(shelf->set))
        return error_set(error, "the classic data is missing: it needs level %d of \"%s\"", number,
                         shelf->origin.name.text);
    if (!level_set_load(out, shelf->set, number, error))
        return error_prefix(error, "the classic data is different: ");
    uint64_t found = level_hash(out);
    if (found == wanted)
        return true;
    level_free(out);
    return error_set(error,
                     "the classic data is different: level %d of %s has the hash %016" PRIx64
                     ", and that of \"%s\" had %016" PRIx64,
                     number, level_set_path(shelf->set), found, shelf->origin.name.text, wanted);
}

static bool load_carried(Level *out, const ShelfSlot *slot, Error *error)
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

static void take_looks(Level *carried, const Shelf *shelf, int number)
{
    Level present;
    Error ignored;
    // Without a place to go by, as in a replay, any set that is offered may be the origin.
    if (!shelf->set || (shelf->origin.place && !shelf->set_is_origin) ||
        level_set_classic_files(shelf->set) ||
        !level_set_load(&present, shelf->set, number, &ignored))
        return;
    if (level_plays_like(carried, &present)) {
        level_free(carried);
        *carried = present;
    } else {
        take_picture_files(carried, &present);
        level_free(&present);
    }
}

bool shelf_load(Level *out, const Shelf *shelf, int number, Error *error)
{
    if (number < 1 || number > LEVEL_SET_MAX_LEVELS || !shelf->slots[number].held) {
        if (shelf->set_is_origin)
            return level_set_load(out, shelf->set, number, error);
        return error_set(error,
                         "level %d of \"%s\" is not in the file, and those maps are not here",
                         number, shelf->origin.name.text);
    }
    if (shelf->origin.classic)
        return load_classic(out, shelf, number, error);
    if (!load_carried(out, &shelf->slots[number], error))
        return error_prefix(error, "level %d is damaged: ", number);
    take_looks(out, shelf, number);
    return true;
}

bool shelf_hold(Shelf *shelf, int number, const Level *level, Error *error)
{
    Buffer packed = {0};
    if (!shelf->origin.classic) {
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
    buffer_free(&shelf->slots[number].packed);
    shelf->slots[number] = (ShelfSlot){true, true, level_hash(level), packed};
    return true;
}

bool shelf_has_room(const Shelf *shelf)
{
    size_t bytes = 0;
    for (int i = 0; i < COUNT_OF(shelf->slots); i++)
        bytes += shelf->slots[i].packed.size;
    return bytes < MOST_STOCKED_BYTES;
}

void shelf_stock(Shelf *shelf, int first)
{
    int tiles = 0;
    for (int i = 0; i < LEVEL_SET_MAX_LEVELS && !shelf->stocked && !shelf->overfull; i++) {
        int number = (first - 1 + i) % LEVEL_SET_MAX_LEVELS + 1;
        const ShelfSlot *slot = &shelf->slots[number];
        if (!slot->exists || slot->held)
            continue;
        shelf->overfull = tiles >= MOST_STOCKED_TILES || !shelf_has_room(shelf);
        Level level;
        Error ignored; // it is reported if the player gets there
        if (shelf->overfull || !shelf_load(&level, shelf, number, &ignored))
            continue;
        shelf_hold(shelf, number, &level, &ignored);
        tiles += level.width * level.height;
        level_free(&level);
    }
    shelf->stocked = true;
}
