#include "level/tiled_markup.h"

#include <cJSON.h>
#include <string.h>

static void new_line(Markup *markup)
{
    buffer_print(markup->out, "\n%*s", markup->depth, "");
}

static void start_json_member(Markup *markup, const char *key)
{
    const char *lead = markup->open[markup->depth].has_values ? ", " : "";
    buffer_print(markup->out, "%s%s\"%s\": ", markup->open[markup->depth].list ? "]" : "", lead,
                 key);
    markup->open[markup->depth].has_values = true;
    markup->open[markup->depth].list = NULL;
}

static void start_xml_child(Markup *markup)
{
    if (markup->depth > 0 && !markup->open[markup->depth].has_children)
        buffer_u8(markup->out, '>');
    markup->open[markup->depth].has_children = true;
    new_line(markup);
}

void markup_open(Markup *markup, const char *element, const char *list)
{
    assert(markup->depth + 1 < MARKUP_MAX_DEPTH);
    const char *last_list = markup->open[markup->depth].list;
    if (!markup->as_json) {
        if (markup->depth == 0)
            buffer_print(markup->out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        start_xml_child(markup);
        buffer_print(markup->out, "<%s", element);
    } else if (list) {
        bool continues = last_list && strcmp(last_list, list) == 0;
        if (!continues)
            start_json_member(markup, list);
        buffer_u8(markup->out, continues ? ',' : '[');
        markup->open[markup->depth].list = list;
        new_line(markup);
    }
    if (markup->as_json)
        buffer_u8(markup->out, '{');
    memset(&markup->open[++markup->depth], 0, sizeof markup->open[0]);
    markup->open[markup->depth].element = element;
}

void markup_close(Markup *markup)
{
    int depth = markup->depth--;
    if (markup->as_json) {
        buffer_print(markup->out, markup->open[depth].list ? "]}" : "}");
    } else if (markup->open[depth].has_children) {
        new_line(markup);
        buffer_print(markup->out, "</%s>", markup->open[depth].element);
    } else {
        buffer_print(markup->out, "/>");
    }
    if (markup->depth == 0)
        buffer_u8(markup->out, '\n');
}

static void write_json_string(Buffer *out, const char *value)
{
    cJSON *node = cJSON_CreateStringReference(value);
    char *quoted = node ? cJSON_PrintUnformatted(node) : NULL;
    out->failed |= !quoted;
    buffer_print(out, "%s", quoted ? quoted : "");
    cJSON_free(quoted);
    cJSON_Delete(node);
}

void markup_text(Markup *markup, const char *key, const char *value)
{
    static const char *const entities[128] = {['<'] = "&lt;",   ['>'] = "&gt;",  ['&'] = "&amp;",
                                              ['"'] = "&quot;", ['\t'] = "&#9;", ['\n'] = "&#10;"};
    if (markup->as_json) {
        start_json_member(markup, key);
        write_json_string(markup->out, value);
        return;
    }
    buffer_print(markup->out, " %s=\"", key);
    for (const uint8_t *at = (const uint8_t *)value; *at; at++) {
        if (*at < 128 && entities[*at])
            buffer_print(markup->out, "%s", entities[*at]);
        else
            buffer_u8(markup->out, *at < ' ' ? '?' : *at); // XML has no way to write those
    }
    buffer_u8(markup->out, '"');
}

void markup_int(Markup *markup, const char *key, int value)
{
    if (markup->as_json) {
        start_json_member(markup, key);
        buffer_print(markup->out, "%d", value);
    } else {
        buffer_print(markup->out, " %s=\"%d\"", key, value);
    }
}

void markup_switch(Markup *markup, const char *key, bool value)
{
    if (markup->as_json) {
        start_json_member(markup, key);
        buffer_print(markup->out, value ? "true" : "false");
    } else {
        markup_int(markup, key, value);
    }
}

void markup_cells(Markup *markup, const int *cells, int width, int height)
{
    if (markup->as_json)
        start_json_member(markup, "data");
    else
        start_xml_child(markup);
    buffer_print(markup->out, markup->as_json ? "[" : "<data encoding=\"csv\">");
    for (int i = 0; i < width * height; i++)
        buffer_print(markup->out, "%s%s%d", i > 0 ? "," : "", i % width ? "" : "\n", cells[i] + 1);
    buffer_print(markup->out, markup->as_json ? "\n]" : "\n</data>");
}
