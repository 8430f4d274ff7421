#include "level/defaults.h"

#include <string.h>

#include "core/text/text.h"

enum { FARTHEST_VIEW_TILES = 24 };

Name default_texture_name(const Content *content, const Tile *tile)
{
    static const char *const names[TILE_KIND_COUNT] = {[TILE_EXIT] = "lift-switch",
                                                       [TILE_SECRET_EXIT] = "lift-switch",
                                                       [TILE_GRATE] = "grate",
                                                       [TILE_DOOR] = "door"};
    Name name = name_of(names[tile->kind] ? names[tile->kind] : "");
    if (tile->kind == TILE_DOOR && tile->lock != LOCK_NONE)
        text_format(name.text, sizeof name.text, "door-%s",
                    content_name(content, DEF_LOCK, tile->lock));
    return name;
}

Material default_material(const Level *level, const Tile *tile)
{
    static const struct {
        const char *start;
        Material material;
    } words[] = {
        {"wood", MATERIAL_WOOD},   {"panel", MATERIAL_WOOD},    {"plank", MATERIAL_WOOD},
        {"steel", MATERIAL_STEEL}, {"iron", MATERIAL_STEEL},    {"metal", MATERIAL_STEEL},
        {"lift", MATERIAL_STEEL},  {"furnace", MATERIAL_STEEL},
    };
    if (tile->kind == TILE_FLOOR)
        return MATERIAL_STONE;
    for (const char *word = level->textures[tile->texture].text; *word;) {
        for (int i = 0; i < COUNT_OF(words); i++)
            if (text_starts_any_case(word, words[i].start))
                return words[i].material;
        word += strcspn(word, "-_ /");
        word += *word != '\0';
    }
    return tile_is_gate(tile) ? MATERIAL_STEEL : MATERIAL_STONE;
}

// How well a tile serves as a door's frame. Doors and grates count, as they may stand in a row.
static int frame_worth(const Level *level, Point at, Direction side)
{
    Point next = tile_toward(at, side);
    if (!level_contains(level, next))
        return 3;
    const Tile *tile = level_tile(level, next);
    if (tile->kind == TILE_WALL && tile->marker != MARKER_PUSHWALL)
        return 3;
    return tile->kind == TILE_FLOOR ? 0 : 2;
}

Axis default_axis(const Level *level, Point at)
{
    return frame_worth(level, at, NORTH) + frame_worth(level, at, SOUTH) >=
                   frame_worth(level, at, EAST) + frame_worth(level, at, WEST)
               ? AXIS_EAST_WEST
               : AXIS_NORTH_SOUTH;
}

bool blends_in_by_default(const Tile *tile)
{
    return tile->kind == TILE_CRACKED || tile->kind == TILE_SWITCH ||
           (tile->kind == TILE_WALL && tile->marker == MARKER_PUSHWALL);
}

Direction default_direction(const Level *level, Point from)
{
    Direction best = EAST;
    int best_tiles = 0;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        int tiles = 0;
        for (Point at = tile_toward(from, side);
             tiles < FARTHEST_VIEW_TILES && level_contains(level, at) &&
             !tile_is_wall(level_tile(level, at));
             at = tile_toward(at, side)) {
            tiles++;
            if (level_tile(level, at)->kind == TILE_DOOR)
                break;
        }
        if (tiles > best_tiles) {
            best = side;
            best_tiles = tiles;
        }
    }
    return best;
}

Thing default_thing(const Content *content, ThingClass type, int kind)
{
    Thing thing = {.type = type,
                   .kind = (uint16_t)kind,
                   .direction = NO_DIRECTION,
                   .difficulties = EVERY_DIFFICULTY};
    if (type != THING_ENEMY)
        return thing;
    const ActorDef *def = actor_def(content, kind);
    if (enemy_is_common(def))
        thing.direction = DIRECTION_UNSTATED;
    else if (def->behaviour == BEHAVIOUR_DRIFTER)
        thing.direction = EAST;
    else
        thing.deaf = def->boss || def->behaviour == BEHAVIOUR_HAUNTER;
    return thing;
}
