#include "check/blast.h"

#include <string.h>

#include "check/mockup.h"

enum {
    BLAST_TILES = BLAST_RADIUS / TILE_UNITS + 1,
    BLAST_WORK = 400,
    // With more explosives than this alight, play may have no room to light the next.
    MOST_ALIGHT = PROJECTILE_POOL / 2,
};

static void clear(Walker *walker, Walk *walk, int tile)
{
    walk_change(walker, walk, tile,
                walk->spots[tile].flags & ~(SPOT_INTACT | SPOT_LIT | SPOT_HURT));
}

static void light(Walker *walker, Walk *walk, int tile)
{
    if (walker->terms.generous)
        walk_change(walker, walk, tile, walk->spots[tile].flags | SPOT_LIT);
    else
        clear(walker, walk, tile);
}

static void read_outcome(Walker *walker, Walk *walk, const Mockup *mockup)
{
    const Terrain *terrain = walker->terrain;
    const World *model = mockup->model;
    for (const Event *event = mockup->events.list;
         event < mockup->events.list + mockup->events.count; event++) {
        if (event->type == EVENT_WALL_BREAKS)
            clear(walker, walk, mockup_tile(mockup, terrain, event->position));
        if (event->type == EVENT_ITEM_BREAKS)
            light(walker, walk, mockup_tile(mockup, terrain, event->position));
    }
    for (int i = 0; i < model->projectiles.count; i++)
        light(walker, walk, mockup_tile(mockup, terrain, world_projectiles(model)[i].position));
    for (int i = 0; i < model->actors.count; i++) {
        const Actor *actor = &world_actors(model)[i];
        int tile = mockup_tile(mockup, terrain, actor->position);
        if (!actor->shootable && !terrain->ground[tile].boss &&
            actor_def(terrain->content, actor->kind)->becomes == NO_KIND &&
            rules_have(terrain->rules, MEND_SWEEP_CORPSES))
            clear(walker, walk, tile);
        else if (actor->hit_points < mockup_toughness(terrain->content, actor->kind))
            walk_change(walker, walk, tile, walk->spots[tile].flags | SPOT_HURT);
    }
}

static int play_blast(Walker *walker, Walk *walk, const Move *move, int kind, Point at)
{
    Scene scene = scene_around(tile_of(at), tile_of(at), BLAST_TILES);
    scene.door = move->door;
    Mockup *mockup = mockup_set(walker, walk, scene);
    if (!mockup)
        return HARM_UNKNOWN;
    model_place_player(mockup->model, point_subtract(move->position, mockup->corner), 0);
    int harm =
        model_blast(mockup->model, kind, point_subtract(at, mockup->corner), &mockup->events);
    read_outcome(walker, walk, mockup);
    walker->work += BLAST_WORK;
    return harm;
}

// The explosives that are alight, in the order that they will go off.
typedef struct {
    struct {
        int tile, due;
    } list[MOST_ALIGHT];
    int count;
    int now;          // in tics
    int changes_read; // of the walker's
} Fuses;

// Adds those that the latest changes have lit. False if what they will do is not known.
static bool light_fuses(Fuses *fuses, const Walker *walker, const Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    while (fuses->changes_read < walker->change_count) {
        int tile = walker->changes[fuses->changes_read++].tile;
        if (!terrain->ground[tile].explosive || walk->spots[tile].flags & SPOT_INTACT ||
            terrain_explosion(terrain, tile) == NO_KIND)
            continue;
        if (fuses->count == MOST_ALIGHT || terrain->has_loose_explosives ||
            (move->door && terrain->has_slow_fuses))
            return false;
        int due = fuses->now +
                  projectile_def(terrain->content, terrain_explosion(terrain, tile))->life_tics - 1;
        int place = fuses->count++;
        for (; place > 0 && fuses->list[place - 1].due > due; place--)
            fuses->list[place] = fuses->list[place - 1];
        fuses->list[place].tile = tile;
        fuses->list[place].due = due;
    }
    return true;
}

int blast_follow(Walker *walker, Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    Fuses fuses = {0};
    int harm = 0;
    walker->change_count = 0;
    if (move->kind == MOVE_SHOOT && weapon_blasts(terrain->content, move->weapon))
        harm = play_blast(walker, walk, move,
                          weapon_def(terrain->content, move->weapon)->projectile, move->burst);
    else
        clear(walker, walk, terrain_index(terrain, tile_of(move->burst)));
    while (harm < HARM_UNKNOWN && light_fuses(&fuses, walker, walk, move)) {
        if (fuses.count == 0)
            return harm;
        int tile = fuses.list[0].tile;
        fuses.now = fuses.list[0].due;
        memmove(fuses.list, fuses.list + 1, (size_t)--fuses.count * sizeof *fuses.list);
        harm += play_blast(walker, walk, move, terrain_explosion(terrain, tile),
                           centre_of(terrain_point(terrain, tile)));
    }
    return HARM_UNKNOWN;
}
