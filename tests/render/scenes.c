#include "render/scenes.h"

#include "support/support.h"

#include <stdlib.h>

Image blank_image(int width, int height)
{
    Image image;
    Error error;
    require_ok(image_create(&image, width, height, &error), error);
    return image;
}

static Image noise(Random *random, int width, int height)
{
    static const uint32_t alphas[] = {0, 0, ALPHA_GLOWS, 255, 255, 255, 255, 255};
    Image image = blank_image(width, height);
    int margin = random_between(random, 0, width / 3);
    for (int i = 0; i < width * height; i++) {
        uint32_t bits = random_next(random);
        image.pixels[i] = (i % width < margin ? 0 : alphas[bits >> 29] << 24) | (bits & 0xFFFFFF);
    }
    return image;
}

static void create_textures(Set *set, Random *random)
{
    set->stage.flat_size_log2 =
        random_between(random, FLAT_MIN_LOG2, random_one_in(random, 8) ? TEXTURE_MAX_LOG2 : 7);
    for (int i = 0; i < SET_SURFACES; i++) {
        int side = 1 << random_between(random, i ? 0 : set->stage.flat_size_log2,
                                       set->stage.flat_size_log2);
        Image image = noise(random, side, side);
        require(flat_texture_create(&set->flats[i], image, set->stage.flat_size_log2, 0.9F));
        set->surfaces[i] = (Surface){.floor = &set->flats[i],
                                     .ceiling = &set->flats[(i + 1) % SET_SURFACES],
                                     .grate = &set->pictures[i % SET_PICTURES]};
        for (WallEnds ends = 0; ends < WALL_ENDS; ends++) {
            require(wall_texture_create(&set->walls[i][ends], image, ends));
            set->surfaces[i].walls[ends][0] = &set->walls[i][ends];
            set->surfaces[i].walls[ends][1] = &set->walls[(i + 1) % SET_SURFACES][ends];
        }
        image_free(&image);
    }
    for (int i = 0; i < SET_PICTURES; i++) {
        int width = random_between(random, 1, 150);
        Image image = noise(random, width, random_between(random, 1, 150));
        require(sprite_texture_create(&set->pictures[i], image));
        image_free(&image);
    }
    int sky_width = random_between(random, 1, 700);
    set->stage.sky = noise(random, sky_width, random_between(random, 1, 40));
}

static Vec2 random_place(const Stage *stage, Random *random)
{
    float x = random_real(random, 0, (float)stage->width - 0.001F);
    return (Vec2){x, random_real(random, 0, (float)stage->height - 0.001F)};
}

static Rgb random_colour(Random *random)
{
    return rgb_of(random_next(random));
}

static Lamp random_lamp(const Stage *stage, Random *random)
{
    Lamp lamp = {.position = random_place(stage, random)};
    lamp.colour = rgb_scale(random_colour(random), 2);
    lamp.radius = random_real(random, 1, LAMP_MAX_RADIUS);
    lamp.flickers = random_one_in(random, 2);
    return lamp;
}

static void lay_tiles(Stage *stage, Random *random)
{
    int emptiness = random_between(random, 5, 200);
    int sameness = random_between(random, 1, 12);
    StageFlats flats = {0, 0};
    for (int i = 0; i < stage->width * stage->height; i++) {
        StageTile *tile = &stage->tiles[i];
        int roll = random_between(random, 0, emptiness);
        tile->shape = roll <= SHAPE_GRATE ? (uint8_t)roll : SHAPE_OPEN;
        tile->faces_north = random_one_in(random, 2);
        tile->surface = (uint16_t)random_between(random, 0, SET_SURFACES - 1);
        tile->opening = (uint16_t)clamp_int(random_between(random, -30000, 90000), 0, UINT16_MAX);
        if (random_one_in(random, sameness))
            flats =
                (StageFlats){tile->surface,
                             random_one_in(random, 3) ? SURFACE_SKY : (uint16_t)(i % SET_SURFACES)};
        stage->flats[i] = flats;
    }
    Vec2 place = random_place(stage, random);
    int x = min_int((int)place.x, stage->width - 2);
    stage_tile(stage, x, (int)place.y)->shape = stage_tile(stage, x + 1, (int)place.y)->shape =
        SHAPE_SLIDING;
    stage->sliding_corner = (Vec2){(float)x + random_real(random, 0, 1), (float)(int)place.y};
}

void set_create(Set *out, Random *random)
{
    *out = (Set){.stage = {.surfaces = out->surfaces, .door_frame = 1, .outside = 2}};
    Stage *stage = &out->stage;
    stage->width = random_between(random, 2, random_one_in(random, 8) ? 1024 : 30);
    stage->height = random_between(random, 1, stage->width > 30 ? 6 : 30);
    stage->tiles = calloc((size_t)stage->width * (size_t)stage->height, sizeof *stage->tiles);
    stage->flats = calloc((size_t)stage->width * (size_t)stage->height, sizeof *stage->flats);
    require(stage->tiles && stage->flats);
    lay_tiles(stage, random);
    create_textures(out, random);

    Lamp lamps[6];
    for (int i = 0; i < COUNT_OF(lamps); i++)
        lamps[i] = random_lamp(stage, random);
    Rgb ambient = random_colour(random);
    require(light_map_create(&out->light, stage, lamps, COUNT_OF(lamps), ambient,
                             random_colour(random)));
    light_map_prepare(&out->light, 0, 0, stage->width + stage->height); // so that it holds still
}

// Round numbers are the likeliest to meet one another exactly.
static uint16_t random_height(Random *random, int least)
{
    static const int common[] = {25, 50, 75, 100, 100, 100, 200, 300};
    int height = random_one_in(random, 4) ? random_between(random, 25, 8 * STAGE_STOREY)
                                          : common[random_between(random, 0, COUNT_OF(common) - 1)];
    return (uint16_t)max_int(height, least);
}

static uint16_t random_surface(Random *random)
{
    return (uint16_t)random_between(random, 0, SET_SURFACES - 1);
}

void set_raise(Set *set, Random *random)
{
    Stage *stage = &set->stage;
    size_t count = (size_t)stage->width * (size_t)stage->height;
    require(stage->heights = calloc(count, sizeof *stage->heights));
    require(stage->faces = calloc(count, sizeof *stage->faces));
    stage->tallest = 8 * STAGE_STOREY;
    int sameness = random_between(random, 1, 40);
    uint16_t ceiling = STAGE_STOREY;
    uint16_t roof = STAGE_STOREY;
    for (size_t i = 0; i < count; i++) {
        if (random_one_in(random, sameness)) {
            ceiling = random_one_in(random, 3) ? STAGE_OPEN_SKY : random_height(random, 75);
            roof = random_height(random, ceiling);
        }
        if (random_one_in(random, 12))
            stage->tiles[i].shape =
                stage->tiles[i].shape == SHAPE_SLIDING ? SHAPE_SLIDING : SHAPE_WALL;
        uint16_t top = stage->tiles[i].shape == SHAPE_OPEN ? 0 : random_height(random, 0);
        stage->heights[i] =
            (StageHeights){top, (uint16_t)max_int(ceiling, top), (uint16_t)max_int(roof, top)};
        stage->flats[i].ceiling %= SET_SURFACES;
        stage->faces[i].outside = random_surface(random);
        for (TileSide side = 0; side < TILE_SIDES; side++) {
            stage->faces[i].upper[side] = random_surface(random);
            stage->faces[i].lower[side] =
                random_one_in(random, 2) ? SURFACE_NONE : random_surface(random);
        }
    }
}

void set_free(Set *set)
{
    for (int i = 0; i < SET_SURFACES; i++) {
        for (WallEnds ends = 0; ends < WALL_ENDS; ends++)
            wall_texture_free(&set->walls[i][ends]);
        flat_texture_free(&set->flats[i]);
    }
    for (int i = 0; i < SET_PICTURES; i++)
        sprite_texture_free(&set->pictures[i]);
    light_map_free(&set->light);
    image_free(&set->stage.sky);
    free(set->stage.tiles);
    free(set->stage.flats);
    free(set->stage.heights);
    free(set->stage.faces);
}

Scene random_scene(Set *set, Random *random)
{
    Scene scene = {.stage = &set->stage, .light = random_one_in(random, 3) ? NULL : &set->light};
    Vec2 eye = random_place(&set->stage, random);
    bool square_on =
        random_one_in(random, 4); // on a tile's edge, looking along an axis or a diagonal
    scene.camera =
        (Camera){square_on ? (int)eye.x : eye.x, eye.y, .fov = random_real(random, 0.35F, 2.8F)};
    scene.camera.angle =
        square_on ? (float)random_between(random, 0, 7) * 0.78539816F : random_real(random, -7, 7);
    bool wide = random_one_in(random, 6);
    scene.width = random_one_in(random, 2) ? 8 * random_between(random, 1, 24)
                                           : random_between(random, 1, 200);
    scene.width *= wide ? 16 : 1;
    scene.height = random_between(random, 1, wide ? 40 : 160);
    scene.flat_floor = random_next(random) & 0xFFFFFF;
    scene.flat_ceiling = random_next(random) & 0xFFFFFF;
    scene.fog = random_colour(random);
    scene.fog_tiles = (float)random_between(random, 0, 30);
    scene.flicker = random_real(random, 0, 1);
    scene.tint = random_colour(random);
    scene.tint_strength = random_one_in(random, 3) ? random_real(random, 0, 1) : 0;
    for (int flashes = random_between(random, -4, 2); scene.flash_count < flashes;)
        scene.flashes[scene.flash_count++] = random_lamp(&set->stage, random);
    return scene;
}

static Vec2 near_eye(const Scene *scene, Random *random)
{
    float reach = random_one_in(random, 4) ? 30 : 3;
    float x = (float)scene->camera.x + random_real(random, -reach, reach);
    return (Vec2){x, (float)scene->camera.y + random_real(random, -reach, reach)};
}

void draw_scene(Renderer *renderer, const Set *set, const Scene *scene, uint64_t seed, Image target)
{
    Random random = {seed};
    require(renderer_begin(renderer, scene));
    for (int i = 0; i < 24; i++) {
        const SpriteTexture *picture = &set->pictures[i % SET_PICTURES];
        Vec2 place = near_eye(scene, &random);
        Vec2 other = near_eye(scene, &random);
        float storeys = random_one_in(&random, 2) ? 1 : 3;
        float height = random_real(&random, 0, storeys);
        float size = random_real(&random, 0.02F, storeys);
        Particle particle = {place, height, size / 10, random_colour(&random), i % 2};
        if (i % 6 == 0)
            renderer_add_panel(renderer, &(Panel){picture, place, other, height - size, height});
        else if (i % 6 == 1)
            renderer_add_tracer(renderer, &particle, &(Particle){.position = other});
        else if (i % 12 == 2)
            renderer_add_ghost(renderer, &(Sprite){picture, place, height, .size = size}, height);
        else
            renderer_add_sprite(renderer, &(Sprite){picture, place, height, size, size, i % 5 == 0,
                                                    size / 4, i % 3 ? 0 : height});
    }
    if (random_one_in(&random, 4))
        renderer_add_weapon(renderer, &set->pictures[0], (Vec2){0.3F, random_real(&random, 0, 1)});
    renderer_draw(renderer, target);
}
