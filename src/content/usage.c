#include "content/usage.h"

#include "content/keys.h"

static void add_value(Usage *usage, const Content *content, const Key *key, const void *value)
{
    if (key->type == VALUE_KIND) {
        usage_add(usage, content, key->of, *(const int *)value);
    } else if (key->type == VALUE_ROUNDS && ((const Rounds *)value)->count) {
        usage_add(usage, content, DEF_AMMUNITION, ((const Rounds *)value)->ammunition);
    } else if (key->type == VALUE_KIT) {
        const Kit *kit = value;
        for (int kind = 0; kind < MOST_WEAPONS; kind++)
            usage_add(usage, content, DEF_WEAPON, kit->weapons >> kind & 1 ? kind : NO_KIND);
        for (int kind = 0; kind < MOST_AMMUNITIONS; kind++)
            usage_add(usage, content, DEF_AMMUNITION, kit->rounds[kind] ? kind : NO_KIND);
    }
}

void usage_add(Usage *usage, const Content *content, DefType type, int kind)
{
    if (kind < 0 || !content_has(content, type, kind) || usage_has(usage, type, kind))
        return;
    usage_mark(usage, type, kind);
    const TypeSpec *spec = &type_specs[type];
    const Definition *definition = content_definition(content, type, kind);
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++)
        if (!key->is_look)
            add_value(usage, content, key, key_value(key, definition));
}

void usage_add_player(Usage *usage, const Content *content)
{
    usage_add(usage, content, DEF_PLAYER, 0);
    for (int weapon = 0; weapon < RANKED_WEAPONS; weapon++)
        usage_add(usage, content, DEF_WEAPON, weapon);
}

void usage_add_arsenal(Usage *usage, const Content *content)
{
    for (int weapon = 0; weapon < content_count(content, DEF_WEAPON); weapon++)
        usage_add(usage, content, DEF_WEAPON, weapon);
}
