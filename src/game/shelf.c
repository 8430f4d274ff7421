#include "game/shelf.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "game/level_fields.h"

enum { MOST_STOCKED_TILES = 2 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

Origin origin_of(const LevelSet *set)
{
    Path real = path_resolved(level_set_path(set));
    return (Origin){.name = name_of_file(real.text[0] ? real.text : level_set_path(set)),
                    .classic = level_set_classic_files(set) != NULL};
}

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
    for (int number = 0; (number = level_set_after(set, number));)
        shelf->slots[number].exists = true;
    return shelf;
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

static bool set_is_origin(const Shelf *shelf)
{
    return shelf->set && strcmp(origin_of(shelf->set).name.text, shelf->origin.name.text) == 0;
}

static bool load_matching(Level *out, const Shelf *shelf, int number, Error *error)
{
    uint64_t wanted = shelf->slots[number].hash;
    if (!shelf->set || origin_of(shelf->set).classic != shelf->origin.classic)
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

bool shelf_load(Level *out, const Shelf *shelf, int number, Error *error)
{
    if (number < 1 || number > LEVEL_SET_MAX_LEVELS || !shelf->slots[number].held) {
        if (set_is_origin(shelf))
            return level_set_load(out, shelf->set, number, error);
        return error_set(error,
                         "level %d of \"%s\" is not in the file, and those maps are not here",
                         number, shelf->origin.name.text);
    }
    const ShelfSlot *slot = &shelf->slots[number];
    if (load_matching(out, shelf, number, error))
        return true;
    return slot->packed.size > 0 && (level_unpack(out, buffer_bytes(&slot->packed), error) ||
                                     error_prefix(error, "level %d is damaged: ", number));
}

bool shelf_hold(Shelf *shelf, int number, const Level *level, Error *error)
{
    Buffer packed = {0};
    if (!shelf->origin.classic)
        level_pack(&packed, level);
    if (packed.failed) {
        buffer_free(&packed);
        return error_no_memory(error);
    }
    buffer_free(&shelf->slots[number].packed);
    shelf->slots[number] = (ShelfSlot){true, true, level_hash(level), packed};
    return true;
}

void shelf_stock(Shelf *shelf, int first)
{
    int tiles = 0;
    for (int i = 0; i < LEVEL_SET_MAX_LEVELS && !shelf->stocked && tiles < MOST_STOCKED_TILES;
         i++) {
        int number = (first - 1 + i) % LEVEL_SET_MAX_LEVELS + 1;
        const ShelfSlot *slot = &shelf->slots[number];
        Level level;
        Error ignored; // it is reported if the player gets there
        if (!slot->exists || slot->held || !shelf_load(&level, shelf, number, &ignored))
            continue;
        shelf_hold(shelf, number, &level, &ignored);
        tiles += level.width * level.height;
        level_free(&level);
    }
    shelf->stocked = true;
}
