// A sculpture: a list of parts, each built from shapes. Shapes melt together inside a part and
// never between parts, and a dark line is drawn where one part passes in front of another.
//
//     Model *m = model_new();
//     part(m, &surface_wood, 2);                                  // a mug, blended over 2 pixels
//     add(m, cylinder(vec(0, 0, 0), vec(0, 20, 0), 8));
//     add(m, turned(ring(vec(9, 10, 0), 5, 1.5F), 0, 90, 0));
//     carve(m, cylinder(vec(0, 3, 0), vec(0, 21, 0), 6));
//     paint(m, &surface_brass, box(vec(0, 17, 0), vec(9, 1, 9), 0));
//     Canvas picture = model_render(m, &camera);                  // render.h
//     model_free(m);
#pragma once
#include "sculpt/shape.h"
#include "sculpt/surface.h"

enum { MODEL_MAX_PARTS = 512, MODEL_MAX_STROKES = 2048, MODEL_MAX_ETCHINGS = 256 };
enum { MODEL_MAX_LAMPS = 8 };

typedef enum { STROKE_ADD, STROKE_CARVE, STROKE_TRIM, STROKE_PAINT, STROKE_SHADE } StrokeKind;

typedef struct {
    StrokeKind kind;
    Shape shape;
    float tone;
    const Surface *surface;
} Stroke;

typedef struct {
    const Surface *surface;
    Space space;
    Bounds bounds;
    float blend;
    int first_stroke, stroke_count;
} Part;

typedef struct {
    const Surface *surface;
    Vec from, to;
    float brightness;
    int part;
} Etching;

typedef struct {
    Vec position;
    float strength, reach;
} Lamp;

typedef struct {
    // Everything below is given in this space. Assign to it at any time, even within a part.
    Space space;

    Part parts[MODEL_MAX_PARTS];
    Stroke strokes[MODEL_MAX_STROKES];
    Etching etchings[MODEL_MAX_ETCHINGS];
    Lamp lamps[MODEL_MAX_LAMPS];
    int part_count, stroke_count, etching_count, lamp_count;
} Model;

Model *model_new(void);
void model_free(Model *model);

// Begins a part. Its shapes melt together where they come within `blend` of each other.
void part(Model *model, const Surface *surface, float blend);

// A part of one shape. It can still be carved and painted.
void piece(Model *model, const Surface *surface, Shape shape);

// These three change the form of the latest part, in the order that they are called.
void add(Model *model, Shape shape);
void carve(Model *model, Shape shape); // removes what is inside the shape
void trim(Model *model, Shape shape);  // removes what is outside it

// These two change the latest part wherever its skin is inside the shape. The last paint wins.
void paint(Model *model, const Surface *surface, Shape shape);
void shade(Model *model, float tone, Shape shape); // one step of a ramp is 0.14

// Repeats the latest add, carve, trim, paint or shade on the other side of x = 0.
void twin(Model *model);

// Draws a line exactly one pixel wide on the latest part, where the line is within about 3 pixels
// of its visible skin. For details too fine to survive as shapes: a grille, a seam or a pupil.
void etch(Model *model, const Surface *surface, float brightness, Vec from, Vec to);

// Brightens what faces it, fading to nothing at `reach`: the light of a flash or a flame.
void lamp(Model *model, Vec position, float strength, float reach);

// Like trim, but for every part so far.
void model_trim(Model *model, Shape shape);

// Moves all that is sculpted so far, as if the outermost space had been this one.
void model_carry(Model *model, Space space);

// Enlarges all that is sculpted so far, about the origin of the outermost space.
void model_magnify(Model *model, float factor);

// For the renderer. Points are in the model's outermost space.
float part_distance(const Model *model, const Part *part, Vec point);
const Surface *part_surface(const Model *model, const Part *part, Vec point);
float part_tone(const Model *model, const Part *part, Vec point);
