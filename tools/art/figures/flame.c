#include "figures/flame.h"

#include "core/random.h"
#include "props/forms.h"

static void add_tongue(Model *m, Vec base, float lean, float radius, float height, float phase)
{
    enum { LINKS = 5 };
    Vec last = base;
    for (int i = 1; i <= LINKS; i++) {
        float share = (float)i / LINKS;
        float curl = sinf(radians(360 * (share * 0.9F - phase))) * height * 0.11F * share;
        Vec next = vec_add(base, vec(curl + lean * sqrtf(share), height * share, 0));
        add(m,
            capsule(last, next, radius * (1.05F - share + 1.0F / LINKS), radius * (1.05F - share)));
        last = next;
    }
}

void sculpt_flame(Model *m, const Surface *glow, Vec base, float radius, float height, float phase)
{
    part(m, glow, 1);
    add_tongue(m, base, 0, radius * 0.95F, height, phase);
    for (int side = -1; side <= 1; side += 2) {
        float own_phase = phase + 0.3F * (float)side;
        float share = 0.6F + 0.15F * sinf(radians(360 * own_phase));
        add_tongue(m, base, radius * 1.1F * (float)side, radius * 0.6F, height * share, own_phase);
    }
    shade(m, -0.25F, ball(base, height * 2 + radius));
    shade(m, 0.2F, ellipsoid(base, vec(radius, height * 0.6F, radius * 3)));
    shade(m, 0.3F, ellipsoid(base, vec(radius * 0.55F, height * 0.3F, radius * 3)));
}

void sculpt_streak(Model *m, const Surface *glow, Vec from, Vec pull, Vec to, float radius)
{
    m->space = space_at(vec(0, 0, 0));
    part(m, glow, 0);
    add_curve(m, from, pull, to, 0.3F, radius);
}

void sculpt_cloud(Model *m, const Surface *surface, Vec centre, float radius, int seed)
{
    Random random = {(uint64_t)seed};
    for (int i = 0; i < 8; i++) {
        float angle = radians(45 * (float)i + random_real(&random, -15, 15));
        Vec offset = vec(cosf(angle), sinf(angle), random_real(&random, -0.3F, 0.2F));
        Vec puff = vec_along(centre, offset, radius * 0.6F);
        piece(m, surface, ball(puff, radius * random_real(&random, 0.28F, 0.48F)));
        shade(m, -0.15F, ball(centre, radius * 2));
    }
    piece(m, surface, ball(centre, radius * 0.62F));
    shade(m, 0.15F, ball(centre, radius));
}
