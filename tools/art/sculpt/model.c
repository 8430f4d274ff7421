#include "sculpt/model.h"

#include "sculpt/cracks.h"

#include <stdlib.h>
#include <string.h>

Model *model_new(void)
{
    Model *model = art_allocate(1, sizeof *model);
    model->space = space_at(vec(0, 0, 0));
    return model;
}

void model_free(Model *model)
{
    free(model);
}

void part(Model *model, const Surface *surface, float blend)
{
    assert(model->part_count < MODEL_MAX_PARTS);
    model->parts[model->part_count++] = (Part){.surface = surface,
                                               .space = model->space,
                                               .blend = blend * model->space.scale,
                                               .first_stroke = model->stroke_count};
}

void piece(Model *model, const Surface *surface, Shape shape)
{
    part(model, surface, 0);
    add(model, shape);
}

static Bounds enclose(Bounds a, Bounds b)
{
    float apart = vec_length(vec_sub(b.centre, a.centre));
    if (a.radius == 0 || apart + a.radius <= b.radius)
        return b;
    if (apart + b.radius <= a.radius)
        return a;
    float radius = (apart + a.radius + b.radius) / 2;
    return (Bounds){vec_mix(a.centre, b.centre, (radius - a.radius) / apart), radius};
}

// Takes a stroke whose shape is already in the outermost space.
static void append(Model *model, Stroke stroke)
{
    assert(model->part_count > 0 && model->stroke_count < MODEL_MAX_STROKES);
    Part *latest = &model->parts[model->part_count - 1];
    model->strokes[model->stroke_count++] = stroke;
    latest->stroke_count++;
    if (stroke.kind == STROKE_ADD) {
        Bounds bounds = shape_bounds(&stroke.shape);
        bounds.radius += latest->blend / 2 + 0.1F;
        latest->bounds = enclose(latest->bounds, bounds);
    }
}

static void place(Model *model, Stroke stroke)
{
    stroke.shape.space = space_within(&model->space, &stroke.shape.space);
    append(model, stroke);
}

void add(Model *model, Shape shape)
{
    place(model, (Stroke){.kind = STROKE_ADD, .shape = shape});
}

void carve(Model *model, Shape shape)
{
    place(model, (Stroke){.kind = STROKE_CARVE, .shape = shape});
}

void trim(Model *model, Shape shape)
{
    place(model, (Stroke){.kind = STROKE_TRIM, .shape = shape});
}

void paint(Model *model, const Surface *surface, Shape shape)
{
    place(model, (Stroke){.kind = STROKE_PAINT, .shape = shape, .surface = surface});
}

void shade(Model *model, float tone, Shape shape)
{
    place(model, (Stroke){.kind = STROKE_SHADE, .shape = shape, .tone = tone});
}

static Vec reflected(Vec direction, Vec normal)
{
    return vec_along(direction, normal, -2 * vec_dot(direction, normal));
}

void twin(Model *model)
{
    assert(model->stroke_count > 0);
    Stroke stroke = model->strokes[model->stroke_count - 1];
    Space *space = &stroke.shape.space;
    Vec normal = model->space.right, pivot = model->space.origin;
    space->origin = vec_add(pivot, reflected(vec_sub(space->origin, pivot), normal));
    space->right = reflected(space->right, normal);
    space->up = reflected(space->up, normal);
    space->front = reflected(space->front, normal);
    append(model, stroke);
}

void etch(Model *model, const Surface *surface, float brightness, Vec from, Vec to)
{
    assert(model->etching_count < MODEL_MAX_ETCHINGS);
    model->etchings[model->etching_count++] =
        (Etching){surface, space_point(&model->space, from), space_point(&model->space, to),
                  brightness, model->part_count - 1};
}

void lamp(Model *model, Vec position, float strength, float reach)
{
    assert(model->lamp_count < MODEL_MAX_LAMPS);
    model->lamps[model->lamp_count++] =
        (Lamp){space_point(&model->space, position), strength, reach * model->space.scale};
}

void model_trim(Model *model, Shape shape)
{
    assert(model->stroke_count + model->part_count <= MODEL_MAX_STROKES);
    shape.space = space_within(&model->space, &shape.space);
    // Each part's strokes move up by the number of parts before it, so the last goes first.
    for (int i = model->part_count - 1; i >= 0; i--) {
        Part *each = &model->parts[i];
        Stroke *strokes = &model->strokes[each->first_stroke];
        memmove(strokes + i, strokes, (size_t)each->stroke_count * sizeof *strokes);
        strokes[i + each->stroke_count++] = (Stroke){.kind = STROKE_TRIM, .shape = shape};
        each->first_stroke += i;
    }
    model->stroke_count += model->part_count;
}

void model_carry(Model *model, Space space)
{
    for (Part *each = model->parts; each < model->parts + model->part_count; each++) {
        each->space = space_within(&space, &each->space);
        each->bounds =
            (Bounds){space_point(&space, each->bounds.centre), each->bounds.radius * space.scale};
        each->blend *= space.scale;
    }
    for (Stroke *each = model->strokes; each < model->strokes + model->stroke_count; each++)
        each->shape.space = space_within(&space, &each->shape.space);
    for (Etching *each = model->etchings; each < model->etchings + model->etching_count; each++) {
        each->from = space_point(&space, each->from);
        each->to = space_point(&space, each->to);
    }
    for (Lamp *each = model->lamps; each < model->lamps + model->lamp_count; each++)
        *each =
            (Lamp){space_point(&space, each->position), each->strength, each->reach * space.scale};
}

void model_magnify(Model *model, float factor)
{
    model_carry(model, space_scaled(space_at(vec(0, 0, 0)), factor));
}

static float melted(float a, float b, float blend)
{
    float overlap = blend - fabsf(a - b);
    return overlap > 0 ? lesser(a, b) - overlap * overlap / (4 * blend) : lesser(a, b);
}

float part_distance(const Model *model, const Part *part, Vec point)
{
    float distance = 1e6F;
    const Stroke *stroke = &model->strokes[part->first_stroke];
    for (int i = 0; i < part->stroke_count; i++, stroke++) {
        if (stroke->kind == STROKE_ADD)
            distance = melted(distance, shape_distance(&stroke->shape, point), part->blend);
        else if (stroke->kind == STROKE_CARVE)
            distance = greater(distance, -shape_distance(&stroke->shape, point));
        else if (stroke->kind == STROKE_TRIM)
            distance = greater(distance, shape_distance(&stroke->shape, point));
    }
    return distance;
}

static const Surface *cracked(const Surface *surface, const Part *part, Vec point)
{
    if (!surface->cracks)
        return surface;
    Vec at = vec_scale(space_local(&part->space, point), 1 / surface->crack_spacing);
    bool open = cracks_distance(at) * surface->crack_spacing < surface->crack_width;
    return open ? surface->cracks : surface;
}

const Surface *part_surface(const Model *model, const Part *part, Vec point)
{
    for (int i = part->stroke_count - 1; i >= 0; i--) {
        const Stroke *stroke = &model->strokes[part->first_stroke + i];
        if (stroke->kind == STROKE_PAINT && shape_distance(&stroke->shape, point) < 0)
            return cracked(stroke->surface, part, point);
    }
    return cracked(part->surface, part, point);
}

float part_tone(const Model *model, const Part *part, Vec point)
{
    float tone = 0;
    for (int i = 0; i < part->stroke_count; i++) {
        const Stroke *stroke = &model->strokes[part->first_stroke + i];
        if (stroke->kind == STROKE_SHADE && shape_distance(&stroke->shape, point) < 0)
            tone += stroke->tone;
    }
    return tone;
}
