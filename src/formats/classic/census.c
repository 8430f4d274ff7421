#include "formats/classic/census.h"

#include <stdlib.h>

#include "formats/classic/codes.h"

// Editors fill unused slots with solid wall, at most with a start on one tile of floor.
static bool is_blank(const ClassicPlanes *planes)
{
    int open = 0;
    int objects = 0;
    for (int i = 0; i < planes->width * planes->height; i++) {
        int wall = planes->walls[i];
        if (wall == CODE_SWITCH || (planes->objects[i] && !code_is_start(planes->objects[i])))
            return false;
        open += wall != 0 && !code_is_wall(wall);
        objects += planes->objects[i] != 0;
    }
    return open <= objects && objects <= 1;
}

static void count_codes(ClassicCensus *census, const ClassicPlanes *planes, int number)
{
    const uint16_t *const codes[PLANE_COUNT] = {planes->walls, planes->objects};
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        for (int i = 0; i < planes->width * planes->height; i++) {
            CodeUse *use = &census->uses[plane][codes[plane][i]];
            if (use->tiles++ > 0)
                continue;
            *use = (CodeUse){1, (uint16_t)number, (uint16_t)(i % planes->width),
                             (uint16_t)(i / planes->width)};
            census->code_ends[plane] = max_int(census->code_ends[plane], codes[plane][i] + 1);
        }
    }
}

bool classic_census_take(ClassicCensus *out, const ClassicArchive *archive, Error *error)
{
    *out = (ClassicCensus){0};
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        if (!(out->uses[plane] = calloc(CLASSIC_CODE_COUNT, sizeof(CodeUse))))
            return error_no_memory(error);
    for (int slot = 0; slot < CLASSIC_SLOT_COUNT; slot++) {
        if (!archive->slots[slot].used)
            continue;
        ClassicPlanes planes = {0};
        Error ignored;
        bool decoded = classic_planes_decode(&planes, archive, slot, &ignored);
        if (!decoded || !is_blank(&planes)) {
            count_codes(out, &planes, slot + 1);
            out->is_level[slot] = true;
            out->level_count++;
            out->last_level = slot + 1;
        }
        classic_planes_free(&planes);
    }
    return true;
}

void classic_census_free(ClassicCensus *census)
{
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        free(census->uses[plane]);
    *census = (ClassicCensus){0};
}
