#include "props/harpoon.h"

#include "props/forms.h"
#include "props/prop.h"

void sculpt_harpoon(Model *m, float length)
{
    piece(m, &surface_steel, cylinder(vec(0, 0, -length), vec(0, 0, -10), 2.2F));
    piece(m, &prop_red_paint, rounded(facing_disc(vec(0, 0, -28), 6.5F, 3), 2));
    part(m, &prop_silver, 1);
    add(m, cone(vec(0, 0, -15), vec(0, 0, 2), 5.4F, 0.3F));
    for (int barb = 0; barb < 4; barb++) {
        Space shaft = step_into(m, vec(0, 0, 0), 0, 0, 45 + 90 * (float)barb);
        add(m, capsule(vec(0, 2, -9), vec(0, 17, -24), 3.2F, 0.6F));
        m->space = shaft;
    }
    shade_all(m, 0.16F);
}

// Its line uncoils behind it, which makes it wide enough to be seen coming.
static void sculpt_flying_harpoon(Model *m)
{
    step_into(m, vec(0, 0, 50), 0, 0, 0);
    sculpt_harpoon(m, 72);
    part(m, &prop_yellow_paint, 0);
    Vec last = vec(0, 0, -72);
    for (int i = 1; i <= 26; i++) {
        float out = 4.6F * sqrtf((float)i), angle = 0.45F * (float)i;
        Vec next = vec(out * sinf(angle), out * cosf(angle), -72 - 1.3F * (float)i);
        add(m, capsule(last, next, 1.3F, 1.3F));
        last = next;
    }
}

const Prop harpoon_props[] = {
    {"effects/harpoon", sculpt_flying_harpoon, .footing = PROP_FLIES, .frames = 8, .spin = -360},
    {0},
};
