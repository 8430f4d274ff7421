#include "level/plain_text.h"

#include <string.h>

#include "core/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

// Bytes 80 to 9F hex; the rest of Windows-1252 is Unicode's first page.
static const uint16_t windows_1252[32] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

typedef struct {
    int unit_bytes;
    bool big_endian;
    bool is_utf8;
} Encoding;

void plain_text_append(Buffer *out, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_u8(out, (uint8_t)(leads[extra] | character >> 6 * extra));
    while (extra-- > 0)
        buffer_u8(out, (uint8_t)(0x80 | (character >> 6 * extra & 0x3F)));
}

// Leaves the reader where it was if the bytes are not UTF-8.
static uint32_t read_utf8(Reader *in)
{
    char window[5] = "";
    size_t size = reader_left(in) < 4 ? reader_left(in) : 4;
    if (in->bytes.data[in->at] < 0x80)
        return read_u8(in);
    memcpy(window, in->bytes.data + in->at, size);
    const char *cursor = window;
    uint32_t character = text_next(&cursor);
    in->at += cursor - window > 1 ? (size_t)(cursor - window) : 0;
    return character;
}

// Most of any file is plain ASCII, which needs no decoding.
static Bytes read_plain(Reader *in)
{
    const uint8_t *data = in->bytes.data;
    size_t end = in->at;
    while (end < in->bytes.size && ((data[end] >= ' ' && data[end] < 0x80) || data[end] == '\n'))
        end++;
    return read_bytes(in, end - in->at);
}

static bool is_utf8(Bytes file)
{
    for (Reader in = reader_at(file, 0); reader_left(&in) > 0;) {
        size_t before = in.at;
        if (read_plain(&in).size == 0)
            read_utf8(&in);
        if (in.at == before)
            return false;
    }
    return true;
}

// Without a mark, the zeros beside a first ASCII character tell as much.
static Encoding encoding_of(Bytes file)
{
    Reader in = reader_at(file, 0);
    uint32_t first = read_u16(&in);
    uint32_t second = read_u16(&in);
    if (file.size >= 4 && (first == 0) != (second == 0))
        return (Encoding){.unit_bytes = 4, .big_endian = first == 0};
    if (file.size >= 2 && (first == BYTE_ORDER_MARK || first < 0x100))
        return (Encoding){.unit_bytes = 2};
    if (file.size >= 2 && (first == 0xFFFE || (first & 0xFF) == 0))
        return (Encoding){.unit_bytes = 2, .big_endian = true};
    return (Encoding){.unit_bytes = 1, .is_utf8 = is_utf8(file)};
}

static uint32_t read_unit(Reader *in, Encoding encoding)
{
    uint32_t unit = 0;
    for (int i = 0; i < encoding.unit_bytes; i++)
        unit |= (uint32_t)read_u8(in)
                << 8 * (encoding.big_endian ? encoding.unit_bytes - 1 - i : i);
    return unit;
}

static uint32_t read_character(Reader *in, Encoding encoding)
{
    if (encoding.is_utf8)
        return read_utf8(in);
    uint32_t unit = read_unit(in, encoding);
    if (encoding.unit_bytes == 1 && unit >= 0x80 && unit < 0xA0)
        return windows_1252[unit - 0x80];
    if (unit >= 0xD800 && unit < 0xDC00)
        return 0x10000 + ((unit & 0x3FF) << 10 | (read_unit(in, encoding) & 0x3FF));
    return unit > 0x10FFFF || (unit >= 0xDC00 && unit < 0xE000) ? TEXT_REPLACEMENT : unit;
}

static bool is_invisible(uint32_t character)
{
    return character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE || character == 0x200B ||
           character == 0xFE0F || character == '\f';
}

bool plain_text_decode(Buffer *out, Bytes file, Error *error)
{
    *out = (Buffer){0};
    if (file.size >= 3 && memcmp(file.data, "\xEF\xBB\xBF", 3) == 0)
        file = (Bytes){file.data + 3, file.size - 3};
    Encoding encoding = encoding_of(file);
    buffer_extend(out, 0);
    uint32_t previous = 0;
    for (Reader in = reader_at(file, 0); reader_left(&in) >= (size_t)encoding.unit_bytes;) {
        uint32_t character = read_character(&in, encoding);
        if (character == 0) {
            buffer_free(out);
            return error_set(error, "this is not a text file: there is a zero at byte %zu",
                             in.at - (size_t)encoding.unit_bytes);
        }
        if (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029)
            buffer_u8(out, '\n');
        else if (!is_invisible(character) && (character != '\n' || previous != '\r'))
            plain_text_append(out, character == 0xA0 ? ' ' : character);
        previous = character;
        if (encoding.unit_bytes == 1 && character != '\r') {
            Bytes plain = read_plain(&in);
            buffer_append(out, plain.data, plain.size);
        }
    }
    if (!out->failed)
        return true;
    buffer_free(out);
    return error_no_memory(error);
}
