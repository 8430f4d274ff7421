// The pictures that one level needs, ready for the renderer. Only those are loaded, all at once, so
// that no frame ever waits for a file. The arsenal's are left empty in a world without ballistics.
// They are shared with any other level that is loaded, and paid for from the budget.
#pragma once
#include "assets/assets.h"
#include "assets/budget.h"
#include "render/stage.h"
#include "sim/world.h"
#include "view/poses.h"

typedef enum { LOOK_CLASSIC, LOOK_FULL } Look;

enum { ANIMATION_TICS = 7, VIEW_COUNT = 8, WALK_STEPS = 4, PLACEHOLDER_SIDE = 8 };

typedef struct {
    SpriteTexture *frames;
    int count;
} Strip;

// The pictures in effects/ that belong to no actor.
typedef enum {
    PROP_BULLET_MARK,
    PROP_SCORCH,
    PROP_BLAST,
    PROP_SMOKE,
    PROP_RUBBLE,
    PROP_SPAWN, // these two are for scripted levels
    PROP_FLAMES,
    PROP_COUNT
} Prop;

// The forms in which each of a level's textures can be shown.
typedef enum {
    VARIANT_PLAIN,
    VARIANT_THROWN, // its own NAME-thrown
    VARIANT_UNLIT,
    VARIANT_CRACKED, // from here on, with a picture laid over it
    VARIANT_LEVER,
    VARIANT_LEVER_THROWN,
    VARIANT_BELL,
    VARIANT_BELL_THROWN,
    VARIANT_BARRED,
    VARIANT_COUNT
} Variant;

// One frame of a texture, in whichever forms the level uses it.
typedef struct {
    WallTexture walls[WALL_ENDS][2]; // any but the first may be empty
    FlatTexture floor, ceiling;
    SpriteTexture grate;
} SurfaceFrame;

typedef struct {
    SurfaceFrame *frames; // none if the level never shows it
    int count;
    Rgb glow; // the mean light of its glowing texels, over the whole texture
} SurfaceArt;

typedef struct {
    const Content *content; // whose kinds number the next five; it is one of the users
    Strip (*actors)[POSE_COUNT];
    Strip *items, *unlit_items;
    Strip *weapons;
    Strip *projectiles;
    Strip props[PROP_COUNT];
    Strip rings; // the aim marker
    Image sky;
    Look look;
    bool classic_sprites;
    bool is_flat; // the level

    // The level's textures under their own numbers, again for each Variant, and the door frame.
    SurfaceArt *surfaces;
    int surface_count;
    int texture_count, door_frame;
    int flat_size_log2;

    Shared **held;
    int held_count;
    size_t bytes;       // that it has paid for
    size_t stage_bytes; // set aside for the stage and its light, and not yet paid
} Art;

// What decides a level's pictures, besides the level.
typedef struct {
    Look look;
    bool ballistic;
    bool two_sided_switches; // they work only from the east and west, and should show only there
} ArtSetting;

ArtSetting art_setting(const World *world, Look look);

#define ART_SETTING_FULLEST ((ArtSetting){LOOK_FULL, .ballistic = true})

// A picture that nothing has is replaced by a chequer, and large ones are made smaller if the
// budget asks it, each with a warning. It is safe to free even after a failure.
bool art_load(Art *out, Assets *assets, const Level *level, ArtSetting setting, Error *error);
bool art_load_ghost(Art *art, Assets *assets);

// Once the stage is made, with whatever it holds besides its tiles and their light.
bool art_pay_for_stage(Art *art, size_t more_bytes, Error *error);

// Whether the level could be loaded now as finely as it could alone, and leave room for a replay.
bool art_has_room(Assets *assets, const Level *level, ArtSetting setting);

void art_free(Art *art);

static inline uint16_t art_surface(const Art *art, Variant variant, int texture)
{
    return (uint16_t)((int)variant * art->texture_count + texture);
}

// A strip that is too short repeats its last frame.
static inline const SpriteTexture *strip_frame(Strip strip, int frame)
{
    return &strip.frames[min_int(frame, strip.count - 1)];
}
