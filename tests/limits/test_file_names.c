// Names that only a forged save or replay can hold, as the map readers refuse them.
#include <string.h>

#include "assets/assets.h"
#include "game/level_fields.h"
#include "store/replay_file.h"
#include "store/slots.h"
#include "support/support.h"

static const char *const names[] = {"../../up", "/root",        "..", "a\\..\\b",
                                    "C:x",      "con\n\x1B[2J", ""};

static void assert_lies_in(const Path *folder, const Path *file)
{
    const char *name = path_name(file->text);
    assert_string_equal(path_folder(file->text).text, folder->text);
    assert_int_equal(strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_."), strlen(name));
}

TEST(saves_and_replays_stay_in_their_folders_whatever_the_maps_are_called)
{
    Path home = scratch_folder();
    Path attempts = attempts_folder(home.text);
    Path finished = replays_folder(home.text);
    for (int i = 0; i < COUNT_OF(names); i++) {
        static LevelStore levels;
        static const Game game = {.levels = &levels};
        levels.origin.name = name_of(names[i]);
        Path slot = slot_for_game(home.text, SLOT_QUICK, &game);
        assert_lies_in(&home, &slot);

        Error error;
        ReplayFile file = {name_of(names[i]), .time = 0};
        require_ok(replay_file_update(&file, home.text, bytes_of_text("a"), &error), error);
        assert_lies_in(&attempts, &file.path);
        require_ok(replay_file_finish(&file, home.text, 1, bytes_of_text("ab"), &error), error);
        assert_lies_in(&finished, &file.path);
    }
}

TEST(a_stored_level_has_printable_names_that_reach_no_picture_outside_the_maps_folder)
{
    Error error;
    Level level;
    Image picture;
    Buffer packed = {0};
    Path folder = scratch_folder();
    Path map = scratch_file(&folder, "map/a.map", bytes_of_text(">X"));
    scratch_file(&folder, "map/textures/unused", (Bytes){0});
    require_ok(image_create(&picture, 8, 8, &error) && level_create(&level, 1, 1, &error) &&
                   image_write_png(path_join(folder.text, "up.png").text, picture, true, &error),
               error);
    image_free(&picture);
    level.name = name_of("a\x1B[2J\nb");
    level.textures[0] = name_of("../../up");
    level.textures[1] = name_of("../up");
    level.textures[2] = name_of(path_join(folder.text, "up").text);
    level_pack(&packed, &level);
    level_free(&level);

    LevelSet *set = level_set_open(map.text, &error);
    Assets *assets = assets_open(source_path("assets").text, set, &error);
    require_ok(set && assets && level_unpack(&level, buffer_bytes(&packed), &error), error);
    assert_string_equal(level.name.text, "a?[2J?b");
    for (int i = 0; i < level.texture_count; i++)
        assert_false(assets_texture(assets, level.textures[i].text, &picture));
    assets_close(assets);
    level_set_close(set);
    level_free(&level);
    buffer_free(&packed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_and_replays_stay_in_their_folders_whatever_the_maps_are_called),
        cmocka_unit_test(
            a_stored_level_has_printable_names_that_reach_no_picture_outside_the_maps_folder),
    };
    return RUN_TESTS(tests);
}
