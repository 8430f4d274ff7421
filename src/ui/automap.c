#include "ui/automap.h"

#include <math.h>

#include "assets/looks.h"
#include "core/text/text.h"
#include "ui/hud_bar.h"
#include "ui/menu_paint.h"

#define OPAQUE(colour) (0xFF000000U | (colour))
#define SEE_THROUGH_FLOOR 0x90283A68U
#define RADIANS_A_UNIT (3.14159265F / HALF_TURN)

enum {
    FULL_TILE_SIDE = 12,
    CORNER_TILE_SIDE = 5,
    CORNER_SIDE = 96,
    CORNER_TOP = 42,
    GAUGES_WIDTH = 144,
    GAUGES_HEIGHT = 58,
    MARGIN = 8
};

typedef struct {
    const Hud *hud;
    const World *world;
    const Level *level;
    Image target;
    int side;      // of a tile, in pixels
    int icon_side; // likewise
    Point origin;  // of the map, in pixels
    const Point *ghost;
    uint32_t floor; // its colour
    int32_t turn;   // of the whole map about the player, clockwise
    float cosine, sine;
} Chart;

// From where it would be with north up.
static Vertex turned(const Chart *chart, int x, int y)
{
    Point middle = {chart->target.width / 2, chart->target.height / 2};
    float east = (float)(x - middle.x);
    float south = (float)(y - middle.y);
    return (Vertex){(float)middle.x + east * chart->cosine - south * chart->sine,
                    (float)middle.y + east * chart->sine + south * chart->cosine};
}

static Vertex middle_of(const Chart *chart, Rect rect)
{
    return turned(chart, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static void fill(const Chart *chart, Rect rect, uint32_t colour)
{
    if (!chart->turn) {
        paint_rect(chart->target, rect, colour);
        return;
    }
    int right = rect.x + rect.width;
    int bottom = rect.y + rect.height;
    const Vertex corners[] = {turned(chart, rect.x, rect.y), turned(chart, right, rect.y),
                              turned(chart, right, bottom), turned(chart, rect.x, bottom)};
    paint_quad(chart->target, corners, colour);
}

static Rect tile_rect(const Chart *chart, Point tile)
{
    return (Rect){chart->origin.x + tile.x * chart->side, chart->origin.y + tile.y * chart->side,
                  chart->side, chart->side};
}

static bool is_wall(const Cell *cell)
{
    return cell->structure != STRUCTURE_OPEN && cell->structure != STRUCTURE_DOOR;
}

static bool is_seen_floor(const Cell *cell)
{
    return cell->seen_step && cell->structure == STRUCTURE_OPEN;
}

// Walls and shut doors are known from the floor in front of them.
static bool is_known(const World *world, Point tile)
{
    for (Direction side = EAST; side < NO_DIRECTION; side += 2)
        if (is_seen_floor(world_cell(world, tile_toward(tile, side))))
            return true;
    return false;
}

// A band across the middle of a square.
static Rect band_of(Rect rect, Axis axis, int thickness)
{
    int offset = (rect.width - thickness) / 2;
    return axis == AXIS_EAST_WEST ? (Rect){rect.x + offset, rect.y, thickness, rect.height}
                                  : (Rect){rect.x, rect.y + offset, rect.width, thickness};
}

static void draw_floor(const Chart *chart, Point tile)
{
    const Cell *cell = world_cell(chart->world, tile);
    if (cell->structure == STRUCTURE_DOOR ? !is_known(chart->world, tile) : !is_seen_floor(cell))
        return;
    Rect rect = tile_rect(chart, tile);
    int line = max_int(chart->side / 7, 1);
    fill(chart, rect, chart->floor);
    if (world_tile_state(chart->world, tile)->harm)
        fill(chart, rect, with_alpha(MAP_HARM, world_harm_at(chart->world, tile) ? 230 : 50));
    for (Direction side = EAST; side < NO_DIRECTION; side += 2) {
        Point step = direction_steps[side];
        Rect edge = {rect.x + (step.x > 0) * (rect.width - line),
                     rect.y + (step.y > 0) * (rect.height - line), step.x ? line : rect.width,
                     step.y ? line : rect.height};
        if (is_wall(world_cell(chart->world, point_add(tile, step))))
            fill(chart, edge, OPAQUE(MAP_WALL));
    }
    const Tile *drawn = level_tile(chart->level, tile);
    if (cell->structure == STRUCTURE_DOOR) {
        const Door *door = &world_doors(chart->world)[cell->index];
        uint32_t colour =
            door->lock ? looks_lock_colour(chart->world->content, door->lock) : MAP_DOOR;
        fill(chart, band_of(rect, door->axis, max_int(chart->side / 3, 1)),
             with_alpha(colour, door->state == DOOR_OPEN ? 110 : 255));
    } else if (world_material(chart->world, tile)->grate) {
        fill(chart, band_of(rect, drawn->axis, line), with_alpha(MAP_WALL, 130));
    } else if (world_material(chart->world, tile)->low_wall) {
        fill(chart, rect, with_alpha(MAP_WALL, 90));
    } else if (cell->occupant == OCCUPANT_SOLID) {
        fill(chart, rect_inset(rect, chart->side / 3), with_alpha(MAP_WALL, 70));
    }
}

// Badges stay upright.
static Rect badge_rect(const Chart *chart, Point tile)
{
    Vertex middle = middle_of(chart, tile_rect(chart, tile));
    int side = chart->icon_side;
    return (Rect){(int)middle.x - side / 2, (int)middle.y - side / 2, side, side};
}

static void draw_key(const Chart *chart, Point tile, int lock)
{
    paint_image(chart->target, badge_rect(chart, tile), chart->hud->keys[lock], UINT32_MAX);
}

// A square in a frame, so that it differs from a door by more than colour.
static void draw_exit(Image target, Rect rect)
{
    int line = max_int(rect.width / 8, 1);
    paint_rect(target, rect, OPAQUE(0x06140A));
    paint_frame(target, rect, line, OPAQUE(MAP_EXIT));
    paint_rect(target, rect_inset(rect, 5 * line / 2), OPAQUE(MAP_EXIT));
}

// Bars across a square, so that it differs from a plain door by more than colour.
static void draw_bars(Image target, Rect rect)
{
    int line = max_int(rect.width / 7, 1);
    paint_rect(target, rect, OPAQUE(0x180808));
    paint_frame(target, rect, line, OPAQUE(MAP_BARRED));
    for (int bar = 1; bar <= 2; bar++)
        paint_rect(target,
                   (Rect){rect.x + bar * (rect.width - line) / 3, rect.y, line, rect.height},
                   OPAQUE(MAP_BARRED));
}

// A lever, which leans the other way and is dim once it is thrown.
static void draw_switch(Image target, Rect rect, bool thrown)
{
    float size = (float)rect.width;
    float x = (float)rect.x + size / 2;
    float y = (float)rect.y + size / 2;
    float lean = (thrown ? 0.2F : -0.2F) * size;
    uint32_t ink = OPAQUE(thrown ? INK_DIM : MAP_SWITCH);
    paint_rect(target, rect, OPAQUE(0x141008));
    paint_frame(target, rect, max_int(rect.width / 12, 1), ink);
    paint_line(target, x - lean / 2, y + size / 4, x + lean, y - size / 5, size / 8, ink);
    paint_line(target, x + lean, y - size / 5, x + lean, y - size / 5, size / 3.5F, ink);
}

static void draw_teleports(const Chart *chart)
{
    for (int i = 0; i < chart->world->triggers.count; i++) {
        const Trigger *trigger = &world_triggers(chart->world)[i];
        Point tile = {(trigger->low.x + trigger->high.x) / 2,
                      (trigger->low.y + trigger->high.y) / 2};
        if (trigger->action != DO_TELEPORT || trigger->event != WHEN_ENTERED ||
            world_trigger_states(chart->world)[i].phase == TRIGGER_SPENT ||
            !is_seen_floor(world_cell(chart->world, tile)))
            continue;
        Vertex at = middle_of(chart, tile_rect(chart, tile));
        for (int ring = 3; ring > 0; ring--)
            paint_line(chart->target, at.x, at.y, at.x, at.y,
                       0.19F * (float)(ring * chart->icon_side),
                       OPAQUE(ring % 2 ? MAP_TELEPORT : MAP_FLOOR));
    }
}

static void draw_badge(const Chart *chart, Point tile)
{
    const Cell *cell = world_cell(chart->world, tile);
    bool is_switch =
        cell->structure >= STRUCTURE_SWITCH && cell->structure <= STRUCTURE_THROWN_SWITCH;
    const TileState *state = world_tile_state(chart->world, tile);
    const Door *door =
        cell->structure == STRUCTURE_DOOR ? &world_doors(chart->world)[cell->index] : NULL;
    Rect badge = rect_inset(badge_rect(chart, tile), chart->icon_side / 5);
    if (door && door->control == DOOR_BARRED && is_known(chart->world, tile))
        draw_bars(chart->target, badge);
    else if (door && door->control == DOOR_FREE && is_known(chart->world, tile))
        draw_key(chart, tile, door->lock);
    else if (state->form != SWITCH_NONE && !state->removed && is_known(chart->world, tile))
        draw_switch(chart->target, badge, state->thrown);
    else if (is_switch ? is_known(chart->world, tile)
                       : cell->marker == MARKER_VICTORY && cell->seen_step)
        draw_exit(chart->target, badge);
}

static void draw_items(const Chart *chart)
{
    for (int i = 0; i < chart->world->items.count; i++) {
        const Item *item = &world_items(chart->world)[i];
        const ItemDef *def = item_def(chart->world->content, item->kind);
        Point tile = {item->x, item->y};
        if (!item->present || !item_is_pickup(def) || !world_cell(chart->world, tile)->seen_step)
            continue;
        if (def->unlocks)
            draw_key(chart, tile, def->unlocks);
        else
            fill(chart, rect_inset(tile_rect(chart, tile), chart->side * 2 / 5),
                 OPAQUE(def->treasure ? INK_GOLD : 0xD88C78));
    }
}

static void draw_ghost(const Chart *chart)
{
    Vertex at = turned(chart, chart->origin.x + fixed_scale(chart->side, chart->ghost->x),
                       chart->origin.y + fixed_scale(chart->side, chart->ghost->y));
    paint_line(chart->target, at.x, at.y, at.x, at.y, 0.55F * (float)chart->icon_side,
               with_alpha(MAP_GHOST, 90));
    paint_line(chart->target, at.x, at.y, at.x, at.y, 0.3F * (float)chart->icon_side,
               OPAQUE(MAP_GHOST));
}

static void draw_player(const Chart *chart)
{
    static const float outline[][2] = {{1, 0}, {-0.7F, 0.65F}, {-0.3F, 0}, {-0.7F, -0.65F}, {1, 0}};
    float size = (float)chart->icon_side / 3;
    float heading = (float)(chart->world->player.angle - chart->turn) * RADIANS_A_UNIT;
    float east = size * cosf(heading);
    float south = -size * sinf(heading);
    float x = (float)chart->target.width / 2;
    float y = (float)chart->target.height / 2;
    for (int stroke = 0; stroke < 8; stroke++) {
        const float *from = outline[stroke % 4];
        const float *to = outline[stroke % 4 + 1];
        paint_line(chart->target, x + from[0] * east - from[1] * south,
                   y + from[0] * south + from[1] * east, x + to[0] * east - to[1] * south,
                   y + to[0] * south + to[1] * east, size * (stroke < 4 ? 0.7F : 0.4F),
                   OPAQUE(stroke < 4 ? 0 : INK_ALARM));
    }
}

static void draw_chart(Chart chart, int usual_side, int zoom)
{
    Point player = chart.world->player.position;
    chart.side = max_int((int)((float)usual_side * exp2f((float)zoom / 2)), 2);
    chart.origin = (Point){chart.target.width / 2 - fixed_scale(chart.side, player.x),
                           chart.target.height / 2 - fixed_scale(chart.side, player.y)};
    chart.turn = chart.hud->options.map_turns ? chart.world->player.angle - HALF_TURN / 2 : 0;
    chart.cosine = cosf((float)chart.turn * RADIANS_A_UNIT);
    chart.sine = sinf((float)chart.turn * RADIANS_A_UNIT);
    Vertex half = {(float)chart.target.width / 2, (float)chart.target.height / 2};
    Point reach = {
        (int)(half.x * fabsf(chart.cosine) + half.y * fabsf(chart.sine)) / chart.side + 1,
        (int)(half.x * fabsf(chart.sine) + half.y * fabsf(chart.cosine)) / chart.side + 1};
    Point here = tile_of(player);
    Point low = {max_int(here.x - reach.x, 0), max_int(here.y - reach.y, 0)};
    Point high = {min_int(here.x + reach.x, chart.world->width - 1),
                  min_int(here.y + reach.y, chart.world->height - 1)};
    for (int pass = 0; pass < 2; pass++)
        for (int y = low.y; y <= high.y; y++)
            for (int x = low.x; x <= high.x; x++)
                (pass == 0 ? draw_floor : draw_badge)(&chart, (Point){x, y});
    draw_teleports(&chart);
    draw_items(&chart);
    if (chart.ghost)
        draw_ghost(&chart);
    draw_player(&chart);
}

// A line on a plate, above those already drawn.
static void draw_note(TextStyle style, const char *text, int *bottom, Image target)
{
    int room = target.width - 2 * MARGIN * style.scale;
    int width = min_int(text_width(style, text), room) + MARGIN * style.scale;
    if (!text[0])
        return;
    *bottom -= FONT_HEIGHT * style.scale;
    paint_rect(target,
               (Rect){(target.width - width) / 2, *bottom, width, FONT_HEIGHT * style.scale},
               0xC00B0D15);
    paint_text_within(target, style, target.width / 2, *bottom, room, text);
}

void automap_draw_full(const Hud *hud, const World *world, const Level *level, const Point *ghost,
                       int zoom, const char *hint, Image target)
{
    int scale = hud_scale(hud, target);
    int note_scale = min_int(menu_scale(target), scale);
    bool solid = hud->options.solid_map;
    target = hud_view(hud, target);
    if (solid)
        paint_rect(target, (Rect){0, 0, target.width, target.height}, OPAQUE(0x0B0D15));
    else
        paint_halve(target);
    draw_chart((Chart){hud, world, level, target, .ghost = ghost, .icon_side = 24 * scale,
                       .floor = solid ? OPAQUE(MAP_FLOOR) : SEE_THROUGH_FLOOR},
               FULL_TILE_SIDE * scale, zoom);

    char counters[96];
    const Tally *found = &world->found;
    text_format(counters, sizeof counters, "Kills %d/%d   Secrets %d/%d   Treasure %d/%d",
                found->kills, world->total.kills, found->secrets, world->total.secrets,
                found->treasure, world->total.treasure);
    TextStyle style = text_style(&hud->font, note_scale, INK_DIM, ALIGN_CENTRE);
    int between_gauges = target.width - 2 * GAUGES_WIDTH * scale;
    bool fits = hud_has_bar(hud) || text_width(style, counters) < between_gauges;
    int bottom = target.height - (fits ? MARGIN : GAUGES_HEIGHT) * scale;
    draw_note(style, hint, &bottom, target);
    style.colour = OPAQUE(INK_PLAIN);
    draw_note(style, hud->options.no_counters ? "" : counters, &bottom, target);
    style.colour = OPAQUE(INK_GOLD);
    draw_note(style, level->name.text, &bottom, target);
}

void automap_draw_corner(const Hud *hud, const World *world, const Level *level, const Point *ghost,
                         int zoom, Image target)
{
    int scale = hud_scale(hud, target);
    int side = CORNER_SIDE * scale;
    Rect box = {target.width - MARGIN * scale - side, CORNER_TOP * scale, side, side};
    if (box.x < 0 || box.y + side > target.height)
        return;
    paint_rect(target, box, 0xD00B0D15);
    draw_chart((Chart){hud, world, level, image_window(target, box.x, box.y, side, side),
                       .ghost = ghost, .icon_side = 12 * scale, .floor = OPAQUE(MAP_FLOOR)},
               CORNER_TILE_SIDE * scale, zoom);
    paint_frame(target, box, scale, 0xFF5C6070);
}
