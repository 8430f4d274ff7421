#include "play/race.h"

#include "store/finished_runs.h"

// False if it is the one that was last loaded or tried. The path is empty for no ghost.
static bool find_new_ghost(Path *out, Race *race, const Host *host, const Records *records,
                           const Path *chosen)
{
    static const Best none;
    const int *settings = host->settings->values;
    bool is_chosen = chosen->text[0];
    const Best *best = !is_chosen && settings[SETTING_GHOST]
                           ? &records->bests[settings[SETTING_COMPARE_WITH]]
                           : &none;
    int64_t time = is_chosen ? -1 : best->time;
    if (time == race->best_time && best->tics == race->best_tics)
        return false;
    race->best_time = time;
    race->best_tics = best->tics;
    *out = *chosen;
    if (best->tics && !best_find_replay(out, host->home, &records->course, best))
        host_tell(host, "There is no ghost: the replay of your best is gone");
    return true;
}

void race_begin(Race *race, const Host *host, const Attempt *attempt, const Path *chosen)
{
    Path path;
    race->ghost.has_gap = false;
    if (!find_new_ghost(&path, race, host, &attempt->before, chosen))
        return;
    ghost_free(&race->ghost);
    if (!path.text[0])
        return;
    Buffer file;
    Error error;
    if (!file_read(&file, path.text, &error) ||
        !(ghost_load(&race->ghost, buffer_bytes(&file), attempt->set, &error) ||
          error_prefix(&error, "%s: ", path.text))) {
        ghost_free(&race->ghost);
        error_prepend(&error, "there is no ghost: ");
        host_report(host, error.text);
    } else if (!ghost_pose(&race->ghost, scorecard_leg(&attempt->card), 0)) {
        host_tell(host, "That ghost never played this floor as it is now");
    }
    buffer_free(&file);
}

void race_begin_for_medal(Race *race, const Host *host, const Attempt *attempt, Medal medal)
{
    race->ghost.has_gap = false;
    if (race->ghost.pose_count > 0)
        return;
    Medals medals;
    Error error = {"this floor has no medals"};
    medals_read(&medals, path_join(host->data, MEDALS_FILE).text, &error);
    const MedalSet *set = medals_find(&medals, &attempt->map.course);
    if (!set || !medal_ghost(&race->ghost, set, medal, scorecard_leg(&attempt->card), &error)) {
        ghost_free(&race->ghost);
        error_prepend(&error, "there is no ghost: ");
        host_report(host, error.text);
    }
    medals_free(&medals);
}

void race_follow_replay(Race *race, Bytes replay, const Attempt *attempt, const Game *game)
{
    Error ignored; // one that goes out of sync later on is no ghost
    if (!ghost_load(&race->ghost, replay, attempt->set, &ignored))
        ghost_free(&race->ghost);
    race->ghost.matched = max_int(attempt->timeline.position - 1, 0);
    race_place_figure(race, attempt, game);
}

void race_place_figure(Race *race, const Attempt *attempt, const Game *game)
{
    const Leg *leg = scorecard_leg(&attempt->card);
    const GhostPose *now = ghost_pose(&race->ghost, leg, game->run_tics);
    const GhostPose *before = ghost_pose(&race->ghost, leg, game->run_tics - 1);
    // By a death or a teleport.
    bool has_leapt = now && before && point_distance(now->position, before->position) > HALF_TILE;
    race->figure = now && before ? (GhostFigure){now->position,
                                                 (has_leapt ? now : before)->position, now->angle}
                                 : (GhostFigure){0};
}

void race_step(Race *race, const Attempt *attempt, const Game *game)
{
    race_place_figure(race, attempt, game);
    ghost_follow(&race->ghost, scorecard_leg(&attempt->card), game->world->player.position);
}

void race_free(Race *race)
{
    ghost_free(&race->ghost);
    *race = (Race){0};
}
