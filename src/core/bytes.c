#include "core/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Bytes bytes_of_text(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

bool bytes_contain(Bytes bytes, size_t offset, size_t size)
{
    return offset <= bytes.size && size <= bytes.size - offset;
}

Reader reader_at(Bytes bytes, size_t offset)
{
    bool outside = offset > bytes.size;
    return (Reader){.bytes = bytes, .at = outside ? bytes.size : offset, .overrun = outside};
}

size_t reader_left(const Reader *in)
{
    return in->bytes.size - in->at;
}

Bytes read_bytes(Reader *in, size_t size)
{
    if (size > reader_left(in)) {
        in->at = in->bytes.size;
        in->overrun = true;
        return (Bytes){0};
    }
    Bytes part = {size ? in->bytes.data + in->at : NULL, size};
    in->at += size;
    return part;
}

static uint32_t read_number(Reader *in, size_t size)
{
    Bytes part = read_bytes(in, size);
    uint32_t value = 0;
    for (size_t i = 0; i < part.size; i++)
        value |= (uint32_t)part.data[i] << (8 * i);
    return value;
}

uint8_t read_u8(Reader *in)
{
    return (uint8_t)read_number(in, 1);
}

uint16_t read_u16(Reader *in)
{
    return (uint16_t)read_number(in, 2);
}

uint32_t read_u24(Reader *in)
{
    return read_number(in, 3);
}

uint32_t read_u32(Reader *in)
{
    return read_number(in, 4);
}

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    buffer->failed |= size > SIZE_MAX / 4 - buffer->size;
    if (buffer->failed)
        return NULL;
    size_t needed = buffer->size + size + 1;
    if (!buffer->data || needed > buffer->capacity) {
        size_t capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        uint8_t *data = realloc(buffer->data, capacity);
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    uint8_t *added = buffer->data + buffer->size;
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return added;
}

void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    uint8_t *added = buffer_extend(buffer, size);
    if (added && size)
        memcpy(added, data, size);
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);

    uint8_t *added = length < 0 ? NULL : buffer_extend(buffer, (size_t)length);
    if (!added) {
        buffer->failed = true;
        return;
    }
    va_start(values, format);
    vsnprintf((char *)added, (size_t)length + 1, format, values);
    va_end(values);
}

void buffer_u8(Buffer *buffer, uint8_t value)
{
    buffer_append(buffer, &value, 1);
}

void buffer_u16(Buffer *buffer, uint16_t value)
{
    buffer_u8(buffer, (uint8_t)value);
    buffer_u8(buffer, (uint8_t)(value >> 8));
}

void buffer_u32(Buffer *buffer, uint32_t value)
{
    buffer_u16(buffer, (uint16_t)value);
    buffer_u16(buffer, (uint16_t)(value >> 16));
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->size};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

void *array_grow(void *array, int count, size_t element_size)
{
    // The capacity is the next power of two, so it need not be stored.
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(array, (size_t)max_int(1, 2 * count) * element_size) : array;
}
