#include "store/track.h"

Track track_open(void)
{
    Error error;
    Path maps = scratch_folder();
    scratch_file(&maps, "1.map", bytes_of_text("name: R&D <1>\nG = guard west deaf\n#G..>.X\n"));
    scratch_file(&maps, "2.map", bytes_of_text("#>.X\n"));
    Track track = {.home = scratch_folder(), .set = level_set_open(maps.text, &error)};
    require_ok(track.set, error);
    return track;
}

void track_stop(Track *track)
{
    Error error;
    require_ok(attempt_end(track->attempt, track->game, &error), error);
    game_free(track->game);
    track->attempt = NULL;
    track->game = NULL;
}

void track_close(Track *track)
{
    track_stop(track);
    level_set_close(track->set);
}

void track_begin(Track *track, RunGoal goal, Setup setup)
{
    Error error;
    track_stop(track);
    require_ok(track->game = game_start(track->set, 1, setup, &error), error);
    track->attempt =
        attempt_start(track->game, (RunLabel){goal, .time = SOME_TIME + track->seconds}, NULL,
                      track->home.text, &error);
    require_ok(track->attempt, error);
}

void track_play(Track *track, Command command, int steps)
{
    for (int i = 0; i < steps; i++) {
        Events events;
        require(ready_to_step(track->game));
        game_step(track->game, command, &events);
        attempt_step(track->attempt, track->game, command, &events, (RealTime){0});
    }
}

void track_finish_level(Track *track, int idle_steps)
{
    track_play(track, (Command){0}, idle_steps);
    track_play(track, (Command){.forward = PACE_RUN}, WALK_STEPS - 1);
    track_play(track, (Command){.buttons = BUTTON_USE}, 1);
    require(scorecard_leg(&track->attempt->card)->finished);
}

void track_run_campaign(Track *track, int first_idle, int second_idle)
{
    track_begin(track, GOAL_CAMPAIGN, trial_setup(4));
    track_finish_level(track, first_idle);
    track_finish_level(track, second_idle);
}

int count_files(Path folder)
{
    Listing listing;
    Error error;
    require_ok(folder_list(&listing, folder.text, &error), error);
    int count = 0;
    for (int i = 0; i < listing.count; i++)
        count += path_is_file(path_join(folder.text, listing.names[i]).text);
    listing_free(&listing);
    return count;
}

void verify_replay(Playback *out, const Path *path)
{
    Error error;
    Buffer file = contents_of(path->text);
    require_ok(playback_open(out, buffer_bytes(&file), NULL, 0, &error) &&
                   playback_check(out, &error),
               error);
    buffer_free(&file);
}
