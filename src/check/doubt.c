// Says why a level has no verdict.
#include "check/check.h"
#include "core/text/text.h"

static void describe(char *out, size_t size, const Terrain *terrain, const Move *move)
{
    Point at = terrain_point(terrain, move->target);
    const Ground *ground = &terrain->ground[move->target];
    const Thing *enemy = terrain_enemy(terrain, move->target);
    if (move->kind == MOVE_PUSH)
        text_format(
            out, size,
            "it takes a trick with the pushwall at %d,%d, such as outrunning it or stopping "
            "it short, which may or may not work; leave room to walk round the wall",
            at.x, at.y);
    else if (ground->keg || ground->cracked)
        text_format(out, size,
                    "no shot was found that destroys the %s at %d,%d with the rounds at hand and "
                    "leaves the player alive, but there may be one; give a clear line to it from "
                    "three tiles off, and rounds to spare",
                    ground->keg ? "keg" : "cracked wall", at.x, at.y);
    else
        text_format(out, size,
                    "the %s at %d,%d cannot be walked up to, and no sure way was found to kill it "
                    "or draw it off, but there may be one; open a way to it, or add ammunition",
                    enemy ? thing_name(terrain->content, enemy) : "enemy", at.x, at.y);
}

void explain_doubt(Report *report, Prospects *prospects, const Terrain *terrain,
                   const Findings *findings)
{
    bool has_place = findings->has_doubt && !findings->cut_short;
    if (has_place)
        describe(prospects->reason, sizeof prospects->reason, terrain, &findings->doubt);
    else
        text_copy(prospects->reason, sizeof prospects->reason,
                  findings->cut_short
                      ? "the search was cut short; fewer pushwalls that can meet or block a way, "
                        "or more rounds for the kegs and cracked walls, would let it finish"
                      : "the gaps between dummies may be too narrow to pass; move them apart");
    report_warn(report, has_place ? terrain_point(terrain, findings->doubt.target) : NO_TILE,
                "it is not known whether the level can be finished: %s", prospects->reason);
}
