#include "formats/tiled/properties.h"

#include <stdio.h>
#include <string.h>

#include "core/text/spelling.h"

enum { DEEPEST_CLASS = 16, MOST_FLAGS = 31 };

static void walk_list(const PropertyWalk *walk, const cJSON *first, const char *file,
                      const TiledType *class, int depth);

static bool may_go_on(const PropertyWalk *walk)
{
    return *walk->count <= TILED_MAX_PROPERTIES_READ && ++*walk->count > 0;
}

static void add_to_list(char *list, size_t size, const char *word)
{
    size_t length = strlen(list);
    snprintf(list + length, size - length, "%s%s", length > 0 ? "," : "", word);
}

static void spell_enum(const PropertyWalk *walk, Property *property, const TiledType *type,
                       double number)
{
    bool as_flags = node_int(type->node, "valuesAsFlags", 0);
    uint32_t stored = number >= 0 && number <= INT32_MAX ? (uint32_t)number : UINT32_MAX;
    uint32_t position = 0;
    char names[sizeof property->spelt] = "";
    for (const cJSON *value = node_first(type->node, "values"); value && may_go_on(walk);
         value = value->next, position++) {
        if (as_flags ? position >= MOST_FLAGS || !(stored >> position & 1) : stored != position)
            continue;
        char digits[12];
        snprintf(digits, sizeof digits, "%u", position);
        add_to_list(property->positions, sizeof property->positions, digits);
        add_to_list(names, sizeof names, cJSON_IsString(value) ? value->valuestring : digits);
    }
    if (names[0] || as_flags) {
        memcpy(property->spelt, names, sizeof names);
        property->text = NULL;
    }
}

static void spell(Property *property, const cJSON *value)
{
    property->text = cJSON_GetStringValue(value);
    if (value && cJSON_IsNumber(value))
        snprintf(property->spelt, sizeof property->spelt, "%.10g", value->valuedouble);
    else if (cJSON_IsBool(value))
        property->text = cJSON_IsTrue(value) ? "true" : "false";
}

// In JSON, a member of a class is a bare value, and only the class knows its type.
static const cJSON *declaration_of(const PropertyWalk *walk, const cJSON *item,
                                   const TiledType *class)
{
    if (!item->string)
        return item;
    for (const cJSON *member = tiled_type_members(class); member && may_go_on(walk);
         member = member->next)
        if (strcmp(node_text(member, "name"), item->string) == 0)
            return member;
    return NULL;
}

static PropertyKind kind_of(const char *type, const cJSON *value)
{
    static const char *const types[] = {"string", "file", "object", "list"};
    if (cJSON_IsArray(value))
        return PROPERTY_LIST;
    return (PropertyKind)max_int(PROPERTY_PLAIN, word_find(type, types, COUNT_OF(types)));
}

static void walk_item(const PropertyWalk *walk, const cJSON *item, const char *file,
                      const TiledType *class, int depth)
{
    const cJSON *declaration = declaration_of(walk, item, class);
    const char *key = node_child(item, "default") ? "default" : "value";
    const cJSON *value = item->string ? item : node_child(item, key);
    const char *stored_as = node_text(declaration, "type");
    const TiledType *type =
        tiled_project_type(walk->project, node_text(declaration, "propertytype"));
    bool is_object = value && cJSON_IsObject(value);
    if (is_object || strcmp(stored_as, "class") == 0) {
        walk_list(walk, is_object ? value->child : node_first(item, "properties"), file, type,
                  depth + 1);
        if (type)
            walk_list(walk, tiled_type_members(type), walk->project->files[type->file].path.text,
                      NULL, depth + 1);
        return;
    }
    Property property = {.name = item->string ? item->string : node_text(item, "name"),
                         .kind = kind_of(stored_as, value),
                         .file = file,
                         .place = node_place(item)};
    spell(&property, value);
    if (type && strcmp(stored_as, "int") == 0)
        spell_enum(walk, &property, type,
                   item->string ? item->valuedouble : node_number(item, key, 0));
    if (property.kind == PROPERTY_LIST)
        property.text = "a list";
    if (property.kind == PROPERTY_REFERENCE && strcmp(property_text(&property), "0") == 0)
        property.text = "";
    walk->visit(walk->context, &property);
}

static void walk_list(const PropertyWalk *walk, const cJSON *first, const char *file,
                      const TiledType *class, int depth)
{
    for (const cJSON *item = first; item && depth <= DEEPEST_CLASS && may_go_on(walk);
         item = item->next)
        walk_item(walk, item, file, class, depth);
}

void properties_walk(const PropertyWalk *walk, const cJSON *first, const char *file)
{
    walk_list(walk, first, file, NULL, 0);
}

void properties_walk_defaults(const PropertyWalk *walk, const char *class)
{
    const TiledType *type = tiled_project_type(walk->project, class);
    if (type)
        properties_walk(walk, tiled_type_members(type), walk->project->files[type->file].path.text);
}

const char *property_text(const Property *property)
{
    return property->text ? property->text : property->spelt;
}

bool property_is_true(const Property *property)
{
    static const char *const words[] = {"true", "yes", "on", "1"};
    return word_find(property_text(property), words, COUNT_OF(words)) >= 0;
}
