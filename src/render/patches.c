#include "render/patches.h"

#include <string.h>

#include "render/wall_columns.h"

// The columns of one group that are being added.
typedef struct {
    const Caster *caster;
    Frame *frame;
    int group;
    int first, end; // counted within the group
} Lanes;

static bool are_alike(const Patch *patch, PatchLook look)
{
    return patch->look.kind == look.kind && patch->look.side == look.side &&
           patch->look.height == look.height;
}

// One of the group's patches that has room for the lanes, or a new one. NULL if it has too many.
static Patch *find_patch(const Lanes *lanes, PatchLook look)
{
    Patches *patches = &lanes->frame->patches;
    int first = patches->starts[lanes->group];
    for (int i = first; lanes->first > 0 && i < patches->count; i++)
        if (patches->list[i].lanes_used <= lanes->first && are_alike(&patches->list[i], look))
            return &patches->list[i];
    if (patches->count - first == PATCHES_PER_GROUP)
        return NULL;
    Patch *patch = &patches->list[patches->count++];
    memset(patch, 0, offsetof(Patch, wall));
    patches->counts[look.side]++;
    patch->look = look;
    patch->x = lanes->group * GROUP;
    return patch;
}

// The kernels read all of a wall's columns, whether they show or not.
static void fill_unused_columns(Patch *patch, int first, int end)
{
    for (int i = 0; i < GROUP; i++) {
        if (i >= first && i < end)
            continue;
        patch->wall.texels[i] = patch->wall.texels[first];
        patch->wall.steps[i] = patch->wall.steps[first];
        patch->sizes[i] = patch->sizes[first];
    }
}

static bool add_patch(const Lanes *lanes, const Piece *piece, Side side, const int32_t *first_rows,
                      const int32_t *end_rows)
{
    static const PatchKind kinds[] = {
        [PIECE_OPEN] = PATCH_SKY, [PIECE_WALL] = PATCH_WALL, [PIECE_FLAT] = PATCH_FLAT};
    Patch *patch = find_patch(lanes, (PatchLook){kinds[piece->kind], side, piece->height});
    if (!patch)
        return false;
    for (int i = lanes->first; i < lanes->end; i++) {
        patch->first_rows[i] = first_rows[i];
        patch->end_rows[i] = end_rows[i];
    }
    if (piece->kind == PIECE_WALL) {
        wall_columns_plan_patch(lanes->caster, piece, patch, patch->x + lanes->first,
                                patch->x + lanes->end);
        if (patch->lanes_used == 0 && lanes->end - lanes->first < GROUP)
            fill_unused_columns(patch, lanes->first, lanes->end);
    } else {
        for (int i = lanes->first; i < lanes->end; i++)
            patch->depths[i] = piece->kind == PIECE_FLAT
                                   ? face_depth(lanes->caster, &piece->face, patch->x + i)
                                   : SKY_DEPTH;
    }
    patch->lanes_used = lanes->end;
    return true;
}

// Whether a frame shows it with no patch: see Columns.
static bool is_in_columns(const RayView *view, const Piece *piece, Side side)
{
    return piece->kind == PIECE_GROUND || (piece->kind == PIECE_OPEN && side == BELOW) ||
           (piece->kind == PIECE_FLAT && piece->height == STAGE_STOREY &&
            piece->face.id == view->ground.id);
}

// Each piece begins on the very row where the last ended, so no rounding can open a seam.
static void add_side(const Lanes *lanes, const RayView *view, Side side)
{
    const Pieces *pieces = &view->sides[side];
    const Columns *columns = &lanes->frame->columns;
    const int left = lanes->group * GROUP;
    int32_t first_rows[GROUP] = {0};
    int32_t end_rows[GROUP];
    for (const Piece *piece = pieces->list; piece < pieces->list + pieces->count; piece++) {
        int shown = 0;
        for (int i = 0; i < GROUP; i++) {
            end_rows[i] = max_int(edge_rows(lanes->caster, piece->edge, left + i), first_rows[i]);
            shown |= (end_rows[i] > first_rows[i]) & (i >= lanes->first) & (i < lanes->end);
        }
        bool patched = !shown || (!is_in_columns(view, piece, side) &&
                                  add_patch(lanes, piece, side, first_rows, end_rows));
        for (int i = lanes->first; side == ABOVE && !patched && i < lanes->end; i++)
            if (end_rows[i] > columns->rows[left + i])
                columns->ceiling_rows[lanes->group] =
                    max_int(columns->ceiling_rows[lanes->group], end_rows[i]);
        memcpy(first_rows, end_rows, sizeof end_rows);
    }
}

static void measure(Patches *patches, int index)
{
    Patch *patch = &patches->list[index];
    int first = INT32_MAX;
    int end = 0;
    int whole_first = 0;
    int whole_end = INT32_MAX;
    for (int i = 0; i < GROUP; i++) {
        bool shows = patch->end_rows[i] > patch->first_rows[i];
        first = min_int(first, shows ? patch->first_rows[i] : INT32_MAX);
        end = max_int(end, shows ? patch->end_rows[i] : 0);
        whole_first = max_int(whole_first, patch->first_rows[i]);
        whole_end = min_int(whole_end, patch->end_rows[i]);
    }
    patches->first_rows[index] = first;
    patches->end_rows[index] = end;
    patch->whole_first = whole_first;
    patch->whole_end = whole_end;
}

// Links a flat to one of the group before that is alike and shares rows with it.
static void link_to_left(Patches *patches, int group, int index)
{
    Patch *patch = &patches->list[index];
    for (int i = patches->starts[group - 1]; i < patches->starts[group] && !patch->left; i++) {
        Patch *other = &patches->list[i];
        if (!other->right && are_alike(other, patch->look) &&
            patches->first_rows[i] < patches->end_rows[index] &&
            patches->first_rows[index] < patches->end_rows[i]) {
            patch->left = index - i;
            other->right = index - i;
        }
    }
}

static void finish_group(Patches *patches, int group)
{
    for (int i = patches->starts[group]; i < patches->count; i++) {
        measure(patches, i);
        if (group > 0 && patches->list[i].look.kind == PATCH_FLAT)
            link_to_left(patches, group, i);
    }
    patches->starts[group + 1] = patches->count;
}

void patches_add(const Caster *caster, const RayView *view, int first, int end)
{
    Frame *frame = caster->frame;
    for (int group = first / GROUP; group * GROUP < end; group++) {
        Lanes lanes = {caster, frame, group, max_int(first - group * GROUP, 0),
                       min_int(end - group * GROUP, GROUP)};
        if (view->sides[BELOW].count > 2 || view->sides[BELOW].list[0].kind != PIECE_GROUND)
            add_side(&lanes, view, BELOW);
        add_side(&lanes, view, ABOVE);
        if (lanes.end == GROUP)
            finish_group(&frame->patches, group);
    }
}
