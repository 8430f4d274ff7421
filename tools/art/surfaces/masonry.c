#include "masonry.h"

#include "shape.h"
#include "tiled.h"

static char plan_letter(const Masonry *masonry, int column, int row)
{
    return masonry
        ->plan[wrap_int(row, masonry->down) * masonry->across + wrap_int(column, masonry->across)];
}

// How many more cells of the same letter lie in one direction.
static int plan_run(const Masonry *masonry, int column, int row, int right, int down)
{
    char letter = plan_letter(masonry, column, row);
    int run = 0, limit = (right ? masonry->across : masonry->down) - 1;
    while (run < limit &&
           plan_letter(masonry, column + right * (run + 1), row + down * (run + 1)) == letter)
        run++;
    return run;
}

static Piece block_at(const Masonry *masonry, Point at)
{
    if (masonry->rubble)
        return tiled_cell(at, masonry->across, masonry->down, masonry->corner, masonry->seed);
    Point cell = {(float)TILE / masonry->across, (float)TILE / masonry->down};
    int row = (int)floorf(at.y / cell.y);
    at.x += wrap_int(row, masonry->down) * masonry->stagger * cell.x;
    int column = (int)floorf(at.x / cell.x);
    int left = column, right = column + 1, top = row, bottom = row + 1;
    int id =
        wrap_int(row, masonry->down) * (masonry->across | 1) + wrap_int(column, masonry->across);
    if (masonry->plan) {
        id = (unsigned char)plan_letter(masonry, column, row);
        left -= plan_run(masonry, column, row, -1, 0);
        right += plan_run(masonry, column, row, 1, 0);
        top -= plan_run(masonry, column, row, 0, -1);
        bottom += plan_run(masonry, column, row, 0, 1);
    }
    Point offset = {at.x - (left + right) * cell.x / 2, at.y - (top + bottom) * cell.y / 2};
    Point half = {(right - left) * cell.x / 2, (bottom - top) * cell.y / 2};
    float corner =
        masonry->corner * (0.5F + tiled_chance(id * 4 + (offset.x > 0) * 2 + (offset.y > 0), 9));
    return (Piece){id, offset, flat_box_inset(offset, half, corner)};
}

static const Ramp *block_ramp(const Masonry *masonry, int id)
{
    if (masonry->alternate)
        return masonry->ramps[id % 2];
    int count = 1;
    while (count < MASONRY_MAX_RAMPS && masonry->ramps[count])
        count++;
    return masonry->ramps[(int)(tiled_chance(id, masonry->seed) * count)];
}

// From -1 to 1, for one trait of one block.
static float block_trait(const Masonry *masonry, int id, int trait)
{
    return 2 * tiled_chance(id, masonry->seed * 8 + trait) - 1;
}

static Spot masonry_spot(const Masonry *masonry, Point at)
{
    Point shifted = point_minus(at, masonry->shift);
    Piece block = block_at(masonry, tiled_warp(shifted, 5, masonry->warp, masonry->seed));
    float chip = masonry->chips * eased(0.15F, 0.7F, tiled_rough(at, 13, 13, masonry->seed));
    float inset = block.inset - masonry->joint / 2 - chip;
    if (inset < 0) {
        float grit = tiled_noise(at, 48, 48, 1);
        return (Spot){masonry->mortar, 0.3F * grit - masonry->rise,
                      masonry->mortar_tone + 0.1F * grit};
    }
    float up = within_unit(inset / masonry->bevel);
    Point lean = {block_trait(masonry, block.id, 1), block_trait(masonry, block.id, 2)};
    Spot face = {block_ramp(masonry, block.id), masonry->tilt * point_dot(lean, block.offset),
                 masonry->tone + masonry->tone_spread * block_trait(masonry, block.id, 3)};
    // Each block shows its own part of the grain, which would otherwise run on into the next.
    if (masonry->finish)
        masonry->finish(&face, (Point){block.offset.x + TILE * block_trait(masonry, block.id, 4),
                                       block.offset.y + TILE * block_trait(masonry, block.id, 5)});
    face.height = between(-masonry->rise, face.height, up * (2 - up));
    return face;
}

void masonry_lay(Relief *relief, const Masonry *masonry)
{
    for (int i = 0; i < relief_count(relief); i++)
        relief->spots[i] = masonry_spot(masonry, relief_point_of(relief, i));
}
