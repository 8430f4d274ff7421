#include "ui/run_graphs.h"

#include "game/run_text.h"
#include "ui/splits.h"
#include "ui/widgets.h"

enum { MOST_DRAWN = 200, LABEL_WIDTH = 50, PADDING = 8, NOTCH = 4 };

static const uint32_t medal_inks[MEDAL_COUNT] = {IRON, 0xFFC8783C, 0xFFC8D0DC, 0xFFF4C850};

// Tics from `low` at the foot of the area to `high` at its top.
typedef struct {
    Image target;
    Rect area;
    int scale;
    int32_t low, high;
} Plot;

static Plot plot_in(Rect room, int scale, int32_t low, int32_t high, Image target)
{
    Rect area = rect_inset(room, PADDING * scale);
    area.x += (LABEL_WIDTH - 4) * scale;
    area.width -= (LABEL_WIDTH - 4) * scale;
    area.height -= NOTCH * scale;
    return (Plot){target, area, scale, low, max_int(high, low + 1)};
}

static float plot_x(const Plot *plot, float along)
{
    return (float)plot->area.x + along * (float)plot->area.width;
}

static float plot_y(const Plot *plot, int32_t tics)
{
    float up = (float)(min_int(tics, plot->high) - plot->low) / (float)(plot->high - plot->low);
    return (float)plot->area.y + (1 - up) * (float)plot->area.height;
}

static void draw_level(const Plot *plot, int32_t tics, uint32_t colour)
{
    paint_rect(plot->target,
               (Rect){plot->area.x, (int)plot_y(plot, tics), plot->area.width, plot->scale},
               colour);
}

static void draw_label(const Plot *plot, const Font *font, int32_t tics, ClockText text)
{
    paint_text(plot->target, text_style(font, plot->scale, INK_DIM, ALIGN_RIGHT),
               plot->area.x - 5 * plot->scale,
               (int)plot_y(plot, tics) - FONT_HEIGHT / 2 * plot->scale, "%s", text.text);
}

static void draw_attempts(const Plot *plot, const History *history, Category category, int first)
{
    float scale = (float)plot->scale;
    int shown = history->count - first;
    int32_t best = 0;
    float best_x = plot_x(plot, 0);
    for (int i = 0; i < history->count; i++) {
        const PastAttempt *attempt = &history->attempts[i];
        float x = plot_x(plot, i < first ? 0 : ((float)(i - first) + 0.5F) / (float)shown);
        bool counts = history_counts(history, attempt, category);
        bool is_best = counts && (!best || attempt->tics < best);
        float y = plot_y(plot, counts ? attempt->tics : plot->low);
        if (is_best && best && i >= first) {
            float before = plot_y(plot, best);
            paint_line(plot->target, best_x, before, x, before, scale, with_alpha(INK_AHEAD, 150));
            paint_line(plot->target, x, before, x, y, scale, with_alpha(INK_AHEAD, 150));
        }
        best = is_best ? attempt->tics : best;
        best_x = is_best ? x : best_x;
        if (i >= first && counts)
            paint_line(plot->target, x, y, x, y, (is_best ? 4 : 3) * scale,
                       with_alpha(is_best ? INK_AHEAD : INK_SOFT, 255));
        else if (i >= first)
            paint_line(plot->target, x, y + (NOTCH + 1) * scale, x, y + 2 * NOTCH * scale, scale,
                       with_alpha(INK_BEHIND, 200));
    }
    if (best)
        paint_line(plot->target, best_x, plot_y(plot, best), plot_x(plot, 1), plot_y(plot, best),
                   scale, with_alpha(INK_AHEAD, 150));
}

void history_graph_draw(const History *history, Category category, const MedalSet *medals,
                        const Font *font, int scale, Rect room, Image target)
{
    int first = max_int(history->count - MOST_DRAWN, 0);
    int32_t low = INT32_MAX;
    int32_t high = 0;
    for (int i = 0; i < history->count; i++) {
        if (history_counts(history, &history->attempts[i], category)) {
            low = min_int(low, history->attempts[i].tics);
            high = max_int(high, i >= first ? history->attempts[i].tics : low);
        }
    }
    paint_well(target, room, scale);
    if (high == 0) {
        paint_text(target, text_style(font, scale, INK_DIM, ALIGN_CENTRE), room.x + room.width / 2,
                   room.y + (room.height - FONT_HEIGHT * scale) / 2, "No finish yet");
        return;
    }
    high = min_int(high, 2 * low); // so that one long stroll does not flatten the rest
    if (medals)
        low = min_int(low, medals->tics[MEDAL_GOLD]);
    Plot plot = plot_in(room, scale, low, max_int(high, low + TICS_PER_SECOND), target);
    for (Medal medal = MEDAL_BRONZE; medals && medal < MEDAL_COUNT; medal++)
        if (medals->tics[medal] <= plot.high)
            draw_level(&plot, medals->tics[medal], with_alpha(medal_inks[medal], 130));
    draw_label(&plot, font, plot.high, clock_text(plot.high));
    draw_label(&plot, font, plot.low, clock_text(plot.low));
    draw_attempts(&plot, history, category, first);
}

void gap_graph_draw(const Comparison *comparison, int32_t from, int32_t to, const Font *font,
                    int scale, Rect room, Image target)
{
    const int32_t *gaps = comparison->gaps;
    int32_t low = -TICS_PER_SECOND / 2;
    int32_t high = TICS_PER_SECOND / 2;
    for (int i = 0; i < COMPARISON_POINTS; i++) {
        low = min_int(low, gaps[i]);
        high = max_int(high, gaps[i]);
    }
    paint_well(target, room, scale);
    Plot plot = plot_in(room, scale, low, high, target);
    float length = (float)max_int(comparison->tics[0], 1);
    int left = (int)plot_x(&plot, (float)(from - comparison->start) / length);
    int right = (int)plot_x(&plot, (float)(to - comparison->start) / length);
    if (to > from)
        paint_rect(target,
                   (Rect){left, plot.area.y, max_int(right - left, scale), plot.area.height},
                   with_alpha(INK_GOLD, 40));
    draw_level(&plot, 0, IRON_LIGHT);
    draw_label(&plot, font, high, clock_difference_text(high, 0));
    draw_label(&plot, font, low, clock_difference_text(low, 0));
    for (int i = 1; i < COMPARISON_POINTS; i++)
        paint_line(target, plot_x(&plot, (float)(i - 1) / (COMPARISON_POINTS - 1)),
                   plot_y(&plot, gaps[i - 1]), plot_x(&plot, (float)i / (COMPARISON_POINTS - 1)),
                   plot_y(&plot, gaps[i]), 1.5F * (float)scale,
                   with_alpha(gaps[i] > 0 ? INK_BEHIND : INK_AHEAD, 255));
}

void medal_draw(Medal medal, Point middle, int scale, Image target)
{
    float x = (float)middle.x;
    float y = (float)middle.y;
    paint_line(target, x, y, x, y, (medal ? 12.0F : 9.0F) * (float)scale, medal ? IRON_DARK : IRON);
    paint_line(target, x, y, x, y, (medal ? 10.0F : 7.0F) * (float)scale,
               medal ? medal_inks[medal] : IRON_DARK);
    for (int pip = 0; pip < (int)medal; pip++)
        paint_rect(target,
                   (Rect){middle.x + (4 * pip - 2 * (int)medal + 1) * scale / 2,
                          middle.y - 2 * scale, scale, 4 * scale},
                   with_alpha(IRON_DARK, 170));
}
