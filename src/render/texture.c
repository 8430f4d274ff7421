#include "render/texture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/portable.h"

int texture_size_log2(Image frame)
{
    int size_log2 = 0;
    while (1 << size_log2 < frame.height)
        size_log2++;
    return size_log2;
}

static uint32_t texel_of(uint32_t pixel, bool see_through)
{
    uint32_t alpha = pixel >> 24;
    uint32_t drawn = (pixel & 0xFFFFFF) | TEXEL_SOLID | (alpha == ALPHA_GLOWS ? TEXEL_GLOWS : 0);
    uint32_t clear = see_through ? 0 : TEXEL_SOLID;
    return alpha < 128 ? clear : drawn;
}

// The frame as texels, enlarged by a power of two if need be. No pixels if memory runs out.
static Image to_texels(Image frame, int enlarge_log2, bool see_through)
{
    Image out;
    Error ignored;
    image_create(&out, frame.width << enlarge_log2, frame.height << enlarge_log2, &ignored);
    for (int y = 0, width = out.width; y < out.height; y++) {
        const uint32_t *pixels = image_row(frame, y >> enlarge_log2);
        uint32_t *texels = image_row(out, y);
        // Enlarging is a pass of its own, so that the compiler can do this one in vectors.
        for (int x = 0; x < frame.width; x++)
            texels[x] = texel_of(pixels[x], see_through);
        for (int x = width - 1; enlarge_log2 > 0 && x > 0; x--)
            texels[x] = texels[x >> enlarge_log2];
    }
    return out;
}

static void dim_row(Image image, int y, float brightness)
{
    uint32_t factor = (uint32_t)(brightness * 256);
    for (uint32_t *texel = image_row(image, y), *end = texel + image.width; texel < end; texel++)
        if (!(*texel & TEXEL_GLOWS))
            *texel = TEXEL_SOLID | ((*texel & 0xFF00FF) * factor >> 8 & 0xFF00FF) |
                     ((*texel & 0xFF00) * factor >> 8 & 0xFF00);
}

// The mean of those that are drawn. It is drawn, or glows, if half of them are or do.
static inline uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    if (a == b && a == c && a == d) // as in the empty space round a sprite
        return a;
    uint32_t solid = (a >> 24 & 1) + (b >> 24 & 1) + (c >> 24 & 1) + (d >> 24 & 1);
    uint32_t glowing = (a >> 31) + (b >> 31) + (c >> 31) + (d >> 31);
    if (solid < 2)
        return 0;
    uint32_t red_blue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF);
    uint32_t green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00);
    uint32_t colour = solid == 4
                          ? ((red_blue + 0x20002) >> 2 & 0xFF00FF) | ((green + 0x200) >> 2 & 0xFF00)
                          : (red_blue >> 16) / solid << 16 | (green >> 8) / solid << 8 |
                                (red_blue & 0xFFFF) / solid;
    return colour | TEXEL_SOLID | (2 * glowing >= solid ? TEXEL_GLOWS : 0);
}

// Halves the width, and the height too if `both`. The result may overwrite the source.
static Image halve(Image from, void *pixels, bool both)
{
    Image to = {pixels, (from.width + 1) / 2, both ? (from.height + 1) / 2 : from.height,
                from.pitch};
    for (int y = 0; y < to.height; y++) {
        const uint32_t *upper = image_row(from, both ? 2 * y : y);
        const uint32_t *lower = image_row(from, both ? min_int(2 * y + 1, from.height - 1) : y);
        for (int x = 0; x < to.width; x++) {
            int right = min_int(2 * x + 1, from.width - 1);
            image_row(to, y)[x] =
                mean_of_four(upper[2 * x], upper[right], lower[2 * x], lower[right]);
        }
    }
    return to;
}

static void shade_ends(Image wall, WallEnds ends)
{
    for (int y = 0; y < wall.height; y++) {
        float down = ((float)y + 0.5F) / (float)wall.height;
        float near_ceiling = ends == ENDS_BOTH ? fmaxf(1 - down / 0.30F, 0) : 0;
        float near_floor = fmaxf(1 - (1 - down) / 0.22F, 0);
        dim_row(wall, y, 1 - 0.48F * near_ceiling * near_ceiling - 0.40F * near_floor * near_floor);
    }
}

// Returns the place after the last column.
static uint32_t *store_columns(uint32_t *out, Image wall)
{
    for (int x = 0; x < wall.width; x++)
        for (int y = -TEXTURE_PADDING; y < wall.height + TEXTURE_PADDING; y++)
            *out++ = image_row(wall, y & (wall.height - 1))[x];
    return out;
}

size_t wall_texture_bytes(Image frame)
{
    size_t count = 1;
    for (int level = max_int(texture_size_log2(frame), WALL_MIN_LOG2); level >= WALL_MIN_LOG2;
         level--)
        for (int squeeze = 0; squeeze < WALL_SQUEEZES; squeeze++)
            count += (size_t)wall_column_pitch(level) << max_int(level - squeeze, 0);
    return count * sizeof(uint32_t);
}

bool wall_texture_create(WallTexture *out, Image frame, WallEnds ends)
{
    *out = (WallTexture){.size_log2 = max_int(texture_size_log2(frame), WALL_MIN_LOG2)};
    Image square = to_texels(frame, out->size_log2 - texture_size_log2(frame), false);
    uint32_t *scratch = calloc((size_t)1 << 2 * out->size_log2, sizeof *scratch);
    uint32_t *next = out->memory = calloc(1, wall_texture_bytes(frame));
    bool done = square.pixels && scratch && next;
    if (done && ends != ENDS_BARE)
        shade_ends(square, ends);
    for (int level = out->size_log2; done && level >= WALL_MIN_LOG2; level--) {
        Image narrow = square;
        for (int squeeze = 0; squeeze < WALL_SQUEEZES; squeeze++) {
            narrow = squeeze ? halve(narrow, scratch, false) : narrow;
            out->middles[level][squeeze] = next + TEXTURE_PADDING + narrow.height / 2;
            next = store_columns(next, narrow);
        }
        square = halve(square, square.pixels, true);
    }
    free(scratch);
    image_free(&square);
    return done;
}

void wall_texture_free(WallTexture *texture)
{
    free(texture->memory);
    *texture = (WallTexture){0};
}

size_t flat_texture_bytes(int size_log2)
{
    size_t count = 1;
    for (int level = size_log2; level >= FLAT_MIN_LOG2; level--)
        count += (size_t)flat_pitch(level) * (size_t)flat_pitch(level);
    return count * sizeof(uint32_t);
}

bool flat_texture_create(FlatTexture *out, Image frame, int size_log2, float brightness)
{
    *out = (FlatTexture){.memory = calloc(1, flat_texture_bytes(size_log2))};
    Image square = to_texels(frame, size_log2 - texture_size_log2(frame), false);
    bool done = out->memory && square.pixels;
    for (int y = 0; y < square.height; y++)
        dim_row(square, y, brightness);

    uint32_t *next = out->memory;
    for (int level = size_log2; done && level >= FLAT_MIN_LOG2; level--) {
        int mask = (1 << level) - 1;
        out->levels[level] = next;
        for (int y = 0; y < flat_pitch(level); y++)
            for (int x = 0; x < flat_pitch(level); x++)
                out->glows |= (*next++ = image_row(square, y & mask)[x & mask]) >> 31;
        square = halve(square, square.pixels, true);
    }
    image_free(&square);
    return done;
}

void flat_texture_free(FlatTexture *texture)
{
    free(texture->memory);
    *texture = (FlatTexture){0};
}

static TexelRun drawn_run(Image image, int y)
{
    const uint32_t *row = image_row(image, y);
    TexelRun run = {0, (int16_t)image.width};
    while (run.end > 0 && !row[run.end - 1])
        run.end--;
    while (run.first < run.end && !row[run.first])
        run.first++;
    return run;
}

static bool store_trimmed(SpriteLevel *out, Image whole)
{
    int right = 0;
    int bottom = 0;
    *out = (SpriteLevel){.left = whole.width, .top = whole.height};
    for (int y = 0; y < whole.height; y++) {
        TexelRun run = drawn_run(whole, y);
        if (run.end == 0)
            continue;
        out->left = min_int(out->left, run.first);
        out->top = min_int(out->top, y);
        right = max_int(right, run.end);
        bottom = y + 1;
    }
    if (bottom == 0)
        return true;

    Image drawn = image_window(whole, out->left, out->top, right - out->left, bottom - out->top);
    size_t count = (size_t)drawn.width * (size_t)drawn.height + SPRITE_PADDING;
    uint32_t *texels = memory_aligned(sizeof *texels, count * sizeof *texels); // for image_free
    out->image = (Image){texels, drawn.width, drawn.height, drawn.width};
    out->runs = calloc((size_t)drawn.height, sizeof *out->runs);
    for (int y = 0; texels && out->runs && y < drawn.height; y++) {
        memcpy(image_row(out->image, y), image_row(drawn, y), (size_t)drawn.width * sizeof *texels);
        out->runs[y] = drawn_run(drawn, y);
    }
    return texels && out->runs;
}

size_t sprite_texture_bytes(Image frame)
{
    enum { ALLOCATOR_BYTES = 48 }; // for a level's two blocks, which matters if they are tiny
    size_t bytes = 0;
    for (size_t width = (size_t)frame.width, height = (size_t)frame.height;;
         width = (width + 1) / 2, height = (height + 1) / 2) {
        bytes += (width * height + SPRITE_PADDING) * sizeof(uint32_t) + height * sizeof(TexelRun) +
                 ALLOCATOR_BYTES;
        if (width * height <= 1)
            return bytes;
    }
}

bool sprite_texture_create(SpriteTexture *out, Image frame)
{
    *out = (SpriteTexture){.width = frame.width, .height = frame.height};
    Image whole = to_texels(frame, 0, true);
    bool done = whole.pixels != NULL;
    while (done && out->level_count < SPRITE_MAX_LEVELS) {
        done = store_trimmed(&out->levels[out->level_count++], whole);
        if (whole.width == 1 && whole.height == 1)
            break;
        whole = halve(whole, whole.pixels, true);
    }
    image_free(&whole);
    return done;
}

void sprite_texture_free(SpriteTexture *texture)
{
    for (int i = 0; i < texture->level_count; i++) {
        image_free(&texture->levels[i].image);
        free(texture->levels[i].runs);
    }
    *texture = (SpriteTexture){0};
}
