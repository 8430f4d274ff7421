#include "content/content.h"

#include <stdlib.h>
#include <string.h>

#include "content/builder.h"
#include "content/keys.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

const char *const def_type_names[DEF_TYPE_COUNT] = {
    [DEF_ENEMY] = "enemy", [DEF_MISSILE] = "missile", [DEF_PROJECTILE] = "projectile",
    [DEF_ITEM] = "item",   [DEF_WEAPON] = "weapon",   [DEF_AMMUNITION] = "ammunition",
    [DEF_LOCK] = "lock",   [DEF_PLAYER] = "player",
};

const char *const material_names[MATERIAL_COUNT] = {"stone", "wood", "steel"};

// The 1992 game divided its draw by a whole number, so that is done wherever one fits the range.
int roll_result(Roll roll, int draw)
{
    int spread = roll.high - roll.low;
    int divisor = (256 + spread) / (spread + 1);
    return roll.low + (255 / divisor == spread ? draw / divisor : (draw * spread + 127) / 255);
}

bool phases_have_cue(const Phase *phases, Cue cue)
{
    for (const Phase *phase = phases; phase->tics; phase++)
        if (phase->cue == cue || phase->also == cue)
            return true;
    return false;
}

bool actor_has_cue(const ActorDef *def, Cue cue)
{
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        if (phases_have_cue(def->sequences[sequence], cue))
            return true;
    return false;
}

// The count of users is no part of its value.
static Content *writable(const Content *content)
{
    union {
        const Content *fixed;
        Content *loose;
    } view = {content};
    return view.loose;
}

const Content *content_hold(const Content *content)
{
    if (content && content->users > 0)
        writable(content)->users++;
    return content;
}

void content_release(const Content *content)
{
    if (!content || content->users == 0 || --writable(content)->users > 0)
        return;
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++)
        free(content->tables[type].definitions);
    free(writable(content));
}

void content_keep(const Content *content)
{
    if (content)
        writable(content)->users = writable(content)->added = 0;
}

Definition *content_edit(Content *content, DefType type, int kind)
{
    uint8_t *definitions = content->tables[table_of_type(type)].definitions;
    return (Definition *)(definitions + (size_t)kind * type_specs[type].size);
}

const Definition *content_definition(const Content *content, DefType type, int kind)
{
    return content_edit(writable(content), type, kind);
}

bool content_has(const Content *content, DefType type, int kind)
{
    if (kind < 0 || kind >= content_count(content, type))
        return false;
    const Definition *definition = content_definition(content, type, kind);
    return definition->name[0] && definition->type == type;
}

typedef bool NameTest(const Definition *definition, const char *name);

static bool has_name(const Definition *definition, const char *name)
{
    return word_is(name, definition->name);
}

bool other_name_next(char out[DEFINITION_NAME_SIZE], const char **names)
{
    size_t length = strcspn(*names, " ");
    assert(length < DEFINITION_NAME_SIZE);
    text_copy(out, length + 1, *names);
    *names += length + ((*names)[length] == ' ');
    return length > 0;
}

static bool has_other_name(const Definition *definition, const char *name)
{
    char other[DEFINITION_NAME_SIZE];
    for (const char *names = definition->other_names; other_name_next(other, &names);)
        if (word_is(name, other))
            return true;
    return false;
}

// The place in the index that has the name, or else the free one where it belongs.
static int index_place(const Content *content, const NameIndex index, NameTest *has, DefType type,
                       const char *name)
{
    enum { SIZE = sizeof(NameIndex) / sizeof *index };
    int place = (int)((word_hash(name) + 7919U * type) % SIZE);
    for (int kind; (kind = index[place] - 1) != NO_KIND; place = (place + 1) % SIZE)
        if (content_has(content, type, kind) && has(content_definition(content, type, kind), name))
            break;
    return place;
}

int content_find(const Content *content, DefType type, const char *name)
{
    return content->names[index_place(content, content->names, has_name, type, name)] - 1;
}

int content_find_other_name(const Content *content, DefType type, const char *name)
{
    const uint16_t *index = content->other_names;
    return index[index_place(content, index, has_other_name, type, name)] - 1;
}

bool content_index_other_names(Content *content, Error *error)
{
    uint16_t *index = content->other_names;
    char name[DEFINITION_NAME_SIZE];
    int count = 0;
    memset(index, 0, sizeof(NameIndex));
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        for (int kind = content->tables[type].count - 1; kind >= 0; kind--) {
            const char *names = content_definition(content, type, kind)->other_names;
            while (other_name_next(name, &names)) {
                if (++count > MOST_OTHER_NAMES)
                    return error_set(error, "\"also-called\" gives more names than the limit of %d",
                                     MOST_OTHER_NAMES);
                uint16_t *entry = &index[index_place(content, index, has_other_name, type, name)];
                *entry = *entry ? *entry : (uint16_t)(kind + 1);
            }
        }
    }
    return true;
}

// A table doubles as it grows.
static size_t table_bytes(DefType type, int count)
{
    int room = 32;
    while (room < count)
        room *= 2;
    return (size_t)room * type_specs[type].size;
}

Content *content_copy(const Content *under)
{
    Content *content = calloc(1, sizeof *content);
    if (!content)
        return NULL;
    if (under)
        *content = *under;
    content->users = 1;
    bool whole = true;
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        DefinitionTable *table = &content->tables[type];
        const void *source = table->definitions;
        table->definitions = source ? malloc(table_bytes(type, table->count)) : NULL;
        if (table->definitions)
            memcpy(table->definitions, source, (size_t)table->count * type_specs[type].size);
        whole &= table->definitions || !source;
    }
    if (whole)
        return content;
    content_release(content);
    return NULL;
}

static bool extend_table(Content *content, DefType type, int count)
{
    DefinitionTable *table = &content->tables[table_of_type(type)];
    size_t size = type_specs[type].size;
    if (!table->definitions || table_bytes(type, count) > table_bytes(type, table->count)) {
        void *definitions = realloc(table->definitions, table_bytes(type, count));
        if (!definitions)
            return false;
        table->definitions = definitions;
    }
    memset((uint8_t *)table->definitions + (size_t)table->count * size, 0,
           (size_t)(count - table->count) * size);
    table->count = count;
    return true;
}

// Only the numbers below the first missile's can be free in the middle of a table.
static int free_kind(const Content *content, DefType type)
{
    int count = content_count(content, type);
    int first = type_specs[type].first_kind;
    for (int kind = first; kind < min_int(count, type_specs[DEF_MISSILE].first_kind); kind++)
        if (!content_name(content, type, kind)[0])
            return kind;
    return max_int(count, first);
}

int content_add(Content *content, DefType type, const char *name, Error *error)
{
    const TypeSpec *spec = &type_specs[type];
    int kind = free_kind(content, type);
    if (content->added == MOST_DEFINITIONS) {
        error_format(error, "there are more definitions than the limit of %d", MOST_DEFINITIONS);
        return NO_KIND;
    }
    if (spec->most && kind - spec->first_kind >= spec->most) {
        error_format(error, "there are more kinds of %s than the limit of %d, ours included",
                     def_type_names[type], spec->most);
        return NO_KIND;
    }
    if (kind >= content_count(content, type) && !extend_table(content, type, kind + 1)) {
        error_no_memory(error);
        return NO_KIND;
    }
    Definition *definition = content_edit(content, type, kind);
    memcpy(definition, spec->blank, spec->size);
    text_copy(definition->name, sizeof definition->name, name);
    content->names[index_place(content, content->names, has_name, type, name)] =
        (uint16_t)(kind + 1);
    content->added++;
    return kind;
}

bool item_is_ballistic(const ItemDef *def)
{
    return !weapon_is_ranked(def->gives) || def->rounds.ammunition != RANKED_AMMUNITION ||
           item_is_fragile(def) || def->slows_time || def->crushes_to != NO_KIND;
}

static bool drop_is_ballistic(const Content *content, int item)
{
    return item != NO_KIND && item_is_ballistic(item_def(content, item));
}

bool enemy_brings_ballistics(const Content *content, int kind)
{
    const ActorDef *def = actor_def(content, kind);
    return def->projectile != NO_KIND || enemy_is_target(def) || actor_has_cue(def, CUE_SNIPE) ||
           (def->possesses != NO_KIND && enemy_brings_ballistics(content, def->possesses)) ||
           drop_is_ballistic(content, def->drops) || drop_is_ballistic(content, def->drops_first) ||
           (def->becomes != NO_KIND && enemy_brings_ballistics(content, def->becomes));
}

bool enemy_wins_by_dying(const Content *content, int kind)
{
    const ActorDef *def = actor_def(content, kind);
    return def->wins || (def->becomes != NO_KIND && enemy_wins_by_dying(content, def->becomes));
}

bool content_is_always_ballistic(const Content *content)
{
    for (int weapon = 0; weapon < RANKED_WEAPONS; weapon++)
        if (weapon_is_ballistic(weapon_def(content, weapon)))
            return true;
    return player_def(content)->kit.weapons >> RANKED_WEAPONS;
}

bool lock_has_key(const Content *content, int lock)
{
    for (int kind = 0; kind < content_count(content, DEF_ITEM); kind++)
        if (item_def(content, kind)->unlocks == lock)
            return true;
    return false;
}
