// What the HUD tells of a fight: hits that land, where wounds come from, the damage done to a
// target, and captions for sounds. It follows the events, and never reaches back into the world.
#pragma once
#include "render/renderer.h"
#include "sim/world.h"
#include "ui/font.h"

enum { FEEDBACK_WOUNDS = 4, FEEDBACK_DAMAGES = 8, FEEDBACK_CAPTIONS = 4 };
enum { WOUND_INK = 0xFFD0B0, DAMAGE_INK = 0xFFF070 };

typedef struct {
    Point source;
    int amount;
    int tics_left;
} Wound;

typedef struct {
    Point position;
    float height; // of the target's head
    int amount;
    int tics_left;
} DamageMark;

typedef struct {
    char text[sizeof(Name) + 16];
    Point source;
    int tics_left;
} Caption;

// Starts zeroed.
typedef struct {
    int hit_tics;
    bool hit_killed;
    int32_t kills;
    Wound wounds[FEEDBACK_WOUNDS];       // newest first
    Caption captions[FEEDBACK_CAPTIONS]; // likewise
    DamageMark damages[FEEDBACK_DAMAGES];
    float jolt;  // from 0 to 1: how hard this step struck the player
    float shake; // the same, dying away
} Feedback;

void feedback_step(Feedback *feedback, const World *world, const Events *events);

// How far the shake turns the view, in 256ths of a degree.
float feedback_shake_turn(const Feedback *feedback, float tics);

void feedback_draw_hit(const Feedback *feedback, int scale, Image target);
void feedback_draw_wounds(const Feedback *feedback, const Player *player, int scale, Image target);

// Over each target, in the view that the camera drew.
void feedback_draw_damage(const Feedback *feedback, Camera camera, const Font *font, int scale,
                          Image target);

// Upward from a corner.
void feedback_draw_captions(const Feedback *feedback, const Player *player, const Font *font,
                            int scale, Point corner, Image target);
