#include "ui/classic/pages.h"

#include <stdio.h>
#include <string.h>

enum {
    SPACE_WIDTH = 16,
    BREATH_TICS = 35,
    PAUSE_TICS = 30,
    TICK_TICS = 5,
    RATIO_A_TIC = 2,
    POINTS_A_STEP = 500,
    POINTS_FOR_ALL = 10000,
    MOST_BONUS_TICS = 70,
    MOST_SECONDS = 99 * 60 + 59,
    PROGRESS_INK = 55,
    PROGRESS_SHINE = 50,
};

// A figure rises for so many tics, and after a pause is settled with a sound. Returns whether it
// is, and takes its time off the clock.
static bool count_figure(TallyCount *count, int *tics, int rising_tics, const char *last_sound)
{
    if (*tics < rising_tics && *tics % TICK_TICS == 0)
        count->sound = "tally-tick";
    *tics -= rising_tics + PAUSE_TICS;
    if (*tics == 0)
        count->sound = last_sound;
    return *tics >= 0;
}

TallyCount tally_count(const LevelResult *result, int tics)
{
    const int ratios[] = {result->ratios.kills, result->ratios.secrets, result->ratios.treasure};
    TallyCount count = {result->bonus, {-1, -1, -1}, .is_done = !result->in_summary};
    if (count.is_done)
        return count;
    for (int i = 0; i < TALLY_RATIOS; i++)
        count.bonus -= ratios[i] >= 100 ? POINTS_FOR_ALL : 0;
    int steps = max_int(count.bonus, 0) / POINTS_A_STEP;
    int rising = min_int(steps, MOST_BONUS_TICS);
    count.bonus =
        tics < rising ? steps * tics / max_int(rising, 1) * POINTS_A_STEP : max_int(count.bonus, 0);
    if (!count_figure(&count, &tics, rising, steps ? "tally-done" : NULL))
        return count;
    for (int i = 0; i < TALLY_RATIOS; i++) {
        const char *settled = count.sound;
        const char *last = ratios[i] >= 100 ? "tally-perfect" : "tally-done";
        count.ratios[i] = min_int(tics * RATIO_A_TIC, ratios[i]);
        bool done = count_figure(&count, &tics, ratios[i] / RATIO_A_TIC,
                                 ratios[i] ? last : "tally-nothing");
        count.sound = settled ? settled : count.sound;
        if (!done)
            return count;
        count.bonus += ratios[i] >= 100 ? POINTS_FOR_ALL : 0;
    }
    count.bonus = result->bonus;
    count.is_done = true;
    return count;
}

static ClassicPicture letter_picture(const Canvas *canvas, char letter)
{
    static const char letters[] = CLASSIC_TALLY_LETTERS;
    const char *found = strchr(letters, letter);
    return classic_picture(canvas->screens, PICTURE_TALLY_LETTER,
                           found ? (int)(found - letters) : -1);
}

static int letter_width(const Canvas *canvas, char letter)
{
    return letter == ' ' ? SPACE_WIDTH : letter_picture(canvas, letter).width;
}

static void write_words(Canvas *canvas, int x, int y, const char *words)
{
    for (; *words; x += letter_width(canvas, *words++))
        canvas_picture(canvas, x, y, letter_picture(canvas, *words));
}

// It ends just before `right`.
static void write_number(Canvas *canvas, int right, int y, int number, const char *after)
{
    char text[32];
    int digits = snprintf(text, sizeof text, "%d", number);
    write_words(canvas, right - digits * SPACE_WIDTH, y, text);
    write_words(canvas, right, y, after);
}

static void write_time(Canvas *canvas, int x, int y, int seconds)
{
    char text[32];
    seconds = min_int(seconds, MOST_SECONDS);
    snprintf(text, sizeof text, "%02d:%02d", seconds / 60, seconds % 60);
    write_words(canvas, x, y, text);
}

static void clear_page(Canvas *canvas)
{
    canvas_fill(canvas, (Rect){0, 0, CLASSIC_WIDTH, CLASSIC_BAR_TOP}, CLASSIC_SURROUND);
}

static void draw_flat_bonus(Canvas *canvas, const TallyPage *page)
{
    char text[32];
    snprintf(text, sizeof text, "FLOOR %d", page->floor);
    write_words(canvas, page->is_secret ? 112 : 128, 32, page->is_secret ? "SECRET FLOOR" : text);
    write_words(canvas, 128, 48, "COMPLETED!");
    snprintf(text, sizeof text, "%d BONUS!", page->result->bonus);
    write_words(canvas, 80, 128, text);
}

void page_draw_tally(Canvas *canvas, const TallyPage *page)
{
    static const struct {
        int x;
        const char *label;
    } rows[TALLY_RATIOS] = {{72, "KILL RATIO"}, {40, "SECRET RATIO"}, {8, "TREASURE RATIO"}};
    ClassicPictureKind hero =
        page->tics / BREATH_TICS % 2 ? PICTURE_TALLY_BREATH : PICTURE_TALLY_HERO;
    clear_page(canvas);
    canvas_picture(canvas, 0, 16, classic_picture(canvas->screens, hero, 0));
    if (!page->result->in_summary) {
        draw_flat_bonus(canvas, page);
        return;
    }
    char floor[32];
    snprintf(floor, sizeof floor, "FLOOR %d", page->floor);
    write_words(canvas, 112, 16, floor);
    write_words(canvas, 112, 32, "COMPLETED");
    write_words(canvas, 112, 56, "BONUS");
    write_number(canvas, page->count.bonus < 100000 ? 288 : 304, 56, page->count.bonus, "");
    write_words(canvas, 128, 80, "TIME");
    write_time(canvas, 208, 80, page->result->seconds);
    if (page->result->par_seconds) {
        write_words(canvas, 144, 96, "PAR");
        write_time(canvas, 208, 96, page->result->par_seconds);
    }
    for (int i = 0; i < TALLY_RATIOS; i++) {
        int y = 112 + 16 * i;
        write_words(canvas, rows[i].x, y, rows[i].label);
        write_words(canvas, 296, y, "%");
        if (page->count.ratios[i] >= 0)
            write_number(canvas, 296, y, page->count.ratios[i], "");
    }
}

void page_draw_victory(Canvas *canvas, const Summary *summary)
{
    clear_page(canvas);
    canvas_picture(canvas, 8, 4, classic_picture(canvas->screens, PICTURE_VICTORY, 0));
    write_words(canvas, 144, 16, "YOU WIN!");
    write_words(canvas, 112, 48, "TOTAL TIME");
    write_time(canvas, 112, 64, summary->seconds);
    write_words(canvas, 96, 96, "AVERAGES");
    write_words(canvas, 112, 112, "KILL");
    write_number(canvas, 240, 112, summary->ratios.kills, "%");
    write_words(canvas, 80, 128, "SECRET");
    write_number(canvas, 240, 128, summary->ratios.secrets, "%");
    write_words(canvas, 48, 144, "TREASURE");
    write_number(canvas, 240, 144, summary->ratios.treasure, "%");
}

void page_draw_encore(Canvas *canvas)
{
    clear_page(canvas);
    write_words(canvas, 0, 56, "LET'S SEE THAT AGAIN!");
}

void page_draw_loading(Canvas *canvas, int percent)
{
    int width = 214 * clamp_int(percent, 0, 100) / 100;
    clear_page(canvas);
    canvas_picture(canvas, 48, 56, classic_picture(canvas->screens, PICTURE_LOADING, 0));
    canvas_fill(canvas, (Rect){53, 101, width, 2}, PROGRESS_INK);
    canvas_fill(canvas, (Rect){53, 101, width - 1, 1}, PROGRESS_SHINE);
}
