#include "check/every_step.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "support/support.h"

enum { TILES = SCRIPTED_WIDTH * SCRIPTED_HEIGHT, MOST_THINGS = 4, SLOTS = 1 << 18 };
enum { AS_IT_WAS, BARRED, OPENED, GONE, USED = 4 }; // of a tile
enum { ABSENT, THERE, FINISHED, REMOVED };          // of a thing

typedef struct {
    uint32_t spent; // a bit for each trigger
    uint8_t player, has_key, has_won, unused;
    uint8_t things[MOST_THINGS];
    uint8_t tiles[TILES + 1];
} State;

typedef struct {
    int from, to;
    bool is_trick;
} Step;

typedef struct {
    const Level *level;
    State *states;
    int state_count;
    Step *steps;
    int step_count;
    int *slots;
} Graph;

static bool is_pickup(const Level *level, const Thing *thing)
{
    return thing->type == THING_ITEM && item_is_pickup(item_def(level->content, thing->kind));
}

// A bit for each trigger that awaits all of a name, and has what it awaits.
static uint32_t complete_groups(const Level *level, const State *state)
{
    uint32_t complete = 0;
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        Labels labels = script_labels(&level->script, trigger->all);
        int done = 0;
        int left = 0;
        for (const Label *label = labels.first; trigger->all && label != labels.end; label++) {
            const Thing *thing = label->of_thing ? &level->things[label->index] : NULL;
            if (!thing) {
                done += (state->tiles[label->index] & USED) != 0;
                left += !(state->tiles[label->index] & USED);
            } else if (trigger->event == WHEN_TAKEN ? is_pickup(level, thing)
                                                    : thing->type == THING_ENEMY) {
                done += state->things[label->index] == FINISHED;
                left += state->things[label->index] < FINISHED;
            }
        }
        complete |= (uint32_t)(done > 0 && left == 0) << i;
    }
    return complete;
}

static void act(const Level *level, State *state, const Trigger *trigger)
{
    Labels labels = script_labels(&level->script, trigger->target);
    state->has_won |= trigger->action == DO_END;
    for (const Label *label = labels.first; label != labels.end; label++) {
        uint8_t *own = label->of_thing ? &state->things[label->index] : &state->tiles[label->index];
        bool is_door = !label->of_thing && level->tiles[label->index].kind == TILE_DOOR;
        if (trigger->action == DO_TELEPORT)
            state->player = (uint8_t)label->index;
        else if (is_door)
            *own = trigger->action == DO_CLOSE ? BARRED : OPENED;
        else if (trigger->action == DO_SPAWN && *own == ABSENT)
            *own = THERE;
        else if (trigger->action == DO_REMOVE && !(label->of_thing && *own == FINISHED))
            *own = label->of_thing ? REMOVED : GONE;
    }
}

// `complete` is what complete_groups gave before the event.
static void fire(const Level *level, State *state, uint32_t due, uint32_t complete)
{
    for (;;) {
        uint32_t now = complete_groups(level, state);
        due = (due | (now & ~complete)) & ~state->spent;
        complete = now;
        if (!due)
            return;
        for (int i = 0; due; i++, due >>= 1) {
            if (due & 1)
                act(level, state, &level->script.triggers[i]);
            state->spent |= (uint32_t)(due & 1 && !level->script.triggers[i].every_time) << i;
        }
    }
}

static uint32_t triggers_at(const Level *level, TriggerEvent event, Point at, Point from)
{
    uint32_t found = 0;
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        found |=
            (uint32_t)(!trigger->all && trigger->event == event && trigger_covers(trigger, at) &&
                       !(event == WHEN_ENTERED && trigger_covers(trigger, from)))
            << i;
    }
    return found;
}

static int number_of(Graph *graph, const State *state)
{
    uint64_t slot = hash_bytes((Bytes){(const uint8_t *)state, sizeof *state}) % SLOTS;
    for (; graph->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&graph->states[graph->slots[slot] - 1], state, sizeof *state) == 0)
            return graph->slots[slot] - 1;
    graph->states = array_grow(graph->states, graph->state_count, sizeof *state);
    require(graph->states && graph->state_count < SLOTS / 2);
    graph->states[graph->state_count++] = *state;
    graph->slots[slot] = graph->state_count;
    return graph->state_count - 1;
}

static void add_step(Graph *graph, int from, const State *state, bool is_trick)
{
    int to = number_of(graph, state);
    graph->steps = array_grow(graph->steps, graph->step_count, sizeof(Step));
    require(graph->steps);
    graph->steps[graph->step_count++] = (Step){from, to, is_trick};
}

// Fires the triggers; and again for each doorway that the player might be in as they bar it.
static void add_event(Graph *graph, int from, State next, uint32_t due, bool is_trick)
{
    const Level *level = graph->level;
    State before = graph->states[from];
    State fired = next;
    uint32_t complete = complete_groups(level, &before);
    fire(level, &fired, due, complete);
    add_step(graph, from, &fired, is_trick);
    for (int door = 0; door < TILES; door++) {
        if (fired.tiles[door] != BARRED || before.tiles[door] == BARRED)
            continue;
        State held = next;
        held.player = (uint8_t)door;
        fire(level, &held, due, complete);
        add_step(graph, from, &held, is_trick || door != before.player);
    }
}

static int thing_at(const Level *level, const State *state, Point at)
{
    for (int i = 0; i < level->thing_count; i++)
        if (state->things[i] == THERE && point_equals(level->things[i].tile, at))
            return i;
    return -1;
}

static void add_finish(Graph *graph, int from, int number, bool is_trick)
{
    const Level *level = graph->level;
    const Thing *thing = &level->things[number];
    State next = graph->states[from];
    next.things[number] = FINISHED;
    next.has_key |=
        thing->type == THING_ITEM && item_def(level->content, thing->kind)->unlocks != LOCK_NONE;
    add_event(graph, from, next,
              triggers_at(level, thing->type == THING_ITEM ? WHEN_TAKEN : WHEN_KILLED, thing->tile,
                          thing->tile),
              is_trick);
}

static bool is_open(const Level *level, const State *state, Point at)
{
    const Tile *tile = level_tile(level, at);
    int own = state->tiles[level_index(level, at)] & ~USED;
    int thing = thing_at(level, state, at);
    if (thing >= 0 && level->things[thing].type == THING_ITEM &&
        !is_pickup(level, &level->things[thing]))
        return false;
    if (tile->kind == TILE_DOOR)
        return own == OPENED || (own != BARRED && (tile->lock == LOCK_NONE || state->has_key));
    return tile->kind == TILE_FLOOR || own == GONE;
}

static void add_use(Graph *graph, int from, Point at)
{
    const Level *level = graph->level;
    State next = graph->states[from];
    uint32_t due = triggers_at(level, WHEN_USED, at, at);
    TileKind kind = level_tile(level, at)->kind;
    if (kind == TILE_SWITCH && !due) { // a bell, which rings its group again once that is complete
        next.tiles[level_index(level, at)] |= USED;
        for (int i = 0; i < level->script.trigger_count; i++)
            due |= (uint32_t)(level->script.triggers[i].event == WHEN_USED) << i;
        due &= complete_groups(level, &next);
    }
    next.has_won = kind == TILE_EXIT;
    if (kind == TILE_EXIT || kind == TILE_SWITCH || thing_at(level, &next, at) >= 0)
        add_event(graph, from, next, due, false);
}

static void add_steps_toward(Graph *graph, int from, Direction way)
{
    const Level *level = graph->level;
    State next = graph->states[from];
    Point here = level_point(level, next.player);
    Point at = tile_toward(here, way);
    bool is_diagonal = way % 2;
    int thing = thing_at(level, &next, at);
    if (!is_diagonal)
        add_use(graph, from, at);
    if (!is_open(level, &next, at) ||
        (is_diagonal && !(is_open(level, &next, (Point){here.x, at.y}) &&
                          is_open(level, &next, (Point){at.x, here.y}))))
        return;
    if (thing >= 0)
        add_finish(graph, from, thing, is_diagonal);
    next.player = (uint8_t)level_index(level, at);
    if (thing < 0 || level->things[thing].type == THING_ENEMY)
        add_event(graph, from, next, triggers_at(level, WHEN_ENTERED, at, here),
                  is_diagonal || thing >= 0);
}

// A pickup that comes to be underfoot is taken before anything else can be done.
static void add_steps(Graph *graph, int from)
{
    const Level *level = graph->level;
    int underfoot =
        thing_at(level, &graph->states[from], level_point(level, graph->states[from].player));
    if (underfoot >= 0 && is_pickup(level, &level->things[underfoot])) {
        add_finish(graph, from, underfoot, false);
        return;
    }
    for (Direction way = EAST; way < NO_DIRECTION; way++)
        add_steps_toward(graph, from, way);
    for (int i = 0; i < level->thing_count; i++)
        if (graph->states[from].things[i] == THERE && level->things[i].type == THING_ENEMY)
            add_finish(graph, from, i, true);
}

enum { REACHED = 1, WINS = 2, WINS_BY_TRICKS = 4 };

static void spread(const Graph *graph, uint8_t *marks)
{
    for (bool again = true; again;) {
        again = false;
        for (int i = 0; i < 2 * graph->step_count; i++) {
            Step step = graph->steps[i < graph->step_count ? i : 2 * graph->step_count - 1 - i];
            unsigned back =
                marks[step.to] & (step.is_trick ? WINS_BY_TRICKS : WINS | WINS_BY_TRICKS);
            unsigned on = step.is_trick ? 0 : marks[step.from] & REACHED;
            again |= back & ~marks[step.from] || on & ~marks[step.to];
            marks[step.from] |= back;
            marks[step.to] |= on;
        }
    }
}

static void note_state(StepSearch *found, const Level *level, const State *state, unsigned marks)
{
    Point at = level_point(level, state->player);
    int kills = 0;
    int treasure = 0;
    found->is_trap[at.y][at.x] |= !(marks & WINS);
    found->has_trap |= !(marks & WINS);
    found->has_sure_trap |= !(marks & WINS_BY_TRICKS);
    for (int i = 0; state->has_won && i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        kills += state->things[i] == FINISHED && thing->type == THING_ENEMY;
        treasure += state->things[i] == FINISHED && thing->type == THING_ITEM &&
                    item_def(level->content, thing->kind)->treasure;
    }
    found->most_kills = max_int(found->most_kills, kills);
    found->most_treasure = max_int(found->most_treasure, treasure);
}

StepSearch search_every_step(const Level *level)
{
    Graph graph = {.level = level, .slots = calloc(SLOTS, sizeof(int))};
    State start = {.player = (uint8_t)level_index(level, level->start)};
    require(graph.slots && level->thing_count <= MOST_THINGS && level->script.trigger_count <= 32);
    for (int i = 0; i < TILES; i++)
        start.tiles[i] = level->tiles[i].barred ? BARRED : AS_IT_WAS;
    for (int i = 0; i < level->thing_count; i++)
        start.things[i] = level->things[i].absent ? ABSENT : THERE;
    for (int from = number_of(&graph, &start); from < graph.state_count; from++)
        if (!graph.states[from].has_won)
            add_steps(&graph, from);
    uint8_t *marks = calloc((size_t)graph.state_count + 1, 1);
    require(marks);
    for (int i = 0; i < graph.state_count; i++)
        marks[i] = (i == 0 ? REACHED : 0) | (graph.states[i].has_won ? WINS | WINS_BY_TRICKS : 0);
    spread(&graph, marks);
    StepSearch found = {.finishes = marks[0] & WINS,
                        .finishes_by_tricks = marks[0] & WINS_BY_TRICKS,
                        .states = graph.state_count};
    for (int i = 0; i < graph.state_count; i++)
        if (marks[i] & REACHED)
            note_state(&found, level, &graph.states[i], marks[i]);
    free(marks);
    free(graph.states);
    free(graph.steps);
    free(graph.slots);
    return found;
}
