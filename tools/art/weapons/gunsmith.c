#include "weapons/gunsmith.h"

#include "core/random.h"

Shape tube(float y, float near, float far, float radius)
{
    return rounded(cylinder(vec(0, y, -near), vec(0, y, -far), radius), lesser(1.5F, radius / 4));
}

Shape block(float half_width, float low, float high, float near, float far, float rounding)
{
    return box(vec(0, (low + high) / 2, -(near + far) / 2),
               vec(half_width, (high - low) / 2, (far - near) / 2), rounding);
}

Vec round_bore(float degrees, float radius, float ahead)
{
    return vec(sinf(radians(degrees)) * radius, cosf(radians(degrees)) * radius, -ahead);
}

void polish(Model *m, Vec axis, float radius)
{
    static const struct {
        float degrees, width, tone;
    } streaks[] = {
        {-32, 0.3F, 0.12F}, {-32, 0.11F, 0.26F}, {24, 0.36F, -0.17F}, {-78, 0.2F, -0.17F}};
    for (int i = 0; i < COUNT_OF(streaks); i++) {
        Vec near = vec_add(axis, round_bore(streaks[i].degrees, radius, -300));
        shade(m, streaks[i].tone,
              cylinder(near, vec(near.x, near.y, -600), radius * streaks[i].width));
    }
}

void sculpt_tube(Model *m, const Surface *metal, float y, float near, float far, float radius)
{
    piece(m, metal, tube(y, near, far, radius));
    polish(m, vec(0, y, 0), radius);
}

void scuff(Model *m, float radius, float near, float far, int count)
{
    Random random = {(uint64_t)count};
    for (int i = 0; i < count; i++) {
        float degrees = random_real(&random, -80, 60), ahead = random_real(&random, near, far);
        float slant = random_real(&random, -250, 250) / radius;
        shade(m, 0.2F,
              capsule(round_bore(degrees, radius, ahead),
                      round_bore(degrees + slant, radius, ahead + 10), 0.8F, 0.5F));
    }
}

void add_rivets(Model *m, const Surface *surface, Vec at, float radius)
{
    piece(m, surface, ball(at, radius));
    twin(m);
}

void sculpt_pistol_grip(Model *m, float top)
{
    piece(m, &prop_walnut, rounded(bar(vec(0, top, -22), vec(0, top - 100, 4), 15, 22), 10));
    piece(m, &prop_iron, turned(ring(vec(0, top - 14, -66), 20, 3.5F), 0, 0, 90));
}
