// What each event looks like.
#include <math.h>

#include "sim/ray.h"
#include "view/effects.h"
#include "view/pace.h"

#define BULLET_MARK_SIZE 0.07F
#define SCORCH_SIZE 0.8F
#define SCORCHES_WITHIN 0.7F
#define CLASSIC_SPREAD_DEGREES 1.2F
#define TINT_FADE_PER_TIC 0.012F
#define EYE_HEIGHT 0.5F

enum { TRACER_TICS = 4, BULLET_TRACER_TICS = 9, BLAST_TICS = 36, SMOKE_TICS = 20, SPAWN_TICS = 40 };

// clang-format off
static const Burst blood = {12, {0.62F, 0.03F, 0.03F}, 0.020F, 0.009F, 36, .bright = false};
static const Burst straw = {14, {0.85F, 0.70F, 0.30F}, 0.018F, 0.010F, 44, .bright = false};
static const Burst sparks = {7, {1.0F, 0.82F, 0.36F}, 0.011F, 0.020F, 13, .bright = true};
static const Burst shower = {22, {1.0F, 0.95F, 0.70F}, 0.012F, 0.026F, 20, .bright = true};
static const Burst embers = {36, {1.0F, 0.55F, 0.14F}, 0.022F, 0.028F, 36, .bright = true};
static const Burst motes = {18, {0.55F, 0.85F, 1.0F}, 0.016F, 0.018F, 40, true, .width = 0.5F};
static const Burst masonry = {70, {0.50F, 0.48F, 0.45F}, 0.055F, 0.016F, 60, .width = 0.9F};
static const Burst chips[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = {6, {0.55F, 0.53F, 0.50F}, 0.016F, 0.008F, 34, .bright = false},
    [MATERIAL_WOOD] = {9, {0.72F, 0.52F, 0.28F}, 0.018F, 0.010F, 36, .bright = false},
    [MATERIAL_STEEL] = {6, {1.0F, 0.95F, 0.80F}, 0.010F, 0.026F, 16, .bright = true},
};
// clang-format on

static const Flash gun_flash = {{.colour = {0.70F, 0.50F, 0.26F}, .radius = 6}, .life = 6};
static const Flash blast_flash = {{.colour = {1.6F, 0.85F, 0.30F}, .radius = 6}, .life = 22};
static const Flash spawn_flash = {{.colour = {0.35F, 0.75F, 1.4F}, .radius = 4}, .life = 30};
static const Flash exhaust_glow = {{.colour = {0.8F, 0.42F, 0.14F}, .radius = 3}, .life = 4};

// One step's events, and what has been made of them so far.
typedef struct {
    Effects *effects;
    const World *world;
    const Art *art;
    bool by_formula; // a classic gun has fired
    float height;    // at which the latest bullet ends
} EffectMaker;

static Vec2 along(Vec2 from, float angle, float distance)
{
    return (Vec2){from.x + distance * cosf(angle), from.y - distance * sinf(angle)};
}

static Vec2 off_face(Point point, Direction face, float distance)
{
    Vec2 position = tiles_of(point);
    return (Vec2){position.x + distance * (float)direction_steps[face].x,
                  position.y + distance * (float)direction_steps[face].y};
}

static void trace(const EffectMaker *maker, const Point *from, Vec2 to, int life)
{
    const Player *player = &maker->world->player;
    Particle start = {along(tiles_of(player->position), radians_of(player->angle), 0.7F),
                      0.40F,
                      life == TRACER_TICS ? 0.008F : 0.014F,
                      {1, 0.9F, 0.55F},
                      true};
    if (from) {
        start.position = tiles_of(*from);
        start.height = maker->height;
    }
    Particle end = start;
    end.position = to;
    end.height = maker->height;
    effects_add_tracer(maker->effects, (Tracer){start, end, .life = life});
}

// Rays are level, but shots that scatter sideways should be seen to scatter up and down too.
static float scattered_height(Effects *effects, int32_t distance, float degrees)
{
    float most = fminf(in_tiles(distance) * degrees * radians_of(DEGREE), 0.42F);
    float part = random_real(&effects->random, -0.5F, 0.5F);
    return EYE_HEIGHT + most * (part + random_real(&effects->random, -0.5F, 0.5F));
}

// Only on a wall that stands still, and wholly within its face.
static void mark_wall(const EffectMaker *maker, Strip pictures, Point point, Direction face,
                      float height, float size)
{
    Point wall = tile_of(point_subtract(point, direction_steps[face]));
    Structure structure = world_cell(maker->world, wall)->structure;
    if (face == NO_DIRECTION || pictures.count == 0 || !world_contains(maker->world, wall) ||
        structure == STRUCTURE_OPEN || structure == STRUCTURE_DOOR ||
        structure == STRUCTURE_MOVING_WALL)
        return;
    const TileMaterial *made_of = world_material(maker->world, wall);
    float top = made_of->top ? (float)made_of->top / STOREY : 1;
    size = fminf(size, top);
    height = fminf(height, top - size / 2);
    Vec2 position = tiles_of(point);
    float *slide = direction_steps[face].x ? &position.y : &position.x;
    float start = (float)(direction_steps[face].x ? wall.y : wall.x);
    *slide = fminf(fmaxf(*slide, start + size / 2), start + 1 - size / 2);
    int frame = random_between(&maker->effects->random, 0, pictures.count - 1);
    effects_add_mark(maker->effects,
                     panel_on_face(strip_frame(pictures, frame), position, face, height, size),
                     wall);
}

static void strike_surface(const EffectMaker *maker, Point point, Direction face, Material material)
{
    mark_wall(maker, maker->art->props[PROP_BULLET_MARK], point, face, maker->height,
              BULLET_MARK_SIZE);
    Vec2 front = off_face(point, face, 0.05F);
    effects_add_burst(maker->effects, &chips[material], front, maker->height);
    if (material != MATERIAL_WOOD)
        effects_add_burst(maker->effects, &sparks, front, maker->height);
}

// A classic miss has no place in the rules, so it is given one near the crosshair.
static void show_miss(EffectMaker *maker, const Event *event)
{
    (void)event;
    if (!maker->by_formula)
        return;
    float aside = CLASSIC_SPREAD_DEGREES * random_real(&maker->effects->random, -DEGREE, DEGREE);
    Ray ray = ray_from_eye(&maker->world->player, (int32_t)aside, LAYERS_OPAQUE);
    RayHit hit = ray_cast(maker->world, &ray);
    maker->height = scattered_height(maker->effects, hit.distance, 1.5F * CLASSIC_SPREAD_DEGREES);
    strike_surface(maker, hit.point, hit.face, hit.material);
    trace(maker, NULL, tiles_of(hit.point), TRACER_TICS);
}

static void show_attack(EffectMaker *maker, const Event *event)
{
    Firing firing = weapon_def(maker->world->content, event->subject)->firing;
    maker->by_formula = firing == FIRING_FORMULA;
    if (firing != FIRING_STAB)
        effects_add_flash(
            maker->effects, gun_flash,
            along(tiles_of(event->position), radians_of(maker->world->player.angle), 0.3F));
}

static void show_flight(EffectMaker *maker, const Event *event)
{
    bool pellet = weapon_def(maker->world->content, event->subject)->firing == FIRING_PELLETS;
    int32_t distance = point_length(point_subtract(event->position, event->origin));
    maker->height = pellet ? scattered_height(maker->effects, distance, 5) : EYE_HEIGHT;
    trace(maker, event->amount ? NULL : &event->origin, tiles_of(event->position),
          pellet ? TRACER_TICS : BULLET_TRACER_TICS);
}

static void show_strike(EffectMaker *maker, const Event *event)
{
    strike_surface(maker, event->position, event->face, event->subject);
}

static void show_wound(EffectMaker *maker, const Event *event)
{
    static const Burst *const bursts[WOUNDS_COUNT] = {
        [WOUNDS_BLOOD] = &blood, [WOUNDS_SPARKS] = &sparks, [WOUNDS_STRAW] = &straw};
    const ActorDef *def = actor_def(maker->world->content, event->subject);
    bool glances = event->amount <= 0 && def->wounds == WOUNDS_BLOOD;
    Vec2 front = along(tiles_of(event->position), radians_of(maker->world->player.angle), -0.2F);
    maker->height = in_tiles(def->wound_height);
    effects_add_burst(maker->effects, glances ? &sparks : bursts[def->wounds], front,
                      maker->height);
    if (maker->by_formula)
        trace(maker, NULL, front, TRACER_TICS);
    maker->by_formula = false;
}

static void show_enemy_fire(EffectMaker *maker, const Event *event)
{
    const ActorDef *def = actor_def(maker->world->content, event->subject);
    if (actor_is_missile(def) ? def->flashes
                              : actor_has_cue(def, CUE_SHOOT) || actor_has_cue(def, CUE_SNIPE))
        effects_add_flash(maker->effects, gun_flash, tiles_of(event->position));
}

static void show_landing(EffectMaker *maker, const Event *event)
{
    bool bursts = actor_def(maker->world->content, event->subject)->bursts_into != NO_KIND;
    effects_add_burst(maker->effects, bursts ? &embers : &sparks, tiles_of(event->position),
                      EYE_HEIGHT);
    if (bursts)
        effects_add_flash(maker->effects, blast_flash, tiles_of(event->position));
}

static void show_shower(EffectMaker *maker, const Event *event)
{
    effects_add_burst(maker->effects, &shower, tiles_of(event->position), 0.45F);
}

// The fireball is moved out from any wall that it is against, which it scorches.
static void show_blast(EffectMaker *maker, const Event *event)
{
    Vec2 centre = tiles_of(event->position);
    float height = fmaxf(in_tiles(event->amount), 0.45F);
    for (Direction way = EAST; way < NO_DIRECTION; way += 2) {
        RayHit hit = ray_cast(maker->world, &(Ray){event->position, direction_steps[way],
                                                   (int32_t)(SCORCHES_WITHIN * TILE_UNITS),
                                                   .layers = LAYERS_OPAQUE});
        if (hit.layer == LAYER_NONE)
            continue;
        mark_wall(maker, maker->art->props[PROP_SCORCH], hit.point, hit.face, height, SCORCH_SIZE);
        centre = along(centre, radians_of((int32_t)way * 45 * DEGREE),
                       fminf(in_tiles(hit.distance) - 0.45F, 0));
    }
    effects_add_puff(maker->effects, maker->art->props[PROP_BLAST],
                     (Sprite){NULL, centre, height, 1.5F, .bright = true, .nearer = 0.35F},
                     BLAST_TICS);
    effects_add_burst(maker->effects, &embers, centre, fminf(height, 0.9F));
    effects_add_flash(maker->effects, blast_flash, centre);
}

static void show_collapse(EffectMaker *maker, const Event *event)
{
    effects_add_burst(maker->effects, &masonry, tiles_of(event->position), EYE_HEIGHT);
    effects_add_puff(maker->effects, maker->art->props[PROP_SMOKE],
                     (Sprite){NULL, tiles_of(event->position), 0.4F, .size = 2}, 2 * SMOKE_TICS);
}

static void show_breakage(EffectMaker *maker, const Event *event)
{
    const ItemDef *def = item_def(maker->world->content, event->subject);
    Burst pieces = masonry;
    pieces.colour = chips[def->material].colour;
    pieces.count /= 2;
    pieces.size /= 2;
    pieces.width = in_tiles(def->cover);
    effects_add_burst(maker->effects, &pieces, tiles_of(event->position), 0.3F);
    effects_add_puff(maker->effects, maker->art->props[PROP_SMOKE],
                     (Sprite){NULL, tiles_of(event->position), 0.25F, .size = 0.8F}, SMOKE_TICS);
}

static void add_cold_fire(const EffectMaker *maker, Vec2 position)
{
    effects_add_puff(maker->effects, maker->art->props[PROP_SPAWN],
                     (Sprite){NULL, position, 0.5F, 1, .bright = true, .nearer = 0.3F}, SPAWN_TICS);
    effects_add_burst(maker->effects, &motes, position, EYE_HEIGHT);
    effects_add_flash(maker->effects, spawn_flash, position);
}

static void show_spawn(EffectMaker *maker, const Event *event)
{
    add_cold_fire(maker, tiles_of(event->position));
}

static void show_teleport(EffectMaker *maker, const Event *event)
{
    Vec2 ahead = along(tiles_of(event->position), radians_of(maker->world->player.angle), 0.45F);
    add_cold_fire(maker, tiles_of(event->origin));
    effects_add_burst(maker->effects, &motes, ahead, EYE_HEIGHT);
    effects_add_flash(maker->effects, spawn_flash, tiles_of(event->position));
    maker->effects->teleport = 0.45F;
}

static void show_hurt(EffectMaker *maker, const Event *event)
{
    Effects *effects = maker->effects;
    effects->hurt = fminf(effects->hurt + 0.10F + 0.005F * (float)event->amount, 0.34F);
}

static void show_pickup(EffectMaker *maker, const Event *event)
{
    (void)event;
    maker->effects->pickup = 0.16F;
}

static void trail_smoke(const EffectMaker *maker)
{
    const World *world = maker->world;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *projectile = &world_projectiles(world)[i];
        if (!projectile_def(world->content, projectile->kind)->smokes || projectile->age % 3)
            continue;
        Vec2 position = tiles_of(projectile->position_before);
        effects_add_flash(maker->effects, exhaust_glow, position);
        if (projectile->age > 3)
            effects_add_puff(
                maker->effects, maker->art->props[PROP_SMOKE],
                (Sprite){NULL, position, in_tiles(projectile->height) - 0.06F, .size = 0.3F},
                SMOKE_TICS);
    }
}

void effects_step(Effects *effects, const World *world, const Events *events, const Art *art)
{
    static void (*const shows[EVENT_TYPE_COUNT])(EffectMaker *, const Event *) = {
        [EVENT_PLAYER_ATTACKS] = show_attack,
        [EVENT_PLAYER_MISSES] = show_miss,
        [EVENT_PLAYER_HURT] = show_hurt,
        [EVENT_PICKUP] = show_pickup,
        [EVENT_ENEMY_HIT] = show_wound,
        [EVENT_ENEMY_ATTACKS] = show_enemy_fire,
        [EVENT_MISSILE_LAUNCHED] = show_enemy_fire,
        [EVENT_MISSILE_LANDS] = show_landing,
        [EVENT_BULLET_FLIES] = show_flight,
        [EVENT_BULLET_STRIKES] = show_strike,
        [EVENT_PROJECTILE_SHATTERS] = show_shower,
        [EVENT_PARRY] = show_shower,
        [EVENT_SHOT_DOWN] = show_shower,
        [EVENT_BLAST] = show_blast,
        [EVENT_ITEM_BREAKS] = show_breakage,
        [EVENT_WALL_BREAKS] = show_collapse,
        [EVENT_WALL_REMOVED] = show_collapse,
        [EVENT_SPAWN] = show_spawn,
        [EVENT_VANISH] = show_spawn,
        [EVENT_TELEPORT] = show_teleport,
    };
    EffectMaker maker = {effects, world, art, .height = EYE_HEIGHT};
    float fade = TINT_FADE_PER_TIC * (float)world->step_tics;
    effects->hurt = fmaxf(effects->hurt - fade, 0);
    effects->pickup = fmaxf(effects->pickup - fade, 0);
    effects->teleport = fmaxf(effects->teleport - fade, 0);
    effects->now += world_has_moved(world) ? world->step_tics : 0;
    if (world_has_moved(world) && world->outcome == OUTCOME_NONE)
        trail_smoke(&maker);
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (shows[event->type])
            shows[event->type](&maker, event);
    effects_step_fights(effects, world, events, art);
}
