// What the best runs leave undone, and whether a player who starts with a pistol has enough.
#include <stdlib.h>

#include "check/check.h"
#include "check/gunshot.h"
#include "sim/enemy_defs.h"
#include "sim/item_defs.h"
#include "sim/odds.h"
#include "sim/world.h"

// The estimates are for fights at this distance, where an enemy fires once for so many shots taken.
enum { FIGHT_DISTANCE_TILES = 3, SHOTS_PER_REPLY = 8, MOST_SIGHT_TESTS = 2000 };

static const char *const goal_names[GOAL_COUNT] = {"kills", "secrets", "treasure"};

static bool was_seen(const Terrain *terrain, const Walk *walk, Point at)
{
    return walk->spots[terrain_index(terrain, at)].flags & SPOT_SEEN;
}

// Marks the tiles from which an enemy could walk to the player, as enemies need no keys.
static bool *flood_for_enemies(const Terrain *terrain, const Walk *walk)
{
    bool *joined = calloc((size_t)terrain->size, sizeof *joined);
    int *queue = calloc((size_t)terrain->size, sizeof *queue);
    int count = 0;
    for (int i = 0; joined && queue && i < terrain->size; i++)
        if ((joined[i] = walk->spots[i].flags & SPOT_SEEN))
            queue[count++] = i;
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + terrain->steps[side];
            if (!joined[next] && !terrain->ground[next].solid &&
                !(walk->spots[next].flags & (SPOT_WALL | SPOT_INTACT))) {
                joined[next] = true;
                queue[count++] = next;
            }
        }
    }
    if (!queue) {
        free(joined);
        joined = NULL;
    }
    free(queue);
    return joined;
}

typedef struct {
    const Terrain *terrain;
    const Walk *walk;
    bool *joined;
    bool *heard; // by area: the player has been in it
    int sight_tests;
} Hunt;

// The tile's own area or, where a cracked wall has been, those that the breach joins.
static void make_noise(Hunt *hunt, int index)
{
    const Level *level = hunt->terrain->level;
    Direction first = level->tiles[index].kind == TILE_CRACKED ? EAST : NO_DIRECTION;
    for (Direction side = first; side <= NO_DIRECTION; side += 2) {
        int next = level_neighbour(level, index, side);
        if (next >= 0 && level->tiles[next].area >= 0)
            hunt->heard[level->tiles[next].area] = true;
    }
}

static bool hunt_prepare(Hunt *hunt)
{
    const Level *level = hunt->terrain->level;
    int32_t last_area = 0;
    for (int i = 0; i < level->width * level->height; i++)
        last_area = max_int(last_area, level->tiles[i].area);
    hunt->joined = flood_for_enemies(hunt->terrain, hunt->walk);
    hunt->heard = calloc((size_t)last_area + 1, sizeof *hunt->heard);
    for (int i = 0; hunt->heard && i < level->width * level->height; i++)
        if (was_seen(hunt->terrain, hunt->walk, level_point(level, i)))
            make_noise(hunt, i);
    return hunt->joined && hunt->heard;
}

// For an enemy whose tile the player never gets to: it may be lured out, or shot where it is.
static Verdict can_hunt(Hunt *hunt, const Thing *enemy)
{
    int32_t area = level_tile(hunt->terrain->level, enemy->tile)->area;
    if (!enemy->deaf && area >= 0 && hunt->heard[area] && actor_defs[enemy->kind].opens_doors &&
        hunt->joined[terrain_index(hunt->terrain, enemy->tile)])
        return VERDICT_YES;
    if (++hunt->sight_tests > MOST_SIGHT_TESTS)
        return VERDICT_UNKNOWN;
    return gunshot_reaches(hunt->terrain, hunt->walk, enemy->tile) ? VERDICT_YES : VERDICT_NO;
}

static void add_fight(Prospects *prospects, const Thing *enemy, int difficulty, int damage_per_shot)
{
    const ActorDef *def = &actor_defs[enemy->kind];
    int hit_points = def->hit_points[difficulty];
    hit_points += def->releases ? actor_defs[def->releases].hit_points[difficulty] : 0;
    prospects->rounds_needed += (hit_points + damage_per_shot - 1) / damage_per_shot;
    prospects->rounds += item_defs[def->drop].ammo;
}

static int mean_damage(Shooter shooter, int difficulty, int shots)
{
    Shot shot = {shooter, FIGHT_DISTANCE_TILES, .in_view = true, .difficulty = difficulty};
    return (int)((int64_t)odds_of(shot).total_damage * shots / (ODDS_DRAWS * ODDS_DRAWS));
}

static void count_kills(Report *report, Prospects *prospects, Hunt *hunt, bool is_best)
{
    const Level *level = hunt->terrain->level;
    int difficulty = hunt->terrain->difficulty;
    int damage_per_shot = mean_damage(SHOOTER_PLAYER, difficulty, 1);
    prospects->most[GOAL_KILLS] = prospects->total[GOAL_KILLS];
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *enemy = &level->things[i];
        if (!thing_appears(enemy, difficulty) || !thing_can_be_killed(enemy))
            continue;
        bool met = was_seen(hunt->terrain, hunt->walk, enemy->tile);
        if (!met && !hunt->heard)
            report->out_of_memory |= !hunt_prepare(hunt);
        Verdict verdict = met || report->out_of_memory ? VERDICT_YES : can_hunt(hunt, enemy);
        prospects->most[GOAL_KILLS] -= verdict != VERDICT_YES;
        if (verdict == VERDICT_YES)
            add_fight(prospects, enemy, difficulty, damage_per_shot);
        else if (verdict == VERDICT_NO && is_best)
            report_warn(report, enemy->tile,
                        "this %s cannot be reached, shot or lured out, which spoils 100%% kills; "
                        "open a way to it, or remove it",
                        thing_name(enemy));
    }
}

static void check_secrets(Report *report, const Terrain *terrain, const Walk *walk)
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

static void count_items(Report *report, Prospects *prospects, const Terrain *terrain,
                        const Findings *findings)
{
    const Level *level = terrain->level;
    const Walk *richest = &findings->best[GOAL_TREASURE];
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *item = &level->things[i];
        if (item->type != THING_ITEM || !thing_appears(item, terrain->difficulty))
            continue;
        const ItemDef *def = &item_defs[item->kind];
        if (was_seen(terrain, &findings->best[GOAL_KILLS], item->tile)) {
            prospects->rounds += def->ammo;
            prospects->health += def->health;
        }
        if (!def->treasure || was_seen(terrain, richest, item->tile) ||
            !findings->is_best[GOAL_TREASURE])
            continue;
        report_warn(report, item->tile, "this %s %s, which spoils 100%% treasure; move it",
                    thing_name(item),
                    richest->spots[terrain_index(terrain, item->tile)].flags & SPOT_WALL
                        ? "is buried by a pushwall"
                        : "cannot be reached");
    }
}

static void check_supplies(Report *report, Prospects *prospects, int difficulty)
{
    prospects->health_needed =
        mean_damage(SHOOTER_ENEMY, difficulty, prospects->rounds_needed) / SHOTS_PER_REPLY;
    if (prospects->rounds < prospects->rounds_needed)
        report_warn(report, NO_TILE,
                    "there is too little ammunition from a pistol start: %d rounds, where the "
                    "enemies take about %d; add %d or more clips",
                    prospects->rounds, prospects->rounds_needed,
                    (prospects->rounds_needed - prospects->rounds - 1) / item_defs[ITEM_CLIP].ammo +
                        1);
    if (prospects->health < prospects->health_needed)
        report_warn(report, NO_TILE,
                    "there may be too little health: %d with all that can be picked up, where the "
                    "fights cost about %d; add meals or first-aid",
                    prospects->health, prospects->health_needed);
}

void check_goals(Report *report, Prospects *prospects, const Terrain *terrain,
                 const Findings *findings)
{
    Inventory start = inventory_of_new_game();
    prospects->rounds = start.ammo;
    prospects->health = start.health;
    bool sure[GOAL_COUNT];
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        prospects->most[goal] = findings->best[goal].found[goal];
        sure[goal] = findings->is_best[goal];
    }
    Hunt hunt = {.terrain = terrain, .walk = &findings->best[GOAL_KILLS]};
    count_kills(report, prospects, &hunt, sure[GOAL_KILLS]);
    sure[GOAL_KILLS] &= hunt.sight_tests <= MOST_SIGHT_TESTS;
    free(hunt.joined);
    free(hunt.heard);
    if (sure[GOAL_SECRETS])
        check_secrets(report, terrain, &findings->best[GOAL_SECRETS]);
    count_items(report, prospects, terrain, findings);
    check_supplies(report, prospects, terrain->difficulty);

    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        prospects->all[goal] = sure[goal] ? VERDICT_NO : VERDICT_UNKNOWN;
        if (prospects->most[goal] == prospects->total[goal])
            prospects->all[goal] = VERDICT_YES;
        if (prospects->all[goal] == VERDICT_UNKNOWN)
            report_warn(
                report, NO_TILE,
                "the search was cut short, so it is not known whether 100%% %s is possible; "
                "fewer pushwalls that can meet or block a way, or kegs out of reach, would let it "
                "finish",
                goal_names[goal]);
    }
}
