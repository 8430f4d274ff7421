// Draws the game's pictures. The same program always draws the same pixels.
#include "bosses/bosses.h"
#include "example/example.h"
#include "figures/figures.h"
#include "order.h"
#include "props/billows.h"
#include "props/props.h"
#include "story/story.h"
#include "surfaces/damage.h"
#include "surfaces/fittings.h"
#include "surfaces/textures.h"
#include "ui/pictures.h"
#include "weapons/weapons.h"

#include <stdio.h>
#include <string.h>

typedef bool MakeGroup(Order *order, Error *error);

static MakeGroup *const groups[] = {
    figures_make, bosses_make,   props_make, billows_make,     weapons_make, textures_make,
    damage_make,  fittings_make, skies_make, ui_pictures_make, story_make,   NULL,
};

static MakeGroup *const example_groups[] = {toadstool_make, ruin_make, NULL};

int main(int argc, char **argv)
{
    bool is_example = argc == 3 && strcmp(argv[1], "--example") == 0;
    argc -= is_example;
    argv += is_example;
    if (argc < 2 || argv[1][0] == '-') {
        fputs("Usage: ironkeep-art OUT_DIR [NAME_PREFIX...]\n"
              "Draws every picture, or those whose names start with a prefix such as "
              "textures/stone.\n"
              "ironkeep-art --example OUT_DIR draws those of the example pack.\n",
              stderr);
        return 2;
    }
    Order order = {.folder = argv[1], .prefixes = argv + 2, .prefix_count = argc - 2};
    Error error;
    for (MakeGroup *const *make = is_example ? example_groups : groups; *make; make++) {
        if (!(*make)(&order, &error)) {
            fprintf(stderr, "ironkeep-art: %s\n", error.text);
            return 1;
        }
    }
    if (order.delivered == 0) {
        fputs("ironkeep-art: no picture has a name that starts that way\n", stderr);
        return 1;
    }
    printf("Pictures written to %s: %d\n", order.folder, order.delivered);
    return 0;
}
