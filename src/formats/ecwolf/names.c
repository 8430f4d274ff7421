#include "formats/ecwolf/names.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/classic/codes.h"

enum { START_NUMBER = 1, LAST_START_NUMBER = 9, TURN_NUMBER = 10, ITEM_NUMBER_LESS_CODE = 10 };

// From code 1. A last digit, 1 or 2, chooses the light or the dark face.
static const char *const walls[ECWOLF_LAST_WALL] = {
    "GSTONEA", "GSTONEB", "GSTFLAG", "GSTHTLR", "BSTCELA", "GSTEAGL", "BSTCELB", "BSTONEA",
    "BSTONEB", "WODEAGL", "WODHTLR", "WOOD",    "FAKEDOR", "METLSGN", "METAL",   "SKY",
    "BRICK",   "BRIKWRT", "PURPLE",  "BRIKEGL", "ELEV1_",  "ELEV2_",  "WODCROS", "GSTSLME",
    "PURPBLD", "GSTLSLM", "GSTONEC", "GSTSIGN", "CHIP",    "CHPBLDA", "CHPBLDB", "CHPBLDC",
    "GLASS",   "BLUSKUL", "GRYBRIK", "BLUSWAS", "GRYVENT", "BRIKODD", "GRYCRAK", "BLUWALL",
    "BSTSIGN", "MARB1_",  "GRYMAPS", "BRNSTNA", "BRNSTNB", "MARB2_",  "MARB3_",  "PLASTER",
    "GRYHTLR", "DOOR1_",  "SLOT1_",  "DOOR2_",  "DOOR3_",
};

// From CLASSIC_FIRST_ITEM_CODE.
// clang-format off
static const char *const items[] = {
    "Puddle", "GreenBarrel", "TableWithChairs", "FloorLamp", "Chandelier", "HangedMan", "DogFood",
    "WhitePillar", "GreenPlant", "SkeletonFlat", "Sink", "BrownPlant", "Vase", "BareTable",
    "CeilingLight", "KitchenStuff", "SuitOfArmor", "HangingCage", "SkeletonCage", "Bones1",
    "GoldKey", "SilverKey", "BunkBed", "Basket", "Food", "Medikit", "Clip", "MachineGun",
    "GatlingGunUpgrade", "Cross", "Chalice", "ChestofJewels", "Crown", "OneUp", "Gibs", "Barrel",
    "Well", "EmptyWell", "Blood", "Flag", "CallApogee", "Bones2", "Bones3", "Bones4", "Pots",
    "Stove", "Spears", "Vines",
};
// clang-format on

// All other things, and the two items whose numbers are out of order.
static const struct {
    const char *name;
    int number, code;
    const char *definition; // of one that has no code
} others[] = {
    {"Guard", 11, .code = 108},         {"Officer", 12, .code = 116},
    {"WolfensteinSS", 13, .code = 126}, {"Dog", 14, .code = 134},
    {"Mutant", 15, .code = 216},        {"Hans", 16, .code = 214},
    {"Schabbs", 17, .code = 196},       {"FakeHitler", 18, .code = 160},
    {"MechaHitler", 19, .code = 178},   {"Gretel", 20, .code = 197},
    {"Gift", 21, .code = 215},          {"FatFace", 22, .code = 179},
    {"Blinky", 29, .code = 224},        {"Clyde", 30, .code = 225},
    {"Pinky", 31, .code = 226},         {"Inky", 32, .code = 227},
    {"Blood", 67, .code = 61},          {"Gibs", 71, .code = 57},
    {"DeadGuard", 81, .code = 124},     {"GatlingGun", -1, .code = 51},
    {"Hitler", -1, 178, "tyrant"},
};

static const struct {
    const char *name, *stand_in;
} songs[] = {
    {"corner", "depths"},   {"dungeon", "depths"}, {"warmarch", "tyrant"}, {"getthem", "march"},
    {"headache", "forge"},  {"hitlwltz", "march"}, {"introcw3", "march"},  {"nazi_nor", "march"},
    {"nazi_omi", "march"},  {"pow", "forge"},      {"salute", "march"},    {"searchn", "depths"},
    {"suspense", "depths"}, {"victors", "march"},  {"wonderin", "depths"}, {"funkyou", "forge"},
    {"endlevel", "march"},  {"goingaft", "forge"}, {"pregnant", "depths"}, {"ultimate", "tyrant"},
    {"nazi_rap", "depths"}, {"zerohour", "march"}, {"twelfth", "forge"},   {"roster", "march"},
    {"urahero", "march"},   {"vicmarch", "march"}, {"pacman", "forge"},
};

int ecwolf_wall_code(const char *name)
{
    for (int i = 0; i < COUNT_OF(walls); i++) {
        const char *face = text_starts_any_case(name, walls[i]) ? name + strlen(walls[i]) : "";
        if (strcmp(face, "1") == 0 || strcmp(face, "2") == 0)
            return i + 1;
    }
    return 0;
}

Name ecwolf_wall_texture(int code)
{
    static const char *const doors[] = {"door", "door-frame", "door-lift", "door-gold"};
    return code >= ECWOLF_DOOR ? name_of(doors[code - ECWOLF_DOOR])
                               : classic_wall_name(&classic_wolfenstein, code);
}

EcwolfClass ecwolf_class(const char *name, Thing *out)
{
    int number = 0;
    text_to_int(name, 1, INT16_MAX, &number);
    if (number == START_NUMBER || text_equals_any_case(name, "$Player1Start"))
        return CLASS_START;
    if (number == TURN_NUMBER || text_equals_any_case(name, "PatrolPoint"))
        return CLASS_TURN;
    if (name[0] == '$' || (number > 0 && number <= LAST_START_NUMBER))
        return CLASS_IGNORED;
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (number != others[i].number && !text_equals_any_case(name, others[i].name))
            continue;
        classic_thing(&classic_wolfenstein, others[i].code, out);
        if (others[i].definition)
            out->kind = (uint16_t)content_find(content_base(), DEF_ENEMY, others[i].definition);
        return CLASS_THING;
    }
    for (int i = 0, code = CLASSIC_FIRST_ITEM_CODE; i < COUNT_OF(items); i++, code++)
        if (number == code + ITEM_NUMBER_LESS_CODE || text_equals_any_case(name, items[i]))
            return classic_thing(&classic_wolfenstein, code, out) ? CLASS_THING : CLASS_UNKNOWN;
    return CLASS_UNKNOWN;
}

int ecwolf_song_number(const char *name)
{
    for (int i = 0; i < COUNT_OF(songs); i++)
        if (text_equals_any_case(name, songs[i].name))
            return i;
    return -1;
}

const char *ecwolf_song_name(int number)
{
    return songs[wrap_int(number, COUNT_OF(songs))].name;
}

const char *ecwolf_song_stand_in(int number)
{
    return songs[wrap_int(number, COUNT_OF(songs))].stand_in;
}

bool ecwolf_colour(const char *text, Colour *out)
{
    text += text[0] == '#';
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return false;
    *out = (Colour)strtoul(text, NULL, 16);
    return true;
}
