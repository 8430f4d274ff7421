#include "view/view.h"

#include <math.h>
#include <stdlib.h>

#include "view/aim.h"
#include "view/effects.h"
#include "view/figures.h"
#include "view/pace.h"
#include "view/scenery.h"
#include "view/warnings.h"
#include "view/wind.h"

#define CLASSIC_HALF_HEIGHT 0.4574F // the slope to the top of a 16:10 view 72.4 degrees wide
#define NARROWEST_HALF_WIDTH 0.55F
#define ABOVE_BAR 0.8F // of that height
#define TALL_STRETCH 0.2F
#define BOB_PER_TILE 1.35F // radians
#define RUNNING_TILES_PER_TIC 0.16F
#define WEAPON_RAISE_TICS 10.0F
#define SHAKE_TILES 0.035F
#define DEATH_TICS 40.0F
#define BULLET_TIME_TINT 0.24F

// What moves smoothly from one step to the next.
typedef struct {
    Point position;
    int32_t angle;
    float bob_phase, bob_size;
    float weapon_drop; // 0 in hand, 1 out of sight
    float death;       // from 0 to 1 as the player falls
} Posture;

struct View {
    Art art;
    Scenery scenery;
    Effects effects;
    Posture before, after;
    Footprints actors_before, actors_after;
    int weapon;
    int32_t killer_bearing;
    Point last_blow;
    bool has_classic_art;
    int tics_since_shot;
    int shots; // in this attack
};

Look view_default_look(const Assets *assets)
{
    return assets_have_classic_art(assets) ? LOOK_CLASSIC : LOOK_FULL;
}

static void start_afresh(View *view, const World *world)
{
    view->effects = (Effects){.now = world->clock_tics};
    view->before = view->after =
        (Posture){.position = world->player.position, .angle = world->player.angle};
    view->weapon = world->player.inventory.weapon;
    view->killer_bearing = world->player.angle;
    view->last_blow = world->player.position;
    view->shots = 0;
    view->actors_before.count = 0;
    footprints_take(&view->actors_after, world);
}

static bool fill_view(View *view, Assets *assets, const Level *level, const World *world, Look look,
                      Error *error)
{
    view->has_classic_art = assets_have_classic_art(assets);
    size_t footprints = (size_t)world->actors.capacity + 1;
    view->actors_before.list = calloc(footprints, sizeof(Footprint));
    view->actors_after.list = calloc(footprints, sizeof(Footprint));
    if (!art_load(&view->art, assets, level, art_setting(world, look), error))
        return false;
    if (!view->actors_before.list || !view->actors_after.list ||
        !scenery_create(&view->scenery, level, &view->art, world, look))
        return error_no_memory(error);
    size_t lamps = (size_t)view->scenery.light.lamp_count;
    return art_pay_for_stage(&view->art, lamps * sizeof(Lamp) + 2 * footprints * sizeof(Footprint),
                             error);
}

View *view_create(Assets *assets, const Level *level, const World *world, Look look, Error *error)
{
    View *view = calloc(1, sizeof *view);
    if (view ? fill_view(view, assets, level, world, look, error) : error_no_memory(error)) {
        start_afresh(view, world);
        return view;
    }
    view_free(view);
    return NULL;
}

void view_free(View *view)
{
    if (!view)
        return;
    scenery_free(&view->scenery);
    art_free(&view->art);
    free(view->actors_before.list);
    free(view->actors_after.list);
    free(view);
}

bool view_expect_ghost(View *view, Assets *assets)
{
    return art_load_ghost(&view->art, assets);
}

void view_reset(View *view, const World *world)
{
    scenery_match(&view->scenery, world);
    start_afresh(view, world);
}

// The short way round, from one heading to another.
static int32_t turn_between(int32_t from, int32_t to)
{
    return wrap_int(to - from + HALF_TURN, FULL_TURN) - HALF_TURN;
}

static void follow_player(View *view, const World *world)
{
    const Player *player = &world->player;
    Posture *posture = &view->after;
    float tics = (float)world->step_tics;
    Vec2 moved = tiles_of(point_subtract(player->position, posture->position));
    float distance = hypotf(moved.x, moved.y);
    posture->position = player->position;
    posture->angle = player->angle;
    posture->bob_phase += BOB_PER_TILE * fminf(distance, 0.7F * RUNNING_TILES_PER_TIC * tics);
    posture->bob_size +=
        (fminf(distance / tics / RUNNING_TILES_PER_TIC, 1) - posture->bob_size) * 0.12F * tics;
    posture->weapon_drop = fmaxf(posture->weapon_drop - tics / WEAPON_RAISE_TICS, 0);
    if (view->weapon != player->inventory.weapon && player->stage == STAGE_AT_REST)
        view->before.weapon_drop = posture->weapon_drop = 1;
    view->weapon = player->inventory.weapon;

    if (world->outcome == OUTCOME_DIED) { // turn to face the killer, and let the weapon sink
        posture->death = fminf(posture->death + tics / DEATH_TICS, 1);
        float eased = posture->death * (2 - posture->death);
        posture->angle +=
            (int32_t)((float)turn_between(player->angle, view->killer_bearing) * eased);
        posture->weapon_drop = 2 * posture->death;
    }
}

void view_step(View *view, const World *world, const Events *events)
{
    if (world_has_moved(world)) {
        Footprints spare = view->actors_before;
        view->actors_before = view->actors_after;
        view->actors_after = spare;
        footprints_take(&view->actors_after, world);
    }
    view->tics_since_shot += view->shots ? world->step_tics : 0;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_PLAYER_DIES)
            view->killer_bearing = fixed_bearing(world->player.position, event->position);
        if (event->type == EVENT_ENEMY_HIT && actor_def(world->content, event->subject)->wins)
            view->last_blow = world->player.position;
        if (event->type == EVENT_PLAYER_ATTACKS) {
            view->tics_since_shot = 0;
            view->shots++;
        }
    }
    if (world->player.stage <= STAGE_RAISE)
        view->shots = 0;
    view->before = view->after;
    follow_player(view, world);
    if (world_has_teleported(world))
        view->before = view->after;
    scenery_follow(&view->scenery, world, events);
    effects_step(&view->effects, world, events, &view->art);
}

static float back_by(float after, float before, float lag)
{
    return after + lag * (before - after);
}

Point view_last_blow(const View *view)
{
    return view->last_blow;
}

static float automatic_fov(ViewOptions options, float stretch, Image target)
{
    float half_width =
        CLASSIC_HALF_HEIGHT * (1 + stretch) * (float)target.width / (float)target.height;
    if (options.above_bar) // that view was twice as wide as high
        half_width = ABOVE_BAR * fmaxf(half_width, 2 * CLASSIC_HALF_HEIGHT);
    return 2 * atanf(fmaxf(half_width, NARROWEST_HALF_WIDTH));
}

Camera view_camera(const View *view, ViewOptions options, Image target)
{
    const Posture *after = &view->after;
    Point position = after->position;
    Point back = point_subtract(view->before.position, position);
    float ahead = options.steered && after->death == 0
                      ? options.pending_turn
                      : options.lag * (float)turn_between(after->angle, view->before.angle);
    float angle = radians_of(after->angle) + ahead * radians_of(1);
    // Sideways and never a turn, so that it does not spoil the aim.
    float shake = SHAKE_TILES * TILE_UNITS * view->effects.shake * (1 - options.calm_shake) *
                  sinf(1.1F * ((float)(view->effects.now % 100000) - options.lag));
    position.x += (int32_t)(shake * sinf(angle));
    position.y += (int32_t)(shake * cosf(angle));
    if (options.cutaway) {
        position = options.cutaway->position;
        back = (Point){0, 0};
        angle = radians_of(options.cutaway->angle);
    }
    float stretch = options.tall_art && view->has_classic_art ? TALL_STRETCH : 0;
    return (Camera){
        .x = (position.x + (double)options.lag * back.x - (double)FOCAL_LENGTH * cosf(angle)) /
             TILE_UNITS,
        .y = (position.y + (double)options.lag * back.y + (double)FOCAL_LENGTH * sinf(angle)) /
             TILE_UNITS,
        .angle = angle,
        .fov = options.fov_degrees > 0 ? options.fov_degrees * radians_of(DEGREE)
                                       : automatic_fov(options, stretch, target),
        .stretch = stretch,
    };
}

// Waves of unrelated lengths, which never quite repeat.
static float flicker_at(float tics)
{
    return 0.10F + 0.04F * sinf(tics * 0.19F) + 0.035F * sinf(tics * 0.47F + 1) +
           0.025F * sinf(tics * 0.83F + 2);
}

static void weaken_flashes(Scene *scene, float strength)
{
    scene->flicker *= strength;
    scene->tint_strength *= strength;
    for (int i = 0; i < scene->flash_count; i++)
        scene->flashes[i].colour = rgb_scale(scene->flashes[i].colour, strength);
}

static Scene scene_of(View *view, const World *world, ViewOptions options, float lag_tics,
                      Image target)
{
    const Atmosphere *atmosphere = &view->scenery.level->atmosphere;
    Scene scene = {
        .stage = &view->scenery.stage,
        .light = view->scenery.light.cells ? &view->scenery.light : NULL,
        .camera = view_camera(view, options, target),
        .width = target.width,
        .height = target.height,
        .flat_floor = atmosphere->flat_floor,
        .flat_ceiling = atmosphere->flat_ceiling,
        .fog = rgb_of(atmosphere->fog),
        .fog_tiles = (float)atmosphere->fog_tiles,
    };
    if (!options.no_flashes) {
        scene.flicker = flicker_at((float)(view->effects.now % 100000) - lag_tics);
        effects_light(&view->effects, lag_tics, &scene);
    }
    float slowness = BULLET_TIME_TINT * (1 - world_pace(world));
    if (!options.no_flashes && slowness > scene.tint_strength) {
        scene.tint = (Rgb){0.10F, 0.30F, 0.62F};
        scene.tint_strength = slowness;
    }
    weaken_flashes(&scene, 1 - options.calm);
    if (0.5F * view->after.death > scene.tint_strength) {
        scene.tint = (Rgb){0.45F, 0.01F, 0};
        scene.tint_strength = 0.5F * view->after.death;
    }
    return scene;
}

// At rest, the trigger, the flash, then the rest spread over the wait for the next shot.
static int reload_frame(const View *view, const WeaponDef *def, const Player *player,
                        int frame_count)
{
    enum { TRIGGER = 1, FLASH, RECOIL, FLASH_TICS = 4 };
    int since = view->tics_since_shot - FLASH_TICS;
    if (view->shots == 0)
        return player->stage == STAGE_AT_REST ? 0 : TRIGGER;
    int recovery = max_int(def->recovery_tics - FLASH_TICS, 1);
    return since < 0 ? FLASH : RECOIL + max_int(frame_count - RECOIL, 0) * since / recovery;
}

// The rules shoot as the strike ends. Its picture waits until then, so that the flash, the light
// and the bang come together.
static int stage_frame(const View *view, const WeaponDef *def, const Player *player)
{
    int stage_tics = weapon_stage_tics(def, STAGE_RECOIL);
    int since = view->tics_since_shot;
    if (view->shots == 0)
        return min_int(player->stage, STAGE_RAISE);
    if (def->shoots_on_recoil) // both of its pictures show a flash
        return since < stage_tics ? STAGE_RECOIL - view->shots % 2 : STAGE_LOWER;
    if (3 * since < 2 * stage_tics)
        return STAGE_STRIKE;
    return player->stage == STAGE_LOWER && 2 * player->stage_timer <= stage_tics ? STAGE_LOWER
                                                                                 : STAGE_RECOIL;
}

static void draw_weapon(const View *view, Renderer *renderer, const Player *player,
                        ViewOptions options)
{
    const Posture *after = &view->after;
    float phase = back_by(after->bob_phase, view->before.bob_phase, options.lag);
    float size = options.no_bob ? 0 : back_by(after->bob_size, view->before.bob_size, options.lag);
    float drop = back_by(after->weapon_drop, view->before.weapon_drop, options.lag);
    float sway = sinf(phase);
    Vec2 offset = {0.030F * size * sway, 0.028F * size * (1 - sway * sway) + 0.35F * drop * drop};
    Strip strip = view->art.weapons[player->inventory.weapon];
    const WeaponDef *def = weapon_def(view->art.content, player->inventory.weapon);
    int frame = def->animation == ANIMATION_STAGES ? stage_frame(view, def, player)
                                                   : reload_frame(view, def, player, strip.count);
    if (strip.count > 0)
        renderer_add_weapon(renderer, strip_frame(strip, frame), offset);
}

bool view_draw(View *view, Renderer *renderer, const World *world, ViewOptions options,
               Image target)
{
    float lag = world_lag(world, options.lag);
    float lag_tics = lag * (float)world->step_tics;
    float moving_lag = world->outcome == OUTCOME_NONE ? lag : 0;
    Scene scene = scene_of(view, world, options, lag_tics, target);
    scenery_animate(&view->scenery, world, moving_lag, view->effects.now);
    if (!renderer_begin(renderer, &scene))
        return false;

    Vec2 eye = {(float)scene.camera.x, (float)scene.camera.y};
    figures_draw_actors(renderer, &view->art, world, &view->actors_before, &view->effects, lag,
                        eye);
    warnings_draw(renderer, world, eye, (float)(view->effects.now % 100000) - lag_tics);
    figures_draw_projectiles(renderer, &view->art, world, moving_lag, eye);
    scenery_draw_rubble(&view->scenery, renderer);
    scenery_draw_flames(&view->scenery, world, renderer);
    scenery_draw_decorations(&view->scenery, renderer);
    figures_draw_items(renderer, &view->art, scene.stage, world, view->effects.now);
    if (options.ghost)
        figures_draw_ghost(renderer, &view->art, options.ghost, options.lag, eye,
                           view->effects.now);
    if (scene.light || world->ballistic || world_is_scripted(world)) {
        effects_draw(&view->effects, lag_tics, scene.stage, renderer);
        wind_draw(renderer, world, eye, view->effects.now - (double)lag_tics);
    }
    if (options.aim_marker && world->outcome == OUTCOME_NONE)
        aim_draw_marker(renderer, &view->art, world, scene.camera);
    if (options.cutaway)
        figures_draw_cutaway(renderer, options.cutaway);
    else
        draw_weapon(view, renderer, &world->player, options);
    renderer_draw(renderer, target);
    return true;
}
