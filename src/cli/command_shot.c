#include "cli/commands.h"
#include "cli/offscreen.h"
#include "ui/hud.h"
#include "ui/placard.h"

static bool draw_hud(const Offscreen *offscreen, Image picture, Error *error)
{
    Hud hud;
    bool done = hud_load(&hud, offscreen->assets, error);
    if (done) {
        hud_use_content(&hud, offscreen->assets, offscreen->game->level.content);
        hud_draw(&hud, offscreen->game->world, picture);
        placard_draw(&offscreen->game->level, offscreen->game->world, &hud.font, 0, picture);
    }
    hud_free(&hud);
    return done;
}

static bool draw(const Offscreen *offscreen, const Options *options, Image picture, Error *error)
{
    Renderer *renderer = renderer_create(NULL);
    ViewOptions view_options = {.fov_degrees = options_fov(options, 0)};
    bool drawn = renderer && view_draw(offscreen->view, renderer, offscreen->game->world,
                                       view_options, picture);
    renderer_free(renderer);
    if (!drawn)
        return error_no_memory(error);
    return option_given(options, OPTION_NO_HUD) || draw_hud(offscreen, picture, error);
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
