#include "assets/picture_file.h"

#include "assets/budget.h"
#include "core/file.h"
#include "core/hash.h"
#include "core/tree.h"

uint64_t key_with(uint64_t key, uint64_t part)
{
    return hash_mix(hash_mix(key) + part + 1);
}

static bool read_header(PngHeader *out, FileStatus *status, const char *path, Error *error)
{
    Buffer start;
    if (!tree_read_start(&start, path, PNG_HEADER_BYTES, error))
        return false;
    bool done = png_read_header(out, buffer_bytes(&start), error);
    buffer_free(&start);
    if (done && (!tree_status(status, path) || status->size > FILE_MAX_BYTES))
        done =
            error_set(error, "the file is larger than the limit of %d MiB", FILE_MAX_BYTES >> 20);
    return done || error_prefix(error, "%s: ", path);
}

bool picture_file_measure(PictureInfo *out, const char *path, Error *error)
{
    FileStatus status;
    PngHeader header;
    if (!read_header(&header, &status, path, error))
        return false;
    const int64_t parts[] = {status.size, status.identity, status.seconds, status.nanoseconds};
    uint64_t key = hash_bytes(bytes_of_text(tree_resolved(path).text));
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = key_with(key, (uint64_t)parts[i]);
    // The decoder holds the file, a copy of its data, the rows as stored, the picture, and half as
    // much again if it is interlaced.
    size_t picture = (size_t)header.width * (size_t)header.height * (header.is_deep ? 8 : 4);
    *out =
        (PictureInfo){key, header.width, header.height, 2 * (size_t)status.size + picture * 5 / 2};
    return true;
}

bool picture_file_read(Image *out, const char *path, Error *error)
{
    *out = (Image){0};
    PictureInfo info;
    Buffer file;
    if (!picture_file_measure(&info, path, error))
        return false;
    if (!budget_make_room(info.decoding_bytes, error))
        return error_prefix(error, "%s: ", path);
    if (!tree_read(&file, path, error))
        return false;
    bool done = image_decode_png(out, buffer_bytes(&file), error);
    buffer_free(&file);
    return done || error_prefix(error, "%s: ", path);
}
