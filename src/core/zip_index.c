#include "core/zip_index.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "core/text/code_pages.h"
#include "core/text/compose.h"
#include "core/text/text.h"

enum {
    MOST_ENTRIES = 5 * ZIP_MOST_FILES, // with folders, and macOS's twin of each
    MOST_NAME_BYTES = 1024,
    HARMLESS_BYTES = 256 << 20,
    MOST_RATIO = 100,
    UNIX_TYPE_BITS = 0170000,
    UNIX_LINK = 0120000,
};

bool zip_check_limits(int files, int64_t bytes, int64_t packed_bytes, Error *error)
{
    if (files > ZIP_MOST_FILES)
        return error_set(error, "it has more files than the limit of 10,000");
    if (bytes > ZIP_MOST_BYTES)
        return error_set(error, "unpacked, it is larger than the limit of 1 GiB");
    return packed_bytes == 0 || bytes <= HARMLESS_BYTES || bytes / MOST_RATIO <= packed_bytes ||
           error_set(error,
                     "it looks like a zip bomb: it unpacks to %d MiB, and past %d MiB the limit is "
                     "%d times the zip's own size",
                     (int)(bytes >> 20), HARMLESS_BYTES >> 20, MOST_RATIO);
}

bool zip_name_is_litter(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 ||
           text_equals_any_case(name, "Thumbs.db") || text_equals_any_case(name, "desktop.ini");
}

bool zip_name_tidy(Path *out, const char *name)
{
    Path parts = path_of(name);
    text_compose(parts.text);
    size_t length = 0;
    char *rest = NULL;
    out->text[0] = '\0';
    for (char *part = strtok_r(parts.text, "/\\", &rest); part;
         part = strtok_r(NULL, "/\\", &rest)) {
        if (strcmp(part, "..") == 0) {
            if (length == 0)
                return false;
            const char *slash = strrchr(out->text, '/');
            length = slash ? (size_t)(slash - out->text) : 0;
        } else if (strcmp(part, ".") != 0) {
            out->text[length] = '/';
            length += length > 0;
            memcpy(out->text + length, part, strlen(part));
            length += strlen(part);
        }
        out->text[length] = '\0';
    }
    return true;
}

static bool lies_in_litter(const char *name)
{
    Path parts = path_of(name);
    char *rest = NULL;
    for (char *part = strtok_r(parts.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest))
        if (zip_name_is_litter(part))
            return true;
    return false;
}

static bool is_link(zip_t *archive, zip_uint64_t number)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(archive, number, 0, &system, &attributes) == 0 &&
           (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes >> 16 & UNIX_TYPE_BITS) == UNIX_LINK;
}

static bool refuse_entry(const char *name, const char *why, Error *error)
{
    error_format(error, "\"%.200s\" %s", name, why);
    text_make_printable(error->text);
    return false;
}

// The library has turned a name into UTF-8 if the zip says how, or else taken it for code page 437.
static const char *raw_name_of(zip_t *archive, const zip_stat_t *status)
{
    const char *raw = zip_get_name(archive, status->index, ZIP_FL_ENC_RAW);
    return raw && strcmp(raw, status->name) != 0 ? raw : NULL;
}

static bool add_entry(ZipIndex *index, const zip_stat_t *status, CodePage page, Error *error)
{
    size_t length = strlen(status->name);
    if (length >= MOST_NAME_BYTES)
        return refuse_entry(status->name, "has a longer name than the limit of 1,023 bytes", error);
    const char *raw = raw_name_of(index->archive, status);
    Path stored = raw ? code_page_decode(page, raw) : path_of(status->name);
    Path name;
    if (length == 0 || strchr("/\\", stored.text[strlen(stored.text) - 1]))
        return true;
    if (strchr("/\\", stored.text[0]) || stored.text[1] == ':' ||
        !zip_name_tidy(&name, stored.text))
        return refuse_entry(stored.text, "lies outside the pack; zip the pack's own folder", error);
    if (!name.text[0] || lies_in_litter(name.text))
        return true;
    if (is_link(index->archive, status->index))
        return refuse_entry(name.text, "is a link, which a pack cannot have; put a copy there",
                            error);
    if (status->encryption_method != ZIP_EM_NONE)
        return refuse_entry(name.text, "needs a password; zip it again without one", error);
    ZipEntry *entries = array_grow(index->entries, index->count, sizeof *entries);
    if (!entries)
        return error_no_memory(error);
    index->entries = entries;
    int64_t size = status->size > ZIP_MOST_BYTES ? ZIP_MOST_BYTES + 1 : (int64_t)status->size;
    entries[index->count] =
        (ZipEntry){strdup(name.text), raw, (int64_t)status->index, size, status->crc};
    return entries[index->count++].name || error_no_memory(error);
}

static CodePage likeliest_page(zip_t *archive, zip_uint64_t count)
{
    CodePageVotes votes = {0};
    zip_stat_t status;
    for (zip_uint64_t i = 0; i < count; i++)
        if (zip_stat_index(archive, i, 0, &status) == 0 && raw_name_of(archive, &status))
            code_page_vote(&votes, raw_name_of(archive, &status));
    return code_page_likeliest(&votes);
}

static int compare_entries(const void *left, const void *right)
{
    return strcmp(((const ZipEntry *)left)->name, ((const ZipEntry *)right)->name);
}

static bool read_entries(ZipIndex *index, Error *error)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(index->archive, 0);
    FileStatus file = {0};
    file_status(&file, index->path.text);
    if (count > MOST_ENTRIES)
        return zip_check_limits(MOST_ENTRIES, 0, 0, error);
    CodePage page = likeliest_page(index->archive, count);
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t status;
        if (zip_stat_index(index->archive, i, 0, &status) != 0)
            return error_set(error, "the zip is damaged: %s", zip_strerror(index->archive));
        if (!add_entry(index, &status, page, error))
            return false;
    }
    if (index->count > 1)
        qsort(index->entries, (size_t)index->count, sizeof *index->entries, compare_entries);
    int64_t bytes = 0;
    for (int i = 0; i < index->count; i++) {
        bytes += index->entries[i].size;
        if (i > 0 && compare_entries(&index->entries[i - 1], &index->entries[i]) == 0)
            return refuse_entry(index->entries[i].name, "is there twice; zip the folder afresh",
                                error);
    }
    return zip_check_limits(index->count, bytes, file.size, error);
}

zip_t *zip_archive_open(const char *path, Error *error)
{
    int code = 0;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        error_format(error, "%s: the zip is damaged or cut short: %s", path,
                     zip_error_strerror(&cause));
        zip_error_fini(&cause);
    }
    return archive;
}

ZipIndex *zip_index_open(const char *path, Error *error)
{
    ZipIndex *index = calloc(1, sizeof *index);
    if (!index) {
        error_no_memory(error);
        return NULL;
    }
    index->path = path_of(path);
    index->real_path = path_resolved(path);
    index->archive = zip_archive_open(path, error);
    if (index->archive && (read_entries(index, error) || error_prefix(error, "%s: ", path)))
        return index;
    zip_index_close(index);
    return NULL;
}

void zip_index_close(ZipIndex *index)
{
    if (index->archive)
        zip_discard(index->archive);
    for (int i = 0; i < index->count; i++)
        free(index->entries[i].name);
    free(index->entries);
    free(index);
}

// Of the entries whose names are not before this one, the first.
static int place_of(const ZipIndex *index, const char *name)
{
    int low = 0;
    for (int high = index->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (strcmp(index->entries[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// A map knows the true name of a file whose code page was guessed wrongly. All pages agree on what
// comes before its first accent, so only those entries are tried.
static const ZipEntry *find_in_any_page(const ZipIndex *index, const char *name)
{
    Path start = path_of(name);
    size_t plain = 0;
    while (name[plain] && (uint8_t)name[plain] < 0x80)
        plain++;
    start.text[plain] = '\0';
    for (int i = place_of(index, start.text);
         name[plain] && i < index->count && strncmp(index->entries[i].name, name, plain) == 0; i++)
        if (index->entries[i].raw_name && code_page_could_spell(index->entries[i].raw_name, name))
            return &index->entries[i];
    return NULL;
}

const ZipEntry *zip_index_find(const ZipIndex *index, const char *name)
{
    int at = place_of(index, name);
    return at < index->count && strcmp(index->entries[at].name, name) == 0
               ? &index->entries[at]
               : find_in_any_page(index, name);
}

static bool is_under(const ZipIndex *index, int at, const Path *start)
{
    return at < index->count &&
           strncmp(index->entries[at].name, start->text, strlen(start->text)) == 0;
}

bool zip_index_has_folder(const ZipIndex *index, const char *name)
{
    Path start = path_join(name, "");
    return !name[0] || is_under(index, place_of(index, start.text), &start);
}

bool zip_index_list(Listing *out, const ZipIndex *index, const char *folder)
{
    Path start = path_join(folder, "");
    *out = (Listing){0};
    for (int at = place_of(index, start.text); is_under(index, at, &start); at++) {
        Path name = path_of(index->entries[at].name + strlen(start.text));
        name.text[strcspn(name.text, "/")] = '\0';
        if (out->count > 0 && strcmp(out->names[out->count - 1], name.text) == 0)
            continue;
        if (!listing_add(out, name.text)) {
            listing_free(out);
            return false;
        }
    }
    listing_sort(out);
    return true;
}

bool zip_index_read(Buffer *out, const ZipIndex *index, const ZipEntry *entry, size_t most,
                    Error *error)
{
    *out = (Buffer){0};
    bool is_whole = (uint64_t)entry->size <= most;
    size_t size = is_whole ? (size_t)entry->size : most;
    if (size > FILE_MAX_BYTES)
        return error_set(error, "it unpacks to %lld bytes; the limit is 64 MiB",
                         (long long)entry->size);
    zip_file_t *file = zip_fopen_index(index->archive, (zip_uint64_t)entry->number, 0);
    if (!file)
        return error_set(error, "it cannot be unpacked (%s); zip it again with Deflate",
                         zip_strerror(index->archive));
    uint8_t *data = buffer_extend(out, size);
    uint8_t beyond = 0; // reading on to the end is what checks the sum
    bool done = data && zip_fread(file, data, size) == (zip_int64_t)size &&
                (!is_whole || zip_fread(file, &beyond, 1) == 0);
    zip_fclose(file);
    if (done)
        return true;
    buffer_free(out);
    return data ? error_set(error, "it is damaged, and does not unpack to what the zip lists")
                : error_no_memory(error);
}
