// The banners of the army, the works and the Court.
#include "emblems.h"
#include "layers.h"
#include "tiled.h"
#include "tints.h"

#define BANNER(inset)                                                                              \
    POLYGON(-30 + (inset), 10, 30 - (inset), 10, 30 - (inset), 102 - (inset) / 2, 0,               \
            121 - (inset), -30 + (inset), 102 - (inset) / 2)

static void fold_cloth(Spot *spot, Point at)
{
    float depth = 0.35F + at.y / 110;
    float fold = wave(at.x / 17 + 0.35F * tiled_noise(at, 5, 2, 3));
    spot->height += 0.85F * depth * fold;
    spot->tone += 0.03F * fold + 0.025F * tiled_noise(at, 64, 64, 4) - 0.06F * at.y / TILE;
}

static const Mark banner_pole[] = {
    {STROKE(-37, 10, 1.9F, 37, 10, 1.9F), .ramp = &ramp_brass, .level = 5, .dome = 1.9F},
    {DISC(38, 10, 3.6F), .ramp = &ramp_brass, .level = 5, .dome = 3, .mirror = true},
    {POLYGON(41, 8, 47, 10, 41, 12), .ramp = &ramp_brass, .level = 5, .rise = 1.5F, .mirror = true},
    {DISC(0, 121, 2.4F), .ramp = &ramp_brass, .level = 4, .dome = 2},
};

static void sew_mask(Relief *relief)
{
    emblem_mask(relief, &ramp_mask, 0.8F, (Placing){.origin = {64, 50}, .scale = 1.15F});
}

static void hang_banner(Relief *relief, const Ramp *cloth, Layer *badge)
{
    const Mark marks[] = {
        {BANNER(0.0F), .ramp = cloth, .tone = 0.02F, .level = 4.5F, .edged = true},
        {BANNER(2.0F), .ramp = &ramp_brass, .tone = 0.1F},
        {BANNER(5.0F), .ramp = cloth, .tone = 0.06F},
        {POLYGON(-19, 80, 0, 90, 19, 80, 19, 85, 0, 95, -19, 85), .ramp = &ramp_brass,
         .tone = 0.1F},
        {POLYGON(0, 99, 4, 104, 0, 109, -4, 104), .ramp = &ramp_brass, .tone = 0.1F},
        {BANNER(0.0F), .finish = fold_cloth},
    };
    DRAW(relief, marks, ON_WALL);
    badge(relief);
    DRAW(relief, banner_pole, ON_WALL);
    const Mark loops = {ROUNDED(-30, 7, -22, 15, 1),
                        .ramp = cloth,
                        .tone = 0.05F,
                        .level = 6.5F,
                        .dome = 1.5F,
                        .times = 5,
                        .step = {13, 0}};
    mark_draw(relief, &loops, (Placing){ON_WALL});
}

void hang_red_banner(Relief *relief)
{
    hang_banner(relief, &tint_crimson, sew_mask);
}

void hang_black_banner(Relief *relief)
{
    hang_banner(relief, &tint_sable, sew_mask);
}

void hang_purple_banner(Relief *relief)
{
    hang_banner(relief, &tint_purple, sew_mask);
}

static void sew_cog(Relief *relief)
{
    emblem_cog(relief, &ramp_brass, 15, (Placing){{64, 50}, .scale = 0.84F, .level = 5});
    emblem_mask(relief, &ramp_mask, 0.8F, (Placing){{64, 50}, .scale = 0.66F});
}

void hang_works_banner(Relief *relief)
{
    hang_banner(relief, &tint_marble_green, sew_cog);
}

static void sew_visage(Relief *relief)
{
    emblem_visage(relief, &tint_silver, &tint_sable,
                  (Placing){{64, 54}, .scale = 1.05F, .level = 3});
}

void hang_court_banner(Relief *relief)
{
    hang_banner(relief, &tint_lapis, sew_visage);
    relief_swap(relief, &ramp_brass, &tint_silver);
}

static const Ramp faded_crimson = {.keys = {0x140C24, 0x48203C, 0x84405C, 0xC898AC}};

static void rime_cloth(Spot *spot, Point at)
{
    bool cloth = spot->ramp == &faded_crimson || spot->ramp == &tint_steel;
    if (cloth && tiled_rough(at, 14, 7, 2) + eased(70, 128, at.y) + eased(34, 0, at.y) > 0.62F)
        *spot = (Spot){&tint_frost, spot->height, spot->tone - 0.04F};
}

void hang_frozen_banner(Relief *relief)
{
    hang_banner(relief, &faded_crimson, sew_mask);
    relief_swap(relief, &ramp_brass, &tint_steel);
    relief_finish(relief, rime_cloth);
    for (int i = 0; i < 3; i++)
        emblem_icicles(relief,
                       (Placing){{37 + 27 * i, 9}, .scale = i == 1 ? 0.8F : 1.3F, .level = 7});
}
