#include "cli/play_from_run.h"

#include "cli/run_files.h"
#include "core/text/text.h"
#include "play/takeover.h"
#include "screens/games.h"
#include "screens/screens.h"
#include "store/known_maps.h"
#include "store/tas.h"

Status from_check_usage(const Options *options, Error *error)
{
    static const Option settled[] = {OPTION_LEVEL, OPTION_EPISODE,  OPTION_DIFFICULTY, OPTION_RULES,
                                     OPTION_SEED,  OPTION_MODIFIER, OPTION_AT,         OPTION_GOD,
                                     OPTION_GHOST, OPTION_RELOAD};
    bool has_from = option_given(options, OPTION_FROM);
    if (!has_from && option_given(options, OPTION_TIC))
        return usage_error(error, "--tic goes with --from");
    if (option_given(options, OPTION_MAPS) && (!has_from || options->operand_count > 0))
        return usage_error(error, "--maps goes with --from, in place of MAPS");
    for (int i = 0; has_from && i < COUNT_OF(settled); i++)
        if (option_given(options, settled[i]))
            return usage_error(error, "--from plays the replay's own game, so it takes no %s",
                               option_name(settled[i]));
    return STATUS_DONE;
}

int32_t from_tic(const Options *options)
{
    return option_int(options, OPTION_TIC, TAKEOVER_NEAR_END);
}

LevelSet *from_open(Buffer *file, const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_FROM);
    const char *maps =
        options->operand_count ? options->operands[0] : option_text(options, OPTION_MAPS);
    LevelSet *set = run_file_read(file, path, maps, error)
                        ? run_file_open_maps(buffer_bytes(file), path, maps, options, error)
                        : NULL;
    int position = 0;
    if (!set || takeover_find(&position, buffer_bytes(file), set, from_tic(options), error))
        return set;
    error_prepend(error, "%s: ", path);
    level_set_close(set);
    return NULL;
}

static Optional unless_given(Optional asked, int value)
{
    return (Optional){true, optional_or(asked, value)};
}

static GameOptions options_of_ghost(GameOptions asked, const Replay *ghost, const LevelSet *set)
{
    asked.difficulty = unless_given(asked.difficulty, ghost->setup.difficulty);
    asked.seed = unless_given(asked.seed, ghost->setup.seed);
    asked.rules = unless_given(asked.rules,
                               ghost->setup.rules == RULES_CLASSIC ? RULES_CLASSIC : RULES_MODERN);
    if (!asked.episode.given && level_set_has(set, ghost->start.level_number))
        asked.level = unless_given(asked.level, ghost->start.level_number);
    return asked;
}

// Where the maps in use lack the ghost's floor and no others were asked for, its file has it.
static Game *start_game(App *app, Replay *ghost, const Options *options, Error *error)
{
    const LevelSet *set = app->play.maps.set;
    GameOptions asked = options_of_ghost(app->launch.game, ghost, set);
    const Modifiers *modifiers = &ghost->levels->modifiers;
    if (!asked.modifiers && modifiers->text[0] &&
        !modifier_set_add(&asked.modifiers, modifiers->names.text, error)) {
        error_prepend(error, "%s: ", option_text(options, OPTION_GHOST));
        return NULL;
    }
    int first = ghost->start.level_number;
    bool is_told = options->operand_count || option_given(options, OPTION_EPISODE) ||
                   option_given(options, OPTION_AT) ||
                   option_int(options, OPTION_LEVEL, first) != first;
    if (is_told || set_has_level(set, first, ghost->levels->slots[first].hash))
        return game_options_start(&asked, set, 0, 0, error);
    Setup setup = {(Rules)asked.rules.value, asked.difficulty.value, 1, asked.seed.value,
                   .god_mode = asked.god_mode};
    ghost->levels->modifiers = modifiers_of(asked.modifiers);
    Game *game = game_open(ghost->levels, first, setup, error);
    ghost->levels = game ? NULL : ghost->levels;
    return game;
}

static bool use_its_maps(App *app, Bytes file, const Options *options, Error *error)
{
    if (options->operand_count)
        return true;
    LevelSet *set =
        run_file_open_maps(file, option_text(options, OPTION_GHOST), NULL, options, error);
    return set && app_use_maps(app, set, error);
}

bool ghost_begin(App *app, const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_GHOST);
    if (text_ends_any_case(path, TAS_EXTENSION))
        return error_set(error, "%s: a ghost must be a replay; convert it to .ikrun first", path);
    Buffer file;
    Replay ghost = {0};
    Game *game = NULL;
    if (file_read(&file, path, error) && use_its_maps(app, buffer_bytes(&file), options, error) &&
        (replay_parse(&ghost, buffer_bytes(&file), app->play.maps.set, error) ||
         error_prefix(error, "%s: ", path)))
        game = start_game(app, &ghost, options, error);
    RunGoal goal = option_given(options, OPTION_LEVEL)     ? GOAL_LEVEL
                   : option_given(options, OPTION_EPISODE) ? GOAL_CAMPAIGN
                                                           : ghost.start.goal;
    replay_free(&ghost);
    buffer_free(&file);
    return game &&
           start_speedrun(app, game, &(Speedrun){goal, true, .ghost = path_of(path)}, error);
}
