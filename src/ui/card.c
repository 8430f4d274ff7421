#include "ui/card.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"

enum { CARD_WIDTH = 260, PADDING = 14 };

void card_add(Card *card, const char *label, bool shines, const char *format, ...)
{
    assert(card->row_count < CARD_MAX_ROWS);
    CardRow *row = &card->rows[card->row_count++];
    text_copy(row->label, sizeof row->label, label);
    row->shines = shines;
    va_list values;
    va_start(values, format);
    vsnprintf(row->value, sizeof row->value, format, values);
    va_end(values);
}

void card_draw(const Card *card, const Font *font, Image target)
{
    int scale = ui_scale(target);
    int line = FONT_HEIGHT * scale;
    int padding = PADDING * scale;
    TextStyle title = {font, 2 * scale, with_alpha(INK_GOLD, 255), ALIGN_CENTRE, true};
    int width = max_int(CARD_WIDTH * scale, text_width(title, card->title.text) + 2 * padding);
    int height = (card->row_count + 4) * line + 2 * padding;
    Rect box = {(target.width - width) / 2, (target.height - height) / 2, width, height};
    paint_rect(target, box, 0xE010121A);
    paint_frame(target, box, scale, 0xFF5C6070);
    paint_text(target, title, target.width / 2, box.y + padding - 4 * scale, "%s",
               card->title.text);

    int y = box.y + padding + line * 9 / 4;
    for (const CardRow *row = card->rows; row < card->rows + card->row_count; row++, y += line) {
        paint_text(target, (TextStyle){font, scale, with_alpha(INK_DIM, 255), ALIGN_LEFT, false},
                   box.x + padding, y, "%s", row->label);
        paint_text(target,
                   (TextStyle){font, scale, with_alpha(row->shines ? INK_GOLD : INK_PLAIN, 255),
                               ALIGN_RIGHT, false},
                   box.x + width - padding, y, "%s", row->value);
    }
    paint_text(target, (TextStyle){font, scale, with_alpha(INK_PLAIN, 255), ALIGN_CENTRE, false},
               target.width / 2, y + line * 3 / 4, "%s", card->prompt);
}

static void add_time(Card *card, const char *label, bool shines, int seconds)
{
    card_add(card, label, shines, "%d:%02d", seconds / 60, seconds % 60);
}

static void add_ratios(Card *card, Ratios ratios)
{
    card_add(card, "Kills", ratios.kills >= 100, "%d%%", ratios.kills);
    card_add(card, "Secrets", ratios.secrets >= 100, "%d%%", ratios.secrets);
    card_add(card, "Treasure", ratios.treasure >= 100, "%d%%", ratios.treasure);
}

Card card_of_game(const Game *game)
{
    const Inventory *inventory = &game->world->player.inventory;
    const LevelResult *result = &game->results[game->level_number];
    Card card = {.title = game->level.name, .prompt = "Fire or use to go on"};
    if (game->state == GAME_LEVEL_DONE) {
        add_time(&card, "Time", result->seconds < result->par_seconds, result->seconds);
        if (result->par_seconds)
            add_time(&card, "Par", false, result->par_seconds);
        add_ratios(&card, result->ratios);
        card_add(&card, "Bonus", false, "%d", result->bonus);
    } else if (game->state == GAME_DIED) {
        card = (Card){name_of("You died"), .prompt = "Fire or use to try again"};
        card_add(&card, "Lives left", false, "%d", inventory->lives - 1);
    } else {
        Summary summary = game_summary(game);
        card = (Card){name_of(game->state == GAME_WON ? "Victory" : "Game over"),
                      .prompt = "Fire or use to start anew"};
        add_time(&card, "Time", false, summary.seconds);
        add_ratios(&card, summary.ratios);
    }
    card_add(&card, "Score", false, "%d", inventory->score);
    return card;
}
