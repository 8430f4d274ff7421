// The weapons as models, for the player's hands and for the floor. Lengths are millimetres.
// Each points along -z, and a gun's origin is on its bore, above the grip.
#pragma once
#include "sculpt/model.h"

enum { PISTOL_LENGTH_MM = 205, MACHINE_GUN_LENGTH_MM = 470, CHAINGUN_LENGTH_MM = 560 };

// The origin is where the blade meets the guard, and the edge is toward -y.
void sculpt_knife(Model *m);

// `cycle` goes from 0 to 1 as the slide or bolt opens, or as the barrels turn by one place.
void sculpt_pistol(Model *m, float cycle);
void sculpt_machine_gun(Model *m, float cycle);
void sculpt_chaingun(Model *m, float cycle);

// `cycle` goes from 0 to 1 as the pump or the bolt comes back, or as the breech breaks open.
void sculpt_shotgun(Model *m, float cycle);
void sculpt_rifle(Model *m, float cycle);
void sculpt_grenade_launcher(Model *m, float cycle);

void sculpt_rocket_launcher(Model *m, bool loaded);
