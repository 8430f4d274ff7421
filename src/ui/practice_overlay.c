#include "ui/practice_overlay.h"

#include <math.h>
#include <stdarg.h>

#include "core/text/text.h"

enum { LEAST_WIDTH = 264, MARGIN = 8, PADDING = 4, ROW = FONT_HEIGHT - 2, MOST_DOORS = 3 };

static void add_line(Overlay *overlay, const char *label, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void add_line(Overlay *overlay, const char *label, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    overlay->lines[overlay->count].label = name_of(label);
    text_format_list(overlay->lines[overlay->count++].value.text, NAME_SIZE, format, values);
    va_end(values);
}

// Starts with only the world set.
typedef struct {
    const World *world;
    int count;
    Point tile;
    int32_t distance;
} Nearest;

static bool offer(Nearest *nearest, Point tile)
{
    int32_t distance = point_distance(nearest->world->player.position, centre_of(tile));
    bool is_nearer = nearest->count++ == 0 || distance < nearest->distance;
    if (is_nearer) {
        nearest->tile = tile;
        nearest->distance = distance;
    }
    return is_nearer;
}

static void add_door(Overlay *overlay, const Door *door)
{
    char label[32];
    text_format(label, sizeof label, "Door %d,%d", door->tile.x, door->tile.y);
    int tics = door_tics_left(door);
    if (door->state == DOOR_OPEN && (tics <= 0 || door->control == DOOR_HELD_OPEN))
        add_line(overlay, label, "held open");
    else
        add_line(overlay, label, "%s in %d tic%s",
                 door->state == DOOR_OPENING ? "open"
                 : door->state == DOOR_OPEN  ? "closes"
                                             : "shut",
                 tics, tics == 1 ? "" : "s");
}

static void add_doors(Overlay *overlay, const World *world)
{
    const Door *doors = world_doors(world);
    const Door *shown[MOST_DOORS] = {NULL};
    for (int place = 0; place < MOST_DOORS; place++) {
        Nearest nearest = {.world = world};
        const Door *found = NULL;
        for (const Door *door = doors; door < doors + world->doors.count; door++) {
            bool is_shown = false;
            for (int i = 0; i < place; i++)
                is_shown |= shown[i] && shown[i] == door;
            if (door->state != DOOR_CLOSED && !is_shown && offer(&nearest, door->tile))
                found = door;
        }
        shown[place] = found;
        if (found)
            add_door(overlay, found);
    }
}

// The way is given from where the player faces, as on a clock.
static void add_missing(Overlay *overlay, const char *label, int left, const Nearest *nearest)
{
    const Player *player = &nearest->world->player;
    Point way = point_subtract(centre_of(nearest->tile), player->position);
    double hours = (double)player->angle / FULL_TURN * 12 - atan2(-way.y, way.x) / atan(1) * 1.5;
    if (left <= 0 || nearest->count == 0)
        add_line(overlay, label, "%d left", max_int(left, 0));
    else
        add_line(overlay, label, "%d left; %d,%d at %d o'clock", left, nearest->tile.x,
                 nearest->tile.y, wrap_int((int)lround(hours) - 1, 12) + 1);
}

static void add_all_missing(Overlay *overlay, const World *world)
{
    Nearest enemy = {.world = world};
    Nearest secret = {.world = world};
    Nearest treasure = {.world = world};
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor->shootable && world_counts_thing(world, actor->thing) &&
            enemy_fights(actor_def(world->content, actor->kind)))
            offer(&enemy, tile_of(actor->position));
    }
    for (int i = 0; world->found.secrets < world->total.secrets && i < world->cells.count; i++) {
        Point tile = {i % world->width, i / world->width};
        if (world_cell(world, tile)->marker == MARKER_PUSHWALL)
            offer(&secret, tile);
    }
    for (int i = 0; i < world->items.count; i++) {
        const Item *item = &world_items(world)[i];
        const ItemDef *def = item_def(world->content, item->kind);
        if (!item->present || item->dropped || !world_counts_thing(world, item->thing))
            continue;
        if (def->treasure)
            offer(&treasure, (Point){item->x, item->y});
        if (def->secret)
            offer(&secret, (Point){item->x, item->y});
    }
    add_missing(overlay, "Kills", max_int(world->total.kills - world->found.kills, enemy.count),
                &enemy);
    add_missing(overlay, "Secrets", world->total.secrets - world->found.secrets, &secret);
    add_missing(overlay, "Treasure", world->total.treasure - world->found.treasure, &treasure);
}

Overlay overlay_of(const World *world, Point stride)
{
    const Player *player = &world->player;
    Overlay overlay = {0};
    add_line(&overlay, "Speed", "%.1f tiles a second",
             hypot(stride.x, stride.y) / TILE_UNITS * TICS_PER_SECOND / world->step_tics);
    add_line(&overlay, "Place", "%.2f, %.2f", (double)player->position.x / TILE_UNITS,
             (double)player->position.y / TILE_UNITS);
    add_line(&overlay, "Heading", "%.1f°", (double)player->angle / DEGREE);
    add_all_missing(&overlay, world);
    add_doors(&overlay, world);
    return overlay;
}

void overlay_draw(const Overlay *overlay, const Font *font, int top, Image target)
{
    int scale = max_int(ui_scale(target) * 3 / 4, 1);
    TextStyle style = text_style(font, scale, 0, ALIGN_LEFT);
    int width = LEAST_WIDTH * scale;
    for (int i = 0; i < overlay->count; i++)
        width = max_int(width, text_width(style, overlay->lines[i].label.text) +
                                   text_width(style, overlay->lines[i].value.text) +
                                   4 * PADDING * scale);
    Rect box = {target.width - MARGIN * ui_scale(target) - width, top * ui_scale(target), width,
                (overlay->count * ROW + PADDING) * scale};
    paint_rect(target, box, 0xC0101218);
    for (int i = 0; i < overlay->count; i++) {
        int y = box.y + (1 + i * ROW) * scale;
        paint_text(target, text_style(font, scale, INK_DIM, ALIGN_LEFT), box.x + PADDING * scale, y,
                   "%s", overlay->lines[i].label.text);
        paint_text(target, text_style(font, scale, INK_PLAIN, ALIGN_RIGHT),
                   box.x + box.width - PADDING * scale, y, "%s", overlay->lines[i].value.text);
    }
}
