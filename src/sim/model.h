// A small world whose tiles are laid one by one, to see what the rules make of a single shot, blast
// or fight. The checker lays out a part of a level as its search has left it.
#pragma once
#include "sim/world.h"

enum { MODEL_MOST_SIDE = 49, MODEL_MOST_ENEMIES = 64 };

typedef struct {
    Structure structure;
    TileMaterial made_of; // its axis is a door's too
    bool blocks;          // walkers
    bool open;            // of a door, which nobody can move
} ModelTile;

// NULL on failure; world_free frees it. The wind blows as on a level with or without open sky.
World *model_create(const Content *content, Rules rules, Point wind, bool has_sky, Error *error);

// Empties it and gives it a size. Every tile must then be laid.
void model_begin(World *model, Point size, int difficulty);
void model_lay(World *model, Point at, ModelTile tile);

// It stands on a tile that has been laid. False if there is no room for it.
bool model_add_enemy(World *model, int kind, Point at, int hit_points);
void model_place_player(World *model, Point position, int32_t angle);

// Fires one round, and follows it to the first blast: its own, or an explosive's. Returns the tics
// that this takes, or 0 if there is none.
int model_fire(World *model, int weapon, Event *blast);

// One blast. The explosives that it lights are left as the world's projectiles, and the player has
// lost as much health as is returned.
int model_blast(World *model, int kind, Point position, Events *events);

// Stands and attacks the first enemy, and each that it becomes, until they are dead, that wins, or
// the rounds have gone. Returns how many were fired, or -1 if there was a blast, and adds the steps
// played to `steps`.
int model_fight(World *model, int weapon, int rounds, int *steps);
bool model_fight_is_won(const World *model);
