// The text that ends an episode: pages of words that flow round pictures, steered by commands
// that start with '^'. Any bytes are safe, and a command that makes no sense is passed over.
#pragma once
#include "ui/classic/canvas.h"

// 0 if it is no such text.
int article_page_count(Bytes text);

// Fills the canvas. Pages count from 0.
void article_draw(Canvas *canvas, Bytes text, int page);
