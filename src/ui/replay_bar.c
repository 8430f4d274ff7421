#include "ui/replay_bar.h"

#include <math.h>

enum {
    HUD_CORNER = 156, // the width that the HUD takes on either side
    MOST_WIDTH = 460,
    PADDING = 5,
    BAR_HEIGHT = 5,
    BAR_ABOVE_FOOT = 18,
    KEY = 13,
    PAD_WIDTH = 97,
    WEAPON_PITCH = 11,
    PAD_TOP = 44,
    FULL_DEFLECTION = 6 * DEGREE, // of turn in a tic
};

#define PANEL_INK 0xC0101218
#define UNLIT_INK 0x48FFFFFF
#define LIT_INK (0xFF000000 | INK_GOLD)

Rect replay_bar_rect(Image target, int foot)
{
    int scale = ui_scale(target);
    int width = min_int(target.width - 2 * HUD_CORNER * scale, MOST_WIDTH * scale);
    return (Rect){(target.width - width) / 2, foot - BAR_ABOVE_FOOT * scale, width,
                  BAR_HEIGHT * scale};
}

static int bar_x(Rect bar, const Scorecard *card, int32_t tics)
{
    int32_t first = card->legs[0].start_tics;
    return (int)((int64_t)bar.width * (tics - first) /
                 max_int(scorecard_leg(card)->end_tics - first, 1));
}

static void draw_bar(const ReplayBar *shown, const Font *font, Image target)
{
    const Scorecard *card = shown->card;
    int scale = ui_scale(target);
    Rect bar = replay_bar_rect(target, shown->foot);
    TextStyle help = text_style(font, max_int(scale * 3 / 4, 1), INK_SOFT, ALIGN_CENTRE);
    int line_top = bar.y - (FONT_HEIGHT + 1) * scale;
    int top = line_top;
    if (shown->help)
        top -= paragraph_height(help, bar.width, shown->help) + 2 * scale;
    paint_rect(
        target,
        rect_inset((Rect){bar.x, top, bar.width, bar.y + bar.height - top}, -PADDING * scale),
        PANEL_INK);
    if (shown->help)
        paint_paragraph(target, help, bar.x + bar.width / 2, top, bar.width, shown->help);
    paint_text(target, text_style(font, scale, INK_GOLD, ALIGN_LEFT), bar.x, line_top, "%s",
               shown->state);
    paint_text(target, text_style(font, scale, INK_PLAIN, ALIGN_RIGHT), bar.x + bar.width, line_top,
               "Tic %d of %d", shown->tics, scorecard_leg(card)->end_tics);
    paint_rect(target, bar, UNLIT_INK);
    paint_rect(target, (Rect){bar.x, bar.y, bar_x(bar, card, shown->tics), bar.height}, LIT_INK);
    for (int i = 1; i < card->leg_count; i++)
        paint_rect(target,
                   (Rect){bar.x + bar_x(bar, card, card->legs[i].start_tics), bar.y - 2 * scale,
                          scale, bar.height + 4 * scale},
                   UINT32_MAX);
}

// It fills from the foot, half way for a walk and wholly for a run.
static void draw_pace_key(Image target, Rect key, int pace)
{
    int lit = key.height * clamp_int(pace, 0, PACE_RUN) / PACE_RUN;
    paint_rect(target, key, UNLIT_INK);
    paint_rect(target, (Rect){key.x, key.y + key.height - lit, key.width, lit}, LIT_INK);
}

static void draw_button(Image target, const Font *font, Rect key, const char *label, bool down)
{
    int scale = ui_scale(target);
    TextStyle style = text_style(font, scale, down ? 0x101218 : INK_SOFT, ALIGN_CENTRE);
    style.shadow = false;
    paint_rect(target, key, down ? LIT_INK : UNLIT_INK);
    paint_text(target, style, key.x + key.width / 2, key.y - 2 * scale, "%s", label);
}

static void draw_inputs(const ReplayBar *shown, const Font *font, Image target)
{
    Command command = shown->command;
    int scale = ui_scale(target);
    int key = KEY * scale;
    int pitch = key + 2 * scale;
    Rect pad = {0, (PAD_TOP + PADDING) * scale, (PAD_WIDTH - 2 * PADDING) * scale,
                4 * pitch + BAR_HEIGHT * scale};
    pad.x = target.width - pad.width - (8 + PADDING) * scale;
    paint_rect(target, rect_inset(pad, -PADDING * scale), PANEL_INK);
    draw_pace_key(target, (Rect){pad.x + pitch, pad.y, key, key}, command.forward);
    draw_pace_key(target, (Rect){pad.x, pad.y + pitch, key, key}, -command.sideways);
    draw_pace_key(target, (Rect){pad.x + pitch, pad.y + pitch, key, key}, -command.forward);
    draw_pace_key(target, (Rect){pad.x + 2 * pitch, pad.y + pitch, key, key}, command.sideways);
    Rect button = {pad.x + 3 * pitch + 3 * scale, pad.y, pad.width - 3 * pitch - 3 * scale, key};
    draw_button(target, font, button, "Fire", command.buttons & BUTTON_FIRE);
    button.y += pitch;
    draw_button(target, font, button, "Use", command.buttons & BUTTON_USE);
    draw_button(target, font, (Rect){pad.x, pad.y + 2 * pitch, pad.width, key}, "Bullet time",
                command.buttons & BUTTON_SLOW);
    for (int weapon = 0; weapon < WEAPON_SLOTS; weapon++)
        draw_button(target, font,
                    (Rect){pad.x + weapon * WEAPON_PITCH * scale, pad.y + 3 * pitch,
                           (WEAPON_PITCH - 1) * scale, key},
                    (char[]){(char)('1' + weapon), '\0'}, command.weapons >> weapon & 1);

    // The square root lets fine aiming show as well as a flick does.
    float turn = fabsf((float)command.turn) / (float)(shown->step_tics * FULL_DEFLECTION);
    int length = (int)(sqrtf(fminf(turn, 1)) * (float)pad.width / 2);
    Rect gauge = {pad.x, pad.y + 4 * pitch, pad.width, BAR_HEIGHT * scale};
    paint_rect(target, gauge, UNLIT_INK);
    gauge.x += pad.width / 2 - (command.turn > 0 ? length : 0);
    gauge.width = max_int(length, scale);
    paint_rect(target, gauge, LIT_INK);
}

void replay_bar_draw(const ReplayBar *shown, const Font *font, Image target)
{
    draw_bar(shown, font, target);
    if (!shown->hides_inputs)
        draw_inputs(shown, font, target);
}
