// Seeded damage to a map in each format: it is checked and written, or refused by name.
#include "levels.h"

#include <stdlib.h>
#include <string.h>

#include "check/check.h"
#include "check/route.h"
#include "core/random.h"
#include "formats/text/reader.h"
#include "formats/text/writer.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/writer.h"

static const char *const sample = "name: A\npar: 1:30\nwind: 1 east\nZ = juggernaut, light red 3\n"
                                  "#S####\n>p2.LX\n.kS$|Z\n8W4SS.\n"
                                  "[layer]\ns = sky, area 3\n.ss\n.\n.\n.\n0,1..1,2 = floor wood\n";

static void damage(Buffer *file, Random *random)
{
    static const char likely[] = "0123456789 \n\t,.-=:;\"[]{}<>/#SpX";
    for (int edits = random_between(random, 1, 3); edits > 0; edits--) {
        size_t at = random_next(random) % file->size;
        size_t from = random_next(random) % file->size;
        size_t length = random_next(random) % 9 % (file->size - (at > from ? at : from));
        if (random_one_in(random, 3))
            memmove(file->data + at, file->data + from, length);
        else if (random_one_in(random, 10))
            file->data[at] = (uint8_t)random_next(random);
        else
            file->data[at] = (uint8_t)likely[random_next(random) % strlen(likely)];
    }
    if (random_one_in(random, 20))
        file->size = random_next(random) % file->size;
}

static void use(const Level *level, Rules rules)
{
    Report report = {0};
    Route route;
    Buffer text = {0};
    Error error;
    require_ok(check_level(&report, level, rules, &error) &&
                   route_find(&route, level, 0, rules, &report.prospects[0].start, &error) &&
                   text_map_write(&text, level, &error),
               error);
    assert_int_equal(route.count > 0, report.prospects[0].finishes == VERDICT_YES);
    assert_int_equal(report_count(&report, SEVERITY_ERROR) > 0, report.finishes == VERDICT_NO);
    Level again = level_from_text((char *)text.data);
    assert_same_level(level, &again);
    level_free(&again);
    buffer_free(&text);
    route_free(&route);
    report_free(&report);
}

TEST(a_damaged_map_is_usable_or_is_refused_by_name)
{
    const char *asked = getenv("IRONKEEP_DAMAGED_MAPS");
    int count = asked ? (int)strtol(asked, NULL, 10) : 1500;
    Level level = level_from_text(sample);
    Buffer clean[3] = {{0}};
    PhraseTable palette = {0};
    Error error;
    buffer_print(&clean[0], "%s", sample);
    for (int i = 1; i < 3; i++) {
        TiledForm form = {.palette = &palette, .sheet = "s", .as_json = i == 2};
        require_ok(tiled_map_write(&clean[i], &level, form, &error), error);
    }
    level_free(&level);

    int usable = 0;
    for (int seed = 0; seed < count; seed++) {
        Random random = {(uint64_t)seed};
        Buffer file = {0};
        LevelNotes notes = {0};
        buffer_append(&file, clean[seed % 3].data, clean[seed % 3].size);
        damage(&file, &random);
        if ((seed % 3 ? tiled_level_parse : text_map_parse)(&level, buffer_bytes(&file), "hurt",
                                                            &notes, &error)) {
            use(&level, seed % 2 ? RULES_MODERN : RULES_CLASSIC);
            level_free(&level);
            usable++;
        } else {
            assert_mentions(error.text, "hurt:");
        }
        notes_free(&notes);
        buffer_free(&file);
    }
    assert_in_range(usable, count / 20, count - count / 20);
    for (int i = 0; i < 3; i++)
        buffer_free(&clean[i]);
    phrase_table_free(&palette);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_map_is_usable_or_is_refused_by_name)};
    return RUN_TESTS(tests);
}
