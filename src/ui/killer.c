#include "ui/killer.h"

#include <string.h>

#include "core/text/text.h"

// The kind of the nearest one that stands there, or NO_KIND.
static int enemy_at(const World *world, Point place, bool may_be_dead)
{
    int kind = NO_KIND;
    int32_t nearest = TILE_UNITS / 4;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        int32_t distance = point_distance(actor->position, place);
        if (distance <= nearest && (actor->shootable || may_be_dead) &&
            enemy_fights(actor_def(world->content, actor->kind))) {
            kind = actor->kind;
            nearest = distance;
        }
    }
    return kind;
}

static int enemy_with_id(const World *world, uint32_t id)
{
    for (int i = 0; id && i < world->actors.count; i++)
        if (world_actors(world)[i].id == id)
            return world_actors(world)[i].kind;
    return NO_KIND;
}

// The count of throws, if there has been none of that projectile.
static int find_throw(const Killer *killer, int projectile)
{
    int place = 0;
    while (place < killer->throw_count && killer->throws[place].projectile != projectile)
        place++;
    return place;
}

static void note_throw(Killer *killer, Throw throw)
{
    int place = min_int(find_throw(killer, throw.projectile), KILLER_THROWS - 1);
    killer->throw_count = max_int(killer->throw_count, place + 1);
    memmove(killer->throws + 1, killer->throws, (size_t)place * sizeof throw);
    killer->throws[0] = throw;
}

static const char *article_for(const char *name)
{
    return strchr("aeiou", name[0]) ? "an" : "a";
}

// "a guard", or with a thing "a guard's grenade". With no enemy it is only the thing.
static void blame(Killer *killer, const Content *content, int enemy, const char *thing)
{
    if (enemy == NO_KIND) {
        text_copy(killer->words, sizeof killer->words, thing);
        return;
    }
    const ActorDef *def = actor_def(content, enemy);
    Name name = name_in_sentence(def->head.name);
    text_format(killer->words, sizeof killer->words, "%s %s%s%s",
                def->boss ? "the" : article_for(name.text), name.text, thing[0] ? "'s " : "",
                thing);
}

// For its blast or its shattering.
static void blame_projectile(Killer *killer, const World *world, const Event *end)
{
    const Content *content = world->content;
    Name name = name_in_sentence(content_name(content, DEF_PROJECTILE, end->subject));
    int place = find_throw(killer, end->subject);
    int bearer = enemy_at(world, end->position, true);
    if (place < killer->throw_count && killer->throws[place].enemy != NO_KIND)
        blame(killer, content, killer->throws[place].enemy, name.text);
    else if (place < killer->throw_count)
        text_format(killer->words, sizeof killer->words, "your own %s", name.text);
    else if (end->type != EVENT_BLAST)
        text_format(killer->words, sizeof killer->words, "%s %s", article_for(name.text),
                    name.text);
    else if (bearer != NO_KIND && actor_def(content, bearer)->projectile == end->subject)
        blame(killer, content, bearer, "blast");
    else
        blame(killer, content, NO_KIND, "a blast");
}

static const Projectile *fire_at(const World *world, Point place)
{
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *fire = &world_projectiles(world)[i];
        if (projectile_def(world->content, fire->kind)->burns &&
            point_equals(fire->position, place))
            return fire;
    }
    return NULL;
}

// The last event of that type before the death, if it happened where the blow came from.
static const Event *cause_before(const Events *events, const Event *death, EventType type)
{
    for (int i = (int)(death - events->list) - 1; i >= 0; i--)
        if (events->list[i].type == type && point_equals(events->list[i].position, death->position))
            return &events->list[i];
    return NULL;
}

// A projectile shatters as soon as it has struck, a tic's flight from where the blow is said to be.
static const Event *shattering_after(const Events *events, const Event *death)
{
    const Event *next = death + 1;
    return next < events->list + events->count && next->type == EVENT_PROJECTILE_SHATTERS &&
                   point_distance(next->position, death->position) <= TILE_UNITS
               ? next
               : NULL;
}

static void explain(Killer *killer, const World *world, const Events *events, const Event *death)
{
    const Content *content = world->content;
    const Event *blast = cause_before(events, death, EVENT_BLAST);
    const Event *end = blast ? blast : shattering_after(events, death);
    const Projectile *fire = fire_at(world, death->position);
    int enemy = enemy_at(world, death->position, false);
    if (end)
        blame_projectile(killer, world, end);
    else if (cause_before(events, death, EVENT_FLOOR_HURTS))
        blame(killer, content, NO_KIND, "the ground underfoot");
    else if (fire)
        blame(killer, content, enemy_with_id(world, fire->sender), "fire");
    else if (enemy != NO_KIND || killer->has_launcher)
        blame(killer, content, enemy != NO_KIND ? enemy : killer->launcher, "");
}

static void take_event(Killer *killer, const World *world, const Events *events, const Event *event)
{
    if (event->type == EVENT_PROJECTILE_FIRED) {
        int enemy = enemy_at(world, event->position, true);
        if (enemy != NO_KIND)
            note_throw(killer, (Throw){event->subject, enemy});
    } else if (event->type == EVENT_MISSILE_LAUNCHED) {
        killer->launcher = enemy_at(world, event->position, true);
        killer->has_launcher = true;
    } else if (event->type == EVENT_PLAYER_ATTACKS) {
        int projectile = weapon_def(world->content, event->subject)->projectile;
        if (projectile != NO_KIND)
            note_throw(killer, (Throw){projectile, NO_KIND});
    } else if (event->type == EVENT_PLAYER_DIES) {
        explain(killer, world, events, event);
    }
}

void killer_step(Killer *killer, const World *world, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        take_event(killer, world, events, &events->list[i]);
}
