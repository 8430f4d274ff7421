#include "figures/figures.h"

#include "figures/figure.h"

#include <stdio.h>

// A figure is drawn with a margin all round, then slid into its frame.
enum { FRAME_SIDE = 128, MARGIN = 24, SHEET_SIDE = FRAME_SIDE + 2 * MARGIN };

static const Figure *const figures[] = {
    &figure_guard,       &figure_dog,          &figure_trooper,       &figure_officer,
    &figure_mutant,      &figure_warden,       &figure_huntress,      &figure_surgeon,
    &figure_bombardier,  &figure_general,      &figure_pyromancer,    &figure_juggernaut,
    &figure_tyrant,      &figure_red_wraith,   &figure_orange_wraith, &figure_pink_wraith,
    &figure_blue_wraith, &figure_dart_thrower, &figure_dummy,         &figure_sentinel,
    &figure_cannoneer,   &figure_abomination,  &figure_death_knight,  &figure_angel,
    &figure_spectre,     &figure_shieldman,    &figure_sharpshooter,  &figure_lobber,
    &figure_ram,         &figure_bellman,      &figure_riveter,       &figure_keg_bearer,
    &figure_effigy,      &figure_furnaceman,   &figure_diver,         &figure_courtier,
    &figure_thrall,
};

static const char *const action_names[ACTION_COUNT] = {
    [ACTION_STAND] = "stand",   [ACTION_WALK] = "walk",   [ACTION_PAIN] = "pain",
    [ACTION_ATTACK] = "attack", [ACTION_DEATH] = "death",
};

static const char *const fall_suffixes[FALL_COUNT] = {
    [FALL_FRONT] = "", [FALL_BACK] = "-back", [FALL_BLAST] = "-blast"};

// The stage that a death of four pictures leaves out.
static const int skipped_stages[FALL_COUNT] = {
    [FALL_FRONT] = FALL_STAGES, [FALL_BACK] = 3, [FALL_BLAST] = 2};

static void draw_stamps(Canvas *picture, const Scene *scene, const Camera *camera)
{
    for (int i = 0; i < scene->stamp_count; i++) {
        const Stamp *stamp = &scene->stamps[i];
        Vec from = camera_project(camera, stamp->from), to = camera_project(camera, stamp->to);
        int seed = scene->frame * SCENE_MAX_STAMPS + i;
        if (stamp->radius > 0)
            stamp_flash(picture, stamp->ramp, from, stamp->radius, seed);
        else
            stamp_spray(picture, stamp->ramp, from, to, stamp->drops, seed);
    }
}

// Enemies are a little brighter than the walls and furniture, so that they stand out from afar.
static void light_from_viewer(Model *model, const Camera *camera)
{
    model->space = camera_space(camera);
    lamp(model, vec(0, 0, 1000), 0.085F, 1e5F);
}

static void make_luminous(Canvas *picture)
{
    for (int i = 0; i < picture->width * picture->height; i++)
        if (picture->pixels[i].a != ALPHA_CLEAR)
            picture->pixels[i].a = ALPHA_GLOW;
}

// Slides the figure as little as will bring it inside: what is nearer the viewer than its middle
// is drawn below the floor line, and a fall may carry it to one side.
static Canvas framed(const Canvas *sheet, CanvasExtent extent)
{
    int left = clamp_int(MARGIN, extent.right - FRAME_SIDE, extent.left);
    int top = clamp_int(MARGIN, extent.bottom - FRAME_SIDE, extent.top);
    Canvas frame = canvas_new(FRAME_SIDE, FRAME_SIDE);
    canvas_paste(&frame, sheet, -left, -top);
    return frame;
}

static bool draw_frame(Canvas *strip, int place, const Figure *figure, Scene scene, Error *error)
{
    scene.model = model_new();
    scene.variant = figure->variant;
    figure->sculpt(&scene);

    // The middle of the face falls on the middle of a pixel, so that both eyes are drawn alike.
    Camera camera = {.width = SHEET_SIDE,
                     .height = SHEET_SIDE,
                     .centre_x = SHEET_SIDE / 2.0F - 0.5F,
                     .centre_y = MARGIN + FRAME_SIDE - 2 + scene.look_down / 2,
                     .yaw = -360.0F * (float)scene.view / VIEWS - scene.swivel,
                     .pitch = 4 + scene.look_down};
    light_from_viewer(scene.model, &camera);
    Canvas sheet = model_render(scene.model, &camera);
    model_free(scene.model);
    CanvasExtent extent = canvas_extent(&sheet);
    draw_stamps(&sheet, &scene, &camera);
    if (scene.luminous)
        make_luminous(&sheet);
    Canvas frame = framed(&sheet, extent);
    canvas_paste_frame(strip, &frame, place);
    canvas_free(&frame);
    canvas_free(&sheet);

    int width = extent.right - extent.left, height = extent.bottom - extent.top;
    if (width > FRAME_SIDE || height > FRAME_SIDE)
        return error_set(error,
                         "frame %d of the %s's %s%s is %d x %d pixels; it must fit in %d x %d",
                         place, figure->name, action_names[scene.action], fall_suffixes[scene.fall],
                         width, height, FRAME_SIDE, FRAME_SIDE);
    return true;
}

static bool make_strip(Order *order, const Figure *figure, Action action, Fall fall, Error *error)
{
    char name[64];
    snprintf(name, sizeof name, "actors/%s/%s%s", figure->name, action_names[action],
             fall_suffixes[fall]);
    if (figure->frames[action] == 0 || !order_wants(order, name))
        return true;

    bool turns = figure->frames[ACTION_STAND] > 0;
    int views = turns && (action == ACTION_STAND || action == ACTION_WALK) ? VIEWS : 1;
    Canvas strip = canvas_new_strip(FRAME_SIDE, figure->frames[action] * views);
    for (int i = 0; i < figure->frames[action] * views; i++) {
        Scene scene = {.action = action, .frame = i / views, .view = i % views, .fall = fall};
        bool skips = figure->frames[action] < FALL_STAGES && scene.frame >= skipped_stages[fall];
        scene.stage = scene.frame + (skips ? 1 : 0);
        if (!draw_frame(&strip, i, figure, scene, error)) {
            canvas_free(&strip);
            return false;
        }
    }
    return order_deliver(order, name, strip, error);
}

static bool make_likeness(Order *order, const Figure *figure, Error *error)
{
    if (!figure->likeness || !order_wants(order, figure->likeness))
        return true;
    Canvas picture = canvas_new_strip(FRAME_SIDE, 1);
    if (draw_frame(&picture, 0, figure, (Scene){.action = ACTION_STAND}, error))
        return order_deliver(order, figure->likeness, picture, error);
    canvas_free(&picture);
    return false;
}

bool figure_make(Order *order, const Figure *figure, Error *error)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (!make_strip(order, figure, action, FALL_FRONT, error))
            return false;
    for (Fall fall = FALL_BACK; figure->every_fall && fall < FALL_COUNT; fall++)
        if (!make_strip(order, figure, ACTION_DEATH, fall, error))
            return false;
    return make_likeness(order, figure, error);
}

bool figures_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(figures); i++)
        if (!figure_make(order, figures[i], error))
            return false;
    return true;
}
