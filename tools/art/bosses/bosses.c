#include "bosses/bosses.h"

#include "bosses/boss.h"

#include <stdio.h>

// A boss is drawn with a margin all round, then slid into its frame.
enum { TILE_SIDE = 128, MARGIN = 40 };

static const Boss *const bosses[] = {
    &boss_iron_juggernaut, &boss_iron_tyrant,    &boss_unmasked_tyrant, &boss_rail_founder,
    &boss_pouring_founder, &boss_molten_founder, &boss_mask_idol,       &boss_flying_mask,
    &boss_mask_host,       &boss_first_mask,
};

typedef struct {
    const char *name;
    Action action;
    Picture first, last;
    bool turns, is_item;
} Strip;

static const Strip strips[] = {
    {"stand", ACTION_STAND, STAND, STAND, .turns = true},
    {"walk", ACTION_WALK, WALK_1, WALK_4, .turns = true},
    {"pain", ACTION_PAIN, PAIN_1, PAIN_2, .turns = false},
    {"attack", ACTION_ATTACK, WARN, RECOVER_2, .turns = false},
    {"death", ACTION_DEATH, DEATH_1, REMAINS, .turns = false},
};

// `solid` is given the extent of the model, which may be too large for the frame.
static Canvas draw_frame(const Boss *boss, const Strip *strip, Picture picture, int view,
                         CanvasExtent *solid)
{
    Model *model = model_new();
    Flares flares = {.model = model, .phase = 0.25F * (float)picture};
    Sitting sitting = {picture,
                       flares.phase,
                       strip->is_item,
                       model,
                       &flares,
                       .scene = {.action = strip->action,
                                 .frame = (int)(picture - strip->first),
                                 .view = view,
                                 .model = model}};
    boss->sculpt(&sitting);
    model->space = space_at(vec(0, 0, 0));
    if (picture >= DEATH_1)
        model_trim(model, box(vec(0, 200, 0), vec(200, 200, 200), 0)); // at the floor
    model_magnify(model, (float)boss->tiles);

    int side = boss->tiles * TILE_SIDE;
    Camera camera = {.width = side + 2 * MARGIN,
                     .height = side + 2 * MARGIN,
                     .centre_x = MARGIN + (float)side / 2,
                     .centre_y = (float)(MARGIN + side - 2 * boss->tiles),
                     .yaw = -360.0F * (float)view / VIEWS,
                     .pitch = 4 + sitting.scene.look_down,
                     .coarse = boss->tiles > 1};
    model->space = camera_space(&camera);
    lamp(model, vec(0, 0, 2000), 0.085F, 1e5F); // as bright as the other enemies
    Canvas body = model_render(model, &camera);
    *solid = canvas_extent(&body);
    int left = max_int(min_int(MARGIN, solid->left), solid->right - side);
    int top = max_int(min_int(MARGIN, solid->top), solid->bottom - side);
    camera.centre_x -= (float)left;
    camera.centre_y -= (float)top;
    Canvas frame = canvas_new(side, side);
    flares_draw(&frame, &flares, &camera, (float)boss->tiles, true);
    canvas_paste(&frame, &body, -left, -top);
    flares_draw(&frame, &flares, &camera, (float)boss->tiles, false);
    canvas_free(&body);
    model_free(model);
    return frame;
}

static bool draw_strip(Canvas *out, const Boss *boss, const Strip *strip, Error *error)
{
    int side = boss->tiles * TILE_SIDE, views = strip->turns && !boss->front_only ? VIEWS : 1;
    int count = (int)(strip->last - strip->first + 1) * views;
    bool fits = true;
    *out = canvas_new_strip(side, count);
    for (int i = 0; i < count; i++) {
        CanvasExtent solid;
        Canvas frame = draw_frame(boss, strip, strip->first + i / views, i % views, &solid);
        canvas_paste_frame(out, &frame, i);
        canvas_free(&frame);
        int width = solid.right - solid.left, height = solid.bottom - solid.top;
        if (fits && (width > side || height > side))
            fits = error_set(error,
                             "frame %d of the %s's %s is %d x %d pixels; it must fit in %d x %d", i,
                             boss->name, strip->name, width, height, side, side);
    }
    return fits;
}

// A strip that does not fit is saved all the same, so that the fault can be seen.
static bool make_strip(Order *order, const char *name, const Boss *boss, const Strip *strip,
                       Error *error)
{
    if (!order_wants(order, name))
        return true;
    Canvas picture;
    bool fits = draw_strip(&picture, boss, strip, error);
    return order_deliver(order, name, picture, error) && fits;
}

static bool make_boss(Order *order, const Boss *boss, Error *error)
{
    for (const Strip *strip = strips; strip < strips + COUNT_OF(strips); strip++) {
        char name[64];
        snprintf(name, sizeof name, "actors/%s/%s", boss->name, strip->name);
        if (!(boss->never_walks && strip->action == ACTION_WALK) &&
            !make_strip(order, name, boss, strip, error))
            return false;
    }
    for (int i = 0; i < COUNT_OF(boss->items) && boss->items[i].name; i++) {
        Likeness item = boss->items[i];
        Strip strip = {item.name, ACTION_STAND, item.picture, item.picture, .is_item = true};
        if (!make_strip(order, item.name, boss, &strip, error))
            return false;
    }
    return true;
}

bool bosses_make(Order *order, Error *error)
{
    bool made = true;
    order->with_palette = true;
    for (int i = 0; made && i < COUNT_OF(bosses); i++)
        made = make_boss(order, bosses[i], error);
    order->with_palette = false;
    return made;
}
