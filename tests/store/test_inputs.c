#include "support/support.h"

#include "store/demos.h"
#include "support/kinds.h"

#define HEADER "maps wl1\nlevel 2\ndifficulty 1\ntics 4\nseed 9\n"

static Inputs parse(const char *text)
{
    Inputs inputs;
    Error error;
    require_ok(inputs_parse(&inputs, bytes_of_text(text), "run.inputs", &error), error);
    return inputs;
}

TEST(turns_keep_their_remainder_and_strafing_does_not_turn)
{
    Inputs inputs = parse(HEADER "0 3 -70\n0 3 0\n43 -35 10\n0 -6 0\n");
    assert_int_equal(inputs.count, 4);
    assert_int_equal(inputs.commands[0].turn, 0);
    assert_int_equal(inputs.commands[0].forward, 70);
    assert_int_equal(inputs.commands[1].turn, -DEGREE);
    assert_memory_equal(&inputs.commands[2],
                        (&(Command){0, -10, -35, BUTTON_FIRE | BUTTON_USE, 1 << WEAPON("pistol")}),
                        sizeof(Command));
    assert_int_equal(inputs.commands[3].turn, DEGREE);
    inputs_free(&inputs);
}

TEST(a_file_from_another_editor_reads_the_same)
{
    Inputs inputs =
        parse("\xEF\xBB\xBFMaps wl1\r\nLEVEL  2 \r\n\r\ndifficulty\t1\rtics 4\nseed 9\n  1 +5 0");
    assert_int_equal(inputs.level_number, 2);
    assert_int_equal(inputs.setup.seed, 9);
    assert_int_equal(inputs.count, 1);
    assert_int_equal(inputs.commands[0].turn, -DEGREE);
    inputs_free(&inputs);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const rows[][2] = {
        {"", "run.inputs: the file ends before its \"maps\" line"},
        {"maps wl1\nseed 1\n", "run.inputs:2: found \"seed\"; expected \"level\""},
        {"maps a\nlevel 1\ndifficulty 4\n",
         ":3: difficulty is \"4\"; it must be a whole number from 0 to 3"},
        {"maps a\nlevel 1\ndifficulty 0\ntics 2\n", ":4: tics is 2; it must be 1 or 4"},
        {HEADER "0 0\n", ":6: a step is three numbers"},
        {HEADER "0 0 0 0 0\n", ":6: a step is three numbers"},
        {HEADER "0 0 0\n\n0 101 0\n", ":8: the turn is \"101\""},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Inputs inputs;
        Error error;
        assert_false(inputs_parse(&inputs, bytes_of_text(rows[i][0]), "run.inputs", &error));
        assert_mentions(error.text, rows[i][1]);
    }
}

// A full tree, in which a byte's code is its own bits.
static Buffer plain_dictionary(void)
{
    Buffer nodes = {0};
    for (int node = 0; node < 255; node++) {
        int place = 255 - node; // from 1 at the root, level by level
        for (int child = 2 * place; child <= 2 * place + 1; child++) {
            int byte = 0;
            for (int bit = 0; bit < 8; bit++)
                byte |= (child >> (7 - bit) & 1) << bit;
            buffer_u16(&nodes, (uint16_t)(child < 256 ? 256 + 255 - child : byte));
        }
    }
    return nodes;
}

static bool read_demos(Demos *out, Bytes graph, Bytes head, size_t dictionary_size, Error *error)
{
    Path folder = scratch_folder();
    Buffer nodes = plain_dictionary();
    ClassicFiles files;
    scratch_file(&folder, "vgadict.x", (Bytes){nodes.data, dictionary_size});
    scratch_file(&folder, "vgahead.x", head);
    scratch_file(&folder, "vgagraph.x", graph);
    buffer_free(&nodes);
    return classic_files_find(&files, folder.text, error) && demos_read(out, &files, error);
}

TEST(a_demo_is_found_among_the_pictures_and_a_cut_file_is_named)
{
    static const uint8_t chunks[] = {7, 0, 0, 0,  1, 2, 3, 4, 5,    6, 7,    10, 0,
                                     0, 0, 2, 10, 0, 0, 1, 0, 0xBA, 0, 0xFB, 0};
    static const uint8_t offsets[] = {0, 0, 0, 0xFF, 0xFF, 0xFF, 11, 0, 0, sizeof chunks, 0, 0};
    Bytes graph = {chunks, sizeof chunks};
    Bytes head = {offsets, sizeof offsets};
    Demos demos;
    Error error;
    require_ok(read_demos(&demos, graph, head, 1020, &error), error);
    assert_int_equal(demos.count, 1);
    assert_int_equal(demos.list[0].level_number, 3);
    assert_int_equal(demos.list[0].commands[0].forward, 70);
    assert_int_equal(demos.list[0].commands[1].turn, DEGREE);
    demos_free(&demos);

    assert_false(read_demos(&demos, (Bytes){chunks, 20}, head, 1020, &error));
    assert_mentions(error.text, "vgagraph.x: the file has 20 bytes");
    assert_false(read_demos(&demos, graph, (Bytes){offsets, 9}, 1020, &error));
    assert_mentions(error.text, "vgahead.x: the list of chunks stops");
    assert_false(read_demos(&demos, graph, head, 500, &error));
    assert_mentions(error.text, "vgadict.x: the file has 500 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_keep_their_remainder_and_strafing_does_not_turn),
        cmocka_unit_test(a_file_from_another_editor_reads_the_same),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(a_demo_is_found_among_the_pictures_and_a_cut_file_is_named),
    };
    return RUN_TESTS(tests);
}
