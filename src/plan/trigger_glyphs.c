#include "plan/trigger_glyphs.h"

#include <math.h>
#include <stdlib.h>

// Past this many a plan shows nothing but arrows, and takes long to draw.
enum { MOST_ARROWS = 4000, FEW_TILES = 8 };

static const uint32_t inks[DO_COUNT + 1] = {
    [DO_OPEN] = 0xFF70F090,    [DO_CLOSE] = 0xFFFF6858,    [DO_SPAWN] = 0xFF78B8FF,
    [DO_REMOVE] = 0xFFFFA8D8,  [DO_WAKE] = 0xFFFFA040,     [DO_TELEPORT] = INK_TRIGGER,
    [DO_TURN_ON] = 0xFFFFF8A0, [DO_TURN_OFF] = 0xFFA090FF, [DO_TOGGLE] = 0xFFD0E060,
    [DO_COUNT] = INK_TEXT,
};

typedef struct {
    float x, y;
} Dot;

void glyph_fitting(Image target, const Glyphs *glyphs, Point corner, const Tile *tile)
{
    int side = glyphs->side;
    int line = max_int(side / 12, 1);
    Rect inner = rect_inset((Rect){corner.x, corner.y, side, side}, side / 6);
    if (!tile->barred && tile->kind != TILE_SWITCH)
        return;
    paint_rect(target, inner, with_alpha(INK_DARK, tile->barred ? 120 : 235));
    paint_frame(target, inner, line, tile->barred ? inks[DO_CLOSE] : INK_TRIGGER);
    for (int bar = 1; tile->barred && bar <= 2; bar++)
        paint_rect(target,
                   (Rect){inner.x + bar * (inner.width - line) / 3, inner.y, line, inner.height},
                   inks[DO_CLOSE]);
    float x = (float)corner.x + (float)side / 2;
    float y = (float)corner.y + (float)side / 2;
    float unit = (float)side / 8;
    if (tile->bell) {
        paint_line(target, x, y - unit / 3, x, y + unit / 4, 2 * unit, INK_ROUTE);
        paint_line(target, x - 1.3F * unit, y + unit, x + 1.3F * unit, y + unit, unit, INK_ROUTE);
    } else if (!tile->barred) {
        paint_line(target, x + unit, y + 1.3F * unit, x - unit / 2, y - unit, 0.7F * unit,
                   INK_TEXT);
        paint_disc(target, x - unit / 2, y - 0.8F * unit, 1.7F * unit, INK_ENEMY);
    }
}

void glyph_harm(Image target, const Glyphs *glyphs, Point corner, bool off)
{
    Rect square = {corner.x, corner.y, glyphs->side, glyphs->side};
    paint_rect(target, rect_inset(square, glyphs->side / 12),
               with_alpha(INK_BLAST, off ? 50 : 140));
}

void glyph_absence(Image target, const Glyphs *glyphs, Point corner)
{
    enum { DOTS = 12 };
    float half = (float)glyphs->side / 2;
    Dot middle = {(float)corner.x + half, (float)corner.y + half};
    paint_disc(target, middle.x, middle.y, 1.8F * half, with_alpha(INK_DARK, 110));
    for (int i = 0; i < DOTS; i++) {
        float angle = 2 * (float)M_PI * (float)i / DOTS;
        paint_disc(target, middle.x + 0.85F * half * cosf(angle),
                   middle.y + 0.85F * half * sinf(angle), fmaxf(half / 5, 1.5F), inks[DO_SPAWN]);
    }
}

// Each action bows by its own amount, so that arrows between the same two places do not hide one
// another.
static void draw_arrow(Image target, Dot from, Dot to, TriggerAction action, float size)
{
    enum { PIECES = 47 };
    Dot way = {to.x - from.x, to.y - from.y};
    float bow = action == DO_COUNT ? 0.1F : 0.04F + 0.022F * (float)action;
    Dot at[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        float part = (float)i / PIECES;
        float aside = 4 * bow * part * (1 - part);
        at[i] = (Dot){from.x + part * way.x + aside * way.y, from.y + part * way.y - aside * way.x};
    }
    float heading = atan2f(to.y - at[PIECES - 1].y, to.x - at[PIECES - 1].x);
    for (int pass = 0; pass < 2; pass++) {
        float width = fmaxf(size / 24, 1.2F) + (pass ? 0 : 2);
        uint32_t ink = pass ? inks[action] : with_alpha(INK_DARK, 200);
        for (int i = 0; i < PIECES; i += action == DO_COUNT ? 2 : 1)
            paint_line(target, at[i].x, at[i].y, at[i + 1].x, at[i + 1].y, width, ink);
        for (int side = -1; side <= 1; side += 2) {
            float barb = heading + 0.45F * (float)side;
            float length = fmaxf(size / 4, 6);
            paint_line(target, to.x, to.y, to.x - length * cosf(barb), to.y - length * sinf(barb),
                       width, ink);
        }
    }
}

void glyph_arrow(Image target, const Glyphs *glyphs, Point corner, TriggerAction action)
{
    float side = (float)glyphs->side;
    float y = (float)corner.y + 0.6F * side;
    draw_arrow(target, (Dot){(float)corner.x, y}, (Dot){(float)corner.x + side, y}, action, side);
}

typedef struct {
    Image target;
    const Level *level;
    Point origin;
    int side, difficulty;
    int arrows_left;
} Sheet;

static Rect rect_of(const Sheet *sheet, Point low, Point high)
{
    return (Rect){sheet->origin.x + low.x * sheet->side, sheet->origin.y + low.y * sheet->side,
                  (high.x - low.x + 1) * sheet->side, (high.y - low.y + 1) * sheet->side};
}

static Dot middle_of(Rect rect)
{
    return (Dot){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

// A field of tiles gets one arrow, to the one in the middle of its list, and each tile a mark.
static void draw_links(Sheet *sheet, Dot cause, int32_t name, TriggerAction action)
{
    Labels labels = script_labels(&sheet->level->script, name);
    int tiles = 0;
    for (const Label *label = labels.first; label != labels.end && !label->of_thing; label++)
        tiles++;
    sheet->arrows_left -= tiles / MOST_ARROWS;
    for (const Label *label = labels.first; label != labels.end && sheet->arrows_left > 0;
         label++) {
        Point tile = label_tile(sheet->level, label);
        Rect square = rect_of(sheet, tile, tile);
        bool is_field = !label->of_thing && tiles > FEW_TILES;
        if (label->of_thing &&
            !thing_appears(&sheet->level->things[label->index], sheet->difficulty))
            continue;
        if (is_field)
            paint_disc(sheet->target, middle_of(square).x, middle_of(square).y,
                       fmaxf((float)sheet->side / 8, 1.5F), inks[action]);
        if (is_field && label - labels.first != tiles / 2)
            continue;
        sheet->arrows_left--;
        if (action == DO_COUNT)
            draw_arrow(sheet->target, middle_of(square), cause, action, (float)sheet->side);
        else
            draw_arrow(sheet->target, cause, middle_of(square), action, (float)sheet->side);
    }
}

static void draw_trigger(Sheet *sheet, const Font *font, const Trigger *trigger)
{
    Rect rect = rect_of(sheet, trigger->low, trigger->high);
    Dot cause = middle_of(rect);
    if (!trigger->all && trigger->event == WHEN_ENTERED)
        paint_frame(sheet->target, rect_inset(rect, sheet->side / 10), max_int(sheet->side / 20, 1),
                    INK_TRIGGER);
    else if (level_tile(sheet->level, trigger->low)->kind != TILE_SWITCH)
        paint_disc(sheet->target, cause.x, cause.y, fmaxf((float)sheet->side / 5, 3), INK_TRIGGER);
    if (trigger->action == DO_END) {
        paint_frame(sheet->target, rect, max_int(sheet->side / 9, 1), INK_EXIT);
        paint_text(sheet->target, (TextStyle){font, 1, INK_EXIT, ALIGN_CENTRE, true}, (int)cause.x,
                   (int)cause.y - FONT_HEIGHT / 2, "end");
    }
    draw_links(sheet, cause, trigger->all, DO_COUNT);
    draw_links(sheet, cause, trigger->target, trigger->action);
    sheet->arrows_left -= trigger_area(trigger) / MOST_ARROWS;
}

bool triggers_draw(Image target, const Glyphs *glyphs, const Font *font, Point origin,
                   int difficulty)
{
    const Level *level = glyphs->level;
    const Script *script = &level->script;
    Sheet sheet = {target, level, origin, glyphs->side, difficulty, MOST_ARROWS};
    bool *has_thing = calloc((size_t)script->trigger_count + 1, sizeof *has_thing);
    if (!has_thing)
        return false;
    for (int i = 0; i < level->thing_count; i++)
        for (int nth = 0; nth < level->things[i].trigger_count; nth++)
            has_thing[level->things[i].first_trigger + nth] |=
                thing_appears(&level->things[i], difficulty);
    for (int i = 0; i < script->trigger_count && sheet.arrows_left > 0; i++)
        if (!script->triggers[i].of_things || has_thing[i])
            draw_trigger(&sheet, font, &script->triggers[i]);
    if (sheet.arrows_left <= 0)
        paint_text(target, (TextStyle){font, 1, INK_WARNING, ALIGN_LEFT, true}, 4, 2,
                   "Only the first %d links are drawn", MOST_ARROWS);
    free(has_thing);
    return true;
}
