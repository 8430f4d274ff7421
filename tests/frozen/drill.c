#include "frozen/drill.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "sim/world_fields.h"

enum { FIRST_EDITION = 1, FIRST_WEAPON_COUNT = 8, STEPS_BETWEEN_HASHES = 5 };

typedef struct {
    uint64_t luck;
    int steps_left; // of the habit
    Command habit;
    int32_t aim_error;
    bool taps; // its buttons, or else holds them
} Hands;

Drill drill_parse(const char *line)
{
    Drill drill = {0};
    int used = 0;
    require(sscanf(line, "%15s %11s%n", drill.room, drill.hands, &used) == 2);
    const char *rest = line + used;
    long long n[11];
    for (int i = 0; i < COUNT_OF(n); i++) {
        char *end;
        n[i] = strtoll(rest, &end, 0);
        require(end > rest);
        rest = end;
    }
    drill.setup = (Setup){.rules = (Rules)n[0],
                          .difficulty = (int)n[1],
                          .step_tics = (int)n[2],
                          .seed = (int)n[3],
                          .god_mode = n[4]};
    drill.position = (Point){(int32_t)n[5], (int32_t)n[6]};
    drill.angle = (int32_t)n[7];
    drill.pace = (int)n[8];
    drill.steps = (int)n[9];
    drill.digest = (uint32_t)n[10];
    drill.additions = rest + strspn(rest, " ");
    return drill;
}

Buffer drill_map(const Drill *drill)
{
    char name[64];
    snprintf(name, sizeof name, "maps/rooms/%s.map", drill->room);
    Buffer map = frozen_contents(name);
    for (const char *at = drill->additions; *at; at++)
        buffer_u8(&map, *at == '|' ? '\n' : (uint8_t)*at);
    return map;
}

Game *drill_start(const Drill *drill, const LevelSet *set)
{
    Error error;
    Game *game = game_start(set, 1, drill->setup, &error);
    require_ok(game, error);
    require_ok(world_place_player(game->world, drill->position, drill->angle, &error), error);
    return game;
}

static int pick(Hands *hands, int low, int high)
{
    return low + (int)(hash_mix(++hands->luck) % (uint64_t)(high - low + 1));
}

static bool does(const Drill *drill, char letter)
{
    return strchr(drill->hands, letter);
}

static void change_habit(Hands *hands, const Drill *drill)
{
    Command *habit = &hands->habit;
    *habit = (Command){.forward = (int8_t)(does(drill, 'w') ? drill->pace : 0)};
    hands->steps_left = pick(hands, 10, 130);
    hands->aim_error = pick(hands, 0, 2) ? pick(hands, -1200, 1200) : 0;
    hands->taps = pick(hands, 0, 1) || does(drill, 'k');
    if (does(drill, 'r')) {
        habit->forward = (int8_t)pick(hands, -70, 110);
        habit->sideways = (int8_t)(pick(hands, 0, 1) ? pick(hands, -110, 110) : 0);
        habit->turn = pick(hands, 0, 1) ? pick(hands, -700, 700) : 0;
    }
    if (does(drill, 'f') && pick(hands, 0, 5))
        habit->buttons |= BUTTON_FIRE;
    if (does(drill, 'u') && pick(hands, 0, 2))
        habit->buttons |= BUTTON_USE;
    if (does(drill, 'c'))
        habit->weapons = (uint8_t)(1 << pick(hands, 0, FIRST_WEAPON_COUNT - 1));
    if (does(drill, 'k'))
        habit->weapons = 1;
}

static const Actor *nearest_enemy(const World *world)
{
    Point here = world->player.position;
    const Actor *nearest = NULL;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor->shootable && (!nearest || point_distance(actor->position, here) <
                                                 point_distance(nearest->position, here)))
            nearest = actor;
    }
    return nearest;
}

static Command next_command(Hands *hands, const Drill *drill, const World *world)
{
    bool fresh = --hands->steps_left <= 0;
    if (fresh)
        change_habit(hands, drill);
    Command command = hands->habit;
    if (hands->taps && hands->steps_left % 2)
        command.buttons = 0;
    if (fresh && does(drill, 's') && pick(hands, 0, 1))
        command.buttons |= BUTTON_SLOW;
    const Actor *enemy = does(drill, 'a') ? nearest_enemy(world) : NULL;
    if (enemy)
        command.turn = fixed_bearing(world->player.position, enemy->position) + hands->aim_error -
                       world->player.angle;
    return command;
}

static void add(uint64_t *digest, int64_t value)
{
    *digest = hash_mix(*digest + (uint64_t)value + 1);
}

// These say exactly where and how hard things struck, which the world soon forgets.
static void add_events(uint64_t *digest, const Events *events)
{
    static const EventType telling[] = {
        EVENT_PLAYER_HURT,        EVENT_ENEMY_HIT,           EVENT_ENEMY_CRIES, EVENT_BULLET_FLIES,
        EVENT_PROJECTILE_BOUNCES, EVENT_PROJECTILE_SHATTERS, EVENT_BLAST,       EVENT_MISSILE_LANDS,
    };
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        for (int i = 0; i < COUNT_OF(telling); i++) {
            if (event->type != telling[i])
                continue;
            add(digest, i);
            add(digest, event->position.x);
            add(digest, event->position.y);
            add(digest, event->amount);
        }
    }
}

uint32_t drill_play(const Drill *drill, Game *game, DrillWatcher *watch)
{
    Hands hands = {.luck = (uint64_t)drill->setup.seed << 32};
    uint64_t digest = 0;
    for (int step = 0; step < drill->steps && frozen_game_goes_on(game); step++) {
        Events events;
        Command command = next_command(&hands, drill, game->world);
        game_step(game, command, &events);
        add_events(&digest, &events);
        if (step % STEPS_BETWEEN_HASHES == 0 || game->state != GAME_PLAYING)
            add(&digest, world_hash(game->world, FIRST_EDITION));
        if (watch)
            watch(game, command, &events);
    }
    add(&digest, game->state);
    add(&digest, game_summary(game).seconds);
    return (uint32_t)digest;
}
