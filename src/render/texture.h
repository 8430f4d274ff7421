// Pictures laid out the way that each kind of surface reads them, with their smaller copies.
// A texel is 0 if transparent. Otherwise it is a colour with TEXEL_SOLID, and perhaps TEXEL_GLOWS.
#pragma once
#include "assets/image.h"

#define TEXEL_SOLID 0x01000000U
#define TEXEL_GLOWS 0x80000000U

enum {
    TEXTURE_MAX_LOG2 = 9,
    TEXTURE_PADDING = 8, // a band's rows may be loaded from any texel of a wall
    SPRITE_PADDING = 16, // and a vector from any of a sprite

    WALL_MIN_LOG2 = 1,
    WALL_SQUEEZES = 4, // copies that are 1, 2, 4 and 8 times narrower, for walls seen at a slant

    FLAT_MIN_LOG2 = 2,
    FLAT_BLOCK = 8, // a square of so many texels can be read from anywhere without wrapping

    SPRITE_MAX_LEVELS = 13,
};

// Where a wall is darkened: at the floor and the ceiling, at the floor alone, or nowhere.
typedef enum { ENDS_BOTH, ENDS_FOOT, ENDS_BARE, WALL_ENDS } WallEnds;

// Stored by columns, since a screen column shows one column of texels. Each is padded with its
// other end, as the storeys above and below would show it.
typedef struct {
    uint32_t *memory;
    int size_log2;
    // By the height's log2 and the squeeze: the first texel below the middle of the first column.
    const uint32_t *middles[TEXTURE_MAX_LOG2 + 1][WALL_SQUEEZES];
} WallTexture;

static inline int wall_column_pitch(int height_log2)
{
    return (1 << height_log2) + 2 * TEXTURE_PADDING;
}

// A floor or ceiling, by rows.
typedef struct {
    uint32_t *memory;
    const uint32_t *levels[TEXTURE_MAX_LOG2 + 1]; // by the side's log2
    bool glows;                                   // anywhere
} FlatTexture;

static inline int flat_pitch(int size_log2)
{
    return (1 << size_log2) + FLAT_BLOCK;
}

typedef struct {
    int16_t first, end;
} TexelRun;

// One size of a sprite, cut down to what is drawn.
typedef struct {
    Image image;
    int left, top;  // of the image in the whole frame
    TexelRun *runs; // for each row, from its first drawn texel to its last
} SpriteLevel;

typedef struct {
    int width, height; // of the whole frame
    int level_count;
    SpriteLevel levels[SPRITE_MAX_LEVELS]; // each half the size of the one before
} SpriteTexture;

// The frames of walls and flats must be square, with a side that is a power of two up to 512.
// All are false if memory runs out, and are safe to free even then.

bool wall_texture_create(WallTexture *out, Image frame, WallEnds ends);
void wall_texture_free(WallTexture *texture);

// Every flat of a stage has the same size, at least that of its frame.
bool flat_texture_create(FlatTexture *out, Image frame, int size_log2, float brightness);
void flat_texture_free(FlatTexture *texture);

bool sprite_texture_create(SpriteTexture *out, Image frame);
void sprite_texture_free(SpriteTexture *texture);

int texture_size_log2(Image frame);

// The most that each holds. Only the frame's size is read.
size_t wall_texture_bytes(Image frame);
size_t flat_texture_bytes(int size_log2);
size_t sprite_texture_bytes(Image frame);
