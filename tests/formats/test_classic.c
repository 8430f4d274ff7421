// Classic sets that the tests pack themselves: every layout, damage, zips and neighbours.
#include "levels.h"

#include <string.h>
#include <zip.h>

#include "core/random.h"
#include "support/kinds.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, MARKER = 0xABCD };

// clang-format off
static const uint16_t planes[2][CELLS] = {
    {1,   1,   1,  1,
     1,   108, 92, 21,
     1,   106, 70, 0xA701,
     70,  1,   1,  1},
    {0,   0,   0,  98,
     0,   20,  0,  0,
     0,   181, 0,  MARKER,
     300, 300, 0,  0},
};
// clang-format on

typedef struct {
    int extra_words; // in MAPHEAD
    bool copies;     // GAMEMAPS has the outer layer, and MAPTEMP does not
} Layout;

typedef struct {
    Buffer head, maps;
} Packed;

static void add_size(Buffer *out, size_t size, Layout layout)
{
    buffer_u16(out, (uint16_t)size);
    if (layout.extra_words == 2)
        buffer_u16(out, 0);
}

static void pack_runs(Buffer *out, const uint16_t *codes, Layout layout)
{
    add_size(out, 2 * CELLS, layout);
    for (int i = 0, run = 1; i < CELLS; i += run) {
        for (run = 1; i + run < CELLS && codes[i + run] == codes[i];)
            run++;
        if (run > 1 || codes[i] == MARKER) {
            buffer_u16(out, MARKER);
            buffer_u16(out, (uint16_t)run);
        }
        buffer_u16(out, codes[i]);
    }
}

// Any word met before is a copy, near and far by turns.
static void pack_copies(Buffer *out, const Buffer *runs, Layout layout)
{
    add_size(out, runs->size, layout);
    for (size_t at = 0; at < runs->size; at += 2) {
        const uint8_t *word = runs->data + at;
        size_t from = 0;
        while (memcmp(runs->data + from, word, 2) != 0)
            from += 2;
        if (from < at && at % 4)
            buffer_append(out, (uint8_t[]){1, 0xA7, (uint8_t)((at - from) / 2)}, 3);
        else if (from < at)
            buffer_append(out, (uint8_t[]){1, 0xA8, (uint8_t)(from / 2), 0}, 4);
        else if (word[1] == 0xA7 || word[1] == 0xA8)
            buffer_append(out, (uint8_t[]){0, word[1], word[0]}, 3);
        else
            buffer_append(out, word, 2);
    }
}

// The one level goes in slot 2, after two kinds of empty slot.
static Packed pack(Layout layout)
{
    Packed set = {0};
    int plane_count = layout.extra_words ? 5 : 3;
    size_t starts[3] = {0};
    buffer_print(&set.maps, "any banner");
    for (int plane = 0; plane < 2; plane++) {
        Buffer runs = {0};
        starts[plane] = set.maps.size;
        pack_runs(layout.copies ? &runs : &set.maps, planes[plane], layout);
        if (layout.copies)
            pack_copies(&set.maps, &runs, layout);
        buffer_free(&runs);
    }
    starts[2] = set.maps.size;
    for (int plane = 0; plane < plane_count; plane++)
        buffer_u32(&set.maps, plane < 2 ? (uint32_t)starts[plane] : 0);
    for (int plane = 0; plane < plane_count; plane++)
        add_size(&set.maps, plane < 2 ? starts[plane + 1] - starts[plane] : 0, layout);
    buffer_u16(&set.maps, SIDE);
    buffer_u16(&set.maps, SIDE);
    buffer_print(&set.maps, "Sixteen letters!");

    const uint16_t words[] = {MARKER, (uint16_t)plane_count, 16};
    for (int i = 0; i <= layout.extra_words; i++)
        buffer_u16(&set.head, words[i]);
    buffer_u32(&set.head, 0);
    buffer_u32(&set.head, UINT32_MAX);
    buffer_u32(&set.head, (uint32_t)starts[2]);
    return set;
}

static void save_set(const Path *folder, const char *head_name, const char *maps_name,
                     Layout layout)
{
    Packed set = pack(layout);
    scratch_file(folder, head_name, buffer_bytes(&set.head));
    scratch_file(folder, maps_name, buffer_bytes(&set.maps));
    buffer_free(&set.head);
    buffer_free(&set.maps);
}

static void assert_is_the_level(const char *path)
{
    Level level = level_from_file(path, 3, NULL);
    assert_string_equal(level.name.text, "Sixteen letters!");
    assert_true(point_equals(level.start, (Point){1, 1}) && level.start_direction == EAST);
    assert_int_equal(level.tiles[3].marker, MARKER_PUSHWALL);
    assert_int_equal(level.tiles[6].lock, LOCK("gold"));
    assert_int_equal(level.tiles[7].kind, TILE_EXIT);
    assert_int_equal(level.tiles[11].area, 0xA701 - 107);
    assert_int_equal(level.thing_count, 1);
    assert_true(level.things[0].deaf && level.things[0].direction == NORTH);
    assert_int_equal(level.things[0].difficulties, 1 << 3);
    level_free(&level);
}

TEST(every_layout_is_read_from_the_folder_or_either_file)
{
    for (int i = 0; i < 6; i++) {
        Path folder = scratch_folder();
        const char *maps_name = i % 2 ? "GameMaps.Fan" : "MAPTEMP.FAN";
        save_set(&folder, "maphead.fan", maps_name, (Layout){i / 2, i % 2});
        assert_is_the_level(folder.text);
        assert_is_the_level(path_join(folder.text, maps_name).text);
        assert_is_the_level(path_join(folder.text, "MAPHEAD.FAN").text);
    }
}

TEST(each_unknown_code_is_warned_of_once)
{
    static const char *const expected[] = {"wall code 70 ", "wall code 42753 ",
                                           "object code 43981 ", "object code 300 "};
    Path folder = scratch_folder();
    save_set(&folder, "MAPHEAD.WL6", "GAMEMAPS.WL6", (Layout){0, true});
    LevelNotes notes;
    Level level = level_from_file(folder.text, 3, &notes);
    assert_int_equal(notes.warning_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_mentions(notes.warnings[i].text, expected[i]);
    assert_true(point_equals(notes.warnings[0].tile, (Point){2, 2}));
    notes_free(&notes);
    level_free(&level);
}

TEST(a_cut_or_missing_file_is_named)
{
    Path folder = scratch_folder();
    Packed set = pack((Layout){0, true});
    scratch_file(&folder, "GAMEMAPS.WL6", buffer_bytes(&set.maps));
    assert_refused(folder.text, "MAPHEAD.WL6", "missing");
    for (size_t size = 0; size < set.head.size; size++) {
        scratch_file(&folder, "MAPHEAD.WL6", (Bytes){set.head.data, size});
        assert_refused(folder.text, "MAPHEAD.WL6", "");
    }
    scratch_file(&folder, "MAPHEAD.WL6", buffer_bytes(&set.head));
    for (size_t size = 0; size < set.maps.size; size += 7) {
        scratch_file(&folder, "GAMEMAPS.WL6", (Bytes){set.maps.data, size});
        assert_refused(folder.text, "GAMEMAPS.WL6", "level 3");
    }
    buffer_free(&set.head);
    buffer_free(&set.maps);
}

TEST(a_garbled_file_loads_or_is_named)
{
    Path folder = scratch_folder();
    Random random = {1};
    int refusals = 0;
    for (int round = 0; round < 100; round++) {
        Packed packed = pack((Layout){round % 3, round % 2});
        for (int i = 0; i < 3; i++)
            packed.maps.data[random_next(&random) % packed.maps.size] =
                (uint8_t)random_next(&random);
        scratch_file(&folder, "MAPHEAD.WL6", buffer_bytes(&packed.head));
        scratch_file(&folder, "GAMEMAPS.WL6", buffer_bytes(&packed.maps));
        Error error;
        Level level;
        LevelSet *set = level_set_open(folder.text, &error);
        if (set && level_set_load(&level, set, level_set_after(set, 0), &error)) {
            level_free(&level);
        } else {
            assert_mentions(error.text, "GAMEMAPS.WL6");
            refusals++;
        }
        level_set_close(set);
        buffer_free(&packed.head);
        buffer_free(&packed.maps);
    }
    assert_in_range(refusals, 1, 99);
}

TEST(other_games_are_named_and_passed_over)
{
    Path folder = scratch_folder();
    save_set(&folder, "MAPHEAD.BS6", "GAMEMAPS.BS6", (Layout){0, true});
    assert_refused(folder.text, "Blake Stone", "not supported");
    save_set(&folder, "MAPHEAD.WL1", "GAMEMAPS.WL1", (Layout){0, true});
    save_set(&folder, "MAPHEAD.WL6", "GAMEMAPS.WL6", (Layout){0, true});
    scratch_file(&folder, "MAPHEAD.BAK", bytes_of_text("a stray copy"));
    assert_refused(path_join(folder.text, "GAMEMAPS.BS6").text, "Blake Stone", ".BS6");

    LevelNotes notes;
    Level level = level_from_file(folder.text, 3, &notes);
    assert_string_equal(path_name(notes.file.text), "GAMEMAPS.WL6");
    Error error;
    LevelSet *set = level_set_open(folder.text, &error);
    require_ok(set, error);
    const LevelNotes *notice = level_set_notice(set);
    assert_mentions(notice->warnings[notice->warning_count - 1].text, "2 sets");
    level_set_close(set);
    notes_free(&notes);
    level_free(&level);
}

static Path save_zip(const Path *folder, const char *const *names, const Bytes *contents, int count)
{
    Path path = path_join(folder->text, "set.zip");
    zip_t *zip = zip_open(path.text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    require(zip);
    for (int i = 0; i < count; i++) {
        zip_source_t *source = zip_source_buffer(zip, contents[i].data, contents[i].size, 0);
        require(zip_file_add(zip, names[i], source, 0) >= 0);
    }
    require(zip_close(zip) == 0);
    return path;
}

TEST(a_zip_gives_all_the_files_of_a_set)
{
    static const char *const names[] = {
        "My Set/gamemaps.wl6", "My Set\\maphead.wl6",           "My Set/VSWAP.WL6",
        "old/VSWAP.WL6",       "__MACOSX/My Set/._maphead.wl6", "My Set/audiot.wl6"};
    Path folder = scratch_folder();
    Packed set = pack((Layout){0, true});
    Bytes other = bytes_of_text("other");
    Bytes contents[] = {
        buffer_bytes(&set.maps), buffer_bytes(&set.head), bytes_of_text("pages"), other, other,
        bytes_of_text("songs")};
    Path path = save_zip(&folder, names, contents, COUNT_OF(names));
    assert_is_the_level(path.text);
    assert_is_the_level(path_join(path.text, "My Set/MAPHEAD.WL6").text);

    ClassicFiles files;
    Buffer content;
    Error error;
    require_ok(classic_files_find(&files, path.text, &error) &&
                   classic_files_read(&content, &files, CLASSIC_VSWAP, &error),
               error);
    assert_string_equal(content.data, "pages");
    buffer_free(&content);
    require_ok(classic_files_read(&content, &files, CLASSIC_AUDIOT, &error), error);
    assert_string_equal(content.data, "songs");
    buffer_free(&content);

    require_ok(file_read(&content, path.text, &error), error);
    content.data[70] ^= 0x55;
    assert_refused(scratch_file(&folder, "bad.zip", buffer_bytes(&content)).text,
                   "bad.zip/My Set/gamemaps.wl6", "damaged");
    assert_refused(scratch_file(&folder, "cut.zip", (Bytes){content.data, 100}).text, "cut.zip",
                   "cut short");
    assert_refused(save_zip(&folder, (const char *[]){"README"}, &other, 1).text, "set.zip",
                   "MAPHEAD or GAMEMAPS file here");
    buffer_free(&content);
    buffer_free(&set.head);
    buffer_free(&set.maps);
}

TEST(a_self_extracting_zip_opens_and_an_imploded_one_gets_advice)
{
    enum { IMPLODE = 6, LOCAL_METHOD_AT = 8, LISTED_METHOD_AT = 10 };
    static const char *const names[] = {"GAMEMAPS.WL6", "MAPHEAD.WL6"};
    Path folder = scratch_folder();
    Packed set = pack((Layout){0, true});
    Path path =
        save_zip(&folder, names, (Bytes[]){buffer_bytes(&set.maps), buffer_bytes(&set.head)}, 2);
    Buffer zip;
    Buffer program = {0};
    Error error;
    require_ok(file_read(&zip, path.text, &error), error);
    buffer_print(&program, "MZ, and then what unpacks it");
    buffer_append(&program, zip.data, zip.size);
    assert_is_the_level(scratch_file(&folder, "SET.EXE", buffer_bytes(&program)).text);
    assert_is_the_level(scratch_file(&folder, "program.zip", buffer_bytes(&program)).text);

    for (size_t i = 0; i + LISTED_METHOD_AT < zip.size; i++) {
        if (memcmp(zip.data + i, "PK\3\4", 4) == 0)
            zip.data[i + LOCAL_METHOD_AT] = IMPLODE;
        if (memcmp(zip.data + i, "PK\1\2", 4) == 0)
            zip.data[i + LISTED_METHOD_AT] = IMPLODE;
    }
    assert_refused(scratch_file(&folder, "old.zip", buffer_bytes(&zip)).text, "old.zip",
                   "unzip it first");
    buffer_free(&zip);
    buffer_free(&program);
    buffer_free(&set.head);
    buffer_free(&set.maps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_read_from_the_folder_or_either_file),
        cmocka_unit_test(each_unknown_code_is_warned_of_once),
        cmocka_unit_test(a_cut_or_missing_file_is_named),
        cmocka_unit_test(a_garbled_file_loads_or_is_named),
        cmocka_unit_test(other_games_are_named_and_passed_over),
        cmocka_unit_test(a_zip_gives_all_the_files_of_a_set),
        cmocka_unit_test(a_self_extracting_zip_opens_and_an_imploded_one_gets_advice),
    };
    return RUN_TESTS(tests);
}
