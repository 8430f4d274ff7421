// How one prop is described. It is sculpted round the y axis, in pixels, from y = 0 upward if it
// stands and downward if it hangs, and is then slid until it touches the edge of its frame.
#pragma once
#include "props/materials.h"
#include "sculpt/render.h"

typedef enum { PROP_STANDS, PROP_HANGS, PROP_FLIES } Footing;

// One frame being drawn.
typedef struct {
    Canvas *canvas;
    const Camera *camera;
    float phase; // from 0 up to 1 over the frames
} Take;

typedef struct {
    const char *name;
    void (*sculpt)(Model *m);
    void (*animate)(Model *m, float phase); // sculpts whatever differs between frames
    void (*overlay)(const Take *take);      // draws flat things on top, such as flames
    Footing footing;
    int frames;       // 0 means 1
    float yaw, pitch; // of the camera
    float spin;       // degrees of yaw added over all the frames
    float zoom;       // 0 means 1
    float tiles;      // the side of its frame, if more than 1
    bool is_pickup;   // lit more brightly and given a glint, which no decoration has
} Prop;

// Each list ends with a row that has no name.
extern const Prop pickup_props[], treasure_props[], light_props[], hall_props[];
extern const Prop store_props[], dungeon_props[], yard_props[], effect_props[];
extern const Prop armoury_props[], ordnance_props[], relic_props[], missile_props[], arena_props[];
extern const Prop captive_props[], smithy_props[], tree_props[], town_props[], timber_props[];
extern const Prop works_props[], glacier_props[], tomb_props[], orrery_props[], harpoon_props[];

// The prop of that name, which must exist.
const Prop *prop_named(const char *name);
