#include "plan/overview.h"

#include <math.h>
#include <stdlib.h>

#include "plan/trigger_glyphs.h"
#include "sim/area_layout.h"

enum { PLAN_PIXELS = 1540, LARGEST_TILE = 56, SMALLEST_TILE = 3, MARGIN = 44 };

typedef struct {
    OverviewSubject subject;
    Image image;
    Font font;
    Glyphs glyphs;
    AreaLayout layout;
    Route route;
    Point low, high; // the tiles that are drawn
    Point offset;    // of `low`, in pixels
} Plan;

static bool is_open(const Level *level, Point at)
{
    return level_contains(level, at) && !tile_is_opaque(level_tile(level, at));
}

// Solid rock is left dark, so that the rooms stand out.
static bool is_drawn(const Level *level, Point at)
{
    for (Direction side = EAST; side <= NO_DIRECTION; side++)
        if (is_open(level, tile_toward(at, side)))
            return true;
    return level_tile(level, at)->marker != MARKER_NONE;
}

static void find_bounds(Plan *plan)
{
    const Level *level = plan->subject.level;
    plan->low = (Point){level->width, level->height};
    for (int i = 0; i < level->width * level->height; i++) {
        Point at = level_point(level, i);
        if (is_drawn(level, at)) {
            plan->low = (Point){min_int(plan->low.x, at.x), min_int(plan->low.y, at.y)};
            plan->high = (Point){max_int(plan->high.x, at.x), max_int(plan->high.y, at.y)};
        }
    }
    if (plan->low.x > plan->high.x)
        plan->low = plan->high;
}

static Point corner_of(const Plan *plan, Point tile)
{
    return (Point){plan->offset.x + (tile.x - plan->low.x) * plan->glyphs.side,
                   plan->offset.y + (tile.y - plan->low.y) * plan->glyphs.side};
}

static Point middle_of(const Plan *plan, Point tile)
{
    return point_add(corner_of(plan, tile), (Point){plan->glyphs.side / 2, plan->glyphs.side / 2});
}

static void draw_rulers(const Plan *plan)
{
    int every = 1;
    while (every * plan->glyphs.side < 48)
        every *= every == 2 || every == 20 ? 5 : 2;
    Point first = corner_of(plan, plan->low);
    Point last = corner_of(plan, point_add(plan->high, (Point){1, 1}));
    TextStyle style = {&plan->font, 1, INK_FAINT, ALIGN_CENTRE, false};
    for (int x = (plan->low.x + every - 1) / every * every; x <= plan->high.x; x += every) {
        int at = middle_of(plan, (Point){x, 0}).x;
        paint_rect(plan->image, (Rect){at, first.y - 6, 1, last.y - first.y + 12}, 0x28A0B4E0);
        paint_text(plan->image, style, at, first.y - 10 - FONT_HEIGHT, "%d", x);
    }
    style.align = ALIGN_RIGHT;
    for (int y = (plan->low.y + every - 1) / every * every; y <= plan->high.y; y += every) {
        int at = middle_of(plan, (Point){0, y}).y;
        paint_rect(plan->image, (Rect){first.x - 6, at, last.x - first.x + 12, 1}, 0x28A0B4E0);
        paint_text(plan->image, style, first.x - 10, at - FONT_HEIGHT / 2, "%d", y);
    }
}

static Rect edge_of(Rect square, Direction side, int depth)
{
    Point step = direction_steps[side];
    return (Rect){square.x + (step.x > 0 ? square.width - depth : 0),
                  square.y + (step.y > 0 ? square.height - depth : 0),
                  step.x ? depth : square.width, step.y ? depth : square.height};
}

// The floor is dim and takes its area's colour, and walls throw a shadow to the south-east.
static void draw_floor(Plan *plan, Point at)
{
    const Level *level = plan->subject.level;
    Point corner = corner_of(plan, at);
    int side = plan->glyphs.side;
    Rect square = {corner.x, corner.y, side, side};
    paint_rect(plan->image, square, 0xFF1C2028);
    glyph_texture(plan->image, &plan->glyphs, corner, level_tile(level, at)->floor, 0x48FFFFFF);
    paint_rect(plan->image, square,
               with_alpha(area_colour(plan->layout.areas[level_index(level, at)]), 62));
    for (Direction from = EAST; from < NO_DIRECTION; from += 2) {
        if (is_open(level, tile_toward(at, from)))
            continue;
        for (int depth = from == NORTH || from == WEST ? side / 4 : 0; depth > 0; depth--)
            paint_rect(plan->image, edge_of(square, from, depth), with_alpha(0, 480 / side));
        paint_rect(plan->image, edge_of(square, from, 1), with_alpha(0, side >= 8 ? 150 : 0));
    }
}

static void draw_wall(Plan *plan, Point at)
{
    const Level *level = plan->subject.level;
    Tile tile = *level_tile(level, at);
    Point corner = corner_of(plan, at);
    Rect square = {corner.x, corner.y, plan->glyphs.side, plan->glyphs.side};
    if (tile_is_exit(&tile) && !rules_have(plan->subject.rules, MEND_ANY_SIDE_SWITCHES) &&
        !is_open(level, tile_toward(at, EAST)) && !is_open(level, tile_toward(at, WEST)))
        tile.kind = TILE_WALL; // only a handrail shows
    glyph_structure(plan->image, &plan->glyphs, corner, &tile);
    if (tile.kind != TILE_WALL || tile_is_low_wall(&tile))
        return;
    paint_rect(plan->image, square, 0x30FFFFFF);
    for (Direction side = EAST; side < NO_DIRECTION; side += 2)
        if (is_open(level, tile_toward(at, side)))
            paint_rect(plan->image, edge_of(square, side, 1 + square.width / 20), 0xA0F0F0E8);
}

// 0 where there is none to tell: under the sky, and in rock. A ceiling's is negative.
static int shown_height(const Level *level, Point at)
{
    const Tile *tile =
        level_contains(level, at) && is_drawn(level, at) ? level_tile(level, at) : NULL;
    if (!tile || (tile->kind == TILE_FLOOR && tile->ceiling == TEXTURE_SKY))
        return 0;
    return tile->kind == TILE_FLOOR ? -tile_height(tile) : tile_height(tile);
}

// Each stretch of one height is outlined, and numbered at its north-west corners.
static void draw_height(Plan *plan, Point at)
{
    const Level *level = plan->subject.level;
    int height = shown_height(level, at);
    Point corner = corner_of(plan, at);
    Rect square = {corner.x, corner.y, plan->glyphs.side, plan->glyphs.side};
    int alike = 0;
    if (height == 0 || abs(height) == STOREY)
        return;
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        int other = shown_height(level, tile_toward(at, side));
        alike += other == height && (side == NORTH || side == WEST);
        if (other != height && (other < 0) == (height < 0) && (other || height < 0))
            paint_rect(plan->image, edge_of(square, side, 1), with_alpha(INK_HEIGHT, 200));
    }
    if (alike == 0)
        glyph_height(plan->image, &plan->font, corner, abs(height));
}

static void draw_tiles(Plan *plan)
{
    const Level *level = plan->subject.level;
    int count = level->width * level->height;
    for (int i = 0; i < count; i++)
        if (!tile_is_opaque(&level->tiles[i]))
            draw_floor(plan, level_point(level, i));
    for (int i = 0; i < count; i++) {
        Point at = level_point(level, i);
        if (level->tiles[i].kind != TILE_FLOOR && is_drawn(level, at))
            draw_wall(plan, at);
        if (level->tiles[i].harm && level->tiles[i].kind == TILE_FLOOR)
            glyph_harm(plan->image, &plan->glyphs, corner_of(plan, at), level->tiles[i].off);
        glyph_fitting(plan->image, &plan->glyphs, corner_of(plan, at), &level->tiles[i]);
        glyph_marker(plan->image, &plan->glyphs, corner_of(plan, at), level->tiles[i].marker);
    }
    for (int i = count - 1; plan->glyphs.side >= FONT_HEIGHT && i >= 0; i--)
        draw_height(plan, level_point(level, i));
}

// Through the midpoints of its steps, which rounds its corners; and kept to the right, so that the
// way out and the way back can be told apart.
static void route_point(const Plan *plan, int index, int other, float *x, float *y)
{
    const Route *route = &plan->route;
    int next = clamp_int(other, 0, route->count - 1);
    if (point_distance(route->tiles[index], route->tiles[next]) > 1) // a teleport breaks the line
        next = index;
    Point from = middle_of(plan, route->tiles[min_int(index, next)]);
    Point to = middle_of(plan, route->tiles[max_int(index, next)]);
    *x = (float)(from.x + to.x) / 2 - (float)(to.y - from.y) / 8;
    *y = (float)(from.y + to.y) / 2 + (float)(to.x - from.x) / 8;
}

static void draw_route(const Plan *plan)
{
    float thickness = fmaxf(1.5F, (float)plan->glyphs.side / 8);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < plan->route.count; i++) {
            float x[2];
            float y[2];
            route_point(plan, i, i - 1, &x[0], &y[0]);
            route_point(plan, i, i + 1, &x[1], &y[1]);
            paint_line(plan->image, x[0], y[0], x[1], y[1], thickness + (pass ? 0 : 2),
                       pass ? INK_ROUTE : INK_DARK);
        }
    }
}

static void draw_contents(Plan *plan)
{
    const Level *level = plan->subject.level;
    for (int i = 0; i < level->light_count; i++)
        glyph_light(plan->image, &plan->glyphs, corner_of(plan, level->lights[i].tile),
                    level->lights[i].colour);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!thing_appears(thing, plan->subject.difficulty))
            continue;
        glyph_thing(plan->image, &plan->glyphs, corner_of(plan, thing->tile), thing);
        if (thing->absent)
            glyph_absence(plan->image, &plan->glyphs, corner_of(plan, thing->tile));
    }
    if (level->has_start)
        glyph_start(plan->image, &plan->glyphs, corner_of(plan, level->start),
                    level->start_direction);
}

static void draw_placards(const Plan *plan)
{
    const Level *level = plan->subject.level;
    for (int i = 0, thing = 0; i < level->placard_count; i++) {
        Point at = level->placards[i].tile;
        while (thing < level->thing_count &&
               level_index(level, level->things[thing].tile) < level_index(level, at))
            thing++;
        bool shares_tile =
            (thing < level->thing_count && point_equals(level->things[thing].tile, at)) ||
            point_equals(level->start, at);
        glyph_placard(plan->image, &plan->glyphs, corner_of(plan, at), shares_tile);
    }
}

int overview_problem_number(OverviewSubject subject, int index)
{
    int number = 0;
    for (int i = 0; i <= index; i++)
        number += subject.report->problems[i].difficulties >> subject.difficulty & 1;
    return subject.report->problems[index].difficulties >> subject.difficulty & 1 ? number : 0;
}

static uint32_t severity_colour(const Problem *problem)
{
    return problem->severity == SEVERITY_ERROR ? INK_ERROR : INK_WARNING;
}

void overview_badge(Image target, const Font *font, Point centre, const Problem *problem,
                    int number)
{
    paint_disc(target, (float)centre.x, (float)centre.y, 23, INK_DARK);
    paint_disc(target, (float)centre.x, (float)centre.y, 20, severity_colour(problem));
    paint_text(target, (TextStyle){font, 1, INK_DARK, ALIGN_CENTRE, false}, centre.x + 1,
               centre.y - FONT_HEIGHT / 2, "%d", number);
}

static void draw_problems(const Plan *plan)
{
    const Report *report = plan->subject.report;
    int side = plan->glyphs.side;
    for (int i = report->problem_count; i-- > 0;) {
        const Problem *problem = &report->problems[i];
        int number = overview_problem_number(plan->subject, i);
        if (number == 0 || problem->tile.x < 0)
            continue;
        Point corner = corner_of(plan, problem->tile);
        paint_frame(plan->image, (Rect){corner.x - 2, corner.y - 2, side + 4, side + 4}, 2,
                    severity_colour(problem));
        overview_badge(plan->image, &plan->font, (Point){corner.x + side + 6, corner.y - 6},
                       problem, number);
    }
}

static bool lay_out(Plan *plan, Error *error)
{
    find_bounds(plan);
    Point tiles = {plan->high.x - plan->low.x + 1, plan->high.y - plan->low.y + 1};
    int side = clamp_int(PLAN_PIXELS / max_int(tiles.x, tiles.y), SMALLEST_TILE, LARGEST_TILE);
    int height = max_int(tiles.y * side + 2 * MARGIN,
                         overview_panel_height(plan->subject, &plan->font, &plan->route));
    plan->glyphs.side = side;
    plan->offset = (Point){MARGIN, (height - tiles.y * side) / 2};
    return image_create(&plan->image, tiles.x * side + 2 * MARGIN + PANEL_WIDTH, height, error);
}

bool overview_draw(Image *out, OverviewSubject subject, Error *error)
{
    Plan plan = {.subject = subject, .glyphs = {.assets = subject.assets, .level = subject.level}};
    assets_use_level(subject.assets, subject.level);
    bool done = font_load(&plan.font, subject.assets, error) &&
                area_layout_resolve(&plan.layout, subject.level, subject.difficulty, error) &&
                route_find(&plan.route, subject.level, subject.difficulty, subject.rules,
                           &subject.report->prospects[subject.difficulty].start, error) &&
                lay_out(&plan, error);
    if (done) {
        Image image = *out = plan.image;
        paint_rect(image, (Rect){0, 0, image.width, image.height}, INK_DARK);
        draw_rulers(&plan);
        draw_tiles(&plan);
        draw_route(&plan);
        draw_contents(&plan);
        draw_placards(&plan);
        done = triggers_draw(image, &plan.glyphs, &plan.font, corner_of(&plan, (Point){0, 0}),
                             subject.difficulty) ||
               error_no_memory(error);
        draw_problems(&plan);
        overview_panel(image_window(image, image.width - PANEL_WIDTH, 0, PANEL_WIDTH, image.height),
                       subject, &plan.font, &plan.route);
    }
    if (!done && plan.image.pixels)
        image_free(out);
    route_free(&plan.route);
    free(plan.layout.areas);
    glyphs_free(&plan.glyphs);
    font_free(&plan.font);
    return done;
}
