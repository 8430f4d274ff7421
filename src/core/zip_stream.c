#include "core/zip_stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <zip.h>

struct ZipStream {
    zip_t *archive;
    zip_file_t *file;
    zip_uint64_t number;
    bool is_stored;
    int64_t size;
    int64_t wanted, reached; // a seek costs nothing until something is read
};

ZipStream *zip_stream_open(const ZipIndex *index, const ZipEntry *entry, Error *error)
{
    ZipStream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        error_no_memory(error);
        return NULL;
    }
    zip_stat_t status;
    *stream = (ZipStream){zip_archive_open(index->real_path.text, error),
                          .number = (zip_uint64_t)entry->number, .size = entry->size};
    if (stream->archive && zip_stat_index(stream->archive, stream->number, 0, &status) == 0 &&
        status.crc == entry->checksum) {
        stream->is_stored = status.comp_method == ZIP_CM_STORE;
        return stream;
    }
    if (stream->archive)
        error_format(error, "%s: it has changed since it was opened", index->path.text);
    zip_stream_close(stream);
    return NULL;
}

void zip_stream_close(ZipStream *stream)
{
    if (stream->file)
        zip_fclose(stream->file);
    if (stream->archive)
        zip_discard(stream->archive);
    free(stream);
}

int64_t zip_stream_size(const ZipStream *stream)
{
    return stream->size;
}

int64_t zip_stream_position(const ZipStream *stream)
{
    return stream->wanted;
}

bool zip_stream_seek(ZipStream *stream, int64_t position)
{
    bool is_within = position >= 0 && position <= stream->size;
    stream->wanted = is_within ? position : stream->wanted;
    return is_within;
}

// A file that has been read to its end cannot seek, so going back always opens it again.
static bool catch_up(ZipStream *stream)
{
    if (!stream->file || stream->wanted < stream->reached) {
        if (stream->file)
            zip_fclose(stream->file);
        stream->file = zip_fopen_index(stream->archive, stream->number, 0);
        stream->reached = 0;
    }
    if (stream->file && stream->is_stored && stream->reached != stream->wanted &&
        zip_fseek(stream->file, stream->wanted, SEEK_SET) == 0)
        stream->reached = stream->wanted;
    while (stream->file && stream->reached < stream->wanted) {
        uint8_t passed[16384];
        int64_t left = stream->wanted - stream->reached;
        zip_int64_t count = zip_fread(stream->file, passed,
                                      left < COUNT_OF(passed) ? (zip_uint64_t)left : sizeof passed);
        if (count <= 0)
            return false;
        stream->reached += count;
    }
    return stream->file != NULL;
}

size_t zip_stream_read(ZipStream *stream, void *data, size_t size)
{
    uint64_t left = (uint64_t)(stream->size - stream->wanted);
    zip_int64_t count =
        left > 0 && catch_up(stream) ? zip_fread(stream->file, data, size < left ? size : left) : 0;
    if (count <= 0)
        return 0;
    stream->wanted = stream->reached += count;
    return (size_t)count;
}
