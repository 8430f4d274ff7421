#include "fuzz/exercise.h"

#include "check/check.h"
#include "core/hash.h"
#include "formats/text/writer.h"
#include "formats/tiled/writer.h"
#include "game/game_fields.h"
#include "game/level_hashes.h"
#include "sim/arena.h"
#include "ui/automap.h"
#include "view/view.h"

enum { STEPS = 150, STEPS_A_FRAME = 50, MOST_LEVELS = 2, VIEW_WIDTH = 48, VIEW_HEIGHT = 30 };

Random random_of(Bytes input)
{
    return (Random){hash_bytes(input)};
}

Hud *shared_hud(void)
{
    static Hud hud;
    if (!hud.font.sheet.pixels) {
        Error error;
        Assets *assets = assets_open(source_path("assets").text, NULL, &error);
        require_ok(assets && hud_load(&hud, assets, &error), error);
        assets_close(assets);
    }
    return &hud;
}

Image shared_frame(void)
{
    static Image frame;
    Error error;
    if (!frame.pixels)
        require_ok(image_create(&frame, 160, 100, &error), error);
    return frame;
}

Assets *bare_assets(const LevelSet *set, Error *error)
{
    static Path nothing;
    if (!nothing.text[0])
        nothing = scratch_folder();
    return assets_open(nothing.text, set, error);
}

static void draw(View *view, const World *world, Random *random)
{
    static Renderer *renderer;
    if (!renderer)
        require(renderer = renderer_create(NULL));
    Image target = image_window(shared_frame(), 0, 0, VIEW_WIDTH, VIEW_HEIGHT);
    require(
        view_draw(view, renderer, world, (ViewOptions){.lag = random_real(random, 0, 1)}, target));
}

static void play_level(Game *game, Assets *assets, Random *random)
{
    Error error;
    Hud *hud = shared_hud();
    Look look = random_one_in(random, 3) ? LOOK_CLASSIC : LOOK_FULL;
    View *view = view_create(assets, &game->level, game->world, look, &error);
    require_ok(view, error);
    hud_clear(hud);
    Wander wander = {.random = {random_next(random)}};
    for (int step = 0; step < STEPS && game->state == GAME_PLAYING; step++) {
        if (step % STEPS_A_FRAME == 0)
            draw(view, game->world, random);
        Events events;
        game_step(game, wander_armed(&wander, game->world), &events);
        view_step(view, game->world, &events);
        hud_step(hud, game->world, &events);
    }
    draw(view, game->world, random);
    hud_draw(hud, game->world, shared_frame());
    automap_draw_corner(hud, game->world, &game->level, NULL, 0, shared_frame());
    view_free(view);
}

void exercise_game(Game *game, Assets *assets, Random *random)
{
    Error error;
    Assets *own = assets ? NULL : bare_assets(NULL, &error);
    require_printable(game->level.name.text);
    play_level(game, assets ? assets : own, random);
    game_summary(game);
    if ((game->state == GAME_DIED || game->state == GAME_LEVEL_DONE) &&
        (game_continue(game, &error) || refused(&error)))
        game_step(game, (Command){0}, NULL);
    assets_close(own);
}

// Whatever can be played must come back from a save.
static void require_saveable(const Game *game)
{
    Error error;
    Buffer state = {0};
    LevelStore *levels = level_store_create(NULL);
    require(levels);
    require_ok(level_store_hold(levels, game->level_number, &game->level, &error) &&
                   game_pack(&state, game, &error),
               error);
    Game *loaded = game_unpack(levels, buffer_bytes(&state), &error);
    require_ok(loaded, error);
    require(level_plays_like(&loaded->level, &game->level));
    game_free(loaded);
    buffer_free(&state);
}

static void convert(const Level *level, Random *random)
{
    Error error;
    Buffer file = {0};
    PhraseTable palette = {0};
    TiledForm form = {&palette, "tiles.png", .as_json = random_one_in(random, 2)};
    if (!(random_one_in(random, 2) ? text_map_write(&file, level, &error)
                                   : tiled_map_write(&file, level, form, &error)))
        refused(&error);
    phrase_table_free(&palette);
    buffer_free(&file);
}

static void check(const LevelSet *set, int number, Rules rules, Assets *assets)
{
    Error error;
    CheckedLevel checked;
    require_ok(check_set_level(&checked, set, number, rules, assets, &error), error);
    for (int i = 0; i < checked.report.problem_count; i++)
        require_printable(checked.report.problems[i].text);
    checked_level_free(&checked);
}

bool exercise_level(const LevelSet *set, int number, Random *random)
{
    Error error;
    Setup setup = {.rules = random_one_in(random, 2) ? RULES_CLASSIC : RULES_MODERN};
    setup.difficulty = random_between(random, 0, DIFFICULTY_COUNT - 1);
    setup.step_tics = random_one_in(random, 2) ? 4 : 1;
    Assets *assets = bare_assets(set, &error);
    if (!assets)
        return refused(&error);
    if (random_one_in(random, 4))
        check(set, number, setup.rules, assets);
    Game *game = game_start(set, number, setup, &error);
    bool loaded = game || refused(&error);
    if (game) {
        if (random_one_in(random, 3))
            arm_fully(game->world);
        exercise_game(game, assets, random);
        if (random_one_in(random, 4))
            require_saveable(game);
        if (random_one_in(random, 4))
            convert(&game->level, random);
    }
    game_free(game);
    assets_close(assets);
    return loaded;
}

bool exercise_maps(const char *path, Random *random)
{
    Error error;
    LevelSet *set = level_set_open(path, &error);
    if (!set)
        return refused(&error);
    bool loaded = true;
    for (int i = 0, number = 0; i < MOST_LEVELS && (number = level_set_after(set, number)); i++)
        loaded &= exercise_level(set, number, random);
    level_set_close(set);
    return loaded;
}
