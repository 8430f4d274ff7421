#include "sim/ray.h"

#include <stdlib.h>

#include "sim/solids.h"

#define NEVER INT64_MAX

// A direction is doubled until it is this long, so that its rounded length is precise.
enum { SHORTEST_DIRECTION = 1 << 23 };

// How far along the ray something is. It is the half units travelled on one axis times the
// direction's size on the other, which both axes agree on, so nothing is ever divided or rounded.
typedef int64_t Progress;

// The ray, seen along one axis.
typedef struct {
    int32_t origin;
    int step;       // -1, 0 or 1
    int64_t weight; // Progress for each half unit
} Course;

typedef struct {
    Progress enters, leaves;
} Span;

static Course course_of(int32_t origin, int32_t along, int32_t across)
{
    return (Course){origin, (along > 0) - (along < 0), max_int(abs(across), 1)};
}

static Progress progress_at(Course course, int32_t edge)
{
    return (2 * ((int64_t)edge - course.origin) - 1) * course.step * course.weight;
}

// Rounded down, and kept between two edges.
static int32_t coordinate_at(Course course, Progress progress, int32_t low, int32_t high)
{
    int64_t half_units = 1 + course.step * progress / course.weight;
    return clamp_int((int32_t)(course.origin + (half_units >> 1)), low, high - 1);
}

static Span span_between(Course course, int32_t low, int32_t high)
{
    if (course.step == 0)
        return course.origin >= low && course.origin < high ? (Span){-NEVER, NEVER}
                                                            : (Span){NEVER, -NEVER};
    return course.step > 0 ? (Span){progress_at(course, low), progress_at(course, high)}
                           : (Span){progress_at(course, high), progress_at(course, low)};
}

// Where the ray crosses the outline of the box, moved one unit along an axis to be outside it.
static Point point_outside(const Course *courses, const Box *box, Progress progress, Point by)
{
    return point_add((Point){coordinate_at(courses[0], progress, box->low.x, box->high.x),
                             coordinate_at(courses[1], progress, box->low.y, box->high.y)},
                     by);
}

// The slab test.
static bool meets_box(const Ray *ray, const Course *courses, Point tile, Box box, RayHit *out)
{
    Span x = span_between(courses[0], box.low.x, box.high.x);
    Span y = span_between(courses[1], box.low.y, box.high.y);
    bool enters_by_x = x.enters >= y.enters;
    bool leaves_by_x = x.leaves <= y.leaves;
    Span both = {enters_by_x ? x.enters : y.enters, leaves_by_x ? x.leaves : y.leaves};
    if (both.enters > both.leaves || both.leaves < 0)
        return false;

    Point onward = leaves_by_x ? (Point){courses[0].step, 0} : (Point){0, courses[1].step};
    *out = (RayHit){.layer = box.layer,
                    .point = ray->origin,
                    .tile = tile,
                    .face = NO_DIRECTION,
                    .material = box.material,
                    .exit = point_outside(courses, &box, both.leaves, onward)};
    if (both.enters > 0) {
        static const Direction faces[2][2] = {{SOUTH, NORTH}, {EAST, WEST}};
        out->face = faces[enters_by_x][courses[!enters_by_x].step > 0];
        out->point = point_outside(courses, &box, both.enters, direction_steps[out->face]);
        out->distance = point_length(point_subtract(out->point, ray->origin));
    }
    return true;
}

static bool meets_tile(const World *world, const Ray *ray, const Course *courses, Point tile,
                       RayHit *out)
{
    Box box = ray->height ? solid_at_height(world, tile, ray->height) : solid_in_tile(world, tile);
    return box.layer & ray->layers && meets_box(ray, courses, tile, box, out);
}

static Progress progress_out_of(Course course, int32_t tile)
{
    return course.step ? progress_at(course, (tile + (course.step > 0)) * TILE_UNITS) : NEVER;
}

static bool is_out_of_range(const Ray *ray, Point tile)
{
    return ray->range && point_distance(centre_of(tile), ray->origin) - TILE_UNITS > ray->range;
}

// The walk across the grid. It ends at the level's edge, whether or not that is met.
static RayHit first_box(const World *world, const Ray *ray, Point direction)
{
    const Course courses[2] = {course_of(ray->origin.x, direction.x, direction.y),
                               course_of(ray->origin.y, direction.y, direction.x)};
    RayHit hit;
    Point tile = tile_of(ray->origin);
    while (!meets_tile(world, ray, courses, tile, &hit)) {
        if (!world_contains(world, tile) || is_out_of_range(ray, tile)) // a body may jut past here
            return (RayHit){.distance = point_length(point_subtract(centre_of(tile), ray->origin)) +
                                        2 * TILE_UNITS};
        Progress x = progress_out_of(courses[0], tile.x);
        Progress y = progress_out_of(courses[1], tile.y);
        // Through a corner it touches the tiles on both sides.
        if (x == y &&
            meets_tile(world, ray, courses, (Point){tile.x, tile.y + courses[1].step}, &hit))
            break;
        tile.x += x <= y ? courses[0].step : 0;
        tile.y += x <= y ? 0 : courses[1].step;
    }
    return hit;
}

// A ray with its direction's length, and the nearest thing that it has met so far.
typedef struct {
    const Ray *ray;
    Point direction;
    int64_t length;
    RayHit nearest;
} Search;

static Point point_along(const Search *search, int64_t distance)
{
    return point_add(search->ray->origin,
                     (Point){(int32_t)(search->direction.x * distance / search->length),
                             (int32_t)(search->direction.y * distance / search->length)});
}

static void try_circle(Search *search, Layer layer, int index, Point centre, int32_t radius)
{
    Point offset = point_subtract(centre, search->ray->origin);
    int64_t reach = radius + search->ray->radius;
    int64_t scaled_miss = llabs(point_cross(offset, search->direction));
    if (scaled_miss > reach * search->length)
        return;
    int64_t miss = scaled_miss / search->length;
    int64_t middle = point_dot(offset, search->direction) / search->length;
    if (search->ray->blind && middle < search->ray->blind)
        return;
    int64_t half_chord = square_root(reach * reach - miss * miss);
    int32_t distance = max_int((int32_t)(middle - half_chord), 0);
    if (middle + half_chord >= 0 && distance < search->nearest.distance)
        search->nearest = (RayHit){.layer = layer,
                                   .point = point_along(search, distance),
                                   .distance = distance,
                                   .tile = tile_of(centre),
                                   .face = NO_DIRECTION,
                                   .index = index,
                                   .miss = (int32_t)miss};
}

static bool is_passed(const Ray *ray, int index)
{
    for (int i = 0; i < ray->passed_count; i++)
        if (ray->passed[i] == index)
            return true;
    return false;
}

static void try_circles(Search *search, const World *world)
{
    unsigned layers = search->ray->layers;
    if (layers & LAYER_PLAYER)
        try_circle(search, LAYER_PLAYER, 0, world->player.position, PLAYER_RADIUS);
    for (int i = 0;
         layers & (LAYER_ENEMIES | LAYER_MISSILES | LAYER_DRIFTERS) && i < world->actors.count;
         i++) {
        const Actor *actor = &world_actors(world)[i];
        int32_t gap = point_distance(actor->position, search->ray->origin) - search->ray->radius;
        if (gap - TILE_UNITS < search->nearest.distance &&
            actor_layer(world->content, actor) & layers && !is_passed(search->ray, i))
            try_circle(search, actor_layer(world->content, actor), i, actor->position,
                       actor_radius(world->content, actor));
    }
    for (int i = 0; layers & LAYER_PROJECTILES && i < world->projectiles.count; i++) {
        const Projectile *projectile = &world_projectiles(world)[i];
        if (projectile->hostile && !projectile->spent &&
            projectile_can_be_met(projectile_def(world->content, projectile->kind)))
            try_circle(search, LAYER_PROJECTILES, i, projectile->position, INCOMING_RADIUS);
    }
}

RayHit ray_cast(const World *world, const Ray *ray)
{
    Point direction = ray->direction;
    if (point_equals(direction, (Point){0, 0}))
        return (RayHit){.point = ray->origin, .face = NO_DIRECTION};
    while (point_distance(direction, (Point){0, 0}) < SHORTEST_DIRECTION)
        direction = point_add(direction, direction);

    Search search = {ray, direction, point_length(direction), first_box(world, ray, direction)};
    if (ray->range && search.nearest.distance > ray->range)
        search.nearest = (RayHit){.distance = ray->range};
    if (search.nearest.layer == LAYER_NONE) {
        search.nearest.point = point_along(&search, search.nearest.distance);
        search.nearest.face = NO_DIRECTION;
    }
    try_circles(&search, world);
    return search.nearest;
}

Ray ray_from_eye(const Player *player, int32_t aside, unsigned layers)
{
    return (Ray){
        .origin = point_subtract(player->position, point_toward(player->angle, FOCAL_LENGTH)),
        .direction = point_toward(player->angle + aside, TILE_UNITS),
        .layers = layers,
        .blind = FOCAL_LENGTH,
    };
}

bool ray_is_clear(const World *world, Point from, Point to, unsigned layers)
{
    Point way = point_subtract(to, from);
    Ray ray = {.origin = from, .direction = way, .range = point_length(way), .layers = layers};
    return ray_cast(world, &ray).layer == LAYER_NONE;
}

bool ray_pass_box(Ray *ray, const RayHit *hit)
{
    int32_t travelled = point_length(point_subtract(hit->exit, ray->origin));
    if (ray->range && travelled >= ray->range)
        return false;
    ray->range -= ray->range ? travelled : 0;
    ray->origin = hit->exit;
    ray->blind = 0;
    return true;
}
