#include "play/practice.h"

const int practice_percents[PRACTICE_SPEED_COUNT] = {100, 50, 25, 10, 0};

void practice_set_slowness(Practice *practice, Game *game, int slowness)
{
    practice->slowness = clamp_int(slowness, 0, PRACTICE_STOPPED);
    game->aids |= practice->slowness ? AID_SLOW_MOTION : 0;
}

void practice_toggle_overlay(Practice *practice, Game *game)
{
    practice->has_overlay = !practice->has_overlay;
    game->aids |= AID_OVERLAY;
}

void practice_set_mark(Practice *practice, Attempt *attempt, const Game *game)
{
    attempt_set_mark(attempt);
    practice->loop = (Loop){.from_tics = game->run_tics};
}

bool practice_set_end(Practice *practice, const Attempt *attempt, const Game *game)
{
    const Player *player = &game->world->player;
    if (attempt->timeline.mark < 0 || attempt->timeline.position <= attempt->timeline.mark)
        return false;
    practice->loop = (Loop){practice->loop.from_tics, .has_end = true,
                            .end = tile_of(player->position), .keys = player->inventory.keys};
    return true;
}

void practice_follow(Practice *practice, const Attempt *attempt, const Game *game, Point before)
{
    const Player *player = &game->world->player;
    Loop *loop = &practice->loop;
    practice->stride = point_subtract(player->position, before);
    practice->waits = false;
    if (attempt->timeline.mark < 0)
        return;
    bool is_there = point_equals(tile_of(player->position), loop->end);
    bool has_keys = (player->inventory.keys & loop->keys) == loop->keys;
    bool has_arrived = loop->has_end ? is_there && has_keys && loop->is_away
                                     : scorecard_leg(&attempt->card)->finished;
    loop->is_away |= !is_there;
    if (!has_arrived)
        return;
    loop->laps++;
    loop->beaten_tics = loop->best_tics;
    loop->last_tics = game->run_tics - loop->from_tics;
    loop->best_tics = loop->best_tics ? min_int(loop->best_tics, loop->last_tics) : loop->last_tics;
    practice->must_return = loop->has_end;
}
