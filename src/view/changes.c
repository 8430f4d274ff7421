#include "view/changes.h"

#include <stdlib.h>

static const uint8_t changes[DO_COUNT] = {
    [DO_CLOSE] = CHANGE_IS_BARRED,
    [DO_REMOVE] = CHANGE_IS_REMOVED,
    [DO_TURN_OFF] = CHANGE_GOES_DARK,
    [DO_TOGGLE] = CHANGE_GOES_DARK,
};

uint8_t *changes_of_tiles(const Level *level)
{
    const Script *script = &level->script;
    size_t count = (size_t)level->width * (size_t)level->height;
    uint8_t *by_tile = calloc(count + (size_t)script->names.count + 1, 1);
    if (!by_tile)
        return NULL;
    uint8_t *by_name = by_tile + count;
    for (int i = 0; i < script->trigger_count; i++)
        by_name[script->triggers[i].target] |= changes[script->triggers[i].action];
    for (int i = 0; i < script->label_count; i++) {
        const Label *label = &script->labels[i];
        by_tile[level_index(level, label_tile(level, label))] |=
            by_name[label->name] & (label->of_thing ? CHANGE_GOES_DARK : UINT8_MAX);
    }
    for (size_t i = 0; i < count; i++) {
        const Tile *tile = &level->tiles[i];
        by_tile[i] |= (tile->off ? CHANGE_GOES_DARK : 0) | (tile->barred ? CHANGE_IS_BARRED : 0);
        if (tile->kind != TILE_DOOR)
            by_tile[i] &= (uint8_t)~CHANGE_IS_BARRED;
        if (tile->kind == TILE_DOOR || tile->kind == TILE_FLOOR)
            by_tile[i] &= (uint8_t)~CHANGE_IS_REMOVED;
    }
    return by_tile;
}
