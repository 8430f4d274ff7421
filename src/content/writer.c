#include "content/writer.h"

#include "content/values.h"
#include "core/hash.h"

bool kind_is_in_base(DefType type, int kind)
{
    return content_has(content_base(), type, kind);
}

static void write_heading(Buffer *out, const Definition *definition)
{
    if (definition->type == DEF_PLAYER)
        buffer_print(out, "[%s]\n", def_type_names[DEF_PLAYER]);
    else
        buffer_print(out, "[%s %s]\n", def_type_names[definition->type], definition->name);
}

static void write_definition(Buffer *out, const Content *content, DefType type, int kind,
                             bool with_looks)
{
    const TypeSpec *spec = &type_specs[type];
    const Definition *definition = content_definition(content, type, kind);
    bool has_heading = !kind_is_in_base(type, kind);
    const void *before = has_heading ? spec->blank : content_definition(content_base(), type, kind);
    if (has_heading)
        write_heading(out, definition);
    // Or else, in a map, it would start from another weapon's pickup.
    if (has_heading && with_looks && type == DEF_ITEM &&
        content_find(content, DEF_WEAPON, definition->name) != NO_KIND)
        buffer_print(out, "like: none\n");
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++) {
        if ((key->is_look && !with_looks) || !key_differs(key, definition, before))
            continue;
        if (!has_heading)
            write_heading(out, definition);
        has_heading = true;
        buffer_print(out, "%s: ", key->name);
        value_write(out, definition, key, content);
        buffer_print(out, "\n");
    }
    if (has_heading)
        buffer_print(out, "\n");
}

// In the order of their numbers, which is how a reader gives those out.
static void write_all(Buffer *out, const Content *content, bool with_looks)
{
    for (DefType table = 0; table < DEF_TYPE_COUNT && content != content_base(); table++) {
        for (int kind = 0; kind < content->tables[table].count; kind++) {
            const Definition *definition = content_definition(content, table, kind);
            if (definition->name[0])
                write_definition(out, content, definition->type, kind, with_looks);
        }
    }
}

void content_write(Buffer *out, const Content *content)
{
    write_all(out, content, true);
}

void content_write_rules(Buffer *out, const Content *content)
{
    write_all(out, content, false);
}

uint64_t content_hash_used(const Content *content, const Usage *usage)
{
    uint64_t sum = 0;
    Buffer text = {0};
    for (DefType type = 0; type < DEF_TYPE_COUNT && content != content_base(); type++) {
        for (int kind = 0; kind < content_count(content, type); kind++) {
            text.size = 0;
            if (usage_has(usage, type, kind))
                write_definition(&text, content, type, kind, false);
            sum += text.size ? hash_mix(hash_bytes(buffer_bytes(&text))) : 0;
        }
    }
    buffer_free(&text);
    return sum;
}
