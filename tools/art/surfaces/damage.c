#include "damage.h"

#include "core/random.h"
#include "finishes.h"
#include "marks.h"
#include "tiled.h"
#include "tints.h"

enum { FISSURES = 8, SCORCH_SIDE = 64 };

static const Point breach = {63, 68};

// Paler than any wall, as stone is where it has just been broken.
static const Ramp fresh_stone = {.keys = {0x2A2420, 0x8C8270, 0xDCD2B8, 0xFFFAE8}};

typedef struct {
    Point at;
    float turns, radius;
} Fissure;

typedef void DrawSplit(Relief *relief, Fissure from, Fissure to);

// The black gap shows on a pale wall, and the chipped lip around it on a dark one.
static void draw_gap(Relief *relief, Fissure from, Fissure to)
{
    const Mark gap = {STROKE(from.at.x, from.at.y, from.radius, to.at.x, to.at.y, to.radius),
                      .ramp = &tint_sable, .tone = -1};
    mark_draw(relief, &gap, (Placing){0});
}

static void draw_lip(Relief *relief, Fissure from, Fissure to)
{
    const Mark lip = {STROKE(from.at.x, from.at.y, from.radius * 1.3F + 1, to.at.x, to.at.y,
                             to.radius * 1.3F + 1),
                      .ramp = &fresh_stone, .tone = 0.32F, .ragged = 1, .finish = finish_craggy};
    mark_draw(relief, &lip, (Placing){.origin = {0.6F, 0.8F}});
}

static void grow_fissure(Relief *relief, DrawSplit *draw, Random *random, Fissure from)
{
    for (int bend = 1; from.radius > 0.55F; bend = -bend) {
        float heading = from.turns + bend * random_real(random, 0.01F, 0.12F);
        Point step = point_turned((Point){random_real(random, 5, 10), 0}, heading);
        Fissure to = {{from.at.x + step.x, from.at.y + step.y},
                      from.turns,
                      from.radius * random_real(random, 0.7F, 0.9F)};
        if (fmaxf(fabsf(to.at.x - 64), fabsf(to.at.y - 64)) > 62)
            return;
        draw(relief, from, to);
        if (random_between(random, 0, 2) == 0)
            grow_fissure(relief, draw, random,
                         (Fissure){to.at, to.turns + bend * 0.15F, to.radius * 0.62F});
        from = to;
    }
}

static void draw_fissures(Relief *relief, DrawSplit *draw)
{
    Random random = {7};
    for (int i = 0; i < FISSURES; i++) {
        float turns = (i + random_real(&random, 0.2F, 0.8F)) / FISSURES;
        Point out = point_turned((Point){16, 0}, turns);
        grow_fissure(relief, draw, &random,
                     (Fissure){{breach.x + out.x, breach.y + out.y}, turns, i % 2 ? 3.4F : 4.8F});
    }
}

// Where the face has fallen away there are loose stones, and at the middle none at all.
static void break_face(Spot *spot, Point at)
{
    Piece piece = tiled_cell(at, 11, 12, 0.6F, 4);
    Point middle = point_minus(point_minus(at, piece.offset), breach);
    float out = point_length((Point){middle.x, middle.y * 0.85F});
    if (out > 23 + 9 * tiled_chance(piece.id, 1))
        return;
    if (out < 12 || piece.inset < 0.9F) {
        *spot = (Spot){&tint_sable, -7, -1};
        return;
    }
    Point tilt = point_turned((Point){0.35F, 0}, tiled_chance(piece.id, 2));
    *spot =
        (Spot){&fresh_stone, out / 5 - 6 + fminf(piece.inset, 2.5F) + point_dot(piece.offset, tilt),
               out / 45 - 0.26F};
    finish_craggy(spot, at);
}

static Canvas draw_crack(void)
{
    Relief relief = relief_new(TILE, TILE, true);
    draw_fissures(&relief, draw_lip);
    draw_fissures(&relief, draw_gap);
    relief_finish(&relief, break_face);
    return relief_develop(&relief);
}

// A picture has no half tones of alpha, so the soot thins out into specks.
static Canvas draw_scorch(void)
{
    static const Ramp soot = {.keys = {0x060508, 0x100C0E, 0x1E1816, 0x342A24}};
    Canvas canvas = canvas_new(SCORCH_SIDE, SCORCH_SIDE);
    for (int i = 0; i < SCORCH_SIDE * SCORCH_SIDE; i++) {
        int x = i % SCORCH_SIDE, y = i / SCORCH_SIDE;
        Point from_middle = {2 * (x + 0.5F) / SCORCH_SIDE - 1, 2 * (y + 0.5F) / SCORCH_SIDE - 1};
        Point around = {TILE * (atan2f(from_middle.y, from_middle.x) / FULL_TURN + 0.5F), 0};
        float reach = fminf(0.76F + 0.42F * tiled_noise(around, 23, 1, 3), 1);
        float out = point_length(from_middle) / reach;
        if (tiled_chance(i, 9) < eased(1.05F, 0.5F, out))
            canvas_put(&canvas, x, y,
                       ramp_colour(&soot, ramp_step(out + 0.25F * tiled_chance(i, 5) - 0.1F)));
    }
    return canvas;
}

bool damage_make(Order *order, Error *error)
{
    const char *crack = "effects/crack", *scorch = "effects/scorch";
    return (!order_wants(order, crack) || order_deliver(order, crack, draw_crack(), error)) &&
           (!order_wants(order, scorch) || order_deliver(order, scorch, draw_scorch(), error));
}
