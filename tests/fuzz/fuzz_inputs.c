// Play in the 1992 game's terms, from its two sources: a text file of inputs, and the demos in the
// graphics archive. It is traced, recorded, verified and drawn.
#include "formats/classic/own_palette.h"
#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"
#include "store/demos.h"
#include "store/playback.h"
#include "store/recorder.h"
#include "store/trace.h"
#include "ui/classic/article.h"
#include "ui/classic/pages.h"

enum { MOST_STEPS = 200, MOST_DEMOS = 2, DEMO_STEPS = 30 };

static void ignore_trace(void *context, Bytes text)
{
    (void)context, (void)text;
}

static bool play(Inputs inputs, const LevelSet *set, Random *random)
{
    Error error;
    Buffer replay;
    inputs.count = min_int(inputs.count, MOST_STEPS);
    if (!recorder_play_inputs(&replay, set, &inputs, &error))
        return refused(&error);
    Playback playback;
    require_ok(playback_open(&playback, buffer_bytes(&replay), set, 0, &error) &&
                   playback_check(&playback, &error) &&
                   trace_run(&inputs, &playback.game->level, ignore_trace, NULL, &error),
               error);
    exercise_game(playback.game, NULL, random);
    playback_close(&playback);
    buffer_free(&replay);
    return true;
}

static bool run_inputs(Bytes input)
{
    static LevelSet *set;
    if (!set)
        set = classic_seed_open(".WL2");
    Error error;
    Inputs inputs;
    Random random = random_of(input);
    if (!inputs_parse(&inputs, input, "inputs", &error))
        return refused(&error);
    bool played = play(inputs, set, &random);
    inputs_free(&inputs);
    return played;
}

static void seed_inputs(SeedSink *sink)
{
    Buffer input = {0};
    for (int tics = 1; tics <= 4; tics += 3) {
        buffer_print(&input, "maps mine\nlevel 1\ndifficulty %d\ntics %d\nseed 7\n", tics - 1,
                     tics);
        for (int step = 0; step < 40; step++)
            buffer_print(&input, "%d %d -70\n", step * 9 % 64, step % 5 * 10 - 20);
        sink(&input);
    }
}

static bool draw_screens(const LevelSet *set)
{
    ClassicScreens *screens;
    Error error;
    if (!classic_screens_read(&screens, level_set_classic_files(set), &classic_wolfenstein, &error))
        return refused(&error);
    if (!screens)
        return false;
    Canvas canvas = {.screens = screens};
    Image title = {0};
    classic_title_picture(&title, screens);
    image_free(&title);
    page_draw_victory(&canvas, &(Summary){0});
    for (int page = 0; page < 2; page++)
        article_draw(&canvas, buffer_bytes(&screens->endings[0]), page);
    classic_screens_free(screens);
    return true;
}

static bool run_graphics(Bytes input)
{
    static const char *const names[] = {"VGAHEAD.WL3", "VGAGRAPH.WL3", "VGADICT.WL3"};
    static LevelSet *set;
    input_files(input, names, COUNT_OF(names));
    if (!set)
        set = classic_seed_open(".WL3");
    Error error;
    Demos demos;
    Random random = random_of(input);
    Colour palette[CLASSIC_COLOURS];
    classic_find_own_palette(palette, level_set_classic_files(set), &classic_spear);
    if (draw_screens(set))
        return true;
    if (!demos_read(&demos, level_set_classic_files(set), &error))
        return refused(&error);
    bool played = demos.count > 0;
    for (int i = 0; i < min_int(demos.count, MOST_DEMOS); i++)
        played &= play(demos.list[i], set, &random);
    demos_free(&demos);
    return played;
}

// A balanced tree in which each byte is its own code, so that a changed byte spoils no other.
static void write_dictionary(Buffer *out)
{
    for (int count = 128, below = 0; count > 0; count /= 2) {
        for (int node = 0; node < count; node++) {
            buffer_u16(out, (uint16_t)(below + node));
            buffer_u16(out, (uint16_t)(below + node + count));
        }
        below += 2 * count;
    }
}

// The table of sizes, a font of one letter, the status bar and an ending text.
static void seed_screens(SeedSink *sink)
{
    enum { PICTURES = 144, BAR = 98, ENDING = 155, FONT_HEADER = 770 };
    Buffer chunks[ENDING + 1] = {{0}};
    for (int picture = 0; picture < PICTURES; picture++)
        buffer_u32(&chunks[0], picture + 3 == BAR ? 40 << 16 | 320 : 0);
    for (int i = 0; i < FONT_HEADER; i++)
        buffer_u8(&chunks[1], i == 0 ? 10 : i == 514 + 'A' ? 7 : 0);
    buffer_print(&chunks[BAR], "%*s", 320 * 40, "");
    buffer_print(&chunks[ENDING], "^P\n^C2fA AA\n^G16,200,98\n^L40,20\n^>A^B1,2,3,4\n^P\nA^E");
    Buffer input = {0};
    Buffer graph = {0};
    for (int i = 0; i <= COUNT_OF(chunks); i++) {
        buffer_u16(&input, (uint16_t)graph.size);
        buffer_u8(&input, 0);
        if (i == COUNT_OF(chunks) || chunks[i].size == 0)
            continue;
        buffer_u32(&graph, (uint32_t)chunks[i].size);
        buffer_append(&graph, chunks[i].data, chunks[i].size);
        buffer_free(&chunks[i]);
    }
    buffer_print(&input, NEXT_FILE);
    buffer_append(&input, graph.data, graph.size);
    buffer_print(&input, NEXT_FILE);
    write_dictionary(&input);
    buffer_free(&graph);
    sink(&input);
}

static void seed_graphics(SeedSink *sink)
{
    enum { SIZE = 4 + 3 * DEMO_STEPS, PICTURE_BYTES = 8 };
    static const uint8_t head[] = {
        0, 0, 0, 0xFF, 0xFF, 0xFF, PICTURE_BYTES, 0, 0, PICTURE_BYTES + 4 + SIZE, 0, 0};
    Buffer input = {0};
    buffer_append(&input, head, sizeof head);
    buffer_print(&input, NEXT_FILE);
    buffer_append(&input, (uint8_t[PICTURE_BYTES]){7, 0, 0, 0, 1, 2, 3, 4}, PICTURE_BYTES);
    buffer_u32(&input, SIZE);
    buffer_u32(&input, SIZE << 8);
    for (int step = 0; step < DEMO_STEPS; step++)
        buffer_append(&input, (int8_t[]){(int8_t)(step * 9 % 64), (int8_t)(step - 15), -70}, 3);
    buffer_print(&input, NEXT_FILE);
    write_dictionary(&input);
    sink(&input);
    seed_screens(sink);
}

const Target inputs_target = {"inputs", run_inputs, seed_inputs};
const Target graphics_target = {"graphics", run_graphics, seed_graphics};
