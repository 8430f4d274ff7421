#include "support/support.h"

#include <zlib.h>

#include "assets/assets.h"
#include "assets/vswap.h"
#include "core/random.h"
#include "formats/classic/codes.h"

enum {
    PAGES = 5,
    FIRST_DATA = 6 + 6 * PAGES,
    WALL_BYTES = VSWAP_SIDE * VSWAP_SIDE,
    SPRITE_BYTES = 16
};

// A wall, an absent wall, a sprite of two pixels, a recording, and the list of recordings.
static Buffer small_vswap(void)
{
    static const uint16_t sizes[PAGES] = {WALL_BYTES, 0, SPRITE_BYTES, 3, 4};
    static const uint16_t sprite[] = {5, 5, 8, 0x0402, 2 * 32, (uint16_t)(6 - 30), 2 * 30, 0};
    Buffer file = {0};
    buffer_u16(&file, PAGES);
    buffer_u16(&file, 2);
    buffer_u16(&file, 3);
    for (int page = 0, offset = FIRST_DATA; page < PAGES; offset += sizes[page++])
        buffer_u32(&file, sizes[page] ? (uint32_t)offset : 0);
    for (int page = 0; page < PAGES; page++)
        buffer_u16(&file, sizes[page]);
    for (int i = 0; i < WALL_BYTES; i++)
        buffer_u8(&file, (uint8_t)(i / VSWAP_SIDE));
    for (int i = 0; i < COUNT_OF(sprite); i++)
        buffer_u16(&file, sprite[i]);
    buffer_append(&file, "\x80\xFF\x00\0\0\3\0", 7);
    return file;
}

TEST(walls_sprites_and_sounds_are_read)
{
    uint32_t pixels[WALL_BYTES] = {0};
    Image frame = {pixels, VSWAP_SIDE, VSWAP_SIDE, VSWAP_SIDE};
    Buffer file = small_vswap();
    Buffer wav = {0};
    Vswap vswap;
    Error error;
    require_ok(vswap_read(&vswap, buffer_bytes(&file), &error), error);
    assert_true(vswap_sprite(&vswap, 0, frame));
    assert_int_equal(image_row(frame, 30)[5], 0xFF00AA00);
    assert_int_equal(image_row(frame, 31)[5], 0xFFAA0000);
    assert_int_equal(image_row(frame, 32)[5], 0);
    assert_true(vswap_wall(&vswap, 0, frame));
    assert_int_equal(image_row(frame, 40)[1], 0xFF0000AA);
    assert_false(vswap_wall(&vswap, 1, frame) || vswap_sprite(&vswap, 1, frame) ||
                 vswap_sound(&vswap, 1, &wav));
    assert_true(vswap_sound(&vswap, 0, &wav));
    assert_int_equal(wav.size, 44 + 3);
    assert_memory_equal(wav.data + 36, "data\3\0\0\0\x80\xFF", 10);
    buffer_free(&wav);
    buffer_free(&file);
}

TEST(a_file_cut_anywhere_is_refused_and_a_garbled_one_does_no_harm)
{
    uint32_t pixels[WALL_BYTES];
    Buffer file = small_vswap();
    Random random = {3};
    Vswap vswap;
    Error error;
    int refused = 0;
    for (size_t size = 0; size < file.size; size++)
        assert_false(vswap_read(&vswap, (Bytes){file.data, size}, &error));
    for (int i = 0; i < 3000; i++) {
        int at = i % 2 ? random_between(&random, 0, FIRST_DATA)
                       : random_between(&random, FIRST_DATA + WALL_BYTES, (int)file.size - 1);
        uint8_t was = file.data[at];
        Buffer wav = {0};
        file.data[at] = (uint8_t)random_next(&random);
        bool read = vswap_read(&vswap, buffer_bytes(&file), &error);
        for (int page = 0; read && page < PAGES; page++) {
            vswap_wall(&vswap, page, (Image){pixels, VSWAP_SIDE, VSWAP_SIDE, VSWAP_SIDE});
            vswap_sprite(&vswap, page, (Image){pixels, VSWAP_SIDE, VSWAP_SIDE, VSWAP_SIDE});
            vswap_sound(&vswap, page, &wav);
        }
        refused += !read;
        file.data[at] = was;
        buffer_free(&wav);
    }
    assert_in_range(refused, 1000, 2900);
    buffer_free(&file);
}

TEST(the_palette_has_its_published_checksum)
{
    uint8_t values[256 * 3];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = (uint8_t)(((classic_colour(&classic_wolfenstein, (uint8_t)(i / 3)) >>
                                    (16 - 8 * (i % 3)) &
                                0xFF) *
                                   63 +
                               254) /
                              255);
    assert_int_equal(crc32(0, values, sizeof values), 0x7E2EF7DB);
}

TEST(the_shareware_art_is_found_by_name_and_ours_fills_its_gaps)
{
    Path folder = shared_path("classic/shareware");
    Path bundled = source_path("assets");
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    Assets *assets = assets_open(bundled.text, set, &error);
    require_ok(assets, error);

    Image picture;
    int drawn = 0;
    require(assets_picture(assets, "actors/guard/stand", &picture));
    assert_int_equal(picture.width, 8 * VSWAP_SIDE);
    for (int i = 0; i < WALL_BYTES; i++)
        drawn += image_row(picture, i / VSWAP_SIDE)[i % VSWAP_SIDE] != 0;
    assert_int_equal(drawn, 716);
    image_free(&picture);
    require(assets_picture(assets, "actors/officer/stand", &picture));
    assert_int_equal(picture.height, 128);
    image_free(&picture);

    Buffer sound;
    require(assets_sound(assets, "sounds/pistol", &sound));
    assert_int_equal(read_u32((Reader[]){reader_at(buffer_bytes(&sound), 24)}), 7042);
    buffer_free(&sound);
    assets_close(assets);
    level_set_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_sprites_and_sounds_are_read),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_and_a_garbled_one_does_no_harm),
        cmocka_unit_test(the_palette_has_its_published_checksum),
        cmocka_unit_test(the_shareware_art_is_found_by_name_and_ours_fills_its_gaps),
    };
    return RUN_TESTS(tests);
}
