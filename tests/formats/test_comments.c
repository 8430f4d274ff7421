// A text map that is written again keeps all that its mapper said.
#include "levels.h"

#include "formats/text/comments.h"
#include "formats/text/reader.h"
#include "formats/text/writer.h"

static Buffer rewritten(const char *text)
{
    Level level;
    LevelNotes notes = {0};
    Buffer out = {0};
    Error error;
    require_ok(text_map_parse(&level, bytes_of_text(text), "m.map", &notes, &error) &&
                   text_map_write_noted(&out, &level, &notes, &error) &&
                   text_comments_carry(&out, bytes_of_text(text), &error),
               error);
    notes_free(&notes);
    level_free(&level);
    return out;
}

TEST(comments_stay_with_their_lines_or_quote_them)
{
    static const char typed[] = "# The vault\r\n"
                                "// second draft\r\n"
                                "next: 2 the hall # onward\r\n"
                                "by: Me; and you ; us\r\n"
                                "; the usual tune\r\n"
                                "music: march\r\n"
                                "[legend] ; few\r\n"
                                "w = wall wood ; planks\r\n"
                                "[map]\r\n"
                                "##w###\r\n"
                                "; the only room\r\n"
                                "#>...X ; east\r\n"
                                "######\r\n"
                                "[places]\r\n"
                                "# the prize\r\n"
                                "3,1 = chest ; heavy\r\n"
                                "; a hint\r\n"
                                "2,1 = placard \"a ; b\" // true\r\n"
                                "; the end\r\n";
    static const char expected[] = "; The vault\n"
                                   "; second draft\n"
                                   "name: m\n"
                                   "author: \"Me; and you\" ; us\n"
                                   "next: 2 the hall ; onward\n"
                                   "\n[legend]\n"
                                   "# = wall\n"
                                   "; few\n"
                                   "% = wall wood ; planks\n"
                                   "> = start east\n"
                                   "$ = chest\n"
                                   "X = exit\n"
                                   "\n[map]\n"
                                   "##%###\n"
                                   "; the only room\n"
                                   "#>.$.X ; east\n"
                                   "######\n"
                                   "\n[places]\n"
                                   "; a hint\n"
                                   "2,1 = placard \"a ; b\" ; true\n"
                                   "\n; the usual tune\n"
                                   "; was: music: march\n"
                                   "; the prize\n"
                                   "; was: 3,1 = chest ; heavy\n"
                                   "; the end\n";
    Buffer once = rewritten(typed);
    assert_string_equal((char *)once.data, expected);
    Buffer twice = rewritten(expected);
    assert_string_equal((char *)twice.data, expected);
    buffer_free(&once);
    buffer_free(&twice);
}

TEST(a_map_is_known_to_have_comments_or_none)
{
    static const char *const with[] = {"; a\n#>X", "#>X ; a", "#>X\n; a", "#>X\n; a\npar: 9"};
    for (int i = 0; i < COUNT_OF(with); i++)
        assert_true(text_comments_exist(bytes_of_text(with[i])));
    assert_false(text_comments_exist(bytes_of_text("fog: #123\n[map]\n#>X\n1,0 = placard \";\"")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_stay_with_their_lines_or_quote_them),
        cmocka_unit_test(a_map_is_known_to_have_comments_or_none),
    };
    return RUN_TESTS(tests);
}
