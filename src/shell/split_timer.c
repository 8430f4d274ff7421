#include "shell/split_timer.h"

void split_timer_before_step(SplitTimer *timer, const Play *play)
{
    const Run *run = &play->run;
    timer->is_following = run->timed && run_is_recording(run) && play->game->state == GAME_PLAYING;
    if (timer->is_following && !run->clock.begun && !play->game->aids) {
        timer->expected = run->attempt->before;
        livesplit_start(&timer->client);
    }
}

// The plan waits for the first split, by when the server has said which splits it has open.
static void send_split(SplitTimer *timer, const Play *play)
{
    const Host *host = &play->host;
    const Attempt *attempt = play->run.attempt;
    if (attempt->card.leg_count == 1)
        split_plan_make(&timer->plan, &timer->client.protocol.open, host->home, &attempt->map,
                        &timer->expected, (Category)host->settings->values[SETTING_COMPARE_WITH]);
    if (timer->plan.count == 0)
        host_tell(host, "LiveSplit has the splits of another course open, so it gets no times");
    int skipped = split_plan_follow(&timer->plan, &attempt->card);
    if (skipped == SPLIT_GIVE_UP)
        split_timer_reset(timer);
    else if (skipped != SPLIT_NOTHING)
        livesplit_write_split(&timer->client.protocol, skipped, play->game->run_tics,
                              attempt->card.finished);
}

void split_timer_after_step(SplitTimer *timer, const Play *play)
{
    if (!timer->is_following)
        return;
    if (play->game->aids || play->game->state == GAME_OVER)
        split_timer_reset(timer); // so that it sets no record there either
    if (scorecard_leg(&play->run.attempt->card)->finished && timer->client.protocol.running)
        send_split(timer, play);
}

void split_timer_reset(SplitTimer *timer)
{
    livesplit_write_reset(&timer->client.protocol);
}

void split_timer_update(SplitTimer *timer, const Play *play, double now)
{
    const int *settings = play->host.settings->values;
    livesplit_set_port(&timer->client,
                       settings[SETTING_LIVESPLIT] ? settings[SETTING_LIVESPLIT_PORT] : 0);
    if (!play->run.attempt)
        split_timer_reset(timer);
    livesplit_update(&timer->client, play->run.attempt ? play->game->run_tics : 0, now);
}

void split_timer_close(SplitTimer *timer)
{
    livesplit_set_port(&timer->client, 0);
}
