#include "formats/corridors.h"

#include "core/text/text.h"

enum { ROWS = 3, PLANE_BYTES = 2 + 2 * ROWS * CORRIDOR_TILES };

static void write_plane(Buffer *out, const uint16_t *row, uint16_t around)
{
    buffer_u16(out, PLANE_BYTES - 2);
    for (int i = 0; i < ROWS * CORRIDOR_TILES; i++)
        buffer_u16(out, i / CORRIDOR_TILES == 1 ? row[i % CORRIDOR_TILES] : around);
}

// Returns where its record is.
static uint32_t write_level(Buffer *out, const Corridor *level)
{
    static const char name[16] = "Wolf1 Map1";
    uint32_t start = (uint32_t)out->size;
    write_plane(out, level->walls, 1);
    write_plane(out, level->objects, 0);
    for (int plane = 0; plane < 3; plane++)
        buffer_u32(out, start + (plane ? PLANE_BYTES : 0));
    for (int plane = 0; plane < 3; plane++)
        buffer_u16(out, PLANE_BYTES);
    buffer_u16(out, CORRIDOR_TILES);
    buffer_u16(out, ROWS);
    buffer_append(out, name, sizeof name);
    return start + 2 * PLANE_BYTES;
}

Path corridors_save(const Path *folder, const char *extension, const Corridor *levels)
{
    Path place = folder ? *folder : scratch_folder();
    uint32_t records[CLASSIC_SLOT_COUNT] = {0};
    Buffer files[2] = {{0}};
    buffer_print(&files[1], "maps");
    for (; levels->number; levels++)
        records[levels->number - 1] = write_level(&files[1], levels);
    buffer_u16(&files[0], 0xABCD);
    for (int slot = 0; slot < CLASSIC_SLOT_COUNT; slot++)
        buffer_u32(&files[0], records[slot]);
    for (int i = 0; i < COUNT_OF(files); i++) {
        char name[32];
        text_format(name, sizeof name, "%s%s", i ? "MAPTEMP" : "MAPHEAD", extension);
        scratch_file(&place, name, buffer_bytes(&files[i]));
        buffer_free(&files[i]);
    }
    return place;
}

LevelSet *set_at(const char *path)
{
    Error error;
    LevelSet *set = level_set_open(path, &error);
    require_ok(set, error);
    return set;
}
