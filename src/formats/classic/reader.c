#include "formats/classic/reader.h"

#include <stdlib.h>

#include "formats/classic/codes.h"

enum {
    CODE_SWITCH = 21,
    CODE_LAST_USUAL_WALL = 63,
    CODE_FIRST_DOOR = 90,
    CODE_LAST_DOOR = 101,
    CODE_DEAF = 106,
    CODE_FIRST_AREA = 107,
    CODE_LAST_USUAL_AREA = 143,

    CODE_FIRST_START = 19,
    CODE_FIRST_TURN = 90,
    CODE_PUSHWALL = 98,
    CODE_VICTORY = 99,

    FLOORS = 10,
    BOSS_FLOOR = 8, // counted from 0
    SECRET_FLOOR = 9,
    FLOOR_COLOUR = 25,
};

static const struct {
    int par_seconds[FLOORS];
    int floor_after_secret; // counted from 1
    uint8_t ceilings[FLOORS];
} episodes[] = {
    {{90, 120, 120, 210, 180, 180, 150, 150}, 2, {29, 29, 29, 29, 29, 29, 29, 29, 29, 191}},
    {{90, 210, 180, 120, 240, 360, 60, 180}, 2, {78, 78, 78, 29, 141, 78, 29, 45, 29, 141}},
    {{90, 90, 150, 150, 210, 150, 120, 360}, 8, {29, 29, 29, 29, 29, 45, 221, 29, 29, 152}},
    {{120, 120, 90, 60, 270, 210, 120, 270}, 4, {29, 157, 45, 221, 221, 157, 45, 77, 29, 221}},
    {{150, 90, 150, 150, 240, 180, 270, 210}, 6, {125, 29, 45, 45, 221, 215, 29, 29, 29, 45}},
    {{390, 240, 270, 360, 300, 330, 330, 510}, 4, {29, 29, 29, 29, 221, 221, 125, 221, 221, 221}},
};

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

static bool is_door(int code)
{
    return code >= CODE_FIRST_DOOR && code <= CODE_LAST_DOOR;
}

static bool is_wall(int code)
{
    return code >= 1 && code <= CLASSIC_LAST_WALL_CODE && !is_door(code);
}

static bool is_start(int code)
{
    return code >= CODE_FIRST_START && code < CODE_FIRST_START + 4;
}

static bool place_structure(Level *level, Tile *tile, int code, Error *error)
{
    if (is_door(code)) {
        int row = (code - CODE_FIRST_DOOR) / 2;
        tile->kind = TILE_DOOR;
        tile->axis = code % 2 ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST;
        tile->lock =
            doors[row].lock ? content_find(level->content, DEF_LOCK, doors[row].lock) : LOCK_NONE;
        tile->material = MATERIAL_STEEL;
        return level_texture(level, doors[row].texture, &tile->texture, error);
    }
    if (is_wall(code)) {
        Name name = classic_wall_name(code);
        tile->kind = code == CODE_SWITCH ? TILE_EXIT : TILE_WALL;
        tile->material = themes[classic_wall_theme(code)].material;
        return level_texture(level, name.text, &tile->texture, error);
    }
    if (code != 0)
        tile->area = code == CODE_DEAF ? AREA_BORROWED : code - CODE_FIRST_AREA;
    return true;
}

static bool place_object(Level *level, Point at, int code, Error *error)
{
    static const Direction start_directions[] = {NORTH, EAST, SOUTH, WEST};
    Tile *tile = level_tile(level, at);
    Thing thing;
    if (is_start(code)) {
        level->has_start = true;
        level->start = at;
        level->start_direction = start_directions[code - CODE_FIRST_START];
    } else if (code >= CODE_FIRST_TURN && code < CODE_PUSHWALL) {
        tile->marker = MARKER_TURN + code - CODE_FIRST_TURN;
    } else if (code == CODE_PUSHWALL) {
        tile->marker = tile->kind == TILE_DOOR ? MARKER_NONE : MARKER_PUSHWALL;
    } else if (code == CODE_VICTORY) {
        tile->marker = MARKER_VICTORY;
    } else if (code != 0 && classic_thing(code, &thing)) {
        thing.tile = at;
        thing.deaf |= tile->area == AREA_BORROWED && thing.type == THING_ENEMY &&
                      enemy_is_common(actor_def(content_base(), thing.kind)) && !thing.patrols;
        return level_add_thing(level, thing, error);
    }
    return true;
}

typedef struct {
    int walls[THEME_COUNT];
} ThemeVotes;

static void count_walls(ThemeVotes *votes, const Level *level, const uint16_t *codes, Point at)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point next = tile_toward(at, side);
        int code = level_contains(level, next) ? codes[level_index(level, next)] : 0;
        if (is_wall(code))
            votes->walls[classic_wall_theme(code)]++;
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
static bool furnish_areas(Level *level, const uint16_t *codes, Error *error)
{
    int count = level->width * level->height;
    ThemeVotes *votes = calloc((size_t)level_last_area(level) + 1, sizeof *votes);
    if (!votes)
        return error_no_memory(error);
    for (int i = 0; i < count; i++)
        if (level->tiles[i].area >= 0)
            count_walls(&votes[level->tiles[i].area], level, codes, level_point(level, i));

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

static void describe_slot(Level *level, int slot, bool registered)
{
    static const char *const music[] = {"march", "depths", "forge"};
    int episode = slot / FLOORS % COUNT_OF(episodes);
    int floor = slot % FLOORS;
    int first_number = slot - floor + 1;
    int after_secret = first_number + episodes[episode].floor_after_secret - 1;
    level->progression = (Progression){
        .par_seconds = episodes[episode].par_seconds[floor],
        .next = floor == SECRET_FLOOR ? after_secret : LEVEL_NEXT_IN_ORDER,
        .secret_next = floor == SECRET_FLOOR ? after_secret : first_number + SECRET_FLOOR,
        .flat_bonus = floor >= BOSS_FLOOR,
        .rare_cries = registered && floor == SECRET_FLOOR,
    };
    level->atmosphere.flat_floor = classic_colour(FLOOR_COLOUR);
    level->atmosphere.flat_ceiling = classic_colour(episodes[episode].ceilings[floor]);
    level->atmosphere.music = name_of(floor == BOSS_FLOOR ? "tyrant" : music[floor % 3]);
}

bool classic_level_build(Level *out, const ClassicPlanes *planes, int slot, bool registered,
                         Error *error)
{
    if (!level_create(out, planes->width, planes->height, error))
        return false;
    describe_slot(out, slot, registered);
    bool done = true;
    for (int i = 0; i < out->width * out->height && done; i++)
        done = place_structure(out, &out->tiles[i], planes->walls[i], error) &&
               place_object(out, level_point(out, i), planes->objects[i], error);
    if (done && furnish_areas(out, planes->walls, error))
        return true;
    level_free(out);
    return false;
}

// What is made of a code that the 1992 game does not know; NULL if it knows it.
static const char *stand_in(int plane, int code)
{
    Thing thing;
    if (plane == 1) {
        bool known = code == 0 || is_start(code) || classic_thing(code, &thing) ||
                     (code >= CODE_FIRST_TURN && code <= CODE_VICTORY);
        return known ? NULL : "left out";
    }
    if (is_wall(code))
        return code > CODE_LAST_USUAL_WALL ? "taken for a wall" : NULL;
    return code == 0 || code > CODE_LAST_USUAL_AREA ? "taken for floor" : NULL;
}

void classic_level_note_oddities(LevelNotes *notes, const ClassicPlanes *planes)
{
    uint8_t seen[2][(UINT16_MAX + 1) / 8] = {{0}};
    Point start = NO_TILE;
    for (int i = 0; notes && i < planes->width * planes->height; i++) {
        Point at = {i % planes->width, i / planes->width};
        for (int plane = 0; plane < 2; plane++) {
            int code = plane == 0 ? planes->walls[i] : planes->objects[i];
            if (seen[plane][code / 8] >> code % 8 & 1)
                continue;
            seen[plane][code / 8] |= (uint8_t)(1 << code % 8);
            if (stand_in(plane, code))
                notes_warn(notes, at, (TextPlace){0},
                           "unknown %s code %d is %s, here and wherever else it is used; the map "
                           "may be meant for a changed engine",
                           plane == 0 ? "wall" : "object", code, stand_in(plane, code));
        }
        if (is_start(planes->objects[i])) {
            if (start.x >= 0)
                notes_warn_of_ignored_start(notes, start, at);
            start = at;
        }
    }
}
