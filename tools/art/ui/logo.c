// The game's name in riveted iron, still hot along its foot.
#include "../surfaces/emblems.h"
#include "../surfaces/finishes.h"
#include "../surfaces/tiled.h"
#include "../surfaces/tints.h"
#include "pictures.h"

enum { LOGO_WIDTH = 400, LOGO_HEIGHT = 80, LETTER_TOP = 6, LETTER_GAP = 4, MAX_PLATES = 4 };

// Letters are 62 tall, and are the union of their plates.
typedef struct {
    float width;
    FlatShape plates[MAX_PLATES];
    Point rivets[4]; // besides those down the stem
} Letter;

#define STEM POLYGON(0, 0, 22, 0, 18, 6, 18, 56, 22, 62, 0, 62, 4, 56, 4, 6)

static const Letter letter_i = {22, .plates = {STEM}};
static const Letter letter_r = {46,
                                {STEM,
                                 POLYGON(16, 0, 37, 0, 47, 10, 47, 27, 37, 37, 16, 37, 16, 26, 30,
                                         26, 33, 23, 33, 14, 30, 11, 16, 11),
                                 POLYGON(23, 35, 38, 33, 47, 56, 53, 70, 34, 60)},
                                {{40, 18.5F}, {39, 53}}};
static const Letter letter_o = {50,
                                {POLYGON(26, 0, 15, 0, 4, 11, 4, 51, 15, 62, 26, 62, 26, 51, 21, 51,
                                         18, 48, 18, 14, 21, 11, 26, 11),
                                 POLYGON(25, 0, 37, 0, 48, 11, 48, 51, 37, 62, 25, 62, 25, 51, 31,
                                         51, 34, 48, 34, 14, 31, 11, 25, 11)},
                                {{41, 14}, {41, 31}, {41, 48}}};
static const Letter letter_n = {54,
                                {STEM, POLYGON(8, 0, 21, 0, 46, 48, 50, 70, 37, 58),
                                 POLYGON(33, 0, 54, 0, 50, 6, 50, 70, 37, 50, 37, 6)},
                                {{43.5F, 14}, {43.5F, 31}, {43.5F, 48}}};
static const Letter letter_k = {50,
                                {STEM, POLYGON(16, 25, 31, 5, 29, 0, 52, 0, 24, 37, 16, 39),
                                 POLYGON(20, 33, 32, 25, 47, 56, 53, 70, 34, 60)},
                                {{38, 7}, {39, 52}}};
static const Letter letter_e = {42,
                                {STEM, POLYGON(16, 0, 42, 0, 42, 18, 35, 11, 16, 11),
                                 POLYGON(16, 25, 31, 25, 36, 21, 36, 40, 31, 36, 16, 36),
                                 POLYGON(16, 51, 35, 51, 42, 44, 42, 62, 16, 62)},
                                {{35, 5.5F}, {35, 56.5F}}};
static const Letter letter_p = {47,
                                {STEM, POLYGON(16, 0, 37, 0, 47, 10, 47, 30, 37, 40, 16, 40, 16, 29,
                                               30, 29, 33, 26, 33, 14, 30, 11, 16, 11)},
                                {{40, 20}}};

static const Letter *const word[] = {&letter_i, &letter_r, &letter_o, &letter_n,
                                     &letter_k, &letter_e, &letter_e, &letter_p};

static float letter_left(int place)
{
    float left = 8;
    for (int i = 0; i < place; i++)
        left += word[i]->width + LETTER_GAP;
    return left;
}

static void draw_word(Relief *relief, const Ramp *ramp, float drop)
{
    for (int i = 0; i < COUNT_OF(word); i++) {
        for (int plate = 0; plate < MAX_PLATES && word[i]->plates[plate].count; plate++) {
            const Mark mark = {word[i]->plates[plate], .ramp = ramp};
            mark_draw(relief, &mark,
                      (Placing){.origin = {letter_left(i) + drop / 2, LETTER_TOP + drop}});
        }
    }
}

// How far it is from a spot to any other material, up to `limit` pixels.
static float inset_at(const Relief *relief, int column, int row, int limit)
{
    const Ramp *own = relief_spot(relief, column, row)->ramp;
    int reach = limit * SPOTS_PER_PIXEL, least = reach * reach;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            if (relief_spot(relief, column + x, row + y)->ramp != own)
                least = min_int(least, x * x + y * y);
    return sqrtf((float)least) / SPOTS_PER_PIXEL;
}

// Like polished metal under a sky, the face is bright above a dark horizon.
static void temper(Spot *spot, Point at)
{
    if (spot->ramp != &tint_steel)
        return;
    float down = (at.y - LETTER_TOP) / 62 + 0.03F * tiled_rough(at, 8, 8, 1);
    spot->tone = down < 0.55F ? 0.36F - 0.42F * down : -0.08F + 0.4F * (down - 0.55F);
    finish_forged(spot, at);
    spot->tone += 0.06F * tiled_noise((Point){at.x + at.y, at.y}, 50, 5, 2);
}

Canvas ui_logo(void)
{
    Relief relief = relief_new(LOGO_WIDTH, LOGO_HEIGHT, false);
    for (int drop = 3; drop > 0; drop--)
        draw_word(&relief, &tint_embers, drop);
    draw_word(&relief, &tint_steel, 0);
    for (int i = 0; i < relief_count(&relief); i++) {
        Spot *spot = &relief.spots[i];
        if (spot->ramp == &tint_steel)
            spot->height = 0.9F * inset_at(&relief, i % relief.columns, i / relief.columns, 3);
        else
            spot->tone = -0.45F + 0.75F * eased(10, 75, relief_point_of(&relief, i).y);
    }
    relief_finish(&relief, temper);
    for (int i = 0; i < COUNT_OF(word); i++) {
        Point origin = {letter_left(i), LETTER_TOP};
        Mark rivet = {DISC(0, 0, 2.3F), .ramp = &ramp_brass, .dome = 2, .edged = true};
        const Point *rivets = word[i]->rivets;
        for (int r = 0; r < COUNT_OF(word[i]->rivets) && rivets[r].x > 0; r++)
            mark_draw(&relief, &rivet,
                      (Placing){.origin = {origin.x + rivets[r].x, origin.y + rivets[r].y}});
        for (int r = 0; r < 3; r++)
            mark_draw(&relief, &rivet,
                      (Placing){.origin = {origin.x + 11, origin.y + 14 + 17 * r}});
    }
    return relief_develop(&relief);
}
