// MAPHEAD and GAMEMAPS.
#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"

static bool run(Bytes input)
{
    static const char *const names[] = {"MAPHEAD.WL6", "GAMEMAPS.WL6"};
    Random random = random_of(input);
    input_files(input, names, COUNT_OF(names));
    return exercise_maps(path_join(input_folder(), names[0]).text, &random);
}

static void seed(SeedSink *sink)
{
    Buffer input = {0};
    for (int form = 0; form < 6; form++) {
        classic_seed_write(&input, (ClassicForm){.extra_words = form / 2, .copies = form % 2});
        sink(&input);
    }
}

const Target classic_maps_target = {"classic-maps", run, seed};
