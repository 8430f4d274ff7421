// The classic look against pictures of the shareware game and of Spear's demo, drawn by another
// engine.
#include "support/support.h"

#include <stdlib.h>

#include "formats/levels.h"
#include "view/viewing.h"

enum { BLOCK = 4, MOST_DIFFERENCE = 48, LEAST_PERCENT = 90 };

static bool block_agrees(Image ours, Image theirs, int left, int top)
{
    int difference = 0;
    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int y = top; y < top + BLOCK; y++)
            for (int x = left; x < left + BLOCK; x++)
                sum += channel_of(image_row(ours, y)[x], channel) -
                       channel_of(image_row(theirs, y)[x], channel);
        difference += abs(sum);
    }
    return difference < MOST_DIFFERENCE * BLOCK * BLOCK;
}

static double percent_agreeing(const char *game, const char *data, char *const *row)
{
    Path folder = shared_path(game);
    Path maps = path_join(folder.text, data);
    Path path = path_join(folder.text, row[0]);
    Buffer file;
    Image theirs;
    Error error;
    require_ok(file_read(&file, path.text, &error) &&
                   image_decode_png(&theirs, buffer_bytes(&file), &error),
               error);
    Viewing viewing =
        viewing_open(maps.text, atoi(row[1]), LOOK_CLASSIC, theirs.width, theirs.height);
    Image ours = viewing_draw_from(&viewing, atof(row[2]), atof(row[3]), atof(row[4]),
                                   (ViewOptions){.fov_degrees = 72.4F});

    int agreeing = 0;
    for (int y = 0; y < ours.height; y += BLOCK)
        for (int x = 0; x < ours.width; x += BLOCK)
            agreeing += block_agrees(ours, theirs, x, y);
    viewing_close(&viewing);
    image_free(&theirs);
    buffer_free(&file);
    return 100.0 * agreeing * BLOCK * BLOCK / (ours.width * ours.height);
}

// Returns how many there were.
static int compare_views(const char *game, const char *data)
{
    Path path = shared_path(path_join(game, "views.tsv").text);
    Buffer table;
    Error error;
    char *row[TABLE_MAX_COLUMNS];
    require_ok(file_read(&table, path.text, &error), error);
    char *cursor = (char *)table.data;
    int views = 0;
    for (table_next_row(&cursor, row); table_next_row(&cursor, row); views++) {
        double percent = percent_agreeing(game, data, row);
        print_message("%s: %.1f%% of blocks agree\n", row[0], percent);
        assert_true(percent >= LEAST_PERCENT);
    }
    buffer_free(&table);
    return views;
}

TEST(the_reference_views_line_up)
{
    assert_int_equal(compare_views("classic", "shareware"), 6);
    assert_int_equal(compare_views("spear", "demo"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_views_line_up),
    };
    return RUN_TESTS(tests);
}
