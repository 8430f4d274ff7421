#include "assets/looks.h"

#include <string.h>

#include "assets/recolour.h"
#include "content/keys.h"
#include "core/text/text.h"

#define DOOR_PREFIX "door-"

enum {
    FIRST_LOCK = LOCK_NONE + 1,
    DOOR_PANEL = 0xE02038, // behind the emblem of the first lock's door
    DOOR_STEEL = 0x909090, // the others', and all that the classic doors have
};

// How one of a kind's files is named.
typedef struct {
    const char *before, *after; // the kind's name
    const char *joint;          // before a pose or an ending
    size_t stated_at;           // where a definition may state another name; 0 for nowhere
    const char *stated_folder;
} Naming;

static const Naming pictures[DEF_TYPE_COUNT] = {
    [DEF_ENEMY] = {"actors/", "", .joint = "/"},
    [DEF_MISSILE] = {"effects/", .after = ""},
    [DEF_PROJECTILE] = {"effects/", "", NULL, offsetof(ProjectileDef, picture), "effects/"},
    [DEF_ITEM] = {"items/", .after = ""},
    [DEF_WEAPON] = {"weapons/", .after = ""},
    [DEF_AMMUNITION] = {"ui/icon-", "", NULL, offsetof(AmmunitionDef, icon), "ui/"},
    [DEF_LOCK] = {"ui/icon-", .after = "-key"},
};

static const Naming sounds[DEF_TYPE_COUNT] = {
    [DEF_ENEMY] = {"sounds/", "", .joint = "-"},
    [DEF_MISSILE] = {"sounds/", .after = ""},
    [DEF_PROJECTILE] = {"sounds/", "", "-", offsetof(ProjectileDef, sound), "sounds/"},
    [DEF_ITEM] = {"sounds/pickup-", "", NULL, offsetof(ItemDef, sound), "sounds/"},
    [DEF_WEAPON] = {"sounds/", .after = ""},
};

static const Naming doors = {"textures/" DOOR_PREFIX, .after = ""};

static bool assets_have_own(void *assets, const char *name)
{
    Path relative;
    return assets_own_name(assets, name, &relative);
}

static bool game_has(void *assets, const char *name)
{
    return assets_are_built_in(assets, name);
}

OwnFiles own_files_of(Assets *assets)
{
    return (OwnFiles){assets_have_own, assets, game_has};
}

static Name own_name(const Naming *naming, const Definition *definition, const char *part)
{
    Name name;
    text_format(name.text, sizeof name.text, "%s%s%s%s%s", naming->before, definition->name,
                naming->after, part[0] ? naming->joint : "", part);
    return name;
}

// Not one that `like` has merely copied: the other may have a file of its own that comes first.
static const char *stated_name(const Naming *naming, const Content *content,
                               const Definition *definition)
{
    if (!naming->stated_at)
        return "";
    const char *stated = (const char *)definition + naming->stated_at;
    if (definition->looks_like == NO_KIND)
        return stated;
    const Definition *other = content_definition(content, definition->type, definition->looks_like);
    return strcmp(stated, (const char *)other + naming->stated_at) == 0 ? "" : stated;
}

static KindAsset resolve(OwnFiles files, const Content *content, DefType type, int kind,
                         const Naming *naming, const char *part)
{
    const Definition *definition = content_definition(content, type, kind);
    KindAsset asset = {.wanted = own_name(naming, definition, part),
                       .recolour = definition->recolour};
    for (asset.source = kind;; asset.source = definition->looks_like) {
        definition = content_definition(content, type, asset.source);
        const char *stated = part[0] ? "" : stated_name(naming, content, definition);
        bool borrows = definition->looks_like != NO_KIND;
        asset.name = own_name(naming, definition, part);
        asset.is_own = (borrows || !stated[0]) && files.has(files.context, asset.name.text);
        if (asset.is_own || (!borrows && !stated[0]) ||
            (definition->built_in_art && own_files_game_has(files, asset.name.text)))
            return asset;
        if (stated[0]) {
            text_format(asset.name.text, sizeof asset.name.text, "%s%s",
                        strchr(stated, '/') ? "" : naming->stated_folder, stated);
            asset.wanted = asset.name;
            asset.is_own = files.has(files.context, asset.name.text);
            return asset;
        }
    }
}

static int lock_of(const Content *content, DefType type, int kind)
{
    return type == DEF_LOCK   ? kind
           : type == DEF_ITEM ? item_def(content, kind)->unlocks
                              : LOCK_NONE;
}

static int first_key(void)
{
    int kind = 0;
    while (item_def(content_base(), kind)->unlocks != FIRST_LOCK)
        kind++;
    return kind;
}

// The kind that stands in for a picture that nothing has, or NO_KIND.
static int stand_in(const Content *content, DefType type, int kind, const Naming *naming)
{
    bool is_ours = looks_are_ours(type, kind);
    if (type == DEF_LOCK)
        return is_ours && (naming == &doors || lock_has_key(content_base(), kind)) ? NO_KIND
                                                                                   : FIRST_LOCK;
    if (is_ours)
        return NO_KIND;
    if (type == DEF_AMMUNITION)
        return ammunition_def(content, kind)->icon[0] ? NO_KIND : RANKED_AMMUNITION;
    return lock_of(content, type, kind) == LOCK_NONE ? NO_KIND : first_key();
}

uint32_t looks_lock_colour(const Content *content, int lock)
{
    const LockDef *def = lock_def(content, lock);
    const LockDef *blank = type_specs[DEF_LOCK].blank;
    int other = def->head.looks_like;
    uint32_t unstated = other != NO_KIND                 ? lock_def(content, other)->colour
                        : looks_are_ours(DEF_LOCK, lock) ? lock_def(content_base(), lock)->colour
                                                         : blank->colour;
    if (def->head.recolour.count == 0 || def->colour != unstated)
        return def->colour;
    uint32_t drawn = unstated == blank->colour ? lock_def(content, FIRST_LOCK)->colour : unstated;
    return recolour_pixel(drawn, &def->head.recolour);
}

// From the colour that a picture was drawn in, to that of the lock which borrows it.
static Recolour tint_for_lock(const Content *content, int lock, int drawn_for, bool is_our_door)
{
    const Content *palette = looks_are_ours(DEF_LOCK, drawn_for) ? content_base() : content;
    uint32_t from = lock_def(palette, drawn_for)->colour;
    uint32_t to = looks_lock_colour(content, lock);
    if (from == to)
        return (Recolour){0};
    return (Recolour){{from, DOOR_PANEL, DOOR_STEEL}, {to, to, to}, .count = is_our_door ? 3 : 1};
}

static KindAsset resolve_picture(OwnFiles files, const Content *content, DefType type, int kind,
                                 const Naming *naming, const char *part)
{
    KindAsset asset = resolve(files, content, type, kind, naming, part);
    int other = asset.is_own ? NO_KIND : stand_in(content, type, asset.source, naming);
    if (other != NO_KIND) {
        KindAsset borrowed = resolve(files, content, type, other, naming, part);
        asset.name = borrowed.name;
        asset.source = borrowed.source;
        asset.is_own = borrowed.is_own;
    }
    int lock = lock_of(content, type, kind);
    int drawn_for = lock_of(content, type, asset.source);
    if (!asset.recolour.count && lock != LOCK_NONE && drawn_for != LOCK_NONE && lock != drawn_for)
        asset.recolour = tint_for_lock(content, lock, drawn_for, naming == &doors && !asset.is_own);
    return asset;
}

KindAsset looks_picture(OwnFiles files, const Content *content, DefType type, int kind,
                        const char *pose)
{
    return resolve_picture(files, content, type, kind, &pictures[type], pose);
}

KindAsset looks_door(OwnFiles files, const Content *content, int lock)
{
    return resolve_picture(files, content, DEF_LOCK, lock, &doors, "");
}

KindAsset looks_sound(OwnFiles files, const Content *content, DefType type, int kind,
                      const char *ending)
{
    return resolve(files, content, type, kind, &sounds[type], ending);
}

int looks_lock_of_texture(const Content *content, const char *texture)
{
    int lock = text_starts_any_case(texture, DOOR_PREFIX)
                   ? content_find(content, DEF_LOCK, texture + strlen(DOOR_PREFIX))
                   : NO_KIND;
    return lock == NO_KIND ? LOCK_NONE : lock;
}
