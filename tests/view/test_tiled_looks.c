// A Tiled map's pictures, against what Tiled itself draws and as the player sees them.
#include "levels.h"

#include <stdlib.h>

#include "view/viewing.h"

enum { WIDTH = 160, HEIGHT = 100, CELL_PIXELS = 16, RED = 0, GREEN = 1, BLUE = 2 };

static int difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int channel = 0; channel < 3; channel++)
        most = max_int(most, abs(channel_of(a, channel) - channel_of(b, channel)));
    return most;
}

static void assert_cell_shows(Image texture, Image drawn, Point cell)
{
    for (int y = 0; y < CELL_PIXELS; y++) {
        for (int x = 0; x < CELL_PIXELS; x++) {
            uint32_t theirs = image_row(drawn, cell.y * CELL_PIXELS + y)[cell.x * CELL_PIXELS + x];
            uint32_t ours = image_row(
                texture, (2 * y + 1) * texture.height /
                             (2 * CELL_PIXELS))[(2 * x + 1) * texture.width / (2 * CELL_PIXELS)];
            if (difference(theirs, ours) > 2) // each blend may round the other way
                fail_msg("cell %d,%d has %08X at %d,%d, where Tiled has %08X", cell.x, cell.y, ours,
                         x, y, theirs);
        }
    }
}

TEST(flips_overlays_and_tints_are_as_tiled_draws_them)
{
    Error error;
    Image drawn;
    Buffer file;
    require_ok(file_read(&file, source_path("tests/data/tiled/looks.png").text, &error) &&
                   image_decode_png(&drawn, buffer_bytes(&file), &error),
               error);
    buffer_free(&file);
    LevelSet *set = level_set_open(source_path("tests/data/tiled/looks.tmx").text, &error);
    require_ok(set, error);
    Assets *assets = assets_open(source_path("assets").text, set, &error);
    Level level;
    require_ok(assets && level_set_load(&level, set, 1, &error), error);
    assets_use_level(assets, &level);
    for (int i = 0; i < level.width * level.height; i++) {
        Image texture;
        require(assets_texture(assets, picture_name(&level, level.tiles[i].texture), &texture));
        assert_cell_shows(texture, drawn, level_point(&level, i));
        image_free(&texture);
    }
    level_free(&level);
    assets_close(assets);
    level_set_close(set);
    image_free(&drawn);
}

// The player faces north from 1,2 in a map of 3 x 3. Tiles 1 to 3 are red, green and blue, and tile
// 4 is red on its left and blue on its right.
static Viewing open_map(const char *tiles, const char *layer)
{
    uint32_t pixels[8 * 2];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = 0xFF000000U | 0xC00000U >> 8 * ((const int[]){0, 0, 1, 1, 2, 2, 0, 2})[i % 8];
    Path folder = scratch_folder();
    Buffer file = {0};
    Error error;
    require_ok(image_encode_png(&file, (Image){pixels, 8, 2, 8}, true, &error), error);
    scratch_file(&folder, "sheet.png", buffer_bytes(&file));
    file.size = 0;
    buffer_print(&file,
                 "<map width='3' height='3' tilewidth='2' tileheight='2'><tileset firstgid='1' "
                 "tilewidth='2' tileheight='2'><image source='sheet.png'/>%s</tileset>%s"
                 "<objectgroup><object type='start north' x='3' y='5'/></objectgroup></map>",
                 tiles, layer);
    Path path = scratch_file(&folder, "m.tmx", buffer_bytes(&file));
    buffer_free(&file);
    return viewing_open(path.text, 1, LOOK_CLASSIC, WIDTH, HEIGHT);
}

// The channel that a pixel a little above the horizon is purely of, or -1.
static int colour_at(Viewing *viewing, int from_middle)
{
    Image frame = viewing_draw(viewing, (ViewOptions){.fov_degrees = 90});
    uint32_t pixel = image_row(frame, HEIGHT / 2 - 8)[WIDTH / 2 + from_middle];
    for (int channel = 0; channel < 3; channel++)
        if (channel_of(pixel, channel) > 64 && channel_of(pixel, (channel + 1) % 3) < 32 &&
            channel_of(pixel, (channel + 2) % 3) < 32)
            return channel;
    return -1;
}

#define WALL_AHEAD(cell) "<layer><data encoding='csv'>0," cell ",0,0,0,0,0,0,0</data></layer>"

TEST(a_flipped_wall_is_seen_flipped)
{
    for (int flipped = 0; flipped < 2; flipped++) {
        Viewing viewing = open_map("", flipped ? WALL_AHEAD("2147483652") : WALL_AHEAD("4"));
        assert_int_equal(colour_at(&viewing, -12), flipped ? BLUE : RED);
        assert_int_equal(colour_at(&viewing, 12), flipped ? RED : BLUE);
        viewing_close(&viewing);
    }
}

TEST(each_frame_of_an_animation_lasts_its_own_time)
{
    static const int tics_and_colours[][2] = {{0, GREEN}, {5, GREEN},  {9, BLUE},
                                              {33, BLUE}, {37, GREEN}, {44, BLUE}};
    Viewing viewing = open_map("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                               "<frame tileid='2' duration='400'/></animation></tile>",
                               WALL_AHEAD("1"));
    for (int i = 0, tic = 0; i < COUNT_OF(tics_and_colours); i++) {
        for (; tic < tics_and_colours[i][0]; tic += viewing.game->world->step_tics)
            viewing_step(&viewing, (Command){0});
        assert_int_equal(colour_at(&viewing, 0), tics_and_colours[i][1]);
    }
    viewing_close(&viewing);
}

TEST(a_tile_placed_as_an_object_is_seen_and_stops_nobody)
{
    Viewing viewing = open_map(
        "", "<objectgroup><object gid='2' x='2' y='2' width='2' height='2'/></objectgroup>");
    assert_int_equal(colour_at(&viewing, 0), GREEN);
    assert_int_equal(level_tile(&viewing.game->level, (Point){1, 0})->kind, TILE_FLOOR);
    viewing_close(&viewing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flips_overlays_and_tints_are_as_tiled_draws_them),
        cmocka_unit_test(a_flipped_wall_is_seen_flipped),
        cmocka_unit_test(each_frame_of_an_animation_lasts_its_own_time),
        cmocka_unit_test(a_tile_placed_as_an_object_is_seen_and_stops_nobody),
    };
    return RUN_TESTS(tests);
}
