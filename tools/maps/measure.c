// Prints a Markdown table of what each level of a set measures on difficulty 2: its size, how much
// of it lies off to the side, and the make-up of its fights. docs/campaign.md explains the columns.
#include <stdio.h>
#include <stdlib.h>

#include "check/check.h"

enum { DIFFICULTY = 2, SHUT = -2, UNSEEN = -1 };

typedef struct {
    const Level *level;
    int *steps; // from the start; or one of the two values above
    int *queue;
    int count;
} Flood;

static int index_of(const Level *level, Point tile)
{
    return tile.y * level->width + tile.x;
}

// Opens every tile that a key, a push, a blast or a trigger can open.
static void lay_out(const Flood *flood)
{
    const Level *level = flood->level;
    const Script *script = &level->script;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        bool opens = tile->kind == TILE_FLOOR || tile->kind == TILE_DOOR ||
                     tile->kind == TILE_CRACKED || tile->marker == MARKER_PUSHWALL;
        flood->steps[i] = opens ? UNSEEN : SHUT;
    }
    for (int i = 0; i < script->trigger_count; i++) {
        if (script->triggers[i].action != DO_REMOVE)
            continue;
        Labels labels = script_labels(script, script->triggers[i].target);
        for (const Label *label = labels.first; label < labels.end; label++)
            if (!label->of_thing)
                flood->steps[label->index] = UNSEEN;
    }
}

static void visit(Flood *flood, int tile, int steps)
{
    if (tile < 0 || flood->steps[tile] != UNSEEN)
        return;
    flood->steps[tile] = steps;
    flood->queue[flood->count++] = tile;
}

static void follow_teleports(Flood *flood, int tile)
{
    const Script *script = &flood->level->script;
    for (int i = 0; i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        if (trigger->action != DO_TELEPORT ||
            !trigger_covers(trigger, level_point(flood->level, tile)))
            continue;
        Labels labels = script_labels(script, trigger->target);
        if (labels.first < labels.end && !labels.first->of_thing)
            visit(flood, labels.first->index, flood->steps[tile] + 1);
    }
}

// Returns the steps to the farthest tile.
static int spread(Flood *flood)
{
    visit(flood, index_of(flood->level, flood->level->start), 0);
    for (int head = 0; head < flood->count; head++) {
        int tile = flood->queue[head];
        for (Direction side = EAST; side < NO_DIRECTION; side += 2)
            visit(flood, level_neighbour(flood->level, tile, side), flood->steps[tile] + 1);
        follow_teleports(flood, tile);
    }
    return flood->count ? flood->steps[flood->queue[flood->count - 1]] : 0;
}

// Stretches of the floor that was reached, parted by anything else. It uses the flood up.
static int count_rooms(Flood *flood)
{
    const Level *level = flood->level;
    int size = level->width * level->height;
    int rooms = 0;
    for (int i = 0; i < size; i++)
        flood->steps[i] =
            flood->steps[i] >= 0 && level->tiles[i].kind == TILE_FLOOR ? UNSEEN : SHUT;
    for (int i = 0; i < size; i++) {
        flood->count = 0;
        visit(flood, i, 0);
        rooms += flood->count;
        for (int head = 0; head < flood->count; head++)
            for (Direction side = EAST; side < NO_DIRECTION; side += 2)
                visit(flood, level_neighbour(level, flood->queue[head], side), 0);
    }
    return rooms;
}

// The 1992 shot and bite are thrown for with dice. Anything else can be stepped out of.
static bool can_be_dodged(const ActorDef *def)
{
    const Phase *attack = def->sequences[SEQUENCE_ATTACK];
    return actor_has_sequence(def, SEQUENCE_ATTACK) && !phases_have_cue(attack, CUE_SHOOT) &&
           !phases_have_cue(attack, CUE_BITE);
}

static void print_fights(const Level *level, const Prospects *prospects)
{
    int enemies = 0;
    int patrols = 0;
    int dodged = 0;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->type != THING_ENEMY || !thing_appears(thing, DIFFICULTY) ||
            !enemy_fights(actor_def(level->content, thing->kind)))
            continue;
        enemies++;
        patrols += thing->patrols;
        dodged += can_be_dodged(actor_def(level->content, thing->kind));
    }
    printf(" %d | %d%% | %d%% | %.1f |\n", enemies, 100 * patrols / max_int(enemies, 1),
           100 * dodged / max_int(enemies, 1),
           (double)prospects->rounds / max_int(prospects->rounds_needed, 1));
}

static bool print_level(const Level *level, int number, Error *error)
{
    size_t size = (size_t)level->width * (size_t)level->height;
    Flood flood = {level, calloc(size, sizeof(int)), calloc(size, sizeof(int)), 0};
    Report report = {0};
    bool done = flood.steps && flood.queue ? check_level(&report, level, RULES_MODERN, error)
                                           : error_no_memory(error);
    if (done && flood.steps && flood.queue) {
        const Prospects *prospects = &report.prospects[DIFFICULTY];
        lay_out(&flood);
        int farthest = spread(&flood);
        printf("| %d %s | %d | %d | %d | %d |", number, level->name.text, report.reachable_tiles,
               count_rooms(&flood), farthest, prospects->total[GOAL_SECRETS]);
        print_fights(level, prospects);
    }
    report_free(&report);
    free(flood.steps);
    free(flood.queue);
    return done;
}

static bool print_set(const LevelSet *set, Error *error)
{
    puts("| Floor | Tiles | Rooms | Farthest | Secrets | Enemies | On patrol | Can be dodged | "
         "Rounds over need |\n|---|---|---|---|---|---|---|---|---|");
    bool done = true;
    for (int number = 0; done && (number = level_set_after(set, number));) {
        Level level;
        if (!level_set_load(&level, set, number, error))
            return false;
        done = print_level(&level, number, error);
        level_free(&level);
    }
    return done;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("Usage: ironkeep-measure MAPS\n", stderr);
        return 2;
    }
    Error error;
    LevelSet *set = level_set_open(arguments[1], &error);
    bool done = set && print_set(set, &error);
    level_set_close(set);
    if (!done)
        fprintf(stderr, "ironkeep-measure: %s\n", error.text);
    return !done;
}
