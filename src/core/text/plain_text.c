#include "core/text/plain_text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "core/text/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

typedef struct {
    const char *name; // as iconv knows it
    size_t unit_bytes;
} Encoding;

void plain_text_append(Buffer *out, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_u8(out, (uint8_t)(leads[extra] | character >> 6 * extra));
    while (extra-- > 0)
        buffer_u8(out, (uint8_t)(0x80 | (character >> 6 * extra & 0x3F)));
}

// Without a mark, the zeros beside a first ASCII character tell as much.
static Encoding encoding_of(Bytes file)
{
    Reader in = reader_at(file, 0);
    uint32_t first = read_u16(&in);
    uint32_t second = read_u16(&in);
    if (file.size >= 4 && (first == 0) != (second == 0))
        return (Encoding){first == 0 ? "UTF-32BE" : "UTF-32LE", 4};
    if (file.size >= 2 && (first == BYTE_ORDER_MARK || first < 0x100))
        return (Encoding){"UTF-16LE", 2};
    if (file.size >= 2 && (first == 0xFFFE || (first & 0xFF) == 0))
        return (Encoding){"UTF-16BE", 2};
    return (Encoding){"UTF-8", 1};
}

// Replaces what the buffer holds. Returns false if some unit was no character, and so became
// TEXT_REPLACEMENT.
static bool convert(Buffer *out, Bytes file, Encoding encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    out->size = 0;
    out->failed |= (intptr_t)converter == -1;
    if ((intptr_t)converter == -1)
        return false;
    bool valid = true;
    char *in = NULL;
    memcpy(&in, &file.data, sizeof in); // iconv only reads it, but wants no const
    while (file.size >= encoding.unit_bytes) {
        char piece[4096];
        char *end = piece;
        size_t room = sizeof piece;
        bool stuck = iconv(converter, &in, &file.size, &end, &room) == (size_t)-1 && errno != E2BIG;
        buffer_append(out, piece, sizeof piece - room);
        if (stuck && file.size >= encoding.unit_bytes) { // less is a file cut short
            plain_text_append(out, TEXT_REPLACEMENT);
            in += encoding.unit_bytes;
            file.size -= encoding.unit_bytes;
            valid = false;
        }
    }
    iconv_close(converter);
    return valid;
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
    Encoding encoding = encoding_of(file);
    buffer_extend(out, 0);
    if (!convert(out, file, encoding) && encoding.unit_bytes == 1)
        convert(out, file, (Encoding){"WINDOWS-1252", 1});
    if (!out->failed && strlen((char *)out->data) == out->size) {
        simplify(out);
        return true;
    }
    if (out->failed)
        error_format(error, "it cannot be turned into UTF-8: %s", strerror(errno));
    else
        error_format(error, "this is not a text file: there is a zero byte on line %d",
                     count_lines((char *)out->data));
    buffer_free(out);
    return false;
}
