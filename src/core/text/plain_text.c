#include "core/text/plain_text.h"

#include <string.h>

#include "core/text/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

typedef struct {
    size_t unit_bytes; // 1, 2 or 4: UTF-8, UTF-16 or UTF-32
    bool big_endian;
} Encoding;

void plain_text_append(Buffer *out, uint32_t character)
{
    char bytes[4];
    buffer_append(out, bytes, (size_t)text_put(bytes, character));
}

// Without a mark, the zeros beside a first ASCII character tell as much.
static Encoding encoding_of(Bytes file)
{
    Reader in = reader_at(file, 0);
    uint32_t first = read_u16(&in);
    uint32_t second = read_u16(&in);
    if (file.size >= 4 && (first == 0) != (second == 0))
        return (Encoding){4, .big_endian = first == 0};
    if (file.size >= 2 && (first == BYTE_ORDER_MARK || first < 0x100))
        return (Encoding){2, .big_endian = false};
    if (file.size >= 2 && (first == 0xFFFE || (first & 0xFF) == 0))
        return (Encoding){2, .big_endian = true};
    return (Encoding){.unit_bytes = 1};
}

static uint32_t read_unit(Reader *in, Encoding encoding)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.unit_bytes; i++)
        unit |= (uint32_t)read_u8(in)
                << 8 * (encoding.big_endian ? encoding.unit_bytes - 1 - i : i);
    return unit;
}

// Windows has no iconv, and its own calls lack UTF-32.
static void append_wide(Buffer *out, Bytes file, Encoding encoding)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALF_MASK = 0x3FF, LAST = 0x10FFFF };
    for (Reader in = reader_at(file, 0); reader_left(&in) >= encoding.unit_bytes;) {
        uint32_t character = read_unit(&in, encoding);
        Reader ahead = in;
        uint32_t next = encoding.unit_bytes == 2 ? read_unit(&ahead, encoding) : 0;
        if ((character & ~HALF_MASK) == HIGH_HALF && (next & ~HALF_MASK) == LOW_HALF) {
            character = 0x10000 + ((character & HALF_MASK) << 10 | (next & HALF_MASK));
            in = ahead;
        }
        bool is_half = character >= HIGH_HALF && character <= LOW_HALF + HALF_MASK;
        plain_text_append(out, is_half || character > LAST ? TEXT_REPLACEMENT : character);
    }
}

static void append_windows_1252(Buffer *out, Bytes file)
{
    // From 0x80 to 0x9F. Every other byte is its own number in Unicode.
    static const uint16_t extras[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    for (size_t i = 0; i < file.size; i++) {
        uint8_t byte = file.data[i];
        plain_text_append(out, byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte);
    }
}

static bool is_utf8(const char *text)
{
    while (*text) {
        const char *start = text;
        if ((uint8_t)*text < 0x80)
            text++;
        else if (text_next(&text) == TEXT_REPLACEMENT && text == start + 1)
            return false;
    }
    return true;
}

static void convert(Buffer *out, Bytes file, Encoding encoding)
{
    buffer_extend(out, 0);
    if (encoding.unit_bytes > 1) {
        append_wide(out, file, encoding);
        return;
    }
    buffer_append(out, file.data, file.size);
    if (out->failed || is_utf8((char *)out->data))
        return;
    out->size = 0;
    append_windows_1252(out, file);
}

static bool is_invisible(uint32_t character)
{
    return character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE || character == 0x200B ||
           character == 0xFE0F || character == '\f';
}

// In place, as no character grows.
static void simplify(Buffer *text)
{
    char *out = (char *)text->data;
    for (const char *cursor = out; *cursor;) {
        const char *start = cursor;
        uint32_t character = (uint8_t)*cursor < 0x80 ? (uint8_t)*cursor++ : text_next(&cursor);
        cursor += character == '\r' && *cursor == '\n';
        if (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029)
            *out++ = '\n';
        else if (character == 0xA0)
            *out++ = ' ';
        else if (!is_invisible(character))
            while (start < cursor)
                *out++ = *start++;
    }
    *out = '\0';
    text->size = (size_t)(out - (char *)text->data);
}

static int count_lines(const char *text)
{
    int lines = 1;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

bool plain_text_decode(Buffer *out, Bytes file, Error *error)
{
    *out = (Buffer){0};
    if (file.size >= 3 && memcmp(file.data, "\xEF\xBB\xBF", 3) == 0)
        file = (Bytes){file.data + 3, file.size - 3};
    convert(out, file, encoding_of(file));
    if (!out->failed && strlen((char *)out->data) == out->size) {
        simplify(out);
        return true;
    }
    if (out->failed)
        error_no_memory(error);
    else
        error_format(error, "this is not a text file: there is a zero byte on line %d",
                     count_lines((char *)out->data));
    buffer_free(out);
    return false;
}
