#include "store/trace.h"

#include <stdlib.h>
#include <string.h>

enum { FLUSH_BYTES = 65536 };

// What the trace last said.
typedef struct {
    Actor *actors;
    int actor_count;
    int32_t *openings;
    Buffer text;
} Tracer;

static void print_player(Buffer *text, const World *world)
{
    const Player *player = &world->player;
    const Inventory *inventory = &player->inventory;
    buffer_print(text, "S %u %d %d %d %d %d %d %d %d %d %d %d %d %d\n", world->step,
                 world->random_cursor, player->position.x, player->position.y,
                 player->angle / DEGREE, inventory->health, inventory->rounds[RANKED_AMMUNITION],
                 inventory->weapon, inventory->keys, inventory->lives, inventory->score,
                 world->found.kills, world->found.secrets, world->found.treasure);
}

static void print_changed_actors(Tracer *tracer, const World *world)
{
    const Actor *old = tracer->actors;
    const Actor *old_end = old + tracer->actor_count;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        while (old < old_end && old->id < actor->id)
            old++;
        if (old == old_end || !point_equals(old->position, actor->position) ||
            old->hit_points != actor->hit_points)
            buffer_print(&tracer->text, "A %u %d %d %d\n", actor->id, actor->position.x,
                         actor->position.y, actor->hit_points);
    }
}

// Those that were there before, and those made and removed within the step.
static void print_removed_actors(Tracer *tracer, const World *world, uint32_t last_id_before)
{
    const Actor *actor = world_actors(world);
    const Actor *end = actor + world->actors.count;
    int candidates = tracer->actor_count + (int)(world->last_actor_id - last_id_before);
    for (int i = 0; i < candidates; i++) {
        uint32_t id = i < tracer->actor_count
                          ? tracer->actors[i].id
                          : last_id_before + 1 + (uint32_t)(i - tracer->actor_count);
        if (actor < end && actor->id == id)
            actor++;
        else
            buffer_print(&tracer->text, "R %u\n", id);
    }
}

static void print_block(Tracer *tracer, const World *world, uint32_t last_id_before)
{
    print_player(&tracer->text, world);
    print_changed_actors(tracer, world);
    print_removed_actors(tracer, world, last_id_before);
    tracer->actor_count = world->actors.count;
    memcpy(tracer->actors, world_actors(world), (size_t)tracer->actor_count * sizeof(Actor));

    for (int i = 0; i < world->doors.count; i++) {
        int32_t opening = world_doors(world)[i].opening;
        if (opening != tracer->openings[i])
            buffer_print(&tracer->text, "D %d %d\n", i, opening);
        tracer->openings[i] = opening;
    }
}

// A jump goes by the name of the item that was taken.
static const char *name_of_jump(const World *world)
{
    for (const Item *item = world_items(world); item < world_items(world) + world->items.count;
         item++)
        if (!item->present && item_def(world->content, item->kind)->jumps)
            return content_name(world->content, DEF_ITEM, item->kind);
    return "jump";
}

static void play(Tracer *tracer, World *world, const Inputs *inputs, TraceSink *sink, void *context)
{
    static const char *const endings[] = {
        [OUTCOME_NONE] = "inputs",     [OUTCOME_DIED] = "died",
        [OUTCOME_EXIT] = "exit",       [OUTCOME_SECRET_EXIT] = "secret-exit",
        [OUTCOME_VICTORY] = "victory",
    };
    print_block(tracer, world, 0);
    for (int i = 0; i < inputs->count && world->outcome == OUTCOME_NONE; i++) {
        uint32_t last_id_before = world->last_actor_id;
        world_step(world, inputs->commands[i], NULL);
        print_block(tracer, world, last_id_before);
        if (tracer->text.size >= FLUSH_BYTES) {
            sink(context, buffer_bytes(&tracer->text));
            tracer->text.size = 0;
        }
    }
    buffer_print(&tracer->text, "END %s\n",
                 world->outcome == OUTCOME_JUMP ? name_of_jump(world) : endings[world->outcome]);
    sink(context, buffer_bytes(&tracer->text));
}

bool trace_run(const Inputs *inputs, const Level *level, TraceSink *sink, void *context,
               Error *error)
{
    World *world = inputs_start(inputs, level, error);
    if (!world)
        return false;
    Tracer tracer = {
        .actors = calloc((size_t)world->actors.capacity + 1, sizeof *tracer.actors),
        .openings = calloc((size_t)world->doors.count + 1, sizeof *tracer.openings),
    };
    bool done = tracer.actors && tracer.openings;
    if (done)
        play(&tracer, world, inputs, sink, context);
    done = done && !tracer.text.failed;
    buffer_free(&tracer.text);
    free(tracer.actors);
    free(tracer.openings);
    world_free(world);
    return done || error_no_memory(error);
}
