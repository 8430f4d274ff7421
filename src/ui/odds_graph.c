#include "ui/odds_graph.h"

#include "ui/hud.h"

enum {
    TEXT_SCALE = 2,
    LINE = FONT_HEIGHT * TEXT_SCALE,
    PLOT_WIDTH = 16 * ODDS_FURTHEST,
    PLOT_HEIGHT = 260,
    LEFT = 96,
    COLUMN_PITCH = PLOT_WIDTH + LEFT,
    TOP = 108,
    ROW_PITCH = PLOT_HEIGHT + 112,
    GRID_LINES = 4,
    TILES_PER_LABEL = 4,
};

#define BACKGROUND 0xFF14161EU
#define GRID 0xFF343846U

const char *const odds_stance_names[ODDS_STANCES] = {"still, unseen", "still, seen",
                                                     "running, unseen", "running, seen"};

static const uint32_t stance_colours[ODDS_STANCES] = {0xFFFF6A4D, 0xFFF4C850, 0xFFB98CFF,
                                                      0xFF52C7EA};
static const char *const shooter_titles[SHOOTER_COUNT] = {"An enemy", "A marksman", "Your guns"};

typedef struct {
    const char *title;
    const char *unit;
    int top; // in that unit
    double units_per_one;
    double (*value)(Odds odds);
} Measure;

static const Measure measures[] = {
    {"Chance to hit", "%", 100, 100, odds_hit_chance},
    {"Mean damage a shot", "", 32, 1, odds_mean_damage},
};

static TextStyle ink(const Font *font, uint32_t colour, Align align)
{
    return (TextStyle){font, TEXT_SCALE, with_alpha(colour, 255), align, false};
}

static void draw_axes(Image graph, const Font *font, Rect plot, const Measure *measure)
{
    paint_text(graph, ink(font, INK_PLAIN, ALIGN_LEFT), plot.x, plot.y - LINE - 8, "%s",
               measure->title);
    for (int i = 0; i <= GRID_LINES; i++) {
        int y = plot.y + plot.height - i * plot.height / GRID_LINES;
        paint_rect(graph, (Rect){plot.x, y, plot.width, 1}, GRID);
        paint_text(graph, ink(font, INK_DIM, ALIGN_RIGHT), plot.x - 10, y - LINE / 2, "%d%s",
                   measure->top * i / GRID_LINES, measure->unit);
    }
    for (int tiles = 0; tiles <= ODDS_FURTHEST; tiles += TILES_PER_LABEL) {
        int x = plot.x + tiles * plot.width / ODDS_FURTHEST;
        paint_rect(graph, (Rect){x, plot.y, 1, plot.height}, GRID);
        paint_text(graph, ink(font, INK_DIM, ALIGN_CENTRE), x, plot.y + plot.height + 4, "%d",
                   tiles);
    }
    paint_text(graph, ink(font, INK_DIM, ALIGN_RIGHT), plot.x + plot.width + 10,
               plot.y + plot.height + LINE, "tiles away");
}

static void draw_curve(Image graph, Rect plot, const Measure *measure, Shot shot, uint32_t colour)
{
    float last_x = 0;
    float last_y = 0;
    for (shot.distance = 0; shot.distance <= ODDS_FURTHEST; shot.distance++) {
        double share = measure->value(odds_of(shot)) * measure->units_per_one / measure->top;
        float x = (float)plot.x + (float)(shot.distance * plot.width) / ODDS_FURTHEST;
        float y = (float)(plot.y + plot.height * (1 - share));
        if (shot.distance > 0)
            paint_line(graph, last_x, last_y, x, y, 2.5F, colour);
        paint_line(graph, x, y, x, y, 6, colour);
        last_x = x;
        last_y = y;
    }
}

static void draw_legend(Image graph, const Font *font, int y)
{
    for (int stance = 0, x = LEFT; stance < ODDS_STANCES; stance++) {
        paint_rect(graph, (Rect){x, y + LINE / 2 - 3, 32, 6}, stance_colours[stance]);
        x += 90 + paint_text(graph, ink(font, stance_colours[stance], ALIGN_LEFT), x + 42, y, "%s",
                             odds_stance_names[stance]);
    }
    paint_text(graph, ink(font, INK_DIM, ALIGN_LEFT), LEFT, y + LINE + 6,
               "You are still or running; the enemy is seen or unseen. Difficulty 0 quarters the "
               "damage to you.");
}

bool odds_graph_draw(Image *out, const Font *font, Error *error)
{
    int legend = TOP + COUNT_OF(measures) * ROW_PITCH - LINE;
    if (!image_create(out, SHOOTER_COUNT * COLUMN_PITCH + LEFT / 2, legend + 3 * LINE, error))
        return false;
    paint_rect(*out, (Rect){0, 0, out->width, out->height}, BACKGROUND);
    for (int shooter = 0; shooter < SHOOTER_COUNT; shooter++) {
        int x = LEFT + shooter * COLUMN_PITCH;
        TextStyle heading = ink(font, INK_GOLD, ALIGN_LEFT);
        heading.scale++;
        paint_text(*out, heading, x, 12, "%s", shooter_titles[shooter]);
        for (int row = 0; row < COUNT_OF(measures); row++) {
            Rect plot = {x, TOP + row * ROW_PITCH, PLOT_WIDTH, PLOT_HEIGHT};
            bool player = shooter == SHOOTER_PLAYER;
            draw_axes(*out, font, plot, &measures[row]);
            for (int stance = 0; stance < (player ? 1 : ODDS_STANCES); stance++)
                draw_curve(*out, plot, &measures[row],
                           shot_in_stance(shooter, 0, stance, DIFFICULTY_COUNT - 1),
                           player ? with_alpha(INK_PLAIN, 255) : stance_colours[stance]);
        }
    }
    draw_legend(*out, font, legend);
    return true;
}
