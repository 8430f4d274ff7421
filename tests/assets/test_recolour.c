#include "assets/recolour.h"
#include "core/random.h"
#include "core/text/phrase.h"
#include "support/support.h"

#define SOLID 0xFF000000U

static uint32_t named(const char *word)
{
    Colour colour = 0;
    require(colour_parse(word, &colour));
    return colour;
}

static uint32_t changed(uint32_t colour, const char *from, const char *to)
{
    return recolour_pixel(SOLID | colour, &(Recolour){{named(from)}, {named(to)}, 1}) & ~SOLID;
}

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xFF);
}

static int sum_of(uint32_t colour)
{
    return channel(colour, 0) + channel(colour, 1) + channel(colour, 2);
}

static const uint32_t blues[] = {0x101A66, 0x162CA0, 0x286CF8, 0x70A8FF};

TEST(every_shade_of_a_hue_takes_the_new_one_and_keeps_its_order)
{
    static const char *const targets[] = {"red", "yellow", "brown", "white", "grey", "black"};
    for (int i = 0; i < COUNT_OF(blues); i++) {
        uint32_t red = changed(blues[i], "blue", "red");
        assert_true(channel(red, 0) > 64 + channel(red, 2));
        uint32_t white = changed(blues[i], "blue", "white");
        assert_int_equal(channel(white, 0), channel(white, 2));
        assert_true(sum_of(white) > sum_of(blues[i]));
        assert_true(sum_of(changed(blues[i], "blue", "black")) < sum_of(blues[i]) * 2 / 3);
        for (int to = 0; i > 0 && to < COUNT_OF(targets); to++)
            assert_true(sum_of(changed(blues[i], "blue", targets[to])) >
                        sum_of(changed(blues[i - 1], "blue", targets[to])));
    }
}

TEST(other_hues_steel_and_skin_stay_as_they_are)
{
    static const uint32_t others[] = {0xC02020, 0x30A040, 0xE0B030, 0x8890A0, 0xFFFFFF, 0};
    static const uint32_t skins[] = {0x9A4C38, 0xDC9468, 0xFFA571, 0xFFDAC6};
    static const char *const near_skin[] = {"red", "orange", "brown", "pink", "white"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(changed(others[i], "blue", "red"), others[i]);
    for (int i = 0; i < COUNT_OF(skins); i++)
        for (int from = 0; from < COUNT_OF(near_skin); from++)
            assert_int_equal(changed(skins[i], near_skin[from], "green"), skins[i]);
    uint32_t asked_for = changed(0xDC9468, "#E09870", "green");
    assert_true(channel(asked_for, 1) > channel(asked_for, 0));
}

TEST(white_grey_and_black_are_told_apart_by_lightness)
{
    static const char *const words[] = {"white", "grey", "black"};
    static const uint32_t shades[] = {0xF4F4F4, 0x7C8088, 0x141414};
    for (int word = 0; word < COUNT_OF(words); word++) {
        assert_int_equal(changed(blues[2], words[word], "red"), blues[2]);
        for (int i = 0; i < COUNT_OF(shades); i++) {
            uint32_t after = changed(shades[i], words[word], "red");
            assert_int_equal(channel(after, 0) > channel(after, 2) + 30, i == word);
        }
    }
}

TEST(two_colours_can_be_swapped)
{
    Recolour swap = {{named("blue"), named("red")}, {named("red"), named("blue")}, 2};
    assert_true(channel(recolour_pixel(0x2040E0, &swap), 0) > 200);
    assert_true(channel(recolour_pixel(0xE02020, &swap), 2) > 200);
}

TEST(a_picture_changes_as_its_pixels_would_and_keeps_its_alpha)
{
    enum { SIDE = 64, COUNT = SIDE * SIDE };
    static uint32_t before[COUNT];
    static uint32_t after[COUNT];
    Random random = {0};
    for (int round = 0; round < 20; round++) {
        Recolour recolour = {.count = 1 + round % MOST_RECOLOURS};
        for (int i = 0; i < recolour.count; i++) {
            recolour.from[i] = (uint32_t)random_between(&random, 0, 0xFFFFFF);
            recolour.to[i] = (uint32_t)random_between(&random, 0, 0xFFFFFF);
        }
        for (int i = 0; i < COUNT; i++)
            after[i] = before[i] = (uint32_t)random_next(&random) & 0xFFE0E0E0;
        recolour_image((Image){after, SIDE, SIDE, SIDE}, &recolour);
        for (int i = 0; i < COUNT; i++) {
            assert_int_equal(after[i], recolour_pixel(before[i], &recolour));
            assert_int_equal(after[i] >> 24, before[i] >> 24);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shade_of_a_hue_takes_the_new_one_and_keeps_its_order),
        cmocka_unit_test(other_hues_steel_and_skin_stay_as_they_are),
        cmocka_unit_test(white_grey_and_black_are_told_apart_by_lightness),
        cmocka_unit_test(two_colours_can_be_swapped),
        cmocka_unit_test(a_picture_changes_as_its_pixels_would_and_keeps_its_alpha),
    };
    return RUN_TESTS(tests);
}
