// The bar of the mightiest boss in the fight. A boss whose forms are linked by `becomes` has a part
// of the bar for each, and they empty from the right.
#pragma once
#include "sim/world.h"
#include "ui/font.h"

enum { BOSS_BAR_BOTTOM = 26, BOSS_INK = 0xC02824 };

// Starts zeroed.
typedef struct {
    int stages; // 0 for no boss
    int stage;  // from 0
    int kind;
    Name name;
    bool is_guarded; // nothing can hurt it just now, and the bar is grey
    float health;    // of this form, from 0 to 1
    float trail;     // what it was a moment ago
} BossBar;

void boss_bar_step(BossBar *bar, const World *world);
void boss_bar_draw(const BossBar *bar, const Font *font, int scale, Image target);
