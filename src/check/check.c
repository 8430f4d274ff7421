#include "check/check.h"

#include "formats/phrases/spec_reader.h"

static void count_totals(Report *report, const Level *level)
{
    int secrets = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        report->doors += tile->kind == TILE_DOOR;
        secrets += tile->marker == MARKER_PUSHWALL && tile->kind != TILE_DOOR;
    }
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int *total = report->prospects[difficulty].total;
        total[GOAL_SECRETS] = secrets;
        for (int i = 0; i < level->thing_count; i++) {
            const Thing *thing = &level->things[i];
            if (thing->uncounted)
                continue;
            if (thing_appears(thing, difficulty) && thing->type == THING_ENEMY)
                total[GOAL_KILLS] += enemy_fights(actor_def(level->content, thing->kind));
            else if (thing_appears(thing, difficulty))
                tally_item(total, level->content, thing);
        }
    }
}

static void report_missing_exit(Report *report)
{
    report_add(
        report, SEVERITY_ERROR, NO_TILE,
        "the map has no exit; add a switch (X in a text map, the class \"exit\" in Tiled), a "
        "victory tile or a boss whose death wins");
}

static void report_bad_start(Report *report, const Terrain *terrain)
{
    const Level *level = terrain->level;
    const Thing *furniture = terrain_furniture(terrain, level->start);
    TileKind kind = level_tile(level, level->start)->kind;
    if (!level->has_start)
        report_add(report, SEVERITY_ERROR, NO_TILE,
                   "the map has no start for the player; add one (^ > v or < in a text map, the "
                   "class \"start\" in Tiled)");
    else
        report_add(
            report, SEVERITY_ERROR, level->start,
            "the start is inside this %s, where the player cannot move; move it onto the floor",
            furniture              ? thing_name(terrain->content, furniture)
            : kind == TILE_CRACKED ? "cracked wall"
                                   : tile_kind_names[kind]);
}

// A level, and where it stands in a campaign.
typedef struct {
    Report *report;
    const Level *level;
    Rules rules;
    Campaign *campaign; // or NULL
    int number;
} Subject;

typedef struct {
    Terrain terrain;
    Findings findings;
    Loadout start;
    Verdict from_a_fresh_start;
} Judgement;

// Going through the earlier levels is slow, and no weapon gets past a lock or a plain wall.
static bool weapons_might_help(const Terrain *terrain, const Findings *findings)
{
    return findings->finishes != VERDICT_YES && terrain->target_count > 0 &&
           (terrain->cracked_count > 0 || findings->sure.ceiling.endings);
}

static bool judge(Judgement *out, const Subject *subject, Error *error)
{
    const Terrain *terrain = &out->terrain;
    Carry carry = carry_of_new_game(terrain->content);
    out->start = carry.sure;
    if (!verdict_reach(&out->findings, terrain, &carry, search_usual_effort(terrain), error))
        return false;
    out->from_a_fresh_start = out->findings.finishes;
    if (!subject->campaign || subject->level->progression.pistol_start ||
        !weapons_might_help(terrain, &out->findings))
        return true;
    if (!campaign_carry(&carry, subject->campaign, subject->number, terrain->difficulty, error))
        return false;
    out->findings.depends_on_difficulty = true;
    carry = carry_into(terrain->content, carry);
    Loadout most = out->start;
    if (!loadout_raise(&most, &carry.most))
        return true;
    findings_free(&out->findings);
    out->start = carry.sure;
    bool done = verdict_reach(&out->findings, terrain, &carry, search_usual_effort(terrain), error);
    out->findings.depends_on_difficulty = true;
    return done;
}

// An ordinary switch that is only for show is common where a boss ends the level.
static void check_other_exits(Report *report, const Terrain *terrain, const Findings *findings)
{
    unsigned lost = terrain->endings & ~findings->limit.endings;
    const Walk *walk = &findings->sure.best[GOAL_SECRETS];
    if (lost >> ENDING_SECRET_EXIT & 1)
        explain_dead_end(report, SEVERITY_WARNING, terrain, walk, 1 << ENDING_SECRET_EXIT);
    if (lost >> ENDING_EXIT & 1 &&
        !(findings->limit.endings & (1 << ENDING_VICTORY | 1 << ENDING_JUMP)))
        explain_dead_end(report, SEVERITY_WARNING, terrain, walk, 1 << ENDING_EXIT);
}

static int count_reachable(const Terrain *terrain, const Walk *walk)
{
    const Level *level = terrain->level;
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        count += walk_has_seen(terrain, walk, level_point(level, i));
    return count;
}

static void report_findings(Report *report, const Judgement *judgement)
{
    const Terrain *terrain = &judgement->terrain;
    const Findings *findings = &judgement->findings;
    if (findings->finishes == VERDICT_NO && terrain->endings)
        explain_dead_end(report, SEVERITY_ERROR, terrain, &findings->sure.best[0],
                         terrain->endings);
    if (findings->finishes != judgement->from_a_fresh_start)
        report_warn(report, NO_TILE,
                    "this level %s be finished from a pistol start, as when it is chosen from the "
                    "menu, for it needs what earlier levels let a player carry in; put the weapon "
                    "and its rounds in this level too",
                    judgement->from_a_fresh_start == VERDICT_NO ? "cannot" : "perhaps cannot");
    report->reachable_tiles = max_int(report->reachable_tiles,
                                      count_reachable(terrain, &findings->sure.best[GOAL_SECRETS]));
    check_layout(report, terrain, &findings->sure.best[GOAL_SECRETS]);
    check_patrols(report, terrain);
    if (findings->finishes == VERDICT_YES) {
        check_other_exits(report, terrain, findings);
        check_cracked_walls(report, terrain, findings);
    }
}

// This difficulty, and the easier ones that have the same things.
static uint8_t difficulties_like(const Level *level, int hardest)
{
    int mask = (2 << hardest) - 1;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        mask &= thing_appears(thing, hardest) ? thing->difficulties : ~thing->difficulties;
    }
    return (uint8_t)mask;
}

static void report_prospects(Report *report, Judgement *judgement, int difficulty)
{
    Prospects *prospects = &report->prospects[difficulty];
    report->difficulties = (uint8_t)(1 << difficulty);
    judgement->terrain.difficulty = difficulty; // the same ground, but other hit points
    prospects->finishes = judgement->findings.finishes;
    prospects->start = judgement->start;
    if (prospects->finishes == VERDICT_YES)
        check_goals(report, prospects, &judgement->terrain, &judgement->findings);
    if (prospects->finishes == VERDICT_UNKNOWN)
        explain_doubt(report, prospects, &judgement->terrain, &judgement->findings);
}

// Checks the difficulty and those that come out the same, and adds them all to `checked`.
static bool check_difficulty(const Subject *subject, int hardest, uint8_t *checked, Error *error)
{
    Report *report = subject->report;
    Judgement judgement = {.start = loadout_of_new_game(subject->level->content)};
    const Terrain *terrain = &judgement.terrain;
    bool done = terrain_make(&judgement.terrain, subject->level, hardest, subject->rules, error);
    bool can_start = done && terrain_can_start(terrain);
    done = done && (!can_start || judge(&judgement, subject, error));
    uint8_t alike = judgement.findings.depends_on_difficulty
                        ? (uint8_t)(1 << hardest)
                        : difficulties_like(subject->level, hardest) & ~*checked;
    *checked |= alike;
    report->difficulties = alike;
    report->endings |=
        judgement.findings.limit.endings ? judgement.findings.limit.endings : terrain->endings;
    if (done && !terrain->endings)
        report_missing_exit(report);
    if (done && can_start)
        report_findings(report, &judgement);
    else if (done)
        report_bad_start(report, terrain);
    if (done && terrain->wiring && judgement.findings.finishes == VERDICT_YES) {
        check_idle_triggers(report, terrain, &judgement.findings);
        done = check_traps(report, terrain, &judgement.findings, &judgement.start, error);
    }
    for (int difficulty = 0; done && difficulty < DIFFICULTY_COUNT; difficulty++)
        if (alike >> difficulty & 1)
            report_prospects(report, &judgement, difficulty);
    report->difficulties = 0;
    findings_free(&judgement.findings);
    terrain_free(&judgement.terrain);
    return done;
}

bool check_level_of(Report *report, const Level *level, Rules rules, Campaign *campaign, int number,
                    Error *error)
{
    Subject subject = {report, level, rules, campaign, number};
    uint8_t checked = 0;
    count_totals(report, level);
    if (level_is_scripted(level))
        check_script(report, level);
    report->finishes = VERDICT_YES;
    for (int difficulty = DIFFICULTY_COUNT; difficulty-- > 0;) {
        if (!(checked >> difficulty & 1) &&
            !check_difficulty(&subject, difficulty, &checked, error))
            return false;
        Verdict verdict = report->prospects[difficulty].finishes;
        if (verdict != VERDICT_YES && report->finishes != VERDICT_NO)
            report->finishes = verdict;
    }
    return !report->out_of_memory || error_no_memory(error);
}

bool check_level(Report *report, const Level *level, Rules rules, Error *error)
{
    return check_level_of(report, level, rules, NULL, 0, error);
}
