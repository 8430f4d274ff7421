#include "formats/ecwolf/wad.h"

#include <string.h>

#include "core/text/text.h"

enum { SIGNATURE_SIZE = 4, ENTRY_SIZE = 16, NAME_LENGTH = 8 };

bool wad_is(Bytes start)
{
    return start.size >= SIGNATURE_SIZE && (memcmp(start.data, "PWAD", SIGNATURE_SIZE) == 0 ||
                                            memcmp(start.data, "IWAD", SIGNATURE_SIZE) == 0);
}

// False if it lies outside the file. An empty one may claim to lie anywhere.
static bool read_lump(const Wad *wad, int index, Lump *out)
{
    Reader in = reader_at(wad->directory, (size_t)index * ENTRY_SIZE);
    uint32_t offset = read_u32(&in);
    uint32_t size = read_u32(&in);
    *out = (Lump){0};
    memcpy(out->name, read_bytes(&in, NAME_LENGTH).data, NAME_LENGTH);
    text_make_printable(out->name);
    if (size > 0 && bytes_contain(wad->file, offset, size))
        out->bytes = (Bytes){wad->file.data + offset, size};
    return out->bytes.size == size;
}

bool wad_open(Wad *out, Bytes file, Error *error)
{
    Reader in = reader_at(file, SIGNATURE_SIZE);
    uint32_t count = read_u32(&in);
    uint32_t offset = read_u32(&in);
    if (!wad_is(file) || in.overrun)
        return error_set(
            error, "this is no WAD, as it does not start with \"PWAD\" and a directory's place");
    if (count > WAD_MOST_LUMPS)
        return error_set(error, "it has %u lumps; the limit is %d", count, WAD_MOST_LUMPS);
    if (!bytes_contain(file, offset, (size_t)count * ENTRY_SIZE))
        return error_set(error,
                         "the file has %zu bytes, but its directory of %u lumps is at byte %u",
                         file.size, count, offset);
    *out = (Wad){file, {file.data + offset, (size_t)count * ENTRY_SIZE}, (int)count};
    Lump lump;
    for (int i = 0; i < out->count; i++)
        if (!read_lump(out, i, &lump))
            return error_set(error, "lump %d, \"%s\", reaches past the file's end", i, lump.name);
    return true;
}

Lump wad_lump(const Wad *wad, int index)
{
    Lump lump = {0};
    if (index >= 0 && index < wad->count)
        read_lump(wad, index, &lump);
    return lump;
}
