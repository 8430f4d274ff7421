// What the game's own pictures must allow for in the way that they are shown.
#include "support/support.h"

#include "assets/image.h"
#include "core/file.h"

static Image picture_at(const char *path)
{
    Buffer file;
    Image image;
    Error error;
    require_ok(file_read(&file, source_path(path).text, &error), error);
    require_ok(image_decode_png(&image, buffer_bytes(&file), &error), error);
    buffer_free(&file);
    return image;
}

static bool glows(uint32_t pixel)
{
    return pixel >> 24 == ALPHA_GLOWS;
}

TEST(the_lit_sign_on_the_lift_door_is_its_own_mirror_image)
{
    Image door = picture_at("assets/textures/door-lift.png");
    int lit = 0, unmatched = 0;
    for (int y = 0; y < door.height / 4; y++) {
        const uint32_t *row = image_row(door, y);
        for (int x = 0; x < door.width; x++) {
            unmatched += glows(row[x]) && !glows(row[door.width - 1 - x]);
            lit += glows(row[x]);
        }
    }
    assert_true(unmatched < lit / 25); // a pixel on an edge may fall either way
    image_free(&door);
}

TEST(the_chainguns_flash_stays_below_the_crosshair)
{
    Image gun = picture_at("assets/weapons/chaingun.png");
    int first_row = gun.height;
    for (int y = gun.height - 1; y >= 0; y--)
        for (int x = 0; x < gun.width; x++)
            if (glows(image_row(gun, y)[x]))
                first_row = y;
    assert_in_range(first_row, gun.height / 2 + 10, gun.height * 3 / 4);
    image_free(&gun);
}

// A sky's pixels are shown one and a half times as wide as they are tall.
TEST(the_moon_is_drawn_tall_so_as_to_be_shown_round)
{
    const uint32_t moonlight = 0xFFE4ECF0;
    Image sky = picture_at("assets/skies/night.png");
    int left = sky.width, right = 0, top = sky.height, bottom = 0;
    for (int y = 0; y < sky.height; y++) {
        for (int x = 0; x < sky.width; x++) {
            if (image_row(sky, y)[x] != moonlight)
                continue;
            left = min_int(left, x);
            right = max_int(right, x + 1);
            top = min_int(top, y);
            bottom = max_int(bottom, y + 1);
        }
    }
    require(right > left);
    assert_in_range(100 * (bottom - top) / (right - left), 140, 160);
    image_free(&sky);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lit_sign_on_the_lift_door_is_its_own_mirror_image),
        cmocka_unit_test(the_chainguns_flash_stays_below_the_crosshair),
        cmocka_unit_test(the_moon_is_drawn_tall_so_as_to_be_shown_round),
    };
    return RUN_TESTS(tests);
}
