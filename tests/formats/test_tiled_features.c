// Tiled's features one by one: each is honoured, or named in a warning.
#include "levels.h"

#include <string.h>

#include "formats/tiled/reader.h"
#include "formats/tiled/writer.h"
#include "support/kinds.h"

typedef struct {
    Path folder;
    Level level;
    LevelNotes notes;
} Map;

static void add_file(Map *map, const char *name, const char *text)
{
    if (!map->folder.text[0])
        map->folder = scratch_folder();
    scratch_file(&map->folder, name, bytes_of_text(text));
}

static void close_map(Map *map)
{
    level_free(&map->level);
    notes_free(&map->notes);
}

static void load_file(Map *map, const char *name, const char *text)
{
    close_map(map);
    add_file(map, name, text);
    map->level = level_from_file(path_join(map->folder.text, name).text, 1, &map->notes);
}

// The body goes in a map of 6 x 4 cells, each of 10 pixels.
static void load(Map *map, const char *body)
{
    Buffer text = {0};
    buffer_print(&text, "<map width='6' height='4' tilewidth='10' tileheight='10'>%s</map>", body);
    load_file(map, "game/maps/m.tmx", (char *)text.data);
    buffer_free(&text);
}

static void load_objects(Map *map, const char *objects)
{
    Buffer body = {0};
    buffer_print(&body, "<objectgroup name='things'>%s</objectgroup>", objects);
    load(map, (char *)body.data);
    buffer_free(&body);
}

// The one warning mentions the text; with "" there is none.
static void assert_warns(const Map *map, const char *text)
{
    const LevelNotes *notes = &map->notes;
    assert_mentions(notes->warning_count > 0 ? notes->warnings[0].text : "", text);
    assert_string_equal(notes->warning_count > !!*text ? notes->warnings[!!*text].text : "", "");
}

static void assert_walls(const Map *map, const char *expected)
{
    char found[32] = "";
    for (int i = 0, at = 0; i < 24; i++) {
        found[at++] = map->level.tiles[i].kind == TILE_WALL ? '#' : '.';
        if (i % 6 == 5 && i < 23)
            found[at++] = ' ';
    }
    assert_string_equal(found, expected);
}

TEST(each_shape_covers_its_own_tiles)
{
    static const char *const cases[][2] = {
        {"x='10' y='10'><polygon points='0,0 40,0 40,30 0,30'/>", "...... .####. .####. .####."},
        {"><polygon points='0,0 41,0 0,41'/>", "####.. ###... ##.... #....."},
        {"><polygon points='0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30'/>",
         "###... #.#... #.#... ......"},
        {"x='30' rotation='90'><polygon points='0,0 30,0 30,10 0,10'/>",
         "..#... ..#... ..#... ......"},
        {"x='-500' y='10'><polygon points='0,0 520,0 520,10 0,10'/>",
         "...... ##.... ...... ......"},
        {"x='11' y='11'><polygon points='0,0 2,0 2,2'/>", "...... .#.... ...... ......"},
        {"x='5' y='5'><polyline points='0,0 30,0 30,20'/>", "####.. ...#.. ...#.. ......"},
        {"x='5' y='5'><polyline points='0,0 20,20'/>", "##.... .##... ..#... ......"},
        {"width='40' height='40'><ellipse/>", ".##... ####.. ####.. .##..."},
        {"width='60' height='40'><capsule/>", ".####. ###### ###### .####."},
        {"x='40' y='-90' width='900' height='110'>", "....## ....## ...... ......"},
        {"x='20' width='30' height='10' rotation='90'>", ".#.... .#.... .#.... ......"},
        {"x='25' y='35'><point/>", "...... ...... ...... ..#..."},
    };
    Map map = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer object = {0};
        buffer_print(&object, "<object type='wall' %s</object>", cases[i][0]);
        load_objects(&map, (char *)object.data);
        assert_walls(&map, cases[i][1]);
        assert_warns(&map, "");
        buffer_free(&object);
    }
    load_file(&map, "m.tmj",
              "{\"width\": 6, \"height\": 4, \"tilewidth\": 10, \"tileheight\": 10, \"layers\": ["
              "{\"objects\": [{\"type\": \"wall\", \"ellipse\": false, \"polygon\": "
              "[{\"x\": 0, \"y\": 0}, {\"x\": 41, \"y\": 0}, {\"x\": 0, \"y\": 41}]},"
              "{\"type\": \"placard\", \"text\": {\"text\": \"Hi\"}}]}]}");
    assert_walls(&map, cases[1][1]);
    assert_string_equal(map.level.placards[0].text, "Hi");
    close_map(&map);
}

TEST(an_infinite_map_with_no_cells_is_as_large_as_its_objects)
{
    Map map = {0};
    load_file(&map, "m.tmx",
              "<map infinite='1' tilewidth='10' tileheight='10'><objectgroup><object type='wall' "
              "x='-30' y='10' width='50' height='20'/></objectgroup></map>");
    assert_true(map.level.width == 5 && map.level.height == 2);
    close_map(&map);
}

TEST(an_object_with_no_class_goes_by_its_name_where_that_is_plain)
{
    Map map = {0};
    load_objects(&map, "<object name='guard 2'/><object name='Dog_03' x='10'/>"
                       "<object name='guard west (1)' x='20'/><object name='door gold' x='30'/>"
                       "<object name='spawn1' x='40'/><object name='door cellar' x='50'/>");
    require(map.level.thing_count == 3);
    assert_int_equal(map.level.things[1].kind, ENEMY("dog"));
    assert_int_equal(map.level.things[2].direction, WEST);
    assert_true(map.level.tiles[3].lock == LOCK("gold") && map.level.has_start);
    assert_int_equal(map.level.tiles[5].kind, TILE_FLOOR);
    assert_warns(&map, "\"door cellar\" has no class");
    close_map(&map);
}

#define OWN_TILES(more)                                                                            \
    "<tileset firstgid='1' name='own' tilewidth='10' tileheight='10'><image source='s.png'/>" more \
    "</tileset>"
#define TOP_ROW(attributes, cells)                                                                 \
    "<layer width='6' height='1' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define ONE_TILE(attributes) TOP_ROW("name='a' " attributes, "1,0,0,0,0,0")
#define ONE_OBJECT(attributes, inside)                                                             \
    "<objectgroup name='a'><object " attributes ">" inside "</object></objectgroup>"
#define PROPERTY(attributes) "<properties><property " attributes "/></properties>"

TEST(what_a_level_cannot_show_is_named)
{
    static const char *const cases[][2] = {
        {"<imagelayer name='a'><image source='b.png'/></imagelayer>", "an image layer"},
        {"<group name='a' parallaxx='0.5'/>", "parallax"},
        {"<group name='a' mode='multiply'/>", "blend mode"},
        {OWN_TILES("") ONE_TILE("offsetx='3'"), "rounded to whole cells"},
        {OWN_TILES("") ONE_TILE("opacity='0.5'"), "opacity is ignored"},
        {OWN_TILES("<tile id='0' type='dog'/>") ONE_TILE("tintcolor='#ff0000'"), "tint"},
        {OWN_TILES("<tileoffset x='4' y='0'/>") ONE_TILE(""), "drawing offset"},
        {OWN_TILES("<tile id='0'><objectgroup><object/></objectgroup></tile>") ONE_TILE(""),
         "collision shapes"},
        {OWN_TILES("<tile id='0' type='dog'><animation><frame/></animation></tile>") ONE_TILE(""),
         "animation is ignored"},
        {"<tileset firstgid='1' tilewidth='10' tileheight='30'><image "
         "source='s.png'/></tileset>" ONE_TILE(""),
         "larger than the map's cells"},
        {"<tileset firstgid='1'><image format='png'><data>AA</data></image></tileset>" ONE_TILE(""),
         "embedded"},
        {OWN_TILES("") ONE_OBJECT("gid='1' type='wall' y='10' rotation='30'", ""), "quarter turn"},
        {OWN_TILES("") ONE_OBJECT("gid='1' y='30' width='20' height='20'", ""), "shrunk"},
        {OWN_TILES("") ONE_TILE("") ONE_OBJECT("gid='1' y='10'", ""), "inside a wall"},
        {ONE_OBJECT("type='guard' rotation='90'", ""), "no direction to turn"},
        {ONE_OBJECT("type='guard' visible='0'", ""), "hidden is still part"},
        {ONE_OBJECT("type='guard'", "<polyline points='0,0 30,0'/>"), "first point"},
        {ONE_OBJECT("type='sky' x='70' width='50' height='50'", ""), "outside the map"},
        {ONE_OBJECT("", "<text>Beware</text>"), "\"Beware\" is left out"},
        {ONE_OBJECT("type='door'", "<text>Beware</text>"), "only for placards"},
        {ONE_OBJECT("", ""), "no class on layer \"a\""},
        {ONE_OBJECT("name='gaurd 2'", ""), "did you mean \"guard\""},
        {ONE_OBJECT("type='door'", PROPERTY("name='key' value='gold'")), "did you mean \"lock\""},
        {ONE_OBJECT("type='dog'", PROPERTY("name='health' value='9'")), "\"health\" is ignored"},
        {ONE_OBJECT("type='dog'", PROPERTY("name='lock' value='gold'")), "only for doors"},
        {ONE_OBJECT("type='dog'", PROPERTY("name='facing' type='object' value='4'")), "an object"},
        {ONE_OBJECT("type='dog'", PROPERTY("name='facing' type='list'")), "a list"},
        {ONE_OBJECT("type='wall'", PROPERTY("name='texture' type='file' value='a/b.png'")),
         "\"a/b.png\" of the property"},
        {"<objectgroup>" PROPERTY(
             "name='difficulty' value='3'") "<object type='door'/></objectgroup>",
         "\"difficulty\" is ignored for \"door\""},
        {"<objectgroup name='a'>" PROPERTY(
             "name='lock' value='gold'") "<object type='dog'/></objectgroup>",
         "suits nothing"},
        {"<group>" PROPERTY("name='weather' value='rain'") "</group>", "\"weather\" is ignored"},
        {OWN_TILES(PROPERTY("name='weather' value='rain'")), "\"weather\" is ignored"},
        {PROPERTY("name='weather' value='rain'"), "the map's property \"weather\""},
    };
    Map map = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(&map, cases[i][0]);
        assert_warns(&map, cases[i][1]);
    }
    add_file(&map, "game/all.world", "{\"maps\": [{\"fileName\": \"maps/m.tmx\"}]}");
    load(&map, "");
    assert_warns(&map, "the world \"all.world\"");
    close_map(&map);
}

TEST(a_hidden_layer_repaints_nothing_and_is_named_where_it_adds_walls)
{
    Map map = {0};
    load(&map, OWN_TILES("<tile id='2' type='door'/><tile id='3' type='pushwall'/>")
                   TOP_ROW("name='under' visible='0'", "2,0,0,0,0,0")
                       TOP_ROW("name='walls'", "1,1,3,1,0,0") "<group visible='0'>" TOP_ROW(
                           "name='collision'", "2,2,2,4,2,0") "</group>");
    const Tile *tiles = map.level.tiles;
    assert_string_equal(picture_name(&map.level, tiles[0].texture), "s-1-0");
    assert_true(tiles[1].texture == tiles[0].texture && tiles[3].texture == tiles[0].texture);
    assert_true(tiles[2].kind == TILE_DOOR && tiles[3].marker == MARKER_PUSHWALL);
    assert_int_equal(tiles[4].kind, TILE_WALL);
    require(map.notes.warning_count == 2);
    assert_mentions(map.notes.warnings[1].text, "layer \"collision\" adds walls");
    assert_int_equal(map.notes.warnings[1].tile.x, 4);

    load(&map, OWN_TILES("") TOP_ROW("name='floor' class='Terrain'", "1,0,0,0,0,0")
                   TOP_ROW("name='x' class='Ground' visible='0'", "2,2,0,0,0,0")
                       TOP_ROW("name='ceiling' visible='0'", "2,0,0,0,0,0"));
    tiles = map.level.tiles;
    assert_string_equal(picture_name(&map.level, tiles[0].floor), "s-1-0");
    assert_true(tiles[0].kind == TILE_FLOOR && tiles[1].floor == tiles[0].ceiling);
    assert_string_equal(picture_name(&map.level, tiles[1].floor), "s-1-1");
    assert_warns(&map, "");
    close_map(&map);
}

TEST(a_tile_object_is_where_tiled_draws_it)
{
    Map map = {0};
    load(&map,
         "<tileset firstgid='1' tilewidth='40' tileheight='40' objectalignment='top'>"
         "<tileoffset x='10' y='0'/><tile id='7'><image source='a.png' width='5' height='10'/>"
         "</tile></tileset><objectgroup><object gid='8' x='12' y='20'/>"
         "<object gid='8' visible='0'/></objectgroup>");
    require(map.level.decoration_count == 1);
    const Decoration *decoration = map.level.decorations;
    assert_true(
        point_equals(decoration->position, (Point){22 * TILE_UNITS / 10, 25 * TILE_UNITS / 10}));
    assert_int_equal(decoration->size, TILE_UNITS);
    assert_true(point_equals(level_cutout(&map.level, decoration->texture)->inset,
                             (Point){CUTOUT_WHOLE_SIDE / 2, 0}));
    assert_true(map.level.thing_count == 0 && map.level.tiles[14].kind == TILE_FLOOR);
    assert_warns(&map, "");
    close_map(&map);
}

static const char *const project =
    "{\"folders\": [\"game\"], \"propertyTypes\": ["
    "{\"name\": \"Way\", \"type\": \"enum\", \"values\": [\"north\", \"south\", \"west\"]},"
    "{\"name\": \"Games\", \"type\": \"enum\", \"valuesAsFlags\": true,"
    " \"values\": [\"Easy\", \"Fair\", \"Hard\", \"Mad\"]},"
    "{\"name\": \"Mind\", \"type\": \"class\", \"members\": ["
    " {\"name\": \"facing\", \"type\": \"int\", \"propertyType\": \"Way\", \"value\": 1},"
    " {\"name\": \"deaf\", \"type\": \"bool\", \"value\": true}]},"
    "{\"name\": \"dog\", \"type\": \"class\", \"members\": [{\"name\": \"mind\", \"type\": "
    "\"class\","
    " \"propertyType\": \"Mind\", \"value\": {\"facing\": 2}}]},"
    "{\"name\": \"Late\", \"members\": [{\"name\": \"difficulty\", \"value\": \"3\"}]},"
    "{\"name\": \"Floor\", \"members\": [{\"name\": \"par\", \"value\": 50},"
    " {\"name\": \"name\", \"value\": \"Default\"}]},"
    "{\"name\": \"Loop\", \"members\": [{\"name\": \"a\", \"type\": \"class\", \"propertyType\": "
    "\"Loop\"},"
    " {\"name\": \"b\", \"type\": \"class\", \"propertyType\": \"Loop\"},"
    " {\"name\": \"c\", \"type\": \"class\", \"propertyType\": \"Loop\"}]},"
    "{\"name\": \"door\", \"members\": [{\"name\": \"lock\", \"value\": \"gold\"}]}]}";

TEST(classes_have_the_defaults_of_their_project)
{
    Map map = {0};
    add_file(&map, "all.tiled-project", project);
    load_objects(
        &map,
        "<object type='door'/>"
        "<object type='door' x='10'>" PROPERTY(
            "name='lock' value='silver'") "</object>"
                                          "<object type='door' x='20'>" PROPERTY(
                                              "name='lock' value=''") "</object>"
                                                                      "<object type='dog' y='10'/>"
                                                                      "<object type='guard' "
                                                                      "y='20'><properties>"
                                                                      "<property name='difficulty' "
                                                                      "type='int' "
                                                                      "propertytype='Games' "
                                                                      "value='5'/>"
                                                                      "<property name='ai' "
                                                                      "type='class' "
                                                                      "propertytype='Mind'"
                                                                      ">" PROPERTY(
                                                                          "name='deaf' type='bool' "
                                                                          "value='false'") "</"
                                                                                           "propert"
                                                                                           "y></"
                                                                                           "propert"
                                                                                           "ies></"
                                                                                           "object"
                                                                                           ">");
    const Level *level = &map.level;
    assert_true(level->tiles[0].lock == LOCK("gold") && level->tiles[1].lock == LOCK("silver"));
    assert_int_equal(level->tiles[2].lock, LOCK_NONE);
    assert_true(level->things[0].direction == WEST && level->things[0].deaf);
    assert_true(level->things[1].direction == SOUTH && !level->things[1].deaf);
    assert_int_equal(level->things[1].difficulties, 5);
    assert_warns(&map, "");

    load_file(
        &map, "game/m.tmj",
        "{\"class\": \"Floor\", \"width\": 1, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8,"
        "\"properties\": [{\"name\": \"name\", \"value\": \"Own\"}],"
        "\"layers\": [{\"class\": \"Late\", \"objects\": [{\"class\": \"guard\", \"properties\": ["
        "{\"name\": \"ai\", \"type\": \"class\", \"propertytype\": \"Mind\", \"value\": "
        "{\"facing\": 0}}]}]}]}");
    assert_string_equal(level->name.text, "Own");
    assert_int_equal(level->progression.par_seconds, 50);
    assert_true(level->things[0].direction == NORTH && level->things[0].deaf);
    assert_int_equal(level->things[0].difficulties, 1 << 3);

    add_file(&map, "game/loop.tmx",
             "<map class='Loop' width='1' height='1' tilewidth='8' tileheight='8'/>");
    assert_refused(path_join(map.folder.text, "game/loop.tmx").text, "loop.tmx", "more properties");
    close_map(&map);
}

TEST(defaults_are_sought_near_the_map_or_in_a_project_that_lists_it)
{
    static const char *const cases[][3] = {
        {"game/maps/ObjectTypes.xml",
         "<objecttypes><objecttype name='door'><property name='lock' "
         "default='gold'/></objecttype></objecttypes>",
         "gold"},
        {"game/objecttypes.json",
         "[{\"name\": \"door\", \"properties\": [{\"name\": \"lock\", \"value\": \"gold\"}]}]",
         "gold"},
        {"game/a.tiled-project", "{\"objectTypesFile\": \"../kept/types.xml\"}", "silver"},
        {"a.tiled-project", "{\"folders\": [\".\"], \"objectTypesFile\": \"kept/types.xml\"}",
         "silver"},
        {"a.tiled-project", "{\"folders\": [\"kept\"], \"objectTypesFile\": \"kept/types.xml\"}",
         "none"},
        {"game/a.tiled-project", "{\"propertyTypes\": [", "none"},
    };
    static const char *const locks[] = {"none", "gold", "silver"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map map = {0};
        add_file(&map, "kept/types.xml",
                 "<objecttypes><objecttype name='door'><property name='lock' "
                 "default='silver'/></objecttype></objecttypes>");
        add_file(&map, cases[i][0], cases[i][1]);
        load_objects(&map, "<object type='door'/>");
        assert_string_equal(locks[map.level.tiles[0].lock], cases[i][2]);
        assert_warns(&map, i == COUNT_OF(cases) - 1 ? "a.tiled-project:1:" : "");
        close_map(&map);
    }
}

TEST(a_file_property_starts_from_the_file_that_states_it)
{
    Map map = {0};
    add_file(&map, "art/stone.png", "");
    add_file(&map, "game/tunes/Theme.ogg", "");
    add_file(
        &map, "art/kit.tsx",
        "<tileset>" PROPERTY("name='material' value='wood'") "<tile id='0' type='wall'>" PROPERTY(
            "name='texture' type='file' value='stone.png'") "</tile></tileset>");
    load(&map,
         PROPERTY("name='music' type='file' value='..\\tunes\\theme.ogg'") "<tileset firstgid='1' "
                                                                           "source='../../art/"
                                                                           "kit.tsx'/>" ONE_TILE(
                                                                               ""));
    const Level *level = &map.level;
    require(level->linked_file_count == 2);
    assert_string_equal(level->atmosphere.music.text, "Theme");
    assert_string_equal(level->linked_files[0].name.text, "music/Theme.ogg");
    assert_string_equal(picture_name(level, level->tiles[0].texture), "stone-2");
    assert_string_equal(level->linked_files[1].name.text, "textures/stone-2.png");
    assert_true(path_is_file(level->linked_files[0].file.text) &&
                path_is_file(level->linked_files[1].file.text));
    assert_int_equal(level->tiles[0].material, MATERIAL_WOOD);
    assert_warns(&map, "");
    close_map(&map);
}

TEST(a_tileset_that_has_moved_is_sought_near_the_map_and_named)
{
    static const char body[] = "<tileset firstgid='1' source='C:\\Maps\\kit.tsx'/>" ONE_TILE("");
    Map map = {0};
    add_file(&map, "game/kit.tsx", "<tileset><tile id='0' type='wall wood'/></tileset>");
    load(&map, body);
    assert_string_equal(picture_name(&map.level, map.level.tiles[0].texture), "wood");
    assert_warns(&map, "\"C:\\Maps\\kit.tsx\" is not there");
    add_file(&map, "game/maps/Kit.tsx", "<tileset><tile id='0' type='wall brick'/></tileset>");
    load(&map, body);
    assert_string_equal(picture_name(&map.level, map.level.tiles[0].texture), "brick");
    assert_warns(&map, "Kit.tsx is used");
    close_map(&map);
}

TEST(looks_that_would_pass_the_limits_are_left_out_and_named)
{
    Buffer text = {0};
    buffer_print(&text, "<map width='700' height='1' tilewidth='10' tileheight='10'>" OWN_TILES(
                            "") "<layer><data encoding='csv'>");
    for (uint32_t number = 1; number <= 700; number++)
        buffer_print(&text, "%u,", number | 0x80000000U);
    buffer_print(&text, "</data></layer></map>");
    Map map = {0};
    load_file(&map, "m.tmx", (char *)text.data);
    assert_int_equal(map.level.cutout_count, 700);
    assert_warns(&map, "without their flips");
    buffer_free(&text);
    close_map(&map);
}

TEST(any_bytes_are_written_as_valid_xml_and_json)
{
    Level level = level_from_text("#>X\n");
    level.name = name_of_file("maps/caf\xE9\x01.map");
    assert_string_equal(level.name.text, "caf??");
    for (int as_json = 0; as_json < 2; as_json++) {
        PhraseTable palette = {0};
        Buffer file = {0};
        Level again;
        Error error;
        TiledForm form = {
            .palette = &palette, .sheet = "a\xFF\x02\xEF\xBF\xBF\xC3\xA9<", .as_json = as_json};
        require_ok(tiled_map_write(&file, &level, form, &error) &&
                       tiled_level_parse(&again, buffer_bytes(&file), "m", NULL, &error),
                   error);
        assert_mentions((char *)file.data, "\"a?????\xC3\xA9");
        level_free(&again);
        buffer_free(&file);
        phrase_table_free(&palette);
    }
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_covers_its_own_tiles),
        cmocka_unit_test(an_infinite_map_with_no_cells_is_as_large_as_its_objects),
        cmocka_unit_test(an_object_with_no_class_goes_by_its_name_where_that_is_plain),
        cmocka_unit_test(what_a_level_cannot_show_is_named),
        cmocka_unit_test(a_hidden_layer_repaints_nothing_and_is_named_where_it_adds_walls),
        cmocka_unit_test(a_tile_object_is_where_tiled_draws_it),
        cmocka_unit_test(classes_have_the_defaults_of_their_project),
        cmocka_unit_test(defaults_are_sought_near_the_map_or_in_a_project_that_lists_it),
        cmocka_unit_test(a_file_property_starts_from_the_file_that_states_it),
        cmocka_unit_test(a_tileset_that_has_moved_is_sought_near_the_map_and_named),
        cmocka_unit_test(looks_that_would_pass_the_limits_are_left_out_and_named),
        cmocka_unit_test(any_bytes_are_written_as_valid_xml_and_json),
    };
    return RUN_TESTS(tests);
}
