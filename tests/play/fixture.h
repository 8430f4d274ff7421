// A game in play with no window, screen or clock: its host is a scratch folder and a list of
// messages.
#pragma once
#include "play/saves.h"
#include "support/support.h"

// Two floors, each a short walk to its exit.
#define FIRST_FLOOR "#########\n#>......X\n#########\n"
#define SECOND_FLOOR "#>.X\n"

typedef struct {
    Play play;
    Path home, data, maps;
    Settings settings;
    char message[sizeof(Error)]; // the latest
    int faults;
    double now;
} Fixture;

// On a folder of two maps, with no game yet.
Fixture *fixture_open(const char *first_floor);
void fixture_close(Fixture *fixture);

void fixture_new_game(Fixture *fixture);
void fixture_speedrun(Fixture *fixture, RunGoal goal);

// A step and a frame for each tic of the wall clock.
void fixture_step(Fixture *fixture, Command command, int steps);

// Waits, walks to the exit and takes it: 50 steps more than it waited.
void fixture_finish_floor(Fixture *fixture, int wait);
void fixture_go_on(Fixture *fixture);
void fixture_load(Fixture *fixture, const char *path);
