#include "content/bestiary.h"

#include <stdlib.h>
#include <string.h>

#include "content/builder.h"
#include "content/keys.h"
#include "content/reader.h"

static const char bestiary_text[] = {
#include "content/bestiary_text.inc"
    0};

static const char boss_attacks_text[] = {
#include "content/boss_attacks_text.inc"
    0};

static const Content *read_over(const Content *under, const char *text, ContentSource source,
                                Error *error)
{
    TextPlace fault;
    char *copy = under ? strdup(text) : NULL;
    const Content *content = copy ? content_read(under, copy, source, &fault, error) : NULL;
    if (!copy)
        error_no_memory(error);
    free(copy);
    return content;
}

const Content *content_bestiary(void)
{
    static const Content *bestiary;
    if (!bestiary) {
        Error error;
        bestiary =
            read_over(content_base(), bestiary_text, (ContentSource){.is_bestiary = true}, &error);
        content_keep(bestiary);
    }
    return bestiary;
}

const Content *bestiary_add_boss_attacks(const Content *under, Error *error)
{
    const Content *content = read_over(under, boss_attacks_text, (ContentSource){0}, error);
    if (!content)
        error_prepend(error, "boss-attacks does not fit what the pack defines: ");
    return content;
}

static bool has_word(const Content *content, DefType type, const char *name)
{
    return content_find(content, type, name) != NO_KIND ||
           content_find_other_name(content, type, name) != NO_KIND;
}

bool bestiary_can_add(const Content *content, DefType type, int kind)
{
    if (!content_has(content_bestiary(), type, kind))
        return false;
    const char *name = content_name(content_bestiary(), type, kind);
    if (type != DEF_ENEMY && type != DEF_ITEM)
        return content_find(content, type, name) == NO_KIND;
    return !has_word(content, DEF_ENEMY, name) && !has_word(content, DEF_ITEM, name);
}

// Returns its number in `content`, or NO_KIND on failure.
static int copy_kind(Content *content, DefType type, int kind, Error *error)
{
    const TypeSpec *spec = &type_specs[type];
    const Definition *original = content_definition(content_bestiary(), type, kind);
    int own = content_find(content, type, original->name);
    if (own != NO_KIND || (own = content_add(content, type, original->name, error)) == NO_KIND)
        return own;
    memcpy(content_edit(content, type, own), original, spec->size);
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++) {
        int other = key->type == VALUE_KIND ? *(const int *)key_value(key, original) : NO_KIND;
        if (other == NO_KIND || !content_has(content_bestiary(), key->of, other))
            continue;
        if ((other = copy_kind(content, key->of, other, error)) == NO_KIND)
            return NO_KIND;
        memcpy((uint8_t *)content_edit(content, type, own) + key->offset, &other, sizeof other);
    }
    return own;
}

const Content *bestiary_add(const Content *under, const Usage *wanted, Error *error)
{
    Content *content = content_bestiary() ? content_copy(under) : NULL;
    bool done = content || error_no_memory(error);
    for (DefType type = 0; done && type < DEF_TYPE_COUNT; type++)
        for (int kind = 0; done && kind < content_count(content_bestiary(), type); kind++)
            done =
                !usage_has(wanted, type, kind) || copy_kind(content, type, kind, error) != NO_KIND;
    if (done)
        return content;
    content_release(content);
    return NULL;
}
