#include "formats/classic/zip_file.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "core/text/text.h"

enum { MAX_ENTRIES = 100000 };

// Where the zip starts in a file that has a program before it, as a self-extracting one has; -1
// if it holds none. Some count their offsets from there, and the others give 0.
static long embedded_start(const char *path)
{
    enum { END_BYTES = 22, DIRECTORY_SIZE_AT = 12, MOST_COMMENT_BYTES = UINT16_MAX };
    Buffer file = {0};
    Error ignored;
    long start = -1;
    if (file_read(&file, path, &ignored)) {
        long last = (long)file.size - END_BYTES;
        for (long end = last; start < 0 && end >= 0 && end >= last - MOST_COMMENT_BYTES; end--) {
            Reader in = reader_at(buffer_bytes(&file), (size_t)end + DIRECTORY_SIZE_AT);
            int64_t directory = end - (int64_t)read_u32(&in);
            int64_t stated = read_u32(&in);
            if (memcmp(file.data + end, "PK\5\6", 4) == 0 && directory >= stated &&
                memcmp(file.data + directory, "PK\1\2", 4) == 0)
                start = (long)(directory - stated);
        }
    }
    buffer_free(&file);
    return start;
}

static bool starts_with(const char *path, const char *mark)
{
    Buffer start = {0};
    Error ignored;
    bool found = path_is_file(path) && file_read_start(&start, path, strlen(mark), &ignored) &&
                 start.size == strlen(mark) && memcmp(start.data, mark, start.size) == 0;
    buffer_free(&start);
    return found;
}

static bool is_plain_zip(const char *path)
{
    return starts_with(path, "PK\3\4") || starts_with(path, "PK\5\6");
}

bool zip_file_is(const char *path)
{
    return is_plain_zip(path) || (starts_with(path, "MZ") && embedded_start(path) >= 0);
}

static zip_t *open_zip(const char *path, Error *error)
{
    long start = is_plain_zip(path) ? 0 : embedded_start(path);
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source =
        zip_source_file_create(path, start > 0 ? (zip_uint64_t)start : 0, -1, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        error_format(error, "%s: the zip is damaged or cut short: %s", path,
                     zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return zip;
}

static bool list_entries(Listing *out, zip_t *zip, const char *path, Error *error)
{
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > MAX_ENTRIES)
        return error_set(error, "%s: the zip has more files than the limit of %d", path,
                         MAX_ENTRIES);
    out->names = calloc((size_t)count + 1, sizeof *out->names);
    while (out->names && out->count < count) {
        const char *stored = zip_get_name(zip, (zip_uint64_t)out->count, 0);
        char *name = strdup(stored ? stored : "");
        if (!name)
            break;
        text_replace(name, '\\', '/');
        out->names[out->count++] = name;
    }
    return out->count == count || error_no_memory(error);
}

bool zip_file_list(Listing *out, const char *path, Error *error)
{
    *out = (Listing){0};
    zip_t *zip = open_zip(path, error);
    if (!zip)
        return false;
    bool done = list_entries(out, zip, path, error);
    zip_discard(zip);
    if (!done)
        listing_free(out);
    return done;
}

static bool read_entry(Buffer *out, zip_t *zip, zip_uint64_t index, Error *error)
{
    zip_stat_t status;
    if (zip_stat_index(zip, index, 0, &status) != 0)
        return error_set(error, "%s", zip_strerror(zip));
    if (status.size > FILE_MAX_BYTES)
        return error_set(error, "it unpacks to %llu bytes; the limit is 64 MiB",
                         (unsigned long long)status.size);
    uint8_t *data = buffer_extend(out, status.size);
    if (!data)
        return error_no_memory(error);
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file && zip_error_code_zip(zip_get_error(zip)) == ZIP_ER_COMPNOTSUPP)
        return error_set(error, "it is packed by a method that Ironkeep cannot read, such as the "
                                "old Implode; unzip it first, and open the folder");
    if (!file)
        return error_set(error, "it cannot be unpacked: %s", zip_strerror(zip));
    uint8_t beyond = 0; // reading on to the end is what checks the sum
    bool whole = zip_fread(file, data, status.size) == (zip_int64_t)status.size &&
                 zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    return whole || error_set(error, "it is damaged, and does not unpack to what the zip lists");
}

bool zip_file_read(Buffer *out, const char *path, int index, Error *error)
{
    *out = (Buffer){0};
    zip_t *zip = open_zip(path, error);
    if (!zip)
        return false;
    bool done = read_entry(out, zip, (zip_uint64_t)index, error);
    if (!done) {
        const char *name = zip_get_name(zip, (zip_uint64_t)index, 0);
        error_prepend(error, "%s/%s: ", path, name ? name : "");
        buffer_free(out);
    }
    zip_discard(zip);
    return done;
}
