// The pictures and sounds of kinds that a map defines.
#include "view/viewing.h"

#include <string.h>

#include "check/check.h"
#include "formats/change_watch.h"
#include "support/kinds.h"
#include "view/own_files.h"

enum { WIDTH = 320, HEIGHT = 200, TEAL = 0x00C0C0 };

#define HALL "#######\n#>..1.X\n#######\n"
#define JADE "[lock jade]\ncolour: green\n[item jade-key]\nunlocks: jade\n\n"
#define ELITE "[enemy elite]\nlike: guard\n"

static void save_strip(const Path *folder, const char *name, int frames)
{
    enum { SIDE = 16 };
    Image image;
    Buffer file = {0};
    Error error;
    require_ok(image_create(&image, frames * SIDE, SIDE, &error), error);
    for (int i = 0; i < frames * SIDE * SIDE; i++)
        image.pixels[i] = (uint32_t)ALPHA_GLOWS << 24 | TEAL;
    require_ok(image_encode_png(&file, image, true, &error), error);
    scratch_file(folder, name, buffer_bytes(&file));
    image_free(&image);
    buffer_free(&file);
}

static void save_sound(const Path *folder, const char *name)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, source_path("assets/sounds/parry.wav").text, &error), error);
    scratch_file(folder, name, buffer_bytes(&file));
    buffer_free(&file);
}

static Viewing open_map(const Path *folder, const char *text)
{
    return viewing_open(scratch_file(folder, "1.map", bytes_of_text(text)).text, 1, LOOK_FULL,
                        WIDTH, HEIGHT);
}

static KindAsset picture_of(const Viewing *viewing, DefType type, const char *name,
                            const char *pose)
{
    const Content *content = viewing->game->level.content;
    return looks_picture(own_files_of(viewing->assets), content, type,
                         content_find(content, type, name), pose);
}

TEST(an_own_file_comes_first_then_a_stated_one_then_the_other_kinds)
{
    Path folder = scratch_folder();
    save_strip(&folder, "actors/elite/pain.png", 2);
    save_strip(&folder, "effects/bolt.png", 1);
    Viewing viewing = open_map(&folder, ELITE "[enemy veteran]\nlike: elite\n"
                                              "[projectile bolt]\nlike: rocket\n"
                                              "[projectile big-bolt]\nlike: bolt\n"
                                              "[projectile shell]\nlike: rocket\n"
                                              "[projectile orb]\nlike: bolt\npicture: items/crown\n"
                                              "[projectile blast]\nlike: dart\n"
                                              "[ammunition cells]\nmost: 500\n\n>.X\n");
    static const struct {
        DefType type;
        const char *name, *pose, *picture;
    } cases[] = {
        {DEF_ENEMY, "elite", "pain", "actors/elite/pain"},
        {DEF_ENEMY, "elite", "walk", "actors/guard/walk"},
        {DEF_ENEMY, "veteran", "pain", "actors/elite/pain"},
        {DEF_PROJECTILE, "bolt", "", "effects/bolt"},
        {DEF_PROJECTILE, "big-bolt", "", "effects/bolt"},
        {DEF_PROJECTILE, "shell", "", "effects/shell-rocket"},
        {DEF_PROJECTILE, "orb", "", "items/crown"},
        {DEF_PROJECTILE, "blast", "", "effects/dart"}, // and not ours of that name
        {DEF_AMMUNITION, "cells", "", "ui/icon-ammo"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            picture_of(&viewing, cases[i].type, cases[i].name, cases[i].pose).name.text,
            cases[i].picture);
    viewing_close(&viewing);
}

// The pixels in which one channel is far the strongest.
static int count_strong(const char *map, int channel)
{
    Path folder = scratch_folder();
    Viewing viewing = open_map(&folder, map);
    assert_string_equal(assets_new_warnings(viewing.assets), "");
    Image frame = viewing_draw_from(&viewing, 3, 1.5, 0, (ViewOptions){0});
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += channel_of(frame.pixels[i], channel) >
                 20 + channel_of(frame.pixels[i], (channel + 1) % 3) +
                     channel_of(frame.pixels[i], (channel + 2) % 3);
    viewing_close(&viewing);
    return count;
}

TEST(a_recoloured_guard_is_red_even_beside_a_blue_one)
{
    enum { RED, GREEN, BLUE };
    Path folder = scratch_folder();
    Viewing other = open_map(&folder, "1 = guard west\n" HALL); // whose pictures are there to share
    const char *blue = ELITE "\n1 = elite west\n" HALL;
    const char *red = ELITE "recolour: blue red\n\n1 = elite west\n" HALL;
    assert_true(count_strong(blue, BLUE) > 300);
    assert_true(count_strong(red, BLUE) < 10);
    assert_true(count_strong(red, RED) > count_strong(blue, RED) + 300);
    viewing_close(&other);
}

TEST(a_new_locks_door_and_key_take_its_colour_and_a_weapon_its_own)
{
    enum { GREEN = 1 };
    assert_int_equal(count_strong("1 = door gold\n" HALL, GREEN), 0);
    assert_true(count_strong(JADE "1 = door jade\n" HALL, GREEN) > 2000);
    assert_true(count_strong(JADE "1 = jade-key\n" HALL, GREEN) > 30);
    assert_true(count_strong("[weapon pistol]\nrecolour: grey green\n\n1 = floor\n" HALL, GREEN) >
                30);
}

// The rows that a square of an item's own picture covers.
static Point rows_of_block(const char *size)
{
    Path folder = scratch_folder();
    save_strip(&folder, "items/block.png", 1);
    Buffer map = {0};
    buffer_print(&map, "[item block]\nsize: %s\n\n1 = block\n" HALL, size);
    Viewing viewing = open_map(&folder, (const char *)map.data);
    Image frame = viewing_draw(&viewing, (ViewOptions){0});
    Point rows = {HEIGHT, 0};
    for (int y = 0; y < HEIGHT; y++) {
        uint32_t pixel = image_row(frame, y)[WIDTH / 2];
        if (channel_of(pixel, 0) < 30 && channel_of(pixel, 1) > 120)
            rows = (Point){min_int(rows.x, y), y};
    }
    buffer_free(&map);
    viewing_close(&viewing);
    return rows;
}

TEST(a_smaller_thing_still_stands_on_the_floor)
{
    Point whole = rows_of_block("1 tile");
    Point half = rows_of_block("0.5 tiles");
    assert_true(whole.y - whole.x > 40);
    assert_in_range(half.y, whole.y - 1, whole.y + 1);
    assert_in_range(half.x, HEIGHT / 2 - 1, HEIGHT / 2 + 1);
}

static int pixels_of_ghost(const char *enemy)
{
    static uint32_t before[WIDTH * HEIGHT];
    Path folder = scratch_folder();
    Buffer map = {0};
    buffer_print(&map, "[player]\nghost: %s\n\n1 = floor\n" HALL, enemy);
    Viewing viewing = open_map(&folder, (const char *)map.data);
    require(view_expect_ghost(viewing.view, viewing.assets));
    memcpy(before, viewing_draw(&viewing, (ViewOptions){0}).pixels, sizeof before);
    GhostFigure ghost = {centre_of((Point){4, 1}), centre_of((Point){5, 1}), HALF_TURN};
    Image frame = viewing_draw(&viewing, (ViewOptions){.ghost = &ghost});
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += frame.pixels[i] != before[i];
    buffer_free(&map);
    viewing_close(&viewing);
    return count;
}

TEST(the_ghost_is_drawn_as_whichever_enemy_the_player_names)
{
    assert_in_range(pixels_of_ghost("dog"), 100, pixels_of_ghost("warden") / 2);
}

static const char *sound_played(Soundscape *soundscape, const World *world, Event event)
{
    Mixer mixer = mixer_of_rate(44100);
    event.position = world->player.position;
    soundscape_step(soundscape, &mixer, world, &(Events){{event}, 1});
    for (int i = 0; mixer_is_playing(&mixer, 0) && i < soundscape->sound_count; i++)
        if (soundscape->sounds[i].sound.samples == mixer.voices[0].sound.samples)
            return soundscape->sounds[i].name.text;
    return "";
}

TEST(each_sound_is_the_kinds_own_or_else_borrowed)
{
    Path folder = scratch_folder();
    save_sound(&folder, "sounds/elite-death.wav");
    save_sound(&folder, "sounds/magnum.wav");
    save_sound(&folder, "sounds/crier-alert.wav");
    Viewing viewing =
        open_map(&folder, ELITE "[enemy sneak]\nlike: guard\nsilent: yes\n"
                                "[enemy crier]\nlike: guard\n"
                                "[weapon magnum]\nlike: pistol\n"
                                "[weapon blast]\nlike: shotgun\n"
                                "[item box]\nlike: clip\n\n"
                                "1 = elite\n2 = sneak\n3 = box\n4 = crier\n>.1234X\n");
    assert_string_equal(assets_new_warnings(viewing.assets), "");
    Soundscape soundscape = soundscape_of(viewing.assets, &viewing.game->level);
    static const struct {
        EventType event;
        DefType type;
        const char *name, *sound;
    } cases[] = {
        {EVENT_ENEMY_CRIES, DEF_ENEMY, "elite", "elite-death"},
        {EVENT_ENEMY_CRIES, DEF_ENEMY, "sneak", "guard-death-2"},
        {EVENT_ENEMY_ALERTED, DEF_ENEMY, "sneak", ""},
        {EVENT_PLAYER_ATTACKS, DEF_WEAPON, "magnum", "magnum"}, // which can only be carried in
        {EVENT_PLAYER_ATTACKS, DEF_WEAPON, "blast", "shotgun"},
        {EVENT_PICKUP, DEF_ITEM, "box", "pickup-ammo"},
    };
    const World *world = viewing.game->world;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Event event = {cases[i].event, .amount = 1,
                       .subject = content_find(world->content, cases[i].type, cases[i].name)};
        assert_string_equal(sound_played(&soundscape, world, event), cases[i].sound);
    }
    // Its own alert never takes turns with the guard's three.
    for (int i = 0; i < 12; i++) {
        Event alert = {EVENT_ENEMY_ALERTED,
                       .subject = content_find(world->content, DEF_ENEMY, "elite")};
        assert_non_null(strstr(sound_played(&soundscape, world, alert), "guard-alert"));
        alert.subject = content_find(world->content, DEF_ENEMY, "crier");
        assert_string_equal(sound_played(&soundscape, world, alert), "crier-alert");
    }
    soundscape_free(&soundscape);
    viewing_close(&viewing);
}

static int problems_saying(const Report *report, const char *words)
{
    int count = 0;
    for (int i = 0; i < report->problem_count; i++)
        count += strstr(report->problems[i].text, words) != NULL;
    return count;
}

TEST(check_names_the_files_that_are_wanted_and_spares_those_of_the_next_map)
{
    Path folder = scratch_folder();
    save_sound(&folder, "sounds/elite-alrt.wav");
    save_strip(&folder, "items/idol.png", 1);
    scratch_file(&folder, "2.map",
                 bytes_of_text("[item idol]\nblocks: yes\nname: Shrine\n\n>.X\n"));
    Viewing viewing = open_map(&folder, ELITE "[item maypole]\nblocks: yes\n"
                                              "[enemy hurt-dog]\nlike: dog\npain: 1 for 10\n"
                                              "[item pie]\nlike: meal\nsound: munch\n\n"
                                              "1 = maypole\n2 = hurt-dog\n3 = pie\n1>23.X\n");
    CheckedLevel checked;
    Error error;
    require_ok(check_set_level(&checked, viewing.set, 1, RULES_MODERN, viewing.assets, &error),
               error);
    assert_int_equal(problems_saying(&checked.report, "add items/maypole.png"), 1);
    assert_int_equal(problems_saying(&checked.report, "add actors/hurt-dog/pain.png"), 1);
    assert_int_equal(problems_saying(&checked.report, "add sounds/munch.wav"), 1);
    assert_int_equal(problems_saying(&checked.report, "probably \"elite-alert\""), 1);
    assert_int_equal(problems_saying(&checked.report, "idol"), 0);
    assert_int_equal(problems_saying(&checked.report, "actors/dog"), 0);
    checked_level_free(&checked);
    viewing_close(&viewing);
}

TEST(their_files_are_among_the_levels_own_and_are_watched)
{
    static const char *const files[] = {"actors/elite/pain.png", "items/statue.png",
                                        "textures/door-jade.png", "ui/icon-jade-key.png"};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(files); i++)
        save_strip(&folder, files[i], 1);
    save_sound(&folder, "sounds/elite-alert.wav");
    Viewing viewing = open_map(&folder, ELITE "[item statue]\nlike: pillar\n" JADE
                                              "1 = door jade\n2,1 = elite\n3,1 = statue\n" HALL);
    const Level *level = &viewing.game->level;
    Listing own;
    Error error;
    require_ok(own_files_list(&own, viewing.assets, level, &error), error);
    assert_int_equal(own.count, COUNT_OF(files) + 1);
    listing_free(&own);

    LevelNotes notes = {.file = path_join(folder.text, "1.map")};
    uint64_t mark = change_watch_mark(viewing.set, level, &notes);
    save_sound(&folder, "elite-pain.wav");
    assert_int_not_equal(change_watch_mark(viewing.set, level, &notes), mark);
    viewing_close(&viewing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_own_file_comes_first_then_a_stated_one_then_the_other_kinds),
        cmocka_unit_test(a_recoloured_guard_is_red_even_beside_a_blue_one),
        cmocka_unit_test(a_new_locks_door_and_key_take_its_colour_and_a_weapon_its_own),
        cmocka_unit_test(a_smaller_thing_still_stands_on_the_floor),
        cmocka_unit_test(the_ghost_is_drawn_as_whichever_enemy_the_player_names),
        cmocka_unit_test(each_sound_is_the_kinds_own_or_else_borrowed),
        cmocka_unit_test(check_names_the_files_that_are_wanted_and_spares_those_of_the_next_map),
        cmocka_unit_test(their_files_are_among_the_levels_own_and_are_watched),
    };
    return RUN_TESTS(tests);
}
