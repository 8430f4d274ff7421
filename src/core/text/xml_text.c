#include "core/text/xml_text.h"

#include "core/text/text.h"

void xml_write_text(Buffer *out, const char *text)
{
    static const char *const entities[128] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;", ['\n'] = "&#10;"};
    for (const char *start = text; *text; start = text) {
        uint32_t character = text_next(&text);
        if ((character < ' ' && !entities[character]) ||
            (character >= TEXT_REPLACEMENT && character <= 0xFFFF))
            buffer_u8(out, '?');
        else if (character < 128 && entities[character])
            buffer_print(out, "%s", entities[character]);
        else
            buffer_append(out, start, (size_t)(text - start));
    }
}
