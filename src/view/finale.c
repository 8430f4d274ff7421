#include "view/finale.h"

#include <math.h>

#include "view/art_making.h"

#define CAMERA_REST_TILES 5.19F // north of the marker's row
#define LEAP_TILES_A_TIC 0.0104F

enum {
    GLIDE = TILE_UNITS / 16, // in a tic
    TURN = 3 * DEGREE,
    FACING_SOUTH = 3 * QUARTER_TURN,
    STRIDE = TILE_UNITS / 32,
    STRIDE_TICS = 23, // a long picture and a short one
    LONG_PICTURE_TICS = 15,
    FOOTFALL_TICS = 3, // the last of the long one, in which he does not move
    RUN_TICS = 183,
    RUN_PICTURES = 4,
    LEAP_PICTURE_TICS = 14,
    LEAP_TICS = 3 * LEAP_PICTURE_TICS,
    FROZEN_TICS = 301,

    CLOSEST = TILE_UNITS * 5 / 4, // that the camera comes to either
    MOST_BACKING_STEPS = 64,
    CORPSE_TICS = 100, // after the last timed phase, which shows the corpse too
    BLINK_TICS = 32,
    MOST_PICTURE_SIDE = 256,
};

// The one whose death won the level, or -1.
static int find_boss(const World *world)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        const ActorDef *def = actor_def(world->content, actor->kind);
        if (def->wins && actor->sequence == SEQUENCE_DEATH &&
            def->sequences[SEQUENCE_DEATH][actor->phase + 1].tics == 0)
            return i;
    }
    return -1;
}

FinaleKind finale_kind(const World *world)
{
    if (world->outcome != OUTCOME_VICTORY)
        return FINALE_NONE;
    if (world_cell(world, tile_of(world->player.position))->marker == MARKER_VICTORY)
        return FINALE_RUN;
    return find_boss(world) >= 0 ? FINALE_REPLAY : FINALE_NONE;
}

static bool is_see_through(const World *world, Point position)
{
    const Cell *cell = world_cell(world, tile_of(position));
    return cell->structure == STRUCTURE_OPEN ||
           (cell->structure == STRUCTURE_DOOR &&
            world_doors(world)[cell->index].state == DOOR_OPEN);
}

// The eye swings round the camera's position as it turns.
static bool camera_fits(const World *world, Point position)
{
    for (Direction corner = NORTH_EAST; corner < NO_DIRECTION; corner += 2)
        if (!is_see_through(world, (Point){position.x + direction_steps[corner].x * PLAYER_RADIUS,
                                           position.y + direction_steps[corner].y * PLAYER_RADIUS}))
            return false;
    return true;
}

// A fan's map may leave less room than the 1992 ones did, so the camera stops short of a wall.
static void plan_run(Finale *finale)
{
    const World *world = finale->world;
    Point at = world->player.position;
    int32_t rest = tile_of(at).y * TILE_UNITS - (int32_t)(CAMERA_REST_TILES * TILE_UNITS);
    for (Point next = at; at.y > rest; at = next) {
        next.y = max_int(at.y - GLIDE, rest);
        if (!camera_fits(world, next))
            break;
    }
    finale->camera = at;
    finale->angle = FACING_SOUTH;
    finale->tics = RUN_TICS + LEAP_TICS + FROZEN_TICS;
}

static void plan_replay(Finale *finale, Point last_blow)
{
    const World *world = finale->world;
    finale->boss = find_boss(world);
    const Actor *boss = &world_actors(world)[finale->boss];
    finale->angle = fixed_bearing(last_blow, boss->position);
    finale->camera = last_blow; // if there is no room on the line to it
    for (int step = 0; step < MOST_BACKING_STEPS; step++) {
        Point at =
            point_subtract(boss->position, point_toward(finale->angle, CLOSEST + step * GLIDE));
        if (camera_fits(world, at)) {
            finale->camera = at;
            break;
        }
        if (!is_see_through(world, at))
            break;
    }
    const Phase *phase = actor_def(world->content, boss->kind)->sequences[SEQUENCE_DEATH];
    for (finale->tics = CORPSE_TICS; phase[1].tics; phase++)
        finale->tics += phase->tics;
}

bool finale_create(Finale *out, const World *world, Assets *assets, Point last_blow)
{
    *out = (Finale){.kind = finale_kind(world)};
    if (out->kind == FINALE_NONE)
        return false;
    bool runs = out->kind == FINALE_RUN;
    Image strip;
    Error ignored;
    bool has_pictures =
        assets_picture(assets, runs ? "effects/victory-run" : "effects/replay-caption", &strip) &&
        image_shrink(&strip, MOST_PICTURE_SIDE, &ignored);
    bool done = has_pictures ? strip_create(&out->pictures, strip) : !runs;
    if (!done || !(out->world = world_clone(world))) {
        finale_free(out);
        return false;
    }
    if (runs)
        plan_run(out);
    else
        plan_replay(out, last_blow);
    return true;
}

void finale_free(Finale *finale)
{
    strip_free(&finale->pictures);
    world_free(finale->world);
    *finale = (Finale){0};
}

// How far he has come, in units.
static int32_t hero_distance(float tics)
{
    float running = fminf(tics, RUN_TICS + 1);
    float within = fmodf(running, STRIDE_TICS);
    float still = FOOTFALL_TICS * floorf(running / STRIDE_TICS) +
                  fminf(fmaxf(within - (LONG_PICTURE_TICS - FOOTFALL_TICS), 0), FOOTFALL_TICS);
    float leaping = fminf(fmaxf(tics - RUN_TICS, 0), LEAP_TICS);
    return (int32_t)((running - still) * STRIDE + leaping * LEAP_TILES_A_TIC * TILE_UNITS);
}

static int hero_picture(int tic)
{
    if (tic >= RUN_TICS)
        return RUN_PICTURES + (tic - RUN_TICS) / LEAP_PICTURE_TICS;
    return (2 * (tic / STRIDE_TICS) + (tic % STRIDE_TICS >= LONG_PICTURE_TICS)) % RUN_PICTURES;
}

static Cutaway pose_run(const Finale *finale, float tics)
{
    const Player *player = &finale->world->player;
    int32_t turned = (int32_t)(tics * TURN);
    int32_t turn = wrap_int(finale->angle - player->angle + HALF_TURN, FULL_TURN) - HALF_TURN;
    Point hero = centre_of(tile_toward(tile_of(player->position), SOUTH));
    hero.y = max_int(hero.y - hero_distance(tics), min_int(finale->camera.y + CLOSEST, hero.y));
    return (Cutaway){
        .position = {player->position.x,
                     max_int(player->position.y - (int32_t)(tics * GLIDE), finale->camera.y)},
        .angle = player->angle + clamp_int(turn, -turned, turned),
        .figure = strip_frame(finale->pictures, hero_picture((int)tics)),
        .figure_position = hero,
    };
}

static Cutaway pose_replay(Finale *finale, int tic)
{
    void *actors = (uint8_t *)finale->world + finale->world->actors.offset;
    Actor *boss = (Actor *)actors + finale->boss;
    const Phase *phases = actor_def(finale->world->content, boss->kind)->sequences[SEQUENCE_DEATH];
    int left = tic;
    for (boss->phase = 0; phases[boss->phase + 1].tics && left >= phases[boss->phase].tics;)
        left -= phases[boss->phase++].tics;
    bool blinks = finale->pictures.count > 0 && tic / BLINK_TICS % 2 == 0;
    return (Cutaway){finale->camera, finale->angle,
                     .caption = blinks ? strip_frame(finale->pictures, 0) : NULL};
}

Cutaway finale_pose(Finale *finale, float tics)
{
    return finale->kind == FINALE_RUN ? pose_run(finale, tics) : pose_replay(finale, (int)tics);
}

bool finale_event(const Finale *finale, int tic, Event *out)
{
    *out = (Event){EVENT_VICTORY, .position = finale->world->player.position};
    if (finale->kind == FINALE_RUN)
        return tic == RUN_TICS + 2 * LEAP_PICTURE_TICS;
    out->type = EVENT_ENEMY_CRIES;
    out->subject = world_actors(finale->world)[finale->boss].kind;
    return tic == 1;
}
