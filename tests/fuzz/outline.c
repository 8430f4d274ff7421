#include "fuzz/outline.h"

#include <string.h>
#include <zlib.h>

#include "core/fields.h"
#include "support/support.h"

// Each bracket follows an ESCAPE. Any other byte after one stands for itself.
enum {
    ESCAPE = 0xF5,
    OPEN_CHECKED = '[',  // then a checksum
    OPEN_CHUNK = '{',    // a tag, then its content
    OPEN_SIZED = '(',    // after its size
    OPEN_DEFLATED = '<', // as buffer_deflate has it
    CLOSE = ')',
};

enum { HEAD_BYTES = 12, TAG_BYTES = 4, LEVEL_HEAD_BYTES = 12, MOST_NESTING = 8 };

static void write_bracket(Buffer *out, int bracket)
{
    buffer_u8(out, ESCAPE);
    buffer_u8(out, (uint8_t)bracket);
}

static void write_plain(Buffer *out, Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] == ESCAPE)
            buffer_u8(out, ESCAPE);
        buffer_u8(out, bytes.data[i]);
    }
}

static bool is_name_of_text(Bytes name)
{
    static const char *const names[] = {"definitions", "modifiers", "names", "texts",
                                        "bronze",      "silver",    "gold"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (name.size == strlen(names[i]) && memcmp(name.data, names[i], name.size) == 0)
            return true;
    return false;
}

// Tables and their columns are both pairs of a name and a content. A table's starts with a count.
static void outline_pairs(Buffer *out, Reader in, bool tables)
{
    bool is_text = false;
    for (int part = 0; reader_left(&in) > 0; part++) {
        Reader content = reader_at(read_sized(&in), 0);
        if (part % 2 == 0)
            is_text = is_name_of_text(content.bytes);
        write_bracket(out, OPEN_SIZED);
        if (tables && part % 2 && !is_text) {
            read_varint(&content);
            write_plain(out, (Bytes){content.bytes.data, content.at});
            outline_pairs(out, content, false);
        } else {
            write_plain(out, content.bytes);
        }
        write_bracket(out, CLOSE);
    }
}

static void outline_content(Buffer *out, const Chunk *chunk)
{
    Reader in = reader_at(chunk->content, 0);
    if (!chunk_is(chunk, "LEVL") && !chunk_is(chunk, "GAME")) {
        outline_pairs(out, in, true);
        return;
    }
    write_plain(out, read_bytes(&in, chunk_is(chunk, "LEVL") ? LEVEL_HEAD_BYTES : 0));
    if (reader_left(&in) == 0)
        return;
    Buffer tables;
    Error error;
    require_ok(bytes_inflate(&tables, read_bytes(&in, reader_left(&in)), FILE_MAX_BYTES, &error),
               error);
    write_bracket(out, OPEN_DEFLATED);
    outline_pairs(out, reader_at(buffer_bytes(&tables), 0), true);
    write_bracket(out, CLOSE);
    buffer_free(&tables);
}

ChunkReader outline_open(Bytes file)
{
    FileKind kind = {.version = UINT32_MAX, .noun = "file"};
    memcpy(kind.signature, file.data, sizeof kind.signature);
    ChunkReader in;
    Error error;
    require_ok(chunks_open(&in, file, &kind, &error), error);
    return in;
}

void outline_of_file(Buffer *out, Bytes file)
{
    Error error;
    ChunkReader in = outline_open(file);
    write_bracket(out, OPEN_CHECKED);
    write_plain(out, (Bytes){file.data, HEAD_BYTES});
    write_bracket(out, CLOSE);
    while (chunks_remain(&in)) {
        Chunk chunk;
        require_ok(chunk_read(&chunk, &in, &error), error);
        write_bracket(out, OPEN_CHUNK);
        write_plain(out, bytes_of_text(chunk.tag));
        outline_content(out, &chunk);
        write_bracket(out, CLOSE);
    }
}

static void seal(ChunkWriter *out, int bracket, Bytes content)
{
    if (bracket == OPEN_DEFLATED) {
        buffer_deflate(&out->bytes, content);
    } else if (bracket == OPEN_SIZED) {
        write_sized(&out->bytes, content);
    } else if (bracket == OPEN_CHUNK && content.size >= TAG_BYTES) {
        chunk_write(out, (const char *)content.data,
                    (Bytes){content.data + TAG_BYTES, content.size - TAG_BYTES});
    } else {
        out->checksum = (uint32_t)crc32_z(out->checksum, content.data, content.size);
        buffer_append(&out->bytes, content.data, content.size);
        buffer_u32(&out->bytes, out->checksum);
    }
}

static Buffer fill_in(Reader *in, int depth)
{
    ChunkWriter out = {0};
    while (reader_left(in) > 0) {
        const uint8_t *escape = memchr(in->bytes.data + in->at, ESCAPE, reader_left(in));
        Bytes plain =
            read_bytes(in, escape ? (size_t)(escape - in->bytes.data) - in->at : reader_left(in));
        buffer_append(&out.bytes, plain.data, plain.size);
        uint8_t byte = read_u16(in) >> 8;
        if (in->overrun || (byte == CLOSE && depth > 0))
            break;
        bool opens = byte == OPEN_CHECKED || byte == OPEN_CHUNK || byte == OPEN_SIZED ||
                     byte == OPEN_DEFLATED;
        if (opens && depth < MOST_NESTING) {
            Buffer content = fill_in(in, depth + 1);
            seal(&out, byte, buffer_bytes(&content));
            buffer_free(&content);
        } else {
            buffer_u8(&out.bytes, byte);
        }
    }
    return out.bytes;
}

Buffer file_of_outline(Bytes outline)
{
    Reader in = reader_at(outline, 0);
    return fill_in(&in, 0);
}

// Names start with a small letter, and a column of numbers with a length, which is seldom one.
bool outline_change_a_value(uint8_t *outline, size_t size, Random *random)
{
    static const uint8_t after_name[] = {ESCAPE, CLOSE, ESCAPE, OPEN_SIZED};
    uint8_t *chosen = NULL;
    int columns = 0;
    for (size_t at = 0; at + sizeof after_name < size; at++) {
        if (outline[at] != ESCAPE || memcmp(outline + at, after_name, sizeof after_name) != 0)
            continue;
        uint8_t *values = outline + at + sizeof after_name;
        const uint8_t *end = memchr(values, ESCAPE, size - at - sizeof after_name);
        bool is_numbers = end && end - values >= 2 && (values[0] < 'a' || values[0] > 'z');
        if (is_numbers && random_one_in(random, ++columns))
            chosen = values + random_between(random, 1, (int)(end - values) - 1);
    }
    if (!chosen)
        return false;
    const int changes[] = {0, 1, 2, *chosen - 2, *chosen + 2, random_between(random, 0, 0x7F)};
    *chosen = (uint8_t)((*chosen & 0x80) |
                        (changes[random_between(random, 0, COUNT_OF(changes) - 1)] & 0x7F));
    return true;
}
