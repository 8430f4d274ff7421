#include "ui/splits.h"

#include "core/text/text.h"
#include "game/run_text.h"

enum {
    LEFT = 8,
    TOP = 58,
    CLOCK_ALONE = 114,
    NARROW = 148,
    WIDE = 212,
    DIFFERENCE_ROOM = 44,
    PADDING = 4,
    ROW = FONT_HEIGHT - 2,
    CLOCK_ROW = 2 * FONT_HEIGHT - 4,
    MOST_SPLIT_ROWS = 4,
    MOST_ROWS = MOST_SPLIT_ROWS + 12,

    INK_AHEAD_LOSING = 0x80D898,
    INK_BEHIND_GAINING = 0xE89088,
    INK_RECORD = 0x40B4FF,
};

typedef struct {
    Name label;
    ClockText difference, value;
    uint32_t label_ink, difference_ink, value_ink;
    bool is_clock, is_split, is_current;
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    int count;
} Sheet;

static Row *add_row(Sheet *sheet, const char *label, ClockText value)
{
    Row *row = &sheet->rows[sheet->count++];
    *row = (Row){name_of(label), .value = value, .label_ink = INK_DIM, .value_ink = INK_PLAIN};
    return row;
}

static ClockText time_or_dash(int32_t tics)
{
    return tics ? clock_text(tics) : (ClockText){"-"};
}

static int32_t split_to_beat(const SplitsView *view, int index)
{
    int at = view->best ? best_split_index(view->best, view->card, index) : -1;
    return at < 0 ? 0 : view->best->splits[at].tics;
}

// The level in play is taken to be left as the best run left it.
static int32_t segment_to_beat(const SplitsView *view, int index)
{
    const Leg *leg = &view->card->legs[index];
    int at = best_split_index(view->best, view->card, index);
    Outcome exit = leg->finished || at < 0 ? leg->exit : view->best->splits[at].exit;
    return best_segment_tics(view->best, (LevelExit){leg->level_number, exit});
}

// The first of the best run's splits that lie ahead. Off its route, that is not known.
static int first_split_ahead(const SplitsView *view)
{
    int at = best_split_index(view->best, view->card, view->card->leg_count - 1);
    return view->card->finished || at < 0 ? view->best->split_count : at + 1;
}

static uint32_t pace_ink(const SplitsView *view, int index, int32_t tics)
{
    int32_t difference = tics - split_to_beat(view, index);
    int32_t earlier = index ? split_to_beat(view, index - 1) : 0;
    int32_t difference_before = earlier ? view->card->legs[index - 1].end_tics - earlier : 0;
    bool gaining = difference <= difference_before;
    if (difference <= 0)
        return gaining ? INK_AHEAD : INK_AHEAD_LOSING;
    return gaining ? INK_BEHIND_GAINING : INK_BEHIND;
}

static void add_leg(Sheet *sheet, const SplitsView *view, int index)
{
    const Leg *leg = &view->card->legs[index];
    int32_t tics = leg->finished ? leg->end_tics : view->tics;
    int32_t to_beat = split_to_beat(view, index);
    int32_t segment = segment_to_beat(view, index);
    Row *row = add_row(sheet, leg->name.text, time_or_dash(leg->finished ? tics : to_beat));
    row->is_split = true;
    row->is_current = !leg->finished;
    row->label_ink = INK_PLAIN;

    // The level in play shows its difference once it can no longer be a best segment.
    bool golden = segment && tics - leg->start_tics < segment;
    if (to_beat && (leg->finished || !golden || tics > to_beat)) {
        row->difference = clock_difference_text(tics, to_beat);
        row->difference_ink = pace_ink(view, index, tics);
    }
    if (leg->finished && golden && !view->aids)
        row->difference_ink = row->value_ink = INK_GOLD;
}

static void add_splits(Sheet *sheet, const SplitsView *view)
{
    int played = view->card->leg_count;
    int ahead = first_split_ahead(view);
    int count = played + view->best->split_count - ahead;
    int first = clamp_int(played + 1 - MOST_SPLIT_ROWS, 0, max_int(count - MOST_SPLIT_ROWS, 0));
    for (int i = first; i < min_int(count, first + MOST_SPLIT_ROWS); i++) {
        if (i < played) {
            add_leg(sheet, view, i);
        } else {
            const Split *split = &view->best->splits[ahead + i - played];
            Row *row = add_row(sheet, split->name.text, clock_text(split->tics));
            row->value_ink = INK_DIM;
            row->is_split = true;
        }
    }
}

static uint32_t clock_ink(const SplitsView *view)
{
    int last = view->card->leg_count - 1;
    if (!view->best || view->aids)
        return INK_PLAIN;
    if (scorecard_categories(view->card) >> view->category & 1 &&
        (!view->best->tics || view->tics < view->best->tics))
        return INK_RECORD;
    return split_to_beat(view, last) ? pace_ink(view, last, view->tics) : INK_PLAIN;
}

static void add_count(Sheet *sheet, const char *label, int found, int total)
{
    ClockText value;
    text_format(value.text, sizeof value.text, "%d/%d", found, total);
    add_row(sheet, label, value)->value_ink = found >= total ? INK_GOLD : INK_PLAIN;
}

static void add_replayed_splits(Sheet *sheet, const SplitsView *view)
{
    const Leg *legs = view->card->legs;
    int passed = 0;
    while (passed < view->card->leg_count && legs[passed].finished &&
           legs[passed].end_tics <= view->tics)
        passed++;
    for (int i = max_int(passed - MOST_SPLIT_ROWS + 1, 0); i < passed; i++)
        add_row(sheet, legs[i].name.text, clock_text(legs[i].end_tics));
}

static void add_replayed_facts(Sheet *sheet, const Game *game)
{
    ClockText seed;
    add_count(sheet, "Kills", game->world->found.kills, game->world->total.kills);
    add_count(sheet, "Secrets", game->world->found.secrets, game->world->total.secrets);
    text_format(seed.text, sizeof seed.text, "seed %d", game->setup.seed);
    add_row(sheet, difficulty_labels[game->setup.difficulty], seed);
    if (game->levels->modifiers.text[0])
        add_row(sheet, game->levels->modifiers.names.text, (ClockText){""})->label_ink = INK_GOLD;
}

static void add_laps(Sheet *sheet, const LapTimes *laps)
{
    add_row(sheet, "From the mark", clock_text(laps->tics))->label_ink = INK_PLAIN;
    if (laps->laps == 0)
        return;
    Name label;
    add_row(sheet, "Last", clock_text(laps->last_tics));
    text_format(label.text, sizeof label.text, "Best of %d", laps->laps);
    add_row(sheet, label.text, clock_text(laps->best_tics))->value_ink = INK_GOLD;
}

static void add_best(Sheet *sheet, const SplitsView *view, bool has_splits)
{
    bool still_open = view->card->open_categories >> view->category & 1;
    Name label;
    text_format(label.text, sizeof label.text, "Best %s", category_names[view->category]);
    add_row(sheet, label.text, time_or_dash(view->best->tics))->label_ink =
        still_open ? INK_DIM : INK_ALARM;
    if (has_splits && view->best->tics)
        add_row(sheet, "Sum of best", clock_text(best_possible_tics(view->best)));
    ClockText attempts;
    text_format(attempts.text, sizeof attempts.text, "%d", view->attempts);
    if (!view->aids)
        add_row(sheet, "Attempt", attempts);
}

static Sheet sheet_of(const SplitsView *view, bool has_splits)
{
    Sheet sheet = {0};
    if (has_splits)
        add_splits(&sheet, view);
    if (view->replayed && view->card->leg_count > 1)
        add_replayed_splits(&sheet, view);
    Row *clock = add_row(&sheet, "", clock_text(view->tics));
    clock->is_clock = true;
    clock->value_ink = clock_ink(view);

    const GhostGap *gap = view->ghost_gap;
    if (gap)
        add_row(&sheet, "Ghost", clock_difference_text(gap->live_tics, gap->ghost_tics))
            ->value_ink = gap->live_tics <= gap->ghost_tics ? INK_AHEAD : INK_BEHIND;
    if (view->laps)
        add_laps(&sheet, view->laps);
    if (view->best)
        add_best(&sheet, view, has_splits);
    if (view->replayed)
        add_replayed_facts(&sheet, view->replayed);
    if (view->pauses > 0) {
        ClockText pauses;
        text_format(pauses.text, sizeof pauses.text, "%d", view->pauses);
        add_row(&sheet, "Pauses", pauses);
    }
    if (view->speed)
        add_row(&sheet, view->speed, (ClockText){""})->label_ink = INK_GOLD;
    if (view->is_waiting)
        add_row(&sheet, "Move to start", (ClockText){""})->label_ink = INK_GOLD;
    if (view->aids) {
        bool several = view->aids & (view->aids - 1); // their names would not fit
        Row *row =
            add_row(&sheet, several ? "aids" : names_of_bits(view->aids, aid_names, AID_COUNT).text,
                    (ClockText){"no record"});
        row->label_ink = row->value_ink = INK_ALARM;
    }
    return sheet;
}

static void draw_row(const Row *row, TextStyle style, Rect box, Image target)
{
    int scale = style.scale;
    int left = box.x + PADDING * scale;
    int right = box.x + box.width - PADDING * scale;
    int y = box.y - (row->is_clock ? 2 : 1) * scale;
    if (row->is_current)
        paint_rect(target, box, 0x70284C90);
    style.scale *= row->is_clock ? 2 : 1;
    style.align = ALIGN_RIGHT;
    style.colour = with_alpha(row->value_ink, 255);
    right -= paint_text(target, style, right, y, "%s", row->value.text) + 2 * PADDING * scale;
    style.colour = with_alpha(row->difference_ink, 255);
    if (row->difference.text[0])
        right -= paint_text(target, style, right, y, "%s", row->difference.text) + PADDING * scale;
    style.align = ALIGN_LEFT;
    style.colour = with_alpha(row->label_ink, 255);
    if (row->label.text[0])
        paint_text_within(target, style, left, y, right - left, row->label.text);
}

// Room for a difference is kept whether or not one shows, so that the box does not jump.
static int width_needed(const Sheet *sheet, const Font *font, bool has_splits)
{
    TextStyle style = text_style(font, 1, 0, ALIGN_LEFT);
    int width = 0;
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->count; row++)
        width = max_int(width, text_width(style, row->label.text) + 4 * PADDING +
                                   text_width(style, row->is_split ? "00:00.00" : row->value.text) +
                                   (row->is_split && has_splits ? DIFFERENCE_ROOM : 0));
    return width;
}

int splits_draw(const SplitsView *view, const Hud *hud, Image target)
{
    const Font *font = &hud->font;
    int hud_size = hud_scale(hud, target);
    bool has_splits = view->best && view->card->goal == GOAL_CAMPAIGN;
    Sheet sheet = sheet_of(view, has_splits);
    int scale = max_int(hud_size * 3 / 4, 1);
    int width = has_splits || (view->replayed && view->card->leg_count > 1) ? WIDE : NARROW;
    width = max_int(width,
                    min_int(width_needed(&sheet, font, has_splits), target.width * 2 / 5 / scale));
    if (sheet.count == 1 && view->tics < 60 * 60 * TICS_PER_SECOND)
        width = CLOCK_ALONE;
    Rect box = {LEFT * hud_size, TOP * hud_size, width * scale,
                (sheet.count * ROW + CLOCK_ROW - ROW + PADDING) * scale};
    paint_rect(target, box, 0xC0101218);
    box.y += PADDING / 2 * scale;
    for (int i = 0; i < sheet.count; i++, box.y += box.height) {
        box.height = (sheet.rows[i].is_clock ? CLOCK_ROW : ROW) * scale;
        draw_row(&sheet.rows[i], (TextStyle){font, scale, .shadow = true}, box, target);
    }
    return box.x + box.width;
}
