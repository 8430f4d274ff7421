#include "view/effects.h"

#include <math.h>

#define GRAVITY 0.0007F // tiles a tic, each tic
#define MARK_SIZE 0.07F
#define BULLET_STEP (1.0F / 32)
#define SHOT_SPREAD 0.022F
#define TINT_FADE_PER_TIC 0.012F

enum { BULLET_STEPS = 64 * 32, TRACER_TICS = 4 };

// A kind of burst of specks.
typedef struct {
    int count;
    Rgb colour;
    float size, speed;
    int life;
    bool bright;
} Burst;

static const Burst blood = {12, {0.62F, 0.03F, 0.03F}, 0.020F, 0.009F, 36, false};
static const Burst sparks = {7, {1.0F, 0.82F, 0.36F}, 0.011F, 0.020F, 13, true};
static const Burst chips = {6, {0.55F, 0.53F, 0.50F}, 0.016F, 0.008F, 34, false};
static const Burst embers = {36, {1.0F, 0.55F, 0.14F}, 0.022F, 0.028F, 36, true};

static const Flash gun_flash = {{.colour = {0.70F, 0.50F, 0.26F}, .radius = 6}, .life = 6};
static const Flash blast_flash = {{.colour = {1.6F, 0.85F, 0.30F}, .radius = 6}, .life = 22};

static void add_burst(Effects *effects, const Burst *burst, Vec2 position, float height)
{
    Random *random = &effects->random;
    for (int i = 0; i < burst->count; i++) {
        Speck *speck = &effects->specks[effects->speck_count++ % SPECKS_MAX];
        speck->at_birth =
            (Particle){position, height, burst->size,
                       rgb_scale(burst->colour, random_real(random, 0.7F, 1)), burst->bright};
        speck->drift.x = random_real(random, -burst->speed, burst->speed);
        speck->drift.y = random_real(random, -burst->speed, burst->speed);
        speck->rise = random_real(random, -0.3F * burst->speed, burst->speed);
        speck->life = random_between(random, burst->life / 2, burst->life);
        speck->born = effects->now - 1;
    }
}

static void add_flash(Effects *effects, Flash flash, Vec2 position)
{
    flash.lamp.position = position;
    flash.born = effects->now;
    effects->flashes[effects->flash_count++ % FLASHES_MAX] = flash;
}

static Vec2 along(Vec2 from, float angle, float distance)
{
    return (Vec2){from.x + distance * cosf(angle), from.y - distance * sinf(angle)};
}

static void add_tracer(Effects *effects, const Player *player, Vec2 target, float height)
{
    Particle from = {along(tiles_of(player->position), radians_of(player->angle), 0.7F),
                     0.40F,
                     0.008F,
                     {1, 0.9F, 0.55F},
                     true};
    Particle to = from;
    to.position = target;
    to.height = height;
    effects->tracers[effects->tracer_count++ % TRACERS_MAX] =
        (Tracer){from, to, effects->now - 1, TRACER_TICS};
}

static Point tile_at(Vec2 position)
{
    return (Point){(int32_t)floorf(position.x), (int32_t)floorf(position.y)};
}

static bool stops_bullets(const Stage *stage, Vec2 position)
{
    Point at = tile_at(position);
    if (!stage_contains(stage, at.x, at.y))
        return true;
    const StageTile *tile = stage_tile(stage, at.x, at.y);
    Vec2 inside = {position.x - (float)at.x, position.y - (float)at.y};
    if (tile->shape == SHAPE_DOOR)
        return fabsf((tile->faces_north ? inside.y : inside.x) - 0.5F) < BULLET_STEP &&
               (tile->faces_north ? inside.x : inside.y) * DOOR_FULLY_OPEN >= (float)tile->opening;
    return tile->shape == SHAPE_WALL || tile->shape == SHAPE_SLIDING;
}

// On the face of the wall that looks toward `before`, and wholly within it.
static void add_mark(Effects *effects, Strip pictures, Point wall, Vec2 before, float height)
{
    const float half = MARK_SIZE / 2;
    const float proud = 0.504F;
    Point side = point_subtract(tile_at(before), wall);
    if (pictures.count == 0 || (side.x == 0) == (side.y == 0))
        return;
    Vec2 centre = {(float)wall.x + 0.5F, (float)wall.y + 0.5F};
    centre.x += side.x ? proud * (float)side.x
                       : fminf(fmaxf(before.x - centre.x, half - 0.5F), 0.5F - half);
    centre.y += side.y ? proud * (float)side.y
                       : fminf(fmaxf(before.y - centre.y, half - 0.5F), 0.5F - half);
    Vec2 reach = side.x ? (Vec2){0, half} : (Vec2){half, 0};
    effects->marks[effects->mark_count++ % MARKS_MAX] =
        (Mark){{strip_frame(pictures, random_between(&effects->random, 0, pictures.count - 1)),
                {centre.x - reach.x, centre.y - reach.y},
                {centre.x + reach.x, centre.y + reach.y},
                height - half,
                height + half},
               wall};
}

// A miss has no place in the rules, so it is given one near the crosshair.
static void strike_wall(Effects *effects, const Player *player, const Stage *stage, const Art *art)
{
    float angle =
        radians_of(player->angle) + random_real(&effects->random, -SHOT_SPREAD, SHOT_SPREAD);
    Vec2 step = along((Vec2){0, 0}, angle, BULLET_STEP);
    Vec2 before = tiles_of(player->position);
    for (int i = 1; i < BULLET_STEPS; i++) {
        Vec2 next = {before.x + step.x, before.y + step.y};
        if (!stops_bullets(stage, next)) {
            before = next;
            continue;
        }
        float height = 0.5F + random_real(&effects->random, -1, 1) *
                                  fminf(SHOT_SPREAD * BULLET_STEP * (float)i, 0.4F);
        Point wall = tile_at(next);
        if (stage_contains(stage, wall.x, wall.y) &&
            stage_tile(stage, wall.x, wall.y)->shape == SHAPE_WALL)
            add_mark(effects, art->marks, wall, before, height);
        add_burst(effects, &sparks, along(before, angle, -0.05F), height);
        add_burst(effects, &chips, along(before, angle, -0.05F), height);
        add_tracer(effects, player, before, height);
        return;
    }
}

static void strike_enemy(Effects *effects, const Player *player, const Event *event)
{
    float height = actor_defs[event->subject].style == STYLE_HOUND ? 0.28F : 0.52F;
    Vec2 front = along(tiles_of(event->position), radians_of(player->angle), -0.2F);
    add_burst(effects, event->amount > 0 && event->subject != ENEMY_JUGGERNAUT ? &blood : &sparks,
              front, height);
    if (!weapon_defs[player->inventory.weapon].stabs)
        add_tracer(effects, player, front, height);
}

static void react(Effects *effects, const Player *player, const Event *event, const Stage *stage,
                  const Art *art)
{
    Vec2 position = tiles_of(event->position);
    switch (event->type) {
    case EVENT_PLAYER_ATTACKS:
        if (!weapon_defs[event->subject].stabs)
            add_flash(effects, gun_flash, along(position, radians_of(player->angle), 0.3F));
        break;
    case EVENT_PLAYER_MISSES:
        if (!weapon_defs[event->subject].stabs)
            strike_wall(effects, player, stage, art);
        break;
    case EVENT_ENEMY_HIT:
        strike_enemy(effects, player, event);
        break;
    case EVENT_ENEMY_ATTACKS:
        if (actor_defs[event->subject].style != STYLE_HOUND)
            add_flash(effects, gun_flash, position);
        break;
    case EVENT_PROJECTILE_LAUNCHED:
        if (event->subject != MISSILE_NEEDLE)
            add_flash(effects, gun_flash, position);
        break;
    case EVENT_PROJECTILE_LANDS:
        add_burst(effects, actor_defs[event->subject].bursts_into ? &embers : &sparks, position,
                  0.5F);
        if (actor_defs[event->subject].bursts_into)
            add_flash(effects, blast_flash, position);
        break;
    case EVENT_PLAYER_HURT:
        effects->hurt = fminf(effects->hurt + 0.10F + 0.005F * (float)event->amount, 0.34F);
        break;
    case EVENT_PICKUP:
        effects->pickup = 0.16F;
        break;
    default:
        break;
    }
}

void effects_step(Effects *effects, const World *world, const Events *events, const Stage *stage,
                  const Art *art)
{
    float fade = TINT_FADE_PER_TIC * (float)world->step_tics;
    effects->now += world->step_tics;
    effects->hurt = fmaxf(effects->hurt - fade, 0);
    effects->pickup = fmaxf(effects->pickup - fade, 0);
    for (int i = 0; i < events->count; i++)
        react(effects, &world->player, &events->list[i], stage, art);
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
        if (age < (float)speck->life && particle.height > 0 && particle.height < 1)
            renderer_add_particle(renderer, &particle);
    }
    for (const Tracer *tracer = effects->tracers; tracer < effects->tracers + TRACERS_MAX;
         tracer++) {
        float age = age_of(effects, tracer->born, lag_tics);
        if (age < (float)tracer->life)
            draw_tracer(tracer, age, renderer);
    }
}
