// What is drawn over the view during play: health, ammunition, keys, score and short messages.
#pragma once
#include "sim/world.h"
#include "ui/font.h"

enum { HUD_MESSAGES = 3 };

typedef enum { ICON_HEALTH, ICON_AMMO, ICON_GOLD_KEY, ICON_SILVER_KEY, ICON_FACE, ICON_COUNT } Icon;

typedef struct {
    char text[64];
    int tics_left;
} HudMessage;

typedef struct {
    Font font;
    Image icons[ICON_COUNT];           // empty if missing
    HudMessage messages[HUD_MESSAGES]; // newest first
    int wince_tics;
} Hud;

// Safe to free even after a failure.
bool hud_load(Hud *out, Assets *assets, Error *error);
void hud_free(Hud *hud);

void hud_say(Hud *hud, const char *format, ...) PRINTF_LIKE(2, 3);
void hud_clear(Hud *hud);
void hud_step(Hud *hud, const World *world, const Events *events);
void hud_draw(const Hud *hud, const World *world, Image target);

// How many screen pixels one pixel of the interface takes.
int ui_scale(Image target);
