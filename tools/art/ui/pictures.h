// The pictures under ui/.
#pragma once
#include "../order.h"

bool ui_pictures_make(Order *order, Error *error);

Canvas ui_font(void);
Canvas ui_icon_health(void);
Canvas ui_icon_ammo(void);
Canvas ui_icon_lives(void);
Canvas ui_icon_gold_key(void);
Canvas ui_icon_silver_key(void);
Canvas ui_window_icon(void);
