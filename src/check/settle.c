#include "check/settle.h"

#include "check/chances.h"
#include "check/fights.h"
#include "check/push.h"
#include "check/script/frontier.h"
#include "check/script/race.h"
#include "check/shots.h"
#include "check/sightlines.h"

enum { MOST_PUSH_ROUNDS = 8 };

// Which moves are made at once.
typedef enum { TAKE_SAFE, TAKE_ANY } Appetite;

typedef struct {
    Walker *walker;
    Walk *walk;
    bool hasty;
    Appetite appetite;
    bool lists; // the moves that are not made
} Settling;

// Whether there have been rounds enough for every target, so that none need be saved.
static bool has_plenty(const Walker *walker, const Walk *walk, int weapon)
{
    const Terrain *terrain = walker->terrain;
    int needed = terrain->target_count -
                 (weapon_blasts(terrain->content, weapon) ? 0 : terrain->cracked_count);
    int kind = weapon_def(terrain->content, weapon)->ammunition;
    return walker->terms.bottomless ||
           (!walker->terms.thrifty &&
            walk->loadout.rounds[kind] + walk->loadout.fired[kind] >= needed);
}

static bool gives_up(Walker *walker)
{
    walker->gave_up |= walker->work > walker->terms.effort;
    return walker->gave_up;
}

// Returns whether the move was made.
static bool consider(void *context, const Move *move, bool is_harmless)
{
    Settling *settling = context;
    int ammunition = weapon_def(settling->walker->terrain->content, move->weapon)->ammunition;
    bool is_safe = is_harmless && (move->cost.rounds[ammunition] == 0 ||
                                   has_plenty(settling->walker, settling->walk, move->weapon));
    if (settling->appetite < (is_safe ? TAKE_SAFE : TAKE_ANY)) {
        if (settling->lists)
            move_offer(settling->walker, move);
        return false;
    }
    move_make(settling->walker, settling->walk, move);
    walk_flood_on(settling->walker, settling->walk, move->target);
    return true;
}

bool target_matters(const Terrain *terrain, const Walk *walk, int tile)
{
    const Ground *ground = &terrain->ground[tile];
    bool matters = walk->spots[tile].claims > 0 || ground->wins || ground->supplies ||
                   ground->scripted || ground_is_worth_a_visit(terrain, ground) ||
                   (ground->explosive && ground->fused);
    for (int side = 0; side < 4 && !matters; side++) {
        int next = tile + terrain->steps[side];
        matters = terrain->ground[next].scripted || (!(walk->spots[next].flags & SPOT_IN_REACH) &&
                                                     !terrain_is_plain_wall(terrain, next));
    }
    return matters;
}

// Whether a round might come near enough, by the last survey.
static bool is_in_range(const Walker *walker, int target, int weapon)
{
    const Terrain *terrain = walker->terrain;
    unsigned lines = walker->sightlines[target];
    for (int side = 0; weapon_blasts(terrain->content, weapon) && side < 4; side++)
        lines |= walker->sightlines[target + terrain->steps[side]];
    return lines &
           (weapon_blasts(terrain->content, weapon) ? SIGHT_BULLET | SIGHT_FLIGHT : SIGHT_BULLET);
}

static bool try_shots(Settling *settling, int target, bool is_near)
{
    Walker *walker = settling->walker;
    Walk *walk = settling->walk;
    if (!target_matters(walker->terrain, walk, target))
        return false;
    for (int weapon = NO_KIND; (weapon = loadout_next(&walk->loadout, weapon)) != NO_KIND;) {
        Move move;
        if (loadout_shots(walker->terrain->content, &walk->loadout, weapon) > 0 &&
            shot_suits(walker->terrain, &walk->loadout, target, weapon) &&
            (is_near || is_in_range(walker, target, weapon)) &&
            (settling->lists || settling->appetite == TAKE_ANY ||
             has_plenty(walker, walk, weapon)) &&
            shot_find(walker, walk, target, weapon, !is_near, &move) &&
            consider(settling, &move, move.harm == 0 && !move.clears_a_track))
            return true;
    }
    return false;
}

// Its death is a deed.
static bool has_scripted_enemy(const Terrain *terrain, int tile)
{
    const Thing *enemy = site_at(terrain, tile) & SITE_THINGS ? terrain_enemy(terrain, tile) : NULL;
    return enemy && thing_role(terrain, enemy) && !ground_is_breakable(&terrain->ground[tile]);
}

static bool try_sure_moves(Settling *settling, int target, bool is_near)
{
    Walker *walker = settling->walker;
    Walk *walk = settling->walk;
    const Ground *ground = &walker->terrain->ground[target];
    Move move;
    if (ground_is_breakable(ground))
        return try_shots(settling, target, is_near);
    if (ground->sentry && walk->spots[target].flags & SPOT_INTACT &&
        lure_find(walker, walk, target, &move))
        return consider(settling, &move, true);
    if (has_scripted_enemy(walker->terrain, target))
        return false;
    unsigned lines = is_near ? SIGHT_BULLET : 0;
    for (Direction toward = EAST; toward < NO_DIRECTION; toward++)
        lines |= walker->sightlines[terrain_toward(walker->terrain, target, toward)];
    // Under the classic rules a body would stop the wall as well.
    bool is_in_the_way =
        walk->spots[target].claims > 0 && rules_have(walker->terrain->rules, MEND_SWEEP_CORPSES);
    return lines & SIGHT_BULLET && (ground->boss || is_in_the_way || ground->still) &&
           fight_find(walker, walk, target, &move) &&
           (ground->boss || is_in_the_way || weapon_stabs(walker->terrain->content, move.weapon)) &&
           consider(settling, &move,
                    weapon_stabs(walker->terrain->content, move.weapon) && !is_in_the_way);
}

static bool try_push(Settling *settling, Push push)
{
    Walker *walker = settling->walker;
    Walk *walk = settling->walk;
    if (!push_is_possible(walker, walk, push) ||
        !(settling->appetite == TAKE_ANY ? push_keeps_reach(walker, walk, push)
                                         : push_is_safe(walker, walk, push, settling->hasty)))
        return false;
    Move move = push_plain(walker->terrain, walk, push);
    return consider(settling, &move, true);
}

// Tries all that the player is up against, once, with whatever turns up meanwhile, and keeps the
// rest. This is what makes a long chain of secrets or breaches take one pass.
static bool try_near(Settling *settling, Appetite appetite)
{
    Walker *walker = settling->walker;
    const Spot *spots = settling->walk->spots;
    int kept = 0;
    bool made_any = false;
    settling->appetite = appetite;
    settling->lists = false;
    for (int i = 0; i < walker->push_count; i++) {
        Push push = walker->pushes[i];
        walker->work++;
        if (spots[push.wall].flags & SPOT_WALL)
            made_any |= try_push(settling, push);
        else if (spots[push.wall].flags & SPOT_INTACT && !walker->terms.generous &&
                 !gives_up(walker))
            made_any |= try_sure_moves(settling, push.wall, true);
        uint8_t flags = spots[push.wall].flags;
        if (flags & SPOT_INTACT || (flags & SPOT_WALL && flags & SPOT_MARKED))
            walker->pushes[kept++] = push;
    }
    walker->push_count = kept;
    return made_any;
}

static bool is_left(const Settling *settling, int target)
{
    const Terrain *terrain = settling->walker->terrain;
    const Ground *ground = &terrain->ground[target];
    if (!(settling->walk->spots[target].flags & SPOT_INTACT))
        return ground->boss && !(settling->walk->endings >> ENDING_VICTORY & 1);
    if (ground->still && has_scripted_enemy(terrain, target))
        return false;
    return settling->walker->terms.generous || !ground_is_breakable(ground) ||
           target_matters(terrain, settling->walk, target);
}

// Tries every target that is left, however far off.
static bool try_far(Settling *settling, Appetite appetite)
{
    Walker *walker = settling->walker;
    const Terrain *terrain = walker->terrain;
    bool surveyed = false;
    bool made_any = false;
    settling->appetite = appetite;
    settling->lists = !settling->hasty;
    walker->move_count = 0;
    for (int i = 0; i < terrain->target_count; i++, walker->work++) {
        int target = terrain->targets[i];
        if (!is_left(settling, target))
            continue;
        if (gives_up(walker))
            break;
        if (!surveyed)
            sightlines_survey(walker, settling->walk);
        surveyed = true;
        made_any |= walker->terms.generous
                        ? chances_list(walker, settling->walk, target, consider, settling)
                        : try_sure_moves(settling, target, false);
    }
    return made_any;
}

void walk_settle(Walker *walker, Walk *walk, bool hasty)
{
    Settling settling = {.walker = walker, .walk = walk, .hasty = hasty};
    walk_flood(walker, walk);
    bool is_scripted = walker->terrain->wiring;
    for (bool moved = true; moved;) {
        if (is_scripted)
            frontier_advance(walker, walk);
        int reached = walker->reach_count;
        int fronts = walker->front_count;
        walker->move_count = 0;
        if (walk_has_ended(walk) || walk_is_racing(walker, walk))
            break;
        for (int round = 0; round < MOST_PUSH_ROUNDS; round++)
            if (!try_near(&settling, TAKE_SAFE) && !(hasty && try_near(&settling, TAKE_ANY)))
                break;
        moved = try_far(&settling, hasty ? TAKE_ANY : TAKE_SAFE) ||
                (is_scripted && (walker->reach_count != reached || walker->front_count != fronts ||
                                 afar_try(walker, walk, hasty)));
    }
    if (is_scripted && !hasty && !walk_has_ended(walk)) {
        frontier_list(walker, walk);
        race_list(walker, walk);
    }
    walk_note_loadout(walker, walk);
    int kept = 0;
    for (int i = 0; i < walker->push_count; i++)
        if (push_is_possible(walker, walk, walker->pushes[i]))
            walker->pushes[kept++] = walker->pushes[i];
    walker->push_count = kept;
}
