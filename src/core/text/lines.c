#include "core/text/lines.h"

#include <string.h>

enum { TAB_COLUMNS = 8 };

TextPlace line_place(const Line *line, const char *at)
{
    int column = 1;
    for (const char *cursor = line->start; cursor < at; cursor++)
        column += (*cursor & 0xC0) != 0x80;
    return (TextPlace){line->number, column};
}

static void trim_end(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
}

bool line_next(Line *line, char **text)
{
    while (*text) {
        *line = (Line){.start = *text, .text = *text, .number = line->number + 1};
        *text = strchr(*text, '\n');
        if (*text)
            *(*text)++ = '\0';
        for (; *line->text == ' ' || *line->text == '\t'; line->text++)
            line->indent += *line->text == ' ' ? 1 : TAB_COLUMNS - line->indent % TAB_COLUMNS;
        if (line->text[0])
            return true;
    }
    return false;
}

void line_divide(Line *line)
{
    char *divider = line->text + strcspn(line->text, "=:;");
    line->value = *divider == '=' || *divider == ':' ? divider + 1 : NULL;
    *divider = '\0';
    trim_end(line->text);
    if (line->value) // so that columns can still be counted across the cuts
        line->value += strspn(line->value, " \t");
}
