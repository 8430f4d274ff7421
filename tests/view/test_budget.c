// The one budget for decoded pictures and sounds.
#include "view/viewing.h"

#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/kinds.h"
#include "view/art_plan.h"
#include "view/own_files.h"

#define ROOM "#####\n#>..X\n#####\n"

static Buffer plain_png(int width, int height)
{
    Image image;
    Buffer file = {0};
    Error error;
    require_ok(image_create(&image, width, height, &error), error);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = 0xFF3060C0;
    require_ok(image_encode_png(&file, image, true, &error), error);
    image_free(&image);
    return file;
}

static void save_picture(const Path *folder, const char *name, int width, int height)
{
    Buffer file = plain_png(width, height);
    scratch_file(folder, name, buffer_bytes(&file));
    buffer_free(&file);
}

static Viewing open_map(const Path *folder, const char *name, const char *text)
{
    return viewing_open(scratch_file(folder, name, bytes_of_text(text)).text, 1, LOOK_FULL, 64, 40);
}

// Stands for a game that is already loaded.
static Shared *leave_only(size_t bytes)
{
    Error error;
    size_t cost = BUDGET_PICTURES_MIB * MEBIBYTE - budget_bytes_in_use() - bytes;
    Shared *filler = shared_create(0, 0, cost, NULL, &error);
    require_ok(filler, error);
    return filler;
}

static bool load_art(Art *out, const Viewing *viewing, Error *error)
{
    const Game *game = viewing->game;
    return art_load(out, viewing->assets, &game->level, art_setting(game->world, LOOK_FULL), error);
}

TEST(two_floors_hold_a_picture_once_and_give_all_back)
{
    Path folder = scratch_folder();
    save_picture(&folder, "textures/own.png", 512, 512);
    Viewing first = open_map(&folder, "1.map", "wall: own\n" ROOM);
    size_t alone = budget_bytes_in_use();
    assert_true(alone > 2 * wall_texture_bytes((Image){.width = 512, .height = 512}));
    Viewing second = open_map(&folder, "2.map", "wall: own\n#####\n#>.X#\n#####\n");
    assert_in_range(budget_bytes_in_use() - alone, 1, MEBIBYTE);

    uint32_t before = viewing_draw(&second, (ViewOptions){0}).pixels[20 * 64];
    viewing_close(&first);
    assert_int_equal(viewing_draw(&second, (ViewOptions){0}).pixels[20 * 64], before);
    viewing_close(&second);
    assert_int_equal(budget_bytes_in_use(), 0);
}

TEST(a_picture_that_has_changed_is_not_taken_for_the_old_one)
{
    Path folder = scratch_folder();
    save_picture(&folder, "items/barrel.png", 32, 32);
    Viewing old = open_map(&folder, "1.map", ROOM "2,1 = barrel\n");
    save_picture(&folder, "items/barrel.png", 48, 48);
    Viewing new = open_map(&folder, "1.map", ROOM "2,1 = barrel\n");
    Art art;
    Error error;
    require_ok(load_art(&art, &new, &error), error);
    assert_int_equal(art.items[ITEM("barrel")].frames[0].width, 48);
    art_free(&art);
    viewing_close(&old);
    viewing_close(&new);
}

// Only their headers are true, which is all that a plan may read.
TEST(twenty_of_the_largest_pictures_are_planned_to_fit)
{
    enum { COUNT = 20, WIDTH_AT = 16 };
    Path folder = scratch_folder();
    Viewing viewing = open_map(&folder, "1.map", ROOM);
    Buffer file = plain_png(1, 1);
    memcpy(file.data + WIDTH_AT, "\0\0\x10\0\0\0\x10\0", 8);
    ArtNeed list[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        snprintf(list[i].name, sizeof list[i].name, "items/%s",
                 content_name(content_base(), DEF_ITEM, i));
        char name[sizeof list[i].name + 4];
        snprintf(name, sizeof name, "items/%s.png", content_name(content_base(), DEF_ITEM, i));
        scratch_file(&folder, name, buffer_bytes(&file));
    }
    ArtNeeds needs = {list, .count = COUNT};
    ArtPlan plan;
    Error warning;
    Error error;
    art_needs_measure(&needs, viewing.assets);
    require_ok(art_plan(&plan, &needs, &(Art){0}, true, &warning, &error), error);
    assert_int_equal(plan.most_side, 1024);
    assert_in_range(plan.bytes, MEBIBYTE * 4 * COUNT, BUDGET_LEVEL_MIB * MEBIBYTE);
    assert_mentions(warning.text, "the budget for a level is 384 MiB");
    buffer_free(&file);
    viewing_close(&viewing);
}

TEST(a_short_budget_halves_the_largest_and_a_spent_one_refuses_by_name)
{
    Path folder = scratch_folder();
    Viewing viewing = open_map(&folder, "1.map", ROOM "2,1 = barrel\n");
    save_picture(&folder, "items/barrel.png", 1024, 1024);
    Art art;
    Error error;
    Shared *filler = leave_only(12 * MEBIBYTE); // it takes 10 to decode, and over 5 to hold
    require_ok(load_art(&art, &viewing, &error), error);
    assert_int_equal(art.items[ITEM("barrel")].frames[0].width, 512);
    assert_mentions(assets_new_warnings(viewing.assets), "pictures of over 512 pixels");
    art_free(&art);
    shared_destroy(filler);

    budget_free_unused();
    filler = leave_only(MEBIBYTE);
    assert_false(load_art(&art, &viewing, &error));
    assert_mentions(error.text, "512 MiB budget for pictures");
    art_free(&art);
    shared_destroy(filler);
    viewing_close(&viewing);
}

static size_t cost_of_tiles(const Path *folder, const char *cells)
{
    Buffer text = {0};
    buffer_print(&text,
                 "<map width='3' height='1' tilewidth='256' tileheight='256'>"
                 "<tileset firstgid='1' tilewidth='256' tileheight='256' columns='2'>"
                 "<image source='sheet.png' width='512' height='256'/><tile id='1'><animation>"
                 "<frame tileid='0' duration='100'/><frame tileid='1' duration='100'/>"
                 "</animation></tile></tileset><layer><data encoding='csv'>%s</data></layer>"
                 "<objectgroup><object type='start' x='384' y='128'/></objectgroup></map>",
                 cells);
    Viewing viewing = open_map(folder, "1.tmx", (const char *)text.data);
    size_t cost = budget_bytes_in_use();
    viewing_close(&viewing);
    buffer_free(&text);
    return cost;
}

TEST(each_flip_and_frame_of_a_tiled_tile_is_paid_for)
{
    Path folder = scratch_folder();
    save_picture(&folder, "sheet.png", 512, 256);
    size_t wall =
        sizeof(SurfaceFrame) + 2 * wall_texture_bytes((Image){.width = 256, .height = 256});
    size_t plain = cost_of_tiles(&folder, "1,0,1");
    assert_int_equal(cost_of_tiles(&folder, "1,0,2147483649") - plain, wall);
    assert_int_equal(cost_of_tiles(&folder, "1,0,2") - plain, 2 * wall);
}

// Of 8 bits and 100 samples a second, so that it is small.
static void save_sound(const Path *folder, const char *name, int seconds)
{
    enum { RATE = 100 };
    Buffer file = {0};
    buffer_print(&file, "RIFF");
    buffer_u32(&file, (uint32_t)(36 + RATE * seconds));
    buffer_print(&file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, RATE, RATE, 1 | 8 << 16};
    for (int i = 0; i < COUNT_OF(format); i++)
        buffer_u32(&file, format[i]);
    buffer_print(&file, "data");
    buffer_u32(&file, (uint32_t)(RATE * seconds));
    for (int i = 0; i < RATE * seconds; i++)
        buffer_u8(&file, 128);
    scratch_file(folder, name, buffer_bytes(&file));
    buffer_free(&file);
}

TEST(the_longest_effects_give_way_to_ours_until_the_rest_fit)
{
    static const char *const names[] = {"pistol", "door-open", "guard-alert", "knife", "rifle"};
    static const int seconds[] = {170, 171, 172, 173, 1};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "sounds/%s.wav", names[i]);
        save_sound(&folder, name, seconds[i]);
    }
    Viewing viewing = open_map(&folder, "1.map", ROOM);
    own_files_choose_sounds(viewing.assets, content_base());
    assert_mentions(assets_new_warnings(viewing.assets),
                    "knife.wav: it is not used, as its 173 seconds take the map's effects past");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Buffer file;
        require(assets_sound(viewing.assets, path_join("sounds", names[i]).text, &file));
        assert_int_equal(file.size == (size_t)(44 + 100 * seconds[i]), seconds[i] != 173);
        buffer_free(&file);
    }
    viewing_close(&viewing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_floors_hold_a_picture_once_and_give_all_back),
        cmocka_unit_test(a_picture_that_has_changed_is_not_taken_for_the_old_one),
        cmocka_unit_test(twenty_of_the_largest_pictures_are_planned_to_fit),
        cmocka_unit_test(a_short_budget_halves_the_largest_and_a_spent_one_refuses_by_name),
        cmocka_unit_test(each_flip_and_frame_of_a_tiled_tile_is_paid_for),
        cmocka_unit_test(the_longest_effects_give_way_to_ours_until_the_rest_fit),
    };
    return RUN_TESTS(tests);
}
