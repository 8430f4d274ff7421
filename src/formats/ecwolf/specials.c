#include "formats/ecwolf/specials.h"

#include <stdlib.h>

#include "core/text/text.h"
#include "formats/ecwolf/special_kinds.h"

enum {
    TAG,
    SPEED,
    HOLD,
    KEY,
    PUSH_WAY = HOLD,
    PUSH_TILES = KEY,
    TELEPORT_TURN = SPEED
}; // arguments

enum {
    USUAL_DOOR_SPEED = 16,
    USUAL_HOLD_TICS = 300,
    OPENING_TICS = 64,
    USUAL_PUSH_SPEED = 8,
    PUSH_AWAY = 2,
    USUAL_PUSH_TILES = 2,
    GOLD_LOCK = 1,
    SILVER_LOCK = 2,
    BOTH_LOCKS = 101,
    MOST_NESTING = 8,
    MOST_WORK = 4 * SCRIPT_MAX_TRIGGERS,
};

// Sorted, these find the cells of a tag, or the triggers of a cell.
typedef struct {
    int key, value;
} Pair;

typedef struct {
    Pair *first, *end;
} Pairs;

typedef struct {
    LevelBuilder *builder;
    Level *level;
    const Textmap *map;
    const MapPlan *plan;
    Pairs tagged, placed;
    int sealed;
    int work;
    Error *error;
} Mapper;

static int compare_pairs(const void *left, const void *right)
{
    const Pair *a = left;
    const Pair *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->value - b->value;
}

static Pair *first_from(Pairs pairs, int key)
{
    while (pairs.first < pairs.end) {
        Pair *middle = pairs.first + (pairs.end - pairs.first) / 2;
        if (middle->key < key)
            pairs.first = middle + 1;
        else
            pairs.end = middle;
    }
    return pairs.first;
}

static Pairs pairs_with(Pairs pairs, int key)
{
    return (Pairs){first_from(pairs, key), first_from(pairs, key + 1)};
}

static const TextmapTrigger *trigger_at(const Mapper *mapper, int index)
{
    return (const TextmapTrigger *)mapper->map->triggers.list + index;
}

static void lack_at(const Mapper *mapper, Lack lack, const TextmapTrigger *trigger)
{
    lacks_add(mapper->plan->lacks, lack, "at %d,%d", trigger->tile.x, trigger->tile.y);
}

static bool works_on_own_cell(const Mapper *mapper, const TextmapTrigger *trigger)
{
    int tag = trigger->arguments[TAG];
    return tag == 0 ||
           tag == textmap_cell(mapper->map, level_index(mapper->level, trigger->tile))->tag;
}

static bool works_on_others(const Mapper *mapper, const TextmapTrigger *trigger)
{
    Pairs cells = pairs_with(mapper->tagged, trigger->arguments[TAG]);
    return cells.end - cells.first > works_on_own_cell(mapper, trigger);
}

// Of several triggers on one door, the one that asks least counts.
static void make_door(Mapper *mapper, Tile *door, const TextmapTrigger *trigger, Special special)
{
    static const char *const locks[] = {[GOLD_LOCK] = "gold", [SILVER_LOCK] = "silver"};
    const int *arguments = trigger->arguments;
    int key = special == SPECIAL_DOOR ? arguments[KEY] : 0;
    if (key == BOTH_LOCKS)
        lack_at(mapper, LACK_TWO_KEYS, trigger);
    key = key == BOTH_LOCKS ? GOLD_LOCK : key;
    if (key == 0)
        door->lock = LOCK_NONE;
    else if ((key == GOLD_LOCK || key == SILVER_LOCK) && door->lock == mapper->sealed)
        door->lock = (uint8_t)content_find(mapper->level->content, DEF_LOCK, locks[key]);
    if (special == SPECIAL_LIFT_DOOR)
        lacks_add(mapper->plan->lacks, LACK_SPECIAL, "the lift of %s", special_names[special]);
    else if (arguments[SPEED] != USUAL_DOOR_SPEED || arguments[HOLD] != USUAL_HOLD_TICS ||
             works_on_others(mapper, trigger))
        lack_at(mapper, LACK_MOTION, trigger);
}

static void make_pushwall(Mapper *mapper, Tile *wall, const TextmapTrigger *trigger,
                          Special special)
{
    const int *arguments = trigger->arguments;
    wall->marker = MARKER_PUSHWALL;
    if (special != SPECIAL_PUSHWALL || arguments[SPEED] != USUAL_PUSH_SPEED ||
        arguments[PUSH_WAY] != PUSH_AWAY || arguments[PUSH_TILES] != USUAL_PUSH_TILES ||
        works_on_others(mapper, trigger))
        lack_at(mapper, LACK_MOTION, trigger);
}

// Returns whether the trigger is one that a kind of tile does by itself.
static bool make_tile(Mapper *mapper, const TextmapTrigger *trigger)
{
    Special special = special_of(trigger->action);
    Tile *tile = level_tile(mapper->level, trigger->tile);
    bool is_used = trigger->on_use && tile_is_wall(tile);
    if (trigger->on_use && tile->kind == TILE_DOOR &&
        (special == SPECIAL_LIFT_DOOR ||
         (special == SPECIAL_DOOR && works_on_own_cell(mapper, trigger))))
        make_door(mapper, tile, trigger, special);
    else if (is_used && (special == SPECIAL_PUSHWALL || special == SPECIAL_PUSH_THROUGH) &&
             works_on_own_cell(mapper, trigger))
        make_pushwall(mapper, tile, trigger, special);
    else if (is_used && (special == SPECIAL_EXIT || special == SPECIAL_SECRET_EXIT))
        tile->kind = special == SPECIAL_EXIT ? TILE_EXIT : TILE_SECRET_EXIT;
    else if (trigger->on_cross && tile->kind == TILE_FLOOR && special == SPECIAL_VICTORY_RUN)
        tile->marker = MARKER_VICTORY;
    else
        return false;
    if (trigger->is_secret && tile->marker != MARKER_PUSHWALL)
        lack_at(mapper, LACK_SECRET, trigger);
    return true;
}

// `source` is the trigger that the player sets off. A wall that does something is a switch.
static bool add_clause(Mapper *mapper, const TextmapTrigger *source, Trigger clause)
{
    Tile *tile = level_tile(mapper->level, source->tile);
    if (source->on_use && tile->kind == TILE_WALL && tile->marker != MARKER_PUSHWALL)
        tile->kind = TILE_SWITCH;
    TileSpec spec = {0};
    clause.every_time =
        (source->repeats && clause.action != DO_END) || clause.action == DO_TELEPORT;
    for (int crossing = 0; crossing < 2; crossing++) {
        clause.event = crossing ? WHEN_ENTERED : WHEN_USED;
        if ((crossing ? source->on_cross : source->on_use) &&
            !spec_add_clause(&spec, &mapper->level->script, clause, mapper->error))
            return false;
    }
    return builder_apply(mapper->builder, source->tile, &spec, mapper->error);
}

// What a special can act on, among the cells of its tag.
typedef enum { AIM_DOORS, AIM_BARRED_DOORS, AIM_WALLS, AIM_ARRIVAL } Aim;

static bool aim_takes(Mapper *mapper, Aim aim, Tile *tile)
{
    if (aim == AIM_DOORS && tile->kind == TILE_DOOR && tile->lock == mapper->sealed) {
        tile->lock = LOCK_NONE;
        tile->barred = true;
    }
    const bool takes[] = {tile->kind == TILE_DOOR, tile->barred, tile_is_wall(tile),
                          tile->kind == TILE_FLOOR};
    return takes[aim];
}

// Names those cells, the first time that it is asked. The name is 0 if there are none.
static bool name_target(Mapper *mapper, const TextmapTrigger *trigger, Aim aim, int32_t *out)
{
    static const char *const words[] = {"doors", "gates", "walls", "arrival"};
    Script *script = &mapper->level->script;
    int tag = trigger->arguments[TAG];
    Pair own = {0, level_index(mapper->level, trigger->tile)};
    Pairs cells = tag ? pairs_with(mapper->tagged, tag) : (Pairs){&own, &own + 1};
    Name name;
    text_format(name.text, sizeof name.text, "%s-%s-%u", words[aim], tag ? "tag" : "cell",
                (unsigned)(tag ? tag : own.value));
    *out = word_list_find(&script->names, name.text, MATCH_AS_TYPED);
    bool is_new = *out == 0;
    for (const Pair *cell = cells.first; is_new && cell < cells.end; cell++) {
        mapper->work += cell - cells.first > 0 && *out == 0; // a search that may come to nothing
        if (!aim_takes(mapper, aim, &mapper->level->tiles[cell->value]))
            continue;
        if (!script_add_name(script, name.text, out, mapper->error) ||
            !builder_apply(mapper->builder, level_point(mapper->level, cell->value),
                           &(TileSpec){.name_count = 1, .names = {*out}}, mapper->error))
            return false;
        is_new = aim != AIM_ARRIVAL;
    }
    return true;
}

static bool act_on(Mapper *mapper, const TextmapTrigger *source, const TextmapTrigger *trigger,
                   Aim aim, Trigger clause, Lack lack)
{
    if (!name_target(mapper, trigger, aim, &clause.target))
        return false;
    if (clause.target && lack != LACK_COUNT)
        lack_at(mapper, lack, trigger);
    if (clause.target && trigger->is_secret)
        lack_at(mapper, LACK_SECRET, trigger);
    return !clause.target || add_clause(mapper, source, clause);
}

static bool open_doors(Mapper *mapper, const TextmapTrigger *source, const TextmapTrigger *trigger)
{
    int key = trigger->arguments[KEY];
    int hold = trigger->arguments[HOLD];
    if (key && key != GOLD_LOCK && key != SILVER_LOCK && key != BOTH_LOCKS)
        return true;
    Trigger shut = {.action = DO_CLOSE,
                    .delay_tics = min_int(OPENING_TICS + hold, MOST_DELAY_TICS)};
    return act_on(mapper, source, trigger, AIM_DOORS, (Trigger){.action = DO_OPEN},
                  key ? LACK_KEYED_SWITCH : LACK_COUNT) &&
           (hold < 0 || act_on(mapper, source, trigger, AIM_BARRED_DOORS, shut, LACK_COUNT));
}

static bool add_effect(Mapper *mapper, const TextmapTrigger *source, const TextmapTrigger *trigger,
                       int nesting)
{
    Special special = special_of(trigger->action);
    const int *arguments = trigger->arguments;
    Trigger ending = {.action = DO_END};
    if (++mapper->work > MOST_WORK)
        return error_set(mapper->error, "its triggers set off more than the limit of %d others",
                         MOST_WORK);
    if (special == SPECIAL_DOOR)
        return open_doors(mapper, source, trigger);
    if (special == SPECIAL_PUSHWALL || special == SPECIAL_PUSH_THROUGH)
        return act_on(mapper, source, trigger, AIM_WALLS, (Trigger){.action = DO_REMOVE},
                      LACK_FAR_PUSH);
    if (special == SPECIAL_TELEPORT)
        return act_on(mapper, source, trigger, AIM_ARRIVAL, (Trigger){.action = DO_TELEPORT},
                      arguments[TELEPORT_TURN] ? LACK_MOTION : LACK_COUNT);
    if (special_find_ending(mapper->plan, special, arguments[0], &ending.next_level))
        return add_clause(mapper, source, ending);
    if (special != SPECIAL_EXECUTE || nesting == MOST_NESTING) {
        lacks_add(mapper->plan->lacks, LACK_SPECIAL, "%s",
                  special ? special_names[special] : trigger->action);
        return true;
    }
    Point cell = {arguments[0], arguments[1]};
    Pairs there =
        pairs_with(mapper->placed,
                   level_contains(mapper->level, cell) ? level_index(mapper->level, cell) : -1);
    for (const Pair *other = there.first; other < there.end; other++)
        if (trigger_at(mapper, other->value) != trigger &&
            !add_effect(mapper, source, trigger_at(mapper, other->value), nesting + 1))
            return false;
    return true;
}

// Only sides that the player can stand on matter.
static void note_sides(const Mapper *mapper, const TextmapTrigger *trigger)
{
    int refusing = 0;
    for (int side = 0; side < TEXTMAP_SIDES; side++) {
        int next = level_neighbour(mapper->level, level_index(mapper->level, trigger->tile),
                                   (Direction)(2 * side));
        refusing +=
            !trigger->sides[side] && next >= 0 && !tile_is_wall(&mapper->level->tiles[next]);
    }
    if (refusing && !tile_is_exit(level_tile(mapper->level, trigger->tile)))
        lack_at(mapper, LACK_SIDES, trigger);
}

static void index_map(Mapper *mapper)
{
    const Textmap *map = mapper->map;
    for (int i = 0; i < map->cells.count; i++) {
        if (textmap_cell(map, i)->tag)
            *mapper->tagged.end++ = (Pair){textmap_cell(map, i)->tag, i};
        if (mapper->level->tiles[i].kind == TILE_DOOR)
            mapper->level->tiles[i].lock = (uint8_t)mapper->sealed;
    }
    for (int i = 0; i < map->triggers.count; i++) {
        const TextmapTrigger *trigger = trigger_at(mapper, i);
        if (trigger->z != 0)
            lack_at(mapper, LACK_PLANES, trigger);
        else if (level_contains(mapper->level, trigger->tile))
            *mapper->placed.end++ = (Pair){level_index(mapper->level, trigger->tile), i};
    }
    qsort(mapper->tagged.first, (size_t)(mapper->tagged.end - mapper->tagged.first), sizeof(Pair),
          compare_pairs);
    qsort(mapper->placed.first, (size_t)(mapper->placed.end - mapper->placed.first), sizeof(Pair),
          compare_pairs);
}

// Tiles come first, since only a door with no trigger of its own is barred.
static bool map_triggers(Mapper *mapper, bool *is_tile)
{
    index_map(mapper);
    for (const Pair *pair = mapper->placed.first; pair < mapper->placed.end; pair++)
        is_tile[pair->value] = make_tile(mapper, trigger_at(mapper, pair->value));
    for (const Pair *pair = mapper->placed.first; pair < mapper->placed.end; pair++) {
        const TextmapTrigger *trigger = trigger_at(mapper, pair->value);
        if (!trigger->on_use && !trigger->on_cross)
            continue;
        note_sides(mapper, trigger);
        if (!is_tile[pair->value] && !add_effect(mapper, trigger, trigger, 0))
            return error_prefix(mapper->error, "the trigger at %d,%d: ", trigger->tile.x,
                                trigger->tile.y);
    }
    return true;
}

bool specials_apply(LevelBuilder *builder, const Textmap *map, const MapPlan *plan, Error *error)
{
    Pair *tagged = calloc((size_t)map->cells.count, sizeof *tagged);
    Pair *placed = calloc((size_t)map->triggers.count + 1, sizeof *placed);
    bool *is_tile = calloc((size_t)map->triggers.count + 1, sizeof *is_tile);
    Mapper mapper = {builder,
                     &builder->level,
                     map,
                     plan,
                     {tagged, tagged},
                     {placed, placed},
                     content_find(builder->level.content, DEF_LOCK, "sealed"),
                     .error = error};
    bool done =
        tagged && placed && is_tile ? map_triggers(&mapper, is_tile) : error_no_memory(error);
    free(tagged);
    free(placed);
    free(is_tile);
    return done;
}
