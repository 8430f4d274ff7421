#include "ui/paint.h"

#include <math.h>
#include <string.h>

static Rect clip(Image target, Rect rect)
{
    int x = max_int(rect.x, 0);
    int y = max_int(rect.y, 0);
    return (Rect){x, y, min_int(rect.x + rect.width, target.width) - x,
                  min_int(rect.y + rect.height, target.height) - y};
}

static inline uint32_t blend(uint32_t under, uint32_t over)
{
    uint32_t cover = (over >> 24) + (over >> 31); // 0 to 256
    uint32_t red_blue = (under & 0xFF00FF) * (256 - cover) + (over & 0xFF00FF) * cover;
    uint32_t alpha_green =
        (under >> 8 & 0xFF00FF) * (256 - cover) + ((over >> 8 & 0xFF) | 0xFF0000) * cover;
    return (red_blue >> 8 & 0xFF00FF) | (alpha_green & 0xFF00FF00);
}

static inline uint32_t multiply(uint32_t first, uint32_t second)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((first >> shift & 0xFF) * ((second >> shift & 0xFF) + 1) >> 8) << shift;
    return product;
}

void paint_rect(Image target, Rect rect, uint32_t colour)
{
    rect = clip(target, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        uint32_t *row = image_row(target, y);
        if (colour >> 24 == 0xFF)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                row[x] = colour;
        else
            for (int x = rect.x; x < rect.x + rect.width; x++)
                row[x] = blend(row[x], colour);
    }
}

void paint_halve(Image target)
{
    for (int y = 0; y < target.height; y++) {
        uint32_t *row = image_row(target, y);
        for (int x = 0; x < target.width; x++)
            row[x] = row[x] >> 1 & 0x7F7F7F;
    }
}

void paint_frame(Image target, Rect rect, int thickness, uint32_t colour)
{
    int inner = rect.height - 2 * thickness;
    paint_rect(target, (Rect){rect.x, rect.y, rect.width, thickness}, colour);
    paint_rect(target, (Rect){rect.x, rect.y + thickness + inner, rect.width, thickness}, colour);
    paint_rect(target, (Rect){rect.x, rect.y + thickness, thickness, inner}, colour);
    paint_rect(target,
               (Rect){rect.x + rect.width - thickness, rect.y + thickness, thickness, inner},
               colour);
}

void paint_quad(Image target, const Vertex corners[4], uint32_t colour)
{
    float top = corners[0].y;
    float bottom = top;
    for (int i = 1; i < 4; i++) {
        top = fminf(top, corners[i].y);
        bottom = fmaxf(bottom, corners[i].y);
    }
    for (int y = max_int((int)top, 0); y < min_int((int)bottom + 1, target.height); y++) {
        float middle = (float)y + 0.5F;
        int left = target.width;
        int right = 0;
        for (int i = 0; i < 4; i++) {
            bool falls = corners[i].y < corners[(i + 1) % 4].y;
            Vertex from = corners[(i + !falls) % 4];
            Vertex to = corners[(i + falls) % 4];
            if (middle < from.y || middle >= to.y)
                continue;
            int x = (int)(from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y) + 0.5F);
            left = min_int(left, x);
            right = max_int(right, x);
        }
        paint_rect(target, (Rect){left, y, right - left, 1}, colour);
    }
}

void paint_line(Image target, float x0, float y0, float x1, float y1, float thickness,
                uint32_t colour)
{
    float reach = thickness / 2 + 0.5F;
    float dx = x1 - x0;
    float dy = y1 - y0;
    float length_squared = fmaxf(dx * dx + dy * dy, 1e-6F);
    Rect box =
        clip(target, (Rect){(int)floorf(fminf(x0, x1) - reach), (int)floorf(fminf(y0, y1) - reach),
                            (int)(fabsf(dx) + 2 * reach) + 2, (int)(fabsf(dy) + 2 * reach) + 2});
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            float px = (float)x + 0.5F - x0;
            float py = (float)y + 0.5F - y0;
            float along = fminf(fmaxf((px * dx + py * dy) / length_squared, 0), 1);
            px -= along * dx;
            py -= along * dy;
            float cover = fminf(reach - sqrtf(px * px + py * py), 1);
            if (cover > 0)
                image_row(target, y)[x] =
                    blend(image_row(target, y)[x],
                          with_alpha(colour, (int)(cover * (float)(colour >> 24))));
        }
    }
}

// The HUD's case, which is worth its own loop: each pixel is a square, and none needs clipping.
static void paint_squares(Image target, Image picture, int side, uint32_t tint)
{
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            uint32_t pixel = image_row(picture, y)[x];
            if (!(pixel >> 24))
                continue;
            pixel = tint == UINT32_MAX ? pixel : multiply(pixel, tint);
            uint32_t *row = image_row(target, y * side) + x * side;
            for (int down = 0; down < side; down++, row += target.pitch)
                for (uint32_t *at = row; at != row + side; at++)
                    *at = pixel >> 24 == 0xFF ? pixel : blend(*at, pixel);
        }
    }
}

void paint_image(Image target, Rect rect, Image picture, uint32_t tint)
{
    Rect box = clip(target, rect);
    if (box.width <= 0 || !picture.pixels)
        return;
    int side = rect.width / picture.width;
    if (box.width == rect.width && box.height == rect.height &&
        side * picture.width == rect.width && side * picture.height == rect.height) {
        paint_squares(image_window(target, box.x, box.y, box.width, box.height), picture, side,
                      tint);
        return;
    }
    int64_t step = ((int64_t)picture.width << 32) / rect.width;
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint32_t *source = image_row(
            picture, (int)((2LL * (y - rect.y) + 1) * picture.height / (2 * rect.height)));
        uint32_t *row = image_row(target, y);
        int64_t u = (box.x - rect.x) * step + step / 2;
        for (int x = box.x; x < box.x + box.width; x++, u += step) {
            uint32_t pixel = source[u >> 32];
            if (pixel >> 24)
                row[x] = blend(row[x], tint == UINT32_MAX ? pixel : multiply(pixel, tint));
        }
    }
}

void paint_backdrop(Image target, Image picture)
{
    if (!picture.pixels) {
        paint_rect(target, (Rect){0, 0, target.width, target.height}, 0xFF000000);
        return;
    }
    float step = fminf((float)picture.width / (float)target.width,
                       (float)picture.height / (float)target.height);
    float left = fmaxf((float)picture.width / 2 - 0.75F * step * (float)target.width, 0);
    const uint32_t *last_source = NULL;
    for (int y = 0; y < target.height; y++) {
        const uint32_t *source = image_row(picture, (int)(((float)y + 0.5F) * step));
        uint32_t *row = image_row(target, y);
        if (source == last_source)
            memcpy(row, row - target.pitch, (size_t)target.width * sizeof *row);
        else
            for (int x = 0; x < target.width; x++)
                row[x] = source[(int)(left + ((float)x + 0.5F) * step)];
        last_source = source;
    }
}
