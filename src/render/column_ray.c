#include "render/column_ray.h"

#include <math.h>
#include <stdlib.h>

enum { NEAR_TILES = 64 };

typedef struct {
    Caster *caster;
    RayView *view;
    float direction[3];
    int tile[2];
    int step[2];

    // The rest is for a stage with heights.
    StageHeights heights; // since `entry`
    bool solid;           // those are a wall's
    bool has_entry;       // false while they are the eye's own
    Face entry;
    bool grounded; // it has met the view's ground
    float reach;   // the depth past which nothing is tall enough to show
} Ray;

static void mark(Caster *caster, StageTile *tile, int x, int y)
{
    Sighting *sighting = caster->sighting;
    int index = (int)(tile - caster->stage->tiles);
    tile->seen = caster->stage->stamp;
    sighting->range.low_x = min_int(sighting->range.low_x, x);
    sighting->range.low_y = min_int(sighting->range.low_y, y);
    sighting->range.high_x = max_int(sighting->range.high_x, x);
    sighting->range.high_y = max_int(sighting->range.high_y, y);
    if (tile->shape == SHAPE_GRATE && sighting->grate_count < CAST_MAX_GRATES)
        sighting->grates[sighting->grate_count++] = index;
    LightMap *light = caster->frame->scene.light;
    if (light && max_int(abs(x - caster->home[AXIS_X]), abs(y - caster->home[AXIS_Y])) > NEAR_TILES)
        light_map_prepare_far(light, x, y);
    else if (light)
        light_map_prepare(light, x, y, 1);
}

// Where the ray's tile starts on an axis.
static float corner(const Ray *ray, int axis)
{
    return (float)(ray->tile[axis] - ray->caster->home[axis]) - ray->caster->inside[axis];
}

static int face_id(const Ray *ray, int kind)
{
    return ((ray->tile[AXIS_Y] + 1) * 2048 + ray->tile[AXIS_X] + 1) * 8 + kind;
}

// A face of a block with that north-west corner. Seen from outside, each reads left to right.
static Face block_face(const Ray *ray, const float corners[2], int axis, int kind, int surface)
{
    bool reversed = (ray->step[axis] > 0) == (axis == AXIS_Y);
    return (Face){face_id(ray, kind + axis),
                  axis,
                  corners[axis] + (float)(ray->step[axis] < 0),
                  corners[1 - axis] + (float)reversed,
                  reversed ? -1.0F : 1.0F,
                  surface,
                  ENDS_BOTH};
}

static bool meets_slab(const Ray *ray, const StageTile *door, Face *out)
{
    int axis = door->faces_north ? AXIS_Y : AXIS_X;
    float plane = corner(ray, axis) + 0.5F;
    float start = corner(ray, 1 - axis);
    float edge = start + (float)door->opening / 65535;
    float depth = plane / ray->direction[axis];
    float along = depth * ray->direction[1 - axis];
    *out = (Face){face_id(ray, 2), axis, plane, edge, 1, door->surface, ENDS_BOTH};
    return depth > 0 && along >= edge && along <= start + 1 && door->opening < UINT16_MAX;
}

// Only before the ray leaves its tile, at the depth `limit`.
static bool meets_sliding_wall(const Ray *ray, const StageTile *tile, float limit, Face *out)
{
    const Caster *caster = ray->caster;
    Vec2 block = caster->stage->sliding_corner;
    const float corners[2] = {block.x - (float)caster->home[AXIS_X] - caster->inside[AXIS_X],
                              block.y - (float)caster->home[AXIS_Y] - caster->inside[AXIS_Y]};
    float enters[2];
    float leaves[2];
    for (int axis = 0; axis < 2; axis++) {
        enters[axis] = (corners[axis] + (float)(ray->step[axis] < 0)) / ray->direction[axis];
        leaves[axis] = (corners[axis] + (float)(ray->step[axis] > 0)) / ray->direction[axis];
    }
    int axis = enters[AXIS_Y] > enters[AXIS_X];
    *out = block_face(ray, corners, axis, 4, tile->surface);
    return enters[axis] > 0 && enters[axis] <= fminf(leaves[AXIS_X], leaves[AXIS_Y]) &&
           enters[axis] <= limit;
}

// The side by which the ray has entered its tile along the axis.
static TileSide side_entered(const Ray *ray, int axis)
{
    if (axis == AXIS_X)
        return ray->step[axis] > 0 ? SIDE_WEST : SIDE_EAST;
    return ray->step[axis] > 0 ? SIDE_NORTH : SIDE_SOUTH;
}

// The first storey of that side, coming from the tile `before`. Outside the stage, `index` is -1.
static Face tile_face(const Ray *ray, int axis, const StageTile *before, int index)
{
    const Stage *stage = ray->caster->stage;
    const float corners[2] = {corner(ray, AXIS_X), corner(ray, AXIS_Y)};
    int surface = index < 0 ? stage->outside : stage->tiles[index].surface;
    if (index >= 0 && stage->faces &&
        stage->faces[index].lower[side_entered(ray, axis)] != SURFACE_NONE)
        surface = stage->faces[index].lower[side_entered(ray, axis)];
    if (before->shape == SHAPE_DOOR && before->faces_north == (axis == AXIS_X))
        surface = stage->door_frame;
    return block_face(ray, corners, axis, 0, surface);
}

static Edge edge_at(const Ray *ray, const Face *face, int height)
{
    return edge_of(ray->caster, face, (float)abs(height - STAGE_EYE) / STAGE_STOREY);
}

// The rows of a face between two heights.
static void cover_face(Ray *ray, const Piece *piece, int bottom, int top)
{
    Pieces *sides = ray->view->sides;
    const Face *face = &piece->face;
    if (bottom < STAGE_EYE && !ray->grounded)
        pieces_cover(&sides[BELOW], ray->direction, edge_at(ray, face, min_int(top, STAGE_EYE)),
                     edge_at(ray, face, bottom), piece);
    if (top > STAGE_EYE)
        pieces_cover(&sides[ABOVE], ray->direction, edge_at(ray, face, max_int(bottom, STAGE_EYE)),
                     edge_at(ray, face, top), piece);
}

// A ceiling or a wall's top, from where the ray came under or over it as far as the face.
static void cover_flat(Ray *ray, const Face *face, int height)
{
    Edge near = ray->has_entry ? edge_at(ray, &ray->entry, height) : (Edge){AXIS_NONE, INFINITY};
    pieces_cover(&ray->view->sides[height > STAGE_EYE], ray->direction, edge_at(ray, face, height),
                 near, &(Piece){PIECE_FLAT, *face, .height = height});
}

static bool has_lintel(const Ray *ray)
{
    return !ray->solid && ray->heights.top > STAGE_STOREY;
}

// Covers what is level between the last face and this one.
static void pass_to(Ray *ray, const Face *face)
{
    uint32_t plane = (uint32_t)(int32_t)(face->plane * 256);
    ray->view->id = hash_in(ray->view->id, (uint64_t)plane << 1 | (uint64_t)face->axis);
    if (ray->solid && ray->heights.top < STAGE_EYE && !ray->grounded)
        cover_flat(ray, face, ray->heights.top);
    if (has_lintel(ray))
        cover_flat(ray, face, STAGE_STOREY);
    if (ray->heights.ceiling != STAGE_OPEN_SKY)
        cover_flat(ray, face, ray->heights.ceiling);
    ray->entry = *face;
    ray->has_entry = true;
}

static void meet_ground(Ray *ray, const Face *face, int top)
{
    if (ray->grounded)
        return;
    cover_face(ray, &(Piece){PIECE_GROUND, .face = *face}, 0, top);
    ray->view->ground = *face;
    ray->view->id = hash_in(ray->view->id, (uint64_t)face->id);
    ray->grounded = true;
}

static void update_reach(Ray *ray)
{
    float rise = (float)(ray->caster->stage->tallest - STAGE_EYE) / STAGE_STOREY;
    float rows = pieces_first_open(&ray->view->sides[ABOVE]);
    if (ray->grounded && rows > 0)
        ray->reach = rows < (float)ray->caster->frame->row_count
                         ? rise * ray->caster->frame->focal / rows
                         : 0;
}

static WallAir air_of(const Ray *ray)
{
    return ray->heights.ceiling == STAGE_OPEN_SKY ? AIR_OUTDOORS : AIR_INDOORS;
}

// Wall that is no first storey. What rises over the roof that the ray is leaving is outside.
static void cover_upper(Ray *ray, Face face, const StageFaces *faces, int bottom, int top)
{
    int roof = ray->heights.roof;
    face.ends = ENDS_BARE;
    face.surface = faces->upper[side_entered(ray, face.axis)];
    if (bottom < min_int(top, ray->heights.ceiling))
        cover_face(ray, &(Piece){PIECE_WALL, face, .air = air_of(ray)}, bottom, min_int(top, roof));
    face.surface = faces->outside;
    if (top > roof)
        cover_face(ray, &(Piece){PIECE_WALL, face, .air = AIR_OVER_ROOF}, max_int(bottom, roof),
                   top);
}

// Covers all that stands on the face by which the ray enters a tile.
static void enter(Ray *ray, Face face, StageHeights next, bool solid, const StageFaces *faces)
{
    const StageHeights last = ray->heights;
    pass_to(ray, &face);
    bool ends_at_storey = has_lintel(ray) || last.ceiling <= STAGE_STOREY ||
                          (next.top == STAGE_STOREY && next.roof == STAGE_OPEN_SKY);
    face.ends = ends_at_storey ? ENDS_BOTH : ENDS_FOOT;
    if (solid && next.top >= STAGE_STOREY)
        meet_ground(ray, &face, STAGE_STOREY);
    else if (solid)
        cover_face(ray, &(Piece){PIECE_WALL, face, .air = air_of(ray)}, 0, next.top);

    // Where two ceilings meet, wall joins them: nothing indoors is open to the sky over a roof.
    int wall_top = max_int(next.top, STAGE_STOREY);
    if (next.ceiling != STAGE_OPEN_SKY) {
        int bottom = min_int(last.ceiling, next.ceiling);
        int top = max_int(next.roof, last.ceiling == STAGE_OPEN_SKY ? 0 : last.ceiling);
        if (bottom > wall_top)
            cover_upper(ray, face, faces, STAGE_STOREY, wall_top);
        cover_upper(ray, face, faces, bottom > wall_top ? bottom : min_int(bottom, STAGE_STOREY),
                    max_int(top, next.top));
    } else if (next.top > STAGE_STOREY) {
        cover_upper(ray, face, faces, STAGE_STOREY, next.top);
    }
    ray->heights = next;
    ray->solid = solid;
    update_reach(ray);
}

// The stage's edge is a wall up to any roof. Under the sky it is no higher than a low wall before
// it, but always hides the horizon.
static void meet_edge(Ray *ray, Face face)
{
    const uint16_t surface = ray->caster->stage->outside;
    const StageFaces faces = {.upper = {surface, surface, surface, surface}, .outside = surface};
    const StageHeights last = ray->heights;
    if (last.ceiling != STAGE_OPEN_SKY) {
        uint16_t top = (uint16_t)max_int(last.ceiling, STAGE_STOREY);
        enter(ray, face, (StageHeights){top, top, .roof = top}, true, &faces);
        return;
    }
    pass_to(ray, &face);
    meet_ground(ray, &face,
                ray->solid ? clamp_int(last.top, STAGE_EYE, STAGE_STOREY) : STAGE_STOREY);
}

// A door or a sliding wall, which is a storey high. Returns whether the ray ends there.
static bool meet_mover(Ray *ray, const Face *face)
{
    if (!ray->caster->stage->heights) {
        ray->view->ground = *face;
        return true;
    }
    pass_to(ray, face);
    meet_ground(ray, face, STAGE_STOREY);
    update_reach(ray);
    return ray->reach == 0;
}

// The ray has crossed into a tile, at that depth. Returns whether it ends there.
static inline bool cross(Ray *ray, int axis, float depth, const StageTile *before, int index)
{
    const Stage *stage = ray->caster->stage;
    bool solid = index < 0 || stage->tiles[index].shape == SHAPE_WALL;
    if (!stage->heights) {
        if (solid)
            ray->view->ground = tile_face(ray, axis, before, index);
        return solid;
    }
    if (index < 0) {
        meet_edge(ray, tile_face(ray, axis, before, index));
        return true;
    }
    const StageHeights *next = &stage->heights[index];
    if (solid != ray->solid || !stage_heights_equal(next, &ray->heights) || depth > ray->reach)
        enter(ray, tile_face(ray, axis, before, index), *next, solid, &stage->faces[index]);
    return depth > ray->reach;
}

static void walk(Ray *ray)
{
    Caster *caster = ray->caster;
    Stage *stage = caster->stage;
    float spacing[2]; // in depth, between boundaries
    float next[2];
    for (int axis = 0; axis < 2; axis++) {
        spacing[axis] = 1 / fabsf(ray->direction[axis]);
        next[axis] =
            (ray->step[axis] < 0 ? caster->inside[axis] : 1 - caster->inside[axis]) * spacing[axis];
    }
    for (StageTile *tile = stage_tile(stage, ray->tile[AXIS_X], ray->tile[AXIS_Y]);;) {
        Face face;
        bool by_row = next[AXIS_Y] <= next[AXIS_X];
        float depth = by_row ? next[AXIS_Y] : next[AXIS_X];
        if (tile->seen != stage->stamp)
            mark(caster, tile, ray->tile[AXIS_X], ray->tile[AXIS_Y]);
        if (!ray->grounded &&
            ((tile->shape == SHAPE_DOOR && meets_slab(ray, tile, &face)) ||
             (tile->shape == SHAPE_SLIDING && meets_sliding_wall(ray, tile, depth, &face))) &&
            meet_mover(ray, &face))
            return;

        int x = ray->tile[AXIS_X] += by_row ? 0 : ray->step[AXIS_X];
        int y = ray->tile[AXIS_Y] += by_row ? ray->step[AXIS_Y] : 0;
        next[AXIS_X] += by_row ? 0 : spacing[AXIS_X];
        next[AXIS_Y] += by_row ? spacing[AXIS_Y] : 0;
        int index = stage_contains(stage, x, y) ? y * stage->width + x : -1;
        if (cross(ray, by_row, depth, tile, index))
            return;
        tile = &stage->tiles[index];
    }
}

void column_ray_cast(Caster *caster, int column, RayView *out)
{
    const Stage *stage = caster->stage;
    Ray ray = {caster, out, .direction[AXIS_NONE] = 1, .reach = INFINITY};
    for (int axis = 0; axis < 2; axis++) {
        float direction = caster->first[axis] + caster->turn[axis] * (float)column;
        ray.direction[axis] = fabsf(direction) < 1e-9F ? 1e-9F : direction;
        ray.step[axis] = ray.direction[axis] < 0 ? -1 : 1;
        ray.tile[axis] = caster->home[axis];
    }
    if (!stage->heights) {
        walk(&ray);
        out->id = (uint64_t)out->ground.id;
        return;
    }
    // The eye's own tile never counts as a wall, so there is always something to see.
    ray.heights = stage->heights[ray.tile[AXIS_Y] * stage->width + ray.tile[AXIS_X]];
    out->id = 0;
    pieces_start(&out->sides[BELOW]);
    pieces_start(&out->sides[ABOVE]);
    walk(&ray);
    out->id = hash_in(out->id, (uint64_t)face_id(&ray, 0));
    out->id = pieces_hash(&out->sides[ABOVE], pieces_hash(&out->sides[BELOW], out->id));
}
