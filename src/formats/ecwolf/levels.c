#include "formats/ecwolf/levels.h"

#include <stdlib.h>
#include <string.h>

#include "formats/classic/codes.h"
#include "formats/classic/reader.h"
#include "formats/ecwolf/death_actions.h"
#include "formats/ecwolf/names.h"
#include "formats/ecwolf/specials.h"

enum {
    FIRST_ZONE_CODE = CODE_FIRST_AREA + 1,
    STAND_IN_WALL = 1
}; // the first area is the secret lift

// Takes over a level whose tiles are all settled.
static bool adopt(LevelBuilder *out, const ClassicPlanes *planes, int slot, const MapPlan *plan,
                  Error *error)
{
    *out = (LevelBuilder){.notes = plan->notes};
    if (!classic_level_build(&out->level, planes, slot, &(ClassicReading){.profile = plan->profile},
                             error))
        return false;
    size_t count = (size_t)planes->width * (size_t)planes->height;
    if (!(out->stated = malloc(count * sizeof *out->stated)))
        return error_no_memory(error);
    for (size_t i = 0; i < count; i++)
        out->stated[i] = STATES_KIND | STATES_TEXTURE | STATES_AXIS | STATES_MATERIAL |
                         STATES_FLOOR | STATES_CEILING | STATES_AREA;
    return true;
}

static void use_colour(Colour *colour, const char *text, const MapPlan *plan)
{
    if (text[0] && !ecwolf_colour(text, colour))
        lacks_add(plan->lacks, LACK_TEXTURE, "%s", text);
}

static void drop_unknown_codes(ClassicPlanes *planes, const MapPlan *plan)
{
    bool is_spear = plan->profile->game == CLASSIC_SPEAR;
    for (int i = 0; i < planes->width * planes->height; i++) {
        int wall = planes->walls[i];
        int object = planes->objects[i];
        Thing thing;
        if (code_is_wall(wall) && wall > (is_spear ? CODE_LAST_USUAL_WALL : ECWOLF_LAST_WALL) &&
            wall != CODE_DEAD_SWITCH) {
            lacks_add(plan->lacks, LACK_CODE, "%d", wall);
            planes->walls[i] = 0;
        }
        if (object && !code_is_start(object) &&
            (object < CODE_FIRST_TURN || object > CODE_VICTORY) &&
            !classic_thing(plan->profile, object, &thing))
            lacks_add(plan->lacks, LACK_THING, "code %d", object);
    }
}

// They are placed again, so that a death can be given its effect.
static bool place_things_again(LevelBuilder *builder, const MapPlan *plan, Error *error)
{
    Thing *things = builder->level.things;
    int count = builder->level.thing_count;
    builder->level.things = NULL;
    builder->level.thing_count = 0;
    bool done = true;
    for (int i = 0; done && i < count; i++)
        done = death_actions_add_thing(builder, things[i], plan, error);
    free(things);
    return done;
}

bool ecwolf_level_of_planes(Level *out, const PlanesMap *map, int slot, const MapPlan *plan,
                            Error *error)
{
    ClassicPlanes planes;
    if (!planes_decode(&planes, map, error))
        return false;
    drop_unknown_codes(&planes, plan);
    LevelBuilder builder;
    bool done = adopt(&builder, &planes, slot, plan, error) &&
                place_things_again(&builder, plan, error) && builder_finish(out, &builder, error);
    builder_free(&builder);
    classic_planes_free(&planes);
    if (!done)
        return false;
    out->name = map->name;
    use_colour(&out->atmosphere.flat_floor, plan->entry->floor.text, plan);
    use_colour(&out->atmosphere.flat_ceiling, plan->entry->ceiling.text, plan);
    return true;
}

// A tile of the map as ours.
typedef struct {
    int code; // in the classic reader's first plane; 0 for floor
    uint8_t faces[TEXTMAP_SIDES];
    uint8_t picture;
    bool is_settled;
} TileLook;

static TileLook look_of(const TextmapTile *tile, const MapPlan *plan)
{
    TileLook look = {.is_settled = true};
    bool is_door = tile->is_east_west_door || tile->is_north_south_door;
    int blocking = 0;
    for (int side = 0; side < TEXTMAP_SIDES; side++) {
        blocking += tile->blocks[side];
        look.faces[side] = (uint8_t)ecwolf_wall_code(tile->textures[side]);
        if (!look.faces[side] && tile->textures[side][0])
            lacks_add(plan->lacks, LACK_TEXTURE, "%s", tile->textures[side]);
    }
    if (blocking < TEXTMAP_SIDES && !is_door)
        lacks_add(plan->lacks, LACK_OPEN_WALL, "%s", tile->textures[0]);
    look.picture = look.faces[tile->is_east_west_door ? 0 : 1];
    for (int side = 0; side < TEXTMAP_SIDES && !look.picture && !is_door; side++)
        look.picture = look.faces[side];
    if (!look.picture)
        look.picture = is_door ? ECWOLF_DOOR : STAND_IN_WALL;
    if (is_door)
        look.code = CODE_FIRST_DOOR + !tile->is_east_west_door;
    else if (blocking > 0)
        look.code = look.picture == CODE_SWITCH ? CODE_DEAD_SWITCH : look.picture;
    return look;
}

static void write_codes(uint16_t *walls, TileLook *looks, const Textmap *map, const MapPlan *plan)
{
    for (int i = 0; i < map->cells.count; i++) {
        const TextmapCell *cell = textmap_cell(map, i);
        if (cell->tile >= 0 && !looks[cell->tile].is_settled)
            looks[cell->tile] = look_of((const TextmapTile *)map->tiles.list + cell->tile, plan);
        int code = cell->tile >= 0 ? looks[cell->tile].code : 0;
        walls[i] = (uint16_t)(code || cell->zone < 0 ? code : FIRST_ZONE_CODE + cell->zone);
    }
}

// Floor with no zone joins the room that it lies in.
static bool dress_tiles(LevelBuilder *builder, const TileLook *looks, const Textmap *map,
                        Error *error)
{
    Level *level = &builder->level;
    int textures[ECWOLF_LAST_WALL + 1] = {0}; // by code, each plus 1
    for (int i = 0; i < map->cells.count; i++) {
        const TextmapCell *cell = textmap_cell(map, i);
        Tile *tile = &level->tiles[i];
        if (tile->kind == TILE_FLOOR && cell->zone < 0)
            builder->stated[i] &= (States)~STATES_AREA;
        for (int side = -1; tile->kind != TILE_FLOOR && side < TEXTMAP_SIDES; side++) {
            const TileLook *look = &looks[cell->tile];
            int code = side < 0 ? look->picture : look->faces[side];
            TextureId id = 0;
            if (side >= 0 && (!code || code == look->picture || tile->kind == TILE_DOOR))
                continue;
            if (!textures[code] &&
                !level_texture(level, ecwolf_wall_texture(code).text, &id, error))
                return false;
            textures[code] = textures[code] ? textures[code] : id + 1;
            if (side < 0)
                tile->texture = (TextureId)(textures[code] - 1);
            else
                tile->parts[PART_EAST_FACE + side] = (uint16_t)textures[code];
        }
    }
    return true;
}

static bool add_thing(LevelBuilder *builder, const TextmapThing *written, const MapPlan *plan,
                      Error *error)
{
    Level *level = &builder->level;
    Direction direction = (Direction)(wrap_int(written->angle + 22, 360) / 45);
    Thing thing = {0};
    EcwolfClass kind = ecwolf_class(written->type, &thing);
    if (kind == CLASS_UNKNOWN)
        lacks_add(plan->lacks, LACK_THING, "%s", written->type);
    if (kind == CLASS_UNKNOWN || kind == CLASS_IGNORED)
        return true;
    if (!level_contains(level, written->tile)) {
        notes_warn(plan->notes, NO_TILE, (TextPlace){0},
                   "the %s at %d,%d is outside the map, and is left out", written->type,
                   written->tile.x, written->tile.y);
        return true;
    }
    Tile *tile = level_tile(level, written->tile);
    if (kind == CLASS_START)
        return builder_apply(builder, written->tile,
                             &(TileSpec){.has_start = true, .start_direction = direction}, error);
    if (kind == CLASS_TURN) {
        tile->marker = tile->marker ? tile->marker : MARKER_TURN + direction;
        return true;
    }
    thing.tile = written->tile;
    thing.difficulties = 0;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        thing.difficulties |= (uint8_t)(written->skills[difficulty] << difficulty);
    if (thing.type == THING_ENEMY && enemy_is_common(actor_def(level->content, thing.kind))) {
        thing.direction = direction;
        thing.patrols = written->patrol;
        thing.deaf = written->ambush;
    }
    return !thing.difficulties || death_actions_add_thing(builder, thing, plan, error);
}

// The classic look has one colour for each, so those at the start serve for all.
static void colour_flats(Level *level, const Textmap *map, const MapPlan *plan)
{
    const TextmapSector *sectors = map->sectors.list;
    Colour unused;
    for (int i = 0; i < map->sectors.count; i++) {
        use_colour(&unused, sectors[i].floor, plan);
        use_colour(&unused, sectors[i].ceiling, plan);
    }
    int sector = textmap_cell(map, level->has_start ? level_index(level, level->start) : 0)->sector;
    if (sector >= 0) {
        ecwolf_colour(sectors[sector].floor, &level->atmosphere.flat_floor);
        ecwolf_colour(sectors[sector].ceiling, &level->atmosphere.flat_ceiling);
    }
}

bool ecwolf_level_of_textmap(Level *out, const Textmap *map, const MapPlan *plan, Error *error)
{
    ClassicPlanes planes;
    if (!planes_decode(&planes, &(PlanesMap){.width = map->width, .height = map->height}, error))
        return false;
    LevelBuilder builder = {0};
    TileLook *looks = calloc((size_t)map->tiles.count + 1, sizeof *looks);
    if (looks)
        write_codes(planes.walls, looks, map, plan);
    bool done = (looks ? adopt(&builder, &planes, 1, plan, error) : error_no_memory(error)) &&
                dress_tiles(&builder, looks, map, error) &&
                specials_apply(&builder, map, plan, error);
    for (int i = 0; done && i < map->things.count; i++)
        done = add_thing(&builder, (const TextmapThing *)map->things.list + i, plan, error);
    done = done && builder_finish(out, &builder, error);
    builder_free(&builder);
    classic_planes_free(&planes);
    free(looks);
    if (!done)
        return false;
    out->name = name_of(map->name);
    colour_flats(out, map, plan);
    return true;
}
