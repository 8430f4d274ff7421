#include "props/props.h"

#include "props/prop.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Props are drawn on a taller canvas, so that nothing is cut off before they are slid into place.
enum { TILE_SIDE = 128, MARGIN = 32 };

static const Prop *const lists[] = {
    pickup_props, treasure_props, light_props,   hall_props,     store_props,  dungeon_props,
    yard_props,   effect_props,   armoury_props, ordnance_props, relic_props,  missile_props,
    arena_props,  captive_props,  smithy_props,  tree_props,     town_props,   timber_props,
    works_props,  glacier_props,  tomb_props,    orrery_props,   harpoon_props};

// How far down its frame a prop's origin is.
static const float origin_shares[] = {[PROP_STANDS] = 1, [PROP_HANGS] = 0, [PROP_FLIES] = 0.5F};

const Prop *prop_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const Prop *prop = lists[i]; prop->name; prop++)
            if (strcmp(prop->name, name) == 0)
                return prop;
    abort();
}

static int side_of(const Prop *prop)
{
    return (int)(TILE_SIDE * greater(prop->tiles, 1));
}

// A small glowing star on the brightest spot toward the upper left. It shows even in the dark.
static void add_glint(Canvas *picture)
{
    int best = INT_MIN, best_x = 0, best_y = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            Rgba colour = canvas_get(picture, x, y);
            int score = colour.r + colour.g + colour.b - 4 * x - 8 * y;
            if (colour.a == ALPHA_OPAQUE && score > best) {
                best = score;
                best_x = x;
                best_y = y;
            }
        }
    }
    for (int y = -4; y <= 4; y++)
        for (int x = -4; x <= 4; x++)
            if (abs(x * y) <= 1)
                canvas_put(picture, best_x + x, best_y + y,
                           ramp_colour(&ramp_fire, abs(x) + abs(y) < 3 && x * y == 0 ? 7 : 6));
}

static Canvas draw_frame(const Prop *prop, float phase)
{
    int side = side_of(prop);
    Camera camera = {side,
                     side + 2 * MARGIN,
                     (float)side / 2,
                     MARGIN + (float)side * origin_shares[prop->footing],
                     .yaw = prop->yaw + prop->spin * phase,
                     .pitch = prop->pitch};
    Model *m = model_new();
    Space space = space_scaled(m->space, prop->zoom > 0 ? prop->zoom : 1);
    m->space = space;
    if (prop->sculpt)
        prop->sculpt(m);
    m->space = space;
    if (prop->animate)
        prop->animate(m, phase);
    m->space = space;
    if (prop->is_pickup)
        lamp(m, vec(0, 45, 120), 0.11F, 1000);
    Canvas picture = model_render(m, &camera);
    if (prop->is_pickup)
        add_glint(&picture);
    model_free(m);
    if (prop->overlay)
        prop->overlay(&(Take){&picture, &camera, phase});
    return picture;
}

// The row of the tall canvas that becomes the top of the frame.
static int top_row(const Canvas *picture, Footing footing)
{
    int first = picture->height, last = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i].a != ALPHA_CLEAR) {
            first = min_int(first, i / picture->width);
            last = i / picture->width;
        }
    }
    if (footing == PROP_FLIES)
        return MARGIN;
    return footing == PROP_HANGS ? first + 1 : last + 1 - picture->width;
}

static Canvas draw_strip(const Prop *prop)
{
    int frames = max_int(prop->frames, 1), top = 0;
    Canvas strip = canvas_new_strip(side_of(prop), frames);
    for (int frame = 0; frame < frames; frame++) {
        Canvas picture = draw_frame(prop, (float)frame / (float)frames);
        if (frame == 0)
            top = top_row(&picture, prop->footing);
        canvas_paste(&strip, &picture, frame * strip.height, -top);
        canvas_free(&picture);
    }
    return strip;
}

// Too small to sculpt. Each digit is a step of the stone ramp.
static Canvas draw_bullet_marks(void)
{
    enum { SIDE = 8, VARIANTS = 4 };
    static const char *const rows[SIDE] = {
        "...5.... .....5.. ........ ..5.....", //
        "..4225.. .5325... ..532.5. ..4324..", //
        ".410026. ..10025. .520026. .520015.", //
        "5200016. .200006. 5300016. ..00006.", //
        ".200066. 5410017. .410076. .5100675", //
        ".56176.. ..66675. ..6676.. .56676..", //
        "..576.5. .5..6... ...5..5. ...6....", //
        "........ ....5... ........ ...5....", //
    };
    Canvas strip = canvas_new_strip(SIDE, VARIANTS);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < strip.width; x++) {
            char step = rows[y][x + x / SIDE];
            if (step != '.')
                canvas_put(&strip, x, y, ramp_colour(&ramp_stone, step - '0'));
        }
    }
    return strip;
}

bool props_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const Prop *prop = lists[i]; prop->name; prop++)
            if (order_wants(order, prop->name) &&
                !order_deliver(order, prop->name, draw_strip(prop), error))
                return false;
    const char *marks = "effects/bullet-mark";
    return !order_wants(order, marks) || order_deliver(order, marks, draw_bullet_marks(), error);
}
