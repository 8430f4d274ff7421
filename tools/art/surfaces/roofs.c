// Roofs, each course lapped over the one below.
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

static const Ramp blue_slate = {.keys = {0x0C0E18, 0x2C3448, 0x526078, 0x9CACC0}};
static const Ramp terracotta = {.keys = {0x24100C, 0x70301E, 0xB05C34, 0xE8A468}};

// `rounding` is the radius of a shingle's lower corners.
static Spot shingle_spot(const Ramp *ramp, Point at, int across, float rounding)
{
    enum { COURSES = 8 };
    const Point size = {(float)TILE / across, (float)TILE / COURSES};
    for (int row = (int)floorf(at.y / size.y) - 1;; row++) {
        float along = at.x / size.x + 0.5F * wrap_int(row, 2);
        int id = wrap_int(row, COURSES) * across + wrap_int((int)floorf(along), across);
        Point offset = {(fraction_of(along) - 0.5F) * size.x,
                        at.y - row * size.y + 1.5F * tiled_chance(id, 1)};
        float inset = flat_box_inset(offset, (Point){size.x / 2, size.y}, rounding);
        if (inset < 0)
            continue;
        Spot spot = {ramp, 0.13F * offset.y + 0.8F * fminf(inset, 1.2F),
                     0.17F * tiled_chance(id, 2) - 0.07F - 0.2F * eased(1, 0.3F, inset)};
        finish_worn(&spot, (Point){at.x + 32 * id, at.y});
        return spot;
    }
}

static void hang_slates(Spot *spot, Point at)
{
    *spot = shingle_spot(&blue_slate, at, 6, 2);
}

void roof_slates(Relief *relief)
{
    relief_finish(relief, hang_slates);
}

static void hang_tiles(Spot *spot, Point at)
{
    *spot = shingle_spot(&terracotta, at, 8, 7.5F);
}

void roof_tiles(Relief *relief)
{
    relief_finish(relief, hang_tiles);
}
