#include "ui/plain_bar.h"

#include <stdio.h>

#include "ui/classic/layout.h"
#include "ui/widgets.h"

enum { WELL_TOP = 3, WELL_HEIGHT = 34, LOW_HEALTH = 25 };

typedef struct {
    const Hud *hud;
    Image image; // the bar's part of the frame
    int scale;
} Bar;

// Between two columns of the 1992 bar.
static Rect draw_well(const Bar *bar, int left, int right)
{
    int x = left * bar->image.width / CLASSIC_WIDTH;
    Rect well = {x, WELL_TOP * bar->image.height / CLASSIC_BAR_HEIGHT,
                 right * bar->image.width / CLASSIC_WIDTH - x,
                 WELL_HEIGHT * bar->image.height / CLASSIC_BAR_HEIGHT};
    paint_well(bar->image, well, bar->scale);
    return well;
}

// The value is as large as fits. In a very small bar there is no room for the label.
static void draw_field(const Bar *bar, Rect well, const char *label, const char *value,
                       uint32_t ink)
{
    const Font *font = &bar->hud->font;
    TextStyle small = text_style(font, bar->scale, INK_GOLD, ALIGN_CENTRE);
    TextStyle large = text_style(font, 2 * bar->scale, ink, ALIGN_CENTRE);
    int middle = well.x + well.width / 2;
    int heading = well.height >= 2 * FONT_HEIGHT * bar->scale ? FONT_HEIGHT * bar->scale : 0;
    while (large.scale > 1 && (text_width(large, value) > well.width - 2 * bar->scale ||
                               heading + FONT_HEIGHT * large.scale > well.height))
        large.scale--;
    int top = well.y + (well.height - heading - FONT_HEIGHT * large.scale) / 2;
    if (heading)
        paint_text_within(bar->image, small, middle, top, well.width, label);
    paint_text_within(bar->image, large, middle, top + heading, well.width, value);
}

static void draw_number(const Bar *bar, int left, int right, const char *label, int value,
                        uint32_t ink)
{
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    draw_field(bar, draw_well(bar, left, right), label, text, ink);
}

static Rect square_in(Rect room)
{
    int side = min_int(room.width, room.height);
    return (Rect){room.x + (room.width - side) / 2, room.y + (room.height - side) / 2, side, side};
}

void plain_bar_draw(const Hud *hud, const World *world, Rect rect, Image target)
{
    const Inventory *inventory = &world->player.inventory;
    const WeaponDef *weapon = weapon_def(world->content, inventory->weapon);
    Bar bar = {hud, image_part(target, rect), max_int(rect.width / 480, 1)};
    paint_rect(target, rect, PLAIN_BAR_SURROUND);
    draw_number(&bar, 4, 36, "Floor", hud->floor, INK_PLAIN);
    draw_number(&bar, 38, 98, "Score", inventory->score, INK_PLAIN);
    draw_number(&bar, 100, 130, "Lives", inventory->lives, INK_PLAIN);
    hud_draw_face(hud, &world->player, square_in(draw_well(&bar, 132, 166)), bar.scale, bar.image);
    draw_number(&bar, 168, 204, "Health", inventory->health,
                inventory->health <= LOW_HEALTH ? INK_ALARM : INK_PLAIN);
    draw_number(&bar, 206, 238, "Ammo", inventory->rounds[weapon->ammunition], INK_PLAIN);
    Rect keys = draw_well(&bar, 240, 256);
    keys.height /= BAR_LOCKS;
    for (int lock = 1; lock <= BAR_LOCKS; lock++, keys.y += keys.height)
        if (inventory_has_key(inventory, lock))
            paint_image(bar.image, square_in(keys), hud->keys[lock], UINT32_MAX);
    draw_field(&bar, draw_well(&bar, 258, 316), "Weapon", name_for_reading(weapon->head.name).text,
               INK_PLAIN);
}
