// Whether there are explosives enough for the cracked walls.
#include "check/check.h"

static bool is_intact(const Findings *findings, int tile)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        if (!(findings->best[goal].spots[tile].flags & SPOT_INTACT))
            return false;
    return true;
}

static void report_unbroken(Report *report, const Terrain *terrain, const Findings *findings)
{
    for (int i = 0; i < terrain->size; i++)
        if (terrain->ground[i].cracked && is_intact(findings, i))
            report_warn(report, terrain_point(terrain, i),
                        "no explosive can be had for this cracked wall from a pistol start; put a "
                        "powder-keg beside it or a launcher within reach, unless it is meant for "
                        "one carried from another level");
}

bool check_cracked_walls(Report *report, const Terrain *terrain, const Findings *findings,
                         Error *error)
{
    (void)error;
    uint8_t keys = 0;
    bool sure = true;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        keys |= findings->best[goal].keys;
        sure &= findings->is_best[goal];
    }
    if (sure && !(keys & KEY_LAUNCHER))
        report_unbroken(report, terrain, findings);
    return true;
}
