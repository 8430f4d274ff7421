#include "props/billows.h"

#include "core/random.h"
#include "props/fire.h"
#include "surfaces/tiled.h"

enum { MAX_PUFFS = 64, MAX_STAGES = 8, EMBERS = 14 };

static const Ramp ramp_soot = {.keys = {0x141016, 0x38323A, 0x6C6468, 0xB0A8A0}};
static const Ramp ramp_smoke = {.keys = {0x3C3A44, 0x64626C, 0x9C9A9C, 0xDCD8D0}};
static const Ramp ramp_blaze = {.keys = {0x681008, 0xF05400, 0xFFC828, 0xFFFFF0}, .glows = true};

// One frame. Lengths are pixels.
typedef struct {
    float spread, puff; // how far the puffs have flown, and their radius
    float heat;
    float torn;   // how much of each puff has blown away
    float jets;   // radius of the flash behind it
    float embers; // how far they have flown
} Stage;

typedef struct {
    const char *name;
    int side, puffs;
    const Ramp *smoke;
    bool boils; // its puffs are new in each frame
    Stage stages[MAX_STAGES];
} Billow;

static const Billow billows[] = {
    // It is drawn larger than an item, so it has more pixels.
    {"effects/blast", 256, 64, &ramp_soot,
     .stages = {{22, 17, 1.5F, .jets = 96},
                {56, 25, 1.25F, .jets = 126},
                {78, 29, 0.98F, .embers = 96},
                {86, 30, 0.7F, .embers = 110},
                {90, 30, 0.42F, 0.1F, .embers = 117},
                {93, 29, 0.16F, 0.3F, .embers = 121},
                {96, 28, -0.1F, 0.55F, .embers = 123},
                {99, 26, -0.5F, 0.85F}}},
    {"effects/explosion", 128, 36, &ramp_soot,
     .stages = {{18, 11, 1.3F, .jets = 56},
                {36, 16, 0.8F, .embers = 54},
                {42, 16, 0.3F, 0.25F, .embers = 60}}},
    {"effects/fireball", 128, 14, &ramp_soot, .boils = true,
     .stages = {{13, 9, 0.98F, .jets = 28, .embers = 31},
                {14, 9, 0.92F, .jets = 26, .embers = 35}}},
    {"effects/smoke", 128, 12, &ramp_smoke,
     .stages = {{.spread = 5, .puff = 6, .heat = -0.9F},
                {9, 8, -0.9F, .torn = 0.2F},
                {12, 9, -0.9F, .torn = 0.5F},
                {15, 9, -0.9F, .torn = 0.85F}}},
};

typedef struct {
    Vec centre; // from the middle of the frame
    float radius, heat;
} Puff;

static void place_puffs(Puff *puffs, const Billow *billow, int frame)
{
    const Stage *stage = &billow->stages[frame];
    Random random = {billow->boils ? (uint64_t)frame : 5};
    for (int i = 0; i < billow->puffs; i++) {
        float share = sqrtf((float)i / (float)billow->puffs), angle = 2.4F * (float)i;
        float out = stage->spread * share * random_real(&random, 0.8F, 1.05F);
        float rise = 0.08F * stage->spread * stage->torn;
        puffs[i].centre = vec(out * sinf(angle), out * cosf(angle) - rise,
                              stage->spread * 0.6F * (1 - share * share));
        puffs[i].radius = stage->puff * random_real(&random, 0.65F, 1.15F) * (1.1F - 0.3F * share);
        puffs[i].heat = stage->heat - 0.55F * share * share + random_real(&random, -0.1F, 0.1F);
    }
}

// Fire is hottest where it faces the viewer, and smoke keeps it longest in its folds.
static Rgba puff_colour(const Puff *puff, const Ramp *smoke, Vec normal, float churn)
{
    float facing = puff->heat > 0.45F ? normal.z - 0.75F : 0.55F - normal.z;
    float heat = puff->heat + 0.42F * facing + 0.1F * normal.y + 0.3F * churn;
    if (heat > 0.2F)
        return ramp_colour(&ramp_blaze, ramp_step(heat - 0.14F));
    float light = vec_dot(normal, vec(-0.5F, -0.65F, 0.55F));
    return ramp_colour(smoke, ramp_step(0.2F + 0.4F * light + 0.2F * churn - 0.2F * heat));
}

static void draw_cloud_pixel(Canvas *canvas, const Billow *billow, const Stage *stage,
                             const Puff *puffs, int x, int y)
{
    // The noise grows with the cloud, so that its billows can be followed from frame to frame.
    float zoom = lesser(13 / stage->puff, 56 / (stage->spread + stage->puff)), nearest = -1;
    Point from_middle = {(float)x - (float)billow->side / 2, (float)y - (float)billow->side / 2};
    Point at = {64 + from_middle.x * zoom, 64 + from_middle.y * zoom};
    Point push = point_minus(tiled_warp(at, 16, 2.6F, 2), at);
    float churn = tiled_rough(at, 12, 12, 6);
    // Every other pixel goes sooner, which is as near to thin smoke as plain transparency comes.
    float veil = (x + y) % 2 ? 1.9F : 0.85F;
    for (const Puff *puff = puffs; puff < puffs + billow->puffs; puff++) {
        Vec normal = vec((from_middle.x + push.x / zoom - puff->centre.x) / puff->radius,
                         (from_middle.y + push.y / zoom - puff->centre.y) / puff->radius, 0);
        float body = 1 - vec_dot(normal, normal);
        if (body <= 0 || body < stage->torn * (veil - 1.1F * churn))
            continue;
        normal.z = sqrtf(body);
        float depth = puff->centre.z + normal.z * puff->radius;
        if (depth > nearest) {
            nearest = depth;
            canvas_put(canvas, x, y, puff_colour(puff, billow->smoke, normal, churn));
        }
    }
}

static void draw_embers(Canvas *canvas, Vec middle, const Stage *stage)
{
    Random random = {3};
    Tongue embers[EMBERS];
    float size = stage->puff * (0.45F + 0.4F * stage->heat);
    for (int i = 0; i < EMBERS; i++) {
        float angle = radians(360 * ((float)i + random_real(&random, 0, 0.8F)) / EMBERS);
        Vec outward = vec(sinf(angle), cosf(angle), 0);
        Vec head = vec_along(middle, outward, stage->embers * random_real(&random, 0.75F, 1));
        embers[i] = (Tongue){.root = head,
                             .tip = vec_along(head, outward, -size),
                             .half_width = 0.13F * size,
                             .heat = 0.55F + 0.4F * stage->heat};
    }
    fire_draw(canvas, &ramp_fire, embers, EMBERS);
}

static Canvas draw_frame(const Billow *billow, int frame)
{
    const Stage *stage = &billow->stages[frame];
    int side = billow->side;
    Vec middle = vec((float)side / 2, (float)side / 2, 0);
    Canvas canvas = canvas_new(side, side);
    Puff puffs[MAX_PUFFS] = {0};
    place_puffs(puffs, billow, frame);
    if (stage->jets > 0)
        fire_draw_burst(&canvas, middle, stage->jets, 11, billow->boils ? frame : 4);
    for (int i = 0; i < side * side; i++)
        draw_cloud_pixel(&canvas, billow, stage, puffs, i % side, i / side);
    if (stage->embers > 0)
        draw_embers(&canvas, middle, stage);
    return canvas;
}

static Canvas draw_strip(const Billow *billow)
{
    int frames = 0;
    while (frames < MAX_STAGES && billow->stages[frames].puff > 0)
        frames++;
    Canvas strip = canvas_new_strip(billow->side, frames);
    for (int frame = 0; frame < frames; frame++) {
        Canvas picture = draw_frame(billow, frame);
        canvas_paste_frame(&strip, &picture, frame);
        canvas_free(&picture);
    }
    return strip;
}

bool billows_make(Order *order, Error *error)
{
    for (const Billow *billow = billows; billow < billows + COUNT_OF(billows); billow++)
        if (order_wants(order, billow->name) &&
            !order_deliver(order, billow->name, draw_strip(billow), error))
            return false;
    return true;
}
