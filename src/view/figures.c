#include "view/figures.h"

#include <math.h>

#include "view/effects.h"
#include "view/item_looks.h"

// The classic sprites were drawn to be seen from their front edge, not their middle.
#define CLASSIC_ITEM_NEARER 0.125F
#define CLASSIC_ACTOR_NEARER 0.25F

#define BARREL_TILES 0.8F // from the eye
#define PROJECTILE_SHADOW 0.18F

enum { TUMBLE_TICS = 4 };

static const Pose poses[SEQUENCE_COUNT] = {
    [SEQUENCE_PATROL] = POSE_WALK,   [SEQUENCE_CHASE] = POSE_WALK,  [SEQUENCE_PAIN] = POSE_PAIN,
    [SEQUENCE_ATTACK] = POSE_ATTACK, [SEQUENCE_DEATH] = POSE_DEATH,
};

void footprints_take(Footprints *footprints, const World *world)
{
    footprints->count = world->actors.count;
    for (int i = 0; i < world->actors.count; i++)
        footprints->list[i] =
            (Footprint){world_actors(world)[i].id, world_actors(world)[i].position};
}

// 0 is its front, and 2 its left side.
static int side_seen(const Actor *actor, Vec2 position, Vec2 eye)
{
    bool missile = actor_kind_is_missile(actor->kind);
    if (!missile && actor->direction == NO_DIRECTION)
        return 0;
    float heading = radians_of(missile ? actor->heading : actor->direction * 45 * DEGREE);
    float bearing = atan2f(position.y - eye.y, eye.x - position.x);
    return wrap_int((int)lroundf((bearing - heading) / radians_of(FULL_TURN / VIEW_COUNT)),
                    VIEW_COUNT);
}

const SpriteTexture *actor_picture(const Art *art, const Actor *actor, Vec2 position, Vec2 eye)
{
    const Strip *strips = art->actors[actor->kind];
    Pose pose = poses[actor->sequence];
    int frame = actor_phase(actor)->picture;
    if (frame == PICTURE_STANDING) // in the middle of an attack or a death, so facing the player
        return strip_frame(strips[strips[POSE_STAND].count ? POSE_STAND : POSE_WALK], 0);
    if (pose == POSE_STAND && strips[pose].count == 0)
        pose = POSE_WALK;
    if (pose == POSE_PAIN)
        frame = actor->hit_points % 2 == 0;
    if (pose == POSE_WALK && actor_defs[actor->kind].style == STYLE_WRAITH &&
        strips[pose].count == WALK_STEPS)
        frame = 2 * frame + (2 * actor->timer <= actor_phase(actor)->tics);

    int frames_with_views = pose == POSE_WALK ? WALK_STEPS * VIEW_COUNT : VIEW_COUNT;
    if (pose <= POSE_WALK && strips[pose].count == frames_with_views)
        frame = frame * VIEW_COUNT + side_seen(actor, position, eye);
    return strip_frame(strips[pose], frame);
}

void figures_draw_items(Renderer *renderer, const Art *art, const World *world, int tics)
{
    TileRange range = renderer_seen_range(renderer);
    for (const Item *item = world_items(world), *end = item + world->items.count; item < end;
         item++) {
        Vec2 position = {(float)item->x + 0.5F, (float)item->y + 0.5F};
        Strip strip = art->items[item->kind];
        if (!range_is_near(range, item->x, item->y) || !item->present || strip.count == 0 ||
            !renderer_sees(renderer, position))
            continue;
        int frame =
            (tics / ANIMATION_TICS + 3 * item->x + 5 * item->y) % strip.count; // flames out of step
        bool bright = art->classic_sprites && item_looks[item->kind].light_radius > 0;
        renderer_add_sprite(renderer, &(Sprite){strip_frame(strip, frame), position, 0.5F, 1,
                                                item_shadow(item->kind), bright,
                                                art->classic_sprites ? CLASSIC_ITEM_NEARER : 0});
    }
}

static float actor_shadow(const Actor *actor)
{
    if (actor_kind_is_missile(actor->kind))
        return 0;
    return actor_defs[actor->kind].common && actor->sequence != SEQUENCE_DEATH ? 0.65F : 0.9F;
}

static bool has_art(const Art *art, const Actor *actor)
{
    const Strip *strips = art->actors[actor->kind];
    return strips[poses[actor->sequence]].count > 0 || strips[POSE_WALK].count > 0;
}

void figures_draw_actors(Renderer *renderer, const Art *art, const World *world,
                         const Footprints *before, float lag, Vec2 eye)
{
    TileRange range = renderer_seen_range(renderer);
    const Footprint *last = before->list;
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++) {
        Point tile = tile_of(actor->position);
        if (!range_is_near(range, tile.x, tile.y))
            continue;
        while (last < before->list + before->count && last->id < actor->id)
            last++;
        Vec2 position = tiles_of(actor->position);
        if (last < before->list + before->count && last->id == actor->id) {
            Vec2 back = tiles_of(point_subtract(last->position, actor->position));
            position = (Vec2){position.x + lag * back.x, position.y + lag * back.y};
        }
        if (!renderer_sees(renderer, position) || !has_art(art, actor))
            continue;
        bool burns = actor->kind == MISSILE_FIREBALL || actor->kind == MISSILE_EXPLOSION;
        renderer_add_sprite(renderer, &(Sprite){actor_picture(art, actor, position, eye), position,
                                                0.5F, 1, actor_shadow(actor), burns,
                                                art->classic_sprites ? CLASSIC_ACTOR_NEARER : 0});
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
        bool keg = projectile->kind == PROJECTILE_KEG;
        bool tumbles = back.x != 0 || back.y != 0;
        float height = in_tiles(projectile->height) +
                       lag * in_tiles(projectile->height_before - projectile->height);
        int frame = tumbles ? projectile->age / TUMBLE_TICS % strip.count : 0;
        renderer_add_sprite(renderer,
                            &(Sprite){strip_frame(strip, frame), position, keg ? 0.5F : height, 1,
                                      keg ? item_shadow(ITEM_POWDER_KEG) : PROJECTILE_SHADOW,
                                      keg || projectile->kind == PROJECTILE_FIREBALL, 0.08F});
    }
}

void figures_draw_ghost(Renderer *renderer, const Art *art, const GhostFigure *ghost, float lag,
                        Vec2 eye, int tics)
{
    Vec2 position = tiles_of(ghost->position);
    Vec2 back = tiles_of(point_subtract(ghost->position_before, ghost->position));
    position = (Vec2){position.x + lag * back.x, position.y + lag * back.y};
    bool walks = !point_equals(ghost->position, ghost->position_before);
    static const uint8_t strides[WALK_STEPS] = {0, 2, 3, 5}; // phases of the chase
    Actor figure = {
        .kind = GHOST_LOOKS_LIKE,
        .sequence = walks ? SEQUENCE_CHASE : SEQUENCE_STAND,
        .phase = walks ? strides[tics / ANIMATION_TICS % WALK_STEPS] : 0,
        .direction = (uint8_t)((ghost->angle + FULL_TURN / 16) / (FULL_TURN / 8) % 8),
    };
    // It fades as it nears, or a close race would be run blind.
    float opacity = fminf(0.4F * (hypotf(position.x - eye.x, position.y - eye.y) - 0.8F), 0.6F);
    if (opacity > 0 && art->actors[figure.kind][POSE_WALK].count &&
        renderer_sees(renderer, position))
        renderer_add_ghost(renderer,
                           &(Sprite){actor_picture(art, &figure, position, eye), position,
                                     .middle = 0.5F, .size = 1},
                           opacity);
}
