// The reference traces, byte for byte; and, for a checkout without them, traces of our own.
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "core/text/text.h"
#include "formats/levels.h"
#include "game/wander.h"
#include "sim/arena.h"
#include "store/demos.h"
#include "store/trace.h"

typedef struct {
    const char *name;
    gzFile reference;
    int line;
} Comparison;

static void compare_lines(void *context, Bytes text)
{
    Comparison *comparison = context;
    for (const char *line = (const char *)text.data, *end = line + text.size; line < end;) {
        char expected[256] = "";
        size_t length = strcspn(line, "\n") + 1;
        comparison->line++;
        gzgets(comparison->reference, expected, sizeof expected);
        if (strlen(expected) != length || memcmp(expected, line, length) != 0)
            fail_msg("%s, line %d:\nexpected %sbut got  %.*s", comparison->name, comparison->line,
                     expected, (int)length, line);
        line += length;
    }
}

static void compare_trace(const char *game, const char *name, const char *maps, Inputs *inputs)
{
    char relative[256];
    snprintf(relative, sizeof relative, "%s/cases/%s.trace.gz", game, name);
    Path path = shared_path(relative);
    Path folder = shared_path(maps);
    Level level = level_from_file(folder.text, inputs->level_number, NULL);
    Comparison comparison = {name, gzopen(path.text, "rb"), 0};
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    inputs_suit_set(inputs, set);
    level_set_close(set);
    require(comparison.reference);
    require_ok(trace_run(inputs, &level, compare_lines, &comparison, &error), error);
    assert_int_equal(gzgetc(comparison.reference), -1);
    gzclose(comparison.reference);
    level_free(&level);
}

TEST(the_four_demos_play_in_sync)
{
    Path folder = shared_path("classic/shareware");
    ClassicFiles files;
    Demos demos;
    Error error;
    require_ok(classic_files_find(&files, folder.text, &error) &&
                   demos_read(&demos, &files, &error),
               error);
    assert_int_equal(demos.count, 4);
    for (int i = 0; i < demos.count; i++) {
        char name[32];
        snprintf(name, sizeof name, "demo%d", i);
        compare_trace("classic", name, "classic/shareware", &demos.list[i]);
    }
    demos_free(&demos);
}

// Returns how many there were.
static int compare_cases(const char *game, const char *real_maps)
{
    Path folder = shared_path(path_join(game, "cases").text);
    Listing listing;
    Error error;
    int cases = 0;
    require_ok(folder_list(&listing, folder.text, &error), error);
    for (int i = 0; i < listing.count; i++) {
        if (!text_ends_any_case(listing.names[i], ".inputs"))
            continue;
        Path path = path_join(folder.text, listing.names[i]);
        Name name = name_of_file(path.text);
        Buffer file;
        Inputs inputs;
        require_ok(file_read(&file, path.text, &error) &&
                       inputs_parse(&inputs, buffer_bytes(&file), path.text, &error),
                   error);
        char *text = (char *)file.data;
        text[strcspn(text, "\n")] = '\0';
        compare_trace(game, name.text,
                      path_join(game, strstr(text, "arena") ? "arena" : real_maps).text, &inputs);
        inputs_free(&inputs);
        buffer_free(&file);
        cases++;
    }
    listing_free(&listing);
    return cases;
}

TEST(every_reference_case_plays_in_sync)
{
    assert_true(compare_cases("classic", "shareware") >= 83);
}

TEST(every_case_of_spear_plays_in_sync)
{
    assert_true(compare_cases("spear", "demo") >= 25);
}

TEST(spears_demo_has_one_recording_and_it_plays_in_sync)
{
    Path folder = shared_path("spear/demo");
    ClassicFiles files;
    Demos demos;
    Error error;
    require_ok(classic_files_find(&files, folder.text, &error) &&
                   demos_read(&demos, &files, &error),
               error);
    require(demos.count == 1);
    compare_trace("spear", "spear-demo0", "spear/demo", &demos.list[0]);
    demos_free(&demos);
}

static void add_to_checksum(void *checksum, Bytes text)
{
    *(uLong *)checksum = crc32(*(uLong *)checksum, text.data, (uInt)text.size);
}

// Of a wander through each of many random levels, which between them hold every enemy and item.
static uLong checksum_of_wanders(Rules rules, int step_tics)
{
    uLong checksum = 0;
    for (int game = 0; game < 150; game++) {
        Wander wander = {.random = {(uint64_t)game}};
        Level level = random_level(&wander.random, 16);
        Command commands[700];
        Inputs inputs = {
            .setup = {rules, game % DIFFICULTY_COUNT, step_tics, game, .god_mode = game % 3 == 0},
            .commands = commands};
        Error error;
        World *world = inputs_start(&inputs, &level, &error);
        require_ok(world, error);
        for (; inputs.count < COUNT_OF(commands); inputs.count++)
            world_step(world, commands[inputs.count] = wander_command(&wander, world), NULL);
        require_ok(trace_run(&inputs, &level, add_to_checksum, &checksum, &error), error);
        world_free(world);
        level_free(&level);
    }
    return checksum;
}

// These came from a build that matched every reference trace. A change to the rules that alters one
// would put players' replays out of sync, and must be a new mend instead.
TEST(our_own_traces_are_as_they_were)
{
    assert_int_equal(checksum_of_wanders(RULES_CLASSIC, 1), 0xBC2A54B2);
    assert_int_equal(checksum_of_wanders(RULES_CLASSIC, 4), 0x61D301E7);
    const Rules first_modern = only(MEND_NEXT_AFTER_VICTORY) - 1;
    assert_int_equal(checksum_of_wanders(first_modern, 1), 0x6FB89C4A);
    assert_int_equal(checksum_of_wanders(RULES_MODERN, 1), 0x343A6399);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_demos_play_in_sync),
        cmocka_unit_test(every_reference_case_plays_in_sync),
        cmocka_unit_test(every_case_of_spear_plays_in_sync),
        cmocka_unit_test(spears_demo_has_one_recording_and_it_plays_in_sync),
        cmocka_unit_test(our_own_traces_are_as_they_were),
    };
    return RUN_TESTS(tests);
}
