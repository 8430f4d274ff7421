// A Tiled map's own definitions: the text of its property "definitions".
#pragma once
#include "content/content.h"
#include "formats/tiled/map.h"

#define TILED_DEFINITIONS "definitions"

// `under` with them laid over it, for the caller to release. NULL on failure.
const Content *tiled_definitions_read(TiledMap *map, const Content *under, Error *error);
