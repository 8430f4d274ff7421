// The part of `convert` that turns a replay into text, or text into a replay.
#include <stdio.h>

#include "cli/commands.h"
#include "cli/run_files.h"
#include "core/text/text.h"
#include "game/run_text.h"
#include "store/tas.h"

bool is_run_name(const char *path)
{
    return path &&
           (text_ends_any_case(path, REPLAY_EXTENSION) || text_ends_any_case(path, TAS_EXTENSION));
}

static bool write_run(Playback *playback, Bytes replay, const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    bool as_text = text_ends_any_case(path, TAS_EXTENSION);
    Buffer text = {0};
    bool done = ((as_text ? tas_write(&text, playback, error) : playback_check(playback, error)) ||
                 error_prefix(error, "%s: ", options->operands[0])) &&
                file_write(path, as_text ? buffer_bytes(&text) : replay, error);
    buffer_free(&text);
    const Game *game = playback->game;
    if (done)
        printf("%s on floor %d at %s (%s)\n",
               playback->card.finished ? "finished" : "did not finish: it stops",
               game->level_number, clock_text(game->run_tics).text,
               count_text(game->run_tics, "tic").text);
    return done;
}

Status convert_run(const Options *options, Error *error)
{
    const char *source = options->operands[0];
    const char *path = option_text(options, OPTION_OUTPUT);
    const char *maps = option_text(options, OPTION_MAPS);
    if (!is_run_name(path) || option_given(options, OPTION_LEVEL) ||
        !(text_ends_any_case(source, TAS_EXTENSION) || text_ends_any_case(path, TAS_EXTENSION)))
        return usage_error(error, "a run goes whole from .ikrun to .iktas, or back");
    LevelSet *set = maps ? level_set_open(maps, error) : NULL;
    Buffer replay = {0};
    Playback playback = {0};
    bool done = (set || !maps) && run_file_read(&replay, source, maps, error);
    if (done && !playback_open(&playback, buffer_bytes(&replay), set, 0, error)) {
        bool needs_maps = !set && playback.replay.levels && playback.replay.levels->origin.classic;
        done = error_prefix(error, "%s: %s", source, needs_maps ? "--maps is needed: " : "");
    }
    done = done && write_run(&playback, buffer_bytes(&replay), options, error);
    playback_close(&playback);
    buffer_free(&replay);
    level_set_close(set);
    return status_of(done);
}
