// Sizes a world for its level, and puts everything in its place.
#include <stdlib.h>

#include "sim/area_layout.h"
#include "sim/sim.h"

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

// Room for all that the level can ever hold, so that a step never allocates.
static World *allocate(const Level *level, int area_count, Error *error)
{
    int tile_count = level->width * level->height;
    int doors = 0;
    int pushwalls = 0;
    int cracked = 0;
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

    World header = {
        .width = level->width, .height = level->height, .room_for_forms = crowd.later_forms};
    size_t size = sizeof header;
    header.cells = reserve(&size, tile_count, sizeof(Cell));
    header.materials = reserve(&size, tile_count, sizeof(TileMaterial));
    header.doors = reserve(&size, doors, sizeof(Door));
    header.items = reserve(&size, crowd.items, sizeof(Item));
    int links = doors + min_int(pushwalls, doors) * LINKS_PER_PUSHWALL +
                min_int(cracked, LEVEL_MAX_THINGS) * LINKS_PER_CRACKED_WALL;
    header.links = reserve(&size, links, sizeof(Link));
    header.connected = reserve(&size, area_count, sizeof(bool));
    header.projectiles = reserve(&size, PROJECTILE_POOL, sizeof(Projectile));
    header.actors =
        reserve(&size, crowd.enemies + crowd.later_forms + crowd.missiles, sizeof(Actor));
    header.cells.count = header.materials.count = tile_count;
    header.connected.count = area_count;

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
    sim->doors[number] = (Door){.tile = at, .axis = tile->axis, .lock = tile->lock};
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

static void start_patrol(Sim *sim, Actor *actor)
{
    actor_start_midway(sim, actor, SEQUENCE_PATROL);
    actor->awake = true;
    bool faces_door =
        world_cell(sim->world, tile_toward(actor->goal, actor->direction))->structure ==
        STRUCTURE_DOOR;
    if (faces_door && sim_mends(sim, MEND_PATIENT_PATROLS))
        return; // it sets off in its first turn, by opening the door
    actor->remaining = TILE_UNITS;
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_NONE;
    actor->goal = tile_toward(actor->goal, actor->direction);
}

static void place_enemy(Sim *sim, const Level *level, const Thing *thing)
{
    const ActorDef *def = actor_def(sim->content, thing->kind);
    Actor *actor = actor_create(sim, thing->kind, thing->tile);
    actor->direction = thing->direction;
    actor->deaf = thing->deaf || thing_stands_on_deaf_tile(level, thing);
    sim->world->total.kills += enemy_fights(def);

    if (!enemy_fights(def)) {
        actor_start(sim->content, actor, actor->shootable ? SEQUENCE_STAND : SEQUENCE_DEATH);
        actor->alerted = actor->shootable; // so a target shows plain damage, and never gives chase
    } else if (def->behaviour == BEHAVIOUR_DRIFTER) {
        actor_start_midway(sim, actor, SEQUENCE_CHASE);
        sim->world->found.kills++; // it cannot be killed, so it must not spoil the tally
    } else if (thing_starts_patrolling(level, thing) && def->patrol_speed > 0) {
        start_patrol(sim, actor);
    } else if (def->behaviour == BEHAVIOUR_HAUNTER && def->sequences[SEQUENCE_STAND][0].tics > 0) {
        actor_start_midway(sim, actor, SEQUENCE_STAND);
    } else {
        actor_start(sim->content, actor, SEQUENCE_STAND);
    }
    sim_cell(sim, actor->goal)->occupant = OCCUPANT_ACTOR + actor->id;
}

static void populate(World *world, const Level *level, const int32_t *areas,
                     const TileHeights *heights)
{
    Sim sim = sim_open(world, NULL);
    place_tiles(&sim, level, areas, heights);
    open_ground_survey(world);
    if (!sim_mends(&sim, MEND_ANY_SIDE_SWITCHES))
        disable_switches_beside_doors(&sim);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!thing_appears(thing, world->difficulty))
            continue;
        world->ballistic |= thing->type == THING_ITEM
                                ? item_is_ballistic(item_def(world->content, thing->kind))
                                : enemy_brings_ballistics(world->content, thing->kind);
        if (thing->type == THING_ITEM)
            item_place(&sim, thing->kind, thing->tile);
        else
            place_enemy(&sim, level, thing);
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
    World *world =
        is_flat || heights || error_no_memory(error) ? allocate(level, layout.count, error) : NULL;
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
        populate(world, level, layout.areas, heights);
    }
    free(heights);
    free(layout.areas);
    return world;
}
