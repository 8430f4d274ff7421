// Forms that many props share. Those that are upright stand on the y axis.
#pragma once
#include "sculpt/model.h"

typedef struct {
    float radius, y;
} Station;

Shape upright(float low, float high, float low_radius, float high_radius);
Shape hoop(float y, float radius, float tube_radius);

// A level slice through everything, for painting bands.
Shape layer(float low, float high);

// A ring or a coin that faces the viewer.
Shape facing_ring(Vec centre, float radius, float tube_radius);
Shape facing_disc(Vec centre, float radius, float half_thickness);

// Begins a part turned on a lathe, through stations that end with a radius of 0.
void lathe(Model *m, const Surface *surface, const Station *stations);

// Adds to the latest part a tube that bends toward `pull` on its way.
void add_curve(Model *m, Vec from, Vec pull, Vec to, float from_radius, float to_radius);
Vec curve_point(Vec from, Vec pull, Vec to, float share);

void sculpt_chain(Model *m, const Surface *surface, Vec from, Vec to);
void sculpt_studs(Model *m, const Surface *surface, int count, Station circle, float radius);

// A toothed wheel that faces the viewer, turned by `degrees`. It has a spoke for every third tooth.
void sculpt_gear(Model *m, const Surface *surface, Vec centre, float radius, int teeth,
                 float degrees);

// A six-sided crystal that comes to a point at `to`.
void sculpt_prism(Model *m, const Surface *surface, Vec from, Vec to, float radius);

// Courses of blocks, centred on `foot`. `half` is half the width, height and depth of one course.
void sculpt_masonry(Model *m, const Surface *surface, Vec foot, Vec half, int courses);

// Darkens or lightens all of the latest part.
void shade_all(Model *m, float tone);

// Moves the model's space, and returns the old one so that it can be put back.
Space step_into(Model *m, Vec offset, float yaw, float pitch, float roll);
