#include "ui/gauges.h"

#include "ui/hud_bar.h"

enum {
    LOW_HEALTH = 25,
    LOW_AMMO_PARTS = 20,
    METER_WIDTH = 44,
    RACK_PITCH = 12,
    RACK_ROOM = 16,
    KEYS_IN_A_COLUMN = 4,
    DIGITS_TOP = 1, // brings twice-size digits level with an icon
};

static void draw_icon(Image icon, int x, int y, int side, Image target)
{
    paint_image(target, (Rect){x, y, side, side}, icon, UINT32_MAX);
}

typedef struct {
    Image icon;
    int value, most;
    bool low;
} Gauge;

// A number beside its icon, on a plate that keeps it readable over snow.
static void draw_gauge(const Hud *hud, Gauge gauge, Point at, Align align, int scale, Image target)
{
    TextStyle style = text_style(&hud->font, 2 * scale, gauge.low ? INK_ALARM : INK_PLAIN, align);
    int side = ICON_SIDE * scale;
    int width = side +
                text_width(style, gauge.most > MAX_HEALTH ? "999"
                                  : gauge.most > 99       ? "100"
                                                          : "99") +
                7 * scale;
    paint_rect(target, (Rect){align == ALIGN_LEFT ? at.x : at.x + side - width, at.y, width, side},
               HUD_PLATE);
    draw_icon(gauge.icon, at.x, at.y, side, target);
    paint_text(target, style, at.x + (align == ALIGN_LEFT ? side + 2 * scale : -2 * scale),
               at.y + DIGITS_TOP * scale, "%d", gauge.value);
}

static void draw_bullet_time(const Hud *hud, const World *world, Point at, int scale, Image target)
{
    int side = ICON_SIDE * scale;
    Rect bar = {at.x + side + 2 * scale, at.y + 12 * scale, METER_WIDTH * scale, 8 * scale};
    paint_rect(target, (Rect){at.x, at.y, bar.width + side + 8 * scale, side}, HUD_PLATE);
    draw_icon(hud->icons[ICON_BULLET_TIME], at.x, at.y, side, target);
    paint_frame(target, rect_inset(bar, -2 * scale), scale, 0xFF8A91A6);
    bar.width = bar.width * world->player.inventory.slow_tics / MOST_SLOW_TICS;
    paint_rect(target, bar, world->bullet_time.on ? 0xFFC8F0FF : 0xFF48A0E0);
}

// What is owned, each by its key: bright in hand, and dark when empty. Past a rack's worth, only
// the slot in hand shows all that it holds.
static void draw_rack(const Hud *hud, const World *world, Point corner, int scale, Image target)
{
    const Inventory *inventory = &world->player.inventory;
    int owned[MOST_WEAPONS];
    int count = weapons_in_order(owned, world->content, inventory);
    int slot_in_hand = weapon_def(world->content, inventory->weapon)->slot;
    for (int i = count - 1, last_slot = 0; i >= 0; i--) {
        int slot = weapon_def(world->content, owned[i])->slot;
        if (count > RACK_ROOM && slot == last_slot && slot != slot_in_hand)
            continue;
        last_slot = slot;
        corner.x -= RACK_PITCH * scale;
        Rect box = {corner.x + scale, corner.y - FONT_HEIGHT * scale, (RACK_PITCH - 1) * scale,
                    FONT_HEIGHT * scale};
        bool in_hand = owned[i] == inventory->weapon;
        bool loaded = inventory_can_choose(world->content, inventory, owned[i]);
        uint32_t colour = in_hand ? INK_BRIGHT : loaded ? INK_SOFT : 0x6A6660;
        paint_rect(target, box, in_hand ? 0xD09C1F24 : HUD_PLATE);
        paint_text(target, text_style(&hud->font, scale, colour, ALIGN_CENTRE),
                   box.x + box.width / 2, box.y, "%d", slot);
    }
}

static void draw_ammunition(const Hud *hud, const World *world, Point at, int scale, Image target)
{
    const Inventory *inventory = &world->player.inventory;
    int kind = weapon_def(world->content, inventory->weapon)->ammunition;
    Gauge gauge = {hud->rounds[kind], inventory->rounds[kind],
                   .most = ammunition_def(world->content, kind)->most};
    gauge.low = gauge.value <= max_int(gauge.most / LOW_AMMO_PARTS, 1);
    draw_gauge(hud, gauge, at, ALIGN_RIGHT, scale, target);
}

// Upward from a corner, and then in further columns.
static void draw_keys(const Hud *hud, const Inventory *inventory, Point corner, int scale,
                      Image target)
{
    int pitch = (ICON_SIDE + 2) * scale;
    for (int lock = 1 + (hud_has_bar(hud) ? BAR_LOCKS : 0), shown = 0; lock <= MOST_LOCKS; lock++) {
        if (!inventory_has_key(inventory, lock))
            continue;
        draw_icon(hud->keys[lock], corner.x - shown / KEYS_IN_A_COLUMN * pitch,
                  corner.y - (shown % KEYS_IN_A_COLUMN + 1) * pitch, ICON_SIDE * scale, target);
        shown++;
    }
}

void gauges_draw(const Hud *hud, const World *world, int scale, Image target)
{
    const Player *player = &world->player;
    const Inventory *inventory = &player->inventory;
    int bottom = target.height - HUD_MARGIN * scale;
    int row = bottom - ICON_SIDE * scale;
    int x = target.width - (HUD_MARGIN + ICON_SIDE) * scale;
    Rect face = {HUD_MARGIN * scale, bottom - FACE_SIDE * scale, FACE_SIDE * scale,
                 FACE_SIDE * scale};
    hud_draw_face(hud, player, face, scale, target);
    draw_gauge(hud,
               (Gauge){hud->icons[ICON_HEALTH], inventory->health, MAX_HEALTH,
                       inventory->health <= LOW_HEALTH},
               (Point){face.x + face.width + 2 * scale, row}, ALIGN_LEFT, scale, target);
    if (inventory->slows_time)
        draw_bullet_time(hud, world,
                         (Point){face.x + face.width + 2 * scale, row - (ICON_SIDE + 2) * scale},
                         scale, target);
    draw_ammunition(hud, world, (Point){x, row}, scale, target);
    if (inventory->arsenal) {
        draw_rack(hud, world, (Point){x + ICON_SIDE * scale, row - 2 * scale}, scale, target);
        row -= (FONT_HEIGHT + 2) * scale;
    }
    draw_keys(hud, inventory, (Point){x, row}, scale, target);
}

void gauges_draw_beyond_bar(const Hud *hud, const World *world, int scale, Image view)
{
    const Inventory *inventory = &world->player.inventory;
    Point corner = {view.width - HUD_MARGIN * scale, view.height - HUD_MARGIN * scale};
    if (inventory->slows_time)
        draw_bullet_time(hud, world, (Point){HUD_MARGIN * scale, corner.y - ICON_SIDE * scale},
                         scale, view);
    if (inventory->arsenal) {
        draw_rack(hud, world, corner, scale, view);
        corner.y -= (FONT_HEIGHT + 2) * scale;
    }
    draw_keys(hud, inventory, (Point){corner.x - ICON_SIDE * scale, corner.y}, scale, view);
}
