#include "story/floor.h"

#include "story/lighting.h"
#include "surfaces/tiled.h"

// Each pixel of a column is flipped about the row where the floor is as far away as it is.
static void mirror_column(Canvas *mirrored, const Stage *stage, const Canvas *above, int x)
{
    float horizon = stage->illustration->horizon, nearest[STORY_HEIGHT];
    for (int y = 0; y < STORY_HEIGHT; y++) {
        int source = clamp_int((int)(2 * horizon) - y - 1, 0, (int)horizon - 1);
        while (source > 0 && stage_sight(stage, x, source)->part)
            source--;
        canvas_put(mirrored, x, y, canvas_get(above, x, source));
        nearest[y] = INFINITY;
    }
    for (int y = 0; y < STORY_HEIGHT; y++) {
        float distance = stage_sight(stage, x, y)->distance;
        float foot = horizon + stage->illustration->floor.drop * STORY_FOCUS / distance;
        int row = (int)(2 * foot) - y;
        for (int to = row; y < foot && to < min_int(row + 3, STORY_HEIGHT); to++) {
            if (distance < nearest[to]) {
                nearest[to] = distance;
                canvas_put(mirrored, x, to, canvas_get(above, x, y));
            }
        }
    }
}

static Rgba floor_colour(const Stage *stage, const Canvas *mirrored, int x, int y, float distance)
{
    const Floor *floor = &stage->illustration->floor;
    Vec point = stage_point(stage, vec(x + 0.5F, y + 0.5F, distance));
    Point at = {point.x / 16, point.z / 16};
    Point slope = {floor->swell * tiled_rough(at, 24, 40, 1),
                   floor->swell * tiled_rough(at, 24, 40, 2)};
    Vec normal = vec_unit(vec(slope.x, 1, slope.y));
    Skin skin = {normal, normal, floor->surface->tone + 0.3F * slope.y, 1};
    Rgba own = lighting_colour(stage, floor->surface, skin, point);

    float reach = 26 * lesser(STORY_FOCUS / distance, 2);
    Rgba seen = canvas_get(
        mirrored, clamp_int(x + (int)(reach * slope.x), 0, STORY_WIDTH - 1),
        clamp_int(y + (int)(reach * slope.y), (int)stage->illustration->horizon, STORY_HEIGHT - 1));
    return colour_mix(own, seen, within_unit(floor->surface->mirror * (1 - 0.8F * slope.y)));
}

void floor_draw(Canvas *canvas, Stage *stage, const Canvas *above)
{
    Canvas mirrored = canvas_new(STORY_WIDTH, STORY_HEIGHT);
    for (int x = 0; x < STORY_WIDTH; x++)
        mirror_column(&mirrored, stage, above, x);
    for (int y = (int)stage->illustration->horizon; y < STORY_HEIGHT; y++) {
        float distance = stage_floor_distance(stage, y + 0.5F);
        for (int x = 0; x < STORY_WIDTH; x++) {
            Sight *sight = stage_sight(stage, x, y);
            if (distance < sight->distance) {
                *sight = (Sight){.distance = distance};
                canvas_put(canvas, x, y, floor_colour(stage, &mirrored, x, y, distance));
            }
        }
    }
    canvas_free(&mirrored);
}
