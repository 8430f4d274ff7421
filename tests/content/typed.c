#include "content/typed.h"

#include "content/keys.h"
#include "content/writer.h"
#include "formats/pack_file.h"

const Content *try_content(const char *text, Error *error)
{
    Pack pack;
    if (!pack_parse(&pack, bytes_of_text(text), PACK_FILE_NAME, NULL, error))
        return NULL;
    const Content *content = content_hold(pack.content);
    pack_free(&pack);
    return content;
}

const Content *content_of(const char *text)
{
    Error error;
    const Content *content = try_content(text, &error);
    require_ok(content, error);
    return content;
}

Buffer written(const Content *content)
{
    Buffer text = {0};
    buffer_print(&text, "%s", "");
    content_write(&text, content);
    require(!text.failed);
    return text;
}

void assert_same_content(const Content *expected, const Content *found)
{
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        require(content_count(expected, type) == content_count(found, type));
        for (int kind = 0; kind < content_count(expected, type); kind++) {
            if (!content_has(expected, type, kind))
                continue;
            const Definition *definition = content_definition(expected, type, kind);
            const Definition *other = content_definition(found, type, kind);
            assert_string_equal(definition->name, other->name);
            const TypeSpec *spec = &type_specs[type];
            for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++)
                if (key_differs(key, definition, other))
                    fail_msg("\"%s\" of \"%s\" differs", key->name, definition->name);
        }
    }
}
