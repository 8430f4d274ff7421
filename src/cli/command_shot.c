#include "cli/commands.h"
#include "cli/offscreen.h"
#include "play/map_messages.h"
#include "ui/hud_bar.h"
#include "ui/placard.h"

static bool draw_view(const Offscreen *offscreen, const Hud *hud, const Options *options,
                      Image picture, Error *error)
{
    Renderer *renderer = renderer_create(NULL);
    ViewOptions view_options = {.fov_degrees = options_fov(options, 0),
                                .above_bar = hud_has_bar(hud)};
    bool drawn = renderer && view_draw(offscreen->view, renderer, offscreen->game->world,
                                       view_options, hud_view(hud, picture));
    renderer_free(renderer);
    return drawn || error_no_memory(error);
}

static bool draw(const Offscreen *offscreen, const Options *options, Image picture, Error *error)
{
    const Game *game = offscreen->game;
    Hud hud = {0};
    if (option_given(options, OPTION_NO_HUD))
        return draw_view(offscreen, &hud, options, picture, error);
    bool done = hud_load(&hud, offscreen->assets, error);
    print_asset_warnings(offscreen->assets);
    hud.options.style = (HudStyle)option_int(options, OPTION_HUD, HUD_MODERN);
    hud.floor = level_set_floor(offscreen->set, game->level_number);
    done = done && draw_view(offscreen, &hud, options, picture, error);
    if (done) {
        hud_use_content(&hud, offscreen->assets, game->level.content);
        hud_draw(&hud, game->world, picture);
        placard_draw(&game->level, game->world, &hud, 0, picture);
    }
    hud_free(&hud);
    return done;
}

Status command_shot(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    if (!path)
        return usage_error(error, "shot needs -o and the name of a PNG file to write");
    Offscreen offscreen;
    Image picture = {0};
    bool done = offscreen_open(&offscreen, options, DEFAULT_DIFFICULTY, error) &&
                options_create_image(&picture, options, 1280, 720, error) &&
                draw(&offscreen, options, picture, error) &&
                image_write_png(path, picture, false, error);
    image_free(&picture);
    offscreen_close(&offscreen);
    return status_of(done);
}
