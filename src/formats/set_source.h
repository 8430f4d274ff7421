// Tells what kind of maps a path holds, and opens them: one map file, a campaign in a folder or a
// zip, classic data, or ECWolf's maps.
#pragma once
#include "core/tree.h"
#include "formats/campaign.h"
#include "formats/classic/set.h"
#include "formats/ecwolf/set.h"

typedef enum { SET_SINGLE_MAP, SET_CAMPAIGN, SET_CLASSIC, SET_ECWOLF } SetKind;

typedef struct {
    SetKind kind;
    Path path;
    Path folder; // of its maps, which may be in a zip
    Tree *zip;
    bool is_confined; // its maps reach no file outside that folder
    Campaign campaign;
    ClassicSet *classic;
    EcwolfSet *ecwolf;
} SetSource;

// set_source_close is needed even after a failure.
bool set_source_open(SetSource *out, const char *path, Error *error);
void set_source_close(SetSource *source);
