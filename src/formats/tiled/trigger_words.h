// Names and triggers in a Tiled map: the properties `named` and `when`, references to objects, and
// objects' own names. docs/tiled.md has the forms.
#pragma once
#include "core/text/word_list.h"
#include "formats/tiled/map.h"
#include "formats/tiled/properties.h"
#include "level/script.h"

// The class of what has nothing but names and triggers.
#define TRIGGER_CLASS "trigger"

// Those of one tile or object, the nearest first. One hides another of the same name.
typedef struct {
    Property list[PHRASE_MAX_TRIGGERS + PHRASE_MAX_NAMES];
    int count;
    bool overflows;
    bool fills; // its things stand on each tile that it covers
} TriggerProperties;

// False if the property is none of these.
bool trigger_properties_add(TriggerProperties *found, const Property *property);

// What the map's objects are called in triggers.
typedef struct {
    const TiledMap *map;
    WordList ids, names;
    int *object_of_id; // by number in `ids`
    int *users;        // how many objects have each of `names`
} ObjectNames;

// False if memory runs out. It is safe to free even then.
bool object_names_make(ObjectNames *out, const TiledMap *map);
void object_names_free(ObjectNames *names);

// Its own name, which others may share; and one that is its alone, as a reference means.
Name object_own_name(const TiledObject *object);
Name object_sole_name(const ObjectNames *names, const TiledObject *object);

// Appends the clauses to a phrase.
bool trigger_words_add(Buffer *text, TriggerProperties *found, const ObjectNames *names,
                       Error *error);
