// Bytes that belong to someone else, a reader that cannot run off their end, and a growing buffer.
// Both keep going after a fault and remember it, so a caller checks once, at the end.
#pragma once
#include "core/base.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

Bytes bytes_of_text(const char *text);

// Whether `size` bytes from `offset` lie inside.
bool bytes_contain(Bytes bytes, size_t offset, size_t size);

// Numbers are little-endian. Reading past the end gives 0 and sets `overrun`.
typedef struct {
    Bytes bytes;
    size_t at;
    bool overrun;
} Reader;

Reader reader_at(Bytes bytes, size_t offset);
size_t reader_left(const Reader *in);
Bytes read_bytes(Reader *in, size_t size);
uint8_t read_u8(Reader *in);
uint16_t read_u16(Reader *in);
uint32_t read_u24(Reader *in);
uint32_t read_u32(Reader *in);

// Starts zeroed. Once it holds anything, a zero byte follows the data, so text is a C string.
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed; // memory ran out, and later writes were dropped
} Buffer;

// Adds `size` bytes for the caller to fill; NULL if memory ran out.
uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_u8(Buffer *buffer, uint8_t value);
void buffer_u16(Buffer *buffer, uint16_t value);
void buffer_u32(Buffer *buffer, uint32_t value);
Bytes buffer_bytes(const Buffer *buffer);
void buffer_free(Buffer *buffer);

// Makes room for element number `count` in an array that only this function has allocated.
// Returns the array, perhaps moved; or NULL, leaving it as it was.
void *array_grow(void *array, int count, size_t element_size);
