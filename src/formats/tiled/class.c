#include "formats/tiled/class.h"

#include <stdio.h>
#include <string.h>

#include "content/bestiary.h"
#include "formats/phrases/trigger_reader.h"
#include "formats/tiled/sources.h"

static const char *const start_names[] = {"player", "player-start", "spawn"};

const char *tiled_class_stated(const TiledMap *map, const Subject *subject)
{
    const TiledObject *object = subject->object;
    const TiledTile *entry = tiled_map_tile_entry(map, subject->tile);
    const char *class = object ? node_class(object->node) : "";
    class = *class || !object ? class : node_class(object->base);
    return *class || !entry ? class : node_class(entry->node);
}

bool tiled_class_is_property(const char *class)
{
    return word_is(class, "area") || word_is(class, "height") || word_is(class, TRIGGER_CLASS) ||
           word_find(class, part_names, PART_COUNT) >= 0;
}

static const char *name_of_object(const TiledObject *object)
{
    return object ? node_text(tiled_object_stating(object, "name"), "name") : "";
}

static bool starts_with_noun(const Content *content, const char *class)
{
    Phrase phrase = phrase_of(class);
    char two_words[2 * sizeof phrase.word];
    Phrase second = phrase;
    phrase_advance(&second);
    snprintf(two_words, sizeof two_words, "%s%s", phrase.word, second.word);
    return spec_has_noun(content, phrase.word) || spec_has_noun(content, two_words) ||
           spec_has_noun(content, class) || spec_has_synonym(content, phrase.word) ||
           spec_has_synonym(content, two_words) || spec_has_synonym(content, class);
}

// A name is free text, so "door to the cellar" is no phrase, and nor is "door cellar": any word
// would pass for a picture.
static bool is_plain_phrase(const Content *content, const char *text)
{
    Level names;
    TileSpec spec;
    Error ignored;
    Phrase phrase = phrase_of(text);
    if (!level_create(&names, 1, 1, &ignored))
        return false;
    level_use_content(&names, content);
    bool plain = spec_read(&spec, &phrase, &names, &ignored) &&
                 !(spec.states & (STATES_TEXTURE | STATES_FLOOR | STATES_PARTS)) &&
                 (!(spec.states & STATES_CEILING) || spec.tile.ceiling == TEXTURE_SKY);
    level_free(&names);
    return plain;
}

static Name without_number(const char *text)
{
    Name name = name_of(text);
    for (size_t length = strlen(name.text);
         length > 0 && strchr("0123456789 _-#.()", name.text[length - 1]);)
        name.text[--length] = '\0';
    return name;
}

static const char *phrase_of_name(const Content *content, const char *name, Name *room)
{
    *room = without_number(name);
    if (word_find(room->text, start_names, COUNT_OF(start_names)) >= 0)
        return "start";
    if (word_find(name, part_names, PART_COUNT) >= 0) // such as "outside", a likely label
        return "";
    if (trigger_words_have(phrase_of(name).word))
        return "";
    if (spec_has_noun(content, name))
        return name;
    if (!starts_with_noun(content, room->text))
        return "";
    return is_plain_phrase(content, room->text) ? room->text
           : is_plain_phrase(content, name)     ? name
                                                : "";
}

const char *tiled_class_phrase(TiledReading *reading, const Subject *subject, Name *room)
{
    const Content *content = reading->content;
    const char *class = tiled_class_stated(reading->map, subject);
    if (!*class)
        return subject->object ? phrase_of_name(content, name_of_object(subject->object), room)
                               : "";
    if (word_find(class, start_names, COUNT_OF(start_names)) >= 0)
        return "start";
    if (starts_with_noun(content, class) || word_is(class, TRIGGER_CLASS) ||
        (subject->object && word_is(class, "decoration")))
        return class;
    reading->names_bestiary |= content_bestiary() && starts_with_noun(content_bestiary(), class);
    Phrase phrase = phrase_of(class);
    Spelling spelling = {.typed = phrase.word};
    Error advice;
    spec_offer_nouns(content, &spelling);
    spelling_refuse(&spelling, "a kind of tile, enemy or item", &advice);
    reading_warn(reading, subject, "the class \"%s\" is ignored: %s", class, advice.text);
    return "";
}

void tiled_class_warn_of_none(TiledReading *reading, const Subject *subject)
{
    const TiledObject *object = subject->object;
    const char *name = name_of_object(object);
    const char *words = node_text(node_child(tiled_object_stating(object, "text"), "text"), "text");
    Name bare = without_number(name);
    Spelling spelling = {.typed = bare.text};
    if (*tiled_class_stated(reading->map, subject))
        return;
    spec_offer_nouns(reading->content, &spelling);
    if (*words)
        reading_warn(reading, subject,
                     "the text \"%s\" is left out; give it the class \"placard\" to show it",
                     name_of(words).text);
    else if (!*name)
        reading_warn(
            reading, subject,
            "objects with no class on layer \"%s\" are left out; give each one, such as \"start\"",
            reading_layer_name(reading, subject->layer));
    else if (spelling_is_slip(&spelling))
        reading_warn(reading, subject,
                     "the object \"%s\" has no class, and is left out; did you mean \"%s\"?", name,
                     spelling.nearest);
    else
        reading_warn(
            reading, subject,
            "the object \"%s\" has no class, and is left out; give it one, such as \"start\"",
            name);
}
