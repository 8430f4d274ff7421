#include "app/theatre.h"

#include "app/startup.h"
#include "store/known_maps.h"
#include "ui/placard.h"
#include "ui/splits.h"

enum { SEEK_BYTES = 48 * 1024 * 1024, LINGER_TICS = TICS_PER_SECOND };

LevelSet *replay_open_maps(Bytes file, const char *maps_path, const char *home, Error *error)
{
    if (maps_path)
        return level_set_open(maps_path, error);
    Replay replay;
    LevelSet *set = NULL;
    if (replay_parse(&replay, file, NULL, error)) {
        int number = replay.start.level_number;
        set =
            known_maps_open(home, &replay.levels->origin, number, replay.levels->slots[number].hash,
                            startup_data_path(CAMPAIGN_FOLDER).text, error);
    }
    replay_free(&replay);
    return set;
}

static bool show_world(Theatre *theatre, int level_before, Error *error)
{
    const Game *game = theatre->playback.game;
    theatre->steps_lingered = 0;
    hud_clear(&theatre->hud);
    if (game->level_number == level_before) {
        view_reset(theatre->view, game->world);
        return true;
    }
    theatre->changed_level = true;
    hud_say(&theatre->hud, "%s", game->level.name.text);
    theatre->view = view_cache_get(&theatre->views, theatre->most_views, theatre->assets, game,
                                   theatre->look, error);
    print_asset_warnings(theatre->assets);
    return theatre->view != NULL;
}

bool theatre_seek(Theatre *theatre, int position, Error *error)
{
    Playback *playback = &theatre->playback;
    int level_before = theatre->view ? playback->game->level_number : 0;
    return timeline_seek(&playback->timeline, playback->game, position, error) &&
           show_world(theatre, level_before, error);
}

static bool load_every_level(Theatre *theatre, Error *error)
{
    const Playback *playback = &theatre->playback;
    for (int i = 0;
         i < min_int(playback->card.leg_count, theatre->most_views) && !theatre->views.has_evicted;
         i++) {
        int32_t tics = playback->card.legs[i].start_tics - theatre->first_tic;
        if (!theatre_seek(theatre, tics / playback->game->setup.step_tics + 1, error))
            return false;
    }
    return true;
}

bool theatre_open(Theatre *out, Bytes file, LevelSet *set, int look, bool seekable, Error *error)
{
    *out = (Theatre){.set = set, .most_views = seekable ? VIEW_CACHE_MOST : 1};
    Playback *playback = &out->playback;
    if (!playback_open(playback, file, set, SEEK_BYTES, error))
        return false;
    out->first_tic = playback->game->run_tics;
    if (playback_check(playback, &out->warning))
        out->warning.text[0] = '\0';
    playback->timeline.count = playback->timeline.position;

    out->assets = startup_open_assets(set, error);
    if (!out->assets || !hud_load(&out->hud, out->assets, error))
        return false;
    out->look = look < 0 ? view_default_look(out->assets) : (Look)look;
    return load_every_level(out, error) && theatre_seek(out, 0, error);
}

void theatre_drop_views(Theatre *theatre)
{
    view_cache_clear(&theatre->views);
    theatre->view = NULL;
}

void theatre_close(Theatre *theatre)
{
    theatre_drop_views(theatre);
    hud_free(&theatre->hud);
    assets_close(theatre->assets);
    playback_close(&theatre->playback);
    level_set_close(theatre->set);
}

static bool is_lingering(const Theatre *theatre)
{
    const Game *game = theatre->playback.game;
    return game->state != GAME_PLAYING &&
           theatre->steps_lingered * game->setup.step_tics < LINGER_TICS;
}

bool theatre_has_ended(const Theatre *theatre)
{
    return playback_at_end(&theatre->playback) && !is_lingering(theatre);
}

bool theatre_step(Theatre *theatre, Events *events, Error *error)
{
    Playback *playback = &theatre->playback;
    Game *game = playback->game;
    int level_before = game->level_number;
    events->count = 0;
    if (is_lingering(theatre) || playback_at_end(playback)) {
        theatre->steps_lingered++;
    } else {
        bool goes_on = game->state != GAME_PLAYING;
        if (goes_on && !(game_continue(game, error) && show_world(theatre, level_before, error)))
            return false;
        if (!timeline_advance(&playback->timeline, game, events, error))
            return false;
    }
    view_step(theatre->view, game->world, events);
    hud_step(&theatre->hud, game->world, events);
    return true;
}

void theatre_draw(Theatre *theatre, Renderer *renderer, ViewOptions options, Image target)
{
    const Game *game = theatre->playback.game;
    if (!theatre->view || !view_draw(theatre->view, renderer, game->world, options, target))
        paint_backdrop(target, (Image){0});
    hud_draw(&theatre->hud, game->world, target);
    int clock_edge =
        splits_draw(&(SplitsView){&theatre->playback.card, game->run_tics, .aids = game->aids},
                    &theatre->hud.font, target);
    placard_draw(&game->level, game->world, &theatre->hud.font, clock_edge, target);
}
