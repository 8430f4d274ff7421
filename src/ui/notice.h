// What the program itself has to say, over whatever is on the screen.
#pragma once
#include "ui/font.h"

// On a panel at the top.
void notice_draw(const char *text, bool is_fault, const Font *font, Image target);

// Across the whole top: red for a fault, and otherwise amber.
void notice_draw_banner(const char *heading, const char *text, bool is_fault, const Font *font,
                        Image target);
