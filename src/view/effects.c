#include "view/effects.h"

#include <math.h>

#define GRAVITY 0.0007F // tiles a tic, each tic
#define SHOVE_TICS 24.0F
#define SHUDDER_TILES 0.025F
#define PROUD_OF_FACE 0.004F

void effects_add_burst(Effects *effects, const Burst *burst, Vec2 position, float height)
{
    Random *random = &effects->random;
    float half = burst->width / 2;
    for (int i = 0; i < burst->count; i++) {
        Speck *speck = &effects->specks[effects->speck_count++ % SPECKS_MAX];
        speck->at_birth =
            (Particle){position, height, burst->size,
                       rgb_scale(burst->colour, random_real(random, 0.7F, 1)), burst->bright};
        speck->at_birth.position.x += random_real(random, -half, half);
        speck->at_birth.position.y += random_real(random, -half, half);
        speck->at_birth.height += random_real(random, -half, half);
        speck->drift.x = random_real(random, -burst->speed, burst->speed);
        speck->drift.y = random_real(random, -burst->speed, burst->speed);
        speck->rise = random_real(random, -0.3F * burst->speed, burst->speed);
        speck->life = random_between(random, burst->life / 2, burst->life);
        speck->born = effects->now - 1;
    }
}

void effects_add_puff(Effects *effects, Strip pictures, Sprite sprite, int life)
{
    if (pictures.count > 0)
        effects->puffs[effects->puff_count++ % PUFFS_MAX] =
            (Puff){pictures, sprite, effects->now, life};
}

void effects_add_mark(Effects *effects, Panel panel, Point wall)
{
    effects->marks[effects->mark_count++ % MARKS_MAX] = (Mark){panel, wall};
}

void effects_add_tracer(Effects *effects, Tracer tracer)
{
    tracer.born = effects->now - 1;
    effects->tracers[effects->tracer_count++ % TRACERS_MAX] = tracer;
}

// It takes the place of the one that is nearest its end, so a rocket's glow puts out no blast.
void effects_add_flash(Effects *effects, Flash flash, Vec2 position)
{
    Flash *dimmest = effects->flashes;
    for (Flash *other = effects->flashes; other < effects->flashes + FLASHES_MAX; other++)
        if (other->born + other->life < dimmest->born + dimmest->life)
            dimmest = other;
    flash.lamp.position = position;
    flash.born = effects->now;
    *dimmest = flash;
}

Panel panel_on_face(const SpriteTexture *texture, Vec2 position, Direction face, float height,
                    float size)
{
    Vec2 out = {(float)direction_steps[face].x, (float)direction_steps[face].y};
    Vec2 centre = {position.x + PROUD_OF_FACE * out.x, position.y + PROUD_OF_FACE * out.y};
    Vec2 reach = {fabsf(out.y) * size / 2, fabsf(out.x) * size / 2};
    return (Panel){texture,
                   {centre.x - reach.x, centre.y - reach.y},
                   {centre.x + reach.x, centre.y + reach.y},
                   height - size / 2,
                   height + size / 2};
}

static float age_of(const Effects *effects, int born, float lag_tics)
{
    return fmaxf((float)(effects->now - born) - lag_tics, 0);
}

void effects_light(const Effects *effects, float lag_tics, Scene *scene)
{
    for (const Flash *flash = effects->flashes; flash < effects->flashes + FLASHES_MAX; flash++) {
        float age = age_of(effects, flash->born, lag_tics);
        if (age >= (float)flash->life)
            continue;
        Lamp *lamp = &scene->flashes[scene->flash_count++];
        *lamp = flash->lamp;
        lamp->colour = rgb_scale(lamp->colour, 1 - age / (float)flash->life);
    }
    bool hurt = effects->hurt >= effects->pickup;
    scene->tint = hurt ? (Rgb){0.8F, 0.02F, 0} : (Rgb){1, 0.88F, 0.5F};
    scene->tint_strength = hurt ? effects->hurt : effects->pickup;
    if (effects->teleport > scene->tint_strength) {
        scene->tint = (Rgb){0.55F, 0.9F, 1};
        scene->tint_strength = effects->teleport;
    }
}

void effects_move_body(const Effects *effects, uint32_t actor, float lag_tics, Sprite *sprite)
{
    if (effects->throes.actor == actor) {
        float age = age_of(effects, effects->throes.next - THROE_TICS, lag_tics);
        float shudder = SHUDDER_TILES * sprite->size * sinf(age) * fmaxf(1 - age / THROE_TICS, 0);
        sprite->position =
            (Vec2){sprite->position.x + shudder, sprite->position.y + 0.7F * shudder};
        sprite->middle += fabsf(shudder);
    }
    // The newest first, as one that was raised has fallen before.
    for (unsigned back = 1; back <= effects->shove_count && back <= SHOVES_MAX; back++) {
        const Shove *shove = &effects->shoves[(effects->shove_count - back) % SHOVES_MAX];
        if (shove->actor != actor)
            continue;
        float part = fminf(age_of(effects, shove->born, lag_tics) / SHOVE_TICS, 1);
        sprite->position.x += part * (2 - part) * shove->way.x;
        sprite->position.y += part * (2 - part) * shove->way.y;
        sprite->middle += 4 * part * (1 - part) * shove->height;
        return;
    }
}

static void draw_tracer(const Tracer *tracer, float age, Renderer *renderer)
{
    Particle ends[2] = {tracer->from, tracer->from};
    for (int i = 0; i < 2; i++) {
        float part = fminf((age + 1.2F * (float)i) / (float)tracer->life, 1);
        part *= part; // most of the way is a speck in the distance
        ends[i].position.x += part * (tracer->to.position.x - tracer->from.position.x);
        ends[i].position.y += part * (tracer->to.position.y - tracer->from.position.y);
        ends[i].height += part * (tracer->to.height - tracer->from.height);
    }
    renderer_add_tracer(renderer, &ends[0], &ends[1]);
}

void effects_draw(const Effects *effects, float lag_tics, const Stage *stage, Renderer *renderer)
{
    for (const Mark *mark = effects->marks;
         mark < effects->marks + MARKS_MAX && mark->panel.texture; mark++)
        if (stage_tile(stage, mark->tile.x, mark->tile.y)->shape == SHAPE_WALL &&
            renderer_sees(renderer, mark->panel.from))
            renderer_add_panel(renderer, &mark->panel);

    for (const Speck *speck = effects->specks; speck < effects->specks + SPECKS_MAX && speck->life;
         speck++) {
        float age = age_of(effects, speck->born, lag_tics);
        Particle particle = speck->at_birth;
        particle.position = (Vec2){particle.position.x + age * speck->drift.x,
                                   particle.position.y + age * speck->drift.y};
        particle.height += age * (speck->rise - GRAVITY * age / 2);
        if (age < (float)speck->life && particle.height > 0 &&
            particle.height < stage_headroom(stage, particle.position))
            renderer_add_particle(renderer, &particle);
    }
    for (const Puff *puff = effects->puffs; puff < effects->puffs + PUFFS_MAX && puff->life;
         puff++) {
        float part = age_of(effects, puff->born, lag_tics) / (float)puff->life;
        Sprite sprite = puff->sprite;
        sprite.texture =
            strip_frame(puff->pictures, (int)(fminf(part, 1) * (float)puff->pictures.count));
        if (part < 1 && renderer_sees(renderer, sprite.position))
            renderer_add_sprite(renderer, &sprite);
    }
    for (const Tracer *tracer = effects->tracers; tracer < effects->tracers + TRACERS_MAX;
         tracer++) {
        float age = age_of(effects, tracer->born, lag_tics);
        if (age < (float)tracer->life)
            draw_tracer(tracer, age, renderer);
    }
}
