#include "bot/guide.h"

#include <stdlib.h>
#include <string.h>

#include "check/route.h"
#include "check/script/deeds.h"
#include "check/script/race.h"
#include "check/search.h"

enum { SHUNNED = -1, EFFORT_SHARE = 4 }; // of the checker's

struct Guide {
    Terrain terrain;
    Walker walker;
    Walk now;
    bool is_thorough;
    Move *moves;
    int count, next;
    uint64_t seen; // a hash of the world when the way was last gone over
    bool is_awaiting;
    bool has_left_race; // it has not stayed to see the gate shut
    int *tiles;         // 0, SHUNNED, or the tile that a short cut leads to
    uint8_t *spared;    // by thing
};

Guide *guide_create(const Level *level, const World *world, bool is_thorough)
{
    Error error;
    Guide *guide = calloc(1, sizeof *guide);
    if (guide && terrain_make(&guide->terrain, level, world->difficulty, world->rules, &error) &&
        walker_create(&guide->walker, &guide->terrain, (Terms){.wades = true}) &&
        (guide->tiles = calloc((size_t)guide->terrain.size, sizeof *guide->tiles)) &&
        (guide->spared = calloc((size_t)level->thing_count + 1, 1))) {
        guide->is_thorough = is_thorough;
        return guide;
    }
    guide_free(guide);
    return NULL;
}

void guide_free(Guide *guide)
{
    if (!guide)
        return;
    walker_free(&guide->walker);
    terrain_free(&guide->terrain);
    free(guide->now.spots);
    free(guide->moves);
    free(guide->tiles);
    free(guide->spared);
    free(guide);
}

void guide_forget(Guide *guide)
{
    guide->count = guide->next = 0;
    guide->seen = 0;
}

const Move *guide_next(const Guide *guide)
{
    return guide->next < guide->count ? &guide->moves[guide->next] : NULL;
}

Point guide_point(const Guide *guide, int tile)
{
    return terrain_point(&guide->terrain, tile);
}

bool guide_is_racing(const Guide *guide)
{
    const Move *move = guide_next(guide);
    return move && (move->tics > 0 ||
                    (guide->has_left_race && move->event == WHEN_ENTERED && !move->trigger));
}

bool guide_is_awaiting(const Guide *guide)
{
    return guide->is_awaiting;
}

bool guide_shuns(const Guide *guide, Point tile)
{
    return guide && level_contains(guide->terrain.level, tile) &&
           guide->tiles[terrain_index(&guide->terrain, tile)];
}

Point guide_short_cut(const Guide *guide, Point tile)
{
    int leads = guide_shuns(guide, tile) ? guide->tiles[terrain_index(&guide->terrain, tile)] : 0;
    return leads > 0 ? guide_point(guide, leads) : NO_TILE;
}

bool guide_spares(const Guide *guide, int thing)
{
    const Move *move = guide ? guide_next(guide) : NULL;
    bool is_next = move && move->kind == MOVE_DEED && move->thing == thing - 1 &&
                   (move->event == WHEN_KILLED || move->event == WHEN_HURT);
    return guide && thing && guide->spared[thing - 1] && !is_next;
}

// A step that only leaves a doorway can follow at once.
static bool need_not_stay(const Guide *guide, const Move *wait)
{
    return guide->next + 1 < guide->count && wait[1].kind == MOVE_DEED &&
           wait[1].event == WHEN_ENTERED && !wait[1].trigger &&
           site_at(&guide->terrain, wait->target) & SITE_DOOR;
}

bool guide_observe(Guide *guide, const World *world, Point used)
{
    const Move *move = guide_next(guide);
    if (!move || !move_is_scripted(move))
        return false;
    Point target = guide_point(guide, move->target);
    bool is_there = point_equals(tile_of(world->player.position), target);
    bool is_done = is_there && (move->kind == MOVE_RUN ||
                                (move->kind == MOVE_WAIT && need_not_stay(guide, move)));
    guide->has_left_race |= is_done && move->kind == MOVE_WAIT;
    if (move->kind == MOVE_WAIT)
        is_done |= world_trigger_states(world)[move->thing].phase != TRIGGER_WAITING;
    else if (move->kind == MOVE_DEED && move->event == WHEN_USED)
        is_done = point_equals(used, target);
    else if (move->kind == MOVE_DEED && move->event == WHEN_ENTERED)
        is_done = is_there || world_has_teleported(world);
    guide->next += is_done;
    return is_done;
}

static Weight weight_now(Guide *guide, TriggerEvent event, int stand, int target, int thing)
{
    Move move = {
        .kind = MOVE_DEED, .event = event, .stand = stand, .target = target, .thing = thing};
    Inquest inquest = {.walker = &guide->walker, .seen = &guide->now, .move = &move};
    causes_go_through(&inquest);
    return inquest.weight;
}

// Of those moves that leave a mark on the world.
static bool is_done(Guide *guide, const Move *move)
{
    const Terrain *terrain = &guide->terrain;
    uint8_t flags = guide->now.spots[move->target].flags;
    if (move->kind == MOVE_PUSH)
        return !(flags & SPOT_MARKED);
    if (!move_is_scripted(move))
        return move->kind == MOVE_LURE ||
               !(flags & SPOT_INTACT || terrain->ground[move->target].boss);
    if (move->kind != MOVE_DEED)
        return false;
    if (move->event == WHEN_KILLED || move->event == WHEN_HURT)
        return !progress_has(terrain, &guide->now, &terrain->level->things[move->thing]) ||
               (move->event == WHEN_HURT &&
                !enemy_next_mark(terrain, &guide->now, move->thing, INT32_MAX));
    return move->event == WHEN_TAKEN &&
           !weight_now(guide, WHEN_TAKEN, move->stand, move->target, 0);
}

// Drops the safe moves that there is no longer any call for.
static bool still_works(Guide *guide)
{
    Walker *walker = &guide->walker;
    Walk walk;
    int kept = guide->next;
    bool works = route_begin(walker, &walk);
    for (int i = guide->next; works && i < guide->count; i++) {
        Move move = guide->moves[i];
        if (move_works(walker, &walk, &move))
            route_go_on(walker, &walk, memcpy(&guide->moves[kept++], &move, sizeof move));
        else
            works = move_is_scripted(&move) && guide->moves[i].weight < WEIGHT_RISKY;
    }
    guide->count = kept;
    free(walk.spots);
    return works && walk.endings;
}

static void find_way(Guide *guide)
{
    Error error;
    Finds finds = {0};
    Terms terms = guide->walker.terms;
    terms.keeps_moves = true;
    terms.perfect = guide->is_thorough;
    terms.hurried = !guide->is_thorough;
    terms.wades = false;
    bool done = search_walks(&finds, &guide->terrain, terms, &error);
    bool falls_short = !finds.endings;
    for (Goal goal = 0; done && guide->is_thorough && goal < GOAL_COUNT; goal++)
        falls_short |= finds.best[goal].found[goal] < finds.ceiling.most[goal];
    if (done && falls_short && guide->terrain.wiring->has_harm) {
        finds_free(&finds);
        terms.wades = true;
        done = search_walks(&finds, &guide->terrain, terms, &error);
    }
    guide->walker.terms.wades = terms.wades;
    guide->walker.work = 0;
    done = done && finds.endings &&
           (guide->is_thorough || route_prune(&guide->walker, finds.moves, &finds.move_count));
    free(guide->moves);
    guide->moves = finds.moves;
    guide->count = done ? finds.move_count : 0;
    guide->next = 0;
    finds.moves = NULL;
    finds_free(&finds);
}

static bool is_a_choice(Guide *guide, int tile)
{
    const Terrain *terrain = &guide->terrain;
    unsigned site = site_at(terrain, tile);
    unsigned state = progress_at(terrain, &guide->now, tile);
    bool must_be_used = (site & SITE_DOOR && (state & TILE_CONTROL) == DOOR_FREE) ||
                        guide->now.spots[tile].flags & SPOT_MARKED;
    int player = guide->now.player;
    return (site & SITE_HARM && !(state & TILE_OFF) &&
            !(site & SITE_MILD && guide->walker.terms.wades)) ||
           (tile != player && weight_now(guide, WHEN_ENTERED, player, tile, 0) == WEIGHT_RISKY) ||
           weight_now(guide, WHEN_TAKEN, player, tile, 0) == WEIGHT_RISKY ||
           (must_be_used && weight_now(guide, WHEN_USED, player, tile, 0) == WEIGHT_RISKY);
}

static void mark_choices(Guide *guide)
{
    const Terrain *terrain = &guide->terrain;
    Walker *walker = &guide->walker;
    Walk walk;
    walker->is_lenient = true;
    bool has_reach = route_begin(walker, &walk);
    for (int tile = 0; tile < terrain->size; tile++) {
        guide->tiles[tile] =
            terrain->ground[tile].scripted && is_a_choice(guide, tile) ? SHUNNED : 0;
        for (int side = 0; has_reach && guide->tiles[tile] == SHUNNED && side < 4; side++) {
            int from = tile + terrain->steps[side];
            int lands;
            if (walk.spots[from].flags & SPOT_IN_REACH &&
                passage_between(walker, &walk, from, tile, &lands) == PASSAGE_ONE_WAY &&
                lands != tile && walk.spots[lands].flags & SPOT_IN_REACH)
                guide->tiles[tile] = lands;
        }
    }
    walker->is_lenient = false;
    free(walk.spots);
    for (int i = 0; i < terrain->wiring->quarry_count; i++) {
        int thing = terrain->wiring->quarry[i];
        int tile = terrain_index(terrain, terrain->level->things[thing].tile);
        guide->spared[thing] = weight_now(guide, WHEN_KILLED, tile, tile, thing) == WEIGHT_RISKY;
    }
}

static bool look_at(Guide *guide, const World *world)
{
    Walker *walker = &guide->walker;
    free(guide->now.spots);
    walker->terms.from = NULL;
    walker->terms.effort = search_usual_effort(&guide->terrain) / EFFORT_SHARE;
    walker->work = 0;
    if (!walk_set_out(&guide->now, walker))
        return false;
    walker->waited = 0;
    walk_resume(walker, &guide->now, world);
    guide->is_awaiting = walker->waited > 0;
    walker->terms.from = &guide->now;
    walker->terms.start = guide->now.loadout;
    return true;
}

// While a pushwall slides, no walk is like the world.
void guide_update(Guide *guide, const World *world)
{
    if (world->pushwall.progress)
        return;
    if (!look_at(guide, world)) {
        guide_forget(guide);
        return;
    }
    while (guide_next(guide) && is_done(guide, guide_next(guide)))
        guide->next++;
    bool is_racing = guide->now.timer_count > 0;
    uint64_t seen =
        (guide->now.history + guide->now.keys + ((uint64_t)world->script.teleport_step << 16) +
         ((uint64_t)guide->next << 48)) |
        1;
    guide->has_left_race &= is_racing;
    if (seen != guide->seen && !walk_has_ended(&guide->now) &&
        !(is_racing && (guide->has_left_race || guide_is_racing(guide)))) {
        if (!guide->seen || !still_works(guide))
            find_way(guide);
        guide->seen = seen;
    }
    mark_choices(guide);
}
