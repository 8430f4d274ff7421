#include "view/scene_light.h"

#include <math.h>
#include <stdlib.h>

#include "view/effects.h"

#define WALL_LAMP_RADIUS 4.0F
#define WALL_LAMP_BRIGHTEST 0.85F
#define FLOOR_GLOW_RADIUS 3.0F
#define FAINTEST_GLOW 0.004F

enum { BAKED_AHEAD_TILES = 48 };

// A lamp's tag says what it comes from: one of these, plus SOURCE_COUNT times an index.
enum { SOURCE_TILE, SOURCE_WALL, SOURCE_THING, SOURCE_COUNT };

typedef struct {
    Lamp *list;
    int count;
    bool failed;
} Lamps;

static bool is_off(const Level *level, const World *world, int32_t tag)
{
    int index = tag / SOURCE_COUNT;
    if (!world_is_scripted(world))
        return false;
    if (tag % SOURCE_COUNT == SOURCE_THING)
        return world_thing_states(world)[index].presence != THING_PRESENT ||
               world_tile_state(world, level->things[index].tile)->off;
    const TileState *state = world_tile_state(world, level_point(level, index));
    return state->off || (tag % SOURCE_COUNT == SOURCE_WALL && state->removed);
}

void scene_light_match(Scenery *scenery, const World *world)
{
    LightMap *light = &scenery->light;
    for (int i = 0; i < light->lamp_count && world_is_scripted(world); i++) {
        Lamp *lamp = &light->lamps[i];
        if (lamp->off != is_off(scenery->level, world, lamp->tag)) {
            lamp->off = !lamp->off;
            light_map_forget(light, (int)lamp->position.x, (int)lamp->position.y);
        }
    }
}

// Its position is from the middle of the tile.
static void add_lamp(Lamps *lamps, Point tile, Lamp lamp, int source, int index)
{
    Lamp *list = array_grow(lamps->list, lamps->count, sizeof *list);
    lamps->failed |= !list;
    if (!list)
        return;
    lamps->list = list;
    lamp.position.x += (float)tile.x + 0.5F;
    lamp.position.y += (float)tile.y + 0.5F;
    lamp.tag = source + SOURCE_COUNT * index;
    list[lamps->count++] = lamp;
}

// Whatever glows on a wall lights the floor before it, and flickers if it is animated.
static void add_wall_lamps(Lamps *lamps, const Scenery *scenery, Point at)
{
    const Level *level = scenery->level;
    for (TileSide side = 0; side < TILE_SIDES; side++) {
        const StageFaces *faces = scenery->stage.faces;
        int surface = faces ? faces[level_index(level, at)].lower[side] : SURFACE_NONE;
        const SurfaceArt *art =
            &scenery->art
                 ->surfaces[surface == SURFACE_NONE ? level_tile(level, at)->texture : surface];
        float strongest = fmaxf(art->glow.red, fmaxf(art->glow.green, art->glow.blue));
        Point step = direction_steps[2 * side];
        Point front = point_add(at, step);
        if (strongest < FAINTEST_GLOW || !level_contains(level, front) ||
            tile_is_wall(level_tile(level, front)))
            continue;
        float brightness =
            fminf((art->count > 1 ? 6 : 1.6F) * sqrtf(strongest), WALL_LAMP_BRIGHTEST);
        add_lamp(lamps, front,
                 (Lamp){{-0.2F * (float)step.x, -0.2F * (float)step.y},
                        rgb_scale(art->glow, brightness / strongest),
                        WALL_LAMP_RADIUS,
                        art->count > 1,
                        .off = false},
                 SOURCE_WALL, level_index(level, at));
    }
}

static Rgb rgb_of_glow(Glow glow)
{
    return (Rgb){(float)glow.red / 100, (float)glow.green / 100, (float)glow.blue / 100};
}

// One for each four tiles of a field is enough.
static void add_floor_glow(Lamps *lamps, const Scenery *scenery, int index)
{
    const Level *level = scenery->level;
    Point at = level_point(level, index);
    if ((at.x % 2 && level->tiles[index - 1].harm) ||
        (at.y % 2 && level->tiles[index - level->width].harm))
        return;
    Rgb glow = scenery->art->surfaces[level->tiles[index].floor].glow;
    float strongest = fmaxf(glow.red, fmaxf(glow.green, glow.blue));
    Rgb colour =
        strongest < FAINTEST_GLOW ? (Rgb){1, 0.45F, 0.12F} : rgb_scale(glow, 1 / strongest);
    add_lamp(lamps, at, (Lamp){.colour = rgb_scale(colour, 0.6F), FLOOR_GLOW_RADIUS, true},
             SOURCE_TILE, index);
}

bool scene_light_create(Scenery *scenery, const World *world)
{
    const Level *level = scenery->level;
    Lamps lamps = {0};
    for (const Light *light = level->lights; light != END_OF(level->lights, level->light_count);
         light++)
        add_lamp(&lamps, light->tile,
                 (Lamp){.colour = rgb_of(light->colour), light->radius_tiles, light->flickers},
                 SOURCE_TILE, level_index(level, light->tile));
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        const ItemDef *def =
            thing->type == THING_ITEM ? item_def(level->content, thing->kind) : NULL;
        if (def && item_is_lamp(def) && thing_appears(thing, world->difficulty))
            add_lamp(&lamps, thing->tile,
                     (Lamp){.colour = rgb_of_glow(def->light),
                            in_tiles(def->light_radius),
                            def->flickers},
                     SOURCE_THING, i);
    }
    for (int i = 0; i < level->width * level->height; i++) {
        if (tile_is_wall(&level->tiles[i]))
            add_wall_lamps(&lamps, scenery, level_point(level, i));
        else if (level->tiles[i].harm)
            add_floor_glow(&lamps, scenery, i);
    }
    for (int i = 0; i < lamps.count; i++)
        lamps.list[i].off = is_off(level, world, lamps.list[i].tag);

    bool done = !lamps.failed && light_map_create(&scenery->light, &scenery->stage, lamps.list,
                                                  lamps.count, rgb_of(level->atmosphere.ambient),
                                                  rgb_of(level->atmosphere.daylight));
    free(lamps.list);
    Point start = tile_of(world->player.position);
    if (done)
        light_map_prepare(&scenery->light, start.x, start.y, BAKED_AHEAD_TILES);
    return done;
}
