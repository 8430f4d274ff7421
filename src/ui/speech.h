// What triggers say. Each line stays for as long as it takes to read, and the rest wait their turn.
#pragma once
#include "sim/world.h"
#include "ui/font.h"

enum { SPEECH_SHOWN = 2, SPEECH_LINES = 16 };

// Starts zeroed.
typedef struct {
    struct {
        char text[SCRIPT_TEXT_SIZE];
        int tics_left;
    } lines[SPEECH_LINES]; // oldest first
    int count;
} Speech;

void speech_step(Speech *speech, const Level *level, const World *world, const Events *events);

// Centred, and upward from `bottom`.
void speech_draw(const Speech *speech, const Font *font, int bottom, int scale, Image target);
