#include "frozen/usage.h"
#include "support/kinds.h"

// A wraith has no attack but its touch.
static void note_touch(Usage *usage, const World *world, Point source)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (actor_def(content_base(), actor->kind)->style == STYLE_WRAITH &&
            point_equals(actor->position, source))
            usage->attacked[actor->kind] = true;
    }
}

static void note_actor(Usage *usage, const Actor *actor)
{
    if (actor_kind_is_missile(actor->kind)) {
        usage->missiles[actor->kind - MISSILE("needle")] = true;
        return;
    }
    usage->attacked[actor->kind] |= actor->sequence == SEQUENCE_ATTACK && actor->phase > 0;
    usage->died[actor->kind] |=
        actor->sequence == SEQUENCE_DEATH && (actor_phase(content_base(), actor)->tics == ENDLESS ||
                                              actor_phase(content_base(), actor)->cue == CUE_WIN);
}

void usage_follow(Usage *usage, const World *world, const Events *events)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_PICKUP)
            usage->items[event->subject] = true;
        else if (event->type == EVENT_PLAYER_ATTACKS)
            usage->fired[event->subject] = true;
        else if (event->type == EVENT_PLAYER_HURT)
            note_touch(usage, world, event->position);
    }
    for (int i = 0; i < world->actors.count; i++)
        note_actor(usage, &world_actors(world)[i]);
    for (int i = 0; i < world->projectiles.count; i++)
        usage->projectiles[world_projectiles(world)[i].kind] = true;
    for (int i = 0; world->step == 1 && i < world->items.count; i++) {
        int kind = world_items(world)[i].kind;
        usage->items[kind] |= !item_def(content_base(), kind)->pickup;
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

int usage_list_gaps(const Usage *usage, Buffer *out)
{
    Usage all = *usage;
    for (int kind = 0; kind < FIRST_ENEMIES; kind++) {
        all.attacked[kind] |= actor_def(content_base(), kind)->style == STYLE_NONE;
        all.died[kind] |= actor_def(content_base(), kind)->style == STYLE_WRAITH;
    }
    int gaps = list_unset(out, "no attack by enemy", all.attacked, FIRST_ENEMIES);
    gaps += list_unset(out, "no death of enemy", all.died, FIRST_ENEMIES);
    gaps += list_unset(out, "no use of item", all.items, FIRST_ITEMS);
    gaps += list_unset(out, "no attack with weapon", all.fired, FIRST_WEAPONS);
    gaps += list_unset(out, "no flight of projectile", all.projectiles, FIRST_PROJECTILES);
    return gaps + list_unset(out, "no flight of missile", all.missiles, FIRST_MISSILES);
}
