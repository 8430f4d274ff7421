// Text that runs over several lines.
#pragma once
#include "ui/font.h"

// Breaks at spaces, or where it must. Returns the height; an empty target only measures.
int paint_paragraph(Image target, TextStyle style, int x, int y, int width, const char *text);
