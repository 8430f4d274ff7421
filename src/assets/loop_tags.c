#include "assets/loop_tags.h"

#include <stdio.h>
#include <string.h>

#include "core/text/text.h"

// Offsets in a page's header, which the table of its segments' sizes follows.
enum { POSITION_AT = 6, CHECKSUM_AT = 22, SEGMENT_COUNT_AT = 26, SEGMENTS_AT = 27 };

// The new tag is one full segment, so the sizes of the others stay as they are.
enum { FULL_SEGMENT = 255, MOST_SEGMENTS = 255, TAG_LENGTH = FULL_SEGMENT - 4 };
static_assert(LOOP_TAGS_GROWTH == FULL_SEGMENT + 1, "the segment and its size");

typedef struct {
    size_t start, body, end; // `end` is 0 if there is no whole page
    int segment_count;
} Page;

typedef struct {
    Page page;
    size_t count_at;
    uint32_t count;
    bool has_start, has_end;
} Tags;

static bool read_magic(Reader *in, const char *magic)
{
    Bytes found = read_bytes(in, strlen(magic));
    return !in->overrun && memcmp(found.data, magic, found.size) == 0;
}

static Page page_at(Bytes file, size_t start)
{
    Reader in = reader_at(file, start);
    if (!read_magic(&in, "OggS"))
        return (Page){0};
    in = reader_at(file, start + SEGMENT_COUNT_AT);
    Bytes segments = read_bytes(&in, read_u8(&in));
    size_t body = in.at;
    for (size_t i = 0; i < segments.size; i++)
        read_bytes(&in, segments.data[i]);
    return in.overrun ? (Page){0} : (Page){start, body, in.at, (int)segments.size};
}

// As the library reads them: in any case, and with or without '_' or '-' after "LOOP".
static bool is_loop_tag(Bytes tag, const char *ending)
{
    char text[sizeof "LOOP_LENGTH="] = "";
    for (size_t i = 0; i < tag.size && i < sizeof text - 1; i++)
        text[i] = (char)tag.data[i];
    const char *rest = text + strlen("LOOP");
    return text_starts_any_case(text, "LOOP") &&
           text_starts_any_case(rest + (*rest == '_' || *rest == '-'), ending);
}

// They open the second page. All zero unless they also end there.
static Tags read_tags(Bytes start)
{
    Tags tags = {.page = page_at(start, page_at(start, 0).end)};
    Reader in = reader_at((Bytes){start.data, tags.page.end}, tags.page.body);
    if (!read_magic(&in, "\3vorbis"))
        return (Tags){0};
    read_bytes(&in, read_u32(&in)); // the encoder's name
    tags.count_at = in.at;
    tags.count = read_u32(&in);
    for (uint32_t i = 0; i < tags.count && !in.overrun; i++) {
        Bytes tag = read_bytes(&in, read_u32(&in));
        tags.has_start |= is_loop_tag(tag, "START=");
        tags.has_end |= is_loop_tag(tag, "END=") || is_loop_tag(tag, "LENGTH=");
    }
    return in.overrun ? (Tags){0} : tags;
}

bool loop_tags_lack_end(Bytes start)
{
    Tags tags = read_tags(start);
    return tags.has_start && !tags.has_end && tags.page.segment_count < MOST_SEGMENTS;
}

static void store_u32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

// Ogg's own CRC, which is not zlib's. The place where it is stored counts as zero.
static uint32_t checksum(const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        if (i < CHECKSUM_AT || i >= SEGMENT_COUNT_AT)
            sum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++)
            sum = sum << 1 ^ (sum >> 31 ? 0x04C11DB7U : 0);
    }
    return sum;
}

// The last page says how many samples there have been. 0 if there is none.
static uint32_t sample_count(Bytes end)
{
    for (size_t at = end.size; at-- > 0;) {
        Reader position = reader_at(end, at + POSITION_AT);
        if (page_at(end, at).end)
            return read_u32(&position);
    }
    return 0;
}

bool loop_tags_add_end(Buffer *out, Bytes start, Bytes end)
{
    Tags tags = read_tags(start);
    size_t segments_at = tags.page.start + SEGMENTS_AT;
    size_t first_tag_at = tags.count_at + 4;
    size_t origin = out->size;
    char tag[TAG_LENGTH + 1];
    snprintf(tag, sizeof tag, "LOOPEND=%-*u", TAG_LENGTH - (int)strlen("LOOPEND="),
             sample_count(end));

    buffer_append(out, start.data, segments_at - 1);
    buffer_u8(out, (uint8_t)(tags.page.segment_count + 1));
    buffer_u8(out, FULL_SEGMENT);
    buffer_append(out, start.data + segments_at, tags.count_at - segments_at);
    buffer_u32(out, tags.count + 1);
    buffer_u32(out, TAG_LENGTH);
    buffer_append(out, tag, TAG_LENGTH);
    buffer_append(out, start.data + first_tag_at, start.size - first_tag_at);
    if (out->failed)
        return false;
    uint8_t *page = out->data + origin + tags.page.start;
    store_u32(page + CHECKSUM_AT,
              checksum(page, tags.page.end - tags.page.start + LOOP_TAGS_GROWTH));
    return true;
}
