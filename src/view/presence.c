#include "view/presence.h"

#include <math.h>

#include "view/effects.h"
#include "view/pace.h"
#include "view/sound_cues.h"

#define FADING_SHARE 0.4F // the outer part of the reach, over which a sound dies away
#define FOOTSTEP_TILES 8.0F
#define PERIOD_SPREAD 0.25F   // to either side, so that no two calls keep time
#define FIRST_CALL_SHARE 0.2F // of a period: the longest wait after coming within earshot

static const Presence *find(const Presences *presences, uint32_t actor)
{
    for (int i = 0; i < presences->count; i++)
        if (presences->list[i].actor == actor)
            return &presences->list[i];
    return NULL;
}

// A walk's even pictures are its full strides.
static bool has_foot_down(const Content *content, const Actor *actor)
{
    return sequence_poses[actor->sequence] == POSE_WALK &&
           actor_phase(content, actor)->picture % 2 == 0;
}

// In tiles; 0 if it is not heard at all.
static float reach_of(const ActorDef *def, const Actor *actor, bool of_footsteps)
{
    if (def->idle_sound[0])
        return of_footsteps || actor->sequence == SEQUENCE_DEATH ? 0 : in_tiles(def->idle_reach);
    bool walks = sequence_poses[actor->sequence] == POSE_WALK && !enemy_hurts_by_touch(def) &&
                 def->possesses == NO_KIND;
    return of_footsteps && walks ? FOOTSTEP_TILES : 0;
}

static void keep_if_among_nearest(Presences *presences, Presence presence)
{
    if (presences->count < MOST_PRESENCES) {
        presences->list[presences->count++] = presence;
        return;
    }
    Presence *farthest = presences->list;
    for (int i = 1; i < MOST_PRESENCES; i++)
        if (presences->list[i].nearness < farthest->nearness)
            farthest = &presences->list[i];
    if (presence.nearness > farthest->nearness)
        *farthest = presence;
}

static Presences within_earshot(const World *world, bool of_footsteps)
{
    Presences found = {.of_footsteps = of_footsteps};
    for (const Actor *actor = world_actors(world), *end = actor + world->actors.count; actor < end;
         actor++) {
        const ActorDef *def = actor_def(world->content, actor->kind);
        float reach = reach_of(def, actor, of_footsteps);
        if (reach == 0)
            continue;
        Vec2 way = tiles_of(point_subtract(actor->position, world->player.position));
        float nearness = 1 - sqrtf(way.x * way.x + way.y * way.y) / reach;
        if (nearness > 0)
            keep_if_among_nearest(&found,
                                  (Presence){actor->id, actor->kind, actor->position, nearness,
                                             .foot_down = has_foot_down(world->content, actor)});
    }
    return found;
}

// `before` is NULL for one that has just come within earshot.
static void advance(const Content *content, Presence *presence, const Presence *before, float tics,
                    Random *random)
{
    const ActorDef *def = actor_def(content, presence->kind);
    float period = def->idle_sound[0] ? (float)def->idle_tics : 0;
    if (period == 0) {
        presence->sounds = before && !before->foot_down && presence->foot_down;
        return;
    }
    presence->wait_tics =
        before ? before->wait_tics - tics : period * random_real(random, 0, FIRST_CALL_SHARE);
    presence->sounds = presence->wait_tics <= 0;
    if (presence->sounds)
        presence->wait_tics = period * random_real(random, 1 - PERIOD_SPREAD, 1 + PERIOD_SPREAD);
}

void presences_step(Presences *presences, const World *world, Random *random)
{
    Presences now = within_earshot(world, presences->of_footsteps);
    float tics = (float)world->step_tics * world_pace(world);
    for (int i = 0; i < now.count && world->outcome == OUTCOME_NONE; i++)
        advance(world->content, &now.list[i], find(presences, now.list[i].actor), tics, random);
    *presences = now;
}

Hearing presences_hearing(const Presences *presences, const World *world, uint32_t actor)
{
    const Presence *presence = find(presences, actor);
    if (!presence)
        return (Hearing){0};
    Hearing hearing = sound_hearing_in(world, presence->position);
    hearing.loudness *= fminf(presence->nearness / FADING_SHARE, 1);
    return hearing;
}
