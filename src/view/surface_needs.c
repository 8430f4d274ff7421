#include "view/surface_needs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/changes.h"
#include "view/storeys.h"

static const char *const overlays[VARIANT_COUNT] = {
    [VARIANT_CRACKED] = "effects/crack",
    [VARIANT_LEVER] = "effects/lever",
    [VARIANT_LEVER_THROWN] = "effects/lever-thrown",
    [VARIANT_BELL] = "effects/bell",
    [VARIANT_BELL_THROWN] = "effects/bell-thrown",
    [VARIANT_BARRED] = "effects/door-bars",
};

static void find_uses_of_faces(unsigned *all, const StageFaces *faces, unsigned upper)
{
    all[faces->outside] |= upper;
    for (TileSide side = 0; side < TILE_SIDES; side++) {
        all[faces->upper[side]] |= upper;
        if (faces->lower[side] != SURFACE_NONE)
            all[faces->lower[side]] |= USE_WALL;
    }
}

static void find_uses(unsigned *all, const Art *art, const Level *level, const Storeys *storeys)
{
    static const unsigned uses[] = {
        [TILE_WALL] = USE_WALL,
        [TILE_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_SECRET_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_DOOR] = USE_WALL | USE_DOOR,
        [TILE_GRATE] = USE_GRATE,
        [TILE_CRACKED] = USE_WALL,
        [TILE_SWITCH] = USE_WALL,
    };
    unsigned upper = !storeys->heights ? 0 : USE_WALL | (art->look == LOOK_FULL ? USE_UPPER : 0);
    all[art->door_frame] = USE_WALL;
    all[0] = USE_WALL | upper; // the map's edge
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        all[tile->texture] |= uses[tile->kind];
        if (uses[tile->kind] & USE_SWITCH)
            all[art_surface(art, VARIANT_THROWN, tile->texture)] = uses[tile->kind];
        if (tile->kind == TILE_CRACKED)
            all[art_surface(art, VARIANT_CRACKED, tile->texture)] = USE_WALL;
        if (art->look == LOOK_FULL)
            all[storeys->flats[i].floor] |= USE_FLOOR;
        if (art->look == LOOK_FULL && storeys->flats[i].ceiling != SURFACE_SKY)
            all[storeys->flats[i].ceiling] |= USE_CEILING;
        if (storeys->faces)
            find_uses_of_faces(all, &storeys->faces[i], upper);
    }
    for (int i = 0; i < level->decoration_count; i++)
        all[level->decorations[i].texture] |= USE_GRATE; // which is drawn as a sprite is
}

// A picture that has a thrown form of its own is a switch already.
static void find_uses_of_switch(unsigned *all, const Art *art, OwnFiles files, const Level *level,
                                const Tile *tile)
{
    const char *name = level->textures[tile->texture].text;
    Variant ready = tile->bell ? VARIANT_BELL : VARIANT_LEVER;
    if (all[art_surface(art, ready, tile->texture)] ||
        (!tile->bell && all[art_surface(art, VARIANT_THROWN, tile->texture)]))
        return;
    Path thrown;
    snprintf(thrown.text, sizeof thrown.text, "textures/%s-thrown", name);
    if (!tile->bell &&
        (strcmp(name, "lift-switch") == 0 || files.has(files.context, thrown.text))) {
        all[art_surface(art, VARIANT_THROWN, tile->texture)] |= USE_WALL;
    } else {
        all[art_surface(art, ready, tile->texture)] = USE_WALL;
        all[art_surface(art, ready + 1, tile->texture)] = USE_WALL;
    }
}

static void find_uses_by_triggers(unsigned *all, const Art *art, OwnFiles files, const Level *level,
                                  const uint8_t *changes)
{
    unsigned floor = art->look == LOOK_FULL ? USE_FLOOR : 0;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        bool is_wall = tile_is_wall(tile);
        if (tile->kind == TILE_SWITCH)
            find_uses_of_switch(all, art, files, level, tile);
        if (changes[i] & CHANGE_IS_BARRED)
            all[art_surface(art, VARIANT_BARRED, tile->texture)] = USE_WALL;
        if (changes[i] & CHANGE_IS_REMOVED)
            all[tile->floor] |= floor;
        if (changes[i] & CHANGE_GOES_DARK && (is_wall || floor))
            all[art_surface(art, VARIANT_UNLIT, is_wall ? tile->texture : tile->floor)] |=
                USE_UNLIT | (is_wall ? USE_WALL : floor);
    }
}

static Name surface_name(const Art *art, const Level *level, int index)
{
    if (index == art->door_frame)
        return name_of("door-frame");
    Name name = level->textures[index % art->texture_count];
    size_t length = strlen(name.text);
    if (index / art->texture_count == VARIANT_THROWN)
        snprintf(name.text + length, sizeof name.text - length, "-thrown");
    return name;
}

static void add_surface(ArtNeeds *needs, const Art *art, OwnFiles files, const Level *level,
                        int index, unsigned uses)
{
    ArtNeed need = {FORM_SURFACE, .place = &art->surfaces[index], .uses = uses};
    need.overlay = index == art->door_frame ? NULL : overlays[index / art->texture_count];
    Name name = surface_name(art, level, index);
    int lock = looks_lock_of_texture(art->content, name.text);
    if (lock != LOCK_NONE && index != art->door_frame &&
        !level_cutout(level, (TextureId)(index % art->texture_count))) {
        KindAsset door = looks_door(files, art->content, lock);
        need.recolour = door.recolour;
        name = name_of(path_name(door.name.text));
    }
    art_needs_add(needs, need, name.text);
}

bool surface_needs_add(ArtNeeds *needs, Art *art, OwnFiles files, const Level *level,
                       const uint8_t *changes, bool railed)
{
    int count = VARIANT_COUNT * level->texture_count + 1;
    unsigned *all = calloc((size_t)count, sizeof *all);
    art->surfaces = calloc((size_t)count, sizeof *art->surfaces);
    art->surface_count = all && art->surfaces ? count : 0;
    art->texture_count = level->texture_count;
    art->door_frame = count - 1;
    Storeys storeys;
    needs->failed |= !storeys_plan(&storeys, level);
    if (all && art->surfaces && !needs->failed) {
        find_uses(all, art, level, &storeys);
        find_uses_by_triggers(all, art, files, level, changes);
    }
    unsigned shaded = USE_SHADED | (storeys.heights ? USE_TALL_FOOT : 0);
    art->stage_bytes +=
        (size_t)level->width * (size_t)level->height *
        ((storeys.heights ? sizeof(StageHeights) : 0) + (storeys.faces ? sizeof(StageFaces) : 0));
    storeys_free(&storeys);
    for (int i = 0; all && i < art->surface_count; i++) {
        unsigned uses = all[i] | (all[i] & USE_SWITCH && railed ? USE_RAILED : 0) |
                        (all[i] & USE_WALL && art->look == LOOK_FULL ? shaded : 0);
        if (uses)
            add_surface(needs, art, files, level, i, uses);
    }
    free(all);
    return art->surface_count > 0;
}
