// What the HUD tells of a fight: hits that land, where wounds come from, a boss's health, and
// captions for sounds. It follows the events, and never reaches back into the world.
#pragma once
#include "sim/world.h"
#include "ui/font.h"

enum { FEEDBACK_WOUNDS = 4, FEEDBACK_CAPTIONS = 4, WOUND_INK = 0xFFD0B0 };

typedef struct {
    Point source;
    int tics_left;
} Wound;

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
    Name boss_name;
    int boss_kind;
    float boss_health; // from 0, for no boss, to 1
    float jolt;        // from 0 to 1: how hard this step struck the player
    float shake;       // the same, dying away
} Feedback;

void feedback_step(Feedback *feedback, const World *world, const Events *events);

// How far the shake turns the view, in 256ths of a degree.
float feedback_shake_turn(const Feedback *feedback, float tics);

void feedback_draw_hit(const Feedback *feedback, int scale, Image target);
void feedback_draw_wounds(const Feedback *feedback, const Player *player, int scale, Image target);
void feedback_draw_boss(const Feedback *feedback, const Font *font, int scale, Image target);

// Upward from a corner.
void feedback_draw_captions(const Feedback *feedback, const Player *player, const Font *font,
                            int scale, Point corner, Image target);
