#include "view/art_needs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/light_map.h"
#include "view/item_looks.h"

// The level and its world are held beside the stage. They are paid for with it, so that the largest
// levels leave less of the budget to pictures.
enum { WORLD_BYTES_PER_TILE = 96 };

enum { CLASSIC_WEAPON_FRAMES = 5, ARSENAL_FRAMES = 8, PAIN_FRAMES = 2 };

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

static void add(ArtNeeds *needs, ArtNeed need, const char *name)
{
    ArtNeed *list = array_grow(needs->list, needs->count, sizeof *list);
    needs->failed |= !list;
    if (!list)
        return;
    snprintf(need.name, sizeof need.name, "%s", name);
    needs->list = list;
    list[needs->count++] = need;
}

static void add_strip(ArtNeeds *needs, ArtNeed need, const char *folder, const char *name)
{
    for (int i = 0; i < needs->count; i++)
        if (needs->list[i].place == need.place)
            return;
    if (!((Strip *)need.place)->frames)
        add(needs, need, folder ? path_join(folder, name).text : name);
}

static void add_item(ArtNeeds *needs, Art *art, ItemKind kind)
{
    // A classic hanging lamp has a grey pool painted under it, where the full look has real light.
    bool painted_pool = art->classic_sprites && art->look == LOOK_FULL &&
                        item_looks[kind].light_radius > 0 && item_looks[kind].casts_no_shadow;
    ArtNeed need = {.place = &art->items[kind], .uses = painted_pool ? USE_UPPER_HALF : 0};
    add_strip(needs, need, "items", item_names[kind]);
}

static void add_missile(ArtNeeds *needs, Art *art, MissileKind kind)
{
    add_strip(needs, (ArtNeed){.place = &art->actors[kind][POSE_STAND]}, "effects",
              missile_names[kind]);
    if (actor_defs[kind].bursts_into) {
        add_missile(needs, art, actor_defs[kind].bursts_into);
        add_missile(needs, art, MISSILE_SMOKE);
    }
}

static int pictures_in(const Phase *phases)
{
    int count = 1;
    for (const Phase *phase = phases; phase->tics; phase++)
        count = phase->picture == PICTURE_STANDING ? count : max_int(count, phase->picture + 1);
    return count;
}

// The numbers of frames that actor_picture can make sense of.
static ArtNeed pose_need(Strip *place, const ActorDef *def, Pose pose)
{
    int pictures = pictures_in(def->sequences[poses[pose].sequence]);
    int others[POSE_COUNT] = {
        [POSE_STAND] = VIEW_COUNT,
        [POSE_WALK] = def->style == STYLE_WRAITH ? WALK_STEPS : WALK_STEPS * VIEW_COUNT,
        [POSE_PAIN] = PAIN_FRAMES,
    };
    return (ArtNeed){.place = place, .frames = {pictures, others[pose]}};
}

void art_needs_add_enemy(ArtNeeds *needs, Art *art, EnemyKind kind)
{
    const ActorDef *def = &actor_defs[kind];
    Path folder = path_join("actors", enemy_names[kind == ENEMY_DEAD_GUARD ? ENEMY_GUARD : kind]);
    for (Pose pose = 0; pose < POSE_COUNT; pose++)
        if (def->sequences[poses[pose].sequence] && (pose != POSE_STAND || def->common))
            add_strip(needs, pose_need(&art->actors[kind][pose], def, pose), folder.text,
                      poses[pose].name);
    if (item_defs[def->drop].pickup)
        add_item(needs, art, def->drop);
    if (def->drops_its_gun)
        add_item(needs, art, ITEM_MACHINE_GUN);
    if (def->launches)
        add_missile(needs, art, def->launches);
    if (def->releases)
        art_needs_add_enemy(needs, art, def->releases);
}

static void add_things(ArtNeeds *needs, Art *art, const Level *level)
{
    bool tried[2][UINT8_MAX + 1] = {{false}};
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (tried[thing->type][thing->kind])
            continue;
        tried[thing->type][thing->kind] = true;
        if (thing->type == THING_ITEM)
            add_item(needs, art, thing->kind);
        else
            art_needs_add_enemy(needs, art, thing->kind);
    }
}

static void add_weapons(ArtNeeds *needs, Art *art, bool ballistic)
{
    for (Weapon weapon = 0; weapon < WEAPON_COUNT && (ballistic || weapon_is_classic(weapon));
         weapon++) {
        ArtNeed need = {
            .place = &art->weapons[weapon],
            .uses = USE_FILLS_VIEW,
            .frames = {weapon_is_classic(weapon) ? CLASSIC_WEAPON_FRAMES : ARSENAL_FRAMES}};
        add_strip(needs, need, "weapons", weapon_defs[weapon].name);
    }
    for (Prop prop = 0; prop < (ballistic ? PROP_COUNT : PROP_BULLET_MARK + 1); prop++)
        add_strip(needs, (ArtNeed){.place = &art->props[prop]}, "effects", prop_names[prop]);
    for (ProjectileKind kind = 0; ballistic && kind < PROJECTILE_KIND_COUNT; kind++)
        add_strip(needs, (ArtNeed){.place = &art->projectiles[kind]}, NULL,
                  projectile_pictures[kind]);
}

static void add_sky(ArtNeeds *needs, Art *art, const Level *level)
{
    for (int i = 0; art->look == LOOK_FULL && i < level->width * level->height; i++) {
        if (level->tiles[i].ceiling == TEXTURE_SKY) {
            add(needs, (ArtNeed){FORM_SKY, .place = &art->sky, .uses = USE_FILLS_VIEW},
                path_join("skies", level->atmosphere.sky.text).text);
            return;
        }
    }
}

static void find_uses(unsigned *all, const Art *art, const Level *level)
{
    static const unsigned uses[] = {
        [TILE_WALL] = USE_WALL,
        [TILE_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_SECRET_EXIT] = USE_WALL | USE_SWITCH,
        [TILE_DOOR] = USE_WALL,
        [TILE_GRATE] = USE_GRATE,
        [TILE_CRACKED] = USE_WALL,
    };
    all[0] = all[art->door_frame] = USE_WALL; // the first is also the map's edge
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        all[tile->texture] |= uses[tile->kind];
        if (uses[tile->kind] & USE_SWITCH)
            all[art->first_thrown + tile->texture] = uses[tile->kind];
        if (tile->kind == TILE_CRACKED)
            all[art->first_cracked + tile->texture] = USE_WALL | USE_CRACKED;
        if (art->look == LOOK_FULL)
            all[tile->floor] |= USE_FLOOR;
        if (art->look == LOOK_FULL && tile->ceiling != TEXTURE_SKY)
            all[tile->ceiling] |= USE_CEILING;
    }
    for (int i = 0; i < level->decoration_count; i++)
        all[level->decorations[i].texture] |= USE_GRATE; // which is drawn as a sprite is
}

static Name surface_name(const Art *art, const Level *level, int index)
{
    if (index == art->door_frame)
        return name_of("door-frame");
    Name name = level->textures[index % art->first_thrown];
    size_t length = strlen(name.text);
    if (index >= art->first_thrown && index < art->first_cracked)
        snprintf(name.text + length, sizeof name.text - length, "-thrown");
    return name;
}

static bool add_surfaces(ArtNeeds *needs, Art *art, const Level *level, bool railed)
{
    int count = 3 * level->texture_count + 1;
    unsigned *all = calloc((size_t)count, sizeof *all);
    art->surfaces = calloc((size_t)count, sizeof *art->surfaces);
    art->surface_count = all && art->surfaces ? count : 0;
    art->first_thrown = level->texture_count;
    art->first_cracked = 2 * level->texture_count;
    art->door_frame = count - 1;
    if (all && art->surfaces)
        find_uses(all, art, level);
    for (int i = 0; all && i < art->surface_count; i++) {
        unsigned uses = all[i] | (all[i] & USE_SWITCH && railed ? USE_RAILED : 0) |
                        (all[i] & USE_WALL && art->look == LOOK_FULL ? USE_SHADED : 0);
        if (uses)
            add(needs, (ArtNeed){FORM_SURFACE, .place = &art->surfaces[i], .uses = uses},
                surface_name(art, level, i).text);
    }
    free(all);
    return art->surface_count > 0;
}

bool art_needs_list(ArtNeeds *out, Art *art, const Assets *assets, const Level *level,
                    ArtSetting setting)
{
    size_t light = sizeof(uint32_t) * LIGHT_CELLS_PER_TILE * LIGHT_CELLS_PER_TILE;
    size_t tile = WORLD_BYTES_PER_TILE + sizeof(StageTile) + sizeof(StageFlats) +
                  (setting.look == LOOK_FULL ? light : 0);
    *out = (ArtNeeds){0};
    *art = (Art){.look = setting.look,
                 .classic_sprites = assets_have_classic_art(assets),
                 .stage_bytes = (size_t)level->width * (size_t)level->height * tile};
    add_weapons(out, art, setting.ballistic);
    add_sky(out, art, level);
    add_things(out, art, level);
    return add_surfaces(out, art, level, setting.two_sided_switches && !art->classic_sprites) &&
           !out->failed;
}

Path art_need_asset(const ArtNeed *need)
{
    return need->form == FORM_SURFACE ? path_join("textures", need->name) : path_of(need->name);
}

void art_needs_free(ArtNeeds *needs)
{
    free(needs->list);
    *needs = (ArtNeeds){0};
}
