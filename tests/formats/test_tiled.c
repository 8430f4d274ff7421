// What Tiled's layers, objects and properties mean in a level.
#include "levels.h"

#include <string.h>

#include "formats/tiled/writer.h"
#include "support/kinds.h"

static const char *const tileset =
    "<tileset name='kit' tilewidth='16' tileheight='16' margin='1' spacing='2'>"
    "<image source='../art/sheet.png' trans='ff00ff'/>"
    "<tile id='0' type='wall brick'/>"
    "<tile id='1' class='guard east'><properties>"
    "<property name='deaf' type='bool' value='true'/></properties></tile>"
    "<tile id='2' type='door'><properties><property name='Lock' value='gold'/></properties></tile>"
    "<tile id='3' type='turn north'/>"
    "<tile id='4' type='floor'/><tile id='5' type='ceiling'/>"
    "<tile id='6' type='pushwall'><properties><property name='texture' value='my moss'/>"
    "<property name='material' value='wood'/><property name='axsi' value='x'/></properties></tile>"
    "</tileset>";

static const char *const template =
    "{\"type\": \"template\", \"tileset\": {\"firstgid\": 11, \"source\": \"kit.tsx\"},"
    "\"object\": {\"gid\": 12, \"properties\": [{\"name\": \"difficulty\", \"value\": 3}]}}";

// The body goes in a 4 x 2 map whose tileset and template lie in another folder.
static Path save_map(const char *attributes, const char *body)
{
    Path folder = scratch_folder();
    Buffer text = {0};
    buffer_print(&text,
                 "<map width='4' height='2' tilewidth='16' tileheight='16' %s>\n"
                 "<tileset firstgid='1' source='..\\Sets\\KIT.tsx'/>\n%s</map>",
                 attributes, body);
    scratch_file(&folder, "sets/kit.tsx", bytes_of_text(tileset));
    scratch_file(&folder, "sets/sentry.tj", bytes_of_text(template));
    Path path = scratch_file(&folder, "maps/m.tmx", buffer_bytes(&text));
    buffer_free(&text);
    return path;
}

TEST(tiles_mean_their_class_or_show_their_own_picture)
{
    Path path =
        save_map("", "<properties><property name='par' type='int' value='45'/>"
                     "<property name='Name' value='A ; B'/>"
                     "<property name='fog' type='color' value='#ff102030'/></properties>"
                     "<layer name='Floor'><data encoding='csv'>1,8,0,0,0,0,0,0</data></layer>"
                     "<group name='x'><layer name='y' visible='0'><data encoding='csv'>"
                     "0,0,3.0,8,2147483650,2684354564,1,0</data></layer></group>");
    Level level = level_from_file(path.text, 1, NULL);
    assert_string_equal(level.name.text, "A ; B");
    assert_int_equal(level.progression.par_seconds, 45);
    assert_int_equal(level.atmosphere.fog, 0x102030);
    assert_int_equal(level.tiles[0].kind, TILE_WALL);
    assert_int_equal(level.tiles[1].kind, TILE_FLOOR);
    assert_int_equal(level.tiles[2].lock, LOCK("gold"));
    assert_non_null(level_cutout(&level, level.tiles[2].texture));
    assert_int_equal(level.tiles[3].kind, TILE_WALL);
    assert_int_equal(level.tiles[3].texture, level.tiles[1].floor);
    assert_int_equal(level.tiles[5].marker, MARKER_TURN + EAST);
    assert_null(level_cutout(&level, level.tiles[6].texture));
    assert_true(level.things[0].deaf && level.things[0].direction == WEST);

    const Cutout *cutout = level_cutout(&level, level.tiles[3].texture);
    require(cutout);
    assert_mentions(cutout->file.text, "sets/../art/sheet.png");
    assert_true(point_equals(cutout_corner(cutout, 54), (Point){19, 37}));
    assert_true(cutout->has_key && cutout->key == 0xFF00FF);
    level_free(&level);
}

TEST(objects_stand_on_the_tile_under_their_centre)
{
    Path path = save_map(
        "", "<objectgroup offsetx='16'><properties><property name='difficulty' value='2+'/>"
            "</properties>"
            "<object name='Player' x='-10,5' y='3'><point/></object>"
            "<object template='../sets/sentry.tj' x='0' y='16'/>"
            "<object gid='2' x='16' y='0' rotation='90'><properties>"
            "<property name='deaf' value='false'/></properties></object>"
            "<object type='sky' x='-16' y='16' width='48' height='16'/>"
            "<object type='light' x='40' y='20'><properties><property name='radius' value='2'/>"
            "<property name='color' value='#ff0000ff'/></properties></object>"
            "<object id='7' type='dog' x='900'/>"
            "<object type='gaurd'/><object type='gaurd'/></objectgroup>");
    LevelNotes notes;
    Level level = level_from_file(path.text, 1, &notes);
    assert_true(level.has_start && point_equals(level.start, (Point){0, 0}));
    assert_int_equal(level.thing_count, 2);
    assert_true(point_equals(level.things[0].tile, (Point){1, 0}) && level.things[0].deaf);
    assert_int_equal(level.things[0].difficulties, 1 << 3);
    assert_true(point_equals(level.things[1].tile, (Point){2, 0}) && !level.things[1].deaf);
    assert_int_equal(level.things[1].direction, SOUTH);
    assert_int_equal(level.things[1].difficulties, 3 << 2);
    assert_true(level.tiles[4].ceiling == TEXTURE_SKY && level.tiles[6].ceiling == TEXTURE_SKY);
    assert_true(level.lights[0].colour == 0xFF && level.lights[0].radius_tiles == 2);
    require(notes.warning_count == 5);
    assert_mentions(notes.warnings[0].text, "\"difficulty\" is ignored for \"start\"");
    assert_mentions(notes.warnings[3].text, "object 7 lies outside");
    assert_mentions(notes.warnings[4].text, "did you mean \"guard\"");
    notes_free(&notes);
    level_free(&level);
}

TEST(a_class_says_what_a_tiles_own_picture_is_for)
{
    Path path =
        save_map("", "<layer name='Ground'><data encoding='csv'>5,6,7,8,0,0,0,0</data></layer>");
    LevelNotes notes;
    Level level = level_from_file(path.text, 1, &notes);
    assert_true(level.tiles[0].kind == TILE_FLOOR && level_cutout(&level, level.tiles[0].floor));
    assert_true(level.tiles[1].kind == TILE_FLOOR && level_cutout(&level, level.tiles[1].ceiling));
    assert_string_equal(picture_name(&level, level.tiles[2].texture), "my moss");
    assert_int_equal(level.tiles[2].material, MATERIAL_WOOD);
    assert_int_equal(level.tiles[3].kind, TILE_WALL);
    assert_int_equal(notes.warning_count, 1);
    assert_mentions(notes.warnings[0].text, "did you mean \"axis\"");
    notes_free(&notes);
    level_free(&level);
}

TEST(a_placard_is_one_line_of_its_text_property)
{
    Path path = save_map(
        "", "<objectgroup><object type='placard' x='20' y='4'><properties>"
            "<property name='Text'>\"A\", b; &lt;&amp;\\\n\xC3\xA9&#x2028;c</property>"
            "<property name='material' value='wood'/></properties></object></objectgroup>");
    Level level = level_from_file(path.text, 1, NULL);
    require(level.placard_count == 1);
    assert_true(point_equals(level.placards[0].tile, (Point){1, 0}));
    assert_string_equal(level.placards[0].text, "\"A\", b; <&\\ \xC3\xA9 c");
    level_free(&level);
}

TEST(an_old_tileset_keeps_types_and_properties_apart)
{
    Path folder = scratch_folder();
    Path path = scratch_file(
        &folder, "m.json",
        bytes_of_text(
            "{\"width\": 2, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8,"
            "\"properties\": {\"par\": 30, \"musik\": \"x\"},"
            "\"tilesets\": [{\"firstgid\": 1, \"tiles\": {\"0\": {\"type\": \"door\"}},"
            "\"tileproperties\": {\"0\": {\"lock\": \"silver\"}, \"1\": {\"pushable\": true}}}],"
            "\"layers\": [{\"type\": \"tilelayer\", \"data\": [1, 2]},"
            "{\"type\": \"tilelayer\", \"offsetx\": 16, \"data\": [1, 0]}]}"));
    LevelNotes notes;
    Level level = level_from_file(path.text, 1, &notes);
    assert_int_equal(level.progression.par_seconds, 30);
    assert_true(level.tiles[0].kind == TILE_DOOR && level.tiles[0].lock == LOCK("silver"));
    assert_true(level.tiles[1].kind == TILE_WALL && level.tiles[1].marker == MARKER_PUSHWALL);
    require(notes.warning_count == 3);
    assert_mentions(notes.warnings[0].text, "did you mean \"music\"");
    assert_mentions(notes.warnings[1].text, "no picture file");
    assert_mentions(notes.warnings[2].text, "tiles outside the map");
    notes_free(&notes);
    level_free(&level);
}

// The map has each tile of the tileset once, in a row.
static Level level_of_whole_palette(PhraseTable *palette, LevelNotes *notes)
{
    Path folder = scratch_folder();
    Buffer text = {0};
    Error error;
    require_ok(
        tiled_tileset_write(&text, (TiledForm){.palette = palette, .sheet = "k.png"}, &error),
        error);
    scratch_file(&folder, "k.tsx", buffer_bytes(&text));
    text.size = 0;
    buffer_print(&text,
                 "<map width='%d' height='1' tilewidth='64' tileheight='64'>"
                 "<tileset firstgid='1' source='k.tsx'/><layer><data encoding='csv'>1",
                 palette->count);
    for (int number = 2; number <= palette->count; number++)
        buffer_print(&text, ",%d", number);
    buffer_print(&text, "</data></layer></map>");
    Level level =
        level_from_file(scratch_file(&folder, "m.tmx", buffer_bytes(&text)).text, 1, notes);
    buffer_free(&text);
    return level;
}

TEST(the_kits_tiles_can_place_every_kind_of_tile_and_thing)
{
    char names[][16] = {"moss", "floor-ice", "ceiling-ice", "door-gold", "cracked"};
    Listing textures = {.names = (char *[]){names[0], names[1], names[2], names[3], names[4]},
                        .count = COUNT_OF(names)};
    PhraseTable palette = {0};
    LevelNotes notes;
    Error error;
    require_ok(palette_add_kit(&palette, content_base(), &textures, &error), error);
    Level level = level_of_whole_palette(&palette, &notes);
    int tiles[TILE_KIND_COUNT] = {0};
    int things[2][MOST_KINDS] = {{0}};
    for (int i = 0; i < level.width; i++)
        tiles[level.tiles[i].kind]++;
    for (int i = 0; i < level.thing_count; i++)
        things[level.things[i].type][level.things[i].kind]++;
    for (int kind = 0; kind < content_count(content_base(), DEF_ITEM); kind++) {
        assert_true(kind >= TILE_KIND_COUNT || tiles[kind] > 0);
        assert_true(kind >= BASE_ENEMIES || things[THING_ENEMY][kind] > 0);
        assert_int_equal(things[THING_ITEM][kind], 1);
    }
    assert_int_equal(tiles[TILE_WALL], 3); // the pushwall and two pictures
    assert_int_equal(things[THING_ENEMY][ENEMY("dart-thrower")], 8);
    assert_int_equal(things[THING_ENEMY][ENEMY("dummy")], 4); // as it cannot patrol
    assert_mentions(notes.warnings[notes.warning_count - 1].text, "placard with no text");
    notes_free(&notes);
    level_free(&level);
    phrase_table_free(&palette);
}

TEST(an_infinite_map_is_as_large_as_its_cells)
{
    Path path = save_map("infinite='1'",
                         "<layer><data encoding='csv'>"
                         "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                         "<chunk x='2' y='0' width='2' height='1'>1,0</chunk></data></layer>"
                         "<objectgroup><object type='start' x='-20' y='-1'/></objectgroup>");
    Level level = level_from_file(path.text, 1, NULL);
    assert_int_equal(level.width, 6);
    assert_int_equal(level.height, 2);
    assert_true(point_equals(level.start, (Point){1, 0}));
    level_free(&level);
}

TEST(a_fault_is_named_with_its_place)
{
    static const char *const cases[][4] = {
        {"orientation='isometric'", "", "m.tmx:1:", "orthogonal"},
        {"", "<layer name='w'><data encoding='csv'>1,1</data></layer>", "m.tmx:3:", "fewer"},
        {"", "<layer><data encoding='csv'>1,x</data></layer>", "cell 2", "no tile's number"},
        {"", "<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>",
         "m.tmx:3:", "damaged"},
        {"", "<layer><data encoding='csv'>1,1,1,1,1,1,1,1,1</data></layer>",
         "m.tmx:3:", "more cells"},
        {"", "<layer><data encoding='base64'>A!</data></layer>", "m.tmx:3:", "not base64"},
        {"", "<layer><data encoding='base64' compression='lzma'/></layer>",
         "m.tmx:3:", "not a compression"},
        {"", "<layer name='w'/>", "layer \"w\"", "data is missing"},
        {"", "<objectgroup><object id='3' template='gone.tx'/></objectgroup>", "object 3",
         "gone.tx"},
        {"",
         "<tileset firstgid='20'><tile id='0' type='door glod'/></tileset>"
         "<layer name='w'><data encoding='csv'>0,20,0,0,0,0,0,0</data></layer>"
         "<objectgroup><object type='start'/></objectgroup>",
         "tile at 1,0", "\"gold\""},
        {"", "<layer width='9999'><data/></layer>", "m.tmx:3:", "1 to 1024"},
        {"", "<layer>", "m.tmx:3:", "XML"},
        {"", "<tileset firstgid='9' source='gone.tsx'/>", "m.tmx:3:", "gone.tsx"},
        {"", "<tileset firstgid='9' source='m.tmx'/>", "m.tmx:3:", "is a map"},
        {"", "<tileset firstgid='9' source='.'/>", "m.tmx:3:", "not a regular file"},
        {"", "<objectgroup><object type='start'/>\n<object id='5' type='dog nrth'/></objectgroup>",
         "m.tmx:4:1: object 5", "\"north\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(save_map(cases[i][0], cases[i][1]).text, cases[i][2], cases[i][3]);

    Path folder = scratch_folder();
    assert_refused(scratch_file(&folder, "a.tmj", bytes_of_text("{\n \"width\": ]")).text,
                   "a.tmj:2:11:", "JSON");
    assert_refused(scratch_file(&folder, "a.world", bytes_of_text("{\"maps\": []}")).text,
                   "Tiled world", "one of its maps");
    assert_refused(scratch_file(&folder, "a.json", bytes_of_text("{\"a\": 1}")).text, "a.json",
                   "not a Tiled map");
    assert_refused(
        scratch_file(&folder, "a.tmx", bytes_of_text("<!DOCTYPE m [<!ENTITY a 'b'>]><map/>")).text,
        "a.tmx", "entities");
}

TEST(deep_nesting_is_refused_in_both_syntaxes)
{
    Path folder = scratch_folder();
    Buffer xml = {0};
    Buffer json = {0};
    for (int i = 0; i < 5000; i++) {
        buffer_print(&xml, "<group>");
        buffer_print(&json, "{\"layers\": [");
    }
    assert_refused(save_map("", (char *)xml.data).text, "m.tmx", "limit of 64");
    assert_refused(scratch_file(&folder, "a.tmj", buffer_bytes(&json)).text, "a.tmj",
                   "limit of 64");
    buffer_free(&xml);
    buffer_free(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_mean_their_class_or_show_their_own_picture),
        cmocka_unit_test(objects_stand_on_the_tile_under_their_centre),
        cmocka_unit_test(a_class_says_what_a_tiles_own_picture_is_for),
        cmocka_unit_test(a_placard_is_one_line_of_its_text_property),
        cmocka_unit_test(an_old_tileset_keeps_types_and_properties_apart),
        cmocka_unit_test(the_kits_tiles_can_place_every_kind_of_tile_and_thing),
        cmocka_unit_test(an_infinite_map_is_as_large_as_its_cells),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(deep_nesting_is_refused_in_both_syntaxes),
    };
    return RUN_TESTS(tests);
}
