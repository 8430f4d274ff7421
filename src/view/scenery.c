#include "view/scenery.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "level/defaults.h"
#include "view/changes.h"
#include "view/effects.h"
#include "view/scene_light.h"

enum { PUSHWALL_TICS_PER_TILE = 128, DOOR_SLIDE_PER_TIC = 1024, FLAMES_SEEN_TILES = 20 };

// A wall that has slid onto the floor is a storey high, even under a ceiling that is not.
static void fit_slid_wall(Stage *stage, Point at)
{
    bool is_wall = stage_tile(stage, at.x, at.y)->shape == SHAPE_WALL;
    stage->heights[at.y * stage->width + at.x].top = is_wall ? STAGE_STOREY : 0;
}

static bool has_variant(const Art *art, Variant variant, int texture)
{
    return art->surfaces[art_surface(art, variant, texture)].count > 0;
}

static Variant wall_variant(const Art *art, const World *world, Point at)
{
    const Cell *cell = world_cell(world, at);
    const TileState *state = world_tile_state(world, at);
    Variant fitting = state->form == SWITCH_BELL ? VARIANT_BELL : VARIANT_LEVER;
    bool is_switch = state->form != SWITCH_NONE && !state->removed;
    if (is_switch && has_variant(art, fitting, cell->index))
        return fitting + state->thrown;
    if (cell->structure == STRUCTURE_THROWN_SWITCH || (is_switch && state->thrown))
        return VARIANT_THROWN;
    return state->off && has_variant(art, VARIANT_UNLIT, cell->index) ? VARIANT_UNLIT
                                                                      : VARIANT_PLAIN;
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

    tile->shape = cell->structure == STRUCTURE_OPEN && world_material(world, at)->grate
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
        tile->surface = art_surface(scenery->art, VARIANT_CRACKED, original->texture);
    else if (tile->shape == SHAPE_WALL)
        tile->surface =
            art_surface(scenery->art, wall_variant(scenery->art, world, at), cell->index);
    else if (tile->shape == SHAPE_DOOR && world_doors(world)[cell->index].control == DOOR_BARRED)
        tile->surface = art_surface(scenery->art, VARIANT_BARRED, original->texture);
    const SurfaceArt *art = &scenery->art->surfaces[tile->surface];
    if (tile->shape != SHAPE_GRATE && !(art->count && art->frames->walls[0][0].memory))
        tile->surface = 0; // a forged save can name a picture that was not loaded as a wall
    if (scenery->light.cells && was_wall != (tile->shape == SHAPE_WALL))
        light_map_forget(&scenery->light, at.x, at.y);
}

static void copy_floor(Scenery *scenery, const World *world, const ScriptedTile *scripted)
{
    const Art *art = scenery->art;
    const Tile *original = level_tile(scenery->level, scripted->tile);
    const TileState *state = world_tile_state(world, scripted->tile);
    uint16_t floor = scripted->floor;
    if (state->removed)
        floor = original->floor;
    else if (state->off && !tile_is_wall(original))
        floor = art_surface(art, VARIANT_UNLIT, original->floor);
    if (art->surfaces[floor].count == 0 || !art->surfaces[floor].frames->floor.memory)
        floor = scripted->floor; // the classic look has none, and a forged save may ask for any
    scenery->stage.flats[level_index(scenery->level, scripted->tile)].floor = floor;
}

static void match_script(Scenery *scenery, const World *world)
{
    for (int i = 0; i < scenery->scripted_count; i++) {
        copy_tile(scenery, world, scenery->scripted[i].tile);
        copy_floor(scenery, world, &scenery->scripted[i]);
    }
    scene_light_match(scenery, world);
    scenery->firings = world->script.firings;
}

void scenery_match(Scenery *scenery, const World *world)
{
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            copy_tile(scenery, world, (Point){x, y});
    scenery->pushwall = world->pushwall;
    match_script(scenery, world);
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
    if (scenery->firings != world->script.firings)
        match_script(scenery, world);
    for (int i = 0; events->count == EVENTS_MAX && i < scenery->cracked_count; i++)
        copy_tile(scenery, world, scenery->cracked[i]); // the news of its breaking may be lost
    for (int i = 0; i < events->count; i++)
        if (events->list[i].type == EVENT_SWITCH_THROWN ||
            events->list[i].type == EVENT_LEVER_MOVED || events->list[i].type == EVENT_BELL_RUNG ||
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

static bool shows_flames(const Scenery *scenery, Point at)
{
    TextureId floor = level_tile(scenery->level, at)->floor;
    Rgb glow = scenery->art->surfaces[floor].glow;
    return scenery->art->look == LOOK_CLASSIC || glow.red + glow.green + glow.blue == 0 ||
           strcmp(scenery->level->textures[floor].text, HARMFUL_FLOOR) == 0;
}

void scenery_draw_flames(const Scenery *scenery, const World *world, Renderer *renderer)
{
    Strip flames = scenery->art->props[PROP_FLAMES];
    Point home = tile_of(world->player.position);
    for (int y = -FLAMES_SEEN_TILES; flames.count > 0 && y <= FLAMES_SEEN_TILES; y++) {
        for (int x = -FLAMES_SEEN_TILES; x <= FLAMES_SEEN_TILES; x++) {
            Point at = {home.x + x, home.y + y};
            Vec2 position = tiles_of(centre_of(at));
            if (!world_harm_at(world, at) || world_cell(world, at)->occupant == OCCUPANT_SOLID ||
                !renderer_sees(renderer, position) || !shows_flames(scenery, at))
                continue;
            int frame =
                (scenery->tics / (ANIMATION_TICS / 2 + 1) + 3 * at.x + 5 * at.y) % flames.count;
            renderer_add_sprite(
                renderer, &(Sprite){strip_frame(flames, frame), position, 0.5F, 1, .bright = true});
        }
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

static bool list_scripted_tiles(Scenery *scenery)
{
    const Level *level = scenery->level;
    uint8_t *changes = changes_of_tiles(level);
    bool done = changes != NULL;
    for (int i = 0; done && i < level->width * level->height; i++) {
        if (!changes[i])
            continue;
        ScriptedTile *list = array_grow(scenery->scripted, scenery->scripted_count, sizeof *list);
        done = list != NULL;
        if (done) {
            scenery->scripted = list;
            list[scenery->scripted_count++] =
                (ScriptedTile){level_point(level, i), scenery->stage.flats[i].floor};
        }
    }
    free(changes);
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
    if (!stage->tiles || !stage->surfaces || !list_scripted_tiles(out))
        return false;
    scenery_match(out, world);
    return list_cracked_walls(out) && time_frames(out) &&
           (look == LOOK_CLASSIC || scene_light_create(out, world));
}

void scenery_free(Scenery *scenery)
{
    light_map_free(&scenery->light);
    free(scenery->cracked);
    free(scenery->scripted);
    free(scenery->frame_times);
    free(scenery->stage.tiles);
    storeys_free(&scenery->storeys);
    free(scenery->stage.surfaces);
    *scenery = (Scenery){0};
}
