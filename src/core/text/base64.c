#include "core/text/base64.h"

#include <string.h>

enum { BYTES_A_LINE = 57 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(Buffer *out, Bytes bytes)
{
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t left = bytes.size - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? bytes.data[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            buffer_u8(out, (uint8_t)(i <= left ? digits[bits >> (18 - 6 * i) & 63] : '='));
        if (left <= 3 || (at + 3) % BYTES_A_LINE == 0)
            buffer_u8(out, '\n');
    }
}

bool base64_decode(Buffer *out, const char *at, Error *error)
{
    uint32_t bits = 0;
    for (int held = 0; *at; at++) {
        const char *digit = strchr(digits, *at);
        if (!digit && !strchr("= \t\r\n", *at))
            return error_set(error, "the data has a '%c', which is not base64", *at);
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            buffer_u8(out, (uint8_t)(bits >> held));
        }
    }
    return !out->failed || error_no_memory(error);
}
