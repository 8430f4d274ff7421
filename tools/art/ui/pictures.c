#include "pictures.h"

static const struct {
    const char *name;
    Canvas (*draw)(void);
} pictures[] = {
    {"ui/font", ui_font},
    {"ui/icon-health", ui_icon_health},
    {"ui/icon-ammo", ui_icon_ammo},
    {"ui/icon-shells", ui_icon_shells},
    {"ui/icon-cartridges", ui_icon_cartridges},
    {"ui/icon-grenades", ui_icon_grenades},
    {"ui/icon-rockets", ui_icon_rockets},
    {"ui/icon-hourglass", ui_icon_hourglass},
    {"ui/icon-lives", ui_icon_lives},
    {"ui/icon-gold-key", ui_icon_gold_key},
    {"ui/icon-silver-key", ui_icon_silver_key},
    {"ui/icon", ui_window_icon},
    {"ui/face", ui_face},
    {"ui/logo", ui_logo},
    {"ui/title", ui_title},
};

bool ui_pictures_make(Order *order, Error *error)
{
    for (int i = 0; i < COUNT_OF(pictures); i++)
        if (order_wants(order, pictures[i].name) &&
            !order_deliver(order, pictures[i].name, pictures[i].draw(), error))
            return false;
    return true;
}
