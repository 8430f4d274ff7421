// Cracked walls that the best runs leave standing.
#include "check/advice.h"
#include "check/check.h"
#include "check/roles.h"
#include "check/settle.h"

static bool is_intact(const Findings *findings, int tile)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        if (!(findings->sure.best[goal].spots[tile].flags & SPOT_INTACT))
            return false;
    return true;
}

void check_cracked_walls(Report *report, const Terrain *terrain, const Findings *findings)
{
    const Walk *walk = &findings->sure.best[GOAL_TREASURE];
    bool is_armed = loadout_delivers(terrain->content, &walk->loadout, DELIVERY_BLAST);
    if (roles_find_wall_breaker(terrain))
        return;
    for (int i = 0; i < terrain->target_count && !findings->cut_short; i++) {
        int tile = terrain->targets[i];
        if (!terrain->ground[tile].cracked || !is_intact(findings, tile))
            continue;
        if (!is_armed && !terrain->ground[tile].fused)
            report_warn(report, terrain_point(terrain, tile),
                        "no explosive can be had for this cracked wall from a pistol start; put a "
                        "%s beside it or a launcher within reach, unless it is meant for "
                        "one carried from another level",
                        advice_explosive(terrain->content).text);
        else if (target_matters(terrain, walk, tile))
            report_warn(report, terrain_point(terrain, tile),
                        "no way was found to break this cracked wall along with the rest; put a "
                        "%s beside it on the near side, or add %s",
                        advice_explosive(terrain->content).text,
                        advice_launcher_rounds(terrain->content).text);
    }
}
