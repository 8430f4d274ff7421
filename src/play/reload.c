#include "play/reload.h"

#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "formats/change_watch.h"
#include "game/level_fields.h"
#include "play/map_messages.h"

#define SECONDS_BETWEEN_LOOKS 0.1

enum { FARTHEST_NUDGE_TILES = 8 };

static bool same_level(const Level *a, const Level *b)
{
    Buffer packed[2] = {{0}};
    level_pack(&packed[0], a);
    level_pack(&packed[1], b);
    bool same = !packed[0].failed && !packed[1].failed && packed[0].size == packed[1].size &&
                memcmp(packed[0].data, packed[1].data, packed[0].size) == 0;
    buffer_free(&packed[0]);
    buffer_free(&packed[1]);
    return same;
}

static bool is_free(const World *world, Point position)
{
    for (int corner = 0; corner < 4; corner++) {
        Point reach = {corner % 2 ? PLAYER_RADIUS : -PLAYER_RADIUS,
                       corner / 2 ? PLAYER_RADIUS : -PLAYER_RADIUS};
        if (world_cell(world, tile_of(point_add(position, reach)))->occupant != OCCUPANT_NONE)
            return false;
    }
    return true;
}

// Where they were or, if something is now in the way, on the nearest free tile; failing that, they
// stay at the start.
static void keep_player_in_place(World *world, const Player *before)
{
    Error ignored;
    if (is_free(world, before->position) &&
        world_place_player(world, before->position, before->angle, &ignored))
        return;
    Point home = tile_of(before->position);
    for (int steps = 0; steps <= FARTHEST_NUDGE_TILES; steps++) {
        for (int x = -steps; x <= steps; x++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                Point at = centre_of(point_add(home, (Point){x, sign * (steps - abs(x))}));
                if (is_free(world, at) && world_place_player(world, at, before->angle, &ignored))
                    return;
            }
        }
    }
}

// An infinite Tiled map is renumbered when its north-west corner moves, and the player with it.
static Player moved_with_the_map(Player player, Point old_origin, Point new_origin)
{
    Point shift = point_subtract(old_origin, new_origin);
    player.position.x += clamp_int(shift.x, -2 * LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE) * TILE_UNITS;
    player.position.y += clamp_int(shift.y, -2 * LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE) * TILE_UNITS;
    return player;
}

// The world starts afresh around the player, unless only pictures have changed. On success `level`
// holds the game's old one.
static bool swap_level(Game *game, Level *level, Player player, Error *error)
{
    if (!same_level(level, &game->level)) {
        World *world = game_create_world(game, level, player.inventory, error);
        if (!world || !level_store_hold(game->levels, game->level_number, level, error)) {
            world_free(world);
            return false;
        }
        keep_player_in_place(world, &player);
        world_free(game->world);
        game->world = world;
    }
    Level old = game->level;
    game->level = *level;
    *level = old;
    return true;
}

static void show_first_error(Reload *reload, const CheckedLevel *checked)
{
    const Problem *first = checked->report.problems;
    if (checked->report.problem_count == 0 || first->severity != SEVERITY_ERROR)
        return;
    Buffer place = {0};
    write_map_place(&place, &checked->notes, first->tile, first->place);
    error_format(&reload->banner, "%s%s", place.failed ? "" : path_name((char *)place.data),
                 first->text);
    buffer_free(&place);
}

static bool load_again(Reload *reload, Game *game, LevelSet *set, Assets *assets)
{
    CheckedLevel checked = {0};
    Error *banner = &reload->banner;
    *banner = (Error){""};
    bool done =
        level_set_refresh(set, banner) && assets_refresh(assets, set, banner) &&
        check_set_level(&checked, set, game->level_number, game->setup.rules, NULL, banner) &&
        checked.level.tiles &&
        swap_level(
            game, &checked.level,
            moved_with_the_map(game->world->player, reload->notes.origin, checked.notes.origin),
            banner);
    show_first_error(reload, &checked);
    if (banner->text[0])
        fprintf(stderr, "ironkeep: %s\n", banner->text);
    reload->is_stale = !done;
    if (done || !reload->notes.file.text[0]) { // a broken save may not name all the files
        notes_free(&reload->notes);
        reload->notes = checked.notes;
        checked.notes = (LevelNotes){0};
    }
    checked_level_free(&checked);
    return done;
}

bool reload_poll(Reload *reload, Game *game, LevelSet *set, Assets *assets, double now_seconds)
{
    game->aids |= AID_RELOAD;
    bool is_new_level = reload->level_number != game->level_number;
    if (game->state != GAME_PLAYING || (now_seconds < reload->next_look && !is_new_level))
        return false;
    reload->next_look = now_seconds + SECONDS_BETWEEN_LOOKS;
    if (is_new_level) {
        Level level;
        Error ignored;
        reload_free(reload);
        reload->level_number = game->level_number;
        if (level_set_load_noted(&level, &reload->notes, set, game->level_number, &ignored)) {
            if (same_level(&level, &game->level)) // the game may hold an older copy
                reload->loaded = change_watch_mark(set, &game->level, &reload->notes);
            level_free(&level);
        }
    }
    // Only a save that is the same on two looks is finished.
    uint64_t before = reload->seen;
    reload->seen = change_watch_mark(set, &game->level, &reload->notes);
    if (reload->seen == reload->loaded || reload->seen != before)
        return false;
    reload->loaded = reload->seen;
    return load_again(reload, game, set, assets);
}

void reload_free(Reload *reload)
{
    notes_free(&reload->notes);
    *reload = (Reload){0};
}
