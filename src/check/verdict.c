#include "check/verdict.h"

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

static void find_doubt(Findings *findings, const Terrain *terrain, const Finds *generous)
{
    const Spot *spots = findings->sure.best[0].spots;
    for (int i = 0; i < generous->move_count; i++) {
        const Move *move = &generous->moves[i];
        bool is_apart = move->is_tricky || terrain->ground[move->target].boss ||
                        spots[move->target].flags & SPOT_INTACT;
        if (is_apart || i == 0)
            findings->doubt = *move;
        findings->has_doubt = true;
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

bool verdict_reach(Findings *out, const Terrain *terrain, const Carry *carry, int64_t effort,
                   Error *error)
{
    *out = (Findings){0};
    Finds *sure = &out->sure;
    if (!search_walks(sure, terrain, (Terms){.start = carry->sure, .effort = effort}, error))
        return false;
    out->limit = sure->ceiling;
    out->cut_short = sure->cut_short;
    out->depends_on_difficulty = sure->depends_on_difficulty;
    if (loadout_delivers(terrain->content, &carry->most, DELIVERY_BLAST) &&
        !loadout_delivers(terrain->content, &carry->sure, DELIVERY_BLAST))
        out->limit = no_limit(terrain);

    // With nothing to shoot at and no trick to play, the two kinds of walk are the same.
    bool has_targets = terrain->target_count > 0;
    if (!has_targets && !sure->met_a_doubt)
        lower_limit(out, sure);
    bool goes_on =
        sure->cut_short ? has_targets && !sure->endings : has_targets || sure->met_a_doubt;
    // Generous walks take an explosive to go off at once, where it stands.
    goes_on &= !terrain->has_slow_fuses && !terrain->has_loose_explosives;
    // Rounds that never run out leave few choices, so that search comes first.
    Terms terms = {.start = carry->most, .effort = effort, .bottomless = true};
    if (goes_on && !is_settled(out) && !search_generously(out, terrain, terms, error))
        return false;
    terms.bottomless = false;
    if (goes_on && has_targets && !is_settled(out) && !out->cut_short &&
        !search_generously(out, terrain, terms, error))
        return false;
    if (!rules_have(terrain->rules, MEND_SWEEP_CORPSES) && !allow_for_open_doors(out, terrain))
        return error_no_memory(error);
    out->cut_short |= sure->cut_short;
    out->finishes = sure->endings ? VERDICT_YES : out->limit.endings ? VERDICT_UNKNOWN : VERDICT_NO;
    out->needs_rounds_to_fight = sure->endings && !fights_are_free(terrain, &carry->sure);
    if (out->needs_rounds_to_fight)
        out->finishes = VERDICT_UNKNOWN;
    // A search that came to nothing is not worth making four times.
    out->depends_on_difficulty &= !(out->cut_short && out->finishes == VERDICT_UNKNOWN);
    return true;
}
