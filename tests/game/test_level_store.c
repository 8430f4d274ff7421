// A held level plays as it was held, but takes what looks it can from its map as that is now.
#include <string.h>

#include "game/level_hashes.h"
#include "game/level_store.h"
#include "support/support.h"

// Tile 1 is the start; 2 to 4 are walls, each with a picture of its own.
static LevelSet *open_map(const Path *folder, const char *row)
{
    Buffer text = {0};
    buffer_print(&text, "<map width='3' height='1' tilewidth='8' tileheight='8'><properties>"
                        "<property name='music' type='file' value='far/tune.ogg'/></properties>"
                        "<tileset firstgid='1'><tile id='0' type='start'/>");
    static const char *const pictures[] = {"far/ash.png", "far/birch.png", "far/cedar.png"};
    Buffer picture;
    Error error;
    require_ok(file_read(&picture, source_path("assets/ui/icon.png").text, &error), error);
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        scratch_file(folder, pictures[i], buffer_bytes(&picture));
        buffer_print(&text,
                     "<tile id='%d' type='wall'><image source='%s' width='8' height='8'/></tile>",
                     i + 1, pictures[i]);
    }
    buffer_print(&text, "</tileset><layer><data encoding='csv'>%s</data></layer></map>", row);
    scratch_file(folder, "far/tune.ogg", bytes_of_text("a tune"));
    LevelSet *set = level_set_open(scratch_file(folder, "m.tmx", buffer_bytes(&text)).text, &error);
    require_ok(set, error);
    buffer_free(&picture);
    buffer_free(&text);
    return set;
}

// NULL if no file is known for the texture of that name.
static const char *picture_file(const Level *level, const char *name)
{
    for (int id = 0; id < level->texture_count; id++) {
        const Cutout *cutout = level_cutout(level, (TextureId)id);
        if (cutout && strstr(level->textures[id].text, name))
            return path_name(cutout->file.text);
    }
    return NULL;
}

TEST(a_held_level_keeps_its_tiles_and_finds_its_pictures_in_the_edited_map)
{
    Path folder = scratch_folder();
    LevelSet *set = open_map(&folder, "2,1,3");
    LevelStore *levels = level_store_of_set(set);
    require(levels);
    level_store_hold_all(levels, 1);
    uint64_t held = levels->slots[1].hash;
    level_set_close(set);
    levels->set = set = open_map(&folder, "1,3,4");

    Level level;
    Error error;
    require_ok(level_store_load(&level, levels, 1, &error), error);
    assert_int_equal(level_hash(&level), held);
    assert_string_equal(picture_file(&level, "birch"), "birch.png");
    assert_null(picture_file(&level, "ash"));   // the map no longer says where it is
    assert_null(picture_file(&level, "cedar")); // the held level has no use for it
    assert_int_equal(level.cutout_count, 1);
    assert_int_equal(level.linked_file_count, 1);
    assert_string_equal(path_name(level.linked_files[0].file.text), "tune.ogg");
    level_free(&level);
    level_store_free(levels);
    level_set_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_level_keeps_its_tiles_and_finds_its_pictures_in_the_edited_map),
    };
    return RUN_TESTS(tests);
}
