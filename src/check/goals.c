// What the best runs leave undone.
#include "check/advice.h"
#include "check/check.h"
#include "check/hunt.h"
#include "check/script/progress.h"
#include "check/supplies.h"

static const char *const goal_names[GOAL_COUNT] = {"kills", "secrets", "treasure"};

// For a thing that the best run never has there, or has taken away.
static void report_missing(Report *report, const Terrain *terrain, const Findings *findings,
                           Goal goal, const Thing *thing)
{
    unsigned state = progress_of_thing(terrain, &findings->sure.best[goal], thing);
    if (findings_are_best(findings, goal))
        report_warn(report, thing->tile,
                    "this %s is %s in the run that gets most, which spoils 100%% %s; change its "
                    "trigger, or make it uncounted",
                    thing_name(terrain->content, thing),
                    (state & THING_PRESENCE) == THING_GONE ? "removed" : "not spawned",
                    goal_names[goal]);
}

// Returns how many enemies' fates are not known.
static int count_kills(Report *report, Prospects *prospects, const Terrain *terrain,
                       const Findings *findings, Supplies *supplies)
{
    const Level *level = terrain->level;
    Hunt hunt = {.terrain = terrain, .walk = &findings->sure.best[GOAL_KILLS]};
    int unknown = 0;
    prospects->most[GOAL_KILLS] = prospects->total[GOAL_KILLS];
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *enemy = &level->things[i];
        if (!thing_appears(enemy, terrain->difficulty) ||
            !thing_can_be_killed(terrain->content, enemy) || enemy->uncounted)
            continue;
        Verdict verdict = hunt_can_kill(&hunt, enemy);
        unknown += verdict == VERDICT_UNKNOWN;
        prospects->most[GOAL_KILLS] -= verdict != VERDICT_YES;
        if (verdict == VERDICT_YES)
            supplies_add_fight(supplies, enemy);
        else if (terrain->wiring && !progress_has(terrain, hunt.walk, enemy))
            report_missing(report, terrain, findings, GOAL_KILLS, enemy);
        else if (verdict == VERDICT_NO && findings_are_best(findings, GOAL_KILLS))
            report_warn(report, enemy->tile,
                        "this %s cannot be reached, shot or lured out, which spoils 100%% kills; "
                        "open a way to it, or remove it",
                        thing_name(terrain->content, enemy));
        else if (verdict == VERDICT_UNKNOWN)
            report_warn(report, enemy->tile,
                        "this %s cannot be reached, and it is not known whether it can be killed "
                        "from afar, which 100%% kills needs; open a way to it, or remove it",
                        thing_name(terrain->content, enemy));
    }
    report->out_of_memory |= hunt.out_of_memory;
    hunt_free(&hunt);
    return unknown;
}

static void check_pushwalls(Report *report, const Terrain *terrain, const Walk *walk)
{
    for (int i = 0; i < terrain->size; i++) {
        if (!(walk->spots[i].flags & SPOT_MARKED))
            continue;
        bool approached = false;
        for (int side = 0; side < 4; side++)
            approached |= walk->spots[i + terrain->steps[side]].flags & SPOT_SEEN;
        const char *cause = approached ? "it has no room to slide, or would block the way if it did"
                                       : "it cannot be reached";
        report_warn(
            report, terrain_point(terrain, i),
            "this secret cannot be had along with the rest, which spoils 100%% secrets: %s; "
            "a pushwall needs floor in front and two free tiles behind",
            walk->spots[i].flags & SPOT_WALL ? cause : "there is no wall on its marker");
    }
}

static void check_items(Report *report, const Terrain *terrain, const Findings *findings, Goal goal)
{
    const Walk *walk = &findings->sure.best[goal];
    const Level *level = terrain->level;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *item = &level->things[i];
        int worth[GOAL_COUNT] = {0};
        if (item->type == THING_ITEM && thing_appears(item, terrain->difficulty))
            tally_item(worth, terrain->content, item);
        if (!worth[goal] || walk_has_taken(terrain, walk, item))
            continue;
        if (terrain->wiring && !progress_has(terrain, walk, item)) {
            report_missing(report, terrain, findings, goal, item);
            continue;
        }
        report_warn(report, item->tile, "this %s %s, which spoils 100%% %s; move it",
                    thing_name(terrain->content, item),
                    walk->spots[terrain_index(terrain, item->tile)].flags & SPOT_WALL
                        ? "is buried by a pushwall"
                        : "cannot be reached",
                    goal_names[goal]);
    }
}

static void report_open_goal(Report *report, const Terrain *terrain, const Findings *findings,
                             Goal goal)
{
    if (findings->cut_short)
        report_warn(report, NO_TILE,
                    "the search was cut short, so it is not known whether 100%% %s is possible; %s",
                    goal_names[goal], advice_shorter_search(terrain));
    else
        report_warn(report, NO_TILE,
                    "it is not known whether 100%% %s is possible: no sure way was found, but a "
                    "lucky shot or a trick with a %s might do it; make the way plainer",
                    goal_names[goal], terrain->wiring ? "pushwall or a trigger" : "pushwall");
}

void check_goals(Report *report, Prospects *prospects, const Terrain *terrain,
                 const Findings *findings)
{
    int limits[GOAL_COUNT];
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        prospects->most[goal] = findings->sure.best[goal].found[goal];
        limits[goal] = findings->limit.most[goal];
    }
    Supplies supplies = supplies_gather(terrain, &findings->sure.best[GOAL_KILLS]);
    int unknown = count_kills(report, prospects, terrain, findings, &supplies);
    limits[GOAL_KILLS] = findings_are_best(findings, GOAL_KILLS)
                             ? prospects->most[GOAL_KILLS] + unknown
                             : prospects->total[GOAL_KILLS];
    supplies_report(report, prospects, &supplies);
    if (findings_are_best(findings, GOAL_SECRETS)) {
        check_pushwalls(report, terrain, &findings->sure.best[GOAL_SECRETS]);
        check_items(report, terrain, findings, GOAL_SECRETS);
    }
    if (findings_are_best(findings, GOAL_TREASURE))
        check_items(report, terrain, findings, GOAL_TREASURE);

    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        int most = prospects->most[goal];
        int total = prospects->total[goal];
        prospects->is_most[goal] = most >= min_int(limits[goal], total);
        prospects->all[goal] = most == total          ? VERDICT_YES
                               : limits[goal] < total ? VERDICT_NO
                                                      : VERDICT_UNKNOWN;
        if (most == total || findings_are_best(findings, goal))
            continue;
        if (prospects->all[goal] == VERDICT_UNKNOWN)
            report_open_goal(report, terrain, findings, goal);
        else
            report_warn(report, NO_TILE,
                        "100%% %s is not possible: one run can get %d of the %d at most; the "
                        "overview shows what lies out of reach",
                        goal_names[goal], limits[goal], total);
    }
}
