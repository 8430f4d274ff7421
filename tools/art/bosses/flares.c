#include "bosses/flares.h"

#include "core/random.h"
#include "props/fire.h"

const Ramp ramp_steam = {.keys = {0x58688C, 0xA0B4CC, 0xE0ECF4, 0xFFFFFF}};
const Ramp ramp_fumes = {.keys = {0x141016, 0x38323A, 0x6C6468, 0xB0A8A0}};

void flare(Flares *flares, FlareKind kind, const Ramp *ramp, Vec from, Vec to, float size)
{
    assert(flares->count < FLARES_MAX);
    const Space *space = &flares->model->space;
    flares->all[flares->count++] =
        (Flare){kind, ramp, space_point(space, from), space_point(space, to),
                kind == FLARE_SPARKS ? size : size * space->scale};
}

void flare_fire(Flares *flares, const Ramp *ramp, Vec base, float half_width, float height)
{
    const Space *space = &flares->model->space;
    Vec tip = vec_add(space_point(space, base), vec(0, height * space->scale, 0));
    flare(flares, FLARE_FLAME, ramp, base, space_local(space, tip), half_width);
}

void flare_flash(Flares *flares, const Ramp *ramp, Vec centre, float radius)
{
    flare(flares, FLARE_STAR, ramp, centre, centre, radius);
    if (flares->model->lamp_count < MODEL_MAX_LAMPS - 2)
        lamp(flares->model, vec_add(centre, vec(0, 0, 12)), 0.3F, 3 * radius + 20);
}

void flare_rays(Flares *flares, const Ramp *ramp, Vec centre, float reach)
{
    flare(flares, FLARE_RAYS, ramp, centre, centre, reach);
}

// From here on a flare is in pixels of the canvas.
static Vec kept_on(const Canvas *canvas, Vec point, float margin)
{
    return vec(limited(point.x, margin, (float)canvas->width - margin), greater(point.y, margin),
               0);
}

static void draw_flame(Canvas *canvas, const Flare *flame, float phase)
{
    enum { MOST = 15 };
    Tongue tongues[MOST];
    int count = clamp_int(3 + 2 * (int)(flame->size / 9), 3, MOST);
    Vec along = vec_sub(kept_on(canvas, flame->to, 0), flame->from);
    Vec across = vec_unit(vec(along.y, -along.x, 0));
    float width = 2.2F * flame->size / (float)count;
    for (int i = 0; i < count; i++) {
        float side = 2 * (float)i / (float)(count - 1) - 1, beat = phase + 0.38F * (float)i;
        float share = (1 - 0.4F * side * side) * (0.82F + 0.18F * sinf(radians(360 * beat)));
        Vec root = vec_along(flame->from, across, 0.55F * side * flame->size);
        Vec tip = vec_along(vec_along(root, along, share), across, 0.45F * side * flame->size);
        tongues[i] = (Tongue){vec_along(root, along, 0.12F * side * side),
                              kept_on(canvas, tip, 2),
                              width,
                              0.62F,
                              0.8F * width,
                              beat};
    }
    fire_draw(canvas, flame->ramp, tongues, count);
}

static void draw_rays(Canvas *canvas, const Flare *rays, Random *random)
{
    enum { RAYS = 20 };
    Tongue tongues[RAYS];
    for (int i = 0; i < RAYS; i++) {
        float angle = radians(360 * ((float)i + random_real(random, -0.3F, 0.3F)) / RAYS);
        float reach = rays->size * random_real(random, 0.85F, 1.1F) * (i % 2 ? 0.7F : 1);
        Vec tip = vec_along(rays->from, vec(sinf(angle), cosf(angle), 0), reach);
        tongues[i] = (Tongue){rays->from, kept_on(canvas, tip, 0), 0.05F * reach, .heat = 1.15F};
    }
    fire_draw(canvas, rays->ramp, tongues, RAYS);
}

// Puffs that are smoke at the rim, and ever hotter toward the middle.
static void draw_fireball(Canvas *canvas, const Flare *ball, Random *random)
{
    enum { PUFFS = 34 };
    static const Ramp dull = {.keys = {0x280808, 0x801408, 0xE04800, 0xFFA020}, .glows = true};
    static const Ramp white = {.keys = {0xF86800, 0xFFD030, 0xFFFFD0, 0xFFFFFF}, .glows = true};
    const Ramp *const shells[] = {&white, ball->ramp,  ball->ramp, &dull,
                                  &dull,  &ramp_fumes, &ramp_fumes};
    for (int i = PUFFS - 1; i >= 0; i--) {
        float angle = 2.4F * (float)i, out = 0.78F * ball->size * sqrtf((float)i / PUFFS);
        float radius = ball->size * random_real(random, 0.2F, 0.34F);
        Vec at = vec_along(ball->from, vec(sinf(angle), cosf(angle), 0), out);
        fire_draw_vapour(canvas, shells[i * COUNT_OF(shells) / PUFFS], kept_on(canvas, at, radius),
                         radius, 3);
    }
}

static void draw_star(Canvas *canvas, const Flare *star, Random *random)
{
    enum { JETS = 18 };
    Tongue jets[JETS];
    for (int i = 0; i < JETS; i++) {
        float angle = radians(360 * ((float)i + random_real(random, -0.3F, 0.3F)) / JETS);
        Vec outward = vec(sinf(angle), cosf(angle), 0);
        float reach = star->size * random_real(random, 0.75F, 1) * (i % 2 ? 0.7F : 1.1F);
        jets[i] = (Tongue){.root = vec_along(star->from, outward, -0.08F * star->size),
                           .tip = kept_on(canvas, vec_along(star->from, outward, reach), 0),
                           .half_width = 0.14F * star->size,
                           .heat = 0.85F};
    }
    fire_draw(canvas, star->ramp, jets, JETS);
}

static void draw_sparks(Canvas *canvas, const Flare *sparks, Random *random)
{
    float spread = 0.6F * vec_length(vec_sub(sparks->to, sparks->from));
    for (int i = 0; i < (int)sparks->size; i++) {
        Vec end = sparks->to;
        end.x += random_real(random, -spread, spread);
        end.y += random_real(random, -spread, spread);
        float flown = random_real(random, 0.3F, 1);
        Tongue spark = {.root = vec_mix(sparks->from, end, flown),
                        .tip = vec_mix(sparks->from, end, flown - 0.22F),
                        .half_width = 1.4F,
                        .heat = 0.95F};
        fire_draw(canvas, sparks->ramp, &spark, 1);
    }
}

// It swells and thins as it goes.
static void draw_vapour(Canvas *canvas, const Flare *vapour, Random *random)
{
    enum { PUFFS = 7 };
    for (int i = PUFFS; i > 0; i--) {
        float age = (float)i / PUFFS, radius = vapour->size * (0.25F + 0.75F * age);
        Vec at = vec_mix(vapour->from, vapour->to, age * age);
        at.x += radius * random_real(random, -0.45F, 0.45F);
        at.y += radius * random_real(random, -0.3F, 0.3F);
        fire_draw_vapour(canvas, vapour->ramp, kept_on(canvas, at, radius), radius,
                         1.25F - 0.75F * age);
    }
}

static void draw_flare(Canvas *canvas, const Flare *each, float phase, Random *random)
{
    switch (each->kind) {
    case FLARE_FLAME:
    case FLARE_AURA:
        draw_flame(canvas, each, phase);
        break;
    case FLARE_RAY:
        fire_draw(canvas, each->ramp, &(Tongue){each->from, each->to, each->size, .heat = 1.15F},
                  1);
        break;
    case FLARE_RAYS:
        draw_rays(canvas, each, random);
        break;
    case FLARE_FIREBALL:
        draw_fireball(canvas, each, random);
        break;
    case FLARE_STAR:
        draw_star(canvas, each, random);
        break;
    case FLARE_SPARKS:
        draw_sparks(canvas, each, random);
        break;
    case FLARE_VAPOUR:
        draw_vapour(canvas, each, random);
        break;
    }
}

void flares_draw(Canvas *canvas, const Flares *flares, const Camera *camera, float magnification,
                 bool behind)
{
    for (int i = 0; i < flares->count; i++) {
        Flare each = flares->all[i];
        each.from = camera_project(camera, vec_scale(each.from, magnification));
        each.to = camera_project(camera, vec_scale(each.to, magnification));
        // The camera looks down a little, so depth is taken on the level.
        Vec level = vec(flares->all[i].from.x, 0, flares->all[i].from.z);
        if ((each.kind == FLARE_AURA || camera_project(camera, level).z > 0) != behind)
            continue;
        each.from.z = each.to.z = 0;
        each.size *= each.kind == FLARE_SPARKS ? 1 : magnification;
        Random random = {(uint64_t)(flares->phase * 400) + (uint64_t)i};
        draw_flare(canvas, &each, flares->phase + 0.37F * (float)i, &random);
    }
}
