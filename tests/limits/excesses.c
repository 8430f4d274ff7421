#include "limits/excesses.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "formats/level_set.h"
#include "game/level_fields.h"
#include "limits/bombs.h"
#include "sim/world_fields.h"
#include "store/level_chunks.h"
#include "store/replay.h"
#include "support/support.h"

enum { SIDE = LEVEL_MAX_SIDE, NEARLY_FULL = FILE_MAX_BYTES - 1024 };

static void repeat(Buffer *out, const char *text, int count)
{
    size_t size = strlen(text);
    for (int i = 0; i < count; i++)
        buffer_append(out, text, size);
}

static void put(const char *name, const char *text)
{
    Path here = path_of(".");
    scratch_file(&here, name, bytes_of_text(text));
}

// With nothing stored, so it is quick to make.
static void put_oversized(const char *name)
{
    put(name, "");
    require(truncate(name, FILE_MAX_BYTES + 1) == 0);
}

#define TILED_START "<map width='%d' height='%d' tilewidth='1' tileheight='1'>"

void excesses_prepare(void)
{
    put("small.map", "#>.X\n");
    put("pictured.map", "wall: own\n#>.X\n");
    put_oversized("oversized");
    put_oversized("classic/MAPHEAD.WL6");
    put("classic/GAMEMAPS.WL6", "");
    for (int i = 0; i <= LEVEL_SET_MAX_LEVELS; i++) {
        char name[32];
        snprintf(name, sizeof name, "set/%d.map", i);
        if (i == 0)
            put(name, "#>.X\n");
        else
            require(link("set/0.map", name) == 0);
    }
    require(symlink("loop.map", "loop.map") == 0);
}

static void wide_text(Buffer *out, int tiles)
{
    repeat(out, "#", tiles);
}

static void tall_text(Buffer *out, int rows)
{
    repeat(out, "#\n", rows);
}

static void crowded_text(Buffer *out, int things)
{
    for (int row = 0; row <= things / SIDE; row++) {
        repeat(out, "g", min_int(SIDE, things - row * SIDE));
        buffer_print(out, "\n");
    }
}

static void overpainted_text(Buffer *out, int coats)
{
    wide_text(out, SIDE);
    buffer_print(out, "\n");
    tall_text(out, SIDE - 1);
    repeat(out, "0,0..1023,1023 = sky\n", coats);
}

static void wide_classic(Buffer *out, int tiles)
{
    Path here = path_of(".");
    scratch_file(&here, "MAPHEAD.WL1", (Bytes){(const uint8_t[6]){0xCD, 0xAB, 1}, 6});
    buffer_append(out, (uint8_t[19]){0}, 19);
    buffer_u16(out, (uint16_t)tiles);
    buffer_u16(out, 1);
    buffer_append(out, (uint8_t[16]){0}, 16);
}

static void wide_tiled(Buffer *out, int tiles)
{
    buffer_print(out, TILED_START "</map>", tiles, 1);
}

static void far_flung_tiled(Buffer *out, int tiles)
{
    buffer_print(out,
                 "<map infinite='1' tilewidth='1' tileheight='1'><tileset firstgid='1'/><layer>"
                 "<data><chunk width='1' height='1'>1</chunk>"
                 "<chunk x='%d' width='1' height='1'>1</chunk></data></layer></map>",
                 tiles - 1);
}

static void crowded_tiled(Buffer *out, int things)
{
    buffer_print(out, TILED_START "<tileset firstgid='1'><tile id='0' type='guard'/></tileset>",
                 things / 1000 + 1, 1000);
    buffer_print(out, "<layer><data>");
    repeat(out, "1,", (things / 1000 + 1) * 1000);
    buffer_print(out, "</data></layer></map>");
}

static void write_layers(Buffer *out, int count, const char *compression,
                         void (*bomb)(Buffer *, int), int mibs)
{
    Buffer packed = {0};
    bomb(&packed, mibs);
    buffer_print(out, TILED_START, SIDE, SIDE);
    for (int i = 0; i < count; i++) {
        buffer_print(out, "<layer><data encoding='base64' compression='%s'>", compression);
        append_base64(out, buffer_bytes(&packed));
        buffer_print(out, "</data></layer>");
    }
    buffer_print(out, "</map>");
    buffer_free(&packed);
}

static void zlib_layer(Buffer *out, int mibs)
{
    write_layers(out, 1, "zlib", bomb_zlib, mibs);
}

static void gzip_layer(Buffer *out, int mibs)
{
    write_layers(out, 1, "gzip", bomb_gzip, mibs);
}

static void zstd_layer(Buffer *out, int mibs)
{
    write_layers(out, 1, "zstd", bomb_zstd, mibs);
}

static void full_layers(Buffer *out, int count)
{
    write_layers(out, count, "zlib", bomb_zlib, 4);
}

static void nested_xml(Buffer *out, int depth)
{
    buffer_print(out, TILED_START, 1, 1);
    repeat(out, "<group>", depth - 1);
    repeat(out, "</group>", depth - 1);
    buffer_print(out, "</map>");
}

static void nested_json(Buffer *out, int depth)
{
    repeat(out, "{\"layers\": [", depth);
    repeat(out, "]}", depth);
}

static void many_xml_values(Buffer *out, int count)
{
    buffer_print(out, TILED_START, 1, 1);
    repeat(out, "<group/>", count);
}

static void many_json_values(Buffer *out, int count)
{
    buffer_print(out, "{\"layers\": [");
    repeat(out, "0,", count);
}

// Each stands for ten of the one before.
static void swelling_entities(Buffer *out, int depth)
{
    buffer_print(out, "<!DOCTYPE map [<!ENTITY e0 'x'>");
    for (int i = 1; i <= depth; i++) {
        buffer_print(out, "<!ENTITY e%d '", i);
        for (int j = 0; j < 10; j++)
            buffer_print(out, "&e%d;", i - 1);
        buffer_print(out, "'>");
    }
    buffer_print(out, "]><map class='&e%d;'/>", depth);
}

static void own_tileset(Buffer *out, int side)
{
    buffer_print(out, TILED_START "<tileset source='own-tileset.tmx'/></map>", side, side);
}

static void own_template(Buffer *out, int side)
{
    put("own.tx",
        "<template><tileset source='./own.tx'/><object gid='1' template='own.tx'/></template>");
    buffer_print(out, TILED_START "<objectgroup><object template='own.tx'/></objectgroup></map>",
                 side, side);
}

static void wide_picture(Buffer *out, int pixels)
{
    bomb_png(out, pixels, 1, 1);
}

static void swelling_picture(Buffer *out, int mibs)
{
    bomb_png(out, 64, 64, mibs);
}

// A row of walls, each with a large animated picture of its own.
static void many_large_textures(Buffer *out, int count)
{
    Buffer picture = {0};
    Path here = path_of(".");
    bomb_png(&picture, 4096, 512, 3);
    buffer_print(out, ">");
    wide_text(out, count);
    for (int i = 1; i <= count; i++) {
        char name[32];
        snprintf(name, sizeof name, "large-%d.png", i);
        scratch_file(&here, name, buffer_bytes(&picture));
        buffer_print(out, "\n%d,0 = wall large-%d", i, i);
    }
    buffer_free(&picture);
}

static void long_inputs(Buffer *out, int tics)
{
    buffer_print(out, "maps any\nlevel 1\ndifficulty 0\ntics %d\nseed 0\n", tics);
    repeat(out, "0 0 0\n", REPLAY_MOST_TICS / tics + 1);
}

// A table of so many records, of which it says nothing.
static void write_count(Buffer *out, const char *name, int count)
{
    table_write(out, &(Layout){.name = name}, NULL, count);
}

static ChunkWriter begin_replay(void)
{
    ChunkWriter out = chunks_begin(&replay_kind);
    Buffer head = {0};
    table_write(&head, &run_start_layout, &(RunStart){1, .edition = 1}, 1);
    table_write(&head, &setup_layout, &(Setup){.step_tics = 1}, 1);
    chunk_write_buffer(&out, "HEAD", &head);
    return out;
}

// The tables, which this frees, come before those of a sound level, and so stand in for them.
static ChunkWriter replay_of_level(Buffer *tables, int side)
{
    Error error;
    Level level;
    LevelStore *levels = level_store_create(NULL);
    require_ok(levels && level_create(&level, side, side, &error), error);
    level_pack(tables, &level);
    levels->slots[1] = (StoredLevel){.exists = true, .held = true};
    buffer_deflate(&levels->slots[1].packed, buffer_bytes(tables));
    buffer_free(tables);
    ChunkWriter out = begin_replay();
    level_store_write_list(&out, levels);
    level_store_write_level(&out, levels, 1);
    level_store_free(levels);
    level_free(&level);
    return out;
}

static void wide_replay(Buffer *out, int tiles)
{
    Buffer tables = {0};
    level_pack(&tables, &(Level){.content = content_base(), .width = tiles});
    *out = replay_of_level(&tables, 1).bytes;
}

static void crowded_replay(Buffer *out, int things)
{
    Buffer tables = {0};
    write_count(&tables, "thing", things);
    *out = replay_of_level(&tables, 1).bytes;
}

// A column of a few bytes sets every tile, and can be given again and again.
static void repetitive_replay(Buffer *out, int columns)
{
    Buffer tables = {0};
    Buffer table = {0};
    buffer_append(&table, "\x80\x80\x40", 3); // a million records
    for (int i = 0; i < columns; i++)
        buffer_append(&table, "\4kind\5\x80\x80\x80\1", 11);
    write_sized(&tables, bytes_of_text("tile"));
    write_sized(&tables, buffer_bytes(&table));
    buffer_free(&table);
    *out = replay_of_level(&tables, SIDE).bytes;
}

static void replay_of_many_levels(Buffer *out, int levels)
{
    ChunkWriter replay = begin_replay();
    Buffer tables = {0};
    write_count(&tables, "origin", 1);
    write_count(&tables, "slot", levels);
    chunk_write_buffer(&replay, "MAPS", &tables);
    *out = replay.bytes;
}

static void long_replay(Buffer *out, int steps)
{
    ChunkWriter replay = begin_replay();
    Buffer tables = {0};
    write_count(&tables, run_progress_layout.name, 1);
    write_count(&tables, command_layout.name, steps);
    chunk_write_buffer(&replay, "STEP", &tables);
    *out = replay.bytes;
}

static void swelling_replay(Buffer *out, int listed_mibs)
{
    ChunkWriter replay = begin_replay();
    Buffer packed = {0};
    buffer_u32(&packed, (uint32_t)listed_mibs * MIB);
    bomb_zlib(&packed, BOMB_MIBS);
    chunk_write_buffer(&replay, "GAME", &packed);
    *out = replay.bytes;
}

#define CHECK "check %"
#define VERIFY "verify %"
#define TRACE "trace small.map --inputs %"
#define SHOT "shot pictured.map --size 64x40 -o shot.png"
#define SIDES "each side must be 1 to 1024"
#define THINGS "limit of 65000"
#define SIZE "64 MiB"
#define CELLS "not the 1048576 cells that its size needs"

const Excess excesses[] = {
    {"wide.map", wide_text, SIDE + 1, CHECK, .answer = SIDES},
    {"tall.map", tall_text, SIDE + 1, CHECK, .answer = SIDES},
    {"wide.tmx", wide_tiled, SIDE + 1, CHECK, .answer = SIDES},
    {"far-flung.tmx", far_flung_tiled, SIDE + 1, CHECK, .answer = SIDES},
    {"GAMEMAPS.WL1", wide_classic, SIDE + 1, CHECK, .answer = SIDES},
    {"wide.ikrun", wide_replay, SIDE + 1, VERIFY, .answer = "must be from 1 to 1024"},
    {"one-row.map", wide_text, NEARLY_FULL, CHECK, SIDES, .huge = true},
    {"one-column.map", tall_text, NEARLY_FULL / 2, CHECK, "more lines than", .huge = true},
    {"overpainted.map", overpainted_text, 1000, CHECK, "cover more tiles than", .huge = true},

    {"crowded.map", crowded_text, LEVEL_MAX_THINGS + 1, CHECK, .answer = THINGS},
    {"crowded.tmx", crowded_tiled, LEVEL_MAX_THINGS + 1, CHECK, .answer = THINGS},
    {"crowded.ikrun", crowded_replay, LEVEL_MAX_THINGS + 1, VERIFY, .answer = "limit is 65000"},

    {"set", NULL, 0, CHECK, .answer = "1001 maps; the limit is 1000"},
    {"set.ikrun", replay_of_many_levels, 1001, VERIFY, .answer = "the limit is 1000"},

    {"oversized", NULL, 0, CHECK, .answer = SIZE},
    {"oversized", NULL, 0, VERIFY, .answer = SIZE},
    {"oversized", NULL, 0, TRACE, .answer = SIZE},
    {"classic", NULL, 0, CHECK, .answer = SIZE},
    {"bomb.zip", bomb_zip, BOMB_MIBS, CHECK, .answer = "1 GiB"},
    {"large.zip", bomb_zip, 65, CHECK, .answer = SIZE},
    {"lying.zip", bomb_zip, 1, CHECK, .answer = "does not unpack to what the zip lists"},
    {"zlib-bomb.tmx", zlib_layer, BOMB_MIBS, CHECK, .answer = CELLS},
    {"gzip-bomb.tmx", gzip_layer, BOMB_MIBS, CHECK, .answer = CELLS},
    {"zstd-bomb.tmx", zstd_layer, BOMB_MIBS, CHECK, .answer = CELLS},
    {"layers.tmx", full_layers, 17, CHECK, .answer = SIZE},
    {"entities.tmx", swelling_entities, 12, CHECK, .answer = "defines entities"},
    {"values.tmx", many_xml_values, NEARLY_FULL / 8, CHECK, "more values than", .huge = true},
    {"values.tmj", many_json_values, NEARLY_FULL / 2, CHECK, "more values than", .huge = true},
    {"bomb.ikrun", swelling_replay, BOMB_MIBS, VERIFY, .answer = SIZE},
    {"lying.ikrun", swelling_replay, 1, VERIFY, .answer = "cannot be unpacked"},
    {"repetitive.ikrun", repetitive_replay, 100000, VERIFY, .answer = "kind is given twice"},

    {"own.png", wide_picture, 4097, SHOT, "the limit is 4096 x 4096", .only_warns = true},
    {"own.png", swelling_picture, BOMB_MIBS, SHOT, "unpacks to more than", .only_warns = true},
    {"textured", many_large_textures, 12, "shot % --size 64x40 -o shot.png",
     "the budget for a level is 384 MiB", .only_warns = true, .huge = true},

    {"nested.tmx", nested_xml, 65, CHECK, .answer = "deeper than the limit of 64"},
    {"nested.tmj", nested_json, 66, CHECK, .answer = "deeper than the limit of 64"},
    {"own-tileset.tmx", own_tileset, 1, CHECK, .answer = "is a map, where a Tiled tileset"},
    {"own-template.tmx", own_template, 1, CHECK, .answer = "is a template, where a Tiled tileset"},
    {"loop.map", NULL, 0, CHECK, .answer = "symbolic links"},

    {"long.ikrun", long_replay, REPLAY_MOST_TICS + 1, VERIFY, .answer = "limit of 24 hours"},
    {"long.inputs", long_inputs, 1, TRACE, "limit of 24 hours", .huge = true},
};
const int excess_count = COUNT_OF(excesses);
