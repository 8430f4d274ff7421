#include "store/demos.h"

#include <stdlib.h>

enum {
    NODE_COUNT = 255,
    ROOT_NODE = 254,
    ABSENT_CHUNK = 0xFFFFFF,
    HEADER_BYTES = 4,
    STEP_BYTES = 3,
    DEMO_DIFFICULTY = 3,
    DEMO_STEP_TICS = 4,
};

// Huffman codes, read from the lowest bit of each byte.
typedef struct {
    uint16_t branches[NODE_COUNT][2]; // a byte, or 256 plus a node
} Dictionary;

typedef struct {
    const Dictionary *dictionary;
    Reader in;
    unsigned bits; // those not yet used, under a marker bit
} Decoder;

static bool read_dictionary(Dictionary *out, Bytes file, Error *error)
{
    bool seen[256 + NODE_COUNT] = {false};
    Reader in = reader_at(file, 0);
    if (file.size < sizeof out->branches)
        return error_set(error, "the file has %zu bytes; it needs %zu", file.size,
                         sizeof out->branches);
    for (int i = 0; i < 2 * NODE_COUNT; i++) {
        uint16_t branch = out->branches[i / 2][i % 2] = read_u16(&in);
        if (branch >= 256 + ROOT_NODE || seen[branch])
            return error_set(error,
                             "node %d is damaged: its branch %d is out of range or used twice",
                             i / 2, branch);
        seen[branch] = true;
    }
    return true;
}

static uint8_t decode_byte(Decoder *decoder)
{
    int branch = 256 + ROOT_NODE;
    while (branch >= 256 && !decoder->in.overrun) {
        if (decoder->bits <= 1)
            decoder->bits = 0x100U | read_u8(&decoder->in);
        branch = decoder->dictionary->branches[branch - 256][decoder->bits & 1];
        decoder->bits >>= 1;
    }
    return (uint8_t)branch;
}

static int decode_signed(Decoder *decoder)
{
    int value = decode_byte(decoder);
    return value < 128 ? value : value - 256;
}

// Chunks have no types, and their numbers differ between versions. A demo is known by its header,
// which repeats the chunk's size.
static bool read_chunk(Demos *demos, Bytes chunk, const Dictionary *dictionary, Error *error)
{
    Decoder decoder = {dictionary, reader_at(chunk, 0), 0};
    uint32_t size = read_u32(&decoder.in);
    if (size < HEADER_BYTES + STEP_BYTES || size > 8 * chunk.size ||
        (size - HEADER_BYTES) % STEP_BYTES != 0)
        return true;
    uint8_t header[HEADER_BYTES];
    for (int i = 0; i < HEADER_BYTES; i++)
        header[i] = decode_byte(&decoder);
    if (header[1] + 256U * header[2] != size)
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
        int buttons = decode_byte(&decoder);
        int turn = decode_signed(&decoder);
        int move = decode_signed(&decoder);
        if (decoder.in.overrun)
            return error_set(error, "demo %d ends after %u of its %u bytes", demos->count - 1, at,
                             size);
        if (!inputs_add(demo, buttons, turn, move, error))
            return false;
    }
    return true;
}

static bool read_chunks(Demos *demos, const ClassicFiles *files, Bytes head, Bytes graph,
                        const Dictionary *dictionary, Error *error)
{
    const char *head_name = files->paths[CLASSIC_VGAHEAD].text;
    const char *graph_name = files->paths[CLASSIC_VGAGRAPH].text;
    Reader in = reader_at(head, 0);
    uint32_t start = ABSENT_CHUNK;
    for (int chunk = 0; reader_left(&in) >= 3; chunk++) {
        uint32_t end = read_u24(&in);
        if (end == ABSENT_CHUNK)
            continue;
        if (start != ABSENT_CHUNK && end < start)
            return error_set(error, "%s: chunk %d starts before the one that it follows", head_name,
                             chunk);
        if (end > graph.size)
            return error_set(error, "%s: the file has %zu bytes, but %s puts chunk %d at byte %u",
                             graph_name, graph.size, head_name, chunk, end);
        if (start != ABSENT_CHUNK &&
            !read_chunk(demos, (Bytes){graph.data + start, end - start}, dictionary, error))
            return error_prefix(error, "%s: chunk %d: ", graph_name, chunk - 1);
        start = end;
    }
    return start == graph.size ||
           error_set(error, "%s: the list of chunks stops before the end of %s", head_name,
                     graph_name);
}

bool demos_may_exist(const ClassicFiles *files)
{
    return classic_files_have(files, CLASSIC_VGADICT) ||
           classic_files_have(files, CLASSIC_VGAHEAD) ||
           classic_files_have(files, CLASSIC_VGAGRAPH);
}

bool demos_read(Demos *out, const ClassicFiles *files, Error *error)
{
    *out = (Demos){0};
    Buffer nodes = {0};
    Buffer head = {0};
    Buffer graph = {0};
    Dictionary dictionary;
    bool done =
        classic_files_read(&graph, files, CLASSIC_VGAGRAPH, error) &&
        classic_files_read(&head, files, CLASSIC_VGAHEAD, error) &&
        classic_files_read(&nodes, files, CLASSIC_VGADICT, error) &&
        (read_dictionary(&dictionary, buffer_bytes(&nodes), error) ||
         error_prefix(error, "%s: ", files->paths[CLASSIC_VGADICT].text)) &&
        read_chunks(out, files, buffer_bytes(&head), buffer_bytes(&graph), &dictionary, error);
    buffer_free(&nodes);
    buffer_free(&head);
    buffer_free(&graph);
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
    }
    demos_free(&demos);
    return number < count ||
           error_set(error, "%s: there is no demo %d; the file has %d, counted from 0",
                     files->paths[CLASSIC_VGAGRAPH].text, number, count);
}
