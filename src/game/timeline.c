#include "game/timeline.h"

#include <stdlib.h>
#include <string.h>

struct Keyframe {
    int position;
    uint8_t *bytes; // the world, then the game as far as its last result
    size_t world_size, game_size;
};

static_assert(sizeof(Game) - offsetof(Game, results) - sizeof((Game *)0)->results < sizeof(void *),
              "the results must come last");

static size_t game_size_in_use(const Game *game)
{
    int count = COUNT_OF(game->results);
    while (count > 0 && game->results[count - 1].tics == 0)
        count--;
    return offsetof(Game, results) + (size_t)count * sizeof(LevelResult);
}

static void drop(Timeline *timeline, Keyframe *keyframe)
{
    timeline->bytes -= keyframe->world_size + keyframe->game_size;
    free(keyframe->bytes);
}

static void thin_out(Timeline *timeline)
{
    for (int i = 0; i < timeline->keyframe_count; i++) {
        if (i % 2)
            drop(timeline, &timeline->keyframes[i]);
        else
            timeline->keyframes[i / 2] = timeline->keyframes[i];
    }
    timeline->keyframe_count = (timeline->keyframe_count + 1) / 2;
    timeline->interval *= 2;
}

static bool keep_if_due(Timeline *timeline, const Game *game, Error *error)
{
    int count = timeline->keyframe_count;
    if (count > 0 &&
        timeline->position < timeline->keyframes[count - 1].position + timeline->interval)
        return true;
    Keyframe keyframe = {timeline->position, NULL, world_size(game->world), game_size_in_use(game)};
    Keyframe *keyframes = array_grow(timeline->keyframes, count, sizeof *keyframes);
    if (!keyframes)
        return error_no_memory(error);
    timeline->keyframes = keyframes;
    keyframe.bytes = malloc(keyframe.world_size + keyframe.game_size);
    if (!keyframe.bytes)
        return error_no_memory(error);
    memcpy(keyframe.bytes, game->world, keyframe.world_size);
    memcpy(keyframe.bytes + keyframe.world_size, game, keyframe.game_size);
    keyframes[timeline->keyframe_count++] = keyframe;
    timeline->bytes += keyframe.world_size + keyframe.game_size;
    if (timeline->bytes > timeline->budget_bytes && timeline->keyframe_count > 2)
        thin_out(timeline);
    return true;
}

bool timeline_start(Timeline *out, const Game *game, size_t budget_bytes, Error *error)
{
    *out = (Timeline){.interval = TICS_PER_SECOND, .budget_bytes = budget_bytes};
    return keep_if_due(out, game, error);
}

void timeline_free(Timeline *timeline)
{
    for (int i = 0; i < timeline->keyframe_count; i++)
        drop(timeline, &timeline->keyframes[i]);
    free(timeline->keyframes);
    free(timeline->commands);
    *timeline = (Timeline){0};
}

bool timeline_append(Timeline *timeline, const Game *game, Command command, Error *error)
{
    while (timeline->keyframes[timeline->keyframe_count - 1].position > timeline->position)
        drop(timeline, &timeline->keyframes[--timeline->keyframe_count]);
    timeline->count = timeline->position;
    Command *commands = array_grow(timeline->commands, timeline->count, sizeof *commands);
    if (!commands)
        return error_no_memory(error);
    timeline->commands = commands;
    commands[timeline->count++] = command;
    timeline->position++;
    return keep_if_due(timeline, game, error);
}

bool timeline_advance(Timeline *timeline, Game *game, Events *events, Error *error)
{
    assert(timeline->position < timeline->count);
    if ((game->state == GAME_DIED || game->state == GAME_LEVEL_DONE) && !game_continue(game, error))
        return false;
    game_step(game, timeline->commands[timeline->position++], events);
    return keep_if_due(timeline, game, error);
}

// The level and the aids are the game's own: an aid is not undone by going back.
static bool restore(Game *game, const Keyframe *keyframe, Error *error)
{
    Game *then = calloc(1, sizeof *then);
    World *world = world_clone((const World *)keyframe->bytes);
    bool done = (then && world) || error_no_memory(error);
    if (done) {
        memcpy(then, keyframe->bytes + keyframe->world_size, keyframe->game_size);
        then->level = game->level;
        then->world = world;
        then->aids = game->aids;
        done = then->level_number == game->level_number ||
               shelf_load(&then->level, game->shelf, then->level_number, error);
    }
    if (done && then->level_number != game->level_number)
        level_free(&game->level);
    world_free(done ? game->world : world);
    if (done)
        *game = *then;
    free(then);
    return done;
}

bool timeline_seek(Timeline *timeline, Game *game, int position, Error *error)
{
    position = clamp_int(position, 0, timeline->count);
    const Keyframe *keyframe = &timeline->keyframes[timeline->keyframe_count - 1];
    while (keyframe->position > position)
        keyframe--;
    if (position <= timeline->position || keyframe->position > timeline->position) {
        if (!restore(game, keyframe, error))
            return false;
        timeline->position = keyframe->position;
    }
    while (timeline->position < position)
        if (!timeline_advance(timeline, game, NULL, error))
            return false;
    return true;
}
