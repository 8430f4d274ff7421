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

// The ways to die: struck from the front, struck from behind, or blown apart.
typedef enum { FALL_FRONT, FALL_BACK, FALL_BLAST, FALL_COUNT } Fall;

// The last two falls are drawn in this many stages. A figure with a shorter death skips one.
enum { FALL_STAGES = 5 };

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
    Fall fall; // FALL_FRONT unless it is dying in another way
    int stage; // of a death

    Model *model;
    float look_down; // degrees added to the camera's pitch, to show what lies on the floor
    bool luminous;   // all of it glows, though it is shaded like a solid
    float swivel;    // degrees taken from its yaw
    Stamp stamps[SCENE_MAX_STAMPS];
    int stamp_count;
    bool spared[MODEL_MAX_PARTS]; // the parts that a blast does not burn
} Scene;

typedef struct {
    const char *name;
    void (*sculpt)(Scene *scene);
    int variant;              // for kinds that share a sculpt function
    int frames[ACTION_COUNT]; // a figure that has a standing frame stands and walks in eight views
    bool every_fall;          // it also has death-back and death-blast
    const char *likeness; // an item that looks just as it does, standing and seen from the front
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

// Grit thrown up on both sides by something heavy, as far as `reach` from the middle.
void scene_grit(Scene *scene, const Ramp *ramp, float reach);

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
extern const Figure figure_shieldman, figure_sharpshooter, figure_lobber, figure_ram;
extern const Figure figure_bellman, figure_riveter, figure_keg_bearer, figure_effigy;
extern const Figure figure_furnaceman, figure_diver, figure_courtier, figure_thrall;
