#include "ui/paragraph.h"

#include <string.h>

#include "core/text.h"

int paint_paragraph(Image target, TextStyle style, int x, int y, int width, const char *text)
{
    int top = y;
    for (; *text; y += FONT_HEIGHT * style.scale) {
        char line[256] = "";
        const char *end = text;
        const char *last_space = NULL;
        for (const char *next = text; text_next(&next) && next - text < (int)sizeof line;
             end = next) {
            last_space = *end == ' ' ? end : last_space;
            memcpy(line, text, (size_t)(next - text));
            if (end > text && text_width(style, line) > width)
                break;
        }
        end = *end && last_space ? last_space + 1 : end;
        paint_text(target, style, x, y, "%.*s", (int)(end - text), text);
        text = end;
    }
    return y - top;
}
