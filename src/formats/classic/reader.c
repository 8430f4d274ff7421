#include "formats/classic/reader.h"

#include <stdlib.h>

#include "formats/classic/codes.h"

enum { FLOOR_COLOUR = 25, KNOWN_STRUCTURES = 256 };

// Two codes each, from CODE_FIRST_DOOR.
static const struct {
    const char *texture;
    const char *lock; // NULL for none
} doors[] = {
    {"door", NULL},
    {"door-gold", "gold"},
    {"door-silver", "silver"},
    {"door-sealed", "sealed"},
    {"door-sealed", "sealed"},
    {"door-lift", NULL},
};

static const struct {
    const char *floor, *ceiling;
    Material material;
} themes[THEME_COUNT] = {
    [THEME_STONE] = {"floor-flagstone", "ceiling-stone", MATERIAL_STONE},
    [THEME_DUNGEON] = {"floor-cobble", "ceiling-stone", MATERIAL_STONE},
    [THEME_WOOD] = {"floor-planks", "ceiling-beams", MATERIAL_WOOD},
    [THEME_STEEL] = {"floor-steel", "ceiling-steel", MATERIAL_STEEL},
    [THEME_BRICK] = {"floor-flagstone", "ceiling-beams", MATERIAL_STONE},
    [THEME_CAVE] = {"floor-dirt", "ceiling-cave", MATERIAL_STONE},
    [THEME_CONCRETE] = {"floor-concrete", "ceiling-plaster", MATERIAL_STONE},
    [THEME_MARBLE] = {"floor-checker", "ceiling-coffered", MATERIAL_STONE},
};

static bool place_structure(Level *level, const ClassicProfile *profile, Tile *tile, int code,
                            Error *error)
{
    if (code_is_door(code)) {
        int row = (code - CODE_FIRST_DOOR) / 2;
        tile->kind = TILE_DOOR;
        tile->axis = code % 2 ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
        tile->lock =
            doors[row].lock ? content_find(level->content, DEF_LOCK, doors[row].lock) : LOCK_NONE;
        tile->material = MATERIAL_STEEL;
        return level_texture(level, doors[row].texture, &tile->texture, error);
    }
    if (code_is_wall(code)) {
        Name name = classic_wall_name(profile, code);
        tile->kind = code == CODE_SWITCH ? TILE_EXIT : TILE_WALL;
        tile->material = themes[classic_wall_theme(profile, code)].material;
        return level_texture(level, name.text, &tile->texture, error);
    }
    if (code != 0)
        tile->area = code == CODE_DEAF ? AREA_BORROWED : code - CODE_FIRST_AREA;
    return true;
}

// Naming a texture is a search, and a level has thousands of walls but few codes.
typedef struct {
    int code; // 0 for none
    Tile tile;
} KnownStructure;

static bool place_known_structure(Level *level, const ClassicProfile *profile,
                                  KnownStructure *known, Tile *tile, int code, Error *error)
{
    if (code != 0 && known->code == code) {
        *tile = known->tile;
        return true;
    }
    if (!place_structure(level, profile, tile, code, error))
        return false;
    *known = (KnownStructure){code, *tile};
    return true;
}

static bool place_object(Level *level, const ClassicProfile *profile, Point at, int code,
                         Error *error)
{
    static const Direction start_directions[] = {NORTH, EAST, SOUTH, WEST};
    Tile *tile = level_tile(level, at);
    Thing thing;
    if (code_is_start(code)) {
        level->has_start = true;
        level->start = at;
        level->start_direction = start_directions[code - CODE_FIRST_START];
    } else if (code >= CODE_FIRST_TURN && code < CODE_PUSHWALL) {
        tile->marker = MARKER_TURN + code - CODE_FIRST_TURN;
    } else if (code == CODE_PUSHWALL) {
        tile->marker = tile->kind == TILE_DOOR ? MARKER_NONE : MARKER_PUSHWALL;
    } else if (code == CODE_VICTORY) {
        tile->marker = MARKER_VICTORY;
    } else if (code != 0 && classic_thing(profile, code, &thing)) {
        thing.tile = at;
        thing.deaf |= tile->area == AREA_BORROWED && thing.type == THING_ENEMY &&
                      enemy_is_common(actor_def(profile->content(), thing.kind)) && !thing.patrols;
        return level_add_thing(level, thing, error);
    }
    return true;
}

typedef struct {
    int walls[THEME_COUNT];
} ThemeVotes;

static void count_walls(ThemeVotes *votes, const Level *level, const ClassicProfile *profile,
                        const uint16_t *codes, Point at)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        int code = level_contains(level, next) ? codes[level_index(level, next)] : 0;
        if (code_is_wall(code))
            votes->walls[classic_wall_theme(profile, code)]++;
    }
}

// A tile's own area or, for a door, a pushwall or a deaf tile, that of a neighbour.
static int32_t nearest_area(const Level *level, Point at)
{
    int32_t area = level_tile(level, at)->area;
    for (int turn = 0; area < 0 && turn < 8; turn++) {
        Point next = tile_toward(at, (Direction)(turn * 2 % 8 + turn / 4));
        if (level_contains(level, next))
            area = level_tile(level, next)->area;
    }
    return area;
}

// Classic maps have no floors or ceilings, so each area gets those that suit most of its walls.
static bool furnish_areas(Level *level, const ClassicProfile *profile, const uint16_t *codes,
                          Error *error)
{
    int count = level->width * level->height;
    ThemeVotes *votes = calloc((size_t)level_last_area(level) + 1, sizeof *votes);
    if (!votes)
        return error_no_memory(error);
    for (int i = 0; i < count; i++)
        if (level->tiles[i].area >= 0)
            count_walls(&votes[level->tiles[i].area], level, profile, codes, level_point(level, i));

    bool done = true;
    Tile furnished[THEME_COUNT] = {0}; // no ceiling has the id 0, so that means "not yet named"
    for (int i = 0; i < count && done; i++) {
        int32_t area = nearest_area(level, level_point(level, i));
        int best = THEME_STONE;
        for (int theme = 0; area >= 0 && theme < THEME_COUNT; theme++)
            best = votes[area].walls[theme] > votes[area].walls[best] ? theme : best;
        if (furnished[best].ceiling == 0)
            done = level_texture(level, themes[best].floor, &furnished[best].floor, error) &&
                   level_texture(level, themes[best].ceiling, &furnished[best].ceiling, error);
        level->tiles[i].floor = furnished[best].floor;
        level->tiles[i].ceiling = furnished[best].ceiling;
    }
    free(votes);
    return done;
}

static void describe_level(Level *level, const ClassicReading *reading, int number)
{
    static const char *const music[] = {"march", "depths", "forge"};
    const ClassicProfile *profile = reading->profile;
    ClassicLevel facts = profile->level(number, reading->registered);
    level->progression = reading->in_order ? (Progression){0} : facts.progression;
    level->atmosphere.flat_floor = classic_colour(profile, FLOOR_COLOUR);
    level->atmosphere.flat_ceiling = classic_colour(profile, facts.ceiling);
    level->atmosphere.music = name_of(facts.has_boss ? "tyrant" : music[(facts.floor - 1) % 3]);
}

bool classic_level_build(Level *out, const ClassicPlanes *planes, int number,
                         const ClassicReading *reading, Error *error)
{
    const ClassicProfile *profile = reading->profile;
    if (!profile->content())
        return error_no_memory(error);
    if (!level_create(out, planes->width, planes->height, error))
        return false;
    level_use_content(out, reading->content ? reading->content : profile->content());
    describe_level(out, reading, number);
    bool done = true;
    KnownStructure known[KNOWN_STRUCTURES] = {0};
    for (int i = 0; i < out->width * out->height && done; i++)
        done = place_known_structure(out, profile, &known[planes->walls[i] % KNOWN_STRUCTURES],
                                     &out->tiles[i], planes->walls[i], error) &&
               place_object(out, profile, level_point(out, i), planes->objects[i], error);
    if (done && furnish_areas(out, profile, planes->walls, error))
        return true;
    level_free(out);
    return false;
}
