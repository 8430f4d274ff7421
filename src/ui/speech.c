#include "ui/speech.h"

#include <string.h>

#include "core/text/text.h"

// About twelve letters a second, and time to notice them.
enum { LEAST_TICS = 5 * TICS_PER_SECOND / 2, TICS_A_LETTER = 6, FADE_TICS = 20 };
enum { WIDEST = 380, PADDING = 4 };

static void drop_line(Speech *speech, int index)
{
    memmove(&speech->lines[index], &speech->lines[index + 1],
            (size_t)(--speech->count - index) * sizeof speech->lines[0]);
}

// Words that are there already get their time again. With no room, the oldest give way.
static void add_line(Speech *speech, const char *text)
{
    int index = 0;
    while (index < speech->count && strcmp(speech->lines[index].text, text) != 0)
        index++;
    if (index == SPEECH_LINES) {
        drop_line(speech, 0);
        index--;
    }
    speech->count = max_int(speech->count, index + 1);
    text_copy(speech->lines[index].text, sizeof speech->lines[index].text, text);
    speech->lines[index].tics_left = LEAST_TICS;
    while (text_next(&text))
        speech->lines[index].tics_left += TICS_A_LETTER;
}

void speech_step(Speech *speech, const Level *level, const World *world, const Events *events)
{
    for (int i = min_int(speech->count, SPEECH_SHOWN) - 1; i >= 0; i--)
        if ((speech->lines[i].tics_left -= world->step_tics) <= 0)
            drop_line(speech, i);
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->type == EVENT_SAY)
            add_line(speech,
                     script_text(&level->script, level->script.triggers[event->subject].text));
}

void speech_draw(const Speech *speech, const Font *font, int bottom, int scale, Image target)
{
    int room = min_int(WIDEST * scale, target.width - 4 * PADDING * scale);
    for (int i = min_int(speech->count, SPEECH_SHOWN) - 1; i >= 0; i--) {
        const char *text = speech->lines[i].text;
        int alpha = min_int(255 * speech->lines[i].tics_left / FADE_TICS, 255);
        TextStyle style = {font, scale, with_alpha(INK_GOLD, alpha), ALIGN_CENTRE, true};
        int width = min_int(text_width(style, text), room);
        int height = paragraph_height(style, width, text);
        Rect words = {(target.width - width) / 2, bottom - height - PADDING * scale, width, height};
        paint_rect(target, rect_inset(words, -PADDING * scale),
                   with_alpha(0x0C0E16, alpha * 3 / 4));
        paint_paragraph(target, style, target.width / 2, words.y, width, text);
        bottom = words.y - (PADDING + 1) * scale;
    }
}
