#include "sim/world_fields.h"

#include <stdlib.h>
#include <string.h>

#include "content/soundness.h"

enum {
    MOST = MOST_STORED_COUNT,
    MOST_TALLY = 1 << 22,
    LAST_TILE = LEVEL_MAX_SIDE - 1,
    MOST_UNITS = (LEVEL_MAX_SIDE + 1) * TILE_UNITS,
    MOST_SPEED = 1 << 24,
    LAST_ANGLE = FULL_TURN - 1,
};

static const Field setup_fields[] = {
    RANGE_FIELD(Setup, rules, 0, UINT32_MAX),
    RANGE_FIELD(Setup, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(Setup, step_tics, 1, 4),
    RANGE_FIELD(Setup, seed, 0, 255),
    FLAG_FIELD(Setup, god_mode),
    FLAG_FIELD(Setup, shareware),
};

static const Field command_fields[] = {
    RANGE_FIELD(Command, turn, INT32_MIN, INT32_MAX),
    RANGE_FIELD(Command, forward, INT8_MIN, INT8_MAX),
    RANGE_FIELD(Command, sideways, INT8_MIN, INT8_MAX),
    RANGE_FIELD(Command, buttons, 0, UINT8_MAX),
    RANGE_FIELD(Command, weapons, 0, UINT8_MAX),
};

#define STOCK(n) STORED_AS("stocks[" #n "]", Inventory, rounds[(n) + 1], 0, MOST_ROUNDS)

static const Field inventory_fields[] = {
    RANGE_FIELD(Inventory, health, 0, MAX_HEALTH),
    STORED_AS("ammo", Inventory, rounds[0], 0, MOST_ROUNDS),
    RANGE_FIELD(Inventory, lives, 0, MAX_LIVES),
    RANGE_FIELD(Inventory, score, 0, MOST),
    RANGE_FIELD(Inventory, next_life_score, POINTS_PER_LIFE, MOST),
    RANGE_FIELD(Inventory, keys, 0, (1 << MOST_LOCKS) - 1),
    RANGE_FIELD(Inventory, weapon, 0, MOST_WEAPONS - 1),
    RANGE_FIELD(Inventory, chosen_weapon, 0, MOST_WEAPONS - 1),
    RANGE_FIELD(Inventory, best_weapon, 0, RANKED_WEAPONS - 1),
    STOCK(0),
    STOCK(1),
    STOCK(2),
    STOCK(3),
    STOCK(4),
    STOCK(5),
    STOCK(6),
    STOCK(7),
    STOCK(8),
    STOCK(9),
    STOCK(10),
    STOCK(11),
    STOCK(12),
    STOCK(13),
    STOCK(14),
    RANGE_FIELD(Inventory, arsenal, 0, ((int64_t)1 << (MOST_WEAPONS - RANKED_WEAPONS)) - 1),
    STORED_AS("has_hourglass", Inventory, slows_time, 0, 1),
    RANGE_FIELD(Inventory, slow_tics, 0, MOST_SLOW_TICS),
};

static_assert(MOST_AMMUNITIONS == 16, "each needs a row");

// The rules, the size and the wind come from the setup and the level, and never change.
static const Field world_fields[] = {
    RANGE_FIELD(World, step, 0, MOST),
    RANGE_FIELD(World, clock_tics, 0, MOST),
    RANGE_FIELD(World, outcome, 0, OUTCOME_COUNT - 1),
    RANGE_FIELD(World, last_actor_id, 0, MOST),
    RANGE_FIELD(World, random_cursor, 0, UINT8_MAX),
    FLAG_FIELD(World, won),
    FLAG_FIELD(World, god_mode),
    FLAG_FIELD(World, ballistic),
    RANGE_FIELD(World, bullet_time.slowness, 0, MOST_SLOWNESS),
    RANGE_FIELD(World, bullet_time.owed, 0, FULL_PACE - 1),
    FLAG_FIELD(World, bullet_time.on),
    FLAG_FIELD(World, bullet_time.button_held),
    FLAG_FIELD(World, bullet_time.stood_still),
    FLAG_FIELD(World, bullet_time.noise),
    RANGE_FIELD(World, player.position.x, 0, MOST_UNITS),
    RANGE_FIELD(World, player.position.y, 0, MOST_UNITS),
    RANGE_FIELD(World, player.angle, 0, LAST_ANGLE),
    RANGE_FIELD(World, player.area, AREA_NONE, MOST),
    RANGE_FIELD(World, player.stage, 0, STAGE_COUNT - 1),
    RANGE_FIELD(World, player.stage_timer, INT16_MIN, INT16_MAX),
    RANGE_FIELD(World, player.face_counter, 0, INT16_MAX),
    RANGE_FIELD(World, player.face_pause, 0, UINT8_MAX),
    COSMETIC_FIELD(World, player.face_mood, 0, MOOD_COUNT - 1),
    RANGE_FIELD(World, player.idle_tics, 0, INT16_MAX - 4),
    RANGE_FIELD(World, player.face_glance, 0, 2),
    RANGE_FIELD(World, player.buttons_held, 0, UINT8_MAX),
    RANGE_FIELD(World, player.queued_buttons, 0, UINT8_MAX),
    RANGE_FIELD(World, player.queued_weapons, 0, UINT8_MAX),
    FLAG_FIELD(World, player.running),
    RANGE_FIELD(World, player.held_slot, 0, WEAPON_SLOTS),
    RANGE_FIELD(World, player.held_shots, 0, UINT8_MAX),
    COSMETIC_FIELD(World, player.charging, 0, 1), // a step sets it before it reads it
    RANGE_FIELD(World, pushwall.rear.x, 0, LAST_TILE),
    RANGE_FIELD(World, pushwall.rear.y, 0, LAST_TILE),
    RANGE_FIELD(World, pushwall.progress, 0, 255),
    RANGE_FIELD(World, pushwall.direction, 0, NO_DIRECTION - 1),
    RANGE_FIELD(World, pushwall.structure, 0, STRUCTURE_COUNT - 1),
    COSMETIC_FIELD(World, pushwall.texture, 0, LEVEL_MAX_TEXTURES - 1),
    RANGE_FIELD(World, found.kills, 0, MOST_TALLY),
    RANGE_FIELD(World, found.secrets, 0, MOST_TALLY),
    RANGE_FIELD(World, found.treasure, 0, MOST_TALLY),
    RANGE_FIELD(World, total.kills, 0, MOST_TALLY),
    RANGE_FIELD(World, total.secrets, 0, MOST_TALLY),
    RANGE_FIELD(World, total.treasure, 0, MOST_TALLY),
    RANGE_FIELD(World, script.clock, 0, MOST),
    RANGE_FIELD(World, script.waiting, 0, 2 * SCRIPT_MAX_TRIGGERS),
    RANGE_FIELD(World, script.next_due, 0, MOST),
    RANGE_FIELD(World, script.firings, 0, MOST),
    RANGE_FIELD(World, script.next_level, LEVEL_NEXT_NONE, MOST),
    RANGE_FIELD(World, script.harm_wait, 0, HARM_TICS),
    RANGE_FIELD(World, script.teleport_step, 0, MOST),
    RANGE_FIELD(World, script.music, 0, SCRIPT_MAX_TRIGGERS),
};

static const Field cell_fields[] = {
    RANGE_FIELD(Cell, structure, 0, STRUCTURE_COUNT - 1),
    RANGE_FIELD(Cell, marker, 0, MARKER_COUNT - 1),
    COSMETIC_FIELD(Cell, index, 0, UINT16_MAX), // a door's number never changes
    RANGE_FIELD(Cell, area, AREA_NONE, MOST),
    RANGE_FIELD(Cell, occupant, 0, UINT32_MAX),
    COSMETIC_FIELD(Cell, seen_step, 0, MOST), // only the automap reads it after its step
};

// The rest of it comes from the level. A change here shows in the hash by the item or wall that
// made it.
static const Field material_fields[] = {
    COSMETIC_FIELD(TileMaterial, material, 0, MATERIAL_COUNT - 1),
    COSMETIC_FIELD(TileMaterial, cover, 0, MOST_KINDS),
    COSMETIC_FIELD(TileMaterial, covered, 0, 1),
    COSMETIC_FIELD(TileMaterial, grate, 0, 1),
    COSMETIC_FIELD(TileMaterial, low_wall, 0, 1),
};

static const Field door_fields[] = {
    RANGE_FIELD(Door, tile.x, 0, LAST_TILE),
    RANGE_FIELD(Door, tile.y, 0, LAST_TILE),
    RANGE_FIELD(Door, opening, 0, DOOR_FULLY_OPEN),
    RANGE_FIELD(Door, hold_tics, INT16_MIN, INT16_MAX),
    RANGE_FIELD(Door, state, 0, DOOR_CLOSING),
    RANGE_FIELD(Door, axis, 0, AXIS_NORTH_SOUTH),
    RANGE_FIELD(Door, lock, 0, MOST_LOCKS),
    RANGE_FIELD(Door, control, 0, DOOR_HELD_OPEN),
};

static const Field item_fields[] = {
    RANGE_FIELD(Item, x, 0, LAST_TILE),
    RANGE_FIELD(Item, y, 0, LAST_TILE),
    RANGE_FIELD(Item, kind, 0, MOST_KINDS),
    FLAG_FIELD(Item, present),
    FLAG_FIELD(Item, dropped),
    RANGE_FIELD(Item, thing, 0, LEVEL_MAX_THINGS),
};

// Idle triggers must not slow the hash, so these show in it by what they come to do.
static const Field trigger_state_fields[] = {
    COSMETIC_FIELD(TriggerState, due, 0, MOST),
    COSMETIC_FIELD(TriggerState, phase, 0, TRIGGER_SPENT),
};

static const Field thing_state_fields[] = {
    COSMETIC_FIELD(ThingState, body, 0, MOST),
    COSMETIC_FIELD(ThingState, presence, 0, THING_GONE),
    COSMETIC_FIELD(ThingState, used, 0, 1),
    COSMETIC_FIELD(ThingState, finished, 0, 1),
};

static const Field tile_state_fields[] = {
    COSMETIC_FIELD(TileState, used, 0, 1),
    COSMETIC_FIELD(TileState, thrown, 0, 1),
    COSMETIC_FIELD(TileState, off, 0, 1),
    COSMETIC_FIELD(TileState, removed, 0, 1),
    COSMETIC_FIELD(TileState, obstacles, 0, UINT16_MAX),
};

static const Field group_state_fields[] = {
    COSMETIC_FIELD(GroupState, awaited, 0, SCRIPT_MAX_LABELS),
    COSMETIC_FIELD(GroupState, done, 0, SCRIPT_MAX_LABELS),
};

static const Field link_fields[] = {
    RANGE_FIELD(Link, low_area, 0, MOST),
    RANGE_FIELD(Link, high_area, 0, MOST),
    RANGE_FIELD(Link, count, -MOST, MOST),
};

static const Field connected_fields[] = {{.name = "connected", .size = sizeof(bool), .high = 1}};

static const Field projectile_fields[] = {
    RANGE_FIELD(Projectile, position.x, 0, MOST_UNITS),
    RANGE_FIELD(Projectile, position.y, 0, MOST_UNITS),
    RANGE_FIELD(Projectile, velocity.x, -MOST_SPEED, MOST_SPEED),
    RANGE_FIELD(Projectile, velocity.y, -MOST_SPEED, MOST_SPEED),
    RANGE_FIELD(Projectile, drift.x, -MOST_SPEED, MOST_SPEED),
    RANGE_FIELD(Projectile, drift.y, -MOST_SPEED, MOST_SPEED),
    RANGE_FIELD(Projectile, height, 0, MOST_UNITS),
    RANGE_FIELD(Projectile, rise, -TILE_UNITS, TILE_UNITS),
    COSMETIC_FIELD(Projectile, position_before.x, 0, MOST_UNITS),
    COSMETIC_FIELD(Projectile, position_before.y, 0, MOST_UNITS),
    COSMETIC_FIELD(Projectile, height_before, 0, MOST_UNITS),
    RANGE_FIELD(Projectile, sender, 0, MOST),
    RANGE_FIELD(Projectile, kind, 0, MOST_KINDS),
    FLAG_FIELD(Projectile, hostile),
    FLAG_FIELD(Projectile, is_own),
    FLAG_FIELD(Projectile, wild),
    RANGE_FIELD(Projectile, spent, 0, 0),
    RANGE_FIELD(Projectile, age, 0, INT16_MAX),
};

static const Field actor_fields[] = {
    RANGE_FIELD(Actor, id, 1, MOST),
    RANGE_FIELD(Actor, position.x, -TILE_UNITS, MOST_UNITS),
    RANGE_FIELD(Actor, position.y, -TILE_UNITS, MOST_UNITS),
    RANGE_FIELD(Actor, goal.x, 0, LAST_TILE),
    RANGE_FIELD(Actor, goal.y, 0, LAST_TILE),
    RANGE_FIELD(Actor, remaining, -LEVEL_MAX_THINGS, TILE_UNITS),
    RANGE_FIELD(Actor, area, AREA_NONE, MOST),
    RANGE_FIELD(Actor, hit_points, 0, INT16_MAX),
    RANGE_FIELD(Actor, heading, 0, LAST_ANGLE),
    RANGE_FIELD(Actor, depth, -MOST, MOST),
    RANGE_FIELD(Actor, aim_offset, -MOST, MOST),
    RANGE_FIELD(Actor, timer, INT16_MIN, INT16_MAX),
    RANGE_FIELD(Actor, reaction_timer, 0, INT16_MAX),
    RANGE_FIELD(Actor, kind, 0, MOST_KINDS),
    RANGE_FIELD(Actor, sequence, 0, SEQUENCE_COUNT - 1),
    RANGE_FIELD(Actor, phase, 0, UINT8_MAX),
    RANGE_FIELD(Actor, direction, 0, NO_DIRECTION),
    FLAG_FIELD(Actor, awake),
    FLAG_FIELD(Actor, shootable),
    FLAG_FIELD(Actor, deaf),
    FLAG_FIELD(Actor, alerted),
    FLAG_FIELD(Actor, may_reverse),
    FLAG_FIELD(Actor, unsighted),
    FLAG_FIELD(Actor, in_view),
    FLAG_FIELD(Actor, has_returned),
    RANGE_FIELD(Actor, throws, 0, UINT8_MAX),
    COSMETIC_FIELD(Actor, fall, 0, FALL_COUNT - 1), // it shows in the hash by who is raised
    COSMETIC_FIELD(Actor, stage, 0, MOST_FORMS),    // and this by its kind
    FLAG_FIELD(Actor, aim_fixed),
    FLAG_FIELD(Actor, second_is_next),
    FLAG_FIELD(Actor, summoned),
    FLAG_FIELD(Actor, errand_over),
    RANGE_FIELD(Actor, track, 0, NO_DIRECTION - 1),
    RANGE_FIELD(Actor, pause, 0, INT16_MAX),
    RANGE_FIELD(Actor, bruises, 0, INT16_MAX),
    RANGE_FIELD(Actor, own_kind, 0, MOST_KINDS),
    RANGE_FIELD(Actor, foe, 0, MOST),
    RANGE_FIELD(Actor, host, 0, MOST),
    RANGE_FIELD(Actor, aim.x, -TILE_UNITS, MOST_UNITS),
    RANGE_FIELD(Actor, aim.y, -TILE_UNITS, MOST_UNITS),
    RANGE_FIELD(Actor, removed, 0, 0),
    RANGE_FIELD(Actor, thing, 0, LEVEL_MAX_THINGS),
};

const Layout setup_layout = LAYOUT("setup", Setup, setup_fields);
const Layout command_layout = LAYOUT("command", Command, command_fields);
const Layout inventory_layout = LAYOUT("inventory", Inventory, inventory_fields);
const Layout world_layout = LAYOUT("world", World, world_fields);

enum { CELLS_ARRAY };

const WorldArray world_arrays[] = {
    [CELLS_ARRAY] = {LAYOUT("cell", Cell, cell_fields), offsetof(World, cells), true},
    {LAYOUT("door", Door, door_fields), offsetof(World, doors), true},
    {LAYOUT("item", Item, item_fields), offsetof(World, items), false},
    {LAYOUT("link", Link, link_fields), offsetof(World, links), false},
    {LAYOUT("area", bool, connected_fields), offsetof(World, connected), true},
    {LAYOUT("fabric", TileMaterial, material_fields), offsetof(World, materials), true},
    {LAYOUT("projectile", Projectile, projectile_fields), offsetof(World, projectiles), false},
    {LAYOUT("trigger", TriggerState, trigger_state_fields), offsetof(World, trigger_states), true},
    {LAYOUT("thing", ThingState, thing_state_fields), offsetof(World, thing_states), true},
    {LAYOUT("tile", TileState, tile_state_fields), offsetof(World, tile_states), true},
    {LAYOUT("group", GroupState, group_state_fields), offsetof(World, group_states), true},
    {LAYOUT("actor", Actor, actor_fields), offsetof(World, actors), false},
};
const int world_array_count = COUNT_OF(world_arrays);

static Section section_of(const World *world, const WorldArray *array)
{
    return *(const Section *)((const uint8_t *)world + array->section_offset);
}

void world_write(Buffer *out, const World *world, const World *fresh)
{
    table_write(out, &world_layout, world, 1);
    table_write(out, &inventory_layout, &world->player.inventory, 1);
    for (int i = 0; i < world_array_count; i++) {
        Section now = section_of(world, &world_arrays[i]);
        Section before = section_of(fresh, &world_arrays[i]);
        table_write_changes(out, &world_arrays[i].layout, world_section(world, now), now.count,
                            world_section(fresh, before), before.count);
    }
}

static bool read_array(World *world, const WorldArray *array, Bytes tables, Error *error)
{
    Section *section = (Section *)((uint8_t *)world + array->section_offset);
    Table table;
    if (!table_find(&table, tables, &array->layout, section->capacity, error))
        return false;
    if (array->fixed_count && !table.columns.data)
        return true; // the file is older than the array
    if (array->fixed_count && table.count != section->count)
        return error_set(error, "\"%s\" has %d records; the level has %d", array->layout.name,
                         table.count, section->count);
    uint8_t *records = (uint8_t *)world + section->offset;
    memset(records + (size_t)min_int(section->count, table.count) * array->layout.size, 0,
           (size_t)abs(section->count - table.count) * array->layout.size);
    section->count = table.count;
    return table_read(table, records, error);
}

bool world_read(World *world, Bytes tables, const Level *level, Error *error)
{
    if (!record_read(world, tables, &world_layout, error) ||
        !record_read(&world->player.inventory, tables, &inventory_layout, error))
        return false;
    for (int i = 0; i < world_array_count; i++)
        if (!read_array(world, &world_arrays[i], tables, error))
            return false;
    return world_check(world, level, error);
}

static uint64_t hash_occupied_cells(const World *world, int edition)
{
    enum { BATCH = 64 };
    Cell cells[BATCH];
    int count = world->actors.count + world->doors.count + 1;
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        int door = i - world->actors.count;
        Point tile = tile_of(world->player.position);
        if (door < world->doors.count)
            tile = door < 0 ? world_actors(world)[i].goal : world_doors(world)[door].tile;
        cells[i % BATCH] = *world_cell(world, tile);
        if (i % BATCH == BATCH - 1 || i == count - 1)
            hash = hash_mix(hash) +
                   table_hash(&world_arrays[CELLS_ARRAY].layout, cells, i % BATCH + 1, edition);
    }
    return hash;
}

uint32_t world_hash(const World *world, int edition)
{
    uint64_t hash = table_hash(&world_layout, world, 1, edition) +
                    table_hash(&inventory_layout, &world->player.inventory, 1, edition) +
                    hash_occupied_cells(world, edition);
    for (int i = CELLS_ARRAY + 1; i < world_array_count; i++) {
        Section section = section_of(world, &world_arrays[i]);
        hash += table_hash(&world_arrays[i].layout, world_section(world, section), section.count,
                           edition);
    }
    return (uint32_t)(hash >> 32);
}
