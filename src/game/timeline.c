#include "game/timeline.h"

#include <stdlib.h>

enum {
    // A step takes about as long for each actor as a copy does for this many bytes.
    BYTES_COPIED_PER_ACTOR = 64,
    ACTORS_THE_REST_IS_WORTH = 64,
    LEAST_SPACING = 4,
    MOST_SPACING = 32,

    KEYFRAMES_IN_A_PLAYBACK = 512,

    // Going back a long way plays each step a few times over, as the copies around it thicken.
    PREPARED_PER_STEP_BACK = 5,
    MOST_PREPARED = 64,
};

// Steps between the nearest copies, such that copying takes a fraction of the time that they do.
static int spacing(const World *world)
{
    size_t per_step =
        BYTES_COPIED_PER_ACTOR * (size_t)(world->actors.count + ACTORS_THE_REST_IS_WORTH);
    return clamp_int((int)(world_size(world) / per_step), LEAST_SPACING, MOST_SPACING);
}

// Takes a copy if the last is `gap` steps back, or of another level.
static bool keep_if_due(Timeline *timeline, const Game *game, int gap, int present, Error *error)
{
    const Keyframe *last = keyframes_find(&timeline->keyframes, timeline->position);
    if (timeline->budget_bytes == 0 ||
        (timeline->position - last->position < gap && last->level_number == game->level_number))
        return true;
    if (!keyframes_add(&timeline->keyframes, game, timeline->position, error))
        return false;
    Focus focus = {present, timeline->mark < 0 ? present : timeline->mark, timeline->count,
                   spacing(game->world)};
    keyframes_thin(&timeline->keyframes, focus, game->level_number, timeline->budget_bytes);
    return true;
}

bool timeline_start(Timeline *out, const Game *game, size_t budget_bytes, Error *error)
{
    *out = (Timeline){.mark = -1, .budget_bytes = budget_bytes};
    return keyframes_add(&out->keyframes, game, 0, error);
}

void timeline_free(Timeline *timeline)
{
    keyframes_free(&timeline->keyframes);
    free(timeline->commands);
    *timeline = (Timeline){0};
}

bool timeline_append(Timeline *timeline, const Game *game, Command command, Error *error)
{
    keyframes_drop_after(&timeline->keyframes, timeline->position);
    timeline->count = timeline->position;
    Command *commands = array_grow(timeline->commands, timeline->count, sizeof *commands);
    if (!commands)
        return error_no_memory(error);
    timeline->commands = commands;
    commands[timeline->count++] = command;
    timeline->position++;
    return keep_if_due(timeline, game, spacing(game->world), timeline->position, error);
}

static bool play_next(Timeline *timeline, Game *game, Events *events, Error *error)
{
    assert(timeline->position < timeline->count);
    if ((game->state == GAME_DIED || game->state == GAME_LEVEL_DONE) && !game_continue(game, error))
        return false;
    game_step(game, timeline->commands[timeline->position++], events);
    return true;
}

bool timeline_advance(Timeline *timeline, Game *game, Events *events, Error *error)
{
    int gap = max_int(TICS_PER_SECOND, timeline->count / KEYFRAMES_IN_A_PLAYBACK);
    return play_next(timeline, game, events, error) &&
           keep_if_due(timeline, game, gap, timeline->position, error);
}

// How long a gap between copies may be that ends so many steps before the present.
static int longest_gap(const Game *game, int distance)
{
    return spacing(game->world) + distance / 2;
}

static bool play_to(Timeline *timeline, Game *game, int position, int present, Error *error)
{
    const Keyframe *keyframe = keyframes_find(&timeline->keyframes, position);
    if (position <= timeline->position || keyframe->position > timeline->position) {
        if (!keyframe_restore(keyframe, game, error))
            return false;
        timeline->position = keyframe->position;
    }
    while (timeline->position < position) {
        timeline->steps_replayed++;
        if (!play_next(timeline, game, NULL, error) ||
            !keep_if_due(timeline, game, longest_gap(game, (present - timeline->position) / 2),
                         present, error))
            return false;
    }
    return true;
}

// The copy that opens the gap which is most too long for its distance, in this level, or NULL.
static const Keyframe *most_pressing_gap(const Timeline *timeline, const Game *game, int present)
{
    const Keyframe *pressing = NULL;
    double worst = 1;
    for (const Keyframe *end = keyframes_find(&timeline->keyframes, present);
         end > timeline->keyframes.list && end[-1].level_number == game->level_number; end--) {
        double excess = (double)(end->position - end[-1].position - spacing(game->world)) /
                        longest_gap(game, present - end->position);
        if (excess > worst) {
            pressing = end - 1;
            worst = excess;
        }
    }
    return pressing;
}

// Plays a few steps into a gap that rewinding is about to reach, and leaves a copy there.
static bool prepare_way_back(Timeline *timeline, Game *game, int present, Error *error)
{
    const Keyframe *from = most_pressing_gap(timeline, game, present);
    if (!from)
        return true;
    int steps = clamp_int(PREPARED_PER_STEP_BACK * (timeline->position - present),
                          spacing(game->world), MOST_PREPARED);
    int position = min_int(from->position + steps, from[1].position - spacing(game->world));
    return play_to(timeline, game, position, present, error) &&
           keep_if_due(timeline, game, 1, present, error);
}

bool timeline_seek(Timeline *timeline, Game *game, int position, Error *error)
{
    position = clamp_int(position, 0, timeline->count);
    bool rewinds =
        position < timeline->position &&
        keyframes_find(&timeline->keyframes, position)->level_number == game->level_number;
    return (!rewinds || prepare_way_back(timeline, game, position, error)) &&
           play_to(timeline, game, position, position, error);
}
