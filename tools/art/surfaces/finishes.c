#include "finishes.h"

#include "tiled.h"
#include "tints.h"

// Turns a slope into ledges one unit high, like the layers of split rock.
static float ledges(float value)
{
    return floorf(value) + eased(0.35F, 0.65F, fraction_of(value));
}

static void add_pits(Spot *spot, Point at, float threshold, float depth)
{
    float pit = tiled_noise(at, 44, 48, 3) + 0.5F * tiled_noise(at, 7, 7, 4);
    spot->height -= depth * eased(threshold, threshold + 0.2F, pit);
}

void finish_hewn(Spot *spot, Point at)
{
    spot->height += 0.55F * ledges(2.4F * tiled_rough(at, 5, 8, 11));
    spot->height += 0.16F * tiled_rough(at, 20, 24, 12);
    spot->tone += 0.05F * tiled_rough(at, 9, 9, 13);
    add_pits(spot, at, 0.62F, 0.6F);
}

void finish_craggy(Spot *spot, Point at)
{
    Piece facet = tiled_cell(tiled_warp(at, 8, 2, 21), 9, 10, 0, 22);
    Point tilt = {tiled_chance(facet.id, 1) - 0.5F, tiled_chance(facet.id, 2) - 0.5F};
    spot->height += 0.42F * point_dot(tilt, facet.offset) * eased(-1, 2, facet.inset);
    spot->height += 0.3F * tiled_rough(at, 14, 18, 23);
    spot->tone += 0.04F * tiled_rough(at, 9, 9, 24);
    add_pits(spot, at, 0.62F, 0.6F);
}

void finish_worn(Spot *spot, Point at)
{
    spot->height += 0.32F * ledges(2.2F * tiled_rough(at, 5, 5, 31));
    spot->tone += 0.07F * tiled_rough(at, 14, 14, 32);
    add_pits(spot, at, 0.66F, 0.5F);
}

void finish_fired(Spot *spot, Point at)
{
    spot->height += 0.28F * tiled_rough(at, 16, 26, 41);
    spot->tone += 0.07F * tiled_rough(at, 12, 20, 42);
    add_pits(spot, at, 0.55F, 0.6F);
}

void finish_marble(Spot *spot, Point at)
{
    float drift = (at.x + at.y) / TILE + 0.42F * tiled_rough(at, 3, 3, 51);
    float vein = fabsf(wave(drift));
    float thread = fabsf(tiled_rough(at, 4, 3, 52));
    float change = 0.17F * eased(0.16F, 0.04F, vein) + 0.07F * eased(0.7F, 0, vein) +
                   0.1F * eased(0.045F, 0.01F, thread);
    // Pale marble has dark veins, and dark marble pale ones.
    spot->tone += spot->ramp == &tint_marble || spot->ramp == &tint_ivory ? -change : change;
    spot->tone += 0.05F * tiled_rough(at, 8, 8, 53);
}

void finish_cast(Spot *spot, Point at)
{
    spot->tone += 0.05F * tiled_rough(at, 9, 8, 61) + 0.08F * tiled_noise(at, 56, 56, 62);
    spot->tone += 0.04F * tiled_noise(at, 30, 2, 63);
    add_pits(spot, at, 0.64F, 0.6F);
}

void finish_grain_down(Spot *spot, Point at)
{
    float rings =
        at.x * 26 / TILE + 2.6F * tiled_noise(at, 6, 2, 71) + 0.3F * tiled_noise(at, 20, 8, 72);
    float line = eased(0.35F, 0.9F, wave(rings)) * eased(-0.5F, 0.2F, tiled_noise(at, 24, 5, 73));
    spot->tone += 0.06F - 0.16F * line + 0.1F * tiled_noise(at, 50, 3, 74);
}

void finish_grain_across(Spot *spot, Point at)
{
    finish_grain_down(spot, (Point){at.y, at.x});
}

void finish_brushed(Spot *spot, Point at)
{
    spot->tone += 0.05F * tiled_noise(at, 3, 90, 81) + 0.05F * tiled_noise(at, 3, 3, 82);
}

void finish_forged(Spot *spot, Point at)
{
    spot->height += 0.2F * tiled_noise(at, 26, 26, 91);
    spot->tone += 0.05F * tiled_rough(at, 12, 12, 92);
}

// Fine slanting streaks, a sheen that fades towards the floor, and a few chips.
void finish_painted(Spot *spot, Point at)
{
    Point slant = {at.x + at.y, at.y};
    spot->tone += 0.075F * tiled_noise(slant, 44, 5, 101) + 0.09F * tiled_noise(slant, 4, 1, 102);
    spot->tone += 0.04F - 0.09F * at.y / TILE;
    if (tiled_rough(at, 18, 22, 103) + 0.6F * tiled_noise(at, 4, 4, 104) > 0.82F) {
        spot->height -= 0.3F;
        spot->tone -= 0.12F;
    }
}

void finish_hazard(Spot *spot, Point at)
{
    bool worn = tiled_rough(at, 20, 20, 111) > 0.5F;
    bool stripe = fraction_of((at.x + at.y) / 16) < 0.5F;
    spot->ramp = stripe && !worn ? &tint_hazard : &tint_iron;
    spot->tone = (stripe ? 0.1F : -0.15F) + 0.1F * tiled_rough(at, 10, 10, 112);
}

void finish_bedded(Spot *spot, Point at)
{
    spot->height += 0.25F * ledges(2 * tiled_rough(at, 3, 12, 121));
    spot->tone += 0.06F * tiled_rough(at, 4, 28, 122) + 0.04F * tiled_noise(at, 60, 60, 123);
    add_pits(spot, at, 0.62F, 0.6F);
}

void finish_glazed(Spot *spot, Point at)
{
    spot->height += 0.4F * tiled_noise(at, 12, 12, 131);
    spot->tone -= 0.1F * eased(0.5F, 0.1F, tiled_cell(at, 7, 7, 0, 132).inset);
}

// Timber that may lie any way, so it has no grain to speak of.
void finish_adzed(Spot *spot, Point at)
{
    spot->height += 0.3F * tiled_noise(at, 14, 14, 141);
    spot->tone += 0.08F * tiled_rough(at, 16, 16, 142);
}

// Streaks that the rain has washed down.
void finish_patina(Spot *spot, Point at)
{
    spot->height += 0.25F * tiled_noise(at, 12, 12, 151);
    spot->tone += 0.1F * tiled_rough(at, 20, 3, 152) + 0.08F * tiled_rough(at, 5, 5, 153);
}

// Faint clouds and one thin vein.
void finish_polished(Spot *spot, Point at)
{
    float vein = fabsf(wave((at.x - at.y) / TILE + 0.3F * tiled_rough(at, 3, 3, 161)));
    spot->tone += 0.06F * tiled_rough(at, 5, 5, 162) - 0.1F * eased(0.1F, 0.02F, vein);
}

// Diamond panes in lead.
void finish_leaded(Spot *spot, Point at)
{
    Point slant = {(at.x + 0.7F * at.y) / 12, (at.x - 0.7F * at.y) / 12};
    spot->tone +=
        0.22F * tiled_chance(31 * (int)floorf(slant.x) + (int)floorf(slant.y), 171) - 0.2F;
    if (fminf(fraction_of(slant.x), fraction_of(slant.y)) < 0.12F)
        *spot = (Spot){&tint_iron, spot->height, -0.15F};
}
