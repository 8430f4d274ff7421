#include "store/routes.h"

#include <stdlib.h>

#include "core/text/text.h"

const char *const secret_route[] = {"name: Alpha\nsecret-next: 4\nY>X\n", "name: Bravo\n#>X#\n",
                                    "name: Charlie\nnext: none\n#>X##\n",
                                    "name: Secret\nnext: 2\n#>X###\n", NULL};

void write_maps(const Path *folder, const char *const *maps)
{
    for (int i = 0; maps[i]; i++) {
        char name[32];
        text_format(name, sizeof name, "%d.map", i + 1);
        scratch_file(folder, name, bytes_of_text(maps[i]));
    }
}

void track_use_maps(Track *track, const Path *folder)
{
    Error error;
    track_close(track);
    require_ok(track->set = level_set_open(folder->text, &error), error);
}

Track track_on(const char *const *maps, Path *folder)
{
    Track track = {.home = scratch_folder()};
    *folder = path_join(scratch_folder().text, "maps");
    write_maps(folder, maps);
    track_use_maps(&track, folder);
    return track;
}

void track_leave(Track *track, int tics)
{
    track_play(track, (Command){.turn = tics < 0 ? HALF_TURN : 0}, 1);
    track_play(track, (Command){0}, abs(tics) - 2);
    track_play(track, (Command){.buttons = BUTTON_USE}, 1);
    require(scorecard_leg(&track->attempt->card)->finished);
}

void track_run(Track *track, RunGoal goal, const int *tics)
{
    track->seconds += 60;
    track_begin(track, goal, (Setup){RULES_MODERN, 1, .step_tics = 1});
    for (; *tics; tics++)
        track_leave(track, *tics);
}
