// The map of what the player has seen, with the player in the middle. The HUD's options say whether
// north or their heading is up, and whether the view shows through.
// A secret wall looks like any other until it moves.
#pragma once
#include "ui/hud.h"

// Zoom 0 is the usual, and each step is about two fifths nearer.
enum { AUTOMAP_LEAST_ZOOM = -4, AUTOMAP_MOST_ZOOM = 4 };

enum {
    MAP_FLOOR = 0x2A3248,
    MAP_WALL = 0xC4C8D4,
    MAP_DOOR = 0x58B4E0,
    MAP_EXIT = 0x50E070,
    MAP_BARRED = 0xE8604C,
    MAP_SWITCH = 0xFFB040,
    MAP_HARM = 0xB04818,
    MAP_TELEPORT = 0x58D8C0,
    MAP_GHOST = 0xA0E4FF,
};

// Over the view; a solid map needs none drawn. `hint` says which keys zoom and close it. `ghost` is
// a position, or NULL.
void automap_draw_full(const Hud *hud, const World *world, const Level *level, const Point *ghost,
                       int zoom, const char *hint, Image target);
void automap_draw_corner(const Hud *hud, const World *world, const Level *level, const Point *ghost,
                         int zoom, Image target);
