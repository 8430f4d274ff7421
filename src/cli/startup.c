#include "cli/startup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/system.h"
#include "platform/workers.h"
#include "sim/footing.h"

// A build folder has a file that names the checkout it was built from.
static bool find_checkout(Path *out, const Path *program, const char *note)
{
    Buffer file;
    Error ignored;
    if (!file_read(&file, path_join(program->text, note).text, &ignored))
        return false;
    *out = path_of((const char *)file.data);
    out->text[strcspn(out->text, "\r\n")] = '\0';
    buffer_free(&file);
    return true;
}

Path startup_data_path(const char *relative)
{
    const char *elsewhere = getenv("IRONKEEP_DATA");
    if (elsewhere && *elsewhere)
        return path_join(elsewhere, relative);
    // Installed, it is found from the program's own place, so the tree can be moved.
    Path program = system_program_folder();
    Path data = path_join(program.text, IRONKEEP_DATA_FROM_BIN);
    if (!find_checkout(&data, &program, "ironkeep-checkout.txt"))
        find_checkout(&data, &program, "../ironkeep-checkout.txt"); // a test
    return path_join(data.text, relative);
}

LevelSet *startup_open_set(const Options *options, Error *error)
{
    Path bundled = startup_data_path(CAMPAIGN_FOLDER);
    return level_set_open(options->operand_count ? options->operands[0] : bundled.text, error);
}

Assets *startup_open_assets(const LevelSet *set, Error *error)
{
    Path bundled = startup_data_path("assets");
    return assets_open(bundled.text, set, error);
}

static bool place_player(World *world, const Options *options, Error *error)
{
    const OptionValue *at = &options->values[OPTION_AT];
    Point position = {(int32_t)(at->numbers[0] * TILE_UNITS),
                      (int32_t)(at->numbers[1] * TILE_UNITS)};
    if (!footing_check(world, position, error))
        return error_prefix(error, "--at %s: ", at->text);
    if (!option_given(options, OPTION_OUTPUT)) // a picture is taken from the very spot
        position = footing_clear_of_walls(world, position);
    return world_place_player(world, position, (int32_t)lround(at->numbers[2] * DEGREE), error);
}

Rules startup_rules(const LevelSet *set, const Options *options)
{
    static const Rules choices[] = {RULES_CLASSIC, RULES_MODERN};
    return option_given(options, OPTION_RULES) ? choices[option_int(options, OPTION_RULES, 0)]
                                               : game_default_rules(set);
}

int startup_random_seed(void)
{
    return (int)fmod(system_seconds() * 1e6, 256);
}

Game *startup_game(const LevelSet *set, const Options *options, int difficulty, int seed,
                   Error *error)
{
    Setup setup = {
        .rules = startup_rules(set, options),
        .difficulty = option_int(options, OPTION_DIFFICULTY, difficulty),
        .step_tics = 1,
        .seed = option_int(options, OPTION_SEED, seed),
        .god_mode = option_given(options, OPTION_GOD),
    };
    Game *game =
        game_start(set, option_int(options, OPTION_LEVEL, level_set_after(set, 0)), setup, error);
    if (!game || !option_given(options, OPTION_AT))
        return game;
    game->aids |= AID_AT;
    if (place_player(game->world, options, error))
        return game;
    game_free(game);
    return NULL;
}

Look startup_look(const Options *options, const Assets *assets)
{
    return (Look)option_int(options, OPTION_LOOK, (int)view_default_look(assets));
}

float startup_fov(const Options *options, float otherwise)
{
    return option_given(options, OPTION_FOV) ? (float)options->values[OPTION_FOV].numbers[0]
                                             : otherwise;
}

Workers startup_workers(const Options *options)
{
    enum { MOST_THREADS = 4 };
    return workers_start(
        option_int(options, OPTION_THREADS, min_int(system_core_count(), MOST_THREADS)));
}

bool startup_create_image(Image *out, const Options *options, int width, int height, Error *error)
{
    const OptionValue *size = &options->values[OPTION_SIZE];
    return size->text ? image_create(out, (int)size->numbers[0], (int)size->numbers[1], error)
                      : image_create(out, width, height, error);
}

void print_asset_warnings(Assets *assets)
{
    fputs(assets_new_warnings(assets), stderr);
}
