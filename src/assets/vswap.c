#include "assets/vswap.h"

enum { HEADER_BYTES = 6, WALL_BYTES = VSWAP_SIDE * VSWAP_SIDE, SAMPLE_RATE = 7042 };

typedef struct {
    uint32_t offset, size;
} Extent;

static Extent page_extent(const Vswap *vswap, int page)
{
    Reader offsets = reader_at(vswap->file, HEADER_BYTES + 4 * (size_t)page);
    Reader sizes =
        reader_at(vswap->file, HEADER_BYTES + 4 * (size_t)vswap->page_count + 2 * (size_t)page);
    Extent extent = {read_u32(&offsets), read_u16(&sizes)};
    return extent.offset ? extent : (Extent){0};
}

// Empty unless the page is present, and from `first` up to but not including `end`.
static Bytes page_bytes(const Vswap *vswap, int page, int first, int end)
{
    if (page < first || page >= end)
        return (Bytes){0};
    Extent extent = page_extent(vswap, page);
    return (Bytes){vswap->file.data + extent.offset, extent.size};
}

static uint32_t opaque(const Vswap *vswap, uint8_t index)
{
    return 0xFF000000U | (vswap->has_own_colours ? vswap->own_colours[index]
                                                 : classic_colour(vswap->palette, index));
}

// Each column has a list of strips of pixels. Without a frame, this only checks them.
static bool decode_column(const Vswap *vswap, Bytes page, size_t list, int x, const Image *frame)
{
    Reader strips = reader_at(page, list);
    for (int count = 0; count <= VSWAP_SIDE; count++) {
        int end = read_u16(&strips) / 2;
        if (end == 0)
            return !strips.overrun;
        uint16_t base = read_u16(&strips); // signed, so the sums below wrap
        int start = read_u16(&strips) / 2;
        if (strips.overrun || end > VSWAP_SIDE)
            return false;
        for (int y = start; y < end; y++) {
            uint16_t at = (uint16_t)(base + y);
            if (at >= page.size)
                return false;
            if (frame)
                image_row(*frame, y)[x] = opaque(vswap, page.data[at]);
        }
    }
    return false;
}

static bool decode_sprite(const Vswap *vswap, Bytes page, const Image *frame)
{
    Reader in = reader_at(page, 0);
    int first = read_u16(&in);
    int last = read_u16(&in);
    for (int x = first; x <= last; x++)
        if (x >= VSWAP_SIDE || !decode_column(vswap, page, read_u16(&in), x, frame))
            return false;
    return !in.overrun;
}

static bool check_page(const Vswap *vswap, int page, Error *error)
{
    Extent extent = page_extent(vswap, page);
    if (extent.size == 0)
        return true;
    if (!bytes_contain(vswap->file, extent.offset, extent.size))
        return error_set(error, "page %d at byte %u runs past the end of the file's %zu bytes",
                         page, extent.offset, vswap->file.size);
    if (page < vswap->first_sprite && extent.size != WALL_BYTES)
        return error_set(error, "wall page %d has %u bytes; a 64 x 64 wall has %d", page,
                         extent.size, WALL_BYTES);
    Bytes sprite = page_bytes(vswap, page, vswap->first_sprite, vswap->first_sound);
    if (sprite.size && !decode_sprite(vswap, sprite, NULL))
        return error_set(
            error,
            "sprite %d at byte %u is damaged: it reaches outside its page or its 64 x 64 frame",
            page - vswap->first_sprite, extent.offset);
    return true;
}

bool vswap_read(Vswap *out, Bytes file, Error *error)
{
    Reader in = reader_at(file, 0);
    Vswap vswap = {.file = file};
    vswap.page_count = read_u16(&in);
    vswap.first_sprite = read_u16(&in);
    vswap.first_sound = read_u16(&in);
    read_bytes(&in, 6 * (size_t)vswap.page_count);
    if (in.overrun)
        return error_set(error, "the file has %zu bytes; its list of pages needs %d", file.size,
                         HEADER_BYTES + 6 * vswap.page_count);
    if (vswap.page_count == 0 || vswap.first_sprite > vswap.first_sound ||
        vswap.first_sound > vswap.page_count)
        return error_set(error,
                         "the header is damaged: of %d pages, sprites start at %d and sounds at %d",
                         vswap.page_count, vswap.first_sprite, vswap.first_sound);
    for (int page = 0; page < vswap.page_count; page++)
        if (!check_page(&vswap, page, error))
            return false;
    vswap.release = classic_release_with_sprites(vswap.first_sound - vswap.first_sprite);
    vswap.palette = vswap.release ? vswap.release->profile : &classic_wolfenstein;
    *out = vswap;
    return true;
}

bool vswap_wall(const Vswap *vswap, int page, Image frame)
{
    Bytes wall = page_bytes(vswap, page, 0, vswap->first_sprite);
    for (size_t i = 0; i < wall.size; i++)
        image_row(frame, (int)i % VSWAP_SIDE)[i / VSWAP_SIDE] = opaque(vswap, wall.data[i]);
    return wall.size > 0;
}

bool vswap_sprite(const Vswap *vswap, int sprite, Image frame)
{
    Bytes page =
        page_bytes(vswap, vswap->first_sprite + sprite, vswap->first_sprite, vswap->first_sound);
    return page.size > 0 && decode_sprite(vswap, page, &frame);
}

static void write_wav_header(Buffer *wav, uint32_t samples)
{
    buffer_print(wav, "RIFF");
    buffer_u32(wav, 36 + samples);
    buffer_print(wav, "WAVEfmt ");
    buffer_u32(wav, 16);
    buffer_u16(wav, 1); // plain samples
    buffer_u16(wav, 1); // mono
    buffer_u32(wav, SAMPLE_RATE);
    buffer_u32(wav, SAMPLE_RATE); // bytes a second
    buffer_u16(wav, 1);           // bytes a sample
    buffer_u16(wav, 8);           // bits a sample
    buffer_print(wav, "data");
    buffer_u32(wav, samples);
}

bool vswap_sound(const Vswap *vswap, int recording, Buffer *wav)
{
    // The last page lists where each recording starts. Its 16-bit lengths can have wrapped.
    int list_page = vswap->page_count - 1;
    Reader list = reader_at(page_bytes(vswap, list_page, vswap->first_sound, vswap->page_count),
                            4 * (size_t)recording);
    int first = vswap->first_sound + read_u16(&list);
    read_u16(&list);
    if (list.overrun)
        return false;
    int end = reader_left(&list) >= 4 ? min_int(vswap->first_sound + read_u16(&list), list_page)
                                      : list_page;

    size_t samples = 0;
    for (int page = first; page < end; page++)
        samples += page_extent(vswap, page).size;
    if (samples == 0 || samples > vswap->file.size)
        return false;
    write_wav_header(wav, (uint32_t)samples);
    for (int page = first; page < end; page++) {
        Bytes part = page_bytes(vswap, page, first, end);
        buffer_append(wav, part.data, part.size);
    }
    return !wav->failed;
}
