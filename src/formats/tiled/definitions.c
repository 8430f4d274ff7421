#include "formats/tiled/definitions.h"

#include "content/reader.h"
#include "core/text/phrase.h"
#include "core/text/plain_text.h"
#include "core/text/spelling.h"
#include "formats/phrases/spec_reader.h"

static bool holds_nothing_else(char *text, TextPlace *fault, Error *error)
{
    for (Line line = {0}; line_next(&line, &text);) {
        *fault = line_place(&line, line.text);
        if (!phrase_of(line.text).ended)
            return error_set(error, "this is no part of a definition, such as [enemy elite]");
    }
    return true;
}

static const Content *read_text(const char *typed, const Content *under, Error *error)
{
    Buffer text;
    TextPlace fault = {0};
    if (!plain_text_decode(&text, bytes_of_text(typed), error))
        return NULL;
    const Content *content = content_read(
        under, (char *)text.data, (ContentSource){.is_reserved = spec_reserves}, &fault, error);
    if (!content || !holds_nothing_else((char *)text.data, &fault, error)) {
        error_prepend(error, "the map's property \"" TILED_DEFINITIONS "\", line %d: ", fault.line);
        content_release(content);
        content = NULL;
    }
    buffer_free(&text);
    return content;
}

const Content *tiled_definitions_read(TiledMap *map, const Content *under, Error *error)
{
    NODE_FOR_EACH (property, map->root, "properties") {
        // Older files have an object of names and values.
        const char *name = property->string ? property->string : node_text(property, "name");
        const char *typed =
            cJSON_IsString(property) ? property->valuestring : node_text(property, "value");
        if (!word_is(name, TILED_DEFINITIONS))
            continue;
        const Content *content = read_text(typed, under, error);
        map->fault = content ? map->fault : node_place(property);
        return content;
    }
    return content_hold(under);
}
