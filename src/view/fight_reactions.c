// What the events of enemies with roles look like, and deaths.
#include <math.h>

#include "sim/ray.h"
#include "view/effects.h"
#include "view/pace.h"

#define SHAKE_FADE_PER_TIC 0.03F
#define SHAKE_REACH_TILES 14.0F
#define BODY_CLEARANCE 0.4F // from a wall

enum { LONGEST_THROES_TICS = 240, PUFF_TICS = 30 };

// clang-format off
static const Burst clang = {14, {0.80F, 0.90F, 1.0F}, 0.014F, 0.028F, 16, .bright = true};
static const Burst dust = {44, {0.52F, 0.48F, 0.42F}, 0.040F, 0.018F, 50, .width = 0.7F};
static const Burst rivets = {30, {1.0F, 0.50F, 0.12F}, 0.035F, 0.020F, 44, true, .width = 0.5F};
static const Burst frost = {5, {0.55F, 0.85F, 1.0F}, 0.030F, 0.004F, 40, true, .width = 0.2F};
// clang-format on

static const Flash warning_glow = {{.colour = {0.5F, 0.45F, 0.35F}, .radius = 2.5F}, .life = 24};
static const Flash forge_glow = {{.colour = {0.7F, 0.36F, 0.12F}, .radius = 6}, .life = 20};
static const Flash last_glow = {{.colour = {1.3F, 1.1F, 0.8F}, .radius = 12}, .life = 70};

// In tiles.
static const struct {
    float slide, height;
} shoves[] = {
    [BLOW_STAB] = {0.04F, 0},       [BLOW_SHOT] = {0.12F, 0},       [BLOW_PELLETS] = {0.35F, 0.06F},
    [BLOW_PROJECTILE] = {0.2F, 0},  [BLOW_BLAST] = {0.5F, 0.16F},   [BLOW_FIRE] = {0, 0},
    [BLOW_TRAMPLE] = {0.45F, 0.1F}, [BLOW_PARRIED] = {0.3F, 0.04F}, [BLOW_OWN] = {0, 0},
};

static Vec2 between(Vec2 from, Vec2 to, float part)
{
    return (Vec2){from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)};
}

static Vec2 toward(Point from, Point to, float tiles)
{
    float length = in_tiles(point_length(point_subtract(to, from)));
    return between(tiles_of(from), tiles_of(to), length > 0 ? tiles / length : 0);
}

static void shake_from(Effects *effects, const World *world, Vec2 position, float strength)
{
    Vec2 player = tiles_of(world->player.position);
    float nearness = 1 - hypotf(position.x - player.x, position.y - player.y) / SHAKE_REACH_TILES;
    effects->shake = fmaxf(effects->shake, strength * nearness);
}

static void shove_body(Effects *effects, const World *world, const Event *event)
{
    Ray ray = {event->position, point_subtract(event->position, event->origin), TILE_UNITS,
               .layers = LAYERS_OPAQUE | LAYER_GRATES | LAYER_COVER};
    RayHit hit = ray_cast(world, &ray);
    float room = hit.layer == LAYER_NONE ? 1 : fmaxf(in_tiles(hit.distance) - BODY_CLEARANCE, 0);
    Vec2 start = tiles_of(event->position);
    Vec2 end = toward(event->position, event->origin, -fminf(shoves[event->amount].slide, room));
    effects->shoves[effects->shove_count++ % SHOVES_MAX] =
        (Shove){event->actor,
                {end.x - start.x, end.y - start.y},
                shoves[event->amount].height,
                effects->now};
}

static void show_death(Effects *effects, const World *world, const Event *event, const Art *art)
{
    const ActorDef *def = actor_def(world->content, event->subject);
    if (enemy_is_common(def) && enemy_fights(def))
        shove_body(effects, world, event);
    if (!def->boss || (art->classic_sprites && !def->warns))
        return;
    int tics = 0;
    for (const Phase *phase = def->sequences[SEQUENCE_DEATH]; phase[0].tics > 0 && phase[1].tics;
         phase++)
        tics += phase->tics;
    effects->throes = (Throes){event->actor,
                               tiles_of(event->position),
                               in_tiles(def->size),
                               effects->now,
                               effects->now + min_int(tics, LONGEST_THROES_TICS),
                               def->wins};
}

// All but the last are small, and that is behind the body, so as not to hide how it falls.
static void continue_throes(Effects *effects, const World *world, const Art *art)
{
    Throes *throes = &effects->throes;
    if (throes->size == 0 || effects->now < throes->next)
        return;
    throes->next = effects->now + THROE_TICS;
    bool ends = throes->next > throes->end;
    float reach = 0.3F * throes->size;
    Vec2 place = throes->position;
    place.x += random_real(&effects->random, -reach, reach);
    place.y += random_real(&effects->random, -reach, reach);
    float height = throes->size * random_real(&effects->random, 0.3F, 0.75F);
    effects_add_burst(effects, &rivets, place, height);
    effects_add_burst(effects, &clang, place, height);
    effects_add_puff(effects, art->props[PROP_BLAST],
                     (Sprite){NULL, place, height, throes->size * (ends ? 1 : 0.4F), .bright = true,
                              .nearer = ends ? -2 * reach : reach},
                     PUFF_TICS);
    effects_add_flash(effects, ends && throes->is_last ? last_glow : forge_glow, place);
    shake_from(effects, world, place, ends ? 1 : 0.45F);
    if (ends)
        *throes = (Throes){0};
}

static void show_crash(Effects *effects, const World *world, const Event *event, const Art *art)
{
    const ActorDef *def = actor_def(world->content, event->subject);
    Vec2 position = tiles_of(event->position);
    if (def->charge_speed == 0)
        return;
    effects_add_burst(effects, &dust, position, in_tiles(def->wound_height));
    effects_add_puff(effects, art->props[PROP_SMOKE], (Sprite){NULL, position, 0.4F, .size = 1.4F},
                     PUFF_TICS);
    shake_from(effects, world, position, def->boss ? 1 : 0.7F);
}

static void show_snipe(Effects *effects, const Event *event)
{
    Particle from = {tiles_of(event->origin), 0.45F, 0.02F, {1, 0.95F, 0.7F}, true};
    Particle to = from;
    to.position = tiles_of(event->position);
    effects_add_tracer(effects, (Tracer){from, to, .life = 6});
    effects_add_burst(effects, &clang, toward(event->position, event->origin, 0.05F), from.height);
}

static void show_leap(Effects *effects, const Event *event)
{
    enum { PLACES = 12 };
    for (int i = 0; i <= PLACES; i++)
        effects_add_burst(
            effects, &frost,
            between(tiles_of(event->origin), tiles_of(event->position), (float)i / PLACES), 0.75F);
}

void effects_step_fights(Effects *effects, const World *world, const Events *events, const Art *art)
{
    effects->shake = fmaxf(effects->shake - SHAKE_FADE_PER_TIC * (float)world->step_tics, 0);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        switch (event->type) {
        case EVENT_ENEMY_WARNS: // lit from the player's side, so that the pose shows in the dark
            effects_add_flash(effects, warning_glow,
                              toward(event->position, world->player.position, 0.5F));
            break;
        case EVENT_SHIELD_BLOCKS:
            effects_add_burst(effects, &clang, toward(event->position, event->origin, 0.35F),
                              in_tiles(actor_def(world->content, event->subject)->wound_height));
            break;
        case EVENT_ENEMY_RAISES:
            effects_add_burst(effects, &rivets, tiles_of(event->position), 0.3F);
            effects_add_flash(effects, forge_glow, tiles_of(event->position));
            break;
        case EVENT_ENEMY_KILLED:
            show_death(effects, world, event, art);
            break;
        case EVENT_ENEMY_CRASHES:
            show_crash(effects, world, event, art);
            break;
        case EVENT_ENEMY_SNIPES:
            show_snipe(effects, event);
            break;
        case EVENT_ENEMY_LEAPS:
            show_leap(effects, event);
            break;
        default:
            break;
        }
    }
    continue_throes(effects, world, art);
}
