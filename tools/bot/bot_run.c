#include "bot/bot_run.h"

#include "store/recorder.h"

static void count_events(FloorReport *floor, const Content *content, const Events *events)
{
    Point blast = {-1, -1};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->type == EVENT_BLAST) {
            blast = event->position;
        } else if (event->type == EVENT_PLAYER_HURT) {
            floor->health_lost += event->amount;
            floor->blast_wounds += point_equals(event->position, blast) ? event->amount : 0;
        } else if (event->type == EVENT_PLAYER_ATTACKS) {
            floor->attacks[weapon_def(content, event->subject)->slot - 1]++;
        }
    }
}

static bool play_life(FloorReport *floor, Game *game, Recorder *recorder, BotRun run, Error *error)
{
    const World *world = game->world;
    Bot *bot = bot_create(world, run.manner, (uint64_t)game->run_tics << 8 | run.seed);
    bool done = (bot && bot_study(bot, &game->level, world)) || error_no_memory(error);
    while (done && game->state == GAME_PLAYING && world->clock_tics < BOT_RUN_PATIENCE_TICS) {
        Events events;
        Command command = bot_command(bot, world);
        game_step(game, command, &events);
        count_events(floor, world->content, &events);
        done = !recorder || recorder_step(recorder, game, command, error);
    }
    bot_free(bot);
    floor->won = game->state == GAME_LEVEL_DONE || game->state == GAME_WON;
    floor->deaths += world->outcome == OUTCOME_DIED;
    floor->tics += world->clock_tics;
    floor->last_life_tics = world->clock_tics;
    floor->left = world->player.inventory;
    floor->found = world->found;
    floor->total = world->total;
    return done;
}

static bool play_floors(BotRunReport *out, Game *game, Recorder *recorder, BotRun run, Error *error)
{
    while (out->floor_count < BOT_RUN_MOST_FLOORS) {
        FloorReport *floor = &out->floors[out->floor_count++];
        *floor = (FloorReport){.level_number = game->level_number, .name = game->level.name};
        if (!play_life(floor, game, recorder, run, error))
            return false;
        while (game->state == GAME_DIED)
            if (!game_continue(game, error) || !play_life(floor, game, recorder, run, error))
                return false;
        out->finished = game->state == GAME_WON || (floor->won && run.goal == GOAL_LEVEL);
        if (out->finished || !floor->won)
            break;
        if (!game_continue(game, error))
            return false;
    }
    return true;
}

bool bot_run_play(BotRunReport *out, Buffer *replay, const LevelSet *set, BotRun run, Error *error)
{
    *out = (BotRunReport){0};
    Setup setup = {.rules = game_default_rules(set),
                   .difficulty = run.difficulty,
                   .step_tics = 1,
                   .seed = run.seed};
    if (replay)
        *replay = (Buffer){0};
    Game *game = game_start(set, run.level_number, setup, error);
    if (!game)
        return false;
    Recorder recorder;
    bool done = !replay || recorder_start_on(&recorder, game,
                                             (RunLabel){run.goal, .runner = "the bot"}, error);
    done = done && play_floors(out, game, replay ? &recorder : NULL, run, error);
    if (replay) {
        recorder_close(&recorder, game);
        *replay = recorder.out.bytes;
        done = done && (!replay->failed || error_no_memory(error));
    }
    game_free(game);
    return done;
}
