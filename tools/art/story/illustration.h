// How a story picture is described: a painted backdrop, models that are seen through a lens and lit
// in colour, a floor, and what hangs in the air. A page's words cover the lower half, and a narrow
// window cuts 100 pixels from each side.
//
// A place is a column, a row, and a distance from the eye. At STORY_FOCUS, a unit is one pixel.
#pragma once
#include "story/air.h"
#include "story/people.h"

enum { STORY_WIDTH = 800, STORY_HEIGHT = 450, STORY_FOCUS = 700 };
enum { STORY_MAX_LIGHTS = 6, STORY_MAX_SUBJECTS = 28, STORY_MAX_AIRS = 20 };

typedef struct {
    Vec place;
    uint32_t colour;
    float strength;
    float reach; // where it has faded to nothing; 0 if it never fades
    bool casts_shadows;
} StoryLight;

// One model. It is whichever of `sculpt`, `prop`, `figure` and `person` is given.
typedef struct {
    Vec place;  // with a distance of 0, it stands on the floor at that row
    float size; // pixels to one of its units
    Turn turn;
    float anchor; // the height within it of the point that is put at `place`
    void (*sculpt)(Model *m);
    const char *prop;
    const Figure *figure;
    const Person *person;
} Subject;

// Level ground or water, out to the horizon.
typedef struct {
    const Surface *surface; // its `mirror` is a true reflection; NULL if there is no floor
    float drop;             // below the eye
    float swell;            // the steepness of its waves or drifts
} Floor;

// Each list ends at its first empty row.
typedef struct {
    const char *name;
    float horizon;
    void (*backdrop)(Canvas *canvas); // if not plain haze
    uint32_t ambient;                 // the light in the shadows
    uint32_t haze;
    float haze_from, haze_to; // the distances at which it begins, and hides everything
    StoryLight lights[STORY_MAX_LIGHTS];
    Subject subjects[STORY_MAX_SUBJECTS];
    Floor floor;
    Air airs[STORY_MAX_AIRS]; // from the back to the front
} Illustration;

// It has few enough colours for a palette.
Canvas illustration_draw(const Illustration *illustration);

extern const Illustration story_unmasked, story_king, story_valley, story_barge, story_mould;
extern const Illustration story_glacier, story_fitting, story_face, story_thaw;
