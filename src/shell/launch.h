// What the program was started with. The command line fills it in, and nothing changes it later.
// Zero says nothing, and leaves each choice to the player's settings.
#pragma once
#include "play/game_options.h"
#include "view/view.h"

typedef struct {
    GameOptions game;
    const char *home;
    const char *art; // a copy of classic data, whose pictures and sounds are to be used
    float fov_degrees;
    Optional look, hud, scale_percent, threads;
} Launch;

// The player's folder: the one asked for, or a portable one beside the program, or the system's.
Path launch_home(const Launch *launch);

// The look asked for, or the one that suits the art.
Look launch_look(const Launch *launch, const Assets *assets);

// As many threads as were asked for, or as help on this machine.
Workers launch_workers(const Launch *launch);
