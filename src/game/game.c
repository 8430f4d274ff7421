#include "game/game.h"

#include <stdlib.h>

// The score and the lives are the game's, and outlast a pistol start.
static Inventory inventory_on_entering(const Level *level, const Inventory *carried)
{
    if (carried && !level->progression.pistol_start)
        return *carried;
    Inventory fresh = inventory_of_new_game(level->content);
    if (carried) {
        fresh.score = carried->score;
        fresh.next_life_score = carried->next_life_score;
        fresh.lives = carried->lives;
    }
    return fresh;
}

static bool modify(Level *out, const Game *game, const Level *level, Error *error)
{
    return level_modify(out, level, &game->levels->modifiers, game->setup.difficulty,
                        game->setup.seed, error);
}

World *game_create_world(const Game *game, const Level *level, Inventory inventory, Error *error)
{
    Level played;
    World *world = modify(&played, game, level, error)
                       ? world_create(&played, game->setup, inventory, error)
                       : NULL;
    modified_level_free(&played);
    return world;
}

// With NULL, the player has what a new game starts with.
static bool enter_level(Game *game, int number, const Inventory *carried, Error *error)
{
    Level level;
    if (!level_store_load(&level, game->levels, number, error))
        return false;
    Level played;
    bool modified = modify(&played, game, &level, error);
    Inventory inventory = inventory_on_entering(modified ? &played : &level, carried);
    World *world = modified ? world_create(&played, game->setup, inventory, error) : NULL;
    modified_level_free(&played);
    if (!world) {
        level_free(&level);
        return error_prefix(error, "%s: level %d: ",
                            game->levels->set ? level_set_file(game->levels->set, number).text
                                              : game->levels->origin.name.text,
                            number);
    }
    level_free(&game->level);
    world_free(game->world);
    game->level_number = number;
    game->level = level;
    game->world = world;
    game->entry = inventory;
    game->state = GAME_PLAYING;
    return true;
}

Game *game_start(const LevelSet *set, int level_number, Setup setup, Error *error)
{
    return game_start_modified(set, level_number, setup, &(Modifiers){0}, error);
}

Game *game_start_modified(const LevelSet *set, int level_number, Setup setup,
                          const Modifiers *modifiers, Error *error)
{
    LevelStore *levels = level_store_of_set(set);
    if (!levels) {
        error_no_memory(error);
        return NULL;
    }
    levels->modifiers = *modifiers;
    Game *game = game_open(levels, level_number, setup, error);
    if (!game)
        level_store_free(levels);
    return game;
}

Game *game_open(LevelStore *levels, int level_number, Setup setup, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_no_memory(error);
        return NULL;
    }
    game->set = levels->set;
    game->levels = levels;
    game->aids = setup.god_mode ? AID_GOD : 0;
    game->setup = setup;
    if (enter_level(game, level_number, NULL, error))
        return game;
    free(game);
    return NULL;
}

void game_free(Game *game)
{
    if (!game)
        return;
    level_free(&game->level);
    world_free(game->world);
    level_store_free(game->levels);
    free(game);
}

int game_level_after(const LevelStore *levels, Rules rules, int number,
                     const Progression *progression, Outcome outcome)
{
    int next = progression->next;
    if (outcome == OUTCOME_JUMP && progression->jump_next != LEVEL_NEXT_IN_ORDER)
        next = progression->jump_next;
    else if (outcome != OUTCOME_JUMP && progression->exit_wins)
        outcome = OUTCOME_VICTORY;
    // A classic level states nothing: its links are only those of its slot.
    bool victory_leads_on =
        next > 0 && !levels->origin.classic && rules_have(rules, MEND_NEXT_AFTER_VICTORY);
    bool secret_leads_on = progression->secret_next == LEVEL_NEXT_NONE ||
                           levels->slots[progression->secret_next].exists;
    if (outcome == OUTCOME_SECRET_EXIT && secret_leads_on)
        next = progression->secret_next;
    if ((outcome == OUTCOME_VICTORY && !victory_leads_on) || next == LEVEL_NEXT_NONE)
        return 0;
    return level_store_after(levels, next == LEVEL_NEXT_IN_ORDER ? number : next - 1);
}

Progression progression_with(Progression progression, int next_level)
{
    progression.next = next_level ? next_level : progression.next;
    return progression;
}

int game_next_level(const Game *game)
{
    Progression links = progression_with(game->level.progression, game->world->script.next_level);
    return game_level_after(game->levels, game->setup.rules, game->level_number, &links,
                            game->world->outcome);
}

void game_step(Game *game, Command command, Events *events)
{
    if (game->state != GAME_PLAYING) {
        if (events)
            events->count = 0;
        return;
    }
    World *world = game->world;
    world_step(world, command, events);
    game->run_tics += world->step_tics;
    if (world->outcome == OUTCOME_DIED) {
        game->deaths++;
        game->state = world->player.inventory.lives > 0 ? GAME_DIED : GAME_OVER;
    } else if (world->outcome != OUTCOME_NONE) {
        LevelResult result = tally_level(world, &game->level.progression);
        game->results[game->level_number] = result;
        inventory_add_points(&world->player.inventory, result.bonus);
        game->state = game_next_level(game) ? GAME_LEVEL_DONE : GAME_WON;
    }
}

static void heal(Inventory *inventory, const Content *content)
{
    inventory->health = max_int(inventory->health, player_def(content)->health);
}

static bool replace_world(Game *game, Inventory inventory, Error *error)
{
    World *world = game_create_world(game, &game->level, inventory, error);
    if (!world)
        return false;
    world_free(game->world);
    game->world = world;
    game->state = GAME_PLAYING;
    return true;
}

static bool restart_level(Game *game, Error *error)
{
    const Inventory *at_death = &game->world->player.inventory;
    bool keeps = rules_have(game->setup.rules, MEND_KEEP_INVENTORY);
    Inventory inventory = keeps ? game->entry : inventory_of_new_game(game->world->content);
    // It is 0 if a jump saved the player from the last death.
    if (inventory.health == 0 || rules_have(game->setup.rules, MEND_HEALED_RETRY))
        heal(&inventory, game->world->content);
    inventory.score = game->entry.score;
    inventory.next_life_score = at_death->next_life_score;
    inventory.lives = at_death->lives - 1;
    return replace_world(game, inventory, error);
}

bool game_replay_level(Game *game, int difficulty, Error *error)
{
    const Inventory *now = &game->world->player.inventory;
    int before = game->setup.difficulty;
    Inventory inventory = game->entry;
    heal(&inventory, game->world->content);
    // The fewer lives count, or a level with an extra one could be played for any number.
    if (now->lives < inventory.lives) {
        inventory.lives = now->lives;
        inventory.next_life_score = now->next_life_score;
    }
    game->setup.difficulty = difficulty;
    if (!replace_world(game, inventory, error)) {
        game->setup.difficulty = before;
        return false;
    }
    game->entry = inventory;
    game->raised_by = max_int(game->raised_by + difficulty - before, 0);
    game->aids |= difficulty == before ? AID_RESTART : AID_DIFFICULTY;
    return true;
}

int game_levels_finished(const Game *game)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(game->results); i++)
        count += game->results[i].tics > 0;
    return count;
}

bool game_continue(Game *game, Error *error)
{
    assert(game->state == GAME_DIED || game->state == GAME_LEVEL_DONE);
    if (game->state == GAME_DIED)
        return restart_level(game, error);
    Player before = game->world->player;
    bool jumps = game->world->outcome == OUTCOME_JUMP;
    Inventory inventory = before.inventory;
    inventory.keys = 0;
    inventory.health = max_int(inventory.health, 1); // a jump or a victory can outrun a death
    if (!enter_level(game, game_next_level(game), &inventory, error))
        return false;
    if (jumps)
        world_arrive(game->world, &before);
    return true;
}

bool game_restart(Game *game, int level_number, Setup setup, Error *error)
{
    Game *fresh = game_open(game->levels, level_number, setup, error);
    if (!fresh)
        return false;
    level_free(&game->level);
    world_free(game->world);
    *game = *fresh;
    free(fresh);
    return true;
}

const Pack *game_pack_file(const Game *game)
{
    return game->set && game->levels->set_is_origin ? level_set_pack(game->set) : NULL;
}

Name game_level_title(const Game *game)
{
    const LevelSet *set = game->levels->origin.classic ? game->set : NULL;
    return level_set_title(set, game->level_number, &game->level);
}

Summary game_summary(const Game *game)
{
    const ClassicSet *classic = game->levels->origin.classic ? level_set_classic(game->set) : NULL;
    int floors = classic ? classic->identity.profile->summary_floors : 0;
    return tally_summary(game->results, COUNT_OF(game->results), floors);
}

Rules game_default_rules(const LevelSet *set)
{
    return level_set_classic_files(set) ? RULES_CLASSIC : RULES_MODERN;
}
