// The column beside the floor plan: the level's figures, a key to the signs, and its problems.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "plan/overview.h"
#include "plan/trigger_glyphs.h"
#include "sim/world.h"

enum {
    PAD = 22,
    ROW = 20,
    KEY_SIDE = 22,
    KEY_ROW = 28,
    KEY_COLUMN = PANEL_WIDTH / 2 - PAD,
    KEY_INDENT = KEY_SIDE + 10,
    MOST_NAMED_THINGS = 60,
    ROOM_FOR_PROBLEMS = 190,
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

// The place for the next sign, with its label written beside it. A long one takes a whole row.
static Point key_entry(Panel *panel, int *count, const char *label)
{
    bool is_long = KEY_INDENT + text_width(panel->text, label) > KEY_COLUMN;
    *count += is_long && *count % 2;
    Point corner = {PAD + *count % 2 * KEY_COLUMN, panel->y + *count / 2 * KEY_ROW};
    paint_text_within(panel->image, panel->text, corner.x + KEY_INDENT,
                      corner.y + (KEY_SIDE - FONT_HEIGHT) / 2, 2 * KEY_COLUMN - KEY_INDENT, label);
    *count += 1 + is_long;
    return corner;
}

static bool differs_from_base(const Content *content, DefType type, int kind)
{
    return !content_has(content_base(), type, kind) ||
           memcmp(content_definition(content, type, kind),
                  content_definition(content_base(), type, kind),
                  type == DEF_ITEM ? sizeof(ItemDef) : sizeof(ActorDef)) != 0;
}

// Weapons and the arsenal are hard to tell apart at a plan's size, and nobody knows a pack's own.
static bool needs_naming(const Content *content, DefType type, int kind)
{
    if (differs_from_base(content, type, kind))
        return true;
    return type == DEF_ENEMY ? enemy_brings_ballistics(content, kind)
                             : item_def(content, kind)->gives != NO_KIND ||
                                   item_is_ballistic(item_def(content, kind));
}

static void draw_named_things(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
    bool placed[THING_ENEMY + 1][MOST_KINDS] = {{false}};
    int named = 0;
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        placed[thing->type][thing->kind] |= thing_appears(thing, panel->subject.difficulty);
    for (int class = THING_ITEM; class <= THING_ENEMY; class ++) {
        for (int kind = 0; kind < MOST_KINDS; kind++) {
            Thing thing = {
                .type = (uint8_t) class, .kind = (uint16_t)kind, .direction = NO_DIRECTION};
            DefType type = thing_def_type(&thing);
            if (placed[class][kind] && needs_naming(level->content, type, kind) &&
                ++named <= MOST_NAMED_THINGS)
                glyph_thing(panel->image, glyphs,
                            key_entry(panel, count, content_name(level->content, type, kind)),
                            &thing);
        }
    }
    if (named > MOST_NAMED_THINGS) {
        char label[32];
        snprintf(label, sizeof label, "and %d more", named - MOST_NAMED_THINGS);
        key_entry(panel, count, label);
    }
}

// A plain door, and one for each lock that the level has.
static void draw_doors(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
    unsigned locks = 1U << LOCK_NONE;
    for (int i = 0; i < level->width * level->height; i++)
        locks |= level->tiles[i].kind == TILE_DOOR ? 1U << level->tiles[i].lock : 0;
    for (int lock = LOCK_NONE; lock <= MOST_LOCKS; lock++) {
        if (!(locks >> lock & 1))
            continue;
        Tile door = {.kind = TILE_DOOR, .axis = AXIS_NORTH_SOUTH, .lock = (uint8_t)lock};
        char label[DEFINITION_NAME_SIZE + sizeof " door"] = "door";
        if (lock != LOCK_NONE)
            snprintf(label, sizeof label, "%s door", content_name(level->content, DEF_LOCK, lock));
        glyph_structure(panel->image, glyphs, key_entry(panel, count, label), &door);
    }
}

// The first that fights shows what the rings mean.
static void draw_enemy_rings(Panel *panel, Glyphs *glyphs, int *count)
{
    static const char *const labels[] = {"enemy", "on patrol", "deaf"};
    const Content *content = panel->subject.level->content;
    int kind = 0;
    while (kind < content_count(content, DEF_ENEMY) && !enemy_fights(actor_def(content, kind)))
        kind++;
    for (int i = 0; i < COUNT_OF(labels) && kind < content_count(content, DEF_ENEMY); i++) {
        Thing enemy = {
            .type = THING_ENEMY, .kind = (uint16_t)kind, .patrols = i == 1, .deaf = i == 2};
        glyph_thing(panel->image, glyphs, key_entry(panel, count, labels[i]), &enemy);
    }
}

static void draw_heights(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
    const Tile *low = NULL;
    for (int i = 0; i < level->width * level->height; i++)
        low = tile_is_low_wall(&level->tiles[i]) ? &level->tiles[i] : low;
    if (low)
        glyph_structure(panel->image, glyphs, key_entry(panel, count, "low wall"), low);
    if (!level_is_flat(level))
        glyph_height(panel->image, panel->text.font, key_entry(panel, count, "storeys high"),
                     3 * STOREY);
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

static void draw_own_signs(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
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

static void draw_trigger_signs(Panel *panel, Glyphs *glyphs, int *count)
{
    const Level *level = panel->subject.level;
    Tile any = {0};
    bool has_switch = false;
    bool has_absent = false;
    unsigned actions = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        has_switch |= level->tiles[i].kind == TILE_SWITCH;
        any.barred |= level->tiles[i].barred;
        any.harm |= level->tiles[i].harm;
    }
    for (int i = 0; i < level->thing_count; i++)
        has_absent |= level->things[i].absent;
    for (int i = 0; i < level->script.trigger_count; i++)
        actions |= 1U << level->script.triggers[i].action |
                   (unsigned)(level->script.triggers[i].all != 0) << DO_COUNT;
    if (has_switch)
        glyph_fitting(panel->image, glyphs, key_entry(panel, count, "switch"),
                      &(Tile){.kind = TILE_SWITCH});
    if (any.barred)
        glyph_fitting(panel->image, glyphs, key_entry(panel, count, "barred"), &any);
    if (any.harm)
        glyph_harm(panel->image, glyphs, key_entry(panel, count, "floor hurts"), false);
    if (has_absent)
        glyph_absence(panel->image, glyphs, key_entry(panel, count, "absent"));
    for (TriggerAction action = 0; action_takes_name(action); action++)
        if (actions >> action & 1)
            glyph_arrow(panel->image, glyphs, key_entry(panel, count, trigger_action_names[action]),
                        action);
    if (actions >> DO_COUNT & 1)
        glyph_arrow(panel->image, glyphs, key_entry(panel, count, "one of all"), DO_COUNT);
}

static void draw_key(Panel *panel)
{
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
    draw_enemy_rings(panel, &glyphs, &count);
    at = key_entry(panel, &count, "sound areas");
    for (int i = 0; i < 4; i++)
        paint_rect(image,
                   (Rect){at.x + i % 2 * KEY_SIDE / 2, at.y + i / 2 * KEY_SIDE / 2, KEY_SIDE / 2,
                          KEY_SIDE / 2},
                   with_alpha(area_colour(i + 1), 130));
    glyph_marker(image, &glyphs, key_entry(panel, &count, "patrols turn"), MARKER_TURN + EAST);
    draw_doors(panel, &glyphs, &count);
    draw_heights(panel, &glyphs, &count);
    draw_named_things(panel, &glyphs, &count);
    draw_own_signs(panel, &glyphs, &count);
    draw_trigger_signs(panel, &glyphs, &count);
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

static Panel draw_all_but_problems(Image image, OverviewSubject subject, const Font *font,
                                   const Route *route)
{
    Panel panel = {.image = image,
                   .subject = subject,
                   .text = {.font = font, .scale = 1, .colour = INK_TEXT},
                   .faint = {.font = font, .scale = 1, .colour = INK_FAINT},
                   .y = PAD};
    draw_figures(&panel, route);
    draw_key(&panel);
    return panel;
}

// Measured by drawing where nothing shows.
int overview_panel_height(OverviewSubject subject, const Font *font, const Route *route)
{
    uint32_t pixel = 0;
    return draw_all_but_problems((Image){&pixel, 1, 1, 1}, subject, font, route).y +
           ROOM_FOR_PROBLEMS;
}

void overview_panel(Image panel, OverviewSubject subject, const Font *font, const Route *route)
{
    paint_rect(panel, (Rect){0, 0, panel.width, panel.height}, 0xFF1A202C);
    paint_rect(panel, (Rect){0, 0, 1, panel.height}, with_alpha(INK_FAINT, 90));
    Panel column = draw_all_but_problems(panel, subject, font, route);
    draw_problems(&column);
}
