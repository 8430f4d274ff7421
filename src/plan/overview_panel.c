// The column beside the floor plan: the level's figures, a key to the signs, and its problems.
#include <math.h>
#include <stdio.h>

#include "plan/overview.h"
#include "sim/world.h"

enum { PAD = 22, ROW = 20, KEY_SIDE = 22, KEY_ROW = 28, HEIGHT_WITH_USUAL_KEY = 640 };

// Hard to tell apart at a plan's size, so the key names those that the level has.
static const Thing named_things[] = {
    {.type = THING_ITEM, .kind = ITEM_MACHINE_GUN},
    {.type = THING_ITEM, .kind = ITEM_CHAINGUN},
    {.type = THING_ITEM, .kind = ITEM_SHOTGUN},
    {.type = THING_ITEM, .kind = ITEM_SHELLS},
    {.type = THING_ITEM, .kind = ITEM_RIFLE},
    {.type = THING_ITEM, .kind = ITEM_CARTRIDGES},
    {.type = THING_ITEM, .kind = ITEM_GRENADE_LAUNCHER},
    {.type = THING_ITEM, .kind = ITEM_GRENADES},
    {.type = THING_ITEM, .kind = ITEM_ROCKET_LAUNCHER},
    {.type = THING_ITEM, .kind = ITEM_ROCKETS},
    {.type = THING_ITEM, .kind = ITEM_HOURGLASS},
    {.type = THING_ITEM, .kind = ITEM_POWDER_KEG},
    {.type = THING_ENEMY, .kind = ENEMY_DART_THROWER},
    {.type = THING_ENEMY, .kind = ENEMY_DUMMY},
};

typedef struct {
    Image image;
    OverviewSubject subject;
    TextStyle text, faint;
    int y;
} Panel;

static void heading(Panel *panel, const char *title)
{
    panel->y += 16;
    int width = paint_text(panel->image, panel->faint, PAD, panel->y, "%s", title);
    paint_rect(
        panel->image,
        (Rect){PAD + width + 10, panel->y + FONT_HEIGHT / 2, PANEL_WIDTH - 2 * PAD - width - 10, 1},
        with_alpha(INK_FAINT, 90));
    panel->y += ROW + 4;
}

// "PART of WHOLE", or with a negative part only the whole.
static void figure(Panel *panel, const char *label, int part, int whole)
{
    TextStyle right = panel->text;
    right.align = ALIGN_RIGHT;
    paint_text(panel->image, panel->text, PAD, panel->y, "%s", label);
    if (part < 0)
        paint_text(panel->image, right, PANEL_WIDTH - PAD, panel->y, "%d", whole);
    else
        paint_text(panel->image, right, PANEL_WIDTH - PAD, panel->y, "%d of %d", part, whole);
    panel->y += ROW;
}

static void draw_figures(Panel *panel, const Route *route)
{
    static const char *const goals[GOAL_COUNT] = {"Kills", "Secrets", "Treasure"};
    static const struct {
        const char *words;
        uint32_t colour;
    } verdicts[] = {[VERDICT_NO] = {"It cannot be finished", INK_ENEMY},
                    [VERDICT_YES] = {"It can be finished", INK_EXIT},
                    [VERDICT_UNKNOWN] = {"Not known whether it can be finished", INK_ROUTE}};
    const Level *level = panel->subject.level;
    const Prospects *prospects = &panel->subject.report->prospects[panel->subject.difficulty];
    TextStyle title = panel->text;
    title.scale = 2;
    panel->y += paint_paragraph(panel->image, title, PAD, panel->y, PANEL_WIDTH - 2 * PAD,
                                level->name.text) +
                4;
    paint_text(panel->image, panel->faint, PAD, panel->y, "%d x %d tiles, difficulty %d",
               level->width, level->height, panel->subject.difficulty);
    TextStyle verdict = panel->text;
    verdict.colour = verdicts[prospects->finishes].colour;
    paint_text(panel->image, verdict, PAD, panel->y += ROW, "%s",
               verdicts[prospects->finishes].words);
    panel->y += ROW;

    bool finishes = prospects->finishes == VERDICT_YES;
    heading(panel, finishes ? "IN ONE RUN" : "IN ALL");
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        figure(panel, goals[goal], finishes ? prospects->most[goal] : -1, prospects->total[goal]);
    if (finishes) {
        figure(panel, "Rounds needed", prospects->rounds_needed, prospects->rounds);
        figure(panel, "Steps to the exit", -1, max_int(route->count - 1, 0));
    }
}

// The place for the next sign, with its label written beside it.
static Point key_entry(Panel *panel, int *count, const char *label)
{
    Point corner = {PAD + *count % 2 * (PANEL_WIDTH / 2 - PAD), panel->y + *count / 2 * KEY_ROW};
    paint_text(panel->image, panel->text, corner.x + KEY_SIDE + 10,
               corner.y + (KEY_SIDE - FONT_HEIGHT) / 2, "%s", label);
    ++*count;
    return corner;
}

static bool has_thing_like(OverviewSubject subject, const Thing *sample)
{
    for (int i = 0; i < subject.level->thing_count; i++) {
        const Thing *thing = &subject.level->things[i];
        if (thing->type == sample->type && thing->kind == sample->kind &&
            thing_appears(thing, subject.difficulty))
            return true;
    }
    return false;
}

static bool has_cracked_wall(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i].kind == TILE_CRACKED)
            return true;
    return false;
}

static bool has_wind(const Level *level)
{
    return level->atmosphere.wind.x != 0 || level->atmosphere.wind.y != 0;
}

int overview_panel_height(OverviewSubject subject)
{
    const Level *level = subject.level;
    int count = has_cracked_wall(level) + (level->placard_count > 0) + has_wind(level);
    for (int i = 0; i < COUNT_OF(named_things); i++)
        count += has_thing_like(subject, &named_things[i]);
    return HEIGHT_WITH_USUAL_KEY + (count + 1) / 2 * KEY_ROW;
}

static void draw_own_signs(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
    for (const Thing *thing = named_things; thing < named_things + COUNT_OF(named_things); thing++)
        if (has_thing_like(panel->subject, thing))
            glyph_thing(panel->image, glyphs, key_entry(panel, count, thing_name(thing)), thing);
    if (has_cracked_wall(level))
        glyph_crack(panel->image, glyphs, key_entry(panel, count, "cracked wall"));
    if (level->placard_count > 0)
        glyph_placard(panel->image, glyphs, key_entry(panel, count, "placard"), false);
    if (has_wind(level)) {
        Point wind = level->atmosphere.wind;
        char label[32];
        snprintf(label, sizeof label, "wind %.2g tiles/s",
                 hypot(wind.x, wind.y) * TICS_PER_SECOND / TILE_UNITS);
        glyph_wind(panel->image, glyphs, key_entry(panel, count, label), wind);
    }
}

static void draw_key(Panel *panel)
{
    static const char *const doors[] = {"door", "gold door", "silver door"};
    static const char *const enemies[] = {"enemy", "on patrol", "deaf"};
    Image image = panel->image;
    Glyphs glyphs = {
        .assets = panel->subject.assets, .level = panel->subject.level, .side = KEY_SIDE};
    int count = 0;
    heading(panel, "KEY");
    glyph_start(image, &glyphs, key_entry(panel, &count, "start"), EAST);
    Point at = key_entry(panel, &count, "exit");
    paint_frame(image, (Rect){at.x, at.y, KEY_SIDE, KEY_SIDE}, 3, INK_EXIT);
    at = key_entry(panel, &count, "route");
    paint_rect(image, (Rect){at.x, at.y + KEY_SIDE / 2 - 1, KEY_SIDE, 3}, INK_ROUTE);
    glyph_marker(image, &glyphs, key_entry(panel, &count, "pushwall"), MARKER_PUSHWALL);
    for (int i = 0; i < COUNT_OF(doors); i++) {
        Tile door = {.kind = TILE_DOOR, .axis = AXIS_NORTH_SOUTH, .lock = (uint8_t)i};
        Thing guard = {.type = THING_ENEMY, .kind = ENEMY_GUARD, .patrols = i == 1, .deaf = i == 2};
        glyph_structure(image, &glyphs, key_entry(panel, &count, doors[i]), &door);
        glyph_thing(image, &glyphs, key_entry(panel, &count, enemies[i]), &guard);
    }
    at = key_entry(panel, &count, "sound areas");
    for (int i = 0; i < 4; i++)
        paint_rect(image,
                   (Rect){at.x + i % 2 * KEY_SIDE / 2, at.y + i / 2 * KEY_SIDE / 2, KEY_SIDE / 2,
                          KEY_SIDE / 2},
                   with_alpha(area_colour(i + 1), 130));
    glyph_marker(image, &glyphs, key_entry(panel, &count, "patrols turn"), MARKER_TURN + EAST);
    draw_own_signs(panel, &glyphs, &count);
    panel->y += (count + 1) / 2 * KEY_ROW - 6;
    glyphs_free(&glyphs);
}

static void draw_problems(Panel *panel)
{
    enum { INDENT = 32, WIDTH = PANEL_WIDTH - 2 * PAD - INDENT };
    const Report *report = panel->subject.report;
    int left_out = 0;
    heading(panel, "PROBLEMS");
    int top = panel->y;
    for (int i = 0; i < report->problem_count; i++) {
        const Problem *problem = &report->problems[i];
        int number = overview_problem_number(panel->subject, i);
        int height = paragraph_height(panel->text, WIDTH, problem->text);
        if (number == 0 || left_out > 0 || panel->y + height > panel->image.height - PAD - ROW) {
            left_out += number != 0;
            continue;
        }
        overview_badge(panel->image, panel->text.font,
                       (Point){PAD + 10, panel->y + FONT_HEIGHT / 2}, problem, number);
        paint_paragraph(panel->image, panel->text, PAD + INDENT, panel->y, WIDTH, problem->text);
        panel->y += height + 10;
    }
    if (left_out > 0)
        paint_text(panel->image, panel->faint, PAD, panel->y, "and %d more: see ironkeep check",
                   left_out);
    else if (panel->y == top)
        paint_text(panel->image, panel->text, PAD, panel->y, "None found.");
}

void overview_panel(Image panel, OverviewSubject subject, const Font *font, const Route *route)
{
    Panel column = {.image = panel,
                    .subject = subject,
                    .text = {.font = font, .scale = 1, .colour = INK_TEXT},
                    .faint = {.font = font, .scale = 1, .colour = INK_FAINT},
                    .y = PAD};
    paint_rect(panel, (Rect){0, 0, panel.width, panel.height}, 0xFF1A202C);
    paint_rect(panel, (Rect){0, 0, 1, panel.height}, with_alpha(INK_FAINT, 90));
    draw_figures(&column, route);
    draw_key(&column);
    draw_problems(&column);
}
