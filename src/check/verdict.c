#include "check/verdict.h"

#include "check/roles.h"
#include "check/route.h"
#include "check/script/deeds.h"

void findings_free(Findings *findings)
{
    finds_free(&findings->sure);
    *findings = (Findings){0};
}

static Hope no_limit(const Terrain *terrain)
{
    return (Hope){{INT32_MAX, INT32_MAX, INT32_MAX}, terrain->endings};
}

// A whole search of walks that leave nothing out shows that play can do no better than they do.
static void lower_limit(Findings *findings, const Finds *finds)
{
    findings->cut_short = finds->cut_short;
    findings->depends_on_difficulty |= finds->depends_on_difficulty;
    if (finds->cut_short)
        return;
    findings->limit.endings &= finds->endings;
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        findings->limit.most[goal] =
            min_int(findings->limit.most[goal], finds->best[goal].found[goal]);
}

static bool is_settled(const Findings *findings)
{
    bool settled = !(findings->limit.endings & ~findings->sure.endings);
    for (Goal goal = 0; findings->sure.endings && goal < GOAL_COUNT; goal++)
        settled &= findings_are_best(findings, goal);
    return settled;
}

// A fight from afar or a pickup, that the sure walk has left undone.
static bool deed_is_undone(const Terrain *terrain, const Walk *sure, const Move *move)
{
    if (move->is_remote)
        return progress_has(terrain, sure, &terrain->level->things[move->thing]);
    for (const Thing *thing = NULL;
         move->event == WHEN_TAKEN && (thing = wiring_thing(terrain, move->target, thing));)
        if (thing->type == THING_ITEM && progress_has(terrain, sure, thing) &&
            !pickup_is_always_taken(item_def(terrain->content, thing->kind)))
            return true;
    return false;
}

static void find_doubt(Findings *findings, const Terrain *terrain, const Finds *generous)
{
    const Spot *spots = findings->sure.best[0].spots;
    for (int i = 0; i < generous->move_count; i++) {
        const Move *move = &generous->moves[i];
        bool is_apart = move->is_tricky || terrain->ground[move->target].boss ||
                        spots[move->target].flags & SPOT_INTACT;
        if (terrain->wiring && move->kind == MOVE_DEED) {
            // The last race is the likeliest to be at fault, unless something surer turns up.
            findings->doubt = move->is_tricky || !findings->has_doubt ? *move : findings->doubt;
            is_apart = deed_is_undone(terrain, &findings->sure.best[0], move);
        } else if (move_is_scripted(move)) {
            continue;
        }
        if (is_apart || i == 0)
            findings->doubt = *move;
        findings->has_doubt = true;
        findings->doubt_is_apart = is_apart;
        if (is_apart)
            return;
    }
}

static bool search_generously(Findings *findings, const Terrain *terrain, Terms terms, Error *error)
{
    Finds finds;
    terms.generous = true;
    terms.keeps_moves = !findings->sure.endings;
    bool done = search_walks(&finds, terrain, terms, error);
    if (done) {
        lower_limit(findings, &finds);
        find_doubt(findings, terrain, &finds);
    }
    finds_free(&finds);
    return done;
}

// Under the classic rules a wall slides through a door that stands open. No walk tries that.
static bool allow_for_open_doors(Findings *findings, const Terrain *terrain)
{
    const Spot *spots = findings->sure.best[GOAL_SECRETS].spots;
    for (int wall = 0; wall < terrain->size; wall++) {
        for (int side = 0; terrain->ground[wall].has_wall && side < 4; side++) {
            int step = terrain->steps[side];
            int door = terrain->ground[wall + step].stops_walls ? wall + step : wall + 2 * step;
            const Ground *ground = &terrain->ground[door];
            if (!(spots[wall - step].flags & spots[door].flags & SPOT_SEEN) || ground->is_floor ||
                !ground->stops_walls ||
                (findings->sure.endings && !(spots[wall].flags & SPOT_MARKED)))
                continue;
            findings->doubt = (Move){.kind = MOVE_PUSH, .is_tricky = true, .target = wall};
            findings->has_doubt = true;
            return hope_through_doors(&findings->limit, terrain);
        }
    }
    return true;
}

// Walks pay nothing for the enemies that they meet, as there is always the blade. But it may do no
// harm; and without the arsenal it can be chosen only while its own ammunition is held.
static bool fights_are_free(const Terrain *terrain, const Loadout *start)
{
    const Content *content = terrain->content;
    bool can_be_chosen = true;
    for (int weapon = 0; weapon < RANKED_WEAPONS && !loadout_is_ballistic(start); weapon++)
        can_be_chosen &=
            weapon_def(content, weapon)->ammunition == weapon_def(content, LAST_RESORT)->ammunition;
    return !terrain->has_enemies || (weapon_most_damage(content, LAST_RESORT) > 0 &&
                                     (can_be_chosen || terrain->target_count == 0));
}

// Crossing a floor that hurts counts once a route has been found that survives it.
static bool try_wading(Findings *findings, const Terrain *terrain, Terms terms, Error *error)
{
    Finds waded;
    Route route = {0};
    findings->limit = findings->sure.ceiling;
    if (!terrain->wiring || !terrain->wiring->has_harm || is_settled(findings))
        return true;
    terms.wades = true;
    bool done =
        search_walks(&waded, terrain, terms, error) &&
        (findings->sure.endings || !waded.endings || route_find_on(&route, terrain, terms, error));
    findings->wades = done && (waded.endings ? findings->sure.endings || route.count > 0
                                             : !findings->sure.endings);
    if (findings->wades) {
        finds_free(&findings->sure);
        findings->sure = waded;
    } else {
        finds_free(&waded);
    }
    route_free(&route);
    return done;
}

bool verdict_reach(Findings *out, const Terrain *terrain, const Carry *carry, int64_t effort,
                   Error *error)
{
    *out = (Findings){0};
    Finds *sure = &out->sure;
    Terms terms = {.start = carry->sure, .effort = effort};
    if (terrain->wiring && terrain->wiring->oddity)
        terms.effort = 0;
    if (!search_walks(sure, terrain, terms, error) || !try_wading(out, terrain, terms, error))
        return false;
    if (terrain->wiring && terrain->wiring->oddity) {
        out->finishes = VERDICT_UNKNOWN;
        out->limit = no_limit(terrain);
        return true;
    }
    out->limit = sure->ceiling;
    out->cut_short = sure->cut_short;
    out->depends_on_difficulty = sure->depends_on_difficulty;
    if (loadout_delivers(terrain->content, &carry->most, DELIVERY_BLAST) &&
        !loadout_delivers(terrain->content, &carry->sure, DELIVERY_BLAST))
        out->limit = no_limit(terrain);

    // With nothing to shoot at and no trick to play, the two kinds of walk are the same.
    bool has_targets = terrain->target_count > 0 || terrain->wiring;
    if (!has_targets && !sure->met_a_doubt)
        lower_limit(out, sure);
    bool goes_on =
        sure->cut_short ? has_targets && !sure->endings : has_targets || sure->met_a_doubt;
    // Generous walks take an explosive to go off at once, where it stands.
    goes_on &= !terrain->has_slow_fuses && !terrain->has_loose_explosives;
    // Rounds that never run out leave few choices, so that search comes first.
    terms = (Terms){.start = carry->most, .effort = effort, .bottomless = true};
    if (goes_on && !is_settled(out) && !search_generously(out, terrain, terms, error))
        return false;
    terms.bottomless = false;
    if (goes_on && terrain->target_count > 0 && !is_settled(out) && !out->cut_short &&
        !search_generously(out, terrain, terms, error))
        return false;
    if (!rules_have(terrain->rules, MEND_SWEEP_CORPSES) && !allow_for_open_doors(out, terrain))
        return error_no_memory(error);
    out->cut_short |= sure->cut_short;
    out->finishes = sure->endings ? VERDICT_YES : out->limit.endings ? VERDICT_UNKNOWN : VERDICT_NO;
    out->needs_rounds_to_fight = sure->endings && !fights_are_free(terrain, &carry->sure);
    if (out->needs_rounds_to_fight)
        out->finishes = VERDICT_UNKNOWN;
    if (out->finishes == VERDICT_YES && roles_find_unbeatable(terrain))
        out->finishes = VERDICT_UNKNOWN;
    if (out->finishes == VERDICT_NO &&
        (roles_find_opener(terrain) || roles_have_incendiary(terrain->content))) {
        out->finishes = VERDICT_UNKNOWN;
        out->limit = no_limit(terrain);
    }
    // A search that came to nothing is not worth making four times.
    out->depends_on_difficulty &= !(out->cut_short && out->finishes == VERDICT_UNKNOWN);
    return true;
}
