// Real files from other people's editors, against the values that come with them.
#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "formats/classic/archive.h"
#include "formats/tiled/map.h"

enum {
    KIND,
    FOLDER,
    FILE_NAME,
    INDEX,
    NAME,
    WIDTH,
    HEIGHT,
    ENCODING,
    CRC_WALLS,
    CRC_OBJECTS,
    STARTS,
    CELLS,
    FLIPPED,
    CRC_CELLS,
    OBJECTS
};

static long number(const char *text)
{
    return strtol(text, NULL, 10);
}

static void assert_crc(Buffer *bytes, const char *expected)
{
    assert_int_equal(crc32(0, bytes->data, (uInt)bytes->size), strtoul(expected, NULL, 16));
    buffer_free(bytes);
}

static int for_each_sample(const char *kind, void (*check)(const char *path, char **row))
{
    Path samples = shared_path("samples");
    Buffer table;
    Error error;
    require_ok(file_read(&table, path_join(samples.text, "expected.tsv").text, &error), error);
    int count = 0;
    char *row[TABLE_MAX_COLUMNS];
    for (char *cursor = (char *)table.data; table_next_row(&cursor, row);) {
        if (strcmp(row[KIND], kind) == 0) {
            check(path_join(path_join(samples.text, row[FOLDER]).text, row[FILE_NAME]).text, row);
            count++;
        }
    }
    buffer_free(&table);
    return count;
}

static void check_classic(const char *path, char **row)
{
    static ClassicArchive archive;
    ClassicFiles files;
    ClassicPlanes planes;
    Buffer head;
    Buffer maps;
    Error error;
    int slot = (int)number(row[INDEX]);
    require_ok(classic_files_find(&files, path, &error) &&
                   classic_files_read(&head, &files, CLASSIC_MAPHEAD, &error) &&
                   classic_files_read(&maps, &files, CLASSIC_GAMEMAPS, &error) &&
                   classic_archive_read(&archive, buffer_bytes(&head), "head", buffer_bytes(&maps),
                                        path, &error) &&
                   classic_planes_decode(&planes, &archive, slot, &error),
               error);
    Buffer words[2] = {{0}};
    int starts = 0;
    for (int i = 0; i < planes.width * planes.height; i++) {
        buffer_u16(&words[0], planes.walls[i]);
        buffer_u16(&words[1], planes.objects[i]);
        starts += planes.objects[i] >= 19 && planes.objects[i] <= 22;
    }
    assert_crc(&words[0], row[CRC_WALLS]);
    assert_crc(&words[1], row[CRC_OBJECTS]);
    assert_int_equal(starts, number(row[STARTS]));

    LevelSet *set = level_set_open(path_folder(path).text, &error);
    require_ok(set, error);
    assert_int_equal(level_set_has(set, slot + 1), starts > 0); // the others are blanks
    Level level;
    require_ok(starts > 0
                   ? level_set_load(&level, set, slot + 1, &error)
                   : classic_set_load_plainly(&level, level_set_classic(set), slot + 1, &error),
               error);
    level_set_close(set);
    assert_string_equal(level.name.text, row[NAME]);
    assert_int_equal(level.width, number(row[WIDTH]));
    assert_int_equal(level.height, number(row[HEIGHT]));
    assert_int_equal(level.has_start, starts > 0);
    level_free(&level);
    classic_planes_free(&planes);
    buffer_free(&head);
    buffer_free(&maps);
}

static void write_layer_name(Buffer *out, const TiledMap *map, const TiledLayer *layer)
{
    if (layer->group >= 0) {
        write_layer_name(out, map, &map->layers[layer->group]);
        buffer_u8(out, '/');
    }
    buffer_print(out, "%s", node_text(layer->node, "name"));
}

static uint32_t cell_at(const TiledLayer *layer, int x, int y)
{
    for (int i = 0; i < layer->chunk_count; i++) {
        const TiledChunk *chunk = &layer->chunks[i];
        Point at = point_subtract((Point){x, y}, chunk->corner);
        if (at.x >= 0 && at.x < chunk->width && at.y >= 0 && at.y < chunk->height)
            return chunk->cells[at.y * chunk->width + at.x];
    }
    return 0;
}

static void check_layer(const TiledMap *map, const TiledLayer *layer, char **row)
{
    enum { REACH = 128 };
    Buffer name = {0};
    write_layer_name(&name, map, layer);
    assert_string_equal(name.data, row[NAME]);
    buffer_free(&name);

    Buffer cells = {0};
    int flipped = 0;
    for (int y = -REACH; y < REACH; y++) {
        for (int x = -REACH; x < REACH; x++) {
            uint32_t cell = cell_at(layer, x, y);
            if (cell == 0)
                continue;
            buffer_u32(&cells, (uint32_t)x);
            buffer_u32(&cells, (uint32_t)y);
            buffer_u32(&cells, cell);
            flipped += cell > CELL_TILE_NUMBER;
        }
    }
    assert_int_equal(cells.size / 12, number(row[CELLS]));
    assert_int_equal(flipped, number(row[FLIPPED]));
    assert_crc(&cells, row[CRC_CELLS]);
}

static void check_tiled(const char *path, char **row)
{
    Buffer file;
    TiledMap map;
    FolderIndex *folders = folder_index_open();
    Error error;
    require_ok(file_read(&file, path, &error) &&
                   tiled_map_read(&map, buffer_bytes(&file), path,
                                  &(TiledFiles){.folders = folders}, &error),
               error);
    assert_int_equal(map.width, number(row[WIDTH]));
    assert_int_equal(map.height, number(row[HEIGHT]));
    assert_int_equal(map.object_count, number(row[OBJECTS]));
    bool has_layer = row[INDEX][0] != '-';
    int tile_layers = 0;
    for (int i = 0; i < map.layer_count; i++)
        if (map.layers[i].has_cells && tile_layers++ == number(row[INDEX]))
            check_layer(&map, &map.layers[i], row);
    assert_true(has_layer ? tile_layers > number(row[INDEX]) : tile_layers == 0);
    tiled_map_free(&map);
    folder_index_close(folders);
    buffer_free(&file);

    Level level = level_from_file(path, 1, NULL); // though none of them is for this game
    level_free(&level);
}

TEST(every_classic_sample_has_its_expected_values)
{
    int count = for_each_sample("classic", check_classic);
    print_message("%d levels\n", count);
    assert_true(count > 0);
}

TEST(every_tiled_sample_has_its_expected_values)
{
    int count = for_each_sample("tiled", check_tiled);
    print_message("%d layers\n", count);
    assert_true(count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_sample_has_its_expected_values),
        cmocka_unit_test(every_tiled_sample_has_its_expected_values),
    };
    return RUN_TESTS(tests);
}
