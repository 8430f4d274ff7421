#include "view/wind.h"

#include <math.h>

#include "core/random.h"

// The same motes repeat in squares of this side, and the nearest of each is drawn.
#define PATTERN_TILES 11.0
#define STREAK_TICS 1.2F

enum { MOTES = 260, STREAK_PARTICLES = 3 };

static float nearest_to(float eye, double place)
{
    return (float)(place - PATTERN_TILES * round((place - eye) / PATTERN_TILES));
}

void wind_draw(Renderer *renderer, const World *world, Vec2 eye, double tics)
{
    if (world->wind.x == 0 && world->wind.y == 0)
        return;
    Random random = {0};
    for (int i = 0; i < MOTES; i++) {
        float gust = random_real(&random, 0.7F, 1.3F) / TILE_UNITS;
        Vec2 speed = {gust * (float)world->wind.x, gust * (float)world->wind.y};
        Particle mote = {.colour = {0.95F, 0.95F, 0.92F}};
        mote.position.x = nearest_to(eye.x, random_real(&random, 0, 99) + speed.x * tics);
        mote.position.y = nearest_to(eye.y, random_real(&random, 0, 99) + speed.y * tics);
        mote.height = random_real(&random, 0.08F, 0.92F) + 0.04F * (float)sin(tics / 40 + i);
        Point tile = {(int32_t)floorf(mote.position.x), (int32_t)floorf(mote.position.y)};
        float distance = hypotf(mote.position.x - eye.x, mote.position.y - eye.y);
        mote.size = fminf(0.015F, 0.004F * distance); // or a near one would be a block
        if (distance < 0.7F || point_equals(world_wind_at(world, tile), (Point){0, 0}) ||
            !renderer_sees(renderer, mote.position))
            continue;
        for (int part = 0; part < STREAK_PARTICLES; part++) {
            renderer_add_particle(renderer, &mote);
            mote.position.x -= speed.x * STREAK_TICS / STREAK_PARTICLES;
            mote.position.y -= speed.y * STREAK_TICS / STREAK_PARTICLES;
        }
    }
}
