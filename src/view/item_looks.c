#include "view/item_looks.h"

#include "content/content.h"

const ItemLook item_looks[ITEM_KIND_COUNT] = {
    [ITEM_CEILING_LAMP] = {.light = {0.86F, 0.77F, 0.60F},
                           .light_radius = 5,
                           .casts_no_shadow = true},
    [ITEM_CHANDELIER] = {.light = {1.05F, 0.80F, 0.42F},
                         .light_radius = 7,
                         .flickers = true,
                         .casts_no_shadow = true},
    [ITEM_LANTERN] = {.light = {0.35F, 0.65F, 1.05F}, .light_radius = 5, .casts_no_shadow = true},
    [ITEM_FLOOR_LAMP] = {.light = {0.90F, 0.76F, 0.46F}, .light_radius = 5},
    [ITEM_BRAZIER] = {.light = {1.25F, 0.82F, 0.28F}, .light_radius = 6, .flickers = true},
    [ITEM_CANDELABRA] = {.light = {0.95F, 0.64F, 0.28F}, .light_radius = 4, .flickers = true},
    [ITEM_STOVE] = {.light = {0.90F, 0.38F, 0.10F}, .light_radius = 3, .flickers = true},

    [ITEM_PUDDLE] = {.casts_no_shadow = true},
    [ITEM_SKELETON] = {.casts_no_shadow = true},
    [ITEM_UTENSILS] = {.casts_no_shadow = true},
    [ITEM_GORE] = {.casts_no_shadow = true},
    [ITEM_BLOOD_POOL] = {.casts_no_shadow = true},
    [ITEM_BONES] = {.casts_no_shadow = true},
    [ITEM_RIBS] = {.casts_no_shadow = true},
    [ITEM_POTS] = {.casts_no_shadow = true},
    [ITEM_VINES] = {.casts_no_shadow = true},
};

float item_shadow(ItemKind kind)
{
    if (item_looks[kind].casts_no_shadow)
        return 0;
    return item_defs[kind].blocks ? 0.8F : 0.5F;
}
