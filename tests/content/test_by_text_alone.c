// An enemy, an item and a weapon that exist only as paragraphs of a pack.txt, with no file of their
// own, go through everything: they are drawn, heard, counted, put on the plan and played by the
// bot.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "plan/overview.h"
#include "support/support.h"
#include "view/viewing.h"

enum { WIDTH = 160, HEIGHT = 100, PATIENCE_TICS = 60 * TICS_PER_SECOND };

#define INK_JADE 0xFF12C47AU

static const char definitions[] = "[enemy elite]\n"
                                  "like: officer\n"
                                  "health: 150\n"
                                  "points: 777\n"
                                  "recolour: white red\n"
                                  "drops: jade-key\n"
                                  "\n"
                                  "[item idol]\n"
                                  "like: chalice\n"
                                  "points: 1234\n"
                                  "recolour: yellow green\n"
                                  "sound: pickup-crown\n"
                                  "\n"
                                  "[weapon magnum]\n"
                                  "like: rifle\n"
                                  "slot: 2\n"
                                  "damage: 70\n"
                                  "recolour: grey blue\n"
                                  "\n"
                                  "[item magnum]\n"
                                  "like: rifle\n"
                                  "gives: magnum\n"
                                  "\n"
                                  "[lock jade]\n"
                                  "colour: #12C47A\n"
                                  "\n"
                                  "[item jade-key]\n"
                                  "unlocks: jade\n";

static const char level[] = "E = elite west\n"
                            "I = idol\n"
                            "M = magnum\n"
                            "J = door jade\n"
                            "##################\n"
                            "#>M.I.D......E.J.X\n"
                            "##################\n";

static Viewing open_with_pack(const char *map)
{
    Path folder = scratch_folder();
    scratch_file(&folder, PACK_FILE_NAME, bytes_of_text(definitions));
    Path path = scratch_file(&folder, "01.map", bytes_of_text(map));
    return viewing_open(path.text, 1, LOOK_FULL, WIDTH, HEIGHT);
}

static int kind_of(const Viewing *viewing, DefType type, const char *name)
{
    int kind = content_find(viewing->game->level.content, type, name);
    require(kind != NO_KIND);
    return kind;
}

// With the thing two tiles ahead, and the weapon in hand.
static void draw_scene(uint32_t *out, const char *thing, const char *weapon)
{
    char map[128];
    snprintf(map, sizeof map, "V = %s\n######\n#>.V.X\n######\n", thing);
    Viewing viewing = open_with_pack(map);
    Inventory *inventory = &viewing.game->world->player.inventory;
    inventory->weapon = inventory->chosen_weapon = (uint8_t)kind_of(&viewing, DEF_WEAPON, weapon);
    Image frame = viewing_draw_from(&viewing, 1.5, 1.5, 0, (ViewOptions){0});
    for (int y = 0; y < HEIGHT; y++)
        memcpy(out + (ptrdiff_t)y * WIDTH, image_row(frame, y), WIDTH * sizeof *out);
    viewing_close(&viewing);
}

static int pixels_differing(const uint32_t *one, const uint32_t *other)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += one[i] != other[i];
    return count;
}

// Each has the shape of what it is like, so it is nearer to that than to a scene without it.
TEST(each_is_drawn_as_what_it_is_like_in_other_colours)
{
    enum { DEFINED, LIKE, LIKE_AGAIN, WITHOUT, SCENES };
    static const char *const things[][SCENES] = {
        {"elite west", "officer west", "officer west", "floor"},
        {"idol", "chalice", "chalice", "floor"},
        {"magnum", "magnum", "magnum", "magnum"},
    };
    static const char *const weapons[][SCENES] = {
        {"pistol", "pistol", "pistol", "pistol"},
        {"pistol", "pistol", "pistol", "pistol"},
        {"magnum", "rifle", "rifle", "knife"},
    };
    static uint32_t frames[SCENES][WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(things); i++) {
        for (int scene = 0; scene < SCENES; scene++)
            draw_scene(frames[scene], things[i][scene], weapons[i][scene]);
        assert_int_equal(pixels_differing(frames[LIKE], frames[LIKE_AGAIN]), 0);
        assert_in_range(pixels_differing(frames[DEFINED], frames[LIKE]), 10,
                        pixels_differing(frames[DEFINED], frames[WITHOUT]) - 1);
    }
}

static CheckedLevel check(const Viewing *viewing)
{
    CheckedLevel checked;
    Error error;
    require_ok(check_set_level(&checked, viewing->set, 1, RULES_MODERN, viewing->assets, &error),
               error);
    return checked;
}

TEST(the_checker_counts_them_and_finds_the_way_by_the_key_that_is_dropped)
{
    Viewing viewing = open_with_pack(level);
    CheckedLevel checked = check(&viewing);
    if (checked.report.problem_count)
        fail_msg("%s", checked.report.problems[0].text);
    const Prospects *prospects = &checked.report.prospects[DIFFICULTY_COUNT - 1];
    assert_int_equal(prospects->finishes, VERDICT_YES);
    assert_int_equal(prospects->most[GOAL_KILLS], 1);
    assert_int_equal(prospects->most[GOAL_TREASURE], 1);
    checked_level_free(&checked);
    viewing_close(&viewing);
}

// How many more rounds it reckons that a level needs than it has.
static int shortfall(const char *enemy, const char *weapon)
{
    char map[128];
    snprintf(map, sizeof map, "E = %s\nM = %s\n#>MMMaaaaD....E.X\n", enemy, weapon);
    Viewing viewing = open_with_pack(map);
    CheckedLevel checked = check(&viewing);
    int rounds = checked.report.prospects[DIFFICULTY_COUNT - 1].rounds;
    int needed = checked.report.prospects[DIFFICULTY_COUNT - 1].rounds_needed;
    checked_level_free(&checked);
    viewing_close(&viewing);
    return needed - rounds;
}

TEST(the_checker_weighs_the_enemy_and_the_weapon_by_their_own_values)
{
    assert_true(shortfall("elite", "rifle") > shortfall("officer", "rifle"));
    assert_true(shortfall("elite", "magnum") < shortfall("elite", "rifle"));
}

static int pixels_of(Image image, uint32_t colour)
{
    int count = 0;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            count += image_row(image, y)[x] == colour;
    return count;
}

TEST(the_plan_shows_the_lock_in_its_colour_and_the_route_through_it)
{
    Viewing viewing = open_with_pack(level);
    CheckedLevel checked = check(&viewing);
    OverviewSubject subject = {&checked.level, &checked.report, 0, RULES_MODERN, viewing.assets};
    Image image;
    Error error;
    require_ok(overview_draw(&image, subject, &error), error);
    int edge = image.width - PANEL_WIDTH;
    assert_true(pixels_of(image_window(image, 0, 0, edge, image.height), INK_JADE) > 0);
    assert_true(pixels_of(image_window(image, 0, 0, edge, image.height), INK_ROUTE) > 0);
    assert_true(pixels_of(image_window(image, edge, 0, PANEL_WIDTH, image.height), INK_JADE) > 0);
    image_free(&image);
    checked_level_free(&checked);
    viewing_close(&viewing);
}

// NAME itself, or NAME with a number, as in "NAME-2".
static bool is_take_of(const char *take, const char *name)
{
    size_t length = strlen(name);
    if (strncmp(take, name, length) != 0)
        return false;
    const char *rest = take + length;
    return !rest[0] || (rest[0] == '-' && rest[1] >= '1' && rest[1] <= '9' && !rest[2]);
}

// Whether a voice of the mixer has just been given a take of the sound.
static bool has_started(const Soundscape *soundscape, const Mixer *mixer, const char *name)
{
    for (int i = 0; i < soundscape->sound_count; i++) {
        const NamedSound *named = &soundscape->sounds[i];
        bool is_take = is_take_of(named->name.text, name);
        for (int voice = 0; voice < MIXER_VOICES && is_take; voice++)
            if (named->sound.samples && mixer->voices[voice].sound.samples == named->sound.samples)
                return true;
    }
    return false;
}

TEST(the_bot_takes_fights_and_fires_them_and_each_is_heard)
{
    Viewing viewing = open_with_pack(level);
    const World *world = viewing.game->world;
    int elite = kind_of(&viewing, DEF_ENEMY, "elite");
    struct {
        EventType type;
        int subject;
        const char *sound;
        bool heard;
    } expected[] = {
        {EVENT_PICKUP, kind_of(&viewing, DEF_ITEM, "idol"), .sound = "pickup-crown"},
        {EVENT_PICKUP, kind_of(&viewing, DEF_ITEM, "magnum"), .sound = "pickup-rifle"},
        {EVENT_PLAYER_ATTACKS, kind_of(&viewing, DEF_WEAPON, "magnum"), .sound = "rifle"},
        {EVENT_ENEMY_ALERTED, elite, .sound = "officer-alert"},
        {EVENT_ENEMY_CRIES, elite, .sound = "officer-death"},
    };
    Soundscape soundscape = bundled_soundscape(&viewing.game->level);
    Bot *bot = bot_create(world, MANNER_DIRECT, 1);
    require(bot);
    while (world->outcome == OUTCOME_NONE && world->clock_tics < PATIENCE_TICS) {
        Events events;
        Mixer mixer = mixer_of_rate(44100);
        game_step(viewing.game, bot_command(bot, world), &events);
        soundscape_step(&soundscape, &mixer, world, &events);
        for (const Event *event = events.list; event < events.list + events.count; event++)
            for (int i = 0; i < COUNT_OF(expected); i++)
                if (event->type == expected[i].type && event->subject == expected[i].subject)
                    expected[i].heard |= has_started(&soundscape, &mixer, expected[i].sound);
    }
    for (int i = 0; i < COUNT_OF(expected); i++)
        if (!expected[i].heard)
            fail_msg("%s was not heard", expected[i].sound);
    assert_int_equal(world->outcome, OUTCOME_EXIT);
    assert_int_equal(world->found.kills, 1);
    assert_int_equal(world->found.treasure, 1);
    assert_true(world->player.inventory.score >= 777 + 1234);
    bot_free(bot);
    soundscape_free(&soundscape);
    assets_close(soundscape.assets);
    viewing_close(&viewing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_drawn_as_what_it_is_like_in_other_colours),
        cmocka_unit_test(the_checker_counts_them_and_finds_the_way_by_the_key_that_is_dropped),
        cmocka_unit_test(the_checker_weighs_the_enemy_and_the_weapon_by_their_own_values),
        cmocka_unit_test(the_plan_shows_the_lock_in_its_colour_and_the_route_through_it),
        cmocka_unit_test(the_bot_takes_fights_and_fires_them_and_each_is_heard),
    };
    return RUN_TESTS(tests);
}
