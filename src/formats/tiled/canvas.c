#include "formats/tiled/canvas.h"

#include <math.h>

#define OPACITY_BITS 0xFF000000U

enum { LARGEST_DECORATION_TILES = 8, INSET_STEP = CUTOUT_WHOLE_SIDE / 32 };

typedef enum { LOST_HIDING, LOST_OPACITY, LOST_TINT, LOST_ANGLE, LOST_TURN } Loss;

static const char *const losses[] = {
    [LOST_HIDING] = "what is hidden is still part of the level; delete it to leave it out",
    [LOST_OPACITY] = "the opacity is ignored where there is no picture beneath to blend with",
    [LOST_TINT] = "the tint and opacity are ignored for what has no picture of its own, or is "
                  "drawn by the game",
    [LOST_ANGLE] = "a picture's rotation is rounded to a quarter turn",
    [LOST_TURN] = "a flip or rotation is ignored, as the class states no direction to turn, such "
                  "as \"guard north\"",
};

static void warn(Canvas *canvas, const Subject *subject, Loss loss)
{
    if (!(canvas->warned >> loss & 1))
        reading_warn(canvas->reading, subject, "layer \"%s\": %s",
                     reading_layer_name(canvas->reading, subject->layer), losses[loss]);
    canvas->warned |= 1U << loss;
}

void canvas_begin(Canvas *canvas, int layer, const TiledObject *object)
{
    const TiledLayer *holder = &canvas->reading->map->layers[layer];
    canvas->warned = 0;
    canvas->degrees = object ? tiled_object_number(object, "rotation") : 0;
    canvas->fade =
        object ? tiled_fade(tiled_object_stating(object, "opacity"), holder->fade) : holder->fade;
    canvas->is_hidden =
        holder->is_hidden || canvas->fade >= OPACITY_BITS ||
        (object && !node_int(tiled_object_stating(object, "visible"), "visible", 1));
    if (canvas->is_hidden)
        canvas->fade &= ~OPACITY_BITS;
}

static bool is_aimed(const TileSpec *spec)
{
    bool aimed = spec->tile.marker >= MARKER_TURN ||
                 (spec->has_start && spec->start_direction < NO_DIRECTION);
    for (int i = 0; i < spec->thing_count; i++)
        aimed |= spec->things[i].direction < NO_DIRECTION;
    return aimed;
}

// Takes from the spec whatever would cover a picture that Tiled shows. Ceilings are spared, as
// a mapper hides them to see the floor. Returns whether the spec's own picture is left.
static bool keep_what_is_seen(Canvas *canvas, const Subject *subject, const Meaning *meaning,
                              TileSpec *spec)
{
    const LevelBuilder *builder = &canvas->reading->builder;
    int index = level_index(&builder->level, subject->at);
    const Tile *old = &builder->level.tiles[index];
    Unseen *unseen = &canvas->unseen[index];
    States seen = builder->stated[index] & (States)~unseen->states;
    bool covers = spec_builds(spec) && old->kind != TILE_FLOOR && seen & STATES_KIND;
    bool keeps_picture = covers && (meaning->shows_own_picture || spec->tile.kind == old->kind ||
                                    (spec->tile.kind == TILE_CRACKED && old->kind == TILE_WALL));
    spec->states &= (States) ~(seen & STATES_FLOOR);
    if (covers && !meaning->has_class) {
        spec->states &= (States) ~(STATES_KIND | STATES_TEXTURE);
    } else if (keeps_picture) {
        spec->states = (spec->states & ~STATES_TEXTURE) | (seen & STATES_TEXTURE);
        spec->tile.texture = old->texture;
    }
    bool rebuilds = spec->states & STATES_KIND &&
                    (spec->tile.kind != old->kind || spec->tile.lock != old->lock);
    if (rebuilds && spec->tile.kind == TILE_WALL)
        unseen->wall_layer = (uint16_t)(subject->layer + 1);
    else if (rebuilds || spec_stands(spec) || spec->states & STATES_MARKER)
        warn(canvas, subject, LOST_HIDING);
    unseen->states |= spec->states & (covers ? ~(STATES_KIND | STATES_TEXTURE) : ~0);
    return !keeps_picture;
}

// The one of the spec's pictures that its tile shows in Tiled; NULL if there is none. Our doors
// and switches are symbols there, which a mapper turns to suit the wall.
static TextureId *picture_of(TileSpec *spec, const Meaning *meaning)
{
    Tile *tile = &spec->tile;
    if (spec_builds(spec)) {
        bool is_symbol =
            !meaning->shows_own_picture && (tile->kind == TILE_DOOR || tile_is_exit(tile));
        return spec->states & STATES_TEXTURE && !is_symbol ? &tile->texture : NULL;
    }
    if (spec_stands(spec) || spec->tile.marker >= MARKER_TURN)
        return NULL;
    if (spec->states & STATES_FLOOR)
        return &tile->floor;
    return spec->states & STATES_CEILING && tile->ceiling != TEXTURE_SKY ? &tile->ceiling : NULL;
}

static TextureId picture_under(const Canvas *canvas, Point at, const TileSpec *spec)
{
    const LevelBuilder *builder = &canvas->reading->builder;
    int index = level_index(&builder->level, at);
    const Tile *old = &builder->level.tiles[index];
    States seen =
        canvas->is_hidden ? 0 : builder->stated[index] & (States)~canvas->unseen[index].states;
    if (!spec_builds(spec) && spec->states & STATES_FLOOR)
        return seen & STATES_FLOOR ? old->floor : NO_TEXTURE;
    if (!spec_builds(spec))
        return seen & STATES_CEILING && old->ceiling != TEXTURE_SKY ? old->ceiling : NO_TEXTURE;
    if (!(seen & STATES_KIND) || old->kind == TILE_FLOOR ||
        (old->kind == TILE_GRATE) != (spec->tile.kind == TILE_GRATE))
        return NO_TEXTURE;
    if (seen & STATES_TEXTURE)
        return old->texture;
    return old->kind == TILE_WALL ? builder->defaults.texture : NO_TEXTURE;
}

static bool retouch(Canvas *canvas, const Subject *subject, Retouch how, TextureId *picture)
{
    if (how.under == NO_TEXTURE && how.fade & OPACITY_BITS) {
        how.fade &= ~OPACITY_BITS;
        warn(canvas, subject, LOST_OPACITY);
    }
    if (canvas->degrees != 0 && fmod(canvas->degrees, 90) != 0)
        warn(canvas, subject, LOST_ANGLE);
    how.picture = *picture;
    return painter_retouch(picture, &canvas->reading->painter, how, canvas->reading->error);
}

static bool show_as_in_tiled(Canvas *canvas, const Subject *subject, const Meaning *meaning,
                             TileSpec *spec)
{
    TextureId *picture = picture_of(spec, meaning);
    if (!picture) {
        if (canvas->fade)
            warn(canvas, subject, LOST_TINT);
        return true;
    }
    Retouch how = {.fade = canvas->fade, .under = picture_under(canvas, subject->at, spec)};
    if (subject->object || subject->tile.flips)
        how.flips = flips_of(subject->tile.flips, canvas->degrees);
    if (tile_is_gate(&spec->tile) && how.flips & FLIP_SWAPS_AXES &&
        (spec->states & STATES_AXIS || !meaning->shows_own_picture))
        how.flips = 0; // the turn says which way it lies
    return retouch(canvas, subject, how, picture);
}

bool canvas_paint(Canvas *canvas, const Subject *subject, const Meaning *meaning)
{
    LevelBuilder *builder = &canvas->reading->builder;
    TileSpec spec = meaning->spec;
    if (subject->tile.flips || canvas->degrees != 0) {
        spec_turn(&spec, subject->tile.flips, canvas->degrees);
        if ((spec.thing_count > 0 || spec.has_start) && !is_aimed(&spec))
            warn(canvas, subject, LOST_TURN);
    }
    bool shows = !canvas->is_hidden || keep_what_is_seen(canvas, subject, meaning, &spec);
    if (shows && subject->tile.source >= 0 && !show_as_in_tiled(canvas, subject, meaning, &spec))
        return false;
    if (!canvas->is_hidden) {
        Unseen *unseen = &canvas->unseen[level_index(&builder->level, subject->at)];
        unseen->states &= (States)~spec.states;
        unseen->wall_layer = spec.states & STATES_KIND ? 0 : unseen->wall_layer;
    }
    return builder_apply(builder, subject->at, &spec, canvas->reading->error);
}

// In steps, so that objects of nearly one shape share a texture.
static int inset_of(double length, double side)
{
    return min_int((int)lround((1 - length / side) * CUTOUT_WHOLE_SIDE / INSET_STEP) * INSET_STEP,
                   CUTOUT_WHOLE_SIDE - INSET_STEP);
}

bool canvas_decorate(Canvas *canvas, const Subject *subject, TextureId picture,
                     const TiledShape *shape)
{
    if (canvas->is_hidden)
        return true;
    Spot size = {fmin(shape->size.x / shape->cell.x, LEVEL_MAX_SIDE),
                 fmin(shape->size.y / shape->cell.y, LEVEL_MAX_SIDE)};
    size = fmin(size.x, size.y) > 0 ? size : (Spot){1, 1};
    if (flips_of(0, canvas->degrees) & FLIP_SWAPS_AXES)
        size = (Spot){size.y, size.x};
    double side = fmax(size.x, size.y);
    Retouch how = {.flips = flips_of(subject->tile.flips, canvas->degrees),
                   .fade = canvas->fade,
                   .inset = {inset_of(size.x, side), inset_of(size.y, side)},
                   .under = NO_TEXTURE};
    Decoration decoration = {
        {(int32_t)(shape->centre.x * TILE_UNITS), (int32_t)(shape->centre.y * TILE_UNITS)},
        picture,
        max_int(1, (int)lround(side * TILE_UNITS))};
    return retouch(canvas, subject, how, &decoration.texture) &&
           level_add_decoration(&canvas->reading->builder.level, decoration,
                                canvas->reading->error);
}

static void fit_decoration(LevelNotes *notes, const Level *level, Decoration *decoration)
{
    Point at = tile_of(decoration->position);
    const Tile *tile = level_tile(level, at);
    int32_t most =
        tile->ceiling == TEXTURE_SKY
            ? TILE_UNITS * LARGEST_DECORATION_TILES
            : TILE_UNITS * (tile->kind == TILE_FLOOR ? tile_height(tile) : STOREY) / STOREY;
    if (tile_is_wall(tile))
        notes_warn(notes, at, (TextPlace){0},
                   "a decoration is out of sight inside a wall; to show it on the wall, paint it "
                   "on a tile layer above");
    else if (decoration->size > most)
        notes_warn(
            notes, at, (TextPlace){0},
            "a decoration is shrunk to fit: it can be as many cells across as its ceiling is "
            "storeys high, and %d under the sky",
            LARGEST_DECORATION_TILES);
    decoration->size = min_int(decoration->size, most);
}

void canvas_end(const Canvas *canvas, Level *level)
{
    const TiledReading *reading = canvas->reading;
    bool named[TILED_MAX_LAYERS] = {false};
    for (int i = 0; i < level->width * level->height; i++) {
        int layer = canvas->unseen[i].wall_layer - 1;
        if (layer < 0 || named[layer] || level->tiles[i].kind != TILE_WALL)
            continue;
        named[layer] = true;
        notes_warn(reading->builder.notes, level_point(level, i), (TextPlace){0},
                   "layer \"%s\" adds walls that are hidden in Tiled, such as this one; show them, "
                   "or delete them",
                   reading_layer_name(reading, layer));
    }
    for (int i = 0; i < level->decoration_count; i++)
        fit_decoration(reading->builder.notes, level, &level->decorations[i]);
}
