// Oddities that show without playing: doors, the border, floor codes, and things in odd places.
#include <stdlib.h>

#include "check/advice.h"
#include "check/check.h"
#include "check/script/wiring.h"
#include "core/text/text.h"
#include "formats/phrases/spec_reader.h"

typedef struct {
    int tiles;
    Point first;
} Count;

static void count_add(Count *count, Point at)
{
    if (count->tiles++ == 0)
        count->first = at;
}

static Name places_of(Count count)
{
    Name words = {"here"};
    if (count.tiles > 1)
        text_format(words.text, sizeof words.text, "here and at %d tiles in all", count.tiles);
    return words;
}

// Outside the map is wall.
static TileKind kind_toward(const Level *level, Point at, Direction side)
{
    Point next = tile_toward(at, side);
    return level_contains(level, next) ? level_tile(level, next)->kind : TILE_WALL;
}

static void check_door(Report *report, const Level *level, Point at)
{
    const Tile *door = level_tile(level, at);
    Direction way = door->axis == AXIS_EAST_WEST ? EAST : NORTH;
    for (Direction flank = (way + 2) % 4; flank < NO_DIRECTION; flank += 4) {
        if (kind_toward(level, at, flank) == TILE_FLOOR) {
            report_warn(report, at,
                        "this door has no frame on its %s side; put a wall there, or turn the door",
                        direction_names[flank]);
            return;
        }
    }
}

// A lock that no item opens is meant for enemies alone.
static uint16_t find_keys_lacking(const Terrain *terrain)
{
    unsigned lacking = terrain->locks & ~terrain->keys;
    for (int i = 0; lacking && i < terrain->size; i++)
        lacking &= ~terrain_keys(terrain, i, true);
    for (int lock = 1; lacking >> lock; lock++)
        lacking &= lock_has_key(terrain->content, lock) ? ~0U : ~(1U << lock);
    return (uint16_t)lacking;
}

static void check_lock(Report *report, const Terrain *terrain, Point at, uint16_t keys_lacking)
{
    int lock = level_tile(terrain->level, at)->lock;
    if (keys_lacking >> lock & 1 && !(site_at(terrain, terrain_index(terrain, at)) & SITE_DOOR))
        report_warn(report, at, "this door needs the %s key, and the map has none; add a %s",
                    content_name(terrain->content, DEF_LOCK, lock),
                    advice_key(terrain->content, lock).text);
}

static void check_floor_codes(Report *report, const Level *level, Point at, bool *reported)
{
    int32_t area = level_tile(level, at)->area;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        int32_t other = level_contains(level, next) ? level_tile(level, next)->area : AREA_NONE;
        if (area <= AREA_SECRET_LIFT || other <= area || reported[other] ||
            level_tile(level, next)->kind != TILE_FLOOR)
            continue;
        reported[other] = true;
        report_warn(report, at,
                    "floor codes are mixed here: areas %d and %d meet with no door between, so "
                    "enemies in one ignore a player in the other; give the room one area",
                    area, other);
    }
}

static void check_heights(Report *report, const Level *level)
{
    Count ceilings = {0};
    Count walls = {0};
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        if (STOREY + tile->raised < tile_least_height(tile) &&
            (tile->kind != TILE_FLOOR || tile->ceiling != TEXTURE_SKY))
            count_add(tile->kind == TILE_FLOOR ? &ceilings : &walls, level_point(level, i));
    }
    if (ceilings.tiles > 0)
        report_warn(report, ceilings.first,
                    "a ceiling is at least %g storeys high, and is raised to that %s; "
                    "for a low wall, say \"wall\" too",
                    (double)CEILING_LEAST / STOREY, places_of(ceilings).text);
    if (walls.tiles > 0)
        report_warn(
            report, walls.first,
            "a door, grate, switch, pushwall or cracked wall is at least a storey high, and "
            "is raised to that %s; only a plain wall can be lower",
            places_of(walls).text);
}

static void check_thing(Report *report, const Terrain *terrain, int number)
{
    const Level *level = terrain->level;
    const Thing *thing = &level->things[number];
    const Tile *tile = level_tile(level, thing->tile);
    bool is_freed = site_at(terrain, terrain_index(terrain, thing->tile)) & SITE_REMOVABLE;
    if (tile_is_wall(tile) && !is_freed &&
        (tile->marker != MARKER_PUSHWALL || thing->type == THING_ENEMY))
        report_warn(report, thing->tile, "this %s is inside a wall; move it onto the floor",
                    thing_name(terrain->content, thing));
    else if (tile->kind == TILE_DOOR &&
             (thing_blocks(terrain->content, thing) || thing->type == THING_ENEMY))
        report_warn(report, thing->tile, "this %s is in a doorway, and jams the door; move it",
                    thing_name(terrain->content, thing));
    const Thing *before = number > 0 ? thing - 1 : NULL;
    if (before && point_equals(before->tile, thing->tile) && !before->absent && !thing->absent &&
        thing_appears(before, terrain->difficulty) &&
        (before->type == THING_ENEMY || thing_blocks(terrain->content, before)) &&
        (thing->type == THING_ENEMY || thing_blocks(terrain->content, thing)))
        report_warn(report, thing->tile, "this %s shares its tile with the %s; move one of them",
                    thing_name(terrain->content, thing), thing_name(terrain->content, before));
}

// A player who pushes first and asks later spoils the secret, so say where that matters.
static void check_pushwall_track(Report *report, const Terrain *terrain, const Walk *walk,
                                 const Thing *enemy)
{
    int tile = terrain_index(terrain, enemy->tile);
    for (int side = 0; side < 4 && !enemy->patrols; side++) {
        int step = terrain->steps[side];
        int wall = tile - step;
        if (!terrain->ground[wall].stops_walls && !terrain->ground[wall].has_wall)
            wall -= step;
        if (terrain->ground[wall].has_wall && walk->spots[wall - step].flags & SPOT_SEEN &&
            walk->spots[wall + step].flags & (SPOT_SEEN | SPOT_WALL) &&
            (walk->spots[wall + step].flags | walk->spots[wall + 2 * step].flags) & SPOT_WALL) {
            Point at = terrain_point(terrain, wall);
            report_warn(report, enemy->tile,
                        "this %s stands in the way of the pushwall at %d,%d, which stops short "
                        "unless it has left; move it aside",
                        thing_name(terrain->content, enemy), at.x, at.y);
        }
    }
}

static void check_tiles(Report *report, const Terrain *terrain, const Walk *walk, bool *reported)
{
    const Level *level = terrain->level;
    Count border = {0};
    Count no_area = {0};
    uint16_t keys_lacking = find_keys_lacking(terrain);
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            const Tile *tile = level_tile(level, at);
            if (tile->kind == TILE_DOOR) {
                check_door(report, level, at);
                check_lock(report, terrain, at, keys_lacking);
            }
            if (tile->kind == TILE_CRACKED && level_is_border(level, at))
                report_warn(report, at,
                            "this cracked wall is on the map's border, where it never breaks; make "
                            "it a plain wall, or add a room behind it");
            if (tile_is_wall(tile) || !walk_has_seen(terrain, walk, at))
                continue;
            if (level_is_border(level, at))
                count_add(&border, at);
            if (tile->kind == TILE_FLOOR && tile->area == AREA_NONE)
                count_add(&no_area, at);
            if (tile->kind == TILE_FLOOR)
                check_floor_codes(report, level, at, reported);
        }
    }
    if (border.tiles > 0)
        report_warn(report, border.first,
                    "the border is open %s; beyond it is a blank wall, so "
                    "close it with walls of your own",
                    places_of(border).text);
    if (no_area.tiles > 0)
        report_warn(report, no_area.first,
                    "the floor code is missing %s, so a neighbour's area "
                    "carries the sound; give each room a floor code",
                    places_of(no_area).text);
}

void check_layout(Report *report, const Terrain *terrain, const Walk *walk)
{
    const Level *level = terrain->level;
    bool *reported = calloc((size_t)level_last_area(level) + 1, sizeof *reported);
    report->out_of_memory |= !reported;
    if (reported)
        check_tiles(report, terrain, walk, reported);
    free(reported);
    check_heights(report, level);
    for (int i = 0; i < level->thing_count; i++) {
        if (!thing_appears(&level->things[i], terrain->difficulty))
            continue;
        check_thing(report, terrain, i);
        const Thing *thing = &level->things[i];
        if (thing_can_be_shot(terrain->content, thing))
            check_pushwall_track(report, terrain, walk, thing);
    }
}
