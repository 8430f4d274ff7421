#include "play/play.h"

#include "core/portable.h"
#include "play/found_levels.h"
#include "play/takeover.h"
#include "store/known_maps.h"

// Every way into a level comes through here, before its first step.
static void start_level(Play *play, LevelStart start)
{
    play->start = start;
    play->steps_owed = 0;
    play->steps_since_end = 0;
    play->new_bests = 0;
    run_clock_skip(&play->run.clock);
    play->run.race.figure = (GhostFigure){0};
    Error ignored; // the autosave reports a folder that cannot be written
    if (start != START_REWOUND && game_pack_file(play->game))
        found_levels_add(play->host.home, play->game->set, play->game->level_number, &ignored);
}

// For a game that steps alone did not bring to where it is, so it needs a new recording.
static void start_attempt(Play *play, LevelStart start)
{
    if (play->next_game.reload)
        play->game->aids |= AID_RELOAD;
    run_begin_attempt(&play->run, &play->host, play->game);
    start_level(play, start);
}

void play_end(Play *play)
{
    run_end_attempt(&play->run, &play->host, play->game);
    race_free(&play->run.race);
    buffer_free(&play->run.takeover);
    play->run.practice = (Practice){0};
    reload_free(&play->reload);
    game_free(play->game);
    play->game = NULL;
    play->run.timed = play->mapper_is_away = play->score_is_entered = false;
    play->saved_at_tics = 0;
    play->quick_save_loaded = path_of("");
}

void play_use_maps(Play *play, LevelSet *set)
{
    play_end(play);
    level_set_close(play->maps.set);
    play->maps = set ? maps_of(set, play->host.home, play->host.data) : (Maps){0};
}

Game *play_create_game(Play *play, int level_number, int difficulty, Error *error)
{
    GameOptions options = play->next_game;
    if (level_number)
        options.level = (Optional){true, level_number};
    Game *game = game_options_start(&options, play->maps.set, difficulty, random_seed(), error);
    if (game) {
        game->levels->origin.place = play->maps.identity.origin.place;
        game->levels->playthrough = unique_number();
        play->next_game.level = play->next_game.episode = play->next_game.difficulty =
            (Optional){0};
        play->next_game.at = (StartPlace){0};
    }
    return game;
}

static void take_game(Play *play, Game *game, LevelStart start, bool timed)
{
    play_end(play);
    play->game = game;
    play->run.timed = timed;
    play->run.is_loaded = start == START_LOADED;
    Error ignored; // without the list, a classic replay asks for --maps
    known_maps_add(play->host.home, play->maps.set, &ignored);
    start_attempt(play, start);
}

void play_begin(Play *play, Game *game)
{
    take_game(play, game, START_NEW_GAME, false);
}

void play_begin_loaded(Play *play, Game *game, bool stays_timed)
{
    take_game(play, game, START_LOADED, stays_timed);
    play->saved_at_tics = game->run_tics;
}

void play_begin_speedrun(Play *play, Game *game, const Speedrun *speedrun)
{
    Run *run = &play->run;
    const Player *player = &game->world->player;
    if (game->levels->origin.place) // a race is on a replay's levels, which have none
        game->levels->origin.place = play->maps.identity.origin.place;
    game->levels->playthrough = unique_number();
    run->speedrun = *speedrun;
    run->start = (RestartPoint){game->setup, game->level_number, game->aids & AID_AT,
                                .pose = {player->position, player->angle},
                                .modifiers = game->levels->modifiers};
    run->map.end_count = 0;
    take_game(play, game, START_NEW_GAME, true);
}

void play_pass_time(Play *play, double seconds)
{
    play->steps_owed += seconds * TICS_PER_SECOND;
}

bool play_claim_step(Play *play)
{
    if (play->steps_owed < 1)
        return false;
    play->steps_owed--;
    return true;
}

static void note_progress(Play *play)
{
    Error error;
    if (progress_set_aside_if_damaged(play->host.home, &error))
        host_report(&play->host, error.text);
    if (!progress_enter(&play->new_bests, play->host.home, play->game, &error))
        host_report(&play->host, error.text);
}

void play_step(Play *play, Command command, StepTime time, Events *events)
{
    Game *game = play->game;
    Run *run = &play->run;
    bool recorded = game->state == GAME_PLAYING && run_is_recording(run);
    Point before = game->world->player.position;
    bool was_playing = game->state == GAME_PLAYING;
    game_step(game, command, events);
    if (was_playing && (game->state == GAME_LEVEL_DONE || game->state == GAME_WON) &&
        game_is_fair(game))
        note_progress(play);
    play->steps_since_end += game->state != GAME_PLAYING;
    if (!recorded)
        return;
    double given_seconds = (game->run_tics + play->steps_owed) / TICS_PER_SECOND;
    run_clock_pause(&run->clock, false, time.now);
    if (run->practice.slowness || run->practice.waits)
        run_clock_skip(&run->clock);
    run_clock_step(&run->clock, given_seconds, time.shown_until, time.now);
    attempt_step(run->attempt, game, command, events, run->clock.real);
    if (!run->timed)
        return;
    race_step(&run->race, run->attempt, game);
    practice_follow(&run->practice, run->attempt, game, before);
}

void play_tick(Play *play, bool paused, double now)
{
    Run *run = &play->run;
    if (!run->attempt)
        return;
    if (run_clock_pause(&run->clock, paused && play->game->state == GAME_PLAYING, now))
        attempt_flush(run->attempt, run->clock.real);
    if (play->mapper_is_away)
        run_clock_skip(&run->clock);
    if (run->attempt->problem.text[0])
        host_report(&play->host, run->attempt->problem.text);
    run->attempt->problem.text[0] = '\0';
}

// A save keeps its rules, which may be from before MEND_HEALED_RETRY. True if it needed this.
static bool heal_saved_game(Game *game)
{
    Inventory *inventory = &game->world->player.inventory;
    int full = player_def(game->world->content)->health;
    if (!(game->aids & AID_SAVES) || inventory->health >= full)
        return false;
    inventory->health = full;
    return true;
}

bool play_go_on(Play *play, Error *error)
{
    LevelStart start = play->game->state == GAME_DIED ? START_AFTER_DEATH : START_NEXT_LEVEL;
    if (!game_continue(play->game, error))
        return false;
    if (start == START_AFTER_DEATH && heal_saved_game(play->game))
        start_attempt(play, start);
    else
        start_level(play, start);
    return true;
}

static void place_player(const RestartPoint *start, Game *game)
{
    Error ignored; // the map has been edited, and its own start must do
    if (start->is_placed &&
        world_place_player(game->world, start->pose.position, start->pose.angle, &ignored))
        game->aids |= AID_AT;
}

static bool restart_from_maps(Play *play, Setup setup, Error *error)
{
    Speedrun speedrun = play->run.speedrun;
    speedrun.has_own_ghost = false;
    Game *game = game_start_modified(play->maps.set, play->run.start.level_number, setup,
                                     &play->run.start.modifiers, error);
    if (!game)
        return false;
    place_player(&play->run.start, game);
    play_begin_speedrun(play, game, &speedrun);
    return true;
}

bool play_restart(Play *play, Error *error)
{
    Run *run = &play->run;
    Setup setup = run->start.setup;
    if (!run->speedrun.set_seed)
        setup.seed = random_seed();
    if (run->takeover.size > 0)
        return takeover_begin(play, buffer_bytes(&run->takeover), run->takeover_position, error);
    if (run->is_loaded)
        return restart_from_maps(play, setup, error);
    run_end_attempt(run, &play->host, play->game);
    if (!game_restart(play->game, run->start.level_number, setup, error))
        return false;
    place_player(&run->start, play->game);
    start_attempt(play, START_RESTARTED);
    return true;
}

bool play_replay_level(Play *play, int difficulty, Error *error)
{
    Game *game = play->game;
    Setup setup = game->setup;
    setup.difficulty = difficulty;
    bool done = game_levels_finished(game) ? game_replay_level(game, difficulty, error)
                                           : game_restart(game, game->level_number, setup, error);
    if (done)
        start_attempt(play, START_REPLAYED);
    return done;
}

static void start_rewound(Play *play)
{
    Practice *practice = &play->run.practice;
    practice->must_return = practice->loop.is_away = false;
    practice->stride = (Point){0, 0};
    start_level(play, START_REWOUND);
    race_place_figure(&play->run.race, play->run.attempt, play->game);
}

bool play_rewind(Play *play, int steps)
{
    bool moved = attempt_rewind(play->run.attempt, play->game, steps);
    if (moved)
        start_rewound(play);
    return moved;
}

bool play_return_to_mark(Play *play)
{
    bool moved = attempt_return_to_mark(play->run.attempt, play->game);
    play->run.practice.waits |= moved;
    if (moved)
        start_rewound(play);
    return moved;
}

bool play_reload(Play *play, Assets *assets, double now)
{
    if (!play->next_game.reload ||
        !reload_poll(&play->reload, play->game, play->maps.set, assets, now))
        return false;
    play->run.map.end_count = 0;
    start_attempt(play, START_MAP_EDITED);
    return true;
}
