// Which picture or sound a definition has. They go by its name: "items/NAME", "sounds/NAME-alert".
//
// One that looks like another is settled file by file. A file of its own name in the map's folder
// comes first, or with `built-in-art` one of the game's; then a `picture`, `sound` or `icon` that
// it states; then whatever the other has. A lock, key or ammunition that is like nothing borrows
// from the base's first, and a borrowed door or key takes the colour of its own lock.
#pragma once
#include "assets/assets.h"

// Says whether the map's own folder has an asset, such as "items/statue".
typedef struct {
    bool (*has)(void *context, const char *name);
    void *context;
    bool (*is_built_in)(void *context, const char *name); // as assets_are_built_in; may be NULL
} OwnFiles;

OwnFiles own_files_of(Assets *assets);

static inline bool own_files_game_has(OwnFiles files, const char *name)
{
    return files.is_built_in && files.is_built_in(files.context, name);
}

typedef struct {
    Name name;   // with its folder; nothing may have it
    Name wanted; // the file that the definition would have of its own
    int source;  // the kind that it belongs to
    bool is_own; // it is in the map's folder
    Recolour recolour;
} KindAsset;

// `pose` is an enemy's, such as "walk", and otherwise "". Locks and ammunition give their icons.
KindAsset looks_picture(OwnFiles files, const Content *content, DefType type, int kind,
                        const char *pose);
KindAsset looks_door(OwnFiles files, const Content *content, int lock);

// `ending` follows the name, as "alert" does; "" for the sound that a kind is known by.
KindAsset looks_sound(OwnFiles files, const Content *content, DefType type, int kind,
                      const char *ending);

// On maps. One that states no colour has that of the key that it recolours.
uint32_t looks_lock_colour(const Content *content, int lock);

// The lock whose doors show a texture, such as "door-red"; or LOCK_NONE.
int looks_lock_of_texture(const Content *content, const char *texture);

// Whether the game comes with the kind's pictures and sounds.
static inline bool looks_are_ours(DefType type, int kind)
{
    return content_has(content_base(), type, kind);
}
