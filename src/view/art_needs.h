// The list of pictures that a level needs, and where in its Art each belongs. Nothing is read, so
// it serves the loader, the budget, `check` and `convert` alike.
#pragma once
#include "assets/looks.h"
#include "view/art.h"

typedef enum { FORM_STRIP, FORM_SKY, FORM_SURFACE } ArtForm;

// How a picture is made ready.
enum {
    USE_WALL = 1,
    USE_SWITCH = 2,
    USE_FLOOR = 4,
    USE_CEILING = 8,
    USE_GRATE = 16,
    USE_UNLIT = 32,       // what glows in it is dark
    USE_RAILED = 64,      // a switch that shows only to the east and west
    USE_SHADED = 128,     // a wall in the full look
    USE_UPPER_HALF = 256, // of a strip
    USE_FILLS_VIEW = 512, // so it is the last to be made smaller
    USE_TALL_FOOT = 1024, // of a shaded wall: as the first of several storeys
    USE_UPPER = 2048,     // and as the others
    USE_DOUSED = 4096,    // of a strip: what glows in it is flame, and is gone
    USE_DOOR = 8192,      // a wall that slides
    USE_FLAT = USE_FLOOR | USE_CEILING,
};

#define RAIL_TEXTURE "lift-rail"

typedef struct {
    ArtForm form;
    char name[NAME_SIZE + 16]; // a surface's is without "textures/"
    void *place;               // a Strip, an Image or a SurfaceArt, by its form
    unsigned uses;
    int frames[2];       // the numbers of frames that it may have; 0 if any will do
    const char *overlay; // the name of a picture that is laid over a surface, or NULL
    Recolour recolour;
    Name wanted; // a definition's own name for it, with the folder; else empty

    // From art_needs_measure.
    PictureInfo info; // of the largest picture that it is made from; the key is of them all
    bool is_missing;
    bool is_repeat; // an earlier need gives the very same
} ArtNeed;

// Starts zeroed.
typedef struct {
    ArtNeed *list;
    int count;
    bool failed; // memory ran out
} ArtNeeds;

// Sets the art's look and numbers its surfaces. Free both the needs and the art, even on failure.
bool art_needs_list(ArtNeeds *out, Art *art, Assets *assets, const Level *level,
                    ArtSetting setting);

// If memory runs out, the list is marked as failed.
void art_needs_add(ArtNeeds *needs, ArtNeed need, const char *name);

// The enemy that a raced run is drawn as, unless the art already has it.
void art_needs_add_ghost(ArtNeeds *needs, Art *art, Assets *assets);

// Reads the pictures' headers, and warns of any strip of the wrong shape.
void art_needs_measure(ArtNeeds *needs, Assets *assets);

// Its name among the assets, with the folder.
Path art_need_asset(const ArtNeed *need);

// The name that a mapper should give it, if nothing has the other.
Path art_need_wanted(const ArtNeed *need);
void art_warn_of_missing(Assets *assets, const char *name);

void art_needs_free(ArtNeeds *needs);
