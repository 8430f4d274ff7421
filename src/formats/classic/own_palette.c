#include "formats/classic/own_palette.h"

#include <string.h>

#include "formats/classic/graphics.h"

enum { CHANNELS = 3, BRIGHTEST = 63 };

typedef struct {
    const ClassicProfile *profile;
    Colour best[CLASSIC_COLOURS];
    int most_shared;
} Search;

static bool try_chunk(void *context, GraphicsChunk *chunk, Error *error)
{
    (void)error;
    Search *search = context;
    Colour colours[CLASSIC_COLOURS] = {0};
    int shared = 0;
    for (int i = 0; chunk->size == CHANNELS * CLASSIC_COLOURS && i < CLASSIC_COLOURS; i++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            unsigned level = graphics_read_byte(chunk);
            if (level > BRIGHTEST || chunk->in.overrun)
                return true;
            colours[i] = colours[i] << 8 | level * 255 / BRIGHTEST;
        }
        shared += colours[i] == classic_colour(search->profile, (uint8_t)i);
    }
    if (shared > search->most_shared) {
        search->most_shared = shared;
        memcpy(search->best, colours, sizeof colours);
    }
    return true;
}

bool classic_find_own_palette(Colour out[CLASSIC_COLOURS], const ClassicFiles *files,
                              const ClassicProfile *profile)
{
    Search search = {.profile = profile};
    Error ignored; // the stock palette serves
    graphics_visit(files, try_chunk, &search, &ignored);
    memcpy(out, search.best, sizeof search.best);
    return search.most_shared > CLASSIC_COLOURS / 2;
}
