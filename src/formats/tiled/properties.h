// Tiled's custom properties as a flat list of names and words, whatever their syntax or age. A
// property that is a class gives its members and then that class's defaults; an enum gives its
// name.
#pragma once
#include "formats/tiled/project.h"

// A class may hold classes, so a small project could give any number of properties.
enum { TILED_MAX_PROPERTIES_READ = 2000000 };

typedef enum {
    PROPERTY_PLAIN,
    PROPERTY_FILE,
    PROPERTY_REFERENCE, // to an object
    PROPERTY_LIST,
} PropertyKind;

typedef struct {
    const char *name;
    PropertyKind kind;
    const char *file; // that states it
    TextPlace place;  // in that file
    const char *text; // if it was stored as text; otherwise it is spelt out
    char spelt[256];
    char positions[96]; // of an enum that was stored as a number: which of its values, as "0,2"
} Property;

typedef struct {
    const TiledProject *project;
    int *count; // grows with each property met; past the limit, no more are visited
    void (*visit)(void *context, const Property *property);
    void *context;
} PropertyWalk;

// From the first element of a "properties" array, or first member of the object that older files
// have. It may be NULL.
void properties_walk(const PropertyWalk *walk, const cJSON *first, const char *file);
void properties_walk_defaults(const PropertyWalk *walk, const char *class);

// Empty if it is unset.
const char *property_text(const Property *property);
bool property_is_true(const Property *property);
