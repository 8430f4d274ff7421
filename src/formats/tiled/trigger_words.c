#include "formats/tiled/trigger_words.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

static const char digits[] = "0123456789";

// What follows "when" and any number in a property's name; NULL if it does not start so.
static const char *after_when(const char *name, long *number)
{
    if (!text_starts_any_case(name, "when") || !strchr(" _-:0123456789", name[strlen("when")]))
        return NULL;
    name += strlen("when");
    name += strspn(name, " _-");
    *number = strspn(name, digits) ? strtol(name, NULL, 10) : 0;
    return name + strspn(name, digits);
}

bool trigger_properties_add(TriggerProperties *found, const Property *property)
{
    long number = 0;
    bool is_name = word_is(property->name, "named");
    if (word_is(property->name, "fill") && property->kind == PROPERTY_PLAIN) {
        found->fills |= property_is_true(property);
        return true;
    }
    if (property->kind == PROPERTY_LIST || !(is_name || after_when(property->name, &number)))
        return false;
    for (int i = 0; i < found->count && !is_name; i++)
        if (strcmp(found->list[i].name, property->name) == 0)
            return true;
    if (found->count == COUNT_OF(found->list))
        found->overflows = true;
    else
        found->list[found->count++] = *property;
    return true;
}

Name object_own_name(const TiledObject *object)
{
    return name_of(node_text(tiled_object_stating(object, "name"), "name"));
}

static Name id_of(const TiledObject *object)
{
    Name id;
    text_format(id.text, sizeof id.text, "%.10g", node_number(object->node, "id", 0));
    return id;
}

bool object_names_make(ObjectNames *out, const TiledMap *map)
{
    size_t room = (size_t)map->object_count + 1;
    *out = (ObjectNames){map, .object_of_id = calloc(room, sizeof(int)),
                         .users = calloc(room, sizeof(int))};
    for (int i = 0; out->object_of_id && out->users && i < map->object_count; i++) {
        int id = word_list_add(&out->ids, id_of(&map->objects[i]).text, MATCH_EXACTLY);
        int name =
            word_list_add(&out->names, object_own_name(&map->objects[i]).text, MATCH_AS_TYPED);
        if (!id || !name)
            return false;
        out->object_of_id[id] = i;
        out->users[name]++;
    }
    return out->object_of_id && out->users;
}

void object_names_free(ObjectNames *names)
{
    word_list_free(&names->ids);
    word_list_free(&names->names);
    free(names->object_of_id);
    free(names->users);
    *names = (ObjectNames){0};
}

Name object_sole_name(const ObjectNames *names, const TiledObject *object)
{
    Name name = object_own_name(object);
    if (word_is(name.text, "") ||
        names->users[word_list_find(&names->names, name.text, MATCH_AS_TYPED)] > 1)
        text_format(name.text, sizeof name.text, "object-%s", id_of(object).text);
    return name;
}

// Commas part them, and a name may have spaces.
static void add_names(Buffer *text, const char *value)
{
    for (Phrase phrase = phrase_of(value); !phrase.ended; phrase_take(&phrase, ",")) {
        Buffer name = {0};
        for (; !phrase_pauses(&phrase); phrase_advance(&phrase))
            buffer_print(&name, "%s%s", name.size > 0 ? "-" : "", phrase.word);
        if (name.size > 0) {
            buffer_print(text, ", named ");
            phrase_write_quoted(text, (char *)name.data);
        }
        text->failed |= name.failed;
        buffer_free(&name);
    }
}

// The value goes where the words of the name stop short: before any "after" or "every time".
static bool add_trigger(Buffer *text, const char *words, const Property *property,
                        const ObjectNames *names, Error *error)
{
    const char *value = property_text(property);
    Phrase end = phrase_of(words);
    bool says = false;
    for (;
         !end.ended && (end.quoted || !(word_is(end.word, "after") || word_is(end.word, "every")));
         phrase_advance(&end))
        says = !end.quoted && word_is(end.word, "say");
    if (!*value && (phrase_of(words).ended || property->kind == PROPERTY_REFERENCE))
        return true; // a field that has not been filled in
    buffer_print(text, ", when %.*s ", (int)(end.start - words), words);
    if (property->kind == PROPERTY_REFERENCE) {
        int id = word_list_find(&names->ids, value, MATCH_EXACTLY);
        if (!id)
            return error_set(error, "the property \"%s\" refers to object %s, which is not there",
                             property->name, value);
        const TiledObject *object = &names->map->objects[names->object_of_id[id]];
        phrase_write_quoted(text, object_sole_name(names, object).text);
    } else if (says && !phrase_of(value).quoted) {
        phrase_write_quoted(text, value);
    } else {
        Phrase own = phrase_of(value);
        phrase_take(&own, "when");
        Phrase last = own;
        while (!last.ended) // so that a comment hides no later property
            phrase_advance(&last);
        buffer_print(text, "%.*s", (int)(last.start - own.start), own.start);
    }
    buffer_print(text, " %s", end.ended ? "" : end.start);
    return true;
}

static long number_of(const Property *property)
{
    long number = 0;
    return after_when(property->name, &number) ? number : -1;
}

bool trigger_words_add(Buffer *text, TriggerProperties *found, const ObjectNames *names,
                       Error *error)
{
    if (found->overflows)
        return error_set(error, "it can have at most %d triggers", PHRASE_MAX_TRIGGERS);
    for (int i = 1; i < found->count; i++) { // Tiled keeps them by spelling, with 10 before 2
        for (Property *at = &found->list[i]; at > found->list && number_of(at - 1) > number_of(at);
             at--) {
            Property later = at[-1];
            at[-1] = *at;
            *at = later;
        }
    }
    for (const Property *property = found->list; property != END_OF(found->list, found->count);
         property++) {
        long number = 0;
        const char *words = after_when(property->name, &number);
        if (!words)
            add_names(text, property_text(property));
        else if (!add_trigger(text, words, property, names, error))
            return false;
    }
    return true;
}
