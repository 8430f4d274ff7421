// MAPHEAD, GAMEMAPS, and the pack.txt beside them with its [codes].
#include <stdio.h>

#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"

static bool run(Bytes input)
{
    static const char *const names[] = {"MAPHEAD.WL6", "GAMEMAPS.WL6", "pack.txt"};
    Random random = random_of(input);
    input_files(input, names, COUNT_OF(names));
    bool loaded = exercise_maps(path_join(input_folder(), names[0]).text, &random);
    remove(path_join(input_folder(), names[2]).text); // other targets share the folder
    return loaded;
}

static void seed(SeedSink *sink)
{
    static const char *const packs[] = {
        "[codes]\ngame = spear\nsprites = none\nobject 23 to 60 = spectre\nobject 108 = angel\n",
        "[enemy elite]\nlike: guard\n[codes]\nobject 100-300 = elite north, spear-rack\n"
        "wall 1 = wall brick, height 2\nwall 90 to 101 = door gold\nfloor 108 = floor floor-snow\n"
        "object 400 = ?\nobject 98 = nothing\n",
    };
    Buffer input = {0};
    for (int form = 0; form < 6; form++) {
        classic_seed_write(&input, (ClassicForm){.extra_words = form / 2, .copies = form % 2});
        sink(&input);
    }
    for (int i = 0; i < COUNT_OF(packs); i++) {
        classic_seed_write(&input, (ClassicForm){.copies = false});
        buffer_print(&input, NEXT_FILE "%s", packs[i]);
        sink(&input);
    }
}

const Target classic_maps_target = {"classic-maps", run, seed};
