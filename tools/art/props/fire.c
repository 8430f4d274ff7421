#include "props/fire.h"

#include "core/random.h"

enum { MAX_JETS = 16, BLAZE_TONGUES = 7, BLAZE_SPARKS = 5 };

static float wave(float turns)
{
    return sinf(radians(360 * turns));
}

static float tongue_heat(const Tongue *tongue, float x, float y)
{
    float dx = tongue->tip.x - tongue->root.x, dy = tongue->tip.y - tongue->root.y;
    float squared = dx * dx + dy * dy;
    x -= tongue->root.x;
    y -= tongue->root.y;
    float along = (x * dx + y * dy) / squared;
    if (along <= 0 || along >= 1)
        return 0;
    float across = (x * dy - y * dx) / sqrtf(squared);
    across += tongue->sway * along * wave(along * 1.1F - tongue->phase);
    float belly = 2.9F * sqrtf(along) * powf(1 - along, 1.25F);
    float off_centre = across / (tongue->half_width * belly);
    return greater(1 - off_centre * off_centre, 0) * tongue->heat * (1.15F - along);
}

void fire_draw(Canvas *canvas, const Ramp *ramp, const Tongue *tongues, int count)
{
    int left = canvas->width, top = canvas->height, right = 0, bottom = 0;
    for (const Tongue *each = tongues; each < tongues + count; each++) {
        float margin = 1.1F * each->half_width + fabsf(each->sway) + 2;
        left = min_int(left, (int)(lesser(each->root.x, each->tip.x) - margin));
        top = min_int(top, (int)(lesser(each->root.y, each->tip.y) - margin));
        right = max_int(right, (int)(greater(each->root.x, each->tip.x) + margin));
        bottom = max_int(bottom, (int)(greater(each->root.y, each->tip.y) + margin));
    }
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            float energy = 0;
            for (int i = 0; i < count; i++) {
                float heat = tongue_heat(&tongues[i], (float)x + 0.5F, (float)y + 0.5F);
                energy += heat * heat;
            }
            if (energy > 0.003F)
                canvas_put(canvas, x, y, ramp_colour(ramp, ramp_step(0.06F + sqrtf(energy))));
        }
    }
}

void fire_draw_candle(Canvas *canvas, const Ramp *ramp, Vec wick, float height, float phase)
{
    Vec tip = vec(wick.x + wave(phase) * height * 0.1F,
                  wick.y - height * (1 + 0.14F * wave(phase + 0.3F)), 0);
    Tongue flame = {wick, tip, height * 0.25F, 1.15F, height * 0.08F, phase};
    fire_draw(canvas, ramp, &flame, 1);
}

void fire_draw_blaze_of(Canvas *canvas, const Ramp *ramp, Vec base, float half_width, float height,
                        float phase)
{
    Tongue tongues[BLAZE_TONGUES + BLAZE_SPARKS];
    for (int i = 0; i < BLAZE_TONGUES; i++) {
        float side = 2 * (float)i / (BLAZE_TONGUES - 1) - 1, beat = phase + (float)i * 0.38F;
        float tall = height * (1 - 0.5F * fabsf(side)) * (0.84F + 0.16F * wave(beat));
        Vec root = vec(base.x + side * half_width * 0.68F, base.y + 2 * (1 - side * side), 0);
        Vec tip = vec(base.x + side * half_width * 0.8F, base.y - tall, 0);
        tongues[i] = (Tongue){root,
                              tip,
                              half_width * (0.46F - 0.18F * fabsf(side)),
                              0.7F - 0.12F * fabsf(side),
                              half_width * 0.26F,
                              beat};
    }
    for (int i = 0; i < BLAZE_SPARKS; i++) {
        float age = fmodf(phase + (float)i / BLAZE_SPARKS, 1);
        Vec root = vec(base.x + half_width * 0.65F * wave((float)i * 0.41F + age * 0.2F),
                       base.y - height * (0.55F + 0.55F * age), 0);
        Vec tip = vec(root.x, root.y - 9 + 6 * age, 0);
        tongues[BLAZE_TONGUES + i] = (Tongue){root, tip, 2 - 1.2F * age, 0.55F, 1, age};
    }
    fire_draw(canvas, ramp, tongues, COUNT_OF(tongues));
}

void fire_draw_blaze(Canvas *canvas, Vec base, float half_width, float height, float phase)
{
    fire_draw_blaze_of(canvas, &ramp_fire, base, half_width, height, phase);
}

void fire_draw_burst(Canvas *canvas, Vec centre, float radius, int jets, int seed)
{
    assert(jets <= MAX_JETS);
    Random random = {(uint64_t)seed};
    Tongue tongues[MAX_JETS * 3];
    float twist = random_real(&random, 0, 1);
    for (int i = 0; i < jets * 3; i++) {
        bool main_jet = i % 3 == 0;
        float turns = twist + ((float)i + random_real(&random, -0.3F, 0.3F)) / (float)(jets * 3);
        float reach = radius * random_real(&random, 0.75F, 1) * (main_jet ? 1 : 0.72F);
        Vec outward = vec(wave(turns), 0.8F * wave(turns + 0.25F), 0);
        tongues[i] = (Tongue){.root = vec_along(centre, outward, -radius * 0.06F),
                              .tip = vec_along(centre, outward, reach),
                              .half_width = radius * (main_jet ? 0.15F : 0.13F),
                              .heat = main_jet ? 1.15F : 0.8F,
                              .sway = radius * 0.06F,
                              .phase = turns * 7};
    }
    fire_draw(canvas, &ramp_fire, tongues, jets * 3);
}

void fire_draw_vapour(Canvas *canvas, const Ramp *ramp, Vec centre, float radius, float density)
{
    static const float thresholds[2][2] = {{0.02F, 0.42F}, {0.52F, 0.14F}};
    for (int y = max_int((int)(centre.y - radius), 0); y <= (int)(centre.y + radius); y++) {
        for (int x = max_int((int)(centre.x - radius), 0); x <= (int)(centre.x + radius); x++) {
            float dx = ((float)x - centre.x) / radius, dy = ((float)y - centre.y) / radius;
            float lobes = 1.15F + 0.15F * sinf(5 * atan2f(dy, dx) + radius);
            float body = 1 - (dx * dx + dy * dy) * lobes;
            if (body > 0 && sqrtf(body) * density > thresholds[y % 2][x % 2])
                canvas_put(canvas, x, y,
                           ramp_colour(ramp, ramp_step(0.4F + 0.25F * (body - dx - dy))));
        }
    }
}
