#include "sculpt/trace.h"

enum { MAX_STEPS = 96 };
static const float touching = 0.03F;

typedef struct {
    int left, top, right, bottom; // in pixels; right and bottom are just outside
} Area;

bool ray_crosses(Vec origin, Vec direction, Bounds bounds, float *enter, float *leave)
{
    Vec to_centre = vec_sub(bounds.centre, origin);
    float nearest = vec_dot(to_centre, direction);
    float spare = bounds.radius * bounds.radius - vec_dot(to_centre, to_centre) + nearest * nearest;
    if (spare <= 0)
        return false;
    *enter = nearest - sqrtf(spare);
    *leave = nearest + sqrtf(spare);
    return true;
}

static Area area_covered(const Camera *camera, Bounds bounds)
{
    Vec centre = camera_project(camera, bounds.centre);
    float reach = bounds.radius;
    if (camera->focal_length > 0) {
        // A lens stretches a sphere more the further it is from the axis.
        float off_axis = hypotf(centre.x - camera->centre_x, centre.y - camera->centre_y);
        float nearest = centre.z - bounds.radius;
        if (nearest < 1)
            return (Area){0, 0, camera->width, camera->height};
        reach *= (camera->focal_length + off_axis) / nearest;
    }
    return (Area){max_int((int)(centre.x - reach), 0), max_int((int)(centre.y - reach), 0),
                  min_int((int)(centre.x + reach) + 1, camera->width),
                  min_int((int)(centre.y + reach) + 1, camera->height)};
}

typedef struct {
    const Model *model;
    const Camera *camera;
    Space view;
    Sample *samples;
} Tracer;

typedef struct {
    Vec origin, direction;
    float enter, leave;
} Ray;

// Aims a ray through a place in the picture. Returns false if it misses the bounds.
static bool aim(const Tracer *tracer, float x, float y, Bounds bounds, Ray *ray)
{
    const Camera *camera = tracer->camera;
    Vec through = space_direction(
        &tracer->view, vec(x - camera->centre_x, camera->centre_y - y, -camera->focal_length));
    bool lens = camera->focal_length > 0;
    ray->origin = lens ? vec(0, 0, 0) : through;
    ray->direction = lens ? vec_unit(through) : vec_scale(tracer->view.front, -1);
    if (!ray_crosses(ray->origin, ray->direction, bounds, &ray->enter, &ray->leave))
        return false;
    if (lens)
        ray->enter = greater(ray->enter, 0);
    return true;
}

// Moves the start of a ray on until the part is within `margin`, if it ever is.
static bool march(const Model *model, const Part *part, Ray *ray, float margin)
{
    for (int step = 0; step < MAX_STEPS && ray->enter < ray->leave; step++) {
        float gap = part_distance(model, part, vec_along(ray->origin, ray->direction, ray->enter));
        if (gap < margin)
            return true;
        ray->enter += greater(gap - margin / 2, touching);
    }
    return false;
}

// One wide ray through the pixel's middle tells whether its samples need tracing, and from where.
static void trace_pixel(const Tracer *tracer, const Part *part, int x, int y)
{
    const float pixel_radius = 1;
    Bounds bounds = {part->bounds.centre, part->bounds.radius + pixel_radius};
    Ray scout;
    if (!aim(tracer, (float)x + 0.5F, (float)y + 0.5F, bounds, &scout) ||
        !march(tracer->model, part, &scout, pixel_radius))
        return;
    for (int i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
        int column = x * SAMPLES_ACROSS + i % SAMPLES_ACROSS;
        int row = y * SAMPLES_ACROSS + i / SAMPLES_ACROSS;
        Sample *sample = &tracer->samples[row * tracer->camera->width * SAMPLES_ACROSS + column];
        Ray ray;
        if ((sample->part && sample->distance < scout.enter) ||
            !aim(tracer, ((float)column + 0.5F) / SAMPLES_ACROSS,
                 ((float)row + 0.5F) / SAMPLES_ACROSS, bounds, &ray))
            continue;
        ray.enter = greater(ray.enter, scout.enter);
        if (sample->part)
            ray.leave = lesser(ray.leave, sample->distance);
        if (march(tracer->model, part, &ray, touching))
            *sample = (Sample){part, ray.enter, vec_along(ray.origin, ray.direction, ray.enter)};
    }
}

static void trace_coarse_pixel(const Tracer *tracer, const Part *part, int x, int y)
{
    Sample *sample = &tracer->samples[y * tracer->camera->width + x];
    Ray ray;
    if (!aim(tracer, (float)x + 0.5F, (float)y + 0.5F, part->bounds, &ray))
        return;
    if (sample->part)
        ray.leave = lesser(ray.leave, sample->distance);
    if (march(tracer->model, part, &ray, 4 * touching))
        *sample = (Sample){part, ray.enter, vec_along(ray.origin, ray.direction, ray.enter)};
}

Sample *trace_samples(const Model *model, const Camera *camera)
{
    size_t count =
        (size_t)camera->width * camera->height * samples_across(camera) * samples_across(camera);
    Tracer tracer = {model, camera, camera_space(camera), art_allocate(count, sizeof(Sample))};
    for (int i = 0; i < model->part_count; i++) {
        Area area = area_covered(camera, model->parts[i].bounds);
        for (int y = area.top; y < area.bottom; y++)
            for (int x = area.left; x < area.right; x++)
                (camera->coarse ? trace_coarse_pixel : trace_pixel)(&tracer, &model->parts[i], x,
                                                                    y);
    }
    return tracer.samples;
}
