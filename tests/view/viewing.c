#include "view/viewing.h"

#include "support/support.h"

#include <stdlib.h>

Viewing viewing_open(const char *path, int level, Look look, int width, int height)
{
    Viewing viewing = {0};
    Error error;
    Path assets = source_path("assets");
    require_ok(viewing.set = level_set_open(path, &error), error);
    Setup setup = {game_default_rules(viewing.set), .difficulty = 3, .step_tics = 1,
                   .god_mode = true};
    require_ok(viewing.assets = assets_open(assets.text, viewing.set, &error), error);
    require_ok(viewing.game = game_start(viewing.set, level, setup, &error), error);
    require_ok(viewing.view = view_create(viewing.assets, &viewing.game->level, viewing.game->world,
                                          look, &error),
               error);
    require_ok(image_create(&viewing.frame, width, height, &error), error);
    require(viewing.renderer = renderer_create(NULL));
    return viewing;
}

void viewing_close(Viewing *viewing)
{
    image_free(&viewing->frame);
    renderer_free(viewing->renderer);
    view_free(viewing->view);
    game_free(viewing->game);
    assets_close(viewing->assets);
    level_set_close(viewing->set);
}

Image viewing_draw(Viewing *viewing, ViewOptions options)
{
    require(
        view_draw(viewing->view, viewing->renderer, viewing->game->world, options, viewing->frame));
    return viewing->frame;
}

Image viewing_draw_from(Viewing *viewing, double x, double y, double degrees, ViewOptions options)
{
    Error error;
    Point position = {(int32_t)(x * TILE_UNITS), (int32_t)(y * TILE_UNITS)};
    require_ok(
        world_place_player(viewing->game->world, position, (int32_t)(degrees * DEGREE), &error),
        error);
    view_reset(viewing->view, viewing->game->world);
    return viewing_draw(viewing, options);
}

void viewing_step(Viewing *viewing, Command command)
{
    Events events;
    game_step(viewing->game, command, &events);
    view_step(viewing->view, viewing->game->world, &events);
}

static bool decode_as_silence(Sound *out, Bytes file, Error *error)
{
    *out = (Sound){.samples = calloc(2, sizeof(int16_t)), .count = 2, .rate = 44100};
    return file.size > 0 || error_set(error, "empty");
}

Soundscape soundscape_of(Assets *assets, const Level *level)
{
    Soundscape soundscape = {.assets = assets, .decode = decode_as_silence, .no_ambience = true};
    soundscape_load_level(&soundscape, level);
    return soundscape;
}

Soundscape bundled_soundscape(const Level *level)
{
    Error error;
    Assets *assets = assets_open(source_path("assets").text, NULL, &error);
    require_ok(assets, error);
    return soundscape_of(assets, level);
}
