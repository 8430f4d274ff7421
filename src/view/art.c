#include "view/art.h"

#include <stdlib.h>
#include <string.h>

#include "view/aim.h"
#include "view/item_looks.h"

enum { PLACEHOLDER_SIDE = 8 };

const char *const missile_names[ACTOR_KIND_LIMIT] = {
    [MISSILE_NEEDLE] = "needle", [MISSILE_ROCKET] = "rocket",       [MISSILE_FIREBALL] = "fireball",
    [MISSILE_SMOKE] = "smoke",   [MISSILE_EXPLOSION] = "explosion",
};

static const char *const projectile_pictures[PROJECTILE_KIND_COUNT] = {
    [PROJECTILE_GRENADE] = "effects/grenade",   [PROJECTILE_ROCKET] = "effects/shell-rocket",
    [PROJECTILE_DART] = "effects/dart",         [PROJECTILE_NEEDLE] = "effects/needle",
    [PROJECTILE_FIREBALL] = "effects/fireball", [PROJECTILE_KEG] = "items/powder-keg",
};

static const char *const prop_names[PROP_COUNT] = {
    [PROP_BULLET_MARK] = "bullet-mark",
    [PROP_SCORCH] = "scorch",
    [PROP_BLAST] = "blast",
    [PROP_SMOKE] = "smoke",
    [PROP_RUBBLE] = "rubble",
};

// An enemy has the poses of its sequences. Any that cannot be seen from the side needs no stand.
static const struct {
    const char *name;
    Sequence sequence;
} poses[POSE_COUNT] = {
    [POSE_STAND] = {"stand", SEQUENCE_STAND}, [POSE_WALK] = {"walk", SEQUENCE_CHASE},
    [POSE_PAIN] = {"pain", SEQUENCE_PAIN},    [POSE_ATTACK] = {"attack", SEQUENCE_ATTACK},
    [POSE_DEATH] = {"death", SEQUENCE_DEATH},
};

bool art_placeholder(Assets *assets, const char *name, Image *out)
{
    Error ignored;
    assets_warn(assets, "there is no picture named \"%s\"", name);
    if (!image_create(out, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, &ignored))
        return false;
    for (int i = 0; i < PLACEHOLDER_SIDE * PLACEHOLDER_SIDE; i++)
        out->pixels[i] = (i + i / PLACEHOLDER_SIDE) % 2 ? 0xFFC030C0 : 0xFF202020;
    return true;
}

static void erase_lower_half(Image image)
{
    for (int y = image.height / 2; y < image.height; y++)
        memset(image_row(image, y), 0, (size_t)image.width * sizeof *image.pixels);
}

// Frees the image.
static bool make_strip(Strip *out, Image image)
{
    out->frames = calloc((size_t)image_frame_count(image), sizeof *out->frames);
    bool done = out->frames != NULL;
    for (; done && out->count < image_frame_count(image); out->count++)
        done = sprite_texture_create(&out->frames[out->count], image_frame(image, out->count));
    image_free(&image);
    return done;
}

// `retouch` may be NULL.
static bool load_retouched(Strip *out, Assets *assets, const char *name, void (*retouch)(Image))
{
    Image image;
    if (out->frames)
        return true;
    if (!assets_picture(assets, name, &image) && !art_placeholder(assets, name, &image))
        return false;
    if (retouch)
        retouch(image);
    return make_strip(out, image);
}

static bool load_strip(Strip *out, Assets *assets, const char *folder, const char *name)
{
    Path path = path_join(folder, name);
    return load_retouched(out, assets, path.text, NULL);
}

static bool load_item(Art *art, Assets *assets, ItemKind kind)
{
    // A classic hanging lamp has a grey pool painted under it, where the full look has real light.
    bool painted_pool = art->classic_sprites && art->look == LOOK_FULL &&
                        item_looks[kind].light_radius > 0 && item_looks[kind].casts_no_shadow;
    Path path = path_join("items", item_names[kind]);
    return load_retouched(&art->items[kind], assets, path.text,
                          painted_pool ? erase_lower_half : NULL);
}

static bool load_missile(Art *art, Assets *assets, MissileKind kind)
{
    MissileKind burst = actor_defs[kind].bursts_into;
    return load_strip(&art->actors[kind][POSE_STAND], assets, "effects", missile_names[kind]) &&
           (!burst ||
            (load_missile(art, assets, burst) && load_missile(art, assets, MISSILE_SMOKE)));
}

// With all that it can drop, throw or turn into.
static bool load_enemy(Art *art, Assets *assets, EnemyKind kind)
{
    const ActorDef *def = &actor_defs[kind];
    Path folder = path_join("actors", enemy_names[kind == ENEMY_DEAD_GUARD ? ENEMY_GUARD : kind]);
    for (Pose pose = 0; pose < POSE_COUNT; pose++)
        if (def->sequences[poses[pose].sequence] && (pose != POSE_STAND || def->common) &&
            !load_strip(&art->actors[kind][pose], assets, folder.text, poses[pose].name))
            return false;
    return (!item_defs[def->drop].pickup || load_item(art, assets, def->drop)) &&
           (!def->drops_its_gun || load_item(art, assets, ITEM_MACHINE_GUN)) &&
           (!def->launches || load_missile(art, assets, def->launches)) &&
           (!def->releases || load_enemy(art, assets, def->releases));
}

static bool load_things(Art *art, Assets *assets, const Level *level)
{
    bool tried[2][UINT8_MAX + 1] = {{false}};
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (tried[thing->type][thing->kind])
            continue;
        tried[thing->type][thing->kind] = true;
        if (!(thing->type == THING_ITEM ? load_item(art, assets, thing->kind)
                                        : load_enemy(art, assets, thing->kind)))
            return false;
    }
    return true;
}

static bool load_sky(Art *art, Assets *assets, const Level *level)
{
    Path path = path_join("skies", level->atmosphere.sky.text);
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i].ceiling == TEXTURE_SKY)
            return assets_picture(assets, path.text, &art->sky) ||
                   art_placeholder(assets, path.text, &art->sky);
    return true;
}

static bool load_weapons(Art *art, Assets *assets, bool ballistic)
{
    bool done = true;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT && (ballistic || weapon_is_classic(weapon));
         weapon++)
        done &= load_strip(&art->weapons[weapon], assets, "weapons", weapon_defs[weapon].name);
    for (Prop prop = 0; prop < (ballistic ? PROP_COUNT : PROP_BULLET_MARK + 1); prop++)
        done &= load_strip(&art->props[prop], assets, "effects", prop_names[prop]);
    for (ProjectileKind kind = 0; ballistic && kind < PROJECTILE_KIND_COUNT; kind++)
        done &= load_retouched(&art->projectiles[kind], assets, projectile_pictures[kind], NULL);
    Image rings;
    return done && aim_make_rings(&rings) && make_strip(&art->rings, rings);
}

bool art_load(Art *out, Assets *assets, const Level *level, const World *world, Look look)
{
    *out = (Art){.look = look, .classic_sprites = assets_have_classic_art(assets)};
    return load_weapons(out, assets, world->ballistic) &&
           (look != LOOK_FULL || load_sky(out, assets, level)) && load_things(out, assets, level) &&
           surface_art_load(out, assets, level, world->rules, look);
}

bool art_load_ghost(Art *art, Assets *assets)
{
    return load_enemy(art, assets, GHOST_LOOKS_LIKE);
}

static void free_strips(Strip *strips, int count)
{
    for (int i = 0; i < count; i++) {
        for (int frame = 0; frame < strips[i].count; frame++)
            sprite_texture_free(&strips[i].frames[frame]);
        free(strips[i].frames);
    }
}

void art_free(Art *art)
{
    for (int kind = 0; kind < ACTOR_KIND_LIMIT; kind++)
        free_strips(art->actors[kind], POSE_COUNT);
    free_strips(art->items, ITEM_KIND_COUNT);
    free_strips(art->weapons, WEAPON_COUNT);
    free_strips(art->projectiles, PROJECTILE_KIND_COUNT);
    free_strips(art->props, PROP_COUNT);
    free_strips(&art->rings, 1);
    image_free(&art->sky);
    surface_art_free(art);
    *art = (Art){0};
}
