#include "sim/arena.h"

#include "formats/levels.h"
#include "formats/random_script.h"
#include "support/kinds.h"
#include "support/support.h"

World *world_of_level(const Level *level, Setup setup)
{
    Error error;
    World *world = world_create(level, setup, inventory_of_new_game(content_base()), &error);
    require_ok(world, error);
    return world;
}

World *world_of(const char *map, Rules rules)
{
    Level level = level_from_text(map);
    World *world = world_of_level(&level, (Setup){.rules = rules, .difficulty = 3, .step_tics = 1});
    level_free(&level);
    return world;
}

int play_counting(World *world, Command command, int steps, EventType type)
{
    int count = 0;
    for (Events events; steps > 0; steps--) {
        world_step(world, command, &events);
        for (int i = 0; i < events.count; i++)
            count += events.list[i].type == type;
    }
    return count;
}

void play(World *world, Command command, int steps)
{
    play_counting(world, command, steps, EVENT_TYPE_COUNT);
}

void stand_at(World *world, double x, double y, int degrees)
{
    Error error;
    Point position = {(int32_t)(x * TILE_UNITS), (int32_t)(y * TILE_UNITS)};
    require_ok(world_place_player(world, position, degrees * DEGREE, &error), error);
}

Actor *actor_of(World *world, int index)
{
    require(index < world->actors.count);
    return (Actor *)((uint8_t *)world + world->actors.offset) + index;
}

Door *door_of(World *world, int index)
{
    require(index < world->doors.count);
    return (Door *)((uint8_t *)world + world->doors.offset) + index;
}

static void random_tile(Tile *tile, Random *random, int wall_percent)
{
    static const uint8_t rare_kinds[] = {TILE_DOOR, TILE_DOOR,  TILE_DOOR,
                                         TILE_DOOR, TILE_GRATE, TILE_EXIT};
    int roll = random_between(random, 0, 99);
    if (roll < COUNT_OF(rare_kinds))
        tile->kind = rare_kinds[roll];
    else if (roll < COUNT_OF(rare_kinds) + wall_percent)
        tile->kind = TILE_WALL;
    tile->axis = (uint8_t)random_between(random, AXIS_EAST_WEST, AXIS_NORTH_SOUTH);
    tile->lock = random_one_in(random, 5)
                     ? (uint8_t)random_between(random, LOCK("gold"), LOCK("sealed"))
                     : LOCK_NONE;
    if (tile->kind == TILE_FLOOR || tile->kind == TILE_GRATE)
        tile->area = random_one_in(random, 3) ? random_between(random, AREA_BORROWED, 3) : 1;
    if (random_one_in(random, tile->kind == TILE_WALL ? 3 : 80))
        tile->marker = MARKER_PUSHWALL;
    else if (random_one_in(random, 12))
        tile->marker = (uint8_t)random_between(random, MARKER_TURN, MARKER_COUNT - 1);
}

static Thing random_thing(Random *random, Point tile)
{
    Thing thing = {.tile = tile, .type = random_one_in(random, 3) ? THING_ENEMY : THING_ITEM};
    int last_enemy = random_one_in(random, 2) ? ENEMY("dog") : ENEMY("dead-guard");
    thing.kind =
        (uint8_t)random_between(random, 0, thing.type == THING_ENEMY ? last_enemy : ITEM("crate"));
    thing.direction = (uint8_t)random_between(random, EAST, NO_DIRECTION);
    thing.difficulties =
        (uint8_t)(random_one_in(random, 4) ? random_between(random, 1, EVERY_DIFFICULTY)
                                           : EVERY_DIFFICULTY);
    thing.patrols = random_one_in(random, 2);
    thing.deaf = random_one_in(random, 4);
    return thing;
}

Level random_level(Random *random, int longest_side)
{
    Level level;
    Error error;
    int width = random_between(random, 1, longest_side);
    int height = random_between(random, 1, longest_side);
    int wall_percent = random_between(random, 0, 30);
    require_ok(level_create(&level, width, height, &error), error);
    for (int i = 0; i < width * height; i++) {
        random_tile(&level.tiles[i], random, wall_percent);
        if (random_one_in(random, level.tiles[i].kind == TILE_FLOOR ? 6 : 60))
            require_ok(
                level_add_thing(&level, random_thing(random, level_point(&level, i)), &error),
                error);
    }
    level.has_start = true;
    level.start = level_point(&level, random_between(random, 0, width * height - 1));
    level.start_direction = (Direction)(2 * random_between(random, 0, 3));
    level.progression.rare_cries = random_one_in(random, 4);
    level_tile(&level, level.start)->kind = TILE_FLOOR;
    return level;
}

Level random_ballistic_level(Random *random, int longest_side)
{
    const int items[] = {ITEM("powder-keg"), ITEM("powder-keg"), ITEM("crate"), ITEM("drum")};
    Level level = random_level(random, longest_side);
    level.atmosphere.wind.x = random_between(random, -4000, 4000);
    level.atmosphere.wind.y = random_between(random, -4000, 4000);
    for (Tile *tile = level.tiles; tile < level.tiles + level.width * level.height; tile++) {
        tile->material = (uint8_t)random_between(random, 0, MATERIAL_COUNT - 1);
        tile->ceiling = random_one_in(random, 2) ? TEXTURE_SKY : tile->ceiling;
        if (tile->kind == TILE_WALL && tile->marker != MARKER_PUSHWALL && random_one_in(random, 2))
            tile->kind = TILE_CRACKED;
    }
    for (Thing *thing = level.things; thing && thing < level.things + level.thing_count; thing++) {
        if (random_one_in(random, 2))
            continue;
        if (thing->type == THING_ENEMY)
            thing->kind = random_one_in(random, 4) ? ENEMY("dummy") : ENEMY("dart-thrower");
        else if (random_one_in(random, 2))
            thing->kind = items[random_between(random, 0, COUNT_OF(items) - 1)];
        else
            thing->kind = (uint8_t)random_between(random, ITEM("shotgun"), ITEM("hourglass"));
    }
    return level;
}

Level random_scripted_level(Random *random, int longest_side)
{
    Buffer map = random_scripted_map(random, longest_side);
    require(!map.failed);
    Level level = level_from_text((char *)map.data);
    buffer_free(&map);
    return level;
}

void raise_at_random(Level *level, Random *random)
{
    static const int heights[] = {HEIGHT_LEAST, 45,  EYE_LEVEL, 75,         STOREY,
                                  110,          200, 300,       HEIGHT_MOST};
    for (Tile *tile = level->tiles; tile < level->tiles + level->width * level->height; tile++)
        tile->raised =
            (int16_t)(heights[random_between(random, 0, COUNT_OF(heights) - 1)] - STOREY);
}

Level random_hall(Random *random, int longest_side)
{
    Level level;
    Error error;
    int width = random_between(random, longest_side / 4, longest_side);
    int height = random_between(random, longest_side / 4, longest_side);
    require_ok(level_create(&level, width, height, &error), error);
    for (int left = (1 << random_between(random, 0, 11)) - 1; left > 0; left--)
        random_tile(&level.tiles[random_between(random, 0, width * height - 1)], random, 40);
    level.has_start = true;
    level.start = level_point(&level, random_between(random, 0, width * height - 1));
    level_tile(&level, level.start)->kind = TILE_FLOOR;
    return level;
}

void arm_fully(World *world)
{
    Inventory *inventory = &world->player.inventory;
    world->ballistic = inventory->slows_time = true;
    inventory->slow_tics = MOST_SLOW_TICS;
    inventory->best_weapon = WEAPON("chaingun");
    inventory->arsenal = UINT64_MAX;
    inventory_fit(world->content, inventory);
    for (int kind = 0; kind < content_count(world->content, DEF_AMMUNITION); kind++)
        inventory_add_rounds(world->content, inventory, (Rounds){MOST_ROUNDS, kind});
}

Command wander_armed(Wander *wander, const World *world)
{
    Command command = wander_command(wander, world);
    command.weapons = 0;
    if (random_one_in(&wander->random, 20))
        command.weapons =
            (uint8_t)(1U << random_between(&wander->random, 0,
                                           content_count(content_base(), DEF_WEAPON) - 1));
    if (random_one_in(&wander->random, 8))
        command.buttons ^= BUTTON_FIRE;
    if (random_one_in(&wander->random, 150))
        command.buttons |= BUTTON_SLOW;
    return command;
}

Projectile *add_projectile(World *world, int kind, Point position, Point velocity)
{
    require(world->projectiles.count < world->projectiles.capacity);
    Projectile *projectile =
        (Projectile *)((uint8_t *)world + world->projectiles.offset) + world->projectiles.count++;
    *projectile = (Projectile){position, velocity, .height = HALF_TILE, .kind = (uint8_t)kind};
    return projectile;
}

World *armed_world(const char *map, int weapon)
{
    World *world = world_of(map, RULES_MODERN);
    arm_fully(world);
    play(world, (Command){.weapons = (uint8_t)(1U << weapon)}, 1);
    return world;
}

int fire_counting(World *world, EventType type)
{
    int count = play_counting(world, FIRE, 1, type);
    while (world->player.stage != STAGE_AT_REST && world->outcome == OUTCOME_NONE)
        count += play_counting(world, IDLE, 1, type);
    return count;
}

void fire(World *world)
{
    fire_counting(world, EVENT_TYPE_COUNT);
}

int hit_points_lost(World *world, int index)
{
    const Actor *actor = actor_of(world, index);
    return actor_def(world->content, actor->kind)->health[world->difficulty] - actor->hit_points;
}
