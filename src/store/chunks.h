// The frame that saves, replays and records share: a signature, a format version, then chunks.
// Each chunk's checksums carry on from the one before, so a changed, dropped or moved byte shows.
#pragma once
#include "core/deflate.h"

#define MOST_STORED_TIME ((int64_t)1 << 40) // of a date in seconds, or a span in milliseconds

typedef struct {
    char signature[8];
    uint32_t version; // the newest that this release reads, and the one that it writes
    const char *noun; // for messages
} FileKind;

typedef struct {
    Buffer bytes; // may be emptied between chunks, once written out
    uint32_t checksum;
} ChunkWriter;

ChunkWriter chunks_begin(const FileKind *kind);

// A tag is four letters. Releases that do not know one pass over it if it starts in lower case.
void chunk_write(ChunkWriter *out, const char *tag, Bytes content);

// The same for content that was built for the purpose, which this frees.
void chunk_write_buffer(ChunkWriter *out, const char *tag, Buffer *content);

// Writes the whole file as file_write does, making its folder if need be, and frees the chunks.
bool chunks_store(ChunkWriter *chunks, const char *path, Error *error);

typedef struct {
    Reader in;
    uint32_t checksum;
    bool torn; // the file ends within a chunk, though it is sound up to there
} ChunkReader;

typedef struct {
    char tag[5];
    Bytes content;
} Chunk;

bool chunks_open(ChunkReader *out, Bytes file, const FileKind *kind, Error *error);
bool chunks_remain(const ChunkReader *in);
bool chunk_read(Chunk *out, ChunkReader *in, Error *error);
bool chunk_is(const Chunk *chunk, const char *tag);

// For a chunk that the reader has no use for: an error unless it may be passed over.
bool chunk_skip(const Chunk *chunk, Error *error);
