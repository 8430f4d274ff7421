// What is drawn over the view during play: health, ammunition, keys, score and short messages.
#pragma once
#include "ui/boss_bar.h"
#include "ui/classic/status_bar.h"
#include "ui/crosshair.h"
#include "ui/feedback.h"
#include "ui/killer.h"
#include "ui/speech.h"

#define HUD_PLATE 0x88141620U

enum { HUD_MESSAGES = 3, HUD_MARGIN = 8, ICON_SIDE = 32, FACE_SIDE = 48 };

typedef enum { ICON_HEALTH, ICON_FACE, ICON_LIVES, ICON_BULLET_TIME, ICON_COUNT } Icon;

typedef struct {
    char text[256];
    int tics_left;
} HudMessage;

// The classic one is a status bar under the view. Automatic is that, if the art has its own.
typedef enum { HUD_MODERN, HUD_CLASSIC, HUD_AUTOMATIC } HudStyle;

typedef enum { HUD_SMALL = -1, HUD_NORMAL, HUD_LARGE } HudSize;

typedef struct {
    HudStyle style;
    bool tall_art; // as in ViewOptions
    HudSize size;
    Crosshair crosshair;
    bool no_hit_marker;
    bool captions;
    bool solid_map, map_turns, no_counters;
} HudOptions;

typedef struct {
    HudOptions options;
    Font font;
    Image icons[ICON_COUNT];           // empty if missing
    Image keys[MOST_LOCKS + 1];        // by lock; empty for one that has no key
    Image rounds[MOST_AMMUNITIONS];    // by ammunition
    HudMessage messages[HUD_MESSAGES]; // newest first
    int wince_tics;
    int refusing_lock; // of the door just tried; LOCK_NONE if it was barred
    int lock_tics;
    Point lock_place; // where the player stood to try it, and how they faced
    int32_t lock_angle;
    BossBar boss;
    Killer killer;
    Feedback feedback;
    ClassicScreens *screens; // of the classic art in use, or NULL
    int floor;               // for a status bar; the owner sets it
    bool hides_lives;        // likewise, where a death costs none
    BarFace bar_face;
    const ClassicProfile *boss_names; // whose they are; NULL for ours
    Speech speech;                    // which whoever has the level steps
} Hud;

// Safe to free even after a failure.
bool hud_load(Hud *out, Assets *assets, Error *error);
void hud_free(Hud *hud);

// Loads the icons of its keys and ammunition. Call as each level starts.
void hud_use_content(Hud *hud, Assets *assets, const Content *content);

void hud_say(Hud *hud, const char *format, ...) PRINTF_LIKE(2, 3);
void hud_clear(Hud *hud);
void hud_step(Hud *hud, const World *world, const Events *events);
void hud_draw(const Hud *hud, const World *world, Image target);
void hud_draw_face(const Hud *hud, const Player *player, Rect rect, int scale, Image target);

// How many screen pixels one pixel of the interface takes.
int ui_scale(Image target);

// The same at the size that the player has chosen, as far as the target has room.
int hud_scale(const Hud *hud, Image target);
