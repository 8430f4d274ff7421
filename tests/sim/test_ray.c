// The ray query against a search that tries every box and every body, in floating point.
#include "support/support.h"

#include <math.h>

#include "sim/arena.h"
#include "sim/solids.h"

enum { EVERY_LAYER = 2 * LAYER_DRIFTERS - 1, SLACK = 4 /* units of rounding */ };

typedef struct {
    double origin[2], direction[2];
} Line;

// In lengths of the direction, or INFINITY. Equal fractions of small whole numbers divide to equal
// doubles, so a corner is judged exactly.
static double meets_box(Line line, Box box)
{
    const double sides[2][2] = {{box.low.x, box.high.x}, {box.low.y, box.high.y}};
    double enters = 0;
    double leaves = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        double a = (sides[axis][0] - line.origin[axis]) / line.direction[axis];
        double b = (sides[axis][1] - line.origin[axis]) / line.direction[axis];
        enters = fmax(enters, fmin(a, b));
        leaves = fmin(leaves, fmax(a, b));
    }
    return enters <= leaves ? enters : INFINITY;
}

static double meets_circle(Line line, Point centre, double radius)
{
    double length = hypot(line.direction[0], line.direction[1]);
    double x = centre.x + 0.5 - line.origin[0];
    double y = centre.y + 0.5 - line.origin[1];
    double middle = (x * line.direction[0] + y * line.direction[1]) / length;
    double half_chord = sqrt(radius * radius - (x * x + y * y - middle * middle));
    return middle + half_chord >= 0 ? fmax(middle - half_chord, 0) : INFINITY;
}

// Bodies are made `fatter` or thinner, to bracket what rounding can do to a graze.
static double nearest_of_all(const World *world, const Ray *ray, int fatter)
{
    Line line = {{ray->origin.x + 0.5, ray->origin.y + 0.5}, {ray->direction.x, ray->direction.y}};
    double nearest = INFINITY;
    for (int y = -1; y <= world->height; y++) {
        for (int x = -1; x <= world->width; x++) {
            Box box = solid_in_tile(world, (Point){x, y});
            if (box.layer & ray->layers)
                nearest = fmin(nearest,
                               meets_box(line, box) * hypot(line.direction[0], line.direction[1]));
        }
    }
    fatter += ray->radius;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor_layer(content_base(), actor) & ray->layers)
            nearest = fmin(nearest, meets_circle(line, actor->position,
                                                 actor_radius(content_base(), actor) + fatter));
    }
    for (int i = 0; ray->layers & LAYER_PROJECTILES && i < world->projectiles.count; i++)
        if (world_projectiles(world)[i].hostile)
            nearest = fmin(nearest, meets_circle(line, world_projectiles(world)[i].position,
                                                 INCOMING_RADIUS + fatter));
    if (ray->layers & LAYER_PLAYER)
        nearest = fmin(nearest, meets_circle(line, world->player.position, PLAYER_RADIUS + fatter));
    return nearest;
}

static Point random_point(Random *random, Point low, Point high)
{
    int32_t x = random_between(random, low.x, high.x);
    return (Point){x, random_between(random, low.y, high.y)};
}

// A third each: along an axis, exactly through a corner of the grid, and anywhere.
static Ray random_ray(Random *random, const World *world)
{
    Point size = {world->width, world->height};
    Ray ray = {.origin = random_point(random, (Point){0, 0},
                                      (Point){size.x * TILE_UNITS - 1, size.y * TILE_UNITS - 1})};
    if (random_one_in(random, 4)) // on the very edge of a tile
        ray.origin.x = tile_coordinate(ray.origin.x) * TILE_UNITS;
    Point corner = random_point(random, (Point){0, 0}, size);
    int most = 1 << random_between(random, 0, 26);
    const Point ways[] = {
        direction_steps[2 * random_between(random, 0, 3)],
        {2 * (corner.x * TILE_UNITS - ray.origin.x) - 1,
         2 * (corner.y * TILE_UNITS - ray.origin.y) - 1},
        random_point(random, (Point){1, -most}, (Point){most, most}),
    };
    ray.direction = ways[random_between(random, 0, COUNT_OF(ways) - 1)];
    ray.layers = random_one_in(random, 2) ? EVERY_LAYER : random_next(random) & EVERY_LAYER;
    ray.range = random_one_in(random, 2) ? 0 : random_between(random, 1, 8 * TILE_UNITS);
    ray.radius = random_one_in(random, 2) ? 0 : random_between(random, 1, 9000);
    return ray;
}

static void check_box_hit(const World *world, const Ray *ray, const RayHit *hit)
{
    Box box = solid_in_tile(world, hit->tile);
    require(box.layer == hit->layer && !box_holds(box, hit->exit));
    require((hit->face == NO_DIRECTION) == box_holds(box, ray->origin));
    if (hit->face == NO_DIRECTION)
        return;
    Point normal = direction_steps[hit->face];
    require(!box_holds(box, hit->point) && box_holds(box, point_subtract(hit->point, normal)));
    require(point_dot(normal, ray->direction) < 0);
}

TEST(a_ray_meets_what_brute_force_says)
{
    unsigned layers_met = 0;
    int from_inside = 0;
    for (int seed = 0; seed < 150; seed++) {
        Wander wander = {.random = {(uint64_t)seed}};
        Level level = random_ballistic_level(&wander.random, 10);
        World *world = world_of_level(&level, (Setup){RULES_MODERN, 3, 1, .god_mode = true});
        for (int trial = 0; trial < 600; trial++) {
            world_step(world, wander_command(&wander, world), NULL);
            Ray ray = random_ray(&wander.random, world);
            RayHit hit = ray_cast(world, &ray);
            double furthest = nearest_of_all(world, &ray, -2) + SLACK;
            require(hit.layer == LAYER_NONE ||
                    (hit.layer & ray.layers &&
                     hit.distance >= nearest_of_all(world, &ray, 2) - SLACK &&
                     hit.distance <= furthest));
            require(hit.layer != LAYER_NONE || isinf(furthest) ||
                    (ray.range && furthest > ray.range));
            require(!ray.range || hit.distance <= ray.range);
            if (hit.layer && hit.layer <= LAYER_EXPLOSIVES)
                check_box_hit(world, &ray, &hit);
            layers_met |= hit.layer;
            from_inside += hit.layer == LAYER_WALLS && hit.face == NO_DIRECTION;
        }
        world_free(world);
        level_free(&level);
    }
    assert_int_equal(layers_met, EVERY_LAYER);
    assert_true(from_inside > 1000);
}

TEST(nothing_slips_between_walls_that_touch_at_a_corner)
{
    World *world = world_of(">#.\n#..\n...\n", RULES_MODERN);
    Ray ray = {{0, 0}, {1, 1}, .layers = LAYER_WALLS};
    RayHit hit = ray_cast(world, &ray);
    assert_true(point_equals(hit.point, (Point){TILE_UNITS - 1, TILE_UNITS - 1}));
    world_free(world);
}

TEST(a_door_is_met_only_where_it_is_shut_and_a_pushwall_where_it_has_got_to)
{
    World *world = world_of("######\n#>D..#\n######\n#.S..#\n######\n", RULES_MODERN);
    Ray ray = {{TILE_UNITS, TILE_UNITS + 20000}, {1, 0}, .layers = LAYERS_OPAQUE};
    assert_int_equal(ray_cast(world, &ray).point.x, 5 * HALF_TILE - DOOR_THICKNESS / 2 - 1);
    door_of(world, 0)->opening = 20001;
    assert_int_equal(ray_cast(world, &ray).point.x, 5 * TILE_UNITS - 1);

    stand_at(world, 1.5, 3.5, 0);
    play(world, USE, 65);
    ray.origin = world->player.position;
    RayHit hit = ray_cast(world, &ray);
    assert_int_equal(hit.point.x, 5 * HALF_TILE - 1);
    assert_int_equal(hit.face, WEST);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_what_brute_force_says),
        cmocka_unit_test(nothing_slips_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(a_door_is_met_only_where_it_is_shut_and_a_pushwall_where_it_has_got_to),
    };
    return RUN_TESTS(tests);
}
