#include "play/takeover.h"

#include "game/run_text.h"

enum { RUN_UP_TICS = 5 * TICS_PER_SECOND };

static bool find(int *position, Playback *playback, int32_t tic, Error *error)
{
    const Game *game = playback->game;
    *position = game->state == GAME_PLAYING ? 0 : -1;
    while (!playback_at_end(playback) && (game->run_tics < tic || game->state != GAME_PLAYING)) {
        if (!playback_check_step(playback, error))
            return false;
        *position = game->state == GAME_PLAYING ? playback->timeline.position : *position;
    }
    if (game->run_tics < tic)
        return error_set(error, "there is no tic %d; it ends at tic %d (%s)", tic, game->run_tics,
                         clock_text(game->run_tics).text);
    return *position >= 0 || error_set(error, "it has no moment of play to take over");
}

bool takeover_find(int *position, Bytes file, const LevelSet *set, int32_t tic, Error *error)
{
    Playback playback;
    Error ignored; // what is sound of it can still be taken over
    if (tic == TAKEOVER_NEAR_END) {
        if (playback_open(&playback, file, set, 0, &ignored)) {
            playback_check(&playback, &ignored);
            bool is_open = playback.game->state == GAME_PLAYING && playback.mismatch_tic < 0;
            tic = playback.game->run_tics - (is_open ? 0 : RUN_UP_TICS);
        }
        playback_close(&playback);
    }
    bool done =
        playback_open(&playback, file, set, 0, error) && find(position, &playback, tic, error);
    playback_close(&playback);
    return done;
}

static bool play_opening(Play *play, const Command *commands, int count, Error *error)
{
    Game *game = play->game;
    for (int i = 0; i < count; i++) {
        Events events;
        if (game->state != GAME_PLAYING && !game_continue(game, error))
            return false;
        game_step(game, commands[i], &events);
        attempt_step(play->run.attempt, game, commands[i], &events, (RealTime){0});
    }
    return true;
}

// The player's steps last one tic, so a recording of longer ones cannot go on: a new one begins.
static bool shorten_steps(Playback *playback, int *position, Error *error)
{
    Game *game = playback->game;
    if (game->setup.step_tics == 1)
        return true;
    if (!timeline_seek(&playback->timeline, game, *position, error))
        return false;
    game->setup.step_tics = game->world->step_tics = 1;
    *position = 0;
    return true;
}

static bool begin(Play *play, Playback *playback, int steps, Error *error)
{
    Game *game = playback->game;
    Run *run = &play->run;
    playback->game = NULL;
    game->aids |= AID_TAKEOVER;
    play_begin_speedrun(play, game,
                        &(Speedrun){playback->card.goal, .set_seed = true, .has_own_ghost = true});
    if (!run->attempt)
        return error_no_memory(error);
    if (!play_opening(play, playback->timeline.commands, steps, error))
        return false;
    practice_set_mark(&run->practice, run->attempt, game);
    return true;
}

bool takeover_begin(Play *play, Bytes file, int position, Error *error)
{
    Buffer copy = {0}; // as the file may be that of the takeover which is about to end
    Playback playback;
    int steps = position;
    buffer_append(&copy, file.data, file.size);
    bool done = playback_open(&playback, buffer_bytes(&copy), play->maps.set, 0, error) &&
                shorten_steps(&playback, &steps, error) && begin(play, &playback, steps, error);
    playback_close(&playback);
    if (!done) {
        buffer_free(&copy);
        return false;
    }
    Run *run = &play->run;
    run->takeover = copy;
    run->takeover_position = position;
    if (steps == position)
        race_follow_replay(&run->race, buffer_bytes(&copy), run->attempt, play->game);
    return true;
}
