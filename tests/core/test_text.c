#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "support/support.h"

TEST(text_that_does_not_fit_is_cut_between_characters_and_says_so)
{
    static const char *const by_size[] = {
        [4] = "...",   [5] = "a...",  [6] = "a...",    [7] = "aж...",
        [8] = "aж...", [9] = "aж...", [10] = "aж€...", [11] = "aж€😀"};
    for (int size = 4; size < COUNT_OF(by_size); size++) {
        char text[16];
        text_format(text, (size_t)size, "a%s", "ж€😀");
        assert_string_equal(text, by_size[size]);
    }
}

TEST(the_cause_of_an_error_survives_the_longest_path)
{
    static Path path;
    memset(path.text, 'p', sizeof path.text - 1);
    Error error;
    error_format(&error, "the cause");
    error_prepend(&error, "%s: ", path.text);
    assert_mentions(error.text, "p: the cause");
}

#define BYTES(text)                                                                                \
    {                                                                                              \
        (const uint8_t *)(text), sizeof(text) - 1                                                  \
    }

TEST(every_encoding_gives_the_same_text_and_half_a_character_is_marked)
{
    static const struct {
        Bytes file;
        const char *text;
    } rows[] = {
        {BYTES("#€😀\xEF\xBF\xBD"), "#€😀\xEF\xBF\xBD"},
        {BYTES("\xFF\xFE#\0\xAC\x20\x3D\xD8\0\xDE"), "#€😀"},
        {BYTES("\0#\x20\xAC\xD8\x3D\xDE\0"), "#€😀"},
        {BYTES("#\0\0\0\0\xF6\1\0"), "#😀"},
        {BYTES("\0\0\0#\0\x11\0\0"), "#\xEF\xBF\xBD"},
        {BYTES("#\0\x3D\xD8#\0\x3D"), "#\xEF\xBF\xBD#"},
        {BYTES("#\x80\xE9\x9F"), "#€éŸ"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Buffer text;
        Error error;
        require_ok(plain_text_decode(&text, rows[i].file, &error), error);
        assert_string_equal(text.data, rows[i].text);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_does_not_fit_is_cut_between_characters_and_says_so),
        cmocka_unit_test(the_cause_of_an_error_survives_the_longest_path),
        cmocka_unit_test(every_encoding_gives_the_same_text_and_half_a_character_is_marked),
    };
    return RUN_TESTS(tests);
}
