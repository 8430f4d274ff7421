#include "tints.h"

const Ramp tint_stone_warm = {.keys = {0x121016, 0x4A484E, 0x8C8882, 0xDCD6C8}};
const Ramp tint_stone_cool = {.keys = {0x0E1018, 0x404856, 0x7E8894, 0xD0D4D4}};
const Ramp tint_stone_old = {.keys = {0x14120E, 0x4A4838, 0x88846A, 0xD0CCA8}};
const Ramp tint_mortar = {.keys = {0x121016, 0x3A3638, 0x6C665E, 0xA09888}};
const Ramp tint_brick_dark = {.keys = {0x140A10, 0x48201E, 0x7C3C30, 0xB87458}};
const Ramp tint_brick_pale = {.keys = {0x1C0C0C, 0x64301C, 0xA85C34, 0xE4A870}};
const Ramp tint_dungeon = {.keys = {0x061014, 0x1E3A42, 0x447072, 0x9CC0B0}};
const Ramp tint_dungeon_grey = {.keys = {0x081016, 0x203A46, 0x467078, 0x98BCB8}};
const Ramp tint_sandstone = {.keys = {0x281408, 0x7C542C, 0xC09858, 0xF4E0A8}};
const Ramp tint_sandstone_red = {.keys = {0x28120A, 0x7C502C, 0xBE9056, 0xF2D8A0}};
const Ramp tint_crystal = {.keys = {0x100A1C, 0x38245A, 0x70509C, 0xD0B4EC}};
const Ramp tint_cave = {.keys = {0x140C0C, 0x4C3628, 0x8C6C48, 0xD0B484}};
const Ramp tint_glaze = {.keys = {0x081618, 0x1C5458, 0x3C948C, 0xC0F0DC}};
const Ramp tint_glaze_green = {.keys = {0x081614, 0x205650, 0x489280, 0xC4ECD0}};
const Ramp tint_marble = {.keys = {0x302C38, 0x848088, 0xC4C0BC, 0xFCF8EC}};
const Ramp tint_marble_green = {.keys = {0x06100E, 0x1C4034, 0x407860, 0xB4DCBC}};
const Ramp tint_marble_red = {.keys = {0x180810, 0x501C24, 0x8C4040, 0xD8A090}};
const Ramp tint_concrete = {.keys = {0x1C1C20, 0x5C5E5E, 0x8C8E88, 0xCCCCC0}};
const Ramp tint_flag = {.keys = {0x1C1A20, 0x504C50, 0x747070, 0xA8A298}};
const Ramp tint_flag_warm = {.keys = {0x1E1A1E, 0x524C4C, 0x76706A, 0xAAA294}};
const Ramp tint_plaster = {.keys = {0x38302C, 0x847868, 0xACA088, 0xD4CCB0}};
const Ramp tint_ivory = {.keys = {0x48403C, 0x8C8478, 0xB4AC9C, 0xDCD4C0}};
const Ramp tint_slate = {.keys = {0x18181E, 0x383A44, 0x585C66, 0x8C9098}};
const Ramp tint_dirt = {.keys = {0x1C120E, 0x4C3826, 0x70563A, 0xA08460}};
const Ramp tint_snow = {.keys = {0x485880, 0x8898BC, 0xBCC8E0, 0xF0F4FC}};
const Ramp tint_grass = {.keys = {0x0C1810, 0x28461E, 0x4C7030, 0x94AC54}};

const Ramp tint_steel = {.keys = {0x0E1016, 0x3E4652, 0x7C8894, 0xE0ECF0}};
const Ramp tint_iron = {.keys = {0x08080C, 0x24262E, 0x50545E, 0xB8C0CC}};
const Ramp tint_silver = {.keys = {0x1C2030, 0x687490, 0xC0CCDC, 0xFFFFFF}};
const Ramp tint_bronze = {.keys = {0x120A08, 0x40241A, 0x784830, 0xD09C6C}};
const Ramp tint_rust = {.keys = {0x1C0C08, 0x542814, 0x94502A, 0xC88C54}};
const Ramp tint_olive = {.keys = {0x0C100C, 0x343E2C, 0x68764E, 0xC4CC9C}};
const Ramp tint_hazard = {.keys = {0x2C1C08, 0x8C6410, 0xDCAC20, 0xFCEC90}};
const Ramp tint_wood_dark = {.keys = {0x0E0608, 0x341A10, 0x60381E, 0xA06C3C}};
const Ramp tint_wood_pale = {.keys = {0x1C100A, 0x584028, 0x8C6C44, 0xC4A470}};
const Ramp tint_wood_worn = {.keys = {0x18120E, 0x483A2E, 0x705C48, 0xA48C6C}};
const Ramp tint_crimson = {.keys = {0x180410, 0x5C0C1C, 0xA8202C, 0xEC6C58}};
const Ramp tint_sable = {.keys = {0x06040A, 0x1A1424, 0x342A44, 0x6C5C80}};
const Ramp tint_purple = {.keys = {0x10061C, 0x3C1450, 0x702C88, 0xC078C8}};
const Ramp tint_carpet = {.keys = {0x20080E, 0x541820, 0x7C2828, 0xB05840}};
const Ramp tint_thread = {.keys = {0x30180C, 0x6C4820, 0xA07C38, 0xD0B060}};
const Ramp tint_paper = {.keys = {0x3C2818, 0x947850, 0xD4BC88, 0xFCF0C8}};
const Ramp tint_bone = {.keys = {0x241A18, 0x7C6C54, 0xC8B890, 0xFCF4D8}};

const Ramp tint_moss = {.keys = {0x0A140C, 0x28441C, 0x58782C, 0xA8BC58}};
const Ramp tint_slime = {.keys = {0x08180C, 0x245C18, 0x60A820, 0xDCF880}};
const Ramp tint_blood = {.keys = {0x14040A, 0x480810, 0x881418, 0xD04838}};
const Ramp tint_water = {.keys = {0x0A1C24, 0x28606C, 0x68ACB0, 0xF0FFFF}};

const Ramp tint_ashlar = {.keys = {0x382C24, 0x887860, 0xC4B490, 0xF4ECCC}};
const Ramp tint_limewash = {.keys = {0x585044, 0xACA088, 0xD8D0B4, 0xF8F4E0}};
const Ramp tint_driftwood = {.keys = {0x1A1512, 0x52473A, 0x8A7C64, 0xC4B694}};
const Ramp tint_sapwood = {.keys = {0x382010, 0x8C6434, 0xC8A060, 0xF0DCA0}};
const Ramp tint_copper = {.keys = {0x140808, 0x4C2014, 0x8C4C2C, 0xE0A878}};
const Ramp tint_patina = {.keys = {0x0A1A18, 0x2A584C, 0x54947C, 0xB0DCC0}};
const Ramp tint_leaf = {.keys = {0x06120C, 0x1C4020, 0x467C32, 0xA4C860}};
const Ramp tint_river = {.keys = {0x102C38, 0x2C6470, 0x60A4A8, 0xE8FCF8}};

const Ramp tint_ice = {.keys = {0x102850, 0x3470A8, 0x84C4E0, 0xF0FCFF}};
const Ramp tint_glacier = {.keys = {0x061030, 0x143C78, 0x3478B4, 0xA0DCF4}};
const Ramp tint_frost = {.keys = {0x405884, 0x88A8D0, 0xC8DCF0, 0xFFFFFF}};
const Ramp tint_glass = {.keys = {0x040308, 0x141024, 0x383058, 0xB8B0E8}};
const Ramp tint_alabaster = {.keys = {0x384060, 0x8C98B4, 0xC0CCDC, 0xF4F8FC}};
const Ramp tint_lapis = {.keys = {0x060820, 0x141E54, 0x2C4494, 0x7C9CE0}};
const Ramp tint_old_brass = {.keys = {0x1C1208, 0x5C4018, 0x9C7834, 0xE8D088}};

const Ramp tint_lamp_ice = {.keys = {0x140C48, 0x3060E0, 0x70E0FF, 0xF4FFFF}, .glows = true};
const Ramp tint_lamp_red = {.keys = {0x400408, 0xC01010, 0xFF5030, 0xFFE8D0}, .glows = true};
const Ramp tint_lamp_green = {.keys = {0x04300C, 0x10982C, 0x58F060, 0xF0FFE0}, .glows = true};
const Ramp tint_lamp_amber = {.keys = {0x582004, 0xC86C10, 0xFFC040, 0xFFFCD8}, .glows = true};
const Ramp tint_lamp_violet = {.keys = {0x38146C, 0x8040D0, 0xC890FF, 0xFFF0FF}, .glows = true};
const Ramp tint_lamp_teal = {.keys = {0x083438, 0x148880, 0x58D8C0, 0xE8FFF0}, .glows = true};
const Ramp tint_lamp_white = {.keys = {0x484058, 0x9890A8, 0xE0DCD8, 0xFFFFF4}, .glows = true};
const Ramp tint_embers = {.keys = {0x140608, 0x601008, 0xD04808, 0xFFC850}, .glows = true};

static const struct {
    const Ramp *ramp;
    float gloss;
} glossy[] = {
    {&ramp_brass, 0.45F}, {&ramp_mask, 0.2F},   {&ramp_door, 0.3F},        {&ramp_armour, 0.4F},
    {&tint_steel, 0.35F}, {&tint_iron, 0.4F},   {&tint_silver, 0.4F},      {&tint_bronze, 0.3F},
    {&tint_olive, 0.2F},  {&tint_glaze, 0.3F},  {&tint_glaze_green, 0.3F}, {&tint_crystal, 0.25F},
    {&tint_slime, 0.4F},  {&tint_blood, 0.25F}, {&tint_water, 0.3F},       {&tint_old_brass, 0.3F},
};

float tint_gloss(const Ramp *ramp)
{
    for (int i = 0; i < COUNT_OF(glossy); i++)
        if (glossy[i].ramp == ramp)
            return glossy[i].gloss;
    return 0;
}
