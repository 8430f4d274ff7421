// What a kind of enemy must supply, and the scene that it sculpts each frame into.
// A figure stands on y = 0 facing +z, in a frame 128 pixels wide and high.
#pragma once
#include "order.h"
#include "sculpt/render.h"

enum { VIEWS = 8, WALK_STEPS = 4, SCENE_MAX_STAMPS = 8 };

typedef enum {
    ACTION_STAND,
    ACTION_WALK,
    ACTION_PAIN,
    ACTION_ATTACK,
    ACTION_DEATH,
    ACTION_COUNT
} Action;

// A flash if it has a radius, otherwise a spray of drops.
typedef struct {
    const Ramp *ramp;
    Vec from, to;
    float radius;
    int drops;
} Stamp;

typedef struct {
    Action action;
    int frame; // within the action
    int view;  // 0 is the front
    int variant;

    Model *model;
    float look_down; // degrees added to the camera's pitch, to show what lies on the floor
    bool luminous;   // all of it glows, though it is shaded like a solid
    float swivel;    // degrees taken from its yaw
    Stamp stamps[SCENE_MAX_STAMPS];
    int stamp_count;
} Scene;

typedef struct {
    const char *name;
    void (*sculpt)(Scene *scene);
    int variant;              // for kinds that share a sculpt function
    int frames[ACTION_COUNT]; // a figure that has a standing frame stands and walks in eight views
} Figure;

#define BOSS_FRAMES(attack, death)                                                                 \
    {                                                                                              \
        [ACTION_WALK] = WALK_STEPS, [ACTION_ATTACK] = (attack), [ACTION_DEATH] = (death)           \
    }
#define SOLDIER_FRAMES(attack, death)                                                              \
    {                                                                                              \
        [ACTION_STAND] = 1, [ACTION_WALK] = WALK_STEPS, [ACTION_PAIN] = 2,                         \
        [ACTION_ATTACK] = (attack), [ACTION_DEATH] = (death)                                       \
    }

// Draws and delivers each of its strips that is wanted.
bool figure_make(Order *order, const Figure *figure, Error *error);

// Points are in the model's current space. A flash also lights the figure.
void scene_flash(Scene *scene, Vec centre, float radius);
void scene_glare(Scene *scene, const Ramp *ramp, Vec centre, float radius); // a coloured flash
void scene_spray(Scene *scene, const Ramp *ramp, Vec from, Vec to, int drops);

// A puddle on the floor.
void scene_pool(Scene *scene, const Surface *surface, Vec centre, float radius);

// Cuts off whatever of the latest part has sunk through the floor.
void keep_above_floor(Model *model);

extern const Figure figure_guard, figure_dog, figure_trooper, figure_officer, figure_mutant;
extern const Figure figure_warden, figure_huntress, figure_surgeon, figure_bombardier;
extern const Figure figure_general, figure_pyromancer, figure_juggernaut, figure_tyrant;
extern const Figure figure_red_wraith, figure_orange_wraith, figure_pink_wraith, figure_blue_wraith;
extern const Figure figure_dart_thrower, figure_dummy;
extern const Figure figure_sentinel, figure_cannoneer, figure_abomination, figure_death_knight;
extern const Figure figure_angel, figure_spectre;
