#include "weapons/ammunition.h"

#include "props/forms.h"
#include "props/materials.h"

void sculpt_spent_case(Model *m, Vec base, Vec tip, float radius)
{
    piece(m, &surface_brass, cylinder(base, tip, radius));
    add(m, cylinder(base, vec_mix(base, tip, 0.1F), radius * 1.15F));
    carve(m, cylinder(vec_mix(base, tip, 0.5F), vec_mix(base, tip, 1.1F), radius * 0.7F));
}

void sculpt_cartridge(Model *m, Vec base, Vec tip, float radius)
{
    piece(m, &prop_gold, cylinder(base, vec_mix(base, tip, 0.62F), radius));
    add(m, cylinder(base, vec_mix(base, tip, 0.07F), radius * 1.15F));
    shade(m, -0.35F, ball(base, radius * 0.45F));
    piece(m, &prop_copper,
          capsule(vec_mix(base, tip, 0.62F), vec_mix(base, tip, 0.95F), radius * 0.9F,
                  radius * 0.4F));
}

// Enters a space that runs up from `base`, in which the round has a radius of 10. Gives its length.
static float enter_round(Model *m, Vec base, Vec tip, float radius)
{
    Space round = space_scaled(space_between(base, tip, vec(0.1F, 0.2F, 1)), radius / 10);
    m->space = space_within(&m->space, &round);
    return vec_length(vec_sub(tip, base)) * 10 / radius;
}

static void sculpt_case_head(Model *m, float length)
{
    piece(m, &prop_gold, upright(0, length, 10.4F, 10.4F));
    add(m, upright(0, 2.4F, 11.6F, 11.6F));
    shade(m, -0.35F, ball(vec(0, 0, 0), 4));
}

void sculpt_shell(Model *m, Vec base, Vec tip, float radius)
{
    Space outer = m->space;
    float length = enter_round(m, base, tip, radius);
    sculpt_case_head(m, length * 0.28F);
    piece(m, &prop_red_paint, rounded(upright(length * 0.2F, length, 10, 10), 2));
    shade(m, -0.3F, ball(vec(0, length, 0), 6));
    m->space = outer;
}

void sculpt_grenade(Model *m, Vec base, Vec tip, float radius)
{
    Space outer = m->space;
    float length = enter_round(m, base, tip, radius), waist = length - 21;
    sculpt_case_head(m, waist);
    piece(m, &prop_green_paint, ellipsoid(vec(0, waist + 3, 0), vec(10.4F, 18, 10.4F)));
    trim(m, layer(waist - 1, length));
    paint(m, &prop_yellow_paint, layer(waist + 8, waist + 11));
    paint(m, &prop_silver, layer(length - 2, length + 1));
    m->space = outer;
}

void sculpt_warhead(Model *m, Vec base, Vec tip, float radius)
{
    Space outer = m->space;
    float length = enter_round(m, base, tip, radius), belly = length - 29;
    piece(m, &surface_steel, upright(0, belly - 8, 4.4F, 4.4F));
    for (int i = 0; i < 4; i++) {
        Space round = step_into(m, vec(0, 0, 0), 45 + 90 * (float)i, 0, 0);
        piece(m, &prop_red_paint, bar(vec(2, 11, 0), vec(4.8F, 2, 0), 2.2F, 0.7F));
        m->space = round;
    }
    piece(m, &prop_red_paint, upright(belly - 13, belly - 2, 4.6F, 10));
    add(m, upright(belly - 2, belly + 3, 10, 10));
    add(m, upright(belly + 3, length - 4, 10, 2.6F));
    shade(m, -0.12F, layer(0, length));
    paint(m, &prop_china, layer(belly + 7, belly + 11));
    paint(m, &prop_china, layer(belly - 7, belly - 5));
    paint(m, &prop_iron, layer(belly - 3, belly + 1));
    piece(m, &surface_brass, capsule(vec(0, length - 5, 0), vec(0, length - 1, 0), 2.8F, 1.4F));
    m->space = outer;
}

void sculpt_dart(Model *m, Vec base, Vec tip, float radius)
{
    Space outer = m->space;
    float length = enter_round(m, base, tip, radius);
    piece(m, &surface_brass, upright(0, length - 14, 2.2F, 2.2F));
    piece(m, &prop_cold_glass, upright(length - 24, length - 17, 2, 6.5F));
    add(m, upright(length - 17, length, 6.5F, 0.4F));
    shade(m, 0.3F, layer(0, length));
    for (int i = 0; i < 3; i++) {
        Space round = step_into(m, vec(0, 0, 0), 30 + 120 * (float)i, 0, 0);
        piece(m, &prop_cold_glass, bar(vec(1, 15, 0), vec(8, 0, 0), 3.6F, 1.3F));
        m->space = round;
    }
    m->space = outer;
}
