// The picture of a Tiled tileset, with a tile for each phrase of a palette.
#pragma once
#include "assets/assets.h"
#include "formats/tiled/writer.h"

bool tile_sheet_write(const char *path, const PhraseTable *palette, const Content *content,
                      Assets *assets, Error *error);
