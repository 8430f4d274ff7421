#include "formats/classic/graphics.h"

enum { NODE_COUNT = 255, ROOT_NODE = 254, ABSENT_CHUNK = 0xFFFFFF };

// Its codes are read from the lowest bit of each byte.
struct HuffmanTree {
    uint16_t branches[NODE_COUNT][2]; // a byte, or 256 plus a node
};

typedef struct {
    HuffmanTree tree;
    GraphicsVisitor *visit;
    void *context;
} Walk;

static bool read_tree(HuffmanTree *out, Bytes file, Error *error)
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

uint8_t graphics_read_byte(GraphicsChunk *chunk)
{
    int branch = 256 + ROOT_NODE;
    while (branch >= 256 && !chunk->in.overrun) {
        if (chunk->bits <= 1)
            chunk->bits = 0x100U | read_u8(&chunk->in);
        branch = chunk->tree->branches[branch - 256][chunk->bits & 1];
        chunk->bits >>= 1;
    }
    return (uint8_t)branch;
}

static bool visit_chunk(const Walk *walk, int number, Bytes packed, Error *error)
{
    GraphicsChunk chunk = {number, .in = reader_at(packed, 0), .tree = &walk->tree};
    uint32_t size = read_u32(&chunk.in);
    chunk.size = size > 8 * packed.size ? 0 : size;
    return walk->visit(walk->context, &chunk, error);
}

static bool visit_chunks(const Walk *walk, const ClassicFiles *files, Bytes head, Bytes graph,
                         Error *error)
{
    const char *head_name = files->paths[CLASSIC_VGAHEAD].text;
    const char *graph_name = files->paths[CLASSIC_VGAGRAPH].text;
    Reader in = reader_at(head, 0);
    uint32_t start = ABSENT_CHUNK;
    for (int chunk = 0, number = 0; reader_left(&in) >= 3; chunk++) {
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
            !visit_chunk(walk, number, (Bytes){graph.data + start, end - start}, error))
            return error_prefix(error, "%s: chunk %d: ", graph_name, number);
        start = end;
        number = chunk;
    }
    return start == graph.size ||
           error_set(error, "%s: the list of chunks stops before the end of %s", head_name,
                     graph_name);
}

bool graphics_may_exist(const ClassicFiles *files)
{
    return classic_files_have(files, CLASSIC_VGADICT) ||
           classic_files_have(files, CLASSIC_VGAHEAD) ||
           classic_files_have(files, CLASSIC_VGAGRAPH);
}

bool graphics_visit(const ClassicFiles *files, GraphicsVisitor *visit, void *context, Error *error)
{
    Buffer nodes = {0};
    Buffer head = {0};
    Buffer graph = {0};
    Walk walk = {.visit = visit, .context = context};
    bool done = classic_files_read(&graph, files, CLASSIC_VGAGRAPH, error) &&
                classic_files_read(&head, files, CLASSIC_VGAHEAD, error) &&
                classic_files_read(&nodes, files, CLASSIC_VGADICT, error) &&
                (read_tree(&walk.tree, buffer_bytes(&nodes), error) ||
                 error_prefix(error, "%s: ", files->paths[CLASSIC_VGADICT].text)) &&
                visit_chunks(&walk, files, buffer_bytes(&head), buffer_bytes(&graph), error);
    buffer_free(&nodes);
    buffer_free(&head);
    buffer_free(&graph);
    return done;
}
