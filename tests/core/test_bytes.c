#include "support/support.h"

#include <stdlib.h>

#include "core/text/text.h"

TEST(numbers_come_back_as_written)
{
    Buffer out = {0};
    buffer_u8(&out, 0xAB);
    buffer_u16(&out, 0x1234);
    buffer_u32(&out, 0xDEADBEEF);
    assert_memory_equal(out.data, "\xAB\x34\x12\xEF\xBE\xAD\xDE", 7);

    Reader in = reader_at(buffer_bytes(&out), 1);
    assert_int_equal(read_u16(&in), 0x1234);
    assert_int_equal(read_u32(&in), 0xDEADBEEF);
    assert_false(in.overrun);
    buffer_free(&out);
}

TEST(reading_past_the_end_gives_zero_and_is_remembered)
{
    Reader in = reader_at(bytes_of_text("abc"), 0);
    assert_int_equal(read_u32(&in), 0);
    assert_true(in.overrun);
    assert_true(reader_at(in.bytes, 4).overrun);
    assert_false(bytes_contain(in.bytes, 2, SIZE_MAX));
}

TEST(a_buffer_that_cannot_grow_says_so_and_keeps_its_text)
{
    Buffer out = {0};
    buffer_print(&out, "%s %d", "level", 7);
    assert_null(buffer_extend(&out, SIZE_MAX - 3));
    assert_true(out.failed);
    assert_string_equal(out.data, "level 7");
    buffer_free(&out);
}

TEST(an_error_cannot_steer_a_terminal)
{
    Error error;
    assert_false(error_set(&error, "found \"%s\"", "\x1b[2J\n\xC2\x9B\xFF caf\xC3\xA9"));
    assert_false(error_prefix(&error, "a.map:%d: ", 3));
    assert_string_equal(error.text, "a.map:3: found \"?[2J???? caf\xC3\xA9\"");
}

TEST(a_cut_string_ends_on_a_whole_character)
{
    char out[5];
    text_copy(out, sizeof out, "caf\xC3\xA9");
    assert_string_equal(out, "caf");
}

TEST(only_whole_numbers_in_range_are_numbers)
{
    static const char *const refused[] = {"", "-", " 1", "1x", "1.5", "11", "99999999999999999999"};
    int value = 0;
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_int(refused[i], -10, 10, &value));
    assert_true(text_to_int("-10", -10, 10, &value));
    assert_int_equal(value, -10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_back_as_written),
        cmocka_unit_test(reading_past_the_end_gives_zero_and_is_remembered),
        cmocka_unit_test(a_buffer_that_cannot_grow_says_so_and_keeps_its_text),
        cmocka_unit_test(an_error_cannot_steer_a_terminal),
        cmocka_unit_test(a_cut_string_ends_on_a_whole_character),
        cmocka_unit_test(only_whole_numbers_in_range_are_numbers),
    };
    return RUN_TESTS(tests);
}
