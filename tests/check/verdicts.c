#include "check/verdicts.h"

#include "levels.h"

#include "check/explore.h"
#include "check/follow.h"

enum { DIFFICULTY = 1 }; // the easiest on which blasts do their full harm

static bool play_finishes(const Level *level, const Prospects *prospects)
{
    Error error;
    Route route;
    Random random = {1};
    Setup setup = {.rules = RULES_MODERN, .difficulty = DIFFICULTY, .step_tics = 1};
    for (int i = 0; i < level->thing_count; i++) // fights are taken to be survivable
        setup.god_mode |= thing_can_be_killed(level->content, &level->things[i]);
    World *world = world_create(level, setup, inventory_of_new_game(level->content), &error);
    require_ok(world &&
                   route_find(&route, level, DIFFICULTY, setup.rules, &prospects->start, &error),
               error);
    bool finishes =
        route.count > 0 ? follow_route(world, &route) : explore_finishes(world, &random, 40);
    route_free(&route);
    world_free(world);
    return finishes;
}

void assert_verdict(const char *map, Verdict verdict, const char *words)
{
    Level level = level_from_text(map);
    Report report = {0};
    Error error;
    require_ok(check_level(&report, &level, RULES_MODERN, &error), error);
    report_finish(&report);
    const Prospects *prospects = &report.prospects[DIFFICULTY];
    if (prospects->finishes != verdict)
        fail_msg("the verdict is %d, and not %d, on\n%s", prospects->finishes, verdict, map);
    if (verdict != VERDICT_UNKNOWN && play_finishes(&level, prospects) != (verdict == VERDICT_YES))
        fail_msg("play disagrees on\n%s", map);
    if (verdict != VERDICT_YES)
        assert_mentions(verdict == VERDICT_NO ? report.problems[0].text : prospects->reason, words);
    report_free(&report);
    level_free(&level);
}
