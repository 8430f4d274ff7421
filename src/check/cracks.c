// Whether there are explosives enough for the cracked walls.
#include "check/check.h"
#include "check/supplies.h"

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

static void compare_rounds(Report *report, const Terrain *terrain, const Findings *findings,
                           const Walk *unarmed)
{
    int walls = 0;
    int first = 0;
    for (int i = terrain->size; i-- > 0;) {
        if (terrain->ground[i].cracked && unarmed->spots[i].flags & SPOT_INTACT &&
            !is_intact(findings, i)) {
            walls++;
            first = i;
        }
    }
    Supplies supplies = supplies_gather(terrain, unarmed);
    if (walls > supplies_explosives(&supplies))
        report_warn(report, terrain_point(terrain, first),
                    "the launchers may run dry: %d cracked walls, this among them, take one to "
                    "break or to get to, and %d rounds can be had before the first; add grenades "
                    "or rockets there, or powder-kegs beside the walls",
                    walls, supplies_explosives(&supplies));
}

// The search takes a launcher to last for ever. It surely does if there is a round for each wall
// before any has been fired.
static bool check_rounds(Report *report, const Terrain *terrain, const Findings *findings,
                         Error *error)
{
    Terrain without = *terrain;
    Findings unarmed;
    without.launchers_are_empty = true;
    bool done = search_level(&unarmed, &without, 0, error);
    if (done)
        compare_rounds(report, terrain, findings, &unarmed.best[GOAL_TREASURE]);
    findings_free(&unarmed);
    return done;
}

bool check_cracked_walls(Report *report, const Terrain *terrain, const Findings *findings,
                         Error *error)
{
    if (!terrain->has_breakables)
        return true;
    uint8_t keys = 0;
    bool sure = true;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        keys |= findings->best[goal].keys;
        sure &= findings->is_best[goal];
    }
    if (keys & KEY_LAUNCHER)
        return check_rounds(report, terrain, findings, error);
    if (sure)
        report_unbroken(report, terrain, findings);
    return true;
}
