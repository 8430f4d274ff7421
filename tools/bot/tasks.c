// What to do when there is no fight. The kinds of task are tried in the order of a list, and each
// offers the nearest of its kind.
#include "bot/internal.h"

enum {
    PLAN_TICS = 35,
    DRIFTER_PLAN_TICS = 10,
    RETRY_TICS = 20 * TICS_PER_SECOND,
};

typedef void Search(Choice *choice);

static Point object_of(Task task)
{
    return task.kind == TASK_SHOOT ? task.subject : task.tile;
}

static bool is_abandoned(const Bot *bot, Point tile)
{
    for (int i = 0; i < ABANDONED_MOST; i++) {
        const Abandoned *abandoned = &bot->memory.abandoned[i];
        if (bot->world->step < abandoned->until_step && point_equals(abandoned->tile, tile))
            return true;
    }
    return false;
}

void task_offer(Choice *choice, Task task)
{
    int32_t cost = router_cost(&choice->bot->router, task.tile);
    if (cost < choice->cost && !is_abandoned(choice->bot, object_of(task))) {
        choice->cost = cost;
        choice->task = task;
    }
}

static void offer_walk(Choice *choice, Point tile)
{
    task_offer(choice, (Task){.kind = TASK_WALK, .tile = tile});
}

static void find_prizes(Choice *choice, bool treasure_too)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->items.count; i++) {
        const Item *item = &world_items(world)[i];
        const ItemDef *def = item_def(world->content, item->kind);
        if (item->present && (!inventory_has_key(&world->player.inventory, def->unlocks) ||
                              (treasure_too && item_is_tallied(def))))
            offer_walk(choice, (Point){item->x, item->y});
    }
}

void find_keys(Choice *choice)
{
    find_prizes(choice, false);
}

void offer_view_of(Choice *choice, Point position)
{
    enum { AROUND = 6 };
    Point centre = tile_of(position);
    for (int y = centre.y - AROUND; y <= centre.y + AROUND; y++)
        for (int x = centre.x - AROUND; x <= centre.x + AROUND; x++) {
            Point tile = {x, y};
            if (router_cost(&choice->bot->router, tile) < choice->cost &&
                sight_is_clear(choice->bot->world, centre_of(tile), position))
                task_offer(choice, (Task){.kind = TASK_WATCH, .tile = tile, .subject = centre});
        }
}

// Left until last by a thorough bot, as its death may end the level.
static bool is_final(const World *world, const Actor *actor)
{
    return actor_is_worth_killing(world, actor) &&
           (actor_is_boss(world, actor) || enemy_wins_by_dying(world->content, actor->kind));
}

static void find_targets(Choice *choice, bool bosses_only)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if ((bosses_only ? is_final(world, actor) : actor_is_worth_killing(world, actor)) &&
            !guide_spares(choice->bot->guide, actor->thing))
            offer_walk(choice, tile_of(actor->position));
    }
}

static void find_bosses(Choice *choice)
{
    find_targets(choice, true);
}

static void find_enemies(Choice *choice)
{
    find_targets(choice, false);
}

static void find_caged_enemies(Choice *choice)
{
    const World *world = choice->bot->world;
    for (int i = 0; i < world->actors.count && weapons_have_a_gun(choice->bot); i++)
        if (actor_is_worth_killing(world, &world_actors(world)[i]) &&
            !guide_spares(choice->bot->guide, world_actors(world)[i].thing))
            offer_view_of(choice, world_actors(world)[i].position);
}

typedef bool WallTest(const World *world, Point stand, Direction facing);

static void find_walls(Choice *choice, WallTest *is_wanted)
{
    const World *world = choice->bot->world;
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++) {
            Point tile = {x, y};
            if (router_cost(&choice->bot->router, tile) >= choice->cost)
                continue;
            for (Direction side = EAST; side < NO_DIRECTION; side += 2)
                if (is_wanted(world, tile, side) &&
                    !guide_shuns(choice->bot->guide, tile_toward(tile, side)))
                    task_offer(
                        choice,
                        (Task){.kind = TASK_USE, .tile = tile, .subject = tile_toward(tile, side)});
        }
}

static bool is_pushable(const World *world, Point stand, Direction facing)
{
    Point wall = tile_toward(stand, facing);
    const Cell *cell = world_cell(world, wall);
    return cell->marker == MARKER_PUSHWALL && cell->structure != STRUCTURE_OPEN &&
           !tile_is_obstacle(world, tile_toward(wall, facing));
}

static bool is_way_out(const World *world, Point stand, Direction facing)
{
    Structure structure = world_cell(world, tile_toward(stand, facing))->structure;
    bool works =
        facing == EAST || facing == WEST || rules_have(world->rules, MEND_ANY_SIDE_SWITCHES);
    return (works && (structure == STRUCTURE_SWITCH || structure == STRUCTURE_SECRET_SWITCH)) ||
           world_cell(world, stand)->marker == MARKER_VICTORY;
}

static bool is_secret_way_out(const World *world, Point stand, Direction facing)
{
    return is_way_out(world, stand, facing) &&
           (world_cell(world, tile_toward(stand, facing))->structure == STRUCTURE_SECRET_SWITCH ||
            world_cell(world, stand)->area == AREA_SECRET_LIFT);
}

static void find_exit(Choice *choice)
{
    const World *world = choice->bot->world;
    find_walls(choice, is_way_out);
    for (const Item *item = world_items(world); item < world_items(world) + world->items.count;
         item++)
        if (item->present && item_def(world->content, item->kind)->jumps)
            offer_walk(choice, (Point){item->x, item->y});
}

static void find_secret_exit(Choice *choice)
{
    find_walls(choice, is_secret_way_out);
}

void find_secrets(Choice *choice)
{
    const Pushwall *wall = &choice->bot->world->pushwall;
    if (!wall->progress) {
        find_walls(choice, is_pushable);
        return;
    }
    Point behind = tile_toward(wall->rear, direction_opposite(wall->direction));
    task_offer(choice, (Task){.kind = TASK_WATCH, .tile = behind, .subject = wall->rear});
}

static void find_everything(Choice *choice)
{
    const World *world = choice->bot->world;
    find_prizes(choice, true);
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor_is_worth_killing(world, actor) && !is_final(world, actor) &&
            !guide_spares(choice->bot->guide, actor->thing))
            offer_walk(choice, tile_of(actor->position));
    }
    if (choice->bot->guide) // which knows what to push and to blow up, and in what order
        return;
    find_secrets(choice);
    find_cracked_walls(choice);
    find_breakables(choice);
}

// Before a step that may not be taken back, it sees to all that it would leave behind.
static void find_loose_ends(Choice *choice)
{
    const Move *move = choice->bot->guide ? guide_next(choice->bot->guide) : NULL;
    const World *world = choice->bot->world;
    if (!move || move->weight != WEIGHT_RISKY)
        return;
    for (const Actor *actor = world_actors(world);
         actor < world_actors(world) + world->actors.count; actor++)
        if (actor_is_boss(world, actor) && !enemy_wins_by_dying(world->content, actor->kind) &&
            !guide_spares(choice->bot->guide, actor->thing))
            offer_walk(choice, tile_of(actor->position));
    find_caged_enemies(choice);
}

// The exit may be about to open, or a trigger about to bring more to find.
static void find_patience(Choice *choice)
{
    if (choice->bot->guide && guide_is_awaiting(choice->bot->guide))
        offer_walk(choice, tile_of(bot_position(choice->bot)));
}

static void find_somewhere(Choice *choice)
{
    Bot *bot = choice->bot;
    for (int tries = 0; tries < 64 && choice->cost == UNREACHABLE; tries++) {
        Point tile = tile_of(bot_position(bot));
        tile.x += random_between(&bot->random, -8, 8);
        tile.y += random_between(&bot->random, -8, 8);
        offer_walk(choice, tile);
    }
}

// What keeps it alive or armed comes before the answer to a role.
static void find_urgent(Choice *choice)
{
    Choice supplies = *choice;
    find_answers(choice);
    if (choice->cost == UNREACHABLE)
        return;
    find_supplies(&supplies);
    if (supplies.task.urgent)
        *choice = supplies;
}

static Search *const to_the_exit[] = {
    find_race,      find_urgent, find_supplies,      find_errand, find_exit,    find_patience,
    find_keys,      find_bosses, find_cracked_walls, find_kegs,   find_secrets, find_enemies,
    find_somewhere, NULL};
static Search *const to_everything[] = {find_race,        find_urgent,   find_supplies,
                                        find_everything,  find_patience, find_loose_ends,
                                        find_errand,      find_bosses,   find_caged_enemies,
                                        find_secret_exit, find_exit,     find_kegs,
                                        find_somewhere,   NULL};

static bool knows_of_drifter(const Bot *bot)
{
    for (int i = 0; i < bot->memory.contact_count; i++)
        if (actor_is_drifter(bot->world, bot->memory.contacts[i].actor))
            return true;
    return false;
}

void task_plan(Bot *bot)
{
    if (bot->guide)
        guide_update(bot->guide, bot->world);
    router_survey(&bot->router, bot->world);
    Choice choice = {bot, {.tile = tile_of(bot_position(bot))}, UNREACHABLE};
    Search *const *search = bot->manner == MANNER_THOROUGH ? to_everything : to_the_exit;
    for (; *search && choice.cost == UNREACHABLE; search++)
        (*search)(&choice);
    bot->memory.task = choice.task;
    bot->memory.off_trail = false;
    bot->memory.plan_step =
        bot->world->step + (knows_of_drifter(bot) ? DRIFTER_PLAN_TICS : PLAN_TICS);
    router_lay_trail(&bot->router, choice.task.tile);
}

void task_abandon(Bot *bot)
{
    struct Memory *memory = &bot->memory;
    memory->abandoned[memory->abandoned_count++ % ABANDONED_MOST] =
        (Abandoned){object_of(memory->task), bot->world->step + RETRY_TICS};
    memory->plan_step = 0;
}
