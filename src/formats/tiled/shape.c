#include "formats/tiled/shape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/spelling.h"
#include "formats/tiled/sources.h"

#define FARTHEST_CELLS 1e7

enum { MOST_POINTS = 65000 };

static double bounded(double cells)
{
    return fmax(-FARTHEST_CELLS, fmin(FARTHEST_CELLS, cells));
}

Point spot_tile(Spot spot)
{
    return (Point){(int)floor(bounded(spot.x)), (int)floor(bounded(spot.y))};
}

// Which part of an object's box its position is, from 0,0 at the top left to 2,2.
static Point anchor_of(const cJSON *tileset)
{
    static const char *const alignments[] = {"topleft",    "top",    "topright",
                                             "left",       "center", "right",
                                             "bottomleft", "bottom", "bottomright"};
    if (!tileset)
        return (Point){0, 0};
    int index = word_find(node_text(tileset, "objectalignment"), alignments, COUNT_OF(alignments));
    return index < 0 ? (Point){0, 2} : (Point){index % 3, index / 3};
}

// `pivot` and `offset` are in pixels. Rounding keeps a quarter turn from landing a hair short.
static Spot place(const TiledShape *shape, Spot pivot, Spot offset)
{
    double x = pivot.x + offset.x * shape->cosine - offset.y * shape->sine;
    double y = pivot.y + offset.x * shape->sine + offset.y * shape->cosine;
    return (Spot){bounded(round(x * 1e6) / 1e6 / shape->cell.x),
                  bounded(round(y * 1e6) / 1e6 / shape->cell.y)};
}

static void widen(TiledShape *shape, Spot spot)
{
    shape->low = (Spot){fmin(shape->low.x, spot.x), fmin(shape->low.y, spot.y)};
    shape->high = (Spot){fmax(shape->high.x, spot.x), fmax(shape->high.y, spot.y)};
}

static void measure_box(TiledShape *shape, const TiledMap *map, const TiledObject *object,
                        Spot pivot)
{
    const cJSON *tileset = object->tile.source >= 0 ? map->sources[object->tile.source].node : NULL;
    const cJSON *shift = node_child(tileset, "tileoffset");
    Point natural = tiled_map_tile_size(map, object->tile);
    Point anchor = anchor_of(tileset);
    Spot size = {tiled_object_number(object, "width"), tiled_object_number(object, "height")};
    size = (Spot){size.x != 0 ? size.x : natural.x, size.y != 0 ? size.y : natural.y};
    Spot middle = {
        size.x * ((1 - anchor.x) / 2.0 + node_number(shift, "x", 0) / max_int(1, natural.x)),
        size.y * ((1 - anchor.y) / 2.0 + node_number(shift, "y", 0) / max_int(1, natural.y))};
    shape->size = (Spot){fabs(size.x), fabs(size.y)};
    if (strcmp(node_text(tileset, "fillmode"), "preserve-aspect-fit") == 0 &&
        min_int(natural.x, natural.y) > 0) {
        double scale = fmin(shape->size.x / natural.x, shape->size.y / natural.y);
        shape->size = (Spot){scale * natural.x, scale * natural.y};
    }
    shape->low = shape->high = shape->centre = place(shape, pivot, middle);
    for (int corner = 0; corner < 4; corner++)
        widen(shape, place(shape, pivot,
                           (Spot){middle.x + size.x * (corner & 1 ? 0.5 : -0.5),
                                  middle.y + size.y * (corner & 2 ? 0.5 : -0.5)}));
}

static bool add_point(TiledShape *shape, Spot spot, Error *error)
{
    if (shape->point_count == MOST_POINTS)
        return error_set(error, "a shape has more points than the limit of %d", MOST_POINTS);
    Spot *points = array_grow(shape->points, shape->point_count, sizeof *points);
    if (!points)
        return error_no_memory(error);
    if (shape->point_count == 0)
        shape->low = shape->high = shape->centre = spot;
    shape->points = points;
    points[shape->point_count++] = spot;
    widen(shape, spot);
    return true;
}

// JSON has an array of them, and XML "x,y x,y".
static bool read_points(TiledShape *shape, const cJSON *list, Spot pivot, Error *error)
{
    for (const cJSON *item = cJSON_IsArray(list) ? list->child : NULL; item; item = item->next)
        if (!add_point(
                shape,
                place(shape, pivot, (Spot){node_number(item, "x", 0), node_number(item, "y", 0)}),
                error))
            return false;
    for (const char *at = node_text(list, "points");;) {
        char *end = NULL;
        double x = strtod(at, &end);
        if (end == at || *end != ',')
            return true;
        double y = strtod(end + 1, &end);
        at = end;
        if (!add_point(shape, place(shape, pivot, (Spot){x, y}), error))
            return false;
    }
}

bool tiled_shape_of(TiledShape *out, const TiledMap *map, const TiledObject *object, Point origin,
                    Error *error)
{
    static const char *const keys[] = {
        [OUTLINE_ELLIPSE] = "ellipse", "capsule", "polygon", "polyline"};
    const TiledLayer *layer = &map->layers[object->layer];
    double radians = fmod(tiled_object_number(object, "rotation"), 360) * M_PI / 180;
    *out = (TiledShape){
        .cell = {map->tile_width, map->tile_height}, .cosine = cos(radians), .sine = sin(radians)};
    Spot pivot = {layer->x + node_number(object->node, "x", 0) - origin.x * out->cell.x,
                  layer->y + node_number(object->node, "y", 0) - origin.y * out->cell.y};
    measure_box(out, map, object, pivot);
    const cJSON *const nodes[] = {object->node, object->base};
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        for (Outline outline = OUTLINE_ELLIPSE; outline <= OUTLINE_LINE; outline++) {
            if (!node_has(nodes[i], keys[outline]))
                continue;
            out->outline = outline;
            return outline < OUTLINE_POLYGON ||
                   read_points(out, node_child(nodes[i], keys[outline]), pivot, error);
        }
    }
    return true;
}

void tiled_shape_free(TiledShape *shape)
{
    free(shape->points);
    *shape = (TiledShape){0};
}

static bool spend(Coverage *cover, int work)
{
    return (cover->work += work) <= cover->most_work;
}

static bool visit(Coverage *cover, Point tile)
{
    if (!level_contains(cover->level, tile))
        return true;
    cover->visited++;
    return cover->visit(cover->context, tile);
}

static bool box_holds(const TiledShape *shape, Point tile)
{
    double east = (tile.x + 0.5 - shape->centre.x) * shape->cell.x;
    double south = (tile.y + 0.5 - shape->centre.y) * shape->cell.y;
    Spot off = {fabs(east * shape->cosine + south * shape->sine),
                fabs(south * shape->cosine - east * shape->sine)};
    Spot half = {shape->size.x / 2, shape->size.y / 2};
    double radius = fmin(half.x, half.y);
    if (!(off.x < half.x && off.y < half.y))
        return false;
    if (shape->outline == OUTLINE_CAPSULE)
        return hypot(fmax(0, off.x - half.x + radius), fmax(0, off.y - half.y + radius)) < radius;
    return shape->outline == OUTLINE_BOX || hypot(off.x / half.x, off.y / half.y) < 1;
}

// Marks each tile of the row, from `first` to `last`, at which the polygon starts or stops.
static void find_crossings(bool *crossed, const TiledShape *shape, int row, int first, int last)
{
    memset(crossed + first, 0, (size_t)last - (size_t)first + 1);
    for (int i = 0; i < shape->point_count; i++) {
        Spot from = shape->points[i];
        Spot to = shape->points[(i + 1) % shape->point_count];
        if ((from.y <= row + 0.5) == (to.y <= row + 0.5))
            continue;
        int x = (int)ceil(from.x + (row + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x) - 0.5);
        if (x <= last)
            crossed[max_int(x, first)] ^= true;
    }
}

static bool cover_area(const TiledShape *shape, Coverage *cover)
{
    Point low = spot_tile(shape->low);
    Point high = spot_tile(shape->high);
    Point centre = spot_tile(shape->centre);
    low = (Point){max_int(low.x, 0), max_int(low.y, 0)};
    high = (Point){min_int(high.x, cover->level->width - 1),
                   min_int(high.y, cover->level->height - 1)};
    bool is_polygon = shape->outline == OUTLINE_POLYGON;
    bool crossed[LEVEL_MAX_SIDE];
    for (int y = low.y; y <= high.y && low.x <= high.x; y++) {
        if (!spend(cover, high.x - low.x + 1 + shape->point_count))
            return false;
        find_crossings(crossed, shape, y, low.x, high.x);
        bool inside = false;
        for (Point tile = {low.x, y}; tile.x <= high.x; tile.x++) {
            inside = is_polygon ? inside != crossed[tile.x]
                                : box_holds(shape, tile) || point_equals(tile, centre);
            if (inside && !visit(cover, tile))
                return false;
        }
    }
    return true;
}

// Steps from side to side, never across a corner, so that a wall has no gaps. The first tile is
// left to the caller.
static bool cover_stroke(Spot from, Spot to, Coverage *cover)
{
    Point tile = spot_tile(from);
    Point end = spot_tile(to);
    Point step = {end.x > tile.x ? 1 : -1, end.y > tile.y ? 1 : -1};
    if (!spend(cover, abs(end.x - tile.x) + abs(end.y - tile.y)))
        return false;
    while (!point_equals(tile, end)) {
        double across = fabs((tile.x + (step.x > 0) - from.x) * (to.y - from.y));
        double down = fabs((tile.y + (step.y > 0) - from.y) * (to.x - from.x));
        if (tile.y == end.y || (tile.x != end.x && across <= down))
            tile.x += step.x;
        else
            tile.y += step.y;
        if (!visit(cover, tile))
            return false;
    }
    return true;
}

bool tiled_shape_cover(const TiledShape *shape, Coverage *cover)
{
    cover->visited = 0;
    if (shape->outline != OUTLINE_LINE)
        return cover_area(shape, cover) &&
               (cover->visited > 0 || visit(cover, spot_tile(shape->centre)));
    bool done = visit(cover, spot_tile(shape->centre));
    for (int i = 1; done && i < shape->point_count; i++)
        done = cover_stroke(shape->points[i - 1], shape->points[i], cover);
    return done;
}
