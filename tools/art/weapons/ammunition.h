// Rounds of ammunition, at any size: in a gun, on the floor or in flight.
#pragma once
#include "sculpt/model.h"

typedef void SculptRound(Model *m, Vec base, Vec tip, float radius);

SculptRound sculpt_cartridge, sculpt_spent_case, sculpt_shell, sculpt_grenade, sculpt_warhead;
SculptRound sculpt_dart;
