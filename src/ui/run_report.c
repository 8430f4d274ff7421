#include "ui/run_report.h"

#include "core/text/text.h"
#include "game/run_text.h"
#include "ui/menu_paint.h"
#include "ui/splits.h"

enum {
    ROW = 13,
    PAGE_ROOM = 268, // of the screen's height, for the figures and the floors together
    FIGURE_HEIGHT = 17,
    INSET = 6,
    GUTTER = 8,
    CARD_WIDTH = 500,
    CARD_HEIGHT = 360,
};

typedef enum { COLUMN_TIME, COLUMN_SPLIT, COLUMN_GAP, COLUMN_KILLS, COLUMN_COUNT = 6 } Column;

static const char *const headings[COLUMN_COUNT] = {"Time",  "Split",   "+/-",
                                                   "Kills", "Secrets", "Treasure"};

Name pauses_text(int pauses, int64_t paused_ms)
{
    Name text = count_text(pauses, "pause");
    if (pauses > 0)
        text_format(text.text, sizeof text.text, "%s (%s)", count_text(pauses, "pause").text,
                    real_time_text(paused_ms).text);
    return text;
}

void run_report_list_setup(Menu *menu, const Game *game)
{
    const char *modifiers = game->levels->modifiers.names.text;
    menu_figure(menu, "Played on", false, "%s, %s rules, seed %d%s%s",
                difficulty_labels[game->setup.difficulty], rules_name(game->setup.rules),
                game->setup.seed, modifiers[0] ? ", with " : "", modifiers);
}

void run_report_list_aids(Menu *menu, const Game *game)
{
    if (!game->aids)
        return;
    menu_figure(menu, "Unranked, for its aids", false, "%s",
                names_of_bits(game->aids, aid_names, AID_COUNT).text);
    menu->page.figures[menu->page.figure_count - 1].warns = true;
}

static bool list_miss(Menu *menu, const Scorecard *card, Category category)
{
    Name miss = miss_text(card, category);
    if (miss.text[0])
        menu_figure(menu, category_names[category], false, "no: %s", miss.text);
    return miss.text[0];
}

void run_report_list_misses(Menu *menu, const Scorecard *card)
{
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        list_miss(menu, card, category);
}

static void list_category(const RunReport *report, Menu *menu, Category category)
{
    int32_t tics = scorecard_leg(report->card)->end_tics;
    bool has_records = report->before && !report->game->aids;
    int32_t best = has_records ? report->before->bests[category].tics : 0;
    bool beaten = report->beaten >> category & 1;
    const char *name = category_names[category];
    if (list_miss(menu, report->card, category) || !report->card->finished)
        return;
    if (best)
        menu_figure(menu, name, beaten, "%s on %s", clock_difference_text(tics, best).text,
                    clock_text(best).text);
    else if (has_records || category != CATEGORY_ANY)
        menu_figure(menu, name, beaten, "%s", beaten ? "first record" : "yes");
}

void run_report_list(const RunReport *report, Menu *menu)
{
    const Scorecard *card = report->card;
    const Leg *last = scorecard_leg(card);
    const RealTime *real = &report->real;
    int deaths = card->earlier_deaths + last->deaths;
    menu->page.width = REPORT_WIDTH;
    menu_figure(menu, last->exit == OUTCOME_SECRET_EXIT ? "Time, by the secret exit" : "Time",
                report->beaten, "%s", clock_text(last->end_tics).text);
    run_report_list_aids(menu, report->game);
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        list_category(report, menu, category);
    run_report_list_setup(menu, report->game);
    if (real->real_ms > 0)
        menu_figure(menu, "Real time", false, "%s, %s, %s", real_time_text(real->real_ms).text,
                    pauses_text(real->pauses, real->paused_ms).text,
                    count_text(deaths, "death").text);
    else
        menu_figure(menu, "Deaths", false, "%d", deaths);
}

int run_report_floors_height(const RunReport *report, const Menu *menu)
{
    int most = (PAGE_ROOM - menu->page.figure_count * FIGURE_HEIGHT) / ROW;
    return min_int(report->card->leg_count + 1, most) * ROW + 3;
}

typedef struct {
    Name label;
    ClockText cells[COLUMN_COUNT];
    uint32_t inks[COLUMN_COUNT];
} FloorLine;

static void put_tally(FloorLine *line, Tally found, Tally total)
{
    const int parts[][2] = {{found.kills, total.kills},
                            {found.secrets, total.secrets},
                            {found.treasure, total.treasure}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        ClockText *cell = &line->cells[COLUMN_KILLS + i];
        text_format(cell->text, sizeof cell->text, "%d/%d", parts[i][0], parts[i][1]);
        line->inks[COLUMN_KILLS + i] = parts[i][0] >= parts[i][1] ? INK_GOLD : INK_PLAIN;
    }
}

static Tally tally_sum(Tally a, Tally b)
{
    return (Tally){a.kills + b.kills, a.secrets + b.secrets, a.treasure + b.treasure};
}

// Where names are cut short, the number tells them apart, and an article would be all that showed.
static Name label_of(const Leg *leg, bool is_cramped)
{
    static const char article[] = "The ";
    const char *name = leg->name.text;
    Name label = name_of(name);
    if (is_cramped)
        text_format(label.text, sizeof label.text, "%d %s", leg->level_number,
                    name + (text_starts_any_case(name, article) ? sizeof article - 1 : 0));
    return label;
}

// Of the legs from `first` to `last` together.
static FloorLine line_of(const RunReport *report, int first, int last, bool is_cramped)
{
    const Leg *legs = report->card->legs;
    FloorLine line = {.cells = {clock_text(legs[last].end_tics - legs[first].start_tics),
                                clock_text(legs[last].end_tics)},
                      .inks = {INK_PLAIN, INK_PLAIN}};
    if (first == last)
        line.label = label_of(&legs[last], is_cramped);
    else
        text_format(line.label.text, NAME_SIZE, "First %d%s", last - first + 1,
                    is_cramped ? "" : " floors");
    Tally found = {0};
    Tally total = {0};
    for (int i = first; i <= last; i++) {
        found = tally_sum(found, legs[i].found);
        total = tally_sum(total, legs[i].total);
    }
    put_tally(&line, found, total);
    const Best *best = report->before ? &report->before->bests[report->category] : NULL;
    int at = best ? best_split_index(best, report->card, last) : -1;
    if (at >= 0) {
        line.cells[COLUMN_GAP] = clock_difference_text(legs[last].end_tics, best->splits[at].tics);
        line.inks[COLUMN_GAP] =
            legs[last].end_tics <= best->splits[at].tics ? INK_AHEAD : INK_BEHIND;
    }
    return line;
}

static void widen_for(int *widths, const FloorLine *line, TextStyle style)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        widths[column] = max_int(widths[column], text_width(style, line->cells[column].text) +
                                                     GUTTER * style.scale);
}

// A column of no width is left out.
static void draw_line(const FloorLine *line, const int *widths, TextStyle style, Rect row,
                      Image target)
{
    int scale = style.scale;
    int right = row.x + row.width - INSET * scale;
    for (int column = COLUMN_COUNT - 1; column >= 0; column--) {
        if (!widths[column])
            continue;
        paint_text(target, text_style(style.font, scale, line->inks[column], ALIGN_RIGHT), right,
                   row.y, "%s", line->cells[column].text);
        right -= widths[column];
    }
    int left = row.x + INSET * scale;
    paint_text_within(target, style, left, row.y, right - left, line->label.text);
}

void run_report_draw_floors(const RunReport *report, const Font *font, int scale, Rect room,
                            Image target)
{
    int count = report->card->leg_count;
    int rows = clamp_int(room.height / scale / ROW - 1, 1, count);
    bool has_gaps = report->before && report->before->bests[report->category].tics;
    FloorLine heading = {.label = {"Floor"}};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        text_copy(heading.cells[column].text, sizeof(ClockText), headings[column]);
        heading.inks[column] = INK_DIM;
    }
    TextStyle style = text_style(font, scale, INK_SOFT, ALIGN_LEFT);
    int widths[COLUMN_COUNT] = {0};
    int needed = 0;
    widen_for(widths, &heading, style);
    for (int row = 0, last = count - rows; row < rows; row++, last++) {
        FloorLine line = line_of(report, row ? last : 0, last, false);
        widen_for(widths, &line, style);
        needed = max_int(needed, text_width(style, line.label.text));
    }
    widths[COLUMN_SPLIT] *= count > 1;
    widths[COLUMN_GAP] *= has_gaps;
    for (int column = 0; column < COLUMN_COUNT; column++)
        needed += widths[column];
    bool is_cramped = needed + 2 * INSET * scale > room.width;
    room.height = ((rows + 1) * ROW + 3) * scale;
    paint_well(target, room, scale);
    draw_line(&heading, widths, text_style(font, scale, INK_DIM, ALIGN_LEFT), room, target);
    for (int row = 0; row < rows; row++) {
        int last = count - rows + row;
        FloorLine line = line_of(report, row ? last : 0, last, is_cramped);
        room.y += ROW * scale;
        draw_line(&line, widths, style, room, target);
    }
}

// Returns where it lies.
static Rect draw_card(const RunReport *report, const char *runner, const Font *font, Image target)
{
    Menu menu = {.page.no_back = true};
    if (runner[0])
        menu_title(&menu, "Run by %s", runner);
    else
        menu_title(&menu, "Run finished");
    run_report_list(report, &menu);
    menu.page.aside_height = run_report_floors_height(report, &menu);
    menu.page.width = CARD_WIDTH;
    menu_draw(&menu, font, false, target);
    run_report_draw_floors(report, font, menu.layout.scale, menu.layout.rows, target);
    return menu.layout.panel;
}

// The letters have no smaller size, so for a small frame the card is drawn aside and shrunk.
void run_report_draw(const RunReport *report, const char *runner, const Font *font, Image target)
{
    Image sheet;
    Error ignored;
    if ((target.width >= CARD_WIDTH && target.height >= CARD_HEIGHT) ||
        !image_create(&sheet, CARD_WIDTH, CARD_HEIGHT, &ignored)) {
        draw_card(report, runner, font, target);
        return;
    }
    paint_rect(sheet, rect_of_image(sheet), IRON_DARK);
    Rect panel = draw_card(report, runner, font, sheet);
    Image card =
        image_window(sheet, 0, max_int(panel.y, 0), CARD_WIDTH, min_int(panel.height, CARD_HEIGHT));
    for (int i = 0; i < sheet.width * sheet.height; i++) // or some would be averaged as holes
        sheet.pixels[i] = with_alpha(sheet.pixels[i], 255);
    int width =
        min_int(min_int(card.width, target.width), card.width * target.height / card.height);
    int height = card.height * width / card.width;
    if (height > 0)
        image_resample(image_window(target, (target.width - width) / 2,
                                    (target.height - height) / 2, width, height),
                       card);
    image_free(&sheet);
}
