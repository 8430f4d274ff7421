// Tiled's XML into the tree that its JSON would give.
#include <expat.h>
#include <stdio.h>
#include <string.h>

#include "formats/tiled/document.h"

typedef enum {
    BECOMES_ITEM,   // of the parent's array `key`
    BECOMES_MEMBER, // the parent's `key`
    BECOMES_PARENT, // its attributes and children are the parent's
    BECOMES_IMAGE,  // the same, under other names
    BECOMES_CELL,   // one number of the parent's data
} Fate;

typedef struct {
    const char *parents; // each between spaces
    const char *element;
    Fate fate;
    const char *key;
    const char *type;     // what JSON calls a layer of this kind
    const char *text_key; // where the element's own text goes
} Shape;

// Any other element is skipped, with all that it holds.
static const Shape shapes[] = {
    {" map group ", "layer", BECOMES_ITEM, "layers", .type = "tilelayer"},
    {" map group ", "objectgroup", BECOMES_ITEM, "layers", .type = "objectgroup"},
    {" map group ", "group", BECOMES_ITEM, "layers", .type = "group"},
    {" map group ", "imagelayer", BECOMES_ITEM, "layers", .type = "imagelayer"},
    {" map ", "tileset", BECOMES_ITEM, .key = "tilesets"},
    {" template ", "tileset", BECOMES_MEMBER, .key = "tileset"},
    {" template ", "object", BECOMES_MEMBER, .key = "object"},
    {" tileset ", "tile", BECOMES_ITEM, .key = "tiles"},
    {" tileset ", "tileoffset", BECOMES_MEMBER, .key = "tileoffset"},
    {" tileset tile imagelayer ", "image", .fate = BECOMES_IMAGE},
    {" tile ", "objectgroup", BECOMES_MEMBER, .key = "objectgroup"},
    {" tile ", "animation", .fate = BECOMES_PARENT},
    {" animation ", "frame", BECOMES_ITEM, .key = "animation"},
    {" objectgroup ", "object", BECOMES_ITEM, .key = "objects"},
    {" object ", "ellipse", BECOMES_MEMBER, .key = "ellipse"},
    {" object ", "capsule", BECOMES_MEMBER, .key = "capsule"},
    {" object ", "polygon", BECOMES_MEMBER, .key = "polygon"},
    {" object ", "polyline", BECOMES_MEMBER, .key = "polyline"},
    {" object ", "text", BECOMES_MEMBER, "text", .text_key = "text"},
    {" objecttypes ", "objecttype", BECOMES_ITEM, .key = "objecttypes"},
    {" layer ", "data", BECOMES_PARENT, .text_key = "data"},
    {" data ", "chunk", BECOMES_ITEM, "chunks", .text_key = "data"},
    {" data chunk ", "tile", .fate = BECOMES_CELL},
    {" map group layer objectgroup imagelayer object tileset tile property ", "properties",
     .fate = BECOMES_PARENT},
    {" properties objecttype ", "property", BECOMES_ITEM, "properties", .text_key = "value"},
};

// In XML, and in JSON.
static const char *const image_keys[][2] = {{"source", "image"},
                                            {"trans", "transparentcolor"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"}};

typedef struct {
    char name[24]; // between spaces
    cJSON *node;   // NULL while skipping
    const char *text_key;
} Open;

typedef struct {
    XML_Parser expat;
    cJSON *root;
    Open open[TILED_MAX_NESTING + 1];
    int depth;
    int values;
    Buffer text;
    bool stopped;
    Error *error;
} Converter;

static void stop(Converter *xml, const char *what, int limit)
{
    if (what)
        error_format(xml->error, "%s than the limit of %d", what, limit);
    xml->stopped = true;
    XML_StopParser(xml->expat, XML_FALSE);
}

static cJSON *need(Converter *xml, cJSON *made)
{
    if (!made) {
        error_no_memory(xml->error);
        stop(xml, NULL, 0);
    } else if (++xml->values > TILED_MAX_VALUES) {
        stop(xml, "the file has more values", TILED_MAX_VALUES);
    }
    return made;
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return otherwise;
}

static cJSON *add_node(Converter *xml, cJSON *parent, const Shape *shape)
{
    if (shape->fate == BECOMES_MEMBER)
        return need(xml, cJSON_AddObjectToObject(parent, shape->key));
    cJSON *list = node_child(parent, shape->key);
    if (!list)
        list = need(xml, cJSON_AddArrayToObject(parent, shape->key));
    cJSON *node = cJSON_IsArray(list) ? need(xml, cJSON_CreateObject()) : NULL;
    cJSON_AddItemToArray(list, node);
    return node;
}

static void add_attributes(Converter *xml, cJSON *node, const char *type, const char **attributes)
{
    if (type)
        need(xml, cJSON_AddStringToObject(node, "type", type));
    for (; *attributes; attributes += 2)
        need(xml, cJSON_AddStringToObject(node, attributes[0], attributes[1]));
    double line = (double)XML_GetCurrentLineNumber(xml->expat);
    need(xml, cJSON_AddNumberToObject(node, "line", line));
}

static cJSON *convert(Converter *xml, cJSON *parent, const Shape *shape, const char **attributes)
{
    if (shape->fate == BECOMES_CELL) {
        buffer_print(&xml->text, "%s,", attribute(attributes, "gid", "0"));
        return NULL;
    }
    if (shape->fate == BECOMES_IMAGE) {
        for (int i = 0; i < COUNT_OF(image_keys); i++)
            need(xml, cJSON_AddStringToObject(parent, image_keys[i][1],
                                              attribute(attributes, image_keys[i][0], "")));
        return NULL;
    }
    cJSON *node = shape->fate == BECOMES_PARENT ? parent : add_node(xml, parent, shape);
    if (node)
        add_attributes(xml, node, shape->type, attributes);
    return node;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    Converter *xml = context;
    if (xml->depth == TILED_MAX_NESTING)
        stop(xml, "the nesting is deeper", TILED_MAX_NESTING);
    if (xml->stopped)
        return;
    const Open *parent = &xml->open[xml->depth++];
    Open *open = &xml->open[xml->depth];
    *open = (Open){0};
    if (xml->depth == 1 && (open->node = xml->root = need(xml, cJSON_CreateObject())))
        add_attributes(xml, open->node, name, attributes);
    for (int i = 0; parent->node && i < COUNT_OF(shapes); i++) {
        if (strcmp(name, shapes[i].element) == 0 && strstr(shapes[i].parents, parent->name)) {
            open->node = convert(xml, parent->node, &shapes[i], attributes);
            open->text_key = open->node ? shapes[i].text_key : NULL;
        }
    }
    if (open->node)
        snprintf(open->name, sizeof open->name, " %s ", name);
    if (open->text_key)
        xml->text.size = 0;
}

static void add_text(void *context, const char *text, int length)
{
    Converter *xml = context;
    if (xml->open[xml->depth].text_key)
        buffer_append(&xml->text, text, (size_t)length);
}

static void end_element(void *context, const char *name)
{
    (void)name;
    Converter *xml = context;
    if (xml->stopped)
        return;
    const Open *open = &xml->open[xml->depth--];
    if (!open->text_key)
        return;
    buffer_extend(&xml->text, 0); // which terminates it
    need(xml, xml->text.failed
                  ? NULL
                  : cJSON_AddStringToObject(open->node, open->text_key, (char *)xml->text.data));
    xml->text.size = 0;
}

static void refuse_definitions(void *context, const char *name, const char *system,
                               const char *public, int has_definitions)
{
    (void)name, (void)system, (void)public;
    Converter *xml = context;
    if (has_definitions) {
        error_format(xml->error, "the XML defines entities of its own, which Tiled never does");
        stop(xml, NULL, 0);
    }
}

cJSON *tiled_xml_parse(const char *text, TextPlace *fault, Error *error)
{
    Converter xml = {.expat = XML_ParserCreate("UTF-8"), .error = error};
    if (!xml.expat) {
        error_no_memory(error);
        return NULL;
    }
    XML_SetUserData(xml.expat, &xml);
    XML_SetElementHandler(xml.expat, start_element, end_element);
    XML_SetCharacterDataHandler(xml.expat, add_text);
    XML_SetStartDoctypeDeclHandler(xml.expat, refuse_definitions);
    int blank_lines = 0; // which XML forbids before its declaration, and editors add
    for (; *text && *text != '<'; text++)
        blank_lines += *text == '\n';
    if (XML_Parse(xml.expat, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK) {
        *fault = (TextPlace){(int)XML_GetCurrentLineNumber(xml.expat) + blank_lines,
                             (int)XML_GetCurrentColumnNumber(xml.expat) + 1};
        if (!xml.stopped)
            error_format(error, "the XML is damaged or cut short: %s",
                         XML_ErrorString(XML_GetErrorCode(xml.expat)));
        cJSON_Delete(xml.root);
        xml.root = NULL;
    }
    buffer_free(&xml.text);
    XML_ParserFree(xml.expat);
    return xml.root;
}
