#include "view/scenery.h"

#include <math.h>
#include <stdlib.h>

#include "core/bytes.h"
#include "view/effects.h"

#define WALL_LAMP_RADIUS 4.0F
#define WALL_LAMP_BRIGHTEST 0.85F
#define FAINTEST_GLOW 0.004F

enum { BAKED_AHEAD_TILES = 48, PUSHWALL_TICS_PER_TILE = 128, DOOR_SLIDE_PER_TIC = 1024 };

typedef struct {
    Lamp *list;
    int count;
    bool failed;
} Lamps;

// A wall that has slid onto the floor is a storey high, even under a ceiling that is not.
static void fit_slid_wall(Stage *stage, Point at)
{
    bool is_wall = stage_tile(stage, at.x, at.y)->shape == SHAPE_WALL;
    stage->heights[at.y * stage->width + at.x].top = is_wall ? STAGE_STOREY : 0;
}

static void copy_tile(Scenery *scenery, const World *world, Point at)
{
    static const uint8_t shapes[] = {
        [STRUCTURE_OPEN] = SHAPE_OPEN,           [STRUCTURE_WALL] = SHAPE_WALL,
        [STRUCTURE_SWITCH] = SHAPE_WALL,         [STRUCTURE_SECRET_SWITCH] = SHAPE_WALL,
        [STRUCTURE_THROWN_SWITCH] = SHAPE_WALL,  [STRUCTURE_DOOR] = SHAPE_DOOR,
        [STRUCTURE_MOVING_WALL] = SHAPE_SLIDING, [STRUCTURE_CRACKED_WALL] = SHAPE_WALL,
    };
    if (!world_contains(world, at))
        return;
    const Cell *cell = world_cell(world, at);
    const Tile *original = level_tile(scenery->level, at);
    StageTile *tile = stage_tile(&scenery->stage, at.x, at.y);
    bool was_wall = tile->shape == SHAPE_WALL;

    tile->shape = cell->structure == STRUCTURE_OPEN && original->kind == TILE_GRATE
                      ? SHAPE_GRATE
                      : shapes[cell->structure];
    if (world_material(world, at)->low_wall)
        tile->shape = SHAPE_WALL;
    if (scenery->stage.heights && original->kind == TILE_FLOOR)
        fit_slid_wall(&scenery->stage, at);
    tile->faces_north = original->axis == AXIS_NORTH_SOUTH;
    tile->surface = original->texture;
    if (tile->shape == SHAPE_SLIDING)
        tile->surface = world->pushwall.texture;
    else if (cell->structure == STRUCTURE_CRACKED_WALL && original->kind == TILE_CRACKED)
        tile->surface = (uint16_t)(scenery->art->first_cracked + original->texture);
    else if (tile->shape == SHAPE_WALL)
        tile->surface =
            cell->index +
            (cell->structure == STRUCTURE_THROWN_SWITCH ? scenery->art->first_thrown : 0);
    const SurfaceArt *art = &scenery->art->surfaces[tile->surface];
    if (tile->shape != SHAPE_GRATE && !(art->count && art->frames->walls[0][0].memory))
        tile->surface = 0; // a forged save can name a picture that was not loaded as a wall
    if (scenery->light.cells && was_wall != (tile->shape == SHAPE_WALL))
        light_map_forget(&scenery->light, at.x, at.y);
}

void scenery_match(Scenery *scenery, const World *world)
{
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            copy_tile(scenery, world, (Point){x, y});
    scenery->pushwall = world->pushwall;
}

void scenery_follow(Scenery *scenery, const World *world, const Events *events)
{
    const Pushwall walls[] = {scenery->pushwall, world->pushwall};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        if (walls[i].progress) {
            copy_tile(scenery, world, walls[i].rear);
            copy_tile(scenery, world, tile_toward(walls[i].rear, walls[i].direction));
        }
    }
    scenery->pushwall = world->pushwall;
    for (int i = 0; events->count == EVENTS_MAX && i < scenery->cracked_count; i++)
        copy_tile(scenery, world, scenery->cracked[i]); // the news of its breaking may be lost
    for (int i = 0; i < events->count; i++)
        if (events->list[i].type == EVENT_SWITCH_THROWN ||
            events->list[i].type == EVENT_WALL_BREAKS)
            copy_tile(scenery, world, tile_of(events->list[i].position));
}

// The surface must be loaded.
static const SurfaceFrame *frame_now(const Scenery *scenery, int surface)
{
    const SurfaceArt *art = &scenery->art->surfaces[surface];
    const FrameTimes *times = &scenery->frame_times[surface % scenery->level->texture_count];
    if (times->frame_count != art->count || surface == scenery->art->door_frame)
        return &art->frames[scenery->tics / ANIMATION_TICS % art->count];
    int64_t now_ms =
        (int64_t)scenery->tics * 1000 / TICS_PER_SECOND % times->ends_ms[art->count - 1];
    int frame = 0;
    while (now_ms >= times->ends_ms[frame])
        frame++;
    return &art->frames[frame];
}

static void show_surfaces(Scenery *scenery)
{
    for (int i = 0; i < scenery->art->surface_count; i++) {
        if (scenery->art->surfaces[i].count == 0)
            continue;
        const SurfaceFrame *frame = frame_now(scenery, i);
        Surface *surface = &scenery->stage.surfaces[i];
        *surface = (Surface){.floor = &frame->floor, &frame->ceiling, &frame->grate};
        for (WallEnds ends = 0; ends < WALL_ENDS; ends++) {
            const WallTexture *sides = frame->walls[frame->walls[ends][0].memory ? ends : 0];
            surface->walls[ends][0] = &sides[0];
            surface->walls[ends][1] = &sides[1];
        }
    }
}

void scenery_animate(Scenery *scenery, const World *world, float lag, int tics)
{
    static const int motions[] = {[DOOR_OPENING] = 1, [DOOR_CLOSING] = -1};
    float lag_tics = lag * (float)world->step_tics;
    int slide_back = (int)(lag_tics * DOOR_SLIDE_PER_TIC);
    for (const Door *door = world_doors(world), *end = door + world->doors.count; door < end;
         door++)
        stage_tile(&scenery->stage, door->tile.x, door->tile.y)->opening = (uint16_t)clamp_int(
            door->opening - motions[door->state] * slide_back, 0, DOOR_FULLY_OPEN);

    const Pushwall *wall = &world->pushwall;
    Point step = direction_steps[wall->direction];
    float shift = fmaxf((float)(wall->progress % PUSHWALL_TICS_PER_TILE) - lag_tics, 0) /
                  PUSHWALL_TICS_PER_TILE;
    scenery->stage.sliding_corner = (Vec2){(float)wall->rear.x + (float)step.x * shift,
                                           (float)wall->rear.y + (float)step.y * shift};
    scenery->tics = tics;
    show_surfaces(scenery);
}

void scenery_draw_decorations(const Scenery *scenery, Renderer *renderer)
{
    for (int i = 0; i < scenery->level->decoration_count; i++) {
        const Decoration *decoration = &scenery->level->decorations[i];
        Vec2 position = {(float)decoration->position.x / TILE_UNITS,
                         (float)decoration->position.y / TILE_UNITS};
        float size = (float)decoration->size / TILE_UNITS;
        if (renderer_sees_within(renderer, position, fmaxf(size, 1) * SPRITE_REACH))
            renderer_add_sprite(renderer, &(Sprite){&frame_now(scenery, decoration->texture)->grate,
                                                    position, size / 2, .size = size});
    }
}

void scenery_draw_rubble(const Scenery *scenery, Renderer *renderer)
{
    Strip rubble = scenery->art->props[PROP_RUBBLE];
    for (int i = 0; rubble.count > 0 && i < scenery->cracked_count; i++) {
        Point tile = scenery->cracked[i];
        Vec2 position = {(float)tile.x + 0.5F, (float)tile.y + 0.5F};
        if (stage_tile(&scenery->stage, tile.x, tile.y)->shape == SHAPE_OPEN &&
            renderer_sees(renderer, position))
            renderer_add_sprite(renderer, &(Sprite){rubble.frames, position, 0.5F, .size = 1});
    }
}

static bool time_frames(Scenery *scenery)
{
    const Level *level = scenery->level;
    scenery->frame_times = calloc((size_t)level->texture_count, sizeof *scenery->frame_times);
    for (int i = 0; scenery->frame_times && i < level->cutout_count; i++) {
        const Cutout *cutout = &level->cutouts[i];
        FrameTimes *times = &scenery->frame_times[cutout->texture];
        if (cutout->milliseconds == 0)
            continue;
        times->frame_count = cutout->frame + 1;
        times->ends_ms[cutout->frame] =
            cutout->milliseconds + (cutout->frame > 0 ? times->ends_ms[cutout->frame - 1] : 0);
    }
    return scenery->frame_times != NULL;
}

static bool list_cracked_walls(Scenery *scenery)
{
    const Level *level = scenery->level;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].kind != TILE_CRACKED)
            continue;
        Point *list = array_grow(scenery->cracked, scenery->cracked_count, sizeof *list);
        if (!list)
            return false;
        scenery->cracked = list;
        list[scenery->cracked_count++] = level_point(level, i);
    }
    return true;
}

static void add_lamp(Lamps *lamps, Point tile, Vec2 offset, Rgb colour, float radius, bool flickers)
{
    Lamp *list = array_grow(lamps->list, lamps->count, sizeof *list);
    lamps->failed |= !list;
    if (!list)
        return;
    lamps->list = list;
    list[lamps->count++] =
        (Lamp){{(float)tile.x + 0.5F + offset.x, (float)tile.y + 0.5F + offset.y},
               colour,
               radius,
               flickers};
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
        add_lamp(lamps, front, (Vec2){-0.2F * (float)step.x, -0.2F * (float)step.y},
                 rgb_scale(art->glow, brightness / strongest), WALL_LAMP_RADIUS, art->count > 1);
    }
}

static Rgb rgb_of_glow(Glow glow)
{
    return (Rgb){(float)glow.red / 100, (float)glow.green / 100, (float)glow.blue / 100};
}

static bool create_light(Scenery *scenery, const World *world)
{
    const Level *level = scenery->level;
    Lamps lamps = {0};
    for (const Light *light = level->lights;
         level->lights && light < level->lights + level->light_count; light++)
        add_lamp(&lamps, light->tile, (Vec2){0, 0}, rgb_of(light->colour), light->radius_tiles,
                 light->flickers);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        const ItemDef *def =
            thing->type == THING_ITEM ? item_def(level->content, thing->kind) : NULL;
        if (def && item_is_lamp(def) && thing_appears(thing, world->difficulty))
            add_lamp(&lamps, thing->tile, (Vec2){0, 0}, rgb_of_glow(def->light),
                     in_tiles(def->light_radius), def->flickers);
    }
    for (int i = 0; i < level->width * level->height; i++)
        if (tile_is_wall(&level->tiles[i]))
            add_wall_lamps(&lamps, scenery, level_point(level, i));

    bool done = !lamps.failed && light_map_create(&scenery->light, &scenery->stage, lamps.list,
                                                  lamps.count, rgb_of(level->atmosphere.ambient),
                                                  rgb_of(level->atmosphere.daylight));
    free(lamps.list);
    Point start = tile_of(world->player.position);
    if (done)
        light_map_prepare(&scenery->light, start.x, start.y, BAKED_AHEAD_TILES);
    return done;
}

bool scenery_create(Scenery *out, const Level *level, const Art *art, const World *world, Look look)
{
    static_assert((int)LIGHT_MAX_RADIUS_TILES <= (int)LAMP_MAX_RADIUS,
                  "a level's numbers are the stage's");
    size_t count = (size_t)level->width * (size_t)level->height;
    *out = (Scenery){.level = level, .art = art};
    if (!storeys_plan(&out->storeys, level))
        return false;
    Stage *stage = &out->stage;
    *stage = (Stage){
        .width = level->width,
        .height = level->height,
        .tiles = calloc(count, sizeof *stage->tiles),
        .flats = out->storeys.flats,
        .heights = out->storeys.heights,
        .faces = out->storeys.faces,
        .tallest = out->storeys.tallest,
        .surfaces = calloc((size_t)art->surface_count, sizeof *stage->surfaces),
        .door_frame = (uint16_t)art->door_frame,
        .flat_size_log2 = art->flat_size_log2,
        .sky = art->sky,
    };
    if (!stage->tiles || !stage->surfaces)
        return false;
    scenery_match(out, world);
    return list_cracked_walls(out) && time_frames(out) &&
           (look == LOOK_CLASSIC || create_light(out, world));
}

void scenery_free(Scenery *scenery)
{
    light_map_free(&scenery->light);
    free(scenery->cracked);
    free(scenery->frame_times);
    free(scenery->stage.tiles);
    storeys_free(&scenery->storeys);
    free(scenery->stage.surfaces);
    *scenery = (Scenery){0};
}
