// One file of a zip, read in pieces and from any place, as music is. It has the zip open for
// itself. Going back in a compressed file means unpacking it again from its start.
#pragma once
#include "core/zip_index.h"

typedef struct ZipStream ZipStream;

// NULL on failure.
ZipStream *zip_stream_open(const ZipIndex *index, const ZipEntry *entry, Error *error);
void zip_stream_close(ZipStream *stream);

int64_t zip_stream_size(const ZipStream *stream);
int64_t zip_stream_position(const ZipStream *stream);
bool zip_stream_seek(ZipStream *stream, int64_t position);

// Less than `size` at the end, or at damage.
size_t zip_stream_read(ZipStream *stream, void *data, size_t size);
