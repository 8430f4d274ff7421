#include "formats/tiled/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/tree.h"

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\n");
}

bool tiled_document_looks_like(Bytes content)
{
    static const char *const starts[] = {"<?xml", "<map ", "<!--", "<!DOCTYPE", "<tileset "};
    Buffer head;
    Error ignored;
    content.size = content.size < 1024 ? content.size : 1024;
    if (!plain_text_decode(&head, content, &ignored))
        return false;
    const char *text = skip_spaces((const char *)head.data);
    bool alike = text[0] == '{' && *skip_spaces(text + 1) == '"';
    for (int i = 0; i < COUNT_OF(starts); i++)
        alike |= text_starts_any_case(text, starts[i]);
    buffer_free(&head);
    return alike;
}

static TextPlace place_in(const char *text, size_t offset)
{
    TextPlace place = {1, 1};
    for (size_t i = 0; i < offset && text[i]; i++) {
        place.column += (text[i] & 0xC0) != 0x80;
        if (text[i] == '\n')
            place = (TextPlace){place.line + 1, 1};
    }
    return place;
}

// A million cells as a million nodes would take a hundred times their own size, so an array of
// plain numbers becomes one string. Returns the array's last character, or its first if it is not.
static char *quote_numbers(char *open)
{
    char *close = open + 1 + strspn(open + 1, "0123456789., \t\n");
    if (*close != ']')
        return open;
    for (char *at = open; at < close; at++)
        if (*at == '\t' || *at == '\n')
            *at = ' ';
    *open = *close = '"';
    return close;
}

// Checks the limits before cJSON allocates anything. Returns NULL, or where one is passed.
static const char *prepare_json(char *text, Error *error)
{
    int depth = 0;
    int values = 0;
    const char *last_string = "";
    for (char *at = text; *at; at++) {
        if (*at == '"') {
            last_string = at;
            for (at++; *at && *at != '"'; at++)
                at += at[0] == '\\' && at[1];
            at -= *at == '\0';
        } else if (*at == '[' && strncmp(last_string, "\"data\"", 6) == 0) {
            at = quote_numbers(at);
            last_string = "";
        }
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        values += *at == ',' || *at == '[' || *at == '{';
        if (depth > 2 * TILED_MAX_NESTING + 2) { // a group takes an object and an array
            error_format(error, "the nesting is deeper than the limit of %d", TILED_MAX_NESTING);
            return at;
        }
        if (values > TILED_MAX_VALUES) {
            error_format(error, "the file has more values than the limit of %d", TILED_MAX_VALUES);
            return at;
        }
    }
    return NULL;
}

static cJSON *parse_json(const char *text, TextPlace *fault, Error *error)
{
    char *copy = strdup(text);
    if (!copy) {
        error_no_memory(error);
        return NULL;
    }
    const char *end = prepare_json(copy, error);
    cJSON *root = NULL;
    if (!end && !(root = cJSON_ParseWithOpts(copy, &end, true)))
        error_format(error, end && *end ? "the JSON is damaged here; save the file again in Tiled"
                                        : "the JSON ends too soon, so the file is cut short");
    if (!root && end)
        *fault = place_in(text, (size_t)(end - copy));
    free(copy);
    return root;
}

cJSON *tiled_document_parse(Bytes content, TextPlace *fault, Error *error)
{
    Buffer decoded;
    *fault = (TextPlace){0};
    if (!plain_text_decode(&decoded, content, error))
        return NULL;
    const char *text = (const char *)decoded.data;
    const char *start = skip_spaces(text);
    cJSON *root = NULL;
    if (*start == '<')
        root = tiled_xml_parse(text, fault, error);
    else if (*start == '{' || *start == '[')
        root = parse_json(text, fault, error);
    else
        error_format(error, *start ? "this is not a Tiled file, which would start with < or {"
                                   : "the file is empty");
    buffer_free(&decoded);
    return root;
}

cJSON *node_child(const cJSON *node, const char *key)
{
    enum { MOST_MEMBERS = 100 }; // Tiled writes 30 at most, and a million must not make this slow
    cJSON *member = node && cJSON_IsObject(node) ? node->child : NULL;
    for (int i = 0; member && i < MOST_MEMBERS; i++, member = member->next)
        if (text_equals_any_case(member->string, key))
            return member;
    return NULL;
}

const cJSON *node_first(const cJSON *node, const char *key)
{
    const cJSON *list = node_child(node, key);
    return list ? list->child : NULL;
}

const char *node_text(const cJSON *node, const char *key)
{
    const char *text = cJSON_GetStringValue(node_child(node, key));
    return text ? text : "";
}

double node_number(const cJSON *node, const char *key, double otherwise)
{
    const cJSON *value = node_child(node, key);
    if (!value || cJSON_IsNull(value))
        return otherwise;
    if (cJSON_IsBool(value))
        return cJSON_IsTrue(value);
    double number = value->valuedouble;
    if (cJSON_IsString(value)) {
        char digits[64];
        text_copy(digits, sizeof digits, value->valuestring);
        text_replace(digits, ',', '.');
        number = text_equals_any_case(digits, "true") ? 1 : strtod(digits, NULL);
    }
    return isfinite(number) ? number : otherwise;
}

int node_int(const cJSON *node, const char *key, int otherwise)
{
    return (int)fmax(-1e6, fmin(1e6, node_number(node, key, otherwise)));
}

TextPlace node_place(const cJSON *node)
{
    return (TextPlace){node_int(node, "line", 0), 1};
}

const char *node_class(const cJSON *node)
{
    return node_text(node, *node_text(node, "class") ? "class" : "type");
}

bool node_has(const cJSON *node, const char *key)
{
    const cJSON *member = node_child(node, key);
    return member && !cJSON_IsFalse(member) && !cJSON_IsNull(member);
}

cJSON *tiled_document_read(const char *path, size_t *bytes_read, Error *error)
{
    Buffer content;
    if (!tree_read(&content, path, error))
        return NULL;
    TextPlace fault = {0};
    cJSON *document = NULL;
    *bytes_read += content.size;
    if (*bytes_read > FILE_MAX_BYTES)
        error_format(error, "the files that the map uses together pass the limit of 64 MiB");
    else
        document = tiled_document_parse(buffer_bytes(&content), &fault, error);
    buffer_free(&content);
    if (!document)
        notes_fail(NULL, path, fault, error);
    return document;
}

uint32_t node_u32(const cJSON *node, const char *key)
{
    return (uint32_t)fmax(0, fmin(UINT32_MAX, node_number(node, key, 0)));
}

bool tiled_document_check_type(const cJSON *root, const char *type, Error *error)
{
    const char *found = node_text(root, "type");
    if (strcmp(found, "world") == 0 || node_has(root, "maps") || node_has(root, "folders"))
        return error_set(error,
                         "this is a Tiled %s, where a %s is needed; name one of its maps, or their "
                         "folder to play them in turn",
                         node_has(root, "folders") ? "project" : "world", type);
    return !*found || strcmp(found, type) == 0 ||
           error_set(error, "this file is a %s, where a Tiled %s is needed", found, type);
}
