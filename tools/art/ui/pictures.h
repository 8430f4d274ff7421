// The pictures under ui/.
#pragma once
#include "../order.h"

bool ui_pictures_make(Order *order, Error *error);

Canvas ui_font(void);
Canvas ui_icon_health(void);
Canvas ui_icon_ammo(void);
Canvas ui_icon_shells(void);
Canvas ui_icon_cartridges(void);
Canvas ui_icon_grenades(void);
Canvas ui_icon_rockets(void);
Canvas ui_icon_hourglass(void);
Canvas ui_icon_lives(void);
Canvas ui_icon_gold_key(void);
Canvas ui_icon_silver_key(void);
Canvas ui_window_icon(void);
Canvas ui_face(void);
Canvas ui_logo(void);
Canvas ui_title(void);

// The title's fortress on a transparent canvas, with the foot of its keep at the origin.
Canvas ui_fortress(int width, int height, float origin_x, float origin_y);
