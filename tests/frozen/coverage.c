#include "frozen/coverage.h"
#include "support/kinds.h"

// A drifter has no attack but its touch.
static void note_touch(Coverage *coverage, const World *world, Point source)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor_def(content_base(), actor->kind)->behaviour == BEHAVIOUR_DRIFTER &&
            point_equals(actor->position, source))
            coverage->attacked[actor->kind] = true;
    }
}

static void note_actor(Coverage *coverage, const Actor *actor)
{
    const ActorDef *def = actor_def(content_base(), actor->kind);
    const Phase *phase = actor_phase(content_base(), actor);
    if (actor_is_missile(def)) {
        coverage->missiles[actor->kind - MISSILE("needle")] = true;
        return;
    }
    coverage->attacked[actor->kind] |= actor->sequence == SEQUENCE_ATTACK && actor->phase > 0;
    coverage->died[actor->kind] |=
        actor->sequence == SEQUENCE_DEATH &&
        (phase->tics == ENDLESS || (def->wins && phase[1].tics == ENDLESS));
}

void coverage_follow(Coverage *coverage, const World *world, const Events *events)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_PICKUP)
            coverage->items[event->subject] = true;
        else if (event->type == EVENT_PLAYER_ATTACKS)
            coverage->fired[event->subject] = true;
        else if (event->type == EVENT_PLAYER_HURT)
            note_touch(coverage, world, event->position);
    }
    for (int i = 0; i < world->actors.count; i++)
        note_actor(coverage, &world_actors(world)[i]);
    for (int i = 0; i < world->projectiles.count; i++)
        coverage->projectiles[world_projectiles(world)[i].kind] = true;
    for (int i = 0; world->step == 1 && i < world->items.count; i++) {
        int kind = world_items(world)[i].kind;
        coverage->items[kind] |= !item_is_pickup(item_def(content_base(), kind));
    }
}

static int list_unset(Buffer *out, const char *what, const bool *flags, int count)
{
    int gaps = 0;
    for (int kind = 0; kind < count; kind++) {
        if (!flags[kind]) {
            buffer_print(out, "%s %d\n", what, kind);
            gaps++;
        }
    }
    return gaps;
}

int coverage_list_gaps(const Coverage *coverage, Buffer *out)
{
    Coverage all = *coverage;
    for (int kind = 0; kind < FIRST_ENEMIES; kind++) {
        all.attacked[kind] |= actor_def(content_base(), kind)->behaviour == BEHAVIOUR_STILL;
        all.died[kind] |= actor_def(content_base(), kind)->behaviour == BEHAVIOUR_DRIFTER;
    }
    int gaps = list_unset(out, "no attack by enemy", all.attacked, FIRST_ENEMIES);
    gaps += list_unset(out, "no death of enemy", all.died, FIRST_ENEMIES);
    gaps += list_unset(out, "no use of item", all.items, FIRST_ITEMS);
    gaps += list_unset(out, "no attack with weapon", all.fired, FIRST_WEAPONS);
    gaps += list_unset(out, "no flight of projectile", all.projectiles, FIRST_PROJECTILES);
    return gaps + list_unset(out, "no flight of missile", all.missiles, FIRST_MISSILES);
}
