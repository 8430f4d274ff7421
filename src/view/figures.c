#include "view/figures.h"

#include <math.h>

#include "sim/roles.h"

// The classic sprites were drawn to be seen from their front edge, not their middle.
#define CLASSIC_ITEM_NEARER 0.125F
#define CLASSIC_ACTOR_NEARER 0.25F

#define BARREL_TILES 0.8F // from the eye
#define PROJECTILE_SHADOW 0.18F
#define BLOCKING_SHADOW 0.8F
#define PICKUP_SHADOW 0.5F

enum { TUMBLE_TICS = 4, DYING_FIRE_TICS = 30 };

static const Pose fall_poses[FALL_COUNT] = {
    [FALL_PLAIN] = POSE_DEATH, [FALL_FORWARD] = POSE_DEATH_BACK, [FALL_THROWN] = POSE_DEATH_BLAST};

void footprints_take(Footprints *footprints, const World *world)
{
    footprints->count = world->actors.count;
    for (int i = 0; i < world->actors.count; i++)
        footprints->list[i] =
            (Footprint){world_actors(world)[i].id, world_actors(world)[i].position};
}

// 0 is its front, and 2 its left side.
static int side_seen(const Content *content, const Actor *actor, Vec2 position, Vec2 eye)
{
    bool missile = actor_is_missile(actor_def(content, actor->kind));
    int32_t facing = missile ? actor->heading : actor_facing(content, actor);
    if (!missile && facing == FACES_VIEWER)
        return 0;
    float heading = radians_of(facing);
    float bearing = atan2f(position.y - eye.y, eye.x - position.x);
    return wrap_int((int)lroundf((bearing - heading) / radians_of(FULL_TURN / VIEW_COUNT)),
                    VIEW_COUNT);
}

const SpriteTexture *actor_picture(const Art *art, const Actor *actor, Vec2 position, Vec2 eye)
{
    const ActorDef *def = actor_def(art->content, actor->kind);
    const Phase *phase = actor_phase(art->content, actor);
    const Strip *strips = art->actors[actor->kind];
    Pose pose = sequence_poses[actor->sequence];
    int frame = phase->picture;
    Pose standing = strips[POSE_STAND].count ? POSE_STAND : POSE_WALK;
    if (pose == POSE_DEATH && strips[fall_poses[actor->fall % FALL_COUNT]].count)
        pose = fall_poses[actor->fall % FALL_COUNT];
    // One that dies on its feet must not look unhurt. The classic pictures keep their own timing.
    if (pose >= POSE_DEATH && frame == PICTURE_STANDING && def->boss && !art->classic_sprites)
        frame = 0;
    // In the middle of an attack or a death, so facing the player.
    if (frame == PICTURE_STANDING && strips[standing].count)
        return strip_frame(strips[standing], 0);
    if (pose == POSE_STAND)
        pose = standing;
    if (strips[pose].count == 0)
        return NULL;
    if (frame == PICTURE_STANDING)
        return strip_frame(strips[pose], 0);
    if (pose == POSE_PAIN && pose_picture_count(def, pose) == 1)
        frame = actor->hit_points % 2 == 0;
    if (pose == POSE_WALK && def->behaviour == BEHAVIOUR_DRIFTER &&
        strips[pose].count == WALK_STEPS && 2 * pose_picture_count(def, pose) <= WALK_STEPS)
        frame = 2 * frame + (2 * actor->timer <= phase->tics);

    if (pose <= POSE_WALK && strips[pose].count % VIEW_COUNT == 0 &&
        strips[pose].count >= VIEW_COUNT * pose_picture_count(def, pose))
        frame = frame * VIEW_COUNT + side_seen(art->content, actor, position, eye);
    return strip_frame(strips[pose], frame);
}

// The width of its shadow, in tiles.
static float item_shadow(const ItemDef *def)
{
    if (!def->shadow)
        return 0;
    return (def->blocks ? BLOCKING_SHADOW : PICKUP_SHADOW) * in_tiles(def->size);
}

// What is in the way must still be seen to be, so it hangs on a chain instead of rising.
static void hang(Sprite *sprite, const ItemDef *def, const Stage *stage)
{
    float ceiling = stage_headroom(stage, sprite->position);
    if (!def->hangs || ceiling > (float)HEIGHT_MOST / STOREY)
        return;
    if (def->blocks || item_is_pickup(def))
        sprite->chain = ceiling - sprite->size;
    else
        sprite->middle = ceiling - sprite->size / 2;
}

void figures_draw_items(Renderer *renderer, const Art *art, const Stage *stage, const World *world,
                        int tics)
{
    TileRange range = renderer_seen_range(renderer);
    for (const Item *item = world_items(world), *end = item + world->items.count; item < end;
         item++) {
        Vec2 position = {(float)item->x + 0.5F, (float)item->y + 0.5F};
        Strip strip = art->items[item->kind];
        const ItemDef *def = item_def(art->content, item->kind);
        float size = in_tiles(def->size);
        if ((size <= 2 && !range_is_near(range, item->x, item->y)) || !item->present ||
            strip.count == 0 ||
            !renderer_sees_within(renderer, position, fmaxf(size, 1) * SPRITE_REACH))
            continue;
        bool is_off = art->unlit_items[item->kind].count > 0 &&
                      world_tile_state(world, (Point){item->x, item->y})->off;
        strip = is_off ? art->unlit_items[item->kind] : strip;
        int frame =
            (tics / ANIMATION_TICS + 3 * item->x + 5 * item->y) % strip.count; // flames out of step
        Sprite sprite = {strip_frame(strip, frame),
                         position,
                         size / 2,
                         size,
                         item_shadow(def),
                         .bright = art->classic_sprites && item_is_lamp(def) && !is_off,
                         .nearer = art->classic_sprites ? CLASSIC_ITEM_NEARER : 0};
        hang(&sprite, def, stage);
        renderer_add_sprite(renderer, &sprite);
    }
}

static Sprite actor_sprite(const Art *art, const Actor *actor, Vec2 position, Vec2 eye)
{
    const ActorDef *def = actor_def(art->content, actor->kind);
    float size = in_tiles(def->size);
    Sprite sprite = {actor_picture(art, actor, position, eye),
                     position,
                     0.5F,
                     size,
                     .bright = def->glows,
                     .nearer = art->classic_sprites ? CLASSIC_ACTOR_NEARER : 0};
    if (!actor_is_missile(def)) {
        bool slim = enemy_is_common(def) && actor->sequence != SEQUENCE_DEATH;
        sprite.middle = size / 2;
        sprite.shadow = size * (slim ? 0.65F : 0.9F);
    }
    return sprite;
}

void figures_draw_actors(Renderer *renderer, const Art *art, const World *world,
                         const Footprints *before, const Effects *effects, float lag, Vec2 eye)
{
    TileRange range = renderer_seen_range(renderer);
    const Footprint *last = before->list;
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++) {
        Point tile = tile_of(actor->position);
        float size = in_tiles(actor_def(art->content, actor->kind)->size);
        if ((size <= 2 && !range_is_near(range, tile.x, tile.y)) || actor_is_worn(actor))
            continue;
        while (last != END_OF(before->list, before->count) && last->id < actor->id)
            last++;
        Vec2 position = tiles_of(actor->position);
        if (last != END_OF(before->list, before->count) && last->id == actor->id) {
            Vec2 back = tiles_of(point_subtract(last->position, actor->position));
            position = (Vec2){position.x + lag * back.x, position.y + lag * back.y};
        }
        if (!renderer_sees_within(renderer, position, fmaxf(size, 1) * SPRITE_REACH))
            continue;
        Sprite sprite = actor_sprite(art, actor, position, eye);
        if (actor->sequence == SEQUENCE_DEATH && !art->classic_sprites)
            effects_move_body(effects, actor->id, lag * (float)world->step_tics, &sprite);
        if (sprite.texture)
            renderer_add_sprite(renderer, &sprite);
    }
}

void figures_draw_projectiles(Renderer *renderer, const Art *art, const World *world, float lag,
                              Vec2 eye)
{
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *projectile = &world_projectiles(world)[i];
        Strip strip = art->projectiles[projectile->kind];
        Vec2 position = tiles_of(projectile->position);
        Vec2 back = tiles_of(point_subtract(projectile->position_before, projectile->position));
        position = (Vec2){position.x + lag * back.x, position.y + lag * back.y};
        bool in_the_barrel = !projectile->hostile && projectile->age < 8 &&
                             hypotf(position.x - eye.x, position.y - eye.y) < BARREL_TILES;
        if (strip.count == 0 || in_the_barrel || !renderer_sees(renderer, position))
            continue;
        const ProjectileDef *def = projectile_def(art->content, projectile->kind);
        bool stands = def->speed == 0;
        bool tumbles = back.x != 0 || back.y != 0;
        float height = in_tiles(projectile->height) +
                       lag * in_tiles(projectile->height_before - projectile->height);
        int frame = tumbles || def->burns ? projectile->age / TUMBLE_TICS % strip.count : 0;
        float size = def->size ? in_tiles(def->size) : 1;
        if (def->burns) // it sinks as it goes out
            size *=
                fminf(0.5F + 0.5F * (float)(def->life_tics - projectile->age) / DYING_FIRE_TICS, 1);
        float shadow = stands ? BLOCKING_SHADOW : PROJECTILE_SHADOW;
        renderer_add_sprite(
            renderer, &(Sprite){strip_frame(strip, frame), position, stands ? size / 2 : height,
                                size, def->burns ? 0 : shadow, def->glows, .nearer = 0.08F});
    }
}

// The first phase of its chase that shows the step, or else the first of all.
static uint8_t phase_of_step(const ActorDef *def, int step)
{
    const Phase *phases = def->sequences[SEQUENCE_CHASE];
    for (int i = 0; phases[i].tics; i++)
        if (phases[i].picture == step)
            return (uint8_t)i;
    return 0;
}

void figures_draw_ghost(Renderer *renderer, const Art *art, const GhostFigure *ghost, float lag,
                        Vec2 eye, int tics)
{
    int kind = player_def(art->content)->ghost;
    const ActorDef *def = actor_def(art->content, kind);
    Vec2 position = tiles_of(ghost->position);
    Vec2 back = tiles_of(point_subtract(ghost->position_before, ghost->position));
    position = (Vec2){position.x + lag * back.x, position.y + lag * back.y};
    bool walks = !point_equals(ghost->position, ghost->position_before);
    Actor figure = {
        .kind = (uint16_t)kind,
        .sequence = walks ? SEQUENCE_CHASE : SEQUENCE_STAND,
        .phase = walks ? phase_of_step(def, tics / ANIMATION_TICS % WALK_STEPS) : 0,
        .direction = (uint8_t)((ghost->angle + FULL_TURN / 16) / (FULL_TURN / 8) % 8),
    };
    // It fades as it nears, or a close race would be run blind.
    float opacity = fminf(0.4F * (hypotf(position.x - eye.x, position.y - eye.y) - 0.8F), 0.6F);
    float size = in_tiles(def->size);
    Sprite sprite = {actor_picture(art, &figure, position, eye), position, size / 2, .size = size};
    if (opacity > 0 && sprite.texture && renderer_sees(renderer, position))
        renderer_add_ghost(renderer, &sprite, opacity);
}

void figures_draw_cutaway(Renderer *renderer, const Cutaway *cutaway)
{
    if (cutaway->figure)
        renderer_add_sprite(renderer, &(Sprite){cutaway->figure, tiles_of(cutaway->figure_position),
                                                0.5F, 1, .nearer = CLASSIC_ACTOR_NEARER});
    if (cutaway->caption)
        renderer_add_weapon(renderer, cutaway->caption, (Vec2){0, 0});
}
