#include "sculpt/stamp.h"

#include "core/random.h"

enum { FLASH_POINTS = 9 };

void stamp_flash(Canvas *canvas, const Ramp *ramp, Vec centre, float radius, int seed)
{
    Random random = {(uint64_t)seed};
    float twist = random_real(&random, 1, 2), lengths[FLASH_POINTS];
    for (int i = 0; i < FLASH_POINTS; i++)
        lengths[i] = i % 2 ? random_real(&random, 0.6F, 0.8F) : random_real(&random, 0.85F, 1);

    for (int y = (int)(centre.y - radius); y <= (int)(centre.y + radius); y++) {
        for (int x = (int)(centre.x - radius); x <= (int)(centre.x + radius); x++) {
            float dx = (float)x + 0.5F - centre.x, dy = (float)y + 0.5F - centre.y;
            float around = (atan2f(dy, dx) / radians(360) + twist) * FLASH_POINTS;
            float spike = 1 - 2 * fabsf(around - floorf(around) - 0.5F);
            float tip = lengths[(int)around % FLASH_POINTS];
            float edge = radius * (0.42F + (tip - 0.42F) * spike * spike);
            float heat = 1 - hypotf(dx, dy) / edge;
            if (heat > 0)
                canvas_put(canvas, x, y, ramp_colour(ramp, ramp_step(0.2F + heat * 1.5F)));
        }
    }
}

// Lit from the upper left, with its corners off if it is big enough to have any.
static void draw_drop(Canvas *canvas, const Ramp *ramp, int left, int top, int size)
{
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (size < 3 || x % (size - 1) != 0 || y % (size - 1) != 0)
                canvas_put(canvas, left + x, top + y, ramp_colour(ramp, x + y < size ? 5 : 3));
}

void stamp_spray(Canvas *canvas, const Ramp *ramp, Vec from, Vec to, int drops, int seed)
{
    Random random = {(uint64_t)seed};
    float spread = 0.45F * hypotf(to.x - from.x, to.y - from.y);
    for (int i = 0; i < drops; i++) {
        float flown = random_real(&random, 0.1F, 1);
        Vec at = vec_mix(from, to, flown);
        at.x += random_real(&random, -spread, spread) * flown;
        at.y += random_real(&random, -spread, spread) * flown;
        int size = random_between(&random, 1, 2) + (flown < 0.6F ? 1 : 0);
        draw_drop(canvas, ramp, (int)at.x, (int)at.y, size);
    }
}
