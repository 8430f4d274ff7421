// Plays every level of the maps given, by turns with the bot and at random, and draws as it goes.
// Each round ends by saving and loading, which must give back the same world.
// Usage: soak STEPS MAPS...
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "core/text/text.h"
#include "sim/arena.h"
#include "sim/world_fields.h"
#include "support/support.h"
#include "ui/automap.h"
#include "view/view.h"

enum { MOST_ROUND_STEPS = 10000, STEPS_A_REFILL = 1000, STEPS_A_FRAME = 250 };
enum { USUAL_TILES = 64 * 64, FRAME_WIDTH = 160, FRAME_HEIGHT = 100 };

typedef struct {
    int64_t bot_steps, random_steps, frames, kills;
    int levels, unplayable, rounds, deaths, exits;
} Totals;

typedef struct {
    Level level;
    Setup setup;
    View *view;
    Hud hud;
    Renderer *renderer;
    Image frame;
    Random random;
    Totals totals;
} Soak;

static void draw(Soak *soak, const World *world)
{
    ViewOptions options = {.lag = random_real(&soak->random, 0, 1)};
    require(view_draw(soak->view, soak->renderer, world, options, soak->frame));
    hud_draw(&soak->hud, world, soak->frame);
    automap_draw_corner(&soak->hud, world, &soak->level, NULL, 0, soak->frame);
    soak->totals.frames++;
}

// Turns `fresh` into the world.
static void require_saveable(const World *world, World *fresh, const Level *level)
{
    Error error;
    Buffer tables = {0};
    world_write(&tables, world, fresh);
    require_ok(world_read(fresh, buffer_bytes(&tables), level, &error), error);
    require(world_size(fresh) == world_size(world) && !memcmp(fresh, world, world_size(world)));
    buffer_free(&tables);
}

// The random player has everything, and is often a god, or it would seldom get far.
static World *start_round(Soak *soak, bool by_bot)
{
    Error error;
    Random *random = &soak->random;
    Setup setup = soak->setup;
    setup.seed = random_between(random, 0, UINT8_MAX);
    setup.god_mode = !by_bot && random_one_in(random, 2);
    World *world = world_create(&soak->level, setup, inventory_of_new_game(content_base()), &error);
    require_ok(world, error);
    if (!by_bot)
        arm_fully(world);
    return world;
}

// Returns how many steps it took.
static int play_round(Soak *soak, bool by_bot, int most_steps)
{
    World *world = start_round(soak, by_bot);
    World *fresh = world_clone(world);
    Manner manner = random_one_in(&soak->random, 2) ? MANNER_DIRECT : MANNER_THOROUGH;
    Wander wander = {.random = {random_next(&soak->random)}};
    Bot *bot = by_bot ? bot_create(world, manner, wander.random.state) : NULL;
    require(fresh && (bot || !by_bot));
    view_reset(soak->view, world);
    hud_clear(&soak->hud);

    int steps = 0;
    for (; steps < most_steps && world->outcome == OUTCOME_NONE; steps++) {
        Events events;
        if (!bot && steps % STEPS_A_REFILL == 0)
            arm_fully(world);
        world_step(world, bot ? bot_command(bot, world) : wander_armed(&wander, world), &events);
        view_step(soak->view, world, &events);
        hud_step(&soak->hud, world, &events);
        if (random_one_in(&soak->random, STEPS_A_FRAME))
            draw(soak, world);
    }
    require_saveable(world, fresh, &soak->level);

    Totals *totals = &soak->totals;
    *(by_bot ? &totals->bot_steps : &totals->random_steps) += steps;
    totals->rounds++;
    totals->kills += world->found.kills;
    totals->deaths += world->outcome == OUTCOME_DIED;
    totals->exits += world->outcome > OUTCOME_DIED;
    bot_free(bot);
    world_free(fresh);
    world_free(world);
    return steps;
}

// Each player has rules, a difficulty and a look of its own. The bot has half the steps, or fewer
// on a large level, where its planning would take all the time.
static void soak_level(Soak *soak, Assets *assets, int steps)
{
    Random *random = &soak->random;
    int bot_steps = (int)((int64_t)steps / 2 * USUAL_TILES /
                          max_int(soak->level.width * soak->level.height, USUAL_TILES));
    for (int by_bot = 0; by_bot < 2; by_bot++) {
        Error error;
        soak->setup =
            (Setup){random_one_in(random, 3) ? RULES_CLASSIC : RULES_MODERN, .step_tics = 1};
        soak->setup.difficulty = random_between(random, 0, DIFFICULTY_COUNT - 1);
        Look look = random_one_in(random, 3) ? LOOK_CLASSIC : LOOK_FULL;
        World *first = start_round(soak, by_bot);
        require_ok(soak->view = view_create(assets, &soak->level, first, look, &error), error);
        for (int left = by_bot ? bot_steps : steps - bot_steps; left > 0;)
            left -= play_round(soak, by_bot, min_int(left, MOST_ROUND_STEPS));
        view_free(soak->view);
        world_free(first);
    }
}

// Maps that were made for other games have no start, so they get one on the floor if there is any.
static void give_a_start(Level *level)
{
    int count = level->width * level->height;
    for (int i = 0; i < count && !level->has_start; i++) {
        level->start = level_point(level, (i + count / 2 + level->width / 2) % count);
        level->has_start = level_tile(level, level->start)->kind == TILE_FLOOR;
    }
}

// On failure there is nothing to free.
static bool load_playable(Level *out, const LevelSet *set, int number)
{
    Error error;
    if (!level_set_load(out, set, number, &error))
        return false;
    give_a_start(out);
    if (!out->has_start)
        level_free(out);
    return out->has_start;
}

// With no steps, it only counts the levels.
static void soak_maps(Soak *soak, const char *path, int steps_each)
{
    Error error;
    LevelSet *set = level_set_open(path, &error);
    Assets *assets = set ? assets_open(source_path("assets").text, set, &error) : NULL;
    require_ok(assets && hud_load(&soak->hud, assets, &error), error);
    for (int number = 0; (number = level_set_after(set, number));) {
        if (!load_playable(&soak->level, set, number)) {
            soak->totals.unplayable++;
            continue;
        }
        soak->totals.levels++;
        if (steps_each > 0) {
            fprintf(stderr, "%s, level %d\n", path, number);
            soak_level(soak, assets, steps_each);
        }
        level_free(&soak->level);
    }
    hud_free(&soak->hud);
    assets_close(assets);
    level_set_close(set);
}

int main(int count, char **arguments)
{
    int steps = 0;
    if (count < 3 || !text_to_int(arguments[1], 1, INT32_MAX, &steps)) {
        fputs("usage: soak STEPS MAPS...\n", stderr);
        return 2;
    }
    Error error;
    static Soak soak;
    require(soak.renderer = renderer_create(NULL));
    require_ok(image_create(&soak.frame, FRAME_WIDTH, FRAME_HEIGHT, &error), error);
    for (int i = 2; i < count; i++)
        soak_maps(&soak, arguments[i], 0);
    int steps_each = steps / max_int(soak.totals.levels, 1) + 1;
    soak.totals = (Totals){0};
    for (int i = 2; i < count; i++)
        soak_maps(&soak, arguments[i], steps_each);
    image_free(&soak.frame);
    renderer_free(soak.renderer);

    const Totals *totals = &soak.totals;
    printf("%" PRId64 " steps by the bot and %" PRId64
           " at random, on %d levels; %d more cannot be "
           "played\n%d rounds, %d exits, %d deaths, %" PRId64 " kills, %" PRId64 " frames\n",
           totals->bot_steps, totals->random_steps, totals->levels, totals->unplayable,
           totals->rounds, totals->exits, totals->deaths, totals->kills, totals->frames);
    return totals->levels > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
