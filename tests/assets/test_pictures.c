#include "support/support.h"

#include "assets/assets.h"
#include "formats/classic/codes.h"

static Buffer png_of(int width, int height, uint32_t pixel)
{
    Image image;
    Buffer file = {0};
    Error error;
    require_ok(image_create(&image, width, height, &error), error);
    image.pixels[0] = pixel;
    require_ok(image_encode_png(&file, image, true, &error), error);
    image_free(&image);
    return file;
}

TEST(a_png_comes_back_as_written_and_a_bad_one_says_why)
{
    Buffer file = png_of(3, 2, 0xFE123456);
    Image image;
    Error error;
    require_ok(image_decode_png(&image, buffer_bytes(&file), &error), error);
    assert_int_equal(image.pixels[0], 0xFE123456);
    image_free(&image);

    assert_false(image_decode_png(&image, (Bytes){file.data, 40}, &error));
    assert_mentions(error.text, "damaged");
    assert_false(image_decode_png(&image, bytes_of_text("GIF89a, and a good deal more"), &error));
    assert_mentions(error.text, "not a PNG");
    file.data[18] = 0x10;
    assert_false(image_decode_png(&image, buffer_bytes(&file), &error));
    assert_mentions(error.text, "4099 x 2; the limit is 4096 x 4096");
    buffer_free(&file);

    file = png_of(8192, 32, 0);
    require_ok(image_decode_png(&image, buffer_bytes(&file), &error), error);
    image_free(&image);
    file.data[19] = 32; // one frame more
    assert_false(image_decode_png(&image, buffer_bytes(&file), &error));
    assert_mentions(error.text, "8224 x 32; the limit");
    buffer_free(&file);
}

TEST(a_texture_of_the_wrong_size_is_named_once_and_ours_is_used)
{
    Path folder = scratch_folder();
    Path bundled = source_path("assets");
    Path map = scratch_file(&folder, "a.map", bytes_of_text(">X\n"));
    Buffer file = png_of(100, 100, 0);
    Error error;
    scratch_file(&folder, "Textures/STONE.png", buffer_bytes(&file));
    LevelSet *set = level_set_open(map.text, &error);
    Assets *assets = assets_open(bundled.text, set, &error);
    require_ok(set && assets, error);

    for (int i = 0; i < 2; i++) {
        Image image;
        require(assets_texture(assets, "stone", &image));
        assert_int_equal(image.width, 128);
        const char *warnings = assets_new_warnings(assets);
        assert_mentions(warnings, i ? "" : "STONE.png: it is 100 x 100");
        assert_int_equal(*warnings == '\0', i);
        image_free(&image);
    }
    assets_close(assets);
    level_set_close(set);
    buffer_free(&file);
}

TEST(every_classic_wall_has_a_picture_of_ours)
{
    Path bundled = source_path("assets");
    Error error;
    Assets *assets = assets_open(bundled.text, NULL, &error);
    require_ok(assets, error);
    for (int code = 1; code <= CLASSIC_LAST_WALL_CODE; code++) {
        Name name = classic_wall_name(&classic_wolfenstein, code);
        Image image;
        assert_true(assets_texture(assets, name.text, &image));
        image_free(&image);
    }
    assets_close(assets);
}

static uint32_t mean_of(uint32_t left, uint32_t right)
{
    uint32_t mean = 0;
    image_resample((Image){&mean, 1, 1, 1}, (Image){(uint32_t[]){left, right}, 2, 1, 2});
    return mean;
}

TEST(shrinking_averages_but_takes_no_colour_from_holes_and_makes_no_glow)
{
    assert_int_equal(mean_of(0xFF204060, 0xFF4060A0), 0xFF305080);
    assert_int_equal(mean_of(0xFFFF0000, 0x0000FF00) & 0xFFFFFF, 0xFF0000);
    assert_int_equal(mean_of(0xFE102030, 0xFE102030), 0xFE102030);
    assert_int_equal(mean_of(0xFD102030, 0xFF102030), 0xFF102030);
}

TEST(the_frames_of_a_strip_shrink_apart)
{
    Image strip;
    Error error;
    require_ok(image_create(&strip, 10, 5, &error), error);
    for (int i = 0; i < 50; i++)
        strip.pixels[i] = i % 10 < 5 ? 0xFFFF0000 : 0xFF0000FF;
    require_ok(image_shrink(&strip, 4, &error), error);
    assert_int_equal(image_frame_count(strip), 2);
    assert_int_equal(strip.pixels[2], 0xFFFF0000);
    assert_int_equal(strip.pixels[3], 0xFF0000FF);
    image_free(&strip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_comes_back_as_written_and_a_bad_one_says_why),
        cmocka_unit_test(a_texture_of_the_wrong_size_is_named_once_and_ours_is_used),
        cmocka_unit_test(every_classic_wall_has_a_picture_of_ours),
        cmocka_unit_test(shrinking_averages_but_takes_no_colour_from_holes_and_makes_no_glow),
        cmocka_unit_test(the_frames_of_a_strip_shrink_apart),
    };
    return RUN_TESTS(tests);
}
