// How one weapon in the player's hands is described: a model, and a pose for each frame.
#pragma once
#include "weapons/ammunition.h"

enum { WEAPON_MAX_POSES = 8 };

typedef struct {
    float x, y, depth_mm; // of the weapon's origin; x and y are pixels from the top left
    float yaw, pitch;     // degrees left of and above its aim
    float roll;
    float cycle;        // see arms.h
    float flash_radius; // in pixels
    float case_flight;  // how far the spent case has flown, up to 1
    float feed_mm;      // if not 0, the left hand holds a new round this far from home
    bool empty;
} Pose;

typedef struct {
    const char *name;
    void (*sculpt)(Model *m, const Pose *pose);
    float aim_mm; // how far ahead of the eye the weapon's axis meets the crosshair
    float muzzle_mm;
    Vec port;           // where spent cases leave
    SculptRound *spent; // if not a brass case
    float case_size;    // against a pistol's; 0 means 1
    int flash_jets;
    float flash_top; // if not 0, the flash is flattened to stay below this row, and off the target
    Pose poses[WEAPON_MAX_POSES];
} Weapon;

extern const Weapon weapon_knife, weapon_pistol, weapon_machine_gun, weapon_chaingun;
extern const Weapon weapon_shotgun, weapon_rifle, weapon_grenade_launcher, weapon_rocket_launcher;
