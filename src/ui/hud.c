#include "ui/hud.h"

#include <stdarg.h>
#include <string.h>

#include "assets/looks.h"
#include "assets/recolour.h"
#include "core/text/text.h"
#include "ui/hud_bar.h"

#define PLATE 0x88141620U

enum {
    MESSAGE_TICS = 3 * TICS_PER_SECOND,
    MESSAGE_FADE_TICS = 24,
    WINCE_TICS = 30,
    LOCK_TICS = 2 * TICS_PER_SECOND,
    LOW_HEALTH = 25,
    LOW_AMMO_PARTS = 20,

    MARGIN = 8,
    METER_WIDTH = 44,
    ICON_MOST_SIDE = 4 * ICON_SIDE,
    RACK_PITCH = 12,
    RACK_ROOM = 16,
    KEYS_IN_A_COLUMN = 4,
    SCORE_ROOM = 120,
    SPEECH_BOTTOM = 52,
    DIGITS_TOP = 1, // brings twice-size digits level with an icon

    FACE_WINCE = 3,
    FACE_GRIN = 4,
    FACE_MOODS = 5,
    FACE_STATES = 5,
};

static const char *const icon_names[ICON_COUNT] = {
    [ICON_HEALTH] = "ui/icon-health",
    [ICON_FACE] = "ui/face",
    [ICON_LIVES] = "ui/icon-lives",
    [ICON_BULLET_TIME] = "ui/icon-hourglass",
};

bool hud_load(Hud *out, Assets *assets, Error *error)
{
    *out = (Hud){.screens = assets_read_classic_screens(assets)};
    for (Icon icon = 0; icon < ICON_COUNT; icon++)
        assets_picture(assets, icon_names[icon], &out->icons[icon]);
    return font_load(&out->font, assets, error);
}

static void free_content_icons(Hud *hud)
{
    for (int lock = 0; lock < COUNT_OF(hud->keys); lock++)
        image_free(&hud->keys[lock]);
    for (int kind = 0; kind < COUNT_OF(hud->rounds); kind++)
        image_free(&hud->rounds[kind]);
}

static void load_icon(Image *out, Assets *assets, const Content *content, DefType type, int kind)
{
    KindAsset icon = looks_picture(own_files_of(assets), content, type, kind, "");
    Error ignored;
    if (assets_picture(assets, icon.name.text, out) && image_shrink(out, ICON_MOST_SIDE, &ignored))
        recolour_image(*out, &icon.recolour);
}

void hud_use_content(Hud *hud, Assets *assets, const Content *content)
{
    hud->boss_names = assets_classic_game(assets);
    free_content_icons(hud);
    for (int lock = LOCK_NONE + 1; lock < content_count(content, DEF_LOCK); lock++)
        if (lock_has_key(content, lock))
            load_icon(&hud->keys[lock], assets, content, DEF_LOCK, lock);
    for (int kind = 0; kind < content_count(content, DEF_AMMUNITION); kind++)
        load_icon(&hud->rounds[kind], assets, content, DEF_AMMUNITION, kind);
}

void hud_free(Hud *hud)
{
    free_content_icons(hud);
    for (Icon icon = 0; icon < ICON_COUNT; icon++)
        image_free(&hud->icons[icon]);
    font_free(&hud->font);
    classic_screens_free(hud->screens);
    hud->screens = NULL;
}

int ui_scale(Image target)
{
    return max_int(min_int(target.height / 360, target.width / 480), 1);
}

void hud_say(Hud *hud, const char *format, ...)
{
    HudMessage message = {.tics_left = MESSAGE_TICS};
    va_list values;
    va_start(values, format);
    text_format_list(message.text, sizeof message.text, format, values);
    va_end(values);
    if (strcmp(message.text, hud->messages[0].text) != 0)
        memmove(hud->messages + 1, hud->messages, (HUD_MESSAGES - 1) * sizeof message);
    hud->messages[0] = message;
}

void hud_clear(Hud *hud)
{
    memset(hud->messages, 0, sizeof hud->messages);
    hud->wince_tics = hud->lock_tics = 0;
    hud->feedback = (Feedback){0};
    hud->bar_face = (BarFace){0};
    hud->speech.count = 0;
}

static void announce_pickup(Hud *hud, const Content *content, int kind)
{
    const ItemDef *def = item_def(content, kind);
    Name name = name_for_reading(def->head.name);
    int ammunition = def->rounds.ammunition;
    if (def->points)
        hud_say(hud, "%s: %d points", name.text, def->points);
    else if (item_health_limit(def))
        hud_say(hud, "%s: +%d health", name.text, def->heals);
    else if (item_is_ammunition(def))
        hud_say(hud, "%d %s", def->rounds.count,
                ammunition == RANKED_AMMUNITION
                    ? "rounds"
                    : name_in_sentence(content_name(content, DEF_AMMUNITION, ammunition)).text);
    else if (def->slows_time)
        hud_say(hud, "%s: bullet time is full", name.text);
    else
        hud_say(hud, "%s", name.text);
}

static void name_boss(Hud *hud, const Content *content)
{
    Feedback *feedback = &hud->feedback;
    const char *title =
        hud->boss_names && feedback->boss_health > 0
            ? classic_enemy_title(hud->boss_names,
                                  content_name(content, DEF_ENEMY, feedback->boss_kind))
            : NULL;
    if (title)
        feedback->boss_name = name_of(title);
}

void hud_step(Hud *hud, const World *world, const Events *events)
{
    const Content *content = world->content;
    hud->wince_tics = max_int(hud->wince_tics - world->step_tics, 0);
    hud->lock_tics = max_int(hud->lock_tics - world->step_tics, 0);
    feedback_step(&hud->feedback, world, events);
    if (hud->screens)
        bar_face_step(&hud->bar_face, world, events);
    name_boss(hud, content);
    for (int i = 0; i < HUD_MESSAGES; i++)
        hud->messages[i].tics_left = max_int(hud->messages[i].tics_left - world->step_tics, 0);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_PLAYER_HURT)
            hud->wince_tics = WINCE_TICS;
        else if (event->type == EVENT_PICKUP)
            announce_pickup(hud, content, event->subject);
        else if (event->type == EVENT_PUSHWALL_MOVES)
            hud_say(hud, "A secret: %d of %d", world->found.secrets, world->total.secrets);
        else if (event->type == EVENT_RUNS_DRY)
            hud_say(hud, "%s: empty",
                    name_for_reading(content_name(content, DEF_WEAPON, event->subject)).text);
        else if (event->type == EVENT_EXTRA_LIFE)
            hud_say(hud, "An extra life");
        else if (event->type == EVENT_ENEMY_HIT &&
                 enemy_is_target(actor_def(content, event->subject)))
            hud_say(hud, "%d damage", event->amount);
        if (event->type == EVENT_DOOR_LOCKED || event->type == EVENT_DOOR_BARRED) {
            hud->refusing_lock = event->subject;
            hud->lock_tics = LOCK_TICS;
        }
    }
}

static int face_frame(const Hud *hud, const Player *player)
{
    int health = player->inventory.health;
    int mood = player->face_pause ? FACE_GRIN : player->face_glance;
    if (health == 0)
        return FACE_STATES * FACE_MOODS;
    return (MAX_HEALTH - health) * FACE_STATES / MAX_HEALTH * FACE_MOODS +
           (hud->wince_tics ? FACE_WINCE : mood);
}

static void draw_icon(Image icon, int x, int y, int side, Image target)
{
    paint_image(target, (Rect){x, y, side, side}, icon, UINT32_MAX);
}

void hud_draw_face(const Hud *hud, const Player *player, Rect rect, int scale, Image target)
{
    Image faces = hud->icons[ICON_FACE];
    if (!faces.pixels)
        return;
    paint_rect(target, rect, 0xFF1A1C28);
    paint_image(target, rect,
                image_frame(faces, min_int(face_frame(hud, player), image_frame_count(faces) - 1)),
                UINT32_MAX);
    paint_frame(target, rect, scale, 0xFF5C6070);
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
               PLATE);
    draw_icon(gauge.icon, at.x, at.y, side, target);
    paint_text(target, style, at.x + (align == ALIGN_LEFT ? side + 2 * scale : -2 * scale),
               at.y + DIGITS_TOP * scale, "%d", gauge.value);
}

static void draw_bullet_time(const Hud *hud, const World *world, Point at, int scale, Image target)
{
    int side = ICON_SIDE * scale;
    Rect bar = {at.x + side + 2 * scale, at.y + 12 * scale, METER_WIDTH * scale, 8 * scale};
    paint_rect(target, (Rect){at.x, at.y, bar.width + side + 8 * scale, side}, PLATE);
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
        paint_rect(target, box, in_hand ? 0xD09C1F24 : PLATE);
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

static void draw_vitals(const Hud *hud, const World *world, int scale, Image target)
{
    const Player *player = &world->player;
    const Inventory *inventory = &player->inventory;
    int bottom = target.height - MARGIN * scale;
    int row = bottom - ICON_SIDE * scale;
    int x = target.width - (MARGIN + ICON_SIDE) * scale;
    Rect face = {MARGIN * scale, bottom - FACE_SIDE * scale, FACE_SIDE * scale, FACE_SIDE * scale};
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

// What a status bar has no place for.
static void draw_beyond_bar(const Hud *hud, const World *world, int scale, Image view)
{
    const Inventory *inventory = &world->player.inventory;
    Point corner = {view.width - MARGIN * scale, view.height - MARGIN * scale};
    if (inventory->slows_time)
        draw_bullet_time(hud, world, (Point){MARGIN * scale, corner.y - ICON_SIDE * scale}, scale,
                         view);
    if (inventory->arsenal) {
        draw_rack(hud, world, corner, scale, view);
        corner.y -= (FONT_HEIGHT + 2) * scale;
    }
    draw_keys(hud, inventory, (Point){corner.x - ICON_SIDE * scale, corner.y}, scale, view);
}

static void draw_crosshair(int scale, Image target)
{
    int thickness = (scale + 1) / 2 * 2 - (scale == 1);
    for (int pass = 0; pass < 2; pass++) {
        int outline = pass == 0 ? (scale + 1) / 2 : 0;
        for (Direction arm = EAST; arm < NO_DIRECTION; arm += 2) {
            Point step = direction_steps[arm];
            int width = (step.x ? 3 * scale : thickness) + 2 * outline;
            int height = (step.y ? 3 * scale : thickness) + 2 * outline;
            Rect rect = {target.width / 2 + step.x * 4 * scale - width / 2,
                         target.height / 2 + step.y * 4 * scale - height / 2, width, height};
            paint_rect(target, rect, pass == 0 ? 0x60000000 : 0xC8FFFFFF);
        }
    }
}

static void draw_lock(const Hud *hud, const Content *content, int scale, Image target)
{
    const LockDef *def = lock_def(content, hud->refusing_lock);
    char usual[2 * DEFINITION_TEXT_SIZE];
    text_format(usual, sizeof usual, "This door needs the %s key",
                name_in_sentence(def->head.name).text);
    const char *text = def->message[0] ? def->message : usual;
    text = hud->refusing_lock == LOCK_NONE ? "This door is barred" : text;
    TextStyle style = text_style(&hud->font, scale, INK_PLAIN, ALIGN_CENTRE);
    int room = target.width - 4 * MARGIN * scale;
    int width = min_int(text_width(style, text), room) + 16 * scale;
    Rect box = {(target.width - width) / 2, target.height * 2 / 3, width,
                (FONT_HEIGHT + 4) * scale};
    paint_rect(target, box, 0xB8000000);
    paint_text_within(target, style, target.width / 2, box.y + 2 * scale, room, text);
    draw_icon(hud->keys[hud->refusing_lock], (target.width - ICON_SIDE * scale) / 2,
              box.y - (ICON_SIDE + 2) * scale, ICON_SIDE * scale, target);
}

static void draw_feedback(const Hud *hud, const World *world, int scale, Image target)
{
    const Player *player = &world->player;
    if (!hud->options.no_crosshair)
        draw_crosshair(scale, target);
    if (!hud->options.no_hit_marker)
        feedback_draw_hit(&hud->feedback, scale, target);
    feedback_draw_wounds(&hud->feedback, player, scale, target);
    feedback_draw_boss(&hud->feedback, &hud->font, scale, target);
    if (hud->lock_tics)
        draw_lock(hud, world->content, scale, target);
    if (hud->options.captions)
        feedback_draw_captions(
            &hud->feedback, player, &hud->font, scale,
            (Point){MARGIN * scale, target.height - (2 * MARGIN + 2 * ICON_SIDE) * scale}, target);
}

// They share so many lines, the newest first.
static void draw_messages(const Hud *hud, int top, int scale, Image target)
{
    int room = max_int(target.width - (2 * MARGIN + SCORE_ROOM) * scale, target.width / 2);
    int bottom = top + HUD_MESSAGES * FONT_HEIGHT * scale;
    for (int i = 0; i < HUD_MESSAGES && hud->messages[i].tics_left > 0; i++) {
        const HudMessage *message = &hud->messages[i];
        TextStyle style = text_style(&hud->font, scale, INK_PLAIN, ALIGN_LEFT);
        if (bottom - top < LINE_HEIGHT * scale)
            return;
        style.colour =
            with_alpha(i ? INK_SOFT : INK_PLAIN, 255 * message->tics_left / MESSAGE_FADE_TICS);
        int width = min_int(text_width(style, message->text), room);
        int height =
            paint_paragraph_within((Image){0}, style, 0, 0, room, bottom - top, message->text);
        paint_rect(target, (Rect){(MARGIN - 3) * scale, top, width + 6 * scale, height + scale},
                   with_alpha(PLATE, (int)(style.colour >> 25)));
        paint_paragraph_within(target, style, MARGIN * scale, top, room, height, message->text);
        top += height + scale;
    }
}

void hud_draw(const Hud *hud, const World *world, Image target)
{
    const Inventory *inventory = &world->player.inventory;
    int scale = ui_scale(target);
    int top = (MARGIN - 3) * scale;
    int right = target.width - MARGIN * scale;
    Image view = hud_view(hud, target);
    if (hud_has_bar(hud)) {
        hud_draw_surround(hud, world, target);
        draw_beyond_bar(hud, world, scale, view);
    } else {
        draw_vitals(hud, world, scale, target);
        paint_text(target, text_style(&hud->font, scale, INK_GOLD, ALIGN_RIGHT), right, top,
                   "Score %d", inventory->score);
        paint_text(target, text_style(&hud->font, scale, INK_PLAIN, ALIGN_RIGHT), right,
                   top + FONT_HEIGHT * scale, "Lives %d", inventory->lives);
    }
    draw_messages(hud, top, scale, view);
    speech_draw(&hud->speech, &hud->font, view.height - SPEECH_BOTTOM * scale, scale, view);
    if (world->outcome == OUTCOME_NONE)
        draw_feedback(hud, world, scale, view);
}
