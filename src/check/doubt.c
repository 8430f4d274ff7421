// Says why a level has no verdict.
#include "check/advice.h"
#include "check/check.h"
#include "check/roles.h"
#include "check/script/telling.h"
#include "core/text/text.h"

static void describe(char *out, size_t size, const Terrain *terrain, const Move *move)
{
    Point at = terrain_point(terrain, move->target);
    const Ground *ground = &terrain->ground[move->target];
    const Thing *enemy = move->is_remote ? &terrain->level->things[move->thing]
                                         : terrain_enemy(terrain, move->target);
    if (move->kind == MOVE_PUSH)
        text_format(
            out, size,
            "it takes a trick with the pushwall at %d,%d, such as outrunning it or stopping "
            "it short, which may or may not work; leave room to walk round the wall",
            at.x, at.y);
    else if (ground->explosive || ground->cracked)
        text_format(out, size,
                    "no shot was found that destroys the %s at %d,%d with the rounds at hand and "
                    "leaves the player alive, but there may be one; give a clear line to it from "
                    "three tiles off, and rounds to spare",
                    ground->explosive ? content_name(terrain->content, DEF_ITEM,
                                                     terrain_cover(terrain, move->target, true))
                                      : "cracked wall",
                    at.x, at.y);
    else
        text_format(out, size,
                    "the %s at %d,%d cannot be walked up to, and no sure way was found to kill it "
                    "or draw it off, but there may be one; open a way to it, or add ammunition",
                    enemy ? thing_name(terrain->content, enemy) : "enemy", at.x, at.y);
}

// Each of these writes a reason and sets the place, if it has one to give.
typedef struct {
    const Terrain *terrain;
    const Findings *findings;
    char *text;
    size_t size;
    Point place;
} Doubt;

static bool doubt_blade(Doubt *doubt)
{
    if (!doubt->findings->needs_rounds_to_fight)
        return false;
    const char *blade = content_name(doubt->terrain->content, DEF_WEAPON, LAST_RESORT);
    text_format(doubt->text, doubt->size,
                "the rounds may not last the fights, as the %s does no damage or cannot always be "
                "chosen; give it damage, and the same ammunition as the three weapons after it",
                blade);
    return true;
}

static bool doubt_shield(Doubt *doubt)
{
    const Thing *enemy = roles_find_unbeatable(doubt->terrain);
    if (!enemy || !doubt->findings->sure.endings)
        return false;
    doubt->place = enemy->tile;
    text_format(doubt->text, doubt->size,
                "there may be no getting past the shield of the %s at %d,%d; give it "
                "\"shield-lets: 1\", or end an attack with \"daze\"",
                thing_name(doubt->terrain->content, enemy), enemy->tile.x, enemy->tile.y);
    return true;
}

static bool doubt_opener(Doubt *doubt)
{
    const Thing *enemy = roles_find_opener(doubt->terrain);
    if (!enemy)
        return false;
    doubt->place = enemy->tile;
    text_format(doubt->text, doubt->size,
                "no way was found that the player can open alone, but the %s at %d,%d might be "
                "made to open one; add a way that does not depend on it",
                thing_name(doubt->terrain->content, enemy), enemy->tile.x, enemy->tile.y);
    return true;
}

static bool doubt_effort(Doubt *doubt)
{
    if (doubt->findings->cut_short)
        text_format(doubt->text, doubt->size, "the search was cut short; %s",
                    advice_shorter_search(doubt->terrain));
    return doubt->findings->cut_short;
}

static bool doubt_key(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    const Walk *walk = &doubt->findings->sure.best[0];
    for (int tile = 0; tile < terrain->size; tile++) {
        if (!terrain->ground[tile].unsure || !(walk->spots[tile].flags & SPOT_SEEN) ||
            !(terrain_keys(terrain, tile, true) & ~walk->keys &
              (terrain->locks | (terrain->cracked_count ? KEY_LAUNCHER : 0))))
            continue;
        doubt->place = terrain_point(terrain, tile);
        text_format(doubt->text, doubt->size,
                    "what opens the way may or may not be dropped at %d,%d, as that turns on the "
                    "weapons owned; drop it with no \"drops-first\"",
                    doubt->place.x, doubt->place.y);
        return true;
    }
    return false;
}

static bool doubt_fuses(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    if (terrain->has_loose_explosives)
        text_copy(doubt->text, doubt->size,
                  "an explosive can move once it is lit, so there is no telling where it goes off; "
                  "give what it explodes as no speed");
    else if (terrain->has_slow_fuses)
        text_copy(doubt->text, doubt->size,
                  "no sure way was found, but much might be done while an explosive's slow fuse "
                  "burns; give clear lines to what must be shot, and rounds to spare");
    return terrain->has_loose_explosives || terrain->has_slow_fuses;
}

static bool doubt_patrol(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    const Spot *spots = doubt->findings->sure.best[0].spots;
    for (int wall = 0; wall < terrain->size; wall++) {
        for (int side = 0; spots[wall].flags & SPOT_MARKED && side < 4; side++) {
            int step = terrain->steps[side];
            const Ground *first = &terrain->ground[wall + step];
            if (!(spots[wall - step].flags & SPOT_SEEN) || first->stops_walls ||
                !(first->beat || terrain->ground[wall + 2 * step].beat))
                continue;
            doubt->place = terrain_point(terrain, wall);
            text_format(doubt->text, doubt->size,
                        "a patrol with no speed may stop for good behind the pushwall at %d,%d; "
                        "give it a speed, or keep its route off the wall's track",
                        doubt->place.x, doubt->place.y);
            return true;
        }
    }
    return false;
}

static bool doubt_oddity(Doubt *doubt)
{
    const Wiring *wiring = doubt->terrain->wiring;
    if (!wiring || !wiring->oddity)
        return false;
    doubt->place = wiring->odd_tile;
    text_format(doubt->text, doubt->size, "%s at %d,%d, and the search cannot follow that; move it",
                wiring->oddity, doubt->place.x, doubt->place.y);
    return true;
}

static bool doubt_landing(Doubt *doubt)
{
    if (!doubt->findings->sure.lost_at)
        return false;
    doubt->place = terrain_point(doubt->terrain, doubt->findings->sure.lost_at);
    text_format(doubt->text, doubt->size,
                "%d,%d may be taken when a spawn or teleport needs it, and then some other tile is "
                "used; keep it clear, and two tiles from what sets that off",
                doubt->place.x, doubt->place.y);
    return true;
}

static bool doubt_deed(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    const Move *move = &doubt->findings->doubt;
    if (!doubt->findings->has_doubt || move->kind != MOVE_DEED || move->is_remote)
        return false;
    const char *why =
        "it may take a trick, such as slipping past a trigger or an enemy; make the way plainer";
    if (doubt->findings->doubt_is_apart)
        why = "it is left lying by a player who has no need of it; put the trigger on a key or "
              "treasure";
    else if (move->is_tricky)
        why = "there may or may not be time for what comes next; allow an eighth of a second for "
              "each tile, a second for each door, and no fight";
    doubt->place = terrain_point(terrain, move->target);
    text_format(doubt->text, doubt->size, "the player may have to %s, and %s",
                tell_move(terrain, move).text, why);
    return true;
}

static bool doubt_harm(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    const Walk *walk = &doubt->findings->sure.best[0];
    for (int tile = 0; tile < terrain->size; tile++) {
        for (int side = 0; site_at(terrain, tile) & SITE_HARM && side < 4; side++) {
            if (walk->spots[tile].flags & SPOT_SEEN ||
                !(walk->spots[tile + terrain->steps[side]].flags & SPOT_SEEN))
                continue;
            doubt->place = terrain_point(terrain, tile);
            text_format(
                doubt->text, doubt->size,
                "the floor that hurts at %d,%d may or may not be survived; make it milder or "
                "narrower, or let a trigger turn it off",
                doubt->place.x, doubt->place.y);
            return true;
        }
    }
    return false;
}

static bool doubt_move(Doubt *doubt)
{
    if (!doubt->findings->has_doubt)
        return false;
    doubt->place = terrain_point(doubt->terrain, doubt->findings->doubt.target);
    describe(doubt->text, doubt->size, doubt->terrain, &doubt->findings->doubt);
    return true;
}

static bool doubt_gap(Doubt *doubt)
{
    const Terrain *terrain = doubt->terrain;
    for (int tile = 0; tile < terrain->size; tile++) {
        if (terrain->ground[tile].hemmed) {
            text_format(doubt->text, doubt->size, "a %s may be too narrow to pass; move them apart",
                        advice_gap(terrain, tile).text);
            return true;
        }
    }
    return false;
}

void explain_doubt(Report *report, Prospects *prospects, const Terrain *terrain,
                   const Findings *findings)
{
    static bool (*const reasons[])(Doubt *) = {
        doubt_oddity, doubt_blade, doubt_shield, doubt_landing, doubt_effort,
        doubt_harm,   doubt_deed,  doubt_key,    doubt_fuses,   doubt_patrol,
        doubt_move,   doubt_gap,   doubt_opener};
    Doubt doubt = {terrain, findings, prospects->reason, sizeof prospects->reason, NO_TILE};
    text_copy(doubt.text, doubt.size, "no sure way was found; make the way plainer");
    for (int i = 0; i < COUNT_OF(reasons) && !reasons[i](&doubt); i++)
        continue;
    report_warn(report, doubt.place, "it is not known whether the level can be finished: %s",
                prospects->reason);
}
