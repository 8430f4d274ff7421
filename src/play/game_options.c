#include "play/game_options.h"

#include "core/portable.h"
#include "sim/footing.h"

static bool place_player(World *world, const StartPlace *at, Error *error)
{
    if (!footing_check(world, at->position, error))
        return error_prefix(error, "--at %s: ", at->text);
    Point position = at->is_exact ? at->position : footing_clear_of_walls(world, at->position);
    return world_place_player(world, position, at->angle, error);
}

Rules game_options_rules(const GameOptions *options, const LevelSet *set)
{
    return options->rules.given ? (Rules)options->rules.value : game_default_rules(set);
}

Game *game_options_start(const GameOptions *options, const LevelSet *set, int difficulty, int seed,
                         Error *error)
{
    Setup setup = {
        .rules = game_options_rules(options, set),
        .difficulty = optional_or(options->difficulty, difficulty),
        .step_tics = 1,
        .seed = optional_or(options->seed, seed),
        .god_mode = options->god_mode,
    };
    const Pack *pack = level_set_pack(set);
    int episode = optional_or(options->episode, 1);
    if (episode > pack->episode_count) {
        error_format(error, "%s: there is no episode %d; the last is %d", level_set_path(set),
                     episode, pack->episode_count);
        return NULL;
    }
    int first = pack_episode(pack, episode)->first;
    Modifiers modifiers = modifiers_of(options->modifiers);
    Game *game =
        game_start_modified(set, optional_or(options->level, first), setup, &modifiers, error);
    if (!game || !options->at.text)
        return game;
    game->aids |= AID_AT;
    if (place_player(game->world, &options->at, error))
        return game;
    game_free(game);
    return NULL;
}

int random_seed(void)
{
    return (int)(unique_number() % 256);
}
