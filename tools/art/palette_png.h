// PNG files with a palette, which are under half the size of full-colour ones. For large strips.
#pragma once
#include "canvas.h"

// Fails if the picture has more than 256 colours. The folder must exist.
bool palette_png_save(const Canvas *canvas, const char *path, Error *error);
