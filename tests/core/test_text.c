#include <string.h>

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_does_not_fit_is_cut_between_characters_and_says_so),
        cmocka_unit_test(the_cause_of_an_error_survives_the_longest_path),
    };
    return RUN_TESTS(tests);
}
