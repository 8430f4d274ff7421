// A panel in the middle of the screen: a title, rows of figures, and what to press.
#pragma once
#include "game/game.h"
#include "ui/hud.h"

enum { CARD_MAX_ROWS = 10 };

typedef struct {
    char label[32], value[32];
    bool shines;
} CardRow;

typedef struct {
    Name title;
    CardRow rows[CARD_MAX_ROWS];
    int row_count;
    const char *prompt;
} Card;

void card_add(Card *card, const char *label, bool shines, const char *format, ...)
    PRINTF_LIKE(4, 5);
void card_draw(const Card *card, const Font *font, Image target);

// For any state but GAME_PLAYING.
Card card_of_game(const Game *game);
