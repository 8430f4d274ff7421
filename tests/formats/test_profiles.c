// Which game a classic set is, what it lacks, its [codes], and Spear's way from level to level.
#include <string.h>

#include "assets/looks.h"
#include "core/text/text.h"
#include "formats/classic/oddities.h"
#include "formats/classic/own_palette.h"
#include "formats/corridors.h"
#include "game/game.h"
#include "game/level_fields.h"
#include "store/save.h"

enum { SPEAR = 74, BOX = 72, TRANS = 125, HANS = 214, SILVER_KEY = 44 };

static Name notice_line(const LevelSet *set, const char *part)
{
    const LevelNotes *notice = level_set_notice(set);
    for (int i = 0; i < notice->warning_count; i++)
        if (strstr(notice->warnings[i].text, part))
            return name_of(strstr(notice->warnings[i].text, part));
    return name_of("");
}

// Only as much of a VSWAP or an AUDIOHED as tells the games apart.
static void save_evidence(const Path *folder, const char *extension, int sprites, int audio_bytes)
{
    static const uint8_t zeros[2000];
    uint8_t header[] = {0, 0, 0, 0, (uint8_t)sprites, (uint8_t)(sprites >> 8)};
    char name[32];
    text_format(name, sizeof name, "VSWAP%s", extension);
    if (sprites)
        scratch_file(folder, name, (Bytes){header, sizeof header});
    text_format(name, sizeof name, "AUDIOHED%s", extension);
    if (audio_bytes)
        scratch_file(folder, name, (Bytes){zeros, (size_t)audio_bytes});
}

TEST(what_the_files_hold_decides_before_their_extension)
{
    static const struct {
        const char *extension;
        int sprites, audio_bytes;
        uint16_t objects[2];
        ClassicGame game;
        const char *notice; // a part of it
    } rows[] = {
        {".WL6", 421, 1156, {HANS}, CLASSIC_SPEAR, "changed engine"},
        {".SOD", 436, 1072, {0}, CLASSIC_WOLFENSTEIN, NULL},
        {".SOD", 388, 0, {0}, CLASSIC_WOLFENSTEIN, NULL},
        {".WL6", 500, 1072, {0}, CLASSIC_SPEAR, "500 sprites"},
        {".SOD", 0, 1156, {0}, CLASSIC_WOLFENSTEIN, NULL},
        {".WL6", 0, 0, {TRANS}, CLASSIC_SPEAR, "game = wolfenstein"},
        {".SOD", 0, 0, {HANS}, CLASSIC_WOLFENSTEIN, "game = spear"},
        {".XYZ", 0, 0, {BOX}, CLASSIC_SPEAR, NULL},
        {".sd2", 0, 0, {HANS, TRANS}, CLASSIC_SPEAR, "changed engine"},
        {".WL1", 0, 0, {HANS, TRANS}, CLASSIC_WOLFENSTEIN, "changed engine"},
        {".XYZ", 0, 0, {HANS, TRANS}, CLASSIC_SPEAR, "going only by"},
        {".SDM", 0, 0, {0}, CLASSIC_SPEAR, NULL},
        {".XYZ", 0, 0, {0}, CLASSIC_WOLFENSTEIN, NULL},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Path folder =
            corridors_save(NULL, rows[i].extension,
                           CORRIDORS(CORRIDOR(1, rows[i].objects[0], rows[i].objects[1])));
        save_evidence(&folder, rows[i].extension, rows[i].sprites, rows[i].audio_bytes);
        LevelSet *set = set_at(folder.text);
        if (level_set_classic(set)->identity.profile->game != rows[i].game ||
            (rows[i].notice ? !notice_line(set, rows[i].notice).text[0]
                            : level_set_notice(set)->warning_count > 0))
            fail_msg("row %d", i);
        level_set_close(set);
    }
}

static bool has_picture(Assets *assets, const char *name)
{
    Image picture;
    bool found = assets_picture(assets, name, &picture);
    bool is_classic = found && picture.height == 64;
    image_free(&picture);
    return is_classic;
}

TEST(each_real_set_is_known_and_says_what_it_lacks)
{
    static const struct {
        const char *folder;
        ClassicGame game;
        int levels, warnings;
        bool own_sprites;
    } rows[] = {
        {"classic/shareware", CLASSIC_WOLFENSTEIN, 10, 0, true},
        {"mods/shareware-1.0-whole", CLASSIC_WOLFENSTEIN, 10, 0, true},
        {"mods/xmas-whole", CLASSIC_WOLFENSTEIN, 10, 0, true},
        {"mods/subpar-maps", CLASSIC_WOLFENSTEIN, 24, 0, false},
        {"mods/macenwolf-henry", CLASSIC_WOLFENSTEIN, 6, 2, false},
        {"mods/macenwolf-gunfight", CLASSIC_WOLFENSTEIN, 6, 2, false},
        {"mods/end-of-destiny-whole", CLASSIC_SPEAR, 50, 3, false},
        {"spear/demo", CLASSIC_SPEAR, 2, 0, true},
        {"faults/classic/wall-85", CLASSIC_WOLFENSTEIN, 1, 0, false},
        {"faults/classic/two-sets", CLASSIC_WOLFENSTEIN, 1, 1, false},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        LevelSet *set = set_at(shared_path(rows[i].folder).text);
        Assets *assets = assets_open(source_path("assets").text, set, &error);
        require_ok(assets, error);
        const ClassicSet *classic = level_set_classic(set);
        if (classic->identity.profile->game != rows[i].game ||
            classic->census.level_count != rows[i].levels ||
            level_set_notice(set)->warning_count != rows[i].warnings ||
            has_picture(assets, "actors/guard/walk") != rows[i].own_sprites ||
            has_picture(assets, "weapons/pistol") != rows[i].own_sprites)
            fail_msg("%s", rows[i].folder);
        assets_close(assets);
        level_set_close(set);
    }
}

// In the stock palette, this entry is a pure green that speckles its stone.
TEST(a_changed_engines_palette_is_found_among_its_pictures)
{
    enum { CHANGED = 95, KEPT = 25 };
    ClassicFiles files;
    Colour colours[CLASSIC_COLOURS];
    Error error;
    require_ok(classic_files_find(&files, shared_path("mods/end-of-destiny-whole").text, &error),
               error);
    assert_true(classic_find_own_palette(colours, &files, &classic_spear));
    assert_int_not_equal(colours[CHANGED], classic_colour(&classic_spear, CHANGED));
    assert_int_equal(colours[KEPT], classic_colour(&classic_spear, KEPT));
    require_ok(classic_files_find(&files, shared_path("spear/demo").text, &error), error);
    assert_false(classic_find_own_palette(colours, &files, &classic_spear)); // only its title's
}

TEST(the_releases_number_their_sprites_as_their_files_do)
{
    static const struct {
        const char *name;
        int sprite_count, first;
    } rows[] = {
        {"actors/guard/stand", 388, 49},  {"actors/warden/walk", 388, 295},
        {"weapons/knife", 388, 368},      {"items/puddle", 388, 1},
        {"actors/mutant/walk", 388, 0},   {"items/vines", 388, 0},
        {"actors/guard/stand", 421, 54},  {"weapons/chaingun", 421, 416},
        {"items/marble-pillar", 421, 50}, {"actors/warden/walk", 421, 0},
        {"actors/angel/death", 421, 393}, {"actors/angel/death", 436, 0},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        ClassicStrip strip;
        bool found =
            classic_strip(classic_release_with_sprites(rows[i].sprite_count), rows[i].name, &strip);
        assert_int_equal(found ? strip.runs[0].first : 0, rows[i].first);
    }
    assert_int_equal(classic_colour(&classic_spear, 166), 0x003800);
    assert_int_equal(classic_colour(&classic_spear, 168),
                     classic_colour(&classic_wolfenstein, 168));
}

TEST(every_kind_of_spear_has_pictures_of_ours)
{
    Error error;
    Assets *assets = assets_open(source_path("assets").text, NULL, &error);
    require_ok(assets, error);
    const Content *content = classic_spear.content();
    for (const ClassicThing *thing = classic_spear.things; thing->name; thing++) {
        bool is_item = thing->type == THING_ITEM;
        DefType type = is_item ? DEF_ITEM : DEF_ENEMY;
        int kind = content_find(content, type, thing->name);
        require(kind != NO_KIND);
        KindAsset picture =
            looks_picture(own_files_of(assets), content, type, kind, is_item ? "" : "death");
        assert_int_equal(picture.source, kind);
    }
    assets_close(assets);
}

TEST(blank_slots_are_not_levels)
{
    Path folder = corridors_save(NULL, ".WL6",
                                 CORRIDORS(CORRIDOR(1, 0), {2, {1, 1, 1, 1, 1, 1, 1, 1}, {0}},
                                           {3, {1, 108, 1, 1, 1, 1, 1, 1}, {0, 19}},
                                           {4, {1, 108, 21, 1, 1, 1, 1, 1}, {0, 19}},
                                           {5, {1, 108, 108, 1, 1, 1, 1, 1}, {0}}));
    LevelSet *set = set_at(folder.text);
    assert_int_equal(level_set_after(set, 1), 4);
    assert_int_equal(level_set_after(set, 4), 5); // it only lacks a start, which is a fault
    level_set_close(set);
}

static Game *game_at(const LevelSet *set, int number)
{
    Error error;
    Game *game = game_start(set, number, (Setup){RULES_CLASSIC, 2, .step_tics = 1}, &error);
    require_ok(game, error);
    return game;
}

// It presses every other step. Returns how many such events there were.
static int walk_and_use(Game *game, EventType type)
{
    int count = 0;
    for (int step = 0; step < 400 && game->state == GAME_PLAYING; step++) {
        Events events;
        game_step(game, (Command){.forward = PACE_WALK, .buttons = step % 2 ? BUTTON_USE : 0},
                  &events);
        for (int i = 0; i < events.count; i++)
            count += events.list[i].type == type;
    }
    return count;
}

TEST(wall_85_is_a_switch_that_does_nothing_and_a_blocked_pushwall_says_so)
{
    Path folder = corridors_save(NULL, ".WL6",
                                 CORRIDORS({1, {1, 108, 108, 85, 1, 1, 1, 1}, {0, 20}},
                                           {12, {1, 108, 108, 1, 1, 1, 1, 1}, {0, 20, 0, 98}}));
    LevelSet *set = set_at(folder.text);
    assert_int_equal(level_set_notice(set)->warning_count, 0);
    Game *game = game_at(set, 1);
    assert_string_equal(
        picture_name(&game->level, level_tile(&game->level, (Point){3, 1})->texture),
        "lift-switch-85");
    assert_int_equal(walk_and_use(game, EVENT_SWITCH_THROWN), 0);
    game_free(game);
    game = game_at(set, 12);
    assert_true(walk_and_use(game, EVENT_PUSHWALL_BLOCKED) > 0);
    assert_string_equal(game_level_title(game).text, "Episode 2, floor 2");
    assert_string_equal(classic_enemy_title(&classic_wolfenstein, "warden"), "Hans Grosse");
    game_free(game);
    level_set_close(set);
}

static LevelSet *whole_spear(void)
{
    Corridor levels[22] = {{0}};
    for (int number = 1; number <= 21; number++)
        levels[number - 1] = (Corridor)CORRIDOR(number, 0);
    levels[17] = (Corridor)CORRIDOR(18, SILVER_KEY, 0, SPEAR);
    return set_at(corridors_save(NULL, ".SOD", levels).text);
}

TEST(spears_levels_follow_in_their_order)
{
    static const int rows[][3] = {{1, 2, 1},   {4, 5, 19},   {12, 13, 20}, {18, 19, 18},
                                  {19, 5, 19}, {20, 13, 20}, {21, 0, 0}};
    LevelSet *set = whole_spear();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Game *game = game_at(set, rows[i][0]);
        for (int secret = 0; secret < 2; secret++)
            assert_int_equal(game_level_after(game->levels, RULES_CLASSIC, rows[i][0],
                                              &game->level.progression,
                                              secret ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT),
                             rows[i][1 + secret]);
        game_free(game);
    }
    Game *last = game_at(set, 21);
    walk_and_use(last, EVENT_VICTORY);
    assert_int_equal(last->world->outcome, OUTCOME_VICTORY);
    assert_int_equal(last->world->player.inventory.score, 0);
    game_free(last);
    level_set_close(set);
}

TEST(the_spear_leads_to_the_same_place_on_the_last_level)
{
    enum { GOLD = 1, SILVER = 2 };
    Error error;
    LevelSet *set = whole_spear();
    Game *game = game_at(set, 18);
    walk_and_use(game, EVENT_PICKUP);
    Player before = game->world->player;
    assert_int_equal(game->world->outcome, OUTCOME_JUMP);
    game->world->player.inventory.health = 0; // as a blow in that same step would leave it
    require_ok(game_continue(game, &error), error);

    Path path = path_join(scratch_folder().text, "jumped.iksave");
    require_ok(save_write(path.text, game, (SaveLabel){.name = "jumped"}, &error), error);
    game_free(game);
    require_ok(game = save_load(path.text, set, &error), error);
    const Player *player = &game->world->player;
    assert_int_equal(game->level_number, 21);
    assert_true(point_equals(player->position, before.position));
    assert_int_equal(player->inventory.keys, SILVER);
    assert_int_equal(player->inventory.health, 1);
    assert_int_equal(player->inventory.score, 0);

    game->state = GAME_DIED;
    require_ok(game_continue(game, &error), error);
    assert_true(point_equals(game->world->player.position, centre_of(game->level.start)));
    assert_int_equal(game->world->player.inventory.keys, GOLD);
    game_free(game);
    level_set_close(set);
}

TEST(a_mission_disk_borrows_the_files_that_it_lacks)
{
    Path folder = corridors_save(NULL, ".SOD", CORRIDORS(CORRIDOR(1, 0)));
    corridors_save(&folder, ".SD1", CORRIDORS(CORRIDOR(1, 0)));
    scratch_file(&folder, "AUDIOT.SOD", bytes_of_text("songs"));
    ClassicFiles files;
    Listing sets;
    Error error;
    require_ok(classic_files_find(&files, folder.text, &error), error);
    assert_string_equal(path_name(files.paths[CLASSIC_MAPHEAD].text), "MAPHEAD.SD1");
    assert_string_equal(path_name(files.paths[CLASSIC_AUDIOT].text), "AUDIOT.SOD");
    classic_files_list_sets(&sets, &files);
    assert_int_equal(sets.count, 2);
    listing_free(&sets);
}

// The hash is the one that the first release gave this level, which it read as Wolfenstein's.
TEST(a_stored_game_gets_the_reading_that_it_was_played_on)
{
    const uint64_t stored = 0xBA4538436B99746AU;
    LevelSet *set =
        set_at(corridors_save(NULL, ".WL6", CORRIDORS(CORRIDOR(1, 38, BOX, TRANS))).text);
    Level level;
    Error error;
    require_ok(level_set_load(&level, set, 1, &error), error);
    assert_int_equal(level.thing_count, 3);
    level_free(&level);
    require_ok(level_load_hashed(&level, set, 1, stored, &error), error);
    assert_int_equal(level.thing_count, 1);
    assert_ptr_equal(level.content, content_base());
    level_free(&level);
    assert_false(level_load_hashed(&level, set, 1, stored + 1, &error));
    level_set_close(set);
}

static Path changed_set(const char *pack)
{
    Path folder = corridors_save(
        NULL, ".WL6",
        CORRIDORS({1, {1, 108, 150, 102, 70, 108, 108, 200}, {0, 20, 279, 0, 0, 278, 108}}));
    if (pack)
        scratch_file(&folder, "PACK.TXT", bytes_of_text(pack));
    return folder;
}

TEST(codes_give_meanings_to_objects_walls_and_floors)
{
    Path folder = changed_set("title: Keep\r\n[Codes]\r\n; ours\r\nobject 278 = elite north\r\n"
                              "Object 279-280: gold key\r\nobject 108 = nothing\r\n"
                              "wall 102 to 105 = door gold ; new\r\nfloor 70 = floor floor-snow\r\n"
                              "floor 150 = nothing\r\nwall 200 = exit\r\n"
                              "[enemy elite]\r\nlike: guard\r\n");
    LevelSet *set = set_at(folder.text);
    assert_int_equal(level_set_notice(set)->warning_count, 0);
    Game *game = game_at(set, 1);
    const Level *level = &game->level;
    require(level->thing_count == 2);
    assert_string_equal(content_name(level->content, DEF_ENEMY, level->things[1].kind), "elite");
    assert_int_equal(level->things[1].direction, NORTH);
    assert_int_equal(level_tile(level, (Point){3, 1})->lock, 1);
    assert_string_equal(picture_name(level, level_tile(level, (Point){4, 1})->floor), "floor-snow");
    assert_int_equal(level_tile(level, (Point){7, 1})->kind, TILE_EXIT);
    assert_int_equal(walk_and_use(game, EVENT_PICKUP), 1);
    game_free(game);
    level_set_close(set);
}

TEST(the_stub_lists_what_is_unknown_and_changes_nothing)
{
    LevelSet *set = set_at(changed_set(NULL).text);
    Buffer stub = {0};
    classic_write_codes_stub(&stub, level_set_classic(set));
    assert_mentions((char *)stub.data, "object 278 = ? ; 1 tile, first on level 1 at 5,1\n");
    assert_mentions((char *)stub.data, "wall 102 = ?");
    LevelSet *stubbed = set_at(changed_set((char *)stub.data).text);
    Game *games[] = {game_at(set, 1), game_at(stubbed, 1)};
    assert_same_level(&games[0]->level, &games[1]->level);
    assert_mentions(notice_line(stubbed, "6 of").text, "6 of their codes, on 6 tiles");
    game_free(games[0]);
    game_free(games[1]);
    level_set_close(set);
    level_set_close(stubbed);
    buffer_free(&stub);
}

TEST(codes_can_name_the_game_and_their_faults_are_placed)
{
    LevelSet *set = set_at(changed_set("[codes]\ngame = spear\nobject 278 = spectre\n").text);
    assert_ptr_equal(level_set_classic(set)->identity.profile, &classic_spear);
    level_set_close(set);
    static const char *const rows[][3] = {
        {"[codes]\n\nobject 278 = gaurd", ":3:14:", "guard"},
        {"[codes]\nobjet 278 = guard", ":2:1:", "object"},
        {"[codes]\nobject 70000 = guard", ":2:8:", "65535"},
        {"[codes]\nobject 278 guard", ":2:1:", "object 278 = guard"},
        {"[codes]\nwall 1 to 9 = door\nfloor 5 = floor", ":3:7:", "line 2"},
        {"[codes]\ngame = doom", ":2:8:", "a game"},
        {"[codes]\nsprites = spear 2", ":2:17:", "left over"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_refused(changed_set(rows[i][0]).text, rows[i][1], rows[i][2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_files_hold_decides_before_their_extension),
        cmocka_unit_test(each_real_set_is_known_and_says_what_it_lacks),
        cmocka_unit_test(a_changed_engines_palette_is_found_among_its_pictures),
        cmocka_unit_test(the_releases_number_their_sprites_as_their_files_do),
        cmocka_unit_test(every_kind_of_spear_has_pictures_of_ours),
        cmocka_unit_test(blank_slots_are_not_levels),
        cmocka_unit_test(wall_85_is_a_switch_that_does_nothing_and_a_blocked_pushwall_says_so),
        cmocka_unit_test(spears_levels_follow_in_their_order),
        cmocka_unit_test(the_spear_leads_to_the_same_place_on_the_last_level),
        cmocka_unit_test(a_mission_disk_borrows_the_files_that_it_lacks),
        cmocka_unit_test(a_stored_game_gets_the_reading_that_it_was_played_on),
        cmocka_unit_test(codes_give_meanings_to_objects_walls_and_floors),
        cmocka_unit_test(the_stub_lists_what_is_unknown_and_changes_nothing),
        cmocka_unit_test(codes_can_name_the_game_and_their_faults_are_placed),
    };
    return RUN_TESTS(tests);
}
