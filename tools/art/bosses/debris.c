#include "bosses/debris.h"

#include "core/random.h"
#include "props/materials.h"

void enter(Model *m, Placing placing, float scale)
{
    Turn turn = placing.turn;
    m->space =
        space_scaled(space_turned(space_at(placing.at), turn.yaw, turn.pitch, turn.roll), scale);
}

Placing falling(Placing from, Placing to, float share)
{
    Vec at = vec_mix(from.at, to.at, sqrtf(share));
    at.y = from.at.y + (to.at.y - from.at.y) * share * share;
    Vec turn = vec_mix(vec(from.turn.yaw, from.turn.pitch, from.turn.roll),
                       vec(to.turn.yaw, to.turn.pitch, to.turn.roll), share);
    return (Placing){at, {turn.x, turn.y, turn.z}};
}

void sculpt_shards(Model *m, const Surface *surface, Vec from, float reach, float age, int count)
{
    Random random = {(uint64_t)count};
    for (int i = 0; i < count; i++) {
        float size = random_real(&random, 2, 4.5F), lift = random_real(&random, -34, 40);
        Placing rest = {vec_around(137.5F * (float)i, reach * random_real(&random, 0.5F, 1), 2),
                        {50 * (float)i, 20, 70 + 180 * (float)(i % 2)}};
        rest.at.z *= 0.6F;
        Placing start = {vec_add(from, vec(0, lift, 0)), {0, 0, 83 * (float)i}};
        enter(m, falling(start, rest, age), 1);
        piece(m, surface,
              squashed(cone(vec(0, -size, 0), vec(1, size * 1.4F, 0), size * 0.8F, 0.2F), 0.5F));
    }
}

void sculpt_heap(Model *m, const Surface *surface, float radius, float height)
{
    enum { LUMPS = 26 };
    Random random = {9};
    for (int i = 0; i < LUMPS; i++) {
        float out = sqrtf((float)i / LUMPS);
        float size = random_real(&random, 0.8F, 1.2F) * radius * (0.24F - 0.13F * out);
        Vec at = vec_around(137.5F * (float)i, radius * out,
                            greater(height * (1 - out) - size / 2, size / 3));
        at.z *= 0.55F;
        enter(m, (Placing){at, {67 * (float)i, 25, 41 * (float)i}}, 1);
        piece(m, surface, box(vec(0, 0, 0), vec(size, size * 0.7F, size * 0.8F), size / 4));
        keep_above_floor(m);
    }
}

void sculpt_explosion(Sitting *sitting, Vec centre, float radius)
{
    flare_flash(sitting->flares, &ramp_fire, centre, radius * 1.5F);
    flare(sitting->flares, FLARE_FIREBALL, &ramp_fire, centre, centre, radius * 1.1F);
}

void show_pain(Sitting *sitting, const Ramp *ramp, Vec centre)
{
    if (!picture_is_pain(sitting->picture))
        return;
    float side = sitting->picture == PAIN_1 ? 1 : -1;
    Vec wound = vec_add(centre, vec(7 * side, 0, 0));
    flare_flash(sitting->flares, ramp, wound, 13);
    flare(sitting->flares, FLARE_SPARKS, ramp, wound, vec_add(wound, vec(22 * side, 14, 0)), 16);
}

void show_daze(Sitting *sitting, Vec centre, float radius)
{
    for (int i = 0; i < 4; i++) {
        float angle = 90 * (float)i + 120 * sitting->phase;
        Vec at = vec_around(angle, radius, 0);
        at = vec_add(centre, vec(at.x, -0.25F * at.z, at.z));
        flare(sitting->flares, FLARE_STAR, &ramp_cold_fire, at, at, 5);
    }
}
