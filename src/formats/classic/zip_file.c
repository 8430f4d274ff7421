#include "formats/classic/zip_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "core/text/text.h"

enum { MAX_ENTRIES = 100000 };

bool zip_file_is(const char *path)
{
    char start[4] = "";
    FILE *file = path_is_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size == 4 && (memcmp(start, "PK\3\4", 4) == 0 || memcmp(start, "PK\5\6", 4) == 0);
}

static zip_t *open_zip(const char *path, Error *error)
{
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        error_format(error, "%s: the zip is damaged or cut short: %s", path,
                     zip_error_strerror(&cause));
        zip_error_fini(&cause);
    }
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
