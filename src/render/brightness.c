#include "render/brightness.h"

#include <string.h>

// Four pixels, as bytes in pairs.
typedef uint16_t Pairs __attribute__((vector_size(16)));

// `lift` is in 128ths, and is negative as an unsigned number wraps.
static inline Pairs bend(Pairs levels, uint16_t lift)
{
    Pairs room = levels * (255 - levels) >> 8;
    return (levels * 128 + room * lift + 64) >> 7;
}

static inline void bend_pixels(uint32_t *pixels, size_t size, uint16_t lift)
{
    Pairs pairs = {0};
    memcpy(&pairs, pixels, size);
    pairs = bend(pairs & 255, lift) | bend(pairs >> 8, lift) << 8;
    memcpy(pixels, &pairs, size);
}

void brightness_apply(Image image, int top, int rows, int percent)
{
    enum { AT_ONCE = sizeof(Pairs) / sizeof(uint32_t) };
    if (percent == BRIGHTNESS_NEUTRAL)
        return;
    int above = clamp_int(percent, 0, BRIGHTNESS_MOST) - BRIGHTNESS_NEUTRAL;
    uint16_t lift = (uint16_t)(above * 128 / BRIGHTNESS_NEUTRAL);
    for (int y = max_int(top, 0); y < min_int(top + rows, image.height); y++) {
        uint32_t *row = image_row(image, y);
        int x = 0;
        for (; x + AT_ONCE <= image.width; x += AT_ONCE)
            bend_pixels(row + x, sizeof(Pairs), lift);
        for (; x < image.width; x++)
            bend_pixels(row + x, sizeof *row, lift);
    }
}
