#include "check/blast.h"

#include "check/mockup.h"

enum {
    BLAST_TILES = BLAST_RADIUS / TILE_UNITS + 1,
    BLAST_WORK = 400,
    // With more kegs than this alight, play may have no room to light the next.
    MOST_ALIGHT = PROJECTILE_POOL / 2,
};

static void clear(Walker *walker, Walk *walk, int tile)
{
    walk_change(walker, walk, tile,
                walk->spots[tile].flags & ~(SPOT_INTACT | SPOT_LIT | SPOT_HURT));
}

static void read_outcome(Walker *walker, Walk *walk, const Mockup *mockup)
{
    const Terrain *terrain = walker->terrain;
    const World *model = mockup->model;
    for (int i = 0; i < mockup->events.count; i++)
        if (mockup->events.list[i].type == EVENT_WALL_BREAKS)
            clear(walker, walk, mockup_tile(mockup, terrain, mockup->events.list[i].position));
    for (int i = 0; i < model->projectiles.count; i++) {
        int keg = mockup_tile(mockup, terrain, world_projectiles(model)[i].position);
        if (walker->terms.generous)
            walk_change(walker, walk, keg, walk->spots[keg].flags | SPOT_LIT);
        else
            clear(walker, walk, keg);
    }
    for (int i = 0; i < model->actors.count; i++) {
        const Actor *actor = &world_actors(model)[i];
        int tile = mockup_tile(mockup, terrain, actor->position);
        if (!actor->shootable && !terrain->ground[tile].boss &&
            rules_have(terrain->rules, MEND_SWEEP_CORPSES))
            clear(walker, walk, tile);
        else if (actor->hit_points <
                 actor_def(terrain->content, actor->kind)->health[model->difficulty])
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

int blast_follow(Walker *walker, Walk *walk, const Move *move)
{
    const Terrain *terrain = walker->terrain;
    int harm = 0;
    walker->change_count = 0;
    if (move->kind == MOVE_SHOOT && weapon_blasts(terrain->content, move->weapon))
        harm = play_blast(walker, walk, move,
                          weapon_def(terrain->content, move->weapon)->projectile, move->burst);
    else
        clear(walker, walk, terrain_index(terrain, tile_of(move->burst)));
    // Kegs go off in the order that they were lit, which is that of the changes.
    for (int i = 0; i < walker->change_count && harm < HARM_UNKNOWN; i++) {
        int tile = walker->changes[i].tile;
        if (terrain->ground[tile].keg && !(walk->spots[tile].flags & SPOT_INTACT))
            harm += play_blast(walker, walk, move, terrain_explosion(terrain, tile),
                               centre_of(terrain_point(terrain, tile)));
        if (walker->change_count - i > MOST_ALIGHT)
            harm = HARM_UNKNOWN;
    }
    return min_int(harm, HARM_UNKNOWN);
}
