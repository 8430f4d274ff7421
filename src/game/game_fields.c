#include "game/game_fields.h"

#include <stdlib.h>

#include "sim/world_fields.h"

enum { MOST = MOST_STORED_COUNT, MOST_IN_SUM = 1 << 20 };

static const Field game_fields[] = {
    RANGE_FIELD(Game, state, 0, GAME_WON),
    RANGE_FIELD(Game, level_number, 1, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Game, deaths, 0, MOST),
    RANGE_FIELD(Game, run_tics, 0, MOST),
    RANGE_FIELD(Game, aids, 0, UINT32_MAX),
    RANGE_FIELD(Game, raised_by, 0, DIFFICULTY_COUNT - 1),
};

static const Field result_fields[] = {
    RANGE_FIELD(LevelResult, tics, 0, MOST),
    RANGE_FIELD(LevelResult, seconds, 0, MOST_IN_SUM),
    RANGE_FIELD(LevelResult, par_seconds, 0, MOST),
    RANGE_FIELD(LevelResult, ratios.kills, 0, MOST_IN_SUM),
    RANGE_FIELD(LevelResult, ratios.secrets, 0, MOST_IN_SUM),
    RANGE_FIELD(LevelResult, ratios.treasure, 0, MOST_IN_SUM),
    RANGE_FIELD(LevelResult, bonus, 0, MOST),
    FLAG_FIELD(LevelResult, in_summary),
    RANGE_FIELD(LevelResult, lacks, 0, LACKS_KILLS | LACKS_SECRETS | LACKS_TREASURE),
};

static const Layout game_layout = LAYOUT("game", Game, game_fields);
static const Layout result_layout = LAYOUT("result", LevelResult, result_fields);

static Layout entry_layout(void)
{
    Layout layout = inventory_layout;
    layout.name = "entry";
    return layout;
}

bool game_pack(Buffer *out, const Game *game, Error *error)
{
    World *fresh = game_create_world(game, &game->level, game->entry, error);
    if (!fresh)
        return false;
    Layout entry = entry_layout();
    table_write(out, &game_layout, game, 1);
    table_write(out, &setup_layout, &game->setup, 1);
    table_write(out, &entry, &game->entry, 1);
    table_write(out, &result_layout, game->results, COUNT_OF(game->results));
    world_write(out, game->world, fresh);
    world_free(fresh);
    return !out->failed || error_no_memory(error);
}

bool setup_read(Setup *out, Bytes tables, Error *error)
{
    *out = (Setup){0};
    return record_read(out, tables, &setup_layout, error) &&
           (out->rules >> MEND_COUNT == 0 ||
            error_set(error, "it was played by the rules of a later release"));
}

static bool read_game(Game *game, Bytes tables, Error *error)
{
    Layout entry = entry_layout();
    Table results;
    if (!record_read(game, tables, &game_layout, error) ||
        !setup_read(&game->setup, tables, error) ||
        !record_read(&game->entry, tables, &entry, error) ||
        !table_find(&results, tables, &result_layout, COUNT_OF(game->results), error) ||
        !table_read(results, game->results, error) ||
        !level_store_load(&game->level, game->levels, game->level_number, error))
        return false;
    game->world = game_create_world(game, &game->level, game->entry, error);
    return game->world && world_read(game->world, tables, &game->level, error) &&
           (game->state != GAME_DIED || game->world->player.inventory.lives > 0 ||
            error_set(error, "the player is to start again with no life left"));
}

Game *game_unpack(LevelStore *levels, Bytes tables, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_no_memory(error);
        return NULL;
    }
    game->set = levels->set;
    game->levels = levels;
    if (read_game(game, tables, error))
        return game;
    game->levels = NULL;
    game_free(game);
    return NULL;
}
