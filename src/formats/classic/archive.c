#include "formats/classic/archive.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

enum { NEAR_COPY = 0xA7, FAR_COPY = 0xA8, USUAL_PLANES = 3, USUAL_NAME_BYTES = 16 };

// Editors put up to two words between MAPHEAD's run marker and its offsets.
typedef struct {
    int plane_count;
    int name_bytes;
    bool long_sizes;
} Layout;

static uint32_t read_size(Reader *in, bool long_sizes)
{
    return long_sizes ? read_u32(in) : read_u16(in);
}

static bool read_record(ClassicSlot *slot, Bytes maps, uint32_t offset, Layout layout, Error *error)
{
    Reader in = reader_at(maps, offset);
    uint32_t starts[2];
    uint32_t sizes[2];
    size_t other_planes = (size_t)layout.plane_count - 2;
    for (int plane = 0; plane < 2; plane++)
        starts[plane] = read_u32(&in);
    read_bytes(&in, 4 * other_planes);
    for (int plane = 0; plane < 2; plane++)
        sizes[plane] = read_size(&in, layout.long_sizes);
    read_bytes(&in, (layout.long_sizes ? 4 : 2) * other_planes);
    slot->width = read_u16(&in);
    slot->height = read_u16(&in);
    Bytes name = read_bytes(&in, (size_t)layout.name_bytes);
    if (in.overrun)
        return error_set(error, "its record at byte %u runs past the end of the file's %zu bytes",
                         offset, maps.size);
    if (min_int(slot->width, slot->height) < 1 ||
        max_int(slot->width, slot->height) > LEVEL_MAX_SIDE)
        return error_set(error, "it is %d x %d tiles; each side must be 1 to %d", slot->width,
                         slot->height, LEVEL_MAX_SIDE);

    for (int plane = 0; plane < 2; plane++) {
        if (!bytes_contain(maps, starts[plane], sizes[plane]))
            return error_set(error, "plane %d at byte %u runs past the end of the file's %zu bytes",
                             plane, starts[plane], maps.size);
        slot->planes[plane] = (Bytes){maps.data + starts[plane], sizes[plane]};
    }
    memcpy(slot->name.text, name.data, (size_t)min_int(layout.name_bytes, NAME_SIZE - 1));
    text_make_printable(slot->name.text);
    slot->used = true;
    return true;
}

// Counts in *good the levels that were read before any fault.
static bool read_slots(ClassicArchive *out, Bytes head, Bytes maps, int extra_words, int *good,
                       Error *error)
{
    Reader in = reader_at(head, 0);
    *out = (ClassicArchive){.run_marker = read_u16(&in), .long_sizes = extra_words == 2};
    Layout layout = {.long_sizes = out->long_sizes};
    layout.plane_count = extra_words >= 1 ? read_u16(&in) : USUAL_PLANES;
    layout.name_bytes = extra_words >= 2 ? read_u16(&in) : USUAL_NAME_BYTES;
    if (layout.plane_count < 2 || layout.name_bytes < 1)
        return error_set(error, "the levels have too few planes, or no name");

    for (int slot = 0; slot < CLASSIC_SLOT_COUNT && reader_left(&in) >= 4; slot++) {
        uint32_t offset = read_u32(&in);
        if (offset == 0 || offset == UINT32_MAX)
            continue;
        if (!read_record(&out->slots[slot], maps, offset, layout, error))
            return error_prefix(error, "level %d: ", slot + 1);
        ++*good;
    }
    return *good > 0 || error_set(error, "no level is listed");
}

bool classic_archive_read(ClassicArchive *out, Bytes head, const char *head_name, Bytes maps,
                          const char *maps_name, Error *error)
{
    if (head.size < 6 || head.size % 2 != 0)
        return error_set(error, "%s: the file has %zu bytes, so it is cut short; 402 is usual",
                         head_name, head.size);
    int most_good = -1;
    for (int extra_words = 0; extra_words <= 2; extra_words++) {
        int good = 0;
        Error fault;
        if (read_slots(out, head, maps, extra_words, &good, &fault))
            return true;
        if (good > most_good) { // the layout that got furthest explains it best
            most_good = good;
            *error = fault;
        }
    }
    return error_prefix(error, "%s is damaged, or does not belong with %s: ", maps_name, head_name);
}

static bool copy_words(Buffer *out, size_t from, size_t count, size_t size, Error *error)
{
    if (from >= out->size || 2 * count > size - out->size)
        return error_set(error, "a copy at byte %zu reaches outside the plane", out->size);
    uint8_t *to = buffer_extend(out, 2 * count);
    for (size_t i = 0; to && i < 2 * count; i++) // byte by byte, as it may overlap itself
        to[i] = out->data[from + i];
    return true;
}

// The outer layer of GAMEMAPS: words, and copies of earlier words.
static bool expand_copies(Buffer *out, Bytes stored, bool long_sizes, size_t most, Error *error)
{
    Reader in = reader_at(stored, 0);
    size_t size = read_size(&in, long_sizes) & ~1U;
    if (size > most)
        return error_set(error, "it claims %zu bytes, more than a level of this size needs", size);
    while (out->size < size && !in.overrun && !out->failed) {
        uint8_t low = read_u8(&in);
        uint8_t high = read_u8(&in);
        bool tagged = high == NEAR_COPY || high == FAR_COPY;
        if (!tagged || low == 0) {
            buffer_u8(out, tagged ? read_u8(&in) : low);
            buffer_u8(out, high);
            continue;
        }
        size_t from = high == NEAR_COPY ? out->size - 2U * read_u8(&in) : 2U * read_u16(&in);
        if (!copy_words(out, from, low, size, error))
            return false;
    }
    if (out->failed)
        return error_no_memory(error);
    return !in.overrun || error_set(error, "it ends after %zu of %zu bytes", out->size, size);
}

// The inner layer: words, and runs of one word.
static bool expand_runs(uint16_t *out, int count, Bytes stored, const ClassicArchive *archive,
                        Error *error)
{
    Reader in = reader_at(stored, 0);
    uint32_t size = read_size(&in, archive->long_sizes);
    if (size != 2U * (uint32_t)count)
        return error_set(error, "it claims %u bytes; the level needs %d", size, 2 * count);
    for (int done = 0; done < count;) {
        uint16_t word = read_u16(&in);
        int repeats = 1;
        if (word == archive->run_marker) {
            repeats = read_u16(&in);
            word = read_u16(&in);
        }
        if (in.overrun)
            return error_set(error, "it ends after %d of %d tiles", done, count);
        for (; repeats > 0 && done < count; repeats--)
            out[done++] = word;
    }
    return true;
}

// With both layers, the size that the level needs comes second.
static bool has_copy_layer(const ClassicSlot *slot, bool long_sizes)
{
    Reader in = reader_at(slot->planes[0], 0);
    uint32_t needed = 2U * (uint32_t)(slot->width * slot->height);
    uint32_t first = read_size(&in, long_sizes);
    return read_size(&in, long_sizes) == needed || first != needed;
}

static bool decode_plane(uint16_t *out, const ClassicArchive *archive, const ClassicSlot *slot,
                         int plane, Error *error)
{
    int count = slot->width * slot->height;
    if (!has_copy_layer(slot, archive->long_sizes))
        return expand_runs(out, count, slot->planes[plane], archive, error);
    Buffer runs = {0};
    size_t most = 6 * (size_t)count + 65536;
    bool done = expand_copies(&runs, slot->planes[plane], archive->long_sizes, most, error) &&
                expand_runs(out, count, buffer_bytes(&runs), archive, error);
    buffer_free(&runs);
    return done;
}

bool classic_planes_decode(ClassicPlanes *out, const ClassicArchive *archive, int slot,
                           Error *error)
{
    const ClassicSlot *record = &archive->slots[slot];
    size_t count = (size_t)record->width * (size_t)record->height;
    uint16_t *codes = calloc(2 * count, sizeof *codes);
    if (!codes)
        return error_no_memory(error);
    for (int plane = 0; plane < 2; plane++) {
        if (!decode_plane(codes + plane * count, archive, record, plane, error)) {
            free(codes);
            return error_prefix(error, "plane %d is damaged: ", plane);
        }
    }
    *out = (ClassicPlanes){record->width, record->height, codes, codes + count};
    return true;
}

void classic_planes_free(ClassicPlanes *planes)
{
    free(planes->walls);
    *planes = (ClassicPlanes){0};
}
