#include "check/script/frontier.h"

#include "check/script/deeds.h"
#include "check/script/race.h"

static void note(Walker *walker, int tile, int side)
{
    Push *fronts = array_grow(walker->fronts, walker->front_count, sizeof *fronts);
    walker->out_of_memory |= !fronts;
    if (fronts) {
        walker->fronts = fronts;
        fronts[walker->front_count++] = (Push){tile, side};
    }
}

bool frontier_lets_by(Walker *walker, const Walk *walk, int tile, int side)
{
    int next = tile + walker->terrain->steps[side];
    Passage passage = passage_between(walker, walk, tile, next, NULL);
    if (passage > PASSAGE_FREE || site_at(walker->terrain, next) & (SITE_USABLE | SITE_THINGS))
        note(walker, next, side);
    return passage == PASSAGE_FREE;
}

void frontier_revisit(Walker *walker, const Walk *walk, int tile)
{
    const Terrain *terrain = walker->terrain;
    for (int side = 0; side < 4; side++) {
        int from = tile - terrain->steps[side];
        if (walk->spots[from].flags & SPOT_IN_REACH && !terrain->ground[from].victory)
            note(walker, tile, side);
    }
}

static int stand_of(const Terrain *terrain, Push front)
{
    return front.wall - terrain->steps[front.side];
}

// A generous player slips between two plates that touch at a corner.
static void slip_past(Walker *walker, Walk *walk, Push front)
{
    const Terrain *terrain = walker->terrain;
    int stand = stand_of(terrain, front);
    for (int turn = 1; turn < 4 && walker->terms.generous; turn += 2) {
        int aside = terrain->steps[(front.side + turn) % 4];
        int corner = front.wall + aside;
        if (site_at(terrain, front.wall) & site_at(terrain, stand + aside) & SITE_PLATE &&
            walk_has_room(walker, walk, front.wall) && walk_has_room(walker, walk, stand + aside) &&
            !(walk->spots[corner].flags & SPOT_IN_REACH) &&
            passage_between(walker, walk, stand, corner, NULL) == PASSAGE_FREE)
            walk_flood_from(walker, walk, corner);
    }
}

static void pass_if_free(Walker *walker, Walk *walk, Push front)
{
    if (!(walk->spots[front.wall].flags & SPOT_IN_REACH) &&
        passage_between(walker, walk, stand_of(walker->terrain, front), front.wall, NULL) ==
            PASSAGE_FREE)
        walk_flood_from(walker, walk, front.wall);
    slip_past(walker, walk, front);
}

// Tiles from which there is no way back are marked, and not gone over again.
static bool leads_back(Walker *walker, const Walk *walk, int from)
{
    const Terrain *terrain = walker->terrain;
    int count = 1;
    walker->queue[0] = from;
    walker->visits[from] = ++walker->visit;
    for (int head = 0; head < count; head++, walker->work += 2) {
        int tile = walker->queue[head];
        for (int side = 0; side < 4 && !terrain->ground[tile].victory; side++) {
            int lands = tile + terrain->steps[side];
            if (terrain->ground[lands].solid ||
                (walker->visits[lands] == walker->visit && !terrain->ground[lands].scripted))
                continue;
            Passage passage = passage_between(walker, walk, tile, lands, &lands);
            if (passage == PASSAGE_SHUT || passage == PASSAGE_DEED ||
                walker->visits[lands] == walker->visit || walker->marks[lands] == walker->mark)
                continue;
            if (walk->spots[lands].flags & SPOT_IN_REACH && !terrain->ground[lands].victory)
                return true;
            walker->visits[lands] = walker->visit;
            walker->queue[count++] = lands;
        }
    }
    for (int i = 0; i < count; i++)
        walker->marks[walker->queue[i]] = walker->mark;
    return false;
}

static bool take_in_if_two_way(Walker *walker, Walk *walk, Push front)
{
    int lands;
    if (!walk_has_room(walker, walk, stand_of(walker->terrain, front))) // as in a barred doorway
        return false;
    if (passage_between(walker, walk, stand_of(walker->terrain, front), front.wall, &lands) !=
            PASSAGE_ONE_WAY ||
        walk->spots[lands].flags & SPOT_IN_REACH || walker->marks[lands] == walker->mark ||
        !leads_back(walker, walk, lands))
        return false;
    walk_flood_from(walker, walk, lands);
    return true;
}

static bool stop(void *context, const Move *move)
{
    (void)context;
    (void)move;
    return true;
}

void frontier_widen(Walker *walker, Walk *walk)
{
    int kept = 0;
    walker->mark++;
    for (int i = 0; i < walker->front_count; i++, walker->work++) {
        Push front = walker->fronts[i];
        pass_if_free(walker, walk, front);
        take_in_if_two_way(walker, walk, front);
        if (deeds_list(walker, walk, stand_of(walker->terrain, front), front.side, stop, NULL))
            walker->fronts[kept++] = front;
    }
    walker->front_count = kept;
}

typedef struct {
    Weight appetite;
    Move move;
    bool has_choice;
} Pick;

static bool pick(void *context, const Move *move)
{
    Pick *picked = context;
    picked->move = *move;
    picked->has_choice |= move->weight > picked->appetite;
    return move->weight <= picked->appetite;
}

// One pass, with whatever turns up meanwhile, so a long chain of switches takes no more than that.
static bool do_deeds(Walker *walker, Walk *walk)
{
    int kept = 0;
    bool made_any = false;
    for (int i = 0; i < walker->front_count && !walker->reach_is_stale; i++, walker->work++) {
        Push front = walker->fronts[i];
        Pick picked = {.appetite = frontier_appetite(walker)};
        while (!walker->reach_is_stale && deeds_list(walker, walk, stand_of(walker->terrain, front),
                                                     front.side, pick, &picked)) {
            move_make(walker, walk, &picked.move);
            if (!walker->reach_is_stale)
                walk_flood_on(walker, walk, picked.move.target);
            made_any = true;
        }
        if (!walker->reach_is_stale)
            pass_if_free(walker, walk, front);
        if (picked.has_choice)
            walker->fronts[kept++] = front;
    }
    walker->front_count = kept;
    return made_any;
}

void frontier_advance(Walker *walker, Walk *walk)
{
    for (bool again = true; again && !walk_has_ended(walk) && !walk_is_racing(walker, walk);) {
        again = do_deeds(walker, walk);
        if (walker->reach_is_stale)
            walk_flood(walker, walk);
        walker->mark++;
        for (int i = 0, is_stuck = !again; is_stuck && i < walker->front_count; i++)
            again |= take_in_if_two_way(walker, walk, walker->fronts[i]);
    }
}

typedef struct {
    Walker *walker;
    const Walk *walk;
    bool tried; // those that have been tried before come last
} Lister;

static bool list(void *context, const Move *move)
{
    Lister *listing = context;
    unsigned state = progress_of(listing->walker->terrain, listing->walk).tiles[move->target];
    if (!(state & TILE_TRIED) != listing->tried)
        deed_offer_choices(listing->walker, listing->walk, move);
    return false;
}

void frontier_list(Walker *walker, const Walk *walk)
{
    for (int pass = 0; pass < 2; pass++) {
        Lister listing = {walker, walk, pass};
        for (int i = 0; i < walker->front_count; i++)
            deeds_list(walker, walk, stand_of(walker->terrain, walker->fronts[i]),
                       walker->fronts[i].side, list, &listing);
    }
}
