// Seeded scenes for the renderer's tests: a stage with every shape, noise for textures, and
// figures.
#pragma once
#include "core/random.h"
#include "render/renderer.h"

enum { SET_SURFACES = 4, SET_PICTURES = 4 };

// It must not move in memory.
typedef struct {
    Stage stage;
    LightMap light;
    Surface surfaces[SET_SURFACES];
    WallTexture walls[SET_SURFACES][WALL_ENDS];
    FlatTexture flats[SET_SURFACES];
    SpriteTexture pictures[SET_PICTURES];
} Set;

void set_create(Set *out, Random *random);
// Gives the stage walls, ceilings and roofs of all heights, and pictures for their faces.
void set_raise(Set *set, Random *random);

void set_free(Set *set);

Scene random_scene(Set *set, Random *random);

// The seed decides the sprites, panels, particles and weapon.
void draw_scene(Renderer *renderer, const Set *set, const Scene *scene, uint64_t seed,
                Image target);

Image blank_image(int width, int height);
