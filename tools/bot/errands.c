// Turns the guide's next move into a task.
#include "bot/internal.h"
#include "sim/script.h"

static void offer(Choice *choice, TaskKind kind, Point tile, Point subject)
{
    task_offer(choice, (Task){.kind = kind,
                              .tile = tile,
                              .subject = subject,
                              .urgent = guide_is_racing(choice->bot->guide)});
}

// Wherever it has got to.
static void offer_enemy(Choice *choice, const Move *move)
{
    const Bot *bot = choice->bot;
    const Actor *enemy = actor_of_thing(bot->world, move->thing);
    Point at = enemy ? tile_of(enemy->position) : NO_TILE;
    if (enemy && actor_def(bot->world->content, enemy->kind)->speed > 0)
        offer(choice, TASK_WALK, at, at);
    if (enemy && choice->cost == UNREACHABLE &&
        point_equals(at, guide_point(bot->guide, move->target)))
        offer(choice, TASK_WATCH, guide_point(bot->guide, move->stand), at);
    if (enemy && choice->cost == UNREACHABLE)
        offer_view_of(choice, enemy->position);
}

static bool has_pickup(const World *world, Point tile)
{
    for (const Item *item = world_items(world); item < world_items(world) + world->items.count;
         item++)
        if (item->present && item->thing && point_equals((Point){item->x, item->y}, tile))
            return true;
    return false;
}

static void offer_deed(Choice *choice, const Move *move, Point stand, Point target)
{
    const Bot *bot = choice->bot;
    if (move->event == WHEN_KILLED || move->event == WHEN_HURT)
        offer_enemy(choice, move);
    else if (move->event == WHEN_USED)
        offer(choice, TASK_USE, stand, target);
    else if (move->event == WHEN_TAKEN && !has_pickup(bot->world, target))
        find_keys(choice); // one that was dropped lies where its bearer fell
    else if (guide_shuns(bot->guide, target) || move->event == WHEN_TAKEN || move->trigger)
        offer(choice, move->event == WHEN_TAKEN ? TASK_TAKE : TASK_ENTER, stand, target);
    else
        offer(choice, TASK_WALK, target, target);
}

void find_errand(Choice *choice)
{
    const Bot *bot = choice->bot;
    const Move *move = bot->guide ? guide_next(bot->guide) : NULL;
    if (!move)
        return;
    Point stand = guide_point(bot->guide, move->stand);
    Point target = guide_point(bot->guide, move->target);
    if (bot->world->pushwall.progress)
        find_secrets(choice);
    else if (move->kind == MOVE_DEED)
        offer_deed(choice, move, stand, target);
    else if (move_is_scripted(move))
        offer(choice, TASK_WALK, target, target);
    else if (move->kind == MOVE_PUSH)
        offer(choice, TASK_USE, stand, target);
    else if (move->kind == MOVE_FIGHT)
        offer(choice, TASK_WATCH, stand, target);
    else
        find_target(choice, target);
    // What it needs may be about to open.
    if (choice->cost == UNREACHABLE && bot->world->script.waiting)
        offer(choice, TASK_WALK, tile_of(bot_position(bot)), NO_TILE);
}

void find_race(Choice *choice)
{
    if (choice->bot->guide && guide_is_racing(choice->bot->guide))
        find_errand(choice);
}

bool errand_is_to_kill(const Bot *bot, const Actor *actor)
{
    const Move *move = bot->guide ? guide_next(bot->guide) : NULL;
    bool is_fight = move && (move->kind == MOVE_FIGHT || move->event == WHEN_KILLED ||
                             move->event == WHEN_HURT);
    return is_fight && point_equals(actor->goal, guide_point(bot->guide, move->target));
}

void errands_observe(Bot *bot)
{
    struct Memory *memory = &bot->memory;
    const World *world = bot->world;
    Point tile = tile_of(bot_position(bot));
    List waiting = script_list(world, memory->last_tile.y * world->width + memory->last_tile.x);
    bool has_left_plate = !point_equals(tile, memory->last_tile) && waiting.first != waiting.end;
    if (guide_observe(bot->guide, world, memory->used) || has_left_plate ||
        memory->firings != world->script.firings) {
        task_plan(bot);
        memory->progress_step = world->step;
    }
    memory->firings = world->script.firings;
    memory->last_tile = tile;
    memory->used = NO_TILE;
}
