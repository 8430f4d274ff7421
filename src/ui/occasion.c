#include "ui/occasion.h"

#include <math.h>

#include "core/hash.h"
#include "ui/hud.h"
#include "ui/widgets.h"

#define TURN 6.2831853F
#define GOLD 0xFFE0A838U
#define GOLD_LIGHT 0xFFFFE08AU
#define GOLD_DARK 0xFF6E4A12U
#define FADE_SECONDS 0.3

enum { FOLD = 46, POINTS = 5, RING_OUTER = 27, RING_INNER = 20, SPARKS = 90 };

static const struct {
    uint32_t cloth, light;
    int rays;
} looks[] = {
    [DRESS_TALLY] = {0x5A1219, 0x24FFD890, 14},
    [DRESS_VICTORY] = {0x16245C, 0x48FFD060, 20},
};

static void draw_rays(Dress dress, float seconds, float strength, Image target)
{
    Vertex hub = {(float)target.width / 2, (float)target.height * 0.42F};
    float reach = (float)(target.width + target.height);
    float pitch = TURN / (float)looks[dress].rays;
    uint32_t light = looks[dress].light;
    for (int ray = 0; ray < looks[dress].rays; ray++) {
        float from = pitch * (float)ray + 0.04F * seconds;
        float to = from + 0.42F * pitch;
        const Vertex corners[] = {hub,
                                  {hub.x + reach * cosf(from), hub.y + reach * sinf(from)},
                                  {hub.x + reach * cosf(to), hub.y + reach * sinf(to)},
                                  hub};
        paint_quad(target, corners, with_alpha(light, (int)(strength * (float)(light >> 24))));
    }
}

// Each falls on a path of its own, which depends on the time alone.
static void draw_gold_leaf(float seconds, int scale, Image target)
{
    for (uint64_t i = 0; i < SPARKS; i++) {
        uint64_t bits = hash_mix(i + 1);
        float phase = (float)(bits & 255) / 256;
        float fallen = fmodf(phase + seconds * (0.06F + (float)(bits >> 8 & 63) / 900), 1);
        float sway = sinf(seconds * 1.7F + 40 * phase);
        int size = (2 + (int)(bits >> 16 & 1)) * scale;
        paint_rect(target,
                   (Rect){(int)((bits >> 20) % (uint64_t)target.width) + (int)(sway * 8) * scale,
                          (int)(fallen * (float)target.height), size,
                          fabsf(sway) > 0.5F ? size : scale},
                   bits >> 17 & 1 ? GOLD_LIGHT : GOLD);
    }
}

// Blood runs down from the top, and the dark rises from the foot.
static void draw_death(float seconds, float strength, int scale, Image target)
{
    enum { TOP = 62, FOOT = 96, DRIP_WIDTH = 3 };
    for (int y = 0; y < FOOT; y++)
        paint_rect(target, (Rect){0, target.height - (y + 1) * scale, target.width, scale},
                   with_alpha(0x080204, (int)(strength * (float)min_int(7 * (FOOT - y), 244))));
    float run = 1 - expf(-1.5F * seconds);
    for (int x = 0; x * DRIP_WIDTH * scale < target.width; x++) {
        uint64_t bits = hash_mix((uint64_t)x + 1);
        float aside = fabsf((float)(2 * x * DRIP_WIDTH * scale) / (float)target.width - 1);
        float wave = 3 * sinf((float)x * 0.31F) + 2 * sinf((float)x * 0.83F);
        float drip = bits % 4 ? 0 : (float)(bits >> 8 & 63) * (0.15F + 1.3F * aside * aside);
        int length = (int)(strength * (TOP + wave) + run * drip) * scale;
        Rect column = {x * DRIP_WIDTH * scale, 0, DRIP_WIDTH * scale, length};
        paint_rect(target, column, 0xF02C0306);
        paint_rect(target, (Rect){column.x, length, column.width, 2 * scale}, 0xFF8C1014);
    }
}

void occasion_draw_behind(Dress dress, double seconds, Image target)
{
    float strength = (float)fmin(0.4 + seconds / FADE_SECONDS, 1);
    if (dress == DRESS_DEATH) {
        draw_death((float)seconds, strength, ui_scale(target), target);
        return;
    }
    paint_halve(target);
    draw_rays(dress, (float)seconds, strength, target);
    if (dress == DRESS_VICTORY)
        draw_gold_leaf((float)seconds, ui_scale(target), target);
}

static uint32_t lit(uint32_t colour, float light)
{
    uint32_t out = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8)
        out |= (uint32_t)fminf((float)(colour >> shift & 255) * light, 255) << shift;
    return out;
}

static void draw_pole(Rect cloth, int scale, Image target)
{
    Rect pole = {cloth.x - 14 * scale, cloth.y - 3 * scale, cloth.width + 28 * scale, 5 * scale};
    paint_rect(target, rect_inset(pole, -scale), IRON_DARK);
    paint_rect(target, pole, GOLD);
    paint_bevel(target, pole, scale, GOLD_LIGHT, GOLD_DARK);
    for (int way = -1; way <= 1; way += 2) {
        int end = way < 0 ? pole.x : pole.x + pole.width;
        paint_arrow(target, end, pole.y + 2 * scale - scale / 2, way, 2 * scale, GOLD);
    }
}

void occasion_draw_banner(Dress dress, Rect rect, int scale, Image target)
{
    int width = rect.width / scale;
    for (int x = 0; x < width; x++) {
        int from_edge = min_int(x, width - 1 - x);
        float along = fmodf(((float)x + 0.5F) * POINTS / (float)width, 1);
        int height = rect.height - (int)(fabsf(2 * along - 1) * (BANNER_TAIL - 6)) * scale;
        float light = 0.9F + 0.05F * roundf(2.4F * sinf((float)x * TURN / FOLD));
        Rect thread = {rect.x + x * scale, rect.y, scale, height};
        bool is_trim = from_edge == 4 || from_edge == 5;
        paint_rect(target, (Rect){thread.x + 5 * scale, rect.y + height, scale, 5 * scale},
                   0x50000000);
        paint_rect(target, thread,
                   from_edge ? lit(is_trim ? GOLD : looks[dress].cloth, light) : IRON_DARK);
        paint_rect(target,
                   (Rect){thread.x, rect.y + height - 5 * scale, scale, (x % 2 ? 3 : 7) * scale},
                   lit(GOLD, light));
    }
    paint_rect(target, (Rect){rect.x, rect.y, rect.width, 5 * scale}, 0x60000000);
    draw_pole(rect, scale, target);
}

// 0 for a pixel that is no part of it.
static uint32_t ring_colour(int percent, float x, float y)
{
    float radius = sqrtf(x * x + y * y);
    float round = atan2f(-x, y) / TURN + 0.5F; // clockwise from the top
    bool is_full = percent >= 100;
    if (radius > RING_OUTER)
        return is_full && radius < RING_OUTER + 5 - 9 * fabsf(fmodf(round * 16, 1) - 0.5F) ? GOLD
                                                                                           : 0;
    if (radius > RING_OUTER - 1 || (radius < RING_INNER + 1 && radius >= RING_INNER))
        return IRON_DARK;
    if (radius < RING_INNER)
        return is_full ? 0xFF4A300A : 0xFF14151E;
    float light = 1 - (x + y) / (7 * RING_OUTER);
    return lit(is_full ? GOLD : round * 100 < (float)percent ? 0xC0C6D6 : 0x30333F, light);
}

static void draw_medallion(const Medallion *medallion, const Font *font, int scale, Point top,
                           Image target)
{
    enum { REACH = RING_OUTER + 5 };
    Point middle = {top.x, top.y + (REACH - 2) * scale};
    for (int y = -REACH; y < REACH; y++) {
        for (int x = -REACH; x < REACH; x++) {
            uint32_t colour = ring_colour(medallion->percent, (float)x + 0.5F, (float)y + 0.5F);
            if (colour)
                paint_rect(target, (Rect){middle.x + x * scale, middle.y + y * scale, scale, scale},
                           colour);
        }
    }
    TextStyle style =
        text_style(font, scale, medallion->percent >= 100 ? INK_GOLD : INK_PLAIN, ALIGN_CENTRE);
    int y = middle.y - FONT_HEIGHT / 2 * scale;
    if (medallion->percent < 0)
        paint_text(target, style, middle.x, y, "-");
    else
        paint_text(target, style, middle.x, y, "%d%%", medallion->percent);
    y = middle.y + (REACH - 1) * scale;
    paint_text(target, style, middle.x, y, "%s", medallion->label);
    style.colour = with_alpha(medallion->is_best ? INK_GOLD : INK_SOFT, 255);
    paint_text(target, style, middle.x, y + (LINE_HEIGHT - 1) * scale, "%s%s",
               medallion->percent < 0 ? "none here" : medallion->count,
               medallion->is_best ? ", a best" : "");
}

void occasion_draw_medallions(const Medallion *medallions, int count, const Font *font, int scale,
                              Rect room, Image target)
{
    for (int i = 0; i < count; i++)
        draw_medallion(&medallions[i], font, scale,
                       (Point){room.x + room.width * (2 * i + 1) / (2 * count), room.y}, target);
}
