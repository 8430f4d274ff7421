// Finds the first obstacle on the shortest way from where the player can get to where they must.
#include <stdlib.h>
#include <string.h>

#include "check/advice.h"
#include "check/check.h"
#include "check/script/blame.h"
#include "core/text/text.h"
#include "formats/phrases/spec_reader.h"

typedef struct {
    Report *report;
    const Terrain *terrain;
    const Walk *walk;
    Severity severity;
    uint8_t endings; // that are sought
    int links;       // of a chain of triggers, that have been followed
    int *queue;
    int *obstacles; // for each tile, the first one on the way to it; 0 if there is no way
} Inquiry;

// Returns how many tiles there are in the queue, nearest first.
static int spread_through_obstacles(Inquiry *inquiry)
{
    const Terrain *terrain = inquiry->terrain;
    int count = 0;
    for (int i = 0; i < terrain->size; i++) {
        if (inquiry->walk->spots[i].flags & (terrain->wiring ? SPOT_SEEN : SPOT_IN_REACH) &&
            !terrain->ground[i].victory) {
            inquiry->queue[count++] = i;
            inquiry->obstacles[i] = -1;
        }
    }
    for (int head = 0; head < count; head++) {
        int tile = inquiry->queue[head];
        int arrival = inquiry->obstacles[tile] > 0 ? teleport_from(terrain, tile) : 0;
        for (int side = 0; side < 4 + (arrival != 0); side++) {
            int next = side < 4 ? tile + terrain->steps[side] : arrival;
            if (inquiry->obstacles[next] || terrain_is_plain_wall(terrain, next))
                continue;
            inquiry->obstacles[next] =
                inquiry->obstacles[tile] < 0 ? next : inquiry->obstacles[tile];
            inquiry->queue[count++] = next;
        }
    }
    return count;
}

static int lock_at(const Terrain *terrain, int index)
{
    const Tile *tile = level_tile(terrain->level, terrain_point(terrain, index));
    return tile->kind == TILE_DOOR ? tile->lock : LOCK_NONE;
}

static const Thing *find_key(const Terrain *terrain, int lock)
{
    const Level *level = terrain->level;
    for (int i = 0; i < level->thing_count; i++)
        if (thing_keys(terrain->content, &level->things[i], true) >> lock & 1 &&
            thing_appears(&level->things[i], terrain->difficulty))
            return &level->things[i];
    return NULL;
}

static void blame(const Inquiry *inquiry, int obstacle, const char *goal, uint16_t keys_sought);

// The nearest obstacle before a tile that need only be stood beside; -1 if there is none, and 0 if
// there is no way at all.
static int obstacle_before(const Inquiry *inquiry, int tile)
{
    int obstacle = inquiry->obstacles[tile];
    for (int side = 0; side < 4 && obstacle >= 0; side++) {
        int other = inquiry->obstacles[tile + inquiry->terrain->steps[side]];
        obstacle = other < 0 || obstacle == 0 ? other : obstacle;
    }
    return obstacle;
}

// `tile` has the gate, or the absent thing, that waits for the opener; with 0, the level's end
// does.
static void blame_opener(const Inquiry *inquiry, int tile, Opener opener, const char *goal,
                         uint16_t keys_sought)
{
    enum { MOST_TOLD = 3 };
    const Terrain *terrain = inquiry->terrain;
    int obstacle = opener.tile && !opener.is_absent ? obstacle_before(inquiry, opener.tile) : 0;
    Point source = terrain_point(terrain, opener.tile);
    if (obstacle <= 0 || obstacle == tile || inquiry->links == MOST_TOLD) {
        opener_report(inquiry->report, inquiry->severity, terrain, inquiry->walk,
                      (Impasse){goal, tile, opener, obstacle});
        return;
    }
    char wider_goal[200];
    Inquiry further = *inquiry;
    further.links++;
    text_format(wider_goal, sizeof wider_goal, "%s needs the %s at %d,%d, which",
                strlen(goal) > sizeof wider_goal / 2 ? "the way on" : goal, opener.what, source.x,
                source.y);
    blame(&further, obstacle, wider_goal, keys_sought);
}

static void blame_lock(const Inquiry *inquiry, Point door, const char *goal, uint16_t keys_sought)
{
    const Terrain *terrain = inquiry->terrain;
    int lock = level_tile(terrain->level, door)->lock;
    const Thing *key = find_key(terrain, lock);
    const char *name = content_name(terrain->content, DEF_LOCK, lock);
    int obstacle = key ? inquiry->obstacles[terrain_index(terrain, key->tile)] : 0;
    if (!lock_has_key(terrain->content, lock)) {
        report_add(inquiry->report, inquiry->severity, door,
                   "%s cannot be reached: only enemies can open this sealed door; unseal it", goal);
    } else if (!key) {
        report_add(inquiry->report, inquiry->severity, door,
                   "%s cannot be reached: this door needs the %s key, and the map has none; add a "
                   "%s on the start's side",
                   goal, name, advice_key(terrain->content, lock).text);
    } else if (terrain->wiring && key->absent && !progress_has(terrain, inquiry->walk, key)) {
        blame_opener(inquiry, terrain_index(terrain, key->tile),
                     opener_of_thing(terrain, inquiry->walk, key), goal, keys_sought);
    } else if (terrain->wiring && obstacle < 0) {
        report_add(
            inquiry->report, inquiry->severity, key->tile,
            "%s cannot be reached: no way of playing brings this %s key to the door at %d,%d, "
            "as triggers shut the way between them or remove it; add a way back",
            goal, name, door.x, door.y);
    } else if (obstacle <= 0) {
        report_add(
            inquiry->report, inquiry->severity, key->tile,
            "%s cannot be reached: this %s key is walled off, and the door at %d,%d needs it; "
            "move the key, or open a way to it",
            goal, name, door.x, door.y);
    } else if ((keys_sought | 1 << lock) >> lock_at(terrain, obstacle) & 1) {
        Point own = terrain_point(terrain, obstacle);
        report_add(inquiry->report, inquiry->severity, key->tile,
                   "%s cannot be reached: this %s key lies behind %s at %d,%d; move it to the "
                   "start's side",
                   goal, name,
                   lock_at(terrain, obstacle) == lock ? "its own locked door"
                                                      : "the other key's locked door",
                   own.x, own.y);
    } else {
        char wider_goal[200];
        if (strlen(goal) > sizeof wider_goal / 2) // of a long chain, the last links say most
            goal = "the way on";
        text_format(wider_goal, sizeof wider_goal, "%s needs the %s key at %d,%d, which", goal,
                    name, key->tile.x, key->tile.y);
        blame(inquiry, obstacle, wider_goal, (uint16_t)(keys_sought | 1 << lock));
    }
}

static void blame_cracked_wall(const Inquiry *inquiry, Point wall, const char *goal)
{
    const Content *content = inquiry->terrain->content;
    const Loadout *loadout = &inquiry->walk->loadout;
    if (loadout_delivers(content, loadout, DELIVERY_BLAST) && loadout_blasts(content, loadout) == 0)
        report_add(inquiry->report, inquiry->severity, wall,
                   "%s cannot be reached: the launchers run dry before this cracked wall; add "
                   "%s on the start's side, or %s beside the walls",
                   goal, advice_launcher_rounds(content).text,
                   advice_plural(advice_explosive(content).text).text);
    else
        report_add(inquiry->report, inquiry->severity, wall,
                   "%s cannot be reached: no explosive can be had for this cracked wall; put a "
                   "%s beside it, or a %s on the start's side",
                   goal, advice_explosive(content).text, advice_launchers(content).text);
}

// An enemy just behind a pushwall that the player is at.
static const Thing *enemy_behind(const Inquiry *inquiry, int wall)
{
    const Terrain *terrain = inquiry->terrain;
    for (int side = 0; side < 4; side++) {
        int behind = wall + terrain->steps[side];
        if (inquiry->walk->spots[wall - terrain->steps[side]].flags & SPOT_IN_REACH &&
            inquiry->walk->spots[behind].flags & SPOT_INTACT &&
            !ground_is_breakable(&terrain->ground[behind]))
            return terrain_enemy(terrain, behind);
    }
    return NULL;
}

static void blame_pushwall(const Inquiry *inquiry, int wall, const char *goal)
{
    Point at = terrain_point(inquiry->terrain, wall);
    const Thing *enemy = enemy_behind(inquiry, wall);
    if (!(inquiry->walk->spots[wall].flags & SPOT_MARKED))
        report_add(inquiry->report, inquiry->severity, at,
                   "%s cannot be reached: a pushwall comes to rest here and blocks the way; make "
                   "room to walk round it",
                   goal);
    else if (enemy)
        report_add(inquiry->report, inquiry->severity, at,
                   "%s cannot be reached: this pushwall has no room to slide, as the %s behind it "
                   "can be neither killed nor drawn away; move that aside",
                   goal, thing_name(inquiry->terrain->content, enemy));
    else
        report_add(inquiry->report, inquiry->severity, at,
                   "%s cannot be reached: this pushwall has no room to slide clear; leave two free "
                   "tiles behind it, and a way past",
                   goal);
}

static void blame(const Inquiry *inquiry, int obstacle, const char *goal, uint16_t keys_sought)
{
    const Terrain *terrain = inquiry->terrain;
    Point at = terrain_point(terrain, obstacle);
    const Thing *furniture = terrain_furniture(terrain, at);
    uint8_t flags = inquiry->walk->spots[obstacle].flags;
    const Ground *ground = &terrain->ground[obstacle];
    const char *name = furniture ? thing_name(terrain->content, furniture) : "grate";
    if (flags & SPOT_WALL)
        blame_pushwall(inquiry, obstacle, goal);
    else if (ground->cracked)
        blame_cracked_wall(inquiry, at, goal);
    else if (ground->explosive)
        report_add(inquiry->report, inquiry->severity, at,
                   "%s cannot be reached: this %s blocks the way, and no round is left to %s; "
                   "add %s on the start's side, or widen the passage",
                   goal, name,
                   terrain_explosion(terrain, obstacle) == NO_KIND ? "break it" : "set it off",
                   advice_shot(terrain->content, &inquiry->walk->loadout).text);
    else if (obstacle_is_scripted(terrain, inquiry->walk, obstacle))
        blame_opener(inquiry, obstacle, opener_find(terrain, inquiry->walk, obstacle), goal,
                     keys_sought);
    else if (lock_at(terrain, obstacle) && !(inquiry->walk->keys >> lock_at(terrain, obstacle) & 1))
        blame_lock(inquiry, at, goal, keys_sought);
    else if (terrain->wiring && !ground->solid && !ground->hemmed && !ground->victory)
        report_add(
            inquiry->report, inquiry->severity, at,
            "%s cannot be reached: no way of playing gets past here, as a trigger on this tile "
            "or before it shuts the way or leads off it; add another way",
            goal);
    else
        report_add(inquiry->report, inquiry->severity, at,
                   "%s cannot be reached: this %s blocks the way; move it, or widen the passage",
                   goal,
                   ground->solid    ? name
                   : ground->hemmed ? advice_gap(terrain, obstacle).text
                   : ground->jumps  ? "item, which ends the level,"
                                    : "victory tile");
}

static Point first_exit(const Inquiry *inquiry)
{
    const Terrain *terrain = inquiry->terrain;
    const Level *level = terrain->level;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        int index = terrain_index(terrain, level_point(level, i));
        unsigned endings = ground_sure_ending(&terrain->ground[index]);
        for (int side = 0; tile_is_exit(tile) && side < 4; side++)
            endings |= 1U << terrain_switch_ending(terrain, index, index + terrain->steps[side]);
        if (endings & inquiry->endings)
            return level_point(level, i);
    }
    for (int i = 0; i < level->thing_count; i++)
        if (thing_wins_by_dying(terrain->content, &level->things[i]))
            return level->things[i].tile;
    return NO_TILE;
}

// A switch that the player can walk up to, and that the classic rules will not let them use.
static bool blame_switch(const Inquiry *inquiry, int count)
{
    const Terrain *terrain = inquiry->terrain;
    for (int i = 0; i < count && inquiry->obstacles[inquiry->queue[i]] < 0; i++) {
        for (int side = 0; side < 4; side++) {
            int next = inquiry->queue[i] + terrain->steps[side];
            Point at = terrain_point(terrain, next);
            if (!level_contains(terrain->level, at) ||
                !tile_is_exit(level_tile(terrain->level, at)) || terrain->ground[next].marked ||
                !(inquiry->endings >> terrain_switch_ending(terrain, next, inquiry->queue[i]) & 1))
                continue;
            report_add(inquiry->report, inquiry->severity, at,
                       "the exit cannot be used: under the classic rules a switch works only from "
                       "the east or west, and not beside a door; move it to such a wall");
            return true;
        }
    }
    return false;
}

static void explain(Inquiry *inquiry)
{
    const Terrain *terrain = inquiry->terrain;
    const char *exit = inquiry->endings == 1 << ENDING_SECRET_EXIT ? "the secret exit" : "the exit";
    int count = spread_through_obstacles(inquiry);
    for (int i = 0; i < count; i++) {
        int tile = inquiry->queue[i];
        const Ground *ground = &terrain->ground[tile];
        unsigned endings =
            ground->wins |
            (ground->is_switch ? 1U << terrain_switch_ending(terrain, tile, tile) : 0);
        if (endings & inquiry->endings && inquiry->obstacles[tile] > 0) {
            blame(inquiry, inquiry->obstacles[tile],
                  ground->boss ? "the boss, who cannot be killed from afar with the rounds at hand,"
                               : exit,
                  0);
            return;
        }
    }
    Opener ending =
        terrain->wiring ? opener_of_ending(terrain, inquiry->walk, inquiry->endings) : (Opener){0};
    if (ending.tile)
        blame_opener(inquiry, 0, ending, "the end", 0);
    else if (!blame_switch(inquiry, count))
        report_add(inquiry->report, inquiry->severity, first_exit(inquiry),
                   "%s cannot be reached: walls cut it off from the start at %d,%d; add a door or "
                   "a gap, as tiles that touch only at a corner cannot be passed",
                   exit, terrain->level->start.x, terrain->level->start.y);
}

void explain_dead_end(Report *report, Severity severity, const Terrain *terrain, const Walk *walk,
                      unsigned endings)
{
    Inquiry inquiry = {report,
                       terrain,
                       walk,
                       severity,
                       (uint8_t)endings,
                       0,
                       calloc((size_t)terrain->size, sizeof(int)),
                       calloc((size_t)terrain->size, sizeof(int))};
    if (inquiry.queue && inquiry.obstacles)
        explain(&inquiry);
    else
        report->out_of_memory = true;
    free(inquiry.queue);
    free(inquiry.obstacles);
}
