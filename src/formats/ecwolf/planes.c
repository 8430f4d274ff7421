#include "formats/ecwolf/planes.h"

#include <stdlib.h>
#include <string.h>

static const char signature[] = "WDC3.1";

bool planes_file_is(Bytes start)
{
    return start.size >= strlen(signature) && memcmp(start.data, signature, strlen(signature)) == 0;
}

bool planes_file_open(PlanesFile *out, Bytes file, Error *error)
{
    *out = (PlanesFile){.in = reader_at(file, strlen(signature))};
    if (!planes_file_is(file))
        return error_set(error, "the planes do not start with \"%s\"", signature);
    out->map_count = read_u32(&out->in);
    out->plane_count = read_u16(&out->in);
    out->name_length = read_u16(&out->in);
    if (out->in.overrun)
        return error_set(error, "the planes end within their header, after %zu bytes", file.size);
    return out->plane_count > 0 || error_set(error, "the map has no planes");
}

bool planes_file_next(PlanesFile *file, PlanesMap *out, Error *error)
{
    char name[NAME_SIZE] = "";
    Bytes padded = read_bytes(&file->in, (size_t)file->name_length);
    if (padded.size > 0)
        memcpy(name, padded.data, padded.size < sizeof name ? padded.size : sizeof name - 1);
    *out = (PlanesMap){.name = name_of(name)};
    out->width = read_u16(&file->in);
    out->height = read_u16(&file->in);
    if (file->in.overrun)
        return error_set(error, "the planes end before a map's name and size");
    if (min_int(out->width, out->height) < 1 || max_int(out->width, out->height) > LEVEL_MAX_SIDE)
        return error_set(error, "the map is %d x %d tiles; each side must be 1 to %d", out->width,
                         out->height, LEVEL_MAX_SIDE);
    size_t plane_size = 2 * (size_t)out->width * (size_t)out->height;
    if (reader_left(&file->in) / plane_size < (size_t)file->plane_count)
        return error_set(error, "%d planes of %d x %d do not fit in the %zu bytes that are left",
                         file->plane_count, out->width, out->height, reader_left(&file->in));
    out->planes = read_bytes(&file->in, plane_size * (size_t)file->plane_count);
    out->planes.size = plane_size * (size_t)min_int(file->plane_count, 2);
    return true;
}

bool planes_decode(ClassicPlanes *out, const PlanesMap *map, Error *error)
{
    size_t count = (size_t)map->width * (size_t)map->height;
    uint16_t *codes = calloc(2 * count, sizeof *codes); // both planes are freed as one
    if (!codes)
        return error_no_memory(error);
    *out = (ClassicPlanes){map->width, map->height, codes, codes + count};
    Reader in = reader_at(map->planes, 0);
    for (size_t i = 0; i < 2 * count; i++)
        codes[i] = read_u16(&in);
    return true;
}
