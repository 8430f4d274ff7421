#include "view/art_needs.h"

#include <stdio.h>
#include <stdlib.h>

#include "render/light_map.h"
#include "view/changes.h"
#include "view/surface_needs.h"

// The level and its world are held beside the stage. They are paid for with it, so that the largest
// levels leave less of the budget to pictures.
enum { WORLD_BYTES_PER_TILE = 96 };

enum { RELOAD_FRAMES = 8, PAIN_FRAMES = 2 };

static const char *const prop_names[PROP_COUNT] = {
    [PROP_BULLET_MARK] = "bullet-mark",
    [PROP_SCORCH] = "scorch",
    [PROP_BLAST] = "blast",
    [PROP_SMOKE] = "smoke",
    [PROP_RUBBLE] = "rubble",
    [PROP_SPAWN] = "spawn",
    [PROP_FLAMES] = "flames",
};

void art_needs_add(ArtNeeds *needs, ArtNeed need, const char *name)
{
    ArtNeed *list = array_grow(needs->list, needs->count, sizeof *list);
    needs->failed |= !list;
    if (!list)
        return;
    snprintf(need.name, sizeof need.name, "%s", name);
    needs->list = list;
    list[needs->count++] = need;
}

static void add_strip(ArtNeeds *needs, ArtNeed need, const KindAsset *picture)
{
    need.recolour = picture->recolour;
    need.wanted = picture->wanted;
    if (!((Strip *)need.place)->frames)
        art_needs_add(needs, need, picture->name.text);
}

static void add_item_as(ArtNeeds *needs, Art *art, OwnFiles files, int kind, ArtNeed need)
{
    KindAsset picture = looks_picture(files, art->content, DEF_ITEM, kind, "");
    const ItemDef *drawn = item_def(
        looks_are_ours(DEF_ITEM, picture.source) ? content_base() : art->content, picture.source);
    // A classic hanging lamp has a grey pool painted under it, where the full look has real light.
    // Nor may the pool rise with the lamp.
    bool painted_pool = art->classic_sprites && (art->look == LOOK_FULL || !art->is_flat) &&
                        !picture.is_own && item_is_lamp(drawn) && !drawn->shadow;
    need.uses |= painted_pool ? USE_UPPER_HALF : 0;
    add_strip(needs, need, &picture);
}

static void add_item(ArtNeeds *needs, Art *art, OwnFiles files, int kind)
{
    add_item_as(needs, art, files, kind, (ArtNeed){.place = &art->items[kind]});
}

static void add_unlit_lamps(ArtNeeds *needs, Art *art, OwnFiles files, const Level *level,
                            const uint8_t *changes)
{
    Usage added = {0};
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->type != THING_ITEM || usage_has(&added, DEF_ITEM, thing->kind) ||
            !(changes[level_index(level, thing->tile)] & CHANGE_GOES_DARK))
            continue;
        const ItemDef *def = item_def(art->content, thing->kind);
        usage_add(&added, art->content, DEF_ITEM, thing->kind);
        if (item_is_lamp(def))
            add_item_as(needs, art, files, thing->kind,
                        (ArtNeed){.place = &art->unlit_items[thing->kind],
                                  .uses = def->flickers ? USE_DOUSED : USE_UNLIT});
    }
}

static void add_missile(ArtNeeds *needs, Art *art, OwnFiles files, int kind)
{
    KindAsset picture = looks_picture(files, art->content, DEF_MISSILE, kind, "");
    add_strip(needs, (ArtNeed){.place = &art->actors[kind][POSE_STAND]}, &picture);
}

static void add_projectile(ArtNeeds *needs, Art *art, OwnFiles files, int kind)
{
    KindAsset picture = looks_picture(files, art->content, DEF_PROJECTILE, kind, "");
    add_strip(needs, (ArtNeed){.place = &art->projectiles[kind]}, &picture);
}

static void add_weapon(ArtNeeds *needs, Art *art, OwnFiles files, int kind)
{
    KindAsset picture = looks_picture(files, art->content, DEF_WEAPON, kind, "");
    ArtNeed need = {.place = &art->weapons[kind], .uses = USE_FILLS_VIEW};
    if (weapon_def(art->content, picture.source)->animation == ANIMATION_STAGES)
        need.frames[0] = STAGE_COUNT;
    else if (looks_are_ours(DEF_WEAPON, picture.source))
        need.frames[0] = RELOAD_FRAMES;
    add_strip(needs, need, &picture);
}

// The numbers of frames that actor_picture can make sense of.
static ArtNeed pose_need(Strip *place, const ActorDef *def, Pose pose)
{
    int pictures = pose_picture_count(def, pose);
    int others[POSE_COUNT] = {
        [POSE_STAND] = pictures * VIEW_COUNT,
        [POSE_WALK] = def->behaviour == BEHAVIOUR_DRIFTER && pictures < WALK_STEPS
                          ? WALK_STEPS
                          : pictures * VIEW_COUNT,
        [POSE_PAIN] = pictures == 1 ? PAIN_FRAMES : 0,
    };
    return (ArtNeed){.place = place, .frames = {pictures, others[pose]}};
}

// Of the base's, only the rank and file have a picture for standing. Any other shows its first
// step.
static bool needs_stand(OwnFiles files, const ActorDef *def, const KindAsset *stand)
{
    if (!actor_has_pose(def, POSE_WALK) || stand->is_own)
        return true;
    return looks_are_ours(DEF_ENEMY, stand->source)
               ? enemy_is_common(actor_def(content_base(), stand->source))
               : own_files_game_has(files, stand->name.text);
}

// Another way to die must come from the same art as the plain one.
static bool matches_death(const Art *art, OwnFiles files, int kind, const KindAsset *fall)
{
    KindAsset death = looks_picture(files, art->content, DEF_ENEMY, kind, pose_names[POSE_DEATH]);
    if (fall->is_own)
        return fall->source == death.source || fall->source == kind;
    bool is_classic = art->classic_sprites && looks_are_ours(DEF_ENEMY, death.source);
    return fall->source == death.source && !death.is_own && !is_classic &&
           own_files_game_has(files, fall->name.text);
}

static void add_enemy(ArtNeeds *needs, Art *art, OwnFiles files, int kind)
{
    const ActorDef *def = actor_def(art->content, kind);
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        if (!actor_has_pose(def, pose))
            continue;
        KindAsset picture = looks_picture(files, art->content, DEF_ENEMY, kind, pose_names[pose]);
        const ActorDef *drawn = actor_def(art->content, picture.source);
        if (pose > POSE_DEATH ? matches_death(art, files, kind, &picture)
                              : pose != POSE_STAND || needs_stand(files, def, &picture))
            add_strip(needs, pose_need(&art->actors[kind][pose], drawn, pose), &picture);
    }
}

void art_needs_add_ghost(ArtNeeds *needs, Art *art, Assets *assets)
{
    add_enemy(needs, art, own_files_of(assets), player_def(art->content)->ghost);
}

static void add_kinds(ArtNeeds *needs, Art *art, OwnFiles files, const Level *level, bool ballistic)
{
    static void (*const adders[DEF_TYPE_COUNT])(ArtNeeds *, Art *, OwnFiles, int) = {
        [DEF_ENEMY] = add_enemy, [DEF_MISSILE] = add_missile, [DEF_PROJECTILE] = add_projectile,
        [DEF_ITEM] = add_item,   [DEF_WEAPON] = add_weapon,
    };
    Usage usage = {0};
    level_add_usage(&usage, level, -1);
    if (ballistic)
        usage_add_arsenal(&usage, art->content);
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        if (!adders[type] || (type == DEF_PROJECTILE && !ballistic))
            continue;
        for (int kind = 0; kind < content_count(art->content, type); kind++)
            if (usage_has(&usage, type, kind))
                adders[type](needs, art, files, kind);
    }
}

static bool has_boss(const Level *level)
{
    for (const Thing *thing = level->things; thing != END_OF(level->things, level->thing_count);
         thing++)
        if (thing->type == THING_ENEMY && actor_def(level->content, thing->kind)->boss)
            return true;
    return false;
}

static void add_props(ArtNeeds *needs, Art *art, const Level *level, bool ballistic)
{
    bool scripted = level_is_scripted(level);
    bool has_throes = !art->classic_sprites && has_boss(level);
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        if (prop == PROP_BULLET_MARK || (prop < PROP_SPAWN && ballistic) ||
            (prop == PROP_BLAST && has_throes) ||
            ((prop >= PROP_SPAWN || prop == PROP_SMOKE) && scripted))
            art_needs_add(needs, (ArtNeed){.place = &art->props[prop]},
                          path_join("effects", prop_names[prop]).text);
}

static void add_sky(ArtNeeds *needs, Art *art, const Level *level)
{
    for (int i = 0; art->look == LOOK_FULL && i < level->width * level->height; i++) {
        if (level->tiles[i].ceiling == TEXTURE_SKY) {
            art_needs_add(needs, (ArtNeed){FORM_SKY, .place = &art->sky, .uses = USE_FILLS_VIEW},
                          path_join("skies", level->atmosphere.sky.text).text);
            return;
        }
    }
}

static bool make_room_for_kinds(Art *art)
{
    const Content *content = art->content;
    art->actors = calloc((size_t)content_count(content, DEF_ENEMY), sizeof *art->actors);
    art->items = calloc((size_t)content_count(content, DEF_ITEM), sizeof(Strip));
    art->unlit_items = calloc((size_t)content_count(content, DEF_ITEM), sizeof(Strip));
    art->weapons = calloc((size_t)content_count(content, DEF_WEAPON), sizeof(Strip));
    art->projectiles = calloc((size_t)content_count(content, DEF_PROJECTILE), sizeof(Strip));
    return art->actors && art->items && art->unlit_items && art->weapons && art->projectiles;
}

bool art_needs_list(ArtNeeds *out, Art *art, Assets *assets, const Level *level, ArtSetting setting)
{
    size_t light = sizeof(uint32_t) * LIGHT_CELLS_PER_TILE * LIGHT_CELLS_PER_TILE;
    size_t tile = WORLD_BYTES_PER_TILE + sizeof(StageTile) + sizeof(StageFlats) +
                  (setting.look == LOOK_FULL ? light : 0);
    *out = (ArtNeeds){0};
    *art = (Art){.content = content_hold(level->content),
                 .look = setting.look,
                 .is_flat = level_is_flat(level),
                 .classic_sprites = assets_classic_game(assets) != NULL,
                 .stage_bytes = (size_t)level->width * (size_t)level->height * tile};
    uint8_t *changes = make_room_for_kinds(art) ? changes_of_tiles(level) : NULL;
    if (!changes)
        return false;
    OwnFiles files = own_files_of(assets);
    add_kinds(out, art, files, level, setting.ballistic);
    add_unlit_lamps(out, art, files, level, changes);
    add_props(out, art, level, setting.ballistic);
    add_sky(out, art, level);
    bool done = surface_needs_add(out, art, files, level, changes,
                                  setting.two_sided_switches && !assets_have_classic_art(assets));
    free(changes);
    return done && !out->failed;
}

Path art_need_asset(const ArtNeed *need)
{
    return need->form == FORM_SURFACE ? path_join("textures", need->name) : path_of(need->name);
}

Path art_need_wanted(const ArtNeed *need)
{
    return need->wanted.text[0] ? path_of(need->wanted.text) : art_need_asset(need);
}

void art_needs_free(ArtNeeds *needs)
{
    free(needs->list);
    *needs = (ArtNeeds){0};
}
