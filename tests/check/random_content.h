// Seeded definitions, as a map's text would have them, that change whatever a verdict turns on.
#pragma once
#include "core/bytes.h"
#include "core/random.h"

// The letters that the definitions give a meaning to.
#define DEFINED_OBSTACLES "YYVVEE" // a second explosive, a still target, and a rooted enemy
#define DEFINED_DOORS "RG"
#define DEFINED_PICKUPS "12334"

// Paragraphs and a legend, ready for the grid to follow.
void random_content(Buffer *text, Random *random);
