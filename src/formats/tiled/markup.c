#include "formats/tiled/markup.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/text/xml_text.h"
#include "formats/tiled/document.h"

static cJSON *need(Buffer *out, cJSON *made)
{
    out->failed |= !made;
    return made;
}

Element markup_root(Buffer *out, const char *type)
{
    Element root = {need(out, cJSON_CreateObject()), out};
    markup_text(root, "type", type);
    return root;
}

Element markup_add(Element parent, const char *list)
{
    cJSON *array = node_child(parent.node, list);
    array = array ? array : cJSON_AddArrayToObject(parent.node, list);
    cJSON *node = need(parent.out, array ? cJSON_CreateObject() : NULL);
    cJSON_AddItemToArray(array, node);
    return (Element){node, parent.out};
}

void markup_text(Element element, const char *key, const char *value)
{
    cJSON *node = need(element.out, cJSON_AddStringToObject(element.node, key, value));
    if (!node)
        return;
    text_make_printable(node->valuestring);
    for (char *at = node->valuestring; (at = strstr(at, "\xEF\xBF")); at++)
        if ((uint8_t)at[2] >= 0xBE) // U+FFFE and U+FFFF, which XML forbids
            memset(at, '?', 3);
}

void markup_lines(Element element, const char *key, const char *value)
{
    markup_text(element, key, value);
    char *written = cJSON_GetStringValue(node_child(element.node, key));
    for (size_t i = 0; written && written[i]; i++)
        written[i] = (char)(value[i] == '\n' ? '\n' : written[i]);
}

void markup_number(Element element, const char *key, double value)
{
    need(element.out, cJSON_AddNumberToObject(element.node, key, value));
}

void markup_switch(Element element, const char *key, bool value)
{
    need(element.out, cJSON_AddBoolToObject(element.node, key, value));
}

// As one raw value, since a node for each cell would take a hundred times the room.
void markup_cells(Element layer, const int *cells, int width, int height)
{
    Buffer text = {0};
    for (int i = 0; i < width * height; i++)
        buffer_print(&text, "%s%s%d", i > 0 ? "," : "[", i % width ? "" : "\n", cells[i] + 1);
    buffer_print(&text, "\n]");
    need(layer.out,
         text.failed ? NULL : cJSON_AddRawToObject(layer.node, "data", (char *)text.data));
    buffer_free(&text);
}

static void write_attribute(Buffer *out, const char *name, const cJSON *value)
{
    buffer_print(out, " %s=\"", name);
    if (cJSON_IsString(value))
        xml_write_text(out, value->valuestring);
    else
        buffer_print(out, "%.17g", cJSON_IsBool(value) ? cJSON_IsTrue(value) : value->valuedouble);
    buffer_u8(out, '"');
}

static void write_element(Buffer *out, const cJSON *node, const char *name, int depth);

static bool is_child(const cJSON *member)
{
    return cJSON_IsArray(member) || cJSON_IsRaw(member) ||
           text_starts_any_case(member->string, "image");
}

// NULL for a layer, whose type names it.
static const char *element_of_list(const char *list)
{
    static const char *const names[][2] = {{"tilesets", "tileset"},
                                           {"tiles", "tile"},
                                           {"objects", "object"},
                                           {"properties", "property"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(list, names[i][0]) == 0)
            return names[i][1];
    return NULL;
}

static void write_child(Buffer *out, const cJSON *node, const cJSON *member, int depth)
{
    if (cJSON_IsRaw(member)) {
        buffer_print(out, "\n%*s<data encoding=\"csv\">", depth, "");
        buffer_append(out, member->valuestring + 1, strlen(member->valuestring) - 2);
        buffer_print(out, "</data>");
    } else if (strcmp(member->string, "image") == 0) {
        buffer_print(out, "\n%*s<image", depth, "");
        write_attribute(out, "source", member);
        write_attribute(out, "width", node_child(node, "imagewidth"));
        write_attribute(out, "height", node_child(node, "imageheight"));
        buffer_print(out, "/>");
    }
    bool is_wrapped = strcmp(member->string, "properties") == 0;
    if (is_wrapped)
        buffer_print(out, "\n%*s<properties>", depth, "");
    for (const cJSON *item = member->child; item; item = item->next)
        write_element(out, item, element_of_list(member->string), depth + is_wrapped);
    if (is_wrapped)
        buffer_print(out, "\n%*s</properties>", depth, "");
}

// With no name, it is called after its type.
static void write_element(Buffer *out, const cJSON *node, const char *name, int depth)
{
    const cJSON *type = name ? NULL : node_child(node, "type");
    if (!name)
        name =
            strcmp(node_text(node, "type"), "tilelayer") == 0 ? "layer" : node_text(node, "type");
    bool has_children = false;
    buffer_print(out, "\n%*s<%s", depth, "", name);
    for (const cJSON *member = node->child; member; member = member->next) {
        has_children |= is_child(member);
        if (!is_child(member) && member != type)
            write_attribute(out, member->string, member);
    }
    buffer_print(out, has_children ? ">" : "/>");
    for (const cJSON *member = node->child; member; member = member->next)
        if (is_child(member))
            write_child(out, node, member, depth + 1);
    if (has_children)
        buffer_print(out, "\n%*s</%s>", depth, "", name);
}

void markup_finish(Element root, bool as_json)
{
    Buffer *out = root.out;
    if (!out->failed && as_json) {
        char *text = cJSON_Print(root.node);
        out->failed |= !text;
        buffer_print(out, "%s\n", text ? text : "");
        cJSON_free(text);
    } else if (!out->failed) {
        buffer_print(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        write_element(out, root.node, NULL, 0);
        buffer_u8(out, '\n');
    }
    cJSON_Delete(root.node);
}
