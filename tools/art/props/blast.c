#include "props/blast.h"

#include "core/random.h"
#include "props/fire.h"
#include "surfaces/tiled.h"

// A blast is drawn two tiles wide, so it has twice an item's pixels.
enum { SIDE = 256, PUFFS = 64, EMBERS = 14 };

static const Ramp ramp_soot = {.keys = {0x141016, 0x38323A, 0x6C6468, 0xB0A8A0}};
static const Ramp ramp_blaze = {.keys = {0x681008, 0xF05400, 0xFFC828, 0xFFFFF0}, .glows = true};

typedef struct {
    float spread, puff; // in pixels: how far the puffs have flown, and their radius
    float heat;
    float torn; // how much of each puff has blown away
    float jets; // radius of the flash behind it
} Stage;

static const Stage stages[] = {
    {22, 17, 1.5F, 0, 96},    {56, 25, 1.25F, 0, 126},  {78, 29, 0.98F, 0, 0},
    {86, 30, 0.7F, 0, 0},     {90, 30, 0.42F, 0.1F, 0}, {93, 29, 0.16F, 0.36F, 0},
    {96, 27, -0.1F, 0.6F, 0}, {99, 25, -0.5F, 0.8F, 0},
};

typedef struct {
    Vec centre;
    float radius, heat;
} Puff;

static void place_puffs(Puff puffs[PUFFS], const Stage *stage)
{
    Random random = {5};
    for (int i = 0; i < PUFFS; i++) {
        float share = sqrtf((float)i / PUFFS), angle = 2.4F * (float)i;
        float out = stage->spread * share * random_real(&random, 0.8F, 1.05F);
        float depth = stage->spread * 0.6F * (1 - share * share);
        puffs[i].centre = vec(SIDE / 2.0F + out * sinf(angle),
                              SIDE / 2.0F + out * cosf(angle) - 8 * stage->torn, depth);
        puffs[i].radius = stage->puff * random_real(&random, 0.65F, 1.15F) * (1.1F - 0.3F * share);
        puffs[i].heat = stage->heat - 0.55F * share * share + random_real(&random, -0.1F, 0.1F);
    }
}

// Fire is hottest where it faces the viewer, and smoke keeps it longest in its folds.
static Colour puff_colour(const Puff *puff, Vec normal, float churn)
{
    float facing = puff->heat > 0.45F ? normal.z - 0.75F : 0.55F - normal.z;
    float heat = puff->heat + 0.42F * facing + 0.1F * normal.y + 0.3F * churn;
    if (heat > 0.2F)
        return ramp_colour(&ramp_blaze, ramp_step(heat - 0.14F));
    float light = vec_dot(normal, vec(-0.5F, -0.65F, 0.55F));
    return ramp_colour(&ramp_soot, ramp_step(0.2F + 0.4F * light + 0.2F * churn - 0.2F * heat));
}

static void draw_cloud_pixel(Canvas *canvas, const Puff puffs[PUFFS], const Stage *stage, int x,
                             int y)
{
    // The noise grows with the cloud, so that its billows can be followed from frame to frame.
    float zoom = 56 / (stage->spread + stage->puff), nearest = -SIDE;
    Point at = {64 + (float)(x - SIDE / 2) * zoom, 64 + (float)(y - SIDE / 2) * zoom};
    Point push = point_minus(tiled_warp(at, 16, 2.6F, 2), at);
    float churn = tiled_rough(at, 12, 12, 6);
    // Every other pixel goes sooner, which is as near to thin smoke as plain transparency comes.
    float veil = (x + y) % 2 ? 1.9F : 0.85F;
    for (const Puff *puff = puffs; puff < puffs + PUFFS; puff++) {
        Vec normal = vec(((float)x + push.x / zoom - puff->centre.x) / puff->radius,
                         ((float)y + push.y / zoom - puff->centre.y) / puff->radius, 0);
        float body = 1 - vec_dot(normal, normal);
        if (body <= 0 || body < stage->torn * (veil - 1.1F * churn))
            continue;
        normal.z = sqrtf(body);
        float depth = puff->centre.z + normal.z * puff->radius;
        if (depth > nearest) {
            nearest = depth;
            canvas_put(canvas, x, y, puff_colour(puff, normal, churn));
        }
    }
}

static void draw_embers(Canvas *canvas, int frame)
{
    Random random = {3};
    Tongue embers[EMBERS];
    float age = (float)frame;
    for (int i = 0; i < EMBERS; i++) {
        float angle = radians(360 * ((float)i + random_real(&random, 0, 0.8F)) / EMBERS);
        Vec outward = vec(sinf(angle), cosf(angle), 0);
        float out = random_real(&random, 85, 122) * (1 - powf(0.45F, age));
        Vec head = vec_along(vec(SIDE / 2.0F, SIDE / 2.0F, 0), outward, out);
        embers[i] = (Tongue){.root = head,
                             .tip = vec_along(head, outward, 3.5F * age - 27),
                             .half_width = 3.4F - 0.3F * age,
                             .heat = 1.1F - 0.11F * age};
    }
    fire_draw(canvas, &ramp_fire, embers, EMBERS);
}

static Canvas draw_strip(void)
{
    Canvas strip = canvas_new_strip(SIDE, COUNT_OF(stages));
    for (int frame = 0; frame < COUNT_OF(stages); frame++) {
        const Stage *stage = &stages[frame];
        Canvas canvas = canvas_new(SIDE, SIDE);
        Puff puffs[PUFFS];
        place_puffs(puffs, stage);
        if (stage->jets > 0)
            fire_draw_burst(&canvas, vec(SIDE / 2.0F, SIDE / 2.0F, 0), stage->jets, 11, 4);
        for (int i = 0; i < SIDE * SIDE; i++)
            draw_cloud_pixel(&canvas, puffs, stage, i % SIDE, i / SIDE);
        if (stage->jets == 0 && stage->heat > -0.3F)
            draw_embers(&canvas, frame);
        canvas_paste_frame(&strip, &canvas, frame);
        canvas_free(&canvas);
    }
    return strip;
}

bool blast_make(Order *order, Error *error)
{
    const char *name = "effects/blast";
    return !order_wants(order, name) || order_deliver(order, name, draw_strip(), error);
}
