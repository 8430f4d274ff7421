#include "store/demos.h"

#include <stdlib.h>

#include "formats/classic/graphics.h"

enum { HEADER_BYTES = 4, STEP_BYTES = 3, DEMO_DIFFICULTY = 3, DEMO_STEP_TICS = 4 };
enum { LEAST_STEPS_FORWARD = 50 };

static int read_signed(GraphicsChunk *chunk)
{
    int value = graphics_read_byte(chunk);
    return value < 128 ? value : value - 256;
}

// Someone plays for a while and goes forward, and no pace is more than the game could give.
static bool looks_like_play(GraphicsChunk chunk, int slot, uint32_t size)
{
    int forward = 0;
    for (uint32_t at = HEADER_BYTES; at < size && slot < CLASSIC_SLOT_COUNT; at += STEP_BYTES) {
        unsigned weapons = graphics_read_byte(&chunk) >> 4;
        int turn = read_signed(&chunk);
        int move = read_signed(&chunk);
        if (abs(turn) > PACE_LIMIT || abs(move) > PACE_LIMIT || weapons & (weapons - 1) ||
            chunk.in.overrun)
            return false;
        forward += move < 0;
    }
    return forward >= LEAST_STEPS_FORWARD;
}

// A demo is known by its header, which gives its length. That is the chunk's size, except in Spear,
// whose chunks have bytes left over; there, the steps must look like steps.
static bool add_if_demo(void *context, GraphicsChunk *chunk, Error *error)
{
    Demos *demos = context;
    uint8_t header[HEADER_BYTES];
    if (chunk->size < HEADER_BYTES + STEP_BYTES)
        return true;
    for (int i = 0; i < HEADER_BYTES; i++)
        header[i] = graphics_read_byte(chunk);
    uint32_t size = header[1] + 256U * header[2];
    if (size < HEADER_BYTES + STEP_BYTES || size > chunk->size ||
        (size - HEADER_BYTES) % STEP_BYTES != 0 ||
        (size < chunk->size && !looks_like_play(*chunk, header[0], size)))
        return true;

    Inputs *list = array_grow(demos->list, demos->count, sizeof *list);
    if (!list)
        return error_no_memory(error);
    demos->list = list;
    Inputs *demo = &list[demos->count++];
    *demo = (Inputs){.level_number = header[0] + 1,
                     .setup = {.rules = RULES_CLASSIC,
                               .difficulty = DEMO_DIFFICULTY,
                               .step_tics = DEMO_STEP_TICS}};
    for (uint32_t at = HEADER_BYTES; at < size; at += STEP_BYTES) {
        int buttons = graphics_read_byte(chunk);
        int turn = read_signed(chunk);
        int move = read_signed(chunk);
        if (chunk->in.overrun)
            return error_set(error, "demo %d ends after %u of its %u bytes", demos->count - 1, at,
                             size);
        if (!inputs_add(demo, buttons, turn, move, error))
            return false;
    }
    return true;
}

bool demos_read(Demos *out, const ClassicFiles *files, Error *error)
{
    *out = (Demos){0};
    bool done = graphics_visit(files, add_if_demo, out, error);
    if (!done)
        demos_free(out);
    return done;
}

void demos_free(Demos *demos)
{
    for (int i = 0; i < demos->count; i++)
        inputs_free(&demos->list[i]);
    free(demos->list);
    *demos = (Demos){0};
}

bool demo_read(Inputs *out, const LevelSet *set, int number, Error *error)
{
    *out = (Inputs){0};
    const ClassicFiles *files = level_set_classic_files(set);
    if (!files)
        return error_set(error, "%s: only classic data has demos", level_set_path(set));
    Demos demos;
    if (!demos_read(&demos, files, error))
        return false;
    int count = demos.count;
    if (demos.list && number < count) {
        *out = demos.list[number];
        demos.list[number] = (Inputs){0};
        inputs_suit_set(out, set);
    }
    demos_free(&demos);
    return number < count ||
           error_set(error, "%s: there is no demo %d; the file has %d, counted from 0",
                     files->paths[CLASSIC_VGAGRAPH].text, number, count);
}

void inputs_suit_set(Inputs *inputs, const LevelSet *set)
{
    const ClassicSet *classic = level_set_classic(set);
    inputs->rare_cries = classic && classic->identity.profile->game != CLASSIC_WOLFENSTEIN;
}
