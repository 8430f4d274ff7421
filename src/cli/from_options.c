#include "cli/from_options.h"

#include <math.h>

#include "platform/data_folder.h"
#include "play/maps.h"

static Optional optional_of(const Options *options, Option option)
{
    return (Optional){option_given(options, option), option_int(options, option, 0)};
}

static GameOptions game_options_of(const Options *options)
{
    static const Rules rules[] = {RULES_CLASSIC, RULES_MODERN};
    const OptionValue *at = &options->values[OPTION_AT];
    return (GameOptions){
        .level = optional_of(options, OPTION_LEVEL),
        .episode = optional_of(options, OPTION_EPISODE),
        .difficulty = optional_of(options, OPTION_DIFFICULTY),
        .rules = {option_given(options, OPTION_RULES),
                  (int)rules[option_int(options, OPTION_RULES, 0)]},
        .seed = optional_of(options, OPTION_SEED),
        .at = {.text = at->text,
               .position = {(int32_t)(at->numbers[0] * TILE_UNITS),
                            (int32_t)(at->numbers[1] * TILE_UNITS)},
               .angle = (int32_t)lround(at->numbers[2] * DEGREE),
               .is_exact = option_given(options, OPTION_OUTPUT)},
        .modifiers = options->modifiers,
        .god_mode = option_given(options, OPTION_GOD),
        .reload = option_given(options, OPTION_RELOAD),
    };
}

Launch options_launch(const Options *options)
{
    return (Launch){
        .game = game_options_of(options),
        .home = option_text(options, OPTION_HOME),
        .art = option_text(options, OPTION_ART),
        .hud = optional_of(options, OPTION_HUD),
        .fov_degrees = options_fov(options, 0),
        .look = optional_of(options, OPTION_LOOK),
        .scale_percent = optional_of(options, OPTION_SCALE),
        .threads = optional_of(options, OPTION_THREADS),
    };
}

Rules options_rules(const LevelSet *set, const Options *options)
{
    GameOptions game = game_options_of(options);
    return game_options_rules(&game, set);
}

Game *options_start_game(const LevelSet *set, const Options *options, int difficulty, int seed,
                         Error *error)
{
    GameOptions game = game_options_of(options);
    return game_options_start(&game, set, difficulty, seed, error);
}

LevelSet *options_open_set(const Options *options, Error *error)
{
    Path bundled = data_path(CAMPAIGN_FOLDER);
    return level_set_open(options->operand_count ? options->operands[0] : bundled.text, error);
}

float options_fov(const Options *options, float otherwise)
{
    return option_given(options, OPTION_FOV) ? (float)options->values[OPTION_FOV].numbers[0]
                                             : otherwise;
}

bool options_create_image(Image *out, const Options *options, int width, int height, Error *error)
{
    const OptionValue *size = &options->values[OPTION_SIZE];
    return size->text ? image_create(out, (int)size->numbers[0], (int)size->numbers[1], error)
                      : image_create(out, width, height, error);
}
