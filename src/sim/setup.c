// Sizes a world for its level, and puts everything in its place.
#include <stdlib.h>

#include "sim/area_layout.h"
#include "sim/script.h"

enum {
    // A pushwall gives three tiles a new area, and each may lie beside four doors.
    LINKS_PER_PUSHWALL = 12,
    LINKS_PER_CRACKED_WALL = 8,
    // The slowest missile crosses a tile in 86 tics, and one is launched every 8.
    MISSILES_PER_TILE = 11,
    MISSILES_AT_LAUNCH = 16,
};

static Section reserve(size_t *size, int capacity, size_t element_size)
{
    Section section = {.offset = (uint32_t)*size, .capacity = capacity};
    *size += ((size_t)capacity * element_size + 3) / 4 * 4;
    return section;
}

// The most that a level's things can come to.
typedef struct {
    int enemies, later_forms, missiles, items;
} Crowd;

static Crowd count_crowd(const Level *level)
{
    int in_flight = MISSILES_AT_LAUNCH + MISSILES_PER_TILE * (level->width + level->height);
    Crowd crowd = {.items = level->thing_count}; // each form of an enemy drops one at most
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].type != THING_ENEMY)
            continue;
        crowd.enemies++;
        for (int kind = level->things[i].kind; kind != NO_KIND;) {
            const ActorDef *def = actor_def(level->content, kind);
            crowd.missiles = min_int(crowd.missiles + (def->missile == NO_KIND ? 0 : in_flight),
                                     LEVEL_MAX_THINGS);
            kind = def->becomes;
            crowd.later_forms += kind != NO_KIND;
            crowd.items += kind != NO_KIND;
        }
    }
    return crowd;
}

static Section reserve_full(size_t *size, int count, size_t element_size)
{
    Section section = reserve(size, count, element_size);
    section.count = count;
    return section;
}

// What triggers change lies before the actors, and what never changes lies after the open ground.
static void reserve_script_and_actors(World *header, size_t size, const Level *level,
                                      const ScriptPlan *plan, int actors)
{
    int triggers = level->script.trigger_count;
    header->trigger_states = reserve_full(&size, triggers, sizeof(TriggerState));
    header->thing_states = reserve_full(&size, plan->things, sizeof(ThingState));
    header->tile_states = reserve_full(&size, plan->tiles, sizeof(TileState));
    header->group_states = reserve_full(&size, plan->groups, sizeof(GroupState));
    header->actors = reserve(&size, actors, sizeof(Actor));
    size += open_ground_size(header);
    header->triggers = reserve_full(&size, triggers, sizeof(Trigger));
    header->things = reserve_full(&size, plan->things, sizeof(Thing));
    header->list_starts = reserve_full(&size, plan->starts ? plan->lists + 1 : 0, sizeof(int32_t));
    header->lists =
        reserve_full(&size, plan->starts ? plan->starts[plan->lists] : 0, sizeof(int32_t));
}

// Room for all that the level can ever hold, so that a step never allocates.
static World *allocate(const Level *level, int area_count, const ScriptPlan *plan, Error *error)
{
    int tile_count = level->width * level->height;
    int doors = 0;
    int pushwalls = 0;
    int cracked = plan->removable_walls;
    for (int i = 0; i < tile_count; i++) {
        doors += level->tiles[i].kind == TILE_DOOR;
        cracked += level->tiles[i].kind == TILE_CRACKED;
        pushwalls += level->tiles[i].marker == MARKER_PUSHWALL;
    }
    if (doors > LEVEL_MAX_THINGS) {
        error_set(error, "the level has %d doors; the limit is %d", doors, LEVEL_MAX_THINGS);
        return NULL;
    }
    Crowd crowd = count_crowd(level);

    World header = {.width = level->width,
                    .height = level->height,
                    .room_for_forms = crowd.later_forms + plan->absent_enemies};
    size_t size = sizeof header;
    header.cells = reserve_full(&size, tile_count, sizeof(Cell));
    header.materials = reserve_full(&size, tile_count, sizeof(TileMaterial));
    header.doors = reserve(&size, doors, sizeof(Door));
    header.items = reserve(&size, crowd.items, sizeof(Item));
    int links = doors + min_int(pushwalls, doors) * LINKS_PER_PUSHWALL +
                min_int(cracked, LEVEL_MAX_THINGS) * LINKS_PER_CRACKED_WALL;
    header.links = reserve(&size, links, sizeof(Link));
    header.connected = reserve_full(&size, area_count + plan->spare_areas, sizeof(bool));
    header.projectiles = reserve(&size, PROJECTILE_POOL, sizeof(Projectile));
    reserve_script_and_actors(&header, size, level, plan,
                              crowd.enemies + crowd.later_forms + crowd.missiles);

    World *world = calloc(1, world_block_size(&header));
    if (world)
        *world = header;
    else
        error_no_memory(error);
    return world;
}

static void place_door(Sim *sim, Point at, const Tile *tile)
{
    int number = sim->world->doors.count++;
    sim->doors[number] = (Door){.tile = at,
                                .axis = tile->axis,
                                .lock = tile->lock,
                                .control = tile->barred ? DOOR_BARRED : DOOR_FREE};
    Cell *cell = sim_cell(sim, at);
    cell->index = (uint16_t)number;
    cell->occupant = OCCUPANT_DOOR + (uint32_t)number;
}

TileMaterial tile_material(const Tile *tile, const TileHeights *heights)
{
    return (TileMaterial){.material = tile->material,
                          .grate = tile->kind == TILE_GRATE,
                          .axis = tile->axis,
                          .sky = tile->ceiling == TEXTURE_SKY,
                          .low_wall = tile_is_low_wall(tile),
                          .top = heights ? heights->top : 0,
                          .ceiling = heights ? heights->ceiling : 0};
}

static void place_tiles(Sim *sim, const Level *level, const int32_t *areas,
                        const TileHeights *heights)
{
    static const uint8_t structures[] = {
        [TILE_FLOOR] = STRUCTURE_OPEN,
        [TILE_WALL] = STRUCTURE_WALL,
        [TILE_EXIT] = STRUCTURE_SWITCH,
        [TILE_SECRET_EXIT] = STRUCTURE_SECRET_SWITCH,
        [TILE_DOOR] = STRUCTURE_DOOR,
        [TILE_GRATE] = STRUCTURE_OPEN,
        [TILE_CRACKED] = STRUCTURE_CRACKED_WALL,
        [TILE_SWITCH] = STRUCTURE_WALL,
    };
    for (int i = 0; i < sim->world->cells.count; i++) {
        const Tile *tile = &level->tiles[i];
        bool marker_counts = tile->kind != TILE_DOOR || tile->marker != MARKER_PUSHWALL;
        sim->cells[i] = (Cell){
            .structure = tile_is_low_wall(tile) ? STRUCTURE_OPEN : structures[tile->kind],
            .marker = marker_counts ? tile->marker : MARKER_NONE,
            .index = tile->texture,
            .area = areas[i],
            .occupant = tile->kind == TILE_FLOOR ? OCCUPANT_NONE : OCCUPANT_SOLID,
        };
        sim->materials[i] = tile_material(tile, heights ? &heights[i] : NULL);
        sim->world->has_sky |= sim->materials[i].sky;
        sim->world->total.secrets += sim->cells[i].marker == MARKER_PUSHWALL;
        if (tile->kind == TILE_DOOR)
            place_door(sim, (Point){i % level->width, i / level->width}, tile);
    }
}

// In 1992 a door's frame replaced the switch on either flank.
static void disable_switches_beside_doors(Sim *sim)
{
    for (int i = 0; i < sim->world->doors.count; i++) {
        Direction flank = sim->doors[i].axis == AXIS_EAST_WEST ? NORTH : EAST;
        for (int side = 0; side < 2; side++, flank = direction_opposite(flank)) {
            Point tile = tile_toward(sim->doors[i].tile, flank);
            Structure structure = world_cell(sim->world, tile)->structure;
            if (structure == STRUCTURE_SWITCH || structure == STRUCTURE_SECRET_SWITCH)
                sim_cell(sim, tile)->structure = STRUCTURE_WALL;
        }
    }
}

// Unless it `may_set_off` now, whatever is in the way, it does so in its first turn.
static void start_patrol(Sim *sim, Actor *actor, bool may_set_off)
{
    actor_start_midway(sim, actor, SEQUENCE_PATROL);
    actor->awake = true;
    if (!may_set_off)
        return;
    actor->remaining = TILE_UNITS;
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_NONE;
    actor->goal = tile_toward(actor->goal, actor->direction);
}

Actor *enemy_place(Sim *sim, const Thing *thing, bool may_set_off)
{
    const ActorDef *def = actor_def(sim->content, thing->kind);
    Actor *actor = actor_create(sim, thing->kind, thing->tile);
    if (!actor)
        return NULL;
    actor->direction = thing->direction;
    actor->deaf = thing->deaf;
    bool patrols = thing->patrols && thing->direction != NO_DIRECTION && def->patrol_speed > 0 &&
                   world_contains(sim->world, tile_toward(thing->tile, thing->direction));
    if (!enemy_fights(def)) {
        actor_start(sim->content, actor, actor->shootable ? SEQUENCE_STAND : SEQUENCE_DEATH);
        actor->alerted = actor->shootable; // so a target shows plain damage, and never gives chase
    } else if (def->behaviour == BEHAVIOUR_DRIFTER) {
        actor_start_midway(sim, actor, SEQUENCE_CHASE);
    } else if (patrols) {
        start_patrol(sim, actor, may_set_off);
    } else if (def->behaviour == BEHAVIOUR_HAUNTER && def->sequences[SEQUENCE_STAND][0].tics > 0) {
        actor_start_midway(sim, actor, SEQUENCE_STAND);
    } else {
        actor_start(sim->content, actor, SEQUENCE_STAND);
    }
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_ACTOR + actor->id;
    return actor;
}

static void count_thing(World *world, const Thing *thing)
{
    if (thing->type == THING_ITEM) {
        world->total.treasure += item_def(world->content, thing->kind)->treasure;
        world->total.secrets += item_def(world->content, thing->kind)->secret;
        return;
    }
    const ActorDef *def = actor_def(world->content, thing->kind);
    world->total.kills += enemy_fights(def);
    // A drifter cannot be killed, so it must not spoil the tally.
    world->found.kills += def->behaviour == BEHAVIOUR_DRIFTER;
}

// Under the classic rules a patrol that faces a door walks through it, and leaves it hollow.
static bool patrols_wait_at_doors(const Sim *sim)
{
    bool waits = sim_mends(sim, MEND_PATIENT_PATROLS);
    for (int i = 0; i < sim->world->doors.count; i++)
        waits |= sim->doors[i].control == DOOR_BARRED;
    for (int i = 0; i < sim->world->triggers.count; i++)
        waits |= world_triggers(sim->world)[i].action == DO_CLOSE;
    return waits;
}

static void place_thing(Sim *sim, const Level *level, int number, bool patrols_wait)
{
    const Thing *thing = &level->things[number];
    bool is_scripted = world_is_scripted(sim->world);
    if (thing->type == THING_ITEM) {
        const Item *item = item_place(sim, thing->kind, thing->tile);
        if (is_scripted)
            script_note_item(sim, item, number);
        return;
    }
    bool faces_door =
        world_cell(sim->world, tile_toward(thing->tile, thing->direction))->structure ==
        STRUCTURE_DOOR;
    Actor *actor = enemy_place(sim, thing, !(faces_door && patrols_wait));
    actor->deaf |= thing_stands_on_deaf_tile(level, thing);
    if (is_scripted)
        script_note_enemy(sim, actor, number);
}

static void populate(World *world, const Level *level, const int32_t *areas,
                     const TileHeights *heights, const ScriptPlan *plan)
{
    Sim sim = sim_open(world, NULL);
    place_tiles(&sim, level, areas, heights);
    open_ground_survey(world);
    if (!sim_mends(&sim, MEND_ANY_SIDE_SWITCHES))
        disable_switches_beside_doors(&sim);
    if (world_is_scripted(world))
        script_start(&sim, level, plan);
    bool patrols_wait = patrols_wait_at_doors(&sim);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!thing_appears(thing, world->difficulty))
            continue;
        world->ballistic |= thing->type == THING_ITEM
                                ? item_is_ballistic(item_def(world->content, thing->kind))
                                : enemy_brings_ballistics(world->content, thing->kind);
        if (!thing->uncounted)
            count_thing(world, thing);
        if (!thing->absent)
            place_thing(&sim, level, i, patrols_wait);
    }
    sim.player->position = centre_of(level->start);
    sim.player->angle = (int32_t)level->start_direction % NO_DIRECTION * 45 * DEGREE;
    sim.player->area = sim_cell(&sim, level->start)->area;
    sim.player->face_glance = 1;
    areas_reconnect(&sim);
}

World *world_create(const Level *level, Setup setup, Inventory inventory, Error *error)
{
    assert(setup.difficulty >= 0 && setup.difficulty < DIFFICULTY_COUNT && setup.step_tics > 0);
    if (!level->has_start) {
        error_set(error, "the level has no start for the player");
        return NULL;
    }
    AreaLayout layout;
    if (!area_layout_resolve(&layout, level, setup.difficulty, error))
        return NULL;
    bool is_flat = level_is_flat(level);
    TileHeights *heights = is_flat ? NULL : level_heights(level);
    ScriptPlan plan;
    bool is_planned = script_plan(&plan, level, setup.difficulty, error) &&
                      (is_flat || heights || error_no_memory(error));
    World *world = is_planned ? allocate(level, layout.count, &plan, error) : NULL;
    if (world) {
        world->content = content_hold(level->content);
        world->rules = setup.rules;
        world->difficulty = setup.difficulty;
        world->step_tics = setup.step_tics;
        world->random_cursor = (uint8_t)setup.seed;
        world->god_mode = setup.god_mode;
        world->rare_cries = level->progression.rare_cries && !setup.shareware;
        world->exit_wins = level->progression.exit_wins;
        inventory.keys |= 1U << level->progression.start_key >> 1;
        inventory_fit(level->content, &inventory);
        world->player.inventory = inventory;
        world->ballistic = inventory.arsenal || inventory.slows_time ||
                           content_is_always_ballistic(level->content);
        world->wind = level->atmosphere.wind;
        populate(world, level, layout.areas, heights, &plan);
    }
    script_plan_free(&plan);
    free(heights);
    free(layout.areas);
    return world;
}
