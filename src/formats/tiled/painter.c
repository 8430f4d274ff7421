#include "formats/tiled/painter.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "core/text/phrase.h"
#include "core/text/text.h"
#include "formats/tiled/paths.h"
#include "formats/tiled/sources.h"

enum { MAX_TILE_PIXELS = 4096, LONGEST_FRAME_MS = 1000000 };

static int pixels(const cJSON *node, const char *key, int least)
{
    return clamp_int(node_int(node, key, 0), least, MAX_TILE_PIXELS);
}

static Cutout cutout_of(const TiledMap *map, TileRef tile)
{
    const TiledSource *source = &map->sources[tile.source];
    const cJSON *owner = tiled_map_picture_owner(map, tile);
    bool is_sheet = owner == source->node;
    Cutout cutout = {.file = tiled_path(map, source->file.text, node_text(owner, "image")),
                     .x = pixels(owner, "x", 0),
                     .y = pixels(owner, "y", 0),
                     .width = pixels(owner, is_sheet ? "tilewidth" : "width", is_sheet),
                     .height = pixels(owner, is_sheet ? "tileheight" : "height", is_sheet),
                     .sheet_index = is_sheet ? (int)(tile.id & CELL_TILE_NUMBER) : -1,
                     .margin = pixels(owner, "margin", 0),
                     .spacing = pixels(owner, "spacing", 0)};
    cutout.has_key = colour_parse(node_text(owner, "transparentcolor"), &cutout.key);
    return cutout;
}

static bool add_cutout(Painter *painter, TextureId texture, Cutout *cutout, Error *error)
{
    Level *level = painter->level;
    if (level->cutout_count == LEVEL_MAX_CUTOUTS) {
        painter->is_full = true;
        return error_set(error, "the textures have more parts than the limit of %d",
                         LEVEL_MAX_CUTOUTS);
    }
    Cutout *cutouts = array_grow(level->cutouts, level->cutout_count, sizeof *cutouts);
    if (!cutouts)
        return error_no_memory(error);
    if (painter->textures[texture].count++ == 0)
        painter->textures[texture].first = level->cutout_count;
    cutout->texture = texture;
    level->cutouts = cutouts;
    cutouts[level->cutout_count++] = *cutout;
    return true;
}

static bool add_frames(Painter *painter, TextureId texture, TileRef tile, const cJSON *frame,
                       Error *error)
{
    bool moves = frame->next != NULL;
    for (int count = 0; frame && count < LEVEL_MAX_FRAMES; frame = frame->next, count++) {
        TileRef shown = {tile.source, (uint32_t)node_int(frame, "tileid", 0), 0};
        int duration = node_int(frame, "duration", 0);
        Cutout cutout = cutout_of(painter->map, shown);
        cutout.frame = count;
        cutout.milliseconds = !moves         ? 0
                              : duration > 0 ? duration
                                             : LONGEST_FRAME_MS; // Tiled stops there
        if (!add_cutout(painter, texture, &cutout, error))
            return false;
    }
    if (frame)
        notes_warn(painter->notes, NO_TILE, (TextPlace){0},
                   "the animation of tile %u of tileset \"%s\" is cut to the limit of %d frames",
                   tile.id, node_text(painter->map->sources[tile.source].node, "name"),
                   LEVEL_MAX_FRAMES);
    return true;
}

// Named after its file, and numbered so that it can be taken for no other picture.
bool painter_add_tile(TextureId *out, Painter *painter, TileRef tile, Error *error)
{
    Path written = path_of(node_text(tiled_map_picture_owner(painter->map, tile), "image"));
    char stem[NAME_SIZE - 24];
    Name name;
    text_replace(written.text, '\\', '/');
    text_copy(stem, sizeof stem, name_of_file(written.text).text);
    snprintf(name.text, sizeof name.text, "%s-%d-%u", stem, tile.source + 1, tile.id);
    if (!level_texture(painter->level, name.text, out, error))
        return false;
    if (painter->textures[*out].count > 0)
        return true;
    const TiledTile *entry = tiled_map_tile_entry(painter->map, tile);
    const cJSON *frame = entry && !painter->is_plain ? node_first(entry->node, "animation") : NULL;
    if (frame)
        return add_frames(painter, *out, tile, frame, error);
    Cutout cutout = cutout_of(painter->map, tile);
    return add_cutout(painter, *out, &cutout, error);
}

static bool is_opaque(Painter *painter, TextureId texture)
{
    if (!painter->textures[texture].is_probed) {
        bool opaque = true;
        for (int i = 0; opaque && i < painter->textures[texture].count; i++)
            opaque = cutout_is_opaque(
                &painter->level->cutouts[painter->textures[texture].first + i], &painter->probe);
        painter->textures[texture].is_probed = true;
        painter->textures[texture].is_opaque = opaque;
    }
    return painter->textures[texture].is_opaque;
}

// A texture as it is being played through: the cut-outs of one frame, and what is left of its time.
typedef struct {
    TextureId texture;
    int first, end; // among the texture's cut-outs
    int left_ms;    // 0 if it is still
} Playhead;

static int cutout_count(const Painter *painter, TextureId texture)
{
    return texture == NO_TEXTURE ? 0 : painter->textures[texture].count;
}

static const Cutout *cutout_at(const Painter *painter, TextureId texture, int index)
{
    return &painter->level->cutouts[painter->textures[texture].first + index];
}

static void next_frame(const Painter *painter, Playhead *head)
{
    int count = cutout_count(painter, head->texture);
    if (count == 0)
        return;
    head->first = head->end %= count;
    const Cutout *first = cutout_at(painter, head->texture, head->first);
    head->left_ms = first->milliseconds;
    while (head->end < count && cutout_at(painter, head->texture, head->end)->frame == first->frame)
        head->end++;
}

// Returns whether it is now at its start again, as a still picture always is.
static bool play_on(const Painter *painter, Playhead *head, int milliseconds)
{
    if (head->left_ms == 0)
        return true;
    head->left_ms -= milliseconds;
    if (head->left_ms > 0)
        return false;
    next_frame(painter, head);
    return head->first == 0;
}

// `spec` has the frame, its time, and what is done to the picture.
static bool copy_frame(Painter *painter, const Playhead *head, const Cutout *spec, Error *error)
{
    if (head->texture == NO_TEXTURE)
        return true;
    for (int i = head->first; i < max_int(head->end, 1); i++) {
        Cutout cutout = head->end > 0 ? *cutout_at(painter, head->texture, i)
                                      : (Cutout){.named = painter->level->textures[head->texture]};
        cutout.flips |= spec->flips;
        cutout.fade |= spec->fade;
        cutout.inset = spec->inset;
        cutout.frame = spec->frame;
        cutout.milliseconds = spec->milliseconds;
        if (!add_cutout(painter, spec->texture, &cutout, error))
            return false;
    }
    return true;
}

// A new frame starts whenever either picture changes, until both start again together.
static bool combine(Painter *painter, TextureId texture, const Retouch *retouch, Error *error)
{
    Playhead top = {.texture = retouch->picture};
    Playhead under = {.texture = retouch->under};
    next_frame(painter, &top);
    next_frame(painter, &under);
    for (int frame = 0; frame < LEVEL_MAX_FRAMES; frame++) {
        int ms = (top.left_ms && under.left_ms ? min_int : max_int)(top.left_ms, under.left_ms);
        Cutout as_it_is = {.texture = texture, .frame = frame, .milliseconds = ms};
        Cutout touched = as_it_is;
        touched.flips = retouch->flips;
        touched.fade = retouch->fade;
        touched.inset = retouch->inset;
        if (!copy_frame(painter, &under, &as_it_is, error) ||
            !copy_frame(painter, &top, &touched, error))
            return false;
        bool top_is_round = play_on(painter, &top, ms);
        if (play_on(painter, &under, ms) && top_is_round)
            return true;
    }
    notes_warn(
        painter->notes, NO_TILE, (TextPlace){0},
        "the animation of \"%s\" and the one under it together are cut to the limit of %d frames",
        painter->level->textures[retouch->picture].text, LEVEL_MAX_FRAMES);
    return true;
}

// Converted maps share a folder of pictures, so the name follows from what the picture shows.
static bool name_retouched(TextureId *out, Level *level, const Retouch *retouch, Error *error)
{
    char stem[NAME_SIZE - 10];
    char recipe[3 * NAME_SIZE];
    text_copy(stem, sizeof stem, level->textures[retouch->picture].text);
    snprintf(recipe, sizeof recipe, "%d %x %d %d %s", retouch->flips, retouch->fade,
             retouch->inset.x, retouch->inset.y,
             retouch->under == NO_TEXTURE ? "" : level->textures[retouch->under].text);
    int fresh = level->texture_count;
    for (uint32_t code = (uint32_t)hash_bytes(bytes_of_text(recipe)); level->texture_count == fresh;
         code++) {
        Name name;
        snprintf(name.text, sizeof name.text, "%s-%08x", stem, code);
        if (!level_texture(level, name.text, out, error))
            return false;
    }
    return true;
}

static Retouched *slot_for(Painter *painter, const Retouch *wanted)
{
    uint32_t slot = wanted->picture * 131U + wanted->under * 17U + wanted->flips +
                    wanted->fade % 1021 + (uint32_t)(wanted->inset.x + 3 * wanted->inset.y);
    for (;; slot++) {
        Retouched *known = &painter->retouched[slot % COUNT_OF(painter->retouched)];
        const Retouch *found = &known->retouch;
        if (known->result == 0 ||
            (found->picture == wanted->picture && found->under == wanted->under &&
             found->flips == wanted->flips && found->fade == wanted->fade &&
             point_equals(found->inset, wanted->inset)))
            return known;
    }
}

bool painter_retouch(TextureId *out, Painter *painter, Retouch retouch, Error *error)
{
    *out = retouch.picture;
    if (painter->is_plain)
        return true;
    if (retouch.under != NO_TEXTURE && retouch.fade >> 24 == 0 &&
        is_opaque(painter, retouch.picture))
        retouch.under = NO_TEXTURE;
    if (retouch.under == NO_TEXTURE && !retouch.flips && !retouch.fade && !retouch.inset.x &&
        !retouch.inset.y)
        return true;
    Retouched *known = slot_for(painter, &retouch);
    if (known->result == 0) {
        if (!name_retouched(out, painter->level, &retouch, error) ||
            !combine(painter, *out, &retouch, error))
            return false;
        *known = (Retouched){retouch, *out};
    }
    *out = known->result;
    return true;
}

uint8_t flips_of(uint32_t cell, double degrees)
{
    bool swaps = cell & CELL_SWAPS_AXES;
    bool mirrors_x = cell & CELL_MIRRORS_X;
    bool mirrors_y = cell & CELL_MIRRORS_Y;
    for (int quarters = wrap_int((int)lround(fmod(degrees, 360) / 90), 4); quarters > 0;
         quarters--) {
        bool mirrored_x = mirrors_x;
        swaps = !swaps;
        mirrors_x = !mirrors_y;
        mirrors_y = mirrored_x;
    }
    return (uint8_t)(swaps * FLIP_SWAPS_AXES | mirrors_x * FLIP_MIRRORS_X |
                     mirrors_y * FLIP_MIRRORS_Y);
}
