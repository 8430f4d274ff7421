// Everything that changes while a level is played, and the step that changes it.
// A world is one block of integers: a header, then its arrays. Its only pointer is to its content,
// which never changes. So a copy is a memcpy, and a step needs nothing but the world and a command,
// not even the level.
#pragma once
#include "level/heights.h"
#include "sim/command.h"
#include "sim/events.h"
#include "sim/rules.h"
#include "sim/triggers.h"

enum {
    POINTS_PER_LIFE = 40000,
    PLAYER_RADIUS = 22528,
    FOCAL_LENGTH = 22272, // the eye is this far behind the player's position
    DOOR_FULLY_OPEN = 65535,
    PROJECTILE_POOL = 128,
    MOST_SLOW_TICS = 8 * TICS_PER_SECOND,
};

typedef enum {
    OUTCOME_NONE,
    OUTCOME_DIED,
    OUTCOME_EXIT,
    OUTCOME_SECRET_EXIT,
    OUTCOME_VICTORY,
    OUTCOME_JUMP, // by an item, with no tally
    OUTCOME_COUNT
} Outcome;

// What a player carries from level to level.
typedef struct {
    int32_t health, lives, score;
    int32_t next_life_score;
    uint64_t arsenal; // bit n: weapon RANKED_WEAPONS + n is owned
    int16_t rounds[MOST_AMMUNITIONS];
    uint16_t keys;         // bit n: the key of lock n + 1
    uint8_t weapon;        // the one in hand
    uint8_t chosen_weapon; // comes back to hand with ammunition
    uint8_t best_weapon;   // every ranked weapon up to this one is owned
    bool slows_time;
    uint16_t slow_tics; // of bullet time
} Inventory;

// What the face shows until its next glance.
typedef enum { MOOD_USUAL, MOOD_WINCING, MOOD_BORED, MOOD_YAWNING, MOOD_COUNT } FaceMood;

typedef struct {
    Point position;
    int32_t angle; // 0 to FULL_TURN - 1
    int32_t area;
    Inventory inventory;
    int16_t stage, stage_timer; // of the weapon's attack
    int16_t face_counter;       // the HUD's face is a rule, as it shares the random numbers
    int16_t idle_tics;          // since the last stride, if the face can get bored
    uint8_t face_mood;          // FaceMood
    uint8_t face_pause;
    uint8_t face_glance; // 0 left, 1 ahead, 2 right
    uint8_t buttons_held;
    uint8_t queued_buttons, queued_weapons; // pressed during an attack
    bool running;
    uint8_t held_shots; // of bullets, in this attack
    uint8_t held_slot;  // whose key has chosen one of its several weapons, and is still down
    bool charging;      // ran forward in the last step
} Player;

// What stops sight. Movement looks at the occupant instead, and the two can disagree.
typedef enum {
    STRUCTURE_OPEN,
    STRUCTURE_WALL,
    STRUCTURE_SWITCH,
    STRUCTURE_SECRET_SWITCH,
    STRUCTURE_THROWN_SWITCH,
    STRUCTURE_DOOR,
    STRUCTURE_MOVING_WALL,
    STRUCTURE_CRACKED_WALL,
    STRUCTURE_COUNT
} Structure;

// A cell holds one thing, and a write replaces it. It is state in its own right, and cannot be
// rebuilt from where things are.
enum {
    OCCUPANT_NONE,
    OCCUPANT_SOLID,
    OCCUPANT_DOOR,            // plus the door's number
    OCCUPANT_ACTOR = 0x10000, // plus the actor's id
};

typedef struct {
    uint8_t structure; // Structure
    uint8_t marker;    // Marker
    uint16_t index;    // a door's number, or a wall's TextureId
    int32_t area;      // or AREA_NONE
    uint32_t occupant;
    uint32_t seen_step; // the last step whose sight pass marked it; 0 if none has
} Cell;

// What a tile is made of. Only rays and projectiles ask, so it is kept out of the sight pass's way.
typedef struct {
    uint8_t material; // Material
    bool covered;     // by an item that has ItemDef.cover
    uint16_t cover;   // its kind
    bool grate;
    uint8_t axis; // Axis, of the grate
    bool sky;
    bool low_wall; // its cell is open, as a grate's is
    // As in TileHeights. On a flat level both are 0: nothing flies over a wall there, and whatever
    // is not under the sky has a ceiling one storey up.
    uint16_t top, ceiling;
} TileMaterial;

// Of a tile as it is at the start. `heights` is its own, or NULL on a flat level.
TileMaterial tile_material(const Tile *tile, const TileHeights *heights);

typedef enum { DOOR_CLOSED, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorState;

typedef enum { DOOR_FREE, DOOR_BARRED, DOOR_HELD_OPEN } DoorControl;

typedef struct {
    Point tile;
    int32_t opening; // 0 to DOOR_FULLY_OPEN; it slides to the south or east
    int16_t hold_tics;
    uint16_t state; // DoorState
    uint16_t axis;  // Axis
    uint8_t lock;
    uint8_t control; // DoorControl
} Door;

// Only one wall moves at a time. It covers part of its rear tile and part of the next.
typedef struct {
    Point rear;
    int32_t progress;  // tics since the push, plus one; 0 if no wall is moving
    uint8_t direction; // Direction
    uint8_t structure; // what it is when at rest
    TextureId texture;
} Pushwall;

typedef struct {
    int16_t x, y; // its tile
    uint16_t kind;
    bool present; // false is a free slot
    bool dropped;
    uint16_t thing; // on a scripted level, which of its things it is, from 1; else 0
} Item;

// How an enemy's last blow left it.
typedef enum { FALL_PLAIN, FALL_FORWARD, FALL_THROWN, FALL_COUNT } Fall;

typedef struct {
    uint32_t id; // from 1, in order of creation
    Point position;
    Point goal;        // the tile that it stands on or walks to; the rules mostly go by this
    int32_t remaining; // units to the goal, or -(n + 1) while it waits for door n
    int32_t area;
    int32_t heading;    // of a missile, a charge or a shield
    int32_t depth;      // how far ahead of the player the last sight pass found it
    int32_t aim_offset; // and how many columns to the right of the sights
    int16_t hit_points;
    int16_t timer; // of the phase; one that starts a turn at 0 never ends
    int16_t reaction_timer;
    uint16_t kind;    // of enemy or missile
    uint16_t thing;   // as Item.thing
    uint8_t sequence; // Sequence
    uint8_t phase;
    uint8_t direction; // Direction
    bool awake;        // gets turns even where no open door leads
    bool shootable;    // and in the way
    bool deaf;
    bool alerted;
    bool may_reverse; // in its next dodge
    bool unsighted;   // its last look for the player failed
    bool in_view;
    bool removed;      // only ever true in the middle of a step
    bool has_returned; // from the dead
    uint8_t throws;    // times round this attack
    uint8_t fall;      // Fall
    uint8_t stage;     // how many forms it has had before this

    // Of roles: see sim/roles.h.
    bool aim_fixed;
    bool second_is_next; // of its attacks
    bool summoned;       // by a bell, so it finds its way until it sees the player
    bool errand_over;    // of a runner
    uint8_t track;       // the Direction that a rider goes on in
    int16_t pause;       // before its next attack
    int16_t bruises;     // damage since it last flinched
    uint16_t own_kind;   // of a host, plus 1
    uint32_t foe;        // the id of the enemy that it has turned on; 0 for the player
    uint32_t host;       // the id of the enemy that wears it
    Point aim;           // if that is fixed
} Actor;

typedef struct {
    Point position;
    Point velocity; // units a tic
    Point drift;    // and what the wind has added to that
    int32_t height, rise;
    Point position_before; // its last move, for drawing
    int32_t height_before;
    uint32_t sender; // the id of the enemy that fired it, and that it goes back to; 0 for none
    uint16_t kind;
    bool hostile; // it strikes the player and passes through enemies, not the other way round
    bool is_own;  // the player's own shot, with no blast, and not one that was sent back
    bool spent;   // only ever true in the middle of a step
    bool wild;    // it is hostile, and strikes enemies too
    uint8_t unused[2];
    int32_t age;
} Projectile;

enum { FULL_PACE = 256, MOST_SLOWNESS = FULL_PACE * 3 / 4 };

typedef struct {
    int32_t slowness; // the pace that the world has lost
    int32_t owed;     // the pace that it has gathered toward its next turn
    bool on, button_held;
    bool stood_still; // in the last step
    bool noise;       // made since its last turn
} BulletTime;

// How many doors stand open between two areas; a pushwall can leave it below zero.
typedef struct {
    int32_t low_area, high_area, count;
} Link;

typedef struct {
    int32_t kills, secrets, treasure;
} Tally;

typedef struct {
    Rules rules;
    int32_t difficulty;
    int32_t step_tics; // 1, or 4 as in the 1992 demos
    int32_t seed;      // 0 to 255
    bool god_mode;
    bool shareware; // no level has rare cries
} Setup;

// Where an array lies in the block, and how much of it is in use.
typedef struct {
    uint32_t offset;
    int32_t count, capacity;
} Section;

typedef struct {
    const Content *content; // it is one of the users
    Rules rules;
    int32_t difficulty, step_tics;
    int32_t width, height;
    uint32_t step; // how many have been played
    int32_t clock_tics;
    int32_t outcome; // Outcome
    uint32_t last_actor_id;
    int32_t room_for_forms; // among the actors, for what is yet to come; missiles may not take it
    uint8_t random_cursor;
    bool won; // from then on the player cannot be hurt, whatever the outcome
    bool god_mode;
    bool rare_cries;
    bool exit_wins;
    bool ballistic; // the level or the player has something of the arsenal
    bool has_sky;
    Point wind; // units a tic
    BulletTime bullet_time;
    Player player;
    Pushwall pushwall;
    Tally found, total;
    ScriptState script;
    Section cells, materials, doors, items, links, connected, projectiles;
    Section trigger_states, thing_states, tile_states, group_states; // empty unless it is scripted
    Section triggers, things, list_starts, lists; // these never change, and lie past the actors
    Section actors;                               // last, so a copy can stop early
} World;

Inventory inventory_of_new_game(const Content *content);

// Drops whatever the content lacks, as it may after an edit.
void inventory_fit(const Content *content, Inventory *inventory);

// Adds to the score, with a life for each POINTS_PER_LIFE passed. Returns how many that was.
int inventory_add_points(Inventory *inventory, int points);

static inline bool inventory_has_key(const Inventory *inventory, int lock)
{
    return lock == LOCK_NONE || (inventory->keys >> (lock - 1) & 1);
}

bool inventory_owns(const Inventory *inventory, int weapon);
bool inventory_can_choose(const Content *content, const Inventory *inventory, int weapon);
int inventory_rounds(const Content *content, const Inventory *inventory, int weapon);

// The weapon that a slot's key would bring to hand: the next after `from`, if that is in the slot.
// NO_KIND if none there can be chosen.
int inventory_next_in_slot(const Content *content, const Inventory *inventory, int slot, int from);

// Those that are owned, by slot and then as its key steps through them. Returns how many.
int weapons_in_order(int out[MOST_WEAPONS], const Content *content, const Inventory *inventory);

// As many as there is room for. A negative number takes some away.
void inventory_add_rounds(const Content *content, Inventory *inventory, Rounds rounds);

// NULL on failure. The world does not refer to the level afterwards.
World *world_create(const Level *level, Setup setup, Inventory inventory, Error *error);
void world_free(World *world);

// Puts the player somewhere else. Fails outside the map or in a wall; sim/footing.h is stricter.
bool world_place_player(World *world, Point position, int32_t angle, Error *error);

// For a fresh world that is jumped to: the player keeps the place, the heading and the keys of the
// last one, unless something stands there.
void world_arrive(World *world, const Player *before);

// Plays one step, unless the level has ended. `events` may be NULL.
void world_step(World *world, Command command, Events *events);

// The bytes in use. Worlds that are equal in these behave alike.
size_t world_size(const World *world);

// NULL if memory runs out.
World *world_clone(const World *world);

// Between worlds set up from the same level and difficulty.
void world_copy(World *to, const World *from);

static inline const void *world_section(const World *world, Section section)
{
    return (const uint8_t *)world + section.offset;
}

static inline const Actor *world_actors(const World *world)
{
    return world_section(world, world->actors);
}

// NULL if it is gone.
const Actor *world_actor(const World *world, uint32_t id);

static inline const Door *world_doors(const World *world)
{
    return world_section(world, world->doors);
}

static inline const Item *world_items(const World *world)
{
    return world_section(world, world->items);
}

static inline const Projectile *world_projectiles(const World *world)
{
    return world_section(world, world->projectiles);
}

static inline bool world_is_scripted(const World *world)
{
    return world->tile_states.count > 0;
}

// The level's rows.
static inline const Trigger *world_triggers(const World *world)
{
    return world_section(world, world->triggers);
}

static inline const TriggerState *world_trigger_states(const World *world)
{
    return world_section(world, world->trigger_states);
}

static inline const ThingState *world_thing_states(const World *world)
{
    return world_section(world, world->thing_states);
}

// Of Actor.thing or Item.thing.
static inline bool world_counts_thing(const World *world, int thing)
{
    return !thing || !world_thing_states(world)[thing - 1].uncounted;
}

// Whether the last step moved the player by teleport.
static inline bool world_has_teleported(const World *world)
{
    return world->script.teleport_step && world->script.teleport_step == world->step;
}

static inline bool world_contains(const World *world, Point tile)
{
    return (uint32_t)tile.x < (uint32_t)world->width && (uint32_t)tile.y < (uint32_t)world->height;
}

// Outside the map, everything is solid wall.
static inline const Cell *world_cell(const World *world, Point tile)
{
    static const Cell outside = {
        .structure = STRUCTURE_WALL, .area = AREA_NONE, .occupant = OCCUPANT_SOLID};
    const Cell *cells = world_section(world, world->cells);
    return world_contains(world, tile) ? &cells[tile.y * world->width + tile.x] : &outside;
}

static inline const TileMaterial *world_material(const World *world, Point tile)
{
    static const TileMaterial outside = {.material = MATERIAL_STONE};
    const TileMaterial *materials = world_section(world, world->materials);
    return world_contains(world, tile) ? &materials[tile.y * world->width + tile.x] : &outside;
}

static inline const TileState *world_tile_state(const World *world, Point tile)
{
    static const TileState plain = {.used = false};
    const TileState *states = world_section(world, world->tile_states);
    return world_is_scripted(world) && world_contains(world, tile)
               ? &states[tile.y * world->width + tile.x]
               : &plain;
}

// The health that the floor takes there now.
static inline int world_harm_at(const World *world, Point tile)
{
    const TileState *state = world_tile_state(world, tile);
    return state->off ? 0 : state->harm;
}

// The item that stands on the tile as cover, or NULL.
static inline const ItemDef *world_cover(const World *world, Point tile)
{
    const TileMaterial *made_of = world_material(world, tile);
    const ItemDef *def = made_of->covered ? item_def(world->content, made_of->cover) : NULL;
    return def && def->cover ? def : NULL;
}

// It blows under open sky, or everywhere on a level that has none.
static inline Point world_wind_at(const World *world, Point tile)
{
    return !world->has_sky || world_material(world, tile)->sky ? world->wind : (Point){0, 0};
}

static inline const Phase *actor_phase(const Content *content, const Actor *actor)
{
    return &actor_def(content, actor->kind)->sequences[actor->sequence][actor->phase];
}

// Until a door that is not closed is fully open, tries to close, or is shut, as the case may be.
int door_tics_left(const Door *door);

// How far a moving wall has left its rear tile, in units.
static inline int32_t pushwall_shift(const Pushwall *wall)
{
    return wall->progress / 2 % 64 * 1024;
}
