// Packs in zips as people's systems make them, and packs that reach for what is not theirs.
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "core/text/compose.h"
#include "core/tree.h"
#include "core/zip_stream.h"
#include "formats/level_set.h"
#include "support/support.h"

#define MAP "####\n#>X#\n####\n"
#define TILED_MAP(tileset)                                                                         \
    "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"             \
    "<tileset firstgid='1' source='" tileset "'/>"                                                 \
    "<layer name='a' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>"
#define TILESET                                                                                    \
    "<tileset name='t' tilewidth='8' tileheight='8' tilecount='2' columns='2'>"                    \
    "<tile id='0' type='start east'/><tile id='1' type='exit'/></tileset>"

typedef struct {
    const char *name, *text;
    uint32_t mode;
} Item;

static Path zip_of(const Item *items, int count, zip_int32_t method)
{
    Path path = path_join(scratch_folder().text, "trial.ikpack");
    zip_t *zip = zip_open(path.text, ZIP_CREATE, NULL);
    require(zip);
    for (int i = 0; i < count && items[i].name; i++) {
        zip_source_t *source = zip_source_buffer(zip, items[i].text, strlen(items[i].text), 0);
        require(zip_file_add(zip, items[i].name, source, 0) == i);
        zip_set_file_compression(zip, (zip_uint64_t)i, method, 1);
        if (items[i].mode)
            zip_file_set_external_attributes(zip, (zip_uint64_t)i, 0, ZIP_OPSYS_UNIX,
                                             items[i].mode << 16);
    }
    require(zip_close(zip) == 0);
    return path;
}

#define ITEM_OF(name, text)                                                                        \
    {                                                                                              \
        name, text, 0                                                                              \
    }

static bool loads(const char *path, Error *error)
{
    Level level;
    LevelSet *set = level_set_open(path, error);
    bool done = set && level_set_load(&level, set, 1, error);
    if (done)
        level_free(&level);
    level_set_close(set);
    return done;
}

TEST(a_zip_is_the_same_pack_however_it_was_made)
{
    static const char pack[] = "title: T\n[before 2-café]\nWords";
    static const Item rows[][7] = {
        {ITEM_OF("pack.txt", pack), ITEM_OF("1.tmx", TILED_MAP("kit/t.tsx")),
         ITEM_OF("kit/t.tsx", TILESET), ITEM_OF("2-café.map", MAP)},
        {ITEM_OF("Moss\\PACK.TXT", pack), ITEM_OF("Moss\\1.TMX", TILED_MAP("kit/t.tsx")),
         ITEM_OF("Moss\\Kit\\T.tsx", TILESET), ITEM_OF("Moss\\2-caf\x82.map", MAP),
         ITEM_OF("read me.txt", "")},
        {ITEM_OF("M/pack.txt", pack), ITEM_OF("M/1.tmx", TILED_MAP("./kit/../t.tsx")),
         ITEM_OF("M/t.tsx", TILESET), ITEM_OF("M/2-cafe\xCC\x81.map", MAP),
         ITEM_OF("M/._1.tmx", "x"), ITEM_OF("M/.DS_Store", "x"), ITEM_OF("__MACOSX/M/3.map", "x")},
        {ITEM_OF("./pack.txt", pack), ITEM_OF("./1.tmx", TILED_MAP("C:/Users/a/стена.tsx")),
         ITEM_OF("\xE1\xE2\xA5\xAD\xA0.tsx", TILESET), ITEM_OF("2-café.map", MAP)},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        Path zip = zip_of(rows[i], COUNT_OF(rows[i]), ZIP_CM_DEFLATE);
        require_ok(loads(zip.text, &error), error);
        LevelSet *set = level_set_open(zip.text, &error);
        assert_string_equal(level_set_pack(set)->title.text, "T");
        assert_int_equal(level_set_pack(set)->pages[0].number, 2);
        assert_false(level_set_has(set, 3));
        level_set_close(set);
        assert_false(tree_is_zipped(zip.text));
    }
}

TEST(a_name_is_found_in_a_code_page_that_was_not_the_guess)
{
    Error error;
    Path zip = zip_of((Item[]){ITEM_OF("1.tmx", TILED_MAP("ściana.tsx")), ITEM_OF("\x98"
                                                                                  "ciana.tsx",
                                                                                  TILESET)},
                      2, ZIP_CM_STORE);
    require_ok(loads(zip.text, &error), error);
    char name[] = "e\u0323\u0302 \u0438\u0306 \u304B\u3099 \u1112\u1161\u11AB \xFF\u0301";
    text_compose(name);
    assert_string_equal(name, "\u1EC7 \u0439 \u304C \uD55C \xFF\u0301");
}

TEST(a_zip_that_reaches_outside_itself_is_refused_by_name)
{
    static const struct {
        Item items[2];
        const char *why;
    } rows[] = {
        {{ITEM_OF("1.map", MAP), ITEM_OF("a/../../b.png", "")}, "\"a/../../b.png\" lies outside"},
        {{ITEM_OF("1.map", MAP), ITEM_OF("/b.png", "")}, "\"/b.png\" lies outside"},
        {{ITEM_OF("1.map", MAP), ITEM_OF("C:\\b.png", "")}, "lies outside"},
        {{{"1.map", "../1.map", 0120777}}, "\"1.map\" is a link"},
        {{ITEM_OF("a/1.map", MAP), ITEM_OF("a\\1.map", MAP)}, "is there twice"},
        {{ITEM_OF("a/1.map", MAP), ITEM_OF("b/1.map", MAP)}, "maps in both \"a\" and \"b\""},
        {{ITEM_OF("a/1.tmx", TILED_MAP("../t.tsx")), ITEM_OF("t.tsx", TILESET)},
         "\"../t.tsx\" lies outside the pack"},
        {{ITEM_OF("notes.txt", "")}, "there is no .map"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        assert_false(loads(zip_of(rows[i].items, 2, ZIP_CM_STORE).text, &error));
        assert_mentions(error.text, "trial.ikpack");
        assert_mentions(error.text, rows[i].why);
    }
}

TEST(a_folder_is_confined_once_it_has_a_pack_file)
{
    Path above = scratch_folder();
    Path tileset = scratch_file(&above, "t.tsx", bytes_of_text(TILESET));
    const char *const sources[] = {"../t.tsx", tileset.text,
#ifndef _WIN32
                                   "link.tsx"
#endif
    };
    for (int i = 0; i < COUNT_OF(sources); i++) {
        Error error;
        Buffer map = {0};
        Path folder = path_join(above.text, (char[]){(char)('a' + i), 0});
        buffer_print(&map, TILED_MAP("%s"), sources[i]);
        scratch_file(&folder, "1.tmx", buffer_bytes(&map));
#ifndef _WIN32
        require(symlink(tileset.text, path_join(folder.text, "link.tsx").text) == 0);
#endif
        require_ok(loads(folder.text, &error), error);
        scratch_file(&folder, "pack.txt", bytes_of_text("title: T"));
        assert_false(loads(folder.text, &error));
        assert_mentions(error.text, "lies outside the pack");
        buffer_free(&map);
    }
}

// Changes the size that the zip lists for its last file.
static void claim_size(const Path *zip, uint32_t size)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, zip->text, &error), error);
    uint8_t *entry = file.data + file.size - 4;
    while (memcmp(entry, "PK\1\2", 4) != 0)
        entry--;
    for (int i = 0; i < 4; i++)
        entry[24 + i] = (uint8_t)(size >> 8 * i);
    require_ok(file_write(zip->text, buffer_bytes(&file), &error), error);
    buffer_free(&file);
}

TEST(each_limit_is_named_before_anything_is_unpacked)
{
    static const struct {
        uint32_t size;
        const char *why;
    } rows[] = {{(1U << 30) + 1, "limit of 1 GiB"},
                {300 << 20, "zip bomb"},
                {65 << 20, "the limit is 64 MiB"},
                {5, "does not unpack to what the zip lists"}};
    Error error;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Path zip = zip_of(&(Item)ITEM_OF("1.map", MAP), 1, ZIP_CM_DEFLATE);
        claim_size(&zip, rows[i].size);
        assert_false(loads(zip.text, &error));
        assert_mentions(error.text, rows[i].why);
    }
    static Item items[ZIP_MOST_FILES + 1] = {ITEM_OF("1.map", MAP)};
    static char names[ZIP_MOST_FILES + 1][12];
    for (int i = 1; i <= ZIP_MOST_FILES; i++) {
        snprintf(names[i], sizeof names[i], "a/%d", i);
        items[i] = (Item)ITEM_OF(names[i], "");
    }
    require_ok(loads(zip_of(items, ZIP_MOST_FILES, ZIP_CM_STORE).text, &error), error);
    assert_false(loads(zip_of(items, ZIP_MOST_FILES + 1, ZIP_CM_STORE).text, &error));
    assert_mentions(error.text, "limit of 10,000");
}

TEST(a_stream_reads_from_anywhere_after_its_tree_has_closed)
{
    static char text[50001];
    for (int i = 0; i < COUNT_OF(text) - 1; i++)
        text[i] = (char)('!' + i * 7 % 89);
    for (int deflated = 0; deflated < 2; deflated++) {
        Error error;
        Path zip =
            zip_of(&(Item)ITEM_OF("a.ogg", text), 1, deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE);
        Tree *tree = tree_open(zip.text, &error);
        ZipStream *stream = tree_stream(path_join(zip.text, "a.ogg").text, &error);
        require_ok(stream, error);
        tree_close(tree);
        static const int places[] = {0, 40000, 49990, 17, 50000, 30000, 30100};
        for (int i = 0; i < COUNT_OF(places); i++) {
            char piece[100];
            size_t size = (size_t)min_int(100, 50000 - places[i]);
            assert_true(zip_stream_seek(stream, places[i]));
            assert_int_equal(zip_stream_read(stream, piece, sizeof piece), size);
            assert_memory_equal(piece, text + places[i], size);
        }
        assert_false(zip_stream_seek(stream, 50001));
        zip_stream_close(stream);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zip_is_the_same_pack_however_it_was_made),
        cmocka_unit_test(a_name_is_found_in_a_code_page_that_was_not_the_guess),
        cmocka_unit_test(a_zip_that_reaches_outside_itself_is_refused_by_name),
        cmocka_unit_test(a_folder_is_confined_once_it_has_a_pack_file),
        cmocka_unit_test(each_limit_is_named_before_anything_is_unpacked),
        cmocka_unit_test(a_stream_reads_from_anywhere_after_its_tree_has_closed),
    };
    return RUN_TESTS(tests);
}
