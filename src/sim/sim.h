// The inside of the simulation: a world opened for one step, and what its modules ask of each
// other. Outside sim, only the checker and the bot include this.
#pragma once
#include "sim/flight.h"
#include "sim/open_ground.h"
#include "sim/roles.h"
#include "sim/targeting.h"

typedef struct {
    World *world;
    const Content *content;
    Player *player;
    Cell *cells;
    TileMaterial *materials;
    Projectile *projectiles;
    Door *doors;
    Item *items;
    Link *links;
    bool *connected; // by area
    Actor *actors;
    int32_t *area_groups; // scratch, by area
    Events *events;
    int tics;   // in this step
    bool noise; // a shot was fired or an enemy was hit in this step
    bool links_changed;
    bool actors_removed;
    bool doors_barred;
    bool has_ended; // a trigger has ended the level
    int work;       // that triggers have done in this step, in tiles and things looked at
} Sim;

// setup.c: a thing of the level, on a tile that need not be its own; NULL if there is no room
Actor *enemy_place(Sim *sim, const Thing *thing, bool may_set_off);

// sim.c
Sim sim_open(World *world, Events *events);
int sim_draw(Sim *sim); // the next random number, 0 to 255
int sim_roll(Sim *sim, Roll roll);
void events_add(Events *events, Event event); // `events` may be NULL
void sim_post(Sim *sim, Event event);
void sim_emit(Sim *sim, EventType type, Point position, int subject, int amount);
void actor_emit(Sim *sim, EventType type, const Actor *actor, Point origin, int amount);
void sim_win(Sim *sim);

// The block ends with scratch space, which is no part of the world's state.
static inline size_t world_scratch_offset(const World *world)
{
    return world->lists.offset + (size_t)world->lists.capacity * sizeof(int32_t);
}

static inline size_t world_block_size(const World *world)
{
    return world_scratch_offset(world) + (size_t)world->connected.capacity * sizeof(int32_t);
}

static inline bool sim_mends(const Sim *sim, Mend mend)
{
    return rules_have(sim->world->rules, mend);
}

static inline const WeaponDef *weapon_in_hand(const Sim *sim)
{
    return weapon_def(sim->content, sim->player->inventory.weapon);
}

// For writing, so the tile must lie inside the map. world_cell reads anywhere.
static inline Cell *sim_cell(Sim *sim, Point tile)
{
    return &sim->cells[tile.y * sim->world->width + tile.x];
}

static inline TileMaterial *sim_material(Sim *sim, Point tile)
{
    return &sim->materials[tile.y * sim->world->width + tile.x];
}

static inline bool occupant_is_door(uint32_t occupant)
{
    return occupant >= OCCUPANT_DOOR && occupant < OCCUPANT_ACTOR;
}

static inline bool occupant_is_barrier(uint32_t occupant)
{
    return occupant != OCCUPANT_NONE && occupant < OCCUPANT_ACTOR;
}

// Tiles from `low` to `high`, both included.
typedef struct {
    Point low, high;
} TileBox;

static inline TileBox tiles_within(Point position, int32_t radius)
{
    return (TileBox){tile_of(point_subtract(position, (Point){radius, radius})),
                     tile_of(point_add(position, (Point){radius, radius}))};
}

static inline bool box_contains(TileBox box, Point tile)
{
    return (uint32_t)(tile.x - box.low.x) <= (uint32_t)(box.high.x - box.low.x) &&
           (uint32_t)(tile.y - box.low.y) <= (uint32_t)(box.high.y - box.low.y);
}

// areas.c: which areas sound travels between
void areas_link(Sim *sim, int32_t first, int32_t second, int change);
void areas_reconnect(Sim *sim);

static inline bool area_is_connected(const Sim *sim, int32_t area)
{
    return area >= 0 && sim->connected[area];
}

// doors.c
void door_open(Sim *sim, Door *door);
void door_use(Sim *sim, Door *door);
void doors_link_to_gap(Sim *sim, Point tile); // which was wall when those beside it opened
void doors_step(Sim *sim);
void door_hold_open(Sim *sim, Door *door);
void door_bar(Sim *sim, Door *door);
void doors_turn_enemies_back(Sim *sim); // from those that have been barred
void cell_vacate(Sim *sim, Point tile); // leaves only its wall, grate or shut door as the occupant

// pushwall.c
enum { PUSHWALL_MOST_TILES = 2 };
void pushwall_push(Sim *sim, Point tile, Direction direction, bool fresh);
void pushwall_step(Sim *sim);
bool pushwall_lets_player_stand(const Sim *sim, Point tile, Point position);

// player.c
void player_step(Sim *sim, Command command);
void player_hurt(Sim *sim, int damage, Point source);

// face.c
void face_step(Sim *sim);
void face_feel_blow(Sim *sim, int damage);
void face_count_idle_time(Sim *sim);

// movement.c
void player_move(Sim *sim, Command command);

// weapons.c
void weapon_choose(Sim *sim, unsigned wanted);
void weapon_start_attack(Sim *sim);
void weapon_advance_attack(Sim *sim, bool fire_down);

// targeting.c: what takes the blow, or LAYER_NONE. `player` is the world's, perhaps turned.
RayHit stab_target(const World *world, const Player *player);
RayHit classic_gun_target(const World *world, const Player *player);

// gunfire.c
enum { LAYERS_STOPPING_BULLETS = LAYERS_OPAQUE | LAYER_COVER | LAYERS_TARGET };
void gunfire_pellets(Sim *sim, const WeaponDef *def);
void gunfire_bullet(Sim *sim, const WeaponDef *def);

// interception.c
enum { RETURNED_DAMAGE_FACTOR = 4 };
void shot_set_off(Sim *sim, const RayHit *hit); // an explosive, or the enemy's in flight
RayHit parry_target(const World *world, const Player *player); // one that a stab would send back
bool stab_parries(Sim *sim);

// projectiles.c; NULL if the pool is full
Projectile *projectile_add(Sim *sim, Projectile projectile);
Projectile *projectile_create(Sim *sim, int kind, Point position, Point toward, bool hostile);
void projectiles_step(Sim *sim);
void projectiles_drop_spent(Sim *sim);

// fires.c
void fire_leave(Sim *sim, const Projectile *source, int kind);
void fire_burn(Sim *sim, const Projectile *fire);

// blast.c
bool blast_would_reach(const World *world, const Projectile *source, const RayHit *target);
void blast(Sim *sim, const Projectile *source);
void explosive_ignite(Sim *sim, Point tile);
void wall_break(Sim *sim, Point tile);
void wall_make_gap(Sim *sim, Point tile, int32_t spare_area); // the areas then need reconnecting

// bullet_time.c
void bullet_time_follow_button(Sim *sim, bool down);
bool bullet_time_lets_world_move(Sim *sim);
void bullet_time_reward_kill(Sim *sim);

// items.c
Item *item_place(Sim *sim, int kind, Point tile); // NULL if there is no room
void item_obstruct(Sim *sim, const Item *item);   // its tile, if it blocks or gives cover
void item_drop(Sim *sim, int kind, Point tile);
void item_lift(Sim *sim, Item *item); // frees its tile, but leaves it present
void item_offer(Sim *sim, Item *item);
void player_add_points(Sim *sim, int points);

// sight_fan.c: marks the tiles that can be seen from the eye, and returns a box around them
TileBox sight_mark_tiles(Sim *sim, Point eye, int32_t sine, int32_t cosine);

// sight.c
void sight_pass(Sim *sim);
const Actor *sight_target(const World *world);                 // the nearest in the sights, or NULL
int32_t sight_depth(const Player *player, const Actor *actor); // as Actor.depth

// line_of_sight.c
bool has_line_of_sight(const World *world, const Actor *actor);
bool is_shielded_by_door(const World *world, const Actor *actor);

// perception.c
void enemy_watch(Sim *sim, Actor *actor);
void enemy_alert(Sim *sim, Actor *actor);

// actors.c
Actor *actor_create(Sim *sim, int kind, Point tile); // NULL if there is no room
Actor *actor_in_cell(const Sim *sim, Point tile);    // NULL unless the cell holds one
Actor *actor_with_id(const Sim *sim, uint32_t id);   // NULL if it is gone
void actor_remove(Sim *sim, Actor *actor);
void actor_start(const Content *content, Actor *actor, Sequence sequence);
void actor_start_midway(Sim *sim, Actor *actor, Sequence sequence);
void actors_step(Sim *sim);
void actors_drop_removed(Sim *sim);

static inline int32_t actor_tile_distance(const Sim *sim, const Actor *actor)
{
    return point_distance(actor->goal, tile_of(sim->player->position));
}

static inline bool actor_is_within(const Sim *sim, const Actor *actor, int32_t units)
{
    return point_distance(actor->position, sim->player->position) <= units;
}

// steering.c: each chooses a direction and claims the next tile, or leaves NO_DIRECTION
typedef void Steer(Sim *sim, Actor *actor);
Steer steer_along_route, steer_pursue, steer_dodge, steer_flee, steer_on_rails;
bool steer_claim(Sim *sim, Actor *actor, Direction direction); // false leaves it as it was

// pathfinding.c: a step on the shortest way to beside a tile; false if none is found
enum { PATH_REACH = 20 };
bool steer_toward(Sim *sim, Actor *actor, Point tile);

// enemy_walk.c
void enemy_walk(Sim *sim, Actor *actor, Steer *setting_off, Steer *arriving);
void enemy_put(Sim *sim, Actor *actor, Point position); // at rest; it does not stamp its cell
void enemy_patrol(Sim *sim, Actor *actor);
void enemy_chase(Sim *sim, Actor *actor);

// hunting.c
void enemy_hunt(Sim *sim, Actor *actor);
void enemy_turn(Sim *sim, Actor *actor);
Actor *enemy_foe(const Sim *sim, const Actor *actor); // NULL if it is after the player

// attacks.c
bool enemy_begin_attack(Sim *sim, Actor *actor, bool sees_target); // false if none suits
void enemy_announce_attack(Sim *sim, const Actor *actor);
void enemy_hurt_target(Sim *sim, const Actor *actor, Actor *victim, BlowKind kind); // NULL: player
void enemy_fix_aim(Sim *sim, Actor *actor);
void enemy_strike(Sim *sim, Actor *actor);
void enemy_snipe(Sim *sim, Actor *actor);
void enemy_fire_projectile(Sim *sim, Actor *actor);
void enemy_explode(Sim *sim, Actor *actor);

// charge.c
void enemy_start_charge(Sim *sim, Actor *actor);
void enemy_charge(Sim *sim, Actor *actor);
void item_crush(Sim *sim, Item *item);

// allies.c: what an enemy does with others
bool runner_find_help(Point *out, const Sim *sim, const Actor *actor);
Actor *body_to_raise(const Sim *sim, const Actor *actor, int32_t within, bool in_sight);
Actor *host_to_possess(const Sim *sim, const Actor *actor, int32_t within);
void enemy_ring(Sim *sim, Actor *actor);
void enemy_raise(Sim *sim, Actor *actor);
void enemy_possess(Sim *sim, Actor *actor);
void enemy_ride_host(Sim *sim, Actor *actor);

// decoys.c
void enemy_hide(Sim *sim, Actor *actor);
void decoys_crumble(Sim *sim, const Actor *actor);

// enemy_fight.c
typedef struct {
    BlowKind kind;
    Point origin;
    uint32_t by; // an enemy's id; 0 for the player
} Blow;

static inline Blow blow_of_player(const Sim *sim, BlowKind kind)
{
    return (Blow){kind, sim->player->position, 0};
}

void enemy_daze(Sim *sim, Actor *actor); // if it can be
void enemy_drop_shield(Sim *sim, Actor *actor);
void enemy_perish(Sim *sim, Actor *actor);
void enemy_shoot(Sim *sim, Actor *actor);
void enemy_bite(Sim *sim, Actor *actor);
void enemy_take_hit(Sim *sim, Actor *actor, int damage, Blow blow);
void enemy_pant(Sim *sim, Actor *actor);
void enemy_cry(Sim *sim, Actor *actor);
void enemy_finish_dying(Sim *sim, Actor *actor);

// comebacks.c
void enemy_attack_again(Sim *sim, Actor *actor);
// The dead can be left in the cell that they were walking to as well as their own.
void enemy_vacate_cells_around(Sim *sim, const Actor *actor);
void enemy_return(Sim *sim, Actor *actor);

// missiles.c
void missile_launch(Sim *sim, Actor *enemy);
void missile_fly(Sim *sim, Actor *missile);
void missile_lurch(Sim *sim, Actor *missile);
void missile_trail(Sim *sim, Actor *missile);
