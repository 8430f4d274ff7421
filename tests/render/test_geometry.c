// The kernels only equal the reference, which draws the same plan. Here the plan itself is held to
// the stage: a pixel's colour says what it shows, and a ray is traced through each pixel in three
// dimensions.
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

#include "render/scenes.h"

enum { SETS = 40, SCENES_PER_SET = 6, WIDTH = 400, HEIGHT = 120, SAMPLES = 1500 };

// Each has its own colour.
typedef enum {
    SEEN_WALL, // plus the surface
    SEEN_FLOOR = SET_SURFACES,
    SEEN_TOP,
    SEEN_OVERHEAD, // a ceiling or the sky, which the classic look draws alike
    SEEN_SPRITE,
} Seen;

#define FLOOR_COLOUR 0x000080U
#define OVERHEAD_COLOUR 0x008000U

// A wall's picture has four quarters. A narrow copy blends RIGHT_HALF away to half of it.
enum { RIGHT_HALF = 0x2, LOWER_HALF = 0x100 };

typedef struct {
    Seen seen;
    double depth;
    double across, up; // on a wall, in tiles
} Hit;

typedef struct {
    const Stage *stage;
    double eye[2], direction[2];
    double slope; // in the stage's heights, for each tile of depth
} Probe;

static uint32_t colour_of(Seen seen)
{
    return 0x100000U * ((uint32_t)seen + 1);
}

static Seen seen_in(uint32_t pixel)
{
    pixel &= 0xFFFFFF;
    if (pixel == FLOOR_COLOUR || pixel == OVERHEAD_COLOUR)
        return pixel == FLOOR_COLOUR ? SEEN_FLOOR : SEEN_OVERHEAD;
    return pixel & 0xF0F0 ? SEEN_TOP : (Seen)(pixel / 0x100000 - 1);
}

static void paint_plainly(Set *set)
{
    for (int i = 0; i < SET_SURFACES; i++) {
        uint32_t colour = 0xFF000000U | colour_of(SEEN_WALL + i);
        uint32_t quarters[4] = {colour, colour | RIGHT_HALF, colour | LOWER_HALF,
                                colour | RIGHT_HALF | LOWER_HALF};
        wall_texture_free(&set->walls[i][0]);
        require(wall_texture_create(&set->walls[i][0], (Image){quarters, 2, 2, 2}, ENDS_BARE));
        for (WallEnds ends = 0; ends < WALL_ENDS; ends++)
            set->surfaces[i].walls[ends][0] = set->surfaces[i].walls[ends][1] = &set->walls[i][0];
    }
    uint32_t colour = 0xFF000000U | colour_of(SEEN_SPRITE);
    sprite_texture_free(&set->pictures[0]);
    require(sprite_texture_create(&set->pictures[0], (Image){&colour, 1, 1, 1}));
}

// Doors stand open, so that just the wall over them is left. The edge is walled to the sky.
static void keep_fixed_shapes(Stage *stage)
{
    for (int i = 0; i < stage->width * stage->height; i++) {
        int x = i % stage->width;
        int y = i / stage->width;
        if (stage->tiles[i].shape != SHAPE_WALL)
            stage->tiles[i].shape = SHAPE_OPEN;
        if (x == 0 || y == 0 || x == stage->width - 1 || y == stage->height - 1) {
            stage->tiles[i].shape = SHAPE_WALL;
            stage->heights[i] = (StageHeights){300, STAGE_OPEN_SKY, STAGE_OPEN_SKY};
        }
    }
}

static double height_at(const Probe *probe, double depth)
{
    return STAGE_EYE + probe->slope * depth;
}

// Whether it meets anything level in a tile, between two depths.
static bool meets_flat(const Probe *probe, int index, double from, double to, Hit *out)
{
    StageHeights heights = probe->stage->heights[index];
    bool wall = probe->stage->tiles[index].shape == SHAPE_WALL;
    double flat = wall ? heights.top : 0;
    if (probe->slope > 0) {
        bool lintel = !wall && heights.top > STAGE_STOREY && height_at(probe, from) < STAGE_STOREY;
        flat = lintel ? STAGE_STOREY : heights.ceiling;
    }
    *out = (Hit){probe->slope > 0 ? SEEN_OVERHEAD
                 : wall           ? SEEN_TOP
                                  : SEEN_FLOOR,
                 .depth = (flat - STAGE_EYE) / probe->slope};
    return out->depth >= from && out->depth < to && flat != STAGE_OPEN_SKY;
}

// The surface that it meets on going from one tile to the next at a height, or -1.
static int meets_side(const Stage *stage, int from, int to, TileSide side, double height)
{
    StageHeights last = stage->heights[from];
    StageHeights next = stage->heights[to];
    const StageFaces *faces = &stage->faces[to];
    if (stage->tiles[to].shape == SHAPE_WALL && height < min_int(next.top, STAGE_STOREY))
        return faces->lower[side] == SURFACE_NONE ? stage->tiles[to].surface : faces->lower[side];
    bool over_roof = height > last.roof;
    bool blocked = (height > STAGE_STOREY && height < next.top) ||
                   (height > next.ceiling && height < next.roof);
    if (last.ceiling != STAGE_OPEN_SKY && next.ceiling != STAGE_OPEN_SKY)
        blocked |= over_roof != (height > next.roof);
    return !blocked ? -1 : over_roof ? faces->outside : faces->upper[side];
}

static Hit trace(const Probe *probe)
{
    const Stage *stage = probe->stage;
    int tile[2] = {(int)probe->eye[0], (int)probe->eye[1]};
    for (double depth = 0;;) {
        double leaves[2];
        for (int axis = 0; axis < 2; axis++)
            leaves[axis] = (tile[axis] + (probe->direction[axis] > 0) - probe->eye[axis]) /
                           probe->direction[axis];
        int axis = leaves[1] < leaves[0];
        int from = tile[1] * stage->width + tile[0];
        Hit hit;
        if (meets_flat(probe, from, depth, leaves[axis], &hit))
            return hit;
        static const TileSide sides[2][2] = {{SIDE_EAST, SIDE_WEST}, {SIDE_SOUTH, SIDE_NORTH}};
        bool onward = probe->direction[axis] > 0;
        depth = leaves[axis];
        tile[axis] += onward ? 1 : -1;
        if (!stage_contains(stage, tile[0], tile[1]))
            return (Hit){SEEN_OVERHEAD, .depth = INFINITY};
        int surface = meets_side(stage, from, tile[1] * stage->width + tile[0], sides[axis][onward],
                                 height_at(probe, depth));
        double along = probe->eye[!axis] + depth * probe->direction[!axis];
        if (surface >= 0)
            return (Hit){SEEN_WALL + surface, depth, onward == axis ? -along : along,
                         height_at(probe, depth) / STAGE_STOREY};
    }
}

static Hit hit_at(const Scene *scene, const Sprite *sprite, double x, double y)
{
    double focal = scene->width / 2.0 / tan(scene->camera.fov / 2.0);
    double ahead[2] = {cos((double)scene->camera.angle), -sin((double)scene->camera.angle)};
    double aside = (x - scene->width / 2.0) / focal;
    Probe probe = {scene->stage,
                   {scene->camera.x, scene->camera.y},
                   {ahead[0] - aside * ahead[1], ahead[1] + aside * ahead[0]},
                   (HEIGHT / 2.0 - y) / (focal * (1 + scene->camera.stretch)) * STAGE_STOREY};
    Hit hit = trace(&probe);
    double offset[2] = {sprite->position.x - probe.eye[0], sprite->position.y - probe.eye[1]};
    double depth = offset[0] * ahead[0] + offset[1] * ahead[1];
    double across = aside * depth - (offset[1] * ahead[0] - offset[0] * ahead[1]);
    double up = height_at(&probe, depth) / STAGE_STOREY - sprite->middle;
    bool within = fabs(across) < sprite->size / 2 && fabs(up) < sprite->size / 2;
    return within && depth < hit.depth ? (Hit){SEEN_SPRITE, .depth = depth} : hit;
}

static bool shows(uint32_t pixel, Hit hit)
{
    enum { FURTHEST_TEXELS = 20 }; // beyond it, one may be less than a pixel high
    if (seen_in(pixel) != hit.seen || hit.seen >= SEEN_FLOOR || hit.depth > FURTHEST_TEXELS)
        return seen_in(pixel) == hit.seen;
    bool is_blended = pixel & RIGHT_HALF / 2;
    return (hit.up - floor(hit.up) < 0.5) == !!(pixel & LOWER_HALF) &&
           (is_blended || (hit.across - floor(hit.across) > 0.5) == !!(pixel & RIGHT_HALF));
}

// A pixel on an edge may show what is on either side of it.
static bool is_seen_near(const Scene *scene, const Sprite *sprite, int x, int y, uint32_t pixel)
{
    static const double nudges[] = {0.5, 0.45, 0.55};
    for (int i = 0; i < 9; i++)
        if (shows(pixel, hit_at(scene, sprite, x + nudges[i % 3], y + nudges[i / 3])))
            return true;
    return false;
}

static bool is_open_floor(const Stage *stage, double x, double y)
{
    return x > 0 && y > 0 && stage_contains(stage, (int)x, (int)y) &&
           stage_tile(stage, (int)x, (int)y)->shape == SHAPE_OPEN;
}

// Ahead of the eye, and small enough to stand under every ceiling within its reach.
static Sprite random_sprite(const Set *set, const Scene *scene, Random *random)
{
    float depth = random_real(random, 1, 7);
    Sprite sprite = {&set->pictures[0],
                     .position = {(float)scene->camera.x + depth * cosf(scene->camera.angle),
                                  (float)scene->camera.y - depth * sinf(scene->camera.angle)}};
    float room = 4;
    for (int i = 0; i < 25; i++) {
        int across = i % 5 - 2;
        int down = i / 5 - 2;
        Vec2 near = {sprite.position.x + (float)across, sprite.position.y + (float)down};
        room = fminf(room, stage_headroom(&set->stage, near));
        if (!is_open_floor(&set->stage, near.x, near.y) && abs(across) < 2 && abs(down) < 2)
            room = -1;
    }
    sprite.size = room < 0 ? 0.0001F : fminf(room, 2);
    sprite.middle = room < 0 ? 20 : room - sprite.size / 2;
    return sprite;
}

static void compare(const Scene *scene, const Sprite *sprite, Image image, Random *random,
                    int *counts)
{
    for (int i = 0; i < SAMPLES; i++) {
        int x = random_between(random, 0, WIDTH - 1);
        int y = random_between(random, 0, HEIGHT - 1);
        Seen seen = seen_in(image_row(image, y)[x]);
        counts[seen]++;
        if (!is_seen_near(scene, sprite, x, y, image_row(image, y)[x]))
            fail_msg(
                "from %.3f,%.3f, pixel %d,%d shows %d, and should show %d or another part of it",
                scene->camera.x, scene->camera.y, x, y, seen,
                hit_at(scene, sprite, x + 0.5, y + 0.5).seen);
    }
}

TEST(each_pixel_shows_the_nearest_thing_along_its_ray)
{
    Renderer *renderer = renderer_create(NULL);
    Image image = blank_image(WIDTH, HEIGHT);
    int counts[SEEN_SPRITE + 1] = {0};
    for (uint64_t seed = 0; seed < SETS; seed++) {
        Random random = {seed};
        Set set;
        set_create(&set, &random);
        set_raise(&set, &random);
        paint_plainly(&set);
        keep_fixed_shapes(&set.stage);
        for (int i = 0; i < SCENES_PER_SET; i++) {
            Scene scene = {&set.stage,      .width = WIDTH,
                           HEIGHT,          .flat_floor = FLOOR_COLOUR,
                           OVERHEAD_COLOUR, .camera.fov = random_real(&random, 1.5F, 2.6F)};
            scene.camera.stretch = scene.camera.fov > 2.2F ? 0.2F : 0;
            scene.camera.x = random_real(&random, 0, (float)set.stage.width);
            scene.camera.y = random_real(&random, 0, (float)set.stage.height);
            scene.camera.angle = random_real(&random, 0, 7);
            if (!is_open_floor(&set.stage, scene.camera.x, scene.camera.y))
                continue;
            Sprite sprite = random_sprite(&set, &scene, &random);
            require(renderer_begin(renderer, &scene));
            if (renderer_sees_within(renderer, sprite.position, sprite.size / 2))
                renderer_add_sprite(renderer, &sprite);
            renderer_draw(renderer, image);
            compare(&scene, &sprite, image, &random, counts);
        }
        set_free(&set);
    }
    for (Seen seen = 0; seen <= SEEN_SPRITE; seen++)
        assert_true(counts[seen] > 100);
    image_free(&image);
    renderer_free(renderer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_shows_the_nearest_thing_along_its_ray),
    };
    return RUN_TESTS(tests);
}
