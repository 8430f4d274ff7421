#include "story/illustration.h"

#include "story/finish.h"
#include "story/floor.h"
#include "story/lighting.h"
#include "story/quantise.h"

// As in the sprites, a dark line is drawn where one part passes in front of another.
static bool lies_behind_an_edge(const Stage *stage, int x, int y)
{
    static const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Sight *sight = stage_sight(stage, x, y);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Sight *other = stage_sight(stage, x + (int)steps[i].x, y + (int)steps[i].y);
        if (other->part != sight->part && other->distance < sight->distance * 0.992F)
            return true;
    }
    return false;
}

// An etching is as wide as it would be in a sprite, were that enlarged.
static const Surface *surface_at(const Sight *sight, Vec point)
{
    const Model *model = sight->model;
    float radius = 0.6F * sight->part->space.scale;
    for (const Etching *each = model->etchings; each < model->etchings + model->etching_count;
         each++) {
        if (&model->parts[each->part] != sight->part)
            continue;
        Shape line = capsule(each->from, each->to, radius, radius);
        if (shape_distance(&line, point) < 0)
            return each->surface;
    }
    return part_surface(model, sight->part, point);
}

static Rgba model_colour(const Stage *stage, int x, int y)
{
    const Sight *sight = stage_sight(stage, x, y);
    Vec point = stage_point(stage, vec(x + 0.5F, y + 0.5F, sight->distance));
    const Surface *surface = surface_at(sight, point);
    Skin skin = light_skin(sight->model, sight->part, surface, point);
    if (!surface->ramp->glows && lies_behind_an_edge(stage, x, y))
        skin.tone -= 0.25F;
    return lighting_colour(stage, surface, skin, point);
}

static void draw_models(Canvas *canvas, const Stage *stage)
{
    for (int y = 0; y < STORY_HEIGHT; y++)
        for (int x = 0; x < STORY_WIDTH; x++)
            if (stage_sight(stage, x, y)->part)
                canvas_put(canvas, x, y, model_colour(stage, x, y));
}

static void draw_airs(Canvas *canvas, const Stage *stage)
{
    const Air *airs = stage->illustration->airs;
    for (const Air *air = airs; air < airs + STORY_MAX_AIRS && air->kind; air++)
        for (int y = 0; y < STORY_HEIGHT; y++)
            for (int x = 0; x < STORY_WIDTH; x++)
                if (stage_sight(stage, x, y)->distance > air->place.z)
                    canvas_put(canvas, x, y, air_over(air, canvas_get(canvas, x, y), x, y));
}

// The floor mirrors the air as well, but the air is drawn for good only once the floor is down.
static void draw_floor(Canvas *canvas, Stage *stage)
{
    Canvas above = canvas_new(STORY_WIDTH, STORY_HEIGHT);
    canvas_paste(&above, canvas, 0, 0);
    draw_airs(&above, stage);
    floor_draw(canvas, stage, &above);
    canvas_free(&above);
}

Canvas illustration_draw(const Illustration *illustration)
{
    Canvas canvas = canvas_new(STORY_WIDTH, STORY_HEIGHT);
    for (int i = 0; i < STORY_WIDTH * STORY_HEIGHT; i++)
        canvas.pixels[i] = colour_of(illustration->haze);
    if (illustration->backdrop)
        illustration->backdrop(&canvas);

    Stage stage = stage_new(illustration);
    draw_models(&canvas, &stage);
    if (illustration->floor.surface)
        draw_floor(&canvas, &stage);
    draw_airs(&canvas, &stage);
    stage_free(&stage);

    finish_picture(&canvas);
    quantise(&canvas);
    return canvas;
}
