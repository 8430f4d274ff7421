#include "fuzz/classic_seed.h"

#include <stdio.h>

#include "fuzz/target.h"

enum { WIDTH = 9, HEIGHT = 7, TILES = WIDTH * HEIGHT, RUN_MARKER = 0xABCD, NAME_BYTES = 16 };
enum { NEAR_COPY = 0xA7, FAR_COPY = 0xA8 };

// clang-format off
static const uint16_t planes[2][TILES] = {
    {1,   1,   1,   1,   2,   2,   2,   2, 2,
     1, 108, 108, 108,   2, 109, 109, 106, 2,
     1, 108, 108, 108,  90, 109, 109, 109, 21,
     1, 108, 108, 108,   2, 109, 109, 107, 21,
     1,   3,  93,   1,   2,   2, 101,   2, 2,
     1, 110, 110, 110, 110,   8, 111, 111, 2,
     1,   1,   1,   1,   1,   1,   1,   1, 1},
    {0,   0,   0,   0,   0,   0,   0,   0, 0,
     0,  43,  50,  37,   0, 112,  96, 110, 0,
     0,  49,  20,   0,   0,   0, 138,   0, 0,
     0,   0,  52,  24,   0,  92, 126,   0, 0,
     0,  98,   0,   0,   0,   0,   0,   0, 0,
     0,   0,  99, 214, 196,   0, 224, 160, 0,
     0,   0,   0,   0,   0,   0,   0,   0, 0},
};
// clang-format on

static void write_size(Buffer *out, size_t size, ClassicForm form)
{
    if (form.extra_words == 2)
        buffer_u32(out, (uint32_t)size);
    else
        buffer_u16(out, (uint16_t)size);
}

static void write_runs(Buffer *out, const uint16_t *codes, ClassicForm form)
{
    write_size(out, sizeof planes[0], form);
    for (int start = 0, end = 0; start < TILES; start = end) {
        while (end < TILES && codes[end] == codes[start])
            end++;
        if (end - start > 1) {
            buffer_u16(out, RUN_MARKER);
            buffer_u16(out, (uint16_t)(end - start));
        }
        buffer_u16(out, codes[start]);
    }
}

// A word that repeats the third before it becomes a copy, near and far by turns.
static void write_copies(Buffer *out, Bytes runs, ClassicForm form)
{
    write_size(out, runs.size, form);
    Reader in = reader_at(runs, 0);
    Reader earlier = in;
    for (int at = 0; reader_left(&in) > 0; at++) {
        uint16_t word = read_u16(&in);
        if (at < 3 || read_u16(&earlier) != word) {
            buffer_u16(out, word);
        } else if (at % 2) {
            buffer_append(out, (uint8_t[]){1, NEAR_COPY, 3}, 3);
        } else {
            buffer_append(out, (uint8_t[]){1, FAR_COPY}, 2);
            buffer_u16(out, (uint16_t)(at - 3));
        }
    }
}

// Returns where the level's record starts.
static size_t write_maps(Buffer *maps, ClassicForm form)
{
    size_t starts[4];
    for (int plane = 0; plane < 2; plane++) {
        Buffer runs = {0};
        starts[plane] = maps->size;
        write_runs(form.copies ? &runs : maps, planes[plane], form);
        if (form.copies)
            write_copies(maps, buffer_bytes(&runs), form);
        buffer_free(&runs);
    }
    starts[2] = starts[3] = maps->size;
    for (int plane = 0; plane < 3; plane++)
        buffer_u32(maps, (uint32_t)starts[plane]);
    for (int plane = 0; plane < 3; plane++)
        write_size(maps, starts[plane + 1] - starts[plane], form);
    buffer_u16(maps, WIDTH);
    buffer_u16(maps, HEIGHT);
    buffer_append(maps, (char[NAME_BYTES]){"Guardroom"}, NAME_BYTES);
    return starts[3];
}

void classic_seed_write(Buffer *out, ClassicForm form)
{
    Buffer maps = {0};
    size_t record = write_maps(&maps, form);
    buffer_u16(out, RUN_MARKER);
    if (form.extra_words >= 1)
        buffer_u16(out, 3);
    if (form.extra_words >= 2)
        buffer_u16(out, NAME_BYTES);
    buffer_u32(out, (uint32_t)record);
    buffer_print(out, NEXT_FILE);
    buffer_append(out, maps.data, maps.size);
    buffer_free(&maps);
}

LevelSet *classic_seed_open(const char *extension)
{
    char head[32];
    char maps[32];
    snprintf(head, sizeof head, "MAPHEAD%s", extension);
    snprintf(maps, sizeof maps, "GAMEMAPS%s", extension);
    Buffer files = {0};
    classic_seed_write(&files, (ClassicForm){.copies = true});
    input_files(buffer_bytes(&files), (const char *[]){head, maps}, 2);
    buffer_free(&files);
    Error error;
    LevelSet *set = level_set_open(path_join(input_folder(), head).text, &error);
    require_ok(set, error);
    return set;
}
