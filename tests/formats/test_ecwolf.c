// ECWolf's maps: real ones against their published figures, and made-up ones for all the rest.
#include <string.h>

#include "core/text/text.h"
#include "formats/ecwolf/set.h"
#include "game/game.h"
#include "support/support.h"

static LevelSet *open_set(const Path *path)
{
    Error error;
    LevelSet *set = level_set_open(path->text, &error);
    require_ok(set, error);
    return set;
}

static Level load(const LevelSet *set, int number)
{
    Level level;
    Error error;
    require_ok(level_set_load(&level, set, number, &error), error);
    return level;
}

static void print_counts(Buffer *out, const Level *level)
{
    int doors = 0;
    int pushwalls = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        doors += level->tiles[i].kind == TILE_DOOR;
        pushwalls += level->tiles[i].marker == MARKER_PUSHWALL;
    }
    buffer_print(out, "\t%d\t%d", doors, pushwalls);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Error error;
        World *world = world_create(level, (Setup){RULES_MODERN, difficulty, .step_tics = 1},
                                    inventory_of_new_game(level->content), &error);
        require_ok(world, error);
        if (difficulty == 0)
            buffer_print(out, "\t%d", world->total.treasure);
        buffer_print(out, "\t%d", world->total.kills);
        world_free(world);
    }
}

static const char *map_name(const EcwolfSet *set, int number)
{
    return number > 0 ? set->files.maps[set->order.levels[number - 1].map].name.text : "EndTitle";
}

// As a row of expected.tsv.
static void print_row(Buffer *out, const EcwolfSet *set, int number)
{
    Level level;
    Error error;
    require_ok(ecwolf_set_load(&level, NULL, set, number, &error), error);
    const Progression *links = &level.progression;
    bool is_alone = set->files.map_count == 1;
    buffer_print(out, "%s\t%s\t%s\t%d\t%d\t%d\t%d\t", path_name(set->files.path.text),
                 is_alone ? "-" : map_name(set, number), level.name.text, level.width, level.height,
                 level.start.x, level.start.y);
    if (level.start_direction % 2)
        buffer_print(out, "%d", 45 * level.start_direction);
    else
        buffer_print(out, "%s", direction_names[level.start_direction]);
    print_counts(out, &level);
    if (is_alone)
        buffer_print(out, "\t-\t-\t-\t-");
    else
        buffer_print(out, "\t%d\t%s\t%s\t%s", links->par_seconds, level.atmosphere.music.text,
                     map_name(set, links->next ? links->next : number + 1),
                     links->secret_next ? map_name(set, links->secret_next) : "-");
    level_free(&level);
}

TEST(every_published_row_holds)
{
    static const char *const files[] = {"mods/infiniwolf/infiniwolf.pk3",
                                        "mods/uwmf-tiledriver/TEXTMAP.txt",
                                        "mods/uwmf-tiledriver/FIXEDTEXTMAP.txt"};
    Buffer table;
    Error error;
    require_ok(file_read(&table, shared_path("mods/expected.tsv").text, &error), error);
    char *rest = NULL;
    strtok_r((char *)table.data, "\n", &rest);
    for (int i = 0; i < COUNT_OF(files); i++) {
        EcwolfSet *set = ecwolf_set_open(shared_path(files[i]).text, &error);
        require_ok(set, error);
        for (int number = 1; number <= set->files.map_count; number++) {
            Buffer row = {0};
            const char *expected = strtok_r(NULL, "\n", &rest);
            print_row(&row, set, number);
            require(expected && row.data);
            if (!text_equals_any_case((char *)row.data, expected))
                fail_msg("got\n%s\nfor\n%s", row.data, expected);
            buffer_free(&row);
        }
        ecwolf_set_close(set);
    }
    assert_null(strtok_r(NULL, "\n", &rest));
    buffer_free(&table);
}

TEST(a_wad_its_bare_planes_and_their_folder_hold_the_same_level)
{
    static const char *const paths[] = {"mods/infiniwolf", "mods/infiniwolf/iw01.wad",
                                        "mods/infiniwolf/iw01-planes.map"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Path path = shared_path(paths[i]);
        LevelSet *set = open_set(&path);
        Level level = load(set, 1);
        Buffer counts = {0};
        print_counts(&counts, &level);
        assert_string_equal((char *)counts.data, "\t20\t3\t12\t33\t33\t37\t40");
        buffer_free(&counts);
        level_free(&level);
        level_set_close(set);
    }
}

// A corridor from the start at 1,1, with a door at 3,1 that has tag 5. Tag 6 is the floor at 4,1.
#define CORRIDOR                                                                                   \
    "namespace = \"Wolf3D\"; width = 0x6; height = 03; /* a\ncomment */\n"                         \
    "tile { textureNorth = \"WOOD1\"; textureEast = \"BRICK2\"; } // two faces\n"                  \
    "tile { textureeast = \"DOOR3_2\"; offsetvertical = true; } zone {}\n"                         \
    "planemap { {0,0,0},{0,0,0},{0,0,0},{0,0,0},{0,0,0},{0,0,0},\n"                                \
    "{0,0,0},{-1,0,0},{-1,0,0},{1,0,-1,5},{-1,0,9,6},{0,0,0},\n"                                   \
    "{0,0,0},{0,0,0},{0,0,0},{0,0,0},{0,0,0},{0,0,0} }\n"                                          \
    "thing { type = 1; x = 1.5; y = 1.5; }\n"
#define EXIT "trigger { x = 5; y = 1; action = 3; playeruse = true; }\n"

static Path textmap_file(const char *more)
{
    Path folder = scratch_folder();
    Buffer text = {0};
    buffer_print(&text, CORRIDOR "%s", more);
    Path path = scratch_file(&folder, "corridor.txt", buffer_bytes(&text));
    buffer_free(&text);
    return path;
}

// The player walks east, and uses whatever is ahead.
static Outcome outcome_of(const char *more)
{
    Path path = textmap_file(more);
    LevelSet *set = open_set(&path);
    Error error;
    Game *game = game_start(set, 1, (Setup){RULES_MODERN, .step_tics = 1}, &error);
    require_ok(game, error);
    for (int step = 0; step < 600; step++)
        game_step(game,
                  (Command){.forward = PACE_RUN, .buttons = step % 100 == 99 ? BUTTON_USE : 0},
                  NULL);
    Outcome outcome = (Outcome)game->world->outcome;
    game_free(game);
    level_set_close(set);
    return outcome;
}

TEST(specials_play_as_they_do_there)
{
    static const struct {
        const char *more;
        Outcome outcome;
    } cases[] = {
        {EXIT, OUTCOME_NONE},
        {EXIT "trigger { x=3; y=1; action=\"Door_Open\"; playeruse=true; }", OUTCOME_EXIT},
        {EXIT "trigger { x=3; y=1; action=1; arg0=77; playeruse=true; }", OUTCOME_NONE},
        {EXIT "trigger { x=3; y=1; action=1; arg3=1; playeruse=true; }", OUTCOME_NONE},
        {EXIT "trigger { x=3; y=1; action=1; arg3=1; playeruse=true; }"
              "thing { type=\"goldkey\"; x=2; y=1; skill1=true; }",
         OUTCOME_EXIT},
        {EXIT "trigger { x=2; y=1; action=1; arg0=5; arg2=-1; playercross=true; }", OUTCOME_EXIT},
        {EXIT "trigger { x=2; y=1; action=8; playercross=true; }"
              "trigger { action=1; arg0=5; arg2=300; }",
         OUTCOME_EXIT},
        {EXIT "trigger { x=2; y=1; action=13; arg0=6; playercross=true; }", OUTCOME_EXIT},
        {"trigger { x=2; y=1; action=\"Exit_Normal\"; playercross=true; }", OUTCOME_EXIT},
        {"trigger { x=2; y=1; action=\"Exit_VictorySpin\"; playercross=true; }", OUTCOME_VICTORY},
        {"trigger { x=3; y=1; action=1; playeruse=true; }"
         "trigger { x=5; y=1; action=4; playeruse=true; }",
         OUTCOME_SECRET_EXIT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (outcome_of(cases[i].more) != cases[i].outcome)
            fail_msg("%s", cases[i].more);
}

static void add_wad(const Path *folder, const char *name)
{
    enum { HEADER = 12 };
    static const char text[] = CORRIDOR EXIT;
    Buffer wad = {0};
    buffer_print(&wad, "PWAD");
    buffer_u32(&wad, 2);
    buffer_u32(&wad, HEADER + sizeof text - 1);
    buffer_print(&wad, "%s", text);
    buffer_append(&wad, "\0\0\0\0\0\0\0\0MAP01\0\0", 16);
    buffer_u32(&wad, HEADER);
    buffer_u32(&wad, sizeof text - 1);
    buffer_append(&wad, "TEXTMAP", 8);
    scratch_file(folder, name, buffer_bytes(&wad));
    buffer_free(&wad);
}

TEST(mapinfo_gives_order_episodes_and_titles_and_lacks_are_told_once)
{
    static const char *const wads[] = {"Maps/A.wad", "Maps/b.WAD", "Maps/c.wad", "Maps/d.wad"};
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(wads); i++)
        add_wad(&folder, wads[i]);
    scratch_file(&folder, "decorate.txt", bytes_of_text("actor Imp {}"));
    scratch_file(&folder, "more/Rest.txt",
                 bytes_of_text("map \"B\" \"Last\" { next = EndSequence, \"x\" music = \"POW\" }"));
    scratch_file(
        &folder, "MAPINFO.txt",
        bytes_of_text("include \"mapinfo/wolfcommon.txt\" clearepisodes cluster 1 { a = 1 }\n"
                      "episode \"D\" { name = \"Down\" } episode \"C\" { name = \"Up\" }\n"
                      "defaultmap { par = 45 } include \"MORE/rest.txt\"\n"
                      "map \"D\" \"First\" { next = \"B\" secretnext = \"A\" }\n"
                      "map \"A\" { next = \"B\" floornumber = \"10\" }\n"
                      "map \"C\" { next = \"GONE\" }"));
    LevelSet *set = open_set(&folder);
    const struct {
        const char *name;
        int next, secret, floor;
    } expected[] = {{"First", LEVEL_NEXT_IN_ORDER, 3, 1},
                    {"Last", LEVEL_NEXT_NONE, 0, 2},
                    {"A", 2, 0, 10},
                    {"c", LEVEL_NEXT_NONE, 0, 1}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        Level level = load(set, i + 1);
        assert_string_equal(level.name.text, expected[i].name);
        assert_int_equal(level.progression.next, expected[i].next);
        assert_int_equal(level.progression.secret_next, expected[i].secret);
        assert_int_equal(level.progression.par_seconds, 45);
        assert_int_equal(level_set_floor(set, i + 1), expected[i].floor);
        level_free(&level);
    }
    assert_string_equal(pack_episode(level_set_pack(set), 2)->name.text, "Up");
    assert_int_equal(pack_episode(level_set_pack(set), 2)->first, 4);
    const LevelNotes *notice = level_set_notice(set);
    assert_int_equal(notice->warning_count, 2);
    assert_mentions(notice->warnings[0].text, "DECORATE");
    assert_mentions(notice->warnings[1].text, "GONE");
    level_set_close(set);
}

TEST(a_fault_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"thing { x = ; }", ":9:13: \";\" stands where a number should be"},
        {"thing { type = \"Dog; }", ":9:16: the text or comment that starts here is never closed"},
        {"height = 4;", "has 18 cells, but a map of 6 x 4 needs 24"},
        {"width = 5000;", "each side must be 1 to 1024"},
        {"namespace = \"zdoom\";", ":9:1: its namespace is \"zdoom\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path path = textmap_file(cases[i][0]);
        LevelSet *set = open_set(&path);
        Level level;
        Error error;
        assert_false(level_set_load(&level, set, 1, &error));
        assert_mentions(error.text, cases[i][1]);
        level_set_close(set);
    }
    Path folder = scratch_folder();
    Error error;
    add_wad(&folder, "maps/map01.wad");
    scratch_file(&folder, "mapinfo.txt", bytes_of_text("include \"mapinfo.txt\""));
    assert_null(level_set_open(folder.text, &error));
    assert_mentions(error.text, "does one include itself?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_published_row_holds),
        cmocka_unit_test(a_wad_its_bare_planes_and_their_folder_hold_the_same_level),
        cmocka_unit_test(specials_play_as_they_do_there),
        cmocka_unit_test(mapinfo_gives_order_episodes_and_titles_and_lacks_are_told_once),
        cmocka_unit_test(a_fault_is_named_with_its_place),
    };
    return RUN_TESTS(tests);
}
