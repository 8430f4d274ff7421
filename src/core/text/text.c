#include "core/text/text.h"

#include <stdio.h>
#include <string.h>

static int sequence_length(uint8_t lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    return 2 + (lead >= 0xE0) + (lead >= 0xF0);
}

uint32_t text_next(const char **cursor)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (bytes[0] == 0)
        return 0;
    int length = sequence_length(bytes[0]);
    *cursor += 1;
    if (length <= 1)
        return length ? bytes[0] : TEXT_REPLACEMENT;

    uint32_t code = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TEXT_REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return TEXT_REPLACEMENT;
    *cursor += length - 1;
    return code;
}

int text_put(char *out, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(leads[extra] | character >> 6 * extra);
    for (int i = 1; i <= extra; i++)
        out[i] = (char)(0x80 | (character >> 6 * (extra - i) & 0x3F));
    return extra + 1;
}

void text_make_printable(char *text)
{
    for (const char *cursor = text; *cursor;) {
        size_t at = (size_t)(cursor - text);
        uint32_t code = text_next(&cursor);
        if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == TEXT_REPLACEMENT)
            memset(text + at, '?', (size_t)(cursor - text) - at);
    }
}

void text_replace(char *text, char from, char to)
{
    for (; *text; text++)
        if (*text == from)
            *text = to;
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (text[length] & 0xC0) == 0x80)
            length--;
    }
    memmove(out, text, length);
    out[length] = '\0';
}

void text_format_list(char *out, size_t size, const char *format, va_list values)
{
    static const char ellipsis[] = "...";
    assert(size >= sizeof ellipsis);
    if ((size_t)vsnprintf(out, size, format, values) < size)
        return;
    size_t length = size - sizeof ellipsis;
    while (length > 0 && (out[length] & 0xC0) == 0x80)
        length--;
    memcpy(out + length, ellipsis, sizeof ellipsis);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_format_list(out, size, format, values);
    va_end(values);
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (uint8_t)c;
}

int text_compare_any_case(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return lower(*a) - lower(*b);
}

bool text_equals_any_case(const char *a, const char *b)
{
    return text_compare_any_case(a, b) == 0;
}

bool text_starts_any_case(const char *text, const char *start)
{
    for (; *start && lower(*start) == lower(*text); start++)
        text++;
    return *start == '\0';
}

bool text_ends_any_case(const char *text, const char *end)
{
    size_t length = strlen(text);
    size_t end_length = strlen(end);
    return length >= end_length && text_equals_any_case(text + length - end_length, end);
}

bool text_to_int(const char *text, int low, int high, int *out)
{
    const char *digits = text + (*text == '-' || *text == '+');
    const char *end = digits;
    int64_t value = 0;
    for (; *end >= '0' && *end <= '9' && value <= UINT32_MAX; end++)
        value = 10 * value + (*end - '0');
    if (*text == '-')
        value = -value;
    if (end == digits || *end != '\0' || value < low || value > high)
        return false;
    *out = (int)value;
    return true;
}
