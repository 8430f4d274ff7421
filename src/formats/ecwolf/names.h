// ECWolf's standard names for the 1992 game's walls, things and songs, in any letter case.
#pragma once
#include "formats/ecwolf/tokens.h"
#include "level/level.h"

enum { ECWOLF_DOOR = 50, ECWOLF_LAST_WALL = 53 };

// The wall code of a texture such as "GSTONEA1", or 0. The last four are the door's pictures.
int ecwolf_wall_code(const char *name);
Name ecwolf_wall_texture(int code);

typedef enum { CLASS_UNKNOWN, CLASS_IGNORED, CLASS_START, CLASS_TURN, CLASS_THING } EcwolfClass;

// By its name or its number. For CLASS_THING, it fills in the kind, as the 1992 game places it.
EcwolfClass ecwolf_class(const char *name, Thing *out);

// A song's number in the 1992 game, or -1; and back, in lower case.
int ecwolf_song_number(const char *name);
const char *ecwolf_song_name(int number);

// The tune of ours that plays for that song when its own is not there.
const char *ecwolf_song_stand_in(int number);

// "#RRGGBB", with or without the '#'.
bool ecwolf_colour(const char *text, Colour *out);
